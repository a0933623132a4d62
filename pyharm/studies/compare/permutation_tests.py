"""How far rates could differ by chance, when whole units are sampled and their single events are not.

`counts` and `totals` are by (unit, rate), and `groups` numbers each unit's group from 0.
"""

from collections.abc import Callable

import numpy as np

from pyharm.arrays import Floats, Ints

TRIALS = 4_999
RESAMPLES = 1_000
_BLOCK = 250


def p_values(counts: Floats, totals: Floats, groups: Ints, rng: np.random.Generator) -> Floats:
    """For each rate, how often chance parts any of the rates as clearly.

    A difference has to hold both when the events are pooled and when each unit has one vote.
    """
    votes = counts / np.maximum(totals, 1), np.minimum(totals, 1)
    larger: Floats = np.maximum(_p_values(counts, totals, groups, rng), _p_values(*votes, groups, rng))
    return larger


def intervals(counts: Floats, totals: Floats, rng: np.random.Generator) -> Floats:
    """The low and high ends of each rate's 95% interval in one group, by resampling its units.

    They are NaN where fewer than two units have any occasion for the rate.
    """
    units = len(counts)
    draws = (rng.multinomial(units, np.full(units, 1 / units), _BLOCK) for _ in range(RESAMPLES // _BLOCK))
    known = (totals > 0).sum(axis=0) > 1
    ends = np.full((2, len(known)), np.nan)
    if known.any():
        with np.errstate(invalid="ignore"):
            rates = np.concatenate([(draw @ counts[:, known]) / (draw @ totals[:, known]) for draw in draws])
        ends[:, known] = np.nanpercentile(rates, (2.5, 97.5), axis=0)
    return ends


def _p_values(counts: Floats, totals: Floats, groups: Ints, rng: np.random.Generator) -> Floats:
    """The larger of two estimates.

    Shuffling the units among the groups is exact if they are alike, but too bold if one group's units are longer.
    Flipping the sign of each unit's excess keeps the lengths where they are, but is too bold for a rare event.
    """
    excess = counts - totals * counts.sum(axis=0) / totals.sum(axis=0)
    tables, numbers = (excess, excess**2, totals), np.unique(groups)[:, None, None]
    members = (groups == numbers).astype(float)
    own, variance, size = (members @ table for table in tables)

    def shuffled(trials: int) -> Floats:
        dealt = (rng.permuted(np.tile(groups, (trials, 1)), axis=1) == numbers).astype(float)
        return _spread(*(dealt @ table for table in tables))

    def flipped(trials: int) -> Floats:
        return _spread((members * rng.choice((-1, 1), (trials, len(groups)))) @ excess, variance, size)

    observed = _spread(own, variance, size)[0]
    larger: Floats = np.maximum(_step_down(observed, shuffled), _step_down(observed, flipped))
    return larger


def _step_down(observed: Floats, trials: Callable[[int], Floats]) -> Floats:
    """Westfall and Young's maximum, which allows for the number of rates and for their dependence."""
    order = np.argsort(observed)
    reached = np.ones(len(order))
    for done in range(0, TRIALS, _BLOCK):
        largest = np.maximum.accumulate(trials(min(_BLOCK, TRIALS - done))[:, order], axis=1)
        reached += (largest >= observed[order] * (1 - 1e-6) - 1e-9).sum(axis=0)
    adjusted: Floats = np.maximum.accumulate(reached[::-1])[::-1][np.argsort(order)] / (TRIALS + 1)
    return adjusted


def _spread(excess: Floats, variance: Floats, size: Floats) -> Floats:
    """How far apart the groups' rates are, for their errors. Each argument is by (group, trial, rate)."""
    weight = size**2 / (variance + 1e-9)
    deviation = excess / np.maximum(size, 1)
    middle = (weight * deviation).sum(axis=0) / np.maximum(weight.sum(axis=0), 1e-9)
    spread: Floats = (weight * (deviation - middle) ** 2).sum(axis=0)
    return spread
