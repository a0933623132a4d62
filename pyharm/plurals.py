"""Numbers of things, in words."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "bar"), counted(1200, "bar"), counted(0, "class")
    ('1 bar', '1,200 bars', '0 classes')
    """
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"
