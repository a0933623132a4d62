"""Readings as JSON Lines, an object a piece. docs/formats.md describes the format."""

import hashlib
import json
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pyharm.analysis.reading import Beat, Note, Reading
from pyharm.errors import PyharmError
from pyharm.files import check_stamp, read_lines, stamp, theory_fields

VERSION = 1
SUFFIXES = frozenset({".jsonl", ".json"})
_ALWAYS = Beat._fields.index("chord_type") + 1
_KINDS = (int, int, int | float, str, int | None, str | None, int | None, str, str | None, str | None)
"""The types of the fields that every beat has."""
_FILE = re.compile(r'"file":\s*("(?:[^"\\]|\\.)*")')
_NUMBER = re.compile(r'"number":\s*(\d{1,9})')
_encoded = lru_cache(maxsize=4096, typed=True)(json.dumps)


def to_json(reading: Reading, *, compact: bool = False) -> str:
    """One line. The compact form names the beats' fields once, and gives each beat as a list."""
    columns = zip(Beat._fields, zip(*reading.beats))
    used = {name: column for n, (name, column) in enumerate(columns) if n < _ALWAYS or set(column) != {None}}
    piece = {
        **stamp("analysis", VERSION),
        "file": reading.file,
        "title": reading.title,
        "composer": reading.composer,
        "tonic": reading.tonic,
        "mode": reading.mode,
        "meter": reading.meter,
        "method": reading.method,
        "theory": theory_fields(reading.theory),
    }
    if reading.number:
        piece["number"] = reading.number
    if reading.form:
        piece["form"] = reading.form
    if reading.notes:
        piece["notes"] = [note._asdict() for note in reading.notes]
    if compact:
        return (
            json.dumps(piece | {"columns": list(used), "beats": list(zip(*used.values()))}, separators=(",", ":"))
            + "\n"
        )
    # Values repeat, so encoding each once a column is much faster than encoding a dictionary a beat.
    template = "{" + ", ".join(f'"{name}": %s' for name in used) + "}"
    rows = zip(*(column if name == "onset_quarters" else map(_encoded, column) for name, column in used.items()))
    return f'{json.dumps(piece)[:-1]}, "beats": [{", ".join(map(template.__mod__, rows))}]}}\n'


def holds_readings(path: Path) -> bool:
    """Whether a JSON file in a folder is a saved analysis, and not a model or some other program's file."""
    try:
        with path.open("rb") as file:
            return b'"pyharm-analysis"' in file.readline(1 << 24)
    except OSError:
        return True  # reading it will report why it cannot be opened


class Origin(NamedTuple):
    file: str
    """It is "" for a piece that names none."""
    number: int | None
    digest: bytes
    """Of the whole line."""


def origins(path: Path) -> Iterator[Origin]:
    """Where each piece came from, without the cost of reading its beats."""
    for _, line in _lines(path):
        file, number = _FILE.search(line), _NUMBER.search(line)
        digest = hashlib.sha256(line.strip().encode()).digest()
        yield Origin(json.loads(file[1]) if file else "", int(number[1]) if number else None, digest)


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    lines = ((number, line) for number, line in enumerate(read_lines(path), 1) if not line.isspace())
    if not (first := next(lines, None)):
        raise PyharmError(f"{path}: the file is empty. Write it again with `pyharm analyse`.")
    yield first
    yield from lines


def read_readings(path: Path) -> Iterator[Reading]:
    """A line at a time, so the file may be of any size."""
    for number, line in _lines(path):
        try:
            piece = json.loads(line)
            check_stamp(path, piece, "analysis", VERSION, "pyharm analyse")
            reading = _reading(piece)
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as cause:
            raise PyharmError(
                f"{path}: line {number} is not a whole analysis. Write the file again with `pyharm analyse`."
            ) from cause
        yield reading


def _reading(piece: dict[str, Any]) -> Reading:
    rows = piece["beats"]
    if "columns" in piece:
        rows = [dict(zip(piece["columns"], row, strict=True)) for row in rows]
    beats = tuple(_beat(row) for row in rows)
    hash(beats)  # refuses a field that holds an object
    if not beats or not all(isinstance(piece[name], str) for name in ("tonic", "mode", "meter", "method")):
        raise ValueError("a field is missing")
    if not all(isinstance(piece.get(name), str | None) for name in ("file", "title", "composer")):
        raise TypeError("a name is not text")
    theory = tuple((file["file"], file["sha256"]) for file in piece["theory"])
    return Reading(
        piece["file"],
        piece["tonic"],
        piece["mode"],
        piece["meter"],
        beats,
        piece["method"],
        theory,
        piece.get("title"),
        piece.get("composer"),
        tuple(Note(**note) for note in piece.get("notes", ())),
        str(piece["form"]) if "form" in piece else None,
        int(piece["number"]) if "number" in piece else None,
    )


def _beat(row: dict[str, Any]) -> Beat:
    beat = Beat._make(tuple(value) if isinstance(value, list) else value for value in map(row.get, Beat._fields))
    named = beat.root in range(12) and beat.quality
    if (
        not all(map(isinstance, beat, _KINDS))
        or not math.isfinite(beat.onset_quarters)
        or not (named or (beat.root is None and beat.tones))
    ):
        raise ValueError("a beat has no chord")
    return beat
