"""Pieces as JSON Lines, an object a piece. docs/formats.md describes the format."""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from operator import index
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pyharm.errors import PyharmError
from pyharm.files import read_lines
from pyharm.files.stamps import check_stamp, stamp, theory_fields
from pyharm.piece import Beat, Chord, Key, Piece, phrases_of_beats, segments_of_beats
from pyharm.score.metre import Grid, Meter
from pyharm.score.notes import SILENCE, UNSPELLED, Note, Notes, in_ticks
from pyharm.score.pitch import parse_pitch

VERSION = 1
SUFFIXES = frozenset({".jsonl", ".json"})
_ALWAYS = Beat._fields.index("chord_type") + 1
_NOTE_FIELDS = ("part", "pitch", "name", "onset_quarters", "quarters")
_FILE = re.compile(r'"file":\s*("(?:[^"\\]|\\.)*")')
_NUMBER = re.compile(r'"number":\s*(\d{1,9})')
_SHA256 = re.compile(r'"score_sha256":\s*"(\w+)"')
_encoded = lru_cache(maxsize=4096, typed=True)(json.dumps)


def to_json(piece: Piece, *, compact: bool = False) -> str:
    """One line. The compact form names the beats' fields once, and gives each beat as a list."""
    columns = piece.beat_columns().items()
    used = {name: column for n, (name, column) in enumerate(columns) if n < _ALWAYS or set(column) != {None}}
    fields = {
        **stamp("analysis", VERSION),
        "file": piece.file,
        "title": piece.title,
        "composer": piece.composer,
        "tonic": piece.tonic,
        "mode": piece.mode,
        "meter": piece.meter,
        "method": piece.method,
        "theory": theory_fields(piece.theory),
    }
    if piece.score_sha256:
        fields["score_sha256"] = piece.score_sha256
    if piece.number:
        fields["number"] = piece.number
    if piece.form:
        fields["form"] = piece.form
    if piece.in_parts:
        fields["notes"] = [{name: getattr(note, name) for name in _NOTE_FIELDS} for note in piece.notes]
    if compact:
        return (
            json.dumps(fields | {"columns": list(used), "beats": list(zip(*used.values()))}, separators=(",", ":"))
            + "\n"
        )
    # Values repeat, so encoding each once a column is much faster than encoding a dictionary a beat.
    template = "{" + ", ".join(f'"{name}": %s' for name in used) + "}"
    rows = zip(*(column if name == "onset_quarters" else map(_encoded, column) for name, column in used.items()))
    return f'{json.dumps(fields)[:-1]}, "beats": [{", ".join(map(template.__mod__, rows))}]}}\n'


def holds_pieces(path: Path) -> bool:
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
    score_sha256: str | None
    composed: bool
    """Then its file holds only the part that was given."""
    digest: bytes
    """Of the whole line."""


def origins(path: Path) -> Iterator[Origin]:
    """Where each piece came from, without the cost of reading its beats."""
    for _, line in _lines(path):
        file, number, score = _FILE.search(line), _NUMBER.search(line), _SHA256.search(line)
        digest = hashlib.sha256(line.strip().encode()).digest()
        name = json.loads(file[1]) if file else ""
        yield Origin(name, int(number[1]) if number else None, score[1] if score else None, '"notes":' in line, digest)


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    lines = ((number, line) for number, line in enumerate(read_lines(path), 1) if not line.isspace())
    if not (first := next(lines, None)):
        raise PyharmError(f"{path}: the file is empty. Write it again with `pyharm analyse`.")
    yield first
    yield from lines


def read_pieces(path: Path) -> Iterator[Piece]:
    """A line at a time, so the file may be of any size."""
    for number, line in _lines(path):
        try:
            stored = json.loads(line)
            check_stamp(path, stored, "analysis", VERSION, "pyharm analyse")
            piece = _piece(stored)
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as cause:
            raise PyharmError(
                f"{path}: line {number} is not a whole analysis. Write the file again with `pyharm analyse`."
            ) from cause
        yield piece


def _piece(stored: dict[str, Any]) -> Piece:
    """Whatever is wrong with the fields raises one of the errors that `read_pieces` catches."""
    rows = stored["beats"]
    if "columns" in stored:
        given = dict(zip(stored["columns"], zip(*rows, strict=True), strict=True))
    else:
        given = {name: [row.get(name) for row in rows] for name in set(Beat._fields) & set().union(*rows)}
    beats = {name: given.get(name, (None,) * len(rows)) for name in Beat._fields}
    for name in given.keys() & {"tones", "voices"}:
        beats[name] = [None if pitches is None else tuple(map(index, pitches)) for pitches in given[name]]
    texts = ("file", "title", "composer", "method", "form", "score_sha256")
    names: dict[str, Any] = {name: stored.get(name) for name in texts}
    for kind, values in (
        (str, [stored["method"], stored["tonic"], stored["mode"], *beats["numeral"]]),
        (str | None, [*names.values(), *beats["cadence"], *beats["figures"]]),
        (int | float, beats["onset_quarters"]),
        (int | float | None, beats["confidence"]),
        (int | None, [stored.get("number"), *beats["phrase"]]),
    ):
        if not all(isinstance(value, kind) for value in set(values)):
            raise TypeError("a field holds the wrong kind of value")
    grid, home = _grid(stored["meter"], beats), Key.parse(f"{stored['tonic']} {stored['mode']}")
    chords = map(_chord, repeat(home), *(beats[name] for name in ("root", "chord_type", "bass", "quality", "tones")))
    by_beat: dict[str, Any] = {name: tuple(beats[name]) for name in given.keys() & {"confidence", "voices", "figures"}}
    return Piece(
        grid,
        Notes.listed(_note(**note) for note in stored["notes"]) if "notes" in stored else SILENCE,
        home,
        segments_of_beats(grid, map(_key, beats["local_key"]), chords, beats["cadence"], beats["numeral"]),
        phrases_of_beats(grid, beats["phrase"]),
        number=stored.get("number"),
        theory=tuple((file["file"], file["sha256"]) for file in stored["theory"]),
        **names,
        **by_beat,
    )


def _grid(meter: str, beats: dict[str, Any]) -> Grid:
    ticks = list(map(in_ticks, beats["onset_quarters"]))
    onset, bar, beat = np.array([ticks, beats["bar"], beats["beat"]]).astype(np.int64, casting="safe")
    if (np.diff(onset) <= 0).any() or beat.min() < 1:
        raise ValueError("the beats are out of order")
    try:
        return Grid.of_beats(Meter.parse(meter), onset, bar, beat)
    except PyharmError as cause:
        raise ValueError(meter) from cause


_key = lru_cache(maxsize=1024)(Key.parse)


@lru_cache(maxsize=1 << 14)
def _chord(home: Key, root: Any, chord_type: Any, bass: Any, quality: Any, tones: Any) -> Chord:
    named = root in range(12) and quality
    if not (named or (root is None and tones)) or not all(isinstance(n, str | None) for n in (chord_type, quality)):
        raise ValueError("a beat has no chord")
    root, bass = (None if pitch is None else index(pitch) for pitch in (root, bass))
    return Chord(root, chord_type, bass, quality, tones=tones or ()).transposed(home.semitone)


def _note(part: int, pitch: int, name: str, onset_quarters: float, quarters: float) -> Note:
    onset, offset = in_ticks(onset_quarters), in_ticks(onset_quarters + quarters)
    return Note(index(pitch), onset, offset, parse_pitch(name) if name else UNSPELLED, index(part))
