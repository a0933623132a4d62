"""Finish sketches without the rules of voice leading: in §12's arrangement, or with no voices at all."""

from collections.abc import Sequence
from dataclasses import replace

from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Beat, Reading
from pyharm.compose.arrangement import Tones, arrange
from pyharm.theory.theory import Theory


def in_block_chords(sketches: Sequence[Reading], theory: Theory) -> list[Reading]:
    tonics = [theory.key(piece.key).semitone for piece in sketches]
    tones = [[_tones(beat, tonic, theory) for beat in piece.beats] for piece, tonic in zip(sketches, tonics)]
    return [
        _named(piece, [(pitches[0] - tonic) % 12 for pitches in voices], voices, theory)
        for piece, tonic, voices in zip(sketches, tonics, arrange(tones, theory))
    ]


def unvoiced(piece: Reading, theory: Theory) -> Reading:
    basses = [(beat.root or 0) if beat.bass is None else beat.bass for beat in piece.beats]
    return _named(piece, basses, [None] * len(basses), theory)


def _tones(beat: Beat, tonic: int, theory: Theory) -> Tones:
    if beat.chord_type and beat.root is not None:
        return theory.chord_types[beat.chord_type].tones(tonic + beat.root)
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
