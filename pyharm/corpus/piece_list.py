"""A list of pieces in CSV, which gives files their composer, title and key."""

from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from pyharm.errors import PyharmError
from pyharm.tables import Row, read_table
from pyharm.theory.theory import Theory


class Entry(NamedTuple):
    title: str | None = None
    composer: str | None = None
    key: str | None = None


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
    wanted = _parts(row["file"])
    if not wanted:
        raise row.fault("the file cell is empty. Name the file, or delete the row.")

    best = files.nearest(wanted)
    beside = row.path.parent / row["file"]
    exact = [beside] if beside in best else best
    if len(exact) > 1:
        raise row.fault(f"{row['file']} could be {exact[0]} or {exact[1]}. Give its folder and extension too.")
    return exact[0] if exact else None


class FileIndex:
    """Files by their names, with and without extension and in any letter case."""

    def __init__(self, files: list[Path]) -> None:
        named: dict[str, list[Path]] = {}
        for file in dict.fromkeys(files):
            for name in {_parts(file.name)[-1], _parts(file.stem)[-1]}:
                named.setdefault(name, []).append(file)
        self._groups: dict[tuple[str, ...], dict[str, list[Path]]] = {(): named}
        """For the end of a path: the files that have it, by the folder that comes before."""

    def nearest(self, wanted: tuple[str, ...]) -> list[Path]:
        """The files of that name whose folders, from the innermost out, agree with most of those wanted."""
        best = self._groups[()].get(wanted[-1], [])
        for depth in range(1, len(wanted)):
            if len(best) < 2:
                break
            if wanted[-depth:] not in self._groups:
                groups = self._groups[wanted[-depth:]] = {}
                for file in best:
                    folders = _parts(str(file.absolute().parent))
                    groups.setdefault(folders[-depth] if depth <= len(folders) else "", []).append(file)
            if not (closer := self._groups[wanted[-depth:]].get(wanted[-depth - 1])):
                break
            best = closer
        return best


def read_piece_list(path: Path, files: list[Path], theory: Theory) -> dict[Path, Entry]:
    """The entry for each of `files` that the list names. It may name other files too."""
    entries: dict[Path, Entry] = {}
    index = FileIndex(files)
    for row in read_table(path, ["file"]):
        if file := named_file(row, index):
            entry = Entry(row["title"] or None, row["composer"] or None, row_key(row, theory))
            if entries.setdefault(file, entry) != entry:
                raise row.fault(f"{row['file']} is listed twice, with different details. Delete one row.")
    if not entries:
        raise PyharmError(f"{path}: the list names none of the files given. Check its file column.")
    return entries
