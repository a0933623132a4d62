"""Fit the tracker to performances with known beats, a question at a time, each on the answers to those before."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats
from pyharm.score.beats import Beats
from pyharm.score.fitting.curves import choice, joined, logistic
from pyharm.score.fitting.paths import passages, pulse_curves
from pyharm.score.performance import Performance
from pyharm.score.priors import Curves, Tracking
from pyharm.score.tracking.bars import Pulse, chord_shares
from pyharm.score.tracking.cues import Cues, matched
from pyharm.score.tracking.moments import Moments
from pyharm.score.tracking.tracker import context_cues, free_readings, lattice_of, merit, reading_table


class Example(NamedTuple):
    played: Performance
    beats: Beats
    """With their bars."""
    share: float = 1
    """What it counts for."""


def fitted_curves(
    examples: Sequence[Example], tracking: Tracking, report: Callable[[str], object]
) -> dict[str, Curves]:
    """For each question. They start from those that `tracking` has."""
    curves, rng = dict(tracking.curves), np.random.default_rng(0)
    tracking = tracking._replace(curves=curves)

    def regress(cues: Iterable[Cues], usual_rows: int, **targets: list[Bools]) -> None:
        """A long piece counts for more, but not in proportion."""
        table = joined([{name: values.astype(np.float32) for name, values in each} for each in cues])
        for question, target in targets.items():
            sizes = np.array(list(map(len, target)))
            counts = np.repeat([each.share for each in examples] * np.sqrt(usual_rows / sizes), sizes)
            curves[question] = logistic(table, np.concatenate(target), counts, curves[question])

    report("Fitting the accents")
    moments, true = [Moments.of(each.played, tracking) for each in examples], [each.beats for each in examples]
    beats = [matched(own.time, each.seconds, 0.05) for own, each in zip(moments, true)]
    bars = [matched(own.time, each.seconds[each.downbeats], 0.05) for own, each in zip(moments, true)]
    regress((own.cues() for own in moments), 1200, beat=beats, stress=bars)
    regress((context_cues(own, tracking) for own in moments), 1200, beat_in_context=beats, stress_in_context=bars)

    report("Fitting the pulse")
    lattices = [lattice_of(own, tracking) for own in moments]
    chosen = [(own, each.beats.seconds) for own, each in zip(lattices, examples) if rng.random() < 1.3 * each.share]
    curves["pulse"] = pulse_curves([each for pair in chosen for each in passages(*pair, rng)], curves["pulse"], rng)

    report("Fitting the barlines")
    chords = chord_shares(tracking.chords)
    pulses = ((Pulse(own, each.seconds, chords), each.bar_size or 1) for own, each in zip(lattices, true))
    starts = [np.isin(np.arange(len(each.seconds)), each.downbeats) for each in true]
    regress(([*pulse.cues(), *pulse.bar_cues(size)] for pulse, size in pulses), 300, barline=starts)

    report("Fitting the choice of tempo and metre")
    choices: list[tuple[dict[str, Floats], Floats, float]] = []
    for lattice, (_, known, share) in zip(lattices, examples):
        if tried := free_readings(lattice, list(tracking.bar_sizes), tracking):
            merits = np.array([merit(each.beats, known, tracking) for each in tried])
            choices.append((reading_table(tried), merits, share))
    if choices:
        tables, wanted, shares = zip(*choices)
        curves["reading"] = choice(tables, wanted, shares, curves["reading"])
    return curves
