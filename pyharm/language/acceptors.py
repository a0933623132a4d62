"""Acceptors, and their product with a network (§9.1.2)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints, spread

REFUSED = -1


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
