"""The music as one question sees it: in rows of steps, with pitches counted from an anchor."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from pyharm.analysis.context.draft import Draft
from pyharm.analysis.context.timeline import SILENT, over_spans
from pyharm.arrays import Ints

Span = tuple[Ints, Ints]
NO_PITCH = 12
_ABOVE = np.array([[(pitch - anchor) % 12 for anchor in range(12)] for pitch in range(12)] + [[NO_PITCH] * 12], np.int8)
_HOLDS = (np.arange(4096)[:, None] >> np.arange(12) & 1).astype(np.int8)


class View:
    """Rows are the spans between `edges`. With no `anchor`, every pitch class is tried as one: a root or a tonic.

    Facts come as [row, anchor], or as [row, 1] if they are the same for every anchor.
    """

    def __init__(self, draft: Draft, edges: Ints, anchor: Ints | None = None) -> None:
        self.draft, self.line, self.anchor = draft, draft.line, anchor
        self.start, self.stop = edges[:-1], edges[1:]
        self._spans: dict[str, Span] = {}
        self._sounds: dict[tuple[str, str], Ints] = {}

    def __len__(self) -> int:
        return len(self.start)

    def span(self, window: str) -> Span:
        """The steps in a window around each row. It is empty beyond the ends of the piece."""
        if window not in self._spans:
            self._spans[window] = self.line.clip(self.start, *WINDOWS[window](self))
        return self._spans[window]

    def _heard(self, window: str, column: str, operation: np.ufunc, empty: int) -> Ints:
        """Over what sounds anywhere in the window. The windows `start` and `chord_start` are single moments."""
        if (window, column) not in self._sounds:
            steps = self.line.at_step if window in ("start", "chord_start") else self.line.within_step
            self._sounds[window, column] = over_spans(operation, getattr(steps, column), *self.span(window), empty)
        return self._sounds[window, column]

    def lowest(self, window: str) -> Ints:
        return self._heard(window, "lowest", np.minimum, SILENT)

    def highest(self, window: str) -> Ints:
        return self._heard(window, "highest", np.maximum, -SILENT)

    def classes(self, window: str) -> Ints:
        return self._heard(window, "classes", np.bitwise_or, 0)

    def first(self, values: Ints, window: str, empty: int) -> Ints:
        """The value at the window's first step."""
        start, stop = self.span(window)
        return np.where(start < stop, values[np.minimum(start, len(values) - 1)], empty)

    def above_anchor(self, pitch: Ints) -> Ints:
        classes = np.where(abs(pitch) == SILENT, NO_PITCH, pitch % 12)
        return _ABOVE.take(classes, axis=0) if self.anchor is None else _ABOVE[classes, self.anchor, None]

    def holds(self, classes: Ints, semitones: int) -> Ints:
        """Whether each set of pitch classes has the one that lies `semitones` above the anchor."""
        turned = (classes | classes << 12) >> semitones & 0xFFF
        return _HOLDS.take(turned, axis=0) if self.anchor is None else _HOLDS[turned, self.anchor, None]

    @cached_property
    def last_onset(self) -> Ints:
        """The step in which the last note of each row's piece starts."""
        last = np.cumsum(np.bincount(self.line.note_piece)) - 1
        steps: Ints = self.line.onset_step[last[self.line.piece[self.start]]]
        return steps


def _run(view: View, runs: tuple[Ints, Ints], offset: int = 0, step: Ints | None = None) -> Span:
    index, edges = runs
    run = index[view.start if step is None else step] + offset
    return edges.take(run, mode="clip"), edges.take(run + 1, mode="clip")


def _beat(view: View, offset: int = 0, step: Ints | None = None) -> Span:
    return _run(view, (view.line.beat, view.line.beat_edges), offset, step)


def _bar(view: View, offset: int = 0, step: Ints | None = None) -> Span:
    return _run(view, (view.line.bar, view.line.bar_edges), offset, step)


def _chord(view: View, offset: int = 0, step: Ints | None = None) -> Span:
    return _run(view, view.draft.chord_runs, offset, step)


def _piece(view: View) -> Span:
    return _run(view, (view.line.piece, view.line.piece_edges))


REACH = 16
"""The most steps that `so_far` and `onward` look along one chord."""

WINDOWS: dict[str, Callable[[View], Span]] = {
    "start": lambda view: (view.start, view.start + 1),
    "step": lambda view: (view.start, view.start + 1),
    "previous_step": lambda view: (view.start - 1, view.start),
    "next_step": lambda view: (view.start + 1, view.start + 2),
    "near": lambda view: (view.start - 1, view.start + 3),
    "beat": _beat,
    "previous_beat": lambda view: _beat(view, -1),
    "next_beat": lambda view: _beat(view, 1),
    "bar": _bar,
    "previous_bar": lambda view: _bar(view, -1),
    "next_bar": lambda view: _bar(view, 1),
    "chord": _chord,
    "chord_start": lambda view: (_chord(view)[0], _chord(view)[0] + 1),
    "chord_end": lambda view: (_chord(view)[1] - 1, _chord(view)[1]),
    "so_far": lambda view: (np.maximum(_chord(view)[0], view.start - REACH), view.start),
    "this_beat_of_chord": lambda view: (view.start, np.minimum(_chord(view)[1], _beat(view)[1])),
    "onward": lambda view: (view.start, np.minimum(_chord(view)[1], view.start + REACH)),
    "previous_chord": lambda view: _chord(view, -1),
    "earlier_chord": lambda view: _chord(view, -2),
    "next_chord": lambda view: _chord(view, 1),
    "opening": lambda view: _beat(view, 0, _piece(view)[0]),
    "first_downbeat": lambda view: _beat(view, 0, _first_downbeat(view)),
    "last_bar": lambda view: _bar(view, 0, view.last_onset),
    "ending": lambda view: (view.last_onset, _piece(view)[1]),
    "before_ending": lambda view: _chord(view, -1, view.last_onset),
    "to_the_end": lambda view: (view.start, _piece(view)[1]),
    "from_the_start": lambda view: (_piece(view)[0], view.start),
}


def _first_downbeat(view: View) -> Ints:
    start, stop = _piece(view)
    return np.where(view.line.metre[start] == 0, start, np.minimum(_bar(view, 0, start)[1], stop - 1))
