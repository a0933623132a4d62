"""A piece in a DCML corpus: `notes/NAME.notes.tsv`, with `measures/NAME.measures.tsv` and `metadata.tsv`."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.io.notated import Notation, Repeats, early_endings, join_ties, repeat_spans
from pyharm.score.barring import Measure
from pyharm.score.limits import MAX_TEXT_BYTES, check_notes, read_at_most
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER, UNSPELLED, Note
from pyharm.score.pitch import KeySignature

SUFFIX = ".notes.tsv"
LABELS_SUFFIX = ".harmonies.tsv"

RawRow = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class MeasureTable:
    """Places the rows of a piece's tables in time. Tick 0 is the start of the first measure, even a pickup."""

    measures: Mapping[int, Measure | None]
    """By `mc`. An ending other than the last is None."""
    key_signatures: Mapping[int, KeySignature]
    repeats: Sequence[Repeats]

    def __call__(self, row: RawRow) -> int | None:
        """The tick of a row with `mc` and `mc_onset`, or None if it is in a dropped ending."""
        with _cells("a table"):
            measure = self.measures[int(row["mc"])]
            return measure and measure.start + _ticks(row.get("mc_onset") or "0")


def sibling(notes: Path, facet: str) -> Path:
    """Where the corpus keeps another table of this piece.

    >>> sibling(Path("/corelli/notes/op01n01a.notes.tsv"), "harmonies").as_posix()
    '/corelli/harmonies/op01n01a.harmonies.tsv'
    """
    return _corpus(notes) / facet / f"{notes.name[: -len(SUFFIX)]}.{facet}.tsv"


def notes_of(harmonies: Path) -> Path:
    """Where the corpus keeps the notes that a table of labels is for."""
    return _corpus(harmonies) / "notes" / f"{harmonies.stem.removesuffix('.harmonies')}{SUFFIX}"


def read_table(path: Path) -> list[dict[str, str]]:
    """A table as published. A program wrote it, so it needs none of the slower care of io/tables.py."""
    try:
        text = read_at_most(path, MAX_TEXT_BYTES).decode("utf-8-sig", "replace")
        check_notes(text.count("\n") - 1)
        return list(csv.DictReader(io.StringIO(text, newline=""), delimiter="\t", restval=""))
    except csv.Error as cause:
        raise PyharmError(f"{path.name} is not a table of tab-separated values. Download it again.") from cause


def read_clock(notes: Path) -> MeasureTable:
    """The clock of the piece whose notes are at this path."""
    path = sibling(notes, "measures")
    if not path.is_file():
        raise PyharmError(f"its bars are in {path}, which is missing. Keep the corpus's folders together.")
    rows = read_table(path)
    measures: dict[int, Measure | None] = {}
    signatures: dict[int, KeySignature] = {}
    now, sharps = 0, None
    with _cells(path.name):
        repeats = [
            Repeats("start" in signs, "end" in signs, int(row.get("volta") or 0))
            for row in rows
            for signs in [row.get("repeats", "")]
        ]
        for row, dropped in zip(rows, early_endings([each.ending for each in repeats])):
            number = int(row["mn"]) if row.get("mn") else None
            measure = None if dropped else Measure(now, _ticks(row["act_dur"]), Meter.parse(row["timesig"]), number)
            measures[int(row["mc"])] = measure
            if measure and row.get("keysig") and row["keysig"] != sharps:
                signatures[now], sharps = KeySignature(int(row["keysig"]), None), row["keysig"]
            now += measure.length if measure else 0
    return MeasureTable(measures, signatures, repeats)


def read_dcml(path: Path) -> Notation:
    rows = read_table(path)
    clock = read_clock(path)
    heads = []
    with _cells(path.name):
        for number, row in enumerate(rows):
            onset = clock(row)
            if onset is not None and not row.get("gracenote"):
                offset = onset + _ticks(row["duration"])
                spelling = int(row.get("tpc") or UNSPELLED)
                staff, voice = (int(row.get(name) or 1) - 1 for name in ("staff", "voice"))
                note = Note(int(row["midi"]), onset, offset, spelling, 0, staff, voice, id=number)
                heads.append((note, row.get("tied") in ("0", "1")))
    measures = list(clock.measures.values())
    spans = repeat_spans(measures, clock.repeats)
    return Notation(join_ties(heads), list(filter(None, measures)), *_credits(path), clock.key_signatures, spans=spans)


def _corpus(notes: Path) -> Path:
    return (notes if notes.parent.name not in ("", "..") else notes.resolve()).parent.parent


def _credits(notes: Path) -> tuple[str | None, str | None]:
    """The title and the composer."""
    path = _corpus(notes) / "metadata.tsv"
    name = notes.name[: -len(SUFFIX)]
    for row in read_table(path) if path.is_file() else []:
        if name in (row.get("piece"), row.get("fname")):
            work = ", ".join(filter(None, (row.get("workTitle"), row.get("workNumber"))))
            movement = ". ".join(filter(None, (row.get("movementNumber"), row.get("movementTitle"))))
            title = ": ".join(filter(None, (work, movement))) or row.get("title_text")
            return title or None, row.get("composer") or None
    return None, None


def _ticks(whole_notes: str) -> int:
    numerator, _, denominator = whole_notes.partition("/")
    return round(4 * QUARTER * (Fraction(int(numerator), int(denominator)) if denominator else float(numerator)))


@contextmanager
def _cells(name: str) -> Iterator[None]:
    try:
        yield
    except KeyError as cause:
        missing = f"has no column {cause}" if isinstance(cause.args[0], str) else f"names an unlisted measure, {cause}"
        raise PyharmError(f"{name} {missing}. Download the corpus again.") from cause
    except (ValueError, ArithmeticError) as cause:
        raise PyharmError(f"{name} has a cell that should be a number ({cause}). Download the corpus again.") from cause
