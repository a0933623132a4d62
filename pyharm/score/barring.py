"""Decide where the bars fall, from a file's time signatures or measures, the user's word, and the notes.

## Bar numbers

Printed numbers are kept, unless four fifths of them are the same. Bar 12a is bar 12. A bar that a repeat sign splits
is one bar. If `--meter` or `--pickup` moves the barlines, the bars count on from the first printed number.

In MIDI, a new time signature always starts a bar. Silence before the first note, or a short opening time signature,
shows a pickup. Otherwise the file's barlines stand unless long notes, the bass and changes of chord strongly favour
others. With no time signature, the metre is chosen by the distances at which accents recur.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from pyharm.arrays import spread
from pyharm.errors import PyharmError
from pyharm.score.beats import Beats
from pyharm.score.limits import check_beats
from pyharm.score.metre import Grid, Meter, lay_grid
from pyharm.score.metre_estimation import find_barline, find_meter
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.priors import Priors

TEMPOS = 20, 320
"""The fewest and the most beats in a minute."""

_Changes = list[tuple[int, Meter]]


class Measure(NamedTuple):
    """A measure as notated, which may be more or less than a bar. Times are in ticks."""

    start: int
    length: int
    meter: Meter | None
    number: int | None = None
    """If one is printed."""


@dataclass(frozen=True, slots=True)
class Overrides:
    """What the user says, in place of what the file does."""

    meter: Meter | None = None
    pickup: float | None = None
    """Quarter notes from the first note to the first barline."""
    tempo: float | None = None
    """Beats a minute, roughly."""
    beats: Beats | None = None

    def __post_init__(self) -> None:
        least, most = TEMPOS
        if self.tempo is not None and not least <= self.tempo <= most:
            raise PyharmError(
                f"The tempo cannot be {self.tempo:g}. Give the beats in a minute, from {least} to {most}."
            )
        if self.tempo and self.beats:
            raise PyharmError("The times of the beats fix the tempo. Give one or the other.")
        if self.pickup is not None and not 0 <= self.pickup < 1024:
            raise PyharmError(
                f"The pickup cannot be {self.pickup:g}. Give the quarter notes before the first barline, such as 0.5."
            )

    @property
    def _pickup_ticks(self) -> int:
        return round((self.pickup or 0) * 48) * QUARTER // 48

    def has_room(self, meter: Meter) -> bool:
        """Whether a bar is longer than the pickup. A metre that is only guessed should be."""
        return self._pickup_ticks < meter.bar_ticks

    def pickup_ticks(self, meter: Meter) -> int:
        if not self.has_room(meter):
            raise PyharmError(
                f"a pickup of {self.pickup:g} quarter notes fills a bar of {meter}. "
                f"Give less than {meter.bar_ticks / QUARTER:g}, or another --meter."
            )
        return self._pickup_ticks


def bar_notation(notes: Notes, measures: Sequence[Measure], overrides: Overrides, priors: Callable[[], Priors]) -> Grid:
    """Bar a score by its own barlines, under its printed numbers. The user's metre or pickup may move them.

    Only a score with no time signature needs the `priors`.
    """
    measures = [measure for measure in measures if measure.length > 0]
    stated = next((each.meter for each in measures if each.meter), None)
    if not (meter := stated or _unstated_meter(notes, measures, priors())):
        return bar_midi(notes, {}, overrides, priors(), played=False)
    grid = _printed_grid(list(_bars(measures, meter)), int(notes.onset[0]), int(notes.offset.max()))
    if overrides == Overrides():
        return grid
    changes = [
        (int(grid.onset[row] - (grid.beat[row] - 1) * meter.beat_ticks), meter)
        for row, meter in grid.meter_changes().items()
    ]
    if overrides.meter:
        tick, meter = changes[0]
        changes = [(tick + meter.bar_ticks if tick < 0 else tick, overrides.meter)]
    return _renumbered(_grid(notes, changes, overrides), grid)


def _renumbered(fresh: Grid, printed: Grid) -> Grid:
    """Under the printed numbers if the barlines agree, and otherwise counting on from the first of them."""
    if np.array_equal(fresh.onset[fresh.beat == 1], printed.onset[printed.beat == 1]):
        return replace(fresh, bar=printed.bar[np.maximum(printed.beat_at(fresh.onset), 0)])
    first, pickup = int(printed.bar[0]), fresh.bar[0] == 0
    first = max(first - bool(printed.beat[0] == 1), 0) if pickup else max(first, 1)
    return replace(fresh, bar=fresh.bar - fresh.bar[0] + first)


def _unstated_meter(notes: Notes, measures: Sequence[Measure], priors: Priors) -> Meter | None:
    """For a score with no time signature, if most of its measures are of one length."""
    ((length, count),) = Counter(measure.length for measure in measures).most_common(1) or [(0, 0)]
    quavers, rest = divmod(length, QUARTER // 2)
    if count < 2 or 2 * count < len(measures) or rest or not 0 < quavers < 256:
        return None
    heard = find_meter(notes, priors.meters)
    return heard if heard.bar_ticks == length else Meter(quavers, 8) if quavers % 2 else Meter(quavers // 2, 4)


@dataclass
class _Bar:
    origin: int
    """Where beat 1 falls: before the first measure starts, in an upbeat."""
    meter: Meter
    measures: list[Measure]
    """Each has a number."""

    @property
    def stop(self) -> int:
        return self.measures[-1].start + self.measures[-1].length


def _bars(measures: Sequence[Measure], opening: Meter) -> Iterator[_Bar]:
    """Measures that fill one bar between them are one bar. So is an overfull one, and a cadenza under one number."""
    numbers = _printed_numbers(measures)
    printed = [number for number in numbers if number is not None]
    throughout = 2 * len(printed) >= len(numbers)  # only then does a measure with no number not count
    first, meter = measures[0], measures[0].meter or opening
    pickup = len(measures) > 1 and first.length < meter.bar_ticks
    number = numbers[0] if numbers[0] is not None else max(printed[0] - 1, 0) if throughout else int(not pickup)
    bar = _Bar(first.start + (first.length - meter.bar_ticks) * pickup, meter, [first._replace(number=number)])
    for measure, own, following in zip(measures[1:], numbers[1:], [*numbers[2:], None]):
        meter = measure.meter or bar.meter
        upbeat = throughout and own is None and measure.length < meter.bar_ticks
        fits = bar.stop + measure.length - bar.origin <= meter.bar_ticks
        runs_on = upbeat or (own == number and measure.length != meter.bar_ticks)
        joins = meter == bar.meter and (fits or (runs_on and bar.origin >= 0))
        number = own if own is not None else number + (not joins and not upbeat and following != number + 1)
        if not joins:
            yield bar
            bar = _Bar(measure.start + (measure.length - meter.bar_ticks) * upbeat, meter, [])
        bar.measures.append(measure._replace(number=number))
    yield bar


def _printed_numbers(measures: Sequence[Measure]) -> list[int | None]:
    """Some exporters give nearly every measure the same number, which says nothing."""
    counts = Counter(measure.number for measure in measures if measure.number is not None)
    alike = max(counts.values(), default=0)
    if (alike > 1 or 0 in counts) and alike >= 0.8 * counts.total():
        return [None] * len(measures)
    return [measure.number for measure in measures]


def _printed_grid(bars: Sequence[_Bar], start: int, end: int) -> Grid:
    """From the beat with the tick `start` to the end of the bar with the tick `end`."""
    bars = [bar for bar in bars if bar.stop > start and bar.measures[0].start < end]
    origin, first, stop, ticks, beats, parts = np.array(
        [(b.origin, b.measures[0].start, b.stop, b.meter.beat_ticks, b.meter.beats, b.meter.beat_parts) for b in bars]
    ).T
    stop[-1] = origin[-1] + max(beats[-1], -((origin[-1] - end) // ticks[-1])) * ticks[-1]
    rows = (np.maximum(first, start) - origin) // ticks, -((origin - stop) // ticks)
    check_beats(int((rows[1] - rows[0]).sum()))
    bar, index = spread(*rows)
    onset = origin[bar] + index * ticks[bar]
    onset[1:] = np.maximum(onset, first[bar])[1:]
    starts, numbers = np.array([(each.start, each.number) for b in bars for each in b.measures]).T
    number = numbers[np.maximum(starts.searchsorted(onset, side="right") - 1, 0)]
    longest = np.array([max(measure.length for measure in b.measures) for b in bars]) // ticks
    meter = bars[int(len(bars) > 1 and index[0] > 0)].meter
    bar_beats = np.clip(longest, beats, 255)[bar]
    return Grid(meter, onset, np.diff(onset, append=stop[-1]), number, index + 1, bar_beats, parts[bar])


def bar_midi(
    notes: Notes, signatures: Mapping[int, Meter], overrides: Overrides, priors: Priors, *, played: bool
) -> Grid:
    """Bar a MIDI file, which has no barlines and no mark for a pickup."""
    start = int(notes.onset[0])
    changes = _without_part_bars(sorted(signatures.items()), start)
    if not changes or changes[0][0] > start:
        stop = changes[0][0] if changes else None
        if stop is not None and stop - start <= changes[0][1].bar_ticks:
            changes[0] = (stop - changes[0][1].bar_ticks, changes[0][1])
        else:
            roomy = [each for each in priors.meters if overrides.has_room(each.meter)] or priors.meters
            changes.insert(0, (0, overrides.meter or find_meter(_before(notes, stop), roomy)))
    tick, meter = changes[0]
    # Silence before the first note, or a pickup's own signature, shows that the file's barlines were meant.
    meant = tick != start and bool(signatures)
    if overrides.meter:
        meant &= tick < 0 or meter.bar_ticks % overrides.meter.bar_ticks == 0
        changes = [(tick + meter.bar_ticks if tick < 0 else tick, overrides.meter)]
        tick, meter = changes[0]
    if overrides.pickup is None and (played or not meant or _misses_beats(notes, tick, meter)):
        changes[0] = (_heard_barline(notes, changes, priors), meter)
    return _grid(notes, changes, overrides)


def _misses_beats(notes: Notes, barline: int, meter: Meter) -> bool:
    """Whether the long notes clearly favour some other part of the beat, as they do if all the notes are late."""
    beat = meter.beat_ticks
    weights = np.bincount((notes.onset - barline) % beat * 48 // beat, np.minimum(notes.offset - notes.onset, 2 * beat))
    return bool(weights.max() > 1.5 * weights[0])


def _heard_barline(notes: Notes, changes: _Changes, priors: Priors) -> int:
    """A barline of the first time signature, at or before the first note."""
    start = int(notes.onset[0])
    tick, meter = changes[0]
    if len(changes) == 1:
        tick = find_barline(notes, meter, tick, priors, priors.trust if tick == start else priors.trust_after_silence)
    elif ((stop := changes[1][0]) - tick) % meter.bar_ticks:
        # Either the next signature cuts a bar short, or it shows where the bars begin.
        opening = _before(notes, stop)
        if find_barline(opening, meter, tick, priors, -priors.trust) == stop % meter.bar_ticks:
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
        tick = start + overrides.pickup_ticks(meter)
    changes[0] = (start - (start - tick) % meter.bar_ticks, meter)
    return lay_grid(dict(changes), start, int(notes.offset.max()))
