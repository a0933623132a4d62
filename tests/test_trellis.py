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
