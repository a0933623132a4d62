"""Choose tempo, metre and barlines together: follow the beat at each tempo, bar it in each metre, and weigh all."""

from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.errors import PyharmError
from pyharm.score.limits import check_beats
from pyharm.score.metre import Meter
from pyharm.score.performance import Performance
from pyharm.score.priors import Tracking
from pyharm.score.tracking.bars import Pulse, chord_shares, places_in_bars
from pyharm.score.tracking.cues import weighed
from pyharm.score.tracking.moments import Moments
from pyharm.score.tracking.pulse import Lattice, best_paths

_INSISTENCE = 3
"""How many times more it costs to stray from a tempo that the user gave."""


class Reading(NamedTuple):
    pulse: Pulse
    size: int
    """Beats in a bar."""
    places: Ints
    """Of each beat in its bar, from 0."""
    cues: dict[str, float]

    @property
    def downbeats(self) -> Ints:
        return np.flatnonzero(self.places == 0) if self.places.min() == 0 else np.zeros(1, dtype=np.int64)


def lattice_of(moments: Moments, tracking: Tracking, scale: float = 1) -> Lattice:
    check_beats(int((moments.time[-1] - moments.time[0]) / 0.6))
    cues = list(moments.cues())
    return Lattice(moments, weighed(cues, tracking.curves["beat"]), weighed(cues, tracking.curves["stress"]), scale)


def pulses(lattice: Lattice, tracking: Tracking, tempo: float | None = None) -> list[tuple[Floats, float]]:
    """The times of the best beats near each tempo that is tried, and how well such a beat scores on average."""
    curves = dict(tracking.curves["pulse"])
    if tempo and "tempo" in curves:
        values, weights = curves["tempo"]
        curves["tempo"] = values, [max(weights) + _INSISTENCE * (each - max(weights)) for each in weights]
    paths = best_paths(lattice, 60 / np.array([tempo] if tempo else tracking.tempos, dtype=float), curves)
    return [(lattice.time[places], float(scores.mean())) for places, scores in paths if len(places) > 2]


def readings(
    lattice: Lattice, found: list[tuple[Floats, float]], sizes: list[int], tracking: Tracking
) -> list[Reading]:
    chords, curves, tried = chord_shares(tracking.chords), tracking.curves["barline"], []
    for times, score in found:
        pulse = Pulse(lattice, times, chords)
        odds = weighed(pulse.cues(), curves)
        tried += [(pulse, size, odds + weighed(pulse.bar_cues(size), curves), score) for size in sizes]
    barrings = places_in_bars([each[2] for each in tried], [each[1] for each in tried], tracking.odd_bar_cost)
    return [
        Reading(pulse, size, places, pulse.reading_cues(size, odds, places) | {"beats_fit": score})
        for (pulse, size, odds, score), places in zip(tried, barrings)
    ]


def reading_table(candidates: list[Reading]) -> dict[str, Floats]:
    """Each cue's value for each reading."""
    names = dict.fromkeys(name for each in candidates for name in each.cues)
    return {name: np.array([each.cues.get(name, 0) for each in candidates], dtype=float) for name in names}


def track(
    played: Performance, tracking: Tracking, meter: Meter | None, tempo: float | None, beats: Floats | None = None
) -> Reading:
    """The best reading. Any metre, tempo or times of beats that are given are kept to."""
    lattice = lattice_of(Moments.of(played, tracking), tracking, max(50 / tempo, 1) if tempo else 1)
    if not (found := pulses(lattice, tracking, tempo) if beats is None else [(beats, 0.0)]):
        raise PyharmError("the playing is too short to show a beat. Give a longer passage, or its --beats.")
    candidates = readings(lattice, found, [meter.beats] if meter else list(tracking.bar_sizes), tracking)
    if meter:
        candidates = [each for each in candidates if each.pulse.compound == meter.compound] or candidates
    return candidates[int(weighed(reading_table(candidates).items(), tracking.curves["reading"]).argmax())]
