"""A list of pieces in CSV, which gives files their composer, title and key."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from pyharm.errors import PyharmError
from pyharm.files import unescaped
from pyharm.io.tables import Row, read_table
from pyharm.piece import Piece
from pyharm.theory.theory import Theory


class Entry(NamedTuple):
    title: str | None = None
    composer: str | None = None
    key: str | None = None
    repeats: frozenset[int] = frozenset()
    """The places, from 0, of the pieces to pass over in a saved analysis."""

    def credited(self, piece: Piece) -> Piece:
        return replace(piece, title=self.title or piece.title, composer=self.composer or piece.composer)


NO_ENTRY = Entry()


def row_key(row: Row, theory: Theory, column: str = "key") -> str | None:
    """The key in a `key` column, or in `tonic` and `mode`."""
    text = row[column] or row["tonic"]
    if not text:
        return None
    try:
        if row["mode"] and (row["tonic"] == text or len(text.rstrip("#b♯♭")) <= 1):
            text = f"{text} {row['mode']}"
        return str(theory.key(text))
    except PyharmError as cause:
        raise row.fault(cause) from cause


def _parts(name: str) -> tuple[str, ...]:
    """A path as any system might write it."""
    plain = normalize("NFC", name).removeprefix("'").replace("\\", "/").casefold()
    return tuple(" ".join(part.split()) for part in plain.split("/") if part not in ("", ".", ".."))


def named_file(row: Row, files: "FileIndex") -> Path | None:
    """The one file that a row's `file` cell means, or None if it is not among them."""
    cell = unescaped(row["file"])
    wanted = _parts(cell)
    if not wanted:
        raise row.fault("the file cell is empty. Name the file, or delete the row.")
    best, home = files.ending(wanted), row.path.parent
    if os.path.isfile(home / cell):  # noqa: PTH113, since Path.is_file raises on some names
        if exact := files.at(home / cell):
            return exact
        best = [file for file in best if not _below(file, home)]  # one elsewhere may be a copy of it
    elif not best and re.match(r"[/\\]|[A-Za-z]:", cell):
        best = files.moved(wanted, home, least=2)
    if len(best) > 1:
        raise row.fault(f"{row['file']} could be {best[0]} or {best[1]}. Give its folder and extension too.")
    return best[0] if best else None


def moved_file(row: Row, files: "FileIndex") -> Path | None:
    """The file that a row means if the table's folder has been renamed, or the score put beside the table."""
    best = files.moved(_parts(unescaped(row["file"])), row.path.parent, least=1)
    return best[0] if len(best) == 1 else None


def _below(file: Path, folder: Path) -> tuple[str, ...]:
    """The way from a folder down to a file, if there is one."""
    way = os.path.relpath(file, folder)
    return () if way.startswith(os.pardir + os.sep) else _parts(way)


class FileIndex:
    """Files by the ends of their paths, with and without extension and in any letter case."""

    def __init__(self, files: list[Path]) -> None:
        self._real = {os.path.realpath(file): file for file in files}
        self._named: dict[str, list[Path]] = {}
        for file in dict.fromkeys(files):
            for name in {_parts(file.name)[-1:], _parts(file.stem)[-1:]} - {()}:
                self._named.setdefault(name[0], []).append(file)
        self._groups: dict[tuple[str, int], dict[tuple[str, ...], list[Path]]] = {}
        """For a name and a depth: the files of that name, by that many of their innermost folders."""

    def at(self, path: Path) -> Path | None:
        return self._real.get(os.path.realpath(path))

    def ending(self, wanted: tuple[str, ...]) -> list[Path]:
        """The files whose paths end so, by way of links or without them."""
        name, depth = wanted[-1], len(wanted) - 1
        if (name, depth) not in self._groups:
            groups = self._groups[name, depth] = {}
            for file in self._named.get(name, ()):
                ways = (_parts(whole(file.parent)) for whole in (os.path.abspath, os.path.realpath))
                for folders in {way[len(way) - depth :] for way in ways}:
                    groups.setdefault(folders, []).append(file)
        return self._groups[name, depth].get(wanted[:-1], [])

    def moved(self, wanted: tuple[str, ...], folder: Path, least: int) -> list[Path]:
        """The files whose whole way down from a folder, of at least so many steps, ends the path wanted."""
        for steps in range(len(wanted), least - 1, -1):
            if found := [file for file in self.ending(wanted[-steps:]) if len(_below(file, folder)) == steps]:
                return found
        return []


def read_piece_list(path: Path, files: list[Path], theory: Theory) -> dict[Path, Entry]:
    """The entry for each of `files` that the list names. It may name other files too.

    A row that gives a file's folders outranks one that gives fewer.
    """
    entries: dict[Path, tuple[int, Entry]] = {}
    index = FileIndex(files)
    rows = [(len(_parts(unescaped(row["file"]))), row) for row in read_table(path, ["file"])]
    for depth, row in sorted(rows, key=lambda pair: -pair[0]):
        if file := named_file(row, index):
            entry = Entry(row["title"] or None, row["composer"] or None, row_key(row, theory))
            deepest, first = entries.setdefault(file, (depth, entry))
            if deepest == depth and first != entry:
                raise row.fault(f"{row['file']} is listed twice, with different details. Delete one row.")
    if not entries:
        raise PyharmError(f"{path}: the list names none of the files given. Check its file column, folders included.")
    return {file: entry for file, (_, entry) in entries.items()}
