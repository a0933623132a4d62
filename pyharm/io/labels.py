"""Harmony labels in CSV: the table that `analyse` writes and people correct, and labels with durations.

## CSV tables

There is a row for each beat, and for each chord that starts between beats. Most columns are as in [JSON
Lines](#json-lines). Rows of one chord share a number in `segment`. `cadence_key` is the key that a cadence closes in,
which need not be `local_key`. Text that a spreadsheet would run as a formula gets an apostrophe before it.

Leave the column `analysed` alone: it shows pyharm which cells you changed. Schemata and subtypes of cadence are not
read back, but worked out again. A performance keeps the beats that the table has in `onset_seconds`.

| To | Do this |
|---|---|
| Change a chord | Correct `numeral`; or correct `root`, `quality` and `bass` |
| Change a key | Correct `local_key`. The chord is renamed in the new key, unless you also change its numeral |
| Change the key of the piece | Correct `tonic` and `mode` in all its rows. The chords stay |
| Set or remove a cadence | Fill or empty `cadence` |
| Add a chord between beats | Add a row with its `numeral`, `bar` and `beat`. It holds until the next row or beat |
| Remove such a chord | Delete its row |
| Leave a beat without a chord | Empty its numeral |

### Labels with durations

`NAME.labels.csv`, beside its score, has a row for each chord: `onset_quarters`, `duration_quarters`, `root` and `bass`
(semitones above the tonic), `quality`, and `local_key` as a numeral such as `V` or `iv`. It may add `cadence`,
`pitch_classes` (0 is C), and DCML's `chord_type` and `label`. A `pieces.csv` in the folder gives each piece's key.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from unicodedata import normalize

import numpy as np

from pyharm.errors import PyharmError
from pyharm.io.dcml_labels import LABEL
from pyharm.io.tables import Row, csv_rows, csv_table
from pyharm.piece import LABELS, NO_CADENCE, NO_KEY, Chord, Key, Piece, Segment, Span
from pyharm.score.clock import Clock
from pyharm.score.metre import Grid, Meter, meter_of
from pyharm.score.notes import QUARTER, in_ticks
from pyharm.score.numbered_bars import NumberedBar, add_bar, grid_of
from pyharm.theory.client.labels import DCML, ROMANTEXT, SILENT, TYPED, Named
from pyharm.theory.theory import Theory

PIECE_COLUMNS = ("file", "tonic", "mode")
BEAT_COLUMNS = (
    *("bar", "beat", "onset_quarters", "numeral", "root", "quality", "bass", "local_key", "cadence"),
    *("chord_type", "confidence", "phrase"),
)

SLACK = QUARTER // 1000
"""Times in tables are rounded, so one this near to a 96th of a quarter note is taken to be on it."""
IN_ORDER = 0.9
"""The share of a table's seconds that must rise, if any are to be believed."""

EDITABLE = ("numeral", "root", "quality", "bass", "local_key", "cadence")


def to_csv(rows: Iterable[str]) -> Iterator[str]:
    """From each piece's `beat_rows`."""
    others = ("cadence_key", "composer", "title", "number", "segment", "schema", "schema_number")
    return csv_table((*PIECE_COLUMNS, *BEAT_COLUMNS, *others, "cadence_subtype", "onset_seconds", "analysed"), rows)


def beat_rows(piece: Piece, theory: Theory) -> str:
    """A row for each beat, and for each chord that starts between beats."""
    opening, moments = [getattr(piece, name) for name in PIECE_COLUMNS], piece.moments()
    if piece.method == LABELS and piece.source:
        opening[0] = str(piece.source.path)  # the table is of the score, wherever the labels came from
    numbers = {segment.onset: number for number, segment in enumerate(piece.segments, 1)}
    ticks, covering = [moment.tick for moment in moments], [list[Span]() for _ in moments]
    for span in piece.schemata:
        for spans in covering[max(bisect_right(ticks, span.onset) - 1, 0) : bisect_left(ticks, span.offset)]:
            spans.append(span)
    return csv_rows(
        [
            *opening,
            *(getattr(beat, name) for name in BEAT_COLUMNS),
            moment.cadence and str(theory.cadence_key(moment.segment)),
            *(piece.composer, piece.title, piece.number, numbers[moment.segment.onset]),
            *("; ".join(span.name for span in spans), "; ".join(str(span.number) for span in spans)),
            *(beat.cadence_subtype, beat.onset_seconds),
            as_analysed(getattr(beat, name) for name in EDITABLE),
        ]
        for moment, beat, spans in zip(moments, map(piece.beat_of, moments), covering)
    )


def _pitch(row: Row, column: str, home: Key, shift: int = 0) -> int | None:
    if not row[column]:
        return None
    if row.number(column) not in range(12):
        raise row.fault(f"{column} is {row[column]}. Write the semitones above the piece's tonic, from 0 to 11.")
    return (home.semitone + int(row.number(column)) + shift) % 12


def _pitch_classes(row: Row) -> tuple[int, ...]:
    words = row["pitch_classes"].split()
    if not set(words) <= set(map(str, range(12))):
        raise row.fault(f"pitch_classes is {row['pitch_classes']!r}. Write semitones above C, such as 0 4 7.")
    return tuple(map(int, words))


def _dcml_key(row: Row, column: str, home: Key, theory: Theory) -> Key:
    if not row[column]:
        return NO_KEY
    if not (key := theory.dcml_key(row[column], home)):
        raise row.fault(f"{column} is {row[column]!r}. Write a Roman numeral in the piece's key, such as V or iv.")
    return key


def duration_labels(rows: Sequence[Row], home: Key, theory: Theory, spelled_out: bool) -> tuple[Segment, ...]:
    """A row for each label, with its duration, and with DCML's chord types and local keys.

    If `spelled_out`, the `label` column gives the numeral, with any changes, wherever it agrees with the others.
    """
    labels: list[Segment] = []
    for row in rows:
        chord = theory.dcml_chord(row["chord_type"], row["label"])
        shift = chord.root or 0
        if row["quality"] and row["quality"] != "other" and _quality(row, theory) != chord.quality:
            chord = Chord(quality=_quality(row, theory))
        onset = _snapped(row.number("onset_quarters"))
        offset = _snapped(row.number("onset_quarters") + row.number("duration_quarters"))
        chord = chord._replace(root=_pitch(row, "root", home, shift), bass=_pitch(row, "bass", home))
        key = _dcml_key(row, "local_key", home, theory)
        chord = chord._replace(tones=_pitch_classes(row))
        numeral = row["label"] if chord.form and not spelled_out else ""
        if spelled_out and row["label"]:
            numeral = _label_numeral(row["label"], key or home, chord, theory, labels[-1].numeral if labels else "")
        labels.append(Segment(onset, offset, key, chord, row["cadence"].upper() or None, numeral))
    return tuple(labels)


def _label_numeral(label: str, key: Key, chord: Chord, theory: Theory, before: str) -> str:
    """A lone cadence or phrase mark repeats the numeral `before`."""
    dcml = found["chord"] if (found := LABEL.fullmatch(label)) else label
    readings = (
        theory.read_label(text, key, notation)
        for text, notation in ((dcml, DCML), (label, ROMANTEXT), (before * (not dcml), TYPED))
    )
    agreeing = [
        each for each in readings if each and each.chord.bass == chord.bass and chord.root in (None, each.chord.root)
    ]
    return min(agreeing, key=lambda each: each.chord.chord_type != chord.chord_type).numeral if agreeing else ""


def _snapped(quarters: float) -> int:
    """Undo the rounding of a written time, such as 0.333."""
    unit = QUARTER // 96
    near = round(quarters * 96) * unit
    return near if abs(near - in_ticks(quarters)) <= SLACK else in_ticks(quarters)


def _quality(row: Row, theory: Theory) -> str:
    name, known = row["quality"].lower(), sorted({kind.quality for kind in theory.chord_types.values()})
    if name not in known:
        raise row.fault(
            f"the theory has no quality {row['quality']!r}. Choose from {', '.join(known)}, or add --theory."
        )
    return name


def as_analysed(cells: Iterable[object]) -> str:
    """A copy of a row's EDITABLE cells, which later shows what the user corrected."""
    return " | ".join("" if cell is None else str(cell) for cell in cells).strip()


def piece_rows(rows: Sequence[Row]) -> list[list[Row]]:
    """The rows of each piece in a corrected table, less any of units or totals.

    A row that was added may leave the piece's own cells empty.
    """
    files: dict[tuple[str, str], list[Row]] = {}
    before = None
    for row in rows:
        row.update(
            {name: normalize("NFKC", row[name]) for name in (*EDITABLE, "tonic", "mode", "analysed") if name in row}
        )
        if not re.search(r"\w", row["onset_quarters"] + row["numeral"] + row["cadence"]):
            continue
        if before and not row["analysed"] and row["file"] in ("", before["file"]):
            row.update({name: row[name] or before[name] for name in ("file", "number", "title")})
        files.setdefault((row["file"], row["number"]), []).append(before := row)
    return [
        own for same in files.values() for own in _parted(same) if any(row["numeral"] or row["quality"] for row in own)
    ]


def _parted(rows: list[Row]) -> list[list[Row]]:
    """Pieces with no numbers are told apart by their titles or, if they were composed, by starting again."""
    titles: dict[str, list[Row]] = {}
    for row in rows:
        titles.setdefault(row["title"], []).append(row)
    times = [{row["onset_quarters"] for row in own} for own in titles.values()]
    if sum(map(len, times)) > len(set().union(*times)):
        return list(titles.values())
    starts = [n for n, row in enumerate(rows) if not n or (not row["file"] and _starts_again(rows[n - 1], row))]
    return [rows[first:stop] for first, stop in pairwise([*starts, len(rows)])]


def _starts_again(before: Row, row: Row) -> bool:
    return bool(row["analysed"]) and row["segment"] == "1" and before["segment"] not in ("", "1")


def table_clock(rows: Sequence[Row]) -> Clock | None:
    """When the rows on beats are heard, if they say so. A row that was copied repeats another's time.

    A spreadsheet may have made a date of a time, so a cell that is no number is passed over.
    """
    timed = []
    for row in rows:
        with suppress(PyharmError):
            if row.number("beat").is_integer():
                timed.append((_onset(row), row.number("onset_seconds")))
    times = dict(sorted(timed, reverse=True))
    ticks, seconds = np.array([*times][::-1]), np.array([*times.values()][::-1])
    later = np.diff(np.maximum.accumulate(seconds), prepend=-np.inf) > 0
    return Clock(ticks[later], seconds[later]) if later.sum() > max(1, IN_ORDER * len(later)) else None


def table_grid(rows: Sequence[Row]) -> Grid | None:
    """The bars that the rows on beats imply, if they say enough."""
    placed = (row for row in rows if row["bar"] and row["beat"] and row["onset_quarters"])
    beats: list[tuple[int, int, int]] = []
    for tick, number, beat in sorted((_onset(row), row.number("bar"), row.number("beat")) for row in placed):
        copied = beats and (tick == beats[-1][0] or (number, beat) == beats[-1][1:])
        if beat % 1 == 0 and 1 <= beat < 1 << 16 and not copied:
            beats.append((tick, int(number), int(beat)))
    starts = [n for n, now in enumerate(beats) if not n or now[1] != beats[n - 1][1] or now[2] < beats[n - 1][2]]
    if len(beats) < 2:
        return None
    bars: list[NumberedBar] = []
    meter = Meter(4, 4)
    runs = [beats[first:stop] for first, stop in pairwise([*starts, len(beats)])]
    for run, following in zip(runs, [*runs[1:], None]):
        (tick, number, beat), (last_tick, _, last_beat) = run[0], run[-1]
        length = (last_tick - tick) // (last_beat - beat) if run[1:] else 0
        length = length or (following[0][0] - tick if following and not bars else meter.beat_ticks)
        origin = tick - (beat - 1) * length
        count = (following[0][0] - origin) // length - following[0][2] + 1 if following else 0
        whole = count if following and following[0][1] == number + 1 and count >= last_beat else last_beat
        meter = meter_of(whole, length, meter, bool(bars) and not following)
        split = bars and origin < bars[-1].start + 1
        add_bar(bars, number, meter, origin, tick - origin if split or not bars else 0)
    return grid_of(bars)


def _onset(row: Row) -> int:
    if abs(quarters := row.number("onset_quarters")) > 1e9:
        raise row.fault(f"onset_quarters is {row['onset_quarters']}. Write the quarter notes since the piece began.")
    return _snapped(quarters)


def _by_tick(rows: Sequence[Row], grid: Grid) -> list[tuple[int, Row]]:
    """In order. A row whose `onset_quarters` is empty, or was copied from its beat's row, is placed by its `beat`."""
    places = dict(zip(zip(grid.bar.tolist(), grid.beat.tolist()), zip(grid.onset.tolist(), grid.length.tolist())))
    timed: dict[int, Row] = {}
    for row in rows:
        tick = _onset(row) if row["onset_quarters"] or not (row["bar"] and row["beat"]) else None
        if row["bar"] and row["beat"]:
            beat, part = divmod(row.number("beat"), 1)
            start, length = places.get((row.number("bar"), beat), (None, 0))
            if start is not None and (tick is None or (part and tick == start)):
                tick = start + round(Fraction(part).limit_denominator(16) * length)
        if tick is None:
            raise row.fault(
                f"there is no bar {row['bar']}, beat {row['beat']}. Correct it, or give its onset_quarters."
            )
        if any(timed.setdefault(tick, row)[name] != row[name] for name in EDITABLE):
            raise row.fault(f"line {timed[tick].line} has the same onset_quarters. Delete one, or correct its time.")
    return sorted(timed.items())


def beat_labels(rows: Sequence[Row], grid: Grid, home: Key, theory: Theory) -> tuple[Segment, ...]:
    """The rows that `analyse --format csv` writes. Each holds until the next row or the next beat.

    A table with no `segment` column leaves out the chords between beats, so a row labels only the start of its beat.
    """
    labels, in_force, analysed = [], home, ""
    for onset, row in _by_tick(rows, grid):
        try:
            key = theory.key(row["local_key"]) if row["local_key"] else NO_KEY
        except PyharmError as cause:
            raise row.fault(cause) from cause
        cadence = theory.label_cadence(row["cadence"])
        if not cadence and row["cadence"].lower() not in ("", NO_CADENCE):
            names = ", ".join(theory.label_cadences())
            raise row.fault(f"there is no cadence {row['cadence']!r}. Choose from {names}, or add --theory.")
        in_force, analysed = key or in_force, row["analysed"] or analysed
        chord, numeral = _corrected(row, analysed, home, in_force, theory)
        labels.append(Segment(onset, onset + 1, key, chord, cadence, numeral))
    if not rows or "segment" not in rows[0]:
        return tuple(labels)
    end = max(grid.end, *(label.offset for label in labels))
    cuts = sorted({*grid.edges.tolist(), *(label.onset for label in labels), end})
    return tuple(label._replace(offset=cuts[bisect_right(cuts, label.onset)]) for label in labels)


def _corrected(row: Row, analysed: str, home: Key, key: Key, theory: Theory) -> Named:
    """A user corrects either the numeral or the root, quality and bass. The `analysed` column shows which.

    A row that was added is held against the one before. If only the key was changed, the chord gets a new numeral.
    """
    root, bass = _pitch(row, "root", home), _pitch(row, "bass", home)
    quality = _quality(row, theory) if row["quality"] else None
    named = theory.read_label(row["numeral"], key) if row["numeral"] else None
    was_numeral, *was = [*(cell.strip() for cell in analysed.split("|")), "", "", ""][:4]
    cells = [row[name] and str(int(row.number(name))) for name in ("root", "bass")]  # some programs save 3 as 3.0
    stale = [cells[0], quality or ""] == was[:2]
    if not row["numeral"] and (root is None or stale):
        return SILENT
    old, old_key = _as_analysed(analysed, theory) if stale else (None, NO_KEY)
    if old and old.chord.root is not None and root is not None:  # the cells count from the tonic as it was analysed
        root, bass = old.chord.root, None if bass is None else (bass + old.chord.root - root) % 12
    retyped = row["numeral"] != was_numeral or not row["analysed"]
    if row["numeral"] and not named and (retyped or root is None):
        raise row.fault(f"{row['numeral']!r} is not a numeral. Write one like V65/V.")
    if named:
        agree = root in (None, named.chord.root) and quality in (None, named.chord.quality)
        if agree and (bass in (None, named.chord.bass) or (retyped and cells[1] == was[2])):
            return named
        if root is None or (retyped and stale) or (agree and cells[1] == was[2]):
            return named
        if retyped and not (agree and not analysed):
            raise row.fault(
                f"{row['numeral']} in {key} is not the chord in root, quality and bass. Make them agree, or empty one."
            )
    old = old if cells[1] == was[2] else None
    if old and (moved := theory.moved_label(old.numeral, old_key, key)):
        return moved
    if root is None or not quality:
        raise row.fault("its root has no quality. Give both, or a numeral.")
    kind = theory.chord_types.get(row["chord_type"])
    kind = kind if kind and kind.quality == quality else theory.chord_types[quality]
    if bass not in kind.tones(root) and cells[1] != was[2] and bass is not None:
        raise row.fault(f"the bass {row['bass']} is not in the chord. Correct it, or write the numeral.")
    form = old.chord.form if old else None
    return Named(Chord(root, kind.name, bass if bass in kind.tones(root) else None, quality, form), "")


def _as_analysed(analysed: str, theory: Theory) -> tuple[Named | None, Key]:
    cells = dict(zip(EDITABLE, (cell.strip() for cell in analysed.split("|"))))
    try:
        key = theory.key(cells.get("local_key", ""))
    except PyharmError:
        return None, NO_KEY
    return theory.read_label(cells["numeral"], key, TYPED), key
