"""Names for numpy's array types, and the arithmetic that several packages need."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def round_to(times: Ints, unit: Ints | int) -> Ints:
    """To the nearest multiple of the unit, halves going up.

    >>> round_to(np.array([5, 6, 7, 10]), 4)
    array([ 4,  8,  8, 12])
    """
    rounded: Ints = np.floor_divide(times + unit // 2, unit) * unit
    return rounded


def spread(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Expand ranges into rows: which range each row comes from, and its value.

    >>> spread(np.array([3, 7]), np.array([5, 8]))
    (array([0, 0, 1]), array([3, 4, 7]))
    """
    sizes = np.maximum(stops - starts, 0)
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return owner, np.arange(len(owner)) - (np.cumsum(sizes) - sizes - starts)[owner]


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def one_thread() -> Iterator[None]:
    """pyharm's matrix products are small. Threads gain nothing on them, and on a busy machine cost many times more."""
    with _thread_pools().limit(limits=1, user_api="blas"):
        yield
