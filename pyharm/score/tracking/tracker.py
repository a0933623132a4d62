"""Choose tempo, metre and barlines together: follow the beat at each tempo, bar it in each metre, and weigh all."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.score.barring import Overrides
from pyharm.score.beats import Beats
from pyharm.score.limits import check_beats
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.score.performance import Performance
from pyharm.score.priors import Tracking
from pyharm.score.tracking.bars import Pulse, chord_shares, places_in_bars
from pyharm.score.tracking.cues import Cues, compared, echoes, matched, weighed, weighed_together
from pyharm.score.tracking.moments import Moments
from pyharm.score.tracking.pulse import BeatLattice, best_paths

_REGROUPED = 2
"""How many readings in two, and in three, have their bars tried as beats."""
_RIVALS = 7
"""How many of the likeliest readings are weighed against each other."""
_INSISTENCE = 3
"""How many times more it costs to stray from a tempo that the user gave."""


class BarReading(NamedTuple):
    pulse: Pulse
    size: int
    """Beats in a bar."""
    places: Ints
    """Of each beat in its bar, from 0."""
    cues: dict[str, float]

    @property
    def downbeats(self) -> Ints:
        return np.flatnonzero(self.places == 0) if self.places.min() == 0 else np.zeros(1, dtype=np.int64)

    @property
    def beats(self) -> Beats:
        return Beats(self.pulse.time, self.downbeats)

    @property
    def meter(self) -> Meter:
        """A beat is written as a quarter note, which is dotted if it divides in three."""
        compound = self.pulse.compound and 1 < self.size < 85
        return Meter(3 * self.size, 8) if compound else Meter(min(self.size, 255), 4)


def context_cues(moments: Moments, tracking: Tracking) -> Cues:
    """Each moment's odds by its own cues, and those of the moments around it."""
    cues = list(moments.cues())
    for name in "beat", "stress":
        yield name, (odds := weighed(cues, tracking.curves[name]))
        yield from compared(name, odds, 6)
        yield from echoes(name, odds)


def lattice_of(moments: Moments, tracking: Tracking, scale: float = 1) -> BeatLattice:
    check_beats(int((moments.time[-1] - moments.time[0]) / 0.6))
    cues = list(context_cues(moments, tracking))
    accent, stress = (weighed(cues, tracking.curves[f"{name}_in_context"]) for name in ("beat", "stress"))
    return BeatLattice(moments, accent, stress, scale)


def pulses(lattice: BeatLattice, tracking: Tracking, tempo: float | None = None) -> list[tuple[Floats, float]]:
    """The times of the best beats near each tempo that is tried, and how well such a beat scores on average."""
    curves = dict(tracking.curves["pulse"])
    if tempo and "tempo" in curves:
        values, weights = curves["tempo"]
        curves["tempo"] = values, [max(weights) + _INSISTENCE * (each - max(weights)) for each in weights]
    periods = 60 / np.array([tempo] if tempo else tracking.tempos, dtype=float)
    paths = best_paths(lattice, periods, curves, tracking.loose_end_cost)
    return [(lattice.times(places), float(scores.mean())) for places, scores in paths if len(places) > 2]


def readings(
    lattice: BeatLattice, found: list[tuple[Floats, float]], sizes: list[int], tracking: Tracking
) -> list[BarReading]:
    if not found:
        return []
    chords, curves = chord_shares(tracking.chords), tracking.curves["barline"]
    levels = [Pulse(lattice, times, chords) for times, _ in found]
    tried = list(product(range(len(found)), sizes))
    plain = weighed_together([pulse.cues() for pulse in levels], curves)
    sized = weighed_together([levels[level].bar_cues(size) for level, size in tried], curves)
    odds = [plain[level] + own for (level, _), own in zip(tried, sized)]
    barrings = places_in_bars(odds, [size for _, size in tried], tracking.odd_bar_cost)
    return [
        BarReading(levels[at], size, places, levels[at].reading_cues(size, own, places) | {"beats_fit": found[at][1]})
        for (at, size), own, places in zip(tried, odds, barrings)
    ]


def free_readings(lattice: BeatLattice, sizes: list[int], tracking: Tracking) -> list[BarReading]:
    """At each tempo that is tried, and again with the clearest short bars taken for beats, as 3/8 becomes 6/8."""
    plain = readings(lattice, pulses(lattice, tracking), sorted({2, 3, *sizes}), tracking)
    short = [each for each in plain if each.size < 4 and each.cues["bar_length"] < 1.5 and len(each.downbeats) > 3]
    short.sort(key=lambda each: -each.cues["barlines_stand_out"])
    clearest = [each for size in (2, 3) for each in [each for each in short if each.size == size][:_REGROUPED]]
    bars = [(each.pulse.time[each.downbeats], each.cues["beats_fit"]) for each in clearest]
    grouped = [each._replace(cues=each.cues | {"regrouped": 1}) for each in readings(lattice, bars, sizes, tracking)]
    return [each for each in plain if each.size in sizes] + grouped


def reading_table(candidates: list[BarReading]) -> dict[str, Floats]:
    """Each cue's value for each reading."""
    names = dict.fromkeys(name for each in candidates for name in each.cues) | {"regrouped": None}
    return {name: np.array([each.cues.get(name, 0) for each in candidates], dtype=float) for name in names}


def merit(found: Beats, true: Beats, tracking: Tracking) -> float:
    """What a reading is worth if the true beats are these."""

    def f1(times: Floats, others: Floats) -> float:
        return 2 * np.count_nonzero(matched(times, others, 0.07)) / (len(times) + len(others))

    measures = {
        "beats": f1(found.seconds, true.seconds),
        "barlines": f1(found.seconds[found.downbeats], true.seconds[true.downbeats]),
    }
    return sum(tracking.merits.get(name, 0) * value for name, value in measures.items())


def safest(candidates: list[BarReading], tracking: Tracking) -> BarReading:
    """Of the likeliest readings, the one that is worth most on average, whichever of them is true."""
    scores = weighed(reading_table(candidates).items(), tracking.curves["reading"])
    likeliest = np.argsort(-scores, kind="stable")[:_RIVALS]
    odds, beats = np.exp(scores[likeliest] - scores.max()), [candidates[each].beats for each in likeliest]
    merits = np.array([[merit(found, true, tracking) for true in beats] for found in beats])
    haste = tracking.merits.get("slowness", 0) * np.log2([len(each.seconds) for each in beats])
    return candidates[int(likeliest[(merits @ odds / odds.sum() - haste).argmax()])]


def track(played: Performance, tracking: Tracking, given: Overrides) -> BarReading:
    """The best reading. Any metre, tempo or times of beats that are given are kept to."""
    meter, tempo, beats = given.meter, given.tempo, given.beats.seconds if given.beats else None
    lattice = lattice_of(Moments.of(played, tracking), tracking, max(50 / tempo, 1) if tempo else 1)
    sizes = [meter.beats] if meter else list(tracking.bar_sizes)
    halved = bool(meter and meter.beats == 2 and meter.unit <= 2 and beats is None and not tempo)
    sizes += [4] * halved  # alla breve is mostly heard in crotchets
    if beats is not None:
        candidates = readings(lattice, [(beats, 0.0)], sizes, tracking)
    elif tempo:
        candidates = readings(lattice, pulses(lattice, tracking, tempo), sizes, tracking)
    else:
        candidates = free_readings(lattice, sizes, tracking)
    if not candidates:  # the playing is too short to show a beat
        period = 60 / (tempo or played.clock.tempo(np.array([0, QUARTER])))
        candidates = readings(lattice, [(lattice.time[0] + period * np.arange(3), 0.0)], sizes, tracking)
    if meter:
        candidates = [each for each in candidates if each.pulse.compound == meter.compound] or candidates
    elif given.pickup:
        candidates = [each for each in candidates if given.has_room(each.meter)] or candidates
    best = safest(candidates, tracking)
    if halved and best.size == 4 and np.count_nonzero(strong := best.places % 2 == 0) > 1:
        return BarReading(replace(best.pulse, time=best.pulse.time[strong]), 2, best.places[strong] // 2, best.cues)
    return best
