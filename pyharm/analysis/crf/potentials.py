"""One stage's potentials: which rules apply to each state and transition, and so their scores under any weights.

Scores are linear in the weights. `trellis` applies them and `uses` runs the same sums backwards, so deciding,
fitting and explaining are one computation.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from pyharm.analysis.crf.features import WHOLE, Amounts, NoteFeatures, RowFeatures
from pyharm.analysis.crf.rules import FeatureTable, Rules
from pyharm.analysis.crf.windows import UndecidedError, Windows
from pyharm.arrays import Bools, Floats, Ints
from pyharm.lm.trellis import IMPOSSIBLE, Trellis

Cells = dict[FeatureTable, Ints]
_TURN = (np.arange(12)[:, None] - np.arange(12)) % 12
"""[pitch class, root]: the semitones between them."""
_BLOCK = 512


@dataclass(frozen=True, eq=False)
class Potentials:
    """A state is anchors * candidate + anchor. There are 12 anchors if the stage finds a root or a tonic."""

    rules: Rules
    anchors: int
    lengths: Ints
    """How many rows each piece has."""
    notes: Amounts
    state: Cells
    change: Cells
    motion: Cells
    """The cells of each table of moves."""
    move_table: Ints
    allowed: Bools
    """[row, state]"""

    @classmethod
    def gather(
        cls, rules: Rules, windows: Windows, note_features: NoteFeatures, earlier: "Potentials | None" = None
    ) -> "Potentials":
        """Measure what the rules read. If the stage ran `earlier`, what was measured then stands."""
        facts, anchors = RowFeatures(windows), 12 if windows.anchor is None else 1

        known = earlier.state | earlier.change if earlier else {}

        def cells(tables: list[FeatureTable]) -> Cells:
            found = {}
            for table in tables:
                with suppress(UndecidedError):
                    found[table] = known[table] if table in known else facts.cells(table.facts)
            return found

        met = np.zeros((len(windows), anchors, len(rules.candidates)), dtype=bool) | rules.unconditional
        for table, cell in cells(rules.needs).items():
            met |= (table.filled(np.ones(1)) > 0)[cell]
        motion = cells(rules.motion)
        move_table = np.zeros(len(windows), dtype=np.int64)
        example = move_table[:1]
        for cell in motion.values():
            combined = move_table * (int(cell.max()) + 1) + cell[:, 0]
            _, example, move_table = np.unique(combined, return_index=True, return_inverse=True)
        return cls(
            rules,
            anchors,
            np.bincount(windows.line.piece[windows.start]),
            earlier.notes if earlier else note_features.amounts(rules.notes, windows),
            cells(rules.state),
            cells(rules.change),
            {table: cell[example] for table, cell in motion.items()},
            move_table,
            met.transpose(0, 2, 1).reshape(len(windows), -1),
        )

    def __len__(self) -> int:
        return len(self.allowed)

    @property
    def chained(self) -> bool:
        """Whether one row's answer bears on the next."""
        return bool(self.motion or self.change)

    def restricted(self, possible: Bools) -> "Potentials":
        return replace(self, allowed=self.allowed & possible)

    def clamped(self, states: Ints) -> "Potentials":
        """Allow only the given state at each row where it is not negative, whatever the rules need."""
        only = states[:, None] == np.arange(self.allowed.shape[1])
        return replace(self, allowed=np.where(states[:, None] < 0, self.allowed, only))

    def of_rows(self, rows: Ints, lengths: Ints) -> "Potentials":
        state, change = ({table: cell[rows] for table, cell in cells.items()} for cells in (self.state, self.change))
        return replace(
            self,
            lengths=lengths,
            notes=self.notes[rows],
            state=state,
            change=change,
            move_table=self.move_table[rows],
            allowed=self.allowed[rows],
        )

    def scores(self, weights: Floats) -> Floats:
        """[row, state]"""
        count = len(self.rules.candidates)
        scores = np.empty((len(self), self.anchors * count), dtype=np.float32)
        tables = [(table.filled(weights), cells) for table, cells in self.state.items()]
        tables.sort(key=lambda pair: pair[1].shape[1])
        by_role = (weights[self.rules.role_weight].sum(axis=0) / WHOLE).astype(np.float32)
        by_note = by_role[:, :, _TURN].transpose(0, 2, 1, 3).reshape(-1, 12 * count)
        for start in range(0, len(self), _BLOCK):  # a block stays in the processor's cache
            rows = slice(start, start + _BLOCK)
            block: Floats = np.zeros((len(scores[rows]), 1, count), dtype=np.float32)
            for table, cells in tables:
                found = table.take(cells[rows], axis=0)
                block = np.add(block, found, out=found)
            scores[rows].reshape(-1, count, self.anchors)[:] = block.transpose(0, 2, 1)
            if self.notes.size:
                scores[rows] += self.notes[rows].astype(np.float32) @ by_note
        scores[~self.allowed] = IMPOSSIBLE
        return scores

    def since(self, earlier: "Potentials") -> "Potentials":
        """Only the tables for states that `earlier` lacked."""
        state = {table: cells for table, cells in self.state.items() if table not in earlier.state}
        return replace(self, notes=self.notes[:, :0], state=state)

    def _move_entries(self) -> Ints:
        """[from state, to state]: the candidate of a motion table."""
        count = len(self.rules.candidates)
        kind, anchor = np.divmod(np.arange(self.anchors * count), self.anchors)
        entries: Ints = (kind[:, None] * 12 + (anchor - anchor[:, None]) % 12) * count + kind
        return entries

    def trellis(self, weights: Floats, scores: Floats | None = None) -> Trellis:
        entries = self._move_entries()
        moves = np.zeros((max(map(len, self.motion.values()), default=1), *entries.shape), dtype=np.float32)
        for table, cells in self.motion.items():
            moves += table.filled(weights)[cells[:, 0]][:, entries]
        change = np.zeros(len(self), dtype=np.float32)
        for table, cells in self.change.items():
            change += table.filled(weights)[cells[:, 0], 0]
        lengths = self.lengths if self.chained else np.ones(len(self), dtype=np.int64)
        return Trellis(lengths, self.scores(weights) if scores is None else scores, moves, self.move_table, change)

    def uses(self, states: Floats, moves: Floats, changes: Floats) -> Floats:
        """How many times each weight counts, given amounts shaped like a trellis's scores, moves and changes."""
        count, size = len(self.rules.candidates), len(self.rules.weights)
        uses = np.zeros(size)
        by_anchor = np.ascontiguousarray(states.reshape(len(self), count, self.anchors).transpose(1, 0, 2))
        for table, cells in self.state.items():
            amounts = by_anchor if cells.shape[1] == self.anchors else by_anchor.sum(axis=2)
            uses += table.uses(cells, amounts.reshape(count, -1).T, size)
        for table, cells in self.change.items():
            uses += table.uses(cells, changes, size)
        entries = self._move_entries().ravel()
        for table, cells in self.motion.items():
            by_entry = [np.bincount(entries, made.ravel(), table.candidates) for made in moves]
            uses += table.uses(cells, np.array(by_entry, dtype=float), size)
        if self.rules.notes:
            by_note = (self.notes.astype(np.float32).T @ states.astype(np.float32)).reshape(-1, 12, count, 12) / WHOLE
            roots = np.arange(12)
            by_role = by_note[:, (roots[:, None] + roots) % 12, :, roots].sum(axis=1).transpose(1, 2, 0)
            for numbers in self.rules.role_weight:
                uses += np.bincount(numbers.ravel(), by_role.ravel(), size)
        return uses
