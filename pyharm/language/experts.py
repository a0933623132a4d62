"""The small models that a mixture combines. Each gives a score to every symbol that could come next."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints
from pyharm.language.counting import find
from pyharm.language.history import History

DISCOUNT = 0.75
STRENGTH = 2.0
"""How many observations a shorter context's prediction is worth."""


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


def tally(keys: Ints, outcomes: Ints, asked: Ints, size: int) -> Floats:
    """For each key in `asked`, how often each outcome went with it."""
    distinct, row = np.unique(asked, return_inverse=True)
    place, found = find(distinct, keys)
    table = np.bincount(place[found] * size + outcomes[found], minlength=len(distinct) * size)
    return table.reshape(-1, size).astype(np.float32)[row]


def smoothed(counts: Floats, shorter: Floats | float) -> Floats:
    """Discount rows of counts, and share what they give up as the shorter context would."""
    kept = np.maximum(counts - DISCOUNT, 0)
    total = counts.sum(axis=1, keepdims=True) + STRENGTH
    chances: Floats = (kept + (total - kept.sum(axis=1, keepdims=True)) * shorter) / total
    return chances


def corpus_predictions(chain: Chain, corpus: History, used: Bools, asked: History) -> list[Floats]:
    """Each link's probabilities, from the `used` rows of a corpus."""
    rows, size = used & chain.counted(corpus), len(corpus.alphabet)
    outcomes = chain.outcomes(corpus)[rows]
    chances: Floats | float = 1 / size
    links = []
    for names in chain.contexts():
        chances = smoothed(tally(corpus.keys_of(names)[rows], outcomes, asked.keys_of(names), size), chances)
        links.append(chain.absolute(chances, asked))
    return links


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


def affinities(corpus: History, used: Bools, lags: range) -> Floats:
    """Row a: the logarithm of how much likelier than usual each symbol is, some `lags` after a."""
    size = len(corpus.alphabet)
    earlier = np.concatenate([corpus[f"back{lag}"][used] for lag in lags])
    counts = tally(earlier, np.tile(corpus["next"][used], len(lags)), np.arange(size), size) / len(lags)
    usual = (counts.sum(axis=0) + 0.5) / (counts.sum() + size / 2)
    ratios: Floats = np.log((counts + 5 * usual) / (counts.sum(axis=1, keepdims=True) + 5) / usual)
    return ratios
