"""One stage's potentials: which rules apply to each state and transition, and so their scores under any weights.

Scores are linear in the weights. `trellis` applies them, `uses` runs the same sums backwards for fitting, and the
`rules_of` methods read single terms of them, for explaining.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from pyharm.analysis.crf.features import WHOLE, Amounts, NoteFeatures, RowFeatures
from pyharm.analysis.crf.rules import TURN, Rules
from pyharm.analysis.crf.tables import FeatureTable, TableGroup
from pyharm.arrays import Bools, Floats, Ints
from pyharm.lm.trellis import IMPOSSIBLE, Trellis

Cells = dict[FeatureTable, Ints]
GroupCells = dict[TableGroup, Ints]
_BLOCK = 1024


@cache
def _moves(candidates: int, anchors: int) -> tuple[Ints, Ints]:
    """Each state's anchor; and [from state, to state], the move's number among a motion table's candidates."""
    kind, anchor = np.divmod(np.arange(anchors * candidates), anchors)
    return anchor, (kind[:, None] * 12 + (anchor - anchor[:, None]) % 12) * candidates + kind


@dataclass(frozen=True, eq=False)
class Potentials:
    """A state is anchors * candidate + anchor. There are 12 anchors if the stage finds a root or a tonic."""

    rules: Rules
    anchors: int
    lengths: Ints
    """How many rows each chain has."""
    scored: Bools
    """The rows that `notes` and `state` describe. Any other has one possible state, which every path takes."""
    notes: Amounts
    state: GroupCells
    change: GroupCells
    motion: Cells
    """The cells of each table of moves."""
    move_table: Ints
    allowed: Bools
    """[row, state]"""

    @classmethod
    def gather(
        cls,
        rules: Rules,
        facts: RowFeatures,
        note_features: NoteFeatures,
        *,
        earlier: "Potentials | None",
        fresh: bool,
        possible: Bools | None,
        weights: Floats | None,
    ) -> "Potentials":
        """Measure what the rules read. An `earlier` pass's notes stand, and unless `fresh` so does the rest.

        Only `possible` states are allowed. Given `weights`, the tables in which they are all 0 are left out.
        """
        windows = facts.windows
        anchors = 12 if windows.anchor is None else 1
        idle = frozenset() if weights is None else rules.weighted(weights).idle

        def cells(tables: list[FeatureTable], known: GroupCells, facts: RowFeatures) -> GroupCells:
            done = {table for group in known for table in group.tables}
            wanted = (table for table in tables if table not in done and table not in idle)
            groups = rules.grouped(tuple(table for table in wanted if facts.decided(table.facts)))
            return known | {group: facts.cells(group.facts) for group in groups}

        met = np.tile(rules.unconditional, (1, anchors, 1))
        for group in rules.grouped(tuple(table for table in rules.needs if facts.decided(table.facts))):
            met = met | group.applies.take(facts.cells(group.facts), axis=0)
        allowed = met.transpose(0, 2, 1).reshape(len(met), -1).repeat(len(windows) // len(met), axis=0)
        if possible is not None:
            allowed = allowed & possible
        # A stage that finds a root or a tonic keeps all its rows, since its next pass may allow more.
        scored = np.ones(len(windows), dtype=bool) if windows.anchor is None else np.count_nonzero(allowed, axis=1) > 1
        scored[0] = True  # facts cannot be measured for no rows
        scored_facts = facts if scored.all() else RowFeatures(windows.of_rows(scored))

        motion = {table: facts.cells(table.facts) for table in rules.motion if facts.decided(table.facts)}
        move_table = np.zeros(len(windows), dtype=np.int64)
        example = move_table[:1]
        for cell in motion.values():
            combined = move_table * (int(cell.max()) + 1) + cell[:, 0]
            _, example, move_table = np.unique(combined, return_index=True, return_inverse=True)
        return cls(
            rules,
            anchors,
            windows.lengths,
            scored,
            earlier.notes if earlier and rules.notes else note_features.amounts(rules.notes, scored_facts.windows),
            cells(rules.state, earlier.state if earlier and not fresh else {}, scored_facts),
            cells(rules.change, earlier.change if earlier and not fresh else {}, facts),
            {table: cell[example] for table, cell in motion.items()},
            move_table,
            allowed,
        )

    def __len__(self) -> int:
        return len(self.allowed)

    @property
    def chained(self) -> bool:
        """Whether one row's answer bears on the next."""
        return bool(self.motion or self.change)

    def clamped(self, states: Ints) -> "Potentials":
        """Allow only the given state at each row where it is not negative, whatever the rules need."""
        only = states[:, None] == np.arange(self.allowed.shape[1])
        return replace(self, allowed=np.where(states[:, None] < 0, self.allowed, only))

    def of_rows(self, rows: Ints, lengths: Ints) -> "Potentials":
        kept = (self.scored.cumsum() - 1)[rows[self.scored[rows]]]
        return replace(
            self,
            lengths=lengths,
            scored=self.scored[rows],
            notes=self.notes[kept],
            state={group: cells[kept] for group, cells in self.state.items()},
            change={group: cells[rows] for group, cells in self.change.items()},
            move_table=self.move_table[rows],
            allowed=self.allowed[rows],
        )

    def scores(self, weights: Floats) -> Floats:
        """[row, state]"""
        count, weighted = len(self.rules.candidates), self.rules.weighted(weights)
        scores, scored = np.zeros(self.allowed.shape, dtype=np.float32), np.flatnonzero(self.scored)
        tables = [(weighted.filled(group), cells) for group, cells in self.state.items()]
        tables.sort(key=lambda pair: pair[1].shape[1])
        for start in range(0, len(scored), _BLOCK):  # a block stays in the processor's cache
            rows = slice(start, start + _BLOCK)
            block: Floats = np.zeros((1, len(scored[rows]), count), dtype=np.float32)
            for table, cells in tables:
                found = table.take(cells[rows].T, axis=0)
                block = np.add(block, found, out=found)
            sums = np.empty((block.shape[1], count * self.anchors), dtype=np.float32)
            sums.reshape(-1, count, self.anchors)[:] = block.transpose(1, 2, 0)
            if self.notes.size:
                sums += self.notes[rows].astype(np.float32) @ weighted.by_note(self.anchors, WHOLE)
            scores[rows if len(scored) == len(scores) else scored[rows]] = sums
        if not self.allowed.all():
            np.putmask(scores, ~self.allowed, IMPOSSIBLE)
        return scores

    def since(self, earlier: "Potentials") -> "Potentials":
        """Only the tables for states that `earlier` lacked."""
        state = {group: cells for group, cells in self.state.items() if group not in earlier.state}
        return replace(self, notes=self.notes[:, :0], state=state)

    @cached_property
    def _move_entries(self) -> Cells:
        """[table of transitions, from state, to state]: the entry of each motion table. Its anchor is the new one."""
        anchor, move = _moves(len(self.rules.candidates), self.anchors)
        return {
            table: cells[:, None, anchor % cells.shape[1]] * np.intp(table.candidates) + move
            for table, cells in self.motion.items()
        }

    def trellis(self, weights: Floats, scores: Floats | None = None) -> Trellis:
        states, weighted = self.allowed.shape[1], self.rules.weighted(weights)
        moves = np.zeros((max(map(len, self.motion.values()), default=1), states, states), dtype=np.float32)
        for table, entries in self._move_entries.items():
            moves += weighted.filled(table).take(entries)
        change = np.zeros(len(self), dtype=np.float32)
        for group, cells in self.change.items():
            change += weighted.filled(group)[cells[:, 0], 0]
        lengths = self.lengths if self.chained else np.ones(len(self), dtype=np.int64)
        return Trellis(lengths, self.scores(weights) if scores is None else scores, moves, self.move_table, change)

    def uses(self, states: Floats, moves: Floats, changes: Floats) -> Floats:
        """How many times each weight counts, given amounts shaped like a trellis's scores, moves and changes."""
        count, size = len(self.rules.candidates), len(self.rules.sources)
        uses = np.zeros(size)
        states = states[self.scored]
        by_anchor = states.reshape(-1, count, self.anchors).transpose(0, 2, 1).copy()
        for group, cells in self.state.items():
            uses += group.uses(cells, by_anchor if cells.shape[1] == self.anchors else by_anchor.sum(axis=1), size)
        for group, cells in self.change.items():
            uses += group.uses(cells, changes, size)
        for table, entries in self._move_entries.items():
            uses += table.uses(entries, moves, size)
        if self.rules.notes:
            by_note = (self.notes.astype(np.float32).T @ states.astype(np.float32)).reshape(-1, 12, count, self.anchors)
            roots = np.arange(self.anchors)
            by_role = by_note[:, (np.arange(12)[:, None] + roots) % 12, :, roots].sum(axis=1).transpose(1, 2, 0) / WHOLE
            for numbers in self.rules.role_weight:
                uses += np.bincount(numbers.ravel(), by_role.ravel(), size)
        return uses

    @cached_property
    def _scored_place(self) -> Ints:
        places: Ints = self.scored.cumsum() - 1
        return places

    def rules_of_state(self, row: int, state: int) -> list[int]:
        """The numbers of the weights that count for a state, but for those of note rules."""
        if not self.scored[row]:
            return []
        place, (candidate, anchor) = self._scored_place.item(row), divmod(state, self.anchors)
        found: list[int] = []
        for group, cells in self.state.items():
            found += group.applying(cells.item(place, anchor % cells.shape[1]), candidate)
        return found

    def rules_of_move(self, row: int, before: int, state: int) -> list[int]:
        """Those that count for arriving in a row by this move."""
        moves, kind = self._move_entries.items(), self.move_table[row]
        return [number for table, entries in moves for number in table.applying(entries.item(kind, before, state))]

    def rules_of_change(self, row: int) -> list[int]:
        """Those that count for any change of state on arriving in a row."""
        return [number for group, cells in self.change.items() for number in group.applying(cells.item(row, 0), 0)]

    def rules_of_notes(self, row: int, state: int) -> tuple[Ints, Floats]:
        """The weights' numbers, as [general or correction, note rule, pitch class]; and how much each pair is used.

        Pitch classes count from the row's anchor, if it has only one.
        """
        candidate, anchor = divmod(state, self.anchors)
        amounts = self.notes[self._scored_place[row]].reshape(-1, 12) * (self.scored[row] / WHOLE)
        return self.rules.role_weight[:, :, candidate].take(TURN[:, anchor], axis=2), amounts
