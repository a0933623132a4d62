"""Explain chords from the very scores that decided them."""

from collections.abc import Iterable

import numpy as np

from pyharm.analysis.crf.decode_stages import SCALE, Decoder
from pyharm.analysis.explanation import Contest, Explanation, Explanations, HeardNote, Reason
from pyharm.arrays import Bools, Floats, Ints
from pyharm.lm.trellis import Trellis
from pyharm.piece import Key, Moment, Piece, Segment
from pyharm.score.notes import QUARTER


def explain_beats(decoder: Decoder, piece: Piece, beats: Iterable[int]) -> Explanations:
    """`decoder` is the one that analysed `piece`, and no other."""
    picked = {rule.name: decoder.note_features.picked(rule) for rule in decoder.book["chord"].notes}
    line, between = decoder.line, piece.between_beats()

    def explain(moment: Moment) -> Explanation:
        """A chord between beats is judged from where it starts until the beat ends."""
        start = int(line.edges.searchsorted(moment.tick + line.shift[0], side="right")) - 1
        steps = range(start, line.beat_edges[moment.row + 1])
        return Explanation(
            piece.beat_of(moment) if moment.between else piece.beats[moment.row],
            _notes(decoder, moment.segment, steps, picked),
            _contest(decoder, piece, moment.segment.key, steps),
            between=tuple(later for later in between[moment.row] if later.tick > moment.tick),
        )

    return Explanations(piece, beats, explain)


def _notes(decoder: Decoder, shown: Segment, steps: range, picked: dict[str, Bools]) -> tuple[HeardNote, ...]:
    """Each note of the steps, against the chord that they start with."""
    line, theory, chords = decoder.line, decoder.book.theory, decoder.assignment["chord"]
    note, step = line.slices
    slices, notes = np.flatnonzero((step >= steps.start) & (step < steps.stop)), []
    for index in slices[np.unique(note[slices], return_index=True)[1]].tolist():
        rules = tuple(name for name, picks in picked.items() if picks[index])
        moved_on = bool(chords[step[index]] != chords[steps.start])
        name, role = theory.note_role(shown, int(line.notes.pitch[note[index]]), rules, moved_on)
        notes.append(HeardNote(name, float(line.notes.onset[note[index]] - line.shift[0]) / QUARTER, role))
    return tuple(notes)


def _contest(decoder: Decoder, piece: Piece, key: Key, steps: range) -> Contest | None:
    line, theory = decoder.line, decoder.book.theory
    _, potentials, weights, trellis, path = decoder.decisions["chord"]
    other = trellis.runner_up(path, steps.start, steps.stop)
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

    quality, root = divmod(int(other[steps.start]), 12)
    name = theory.triad_numeral(key, root + int(line.origin[0]), potentials.rules.candidates[quality])
    first, last = (piece.beats[line.beat[row]][:2] for row in differ[[0, -1]])
    return Contest(name, first, last, margin / SCALE, tuple(sorted(reasons, key=lambda reason: -abs(reason.lead))))


def _made(trellis: Trellis, rows: Ints, states: Ints) -> tuple[Floats, Floats, Floats]:
    """The states, moves and changes of one path, shaped as the trellis scores them."""
    moves = np.zeros(trellis.transitions.shape)
    np.add.at(moves, (trellis.table[rows[1:]], states[:-1], states[1:]), 1)
    return np.eye(trellis.scores.shape[1])[states], moves, (np.diff(states, prepend=states[0]) != 0).astype(float)
