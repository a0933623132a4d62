"""Labels and pins as the analyser's own states, so that it can obey them or be compared with them."""

from collections.abc import Sequence

import numpy as np

from pyharm.analysis.context.rules import RuleBook
from pyharm.analysis.context.timeline import Timeline
from pyharm.arrays import Ints
from pyharm.piece import Piece, Segment

UNSTATED = -1


def stated(line: Timeline, pieces: Sequence[Piece], book: RuleBook) -> dict[str, Ints]:
    """For each question that has any, the state claimed as each step starts. Later claims override earlier ones.

    A cadence is claimed for the beat in which it arrives. A name that the theory lacks claims nothing.
    """
    steps: dict[str, Ints] = {}

    def claim_steps(question: str, start: int, stop: int, state: int | None) -> None:
        if state is not None:
            if question not in steps:
                steps[question] = np.full(len(line), UNSTATED)
            steps[question][start:stop] = state

    for piece, given in enumerate(pieces):
        key, claims = given.home, given.segments
        first, last = line.piece_edges[piece : piece + 2]
        origin, edges = int(line.origin[piece]), line.edges[first:last] - line.shift[piece]
        if key:
            claim_steps("home", first, last, _state(book, "home", key.mode, key.semitone - origin))
        spans = first + np.searchsorted(edges, [claim[:2] for claim in claims])
        for claim, (start, stop) in zip(claims, spans.tolist()):
            for question, state in _states(claim, book, origin).items():
                claim_steps(question, start, stop, state)
            if claim.cadence and claim.onset >= edges[0]:
                beat = line.beat[first + np.searchsorted(edges, claim.onset, side="right") - 1]
                claim_steps(
                    "cadence", line.beat_edges[beat], line.beat_edges[beat + 1], _state(book, "cadence", claim.cadence)
                )
    return steps


def _state(book: RuleBook, question: str, name: str | None, anchor: int | None = None) -> int | None:
    if name not in book[question].candidates:
        return None
    index = book[question].candidates.index(name)
    return index if anchor is None else 12 * index + anchor % 12


def _states(claim: Segment, book: RuleBook, origin: int) -> dict[str, int | None]:
    states: dict[str, int | None] = {}
    if claim.key:
        states["key"] = _state(book, "key", claim.key.mode, claim.key.semitone - origin)
    if (chord := claim.chord).root is not None:
        states["chord"] = _state(book, "chord", chord.quality, chord.root - origin)
        states["form"] = form = _state(book, "form", chord.form or chord.chord_type)
        tones = () if form is None else book.form_types[form].tones(chord.root)[: len(book["inversion"].candidates)]
        states["inversion"] = tones.index(chord.bass) if chord.bass in tones else None
    return states
