"""A piece ready to be written: its bars, and its notes spelled and given to parts."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.io.playback import block_chords
from pyharm.io.transcription.legible import legible
from pyharm.io.transcription.repeats import lead_in, plain_repeats, with_repeats
from pyharm.io.transcription.staves import parts
from pyharm.io.transcription.values import FINEST, WrittenBar, cells, writable
from pyharm.piece import Moment, Piece, Span
from pyharm.score.notes import UNSPELLED, Note
from pyharm.theory.theory import Theory

MAX_BEATS = 3_000
MAX_NOTES = 15_000


class Remark(NamedTuple):
    """A fault in a marked exercise."""

    start: int
    notes: Sequence[Note]
    text: str


@dataclass(frozen=True)
class Sheet:
    """Times are ticks from the start of the first measure."""

    piece: Piece
    theory: Theory
    edges: Sequence[int]
    """Where each beat starts, and where the last ends."""
    bars: Sequence[WrittenBar]
    notes: Sequence[Note]
    """If notated afresh, parts 0 and 1 are the lower and upper voice of the lower staff, 2 and 3 those of the upper."""
    composed: bool
    remarks: Sequence[Remark] | None = None
    """None unless the piece is a marked exercise."""

    def time_of(self, moment: Moment) -> int:
        return _written_time(moment, self.piece, self.edges)

    def time_at(self, tick: int) -> int:
        """Where a tick of the piece's own clock is written, but for any rounding."""
        row = max(int(self.piece.grid.beat_at(tick)), 0)
        return min(self.edges[row] + max(tick - int(self.piece.grid.onset[row]), 0), self.edges[row + 1])

    def written(self, span: Span) -> Span:
        return span._replace(onset=self.time_at(span.onset), offset=self.time_at(span.offset))

    @property
    def schemata(self) -> list[Span]:
        """A marked exercise shows only its faults."""
        return list(map(self.written, self.piece.schemata)) if self.remarks is None else []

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
        return max(-7, min(7, self.theory.sharps(self.piece.home)))


def _written_time(moment: Moment, piece: Piece, edges: Sequence[int]) -> int:
    time = edges[moment.row] + moment.tick - int(piece.grid.onset[moment.row])
    return min(time if piece.notated else max(time, 0), edges[moment.row + 1] - 1)


def lay_out(piece: Piece, theory: Theory) -> Sheet:
    theory.check_keys(piece)
    onsets, heard = piece.grid.onset.tolist(), _notes(piece)
    onsets.append(onsets[-1] + piece.bars[-1].meter.beat_ticks)
    if piece.notated:
        return Sheet(piece, theory, onsets, _bars(piece, onsets), heard, composed=False)
    lengths = (max(-((a - b) // FINEST), 1) * FINEST for a, b in pairwise(onsets))
    edges = list(accumulate(lengths, initial=-lead_in(piece, heard)))
    clock = _clock({time for note in heard for time in (note.onset, note.offset)}, onsets, edges)
    moved = (note._replace(onset=clock[note.onset], offset=clock[note.offset]) for note in heard)
    notes = sorted((note for note in moved if note.offset > note.onset), key=lambda note: (note.onset, note.pitch))
    composed, moments = not piece.source, piece.moments()
    starts = [_written_time(moment, piece, edges) for moment in moments]
    shares = [max(0, min(note.part, 3)) for note in notes] if composed else parts(notes)
    for index, (note, part) in enumerate(zip(notes, shares)):
        spelling = note.spelling
        if spelling == UNSPELLED:
            spelling = theory.spell_note(moments[bisect_right(starts, note.onset) - 1].segment, note.pitch)
        notes[index] = note._replace(part=part, spelling=spelling)
    sheet = Sheet(piece, theory, edges, _bars(piece, edges), _released(notes), composed)
    return replace(sheet, bars=list(with_repeats(sheet.bars, list(map(sheet.written, plain_repeats(piece))), notes)))


def _notes(piece: Piece) -> list[Note]:
    name, notes = piece.file or "The piece", piece.notes.sounding if piece.source and not piece.notated else piece.notes
    if len(piece.grid) > MAX_BEATS or len(notes) > MAX_NOTES:
        raise PyharmError(
            f"{name}: a score holds at most {MAX_BEATS:,} beats and {MAX_NOTES:,} notes. "
            "Take a shorter piece, or choose a text format."
        )
    if piece.source and piece.played and piece.clock:
        return legible(piece, piece.played, piece.clock)
    if notes:
        return list(notes)
    if not (piece.voices and all(piece.voices)):
        raise PyharmError(f"{name}: this has chords but no notes to show. Give the score, or choose a text format.")
    chords = [list(chord) for _, chord in groupby(block_chords(piece), lambda note: note.onset)]
    return [  # a thin chord leaves out the tenor first
        note._replace(part=note.part and note.part + max(4 - len(chord), 0)) for chord in chords for note in chord
    ]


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


def _bars(piece: Piece, edges: Sequence[int]) -> list[WrittenBar]:
    bars = []
    for number, meter, rows, _ in piece.bars:
        own = edges[rows.start : rows.stop + 1]
        origin = own[0] - int(piece.grid.beat[rows.start] - 1) * meter.beat_ticks
        beat_cells = [] if piece.notated else [cell for beat in pairwise(own) for cell in cells(*beat)]
        bars.append(WrittenBar(number, meter, own[0], own[-1], origin, beat_cells))
    return bars


def _released(notes: list[Note]) -> list[Note]:
    """End a note where its part strikes the same pitch again."""
    again: dict[tuple[int, int], int] = {}
    kept = []
    for note in reversed(notes):
        stop = min(note.offset, again.get((note.part, note.pitch), note.offset))
        again[note.part, note.pitch] = note.onset
        if stop > note.onset:
            kept.append(note._replace(offset=stop))
    return kept[::-1]
