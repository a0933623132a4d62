"""Decide where the bars fall, from a file's time signatures or measures, the user's word, and the notes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.score.accents import DOUBT, find_barline, find_meter
from pyharm.score.metre import Grid, Meter, lay_grid
from pyharm.score.notes import QUARTER, Notes

_Changes = list[tuple[int, Meter]]


class Measure(NamedTuple):
    """A measure as notated, which may be more or less than a bar. Times are in ticks."""

    start: int
    length: int
    meter: Meter


@dataclass(frozen=True, slots=True)
class Overrides:
    """What the user says, in place of what the file does."""

    meter: Meter | None = None
    pickup: float | None = None
    """Quarter notes from the first note to the first barline."""

    def __post_init__(self) -> None:
        if self.pickup is not None and not 0 <= self.pickup < 1024:
            raise PyharmError(
                f"The pickup cannot be {self.pickup:g}. Give the quarter notes before the first barline, such as 0.5."
            )


def signatures_of(measures: Iterable[Measure]) -> dict[int, Meter]:
    """Time signatures that put a barline before each measure, except the second half of a bar split in two."""
    joined: list[Measure] = []
    for measure in measures:
        last = joined[-1] if len(joined) > 1 else None  # the first may be a pickup
        if last and last.meter == measure.meter and last.length + measure.length <= last.meter.bar_ticks:
            joined[-1] = last._replace(length=last.length + measure.length)
        elif measure.length > 0:
            joined.append(measure)
    signatures: dict[int, Meter] = {}
    due, current = 0, None
    for index, (start, length, meter) in enumerate(joined):
        if index == 0 and len(joined) > 1 and length < meter.bar_ticks:
            start, length = start + length - meter.bar_ticks, meter.bar_ticks
        elif length > meter.bar_ticks and 0 < index < len(joined) - 1:
            meter = _stretched(meter, length)
        if (start, meter) != (due, current):
            signatures[start] = current = meter
        due = start + meter.bar_ticks
    return signatures


def _stretched(meter: Meter, length: int) -> Meter:
    """The signature of an overfull measure, such as a cadenza. Without one, the measure counts as several bars."""
    units = Fraction(length * meter.unit, 4 * QUARTER)
    with suppress(PyharmError):
        return Meter(units.numerator, meter.unit * units.denominator)
    return meter


def bar_notation(notes: Notes, signatures: Mapping[int, Meter], overrides: Overrides) -> Grid:
    """Bar a score whose barlines are written in it."""
    if not signatures:
        return bar_midi(notes, {}, overrides, played=False)
    changes = sorted(signatures.items())
    if overrides.meter:
        tick, meter = changes[0]
        changes = [(tick + meter.bar_ticks if tick < 0 else tick, overrides.meter)]
    return _grid(notes, changes, overrides)


def bar_midi(notes: Notes, signatures: Mapping[int, Meter], overrides: Overrides, *, played: bool) -> Grid:
    """Bar a MIDI file, which has no barlines and no mark for a pickup."""
    start = int(notes.onset[0])
    changes = _without_part_bars(sorted(signatures.items()), start)
    if not changes or changes[0][0] > start:
        stop = changes[0][0] if changes else None
        if stop is not None and stop - start <= changes[0][1].bar_ticks:
            changes[0] = (stop - changes[0][1].bar_ticks, changes[0][1])
        else:
            changes.insert(0, (0, overrides.meter or find_meter(_before(notes, stop))))
    tick, meter = changes[0]
    # Silence before the first note, or a pickup's own signature, shows that the file's barlines were meant.
    meant = tick != start and bool(signatures)
    if overrides.meter:
        meant &= tick < 0 or meter.bar_ticks % overrides.meter.bar_ticks == 0
        changes = [(tick + meter.bar_ticks if tick < 0 else tick, overrides.meter)]
        tick, meter = changes[0]
    if overrides.pickup is None and (played or not meant):
        changes[0] = (_heard_barline(notes, changes), meter)
    return _grid(notes, changes, overrides)


def _heard_barline(notes: Notes, changes: _Changes) -> int:
    """A barline of the first time signature, at or before the first note."""
    start = int(notes.onset[0])
    tick, meter = changes[0]
    if len(changes) == 1:
        tick = find_barline(notes, meter, tick, DOUBT if tick == start else 5 * DOUBT)
    elif ((stop := changes[1][0]) - tick) % meter.bar_ticks:
        # Either the next signature cuts a bar short, or it shows where the bars begin.
        opening = _before(notes, stop)
        if find_barline(opening, meter, tick, trust=-DOUBT) == stop % meter.bar_ticks:
            tick = stop
    return start - (start - tick) % meter.bar_ticks


def _before(notes: Notes, stop: int | None) -> Notes:
    return notes if stop is None else notes[notes.onset < stop]


def _without_part_bars(changes: _Changes, start: int) -> _Changes:
    """Drop the signatures that notation programs write for a pickup, and for a bar split at a repeat sign."""
    changes = changes[max(sum(tick <= start for tick, _ in changes) - 1, 0) :]
    if len(changes) > 1:
        (first, short), (second, full) = changes[:2]
        if first <= start and second - first <= short.bar_ticks and second - first < full.bar_ticks:
            changes = [(second - full.bar_ticks, full), *changes[2:]]
    kept: _Changes = []
    stated = set(changes)
    for tick, meter in changes:
        if len(kept) > 1:
            (before, whole), (split, head) = kept[-2:]
            fills = head.bar_ticks + meter.bar_ticks == whole.bar_ticks and tick - split == head.bar_ticks
            if fills and (split - before) % whole.bar_ticks == 0 and (tick + meter.bar_ticks, whole) in stated:
                kept.pop()
                continue
        if not kept or meter != kept[-1][1] or (tick - kept[-1][0]) % meter.bar_ticks:
            kept.append((tick, meter))
    return kept


def _grid(notes: Notes, changes: _Changes, overrides: Overrides) -> Grid:
    start = int(notes.onset[0])
    changes = changes[max(sum(tick <= start for tick, _ in changes) - 1, 0) :]
    tick, meter = changes[0]
    if overrides.pickup is not None:
        pickup = round(overrides.pickup * 48) * QUARTER // 48
        if pickup >= meter.bar_ticks:
            raise PyharmError(
                f"a pickup of {overrides.pickup:g} quarter notes fills a bar of {meter}. "
                f"Give less than {meter.bar_ticks / QUARTER:g}."
            )
        tick = start + pickup
    changes[0] = (start - (start - tick) % meter.bar_ticks, meter)
    return lay_grid(dict(changes), start, int(notes.offset.max()))
