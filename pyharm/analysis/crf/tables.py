"""Tables that say, for each combination of some facts' values, which rules apply."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyharm.analysis.crf.context_facts import PITCH_FACTS
from pyharm.arrays import Bools, Floats, Ints, looked_up

LARGEST_GROUP = 4_096
"""The most cells that tables are merged into."""
MOST_VALUES = 127
"""Of one fact, since they are held in bytes."""


class Fact(NamedTuple):
    name: str
    parameters: tuple[Any, ...]
    size: int
    """How many values it can take."""
    only: tuple[int, ...] = ()
    """If given, these values are renumbered from 1 and all others count as 0, which keeps a wide table small."""
    level: str = ""
    """Given only for a fact that a user defines in Prolog, as is `reads`."""
    reads: tuple[str, ...] = ()
    """The stages whose decisions it waits for."""

    def renumbered(self, values: Ints) -> Ints:
        if len(self.only) == 1:
            return np.equal(values, self.only[0]).view(np.int8)
        return looked_up(_numbering(self.only), values)


@cache
def _numbering(only: tuple[int, ...]) -> Ints:
    numbers = np.zeros(256, dtype=np.int8)
    numbers[list(only)] = range(1, len(only) + 1)
    return numbers


def combined(facts: Sequence[Fact], columns: Sequence[Ints], zeros: Ints) -> Ints:
    """Number each combination of the facts' values. With no facts, there is one cell."""
    cells, count = zeros, 1
    for size, digit in _digits(facts, columns):
        kind = np.int16 if count * size < 2**15 else np.int32
        cells = digit if count == 1 else np.add(np.multiply(cells, size, dtype=kind), digit, dtype=kind, order="F")
        count *= size
    return cells


def _digits(facts: Sequence[Fact], columns: Sequence[Ints]) -> list[tuple[int, Ints]]:
    """Neighbouring facts combined for as long as they fit in a byte, since such sums are fastest; with their sizes."""
    digits: list[tuple[int, Ints]] = []
    for fact, column in zip(facts, columns):
        if digits and digits[-1][0] * fact.size <= MOST_VALUES:
            size, digit = digits[-1]
            digits[-1] = size * fact.size, np.add(digit * fact.size, column, order="F")
        else:
            digits.append((fact.size, column))
    return digits


def cell_count(facts: Iterable[Fact]) -> int:
    return math.prod([fact.size for fact in facts])


@dataclass(frozen=True, eq=False)
class FeatureTable:
    """Where the rules that read the same facts apply: in which cell, to which candidate, and with which weight."""

    facts: tuple[Fact, ...]
    candidates: int
    entry: Ints
    """cell * candidates + candidate"""
    weight: Ints

    def filled(self, weights: Floats) -> Floats:
        """[cell, candidate]: the sum of the weights that apply."""
        size = cell_count(self.facts) * self.candidates
        return np.bincount(self.entry, weights[self.weight], size).astype(np.float32).reshape(-1, self.candidates)

    def uses(self, entries: Ints, amounts: Floats, weights: int) -> Floats:
        """How much each weight is used, given an amount for each of `entries`."""
        per_entry = np.bincount(entries.ravel(), amounts.ravel(), cell_count(self.facts) * self.candidates)
        return np.bincount(self.weight, per_entry[self.entry], weights).astype(float, copy=False)

    @cached_property
    def _by_entry(self) -> tuple[list[int], list[int]]:
        order = np.argsort(self.entry, kind="stable")
        return self.entry[order].tolist(), self.weight[order].tolist()

    def applying(self, entry: int) -> list[int]:
        """The numbers of the weights that apply at one entry."""
        entries, weights = self._by_entry
        return weights[bisect_left(entries, entry) : bisect_right(entries, entry)]


class TableGroup:
    """Tables merged into one over all their facts, so that one look-up a row serves them all."""

    def __init__(self, facts: Iterable[Fact], tables: Sequence[FeatureTable]) -> None:
        # Facts that are the same for every anchor come first, and are combined while the cells are one column.
        self.facts = tuple(sorted(facts, key=lambda fact: (fact.name in PITCH_FACTS or fact.level == "pitch", fact)))
        self.candidates, self.tables = tables[0].candidates, tables
        self._applying: dict[tuple[int, int], list[int]] = {}

    @cached_property
    def _own_cells(self) -> dict[FeatureTable, Ints]:
        """Each table's own cell for each cell of the group."""
        shape = [fact.size for fact in self.facts]
        spread = (self._spread(table, np.arange(cell_count(table.facts), dtype=np.int32)) for table in self.tables)
        return {table: np.broadcast_to(own[..., 0], shape).ravel() for table, own in zip(self.tables, spread)}

    def _spread(self, table: FeatureTable, by_cell: NDArray[Any]) -> NDArray[Any]:
        """A table's rows, with an axis for each of the group's facts. One that it does not read has length 1."""
        axes, last = list(map(self.facts.index, table.facts)), len(self.facts)
        by_fact = by_cell.reshape(*(fact.size for fact in table.facts), -1)
        ordered: NDArray[Any] = np.einsum(by_fact, [*axes, last], [*sorted(set(axes)), last])
        return ordered[tuple(slice(None) if axis in axes else None for axis in range(last))]

    def filled(self, weights: Floats) -> Floats:
        """[cell, candidate]: the sum of the weights that apply."""
        total: Floats = reduce(np.add, (self._spread(table, table.filled(weights)) for table in reversed(self.tables)))
        return np.ascontiguousarray(total).reshape(-1, self.candidates)

    @cached_property
    def applies(self) -> Bools:
        """[cell, candidate]: whether any `needs` clause does."""
        return self.filled(np.ones(1)) > 0

    def uses(self, cells: Ints, amounts: Floats, weights: int) -> Floats:
        """How much each weight is used, given an amount for each of `cells` and each candidate."""
        met = np.bincount(cells.ravel(), minlength=1) > 0
        used, place = np.flatnonzero(met), met.cumsum() - 1
        per_entry = np.bincount(self._entries(place[cells]), amounts.ravel(), len(used) * self.candidates)
        per_cell = per_entry.astype(float, copy=False)
        parts = (table.uses(self._entries(own[used]), per_cell, weights) for table, own in self._own_cells.items())
        return reduce(np.add, parts)

    def applying(self, cell: int, candidate: int) -> list[int]:
        """The numbers of the weights that apply to one candidate in one cell."""
        if (found := self._applying.get((cell, candidate))) is None:
            entries = ((table, own.item(cell) * self.candidates + candidate) for table, own in self._own_cells.items())
            found = self._applying[cell, candidate] = [n for table, entry in entries for n in table.applying(entry)]
        return found

    def _entries(self, cells: Ints) -> Ints:
        return (cells.reshape(-1, 1) * np.intp(self.candidates) + np.arange(self.candidates)).ravel()


def grouped(tables: Iterable[FeatureTable]) -> list[TableGroup]:
    """From the largest down, each table joins the group that it enlarges by the least factor, if one has room."""
    groups: list[tuple[set[Fact], list[FeatureTable]]] = []
    sizes: list[int] = []
    for table in sorted(tables, key=lambda table: -cell_count(table.facts)):
        own = set(table.facts)
        size = cell_count(own)
        fitting = [
            (growth, number)
            for number, (facts, _) in enumerate(groups)
            if (growth := size if own.isdisjoint(facts) else cell_count(own - facts)) == 1
            or growth * sizes[number] <= LARGEST_GROUP
        ]
        growth, number = min(fitting, default=(size, len(groups)))
        if not fitting:
            groups.append((set(), []))
            sizes.append(1)
        groups[number][0].update(own)
        groups[number][1].append(table)
        sizes[number] *= growth
    return [TableGroup(*group) for group in groups]


class NoteRule(NamedTuple):
    name: str
    counted: tuple[Any, ...]
    """The name of a way to count, as note_rule/4 has it, and then its arguments."""
    tests: list[tuple[tuple[Fact, ...], Bools]]
    """It picks the notes for which any of these tables is true."""
    picks: Hashable
    """Equal for rules that pick the same notes."""
