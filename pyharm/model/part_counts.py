"""What a model keeps of how a piece is written: counts of bar rhythms, one-beat figures and intervals.

Nothing records their order, so no passage can be rebuilt. Times are in 24ths of a beat, and intervals in scale steps.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, pairwise
from operator import index
from pathlib import PurePath
from typing import Any, NamedTuple

import numpy as np

from pyharm.arrays import Bools, Ints
from pyharm.corpus.paths import CORPORA
from pyharm.files.stamps import load_stored
from pyharm.piece import Piece
from pyharm.score.metre import Meter

FILE = "part-counts.json"
BEAT = 24
MOST_BARS = 40
"""Only so many of a piece's bars are counted, which bounds the time and the size of a model."""
MOST_OF_A_KIND = 100
WIDEST_STEP = 8
"""Any wider interval is counted as this one."""
WIDEST_APPROACH = 3
TUNE, INNER, BASS = LINES = "tune", "inner", "bass"
FIRST, LAST, LONE, BARLINE = PLACES = "first", "last", "lone", "barline"
"""A note's place in its beat, unless a barline follows it."""

Rhythm = tuple[int, ...]
"""When each note starts, in order. A rest that starts at `time` is `~time`."""


class BarRhythm(NamedTuple):
    tune: Rhythm
    inner: Rhythm
    bass: Rhythm
    inner_parts: int
    cadence: bool
    """Whether one arrives on its downbeat."""

    def __str__(self) -> str:
        lines = (" ".join(str(time) if time >= 0 else f"r{~time}" for time in line) for line in self[:3])
        return "|".join([*lines, str(self.inner_parts), "cadence" * self.cadence])

    @property
    def divisions(self) -> frozenset[tuple[str, Rhythm]]:
        """How the tune and the bass divide their beats."""
        return frozenset(
            (name, each) for name, line in ((TUNE, self.tune), (BASS, self.bass)) for each in divided(line)
        )

    @classmethod
    def parse(cls, text: str) -> "BarRhythm":
        """
        >>> BarRhythm.parse("0 24 r60||0|0|")
        BarRhythm(tune=(0, 24, -61), inner=(), bass=(0,), inner_parts=0, cadence=False)
        """
        *lines, parts, cadence = text.split("|")
        tune, inner, bass = (tuple(~int(w[1:]) if w[0] == "r" else int(w) for w in line.split()) for line in lines)
        return cls(tune, inner, bass, int(parts), bool(cadence))


class PartCounts(NamedTuple):
    """Of one piece, under keys of text."""

    file: str
    title: str
    meter: str
    compass: int
    """The steps from the tune's low notes to its high ones."""
    recurrence: float
    """The share of its bars whose tune comes again, at any pitch."""
    rhythms: Mapping[str, int]
    """By `BarRhythm`. If the piece has whole beats of upbeat, each bar ends with those that lead into it."""
    figures: Mapping[str, Mapping[str, int]]
    """By a line and the starts of its notes in a beat ("tune 0 12 18"), the steps between them ("-1 -1")."""
    intervals: Mapping[str, Mapping[str, int]]
    """By a line, a note's place in its beat and the step to it ("bass last -1"), the step from it."""

    @classmethod
    def parse(cls, stored: Mapping[str, Any]) -> "PartCounts":
        counts = cls(**stored)
        for text in counts.rhythms:
            BarRhythm.parse(text)
        for key, row in counts.figures.items():
            if any(len(numbers(steps)) != len(numbers(key.split(" ", 1)[1])) - 1 for steps in row):
                raise ValueError("a figure does not fit its rhythm")
        if any(abs(int(step)) > WIDEST_STEP for row in counts.intervals.values() for step in row):
            raise ValueError("an interval is too wide")
        rows = counts.rhythms, *counts.figures.values(), *counts.intervals.values()
        if min((index(count) for row in rows for count in row.values()), default=0) < 1:
            raise ValueError("a count is missing")
        meter = str(Meter.parse(counts.meter))
        return counts._replace(
            file=str(counts.file),
            title=str(counts.title),
            meter=meter,
            compass=index(counts.compass),
            recurrence=float(counts.recurrence),
        )

    def is_named(self, words: Iterable[str]) -> bool:
        name = f"{self.file} {self.title}".casefold()
        return any(word.casefold() in name for word in words)


@dataclass
class PartWriting:
    """What a model has learned beyond its chords."""

    basses: Counter[str] = field(default_factory=Counter)
    """The `BassCounts` of all its pieces."""
    pieces: list[PartCounts] = field(default_factory=list)
    _kinds: Counter[object] = field(default_factory=Counter, compare=False, repr=False)

    def add(self, basses: Mapping[str, int], counts: PartCounts | None, dances: Iterable[Iterable[str]]) -> None:
        """`dances` has the spellings of each. A large corpus gives only its first pieces of each dance and metre."""
        self.basses.update(basses)
        if counts:
            self._kinds[kind := (counts.meter, *map(counts.is_named, dances))] += 1
            if self._kinds[kind] <= MOST_OF_A_KIND:
                self.pieces.append(counts)


def divided(times: Iterable[int]) -> Iterator[Rhythm]:
    """For each beat in which a note starts late, when its notes start.

    >>> list(divided([0, 36, 48, 66]))
    [(12,), (0, 18)]
    """
    for _, own in groupby((time for time in times if time >= 0), lambda time: time // BEAT):
        if any(starts := tuple(time % BEAT for time in own)):
            yield starts


def numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


@cache
def embedded_part_counts() -> tuple[PartCounts, ...]:
    def build(stored: dict[str, Any]) -> tuple[PartCounts, ...]:
        return tuple(PartCounts(**piece) for piece in stored["pieces"])

    return load_stored(CORPORA / FILE, "counts", 1, "make corpora", build)


class _Line(NamedTuple):
    start: Ints
    stop: Ints
    pitch: Ints


def count_parts(piece: Piece) -> PartCounts | None:
    """Of the bars before any change of metre. None if the piece has no notes, or no bar of tune."""
    grid, meter = piece.grid, piece.grid.meter
    downbeats = np.flatnonzero((grid.beat == 1) & (grid.counted_bars > 0))
    if not (piece.notes and len(downbeats)):
        return None
    origin, bar = int(grid.onset[downbeats[0]]), meter.beats * BEAT
    regular = grid.onset[downbeats] == origin + np.arange(len(downbeats)) * meter.bar_ticks
    bars = min(int(np.append(regular[1:], False).argmin()) + bool(regular.all()), MOST_BARS)
    notes = piece.notes.sounding
    start, stop = (np.rint((time - origin) * BEAT / meter.beat_ticks).astype(np.int64) for time in notes.columns[1:3])
    upbeat = max(-int(start[0]), 0) // BEAT % meter.beats * BEAT
    kept = (start + upbeat >= 0) & (start + upbeat < bars * bar) & (stop > start)
    if not kept.any():
        return None
    lines, thickness = _lines(start[kept] + upbeat, stop[kept] + upbeat, notes.pitch[kept], bars * bar)
    arrivals = {(each.onset - origin) / meter.bar_ticks for each in piece.segments if each.cadence}
    inner_parts = np.rint(thickness.reshape(bars, -1).mean(axis=1) - 2).clip(0).astype(int).tolist()
    by_bar = zip(*(_bar_rhythms(line, bars, bar, upbeat) for line in lines))
    rhythms = Counter(
        BarRhythm(own[0], own[1], own[2], inner_parts[number], number in arrivals)
        for number, own in enumerate(by_bar)
        if max(own[0], default=-1) >= 0 and all(_is_plain(line, meter.compound) for line in own)
    )
    if not rhythms:
        return None
    figures: dict[str, dict[str, int]] = {}
    intervals: dict[str, dict[str, int]] = {}
    for name, line in zip(LINES, lines):
        for table, counted in zip((figures, intervals), _figures_and_intervals(line, (line.start - upbeat) // bar)):
            for (context, steps), count in sorted(counted.items()):
                table.setdefault(f"{name} {_text(context)}", {})[_text(steps)] = count
    tune = np.sort(lines[0].pitch)
    compass = int(_steps(tune[-1 - len(tune) // 20] - tune[len(tune) // 20]))
    file, texts = PurePath(piece.file or "").name, {str(rhythm): n for rhythm, n in sorted(rhythms.items())}
    return PartCounts(
        file, piece.title or "", str(meter), compass, _recurrence(lines[0], bar), texts, figures, intervals
    )


@cache
def _text(words: tuple[object, ...]) -> str:
    return " ".join(map(str, words))


def _steps(semitones: Ints) -> Ints:
    return np.rint(semitones * 7 / 12).astype(np.int64)


def _lines(start: Ints, stop: Ints, pitch: Ints, end: int) -> tuple[list[_Line], Ints]:
    """The highest notes, the next, and the lowest, as each starts; and how many notes sound on each beat.

    Where there is mostly more than one part, a note that sounds alone belongs to the nearer outer line.
    """
    times, row = np.unique(np.append(start, np.arange(0, end, BEAT)), return_inverse=True)
    lowest = int(pitch.min())
    struck = np.zeros((len(times), int(pitch.max()) - lowest + 1), dtype=np.int32)
    struck[row[: len(start)], pitch - lowest] = stop
    sounding = np.maximum.accumulate(struck) > times[:, None]
    rows, count = np.arange(len(times)), sounding.sum(axis=1)
    bottom, top = sounding.argmax(axis=1), sounding.shape[1] - 1 - sounding[:, ::-1].argmax(axis=1)
    sounding[rows, top] = False
    second = sounding.shape[1] - 1 - sounding[:, ::-1].argmax(axis=1)
    full = count > 1
    low = ~full & (top < (top[full].mean() + bottom[full].mean()) / 2) if full.mean() > 0.5 else np.zeros_like(full)

    def line(place: Ints, exists: Bools) -> _Line:
        chosen = exists & (struck[rows, place] > 0)
        return _Line(times[chosen], struck[rows, place][chosen], place[chosen] + lowest)

    return [line(top, ~low), line(second, count > 2), line(bottom, full | low)], count[row[len(start) :]]


def _recurrence(tune: _Line, bar: int) -> float:
    starts, steps = (tune.start % bar).tolist(), _steps(np.diff(tune.pitch)).tolist()
    edges = np.flatnonzero(np.diff(tune.start // bar, prepend=-1, append=-1)).tolist()
    shapes = Counter((*starts[first:last], *steps[first : last - 1]) for first, last in pairwise(edges))
    return round(sum(count for shape, count in shapes.items() if count > 1 and len(shape) > 3) / shapes.total(), 2)


def _bar_rhythms(line: _Line, bars: int, bar: int, upbeat: int) -> Iterator[Rhythm]:
    """A gap of under a third of a beat is no rest."""
    rests = line.stop[np.append(line.start[1:], bars * bar) - line.stop >= BEAT // 3]
    barlines = np.arange(bars) * bar
    silent = np.append(0, line.stop)[line.start.searchsorted(barlines, "right")] <= barlines
    times = np.append(line.start, np.union1d(rests, barlines[silent]))
    number, place = times // bar, (times - upbeat) % bar
    order = np.lexsort((place, number))
    events = np.where(order < len(line.start), place[order], ~place[order]).tolist()
    edges = number[order].searchsorted(np.arange(bars + 1)).tolist()
    return (tuple(events[first:last]) for first, last in pairwise(edges))


@cache
def _is_plain(rhythm: Rhythm, compound: bool) -> bool:
    """Whether each beat is cut into eighths of it or sixths, and so holds no written-out ornament."""
    beats: dict[int, list[int]] = {}
    for time in rhythm:
        beats.setdefault(max(time, ~time) // BEAT, []).append(max(time, ~time))
    units = (4,) if compound else (3, 8)
    return all(any(not any(time % unit for time in times) for unit in units) for times in beats.values())


def _figures_and_intervals(line: _Line, bar: Ints) -> list[Counter[tuple[tuple[object, ...], tuple[int, ...]]]]:
    steps, within = _steps(np.diff(line.pitch)).tolist(), (line.start % BEAT).tolist()
    opens = np.diff(line.start // BEAT, prepend=-1, append=-1) != 0
    spans = [span for span in pairwise(np.flatnonzero(opens).tolist()) if span[1] - span[0] > 1]
    figures = ((tuple(within[first:last]), tuple(steps[first : last - 1])) for first, last in spans)
    places = np.array(["", *PLACES])[np.where(np.diff(bar)[1:], len(PLACES), opens[1:-2] + 2 * opens[2:-1])].tolist()
    before, after = (np.clip(steps, -most, most).astype(int).tolist() for most in (WIDEST_APPROACH, WIDEST_STEP))
    return [
        Counter(figure for figure in figures if max(map(abs, figure[1])) < WIDEST_STEP),
        Counter(((place, step), (onward,)) for place, step, onward in zip(places, before, after[1:]) if place),
    ]
