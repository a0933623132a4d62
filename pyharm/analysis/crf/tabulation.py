"""Tabulate one stage's Prolog rules over the facts that each reads."""

import io
import json
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np

from pyharm.analysis.crf.context_facts import DECISION_FACTS, PITCH_FACTS, PLACE_FACTS
from pyharm.analysis.crf.note_facts import NOTE_FACTS, Candidates, Names
from pyharm.analysis.crf.tables import MOST_VALUES, Fact, cell_count, combined
from pyharm.arrays import Floats, Ints
from pyharm.errors import TheoryError
from pyharm.theory.client.analysis import StatedWeight
from pyharm.theory.theory import Theory

SMALL_TABLE = 2_000
LARGEST_TABLE = 200_000
LEVELS = {"note": NOTE_FACTS, "place": PLACE_FACTS, "decision": DECISION_FACTS, "pitch": PITCH_FACTS}
FEATURES = {name: (level, measure) for level, facts in LEVELS.items() for name, measure in facts.items()}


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


def tabulated(theory: Theory, stage: str) -> bytes:
    """An archive of arrays, as `Rules` reads it. The tables lie end to end, and `layout` describes each in JSON."""
    declared, numbering = theory.derived(DeclaredFacts), _Numbering()
    candidates, roles, notes, parts, stated, fixed = theory.tabulation(stage)
    count = len(candidates)
    sizes = {"state": count, "motion": count * 12 * count, "change": 1, "needs": count}
    tables, rows = [], [np.zeros((2, 0), dtype=np.int64)]
    for part, described, candidate, values, names, files, lines in parts:
        weight = [0 if part == "needs" else numbering.number(*rule) for rule in zip(names, files, lines)]
        facts, cells = declared.tabled(described, values, f"{files[0]}:{lines[0]}")
        tables.append((part, facts, sizes[part], len(weight)))
        rows.append(np.array([cells * sizes[part] + candidate, weight]))

    cases = {case: number for number, case in enumerate(dict.fromkeys(chain(*roles)))}
    role_case = np.array([cases[case] for case in chain(*roles)], dtype=np.int64)
    note_rules, role_weight = [], np.zeros((2, len(notes), count, 12), dtype=np.int32)
    for index, (name, counted, file, line, tests) in enumerate(notes):
        tabled = (declared.tabled(described, values, f"{file}:{line}") for described, values in tests)
        note_rules.append((name, counted, [(facts, sorted(set(cells.tolist()))) for facts, cells in tabled]))
        numbers = np.array([numbering.number(f"{name}({case})", file, line) for case in cases])
        role_weight[:, index] = numbers[role_case].reshape(2, count, 12)

    numbering.check((*stated, *fixed), stage)
    np.savez(
        archive := io.BytesIO(),
        layout=json.dumps([candidates, tables, note_rules]).encode(),
        sources=json.dumps(numbering.sources).encode(),
        rows=np.concatenate(rows, axis=1),
        role_weight=role_weight,
        weights=np.array([numbering.by_idiom(each, theory.idioms()) for each in (stated, fixed)]),
    )
    return archive.getvalue()
