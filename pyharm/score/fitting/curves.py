"""Fit the curves of cues: by logistic regression, or by a choice among candidates.

A cue that already has a curve starts from it, and moves only as far as the examples justify.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyharm.arrays import Bools, Floats, Ints
from pyharm.score.priors import Curves
from pyharm.score.tracking.cues import probability

CueTable = Mapping[str, NDArray[Any]]
"""Each cue's value in each row."""


class CurveDesign(NamedTuple):
    """A sparse matrix that turns a basis's weights into a score for each row. The fields are [cue, row]."""

    below: NDArray[np.int16]
    """The knot before the value."""
    share: Floats
    """How far it is towards the next."""
    size: int

    def scores(self, weights: Floats) -> Floats:
        rise = np.diff(weights)
        return np.asarray(sum(weights.take(at) + share * rise.take(at) for at, share in zip(self.below, self.share)))

    def slope(self, errors: Floats) -> Floats:
        """The transpose, times a number for each row."""
        total = np.zeros(self.size)
        for below, share in zip(self.below, self.share):
            above = np.bincount(below, errors * share, self.size)
            total += np.bincount(below, errors, self.size) - above + np.roll(above, 1)
        return total

    def dense(self, step: int = 1) -> Floats:
        """Every so many rows, in full."""
        below, share = self.below[:, ::step], self.share[:, ::step]
        full, row = np.zeros((below.shape[1], self.size), dtype=np.float32), np.arange(below.shape[1])
        full[row, below], full[row, below + 1] = 1 - share, share
        return full


class Basis:
    """The curves of some cues as one vector, with a weight for each knot. A new curve bends at `count` quantiles."""

    def __init__(self, table: CueTable, count: int, known: Curves) -> None:
        curves = {name: _opening(values, count, known.get(name)) for name, values in table.items()}
        self.knots = {name: knots for name, (knots, _) in curves.items()}
        self.start = np.concatenate([weights for _, weights in curves.values()])
        self.size = len(self.start)
        self._edges = np.cumsum([0, *map(len, self.knots.values())])
        slopes = np.delete(np.diff(np.eye(self.size), axis=0), self._edges[1:-1] - 1, axis=0)
        self.roughness: Floats = slopes.T @ slopes

    def design(self, table: CueTable) -> CurveDesign:
        shape = len(self.knots), len(next(iter(table.values())))
        design = CurveDesign(np.empty(shape, np.int16), np.empty(shape, np.float32), self.size)
        for cue, (name, knots) in enumerate(self.knots.items()):
            place = np.interp(table[name], knots, np.arange(len(knots)))
            below = np.minimum(place.astype(int), len(knots) - 2)
            design.below[cue], design.share[cue] = self._edges[cue] + below, place - below
        return design

    def curves(self, weights: Floats) -> dict[str, tuple[list[float], list[float]]]:
        parts = np.split(weights.round(2) + 0.0, self._edges[1:-1])
        return {name: (knots.tolist(), part.tolist()) for (name, knots), part in zip(self.knots.items(), parts)}


def _opening(values: NDArray[Any], count: int, curve: Sequence[Sequence[float]] | None) -> tuple[Floats, Floats]:
    """A curve's knots, two at least, and their weights before it is fitted."""
    if curve:
        knots = np.unique(curve[0])
    elif len(knots := np.unique(values := values[:: len(values) // 50_000 + 1].astype(float).round(2))) > count + 2:
        knots = np.unique(np.quantile(values, np.linspace(0.01, 0.99, count)).round(2))
    knots = (knots if len(knots) > 1 else knots[0] + np.arange(2)) + 0.0
    return knots, np.interp(knots, curve[0], curve[1]) if curve else np.zeros(len(knots))


def joined(tables: Sequence[CueTable]) -> CueTable:
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}


def logistic(table: CueTable, target: Bools, counts: Floats, known: Curves) -> Curves:
    """Curves for the log odds of the target, by Newton's method. In a long table, a sample gives the curvature."""
    basis, step = Basis(table, 5, known), len(target) // 60_000 + 1
    design, weights, unit = basis.design(table), basis.start.copy(), np.eye(basis.size)
    sample, penalty = design.dense(step), 20 * basis.roughness + (200 if known else 1) * unit
    for _ in range(7):
        chance = probability(design.scores(weights))
        scaled = sample * np.sqrt(step * (counts * chance * (1 - chance))[::step, None]).astype(np.float32)
        slope = design.slope(counts * (chance - target)) + penalty @ (weights - basis.start)
        weights -= np.linalg.solve(scaled.T @ scaled + penalty + 5 * unit, slope)
    return basis.curves(weights)


def choice(tables: Sequence[CueTable], merits: Sequence[Floats], counts: Sequence[float], known: Curves) -> Curves:
    """Curves by which the candidate of most merit in each table scores highest."""
    basis = Basis(table := joined(tables), 3, known)
    penalty = 0.05 * basis.roughness + (3 if known else 0.01) * np.eye(basis.size)
    return basis.curves(conditional_logit(basis.design(table).dense(), merits, counts, basis.start, penalty))


def conditional_logit(
    rows: Floats, merits: Sequence[Floats], counts: Sequence[float], start: Floats, penalty: Floats
) -> Floats:
    """Weights for the columns. Each of the `merits` has the wanted log odds of some rows, which are rivals."""
    owner: Ints = np.repeat(np.arange(len(merits)), list(map(len, merits)))
    first, count = owner.searchsorted(np.arange(len(merits))), np.array(counts)[owner]

    def chances(scores: Floats) -> Floats:
        odds = np.exp(scores - np.maximum.reduceat(scores, first)[owner])
        return np.asarray(odds / np.add.reduceat(odds, first)[owner])

    weights, wanted = start.copy(), chances(np.concatenate(merits))
    for step in 0.5, 0.7, 0.7, 1, 1, 1, 1, 1:
        chance = chances(rows @ weights)
        centred = rows - np.add.reduceat(rows * chance[:, None], first)[owner]
        slope = rows.T @ (count * (chance - wanted)) + penalty @ (weights - start)
        weights -= step * np.linalg.solve((centred.T * chance * count) @ centred + penalty, slope)
    return weights
