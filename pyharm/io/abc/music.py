"""A tune as it is parsed: voices of bars of events. Times are in quarters, and text is escaped for XML."""

from dataclasses import dataclass, field
from fractions import Fraction

from pyharm.io.abc.fields import Setting
from pyharm.io.abc.signs import Sign


@dataclass(slots=True)
class Head:
    step: str
    octave: int
    alter: float
    accidental: bool
    """Whether one is printed."""
    tie_stop: bool = False
    tie_start: bool = False


@dataclass(slots=True)
class Event:
    """A note or chord; with no heads, a rest. A grace note, and a spacer that only holds signs, take no time."""

    onset: Fraction
    duration: Fraction
    value: Fraction
    """The length that is printed, which differs in a tuplet."""
    setting: Setting
    layer: int
    """How many `&` come before it in its bar."""
    heads: list[Head]
    signs: list[Sign]
    grace: str = ""
    """The `<grace>` element."""
    hidden: bool = False
    whole_bar: bool = False
    beamed: bool = False
    """Whether it follows the last event with no space."""
    ratio: tuple[int, int] = (1, 1)
    """So many notes in the time of so many."""
    slurs: tuple[tuple[str, int], ...] = ()
    """Start or stop, and the depth."""
    lyrics: str = ""


@dataclass(slots=True)
class ParsedBar:
    start: Fraction
    end: Fraction
    events: list[Event] = field(default_factory=list)
    forward: bool = False
    """Whether a repeat starts with it."""
    ending: str = ""
    """The numbers of the ending that starts with it."""
    backward: bool = False
    style: str = ""
    """Of its last barline, unless that is plain."""
    fermata: bool = False
    number: int | None = None
    """If a directive gives it one."""


@dataclass(slots=True)
class ParsedTune:
    voices: dict[str, list[ParsedBar]] = field(default_factory=dict)
    options: dict[str, dict[str, str]] = field(default_factory=dict)
    """What each voice's V: fields say, as typed."""
    titles: list[str] = field(default_factory=list)
    composers: list[str] = field(default_factory=list)
    score: str = ""
    """The `%%score` directive."""
