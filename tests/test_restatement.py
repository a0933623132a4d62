"""A lattice's chances, restatements and calibration, against a list of all its strings."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from pyharm.lm.automata import REFUSED, Layer
from pyharm.lm.calibration import Frequencies, calibrated
from pyharm.lm.restatement import Echo, draw_restating
from pyharm.lm.unfolding import Lattice

SYMBOLS, LENGTH = 3, 5
UP = np.array([[1, 2, REFUSED]])


def bigrams(seed):
    """[place, symbol before, symbol]"""
    return np.random.default_rng(seed).random((LENGTH, SYMBOLS, SYMBOLS)) + 0.05


def lattice(weights):
    source, symbol = np.divmod(np.arange(SYMBOLS**2), SYMBOLS)
    states = np.arange(SYMBOLS)
    layers = [Layer(source, symbol, symbol, own.ravel(), states * SYMBOLS) for own in weights]
    return Lattice([*layers, Layer(states, 0 * states, 0 * states, np.ones(SYMBOLS), states)])


def listed(weights):
    strings = {
        string: np.prod(weights[range(LENGTH), (0, *string[:-1]), string])
        for string in product(range(SYMBOLS), repeat=LENGTH)
    }
    return {string: weight / sum(strings.values()) for string, weight in strings.items()}


@pytest.mark.parametrize("seed", range(3))
def test_the_chance_of_a_run(seed):
    weights, runs = bigrams(seed), list(product(range(SYMBOLS), repeat=2))
    strings = listed(weights).items()
    expected = [sum(chance for string, chance in strings if string[2:4] == run) for run in runs]
    assert lattice(weights).chances(2, np.array(runs)) == pytest.approx(expected)


def test_narrowing_is_conditioning():
    weights = bigrams(4)
    strings = {string: chance for string, chance in listed(weights).items() if string[3] == 1}
    expected = [sum(chance for string, chance in strings.items() if string[1] == each) for each in range(SYMBOLS)]
    found = lattice(weights).narrowed({3: 1}).chances(1, np.arange(SYMBOLS)[:, None])
    assert found == pytest.approx(np.array(expected) / sum(expected))


def test_a_restatement_is_exact_and_takes_every_possible_form():
    rng, whole = np.random.default_rng(0), lattice(bigrams(5))
    drawn = [draw_restating(whole, [[[Echo(0, 3, UP), Echo(1, 4, UP)]]], rng).tolist() for _ in range(80)]
    assert all(string[3:] == [string[0] + 1, string[1] + 1] for string in drawn)
    assert set(Counter(tuple(string[:2]) for string in drawn)) == set(product((0, 1), repeat=2))


def test_an_impossible_restatement_is_given_up_alone():
    weights = bigrams(6)
    weights[2, :, 1:] = 0
    for seed in range(10):
        passage = [[Echo(0, 2, UP)], [Echo(0, 4, UP)]]
        string = draw_restating(lattice(weights), [passage], np.random.default_rng(seed))
        assert (string[2], string[4]) == (0, string[0] + 1)


def test_calibration_brings_the_symbols_near_their_shares():
    weights, wanted = bigrams(7) * [4, 1, 1], np.array([0.3, 0.3, 0.4])
    outcomes = [*[np.arange(SYMBOLS**2) % SYMBOLS] * LENGTH, np.full(SYMBOLS, SYMBOLS)]
    frequencies = Frequencies(outcomes, np.array([0, 0, 0, 1]), np.append(wanted, 0))

    def shares(own):
        return np.bincount(own.draw_symbols(4000, np.random.default_rng(0)).ravel()) / 4000 / LENGTH

    assert shares(lattice(weights))[0] > 0.55
    assert shares(calibrated(lattice(weights), [frequencies])) == pytest.approx(wanted, abs=0.03)
