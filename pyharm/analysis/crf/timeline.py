"""Several scores end to end on one clock, cut into steps, so that numpy treats them all at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyharm.arrays import Bools, Ints, changes, distinct, kept, overlaps
from pyharm.piece import Piece
from pyharm.score.metre import Grid
from pyharm.score.notes import UNSPELLED, Notes
from pyharm.score.voices import link_voices
from pyharm.theory.theory import Theory

METRES = ("downbeat", "strong", "beat", "offbeat")
OFFBEAT = METRES.index("offbeat")
SILENT = 1000
"""The lowest pitch of a silence. The highest is its negative."""
TURN = (np.arange(12)[:, None] - np.arange(12)) % 12
"""[pitch class, root]: the semitones between them."""
RAISED: Ints = (np.arange(12)[:, None] + np.arange(12)) % 12
"""[semitones, root]: the pitch class so far above it. Its transpose is the same."""


class Sound(NamedTuple):
    """What sounds in each of many moments or spans."""

    lowest: Ints
    highest: Ints
    classes: Ints
    """A bit for each pitch class."""
    voices: Ints

    @classmethod
    def of(cls, pitch: Ints, place: Ints, places: int) -> "Sound":
        lowest, highest = np.full(places, SILENT), np.full(places, -SILENT)
        np.minimum.at(lowest, place, pitch)
        np.maximum.at(highest, place, pitch)
        present = np.zeros(16 * places, dtype=bool)
        present[16 * place + pitch % 12] = True
        classes = np.packbits(present, bitorder="little").view("<u2").astype(np.int64)
        return cls(lowest, highest, classes, np.bincount(place, minlength=places))

    def at(self, places: Ints) -> "Sound":
        return Sound(*(column[places] for column in self))


class Timeline:
    """A step is half a beat, or a third of one in compound metre. The theory halves it again in slow music.

    Each score is transposed so that its first note is pitch class 0. Two transpositions of a piece are then the
    same numbers, and even ties are broken alike.
    """

    def __init__(self, pieces: Sequence[Piece], theory: Theory, idiom: str) -> None:
        self.pieces, self.theory, self.idiom = pieces, theory, theory.idioms().index(idiom)
        sounding = [piece.notes.sounding for piece in pieces]
        self.origin = np.array([notes.pitch[0] % 12 for notes in sounding])
        """The pitch class, above C, that counts as 0 in each score."""
        grids = [stepped_grid(piece, theory) for piece in pieces]
        ticks = np.array([grid.end - grid.onset[0] for grid in grids])
        self.shift = np.cumsum(ticks) - ticks - [grid.onset[0] for grid in grids]
        """What is added to each score's ticks."""
        self.note_piece = np.repeat(np.arange(len(pieces)), list(map(len, sounding)))
        self.notes = Notes(np.concatenate([notes.columns for notes in sounding], axis=1))
        for times in (self.notes.onset, self.notes.offset):
            times += self.shift[self.note_piece]
        self.pitch = self.notes.pitch - self.origin[self.note_piece]

        self.beats_in = np.array(list(map(len, grids)))
        self.beat_length, number, bar_beats, parts = (
            np.concatenate([getattr(grid, name) for grid in grids]) for name in ("length", "beat", "bar_beats", "parts")
        )
        edges = [grid.steps()[1][:-1] + shift for grid, shift in zip(grids, self.shift)]
        self.edges = np.concatenate([*edges, [ticks.sum()]])
        self.steps_in = np.array(list(map(len, edges)))
        self.piece_edges = np.concatenate([[0], np.cumsum(self.steps_in)])
        """The first step of each piece, and then the number of steps. So too `beat_edges` and `bar_edges`."""
        self.beat_edges = np.concatenate([[0], np.cumsum(parts)])
        self.piece = np.repeat(np.arange(len(pieces)), self.steps_in)
        """For each step. So too `beat`, `bar`, `bar_beats` and `metre`."""
        self.beat = np.repeat(np.arange(len(parts)), parts)
        self.bar_beats = bar_beats[self.beat]
        self.metre = np.full(len(self), OFFBEAT)
        self.metre[self.beat_edges[:-1]] = _metres(bar_beats, number, theory)
        self.bar, self.bar_edges = self.runs((number == 1)[self.beat] & changes(self.beat))

    def __len__(self) -> int:
        return len(self.piece)

    def runs(self, begins: Bools) -> tuple[Ints, Ints]:
        """Cut the steps where `begins` is true and between pieces: each step's run, and the runs' edges."""
        begins = begins.copy()
        begins[self.piece_edges[:-1]] = True
        return begins.cumsum() - 1, np.concatenate((begins.nonzero()[0], [len(self)]))

    @cached_property
    def slices(self) -> tuple[Ints, Ints]:
        """A (note, step) for each step in which a note sounds."""
        return overlaps(self.notes.onset, self.notes.offset, self.edges)

    @cached_property
    def onset_step(self) -> Ints:
        return np.searchsorted(self.edges, self.notes.onset, side="right") - 1

    @cached_property
    def within_step(self) -> Sound:
        note, step = self.slices
        return Sound.of(self.pitch[note], step, len(self))

    @cached_property
    def class_totals(self) -> Ints:
        """[step, pitch class]: in how many earlier steps it sounds."""
        return _totals(self.within_step.classes)

    @cached_property
    def bass_totals(self) -> Ints:
        """Likewise, in how many it is the lowest."""
        return _totals((self.within_step.lowest < SILENT) << self.within_step.lowest % 12)

    @cached_property
    def moments(self) -> Ints:
        """Every tick at which a note or a step starts, and the end."""
        return distinct(self.edges, self.notes.onset)

    @cached_property
    def at_moment(self) -> Sound:
        note, moment = overlaps(self.notes.onset, self.notes.offset, self.moments)
        return Sound.of(self.pitch[note], moment, len(self.moments))

    @cached_property
    def slice_moment(self) -> Ints:
        """The moment at which each slice of a note begins."""
        note, step = self.slices
        return np.maximum(np.searchsorted(self.moments, self.notes.onset)[note], self.step_moment[step])

    @cached_property
    def note_lengths(self) -> Ints:
        """For each note: shorter than a step, than a beat, than two beats, or none of these."""
        step, ticks = self.onset_step, self.notes.offset - self.notes.onset
        beat = self.beat_length[self.beat[step]]
        lengths: Ints = (ticks >= np.array([np.diff(self.edges)[step], beat, 2 * beat])).sum(axis=0)
        return lengths

    @cached_property
    def attacks(self) -> Ints:
        """How many times in each step something is struck."""
        return np.bincount(self.onset_step[np.diff(self.notes.onset, prepend=-1) > 0], minlength=len(self))

    @cached_property
    def step_moment(self) -> Ints:
        return np.searchsorted(self.moments, self.edges[:-1])

    @cached_property
    def at_step(self) -> Sound:
        """What sounds as each step starts."""
        return self.at_moment.at(self.step_moment)

    @kept
    def sound_table(self, operation: np.ufunc, column: str, empty: int, at_start: bool) -> "SpanTable":
        """For one column of what sounds within each step, or as it starts."""
        return SpanTable(operation, getattr(self.at_step if at_start else self.within_step, column), empty)

    @cached_property
    def links(self) -> tuple[Ints, Ints]:
        """For each note, the one that its voice comes from and the one that it goes to. They may be another piece's."""
        patience = self.beat_length[self.beat[self.onset_step]] * self.theory.longest_link_rest()
        return link_voices(self.notes, patience.astype(np.int64), self.theory.widest_link())

    @cached_property
    def melody(self) -> tuple[Ints, Ints]:
        """For each note, the semitones by which its voice arrives and leaves; SILENT where it starts or stops."""
        before, after = self.links
        arrives, leaves = (
            np.where(
                (other >= 0) & (self.note_piece[other] == self.note_piece),
                sign * (self.pitch[other] - self.pitch),
                SILENT,
            )
            for other, sign in ((before, -1), (after, 1))
        )
        return arrives, leaves

    @cached_property
    def half_bars(self) -> tuple[Ints, Ints]:
        """The runs from each strong beat to the next. A bar of two beats has two."""
        return self.runs((self.metre < METRES.index("beat")) | ((self.bar_beats == 2) & (self.metre < OFFBEAT)))

    def _bar_codes(self, per_step: Ints) -> NDArray[np.uint64]:
        """Equal for bars whose steps have the same values, which are below 2**16."""
        starts = self.bar_edges[:-1]
        place = np.arange(len(self)) - starts[self.bar]
        return np.add.reduceat(_scrambled((per_step + (place << 16)).astype(np.uint64)), starts)

    @cached_property
    def bar_rhythm(self) -> Ints:
        """A number for each bar, the same for those in which notes and chords are struck at the same times."""
        struck = np.minimum(np.bincount(self.onset_step, minlength=len(self)), 2)
        return np.unique(self._bar_codes(4 * self.attacks + struck), return_inverse=True)[1]

    @cached_property
    def first_time(self) -> Ints:
        """For each bar, the first in its piece that has the same notes and a like neighbour; or else itself.

        Notes count by their pitch classes and their bass, so a repeat may be an octave higher or filled out.
        """
        sound, starts = self.within_step, self.bar_edges[:-1]
        bars = self._bar_codes(sound.classes + 4096 * (sound.lowest % 12))
        own = np.arange(len(bars))
        first, piece = own.copy(), self.piece[starts]
        _, earliest, kind = np.unique(
            _scrambled(_scrambled(bars[:-1]) + piece[:-1].astype(np.uint64)) + bars[1:], True, True
        )
        pairs = np.where(piece[:-1] == piece[1:], earliest[kind], own[:-1])
        first[1:] = pairs + 1
        first[:-1] = np.minimum(first[:-1], pairs)
        return first

    @cached_property
    def in_figure(self) -> Bools:
        """For each note: whether it is shorter than a beat, and struck again one, two or three beats away."""
        beat = self.beat_length[self.beat[self.onset_step]]
        places = 256 * self.notes.onset + self.pitch
        found = np.zeros(len(places), dtype=bool)
        for beats in (1, 2, 3):
            wanted = places + 256 * beats * beat
            other = np.minimum(places.searchsorted(wanted), len(places) - 1)
            again = (places[other] == wanted) & (self.note_piece[other] == self.note_piece)
            found |= again
            found[other[again]] = True
        short: Bools = self.notes.offset - self.notes.onset < beat
        return found & short

    @cached_property
    def spelled(self) -> Ints:
        """[step, pitch class]: how the score spells it there, or UNSPELLED."""
        note, step = self.slices
        spelled = np.full((len(self), 12), UNSPELLED)
        spelled[step, self.pitch[note] % 12] = self.notes.spelling[note]
        return spelled

    def clip(self, step: Ints, start: Ints, stop: Ints) -> tuple[Ints, Ints]:
        """Keep spans of steps inside the piece that each `step` belongs to."""
        first, last = self.piece_edges[self.piece[step]], self.piece_edges[self.piece[step] + 1]
        return np.clip(start, first, last), np.clip(stop, first, last)


def stepped_grid(piece: Piece, theory: Theory) -> Grid:
    """With the analyser's steps for the parts of each beat."""
    grid = piece.grid
    pace = np.count_nonzero(np.diff(piece.notes.onset)) // len(grid)
    return replace(grid, parts=grid.parts * theory.step_division(int(grid.parts[0]), int(pace)))


def _totals(classes: Ints) -> Ints:
    bits = np.append(0, classes).astype(np.int16)[:, None] >> np.arange(12, dtype=np.int16) & 1
    return bits.cumsum(axis=0, dtype=np.int32)


def _scrambled(codes: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """So that sums of different codes differ."""
    codes = codes * np.uint64(0x9E3779B97F4A7C15)
    return (codes ^ codes >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9)


def _metres(bar_beats: Ints, number: Ints, theory: Theory) -> Ints:
    """Each beat's place in METRES. The theory is asked once about each beat of each size of bar."""
    kinds, kind = np.unique(bar_beats * 256 + np.minimum(number, bar_beats), return_inverse=True)
    names = [theory.beat_metre(*divmod(code, 256)) for code in kinds.tolist()]
    return np.array(list(map(METRES.index, names)))[kind]


class Spans(NamedTuple):
    """Spans of steps, each covered by two blocks, which may overlap, whose length is a power of two."""

    left: Ints
    right: Ints
    """The places of the blocks in a SpanTable."""
    powers: int

    @classmethod
    def of(cls, start: Ints, stop: Ints, steps: int) -> "Spans":
        length, (left, right) = stop - start, _block_places(steps)
        longest = max(int(np.maximum.reduce(length)), 0)
        return cls(left.take(length, mode="clip") + start, right.take(length, mode="clip") + stop, longest.bit_length())


@lru_cache(1)
def _block_places(steps: int) -> tuple[Ints, Ints]:
    """For a span of each length: what to add to its start and its stop, for the places of its two blocks."""
    power = np.frexp(np.arange(steps + 1))[1].astype(np.intp)
    row = power * (steps + 1)
    return row, row - (1 << power) // 2


class SpanTable:
    """Reduces a value for each step over any spans. Taking a value twice must change nothing, as with a minimum.

    >>> SpanTable(np.minimum, np.array([5, 3, 4, 6]), 9).over(Spans.of(np.array([0, 2, 4]), np.array([3, 4, 4]), 4))
    array([3, 4, 9])
    """

    def __init__(self, operation: np.ufunc, values: Ints, empty: int) -> None:
        self._operation = operation
        self._blocks = np.full((2, len(values) + 1), empty, dtype=np.int16)
        """[row, step]: over the 0, 1, 2, 4 or more steps from there. Rows are added as they are needed."""
        self._blocks[1, :-1] = values

    def over(self, spans: Spans) -> Ints:
        if (known := len(self._blocks)) <= spans.powers:
            blocks = self._blocks = self._blocks.take(range(spans.powers + 1), axis=0, mode="clip")
            for row in range(known, len(blocks)):
                half = 1 << row - 2
                self._operation(blocks[row - 1, :-half], blocks[row - 1, half:], out=blocks[row, :-half])
        found: Ints = self._operation(self._blocks.take(spans.left), self._blocks.take(spans.right))
        return found.astype(np.int64)
