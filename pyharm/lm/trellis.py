"""Paths through a trellis: the best one by Viterbi, and each state's marginal probability by forward-backward."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyharm.arrays import Bools, Floats, Ints, spread

IMPOSSIBLE = -np.inf
FLOOR = -30
FEW_MOVES = 16_000
"""In a step with fewer, it is quicker to try them all than to rule some out."""
STRETCH, SHORT_STRETCH, MOST_STRETCHES = 24, 8, 32
"""A long sequence is cut into stretches of at least so many rows, which are worked on at once.

They are short in a small trellis, where numpy's calls cost more than the work that is done twice.
"""


@dataclass(frozen=True, eq=False)
class Trellis:
    """Sequences laid end to end, a row for each step. A path scores the sum of its states and its transitions.

    All the sequences advance together, and so do the stretches of each, so that numpy is called as seldom as can be.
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
    def _follows(self) -> Bools:
        """Whether each row, and the one past the last, has another before it in its sequence."""
        follows = np.ones(len(self.scores) + 1, dtype=bool)
        follows[0] = follows[np.cumsum(self.lengths)] = False
        return follows

    @cached_property
    def _stretches(self) -> Ints:
        """The first row of each. A sequence is whole if a move is impossible, since a guess may then lead nowhere."""
        stretch = STRETCH if len(self.scores) > STRETCH * MOST_STRETCHES else SHORT_STRETCH
        counts = np.clip(self.lengths // stretch, 1, MOST_STRETCHES if np.isfinite(self.transitions).all() else 1)
        sequence, number = spread(np.zeros_like(counts), counts)
        lengths = self.lengths[sequence]
        first: Ints = np.cumsum(self.lengths)[sequence] - lengths + lengths * number // counts[sequence]
        return first

    @cached_property
    def _split_transitions(self) -> tuple[Floats, Floats]:
        """The transitions that stay, as [table, state], and the tables without them."""
        same = np.eye(self.scores.shape[1], dtype=bool)
        return self.transitions[:, same], np.where(same, IMPOSSIBLE, self.transitions).astype(self.transitions.dtype)

    def _best_so_far(self) -> Floats:
        """The best score up to and including each row and state, less the best of the row."""
        stay, leave = self._split_transitions
        leave, scores = np.ascontiguousarray(leave.transpose(1, 0, 2)), np.ascontiguousarray(self.scores)
        # A state that trails the leader by more than this cannot make up for it with a better transition.
        margin = np.ptp(self.transitions) + np.maximum(self.change[:, None], 0)

        def advance(last: Floats, rows: Ints) -> Floats:
            table = self.table[rows]
            here = stay.take(table, axis=0) - self.change[rows, None]
            here += last
            np.maximum(here, _best_moves(last, leave, table, margin[rows]), out=here)
            here += scores.take(rows, axis=0)
            here -= _row_maxima(here)
            return here

        best = np.empty_like(scores)
        best[self._stretches] = (first := scores[self._stretches]) - _row_maxima(first)
        return _recurrence(best, self._stretches, self._follows, advance)

    def viterbi(self) -> Ints:
        """The state at each row on the best path. Ties go to the lowest state."""
        if len(self.lengths) == len(self.scores):
            alone: Ints = self.scores.argmax(axis=1)
            return alone
        best, states = self._best_so_far(), self.scores.shape[1]
        into = self.transitions.transpose(0, 2, 1).reshape(-1, states)

        def retreat(state: Ints, from_the_end: Ints) -> Ints:
            rows = len(best) - from_the_end
            options = best.take(rows - 1, axis=0) + into.take(self.table[rows] * states + state, axis=0)
            options.ravel()[np.arange(0, options.size, states) + state] -= self.change[rows]
            earlier: Ints = options.argmax(axis=1)
            return earlier

        path, lasts = np.empty(len(best), dtype=np.intp), np.append(self._stretches[1:], len(best)) - 1
        path[lasts] = best[lasts].argmax(axis=1)
        _recurrence(path[::-1], len(best) - 1 - lasts[::-1], self._follows[::-1], retreat)
        return path

    def score(self, rows: Ints, states: Ints) -> float:
        """The score of taking `states` along consecutive `rows` of one sequence."""
        later = rows[1:]
        changes = self.change[later] * (np.diff(states) != 0)
        transitions = self.transitions[self.table[later], states[:-1], states[1:]] + changes
        return float(self.scores[rows, states].sum(dtype=float) + transitions.sum(dtype=float))

    @cached_property
    def _best_both_ways(self) -> tuple["Trellis", Floats, Floats]:
        back = self.reversed()
        return back, self._best_so_far(), back._best_so_far()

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
        stay, leave = (np.exp(transitions, order="C") for transitions in self._split_transitions)
        stay, change = stay.astype(potentials.dtype), np.exp(self.change[:, None])

        def advance(last: Floats, rows: Ints) -> Floats:
            table = self.table[rows]
            last *= potentials.take(rows - 1, axis=0)
            last /= np.add.reduce(last, axis=1, keepdims=True)
            moved = _products(last, leave, table)
            last *= stay.take(table, axis=0)
            last += moved * change[rows]
            return last

        arriving = np.empty_like(potentials, order="C")
        arriving[self._stretches] = 1
        return _recurrence(arriving, self._stretches, self._follows, advance)

    @cached_property
    def _arriving(self) -> Floats:
        return self._forward(self._potentials)

    @cached_property
    def _backward(self) -> Floats:
        """In proportion to the total weight of the paths from each row and state, its own score included."""
        return self.reversed()._forward(self._potentials[::-1].copy())[::-1] * self._potentials

    def marginals(self) -> Floats:
        """How probable each state is at each row, if a path's probability is in proportion to exp(score)."""
        marginals = self._arriving * self._backward
        marginals /= np.einsum("rs->r", marginals)[:, None]
        return marginals

    def expected_transitions(self) -> tuple[Floats, Floats]:
        """How often each transition is expected to be taken, and the probability of a change at each row."""
        stay, leave = (np.exp(transitions, dtype=float) for transitions in self._split_transitions)
        before = np.roll(self._arriving * self._potentials, 1, axis=0).astype(float)
        counts, changes = np.zeros(self.transitions.shape), np.zeros(len(self.scores))
        for table in range(len(self.transitions)):
            rows = np.flatnonzero(self._follows[:-1] & (self.table == table))
            source, target, change = before[rows], self._backward[rows], np.exp(self.change[rows], dtype=float)
            stayed = source * target * stay[table]
            moved = ((source @ leave[table]) * target).sum(axis=1) * change
            total = stayed.sum(axis=1) + moved
            counts[table] = (source.T * (change / total)) @ target * leave[table] + np.diag((1 / total) @ stayed)
            changes[rows] = moved / total
        return counts, changes


def _recurrence(
    values: NDArray[Any], starts: Ints, follows: Bools, advance: Callable[[NDArray[Any], Ints], NDArray[Any]]
) -> NDArray[Any]:
    """Fill in each row that `follows` another with `advance(the values before, rows)`, from those at `starts`.

    A start within a sequence holds a guess. The work on the stretch before runs on over it, and puts rows right until
    it finds one that is right already. So the result is exactly that of going a row at a time. A trellis soon forgets
    how it began, so little is done twice.
    """
    filled = np.zeros(len(values), dtype=bool)
    filled[starts] = True
    rows, last = starts + 1, values[starts]
    going = follows[rows]
    while len(rows := rows[going]):
        last = advance(last if len(last) == len(rows) else last.compress(going, axis=0), rows)
        going = follows[rows + 1]
        if len(again := filled[rows].nonzero()[0]):
            going[again] &= (values[rows[again]] != last[again]).reshape(len(again), -1).any(axis=1)
        values[rows], filled[rows] = last, True
        rows = rows + 1
    return values


def _best_moves(last: Floats, leave: Floats, table: Ints, margin: Floats) -> Floats:
    """[row, state]: the best score on moving there from `last`, whose best is 0. `leave` is [from state, table, to].

    No move matters from a state that trails by over `margin`, and it pays to skip those if they are most.
    """
    states, close = last.shape[1], (last >= -margin).ravel()
    if last.size * states < FEW_MOVES or np.count_nonzero(close) > last.size // 3:
        options = leave.take(table, axis=1)
        options += last.T[:, :, None]
        best: Floats = np.maximum.reduce(options)
        return best
    leader = last.argmax(axis=1)
    close[np.arange(0, last.size, states) + leader] = False
    row, rival = np.divmod(places := close.nonzero()[0], states)
    moves, tables = leave.reshape(-1, states), leave.shape[1]
    best, options = moves.take(leader * tables + table, axis=0), moves.take(rival * tables + table[row], axis=0)
    options += last.take(places)[:, None]
    np.maximum.at(best.ravel(), (states * row[:, None] + np.arange(states)).ravel(), options.ravel())
    return np.asarray(best)


def _products(vectors: Floats, matrices: Floats, table: Ints) -> Floats:
    """Each vector times its own matrix. Each is a product by itself, so its rounding does not depend on the others."""
    if len(matrices) == 1 or len(vectors) < 8 * len(matrices):
        products: Floats = vectors[:, None] @ (matrices if len(matrices) == 1 else matrices.take(table, axis=0))
        return products[:, 0]
    products = np.empty(vectors.shape, dtype=np.result_type(vectors, matrices))
    for number, matrix in enumerate(matrices):
        rows = (table == number).nonzero()[0]
        products[rows] = (vectors.take(rows, axis=0)[:, None] @ matrix)[:, 0]
    return products


def _row_maxima(values: Floats) -> Floats:
    """As a column. numpy finds a short row's argmax several times faster than its max."""
    maxima: Floats = values.take(values.argmax(axis=1) + np.arange(0, values.size, values.shape[1]))[:, None]
    return maxima
