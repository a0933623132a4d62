"""Pieces as JSON Lines, an object a piece.

## JSON Lines

Each line is one piece, with `"format": "pyharm-analysis"` and `"version": 1`. Any command takes the file as a path.

| A piece's field | Meaning |
|---|---|
| `file`, `title`, `composer`, `number` | `number` is its place, from 1, in a file of several pieces |
| `tonic`, `mode`, `meter` | The metre is that of bar 1 |
| `method`, `analyst` | What made the chords. A person's analysis has the method `labels` |
| `theory`, `score_sha256` | The name and SHA-256 of each of your theory files, and the score's SHA-256 |
| `guessed` | Which of `beats`, `meter` and `barlines` were found from the notes |
| `segments` | Each chord once, for as long as it lasts |
| `beats` | The chord in force as each beat starts, so a chord within a beat is missing |
| `schemata` | Each has a `name`, its place and length, its `last_bar`, and the `note_ids` of its notes |
| `notes` | In a composed piece: `part` (0 is the bass), MIDI `pitch`, `name`, `onset_quarters` and `quarters` |
| `marks`, `form` | A dance's repeats, motives and trills; an ADIOS tune's letter for each phrase |

| A beat's or a segment's field | Meaning |
|---|---|
| `bar`, `beat` | Bars have their printed numbers. Beat 2.5 is halfway through the second. 6/8 has two beats |
| `onset_quarters`, `onset_seconds` | When it starts. Only a piece from MIDI has seconds |
| `numeral`, `local_key` | `NC` means no chord, and its root, quality and bass are null |
| `root`, `bass` | Semitones above the piece's tonic, from 0 to 11 |
| `quality`, `chord_type` | The triad under any seventh, and the whole chord: `major`, `dominant_seventh` |
| `cadence`, `cadence_subtype` | What arrives there, such as `HC` and `phrygian_half` |
| `duration_quarters`, `root_name` | Of a segment: its length, and its root as spelled |
| `confidence`, `phrase` | Of a beat: the probability of its root and quality, and its phrase, from 1 |
| `voices`, `figures` | Of a composed beat: MIDI pitches from the bass up, and the figured bass |
| `tones` | The semitones of a harmony that the paper's method gives no root |

A field that does not apply may be absent. The files in `corpora/` are compact: `columns` names the fields once, each
beat is a list, and `between` lists the chords that start between beats.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import repeat
from math import isfinite
from operator import index, itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pyharm.errors import PyharmError
from pyharm.files import read_lines
from pyharm.files.stamps import check_stamp, stamp, theory_fields
from pyharm.piece import (
    MOTIVE,
    NO_CHORD,
    NO_NUMERAL,
    REPEAT,
    SCHEMA,
    TRILL,
    Beat,
    Chord,
    Key,
    Piece,
    Segment,
    Span,
    joined_segments,
    phrases_of_beats,
    subtype_spans,
)
from pyharm.score.clock import Clock
from pyharm.score.metre import Grid, Meter
from pyharm.score.notes import QUARTER, SILENCE, UNSPELLED, Note, Notes, in_ticks
from pyharm.score.pitch import parse_pitch, semitone

VERSION = 1
SUFFIXES = frozenset({".jsonl", ".json"})
_ALWAYS = Beat._fields.index("chord_type") + 1
_CHORD_FIELDS = ("root", "chord_type", "bass", "quality", "tones")
_NOTE_FIELDS = ("part", "pitch", "name", "onset_quarters", "quarters")
_MARKS = (REPEAT, MOTIVE, TRILL)
_FILE = re.compile(r'"file":\s*("(?:[^"\\]|\\.)*")')
_NUMBER = re.compile(r'"number":\s*(\d{1,9})')
_SHA256 = re.compile(r'"score_sha256":\s*"(\w+)"')
_dumped = lru_cache(maxsize=4096, typed=True)(json.dumps)


def to_json(piece: Piece, *, compact: bool = False) -> str:
    """One line. The compact form names the beats' fields once, and gives each beat as a list.

    In place of `segments` it has `between`: a list of the same fields for each chord that starts between beats.
    """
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
    digest = {"score_sha256": piece.score_sha256} if piece.score_sha256 else {}
    if piece.number:
        fields["number"] = piece.number
    if piece.analyst:
        fields["analyst"] = piece.analyst
    if piece.form:
        fields["form"] = piece.form
    if piece.guessed:
        fields["guessed"] = piece.guessed
    if piece.in_parts:
        fields["notes"] = [{name: getattr(note, name) for name in _NOTE_FIELDS} for note in piece.notes]
        if marks := [span for span in piece.spans if span.kind in _MARKS]:
            fields["marks"] = [
                {
                    "kind": kind,
                    "name": name,
                    "onset_quarters": onset / QUARTER,
                    "duration_quarters": (offset - onset) / QUARTER,
                }
                for kind, _, onset, offset, name, _ in marks
            ]
    last = {"schemata": _schemata(piece)} if piece.schemata_sought else {}
    if compact:
        fields |= digest | {"columns": list(used), "beats": list(zip(*used.values()))}
        if between := [piece.beat_of(moment) for moment in piece.moments() if moment.between]:
            fields["between"] = [[getattr(row, name) for name in used] for row in between]
        return json.dumps(fields | last, separators=(",", ":")) + "\n"
    segments = piece.segment_columns()
    for name in ("tones", "cadence_subtype", "onset_seconds"):
        if set(segments[name]) <= {None}:
            del segments[name]
    origin = f"{json.dumps(digest)[1:-1]}, " if digest else ""
    chords = f'"beats": [{_objects(used)}], {origin}"segments": [{_objects(segments)}]'
    return f"{json.dumps(fields)[:-1]}, {chords}{', ' * bool(last)}{json.dumps(last)[1:]}\n"


def json_line(piece: Piece, _theory: object) -> str:
    """With the arguments that every format's writer takes."""
    return to_json(piece)


def _schemata(piece: Piece) -> list[dict[str, Any]]:
    """Notes that are saved too are numbered afresh, by their places in that list."""
    places = {old: new for new, old in enumerate(piece.notes.id.tolist())} if piece.in_parts else {}
    return [
        row | {"note_ids": [places.get(note, note) for note in map(index, span.notes)]}
        for span, row in zip(piece.schemata, piece.schema_rows())
    ]


def _spans(kind: str, rows: Iterable[dict[str, Any]], grid: Grid) -> tuple[Span, ...]:
    return tuple(_span(kind, number, row, grid) for number, row in enumerate(rows, 1))


def _span(kind: str, number: int, row: dict[str, Any], grid: Grid) -> Span:
    _check(str, [row["name"]])
    _check(int | float, [row["onset_quarters"], row["duration_quarters"]])
    onset, length = in_ticks(row["onset_quarters"]), in_ticks(row["duration_quarters"])
    if length < 0 or not grid.onset[0] <= onset <= onset + length < 1 << 62:
        raise ValueError("a span is outside the piece")
    return Span(kind, number, onset, onset + length, row["name"], tuple(map(index, row.get("note_ids", ()))))


def _objects(columns: Mapping[str, Sequence[Any]]) -> str:
    """Values repeat, so encoding each once a column is much faster than encoding a dictionary a row."""
    parts = [""] * sum(map(len, columns.values()))
    for place, (name, column) in enumerate(columns.items()):
        lead = f', "{name}": ' if place else f'}}, {{"{name}": '
        texts = {value: lead + _encoded(value) for value in set(column)}
        parts[place :: len(columns)] = map(texts.__getitem__, column)
    return "".join(parts)[3:] + "}" * bool(parts)


def _encoded(value: object) -> str:
    """Times seldom recur from piece to piece, and `repr` is much quicker for them."""
    return repr(value) if type(value) is float and isfinite(value) else _dumped(value)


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
    given = _columns(stored["beats"], stored.get("columns"))
    beats = {name: given.get(name, (None,) * len(stored["beats"])) for name in Beat._fields}
    texts = ("file", "title", "composer", "method", "form", "score_sha256", "analyst")
    names: dict[str, Any] = {name: stored.get(name) for name in texts}
    _check(str, [stored["method"], stored["tonic"], stored["mode"], *stored.get("guessed", ())])
    _check(str | None, [*names.values(), *beats["figures"], *beats["cadence_subtype"]])
    _check(int | float, beats["onset_quarters"])
    _check(int | float | None, beats["confidence"])
    _check(int | None, [stored.get("number"), *beats["phrase"]])
    grid, home = _grid(stored["meter"], beats), Key.parse(f"{stored['tonic']} {stored['mode']}")
    by_beat: dict[str, Any] = {name: tuple(beats[name]) for name in given.keys() & {"confidence", "voices", "figures"}}
    spans, marks = _spans(SCHEMA, stored.get("schemata", ()), grid), stored.get("marks", ())
    for kind in _MARKS:
        spans += _spans(kind, (row for row in marks if row["kind"] == kind), grid)
    segments = _segments(stored, beats, between := _between(stored), grid, home)
    arrivals = [segment.onset for segment in segments if segment.cadence]
    subtypes = dict(zip(arrivals, map(beats["cadence_subtype"].__getitem__, grid.beat_at(arrivals).tolist())))
    return Piece(
        grid,
        Notes.listed(_note(**note) for note in stored["notes"]) if "notes" in stored else SILENCE,
        home,
        segments,
        phrases_of_beats(grid, beats["phrase"]) + spans + subtype_spans(segments, subtypes),
        schemata_sought="schemata" in stored,
        number=stored.get("number"),
        theory=tuple((file["file"], file["sha256"]) for file in stored["theory"]),
        clock=_clock(beats, between, grid),
        guessed=tuple(stored.get("guessed", ())),
        **names,
        **by_beat,
    )


def _between(stored: dict[str, Any]) -> dict[str, Any]:
    """The columns of the chords that start between beats, if there are any."""
    rows = stored.get("between") or [row for row in stored.get("segments", ()) if row["beat"] % 1]
    return _columns(rows, stored.get("columns")) if rows else {}


def _clock(beats: dict[str, Any], between: dict[str, Any], grid: Grid) -> Clock | None:
    if None in beats["onset_seconds"]:
        return None
    times = dict(zip(map(in_ticks, between.get("onset_quarters", ())), between.get("onset_seconds", ())))
    times = {tick: time for tick, time in times.items() if time is not None}
    times |= zip(grid.onset.tolist(), beats["onset_seconds"])
    _check(int | float, list(times.values()))
    if len(times) == 1:  # one beat shows no tempo
        times[grid.end] = beats["onset_seconds"][0] + 0.5
    ticks = sorted(times)
    seconds = np.array([times[tick] for tick in ticks], dtype=float)
    if not np.isfinite(seconds).all() or (np.diff(seconds) < 0).any():
        raise ValueError("the times are out of order")
    return Clock(np.array(ticks), seconds)


def _check(kind: Any, values: Sequence[Any]) -> None:
    if not all(isinstance(value, kind) for value in set(values)):
        raise TypeError("a field holds the wrong kind of value")


def _columns(rows: Sequence[Any], names: Sequence[str] | None) -> dict[str, Any]:
    """From lists if their fields are named, and otherwise from objects."""
    given: dict[str, Any]
    if names is not None:
        given = dict(zip(names, zip(*rows, strict=True), strict=True))
    else:
        given = {name: [row.get(name) for row in rows] for name in set(Beat._fields) & set().union(*rows)}
    for name in given.keys() & {"tones", "voices"}:
        given[name] = [None if pitches is None else tuple(map(index, pitches)) for pitches in given[name]]
    return given


def _moments(ticks: list[int], given: dict[str, Any], home: Key) -> list[tuple[int, Key, Chord, str | None, str]]:
    absent = (None,) * len(ticks)
    cadences = given.get("cadence", absent)
    _check(str, given["numeral"])
    _check(str | None, cadences)
    chords = map(_chord, repeat(home), *(given.get(name, absent) for name in _CHORD_FIELDS))
    moments = list(zip(ticks, map(_key, given["local_key"]), chords, cadences, given["numeral"]))
    if any(chord == NO_CHORD and numeral != NO_NUMERAL for _, _, chord, _, numeral in moments):
        raise ValueError("a beat has no chord")
    return moments


def _segments(
    stored: dict[str, Any], beats: dict[str, Any], given: dict[str, Any], grid: Grid, home: Key
) -> tuple[Segment, ...]:
    """The beats give the chords that start on them. Those between beats may be `given`, and the roots' names."""
    moments, written = _moments(grid.onset.tolist(), beats, home), stored.get("segments", ())
    if given:
        between = _moments(list(map(in_ticks, given["onset_quarters"])), given, home)
        ticks = np.array([moment[0] for moment in between])
        if (np.diff(ticks, prepend=grid.onset[0], append=grid.end) <= 0).any() or np.isin(ticks, grid.onset).any():
            raise ValueError("the segments are out of order")
        for row in grid.beat_at([tick for tick, _, _, cadence, _ in between if cadence]).tolist():
            tick, key, chord, _, numeral = moments[row]  # a beat reports a cadence that arrives anywhere within it
            moments[row] = tick, key, chord, None, numeral
        moments = sorted(moments + between, key=itemgetter(0))
    segments = joined_segments(moments, grid.end)
    if names := {in_ticks(row["onset_quarters"]): row.get("root_name") for row in written}:
        return tuple(each._replace(chord=_spelled(each.chord, names.get(each.onset))) for each in segments)
    return segments


@lru_cache(maxsize=1 << 14)
def _spelled(chord: Chord, name: str | None) -> Chord:
    """A name that does not fit the root, or needs three accidentals, is dropped."""
    with suppress(ValueError):
        if name and semitone(spelling := parse_pitch(name)) == chord.root:
            return chord._replace(spelling=spelling)
    return chord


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
    if not (named or (root is None and (tones or not quality))) or not all(
        isinstance(n, str | None) for n in (chord_type, quality)
    ):
        raise ValueError("a beat has no chord")
    root, bass = (None if pitch is None else index(pitch) for pitch in (root, bass))
    return Chord(root, chord_type, bass, quality, tones=tones or ()).transposed(home.semitone)


def _note(part: int, pitch: int, name: str, onset_quarters: float, quarters: float) -> Note:
    onset, offset = in_ticks(onset_quarters), in_ticks(onset_quarters + quarters)
    return Note(index(pitch), onset, offset, parse_pitch(name) if name else UNSPELLED, index(part))
