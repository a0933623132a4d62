"""The theory's rules for the lines of a dance, as tables of costs."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import Floats, Ints, kept
from pyharm.score.pitch import letter_step
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.client.dances import WIDEST_FIFTHS
from pyharm.theory.theory import Theory

EXCUSED = 5
"""The most that a given note pays under any one table."""


class LineRules:
    """Get them with `theory.derived(LineRules)`. A table has an axis for each of its facts, and infinity is `hard`."""

    def __init__(self, theory: Theory) -> None:
        self._facts, self._line_scale = theory.line_facts(), theory.line_scale
        self._values = {fact: values for facts in self._facts.values() for fact, values in facts.items()}
        shapes = {name: list(map(len, facts.values())) for name, facts in self._facts.items()}
        self._tables = {name: np.zeros(shape, dtype=np.float32) for name, shape in shapes.items()}
        licence = np.full_like(self._tables["note"], np.inf)
        for table, cost, conditions in theory.line_rules():
            if table == "licence":
                cells = self._cells("note", conditions)
                licence[cells] = np.minimum(licence[cells], float(cost))
            else:
                self._tables[table][self._cells(table, conditions)] += np.inf if cost == "hard" else float(cost)
        foreign = self._cells("note", [("role", ["foreign"])])
        self._tables["note"][foreign] += licence[foreign]
        self.dissonances = [self.code("interval", name) for name in theory.dissonant_classes()]
        self._intervals = np.array([self.code("interval", name) for name in theory.interval_classes()])

    def _cells(self, table: str, conditions: Sequence[tuple[str, Sequence[str]]]) -> tuple[Any, ...]:
        return np.ix_(
            *(
                np.flatnonzero([all(value in some for name, some in conditions if name == fact) for value in values])
                for fact, values in self._facts[table].items()
            )
        )

    def code(self, fact: str, value: str) -> int:
        return self._values[fact].index(value)

    def first(self, fact: str, otherwise: str, **cases: ArrayLike) -> Ints:
        """The code of the first value whose case holds."""
        codes: Any = self.code(fact, otherwise)
        for value, holds in reversed(cases.items()):
            codes = np.where(holds, self.code(fact, value), codes)
        return np.asarray(codes)

    def cost(self, table: str, **facts: Any) -> Floats:
        """Facts that are left out, which must be the table's last, stay as axes."""
        costs: Floats = self._tables[table][tuple(facts[name] for name in list(self._facts[table])[: len(facts)])]
        return costs

    def interval(self, fifths: Ints) -> Ints:
        codes: Ints = self._intervals.take(fifths + WIDEST_FIFTHS, mode="clip")
        return codes

    def move(self, steps: Ints) -> Ints:
        cases = {"same": steps == 0, "step_up": steps == 1, "step_down": steps == -1, "skip_up": steps == 2}
        return self.first("after", "leap_down", **cases, skip_down=steps == -2, leap_up=steps > 0)

    @kept
    def scale(self, chord: SpelledChord, coming: SpelledChord) -> list[tuple[int, int, int]]:
        """For each letter from C: its tone if the line goes down, if it goes up, and its role."""
        rows = [(down, up, self.code("role", role)) for down, up, role in self._line_scale(chord, coming)]
        return sorted(rows, key=lambda row: letter_step(row[0]))
