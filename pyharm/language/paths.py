"""Paths through a trellis: the best one, and how probable each state is."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pyharm.arrays import Floats, Ints

IMPOSSIBLE = -np.inf


@dataclass(frozen=True, eq=False)
class Trellis:
    """Sequences laid end to end, a row for each step. A path scores the sum of its states and its moves.

    All the sequences advance together, so that numpy is called once a step and not once a step per sequence.
    """

    lengths: Ints
    """The rows in each sequence."""
    scores: Floats
    """[row, state]"""
    moves: Floats
    """[table, from state, to state]"""
    table: Ints
    """Which table of moves leads into each row."""
    change: Floats
    """Added to any move into the row that changes state."""

    @cached_property
    def _rows(self) -> list[Ints]:
        """For each step, its row in every sequence that lasts so long, the longest sequence first."""
        order = np.argsort(-self.lengths, kind="stable")
        starts = (np.cumsum(self.lengths) - self.lengths)[order]
        alive = np.searchsorted(-self.lengths[order], -np.arange(self.lengths.max()))
        return [starts[:count] + step for step, count in enumerate(alive.tolist())]

    @cached_property
    def _split_moves(self) -> tuple[Floats, Floats]:
        """The moves that stay, as [table, state], and the tables without them."""
        same = np.eye(self.scores.shape[1], dtype=bool)
        return self.moves[:, same], np.where(same, IMPOSSIBLE, self.moves).astype(self.moves.dtype)

    def best_so_far(self) -> Floats:
        """The score of the best path up to and including each row and state, less a constant for each row."""
        stay, leave = self._split_moves
        leave = np.ascontiguousarray(leave.transpose(1, 0, 2))
        best = self.scores.copy()
        last = best[self._rows[0]]
        for rows in self._rows[1:]:
            last, table = last[: len(rows)], self.table[rows]
            options = leave.take(table, axis=1)
            options += last.T[:, :, None]
            last = np.maximum(options.max(axis=0) + self.change[rows, None], last + stay[table]) + best[rows]
            last -= last.max(axis=1, keepdims=True)
            best[rows] = last
        return best

    def best_path(self) -> Ints:
        """The state at each row on the best path. Ties go to the lowest state."""
        best = self.best_so_far()
        into = np.ascontiguousarray(self.moves.transpose(0, 2, 1))
        path: Ints = best.argmax(axis=1)
        each = np.arange(len(self.lengths))
        for rows in reversed(self._rows[1:]):
            state = path[rows]
            options = best[rows - 1] + into[self.table[rows], state]
            options[each[: len(rows)], state] -= self.change[rows]
            path[rows - 1] = options.argmax(axis=1)
        return path
