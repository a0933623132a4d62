"""Playing that keeps strict time, but at another tempo than its file's, is put back on a grid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pyharm.arrays import Floats, Ints, round_to
from pyharm.score.clock import Clock
from pyharm.score.notes import QUARTER
from pyharm.score.performance import Performance
from pyharm.score.priors import Priors

OPENING, RATE = 30, 200
"""The pulse is first sought in so many seconds, sampled so many times a second."""
FEWEST_ONSETS = 16
PASSAGE = 8
"""In onsets."""
GRAIN = QUARTER // 96


class SteadyPulse(NamedTuple):
    """In seconds."""

    period: float
    first: float
    """When the first note is due."""
    throughout: bool
    """Whether every passage keeps to it."""

    def counts(self, played: Performance, tempo: float) -> Iterator[tuple[Performance, float, bool]]:
        """Each way to count it within an octave of `tempo` quarter notes a minute.

        With each is how many octaves slower it is, and whether the pulse is then a triplet.
        """
        counted_in = abs((self.first / self.period + 0.5) % 1 - 0.5) < 0.02  # so the opening silence was meant
        for group in 1, 3:
            slower = float(np.log2(group * self.period * tempo / 60) % 1)
            for octaves in slower, slower - 1:
                seconds = self.first * (not counted_in) + np.array([0, 60 / tempo * 2**octaves])
                yield _retimed(played, Clock(np.array([0, QUARTER]), seconds)), octaves, group == 3


def steady_pulse(played: Performance, priors: Priors) -> SteadyPulse | None:
    """The slowest on which the onsets gather by the theory's `steadiness`, which is from 0 to 1."""
    steadiness, (slowest, fastest) = priors.tolerances["steadiness"], priors.tracking().steady_pulses
    onsets = played.clock.seconds_at(np.unique(played.onset))
    if len(onsets) < FEWEST_ONSETS:
        return None
    times = onsets - onsets[0]
    reach = max(OPENING, times[FEWEST_ONSETS - 1])
    opening, size = times[times <= reach], 16 * OPENING * RATE
    strength = abs(np.fft.rfft(np.bincount(np.rint(opening * RATE).astype(int) % size), size)) / len(opening)
    rates = np.fft.rfftfreq(size, 1 / RATE)
    strength[(rates < slowest) | (rates > fastest)] = 0
    if strength.max() < steadiness:
        return None
    period, start = 1 / rates[(strength > 0.95 * strength.max()).argmax()], 0.0
    for doubling in range(int(np.log2(max(times[-1] / reach, 1))) + 3):
        some = times[times <= reach * 2.0 ** (doubling - 1)]
        pulses = (some - start) / period
        near = abs(pulses - np.rint(pulses)) < 0.25
        if len(np.unique(np.rint(pulses[near]))) > 1:
            period, start = np.polyfit(np.rint(pulses[near]), some[near], 1)
    pulses = (times - start) / period
    if np.cos(2 * np.pi * pulses).mean() < steadiness:
        return None
    throughout = _worst_passage(pulses, priors.simple_divisions) >= steadiness / 2
    return SteadyPulse(float(period), float(onsets[0] + start), throughout)


def _worst_passage(pulses: Floats, divisions: Sequence[int]) -> float:
    """How well its onsets gather on the pulse or on parts of it. A slower coda or a ritardando keeps to neither."""
    gathering = np.cos(2 * np.pi * np.outer(divisions, pulses))
    return float(sliding_window_view(gathering, PASSAGE, axis=1).mean(axis=2).max(axis=0).min())


def _retimed(played: Performance, clock: Clock) -> Performance:
    def moved(ticks: Ints) -> Ints:
        return np.maximum(round_to(clock.ticks_at(played.clock.seconds_at(ticks)), GRAIN), 0)

    onset, (keys, strokes) = moved(played.onset), played.drums.T
    offset, damped = (np.maximum(moved(ticks), onset + GRAIN) for ticks in (played.offset, played.damped))
    drums = np.column_stack([keys, moved(strokes)])
    return replace(played, onset=onset, offset=offset, damped=damped, grain=GRAIN, clock=clock, drums=drums)
