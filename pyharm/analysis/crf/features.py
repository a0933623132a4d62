"""Measure the facts that rules read, and count the notes that each note rule picks."""

from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

from pyharm.analysis.crf.context_facts import ROW_FACTS
from pyharm.analysis.crf.note_facts import NOTE_FACTS
from pyharm.analysis.crf.rules import Fact, NoteRule, combined
from pyharm.analysis.crf.timeline import Timeline
from pyharm.analysis.crf.windows import Assignment, Windows
from pyharm.arrays import Bools, Floats, Ints

WHOLE = 64
"""Amounts are whole 64ths. With weights in hundredths, every sum is then exact, in whatever order it is made."""

Amounts = NDArray[np.uint8]


class RowFeatures:
    """The facts of one stage's rows, each measured once."""

    def __init__(self, windows: Windows) -> None:
        self.windows = windows
        self._known: dict[Fact, Ints] = {}

    def fact(self, fact: Fact) -> Ints:
        if fact not in self._known:
            values = ROW_FACTS[fact.name].function(self.windows, *fact.parameters)
            values = fact.renumbered(values) if fact.only else values
            self._known[fact] = values.astype(np.int8, copy=False).reshape(len(self.windows), -1)
        return self._known[fact]

    def cells(self, facts: tuple[Fact, ...]) -> Ints:
        """[row, anchor or 1]: which combination of values the facts take."""
        return combined(facts, list(map(self.fact, facts)), np.zeros((len(self.windows), 1), dtype=np.int16))


class NoteFeatures:
    """Applies note rules to the notes of one timeline."""

    def __init__(self, assignment: Assignment) -> None:
        self.line: Timeline = assignment.line
        line = self.line
        self._steps = RowFeatures(Windows(Assignment(line, assignment.tones, {}), np.arange(len(line) + 1)))
        self._known: dict[Fact, Ints] = {}
        self._totals: dict[Hashable, Ints] = {}
        note, step = line.slices
        self._place = line.pitch[note] % 12 * len(line) + step
        ticks = np.minimum(line.notes.offset[note], line.edges[step + 1]) - np.maximum(
            line.notes.onset[note], line.edges[step]
        )
        self._share = (WHOLE * ticks // np.maximum(np.diff(line.edges), 1)[step]).astype(np.int32)

    def _fact(self, fact: Fact) -> Ints:
        if fact not in self._known:
            if fact.name in NOTE_FACTS:
                values = NOTE_FACTS[fact.name].function(self.line)
                self._known[fact] = fact.renumbered(values) if fact.only else values.astype(np.int8)
            else:
                self._known[fact] = self._steps.fact(fact)[self.line.slices[1], 0]
        return self._known[fact]

    def picked(self, rule: NoteRule) -> Bools:
        """Which slices of notes the rule applies to."""
        picked = np.zeros(len(self._place), dtype=bool)
        for facts, table in rule.tests:
            picked |= table.take(combined(facts, list(map(self._fact, facts)), np.zeros(len(picked), dtype=np.int16)))
        return picked

    def amounts(self, rules: list[NoteRule], windows: Windows) -> Amounts:
        """[row, 12 * rule + pitch class]: how much of each pitch class each rule finds."""
        amounts = np.zeros((len(rules), 12, len(windows)), dtype=np.uint8)
        for found, rule in zip(amounts, rules):
            how, *reach = rule.counted
            if how == "once" and len(windows) == len(self.line):
                found.ravel()[self._place[self.picked(rule)]] = WHOLE
            else:
                found[:] = self._mean(self._running_totals(rule, how == "once"), windows, how, reach)
        return amounts.reshape(-1, len(windows)).T

    def _running_totals(self, rule: NoteRule, once: bool) -> Ints:
        """[pitch class, step]: the amount before each step. Rules that pick the same notes share it."""
        index = once, *((facts, table.tobytes()) for facts, table in rule.tests)
        if index not in self._totals:
            picked = self.picked(rule)
            steps = np.zeros((12, len(self.line)), dtype=np.int32)
            np.add.at(steps.ravel(), self._place[picked], np.int32(WHOLE) if once else self._share[picked])
            self._totals[index] = np.zeros((12, len(self.line) + 1), dtype=np.int32)
            # Doubling a note adds nothing once its pitch class fills the step.
            np.cumsum(np.minimum(steps, WHOLE, out=steps), axis=1, out=self._totals[index][:, 1:])
        return self._totals[index]

    def _mean(self, totals: Ints, windows: Windows, how: str, reach: list[int]) -> Floats:
        start, stop = windows.start, windows.stop
        if how == "around":
            start, stop = start + reach[0], stop + reach[1]
        elif how == "opening":
            stop = start + reach[0]
        elif how == "ending":
            start = stop - reach[0]
        size = (stop - start).astype(np.float32)
        start, stop = self.line.clip(windows.start, start, stop)
        mean: Floats = np.divide(totals.take(stop, axis=1) - totals.take(start, axis=1), size, dtype=np.float32)
        mean += 0.5
        return mean
