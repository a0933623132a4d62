"""Marked exercises, as tables, as rows, and as scores to hand back."""

import json
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from pyharm.compose.voices.check import Fault, Mark, Marking
from pyharm.errors import PyharmError, check_choice
from pyharm.files import PathLike
from pyharm.io import formats
from pyharm.io.musicxml.write import saved, score_of
from pyharm.io.page import to_page
from pyharm.io.svg import to_svg
from pyharm.io.tables import csv_rows, csv_table, write_report
from pyharm.io.transcription.sheet import Remark, Sheet, lay_out
from pyharm.score.notes import Note, in_ticks
from pyharm.text import aligned, counted, one_line
from pyharm.theory.client.voices import VOICES
from pyharm.theory.theory import Theory

COLUMNS = ("file", "key", "faults", "bar", "beat", "onset_quarters", "voices", "rule", "hard", "notes", "sentence")


def _hard(marking: Marking) -> int:
    return sum(fault.hard for fault in marking.faults)


def _voices(fault: Fault) -> str:
    return "all" if fault.voices == VOICES else ", ".join(fault.voices)


def _table(marking: Marking) -> str:
    name, key, marks = one_line(marking.piece.file or ""), marking.piece.key, marking.marks
    if not marks:
        return f"{name}: no faults in {key}\n"
    rows = [
        (fault.bar, fault.beat, _voices(fault), fault.rule, "hard" * fault.hard, detail or ", ".join(names))
        for fault, _, names, _, detail in marks
    ]
    table = aligned([("bar", "beat", "voices", "rule", "", "notes"), *rows], left=range(2, 6))
    legend = aligned(list({f"{mark.fault.rule}:": mark.sentence for mark in marks}.items()), left=2)
    return f"{name}: {counted(len(marks), 'fault')} in {key}, {_hard(marking)} hard\n{table}\n\n{legend}\n"


def _tables(markings: Iterable[Marking]) -> Iterator[str]:
    """Several end with a line for each."""
    totals: list[tuple[object, ...]] = []
    for marking in markings:
        yield "\n" * bool(totals) + _table(marking)
        totals.append((marking.piece.file, marking.piece.key, len(marking.marks), _hard(marking)))
    if len(totals) > 1:
        yield f"\n{aligned([('file', 'key', 'faults', 'hard'), *totals], left=2)}\n"


def _fields(marking: Marking) -> dict[str, object]:
    return {"file": marking.piece.file, "key": marking.piece.key, "faults": len(marking.marks)}


def _sentence(mark: Mark) -> str:
    return f"{mark.sentence} Here {mark.detail}." if mark.detail else mark.sentence


def _rows(marking: Marking) -> list[dict[str, object]]:
    return [
        mark.fault._asdict() | {"notes": mark.names, "sentence": _sentence(mark)} | _fields(marking)
        for mark in marking.marks
    ]


def _json(markings: Iterable[Marking]) -> Iterator[str]:
    return (json.dumps(row) + "\n" for marking in markings for row in _rows(marking))


def _csv(markings: Iterable[Marking]) -> Iterator[str]:
    rows = map(_csv_rows, markings)
    first = list(islice(rows, 1))  # so that a refusal comes before any header
    yield from csv_table(COLUMNS, chain(first, rows)) if first else ()


def _csv_rows(marking: Marking) -> str:
    """An exercise with no faults has a row too."""
    rows = (map(row.get, COLUMNS) for row in _rows(marking) or [_fields(marking)])
    return csv_rows([", ".join(cell) if isinstance(cell, tuple) else cell for cell in row] for row in rows)


def _sheet(marking: Marking, theory: Theory) -> Sheet:
    sheet, beats = lay_out(marking.piece, theory), marking.piece.grid.onset.tolist()
    alike: dict[tuple[int, int], list[Note]] = {}
    for written in sheet.notes:
        alike.setdefault((written.part, written.pitch), []).append(written)

    def time(tick: int) -> int:
        """On the sheet, but for any rounding."""
        beat = bisect_right(beats, tick) - 1
        return min(sheet.edges[beat] + tick - int(beats[beat]), sheet.edges[beat + 1] - 1)

    def nearest(part: int, pitch: int, start: int) -> list[Note]:
        return sorted(alike.get((part, pitch), ()), key=lambda written: abs(written.onset - start))[:1]

    remarks = []
    for mark in marking.marks:
        notes = [found for note in mark.notes for found in nearest(note.part, note.pitch, time(note.onset))]
        remarks.append(Remark(time(in_ticks(mark.fault.onset_quarters)), notes, _remark(mark)))
    return replace(sheet, remarks=remarks)


def _remark(mark: Mark) -> str:
    fault = mark.fault
    voices = ", ".join(map(" ".join, zip(fault.voices, mark.names)))
    return f"Bar {fault.bar}, beat {fault.beat} ({voices}). {one_line(_sentence(mark))}{' Hard rule.' * fault.hard}"


def _musicxml(sheet: Sheet) -> str:
    return saved(score_of(sheet).root)


LISTS: dict[str, Callable[[Iterable[Marking]], Iterator[str]]] = {"table": _tables, "json": _json, "csv": _csv}
SCORES: dict[str, Callable[[Sheet], str]] = {"html": to_page, "svg": to_svg, "musicxml": _musicxml}


def as_text(markings: Iterable[Marking], name: str) -> Iterator[str]:
    check_choice("format", name, LISTS)
    return LISTS[name](markings)


def save(
    markings: Iterable[Marking], path: Path, theory: Theory, chosen: str | None, inputs: Iterable[PathLike]
) -> Sequence[Path]:
    """Write one list, or a numbered score for each exercise, and return the files."""
    endings = [ending for ending, name in formats.SUFFIXES.items() if name in LISTS | SCORES]
    if chosen:
        check_choice("format", chosen, LISTS)
    if path.suffix.lower() not in endings and (path.suffix.lower() in formats.SUFFIXES or not chosen):
        raise PyharmError(f"{path}: marks cannot be written under this name. End it in {', '.join(endings)}.")
    name = formats.file_format(path, chosen)
    if name in SCORES:
        return formats.write((SCORES[name](_sheet(marking, theory)) for marking in markings), path, name, inputs)
    write_report(path, as_text(markings, name), name)
    return [path]
