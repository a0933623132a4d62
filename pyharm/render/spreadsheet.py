"""Pieces as CSV, a row a beat. `accuracy` and `fit` read it back as labels."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain

from pyharm.corpus.labels import EDITABLE, as_analysed
from pyharm.files import CHECKSUM, sealed
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

PIECE_COLUMNS = ("file", "tonic", "mode")
BEAT_COLUMNS = (
    *("bar", "beat", "onset_quarters", "numeral", "root", "quality", "bass", "local_key", "cadence"),
    *("chord_type", "confidence", "phrase"),
)


def to_csv(rows: Iterable[str]) -> Iterator[str]:
    """From each piece's `beat_rows`."""
    return csv_table((*PIECE_COLUMNS, *BEAT_COLUMNS, "cadence_key", "composer", "title", "number", "analysed"), rows)


def beat_rows(piece: Piece, theory: Theory) -> str:
    opening = [getattr(piece, name) for name in PIECE_COLUMNS]
    return csv_rows(
        [
            *opening,
            *(getattr(beat, name) for name in BEAT_COLUMNS),
            *(key and str(key), piece.composer, piece.title, piece.number),
            as_analysed(getattr(beat, name) for name in EDITABLE),
        ]
        for beat, key in zip(piece.beats, theory.cadence_keys(piece))
    )


def csv_table(header: Iterable[str], rows: Iterable[str]) -> Iterator[str]:
    """A header over `csv_rows`, with a last column whose last cell is the table's checksum."""
    return sealed(chain([csv_rows([header], CHECKSUM)], rows))


def csv_rows(rows: Iterable[Iterable[object]], last: str = "") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([*map(_inert, row), last] for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(tuple("=+-@\t\r")) else cell
