"""Combine scores into one distribution, by weights of greatest likelihood."""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from pyharm.arrays import Floats, Ints

RIDGE = 8.0
"""How strongly the weights are drawn to their prior."""
MAX_STEPS = 30
SETTLED = 2e-3
"""The gain in nats an outcome below which fitting stops."""


def combine(scores: Iterable[Floats], weights: Floats) -> Floats:
    """From each expert's scores by (case, outcome) to probabilities."""
    total = reduce(np.add, (weight * score for weight, score in zip(weights.tolist(), scores))).astype(float)
    chances: Floats = np.exp(np.maximum(total - total.max(axis=1, keepdims=True), -50))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def fit(scores: Floats, outcomes: Ints, prior: Floats) -> Floats:
    """Newton's method, halving any step that does not help. `scores` are by (expert, case, outcome)."""
    cases = np.arange(len(outcomes))
    observed = scores[:, cases, outcomes].sum(axis=1, dtype=float)

    def judged(weights: Floats) -> tuple[float, Floats]:
        chances = combine(scores, weights)
        return RIDGE / 2 * ((weights - prior) ** 2).sum() - np.log(chances[cases, outcomes]).sum(), chances

    weights, (cost, chances) = prior, judged(prior)
    for _ in range(MAX_STEPS):
        expected = np.einsum("eco,co->ec", scores, chances.astype(scores.dtype))
        deviations = scores - expected[:, :, None]
        deviations *= np.sqrt(chances).astype(scores.dtype)
        flat = deviations.reshape(len(prior), -1)
        slope = observed - expected.sum(axis=1, dtype=float) - RIDGE * (weights - prior)
        step = np.linalg.solve(flat @ flat.T + RIDGE * np.eye(len(prior)), slope)
        while (trial := judged(weights + step))[0] > cost + 1e-6 * len(cases):
            step /= 2
        gain, weights, (cost, chances) = cost - trial[0], weights + step, trial
        if gain <= SETTLED * len(cases):
            break
    return weights
