"""Tables as people really save them from a spreadsheet or type them."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any
from unicodedata import normalize

from pyharm.errors import PyharmError
from pyharm.files import CHECKSUM, read_text

SEPARATORS = ",;\t|"
HEADER_WITHIN = 50


class Row(dict[str, str]):
    """Cells by their column's name in lower case. A cell that is absent is ""."""

    def __init__(self, cells: dict[str, str], path: Path, line: int) -> None:
        super().__init__(cells)
        self.path, self.line = path, line

    def __missing__(self, column: str) -> str:
        return ""

    def fault(self, cause: object) -> PyharmError:
        return PyharmError(f"{self.path}, line {self.line}: {cause}")

    def number(self, column: str) -> float:
        """A decimal comma is read as a point."""
        text = self[column].replace("−", "-")
        if not re.fullmatch(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d\d?)?", text):
            raise self.fault(f"{column} is {self[column]!r}. Write a plain number.")
        return float(text.replace(",", "."))


def _plain(cell: str) -> str:
    """Text that looks the same is the same, so that one composer never counts as two."""
    return " ".join(normalize("NFC", cell).split())


def _name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().lower())


def _rows(text: str, separator: str) -> Any:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def read_table(path: Path, required: Collection[str]) -> list[Row]:
    """The header is the first row that names the `required` columns, under any common separator."""
    text = read_text(path)
    opening = "".join(text.splitlines(keepends=True)[:HEADER_WITHIN])
    try:
        headers = [
            (len(cells), -index, separator)
            for separator in SEPARATORS
            for index, cells in enumerate(_rows(opening, separator))
            if set(required) <= set(map(_name, cells))
        ]
        if not headers:
            raise PyharmError(
                f"{path}: no header row was found. Add one that names {' and '.join(map(repr, required))}."
            )
        return _read(path, text, max(headers)[2], required)
    except csv.Error as cause:
        raise PyharmError(f"{path}: this is not a readable table ({cause}). Save it as CSV.") from cause


def _read(path: Path, text: str, separator: str, required: Collection[str]) -> list[Row]:
    reader = _rows(text, separator)
    names = next(names for cells in reader if set(required) <= set(names := list(map(_name, cells))))
    if twice := sorted({name for name in names if name and names.count(name) > 1}):
        raise PyharmError(f"{path}: the header names {', '.join(twice)} twice. Remove or rename one column.")
    rows = []
    for cells in reader:
        row = Row(dict(zip(names, map(_plain, cells))), path, reader.line_num)
        if any(cell.strip() for cell in cells[len(names) :]):
            raise row.fault(f"it has more cells than the header. Put quotes around text that holds {separator!r}.")
        row.pop(CHECKSUM, None)  # it may be all that is left of a row that was cleared
        if any(row.values()) and any(_name(row[name]) != name for name in required):
            rows.append(row)
    return rows
