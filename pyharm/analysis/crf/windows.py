"""The music as one stage sees it: what has been decided so far, and the windows around each row."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, wraps
from typing import Concatenate, Literal

import numpy as np
from numpy.typing import NDArray

from pyharm.analysis.crf.timeline import RAISED, SILENT, TURN, Spans, SpanTable, Timeline
from pyharm.arrays import Bools, Ints, P, T, changes, kept

NO_MEMBER = 5
NO_PITCH = 12
_ABOVE = np.array([*TURN, [NO_PITCH] * 12], np.int8)
_ANCHORS = np.arange(12)[:, None]
_CLASS = np.roll(np.array([NO_PITCH, *np.arange(1 - SILENT, SILENT) % 12, NO_PITCH], np.int8), -SILENT)
"""Of each pitch from -SILENT to SILENT. The negative ones count from the end."""
_FLOOR = (NO_PITCH * (_CLASS == NO_PITCH)).astype(np.uint8)
_BITS = 1 << np.arange(12, dtype=np.int16)
_OCTAVE = np.array(12, np.uint8)


HORIZON = 32
"""The most steps that `sooner` looks either way."""
REACH = 16
"""The most steps that `so_far` and `onward` look along one chord."""


def pitch_class(pitch: Ints) -> Ints:
    """NO_PITCH for a silence."""
    return _CLASS.take(pitch)


@lru_cache(1)
def _member_table(forms: tuple[tuple[int, ...], ...]) -> Ints:
    members = [[tones.index(each) if each in tones else NO_MEMBER for each in range(12)] for tones in forms]
    return np.array([[*row, NO_MEMBER] for row in members])[:, _ABOVE.T].ravel()


class UndecidedError(Exception):
    """A rule reads a decision that has not been made, so it stays silent for now."""


@dataclass(frozen=True, eq=False)
class Assignment:
    """Each decision has an entry for every step.

    A chord is 12 * quality + root, and a key is 12 * mode + tonic, with the theory's own numbering of qualities
    and modes. The others are numbers among their stage's candidates.
    """

    line: Timeline
    tones: Ints
    """[form, member]: semitones above the root, padded with -1."""
    decided: dict[str, Ints]

    def __getitem__(self, stage: str) -> Ints:
        if stage not in self.decided:
            raise UndecidedError(stage)
        return self.decided[stage]

    def with_stage(self, stage: str, steps: Ints) -> "Assignment":
        return Assignment(self.line, self.tones, self.decided | {stage: steps})

    @kept
    def parts(self, stage: str) -> tuple[Ints, Ints]:
        """Each step's quality and root, or its mode and tonic."""
        kind = self[stage] // 12
        return kind, self[stage] - 12 * kind

    @cached_property
    def chord_runs(self) -> tuple[Ints, Ints]:
        """Each step's run of one chord, and the runs' edges."""
        return self.line.runs(changes(self["chord"]))

    @cached_property
    def _members(self) -> tuple[Ints, Ints]:
        """A flattened [form, root, pitch class], and where each step's chord starts in it."""
        starts = (12 * self["form"] + self.parts("chord")[1]) * (NO_PITCH + 1)
        return _member_table(tuple(map(tuple, self.tones[:, :NO_MEMBER].tolist()))), starts

    def member(self, pitch: Ints, step: Ints) -> Ints:
        """Which member of the chord at each step a pitch is: 0 for the root, up to NO_MEMBER, as for a silence."""
        members, chord = self._members
        return members.take(chord.take(step) + pitch_class(pitch))

    @cached_property
    def lowest_members(self) -> tuple[SpanTable, SpanTable]:
        """The lowest chord tone in each step, and the lowest as each step starts."""
        line = self.line
        note, step = line.slices
        within = self.member(line.pitch[note], step) < NO_MEMBER
        lowest = np.full((2, len(line)), SILENT)
        for row, keep in zip(lowest, (within, within & (line.notes.onset[note] <= line.edges[step]))):
            np.minimum.at(row, step[keep], line.pitch[note[keep]])
        return SpanTable(np.minimum, lowest[0], SILENT), SpanTable(np.minimum, lowest[1], SILENT)


Bounds = tuple[Ints, Ints]


def shared(measure: Callable[Concatenate["Windows", P], T]) -> Callable[Concatenate["Windows", P], T]:
    """For what reads no anchor. It is measured once, and if it reads no decision either, once for all the stages."""

    @kept
    @wraps(measure)
    def once(windows: "Windows", /, *arguments: P.args, **named: P.kwargs) -> T:
        if windows.undecided is not None:
            try:
                return once(windows.undecided, *arguments, **named)
            except UndecidedError:
                pass
        return measure(windows, *arguments, **named)

    return once


class Windows:
    """Rows are the spans between `edges`. With no `anchor`, every pitch class is tried as one: a root or a tonic.

    Facts come as [row, anchor], or as [row, 1] if they are the same for every anchor. In memory each anchor's values
    lie together, since numpy is slow along rows of twelve.
    """

    def __init__(
        self,
        assignment: Assignment,
        edges: Ints,
        anchor: Ints | None = None,
        sequence: Ints | None = None,
        undecided: "Windows | None" = None,
    ) -> None:
        """Rows form a chain for as long as their steps have one number in `sequence`. By default that is a piece.

        `undecided` has the same rows, with no decisions and no anchor.
        """
        self.assignment, self.line, self.anchor, self.undecided = assignment, assignment.line, anchor, undecided
        self.start, self.stop = edges[:-1], edges[1:]
        self.lengths = np.bincount((self.line.piece if sequence is None else sequence)[self.start])

    def __len__(self) -> int:
        return len(self.start)

    def of_rows(self, rows: Bools) -> "Windows":
        """Only some rows, for measuring facts. They form no chains."""
        some = Windows(self.assignment, np.arange(2), None if self.anchor is None else self.anchor[rows])
        some.start, some.stop = self.start[rows], self.stop[rows]
        return some

    @property
    @shared
    def piece(self) -> Bounds:
        """The steps of each row's piece."""
        return _run(self, (self.line.piece, self.line.piece_edges))

    def clip(self, start: Ints, stop: Ints) -> Bounds:
        """Keep a span for each row inside the row's piece."""
        first, last = self.piece
        start, stop = np.maximum(start, first), np.maximum(stop, first)
        return np.minimum(start, last, out=start), np.minimum(stop, last, out=stop)

    @shared
    def span(self, window: str) -> Bounds:
        """The steps in a window around each row. It is empty beyond the ends of the piece."""
        return self.clip(*WINDOWS[window](self))

    @shared
    def blocks(self, window: str) -> Spans:
        return Spans.of(*self.span(window), len(self.line))

    @shared
    def _heard(self, window: str, column: str, operation: np.ufunc, empty: int) -> Ints:
        """Over what sounds anywhere in the window. The windows `start` and `chord_start` are single moments."""
        table = self.line.sound_table(operation, column, empty, window in ("start", "chord_start"))
        return table.over(self.blocks(window))

    def lowest(self, window: str) -> Ints:
        return self._heard(window, "lowest", np.minimum, SILENT)

    def highest(self, window: str) -> Ints:
        return self._heard(window, "highest", np.maximum, -SILENT)

    def classes(self, window: str) -> Ints:
        return self._heard(window, "classes", np.bitwise_or, 0)

    def within(self, totals: Ints, window: str) -> Ints:
        """What is added in the window to totals that run from step to step."""
        start, stop = self.span(window)
        return totals.take(stop, axis=0) - totals.take(start, axis=0)

    @shared
    def _empty(self, window: str) -> Ints:
        start, stop = self.span(window)
        return (start >= stop).nonzero()[0]

    def first(self, values: Ints, window: str, empty: int) -> Ints:
        """The value at the window's first step."""
        found = values.take(self.span(window)[0], mode="clip")
        found[self._empty(window)] = empty
        return found

    @cached_property
    def _anchors(self) -> NDArray[np.uint8]:
        """[anchor, row], either of which is a single one."""
        return (_ANCHORS if self.anchor is None else self.anchor[None]).astype(np.uint8)

    def above_anchor(self, pitch: Ints) -> Ints:
        above = pitch_class(pitch).view(np.uint8) - self._anchors
        np.minimum(above, above + _OCTAVE, out=above)  # a byte below 0 has wrapped round to a large one
        np.maximum(above, _FLOOR.take(pitch), out=above)
        return above.view(np.int8).T

    def at_anchor(self, values: Ints, semitones: int = 0) -> Ints:
        """From [pitch class, row]: the value for the one that lies so far above the anchor."""
        turned: Ints = RAISED[semitones % 12]
        if self.anchor is None:
            return values.take(turned, axis=0).T
        return values.take(turned[self.anchor] * len(self) + np.arange(len(self)))[:, None]

    def holds(self, classes: Ints, semitones: int) -> Ints:
        """Whether each set of pitch classes has the one that lies `semitones` above the anchor."""
        return (classes.astype(np.int16) & self._bit(semitones)).astype(bool).view(np.int8).T

    @kept
    def _bit(self, semitones: int) -> Ints:
        """Shaped like the anchors: that of the pitch class so far above each."""
        turned: Ints = RAISED[semitones % 12]
        return _BITS.take(turned).take(self._anchors)

    @property
    @shared
    def waits(self) -> tuple[Ints, Ints]:
        """[pitch class, row]: the steps since it last sounded, and those until it next does, up to HORIZON."""
        line, steps = self.line, np.arange(len(self.line), dtype=np.int32)
        holds = (line.within_step.classes.astype(np.int16) & _BITS[:, None]).astype(bool)
        first, last, start, end = np.array([*self.piece, self.start, self.stop - 1], dtype=np.int32)
        since = np.maximum.accumulate(np.where(holds, steps, -1), axis=1).take(end, axis=1)
        until = np.minimum.accumulate(np.where(holds, steps, len(line))[:, ::-1], axis=1).take(-1 - start, axis=1)
        behind, ahead = np.where(since < first, HORIZON, end - since), np.where(until >= last, HORIZON, until - start)
        return np.minimum(behind, HORIZON).astype(np.int8), np.minimum(ahead, HORIZON).astype(np.int8)

    @cached_property
    def last_onset(self) -> Ints:
        """The step in which the last note of each row's piece starts."""
        last = np.cumsum(np.bincount(self.line.note_piece)) - 1
        steps: Ints = self.line.onset_step[last[self.line.piece[self.start]]]
        return steps


def _run(windows: Windows, runs: tuple[Ints, Ints], offset: int = 0, step: Ints | None = None) -> Bounds:
    index, edges = runs
    run = index.take(windows.start if step is None else step)
    moved = edges.take(np.arange(offset, offset + len(edges)), mode="clip") if offset else edges
    return moved.take(run), moved[1:].take(run)


def _beat(windows: Windows, offset: int = 0, step: Ints | None = None) -> Bounds:
    return _run(windows, (windows.line.beat, windows.line.beat_edges), offset, step)


def _bar(windows: Windows, offset: int = 0, step: Ints | None = None) -> Bounds:
    return _run(windows, (windows.line.bar, windows.line.bar_edges), offset, step)


def _chord(windows: Windows, offset: int = 0, step: Ints | None = None) -> Bounds:
    return _run(windows, windows.assignment.chord_runs, offset, step)


def _first_time(windows: Windows) -> Bounds:
    line = windows.line
    bar = line.bar[windows.start]
    start = windows.start + line.bar_edges[line.first_time[bar]] - line.bar_edges[bar]
    return start, start + (start < windows.start)


def _at(step: Ints) -> Bounds:
    return step, step + 1


@kept
def _cadences_around(windows: Windows, side: Literal["left", "right"] = "right") -> Bounds:
    """The steps at which the last cadence before each row and the next one arrive. On the left, that may be its own."""
    beats = windows.line.beat_edges[:-1]
    arrivals = np.concatenate([[-1], beats[windows.assignment["cadence"][beats] > 0], [len(windows.line)]])
    before = arrivals.searchsorted(windows.start) - 1
    return arrivals[before], arrivals[arrivals.searchsorted(windows.start, side)]


WINDOWS: dict[str, Callable[[Windows], Bounds]] = {
    "start": lambda windows: (windows.start, windows.start + 1),
    "step": lambda windows: (windows.start, windows.start + 1),
    "previous_step": lambda windows: (windows.start - 1, windows.start),
    "next_step": lambda windows: (windows.start + 1, windows.start + 2),
    "near": lambda windows: (windows.start - 1, windows.start + 3),
    "beat": _beat,
    "previous_beat": lambda windows: _beat(windows, -1),
    "next_beat": lambda windows: _beat(windows, 1),
    "bar": _bar,
    "previous_bar": lambda windows: _bar(windows, -1),
    "next_bar": lambda windows: _bar(windows, 1),
    "earlier_bar": lambda windows: _bar(windows, -2),
    "later_bar": lambda windows: _bar(windows, 2),
    "bars_before": lambda windows: (_bar(windows, -2)[0], windows.start),
    "bars_after": lambda windows: (windows.stop, _bar(windows, 2)[1]),
    "passage": lambda windows: (_bar(windows, -4)[0], _bar(windows, 4)[1]),
    "rest_of_bar": lambda windows: (windows.start, _bar(windows)[1]),
    "later_beat": lambda windows: _beat(windows, 2),
    "half_bar": lambda windows: _run(windows, windows.line.half_bars),
    "previous_half_bar": lambda windows: _run(windows, windows.line.half_bars, -1),
    "next_half_bar": lambda windows: _run(windows, windows.line.half_bars, 1),
    "first_time": _first_time,
    "chord": _chord,
    "chord_start": lambda windows: _at(_chord(windows)[0]),
    "chord_end": lambda windows: _at(_chord(windows)[1] - 1),
    "so_far": lambda windows: (np.maximum(_chord(windows)[0], windows.start - REACH), windows.start),
    "this_beat_of_chord": lambda windows: (windows.start, np.minimum(_chord(windows)[1], _beat(windows)[1])),
    "onward": lambda windows: (windows.start, np.minimum(_chord(windows)[1], windows.start + REACH)),
    "previous_chord": lambda windows: _chord(windows, -1),
    "earlier_chord": lambda windows: _chord(windows, -2),
    "next_chord": lambda windows: _chord(windows, 1),
    "later_chord": lambda windows: _chord(windows, 2),
    "phrase_so_far": lambda windows: (_cadences_around(windows)[0], windows.start),
    "phrase_to_come": lambda windows: (windows.start, _cadences_around(windows)[1]),
    "last_cadence": lambda windows: _at(_cadences_around(windows)[0]),
    "coming_cadence": lambda windows: _at(_cadences_around(windows, "left")[1]),
    "next_cadence": lambda windows: _at(_cadences_around(windows)[1]),
    "opening": lambda windows: _beat(windows, 0, windows.piece[0]),
    "first_downbeat": lambda windows: _beat(windows, 0, _first_downbeat(windows)),
    "last_bar": lambda windows: _bar(windows, 0, windows.last_onset),
    "ending": lambda windows: (windows.last_onset, windows.piece[1]),
    "before_ending": lambda windows: _chord(windows, -1, windows.last_onset),
    "to_the_end": lambda windows: (windows.start, windows.piece[1]),
    "from_the_start": lambda windows: (windows.piece[0], windows.start),
}


def _first_downbeat(windows: Windows) -> Ints:
    start, stop = windows.piece
    return np.where(windows.line.metre[start] == 0, start, np.minimum(_bar(windows, 0, start)[1], stop - 1))
