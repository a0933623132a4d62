"""Bring a lattice back to learned frequencies, by iterative scaling.

What was learned already obeys the rules. Multiplying the rules in again favours whatever obeys them most easily.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.lm.unfolding import Lattice

ROUNDS = 2
MOST = 3.0
"""The greatest factor of one round."""


class Frequencies(NamedTuple):
    """Outcomes that come in groups, each with its share of its group."""

    outcomes: Sequence[Ints]
    """For each layer, each arc's outcome."""
    group: Ints
    share: Floats
    """0 for an outcome that may have any."""


def calibrated(lattice: Lattice, wanted: Sequence[Frequencies]) -> Lattice:
    for _ in range(ROUNDS):
        flows, factors = np.concatenate(lattice.flows), []
        for outcomes, group, share in wanted:
            expected = np.bincount(np.concatenate(outcomes), flows, len(share))
            counted = (expected > 0) & (share > 0)
            totals, shares = (np.bincount(group, each * counted)[group] for each in (expected, share))
            ratio = np.divide(share * totals, shares * expected, out=np.ones(len(share)), where=counted)
            factors.append([*map(ratio.clip(1 / MOST, MOST).take, outcomes)])
        lattice = lattice.reweighted(np.prod(own, axis=0) for own in zip(*factors))
    return lattice
