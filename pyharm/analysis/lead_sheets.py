"""A single line's chord symbols as its harmony. They bind the analyser as pins do, and yield to any pin.

## Chord symbols in lead sheets

A chord that the theory lacks is named by its changes, as in `I[add6]`, and so is one over a foreign bass. Of an
alternative such as `G(Em)`, the first chord counts. The melody alone decides before the first symbol, under N.C., and
under a symbol that cannot be read, which gets a warning. `lead_sheet/4` says what counts as a single line.
"""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pyharm.analysis.labelling import overlaid, within
from pyharm.piece import Piece, Segment
from pyharm.score.notes import Note, Notes
from pyharm.score.pitch import NO_SYMBOL, semitone
from pyharm.text import counted
from pyharm.theory.theory import Theory

UNWRITTEN = -1
"""The id of a bass note that only a symbol gives."""


class SymbolSpan(NamedTuple):
    """A chord symbol, for as long as it holds. Tones are places on the line of fifths."""

    segment: Segment
    """With no key or numeral. Its chord is the theory's nearest, over the symbol's own bass."""
    tones: tuple[int, ...]
    """All that the symbol stands for, the root first. A slash bass from outside the chord comes last."""
    needed: tuple[int, ...]
    """Those that must sound: the bass, and then the others from the most telling down. Four voices take four."""


def written_chords(score: Piece, theory: Theory) -> list[SymbolSpan]:
    """In order, and none unless the score is a lead sheet. N.C. and a symbol that cannot be read leave a gap."""
    if not _is_lead_sheet(score, theory):
        return []
    symbols, first, end = sorted(score.chord_symbols.items()), int(score.grid.onset[0]), score.grid.end
    melody = [pitch for pitch, _ in Counter((score.notes.pitch % 12).tolist()).most_common()]
    found = []
    for (onset, symbol), (offset, following) in zip(symbols, [*symbols[1:], (end, None)]):
        goal = theory.symbol_chord(following, ()) if following and following.root == symbol.root else None
        around = [*map(semitone, goal.tones if goal else ()), *melody]
        if max(onset, first) < min(offset, end) and (meant := theory.symbol_chord(symbol, around)):
            found.append(SymbolSpan(Segment(max(onset, first), min(offset, end), chord=meant.chord), *meant[1:]))
    return found


def _is_lead_sheet(score: Piece, theory: Theory) -> bool:
    if not (score.chord_symbols and score.notes):
        return False
    notes, grid = score.notes.sounding, score.grid
    together = np.count_nonzero(notes.onset[1:] < np.maximum.accumulate(notes.offset)[:-1])
    return theory.is_lead_sheet(len(score.chord_symbols), len(grid.bar_rows), len(notes), int(together))


def warn_of_unread(score: Piece, theory: Theory) -> None:
    """One line for all the symbols of a lead sheet that mean nothing to the theory."""
    symbols = score.chord_symbols.items() if _is_lead_sheet(score, theory) else ()
    if ticks := [tick for tick, each in symbols if each.kind != NO_SYMBOL and not theory.symbol_chord(each, ())]:
        bar = score.grid.bar[max(int(score.grid.beat_at(min(ticks))), 0)]
        logging.getLogger("pyharm").warning(
            f"{score.file}: {counted(len(ticks), 'chord symbol')} cannot be read, first in bar {bar}. "
            "The melody alone decides there. Correct the symbol, or pin the chord."
        )


def unpinned_chords(piece: Piece, theory: Theory) -> list[SymbolSpan]:
    """What is left of the symbols around the chords that the piece has already."""
    if not (written := written_chords(piece, theory)):
        return []
    pins = sorted(each[:2] for each in piece.segments if each.chord.root is not None)
    free, start = [], written[0].segment.onset
    for onset, offset in [*pins, (piece.grid.end, piece.grid.end)]:
        free += [Segment(start, onset)] * (start < onset)
        start = max(start, offset)
    return list(_cut(written, free))


def _cut(written: Sequence[SymbolSpan], spans: Sequence[Segment]) -> Iterator[SymbolSpan]:
    """The part of each chord that lies in each span, in that span's key."""
    for each in written:
        for span in within(spans, each.segment.onset, each.segment.offset):
            yield each._replace(segment=Segment(span.onset, span.offset, span.key, each.segment.chord))


def bound_by(piece: Piece, written: Sequence[SymbolSpan]) -> Piece:
    """For the analyser to obey. It is given each symbol's bass as a note, since cadences are told by the bass."""
    if not written:
        return piece
    lowest, segments = int(piece.notes.pitch.min()) - 12, [each.segment for each in written]
    basses = [
        Note((lowest - (lowest - semitone(each.needed[0])) % 12) % 120, *each.segment[:2], each.needed[0], id=UNWRITTEN)
        for each in written
    ]
    notes = Notes.of(*np.array([*piece.notes, *basses]).T)
    return replace(piece, notes=notes, segments=(*segments, *piece.segments))


def as_written(analysed: Piece, written: Sequence[SymbolSpan], theory: Theory, sevenths: bool) -> Piece:
    """Name each symbol in the key that was found. Without `sevenths`, each is named as its triad."""
    if not (parts := list(_cut(written, analysed.segments))):
        return analysed
    segments = [each.segment for each in parts]
    if not sevenths:
        triads = (theory.chord(chord.root or 0, chord.quality or "", chord.bass) for _, _, _, chord, *_ in segments)
        return overlaid(analysed, theory.named([each._replace(chord=triad) for each, triad in zip(segments, triads)]))
    named = [
        near._replace(numeral=theory.changed_numeral(near, each.tones, each.needed[0]))
        for near, each in zip(theory.named(segments), parts)
    ]
    return overlaid(analysed, named)
