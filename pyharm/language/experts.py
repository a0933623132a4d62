"""The small models that a mixture combines. Each gives a score to every symbol that could come next."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, spread
from pyharm.language.history import History

DISCOUNT = 0.75
STRENGTH = 2.0
"""How many observations a shorter context's prediction is worth."""
NEARBY = range(2, 7)


class Chain(NamedTuple):
    """Ever longer contexts, each smoothed towards the one before. A link names the columns that it adds."""

    links: tuple[str, ...]
    relative: bool = False
    """Whether it predicts the next symbol as it looks from the latest."""
    changes: bool = False
    """Whether it counts only the places where the symbol changes."""

    def contexts(self) -> Iterator[list[str]]:
        return (" ".join(self.links[: n + 1]).split() for n in range(len(self.links)))

    def outcomes(self, history: History) -> Ints:
        return history["~next" if self.relative else "next"]

    def counted(self, history: History) -> Bools:
        counted: Bools = (history["next"] != history["now"]) | (not self.changes)
        return counted

    def absolute(self, rows: Floats, history: History) -> Floats:
        """Put rows over this chain's outcomes in the order of the symbols."""
        return np.take_along_axis(rows, history.alphabet.relative[history["now"], :-1], 1) if self.relative else rows


class Tally:
    """How often each of `size` outcomes went with each key. A key loses its top bits, to make room for the outcome."""

    def __init__(self, keys: Ints, outcomes: Ints, size: int) -> None:
        self._size, self._mask = size, np.int64(2 ** (63 - size.bit_length()) - 1)
        self._cells, self._counts = np.unique((keys & self._mask) * size + outcomes, return_counts=True)

    def rows(self, keys: Ints) -> Floats:
        first, row = np.unique((keys & self._mask) * self._size, return_inverse=True)
        key, found = spread(self._cells.searchsorted(first), self._cells.searchsorted(first + self._size))
        table = np.zeros((len(first), self._size), dtype=np.float32)
        table[key, self._cells[found] - first[key]] = self._counts[found]
        return table[row]


def smoothed(counts: Floats, shorter: Floats | float) -> Floats:
    """Discount rows of counts, and share what they give up as the shorter context would."""
    kept = np.maximum(counts - DISCOUNT, 0)
    total = counts.sum(axis=1, keepdims=True) + STRENGTH
    chances: Floats = (kept + (total - kept.sum(axis=1, keepdims=True)) * shorter) / total
    return chances


class Tallies:
    """What followed each context in the `used` rows of a corpus. Each is counted once, when it is first asked for."""

    def __init__(self, corpus: History, used: Bools) -> None:
        self._corpus, self._used, self._size = corpus, used, len(corpus.alphabet)
        self._counted: dict[Chain, list[Tally]] = {}

    def predictions(self, chain: Chain, asked: History) -> list[Floats]:
        """Each link's probabilities."""
        if chain not in self._counted:
            rows = self._used & chain.counted(self._corpus)
            keys, outcomes = map(self._corpus.keys_of, chain.contexts()), chain.outcomes(self._corpus)[rows]
            self._counted[chain] = [Tally(each[rows], outcomes, self._size) for each in keys]
        chances: Floats | float = 1 / self._size
        links = []
        for names, tally in zip(chain.contexts(), self._counted[chain]):
            chances = smoothed(tally.rows(asked.keys_of(names)), chances)
            links.append(chain.absolute(chances, asked))
        return links

    @cached_property
    def affinities(self) -> Floats:
        """Row a: the logarithm of how much likelier than usual each symbol is, a few places after a."""
        size, corpus = self._size, self._corpus
        pairs = ((corpus.lagged(lag) * size + corpus["next"])[self._used] for lag in NEARBY)
        totals = np.sum([np.bincount(each, minlength=size * size)[: size * size] for each in pairs], axis=0)
        counts = totals.reshape(size, size).astype(np.float32) / len(NEARBY)
        usual = (counts.sum(axis=0) + 0.5) / (counts.sum() + size / 2)
        ratios: Floats = np.log((counts + 5 * usual) / (counts.sum(axis=1, keepdims=True) + 5) / usual)
        return ratios


def remembered(chain: Chain, asked: History) -> Iterator[Floats]:
    """For each link, how often each symbol has followed the same context earlier in the same string."""
    rows = np.arange(len(asked["now"]))
    seen = np.zeros((len(rows), len(asked.alphabet)), dtype=np.float32)
    seen[rows, chain.outcomes(asked)] = chain.counted(asked)
    for names in chain.contexts():
        keys = asked.keys_of([*names, "string"])
        order = np.argsort(keys, kind="stable")
        before = np.cumsum(seen[order], axis=0) - seen[order]
        counts = np.empty_like(seen)
        counts[order] = before - before[np.searchsorted(keys[order], keys[order])]
        yield chain.absolute(counts, asked)


def recent(asked: History, half_life: float) -> Floats:
    """Each symbol's share of the string so far, with older places counting less."""
    rows = np.arange(len(asked["now"]))
    shares = np.zeros((len(rows), len(asked.alphabet) + 1), dtype=np.float32)
    fading = 0.5 ** (1 / half_life)
    for lag in range(1, int(5 * half_life) + 1):
        shares[rows, asked.lagged(lag)] += (1 - fading) * fading ** (lag - 1)
    return shares[:, :-1]
