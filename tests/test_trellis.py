"""Paths through a trellis, against brute force."""

import itertools
import math

import numpy as np
import pytest

from pyharm.lm.trellis import Trellis


def random_trellis(seed):
    rng = np.random.default_rng(seed)
    lengths = rng.integers(1, 6, size=4)
    rows = lengths.sum()
    scores, moves = rng.normal(size=(rows, 3)), rng.normal(size=(2, 3, 3))
    return Trellis(lengths, scores, moves, rng.integers(2, size=rows), rng.normal(size=rows))


def every_path(trellis):
    """For each sequence: its rows, and the score of each path."""
    for stop, length in zip(np.cumsum(trellis.lengths), trellis.lengths):
        rows = range(stop - length, stop)
        paths = {}
        for path in itertools.product(range(3), repeat=length):
            steps = zip(rows[1:], path, path[1:])
            moves = sum(
                trellis.transitions[trellis.table[row], a, b] + (a != b) * trellis.change[row] for row, a, b in steps
            )
            paths[path] = moves + trellis.scores[rows, path].sum()
        yield rows, paths


@pytest.mark.parametrize("seed", range(10))
def test_viterbi_equals_brute_force(seed):
    trellis = random_trellis(seed)
    best = trellis.viterbi()
    for rows, paths in every_path(trellis):
        assert tuple(best[rows]) == max(paths, key=paths.get)


@pytest.mark.parametrize("seed", range(10))
def test_marginals_and_expected_transitions_equal_brute_force(seed):
    trellis = random_trellis(seed)
    states, moves, changes = (np.zeros(each.shape) for each in (trellis.scores, trellis.transitions, trellis.change))
    for rows, paths in every_path(trellis):
        total = sum(map(math.exp, paths.values()))
        for path, score in paths.items():
            states[rows, path] += math.exp(score) / total
            for row, a, b in zip(rows[1:], path, path[1:]):
                moves[trellis.table[row], a, b] += math.exp(score) / total
                changes[row] += (a != b) * math.exp(score) / total
    assert trellis.marginals() == pytest.approx(states)
    assert trellis.expected_transitions()[0] == pytest.approx(moves)
    assert trellis.expected_transitions()[1] == pytest.approx(changes)


@pytest.mark.parametrize("seed", range(20))
def test_the_runner_up_equals_brute_force(seed):
    whole = random_trellis(seed)
    trellis = Trellis(np.array([4]), whole.scores[:4], whole.transitions, whole.table[:4], whole.change[:4])
    ((rows, paths),) = every_path(trellis)
    best = trellis.viterbi()
    for start, stop in itertools.combinations(range(len(rows) + 1), 2):
        other = trellis.runner_up(best, start, stop)
        assert tuple(other) == max((path for path in paths if best[start] not in path[start:stop]), key=paths.get)
        assert trellis.score(np.arange(4), other) == pytest.approx(paths[tuple(other)])


@pytest.mark.parametrize("change", [0, -6, -3000], ids=["forgetful", "sticky", "never forgets"])
def test_long_sequences_come_out_as_they_do_a_row_at_a_time(change):
    """Scores are whole numbers, so there are ties to break alike."""
    rng, states, lengths = np.random.default_rng(1), 30, np.array([700, 1, 48, 130])
    scores, moves = (rng.integers(-4, 4, size).astype(float) for size in ((lengths.sum(), states), (2, states, states)))
    table = rng.integers(2, size=len(scores))
    trellis = Trellis(lengths, scores, moves, table, np.full(len(scores), float(change)))
    moves = moves + change * (1 - np.eye(states))
    path, marginals = trellis.viterbi(), trellis.marginals()
    for stop, length in zip(np.cumsum(lengths), lengths):
        rows = range(stop - length, stop)
        best, forward, backward = [scores[rows[0]]], [scores[rows[0]]], [np.zeros(states)]
        for row, mirrored in zip(rows[1:], rows[::-1]):
            best.append((best[-1][:, None] + moves[table[row]]).max(axis=0) + scores[row])
            forward.append(np.logaddexp.reduce(forward[-1][:, None] + moves[table[row]]) + scores[row])
            backward.append(np.logaddexp.reduce(moves[table[mirrored]] + scores[mirrored] + backward[-1], axis=1))
        expected = [best.pop().argmax()]
        for row in rows[:0:-1]:
            expected.append((best.pop() + moves[table[row], :, expected[-1]]).argmax())
        assert path[rows].tolist() == expected[::-1]
        logs = np.add(forward, backward[::-1])
        assert marginals[rows] == pytest.approx(np.exp(logs - np.logaddexp.reduce(logs, axis=1)[:, None]), abs=1e-9)
