"""Which files a list of paths means."""

import os
from collections.abc import Iterable
from pathlib import Path

from pyharm.corpus import storage
from pyharm.errors import PyharmError
from pyharm.files import DATA, PathLike
from pyharm.score.reading import is_score

CORPORA = DATA / "corpora"


def embedded(name: str = "sarabandes", method: str = "context") -> Path:
    """The file that holds one of pyharm's own corpora."""
    path = CORPORA / f"{name}.{method}.jsonl"
    if not path.is_file():
        have = ", ".join(" by ".join(file.stem.split(".")) for file in sorted(CORPORA.glob("*.jsonl")))
        raise PyharmError(f"No embedded corpus holds {name} by {method}. There are: {have}.")
    return path


def files_below(folder: Path) -> list[Path]:
    """The files in a folder and its subfolders, less hidden ones."""
    files: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(files, key=lambda file: file.parts)


def find_files(paths: Iterable[PathLike]) -> list[Path]:
    """Replace each folder by the scores and saved analyses in and below it.

    A saved analysis of the folder's own scores is passed over, so that no piece counts twice.
    """
    files: list[Path] = []
    for path in map(Path, paths):
        if not path.is_dir():
            files.append(path)
            continue
        inside = files_below(path)
        scores = [file for file in inside if is_score(file)]
        saved = [file for file in inside if file.suffix.lower() in storage.SUFFIXES and storage.holds_readings(file)]
        names = {file.name for file in scores}
        found = scores + [file for file in saved if not (names and _only_of(file, names))]
        if not found:
            raise PyharmError(f"{path}: the folder holds no scores or saved analyses. Check the path.")
        files += found
    return files


def _only_of(saved: Path, names: set[str]) -> bool:
    try:
        return all(Path(file).name in names for file in storage.analysed_files(saved))
    except (PyharmError, ValueError):
        return False  # kept, so that its fault is reported with the other files'
