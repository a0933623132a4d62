"""Harmony labels, in the formats that docs/accuracy.md describes, as claims about a score."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pyharm.analysis.claims import Claim
from pyharm.analysis.naming import read_numeral
from pyharm.errors import PyharmError
from pyharm.score.dcml import Clock
from pyharm.score.notes import QUARTER, in_ticks
from pyharm.score.score import Score
from pyharm.tables import Row
from pyharm.theory.theory import Theory
from pyharm.theory.values import Key

SLACK = QUARTER // 1000
"""Times in tables are rounded, so one this near to a 96th of a quarter note is taken to be on it."""


def _pitch(row: Row, column: str, home: Key) -> int | None:
    if not row[column]:
        return None
    if row.number(column) not in range(12):
        raise row.fault(f"{column} is {row[column]}. Write the semitones above the piece's tonic, from 0 to 11.")
    return (home.semitone + int(row.number(column))) % 12


def _dcml_key(row: Row, column: str, home: Key, theory: Theory) -> tuple[int, str] | None:
    if not row[column]:
        return None
    (fields,) = theory.ask_each("dcml_key_fields", [(home.mode, row[column])])
    if fields is None:
        raise row.fault(f"{column} is {row[column]!r}. Write a Roman numeral in the piece's key, such as V or iv.")
    return (home.semitone + fields[0]) % 12, fields[1]


def timed_labels(rows: Sequence[Row], home: Key, theory: Theory) -> tuple[Claim, ...]:
    """A row for each label, with its duration, and with DCML's chord types and local keys."""
    claims = []
    for row, fields in zip(
        rows, theory.ask_each("dcml_form_fields", [(row["chord_type"], row["label"]) for row in rows])
    ):
        form, quality = fields or (None, None)
        if row["quality"] and row["quality"] != "other" and _quality(row, theory) != quality:
            form, quality = None, _quality(row, theory)
        onset = _snapped(row.number("onset_quarters"))
        offset = _snapped(row.number("onset_quarters") + row.number("duration_quarters"))
        root, bass = _pitch(row, "root", home), _pitch(row, "bass", home)
        key = _dcml_key(row, "local_key", home, theory)
        claims.append(Claim(onset, offset, root, quality, form, bass, key, row["cadence"].upper() or None))
    return tuple(claims)


def dcml_labels(rows: Sequence[Row], clock: Clock, score: Score, home: Key, theory: Theory) -> tuple[Claim, ...]:
    """A label lasts until the next. A lone cadence or phrase mark repeats the chord. Pitches count fifths."""
    claims: list[Claim] = []
    for row in rows:
        try:
            onset = clock(row)
        except PyharmError as cause:
            raise row.fault(cause) from cause
        if onset is None:
            continue
        claim = Claim(onset, int(score.notes.offset.max()), cadence=row["cadence"].partition(".")[0] or None)
        key = _dcml_key(row, "localkey", home, theory)
        if key and row["root"] and row["bass_note"]:
            (fields,) = theory.ask_each("dcml_form_fields", [(row["chord_type"], row["chord"])])
            form, quality = fields or (None, None)
            fifths = [(int(row.number(column)),) for column in ("root", "bass_note")]
            root, bass = ((key[0] + above) % 12 for above in theory.ask_each("pitch_semitone", fifths))
            claim = claim._replace(root=root, quality=quality, form=form, bass=bass, key=key)
        elif claims and not row["chord"]:
            claim = claims[-1]._replace(onset=onset, cadence=claim.cadence)
        claims.append(claim)
    claims.sort(key=lambda claim: claim.onset)
    return (*(claim._replace(offset=after.onset) for claim, after in pairwise(claims)), *claims[-1:])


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


EDITABLE = ("numeral", "root", "quality", "bass", "local_key", "cadence")


def as_analysed(cells: Iterable[object]) -> str:
    """A copy of a row's EDITABLE cells, which later shows what the user corrected."""
    return " | ".join("" if cell is None else str(cell) for cell in cells).strip()


def beat_labels(rows: Sequence[Row], home: Key, theory: Theory) -> tuple[Claim, ...]:
    """A row for each beat, as `analyse --format csv` writes. Each claims only the start of its beat."""
    names = theory.ask("candidates", "cadence")[1:]
    cadences = {name.lower(): name for name in names} | {"": None, "none": None}
    claims = []
    for row in rows:
        try:
            key = theory.key(row["local_key"]) if row["local_key"] else None
        except PyharmError as cause:
            raise row.fault(cause) from cause
        onset = _snapped(row.number("onset_quarters"))
        chord = _corrected_chord(row, home, key or home, theory)
        local = (key.semitone, key.mode) if key else None
        if row["cadence"].lower() not in cadences:
            raise row.fault(f"there is no cadence {row['cadence']!r}. Choose from {', '.join(names)}, or add --theory.")
        claims.append(Claim(onset, onset + 1, *chord, local, cadences[row["cadence"].lower()]))
    return tuple(claims)


def _corrected_chord(
    row: Row, home: Key, key: Key, theory: Theory
) -> tuple[int | None, str | None, str | None, int | None]:
    """A user corrects either the numeral or the root, quality and bass. The `analysed` column shows which."""
    root, bass = _pitch(row, "root", home), _pitch(row, "bass", home)
    quality = _quality(row, theory) if row["quality"] else None
    named = read_numeral(theory, row["numeral"], key.semitone, key.mode)
    was_numeral, *was_chord = [cell.strip() for cell in row["analysed"].split("|")][:3]
    if was_numeral and not row["numeral"] and was_chord == [row["root"], row["quality"]]:
        return None, None, None, None
    if row["numeral"] and (row["numeral"] != was_numeral if was_numeral else root is None):
        if row["numeral"].startswith("{"):  # left unconverted by the paper's method
            return None, None, None, None
        if not named:
            raise row.fault(f"{row['numeral']!r} is not a numeral. Write one like V65/V.")
        if root is None or (root, quality) == named[:2] or was_chord == [row["root"], quality]:
            return named
    elif was_numeral or not named or (root, quality) == named[:2]:
        if named and (root, quality) == named[:2]:
            return root, quality, named[2], bass
        kind = theory.chord_types.get(row["chord_type"])
        form = kind.name if kind and kind.quality == quality else quality
        return root, quality if root is not None else None, form, bass
    raise row.fault(f"{row['numeral']} in {key} is not the chord in root and quality. Make them agree, or empty one.")
