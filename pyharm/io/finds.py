"""The finds of a pattern: as rows, as a CSV, and as score excerpts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex, overload

from pyharm.errors import PyharmError
from pyharm.files import PathLike, write_text
from pyharm.files.guard import refuse_folder, refuse_overwrite
from pyharm.io import formats
from pyharm.io.tables import csv_rows, csv_table, write_report
from pyharm.piece import Piece
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory

COLUMNS = (
    *("piece", "file", "composer", "title", "bar", "beat"),
    *("onset_quarters", "duration_quarters", "local_key", "numerals"),
)
SUFFIXES = (".csv", ".html", ".svg")


class Find(NamedTuple):
    """As `prolog/harmony/system/requests/finds.pl` gives it. Times are in ticks."""

    piece: str
    """Its name in Prolog."""
    file: str | None
    composer: str | None
    title: str | None
    bar: int
    beat: float
    onset: int
    offset: int
    local_key: str
    chords: Sequence[tuple[int, str]]
    """The bar and the numeral of each."""
    notes: Sequence[tuple[int, int]]
    """The pitch and the onset of each that makes it."""
    values: Sequence[Any]
    """Of the pattern's variables."""

    def cells(self) -> tuple[Any, ...]:
        times = self.onset / QUARTER, (self.offset - self.onset) / QUARTER
        return *self[:6], *times, self.local_key, " ".join(numeral for _, numeral in self.chords), *self.values


class Found(NamedTuple):
    """All that is needed to write a search's finds."""

    pattern: str
    variables: Sequence[str]
    finds: Sequence[Find]
    score: Callable[[str], Piece | None]
    """By a piece's name, the piece with its notes, if they are to be had."""
    theory: Theory
    inputs: Sequence[PathLike]

    @property
    def columns(self) -> tuple[str, ...]:
        """A variable starts with a capital, so it is never one of the others."""
        return *COLUMNS, *self.variables

    def save(self, path: Path, wanted: Callable[[], bool] = lambda: True) -> Sequence[Path]:
        """Return the files. Nothing is written if it stops being `wanted`."""
        suffix = path.suffix.lower()
        if suffix not in SUFFIXES:
            raise PyharmError(f"{path}: the name does not say what format to write. End it in {', '.join(SUFFIXES)}.")
        refuse_folder(path)
        refuse_overwrite(path, self.inputs)
        if suffix == ".csv":
            write_report(path, csv_table(self.columns, [csv_rows(map(_plain, self.finds))]), "csv")
            return [path]
        from pyharm.io.page.excerpts import excerpt_page, pictures  # slow to import

        if suffix == ".svg":
            return formats.write(_while(wanted, pictures(self)), path, "svg", self.inputs)
        write_text(path, _while(wanted, excerpt_page(self)))
        return [path]


def _plain(find: Find) -> list[object]:
    return [" ".join(map(str, cell)) if isinstance(cell, list) else cell for cell in find.cells()]


def _while(wanted: Callable[[], bool], parts: Iterable[str]) -> Iterator[str]:
    for part in parts:
        if not wanted():
            raise PyharmError("The finds were not saved.")
        yield part


class Finds(list[dict[str, Any]]):
    """A dictionary for each find, so `pandas.DataFrame(finds)` makes a table."""

    def __init__(self, found: Found) -> None:
        super().__init__(dict(zip(found.columns, find.cells())) for find in found.finds)
        self._found, self._rows = found, list(self)

    @overload
    def __getitem__(self, index: SupportsIndex) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> "Finds": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "dict[str, Any] | Finds":
        if not isinstance(index, slice):
            return super().__getitem__(index)
        part = copy(self)
        part[:] = super().__getitem__(index)
        return part

    def save(self, path: PathLike) -> Sequence[Path]:
        """Write a .csv, an .html page of excerpts, or numbered .svg pictures, of the rows that the list still has.

        They are as they were found, in their present order. Returns the files.
        """
        finds = dict(zip(map(id, self._rows), self._found.finds))
        if not all(id(row) in finds for row in self):
            raise PyharmError("A row is not from this search. Save each search on its own.")
        return self._found._replace(finds=[finds[id(row)] for row in self]).save(Path(path))
