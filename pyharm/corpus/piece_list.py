"""A list of pieces in CSV, which gives files their composer, title and key.

## Lists of pieces

The columns of `--pieces` are `file`, `composer`, `title` and `key`, in any order. `tonic` and `mode` may stand in for
`key`, and `--key` overrules them. Commas, semicolons, tabs or bars may separate the cells.

A file may be named with or without its folder and extension, in any case. A row means the file to which it leads from
the list's folder, or else the one whose path shares the longest ending with it. So `Bach/air.mid` never means
`Handel/air.mid`, though the outer folders may have been renamed. A file with no row is analysed as usual.
"""

import logging
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from pyharm.corpus.paths import identity
from pyharm.errors import PyharmError
from pyharm.files import file_sha256, unescaped
from pyharm.io.tables import Row, read_table
from pyharm.piece import Piece
from pyharm.text import counted
from pyharm.theory.theory import Theory

PathSteps = tuple[str, ...]
"""A path, as the names in it."""


class Entry(NamedTuple):
    title: str | None = None
    composer: str | None = None
    key: str | None = None

    def credited(self, piece: Piece) -> Piece:
        if not (self.title or self.composer):
            return piece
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


def _parts(name: str) -> PathSteps:
    """A path as any system might write it."""
    plain = normalize("NFC", name).removeprefix("'").replace("\\", "/").casefold()
    return tuple(" ".join(part.split()) for part in plain.split("/") if part not in ("", ".", ".."))


def named_file(row: Row, files: "FileIndex", renamed: Callable[[PathSteps], bool] = lambda _: False) -> Path | None:
    """The file that shares the longest ending with a row's `file` cell, or None if the row means some other file.

    The two paths may part only at a folder of the row's that may have been `renamed`. They must then agree below the
    table's folder or, if the row's is absolute, in the innermost folder.
    """
    cell, home = unescaped(row["file"]), row.path.parent
    wanted = _parts(cell)
    if not wanted:
        raise row.fault("the file cell is empty. Name the file, or delete the row.")
    if exact := files.at(home / cell):
        return exact
    steps = next((steps for steps in range(len(wanted), 1, -1) if files.ending(wanted[-steps:])), 1)
    best = files.ending(wanted[-steps:])
    if steps < len(wanted):
        if not renamed(wanted[:-steps]):
            return None
        if steps == 1 or not re.match(r"[/\\]|[A-Za-z]:", cell):
            best = [file for file in best if 0 < len(_below(file, home)) <= steps]
    folder = (home / cell.replace("\\", "/")).parent
    best = [file for file in best if files.at(folder / file.name) == file] or [
        file for file in best if (own := file_sha256(folder / file.name)) is None or own == file_sha256(file)
    ]  # a file that lies where the row says is the one meant, though a copy will do
    if len(best) > 1:
        raise row.fault(f"{row['file']} could be {best[0]} or {best[1]}. Give its folder and extension too.")
    return best[0] if best else None


def _below(file: Path, folder: Path) -> PathSteps:
    """The way from a folder down to a file, if there is one."""
    way = os.path.relpath(file, folder)
    return () if way.startswith(os.pardir + os.sep) else _parts(way)


class FileIndex:
    """Files by the ends of their paths, with and without extension and in any letter case."""

    def __init__(self, files: Iterable[Path]) -> None:
        files = dict.fromkeys(files)
        self._real = {identity(file): file for file in files}
        self._named: dict[str, list[Path]] = {}
        for file in files:
            for name in {_parts(file.name)[-1:], _parts(file.stem)[-1:]} - {()}:
                self._named.setdefault(name[0], []).append(file)
        self._groups: dict[tuple[str, int], dict[PathSteps, list[Path]]] = {}
        """For a name and a depth: the files of that name, by that many of their innermost folders."""

    def at(self, path: Path) -> Path | None:
        return self._real.get(identity(path))

    def ending(self, wanted: PathSteps) -> list[Path]:
        """The files whose paths end so, by way of links or without them."""
        name, depth = wanted[-1], len(wanted) - 1
        if (name, depth) not in self._groups:
            groups = self._groups[name, depth] = {}
            for file in self._named.get(name, ()):
                ways = (_parts(whole(file.parent)) for whole in (os.path.abspath, os.path.realpath))
                for folders in {way[len(way) - depth :] for way in ways}:
                    groups.setdefault(folders, []).append(file)
        return self._groups[name, depth].get(wanted[:-1], [])


def read_piece_list(path: Path, files: Iterable[Path], theory: Theory) -> dict[Path, Entry]:
    """The entry for each of `files` that the list names. It may name other files too.

    A row whose folders are all the file's own outranks one with a folder renamed, and then more folders outrank fewer.
    """
    index = FileIndex(files)
    rows = [(_parts(unescaped(row["file"])), row) for row in read_table(path, ["file"])]
    rows.sort(key=lambda pair: -len(pair[0]))
    folders = {wanted[:depth] for wanted, _ in rows for depth in range(1, len(wanted))}
    subfolders = Counter(folder[:-1] for folder in folders)

    def renamed(folder: PathSteps) -> bool:
        """Where the list has Bach/ beside Handel/, the folder's name tells pieces apart."""
        return subfolders[folder[:-1]] == 1

    entries: dict[Path, tuple[tuple[bool, int], Entry]] = {}
    unused: dict[PathSteps, Row] = {}
    for wanted, row in rows:
        if not (file := (exact := named_file(row, index)) or named_file(row, index, renamed)):
            unused[wanted[-1:]] = row
            continue
        rank, entry = (
            (bool(exact), len(wanted)),
            Entry(row["title"] or None, row["composer"] or None, row_key(row, theory)),
        )
        best, first = entries.setdefault(file, (rank, entry))
        if rank > best:
            entries[file] = rank, entry
        elif rank == best and first != entry:
            raise row.fault(f"{row['file']} is listed twice, with different details. Delete one row.")
    if not entries:
        raise PyharmError(f"{path}: the list names none of the files given. Check its file column, folders included.")
    if missed := {file: row for name, row in unused.items() for file in index.ending(name) if file not in entries}:
        file, row = next(iter(missed.items()))
        others = f" So too for {counted(len(missed) - 1, 'other file')}." if len(missed) > 1 else ""
        logging.getLogger("pyharm").warning(
            f"{path}: {file} has no row, since {row['file']} means a file in another folder.{others}"
        )
    return {file: entry for file, (_, entry) in entries.items()}
