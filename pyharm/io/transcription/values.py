"""Note values: how the lengths in one voice of a bar are written, with dots, ties and tuplets."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from pyharm.score.metre import Meter
from pyharm.score.notes import NOTE_VALUES, QUARTER

PLAIN = {int(quarters * QUARTER): name for quarters, name in NOTE_VALUES.items() if 1 / 128 <= quarters <= 8}
"""The undotted lengths in ticks, longest first."""
FINEST = QUARTER // 16
TUPLETS = {3: 2, 5: 4, 7: 4}
"""So many notes in the time of so many."""
_LENGTHS = [(plain, dots) for plain in PLAIN for dots in (1, 0) if not dots or plain // 2 in PLAIN]

Cell = tuple[int, int]


class Tuplet(NamedTuple):
    start: int
    stop: int
    actual: int
    normal: int


class Value(NamedTuple):
    start: int
    stop: int
    plain: int
    dots: int
    tuplet: Tuplet | None = None

    @property
    def flags(self) -> int:
        return max((QUARTER // self.plain).bit_length() - 1, 0)


class WrittenBar(NamedTuple):
    number: int
    meter: Meter
    start: int
    stop: int
    origin: int
    """Where beat 1 falls: before `start` in a pickup."""
    cells: Sequence[Cell]
    """The beats, or their parts, each of an undotted length. A tuplet lies within one."""
    opens_repeat: bool = False
    closes_repeat: bool = False


def cells(start: int, stop: int) -> list[Cell]:
    """Divide a beat equally into undotted lengths."""
    unit = next(plain for plain in PLAIN if (stop - start) % plain == 0)
    return list(pairwise(range(start, stop + 1, unit)))


def writable(offsets: Sequence[int], length: int) -> list[int]:
    """Move the times within a cell to the nearest that can be written. Most are so already.

    >>> writable([0, QUARTER // 3, QUARTER // 2 + 9], QUARTER) == [0, QUARTER // 3, QUARTER // 2]
    True
    """
    if any(all(offset * parts % length == 0 for offset in offsets) for parts in (10, 7)):
        return list(offsets)
    return [
        min(
            (min(round(offset / step) * step, length) for step in (FINEST, QUARTER // 24)),
            key=lambda t: abs(t - offset),
        )
        for offset in offsets
    ]


def note_values(bar: WrittenBar, edges: set[int]) -> list[Value]:
    """Fill the bar with values, of which one begins at each edge."""
    tuplets = [tuplet for cell in bar.cells for tuplet in _tuplets(*cell, edges)]
    cuts = edges | {bar.start, bar.stop} | {edge for tuplet in tuplets for edge in tuplet[:2]}
    values = []
    for start, stop in pairwise(sorted(cuts)):
        tuplet = next((tuplet for tuplet in tuplets if tuplet.start <= start < tuplet.stop), None)
        while start < stop:
            values.append(_longest(bar, start, stop, tuplet))
            start = values[-1].stop
    return values


def _tuplets(start: int, stop: int, edges: set[int]) -> Iterator[Tuplet]:
    inside = [edge for edge in edges if start < edge < stop]
    parts = (stop - start) // gcd(stop - start, *(edge - start for edge in inside))
    odd, middle = parts // (parts & -parts), (start + stop) // 2
    if odd > 1 and (middle in edges or (parts % 4 == 0 and not min(inside) < middle < max(inside))):
        yield from _tuplets(start, middle, edges)
        yield from _tuplets(middle, stop, edges)
    elif odd > 1:
        yield Tuplet(start, stop, odd, TUPLETS[odd])


def _longest(bar: WrittenBar, start: int, stop: int, tuplet: Tuplet | None) -> Value:
    actual, normal = tuplet[2:] if tuplet else (1, 1)
    values = [
        Value(start, start + ticks, plain, dots, tuplet)
        for plain, dots in _LENGTHS
        if (ticks := (plain + dots * plain // 2) * normal // actual) <= stop - start
    ]
    return next((value for value in values if tuplet or _shows_the_beat(bar, value, stop)), values[0])


def _shows_the_beat(bar: WrittenBar, value: Value, stop: int) -> bool:
    meter, beat = bar.meter, bar.meter.beat_ticks
    place, length, middle = value.start - bar.origin, value.stop - value.start, meter.bar_ticks // 2
    within = place % beat
    if within + length <= beat:
        return 2 * within % value.plain == 0
    if meter.compound or (meter.beats == 4 and 0 < place < middle < place + length):
        return not within and length % beat == 0
    return not within or (2 * within == beat and length == beat and value.stop == stop)
