"""What is known before each symbol of some strings, as columns of whole numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Ints

LONGEST_RUN = 8
PLACES = 1 << 12


class Timed(NamedTuple):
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
    """

    def __init__(self, alphabet: Alphabet, columns: dict[str, Ints]) -> None:
        super().__init__(columns)
        self.alphabet = alphabet

    @classmethod
    def of(cls, alphabet: Alphabet, strings: Sequence[Timed]) -> "History":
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
        return np.where(self["index"] > 0, rows - np.roll(began, 1), 1)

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
            column = self["period"] * PLACES + self["step"]
        else:
            raise KeyError(name)
        self[name] = column
        return column

    def keys_of(self, names: Sequence[str]) -> Ints:
        """A 64-bit hash of each row's values in the named columns."""
        keys = np.zeros(len(self["now"]), dtype=np.int64)
        for name in names:
            keys = (keys + self[name] + 1) * np.int64(0x5851F42D4C957F2D)
            keys ^= keys >> 29
        return keys
