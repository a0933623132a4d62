"""Work on many pieces at once, which is faster, but never on so many that memory grows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.claims import Case
from pyharm.analysis.reading import Reading

T = TypeVar("T")
BATCH_BEATS = 8_000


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


def analysed(cases: Sequence[Case], analyser: Analyser) -> list[Reading]:
    """Pieces of like length go together, since a batch takes as many turns as its longest has steps."""
    beats = [len(case.score.grid) for case in cases]
    share = sum(beats) / max(1, -(-sum(beats) // BATCH_BEATS))
    readings: dict[int, Reading] = {}
    for batch in batches(sorted(range(len(cases)), key=beats.__getitem__), beats.__getitem__, share):
        readings.update(zip(batch, analyser([cases[n] for n in batch])))
    return [readings[n] for n in range(len(cases))]
