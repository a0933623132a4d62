"""From the analyser's decisions to each piece's key, segments and phrases."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from pyharm.analysis.crf.decode_stages import Decoder
from pyharm.analysis.phrases import phrase_starts
from pyharm.arrays import Bools, Ints, changes
from pyharm.piece import Chord, Key, Piece, Segment, phrases_of_beats
from pyharm.score.notes import UNSPELLED
from pyharm.theory.theory import Theory


def home_keys(decoder: Decoder) -> list[Key]:
    line, book = decoder.line, decoder.book
    mode, tonic = np.divmod(decoder.assignment["home"][line.piece_edges[:-1]], 12)
    modes = book["home"].candidates
    found = zip(line.pieces, ((tonic + line.origin) % 12).tolist(), mode.tolist())
    return [piece.home or _spelled(piece, semitone, modes[index], book.theory) for piece, semitone, index in found]


def _spelled(piece: Piece, tonic: int, mode: str, theory: Theory) -> Key:
    """As the score mostly writes its tonic. Without that, the theory chooses."""
    notes = piece.notes
    written = Counter(notes.spelling[(notes.pitch % 12 == tonic) & (notes.spelling != UNSPELLED)].tolist())
    usual = theory.heard_key(tonic, mode)
    return theory.written_key(written.most_common(1)[0][0], mode) or usual if written else usual


def analysed_pieces(decoder: Decoder, sevenths: bool) -> list[Piece]:
    """Without `sevenths`, each chord is named as its triad."""
    line, book, theory = decoder.line, decoder.book, decoder.book.theory
    steps, passing = _steps(decoder)
    if not sevenths:
        steps[2] = book.triad_form[book.form_quality[steps[2]]]
    cadence = np.where(changes(line.beat), decoder.assignment["cadence"], 0)
    _, edges = line.runs(np.diff(steps, prepend=-1).any(axis=0) | (cadence > 0))
    modes, forms, cadences = book["key"].candidates, book["form"].candidates, [None, *book["cadence"].candidates[1:]]

    @cache
    def local_key(home: Key, state: int) -> Key:
        return theory.local_key(home, (state - home.semitone) % 12, modes[state // 12])

    @cache
    def chord(root: int, form: int, bass: int) -> Chord:
        return theory.chord(root, forms[form], bass)

    confidence = decoder.confidence(book.inverse_temperature)[line.beat_edges[:-1]].round(2)
    homes, unnamed, passed = home_keys(decoder), [], []
    for home, shift, (first, last) in zip(homes, line.shift, pairwise(line.piece_edges)):
        own = edges[slice(*edges.searchsorted([first, last + 1]))]
        times, starts = (line.edges[own] - shift).tolist(), own[:-1]
        rows = zip(pairwise(times), steps[:, starts].T.tolist(), cadence[starts].tolist())
        unnamed.append(
            [
                Segment(onset, offset, local_key(home, key), chord(root, form, bass), cadences[arriving])
                for (onset, offset), (key, root, form, bass), arriving in rows
            ]
        )
        passed.append(set(np.flatnonzero(passing[starts]).tolist()))
    phrases, found, named = _phrase_starts(decoder).cumsum(), [], theory.all_named(unnamed, passed)
    for piece, home, segments, (first, last) in zip(line.pieces, homes, named, pairwise(line.piece_edges)):
        beats = slice(line.beat[first], line.beat[last - 1] + 1)
        found.append(
            replace(
                piece,
                home=home,
                segments=segments,
                spans=piece.unlabelled().spans
                + phrases_of_beats(piece.grid, (phrases[beats] - phrases[beats][0] + 1).tolist()),
                confidence=tuple(confidence[beats].tolist()),
            )
        )
    return found


def _steps(decoder: Decoder) -> tuple[Ints, Bools]:
    """[key, root, form or bass, step] in semitones above C; and the steps whose chord lasts to no beat's start.

    Keys are decided as each beat starts. A chord that comes early has the key of the beat that it lasts into.
    """
    line, assignment, book = decoder.line, decoder.assignment, decoder.book
    chord, form, (run, _) = assignment["chord"], assignment["form"], assignment.chord_runs
    own, following = line.beat_edges[line.beat], np.minimum(line.beat_edges[line.beat + 1], len(line) - 1)
    changed = chord != chord[own]
    early = changed & (run == run[following]) & (line.beat[following] > line.beat)
    origin, key = line.origin[line.piece], assignment["key"][np.where(early, following, own)]
    bass = chord + book.form_tones[form, assignment["inversion"]]
    found = [key - key % 12 + (key + origin) % 12, (chord + origin) % 12, form, (bass + origin) % 12]
    return np.array(found), changed & ~early


def _phrase_starts(decoder: Decoder) -> Ints:
    """1 for each beat on which a phrase starts after a cadence."""
    line, assignment, book = decoder.line, decoder.assignment, decoder.book
    steps = line.beat_edges[:-1]
    ending = np.isin(book["cadence"].candidates, book.theory.phrase_endings())
    arrivals = steps[ending[assignment["cadence"][steps]]]
    following = phrase_starts(arrivals, assignment.chord_runs[1], line.bar_edges, line.piece_edges, book.theory)
    starts = np.zeros(len(steps) + 1, dtype=np.int64)
    starts[steps.searchsorted(following)] = 1
    return starts[:-1]
