"""Names for numpy's array types, and the arithmetic that several packages need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

T = TypeVar("T")
Owner = TypeVar("Owner")
P = ParamSpec("P")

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


def extrapolated(at: ArrayLike, known: Ints | Floats, values: Ints | Floats) -> Floats:
    """`np.interp`, going on at the first and last slopes."""
    at = np.asarray(at, dtype=float)
    early = np.minimum(at - known[0], 0) * ((values[1] - values[0]) / (known[1] - known[0]))
    late = np.maximum(at - known[-1], 0) * ((values[-1] - values[-2]) / (known[-1] - known[-2]))
    return np.asarray(np.interp(at, known, values) + early + late)


def spread(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Expand ranges into rows: which range each row comes from, and its value.

    >>> spread(np.array([3, 7]), np.array([5, 8]))
    (array([0, 0, 1]), array([3, 4, 7]))
    """
    sizes = np.maximum(stops - starts, 0)
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return owner, np.arange(len(owner)) - (np.cumsum(sizes) - sizes - starts)[owner]


def distinct(*arrays: Ints) -> Ints:
    """The values in rising order, each once. It is many times faster than `np.unique` if they are nearly in order.

    >>> distinct(np.array([1, 4, 4]), np.array([2, 4]))
    array([1, 2, 4])
    """
    values = np.sort(np.concatenate(arrays), kind="stable")
    return values.compress(changes(values))


def changes(values: Ints) -> Bools:
    """Whether each value starts a run of equal ones.

    >>> changes(np.array([4, 4, 2]))
    array([ True, False,  True])
    """
    new = np.empty(len(values), dtype=bool)
    new[:1], new[1:] = True, values[1:] != values[:-1]
    return new


def weighted(items: Sequence[T], weights: ArrayLike, rng: "np.random.Generator") -> T:
    """One of the items, drawn in proportion to its weight."""
    sums = np.cumsum(weights)
    return items[min(int(sums.searchsorted(rng.random() * sums[-1], "right")), len(items) - 1)]


def narrowed(values: Ints, room: int = 0) -> Ints:
    """In the smallest signed type that holds them and `room`. None may be below -128.

    >>> narrowed(np.array([127])).dtype, narrowed(np.array([-1, 5]), 128).dtype
    (dtype('int8'), dtype('int16'))
    """
    return values.astype(np.min_scalar_type(-1 - max(int(values.max(initial=0)), room)))


def looked_up(table: NDArray[Any], places: Ints) -> NDArray[Any]:
    """`table.take(places)` for a table of bytes. Where the places are bytes too, translating is several times faster.

    >>> looked_up(np.array([False, True]), np.array([1, 0], dtype=np.int8))
    array([ True, False])
    """
    if places.itemsize > 1:
        return np.asarray(table.take(places))
    found = places.T.tobytes().translate(table.tobytes().ljust(256))
    return np.frombuffer(found, dtype=table.dtype).reshape(places.T.shape).T


def kept(function: Callable[Concatenate[Owner, P], T]) -> Callable[Concatenate[Owner, P], T]:
    """Like `cached_property`, with arguments: the results are kept by the first argument, and go when it does."""

    @wraps(function)
    def keeping(owner: Owner, /, *arguments: P.args, **named: P.kwargs) -> T:
        known: dict[Any, Any] = owner.__dict__.get("_kept") or owner.__dict__.setdefault("_kept", {})
        key = (function, arguments, *named.items()) if named else (function, arguments)
        found: T | None = known.get(key)
        if found is None:
            found = known[key] = function(owner, *arguments, **named)
        return found

    return keeping


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def one_thread() -> Iterator[None]:
    """pyharm's matrix products are small. Threads gain nothing on them, and on a busy machine cost many times more."""
    with _thread_pools().limit(limits=1, user_api="blas"):
        yield


def batches(items: Iterable[T], size: Callable[[T], float], limit: float) -> Iterator[list[T]]:
    """Runs of items, each of which ends with the item that brings it to the limit.

    >>> list(batches([1, 2, 5, 1], float, 3))
    [[1, 2], [5], [1]]
    """
    batch: list[T] = []
    total = 0.0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= limit:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def overlaps(onset: Ints, offset: Ints, edges: Ints) -> tuple[Ints, Ints]:
    """Figure 14: each (note, window) where the note sounds in all or part of the window between two edges."""
    first = np.searchsorted(edges, onset, side="right") - 1
    return spread(first, np.minimum(np.searchsorted(edges, offset), len(edges) - 1))
