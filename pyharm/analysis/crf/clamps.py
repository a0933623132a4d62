"""Labels and pins as the analyser's own states, so that it can obey them or be compared with them."""

from collections.abc import Sequence

import numpy as np

from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.crf.timeline import Timeline
from pyharm.arrays import Ints
from pyharm.piece import NO_CADENCE, Piece, Segment

FREE = -1


def clamps(line: Timeline, pieces: Sequence[Piece], book: RuleBook) -> dict[str, Ints]:
    """For each stage that has any, the state that a label fixes as each step starts. A later label wins.

    A cadence is clamped on the beat in which it arrives, and the lack of one on every beat of its label.
    A name that the theory lacks clamps nothing.
    """
    steps: dict[str, Ints] = {}

    def clamp(stage: str, start: int, stop: int, state: int | None) -> None:
        if state is not None:
            if stage not in steps:
                steps[stage] = np.full(len(line), FREE)
            steps[stage][start:stop] = state

    for piece, given in enumerate(pieces):
        key, labels = given.home, given.segments
        first, last = line.piece_edges[piece : piece + 2]
        origin, edges = int(line.origin[piece]), line.edges[first:last] - line.shift[piece]
        if key:
            clamp("home", first, last, _state(book, "home", key.mode, key.semitone - origin))
        spans = first + np.searchsorted(edges, [label[:2] for label in labels])
        for label, (start, stop) in zip(labels, spans.tolist()):
            for stage, state in _states(label, book, origin).items():
                clamp(stage, start, stop, state)
            if label.cadence and label.onset >= edges[0]:
                ticks = label.onset, label.offset - 1 if label.cadence == NO_CADENCE else label.onset
                beat, last_beat = line.beat[first + np.searchsorted(edges, ticks, side="right") - 1]
                state = _state(book, "cadence", label.cadence)
                clamp("cadence", line.beat_edges[beat], line.beat_edges[last_beat + 1], state)
    return steps


def _state(book: RuleBook, stage: str, name: str | None, anchor: int | None = None) -> int | None:
    if name not in book[stage].candidates:
        return None
    index = book[stage].candidates.index(name)
    return index if anchor is None else 12 * index + anchor % 12


def _states(label: Segment, book: RuleBook, origin: int) -> dict[str, int | None]:
    states: dict[str, int | None] = {}
    if label.key:
        states["key"] = _state(book, "key", label.key.mode, label.key.semitone - origin)
    if (chord := label.chord).root is not None:
        states["chord"] = _state(book, "chord", chord.quality, chord.root - origin)
        states["form"] = form = _state(book, "form", chord.form or chord.chord_type)
        tones = () if form is None else book.form_types[form].tones(chord.root)[: len(book["inversion"].candidates)]
        states["inversion"] = tones.index(chord.bass) if chord.bass in tones else None
    return states
