"""The user's last word: a chord, key or cadence fixed at some place, like 3:2.5=viio6, "9-12=A minor" or 8=PAC.

## Pins

A place is a bar (`7`), a beat (`7:2`), one of the analyser's steps between beats (`3:2.5`, or `3:2.33` for a third) or
a range (`9:3-12:1`). A numeral is read in the key that the analysis shows there, with any key pins applied, so it
prints as it was typed. A later pin overrides an earlier one.

A chord pinned between beats holds for the rest of its beat, even against a pin of that whole beat. Keys change only on
beats. A pinned cadence arrives whatever the chords are, and `8=none` allows none in that place.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.timeline import stepped_grid
from pyharm.arrays import Ints
from pyharm.errors import PyharmError
from pyharm.piece import NO_CADENCE, Key, Piece, Segment
from pyharm.score.metre import Grid
from pyharm.theory.client.labels import TYPED, Named
from pyharm.theory.theory import Theory

_PLACE = r"(\d{1,9})(?:\s*[:.]\s*(\d{1,9}(?:\.\d{1,9})?))?"
NEAR = 0.011
"""In beats: 2.33, 2.66 and 2.67 name thirds."""


class Pin(NamedTuple):
    text: str
    first: tuple[int, float | None]
    """A bar, and a beat unless the whole bar is meant."""
    last: tuple[int, float | None]
    numeral: str | None
    key: Key | None
    cadence: str | None = None

    @classmethod
    def split(cls, text: str, advice: str) -> "Pin":
        """Whatever follows the equals sign is taken for a numeral."""
        found = re.fullmatch(rf"\s*{_PLACE}(?:\s*[-–]\s*{_PLACE})?\s*=\s*(.+?)\s*", text)
        if not found:
            raise PyharmError(f"{text!r} is not a pin. {advice}")
        bar, beat, last_bar, last_beat, value = found.groups()
        first = int(bar), float(beat) if beat else None
        last = (int(last_bar), float(last_beat) if last_beat else None) if last_bar else first
        return cls(text, first, last, value, None)

    @classmethod
    def parse(cls, text: str, theory: Theory) -> "Pin":
        pin = cls.split(text, 'Write BAR:BEAT=NUMERAL or BAR-BAR=KEY, as in 7:2=V7 or "9-12=A minor".')
        value = pin.numeral or ""
        if any(_named(value, Key.on_c(mode), theory) for mode in theory.modes):
            return pin
        removes = value.lower() in (NO_CADENCE, "no cadence")
        if cadence := NO_CADENCE if removes else theory.label_cadence(value):
            if pin.first != pin.last and not removes:
                raise PyharmError(f"The pin {text!r} gives a cadence a range. Name the place where it arrives.")
            return pin._replace(numeral=None, cadence=cadence)
        try:
            key = theory.key(value)
        except PyharmError as cause:
            raise PyharmError(
                f'The pin {text!r} names no numeral and no key or cadence. Write one like V65/V, "D minor" or PAC.'
            ) from cause
        (bar, beat), (last_bar, last_beat) = pin.first, pin.last
        if _between(pin.first) and (bar, int(beat or 0)) == (last_bar, int(last_beat or 0)):
            raise PyharmError(f"The pin {text!r} lies between beats, and keys change only on them. Pin a whole beat.")
        return pin._replace(numeral=None, key=key)

    def beats(self, grid: Grid, piece: str) -> Ints:
        """The rows of the grid that it covers, for music that has one chord a beat."""
        if _between(self.first) or _between(self.last):
            raise PyharmError(
                f"{piece}: the pin {self.text!r} lies between beats, and chords change only on them. Pin a whole beat."
            )
        return self._rows(grid, piece)

    def ticks(self, grid: Grid, piece: str) -> list[int]:
        """Where it starts, where each later beat in it starts, and where it ends.

        One place between beats holds for the rest of its beat. A range that ends at one holds for that step.
        """
        rows = self._rows(grid, piece)
        ticks: list[int] = grid.edges[rows[0] : rows[-1] + 2].tolist()
        if _between(self.first):
            ticks[0] = self._step(self.first, rows[0], grid, piece)[0]
        if _between(self.last) and self.last != self.first:
            ticks[-1] = self._step(self.last, rows[-1], grid, piece)[1]
        if ticks[0] >= ticks[-1]:
            raise PyharmError(f"{piece}: the pin {self.text!r} ends before it starts. Correct the pin.")
        return ticks

    def _step(self, place: tuple[int, float | None], row: int, grid: Grid, piece: str) -> tuple[int, int]:
        rows, edges = grid.steps()
        steps = np.flatnonzero(rows == row)
        _, beats = grid.places(edges[steps])
        for step, beat in zip(steps, beats):
            if abs(beat - (place[1] or 0)) < NEAR:
                return int(edges[step]), int(edges[step + 1])
        raise PyharmError(
            f"{piece}: the pin {self.text!r} names a place where no chord can start. "
            f"In that beat, choose from {', '.join(f'{place[0]}:{beat}' for beat in beats)}."
        )

    def _rows(self, grid: Grid, piece: str) -> Ints:
        ends = [
            np.flatnonzero((grid.bar == bar) & (beat is None or grid.beat == int(beat)))
            for bar, beat in (self.first, self.last)
        ]
        if any(len(set(grid.beat[rows].tolist())) < len(rows) for rows in ends):
            raise PyharmError(
                f"{piece}: the pin {self.text!r} names a bar number that is printed twice. Renumber the bars."
            )
        if self.first[1] is None and self.first[0] > grid.bar[0] and not len(ends[0]):  # as a first ending is skipped
            ends[0] = np.flatnonzero(grid.bar > self.first[0])
        if self.last[1] is None and self.last[0] < grid.bar[-1] and not len(ends[1]):
            ends[1] = np.flatnonzero(grid.bar < self.last[0])
        if not all(map(len, ends)) or ends[0][0] > ends[1][-1]:
            raise PyharmError(
                f"{piece}: the pin {self.text!r} names no beats of the piece, which runs from bar {grid.bar[0]}, "
                f"beat {grid.beat[0]} to bar {grid.bar[-1]}, beat {grid.beat[-1]}. Correct the pin."
            )
        return np.arange(ends[0][0], ends[1][-1] + 1)


def _named(numeral: str, key: Key, theory: Theory) -> Named | None:
    """A chord of the theory's own is left for the analyser to name. One like V7[no5] keeps the name that was typed."""
    if chord := theory.read_numeral(numeral, key):
        return Named(chord, "")
    named = theory.read_label(numeral, key, TYPED)
    return named if named and named.chord.root is not None else None


def _between(place: tuple[int, float | None]) -> bool:
    return (place[1] or 0) % 1 > 0


def _spans(pins: Sequence[Pin], piece: Piece, theory: Theory) -> Iterator[tuple[Pin, int, int]]:
    """A beat at a time. What starts between beats comes last, so that a pin of its whole beat does not hide it."""
    on_beats = set(piece.grid.onset.tolist())
    grid = stepped_grid(piece, theory) if pins else piece.grid
    spans = [(pin, *span) for pin in pins for span in pairwise(pin.ticks(grid, str(piece.file)))]
    yield from (span for span in spans if span[1] in on_beats)
    yield from sorted((span for span in spans if span[1] not in on_beats), key=lambda span: span[1])


def key_segments(pins: Sequence[Pin], score: Piece, theory: Theory) -> tuple[Segment, ...]:
    """One for each beat, or part of a beat, whose key is pinned."""
    return tuple(Segment(onset, offset, pin.key) for pin, onset, offset in _spans(pins, score, theory) if pin.key)


def cadence_segments(pins: Sequence[Pin], score: Piece, theory: Theory) -> tuple[Segment, ...]:
    """A cadence arrives as its place starts, and no other does in the rest of that place."""
    segments: list[Segment] = []
    for pin in (pin for pin in pins if pin.cadence):
        start, *_, stop = pin.ticks(stepped_grid(score, theory), str(score.file))
        segments += Segment(start, stop, cadence=NO_CADENCE), Segment(start, start + 1, cadence=pin.cadence)
    return tuple(segments)


def chord_segments(pins: Sequence[Pin], shown: Piece, theory: Theory) -> tuple[Segment, ...]:
    """A numeral is read in the local key `shown` at its place, and holds that key there, so it prints as typed."""
    onsets, segments = [segment.onset for segment in shown.segments], []
    for pin, onset, offset in _spans([pin for pin in pins if pin.numeral], shown, theory):
        key = shown.segments[max(bisect_right(onsets, onset) - 1, 0)].key
        if not (named := _named(pin.numeral or "", key, theory)):
            raise PyharmError(f"{shown.file}: the pin {pin.text!r} is no chord in {key}. Pin the key there too.")
        segments.append(Segment(onset, offset, key, named.chord, numeral=named.numeral))
    return tuple(segments)
