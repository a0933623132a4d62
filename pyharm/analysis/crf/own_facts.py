"""Facts that a user defines in Prolog. Each piece is put to the theory alone, on its own clock and at its own pitch.

prolog/harmony/query/own_facts.pl reads these tables.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

import numpy as np

from pyharm.analysis.crf.tables import Fact
from pyharm.analysis.crf.timeline import Timeline
from pyharm.analysis.crf.windows import Assignment, Windows
from pyharm.arrays import Ints, changes
from pyharm.piece import ENDING, REPEAT
from pyharm.score.notes import UNSPELLED
from pyharm.theory.client.analysis import PieceTables

T = TypeVar("T")


def own_note_fact(fact: Fact, line: Timeline) -> Ints:
    """For each slice of a note."""
    values: list[int] = []
    for number, count in enumerate(np.bincount(line.note_piece).tolist()):
        notes = [(note,) for note in range(1, count + 1)]
        values += line.theory.own_fact_values(fact.name, fact.parameters, _score_tables(line, number), notes)
    return np.array(values, dtype=np.int8)[line.slices[0]]


def own_row_fact(fact: Fact, windows: Windows) -> Ints:
    """[row, anchor or 1]. It raises UndecidedError if it must stay silent."""
    line, assignment = windows.line, windows.assignment
    decided = {stage: assignment[stage] for stage in fact.reads}
    values: list[int] = []
    edges = windows.start.searchsorted(line.piece_edges)
    for number in np.flatnonzero(np.diff(edges)).tolist():
        rows = slice(edges[number], edges[number + 1])
        columns = [windows.start[rows, None] - line.piece_edges[number] + 1]
        if fact.level == "pitch":
            anchors = np.arange(12) if windows.anchor is None else windows.anchor[rows, None]
            columns.append((anchors + line.origin[number]) % 12)
        subjects = _rows(*(column.ravel() for column in np.broadcast_arrays(*columns)))
        tables = _score_tables(line, number) | {
            "stage": [(stage,) for stage in decided],
            "answer": [row for stage in decided for row in _answers(assignment, stage, number)],
        }
        values += line.theory.own_fact_values(fact.name, fact.parameters, tables, subjects)
    return np.array(values, dtype=np.int8).reshape(len(windows), -1)


def _rows(*columns: Any) -> list[tuple[Any, ...]]:
    return list(zip(*(column.tolist() if isinstance(column, np.ndarray) else column for column in columns)))


def _score_tables(line: Timeline, number: int) -> PieceTables:
    piece, (first, last) = line.pieces[number], line.piece_edges[number : number + 2]
    own = slice(*line.note_piece.searchsorted([number, number + 1]))
    notes, edges = piece.notes.sounding, line.edges[first : last + 1] - line.shift[number]
    numbers, places, onsets = np.arange(1, len(notes) + 1), np.arange(1, len(edges)), edges[:-1]
    before, after = (other[own] - own.start + 1 for other in line.links)

    note, step = line.slices
    heard = np.flatnonzero((step >= first) & (step < last))
    heard = heard[np.argsort(line.pitch[note[heard]], kind="stable")]
    sounding: dict[int, list[int]] = {place: [] for place in places.tolist()}
    for place, each in _rows(step[heard] - first + 1, note[heard] - own.start + 1):
        sounding[place].append(each)

    def linked(other: Ints) -> list[tuple[Any, ...]]:
        return [(one, to) for one, to in _rows(numbers, other) if 1 <= to <= len(notes)]

    starts, fermatas = line.onset_step[own] - first + 1, np.where(notes.fermata, "yes", "no")
    return {
        "note": _rows(numbers, notes.pitch, notes.onset, notes.offset - notes.onset, starts),
        "written": _rows(numbers, notes.part, notes.staff, notes.voice, fermatas),
        "spelling": [row for row in _rows(numbers, notes.spelling) if row[1] != UNSPELLED],
        "lyric": [(one, text) for one, id_ in _rows(numbers, notes.id) for text in piece.lyrics.get(id_, ()) if text],
        "previous": linked(before),
        "next": linked(after),
        "places": [(len(places),)],
        "place": _rows(places, onsets, np.diff(edges), *piece.grid.places(onsets)),
        "sounding": list(sounding.items()),
        "signature": [(place, each.sharps) for place, each in _in_force(piece.key_signatures, onsets)],
        "symbol": [(place, *each[:3]) for place, each in _in_force(piece.chord_symbols, onsets)],
        "figures": [(int(edges.searchsorted(tick, "right")), text) for tick, text in piece.written_figures.items()],
        "span": [
            (place + 1, span.kind, span.number)
            for span in piece.spans
            if span.kind in (REPEAT, ENDING)
            for place in range(*onsets.searchsorted([span.onset, span.offset]))
        ],
    }


def _in_force(marks: Mapping[int, T], onsets: Ints) -> Iterator[tuple[int, T]]:
    """Each place, with the last mark at or before its start."""
    ticks = sorted(marks)
    for place, count in enumerate(np.searchsorted(ticks, onsets, side="right").tolist(), 1):
        if count:
            yield place, marks[ticks[count - 1]]


def _answers(assignment: Assignment, stage: str, number: int) -> list[tuple[Any, ...]]:
    line = assignment.line
    first, last = line.piece_edges[number : number + 2]
    states, names = assignment[stage][first:last], np.array(line.theory.candidates(stage), dtype=object)
    if stage in ("chord", "key", "home"):
        columns = [(states + line.origin[number]) % 12, names[states // 12]]
    elif stage == "cadence":  # it arrives as its beat starts
        columns = [names[states * changes(line.beat[first:last])]]
    else:
        columns = [names[states]]
    if stage == "chord":
        run, edges = assignment.chord_runs
        columns += [edges[run[first:last] + later] - first + 1 for later in (0, 1)]
    return [(place, stage, answer) for place, answer in enumerate(_rows(*columns), 1)]
