"""Time signatures, and the grid of bars and beats that they lay over a piece."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from pyharm.arrays import Ints, spread
from pyharm.errors import PyharmError
from pyharm.score.limits import check_beats
from pyharm.score.notes import QUARTER


@dataclass(frozen=True, slots=True)
class Meter:
    """A time signature. A beat is its unit, or three of them in 6/8, 9/8, 12/8 and their like.

    >>> Meter.parse("6/8").beats, Meter.parse("3/8").beats
    (2, 3)
    """

    count: int
    unit: int

    def __post_init__(self) -> None:
        if not 1 <= self.count <= 255 or self.unit not in (1, 2, 4, 8, 16, 32, 64):
            raise PyharmError(f"{self} is not a usable time signature. Write one like 3/4 or 6/8.")

    @classmethod
    def parse(cls, text: str) -> "Meter":
        found = re.fullmatch(r"\s*(\d{1,3})\s*/\s*(\d{1,3})\s*", text)
        if not found:
            raise PyharmError(f"{text!r} is not a time signature. Write one like 3/4 or 6/8.")
        return cls(int(found[1]), int(found[2]))

    @classmethod
    def commonest(cls, texts: Iterable[str]) -> "Meter":
        return cls.parse(Counter(texts).most_common(1)[0][0])

    def __str__(self) -> str:
        return f"{self.count}/{self.unit}"

    @property
    def compound(self) -> bool:
        return self.count > 3 and self.count % 3 == 0

    @property
    def beats(self) -> int:
        return self.count // 3 if self.compound else self.count

    @property
    def bar_ticks(self) -> int:
        return 4 * QUARTER * self.count // self.unit

    @property
    def beat_ticks(self) -> int:
        return self.bar_ticks // self.beats


@dataclass(frozen=True, slots=True, eq=False)
class Grid:
    """A row for each beat, from the one with the first note to the end of the last bar. Times are in ticks."""

    meter: Meter
    """The time signature of bar 1."""
    onset: Ints
    length: Ints
    bar: Ints
    """0 for a pickup; the first full bar is 1."""
    beat: Ints
    """Counts from 1 in each bar."""
    bar_beats: Ints
    """How many beats the bar's time signature has."""
    parts: Ints
    """Into how many parts the beat divides: 3 in compound metre, otherwise 2."""

    def __len__(self) -> int:
        return len(self.onset)

    def steps(self) -> tuple[Ints, Ints]:
        """Divide each beat into its parts (the paper's quavers): each step's beat, and all the steps' edges."""
        beat, part = spread(np.zeros_like(self.parts), self.parts)
        onset = self.onset[beat] + self.length[beat] * part // self.parts[beat]
        return beat, np.append(onset, self.onset[-1] + self.length[-1])


def lay_grid(meters: Mapping[int, Meter], start: int, end: int) -> Grid:
    """Bar the music between the ticks `start` and `end`. Each time signature begins a bar at its tick."""
    changes = sorted((tick, meter) for tick, meter in meters.items() if tick < end)
    rows: list[Ints] = []
    opening: list[Meter] = []
    beats = 0
    for (tick, meter), stop in zip(changes, [*(tick for tick, _ in changes[1:]), None]):
        if stop is None:
            stop = end + (tick - end) % meter.bar_ticks
        if stop <= start:
            continue
        span = range(max(start - tick, 0) // meter.beat_ticks, -((tick - stop) // meter.beat_ticks))
        beats += span.stop - span.start
        check_beats(beats)
        index = np.arange(span.start, span.stop)
        onset = tick + index * meter.beat_ticks
        length = np.minimum(meter.beat_ticks, stop - onset)
        parts = 3 if meter.compound else 2
        rows.append(np.array(np.broadcast_arrays(onset, length, index % meter.beats + 1, meter.beats, parts)))
        if not opening and (index % meter.beats == 0).any():
            opening.append(meter)
    onset, length, beat, bar_beats, parts_of = np.concatenate(rows, axis=1)
    bar = np.cumsum(beat == 1)
    return Grid((opening or [meter])[0], onset, length, bar + (bar[-1] == 0), beat, bar_beats, parts_of)
