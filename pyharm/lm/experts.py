"""The small models that a product of experts combines, and the history that they read.

Each gives a score to every symbol that could come next.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, changes, narrowed, spread

LONGEST_RUN = 8
PLACES = 1 << 12

DISCOUNT = 0.75
STRENGTH = 2.0
"""How many observations a shorter context's prediction is worth."""
NEARBY = range(2, 7)


class TimedString(NamedTuple):
    """A string of symbols by number, laid over a recurring cycle."""

    symbols: Ints
    step: Ints
    """Each symbol's place in its cycle, from 0."""
    period: Ints
    """The length of that cycle."""
    cycle: Ints
    """That cycle's number."""


@dataclass(frozen=True, eq=False)
class Alphabet:
    """Symbols that can be seen relative to one another, as letters are in a Caesar cipher."""

    relative: Ints
    """Row a renumbers every symbol as it looks from a. A last row and column stand for "no symbol yet"."""

    @classmethod
    def of_rings(cls, rings: int, size: int, fixed: int = 0) -> "Alphabet":
        """Symbol `ring * size + n` stands at n on its ring, and all rings turn together. `fixed` symbols follow."""
        every = np.arange(rings * size + fixed + 1)
        turning = every < rings * size
        turn = np.where(turning, every % size, 0)
        return cls(np.where(turning, every - turn + (every - turn[:, None]) % size, every))

    def __len__(self) -> int:
        return len(self.relative) - 1


class History(dict[str, Ints]):
    """Columns by name. `now` is the latest symbol, and `was1` the one before the last change; `back2` is the symbol
    two places ago. A name that starts with ~ is that column as it looks from `now`.

    A column is held in the narrowest type that fits it and the alphabet, so widen one before multiplying it.
    """

    def __init__(self, alphabet: Alphabet, columns: dict[str, Ints]) -> None:
        self.alphabet = alphabet
        super().__init__({name: self._narrowed(column) for name, column in columns.items()})

    def _narrowed(self, column: Ints) -> Ints:
        return narrowed(column, len(self.alphabet))

    @classmethod
    def of(cls, alphabet: Alphabet, strings: Sequence[TimedString]) -> "History":
        symbols, step, period, cycle = map(np.concatenate, zip(*strings))
        sizes = np.array([len(string.symbols) for string in strings])
        index = np.arange(len(symbols)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        string = np.repeat(np.arange(len(strings)), sizes)
        columns = {"next": symbols, "step": step, "period": period, "index": index, "string": string}
        history = cls(alphabet, columns | {"parity": cycle % 2, "cycle": cycle % 4})
        history["now"] = history.lagged(1)
        return history

    def lagged(self, lag: int | Ints, name: str = "next") -> Ints:
        """A column as it was `lag` places ago in the same string."""
        rows = np.arange(len(self["index"]))
        return np.where(self["index"] >= lag, self[name][np.maximum(rows - lag, 0)], len(self.alphabet))

    @cached_property
    def _run(self) -> Ints:
        """How long `now` has lasted."""
        rows = np.arange(len(self["now"]))
        began = np.maximum.accumulate(np.where(self["next"] != self["now"], rows, 0))
        return self._narrowed(np.where(self["index"] > 0, rows - np.roll(began, 1), 1))

    def __missing__(self, name: str) -> Ints:
        if name.startswith("~"):
            column = self.alphabet.relative[self["now"], self[name[1:]]]
        elif name.startswith("was"):
            depth = int(name[3:])
            column = self.lagged(self._run, f"was{depth - 1}" if depth > 1 else "now")
        elif name.startswith("back"):
            column = self.lagged(int(name[4:]))
        elif name == "run":
            column = np.minimum(self._run, LONGEST_RUN)
        elif name == "place":
            column = self["period"] * np.int64(PLACES) + self["step"]
        else:
            raise KeyError(name)
        self[name] = self._narrowed(column)
        return self[name]

    def keys_of(self, names: Sequence[str]) -> Ints:
        """A 64-bit hash of each row's values in the named columns."""
        keys = np.zeros(len(self["now"]), dtype=np.int64)
        for name in names:
            keys += self[name]
            keys += 1
            keys *= np.int64(0x5851F42D4C957F2D)
            keys ^= keys >> 29
        return keys


class BackoffChain(NamedTuple):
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
        cells = keys & self._mask  # the steps work in place, since a large corpus has millions of keys
        cells *= size
        cells += outcomes
        cells.sort()
        first = np.flatnonzero(changes(cells))
        self._cells, self._counts = cells[first], narrowed(np.diff(first, append=len(cells)))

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
        self._counted: dict[BackoffChain, list[Tally]] = {}

    def predictions(self, chain: BackoffChain, asked: History) -> list[Floats]:
        """Each link's probabilities."""
        if chain not in self._counted:
            rows = self._used & chain.counted(self._corpus)
            keys = (self._corpus.keys_of(names)[rows] for names in chain.contexts())
            outcomes = chain.outcomes(self._corpus)[rows]
            self._counted[chain] = [Tally(each, outcomes, self._size) for each in keys]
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
        pairs = ((corpus.lagged(lag) * np.int64(size) + corpus["next"])[self._used] for lag in NEARBY)
        totals = np.sum([np.bincount(each, minlength=size * size)[: size * size] for each in pairs], axis=0)
        counts = totals.reshape(size, size).astype(np.float32) / len(NEARBY)
        usual = (counts.sum(axis=0) + 0.5) / (counts.sum() + size / 2)
        ratios: Floats = np.log((counts + 5 * usual) / (counts.sum(axis=1, keepdims=True) + 5) / usual)
        return ratios


def cache_counts(chain: BackoffChain, asked: History) -> Iterator[Floats]:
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


def decaying_shares(asked: History, half_life: float) -> Floats:
    """Each symbol's share of the string so far, with older places counting less."""
    rows = np.arange(len(asked["now"]))
    shares = np.zeros((len(rows), len(asked.alphabet) + 1), dtype=np.float32)
    fading = 0.5 ** (1 / half_life)
    for lag in range(1, int(5 * half_life) + 1):
        shares[rows, asked.lagged(lag)] += (1 - fading) * fading ** (lag - 1)
    return shares[:, :-1]
