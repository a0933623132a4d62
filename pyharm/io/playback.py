"""How a piece is played when it has no performance of its own: the instrument, the tempo and the notes."""

from collections.abc import Iterator
from itertools import groupby

from pyharm.piece import Piece
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER, Note
from pyharm.theory.theory import Theory

HARPSICHORD = 6
"""General MIDI's program, counting from 0."""


def beats_a_minute(piece: Piece, theory: Theory) -> int:
    return piece.tempo or theory.tempo(is_tune=piece.in_parts and len(set(piece.notes.part.tolist())) == 2)


def quarter_microseconds(beats: int, meter: Meter) -> int:
    """At so many beats a minute, as MIDI states a tempo: a whole number that fits in three bytes."""
    return min(round(60e6 / (beats * meter.beat_ticks / QUARTER)), 0xFFFFFF)


def block_chords(piece: Piece) -> Iterator[Note]:
    """Notes for a piece that has only `voices`, struck at each change and barline. The lowest is part 0."""
    edges, start = piece.grid.edges.tolist(), 0
    for (_, voices), beats in groupby(zip(piece.grid.counted_bars.tolist(), piece.voices)):
        stop = start + len(list(beats))
        yield from (Note(pitch, edges[start], edges[stop], part=part) for part, pitch in enumerate(voices or ()))
        start = stop
