"""Fit the curves of the pulse, so that the true beats are the likeliest path through a lattice: a random field."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints
from pyharm.score.fitting.curves import Basis, CueTable, joined
from pyharm.score.priors import Curves
from pyharm.score.tracking.pulse import REACH, TURNS, BeatLattice, turn_cues

PASSAGE = 80
"""Places in each stretch of a lattice that is learned from."""
_EPOCHS, _BATCH = 12, 32
_GAPS = [0.05, 0.12, 0.17, 0.21, 0.25, 0.29, 0.33, 0.41, 0.5, 0.58, 0.67, 0.75, 0.87, 1]
_CHANGES = [-1, -0.6, -0.4, -0.28, -0.18, -0.08, 0, 0.08, 0.18, 0.28, 0.4, 0.6, 1]
_KNOTS: dict[str, Sequence[float]] = {
    "tempo": [-2, -1, -0.7, -0.5, -0.35, -0.18, 0, 0.18, 0.35, 0.5, 0.7, 1, 2],
    **dict.fromkeys(turn_cues(), _CHANGES),
    **dict.fromkeys(("first_gap", "last_gap"), _GAPS),
    **dict.fromkeys(("silence_since", "silence_until"), (0, 0.1, 0.25, 0.37, 0.5, 0.75, 1, 1.25, 1.5, 2)),
    "half_missed": [0, 0.03, 0.06, 0.1, 0.13, 0.17, 0.21, 0.25, 0.35, 0.5],
    "moments_within": range(13),
}
"""These curves bend at simple ratios, which quantiles would miss."""
_UNFITTED: Curves = {name: (knots, [0] * len(knots)) for name, knots in _KNOTS.items()} | {
    "tempo_change": (_CHANGES, [-4 * abs(change) ** 0.5 for change in _CHANGES])
}


class KnownPassage(NamedTuple):
    """Part of a lattice. The tables are [place, how far back], and `cues` has a value for each beat that is `tried`."""

    cues: CueTable
    tried: Bools
    true: Bools
    start: Ints
    kinds: Ints
    steadiness: float


def passages(lattice: BeatLattice, beats: Floats, rng: np.random.Generator) -> Iterator[KnownPassage]:
    """Those that the true beats cross. The tempo is taken to be known only as well as a tried one knows it."""
    time = lattice.time
    place = time.searchsorted(beats).clip(1, len(time) - 1)
    early, late = (np.abs(time[each] - beats) + 0.03 * lattice.silent[each] for each in (place - 1, place))
    place -= early < late
    end, back = place[1:], lattice.start[place[1:], 0] - place[:-1]
    cues = {name: np.broadcast_to(values, lattice.start.shape) for name, values in lattice.cues()}
    for low in range(REACH, len(time) - PASSAGE, PASSAGE - 15):
        rows, closing = slice(low, low + PASSAGE), low + PASSAGE - REACH // 2
        own = np.flatnonzero((end >= low) & (place[:-1] < closing))
        if len(own) < 3 or not np.isin(back[own], range(REACH)).all() or not closing <= end[own[-1]] < rows.stop:
            continue
        true = np.zeros((PASSAGE, REACH), dtype=bool)
        true[end[own] - low, back[own]] = True
        tempo = np.log(lattice.length[rows] / np.median(np.diff(beats))) + rng.uniform(-0.17, 0.17)
        tried = (np.abs(tempo) < 1) & (lattice.start[rows] < closing) & (lattice.start[rows] >= 0)
        if tried[true].all() and lattice.start[rows][true][0] < low:
            table = {name: values[rows][tried].astype(np.float32) for name, values in cues.items()}
            start, kinds = lattice.start[rows] - low, lattice.kinds[rows]
            yield KnownPassage(table | {"tempo": tempo[tried]}, tried, true, start, kinds, lattice.steadiness)


class _Batch:
    """The beats that are tried in some passages, and the pairs of them that meet, in order of place."""

    def __init__(self, some: Sequence[KnownPassage], basis: Basis) -> None:
        tried, true, start, kinds, steadiness = (np.array(column) for column in list(zip(*some))[1:])
        self.design, self.true = basis.design(joined([each.cues for each in some])), true[tried]
        self.passage, place, _ = np.nonzero(tried)
        self.opens, self.closes = start[tried] < 0, place >= PASSAGE - REACH // 2
        number = np.where(tried, tried.cumsum().reshape(tried.shape) - 1, -1)
        before = np.where(self.opens[:, None], -1, number[self.passage, start[tried].clip(0)])
        later, back = np.nonzero(before >= 0)
        order = np.argsort(place[later], kind="stable")
        self.later, self.earlier = later[order].astype(np.int32), before[later, back][order].astype(np.int32)
        self.turn = kinds[tried][self.later] - kinds[tried][self.earlier] + TURNS
        self.steadiness = steadiness.astype(np.float32)[self.passage[self.later]]
        self.steps = [slice(*span) for span in pairwise(np.searchsorted(place[self.later], range(PASSAGE + 1)))]

    def errors(self, scores: Floats, plain: Floats, steady: Floats) -> tuple[Floats, ...]:
        """By the forward-backward algorithm: how much too likely each beat is, and each turn, also times steadiness."""
        later, earlier = self.later, self.earlier
        link = np.exp(plain[self.turn] + self.steadiness * steady[self.turn] + scores[later])
        forward, backward = np.exp(scores) * self.opens, self.closes.astype(float)
        for pairs in self.steps:
            np.add.at(forward, later[pairs], forward[earlier[pairs]] * link[pairs])
        for pairs in reversed(self.steps):
            np.add.at(backward, earlier[pairs], backward[later[pairs]] * link[pairs])
        forward /= np.bincount(self.passage, forward * self.closes)[self.passage]
        excess = forward[earlier] * link * backward[later] - (self.true[earlier] & self.true[later])
        turns = (np.bincount(self.turn, each, 2 * TURNS).astype(float) for each in (excess, excess * self.steadiness))
        return forward * backward - self.true, *turns


def pulse_curves(examples: Sequence[KnownPassage], known: Curves, rng: np.random.Generator) -> Curves:
    """By Adam. Curves that are `known` take small steps."""
    if not examples:
        return known
    examples = [examples[each] for each in rng.permutation(len(examples))]
    opening, changes = {**_UNFITTED, **known}, turn_cues()
    basis = Basis(joined([each.cues for each in examples[::5]]), 8, opening)
    turning = Basis(table := {name: change for name, (change, _) in changes.items()}, 0, opening)
    sizes = list(map(len, turning.knots.values()))
    turns = turning.design(table).dense() * np.repeat([share for _, share in changes.values()], sizes, axis=0).T
    steady = np.arange(turning.size) >= turning.size - sizes[-1]
    batches = [_Batch(examples[at : at + _BATCH], basis) for at in range(0, len(examples), _BATCH)] * _EPOCHS
    start = np.append(basis.start, turning.start)
    weights, (momentum, power) = start.copy(), np.zeros((2, len(start)))
    own, turn = np.split(weights, [basis.size])
    for step, batch in enumerate(batches, 1):
        beats, *both = batch.errors(batch.design.scores(own), turns @ (turn * ~steady), turns @ (turn * steady))
        slope = np.append(batch.design.slope(beats), np.where(steady, both[1] @ turns, both[0] @ turns))
        slope += 0.05 * np.append(basis.roughness @ (own - basis.start), turning.roughness @ (turn - turning.start))
        slope += 0.005 * (weights - start)
        momentum, power = 0.8 * momentum + 0.2 * slope, 0.98 * power + 0.02 * slope**2
        rate = (0.01 if known else 0.12) * min(1, 2.02 - 2 * step / len(batches))
        weights -= rate * momentum / (1 - 0.8**step) / (np.sqrt(power / (1 - 0.98**step)) + 1e-3)
    curves = basis.curves(own) | turning.curves(turn)
    if "tempo" not in known:  # no beat further from the tempo was tried, so the curve must be made to fall away
        costs = curves["tempo"][1]
        costs[0], costs[-1] = round(costs[1] - 8, 2), round(costs[-2] - 8, 2)
    return curves
