"""The finite state transition network of §9.1.1, and its product with acceptors (§9.1.2)."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, spread
from pyharm.errors import PyharmError

REFUSED = -1
MAX_ARCS = 40_000_000
MAX_LENGTH = 100_000
"""Of a string that is generated with no template."""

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
    """What a state remembers, which names it in a diagram."""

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


class Acceptor(NamedTuple):
    """A deterministic automaton that starts in state 0, and may read differently at each place in a template."""

    name: str
    tables: Sequence[Ints]
    """For each slot, and then for END: [state, symbol], the next state or REFUSED."""


class Layer(NamedTuple):
    """The arcs at one place, sorted by source, and where each state's arcs begin."""

    source: Ints
    symbol: Ints
    target: Ints
    weight: Floats
    first: Ints


class OversizedError(PyharmError):
    """A network would be too large to build."""


def check_size(size: int) -> None:
    if size > MAX_ARCS:
        raise OversizedError(
            f"The network would have {size:,} arcs and states, over the limit of {MAX_ARCS:,}. "
            "Choose a lower order or a shorter length."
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


def product(layers: Sequence[Layer], start: int, acceptors: Sequence[Acceptor]) -> Iterator[Layer]:
    """Only the states that can be reached, numbered afresh at each place. It stops after a layer with no arcs."""
    own = np.array([start])
    states = [np.zeros(1, dtype=np.int64) for _ in acceptors]
    for place, layer in enumerate(layers):
        source, arc = spread(layer.first[own], np.append(layer.first, len(layer.source))[own + 1])
        symbol = layer.symbol[arc]
        moved = [acceptor.tables[place][state[source], symbol] for acceptor, state in zip(acceptors, states)]
        kept = np.min(moved, axis=0) != REFUSED if moved else np.ones(len(arc), dtype=bool)
        source, arc, moved = source[kept], arc[kept], [column[kept] for column in moved]
        example, target = _distinct([layer.target[arc], *moved])
        yield Layer(source, layer.symbol[arc], target, layer.weight[arc], np.searchsorted(source, np.arange(len(own))))
        if not len(arc):
            return
        own, states = layer.target[arc[example]], [column[example] for column in moved]


def _distinct(columns: Sequence[Ints]) -> tuple[Ints, Ints]:
    """A row for each distinct combination, and each row's number among them."""
    code, size = np.zeros(len(columns[0]), dtype=np.int64), 1
    for column in columns:
        values = int(column.max(initial=0)) + 1
        if size * values >= 2**62:
            code, size = np.unique(code, return_inverse=True)[1], len(code)
        code, size = code * values + column, size * values
    _, example, number = np.unique(code, return_index=True, return_inverse=True)
    return example, number


def unlike(strings: Sequence[Sequence[int]], longest: int, letters: int) -> Ints:
    """[state, letter] of an automaton that refuses to copy more than `longest` letters in a row from any of `strings`.

    A state is the longest ending of the input that occurs in them.
    """
    children: list[dict[int, int]] = [{}]
    for string in strings:
        for start in range(len(string)):
            node = 0
            for letter in string[start : start + longest + 1]:
                if letter not in children[node]:
                    children[node][letter] = len(children)
                    children.append({})
                node = children[node][letter]
    table = np.zeros((len(children), letters), dtype=np.int32)
    queue = [(0, 0, 0)]  # a node, the node for it less its first letter, and its length
    for node, shorter, length in queue:
        table[node] = table[shorter]
        for letter, child in children[node].items():
            if length < longest:
                queue.append((child, int(table[node, letter]), length + 1))
            table[node, letter] = child if length < longest else REFUSED
    return table
