"""One stage's Prolog rules, tabulated over the facts that each reads."""

import math
import pickle
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyharm.analysis.crf.context_facts import DECISION_FACTS, PITCH_FACTS, PLACE_FACTS
from pyharm.analysis.crf.note_facts import NOTE_FACTS, Candidates, Names
from pyharm.arrays import Bools, Floats, Ints, kept, looked_up
from pyharm.errors import TheoryError
from pyharm.theory.cache import files_digest
from pyharm.theory.client.analysis import StatedWeight
from pyharm.theory.client.core import ChordType
from pyharm.theory.theory import Theory

SMALL_TABLE = 2_000
LARGEST_TABLE = 200_000
LARGEST_GROUP = 4_096
"""The most cells that tables are merged into."""
MOST_VALUES = 127
"""Of one fact, since they are held in bytes."""
TURN = (np.arange(12)[:, None] - np.arange(12)) % 12
"""[pitch class, root]: the semitones between them."""
LEVELS = {"note": NOTE_FACTS, "place": PLACE_FACTS, "decision": DECISION_FACTS, "pitch": PITCH_FACTS}
FEATURES = {name: (level, measure) for level, facts in LEVELS.items() for name, measure in facts.items()}
_HERE = Path(__file__).parent
_CODE = *_HERE.glob("*.py"), _HERE.parents[1] / "arrays.py", _HERE.parents[1] / "theory" / "client" / "analysis.py"
_MAKERS = files_digest(_CODE), np.__version__, sys.version
"""All that the tables depend on, besides the theory."""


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


class DeclaredFacts:
    """A theory's `measured/2` facts, matched by name with what is measured here or defined by a user."""

    def __init__(self, theory: Theory) -> None:
        self._theory = theory
        self._places: dict[str, Ints] = {}
        """For each fact: where each of the theory's values stands among the measure's."""
        self._own: dict[str, tuple[Fact, list[list[str | int]]]] = {}
        """For each that a user defines: the fact with no parameters, and what each of those may be."""
        defined = {fact.name: fact for fact in theory.own_facts()} if theory.files else {}
        for name, _, file, line in defined.values():
            if name in FEATURES:
                raise TheoryError(f"{file}:{line}: {name} is a built-in fact. Give yours another name.")
        for name, level, arguments, file, line in theory.measured_facts():
            if name in defined:
                if not all(arguments) or len(arguments[-1]) > MOST_VALUES:
                    raise TheoryError(
                        f"{file}:{line}: each argument of {name} must be a list such as [no, yes], or a type in "
                        f"facts.pl. The last may have {MOST_VALUES} values at most."
                    )
                fact = Fact(name, (), len(arguments[-1]), level=level, reads=tuple(defined[name].reads))
                self._own[name], self._places[name] = (fact, arguments[:-1]), np.arange(fact.size)
                continue
            if fault := self._fault(name, level, arguments):
                raise TheoryError(f"{file}:{line}: {fault}")
            values = self._names(FEATURES[name][1].values)
            self._places.setdefault(name, np.array(list(map(values.index, arguments[-1])), dtype=np.int64))

    def _names(self, names: Names | Candidates) -> Names:
        if isinstance(names, Candidates):
            return (*names.first, *self._theory.candidates(names.stage))
        return names

    def _fault(self, name: str, level: str, arguments: list[list[str | int]]) -> str | None:
        if name not in FEATURES:
            return f"pyharm cannot measure {name}. Say where it holds, with a clause of fact_holds/2."
        own_level, measure = FEATURES[name]
        kinds = *measure.parameters, measure.values
        if (level, len(arguments)) != (own_level, len(kinds)):
            return f"pyharm measures {name} only as the {own_level} fact {name}/{len(kinds)}. Declare it so."
        for given, known in zip(arguments, map(self._names, kinds)):
            if unknown := [value for value in given if value not in known]:
                return f"pyharm cannot measure {name} as {unknown[0]}. Choose from {', '.join(map(str, known))}."
        return None

    def _fact(self, name: str, parameters: list[str | int]) -> Fact:
        if name in self._own:
            fact, kinds = self._own[name]
            return fact._replace(parameters=tuple(kind.index(value) for kind, value in zip(kinds, parameters)))
        measure = FEATURES[name][1]
        given = (
            self._names(kind).index(value) if isinstance(kind, Candidates) else value
            for kind, value in zip(measure.parameters, parameters)
        )
        return Fact(name, tuple(given), len(self._names(measure.values)))

    def tabled(self, read: list[Any], rows: Sequence[list[int]], source: str) -> tuple[tuple[Fact, ...], Ints]:
        """The facts that some rules read, and the cell for each row of their values, which the theory numbers."""
        facts = [self._fact(name, parameters) for name, parameters in read]
        declared = np.array(rows, dtype=np.int64).reshape(len(rows), len(facts)).T
        columns = [self._places[fact.name][column] for fact, column in zip(facts, declared)]
        if cell_count(facts) > SMALL_TABLE:
            for index, (fact, column) in enumerate(zip(facts, columns)):
                only = tuple(sorted(set(column.tolist())))
                if len(only) + 1 < fact.size:
                    facts[index] = fact._replace(size=len(only) + 1, only=only)
                    columns[index] = facts[index].renumbered(column)
        if cell_count(facts) > LARGEST_TABLE:
            raise TheoryError(
                f"{source}: the rule's facts have over {LARGEST_TABLE:,} combinations. Read fewer of them."
            )
        return tuple(facts), combined(facts, columns, np.zeros(len(rows), dtype=np.int16)).astype(np.int64)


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
        per_entry = np.bincount(self._entries(cells), amounts.ravel(), cell_count(self.facts) * self.candidates)
        per_cell = per_entry.astype(float, copy=False).reshape(-1, self.candidates)
        used = np.flatnonzero(per_cell.any(axis=1))
        per_cell = per_cell[used]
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


def _grouped(tables: Iterable[FeatureTable]) -> list[TableGroup]:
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


class _Numbering:
    """One stage's weights, numbered as their rules are met."""

    def __init__(self) -> None:
        self.sources: dict[str, tuple[str, int]] = {}
        self._numbers: dict[str, int] = {}

    def number(self, name: str, file: str, line: int) -> int:
        self.sources.setdefault(name, (file, line))
        return self._numbers.setdefault(name, len(self._numbers))

    def check(self, rows: Iterable[StatedWeight], stage: str) -> None:
        """Refuse a user's weight that is for no rule."""
        for name, _, source, _ in rows:
            if source and name not in self._numbers:
                from difflib import get_close_matches

                near = get_close_matches(name, self._numbers, 1, 0.5)
                advice = f"Did you mean {near[0]}?" if near else "`pyharm explain --all` shows rules' names."
                raise TheoryError(f"{source[0]}:{source[1]}: No {stage} rule is named {name}. {advice}")

    def by_idiom(self, rows: Iterable[StatedWeight], idioms: Sequence[str]) -> Floats:
        weights = np.zeros((1 + len(idioms), len(self._numbers)))
        for name, weight, _, idiom in rows:  # the last clause wins
            if name in self._numbers:
                weights[0 if idiom is None else 1 + idioms.index(idiom), self._numbers[name]] = weight
        return weights


class Rules:
    """The candidates for one stage, the evidence about them, and the names of its weights."""

    def __init__(self, theory: Theory, stage: str) -> None:
        self.stage = stage
        declared = theory.derived(DeclaredFacts)
        self.candidates, roles, notes, parts, stated, fixed = theory.tabulation(stage)
        numbering = _Numbering()
        cases = {case: number for number, case in enumerate(dict.fromkeys(chain(*roles)))}
        role_case = np.array([cases[case] for case in chain(*roles)], dtype=np.int64)

        count = len(self.candidates)
        sizes = {"state": count, "motion": count * 12 * count, "change": 1, "needs": count}
        tables: dict[str, list[FeatureTable]] = {part: [] for part in sizes}
        for part, described, candidate, values, names, files, lines in parts:
            weight = [0 if part == "needs" else numbering.number(*rule) for rule in zip(names, files, lines)]
            facts, cells = declared.tabled(described, values, f"{files[0]}:{lines[0]}")
            entry = cells * sizes[part] + np.array(candidate)
            tables[part].append(FeatureTable(facts, sizes[part], entry, np.array(weight)))
        self.state, self.motion, self.change, self.needs = tables.values()

        self.notes: list[NoteRule] = []
        self.role_weight = np.zeros((2, len(notes), count, 12), dtype=np.int32)
        """[general or correction, note rule, candidate, semitones above its root]: the number of the weight."""
        for index, (name, counted, file, line, tests) in enumerate(notes):
            tabled = []
            for described, values in tests:
                facts, cells = declared.tabled(described, values, f"{file}:{line}")
                tabled.append((facts, np.bincount(cells, minlength=cell_count(facts)) > 0))
            picks = frozenset((facts, table.tobytes()) for facts, table in tabled)
            self.notes.append(NoteRule(name, tuple(counted), tabled, picks))
            numbers = np.array([numbering.number(f"{name}({case})", file, line) for case in cases])
            self.role_weight[:, index] = numbers[role_case].reshape(2, count, 12)
        numbering.check((*stated, *fixed), stage)
        self.weights = numbering.by_idiom(stated, theory.idioms())
        """[general, or 1 + idiom; rule]: the theory's `weight/3` facts. A rule with none weighs 0."""
        self.fixed = numbering.by_idiom(fixed, theory.idioms())
        """Likewise its `fixed_weight/3` facts, which fitting leaves alone."""
        self._sources = pickle.dumps(numbering.sources)  # packed, since an analysis reads none of these thousands

    @cached_property
    def sources(self) -> dict[str, tuple[str, int]]:
        """The file and line of the rule behind each weight, in the order in which weights are numbered."""
        return dict(pickle.loads(self._sources))

    @property
    def names(self) -> list[str]:
        return list(self.sources)

    @cached_property
    def corrections(self) -> set[int]:
        return set(self.role_weight[1].ravel().tolist())

    @cached_property
    def grouped(self) -> Callable[[tuple[FeatureTable, ...]], list[TableGroup]]:
        """Some of the tables, merged into groups."""
        return cache(_grouped)

    @cached_property
    def _weighted(self) -> Callable[[bytes], "Weighted"]:
        return lru_cache(len(self.weights))(lambda weights: Weighted(self, np.frombuffer(weights)))

    def weighted(self, weights: Floats) -> "Weighted":
        """It is kept for as many sets of weights as there are idioms."""
        return self._weighted(weights.astype(float, copy=False).tobytes())

    @cached_property
    def unconditional(self) -> Bools:
        """The candidates that no `needs` clause restricts."""
        entries = np.concatenate([np.zeros(0, dtype=int), *(table.entry for table in self.needs)])
        return np.logical_not(np.bincount(entries % len(self.candidates), minlength=len(self.candidates)))


class Weighted:
    """What one stage's rules come to under one set of weights, whatever the music."""

    def __init__(self, rules: Rules, weights: Floats) -> None:
        self._rules, self._weights = rules, weights

    @cached_property
    def idle(self) -> frozenset[FeatureTable]:
        """The tables in which no rule has a weight."""
        tables = self._rules.state + self._rules.change
        return frozenset(table for table in tables if not self._weights[table.weight].any())

    @kept
    def filled(self, table: FeatureTable | TableGroup) -> Floats:
        return table.filled(self._weights)

    @kept
    def by_note(self, anchors: int, whole: int) -> Floats:
        """[12 * note rule + pitch class, state]: the score of each of a note's `whole` parts."""
        by_role = (self._weights[self._rules.role_weight].sum(axis=0) / whole).astype(np.float32)
        by_note: Floats = by_role[:, :, TURN[:, :anchors]].transpose(0, 2, 1, 3)
        return by_note.reshape(-1, anchors * len(self._rules.candidates))


class RuleBook(dict[str, Rules]):
    """A theory's rules by stage, each tabulated when it is first needed."""

    def __init__(self, theory: Theory) -> None:
        self.theory = theory

    def __missing__(self, stage: str) -> Rules:
        self[stage] = self.theory.keep(f"{stage} {_MAKERS}", lambda: Rules(self.theory, stage))
        return self[stage]

    @cached_property
    def form_types(self) -> list[ChordType]:
        """The chord type that each form is reported as."""
        return list(map(self.theory.form_type, self["form"].candidates))

    @cached_property
    def form_quality(self) -> Ints:
        return np.array([self["chord"].candidates.index(kind.quality) for kind in self.form_types])

    @cached_property
    def triad_form(self) -> Ints:
        """For each quality, the form that is its plain triad."""
        return np.array(list(map(self["form"].candidates.index, self["chord"].candidates)))

    @cached_property
    def form_tones(self) -> Ints:
        """[form, member]: semitones above the root, padded with -1."""
        return np.array([(*kind.semitones, *[-1] * 12)[:12] for kind in self.form_types], dtype=np.int8)

    @cached_property
    def inverse_temperature(self) -> float:
        """What the chord scores are multiplied by to give log-odds, for the confidence."""
        return self.theory.confidence_sharpness()
