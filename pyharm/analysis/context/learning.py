"""Weights that make the labelled answers probable: a conditional random field, fitted by proximal Adam."""

from typing import NamedTuple

import numpy as np

from pyharm.analysis.context.evidence import Evidence
from pyharm.arrays import Floats, Ints, spread

CHUNK = 96
"""Pieces are cut into runs of this many rows, so that each update sees many pieces."""
CHUNKS_A_BATCH = 24
MOST_PASSES = 80
RATE = 0.05
LEAST = 0.06
"""A weight that moves less than this stays where it was."""


class Schedule(NamedTuple):
    """The first three say what it costs to move a weight by 1 from where it started. It moves only if that pays."""

    general: float
    correction: float
    squared: float
    updates: int


class Lesson(NamedTuple):
    evidence: Evidence
    answers: Ints
    """Each row's true state, or -1."""
    margins: Floats
    """By how much each true state should lead. Asking for a lead spends the weights on the close cases."""


def learn(lesson: Lesson, start: Floats, schedule: Schedule, guess: Floats | None = None) -> Floats:
    """The search begins at `guess`. The same input gives the same weights."""
    evidence, answers, margins = lesson
    rows = np.arange(len(answers))
    answers = np.where(evidence.allowed[rows, answers] & (evidence.allowed.sum(axis=1) > 1), answers, -1)
    if evidence.chained:
        stops = np.cumsum(evidence.lengths)
        piece, chunk = spread(np.zeros_like(stops), -(-evidence.lengths // CHUNK))
        first = (stops - evidence.lengths)[piece] + CHUNK * chunk
        last = np.minimum(first + CHUNK, stops[piece])
        useful = np.maximum.reduceat(answers, first) >= 0
        first, last, size = first[useful], last[useful], CHUNKS_A_BATCH
    else:
        first = rows[answers >= 0]
        last, size = first + 1, CHUNK * CHUNKS_A_BATCH
    if not len(first):
        return start

    rng = np.random.default_rng(0)
    batches = []
    for chosen in np.array_split(rng.permutation(len(first)), -(-len(first) // size)):
        rows = spread(first[chosen], last[chosen])[1]
        batches.append(Lesson(evidence.of_rows(rows, last[chosen] - first[chosen]), answers[rows], margins[rows]))

    def descend(moved: Floats, costs: Floats, updates: int) -> Floats:
        order = np.concatenate([rng.permutation(len(batches)) for _ in range(updates // len(batches) + 1)])
        mean, square = np.zeros(len(start)), np.zeros(len(start))
        for update, index in enumerate(order[:updates], 1):
            slope = len(batches) * gradient(batches[index], start + moved) + schedule.squared * moved
            mean += 0.15 * (slope - mean)
            square += 0.02 * (slope**2 - square)
            step = RATE * (1.01 - update / updates) / (np.sqrt(square / (1 - 0.98**update)) + 0.1)
            moved = moved - step * mean / (1 - 0.85**update)
            moved = np.sign(moved) * np.maximum(abs(moved) - step * costs, 0)
        return np.where(abs(moved) > LEAST, moved, 0)

    costs = np.full(len(start), schedule.general, dtype=float)
    costs[list(evidence.rules.corrections)] = schedule.correction
    costs[evidence.rules.fixed != 0] = np.inf
    updates = min(schedule.updates, MOST_PASSES * len(batches)) if evidence.chained else schedule.updates
    moved = descend((start if guess is None else guess) - start, costs, updates)
    # The costs pick the weights, but also shrink them. Those that were kept are now fitted nearly freely.
    return np.round(start + descend(moved, np.where(moved, costs / 8, np.inf), updates // 3), 2)


def gradient(lesson: Lesson, weights: Floats) -> Floats:
    """Of the answers' negative log-likelihood: each weight's expected use, less its use given the answers."""
    evidence, answers, margins = lesson
    free = evidence.trellis(weights)
    told = free.through(answers)
    known = np.flatnonzero(answers >= 0)
    free.scores[known, answers[known]] -= margins[known]
    moves, changes = (a - b for a, b in zip(free.expected_moves(), told.expected_moves()))
    return evidence.uses(free.probabilities() - told.probabilities(), moves, changes)
