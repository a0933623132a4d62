"""A cue is something measured, and its curve says what each value adds to a score."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyharm.arrays import Bools, Floats
from pyharm.score.priors import Curves

Cues = Iterable[tuple[str, NDArray[Any]]]
"""Each cue's name, with its value for every candidate."""


def probability(log_odds: Floats) -> Floats:
    """The logistic function, in a form that cannot overflow."""
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def weighed(cues: Cues, curves: Curves) -> Floats:
    """A cue with no curve adds nothing."""
    total: Any = 0.0
    for name, values in cues:
        total = total + (
            np.interp(values, curves[name][0], curves[name][1]) if name in curves else np.zeros(values.shape)
        )
    return np.asarray(total)


def weighed_together(tables: Sequence[Cues], curves: Curves) -> list[Floats]:
    """As `weighed` for each, but quicker. They have the same cues, in the same order."""
    columns = list(zip(*tables))
    total = weighed(((column[0][0], np.concatenate([values for _, values in column])) for column in columns), curves)
    return np.split(total, np.cumsum([len(values) for _, values in columns[0]])[:-1])


def compared(name: str, values: Floats, reach: int) -> Iterator[tuple[str, Floats]]:
    """A measure less those before and after it, and less the mean within `reach` places and the greatest within two."""
    count = len(values)
    padded = values.take(np.arange(-reach, count + reach), mode="clip")
    earlier, previous, _, following, later = (padded[at : at + count] for at in range(reach - 2, reach + 3))
    sums = padded.cumsum()
    yield f"{name}/previous", values - previous
    yield f"{name}/next", values - following
    yield f"{name}/mean", values - (sums[2 * reach :] - sums[:count] + padded[:count] - values) / (2 * reach)
    yield f"{name}/greatest", values - np.maximum(np.maximum(earlier, previous), np.maximum(following, later))


def echoes(name: str, values: Floats) -> Iterator[tuple[str, Floats]]:
    """A measure at some distances on both sides, and at those at which it tends to recur in this passage."""
    count, lags = len(values), np.arange(2, 25)[:, None]
    padded, row = np.pad((values - values.mean()).astype(np.float32), 24), np.arange(count)
    sides = padded.take(24 + row - lags) + padded.take(24 + row + lags)
    for lag in 2, 3, 4, 6, 8, 12, 16:
        yield f"{name}/apart_{lag}", sides[lag - 2]
    sums = (sides * padded[24:-24]).cumsum(axis=1)
    recurs = (sums.take(row + 32, axis=1, mode="clip") - sums.take(row - 32, axis=1, mode="clip")).clip(0) ** 2
    yield f"{name}/echo", (recurs * sides).sum(axis=0) / (recurs.sum(axis=0) + 10)


def matched(times: Floats, others: Floats, within: float) -> Bools:
    """Whether each time is the nearest to one of the others."""
    place, found = np.searchsorted((times[1:] + times[:-1]) / 2, others), np.zeros(len(times), dtype=bool)
    found[place[np.abs(times[place] - others) < within]] = True
    return found


def likeness(first: Floats, second: Floats) -> Floats:
    """How far two rows of weights, by pitch class, are in the same proportions: from 0 to 1."""
    shared: Floats = np.einsum("...i,...i->...", shares(first), shares(second))
    return shared


def shares(weights: Floats) -> Floats:
    """The square root of each pitch class's share, so that a row has length 1."""
    roots: Floats = np.sqrt(np.abs(weights) / (weights @ np.ones((12, 1), dtype=weights.dtype) + 1e-2))
    return roots
