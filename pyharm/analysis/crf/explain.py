"""Explain chords from the very scores that decided them."""

from collections.abc import Iterable, Iterator

import numpy as np

from pyharm.analysis.crf.decode_stages import SCALE, Decoder
from pyharm.analysis.explanation import Contest, Explanation, HeardNote, Reason
from pyharm.arrays import Bools, Floats, Ints
from pyharm.lm.trellis import Trellis
from pyharm.piece import Key, Piece, Segment
from pyharm.score.notes import QUARTER


def explain_beats(decoder: Decoder, piece: Piece, beats: Iterable[int]) -> Iterator[Explanation]:
    """`decoder` is the one that analysed `piece`, and no other."""
    picked = {rule.name: decoder.note_features.picked(rule) for rule in decoder.book["chord"].notes}
    segments = piece.beat_segments()
    for beat in beats:
        notes = _notes(decoder, segments[beat], beat, picked)
        yield Explanation(piece.beats[beat], notes, _contest(decoder, piece, segments[beat].key, beat))


def _notes(decoder: Decoder, shown: Segment, beat: int, picked: dict[str, Bools]) -> tuple[HeardNote, ...]:
    """Each note of the beat, against the chord that the beat starts with."""
    line, theory, chords = decoder.line, decoder.book.theory, decoder.assignment["chord"]
    note, step = line.slices
    slices, notes = np.flatnonzero(line.beat[step] == beat), []
    for index in slices[np.unique(note[slices], return_index=True)[1]].tolist():
        rules = tuple(name for name, picks in picked.items() if picks[index])
        moved_on = bool(chords[step[index]] != chords[line.beat_edges[beat]])
        name, role = theory.note_role(shown, int(line.notes.pitch[note[index]]), rules, moved_on)
        notes.append(HeardNote(name, float(line.notes.onset[note[index]] - line.shift[0]) / QUARTER, role))
    return tuple(notes)


def _contest(decoder: Decoder, piece: Piece, key: Key, beat: int) -> Contest | None:
    line, theory = decoder.line, decoder.book.theory
    _, potentials, weights, trellis, path = decoder.decisions["chord"]
    step = int(line.beat_edges[beat])
    other = trellis.runner_up(path, step, int(line.beat_edges[beat + 1]))
    if other is None:
        return None
    differ = np.flatnonzero(other != path)
    rows = np.arange(max(differ[0] - 1, 0), min(differ[-1] + 2, len(path)))
    chosen, rival = (_made(trellis, rows, states[rows]) for states in (path, other))
    states, moves, changes = (a - b for a, b in zip(chosen, rival))
    times = potentials.of_rows(rows, np.array([len(rows)])).uses(states, moves, changes)
    reasons = [
        Reason(name, weight / SCALE, count, *source)
        for (name, source), weight, count in zip(potentials.rules.sources.items(), weights.tolist(), times.tolist())
        if weight and count
    ]
    margin = trellis.score(rows, path[rows]) - trellis.score(rows, other[rows])

    quality, root = divmod(int(other[step]), 12)
    name = theory.triad_numeral(key, root + int(line.origin[0]), potentials.rules.candidates[quality])
    first, last = (piece.beats[line.beat[row]][:2] for row in differ[[0, -1]])
    return Contest(name, first, last, margin / SCALE, tuple(sorted(reasons, key=lambda reason: -abs(reason.lead))))


def _made(trellis: Trellis, rows: Ints, states: Ints) -> tuple[Floats, Floats, Floats]:
    """The states, moves and changes of one path, shaped as the trellis scores them."""
    moves = np.zeros(trellis.transitions.shape)
    np.add.at(moves, (trellis.table[rows[1:]], states[:-1], states[1:]), 1)
    return np.eye(trellis.scores.shape[1])[states], moves, (np.diff(states, prepend=states[0]) != 0).astype(float)
