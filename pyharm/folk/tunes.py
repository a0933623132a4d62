"""A tune as the second paper hears it: in C major or A minor, with one sound a half-beat."""

from typing import NamedTuple

from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.theory.client.tunes import Tones

REST = 0


class Step(NamedTuple):
    """What sounds as a half-beat starts."""

    pitch: int = REST
    """The melody's MIDI pitch."""
    struck: bool = False
    """Whether this is known to be a new note."""
    chord: Tones = ()


class Section(NamedTuple):
    """Whole bars of a tune, in one metre and one key. Most tunes have one section."""

    meter: Meter
    mode: str
    steps: tuple[Step, ...]
    opens: bool
    """Whether the tune begins with it."""
    padded: bool
    """Whether its first bar is a pickup, filled out with silence."""
    closes: tuple[int, ...] = ()
    """The bars, counting from 1, in which a cadence ends a phrase."""


def step_ticks(meter: Meter) -> int:
    """A half-beat is an eighth note, or the metre's own unit if that is shorter."""
    return min(QUARTER // 2, 4 * QUARTER // meter.unit)


def bar_steps(meter: Meter) -> int:
    """
    >>> [bar_steps(Meter.parse(text)) for text in ("4/4", "2/2", "3/4", "6/8", "9/16")]
    [8, 8, 6, 6, 9]
    """
    return meter.bar_ticks // step_ticks(meter)


def beat_steps(meter: Meter) -> int:
    return bar_steps(meter) // meter.beats
