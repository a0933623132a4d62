"""The paper's analyser: round, sample, convert to root position form in Prolog, and elide.

## The paper's analyser

`--method paper` follows §6.4 of [the first paper](../papers.md). It rounds the notes, samples each half beat, converts
the samples to root position form in four Prolog passes, and keeps each beat's first harmony. A harmony that no pass
converts is shown by its scale degrees, as `{1 2 5}`, and has no root, quality or bass.

It stays in one key, which it finds as the context analyser does. It marks no cadences, takes no pins and ignores chord
symbols. `--simplify-rhythm` first applies the rules of §11.1 to notes that are shorter than a sample.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, repeat

import numpy as np

from pyharm.analysis.explanation import Explanation, Explanations, Pass
from pyharm.arrays import Ints, overlaps, round_to
from pyharm.piece import NO_CHORD, Moment, Piece, segments_of_beats
from pyharm.score.metre import Grid
from pyharm.score.notes import Notes
from pyharm.score.voices import NONE, link_voices
from pyharm.theory.theory import Theory


def round_notes(notes: Notes, grid: Grid) -> Notes:
    """Figure 4: round onsets and lengths to half a step, the paper's semiquaver. No note gets shorter than that."""
    beat = grid.beat_at(notes.onset)
    unit = np.maximum(grid.length // (2 * grid.parts), 1)[beat]
    onset = grid.onset[beat] + round_to(notes.onset - grid.onset[beat], unit)
    onset = np.minimum(onset, grid.end - unit)
    length = np.maximum(round_to(notes.offset - notes.onset, unit), unit)
    return Notes.of(notes.pitch, onset, onset + length).sounding


def sample(notes: Notes, edges: Ints) -> list[list[int]]:
    """Figure 14: the pitches that sound in each window, lowest first."""
    note, window = overlaps(notes.onset, notes.offset, edges)
    samples: list[list[int]] = [[] for _ in edges[1:]]
    for code in np.unique(window * 128 + notes.pitch[note]).tolist():
        samples[code // 128].append(code % 128)
    return samples


def simplify_rhythms(notes: Notes, grid: Grid, theory: Theory) -> Notes:
    """`notes` must be rounded to half a step, which is the rules' unit."""
    rules = theory.simpler_rhythms()
    beat = grid.beat_at(notes.onset)
    following = link_voices(notes, np.zeros(len(notes), dtype=np.int64), theory.widest_link())[1].tolist()
    onset, offset = notes.onset.tolist(), notes.offset.tolist()
    lengths = (notes.offset - notes.onset).tolist()
    ends = grid.onset + grid.length
    for first in np.flatnonzero((notes.onset == grid.onset[beat]) & (notes.offset < ends[beat])).tolist():
        time, end = int(notes.onset[first]), ends[beat[first]]
        unit = max(int(grid.length[beat[first]] // (2 * grid.parts[beat[first]])), 1)
        line = [first]
        while notes.offset[line[-1]] < end and following[line[-1]] != NONE:
            line.append(following[line[-1]])
        if notes.offset[line[-1]] == end:
            for note, units in zip(line, rules.get(tuple(lengths[note] // unit for note in line), ())):
                onset[note], offset[note] = time, time + units * unit
                time = offset[note]
    return Notes.of(notes.pitch, onset, offset).sounding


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
    rooted = [(chord, heard) for chord, (heard, *_) in zip(elided, sampled) if chord.root is not None]
    basses = iter(theory.sample_basses(key, rooted))
    chords = [NO_CHORD]
    for chord in elided:
        if chord.root is not None:
            held = chords[-1].bass if chords[-1]._replace(bass=None) == chord else chord.root
            chord = chord._replace(bass=held if (bass := next(basses)) is None else bass)
        chords.append(chord)
    return replace(piece, segments=theory.named(segments_of_beats(grid, repeat(key), chords[1:])))


def explain_passes(piece: Piece, theory: Theory, simplify_rhythm: bool, beats: Iterable[int]) -> Explanations:
    """What each pass made of each beat's samples."""
    stages = theory.conversion_passes(piece.home, sampled_beats(piece, theory, simplify_rhythm))
    edges = [0, *np.cumsum(piece.grid.parts).tolist()]
    padded = [(name, [None, *each, None]) for name, each in stages]

    def explain(moment: Moment) -> Explanation:
        own = slice(edges[moment.row], edges[moment.row + 1])
        passes = tuple(Pass(name, tuple(each[own])) for name, each in stages)
        around = [(name, *each[own.start : own.start + 3]) for name, each in padded]
        sentences = theory.paper_sentences(moment.segment, own.stop - own.start, around)
        return Explanation(piece.beats[moment.row], passes=passes, sentences=sentences)

    return Explanations(piece, beats, explain)
