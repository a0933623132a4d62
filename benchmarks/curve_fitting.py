"""Fit the curves of cues, for beats.py: by logistic regression, by a choice among candidates, and by a path's odds."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit

from pyharm.score.tracking.pulse import REACH, TURNS, turn_cues

PASSAGE = 80
"""Places in each stretch of a lattice that is learned from."""
_GAPS = [0.05, 0.12, 0.17, 0.21, 0.25, 0.29, 0.33, 0.41, 0.5, 0.58, 0.67, 0.75, 0.87, 1]
_SILENCES = [0, 0.1, 0.25, 0.37, 0.5, 0.75, 1, 1.25, 1.5, 2]
KNOTS = {
    "tempo": [-1, -0.7, -0.5, -0.35, -0.18, 0, 0.18, 0.35, 0.5, 0.7, 1],
    **dict.fromkeys(turn_cues(), (-1, -0.6, -0.4, -0.28, -0.18, -0.08, 0, 0.08, 0.18, 0.28, 0.4, 0.6, 1)),
    **dict.fromkeys(("first_gap", "last_gap"), _GAPS),
    **dict.fromkeys(("silence_since", "silence_until"), _SILENCES),
    "half_missed": [0, 0.03, 0.06, 0.1, 0.13, 0.17, 0.21, 0.25, 0.35, 0.5],
    "moments_within": range(13),
}
"""Where these curves may bend. The others bend at quantiles of their values."""


class Basis:
    """The curves of some cues as one vector, with a weight for each knot."""

    def __init__(self, table, count):
        self.knots = {name: np.array(KNOTS.get(name) or _knots(values, count)) for name, values in table.items()}
        self.starts = np.cumsum([0, *map(len, self.knots.values())])
        self.size = self.starts[-1]
        slopes = sparse.block_diag([np.diff(np.eye(len(knots)), axis=0) for knots in self.knots.values()])
        self.roughness = (slopes.T @ slopes).toarray()
        bends = sparse.block_diag([np.diff(np.eye(len(knots)), 2, axis=0) for knots in self.knots.values()])
        self.bending = (bends.T @ bends).toarray()

    def matrix(self, table):
        """Times the weights, it gives each row's score."""
        rows, width = len(next(iter(table.values()))), 2 * len(self.knots)
        columns, shares = np.empty((width, rows), np.int32), np.empty((width, rows), np.float32)
        for at, (name, knots), start in zip(range(0, width, 2), self.knots.items(), self.starts):
            place = np.interp(table[name], knots, np.arange(len(knots)))
            below = np.minimum(place.astype(int), len(knots) - 2)
            columns[at : at + 2] = start + below, start + below + 1
            shares[at : at + 2] = 1 - (place - below), place - below
        ends = np.arange(rows + 1, dtype=np.int32) * width
        return sparse.csr_array((shares.T.ravel(), columns.T.ravel(), ends), shape=(rows, self.size))

    def curves(self, weights):
        parts = np.split(weights.round(2) + 0.0, self.starts[1:-1])
        return {name: (knots.tolist(), part.tolist()) for (name, knots), part in zip(self.knots.items(), parts)}


def _knots(values, count):
    values = np.asarray(values[:: len(values) // 50_000 + 1], dtype=float).round(2) + 0.0
    knots = np.unique(values)
    if len(knots) > count + 2:
        knots = np.unique(np.quantile(values, np.linspace(0.01, 0.99, count)).round(2) + 0.0)
    return knots.tolist() if len(knots) > 1 else [knots[0], knots[0] + 1]


def joined(tables):
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}


def logistic(table, targets, counts, knots):
    """Curves for the log odds of each of the targets, by Newton's method with the curvature taken from a sample."""
    basis = Basis(table, knots)
    rows, penalty = basis.matrix(table), 20 * basis.roughness + np.eye(basis.size)
    sample = rows[::4].toarray()
    for target in targets:
        weights = np.zeros(basis.size)
        for _ in range(7):
            chance = expit(rows @ weights.astype(np.float32))
            scaled = sample * np.sqrt(4 * (counts * chance * (1 - chance))[::4, None]).astype(np.float32)
            slope = rows.T @ (counts * (chance - target)).astype(np.float32) + penalty @ weights
            weights -= np.linalg.solve(scaled.T @ scaled + penalty + 5 * np.eye(basis.size), slope)
        yield basis.curves(weights)


def choice(tables, merits, counts, knots=4, penalty=0.05, stiff=0):
    """Curves by which the candidate of most merit in each table scores highest: a conditional logit."""
    owner = np.repeat(np.arange(len(merits)), list(map(len, merits)))
    first, count = np.searchsorted(owner, np.arange(len(merits))), np.array(counts)[owner]

    def chances(scores):
        odds = np.exp(scores - np.maximum.reduceat(scores, first)[owner])
        return odds / np.add.reduceat(odds, first)[owner]

    basis = Basis(table := joined(tables), knots)
    rows, wanted = basis.matrix(table).toarray().astype(float), chances(np.concatenate(merits))
    weights, prior = np.zeros(basis.size), penalty * (4 * basis.roughness + np.eye(basis.size)) + stiff * basis.bending
    for step in 0.7, 0.7, 1, 1, 1, 1:
        chance = chances(rows @ weights)
        centred = rows - np.add.reduceat(rows * chance[:, None], first)[owner]
        slope = rows.T @ (count * (chance - wanted)) + prior @ weights
        weights -= step * np.linalg.solve((centred.T * chance * count) @ centred + prior, slope)
    return basis.curves(weights)


class Passage(NamedTuple):
    """Part of a lattice. The tables are [place, how far back], and `cues` has a value for each beat that is `tried`."""

    cues: dict
    tried: np.ndarray
    true: np.ndarray
    start: np.ndarray
    kinds: np.ndarray
    steadiness: float


def passages(lattice, beats, rng):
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
        if tried[true].all():
            table = {name: values[rows][tried].astype(np.float32) for name, values in cues.items()}
            start, kinds = lattice.start[rows] - low, lattice.kinds[rows]
            yield Passage(table | {"tempo": tempo[tried]}, tried, true, start, kinds, lattice.steadiness)


class _Batch:
    """The beats that are tried in some passages, and the pairs of them that meet, in order of place."""

    def __init__(self, some, basis):
        tried, true, start, kinds, steadiness = (np.array(column) for column in list(zip(*some))[1:])
        self.rows, self.true = basis.matrix(joined([each.cues for each in some])), true[tried]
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

    def errors(self, scores, plain, steady):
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
        turns = (np.bincount(self.turn, each, 2 * TURNS) for each in (excess, excess * self.steadiness))
        return forward * backward - self.true, *turns


def paths(examples, rng, epochs=6):
    """Curves that make the true beats the likeliest path through each passage: a random field, fitted by Adam."""
    examples = [examples[each] for each in rng.permutation(len(examples))]
    basis, changes = Basis(joined([each.cues for each in examples[::5]]), 8), turn_cues()
    turning = Basis(table := {name: change for name, (change, _) in changes.items()}, 0)
    size = turning.size // len(changes)
    applies = np.repeat([share for _, share in changes.values()], size, axis=0).T
    turns = sparse.csr_array(turning.matrix(table).toarray() * applies)
    plain, steady = turns[:, :-size], turns[:, -size:]
    batches = [_Batch(examples[at : at + 32], basis) for at in range(0, len(examples), 32)] * epochs
    weights, momentum, power = np.zeros((3, basis.size + turning.size))
    own, turn = weights[: basis.size], weights[basis.size :]
    turn[:size] = -4 * np.sqrt(np.abs(KNOTS["tempo_change"]))
    for step, batch in enumerate(batches, 1):
        scores = (batch.rows @ own.astype(np.float32)).astype(float)
        beats, plainly, steadily = batch.errors(scores, plain @ turn[:-size], steady @ turn[-size:])
        slope = np.concatenate([batch.rows.T @ beats.astype(np.float32), plain.T @ plainly, steady.T @ steadily])
        slope += 0.05 * np.append(basis.roughness @ own, turning.roughness @ turn) + 0.005 * weights
        momentum, power = 0.8 * momentum + 0.2 * slope, 0.98 * power + 0.02 * slope**2
        rate = 0.12 * min(1, 2.02 - 2 * step / len(batches))
        weights -= rate * momentum / (1 - 0.8**step) / (np.sqrt(power / (1 - 0.98**step)) + 1e-3)
    curves = basis.curves(own) | turning.curves(turn)
    values, costs = curves["tempo"]  # no beat further from the tempo was tried, so the curve must be made to fall away
    return curves | {"tempo": ([-2, *values, 2], [round(costs[0] - 8, 2), *costs, round(costs[-1] - 8, 2)])}
