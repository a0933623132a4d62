"""The finite state transition network of §9.1.1."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from pyharm.arrays import Floats, Ints

Token = Hashable


class Edge(Enum):
    """The symbols around every string (§6.5). They equal no word, not even "start" or "end"."""

    START = "start"
    END = "end"

    def __repr__(self) -> str:
        return self.value


START, END = Edge.START, Edge.END


@dataclass(frozen=True, eq=False)
class Network:
    """Numbered states, and arcs sorted by their source. An arc's symbol is an index into `tokens`.

    A string's weight is the product along its path, which runs from `start` to `final` and ends with END.
    No state has two arcs with one symbol.
    """

    tokens: tuple[Token, ...]
    states: int
    start: int
    final: int
    source: Ints
    symbol: Ints
    target: Ints
    weight: Floats

    @cached_property
    def _first_arc(self) -> Ints:
        return np.searchsorted(self.source, np.arange(self.states + 1))

    @cached_property
    def _arc_index(self) -> dict[tuple[int, Token], int]:
        pairs = zip(self.source.tolist(), self.symbol.tolist())
        return {(state, self.tokens[symbol]): arc for arc, (state, symbol) in enumerate(pairs)}

    def arcs_from(self, state: int) -> slice:
        return slice(self._first_arc[state], self._first_arc[state + 1])

    def log_weight(self, string: Iterable[Token]) -> float:
        """The natural logarithm of the weight of `string` followed by END; minus infinity if it has no path."""
        state, total = self.start, 0.0
        for token in (*string, END):
            arc = self._arc_index.get((state, token))
            if arc is None:
                return -math.inf
            total += math.log(self.weight[arc])
            state = int(self.target[arc])
        return total

    def step(self, state: int, chance: float) -> tuple[Token, int]:
        """§7: sum the next symbols' weights until `chance`, from 0 to 1, is exceeded."""
        arcs = self.arcs_from(state)
        sums = np.cumsum(self.weight[arcs])
        arc = arcs.start + int(np.searchsorted(sums[:-1], chance * sums[-1], side="right"))
        return self.tokens[self.symbol[arc]], int(self.target[arc])
