"""MEX: a segment is significant if the paths that share it fan out at both of its ends."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, repeat
from typing import NamedTuple

from pyharm.adios.graph import Graph, PathSlot, RepetitiveError

MOST_COUNTS = 250_000
"""In one search. A stretch of n words that other places share gives n * n / 2."""


class Candidate(NamedTuple):
    """A candidate pattern: the slots from `first` to `last` of a search path. The leading one sorts first."""

    score: float
    """The logarithm of the greater of its two p-values."""
    shortness: int
    first: int
    last: int


def log_binomial_tail(most: int, trials: int, chance: float) -> float:
    """The logarithm of Pr[Binomial(trials, chance) <= most], which itself underflows on real counts.

    >>> round(math.exp(log_binomial_tail(1, 3, 0.9)), 6)
    0.028
    """
    if most >= trials:
        return 0.0
    term = total = 1.0
    for successes in range(most, 0, -1):
        term *= successes * (1 - chance) / ((trials - successes + 1) * chance)
        total += term
        if term < total * 1e-17:
            break
    ways = math.lgamma(trials + 1) - math.lgamma(most + 1) - math.lgamma(trials - most + 1)
    return ways + most * math.log(chance) + (trials - most) * math.log1p(-chance) + math.log(total)


def _drop(eta: float, shorter: int, count: int, longer: int) -> float:
    """The log p-value of stepping out of a segment, from its count and those with one vertex less and more."""
    if longer * shorter / (count * count) >= eta:
        return math.inf
    return log_binomial_tail(longer, count, eta * count / shorter)


def _least_count(eta: float, bound: float) -> int:
    """No segment that occurs less often than this can score `bound`."""
    return bisect_left(range(1 << 40), -bound, 2, key=lambda count: -log_binomial_tail(1, count, eta))


class Mex:
    def __init__(self, graph: Graph, eta: float, alpha: float) -> None:
        self._graph = graph
        self.significant = math.nextafter(math.log(alpha), -math.inf)
        """The highest score that is significant."""
        # A cache of a method would make a cycle, which keeps the graph until the next garbage collection.
        self.drop = lru_cache(maxsize=1 << 18)(partial(_drop, eta))
        self._least = lru_cache(maxsize=64)(partial(_least_count, eta))

    def candidates(self, path: Sequence[PathSlot], covering: int | None, bound: float) -> Iterator[Candidate]:
        """The segments that score `bound` or less: all of them, or those that cover one position."""
        counts, drop, least = self._graph.counts, self.drop, self._least(bound)
        horizon, held = self._graph.horizon, 0
        latest = len(path) - 3 if covering is None else covering
        rows: dict[int, list[int]] = {}
        right: dict[int, dict[int, float]] = {}
        for start in range(latest, -1, -1):
            rows[start] = row = counts(path[start : start + horizon], least, rows.get(start + 1, ()))
            del row[horizon:]
            if (held := held + len(row)) > MOST_COUNTS:
                raise RepetitiveError
            nearest = 1 if covering is None or covering == start else covering - start
            for size in range(nearest, len(row) - 1):
                if row[size + 1] < row[size] and (score := drop(*row[size - 1 : size + 2])) <= bound:
                    right.setdefault(start + size, {})[start] = score
            if covering is not None and len(row) <= covering - start + 1:
                break
        left: dict[int, dict[int, float]] = {}
        for last, drops in right.items():
            least_right = math.inf
            for first in range(min(drops), min(latest, last - 1) + 1):
                least_right = min(least_right, drops.get(first, math.inf))
                if first:
                    if first not in left:
                        left[first] = self._left_drops(path, first, rows, bound)
                    if scores := [score for end, score in left[first].items() if end >= last]:
                        yield Candidate(max(least_right, min(scores)), first - last, first, last)

    def _left_drops(
        self, path: Sequence[PathSlot], first: int, rows: dict[int, list[int]], bound: float
    ) -> dict[int, float]:
        """The score of stepping left out of `first`, for each end from which it is `bound` or less."""
        row, counts = rows[first], self._graph.counts
        stop = first + len(row)
        shorter = rows.get(first + 1) or counts(path[first + 1 : stop], 0)
        longer = counts(path[first - 1 : stop], 0, row)
        scores = map(self.drop, shorter, row[1:], chain(longer[2:], repeat(longer[-1])))
        return {end: score for end, score in enumerate(scores, first + 1) if score <= bound}
