"""The likeliest beats near each of several tempos: a best path through the moments at which a beat might fall."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, spread
from pyharm.score.priors import Curves
from pyharm.score.tracking.cues import Cues, probability, weighed
from pyharm.score.tracking.moments import Moments

REACH = 20
"""A beat starts at one of so many places before its end."""
STEP = 0.02
"""Lengths of beats are compared as logarithms, in steps of this size."""
STEPS = 256
_MOST_INNER = 12
TURNS = 2 * STEPS * (_MOST_INNER + 1)
_SHORTEST = 0.05
_SILENT_STEP = 0.12
"""Seconds between the places that are tried where nothing is struck."""
_LOG_LENGTHS = np.log(_SHORTEST) + STEP * np.arange(STEPS)
_NEVER = -1e9
_BLOCK = 128


@dataclass(frozen=True, eq=False)
class BeatLattice:
    """The places where a beat might fall. A table is [place where one ends, how far back it starts]."""

    moments: Moments
    accent: Floats
    """For each moment, the log odds that it is on a beat."""
    stress: Floats
    """And that it starts a bar."""
    scale: float = 1
    """Above 1, the places are sparser, so that longer beats are within reach."""

    @cached_property
    def chance(self) -> Floats:
        """That each moment is on a beat."""
        return probability(self.accent)

    @cached_property
    def expected_bars(self) -> float:
        return float(probability(self.stress).sum())

    @cached_property
    def _places(self) -> tuple[Floats, Ints]:
        """In quick passages the weaker moments are passed over, and a long gap gets silent places."""
        time, accent = self.moments.time, self.accent
        stronger = np.zeros(len(time), dtype=int)
        for step in range(1, int(5 * self.scale)):
            close = time[step:] - time[:-step] < 0.2 * self.scale
            stronger[step:] += close & (accent[:-step] > accent[step:])
            stronger[:-step] += close & (accent[:-step] < accent[step:])
        kept = np.flatnonzero(stronger < 3)
        gap = np.diff(time[kept], append=time[kept[-1]])
        room = gap / (_SILENT_STEP * self.scale)
        parts = np.where(room > 2.4, 2 * np.rint(room / 2), 1).astype(int)
        row, part = spread(np.zeros_like(parts), parts)
        return time[kept][row] + gap[row] * part / parts[row], np.where(part, -1, kept[row])

    @property
    def time(self) -> Floats:
        return self._places[0]

    @property
    def silent(self) -> Bools:
        return self._places[1] < 0

    @cached_property
    def start(self) -> Ints:
        """The place at which each beat starts. It is negative before the first."""
        latest = self.time.searchsorted(self.time - 0.15) - 1
        return np.asarray(latest[:, None] - np.arange(REACH))

    @cached_property
    def length(self) -> Floats:
        return np.asarray(np.maximum(self.time[:, None] - self.time[self.start.clip(0)], _SHORTEST))

    @cached_property
    def steps(self) -> Ints:
        return np.asarray(np.minimum(np.log(self.length / _SHORTEST) / STEP + 0.5, STEPS - 1), dtype=np.int16)

    def times(self, path: Ints) -> Floats:
        """Of the beats at these places. Silent ones share the time evenly between those that are struck."""
        fixed = np.flatnonzero(~self.silent[path] | (path == path[0]) | (path == path[-1]))
        return np.asarray(np.interp(np.arange(len(path)), fixed, self.time[path[fixed]]))

    def at_places(self, values: Floats | Ints, silent: float) -> Floats:
        return np.where(self.silent, silent, values[self._places[1]])

    def cues(self) -> Cues:
        moments, time, length, start = self.moments, self.time, self.length, self.start.clip(0)
        accent, now, log_length = self.at_places(self.accent, -6), time[:, None], np.log(length)
        after, before = moments.time.searchsorted(time + 1e-6), moments.time.searchsorted(time - 1e-6)
        struck = np.concatenate([[-np.inf], moments.time, [np.inf]])
        silent = self.silent[:, None].astype(np.int8)
        yield "accent", accent[:, None]
        yield "stress", self.at_places(self.stress, -8)[:, None]
        yield "silent_ends", silent + self.silent[start]
        yield "silence_since", silent * np.minimum((now - struck[before, None]) / length, 2)
        yield "silence_until", silent * np.minimum((struck[after + 1, None] - now) / length, 2)
        yield "moments_within", self.inner
        yield "first_gap", np.minimum((struck[after + 1] - time)[start] / length, 1)
        yield "last_gap", np.minimum((now - struck[before, None]) / length, 1)
        within = np.maximum.accumulate(accent[start], axis=1)
        yield "accent_within", np.column_stack([np.full(len(time), -6), within[:, :-1]]) - accent[:, None]
        middle = moments.nearest(now - length / 2)
        yield "half_missed", np.minimum(np.abs((now - moments.time[middle]) / length - 0.5), 0.5)
        yield "longest_note", self.at_places(np.log(moments.length), -5)[start] - log_length
        yield "bass_lasts", self.at_places(np.log(moments.bass_lasts), -5)[start] - log_length
        yield "accents_recur", self._recurrence.take(self._cells)

    @cached_property
    def inner(self) -> Ints:
        """How many moments lie within each beat."""
        after, before = (self.moments.time.searchsorted(self.time + hair).astype(np.int32) for hair in (1e-6, -1e-6))
        return np.asarray(np.clip(before[:, None] - after[self.start.clip(0)], 0, _MOST_INNER))

    @cached_property
    def kinds(self) -> Ints:
        """A code for each beat. The difference between two says all that `turn_cues` needs."""
        return (self.steps + 2 * STEPS * self.inner).astype(np.int16)

    @cached_property
    def _cells(self) -> Ints:
        return np.asarray(((self.time - self.time[0]) / 4).astype(int)[:, None] * STEPS + self.steps)

    @cached_property
    def _recurrence(self) -> Floats:
        """[stretch of four seconds, step]: how much the accents of that minute are so far apart, against other gaps."""
        chance, rows = probability(self.at_places(self.accent, -6)), np.arange(self._cells[-1, 0] // STEPS + 1)
        weight = chance[:, None] * chance[self.start.clip(0)] / self.length
        sums = np.bincount(self._cells.ravel(), weight.ravel(), len(rows) * STEPS).reshape(-1, STEPS)
        totals = np.vstack([np.zeros(STEPS), sums.cumsum(axis=0)])
        near = totals[np.minimum(rows + 7, len(rows))] - totals[np.maximum(rows - 6, 0)]
        sharp, broad = (near @ _blur(width) + 0.02 for width in (2, 15))
        return np.asarray(np.log(sharp / broad))

    @cached_property
    def steadiness(self) -> float:
        """From about 0 for free playing to 1 for a machine's."""
        return float(np.clip(self._recurrence[:, 100:180].max(axis=1).mean() - 0.3, 0, 1))


@cache
def _blur(width: int) -> Floats:
    return np.asarray(np.exp(-0.5 * ((np.arange(STEPS)[:, None] - np.arange(STEPS)) / width) ** 2) / width)


@cache
def turn_cues() -> dict[str, tuple[Floats, Floats]]:
    """For each difference of two `kinds`, plus TURNS: the change of tempo, and whether each of its curves applies.

    The last curve is multiplied by the `steadiness`.
    """
    inner, step = np.divmod(np.arange(-TURNS, TURNS) + STEPS, 2 * STEPS)
    change, always = STEP * (step - STEPS), np.ones(2 * TURNS)
    applies = {"tempo_change": always, "tempo_change/same_rhythm": always * (inner == 0), "tempo_change/steady": always}
    return {name: (change, share) for name, share in applies.items()}


def best_paths(lattice: BeatLattice, periods: Floats, curves: Curves, loose: float) -> list[tuple[Ints, Floats]]:
    """For each period, the places of the best beats at about that period, and what each adds to the path's score.

    It costs `loose` to start after the first place, or to stop before the last.
    """
    time, kinds = lattice.time, lattice.kinds
    own = np.where(lattice.start < 0, _NEVER, weighed(lattice.cues(), curves)).astype(np.float32)
    straying = weighed([("tempo", _LOG_LENGTHS - np.log(periods)[:, None])], curves).astype(np.float32)
    *plain, steady = (share * weighed([(name, change)], curves) for name, (change, share) in turn_cues().items())
    changing = (sum(plain) + lattice.steadiness * steady).astype(np.float32)
    openings = time.searchsorted(time[0] + np.maximum(periods, 0.3))
    entries = np.where(np.arange(len(time)) < openings[:, None], -loose, -np.inf).astype(np.float32)
    entries[:, 0] = 0
    best, latest, paths = _best_scores(lattice, own, straying, changing, entries), lattice.start[:, 0].tolist(), []
    best[:, :, -1] += loose
    turned = TURNS - kinds.astype(np.intp)
    for table, period, entry in zip(best.transpose(1, 2, 0), periods.tolist(), entries.tolist()):
        closing = min(int(time.searchsorted(time[-1] - max(0.8 * period, 0.2))), len(time) - 1)
        place, back = divmod(int(table[closing:].argmax()) + closing * REACH, REACH)
        places, backs = [place], []
        while (before := latest[place] - back) >= 0:
            places.append(before)
            backs.append(back)
            ways = table[before] + changing[kinds.item(place, back) :].take(turned[before])
            place, back = before, int(ways.argmax())
            if ways[back] <= entry[place]:
                break
        paths.append((np.array(places[::-1]), own[places[:-1], backs]))
    return paths


def _best_scores(lattice: BeatLattice, own: Floats, straying: Floats, changing: Floats, entries: Floats) -> Floats:
    """[how far back a beat starts, period, where it ends]: the score of the best path that ends with that beat.

    `entries` is [period, place]: the score of starting there.
    """
    start, kinds, count = lattice.start.clip(0), lattice.kinds, len(lattice.time)
    best = np.full((REACH, len(entries), count), _NEVER, dtype=np.float32)
    ready = lattice.start[:, 0].searchsorted(np.arange(count)).tolist()
    opened = int(start[:, -1].searchsorted(np.isfinite(entries).sum(axis=1).max()))
    for low in range(0, count, _BLOCK):
        rows, at = slice(low, high := min(low + _BLOCK, count)), low
        turns = changing.take(kinds[rows] + np.int16(TURNS) - kinds.T.take(start[rows], axis=1))[:, None]
        gains = own[rows] + straying.take(lattice.steps[rows], axis=1)
        while at < high:
            stop = min(ready[at], high)  # no beat both starts and ends among these places
            ways = best.take(start[at:stop], axis=2, mode="clip")
            ways += turns[:, :, at - low : stop - low]
            reached = np.maximum.reduce(ways)
            if at < opened:
                reached = np.maximum(reached, entries[:, start[at:stop]])
            np.add(reached, gains[:, at - low : stop - low], out=best[:, :, at:stop].transpose(1, 2, 0))
            at = stop
    return best
