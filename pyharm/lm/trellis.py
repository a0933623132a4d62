"""Paths through a trellis: the best one by Viterbi, and each state's marginal probability by forward-backward."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from pyharm.arrays import Floats, Ints, spread

IMPOSSIBLE = -np.inf
FLOOR = -30
FEW_MOVES = 32_000
"""In a step with fewer, it is quicker to try them all than to rule some out."""
Scalar = TypeVar("Scalar", bound=np.generic)


@dataclass(frozen=True, eq=False)
class Trellis:
    """Sequences laid end to end, a row for each step. A path scores the sum of its states and its transitions.

    All the sequences advance together, so that numpy is called once a step and not once a step per sequence.
    """

    lengths: Ints
    """The rows in each sequence."""
    scores: Floats
    """[row, state]"""
    transitions: Floats
    """[table, from state, to state]"""
    table: Ints
    """Which table of transitions leads into each row."""
    change: Floats
    """Added to any transition into the row that changes state."""

    @cached_property
    def _schedule(self) -> tuple[Ints, list[tuple[slice, slice]]]:
        """The rows reordered by step, longest sequence first; then for each later step, the slices before and at it."""
        longest = np.argsort(-self.lengths, kind="stable")
        alive = np.searchsorted(-self.lengths[longest], -np.arange(self.lengths.max()))
        step, rank = spread(np.zeros_like(alive), alive)
        starts = [0, *np.cumsum(alive).tolist()]
        steps = [(slice(a, a + c - b), slice(b, c)) for a, b, c in zip(starts, starts[1:], starts[2:])]
        return (np.cumsum(self.lengths) - self.lengths)[longest][rank] + step, steps

    def _in_row_order(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        order = self._schedule[0]
        place = np.empty_like(order)
        place[order] = np.arange(len(order))
        return values.take(place, axis=0)

    @cached_property
    def _split_transitions(self) -> tuple[Floats, Floats]:
        """The transitions that stay, as [table, state], and the tables without them."""
        same = np.eye(self.scores.shape[1], dtype=bool)
        return self.transitions[:, same], np.where(same, IMPOSSIBLE, self.transitions).astype(self.transitions.dtype)

    @cached_property
    def _best_so_far(self) -> Floats:
        """In the schedule's order: the best score up to and including each row and state, less a constant a row."""
        order, steps = self._schedule
        stay, leave = self._split_transitions
        leave = np.ascontiguousarray(leave.transpose(1, 0, 2))
        best, table = self.scores.take(order, axis=0), self.table[order]
        stay = stay.take(table, axis=0) - self.change[order, None]
        # A state that trails the leader by more than this cannot make up for it with a better transition.
        margin = np.ptp(self.transitions) + np.maximum(self.change[order, None], 0)
        for step, (before, now) in enumerate(steps):
            last, here = best[before], best[now]
            here += np.maximum(_best_moves(last, leave, table[now], margin[now]), last + stay[now])
            if not step % 16:  # now and then, so that sums stay small enough to be exact
                here -= here.max(axis=1, keepdims=True)
        return best

    def viterbi(self) -> Ints:
        """The state at each row on the best path. Ties go to the lowest state."""
        order, steps = self._schedule
        best, table, change = self._best_so_far, self.table[order], self.change[order, None]
        states = best.shape[1]
        into, first = self.transitions.transpose(0, 2, 1).reshape(-1, states), table * states
        same = np.eye(states, dtype=best.dtype)
        path: Ints = best.argmax(axis=1)
        for before, now in reversed(steps):
            state = path[now]
            options = best[before] + into.take(first[now] + state, axis=0)
            options -= same.take(state, axis=0) * change[now]
            options.argmax(axis=1, out=path[before])
        return self._in_row_order(path)

    def score(self, rows: Ints, states: Ints) -> float:
        """The score of taking `states` along consecutive `rows` of one sequence."""
        later = rows[1:]
        changes = self.change[later] * (np.diff(states) != 0)
        transitions = self.transitions[self.table[later], states[:-1], states[1:]] + changes
        return float(self.scores[rows, states].sum(dtype=float) + transitions.sum(dtype=float))

    @cached_property
    def _best_both_ways(self) -> tuple["Trellis", Floats, Floats]:
        back = self.reversed()
        return back, self._in_row_order(self._best_so_far), back._in_row_order(back._best_so_far)

    def runner_up(self, best: Ints, start: int, stop: int) -> Ints | None:
        """In a trellis of one sequence, the best path that avoids the state `best[start]` from there until `stop`."""
        back, up_to, from_on = self._best_both_ways
        rows, mirrored = slice(start, stop), len(best) - stop
        scores = np.vstack([up_to[start], self.scores[start + 1 : stop]])
        last = self.scores[stop - 1]
        scores[-1] += from_on[mirrored] - np.where(last > IMPOSSIBLE, last, 0)
        scores[:, best[start]] = IMPOSSIBLE
        if not (scores > IMPOSSIBLE).any(axis=1).all():
            return None
        path = best.copy()
        path[rows] = Trellis(
            np.array([len(scores)]), scores, self.transitions, self.table[rows], self.change[rows]
        ).viterbi()
        self._rejoin(path, best, up_to, start)
        back._rejoin(path[::-1], best[::-1], from_on, mirrored)
        return path

    def _rejoin(self, path: Ints, best: Ints, up_to: Floats, row: int) -> None:
        """Trace `path` back from `row` until it meets `best`."""
        while row and path[row] != best[row]:
            options = up_to[row - 1] + self.transitions[self.table[row], :, path[row]]
            options[path[row]] -= self.change[row]
            row -= 1
            path[row] = options.argmax()

    def sequence(self, rows: slice) -> "Trellis":
        """One of the sequences, alone."""
        scores = self.scores[rows]
        return Trellis(np.array([len(scores)]), scores, self.transitions, self.table[rows], self.change[rows])

    def through(self, states: Ints) -> "Trellis":
        """Only the paths that take the given state at each row where it is not negative."""
        fits = (states[:, None] < 0) | (states[:, None] == np.arange(self.scores.shape[1]))
        return replace(self, scores=np.where(fits, self.scores, self.scores.dtype.type(IMPOSSIBLE)))

    def reversed(self) -> "Trellis":
        """The same paths with the same scores, from the last row to the first."""
        table, change = np.roll(self.table, -1)[::-1], np.roll(self.change, -1)[::-1]
        return Trellis(self.lengths[::-1], self.scores[::-1], self.transitions.transpose(0, 2, 1), table, change)

    @cached_property
    def _potentials(self) -> Floats:
        """exp(score), scaled by row. Hopeless states are raised to a floor, since arithmetic near underflow is slow."""
        potentials: Floats = self.scores - _row_maxima(self.scores)
        np.exp(np.maximum(potentials, FLOOR, out=potentials), out=potentials)
        potentials[self.scores == IMPOSSIBLE] = 0
        return potentials

    def _forward(self, potentials: Floats) -> Floats:
        """In proportion to the total weight of the paths into each row and state, its own score left out."""
        order, steps = self._schedule
        stay, leave = (np.exp(transitions, order="C") for transitions in self._split_transitions)
        table, change, potentials = self.table[order], np.exp(self.change[order, None]), potentials.take(order, axis=0)
        arriving = stay.take(table, axis=0).astype(potentials.dtype, copy=False)
        arriving[: len(self.lengths)] = 1
        for before, now in steps:
            last, here = arriving[before] * potentials[before], arriving[now]
            last /= np.add.reduce(last, axis=1, keepdims=True)
            # A product for each sequence, so that its rounding does not depend on the others.
            moved = last[:, None] @ (leave if len(leave) == 1 else leave.take(table[now], axis=0))
            here *= last
            here += moved[:, 0] * change[now]
        return self._in_row_order(arriving)

    @cached_property
    def _arriving(self) -> Floats:
        return self._forward(self._potentials)

    @cached_property
    def _backward(self) -> Floats:
        """In proportion to the total weight of the paths from each row and state, its own score included."""
        return self.reversed()._forward(self._potentials[::-1])[::-1] * self._potentials

    def marginals(self) -> Floats:
        """How probable each state is at each row, if a path's probability is in proportion to exp(score)."""
        marginals = self._arriving * self._backward
        marginals /= np.einsum("rs->r", marginals)[:, None]
        return marginals

    def expected_transitions(self) -> tuple[Floats, Floats]:
        """How often each transition is expected to be taken, and the probability of a change at each row."""
        stay, leave = (np.exp(transitions, dtype=float) for transitions in self._split_transitions)
        before = np.roll(self._arriving * self._potentials, 1, axis=0).astype(float)
        later = np.ones(len(self.scores), dtype=bool)
        later[np.cumsum(self.lengths) - self.lengths] = False
        counts, changes = np.zeros(self.transitions.shape), np.zeros(len(self.scores))
        for table in range(len(self.transitions)):
            rows = np.flatnonzero(later & (self.table == table))
            source, target, change = before[rows], self._backward[rows], np.exp(self.change[rows], dtype=float)
            stayed = source * target * stay[table]
            moved = ((source @ leave[table]) * target).sum(axis=1) * change
            total = stayed.sum(axis=1) + moved
            counts[table] = (source.T * (change / total)) @ target * leave[table] + np.diag((1 / total) @ stayed)
            changes[rows] = moved / total
        return counts, changes


def _best_moves(last: Floats, leave: Floats, table: Ints, margin: Floats) -> Floats:
    """[sequence, state]: the best score on moving there from `last`. `leave` is [from state, table, to state].

    Only its leader's moves matter to a sequence whose other states all trail by over `margin`.
    """

    def from_any(rows: Ints | slice) -> Floats:
        options = leave.take(table[rows], axis=1)
        options += last[rows].T[:, :, None]
        best: Floats = np.maximum.reduce(options)
        return best

    if last.size * len(leave) < FEW_MOVES:
        return from_any(slice(None))
    leader = last.argmax(axis=1)
    lead = last[np.arange(len(last)), leader, None]
    moved: Floats = leave[leader, table] + lead
    close = (np.add.reduce(last >= lead - margin, axis=1) > 1).nonzero()[0]
    moved[close] = from_any(close)
    return moved


def _row_maxima(values: Floats) -> Floats:
    """As a column. numpy finds a short row's argmax several times faster than its max."""
    return np.take_along_axis(values, values.argmax(axis=1)[:, None], axis=1)
