"""A score on its way to MusicXML. Times are in quarters from the start of the measure."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from lxml.etree import _Element

from pyharm.errors import PyharmError

ZERO, ONE = Fraction(0), Fraction(1)
MAX_DIVISIONS = 10**12


class DraftValue(NamedTuple):
    """A note value as it is drawn."""

    base: Fraction
    dots: int = 0
    ratio: Fraction = ONE
    """2/3 in a triplet."""


@dataclass(slots=True, eq=False)
class Staff:
    name: str = ""


@dataclass(slots=True, eq=False)
class DraftHead:
    step: str
    octave: int
    alter: int | None
    """None while it is left to the key signature and the bar."""
    accidental: int | None = None
    """The one that is printed."""
    tied_from: bool = False
    tied_on: bool = False
    drawn_on: Staff | None = None


@dataclass(slots=True, eq=False)
class DraftEvent:
    """A note, a chord or, with no heads, a rest. A grace note has no length, and a bar's rest no value."""

    staff: Staff
    voice: int
    onset: Fraction
    length: Fraction
    value: DraftValue | None
    heads: list[DraftHead] = field(default_factory=list)
    hidden: bool = False
    cue: bool = False
    unpitched: bool = False
    slashed: bool = False
    stem: str = ""
    beam: object = None
    """Whatever the events under one beam share."""
    tremolo: tuple[str, int] | None = None
    """MusicXML's type, and the count of strokes."""
    notations: list[str] = field(default_factory=list)
    """Paths below <notations>, such as articulations/staccato."""
    slurs: list[tuple[object, str]] = field(default_factory=list)
    lyrics: list[tuple[int, str, str]] = field(default_factory=list)
    """The verse, MusicXML's syllabic, and the text."""


class DraftMark(NamedTuple):
    """A clef, key, time, transpose, direction, harmony or figured-bass."""

    staff: Staff
    onset: Fraction
    element: _Element


@dataclass(slots=True, eq=False)
class DraftMeasure:
    number: str = ""
    length: Fraction = ZERO
    events: list[DraftEvent] = field(default_factory=list)
    marks: list[DraftMark] = field(default_factory=list)
    bar_style: str = ""
    starts_repeat: bool = False
    ends_repeat: bool = False
    starts_ending: str = ""
    stops_ending: str = ""


@dataclass(slots=True, eq=False)
class Draft:
    parts: list[list[Staff]]
    measures: list[DraftMeasure]
    title: str = ""
    composer: str = ""


def slur(first: DraftEvent, last: DraftEvent) -> None:
    if first is not last:
        first.slurs.append((shared := object(), "start"))
        last.slurs.append((shared, "stop"))


@lru_cache(1024)
def length_of(value: DraftValue) -> Fraction:
    return value.base * (2 - Fraction(1, 2**value.dots)) * value.ratio


@lru_cache(1024)
def value_of(length: Fraction) -> DraftValue:
    """A dotted value if one fits, or else the next longer value in a tuplet.

    >>> value_of(Fraction(1, 3))
    DraftValue(base=Fraction(1, 2), dots=0, ratio=Fraction(2, 3))
    """
    base = Fraction(1, 256)
    while base < length and base < 32:
        base *= 2
    dotted = (DraftValue(base / 2, dots) for dots in (1, 2, 3))
    return next((value for value in dotted if length_of(value) == length), DraftValue(base, 0, length / base))


def check_divisions(count: int) -> None:
    if count > MAX_DIVISIONS:
        raise PyharmError("the rhythms divide the beat too finely. Look for a mistyped duration.")


def strokes(base: Fraction, stroke: Fraction) -> int:
    """How many slashes divide a note into strokes of this length. Its own flags count towards them."""
    return int(min(base, ONE) / stroke).bit_length() - 1
