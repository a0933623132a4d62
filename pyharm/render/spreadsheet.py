"""Readings as CSV, a row a beat. `accuracy` and `fit` read it back as labels."""

import csv
import io
from collections.abc import Iterable, Iterator

from pyharm.analysis.closes import cadence_keys
from pyharm.analysis.reading import Reading
from pyharm.corpus.labels import EDITABLE, as_analysed
from pyharm.theory.theory import Theory

PIECE_COLUMNS = ("file", "tonic", "mode")
BEAT_COLUMNS = (
    *("bar", "beat", "onset_quarters", "numeral", "root", "quality", "bass", "local_key", "cadence"),
    *("chord_type", "confidence", "phrase"),
)


def to_csv(pieces: Iterable[Reading], theory: Theory | None = None) -> Iterator[str]:
    yield csv_lines([(*PIECE_COLUMNS, *BEAT_COLUMNS, "cadence_key", "composer", "title", "analysed")])
    for piece in pieces:
        opening = [getattr(piece, name) for name in PIECE_COLUMNS]
        yield csv_lines(
            [
                *opening,
                *(getattr(beat, name) for name in BEAT_COLUMNS),
                *(key, piece.composer, piece.title),
                as_analysed(getattr(beat, name) for name in EDITABLE),
            ]
            for beat, key in zip(piece.beats, cadence_keys(piece, theory))
        )


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(tuple("=+-@\t\r")) else cell
