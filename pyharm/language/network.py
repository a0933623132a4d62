"""The finite state transition network of §9.1.1."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, partial

import numpy as np

from pyharm.arrays import Bools, Floats, Ints

Token = Hashable


class Edge(Enum):
    """The symbols around every string (§6.5), and one for unseen words. They equal no word, not even "start"."""

    START = "start"
    END = "end"
    UNKNOWN = "unknown"

    __hash__ = object.__hash__  # Enum's own is written in Python, and these are looked up for every string

    def __repr__(self) -> str:
        return self.value


START, END, UNKNOWN = Edge.START, Edge.END, Edge.UNKNOWN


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
    context: Callable[[int], tuple[Token, ...]] = field(default=lambda state: (), repr=False)
    """What a state remembers, which names it in a drawing."""

    @cached_property
    def _first_arc(self) -> Ints:
        return np.searchsorted(self.source, np.arange(self.states + 1))

    def arcs_from(self, state: int) -> slice:
        return slice(self._first_arc[state], self._first_arc[state + 1])

    def step(self, state: int, chance: float) -> tuple[Token, int]:
        """§7: sum the next symbols' weights until `chance`, from 0 to 1, is exceeded."""
        arcs = self.arcs_from(state)
        sums = np.cumsum(self.weight[arcs])
        arc = arcs.start + int(np.searchsorted(sums[:-1], chance * sums[-1], side="right"))
        return self.tokens[self.symbol[arc]], int(self.target[arc])

    def keeping(self, arcs: Bools) -> "Network":
        """The network of those `arcs` that lie on some string's path, with each state's weights summing to 1."""
        reached = _closure(self.states, self.start, self.source[arcs], self.target[arcs])
        live = reached & _closure(self.states, self.final, self.target[arcs], self.source[arcs])
        arcs = arcs & live[self.source] & live[self.target]
        live[[self.start, self.final]] = True
        old, new = np.flatnonzero(live), np.cumsum(live) - 1
        source, weight = new[self.source[arcs]], self.weight[arcs]
        return Network(
            self.tokens,
            len(old),
            int(new[self.start]),
            int(new[self.final]),
            source,
            self.symbol[arcs],
            new[self.target[arcs]],
            weight / np.bincount(source, weight)[source],
            partial(former_context, self.context, old),
        )


def former_context(context: Callable[[int], tuple[Token, ...]], old: Ints, state: int) -> tuple[Token, ...]:
    """For a network whose states were numbered `old` in another. Unlike a closure, it can be pickled."""
    return context(int(old[state]))


def _closure(states: int, origin: int, source: Ints, target: Ints) -> Bools:
    reached = np.zeros(states, dtype=bool)
    reached[origin] = True
    while not reached[fresh := target[reached[source]]].all():
        reached[fresh] = True
    return reached
