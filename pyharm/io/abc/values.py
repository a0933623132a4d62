"""Lengths as ABC types them, and the note values that print them."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.score.notes import NOTE_VALUES

TYPES = [name for quarters, name in NOTE_VALUES.items() if Fraction(1, 128) <= quarters <= 16]


class NoteType(NamedTuple):
    type: str
    dots: int
    share: Fraction
    """Of the whole length."""

    @property
    def beams(self) -> int:
        return max(TYPES.index(self.type) - TYPES.index("quarter"), 0)


@lru_cache(maxsize=1024)
def multiplier(typed: str) -> Fraction:
    """
    >>> [str(multiplier(typed)) for typed in ("", "3", "/", "//", "3/", "3/4")]
    ['1', '3', '1/2', '1/4', '3/2', '3/4']
    """
    above, *below = typed.split("/")
    numerator, denominator = int(above or 1), 1
    for each in below:
        denominator *= int(each or 2)
    if not numerator or not denominator:
        raise PyharmError(f"a note cannot have the length {typed}. Correct it.")
    return Fraction(numerator, denominator)


def implied_ratio(quarters: Fraction) -> tuple[int, int]:
    """A length such as 1/3 is a tuplet, though no bracket says so."""
    odd = quarters.denominator // (quarters.denominator & -quarters.denominator)
    return odd, 1 << odd.bit_length() - 1


def note_values(quarters: Fraction) -> list[NoteType]:
    """The tied notes that fill a length. The last takes whatever is too short to print.

    >>> [(value.type, value.dots) for value in note_values(Fraction(11, 2))]
    [('whole', 0), ('quarter', 1)]
    """
    values, left, length = [], quarters, Fraction(16)
    for name in TYPES:
        while left >= length:
            dots = 0 if left >= 2 * length else (left >= length * 3 / 2) + (left >= length * 7 / 4)
            taken = length * (2 - Fraction(1, 2**dots))
            values.append(NoteType(name, dots, taken / quarters))
            left -= taken
        length /= 2
    last = values.pop() if values else NoteType(TYPES[-1], 0, Fraction(0))
    return [*values, last._replace(share=last.share + left / quarters)]
