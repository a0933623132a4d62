"""Read a score or an analysis as the second paper does: in C major or A minor, with one sound a half-beat."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pyharm.adios.tunes.melody import melody_and_chords, sounding_at, with_symbols_played
from pyharm.adios.tunes.representations import REST, Step, beat_steps, representation_named, step_ticks
from pyharm.analysis.analyser import Analyser
from pyharm.errors import PyharmError
from pyharm.piece import NO_KEY, Key, Piece
from pyharm.score.metre import Grid, Meter
from pyharm.score.notes import QUARTER
from pyharm.score.pitch import KeySignature
from pyharm.theory.client.tunes import Tones
from pyharm.theory.theory import Theory


class Section(NamedTuple):
    """Whole bars of a tune, in one metre and one key. Most tunes have one section."""

    meter: Meter
    mode: str
    steps: tuple[Step, ...]
    opens: bool
    """Whether the tune begins with it."""
    padded: bool
    """Whether its first bar is a pickup, filled out with silence."""
    closes: tuple[int, ...] = ()
    """The bars, counting from 1, in which a cadence ends a phrase."""


class _PaddedBar(NamedTuple):
    """At the length of its time signature. Unlike a `Bar`, it keeps that when a new signature cuts it short."""

    start: int
    meter: Meter
    number: int
    whole: bool = True

    @property
    def stop(self) -> int:
        return self.start + self.meter.bar_ticks


class SectionedTune(NamedTuple):
    name: str
    sections: list[Section]


@dataclass(frozen=True)
class TuneReader:
    """Reads pieces for one representation. It can be sent to a worker."""

    words: str
    theory: Theory
    cadences: bool

    def __call__(self, piece: Piece) -> SectionedTune:
        """A score need not be analysed. Its key is taken as given, if it has one."""
        representation = representation_named(self.words, self.theory)
        if piece.source:
            sections = _ScoreReader(piece, self.theory).sections(representation.has_chords, self.cadences)
            return SectionedTune(", ".join(filter(None, [piece.file, piece.title])), sections)
        name = piece.file or "A piece"
        if representation.has_melody:
            raise PyharmError(
                f"{name}: it holds chords but no score. Give the score, or choose the harmony representation."
            )
        return SectionedTune(name, _chord_sections(piece, self.theory))


class _ScoreReader:
    """One score. The analyser is asked only for what the file does not say."""

    def __init__(self, score: Piece, theory: Theory) -> None:
        self.score, self.theory = score, theory
        self.melody, self.blocks = melody_and_chords(score, theory)
        self.bars = _bars(score.grid, int(self.melody.offset.max()))
        self.stretches = list(self._stretches(score.home or None))
        """Bars under one key signature, with their key if it is sure."""

    def sections(self, chords: bool, cadences: bool) -> list[Section]:
        keys = {bar: key or self._analysed_key(bars) for bars, key in self.stretches for bar in bars}
        closing = self._analysed.closing_bars() if cadences else set()
        runs = groupby(self.bars, lambda bar: bar.whole and (bar.meter, keys[bar]))
        return [self._section(list(run), setting[1], chords, closing) for setting, run in runs if setting]

    def _section(self, bars: Sequence[_PaddedBar], key: Key, chords: bool, closing: set[int]) -> Section:
        meter, shift = bars[0].meter, self.theory.shift_between(key, self.theory.plain_key(key.mode))
        times = np.arange(bars[0].start, bars[-1].stop, step_ticks(meter))
        tops = [notes[-1] if notes else None for notes in sounding_at(self.melody, times)]
        under = self._chords(times.tolist()) if chords else [()] * len(times)
        transposed = {chord: moved(chord, shift) for chord in set(under)}
        steps = tuple(
            Step(min(max(top[0] + shift, 1), 127) if top else REST, bool(top) and top != before, transposed[chord])
            for before, top, chord in zip([None, *tops], tops, under)
        )
        closes = tuple(place for place, bar in enumerate(bars, 1) if bar.number in closing)
        return Section(meter, key.mode, steps, bars[0] is self.bars[0], bars[0].number == 0, closes)

    def _chords(self, times: Sequence[int]) -> list[Tones]:
        if self.blocks is None:
            chords, grid = [(), *beat_tones(self._analysed, self.theory)], self.score.grid
            return [chords[beat] for beat in np.searchsorted(grid.onset, times, side="right")]
        struck = sounding_at(self.blocks, np.array(times))
        return [self.theory.rooted_tones(tuple(dict.fromkeys(pitch % 12 for pitch, _ in notes))) for notes in struck]

    def _stretches(self, given: Key | None) -> Iterator[tuple[list[_PaddedBar], Key | None]]:
        """A signature that changes within a bar takes effect at the nearer barline."""
        stated = {} if given else self.score.key_signatures
        ticks = sorted(stated)

        def signature(bar: _PaddedBar) -> KeySignature | None:
            return stated[ticks[max(bisect_right(ticks, (bar.start + bar.stop) // 2 - 1) - 1, 0)]] if ticks else None

        for shown, run in groupby(self.bars, signature):
            bars = list(run)
            yield bars, self._confirmed(shown, bars) if shown else given

    def _confirmed(self, signature: KeySignature, bars: Sequence[_PaddedBar]) -> Key | None:
        notes = self._played.notes.sounding
        inside = (notes.onset >= bars[0].start) & (notes.onset < bars[-1].stop)
        if not inside.any():
            return None
        onsets = notes.onset[inside]
        downbeat = bars[0].stop if bars[0].number == 0 else bars[0].start
        opening = onsets[min(int(np.searchsorted(onsets, downbeat)), len(onsets) - 1)]
        first, last = [
            int(notes.pitch[(notes.onset <= at) & (notes.offset > at)].min()) % 12 for at in (opening, onsets[-1])
        ]
        counts = np.bincount(notes.pitch[inside] % 12, minlength=12).tolist()
        return self.theory.confirmed_key(signature, first, last, counts)

    def _analysed_key(self, bars: Sequence[_PaddedBar]) -> Key:
        piece = self._analysed
        start, stop = piece.grid.onset.searchsorted([bars[0].start, bars[-1].stop])
        local = Counter(segment.key for segment in piece.beat_segments()[start:stop])
        return local.most_common(1)[0][0] if local and len(self.stretches) > 1 else piece.home

    @cached_property
    def _played(self) -> Piece:
        return with_symbols_played(self.score, self.theory)

    @cached_property
    def _analysed(self) -> Piece:
        return Analyser(self.theory)([replace(self._played.unlabelled(), home=self.stretches[0][1] or NO_KEY)])[0]


def _bars(grid: Grid, end: int) -> list[_PaddedBar]:
    """Up to the bar in which the melody ends. An empty bar before the first downbeat counts as a pickup."""
    bars, edges, counted = [], grid.edges.tolist(), grid.counted_bars
    for rows in grid.bar_rows:
        row, stop = rows.start, edges[rows.stop]
        beats, length, compound = int(grid.bar_beats[row]), int(grid.length[row]), grid.parts[row] == 3
        unit = 4 * QUARTER * (3 if compound else 1) / length
        known = unit in (1, 2, 4, 8, 16, 32, 64)  # a beat that a new signature cuts short has no unit
        meter = Meter(beats * (3 if compound else 1), int(unit)) if known else grid.meter
        start = int(grid.onset[row] - (grid.beat[row] - 1) * meter.beat_ticks)
        if start < end:
            bars.append(_PaddedBar(start, meter, int(counted[row]), known and stop - start == meter.bar_ticks))
    first = bars[0]
    if first.number and first.start >= first.meter.bar_ticks:
        bars.insert(0, _PaddedBar(first.start - first.meter.bar_ticks, first.meter, 0))
    return bars


def _chord_sections(piece: Piece, theory: Theory) -> list[Section]:
    """An analysis has chords and no melody. Its pickup, and any bar in another metre, are left out."""
    theory.check_keys(piece)
    meter, key, closing = piece.grid.meter, piece.home, piece.closing_bars()
    shift, chords = theory.shift_between(key, theory.plain_key(key.mode)), beat_tones(piece, theory)
    counted = piece.grid.counted_bars.tolist()
    bars = [(counted[bar.beats.start], [moved(chord, shift) for chord in chords[bar.beats]]) for bar in piece.bars]
    runs = [list(run) for whole, run in groupby(bars, lambda bar: len(bar[1]) == meter.beats) if whole]
    return [
        Section(
            meter,
            key.mode,
            tuple(Step(chord=chord) for _, bar in run for chord in bar for _ in range(beat_steps(meter))),
            opens=run is runs[0],
            padded=False,
            closes=tuple(place for place, (number, _) in enumerate(run, 1) if number in closing),
        )
        for run in runs
    ]


def beat_tones(piece: Piece, theory: Theory) -> list[Tones]:
    """The chord of each beat."""
    return [theory.chord_tones(segment.chord) for segment in piece.beat_segments()]


def moved(tones: Sequence[int], semitones: int) -> Tones:
    return tuple((tone + semitones) % 12 for tone in tones)
