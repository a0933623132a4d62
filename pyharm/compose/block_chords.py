"""Finish sketches without the rules of voice leading: in §12's arrangement, or with no voices at all."""

from collections.abc import Sequence
from dataclasses import replace

from pyharm.compose.arrangement import Tones, arrange
from pyharm.compose.chords import with_chords
from pyharm.compose.pinning import Keep, Kept
from pyharm.piece import Chord, Key, Piece
from pyharm.theory.theory import Theory


def in_block_chords(sketches: Sequence[Piece], kept: Sequence[Kept], theory: Theory) -> list[Piece]:
    tones = [
        [_tones(segment.chord, pins.get(n), piece.home, theory) for n, segment in enumerate(piece.beat_segments())]
        for piece, pins in zip(sketches, kept)
    ]
    given = [{n for n, keep in pins.items() if keep.sounding.bass is not None} for pins in kept]
    return [
        replace(_over(piece, [pitches[0] % 12 for pitches in voices], theory), voices=tuple(voices))
        for piece, voices in zip(sketches, arrange(tones, theory, given))
    ]


def unvoiced(piece: Piece, theory: Theory) -> Piece:
    chords = [segment.chord for segment in piece.beat_segments()]
    return _over(piece, [chord.root if chord.bass is None else chord.bass for chord in chords], theory)


def _tones(chord: Chord, keep: Keep | None, home: Key, theory: Theory) -> Tones:
    """A pinned bass comes first."""
    tones = theory.chord_tones(chord)
    if keep is None or chord.bass is None:
        return tones
    needed = {(home.semitone + tone) % 12 for tone in keep.needed}
    return chord.bass, *(tone for tone in tones if tone != chord.bass and (len(tones) <= 4 or tone in needed))


def _over(piece: Piece, basses: Sequence[int | None], theory: Theory) -> Piece:
    """An unconverted harmony has no root, and so takes no bass."""
    chords = (
        chord if chord.root is None else chord._replace(bass=bass)
        for chord, bass in zip((segment.chord for segment in piece.beat_segments()), basses)
    )
    return with_chords(piece, chords, theory)
