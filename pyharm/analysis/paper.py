"""The paper's analyser (§6.4): round, sample, convert to root position form in Prolog, and elide."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np

from pyharm.analysis.explanation import Explanation, Pass
from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Beat, Reading
from pyharm.analysis.rhythm import simplify_rhythms
from pyharm.analysis.sampling import round_notes, sample
from pyharm.score.notes import QUARTER
from pyharm.score.score import Score
from pyharm.theory.theory import Theory
from pyharm.theory.values import Key


def sampled_beats(score: Score, key: Key, theory: Theory, simplify_rhythm: bool = False) -> list[list[list[int]]]:
    """For each beat, its samples: semitones above the tonic, from the lowest note up."""
    grid = score.grid
    notes = round_notes(score.notes, grid)
    samples = sample(simplify_rhythms(notes, grid, theory) if simplify_rhythm else notes, grid.steps()[1])
    degrees = [list(dict.fromkeys((pitch - key.semitone) % 12 for pitch in pitches)) for pitches in samples]
    return [degrees[start:stop] for start, stop in pairwise([0, *np.cumsum(grid.parts).tolist()])]


def analyse_by_paper(score: Score, key: Key, theory: Theory, normal_form: str, simplify_rhythm: bool) -> Reading:
    grid = score.grid
    sampled = sampled_beats(score, key, theory, simplify_rhythm)
    converted = theory.ask("paper_reading", normal_form, key.mode, sampled)
    # §6.4.6: keep each beat's first harmony and discard the rest.
    elided = [converted[index] for index in (np.cumsum(grid.parts) - grid.parts).tolist()]

    chords: list[tuple[int, str, int] | None] = []
    for (root, name), (heard, *_) in zip(elided, sampled):
        if root is None:
            chords.append(None)
            continue
        tones = theory.chord_types[name].tones(root)
        held = chords[-1][2] if chords and chords[-1] and chords[-1][:2] == (root, name) else root
        chords.append((root, name, next((tone for tone in heard if tone in tones), held)))

    beats = []
    places = zip(grid.bar.tolist(), grid.beat.tolist(), (grid.onset / QUARTER).tolist())
    names = numerals(theory, [(0, key.mode)] * len(chords), chords)
    for place, numeral, chord, (_, rest) in zip(places, names, chords, elided):
        if chord:
            root, name, bass = chord
            beats.append(Beat(*place, numeral, root, theory.chord_types[name].quality, bass, str(key), chord_type=name))
        else:
            (degrees,) = theory.ask_each("degrees_text", [(key.mode, tuple(rest))])
            beats.append(Beat(*place, degrees, None, None, None, str(key), tones=tuple(rest)))
    return Reading(score.file, key.tonic, key.mode, str(grid.meter), tuple(beats), "paper", theory.record)


def explain_passes(
    score: Score, reading: Reading, theory: Theory, simplify_rhythm: bool, beats: Iterable[int]
) -> Iterator[Explanation]:
    """What each pass made of each beat's samples."""
    sampled = sampled_beats(score, theory.key(reading.key), theory, simplify_rhythm)
    stages = theory.ask("paper_stages", reading.key, sampled)
    edges = [0, *np.cumsum(score.grid.parts).tolist()]
    for beat in beats:
        passes = tuple(Pass(name, tuple(samples[edges[beat] : edges[beat + 1]])) for name, samples in stages)
        yield Explanation(reading.beats[beat], passes=passes)
