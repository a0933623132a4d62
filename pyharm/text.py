"""Numbers and rows of cells as text for the eye."""

import re
from collections.abc import Container, Sequence
from itertools import zip_longest


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "bar"), counted(1200, "bar"), counted(0, "class")
    ('1 bar', '1,200 bars', '0 classes')
    """
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


def one_line(text: str) -> str:
    """With a space for each character that cannot be printed."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def decoded(data: bytes) -> str:
    """The text of a format that is older than UTF-8, as kern and ABC are, and so may be in Latin-1."""
    try:
        text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8")
    except UnicodeDecodeError:
        text = data.decode("latin-1")
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")


def aligned(rows: Sequence[Sequence[object]], left: int | Container[int] = 1) -> str:
    """The columns numbered in `left`, or the first so many, are flush left. The others are flush right."""
    lefts = range(left) if isinstance(left, int) else left
    cells = [[one_line(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    return "\n".join(
        "  ".join((str.ljust if n in lefts else str.rjust)(*pair) for n, pair in enumerate(zip(row, widths))).rstrip()
        for row in cells
    )


def printable(text: str) -> str:
    """Replace the characters that XML cannot hold."""
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)
