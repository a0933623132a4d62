"""Tables: read as people really save or type them, and written as CSV or JSON."""

import csv
import io
import json
import math
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any
from unicodedata import normalize

from pyharm.errors import PyharmError, check_choice
from pyharm.files import read_text, write_text
from pyharm.files.guard import CHECKSUM, sealed

SEPARATORS = ",;\t|"
HEADER_WITHIN = 50

REPORT_FORMATS = {"table": (".txt",), "json": (".json", ".jsonl"), "csv": (".csv",)}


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


def read_table(path: Path, required: Collection[str]) -> list[Row]:
    """The header is the first row that names the `required` columns, under any common separator."""
    return parse_table(read_text(path), path, required)


def parse_table(text: str, path: Path, required: Collection[str]) -> list[Row]:
    """As `read_table`, from the text of the file."""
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


def _plain(cell: str) -> str:
    """Text that looks the same is the same, so that one composer never counts as two."""
    return " ".join(normalize("NFC", cell).split())


def _name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().lower())


def _rows(text: str, separator: str) -> Any:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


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


def active(cell: str) -> str:
    """The text that `csv_rows` was given."""
    return cell[1:] if _inert(cell[1:]) == cell else cell


def report_format(chosen: str | None, path: Path | None) -> str:
    """The format that was chosen, or else the one that the output's name implies."""
    if path and not chosen:
        chosen = next((name for name, endings in REPORT_FORMATS.items() if path.suffix.lower() in endings), None)
        if not chosen:
            raise PyharmError(f"{path}: the name does not say what format to write. End it in .csv, .json or .txt.")
    check_choice("format", chosen or "table", REPORT_FORMATS)
    return chosen or "table"


def write_report(path: Path, parts: Iterable[str], format: str, drafts: Path | None = None) -> None:
    """As `write_text`, but CSV opens with the mark that tells spreadsheets that it is UTF-8."""
    write_text(path, chain(["\ufeff" * (format == "csv")], parts), drafts)


def plain_json(value: object) -> str:
    """Named tuples become objects, and numbers that JSON lacks become null."""
    return json.dumps(_for_json(value))


def _for_json(value: Any) -> Any:
    if isinstance(value, dict) or hasattr(value, "_asdict"):
        return {name: _for_json(item) for name, item in (value if isinstance(value, dict) else value._asdict()).items()}
    if isinstance(value, list):
        return list(map(_for_json, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
