"""A piece ready to be written: its bars, and its notes spelled and given to parts."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from pyharm.analysis.reading import Beat, Reading
from pyharm.analysis.sourced import Sourced
from pyharm.errors import PyharmError
from pyharm.render.meters import bar_meters
from pyharm.render.notation.staves import parts
from pyharm.render.notation.values import FINEST, Bar, cells, writable
from pyharm.score.metre import Meter
from pyharm.score.notes import in_ticks
from pyharm.theory.theory import Theory

MAX_BEATS = 3_000
MAX_NOTES = 15_000


class Written(NamedTuple):
    start: int
    stop: int
    pitch: int
    part: int
    """0 and 1 are the lower and upper voice of the lower staff, and 2 and 3 those of the upper."""
    letter: str
    sharps: int

    @property
    def octave(self) -> int:
        return (self.pitch - self.sharps) // 12 - 1


class Remark(NamedTuple):
    """A fault in a marked exercise."""

    start: int
    notes: Sequence[Written]
    text: str


class _Heard(NamedTuple):
    start: int
    stop: int
    pitch: int
    part: int | None = None
    name: str | None = None


@dataclass(frozen=True)
class Sheet:
    """Times are ticks from the first beat."""

    piece: Reading
    theory: Theory
    edges: Sequence[int]
    """Where each beat starts, and where the last ends."""
    bars: Sequence[Bar]
    notes: Sequence[Written]
    composed: bool
    remarks: Sequence[Remark] | None = None
    """None unless the piece is a marked exercise."""

    @property
    def numbered_remarks(self) -> list[str]:
        if self.remarks is None:
            return []
        return [f"{number}. {remark.text}" for number, remark in enumerate(self.remarks, 1)] or ["No faults."]

    @property
    def title(self) -> str:
        if self.piece.title:
            return self.piece.title
        return f"Piece in {self.piece.key}" if self.composed else Path(self.piece.file or "").stem

    @property
    def signature(self) -> int:
        return max(-7, min(7, self.theory.key(self.piece.key).sharps))


def lay_out(piece: Reading, theory: Theory) -> Sheet:
    meters = list(bar_meters(piece))
    onsets = [in_ticks(beat.onset_quarters) for beat in piece.beats]
    onsets.append(onsets[-1] + meters[-1].beat_ticks)
    heard = _heard(piece, onsets)
    edges = [0, *accumulate(max(-((a - b) // FINEST), 1) * FINEST for a, b in pairwise(onsets))]
    clock = _clock({time for note in heard for time in note[:2]}, onsets, edges)
    moved = (note._replace(start=clock[note.start], stop=clock[note.stop]) for note in heard)
    notes = sorted((note for note in moved if note.stop > note.start), key=lambda note: (note.start, note.pitch))
    composed = heard[0].part is not None
    shares = [note.part or 0 for note in notes] if composed else parts([note[:3] for note in notes])
    beats = [piece.beats[bisect_right(edges, note.start) - 1] for note in notes]
    spellings = _spellings(notes, beats, piece, theory)
    written = [Written(*note[:3], part, *spelling) for note, part, spelling in zip(notes, shares, spellings)]
    return Sheet(piece, theory, edges, _bars(piece, meters, edges), _released(written), composed)


def _local_root(beat: Beat, piece: Reading, theory: Theory) -> int | None:
    """The root in semitones above the local tonic."""
    if beat.root is None:
        return None
    return (beat.root + theory.key(piece.key).semitone - theory.key(beat.local_key).semitone) % 12


def _heard(piece: Reading, onsets: Sequence[int]) -> list[_Heard]:
    name = piece.file or "The piece"
    score = piece.case.score if isinstance(piece, Sourced) and piece.case else None
    if len(piece.beats) > MAX_BEATS or len(score.notes if score else piece.notes) > MAX_NOTES:
        raise PyharmError(
            f"{name}: a score holds at most {MAX_BEATS:,} beats and {MAX_NOTES:,} notes. "
            "Take a shorter piece, or choose a text format."
        )
    if piece.notes:
        return [
            _Heard(in_ticks(onset), in_ticks(onset + length), pitch, max(0, min(part, 3)), spelling)
            for part, pitch, spelling, onset, length in piece.notes
        ]
    if score:
        return list(map(_Heard, score.notes.onset.tolist(), score.notes.offset.tolist(), score.notes.pitch.tolist()))
    if not all(beat.voices for beat in piece.beats):
        raise PyharmError(f"{name}: this has chords but no notes to show. Give the score, or choose a text format.")
    notes = []
    for first, last, voices in piece.block_chords():
        shares = [0, *range(max(5 - len(voices), 1), 4), *[3] * len(voices)]
        notes += [_Heard(onsets[first], onsets[last], pitch, part) for pitch, part in zip(voices, shares)]
    return notes


def _clock(times: Iterable[int], onsets: Sequence[int], edges: Sequence[int]) -> dict[int, int]:
    """Where each time on the piece's own clock is written."""
    starts = [start for beat in pairwise(edges) for start, _ in cells(*beat)]
    found: dict[int, dict[int, int]] = {}
    for time in times:
        beat = max(bisect_right(onsets, time) - 1, 0)
        place = max(0, min(edges[beat] + time - onsets[beat], edges[-1]))
        cell = bisect_right(starts, place) - 1
        found.setdefault(cell, {})[time] = place - starts[cell]
    starts.append(edges[-1])
    return {
        time: starts[cell] + offset
        for cell, offsets in found.items()
        for time, offset in zip(offsets, writable(list(offsets.values()), starts[cell + 1] - starts[cell]))
    }


def _bars(piece: Reading, meters: Sequence[Meter], edges: Sequence[int]) -> list[Bar]:
    bars, first = [], 0
    for beats, meter in zip(piece.bars(), meters):
        own = edges[first : first + len(beats) + 1]
        origin = own[0] - (beats[0].beat - 1) * meter.beat_ticks
        bars.append(Bar(beats[0].bar, meter, own[0], own[-1], origin, [c for b in pairwise(own) for c in cells(*b)]))
        first += len(beats)
    return bars


def _spellings(notes: Sequence[_Heard], beats: Sequence[Beat], piece: Reading, theory: Theory) -> list[tuple[str, int]]:
    """A note with no name of its own is spelled by its beat's key and chord."""
    rows = [
        (beat.local_key, _local_root(beat, piece, theory), beat.chord_type or beat.quality, note.pitch % 12)
        for note, beat in zip(notes, beats)
        if not note.name
    ]
    found = iter(theory.ask_each("heard_name", rows))
    names = [note.name or next(found) for note in notes]
    spellings = theory.ask_each("named_pitch_fields", [(name,) for name in names])
    if None in spellings:
        raise PyharmError(f"{piece.file}: {names[spellings.index(None)]!r} is not a note. Write one like C# or Bb.")
    return spellings


def _released(notes: list[Written]) -> list[Written]:
    """End a note where its part strikes the same pitch again."""
    again: dict[tuple[int, int], int] = {}
    kept = []
    for note in reversed(notes):
        stop = min(note.stop, again.get((note.part, note.pitch), note.stop))
        again[note.part, note.pitch] = note.start
        if stop > note.start:
            kept.append(note._replace(stop=stop))
    return kept[::-1]
