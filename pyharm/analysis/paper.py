"""The paper's analyser (§6.4): round, sample, convert to root position form in Prolog, and elide."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, repeat

import numpy as np

from pyharm.analysis.explanation import Explanation, Pass
from pyharm.analysis.rhythm import simplify_rhythms
from pyharm.analysis.sampling import round_notes, sample
from pyharm.piece import NO_CHORD, Piece, segments_of_beats
from pyharm.theory.theory import Theory


def sampled_beats(piece: Piece, theory: Theory, simplify_rhythm: bool = False) -> list[list[list[int]]]:
    """For each beat, its samples: semitones above the tonic, from the lowest note up."""
    grid, tonic = piece.grid, piece.home.semitone
    notes = round_notes(piece.notes.sounding, grid)
    samples = sample(simplify_rhythms(notes, grid, theory) if simplify_rhythm else notes, grid.steps()[1])
    degrees = [list(dict.fromkeys((pitch - tonic) % 12 for pitch in pitches)) for pitches in samples]
    return [degrees[start:stop] for start, stop in pairwise([0, *np.cumsum(grid.parts).tolist()])]


def analyse_by_paper(piece: Piece, theory: Theory, normal_form: str, simplify_rhythm: bool) -> Piece:
    """The piece has its key."""
    grid, key = piece.grid, piece.home
    sampled = sampled_beats(piece, theory, simplify_rhythm)
    converted = theory.root_position_form(key, normal_form, sampled)
    # §6.4.6: keep each beat's first harmony and discard the rest.
    elided = [converted[index] for index in (np.cumsum(grid.parts) - grid.parts).tolist()]
    chords = [NO_CHORD]
    for chord, (heard, *_) in zip(elided, sampled):
        if chord.root is not None:
            tones, pitches = theory.chord_tones(chord), ((key.semitone + degree) % 12 for degree in heard)
            held = chords[-1].bass if chords[-1]._replace(bass=None) == chord else chord.root
            chord = chord._replace(bass=next((pitch for pitch in pitches if pitch in tones), held))
        chords.append(chord)
    return replace(piece, segments=theory.named(segments_of_beats(grid, repeat(key), chords[1:])))


def explain_passes(piece: Piece, theory: Theory, simplify_rhythm: bool, beats: Iterable[int]) -> Iterator[Explanation]:
    """What each pass made of each beat's samples."""
    stages = theory.conversion_passes(piece.home, sampled_beats(piece, theory, simplify_rhythm))
    edges = [0, *np.cumsum(piece.grid.parts).tolist()]
    for beat in beats:
        passes = tuple(Pass(name, tuple(samples[edges[beat] : edges[beat + 1]])) for name, samples in stages)
        yield Explanation(piece.beats[beat], passes=passes)
