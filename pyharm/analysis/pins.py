"""The user's last word: a chord or a key fixed at some beats, written like 7:2=V7 or "9-12=A minor"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Ints
from pyharm.errors import PyharmError
from pyharm.piece import Key, Piece, Segment
from pyharm.score.metre import Grid
from pyharm.theory.theory import Theory

_PLACE = r"(\d{1,9})(?:\s*[:.]\s*(\d{1,9}))?"


class Pin(NamedTuple):
    text: str
    first: tuple[int, int | None]
    """A bar, and a beat unless the whole bar is meant."""
    last: tuple[int, int | None]
    numeral: str | None
    key: Key | None

    @classmethod
    def split(cls, text: str, advice: str) -> "Pin":
        """Whatever follows the equals sign is taken for a numeral."""
        found = re.fullmatch(rf"\s*{_PLACE}(?:\s*[-–]\s*{_PLACE})?\s*=\s*(.+?)\s*", text)
        if not found:
            raise PyharmError(f"{text!r} is not a pin. {advice}")
        bar, beat, last_bar, last_beat, value = found.groups()
        first = int(bar), int(beat) if beat else None
        last = (int(last_bar), int(last_beat) if last_beat else None) if last_bar else first
        return cls(text, first, last, value, None)

    @classmethod
    def parse(cls, text: str, theory: Theory) -> "Pin":
        pin = cls.split(text, 'Write BAR:BEAT=NUMERAL or BAR-BAR=KEY, as in 7:2=V7 or "9-12=A minor".')
        value = pin.numeral or ""
        if theory.is_numeral(value):
            return pin
        try:
            return pin._replace(numeral=None, key=theory.key(value))
        except PyharmError as cause:
            raise PyharmError(
                f'The pin {text!r} names no numeral and no key. Write one like V65/V or "D minor".'
            ) from cause

    def beats(self, grid: Grid, piece: str) -> Ints:
        ends = [
            np.flatnonzero((grid.bar == bar) & (beat is None or grid.beat == beat))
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


def key_segments(pins: Sequence[Pin], score: Piece) -> tuple[Segment, ...]:
    """One for each beat whose key is pinned."""
    edges = score.grid.edges.tolist()
    return tuple(
        Segment(edges[beat], edges[beat + 1], pin.key)
        for pin in pins
        if pin.key
        for beat in pin.beats(score.grid, str(score.file))
    )


def chord_segments(pins: Sequence[Pin], shown: Piece, theory: Theory) -> tuple[Segment, ...]:
    """A numeral is read in the local key `shown` at its beat, and holds that key there, so it prints as typed."""
    edges, in_force, segments = shown.grid.edges.tolist(), shown.beat_segments(), []
    for pin in pins:
        for beat in pin.beats(shown.grid, str(shown.file)) if pin.numeral else ():
            key = in_force[beat].key
            if not (chord := theory.read_numeral(pin.numeral or "", key)):
                raise PyharmError(f"{shown.file}: the pin {pin.text!r} is no chord in {key}. Pin the key there too.")
            segments.append(Segment(edges[beat], edges[beat + 1], key, chord))
    return tuple(segments)
