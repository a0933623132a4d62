"""Which beats start bars, and the cues by which one reading of tempo and metre is chosen over another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats, Ints, extrapolated, kept
from pyharm.score.tracking.cues import Cues, compared, probability, shares
from pyharm.score.tracking.pulse import BeatLattice

_MARGIN = 4


def chord_shares(chords: Sequence[Sequence[int]]) -> Floats:
    """[pitch class, chord], for chords of these semitones on every root."""
    rows = [[(tone - root) % 12 in chord for tone in range(12)] for chord in chords for root in range(12)]
    return shares(np.array(rows, dtype=np.float32)).T


@dataclass(frozen=True, eq=False)
class Pulse:
    """Beats, and what is heard on each."""

    lattice: BeatLattice
    time: Floats
    chords: Floats
    """[pitch class, chord]: the `shares` of every chord that the theory listens for."""

    @cached_property
    def moment(self) -> Ints:
        return self.lattice.moments.nearest(self.time)

    @cached_property
    def length(self) -> Floats:
        return np.diff(self.time, append=2 * self.time[-1] - self.time[-2])

    @cached_property
    def struck(self) -> Floats:
        return np.asarray(np.abs(self.lattice.moments.time[self.moment] - self.time) < 0.06, dtype=float)

    def _on_beats(self, values: Floats | Ints, silent: float) -> Floats:
        return np.where(self.struck, values[self.moment], silent)

    @cached_property
    def stress(self) -> Floats:
        return self._on_beats(self.lattice.stress, -5)

    @cached_property
    def busy(self) -> Floats:
        """How many moments each beat has."""
        edges = np.append(self.time, self.time[-1] + self.length[-1]) - 0.04
        return np.diff(self.lattice.moments.time.searchsorted(edges)).astype(float)

    @cached_property
    def bass(self) -> Floats:
        """The lowest pitch struck in each beat, or else in the last that has any."""
        moments = self.lattice.moments
        first = moments.time.searchsorted(self.time - 0.04).clip(max=len(moments.time) - 1)
        lowest = np.minimum.reduceat(moments.pitch[moments.low], first).astype(float)
        return np.asarray(lowest[np.maximum.accumulate((self.busy > 0) * np.arange(len(first)))])

    @cached_property
    def _sounded(self) -> Floats:
        return self.lattice.moments.sounded(np.append(self.time, self.time[-1] + self.length[-1]))

    def _later(self, values: Floats, beats: int) -> Floats:
        return values.take(np.arange(beats, len(self.time) + beats), axis=0, mode="clip")

    @kept
    def _pitches(self, start: int, stop: int) -> Floats:
        """The `shares` of the pitches from so many beats after each beat, to so many."""
        return shares(self._later(self._sounded, stop) - self._later(self._sounded, start))

    @kept
    def change(self, beats: int) -> Floats:
        return np.asarray(1 - np.einsum("ij,ij->i", self._pitches(-beats, 0), self._pitches(0, beats)))

    @kept
    def chord_fit(self, start: int, stop: int) -> Floats:
        """How well one chord fits those pitches."""
        return np.asarray((self.chords.T @ self._pitches(start, stop).T).max(axis=0))

    @cached_property
    def _measures(self) -> dict[str, Floats]:
        moments, period = self.lattice.moments, np.log(self.length)
        return {
            "stress": self.stress,
            "length": self._on_beats(np.log(moments.length), -3) - period,
            "bass_lasts": self._on_beats(np.log(moments.bass_lasts), -3) - period,
            "depth": -self.bass,
            "busy": np.log(self.busy + 1),
            "beat_change": self.change(1),
            "two_beat_change": self.change(2),
            "chord_lasts": self.chord_fit(0, 2),
        }

    def cues(self) -> Cues:
        """That a beat starts a bar of any length."""
        for name, values in self._measures.items():
            yield from compared(name, values, _MARGIN)
        yield "struck", self.struck
        yield "next_struck", self._later(self.struck, 1)
        yield "held_back", np.log(self._later(self.length, -1) / self._later(self.length, -2))
        yield "lingers", np.log(self.length / self._later(self.length, 1))
        yield "bass_step", (self.bass - self._later(self.bass, -1)) % 12
        yield "next_bass_step", (self._later(self.bass, 1) - self.bass) % 12

    def bar_cues(self, size: int) -> Cues:
        """That a beat starts a bar of this many."""
        yield from compared("bar_change", self.change(size), _MARGIN)
        yield from compared("bar_chord", self.chord_fit(0, size), _MARGIN)
        for name in "stress", "depth", "length", "beat_change":
            values = self._measures[name]
            yield f"{name}/half_bar", values - self._later(values, (size + 1) // 2)

    @kept
    def recurs(self, beats: int) -> float:
        """How well the measures of a beat match those so many beats later."""
        table = self._standard
        return float(table[beats:].ravel() @ table[:-beats].ravel() / table.size)

    @cached_property
    def _standard(self) -> Floats:
        table = np.diff(np.array([*self._measures.values()]), prepend=0, axis=1).T
        table[0] = 0
        return np.ascontiguousarray(table / (table.std(axis=0) + 1e-6))

    @cached_property
    def _phases(self) -> Floats:
        return np.asarray(extrapolated(self.lattice.moments.time, self.time, np.arange(len(self.time))) % 1)

    def near(self, *phases: float) -> float:
        """The share of the moments that come at about these parts of a beat."""
        return sum(np.count_nonzero(np.abs(self._phases - each) < 0.06) for each in phases) / len(self._phases)

    def _accent_at(self, phase: float) -> float:
        return float((np.abs(self._phases - phase) < 0.07) @ self.lattice.chance / len(self.time))

    @cached_property
    def compound(self) -> bool:
        """Whether the thirds of the beats are more accented than the halves."""
        chance = probability(self.lattice.accent / 2)
        third, half, last = (chance @ (np.abs(self._phases - each) < 0.07) for each in (1 / 3, 1 / 2, 2 / 3))
        return bool(0.3 * third + 0.7 * last > half + 0.02 * len(self.time))

    @cached_property
    def summary(self) -> dict[str, float]:
        """The cues to whether this is the level of the beat."""
        moments, chance = self.lattice.moments, self.lattice.chance
        taken, period = self._on_beats(chance, 0).sum(), np.log(self.length)
        usual = float(np.median(period))
        return {
            "beat_length": usual,
            "moments_a_beat": np.log(len(moments.time) / len(self.time)),
            "usual_moments": np.log(self.busy @ self.busy / (self.busy.sum() + 1) + 0.1),
            "silent_beats": 1 - self.struck.mean(),
            "accents_taken": taken / chance.sum(),
            "beats_accented": taken / len(self.time),
            "unsteadiness": np.log(np.abs(np.diff(period)).mean() + 0.02),
            "tempo_spread": period.std(),
            "beats_expected": np.log(chance.sum() / len(self.time)),
            "common_gap": np.log(np.median(moments.gap)) - usual,
            "long_gap": np.log(moments.gap @ moments.gap / moments.gap.sum()) - usual,
            "usual_length": np.log(np.minimum(moments.length, 3).mean()) - usual,
            "length_on_beats": np.log(moments.length[self.moment]).mean() - usual,
            "bass_on_beats": np.log(moments.bass_lasts[self.moment]).mean() - usual,
            "offbeat_accent": self._accent_at(1 / 2),
            "last_third_accent": self._accent_at(2 / 3),
            "halves": self.near(1 / 2),
            "thirds": self.near(1 / 3, 2 / 3),
            "quarters": self.near(1 / 4, 3 / 4),
            "sixths": self.near(1 / 6, 5 / 6),
            "chord_a_beat": self.chord_fit(0, 1).mean(),
            "change_a_beat": self.change(1).mean(),
        }

    def reading_cues(self, size: int, odds: Floats, places: Ints) -> dict[str, float]:
        """For bars of `size` beats, given the odds that each beat starts one, and its place in its bar from 0."""
        starts = places == 0
        bars = int(np.count_nonzero(starts))

        def contrast(values: Floats, place: int | None = None) -> float:
            first, others = values[starts], values[~starts if place is None else places == place]
            return float(first.sum() / len(first) - others.sum() / len(others)) if len(first) and len(others) else 0.0

        pairs = odds[starts][: bars // 8 * 8].reshape(-1, 4, 2).mean(axis=1)
        return self.summary | {
            f"bars_of_{size}": 1,
            "steady_bars_of_4": self.lattice.steadiness * (size == 4),
            "bar_length": self.summary["beat_length"] + np.log(size),
            "moments_a_bar": self.summary["moments_a_beat"] + np.log(size),
            "bars_expected": np.log(self.lattice.expected_bars / max(bars, 1)),
            "weak_beats_accented": self._on_beats(self.lattice.accent, -3) @ (places == 1) / max(bars, 1),
            "barlines_stand_out": contrast(odds),
            "over_middle": contrast(odds, (size + 1) // 2),
            "stressed_barlines": (self.stress @ starts) / max(bars, 1),
            "changes_on_barlines": contrast(self.change(1)),
            "chord_a_bar": (self.chord_fit(0, size) @ starts) / max(bars, 1),
            "odd_bars": np.count_nonzero(np.diff(places) % size != 1 % size) / len(places),
            "bars_pair": np.abs(pairs[:, 0] - pairs[:, 1]).sum() / max(len(pairs), 1),
            "bars_recur": self.recurs(size),
            "pairs_recur": self.recurs(2 * size),
            "fours_recur": self.recurs(4 * size),
        }


def places_in_bars(odds: Sequence[Floats], sizes: Sequence[int], slip: float) -> list[Ints]:
    """For each row of odds that beats start bars, and a size of bar: each beat's place in its bar, counting from 0.

    A bar of another size costs `slip`. The rows are solved together, by Viterbi over where the barlines fall.
    """
    size, beat = np.array(sizes), np.arange(max(map(len, odds)))
    best = np.zeros((len(beat), size.max(), len(odds)))
    best[0] = np.where(np.arange(size.max())[:, None] < size, 0, -np.inf)
    best[1:] = best[0]
    for row, (values, beats) in enumerate(zip(odds, sizes)):
        best[beat[: len(values)], beat[: len(values)] % beats, row] = values - values.mean()
    for before, now in pairwise(best):
        now += np.maximum(before, np.maximum.reduce(before) - slip)
    slipped, leader = best < best.max(axis=1, keepdims=True) - slip, best.argmax(axis=1)
    found = []
    for row, (values, beats) in enumerate(zip(odds, sizes)):
        phases, stop = np.zeros(len(values), dtype=np.int64), len(values)
        while stop:
            phases[:stop] = phase = leader[stop - 1, row]
            stop = int(np.flatnonzero(slipped[: stop - 1, phase, row]).max(initial=-1)) + 1
        found.append((beat[: len(values)] - phases) % beats)
    return found
