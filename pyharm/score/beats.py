"""The beats of a performance, and the score that they make of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats, Ints, extrapolated
from pyharm.errors import PyharmError
from pyharm.score.clock import Clock
from pyharm.score.limits import check_beats
from pyharm.score.metre import Grid, Meter, lay_grid
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.performance import Performance, as_written
from pyharm.score.priors import Priors

SHORTEST_BEAT, LONGEST_SECONDS = 0.002, 1e6
_SHIFTS = (0, -1 / 4, 1 / 4, -1 / 3, 1 / 3, -1 / 2, 1 / 2)
_STEADY = 0.12
"""How far the logarithms of the lengths of steady beats may range."""


@dataclass(frozen=True, slots=True, eq=False)
class Beats:
    seconds: Floats
    downbeats: Ints = field(default_factory=lambda: np.zeros(0, dtype=np.int64))
    """The rows that start a bar. It is empty if they are not known."""
    meters: Mapping[int, Meter] = field(default_factory=dict)
    """By row, any time signatures that are known."""

    @property
    def bar_size(self) -> int | None:
        """How many beats most bars have."""
        return int(np.bincount(np.diff(self.downbeats)).argmax()) if len(self.downbeats) > 1 else None

    def check_against(self, played: Performance) -> None:
        """Refuse times in another unit, or of another recording."""
        onset, _, damped = played.seconds
        if self.seconds[0] >= damped.max() or self.seconds[-1] < onset.min() or np.diff(self.seconds).min() > 60:
            raise PyharmError(
                f"the beats run from {self.seconds[0]:g} to {self.seconds[-1]:g} s, and the notes from "
                f"{onset.min():.1f} to {damped.max():.1f} s. Give the times of this performance's beats, in seconds."
            )

    def place_of(self, time: float) -> float:
        """In beats from the first."""
        return float(extrapolated([time], self.seconds, np.arange(len(self.seconds)))[0])

    def opening_at(self, start: float, part: float) -> "Beats":
        """So that the time `start` is this part of the way through the first beat.

        If steady beats all miss that by a simple fraction, they all move. Otherwise only the first was misplaced.
        """
        place, lengths = self.place_of(start), np.log(np.diff(self.seconds[:9]))
        first = round(place - part)
        shift = min(_SHIFTS, key=lambda each: abs(place - part - first - each)) * (np.ptp(lengths) < _STEADY)
        first += first + 1 + shift < place + 0.05
        rows = np.arange(len(self.seconds))
        seconds = extrapolated(np.arange(first, max(len(rows), first + 2)) + shift, rows, self.seconds)
        seconds[0] = (start - part * seconds[1]) / (1 - part)
        return Beats(seconds, self.downbeats[self.downbeats >= first] - first)

    def barred_from(self, row: int, size: int) -> "Beats":
        """With bars of `size` beats from this row, up to the first odd bar. After that, a count is no guide."""
        later = self.downbeats[self.downbeats >= row]
        odd = np.flatnonzero(np.diff(later) != size)
        kept = later[odd[0] + 1 :] if len(odd) else later[:0]
        stop = kept[0] if len(kept) else max(len(self.seconds), row + 1)
        return replace(self, downbeats=np.append(np.arange(row, stop, size), kept))

    def covering(self, start: float, end: float) -> "Beats":
        """With beats added at the first and last tempo, so that they reach from `start` to beyond `end`."""
        first, last = self.place_of(start), self.place_of(end)
        early, stop = max(-int(np.floor(first + 0.1)), 0), max(int(last) + 2, len(self.seconds))
        check_beats(early + stop)
        seconds = extrapolated(np.arange(-early, stop), np.arange(len(self.seconds)), self.seconds)
        return Beats(seconds.round(3), self.downbeats + early, {row + early: m for row, m in self.meters.items()})


def in_beats(played: Performance, times: Floats, seconds: Floats, priors: Priors) -> Notes:
    """The notes as they would be written if each of these beats were a quarter note, from tick 0.

    `times` is `played.seconds`.
    """
    clock = Clock(np.arange(len(seconds)) * QUARTER, seconds)
    onset, offset, damped = np.maximum(clock.ticks_at(times), 0)
    offset = np.maximum(offset, onset + 1)
    return as_written(replace(played, onset=onset, offset=offset, damped=np.maximum(damped, offset)), priors, True)[0]


def signatures(beats: Beats, meter: Meter) -> dict[int, Meter]:
    """By row, each new time signature, from the barline before the first beat, whose row may be negative.

    A short bar is cut off by the next. A long one gets a signature of its own, if there is one with the same beat.
    """
    starts, stated = beats.downbeats.tolist(), sorted(beats.meters.items(), reverse=True)
    found = {-(-starts[0] % meter.beats): meter}
    for start, stop in pairwise([*starts, starts[-1]]):
        while stated and stated[-1][0] <= start:
            meter = stated.pop()[1]
        longer = Meter(min(max(stop - start, meter.beats) * meter.count // meter.beats, 255), meter.unit)
        last, before = next(reversed(found.items()))
        if (own := longer if longer.beats == stop - start else meter) != before or (start - last) % own.beats:
            found[start] = own
    return found


def laid(notes: Notes, seconds: Floats, meters: Mapping[int, Meter]) -> tuple[Notes, Grid, Clock]:
    """Give each beat of notes that are `in_beats` the length that its time signature has. Tick 0 is a barline."""
    rows = np.array(sorted(meters))
    lengths = np.array([meters[row].beat_ticks for row in rows.tolist()])
    ticks = np.append(0, np.cumsum(np.diff(rows) * lengths[:-1]))

    def written(times: Ints) -> Ints:
        bar = np.maximum((rows * QUARTER).searchsorted(times, side="right") - 1, 0)
        moved: Ints = ticks[bar] + (times - rows[bar] * QUARTER) * lengths[bar] // QUARTER
        return moved

    notes = Notes(notes.columns.copy())
    notes.onset[:], notes.offset[:] = written(notes.onset), written(notes.offset)
    changes = dict(zip(ticks.tolist(), map(meters.__getitem__, rows.tolist())))
    grid = lay_grid(changes, int(notes.onset[0]), int(notes.offset.max()))
    return notes, grid, Clock(written(np.arange(len(seconds)) * QUARTER), seconds)
