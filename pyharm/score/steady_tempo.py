"""Playing that keeps strict time, but at another tempo than its file's, is put back on a grid."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Ints, round_to
from pyharm.score.clock import Clock
from pyharm.score.notes import QUARTER
from pyharm.score.performance import Performance

OPENING, RATE = 30, 200
"""The pulse is first sought in so many seconds, sampled so many times a second."""
SLOWEST, FASTEST = 0.5, 24
"""In pulses a second."""
FEWEST_ONSETS = 16
GRAIN = QUARTER // 96


class SteadyPulse(NamedTuple):
    """In seconds."""

    period: float
    first: float
    """When the first note is due."""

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


def steady_pulse(played: Performance, steadiness: float) -> SteadyPulse | None:
    """The slowest on which the onsets gather by `steadiness`, which is from 0 to 1."""
    onsets = played.clock.seconds_at(np.unique(played.onset))
    if len(onsets) < FEWEST_ONSETS:
        return None
    times = onsets - onsets[0]
    reach = max(OPENING, times[FEWEST_ONSETS - 1])
    opening, size = times[times <= reach], 16 * OPENING * RATE
    strength = abs(np.fft.rfft(np.bincount(np.rint(opening * RATE).astype(int) % size), size)) / len(opening)
    rates = np.fft.rfftfreq(size, 1 / RATE)
    strength[(rates < SLOWEST) | (rates > FASTEST)] = 0
    if strength.max() < steadiness:
        return None
    period, start = 1 / rates[(strength > 0.95 * strength.max()).argmax()], 0.0
    for doubling in range(int(np.log2(max(times[-1] / reach, 1))) + 3):
        some = times[times <= reach * 2.0 ** (doubling - 1)]
        pulses = (some - start) / period
        near = abs(pulses - np.rint(pulses)) < 0.25
        if len(np.unique(np.rint(pulses[near]))) > 1:
            period, start = np.polyfit(np.rint(pulses[near]), some[near], 1)
    gathering = np.cos(2 * np.pi * (times - start) / period).mean()
    return SteadyPulse(float(period), float(onsets[0] + start)) if gathering >= steadiness else None


def _retimed(played: Performance, clock: Clock) -> Performance:
    def moved(ticks: Ints) -> Ints:
        return np.maximum(round_to(clock.ticks_at(played.clock.seconds_at(ticks)), GRAIN), 0)

    onset, (keys, strokes) = moved(played.onset), played.drums.T
    offset, damped = (np.maximum(moved(ticks), onset + GRAIN) for ticks in (played.offset, played.damped))
    drums = np.column_stack([keys, moved(strokes)])
    return replace(played, onset=onset, offset=offset, damped=damped, grain=GRAIN, clock=clock, drums=drums)
