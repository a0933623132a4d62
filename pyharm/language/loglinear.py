"""Combine scores into one distribution, by weights of greatest likelihood."""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from pyharm.arrays import Floats, Ints, one_thread

RIDGE = 8.0
"""How strongly the weights are drawn to their prior."""
MAX_STEPS = 30
SETTLED = 2e-3
"""The gain in nats an outcome below which fitting stops."""
_BLOCK = 128


def combine(scores: Iterable[Floats], weights: Floats) -> Floats:
    """From each expert's scores by (case, outcome) to probabilities."""
    total = reduce(np.add, (weight * score for weight, score in zip(weights.tolist(), scores))).astype(float)
    chances: Floats = np.exp(np.maximum(total - total.max(axis=1, keepdims=True), -50))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


@one_thread()
def fit(scores: Floats, outcomes: Ints, prior: Floats) -> Floats:
    """Newton's method, halving any step that does not help. `scores` are by (expert, case, outcome)."""
    cases = np.arange(len(outcomes))
    observed = scores[:, cases, outcomes].sum(axis=1, dtype=float)

    def judged(weights: Floats) -> tuple[float, Floats]:
        chances = combine(scores, weights)
        return RIDGE / 2 * ((weights - prior) ** 2).sum() - np.log(chances[cases, outcomes]).sum(), chances

    weights, (cost, chances) = prior, judged(prior)
    for _ in range(MAX_STEPS):
        expected, covariance = _moments(scores, chances.astype(scores.dtype))
        slope = observed - expected - RIDGE * (weights - prior)
        step = np.linalg.solve(covariance + RIDGE * np.eye(len(prior)), slope)
        while (trial := judged(weights + step))[0] > cost + 1e-6 * len(cases):
            step /= 2
        gain, weights, (cost, chances) = cost - trial[0], weights + step, trial
        if gain <= SETTLED * len(cases):
            break
    return weights


def _moments(scores: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """The experts' mean scores and their covariance, summed over the cases."""
    experts = len(scores)
    means, covariance = np.zeros(experts), np.zeros((experts, experts))
    for start in range(0, len(chances), _BLOCK):
        block, chance = scores[:, start : start + _BLOCK], chances[start : start + _BLOCK]
        expected = np.einsum("eco,co->ec", block, chance)
        deviations = ((block - expected[:, :, None]) * np.sqrt(chance)).reshape(experts, -1)
        means += expected.sum(axis=1)
        covariance += deviations @ deviations.T
    return means, covariance
