"""Time signatures, and the grid of bars and beats that they lay over a piece."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import Bools, Ints, spread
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
    def beat_parts(self) -> int:
        return 3 if self.compound else 2

    @property
    def bar_ticks(self) -> int:
        return 4 * QUARTER * self.count // self.unit

    @property
    def beat_ticks(self) -> int:
        return self.bar_ticks // self.beats


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Grid:
    """A row for each beat, from the one with the first note to the end of the last bar. Times are in ticks."""

    meter: Meter
    """The time signature of bar 1."""
    onset: Ints
    length: Ints
    bar: Ints
    """The printed number. Where none is printed, a pickup is 0 and the first full bar is 1."""
    beat: Ints
    """Counts from 1 in each bar."""
    bar_beats: Ints
    """How many beats the bar's time signature has."""
    parts: Ints
    """Into how many parts the beat divides: 3 in compound metre, otherwise 2."""

    @classmethod
    def regular(cls, meter: Meter, beats: int, first: int = 0, onset: int = 0) -> "Grid":
        """So many beats of one metre. The first falls at the tick `onset`, and `first` beats after a barline."""
        index, each = np.arange(beats), np.ones(beats, dtype=np.int64)
        bar, beat = np.divmod(index + first, meter.beats)
        number = bar + (not first or first + beats <= meter.beats)
        length, parts = each * meter.beat_ticks, each * meter.beat_parts
        return cls(meter, onset + index * length, length, number, beat + 1, each * meter.beats, parts)

    @classmethod
    def of_beats(cls, meter: Meter, onset: Ints, bar: Ints, beat: Ints) -> "Grid":
        """From what a saved analysis has. Each later time signature is told from the beats of its bars."""
        length = np.diff(onset, append=onset[-1] + meter.beat_ticks)
        grid = cls(meter, onset, length, bar, beat, np.empty_like(bar), np.empty_like(bar))
        for start, each in grid.meter_changes().items():
            grid.bar_beats[start:], grid.parts[start:], length[-1] = each.beats, each.beat_parts, each.beat_ticks
        return grid

    def __len__(self) -> int:
        return len(self.onset)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._places() == other._places()

    def __hash__(self) -> int:
        return hash(self._places())

    def _places(self) -> tuple[object, ...]:
        return self.meter, self.onset.tobytes(), self.bar.tobytes(), self.beat.tobytes()

    def __repr__(self) -> str:
        return f"<Grid: {len(self):,} beats of {self.meter}>"

    def first(self, beats: int) -> "Grid":
        """Cut off after so many beats."""
        columns = self.onset, self.length, self.bar, self.beat, self.bar_beats, self.parts
        return Grid(self.meter, *(column[:beats] for column in columns))

    @property
    def end(self) -> int:
        return int(self.onset[-1] + self.length[-1])

    @property
    def edges(self) -> Ints:
        """Where each beat starts, and where the last ends."""
        return np.append(self.onset, self.end)

    def beat_at(self, ticks: ArrayLike) -> Ints:
        """The row of the beat in which each tick falls."""
        return np.asarray(self.onset.searchsorted(np.asarray(ticks, dtype=np.int64), side="right") - 1)

    def places(self, ticks: ArrayLike) -> tuple[list[int], list[float]]:
        """The bar and the beat of each tick. A beat is an int, or between beats has three decimals.

        >>> Grid.regular(Meter(6, 8), 4).places([0, QUARTER, 4.5 * QUARTER])
        ([1, 1, 2], [1, 1.667, 2])
        """
        rows = np.maximum(self.beat_at(ticks), 0)
        beats = self.beat[rows] + (np.maximum(np.asarray(ticks) - self.onset[rows], 0) / self.length[rows])
        return self.bar[rows].tolist(), [int(beat) if beat.is_integer() else beat for beat in beats.round(3).tolist()]

    @property
    def bar_rows(self) -> list[slice]:
        """The rows of each bar."""
        return [slice(*span) for span in pairwise([*np.flatnonzero(self._bar_starts).tolist(), len(self)])]

    @property
    def _bar_starts(self) -> Bools:
        """Printed numbers would not do: they may skip or recur, or change at a repeat sign within a bar."""
        return self.beat <= np.concatenate((self.beat[:1], self.beat[:-1]))

    @property
    def counted_bars(self) -> Ints:
        """Each beat's bar counted from the first note, whatever is printed: a pickup is 0, and then 1, 2, 3."""
        count = np.cumsum(self._bar_starts)
        return count - bool(count[-1] > 1 and (self.beat[0] > 1 or self.bar[0] == 0))

    @property
    def bar_count(self) -> int:
        """From the first full bar to the last, by their numbers."""
        return max(int(self.bar[-1] - self.bar[np.argmax(self.counted_bars > 0)]) + 1, int(self.counted_bars[-1]))

    def meter_changes(self) -> dict[int, Meter]:
        """By row, the time signatures that the bars need. A bar that a new signature cuts short gets its own."""
        meter, changes = self.meter, {0: self.meter}
        steady = (self.onset[1:] - self.onset[:-1] == meter.beat_ticks).all()
        if steady and (self.beat == np.arange(-len(self), 0) % meter.beats + 1).all():
            return changes  # as in most pieces, so the bars need not be walked
        onsets = self.onset.tolist()
        usual, counted = (meter.beats, meter.beat_ticks), self.counted_bars
        for rows in self.bar_rows:
            start, beats = rows.start, rows.stop - rows.start
            ticks = onsets[start + 1] - onsets[start] if start + 1 < len(onsets) else usual[1]
            if (beats, ticks) != usual and (counted[start] > 1 or beats > usual[0]):
                meter = changes[start] = meter_of(beats, ticks, meter, rows.stop == len(onsets))
                usual = meter.beats, meter.beat_ticks
        return changes

    def steps(self) -> tuple[Ints, Ints]:
        """Divide each beat into its parts (the paper's quavers): each step's beat, and all the steps' edges."""
        beat, part = spread(np.zeros_like(self.parts), self.parts)
        onset = self.onset[beat] + self.length[beat] * part // self.parts[beat]
        return beat, np.append(onset, self.end)


def meter_of(beats: int, beat_ticks: int, before: Meter, last: bool) -> Meter:
    """The time signature of a bar with so many beats. It is the one `before` if no other fits."""
    whole_notes = Fraction(beat_ticks, QUARTER).limit_denominator(64) / 4
    if not whole_notes or whole_notes.denominator > 64 or whole_notes.denominator.bit_count() > 1:
        return before
    if last and beat_ticks == before.beat_ticks and beats < before.beats:
        return before  # a last bar is often short, to make up for a pickup
    return Meter(min(whole_notes.numerator * beats, 255), whole_notes.denominator)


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
        rows.append(
            np.array(np.broadcast_arrays(onset, length, index % meter.beats + 1, meter.beats, meter.beat_parts))
        )
        if not opening and (index % meter.beats == 0).any():
            opening.append(meter)
    onset, length, beat, bar_beats, parts_of = np.concatenate(rows, axis=1)
    bar = np.cumsum(beat == 1)
    return Grid((opening or [meter])[0], onset, length, bar + (bar[-1] == 0), beat, bar_beats, parts_of)
