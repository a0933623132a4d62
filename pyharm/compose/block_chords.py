"""Finish sketches without the rules of voice leading: in §12's arrangement, or with no voices at all."""

from collections.abc import Sequence
from dataclasses import replace

from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Beat, Reading
from pyharm.compose.arrangement import Tones, arrange
from pyharm.compose.pinning import Keep, Kept
from pyharm.theory.theory import Theory


def in_block_chords(sketches: Sequence[Reading], kept: Sequence[Kept], theory: Theory) -> list[Reading]:
    tonics = [theory.key(piece.key).semitone for piece in sketches]
    tones = [
        [_tones(beat, pins.get(n), tonic, theory) for n, beat in enumerate(piece.beats)]
        for piece, pins, tonic in zip(sketches, kept, tonics)
    ]
    given = [{n for n, keep in pins.items() if keep.bass is not None} for pins in kept]
    return [
        _named(piece, [(pitches[0] - tonic) % 12 for pitches in voices], voices, theory)
        for piece, tonic, voices in zip(sketches, tonics, arrange(tones, theory, given))
    ]


def unvoiced(piece: Reading, theory: Theory) -> Reading:
    basses = [(beat.root or 0) if beat.bass is None else beat.bass for beat in piece.beats]
    return _named(piece, basses, [None] * len(basses), theory)


def _tones(beat: Beat, keep: Keep | None, tonic: int, theory: Theory) -> Tones:
    """A pinned bass comes first."""
    if beat.chord_type and beat.root is not None:
        tones = theory.chord_types[beat.chord_type].tones(tonic + beat.root)
        if keep is None or keep.bass is None:
            return tones
        bass, needed = (tonic + keep.bass) % 12, {(tonic + tone) % 12 for tone in keep.needed}
        return bass, *(tone for tone in tones if tone != bass and (len(tones) <= 4 or tone in needed))
    return tuple((tonic + tone) % 12 for tone in beat.tones or ())


def _named(piece: Reading, basses: Sequence[int], voices: Sequence[tuple[int, ...] | None], theory: Theory) -> Reading:
    home, local = theory.key(piece.key), {name: theory.key(name) for name in {beat.local_key for beat in piece.beats}}
    keys = {name: ((key.semitone - home.semitone) % 12, key.mode) for name, key in local.items()}
    chords = [
        (beat.root, beat.chord_type, bass) if beat.chord_type and beat.root is not None else None
        for beat, bass in zip(piece.beats, basses)
    ]
    names = numerals(theory, [keys[beat.local_key] for beat in piece.beats], chords)
    beats = (
        beat._replace(numeral=numeral, bass=bass, voices=pitches)
        if numeral
        else beat._replace(numeral=theory.ask("degrees_text", piece.mode, beat.tones), voices=pitches)
        for beat, numeral, bass, pitches in zip(piece.beats, names, basses, voices)
    )
    return replace(piece, beats=tuple(beats))
