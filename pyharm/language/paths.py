"""Paths through a trellis: the best one, and how probable each state is."""

from dataclasses import dataclass, replace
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

    def through(self, states: Ints) -> "Trellis":
        """Only the paths that take the given state at each row where it is not negative."""
        fits = (states[:, None] < 0) | (states[:, None] == np.arange(self.scores.shape[1]))
        return replace(self, scores=np.where(fits, self.scores, self.scores.dtype.type(IMPOSSIBLE)))

    def reversed(self) -> "Trellis":
        """The same paths with the same scores, from the last row to the first."""
        table, change = np.roll(self.table, -1)[::-1], np.roll(self.change, -1)[::-1]
        return Trellis(self.lengths[::-1], self.scores[::-1], self.moves.transpose(0, 2, 1), table, change)

    @cached_property
    def _odds(self) -> Floats:
        odds: Floats = np.exp(self.scores - self.scores.max(axis=1, keepdims=True), dtype=float)
        return odds

    @cached_property
    def _arriving(self) -> Floats:
        """In proportion to the summed odds of the paths into each row and state, its own score left out."""
        stay, leave = (np.exp(moves, dtype=float) for moves in self._split_moves)
        tables, states = stay.shape
        leave = np.concatenate(list(leave), axis=1)
        change, each = np.exp(self.change, dtype=float)[:, None], np.arange(len(self.lengths))
        arriving = np.ones(self.scores.shape)
        last = self._odds[self._rows[0]]
        for rows in self._rows[1:]:
            last, table = last[: len(rows)], self.table[rows]
            moved = (last @ leave).reshape(-1, tables, states)[each[: len(rows)], table]
            last = moved * change[rows] + last * stay[table]
            last /= last.sum(axis=1, keepdims=True)
            arriving[rows] = last
            last *= self._odds[rows]
        return arriving

    @cached_property
    def _onward(self) -> Floats:
        """In proportion to the summed odds of the paths from each row and state, its own score included."""
        return self.reversed()._arriving[::-1] * self._odds

    def probabilities(self) -> Floats:
        """How probable each state is at each row, if a path's probability is in proportion to exp(score)."""
        odds = self._arriving * self._onward
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    def expected_moves(self) -> tuple[Floats, Floats]:
        """How often each entry of `moves` is expected to be used, and the probability of a change at each row."""
        stay, leave = (np.exp(moves, dtype=float) for moves in self._split_moves)
        before = np.roll(self._arriving * self._odds, 1, axis=0)
        later = np.ones(len(self.scores), dtype=bool)
        later[self._rows[0]] = False
        counts, changes = np.zeros(self.moves.shape), np.zeros(len(self.scores))
        for table in range(len(self.moves)):
            rows = np.flatnonzero(later & (self.table == table))
            source, target, change = before[rows], self._onward[rows], np.exp(self.change[rows], dtype=float)
            stayed = source * target * stay[table]
            moved = ((source @ leave[table]) * target).sum(axis=1) * change
            total = stayed.sum(axis=1) + moved
            counts[table] = (source.T * (change / total)) @ target * leave[table] + np.diag((1 / total) @ stayed)
            changes[rows] = moved / total
        return counts, changes
