"""A model of how long strings are (§11.8)."""

import math
from collections.abc import Iterable

import numpy as np

UNSEEN = 0.25
"""The probability that is spread over lengths near those seen."""
LEAST_SPREAD = 0.25


class Lengths:
    """The lengths seen, smoothed by a log-logistic curve with their median.

    >>> lengths = Lengths([24, 24, 32, 16])
    >>> lengths.probability(24) > lengths.probability(25) > lengths.probability(2) > 0
    True
    """

    def __init__(self, lengths: Iterable[int]) -> None:
        self._seen = np.array(list(lengths))
        self._median = float(np.median(self._seen))
        self._shape = math.pi / math.sqrt(3) / max(float(np.log(self._seen).std()), LEAST_SPREAD)

    def _up_to(self, length: int) -> float:
        return 1 / (1 + math.pow(self._median / (length + 0.5), self._shape)) if length > 0 else 0

    def probability(self, length: int) -> float:
        near = self._up_to(length) - self._up_to(length - 1)
        return (1 - UNSEEN) * float(np.mean(self._seen == length)) + UNSEEN * near

    def draw(self, count: int, rng: np.random.Generator) -> list[int]:
        """Draw among the lengths seen, each as often as it was."""
        drawn: list[int] = self._seen[(rng.random(count) * len(self._seen)).astype(int)].tolist()
        return drawn
