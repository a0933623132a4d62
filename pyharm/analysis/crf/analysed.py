"""The finished analysis of one piece, looked up by the analyser's steps and spelled as its score is."""

from bisect import bisect_right
from functools import cache

import numpy as np

from pyharm.analysis.crf.timeline import SILENT, Timeline
from pyharm.analysis.crf.windows import Windows
from pyharm.piece import Key, Piece, Segment
from pyharm.score.notes import UNSPELLED
from pyharm.theory.client.wording import BarBeat, Glimpse, NamedChord


class Analysed:
    def __init__(self, line: Timeline, piece: Piece) -> None:
        self.line, self.piece, self.origin = line, piece, int(line.origin[0])
        self._onsets = [segment.onset + int(line.shift[0]) for segment in piece.segments]
        self.slices: list[list[int]] = [[] for _ in range(len(line))]
        """Those of each step."""
        for index, step in enumerate(line.slices[1].tolist()):
            self.slices[step].append(index)
        self.spelling = cache(self._spelling)

    def step_at(self, tick: int) -> int:
        return int(self.line.edges.searchsorted(tick + self.line.shift[0], side="right")) - 1

    def _segment_at(self, time: int) -> Segment:
        return self.piece.segments[max(bisect_right(self._onsets, time) - 1, 0)]

    def chord(self, step: int) -> NamedChord:
        _, _, key, chord, _, numeral = self._segment_at(self.line.edges.item(step))
        return NamedChord(chord.spelling or 0, chord.form or chord.chord_type or "", numeral, key)

    def key(self, mode: str, state: int) -> Key:
        """The key of a state of the home or key stage."""
        home = self.piece.home
        return self.line.theory.local_key(home, (state + self.origin - home.semitone) % 12, mode)

    def place(self, step: int) -> BarBeat:
        beat, grid = self.line.beat.item(step), self.piece.grid
        return grid.bar.item(beat), grid.beat.item(beat)

    def _spelling(self, note: int) -> int:
        """As the score has it, or else as pyharm would write it."""
        notes = self.line.notes
        if (written := notes.spelling.item(note)) != UNSPELLED:
            return int(written)
        return self.line.theory.spell_note(self._segment_at(notes.onset.item(note)), notes.pitch.item(note))

    def neighbours(self, note: int) -> tuple[int | None, int | None]:
        """The spellings of the notes before and after it in its line."""
        before, after = (self.spelling(link.item(note)) if link[note] >= 0 else None for link in self.line.links)
        return before, after

    def heard(self, step: int) -> int:
        """A bit for each semitone above C that sounds in the step's beat."""
        line, beat = self.line, self.line.beat[step]
        classes = int(np.bitwise_or.reduce(line.within_step.classes[line.beat_edges[beat] : line.beat_edges[beat + 1]]))
        return (classes << self.origin | classes >> 12 - self.origin) & 0xFFF

    def glimpse(self, windows: Windows, window: str, row: int) -> Glimpse | None:
        """None if the window lies beyond the piece."""
        start, stop = (edge.item(row) for edge in windows.span(window))
        if start >= stop:
            return None
        bass, top = (
            self._named(each.item(row), start, stop) for each in (windows.lowest(window), windows.highest(window))
        )
        return Glimpse(window, self.place(start), bass, top, self.chord(start))

    def _named(self, pitch: int, start: int, stop: int) -> int | None:
        if abs(pitch) == SILENT:
            return None
        notes = (self.line.slices[0].item(index) for step in range(start, stop) for index in self.slices[step])
        return next(self.spelling(note) for note in notes if self.line.pitch[note] == pitch)
