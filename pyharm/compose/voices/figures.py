"""The text of a bass's figures, as marking and harmonising both read it."""

import re

HELD = "_"
"""A figure that goes on from the chord before."""
PLAIN_SIGNS = {"♯": "#", "♭": "b", "♮": "n", "–": "-", "—": "-"}

_SIGN = r"##|bb|[#bnx]"
_SUFFIX = rf"[+\\|]|/(?![\d#bnx+_])|(?:{_SIGN})(?![\d#b])"
FIGURE = re.compile(rf"(?:{_SIGN}|\+)?(?:1[0-3]|[1-9])(?:{_SUFFIX})?|{_SIGN}|[+_]|(?<!\S)[/\\](?!\S)")
"""A number with any sign, a sign alone, or HELD. A slash before another figure only parts the two."""


def number_and_sign(figure: str) -> tuple[int, str]:
    """A sign alone is the third's.

    >>> [number_and_sign(figure) for figure in FIGURE.findall("6/4 # 4+2 b65 5/")]
    [(6, ''), (4, ''), (3, '#'), (4, '+'), (2, ''), (6, 'b'), (5, ''), (5, '/')]
    """
    before, *rest = re.split(r"(\d+)", figure)
    return (int(rest[0]), before or rest[1]) if rest else (3, before)
