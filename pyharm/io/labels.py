"""Harmony labels in tables: those that `analyse` writes and people correct, and DCML's."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pyharm.errors import PyharmError
from pyharm.io.dcml import Clock
from pyharm.io.tables import Row, csv_rows, csv_table
from pyharm.piece import NO_CHORD, NO_KEY, Chord, Key, Piece, Segment, Span
from pyharm.score.metre import Grid
from pyharm.score.notes import QUARTER, in_ticks
from pyharm.score.pitch import semitone
from pyharm.theory.theory import Theory

PIECE_COLUMNS = ("file", "tonic", "mode")
BEAT_COLUMNS = (
    *("bar", "beat", "onset_quarters", "numeral", "root", "quality", "bass", "local_key", "cadence"),
    *("chord_type", "confidence", "phrase"),
)

SLACK = QUARTER // 1000
"""Times in tables are rounded, so one this near to a 96th of a quarter note is taken to be on it."""


EDITABLE = ("numeral", "root", "quality", "bass", "local_key", "cadence")


def to_csv(rows: Iterable[str]) -> Iterator[str]:
    """From each piece's `beat_rows`."""
    others = ("cadence_key", "composer", "title", "number", "segment", "schema", "schema_number")
    return csv_table((*PIECE_COLUMNS, *BEAT_COLUMNS, *others, "cadence_subtype", "analysed"), rows)


def beat_rows(piece: Piece, theory: Theory) -> str:
    """A row for each beat, and for each chord that starts between beats."""
    opening, moments = [getattr(piece, name) for name in PIECE_COLUMNS], piece.moments()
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
            beat.cadence_subtype,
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


def timed_labels(rows: Sequence[Row], home: Key, theory: Theory) -> tuple[Segment, ...]:
    """A row for each label, with its duration, and with DCML's chord types and local keys."""
    labels = []
    for row in rows:
        chord = theory.dcml_chord(row["chord_type"], row["label"])
        shift = chord.root or 0
        if row["quality"] and row["quality"] != "other" and _quality(row, theory) != chord.quality:
            chord = Chord(quality=_quality(row, theory))
        onset = _snapped(row.number("onset_quarters"))
        offset = _snapped(row.number("onset_quarters") + row.number("duration_quarters"))
        chord = chord._replace(root=_pitch(row, "root", home, shift), bass=_pitch(row, "bass", home), spelling=None)
        key = _dcml_key(row, "local_key", home, theory)
        chord, numeral = chord._replace(tones=_pitch_classes(row)), row["label"] if chord.form else ""
        labels.append(Segment(onset, offset, key, chord, row["cadence"].upper() or None, numeral))
    return tuple(labels)


def dcml_labels(rows: Sequence[Row], clock: Clock, score: Piece, home: Key, theory: Theory) -> tuple[Segment, ...]:
    """A label lasts until the next. A lone cadence or phrase mark repeats the chord. Pitches count fifths."""
    labels: list[Segment] = []
    for row in rows:
        try:
            onset = clock(row)
        except PyharmError as cause:
            raise row.fault(cause) from cause
        if onset is None:
            continue
        label = Segment(onset, int(score.notes.offset.max()), cadence=row["cadence"].partition(".")[0] or None)
        key = _dcml_key(row, "localkey", home, theory)
        if key and row["root"] and row["bass_note"]:
            root, bass = (key.tonic + int(row.number(column)) for column in ("root", "bass_note"))
            chord = theory.dcml_chord(row["chord_type"], row["chord"])
            root += chord.spelling or 0
            label = label._replace(
                key=key,
                chord=chord._replace(root=semitone(root), bass=semitone(bass), spelling=root),
                numeral=row["chord"] if chord.form else "",
            )
        elif labels and not row["chord"]:
            label = labels[-1]._replace(onset=onset, cadence=label.cadence)
        labels.append(label)
    labels.sort(key=lambda label: label.onset)
    return (*(label._replace(offset=after.onset) for label, after in pairwise(labels)), *labels[-1:])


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


def beat_labels(rows: Sequence[Row], grid: Grid, home: Key, theory: Theory) -> tuple[Segment, ...]:
    """The rows that `analyse --format csv` writes. Each holds until the next row or the next beat.

    A table with no `segment` column leaves out the chords between beats, so a row labels only the start of its beat.
    """
    names = theory.cadence_names()
    cadences = {name.lower(): name for name in names} | {"": None, "none": None}
    labels = []
    for row in rows:
        try:
            key = theory.key(row["local_key"]) if row["local_key"] else NO_KEY
        except PyharmError as cause:
            raise row.fault(cause) from cause
        onset = _snapped(row.number("onset_quarters"))
        chord = _corrected_chord(row, home, key or home, theory)
        if row["cadence"].lower() not in cadences:
            raise row.fault(f"there is no cadence {row['cadence']!r}. Choose from {', '.join(names)}, or add --theory.")
        labels.append(
            Segment(
                onset, onset + 1, key, chord, cadences[row["cadence"].lower()], row["numeral"] if chord.form else ""
            )
        )
    if not rows or "segment" not in rows[0]:
        return tuple(labels)
    end = max(grid.end, *(label.offset for label in labels))
    cuts = sorted({*grid.edges.tolist(), *(label.onset for label in labels), end})
    return tuple(label._replace(offset=cuts[bisect_right(cuts, label.onset)]) for label in labels)


def _corrected_chord(row: Row, home: Key, key: Key, theory: Theory) -> Chord:
    """A user corrects either the numeral or the root, quality and bass. The `analysed` column shows which."""
    root, bass = _pitch(row, "root", home), _pitch(row, "bass", home)
    quality = _quality(row, theory) if row["quality"] else None
    named = theory.read_numeral(row["numeral"], key)
    agree = named and (named.root, named.quality) == (root, quality)
    was_numeral, *was_chord = [cell.strip() for cell in row["analysed"].split("|")][:3]
    root_cell = row["root"] and str(int(row.number("root")))  # some programs save 3 as 3.0
    if was_numeral and not row["numeral"] and was_chord == [root_cell, row["quality"]]:
        return NO_CHORD
    if row["numeral"] and (row["numeral"] != was_numeral if was_numeral else root is None):
        if row["numeral"].startswith("{"):  # left unconverted by the paper's method
            return NO_CHORD
        if not named:
            raise row.fault(f"{row['numeral']!r} is not a numeral. Write one like V65/V.")
        if root is None or agree or was_chord == [root_cell, quality]:
            return named
    elif was_numeral or not named or agree:
        if named and agree:
            return named._replace(bass=bass)
        kind = theory.chord_types.get(row["chord_type"])
        chord_type = kind.name if kind and kind.quality == quality else quality
        return Chord(root, chord_type, bass, quality if root is not None else None)
    raise row.fault(f"{row['numeral']} in {key} is not the chord in root and quality. Make them agree, or empty one.")
