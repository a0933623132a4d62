"""Bars as an analysis knows them, by number and time signature; and which bars of a score they are."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pyharm.score.limits import check_beats
from pyharm.score.metre import Grid, Meter


class NumberedBar(NamedTuple):
    """Times are in ticks."""

    number: int
    meter: Meter
    origin: int
    """Where beat 1 falls, which is before an upbeat starts."""
    start: int
    stop: int

    def follower(self, number: int) -> int:
        """Where a later bar begins if every bar from this one to it is full."""
        return self.origin + self.meter.bar_ticks * max(number - self.number, 1)


def bars_of(grid: Grid) -> list[NumberedBar]:
    """A bar whose number changes at a repeat sign is two."""
    renumbered = (np.flatnonzero(np.diff(grid.bar)) + 1).tolist()
    edges, changes, meter, bars = grid.edges.tolist(), grid.meter_changes(), grid.meter, []
    for first, stop in pairwise(sorted({*(rows.start for rows in grid.bar_rows), *renumbered, len(grid)})):
        meter = changes.get(first, meter)
        origin = edges[first] - (int(grid.beat[first]) - 1) * meter.beat_ticks
        bars.append(NumberedBar(int(grid.bar[first]), meter, origin, edges[first], edges[stop]))
    return bars


def add_bar(bars: list[NumberedBar], number: int, meter: Meter, origin: int | None = None, within: int = 0) -> None:
    """Add a full bar that starts so far `within` itself, after any whose numbers were skipped.

    If its `origin` is given, only those are added that there is time for, and the last is cut or stretched to fit.
    """
    if origin is None:
        origin = bars[-1].follower(number) if bars else 0
    start = origin + within
    if bars:
        check_beats((start - bars[0].start) // max(meter.beat_ticks, bars[-1].meter.beat_ticks))
        while (last := bars[-1]).number + 1 < number and last.stop < start:
            bars.append(
                NumberedBar(last.number + 1, last.meter, last.stop, last.stop, last.stop + last.meter.bar_ticks)
            )
        if start <= last.start:
            raise ValueError("the bars are out of order")
        bars[-1] = last._replace(stop=start)
    bars.append(NumberedBar(number, meter, origin, start, origin + meter.bar_ticks))


def grid_of(bars: Sequence[NumberedBar]) -> Grid:
    """From the beat in which the first bar starts."""
    beats = [
        range((bar.start - bar.origin) // bar.meter.beat_ticks, -((bar.origin - bar.stop) // bar.meter.beat_ticks))
        for bar in bars
    ]
    check_beats(sum(map(len, beats)))
    rows = [
        (tick if bar is bars[0] else max(tick, bar.start), bar.number, beat + 1, bar.meter.beats, bar.meter.beat_parts)
        for bar, own in zip(bars, beats)
        for beat in own
        for tick in [bar.origin + beat * bar.meter.beat_ticks]
    ]
    onset, number, beat, bar_beats, parts = np.array(rows, dtype=np.int64).T
    meter = bars[len(bars) > 1 and beats[0].start > 0].meter
    return Grid(meter, onset, np.diff(onset, append=bars[-1].stop), number, beat, bar_beats, parts)


def matched_bars(ours: Sequence[NumberedBar], theirs: Sequence[NumberedBar]) -> list[NumberedBar | None]:
    """For each of `ours`, the one of `theirs` that is the same music.

    That is the one with its number, unless the two count the same bars differently. Of bars that share a number, as
    endings do, the last go together, since a score is read without its first endings.
    """
    if len(ours) == len(theirs) and abs(ours[0].number - theirs[0].number) <= 1:
        upbeats = [bars[0].start > bars[0].origin for bars in (ours, theirs)]
        if upbeats[0] == upbeats[1]:
            return list(theirs)
    shift = ours[0].number == 0 and theirs[0].number == 1 and theirs[0].start > theirs[0].origin
    waiting = defaultdict(list)
    for bar in theirs:
        waiting[bar.number - shift].append(bar)
    return [waiting[bar.number].pop() if waiting[bar.number] else None for bar in reversed(ours)][::-1]
