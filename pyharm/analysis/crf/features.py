"""Measure the facts that rules read, and count the notes that each note rule picks."""

from collections.abc import Hashable
from contextlib import suppress
from functools import cache, partial, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyharm.analysis.crf.context_facts import ROW_FACTS
from pyharm.analysis.crf.note_facts import NOTE_FACTS
from pyharm.analysis.crf.own_facts import own_note_fact, own_row_fact
from pyharm.analysis.crf.tables import Fact, NoteRule, combined
from pyharm.analysis.crf.windows import UndecidedError, Windows
from pyharm.arrays import Bools, Floats, Ints, looked_up

WHOLE = 64
"""Amounts are whole 64ths. With weights in hundredths, every sum is then exact, in whatever order it is made."""

Amounts = NDArray[np.uint8]
_FROM = (np.arange(12)[:, None] + np.arange(12)) % 12
"""[anchor, semitones above it]: the pitch class."""


class RowFeatures:
    """The facts of one stage's rows, each measured once."""

    def __init__(self, windows: Windows, settled: "RowFeatures | None" = None) -> None:
        """`settled` has the same rows and no decisions, so what it can measure serves every pass."""
        self.windows, self._settled = windows, settled
        self._zeros = np.zeros((len(windows), 1), dtype=np.int8)
        self._measured: dict[Hashable, Ints] = {}
        self._known: dict[Fact, Ints] = {}

    def fact(self, fact: Fact) -> Ints:
        if (values := self._known.get(fact)) is None:
            values = self._measure(fact)
            self._known[fact] = values = fact.renumbered(values) if fact.only else values
        return values

    def _measure(self, fact: Fact) -> Ints:
        key = name, parameters = fact.name, fact.parameters
        if (values := self._measured.get(key)) is not None:
            return values
        if self._settled:
            try:
                return self._settled._measure(fact)
            except UndecidedError:
                pass
        values = own_row_fact(fact, self.windows) if fact.level else ROW_FACTS[name].function(self.windows, *parameters)
        self._measured[key] = values = values.astype(np.int8, copy=False).reshape(len(self._zeros), -1)
        return values

    def decided(self, facts: tuple[Fact, ...]) -> bool:
        """Whether every decision that the facts read has been made."""
        try:
            for fact in facts:
                self.fact(fact)
        except UndecidedError:
            return False
        return True

    def cells(self, facts: tuple[Fact, ...]) -> Ints:
        """[row, anchor or 1]: which combination of values the facts take."""
        return combined(facts, list(map(self.fact, facts)), self._zeros)


class CountedSpans(NamedTuple):
    """The steps over which a note rule counts. Neighbouring rows that have the same span and anchor share an entry."""

    start: Ints
    stop: Ints
    size: Floats
    """[entry, pitch class]. It includes any steps beyond the ends of the piece."""
    turn: Ints | None
    """[entry, semitones above the anchor]: the place in a flattened [entry, pitch class]."""
    entry: Ints
    """For each row."""

    @classmethod
    def of(cls, windows: Windows, how: str, *reach: Any) -> "CountedSpans":
        start, stop = windows.start, windows.stop
        if how == "within":
            start, stop = windows.span(reach[0])
        elif how == "around":
            start, stop = start + reach[0], stop + reach[1]
        elif how == "opening":
            stop = start + reach[0]
        elif how == "ending":
            start = stop - reach[0]
        spans = [*((start, stop) if how == "within" else windows.clip(start, stop)), stop - start]
        new = np.zeros(len(windows), dtype=bool)
        new[0] = True
        for column in spans if windows.anchor is None else [*spans, windows.anchor]:
            new[1:] |= column[1:] != column[:-1]
        rows, turn = new.nonzero()[0], None
        if windows.anchor is not None:
            turn = _FROM.take(windows.anchor[rows], axis=0) + 12 * np.arange(len(rows))[:, None]
        start, stop, size = (column.take(rows) for column in spans)
        sizes = np.maximum(size, 1).astype(np.float32).repeat(12).reshape(-1, 12)
        return cls(start, stop, sizes, turn, new.cumsum() - 1)

    def means(self, totals: Ints) -> Amounts:
        """[row, semitones above the anchor], to the nearest whole amount."""
        sums = (totals.take(self.stop, axis=0) - totals.take(self.start, axis=0)).astype(np.float32)
        sums /= self.size
        sums += 0.5
        means = sums.astype(np.uint8)
        above: Amounts = means if self.turn is None else means.take(self.turn)
        return above if len(above) == len(self.entry) else above.take(self.entry, axis=0)


class NoteFeatures:
    """Applies note rules to the notes of one timeline."""

    def __init__(self, steps: RowFeatures) -> None:
        """`steps` has a row for each step, and no decisions."""
        self._steps, line = steps, steps.windows.line
        self.line = line
        self._known: dict[Fact, Ints] = {}
        self._picked: dict[Hashable, Bools] = {}
        note, step = line.slices
        self._pitch_class = line.pitch[note] % 12
        self._place = 12 * step + self._pitch_class
        ticks = np.minimum(line.notes.offset[note], line.edges[step + 1]) - np.maximum(
            line.notes.onset[note], line.edges[step]
        )
        self._share = (WHOLE * ticks // np.maximum(np.diff(line.edges), 1)[step]).astype(np.int32)

    def _fact(self, fact: Fact) -> Ints:
        if fact not in self._known:
            if fact.name in NOTE_FACTS or fact.level == "note":
                values = own_note_fact(fact, self.line) if fact.level else NOTE_FACTS[fact.name].function(self.line)
                self._known[fact] = fact.renumbered(values) if fact.only else values.astype(np.int8)
            else:
                self._known[fact] = self._steps.fact(fact)[self.line.slices[1], 0]
        return self._known[fact]

    def picked(self, rule: NoteRule) -> Bools:
        """Which slices of notes the rule applies to."""
        if rule.picks not in self._picked:
            zeros = np.zeros(len(self._place), dtype=np.int8)
            tests = (
                looked_up(table, combined(facts, list(map(self._fact, facts)), zeros)) for facts, table in rule.tests
            )
            self._picked[rule.picks] = reduce(np.logical_or, tests)
        return self._picked[rule.picks]

    def amounts(self, rules: list[NoteRule], windows: Windows) -> Amounts:
        """[row, 12 * rule + pitch class]: how much of each pitch class, above any anchor, each rule finds."""
        amounts = np.zeros((len(rules), 12, len(windows)), dtype=np.uint8)
        if not rules:
            return amounts.reshape(0, len(windows)).T
        rows, (_, step) = len(windows), self.line.slices
        anchor = np.zeros(rows, dtype=np.int64) if windows.anchor is None else windows.anchor
        row = np.full(len(self.line), -1)
        row[windows.start] = np.arange(rows)
        row = row[step]
        inside, place = row >= 0, (self._pitch_class - anchor[row]) % 12 * rows + row
        single_steps = (windows.stop - windows.start == 1).all()
        alike: dict[tuple[Hashable, bool], list[int]] = {}
        for number, rule in enumerate(rules):
            alike.setdefault((rule.picks, rule.counted[0] == "once"), []).append(number)
        spans = cache(partial(CountedSpans.of, windows))
        for (_, once), numbers in alike.items():
            picked = self.picked(rules[numbers[0]])
            totals = None if once and single_steps else self._running_totals(picked, once)
            for number in numbers:
                if totals is None:
                    amounts[number].ravel()[place.compress(picked & inside)] = WHOLE
                    continue
                with suppress(UndecidedError):
                    amounts[number] = spans(*rules[number].counted).means(totals).T
        return amounts.reshape(-1, len(windows)).T

    def _running_totals(self, picked: Bools, once: bool) -> Ints:
        """[step, pitch class]: the amount before each step."""
        totals = np.zeros((len(self.line) + 1, 12), dtype=np.int32)
        shares = np.int32(WHOLE) if once else self._share.compress(picked)
        np.add.at(totals[1:].ravel(), self._place.compress(picked), shares)
        # Doubling a note adds nothing once its pitch class fills the step.
        pairs = np.minimum(totals, WHOLE, out=totals).view(np.int64)  # none is negative, so two are summed at once
        np.add.accumulate(pairs, out=pairs)
        return totals
