"""Which files a list of paths means."""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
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

    So that no piece counts twice, a folder's file comes once, and a saved analysis of its own scores is passed over.
    """
    files: list[Path] = []
    named: set[str] = set()
    found: set[str] = set()
    for path in map(Path, paths):
        folder = path.is_dir()
        for file in _in_folder(path) if folder else [path]:
            if (place := os.path.abspath(file)) not in found and not (folder and place in named):  # noqa: PTH100
                files.append(file)
                (found if folder else named).add(place)
    return files


def piece_files(files: Iterable[Path]) -> Iterator[str]:
    """What the pieces in these files will give as their `file`. A fault is left for whatever reads them."""
    for file in files:
        if file.suffix.lower() not in storage.SUFFIXES:
            yield str(file)
        elif file.is_file():
            with suppress(PyharmError, ValueError):
                yield from storage.analysed_files(file)


def _in_folder(folder: Path) -> list[Path]:
    inside = files_below(folder)
    scores = [file for file in inside if is_score(file)]
    saved = [file for file in inside if file.suffix.lower() in storage.SUFFIXES and storage.holds_readings(file)]
    if not scores and not saved:
        raise PyharmError(f"{folder}: the folder holds no scores or saved analyses. Check the path.")
    tails = {file.absolute().parts[-2:] for file in scores} if saved else set()
    return scores + [file for file in saved if not (tails and _only_of(file, tails))]


def _only_of(saved: Path, tails: set[tuple[str, ...]]) -> bool:
    """A score is known by its name and its folder's. One that has since moved may be the one beside the analysis."""

    def known(file: Path) -> bool:
        beside = not file.exists() and (saved.absolute().parent.name, file.name) in tails
        return beside or file.absolute().parts[-2:] in tails

    try:
        only = all(known(Path(file)) for file in storage.analysed_files(saved))
    except (PyharmError, ValueError, OSError):
        return False  # kept, so that its fault is reported with the other files'
    if only:
        logging.getLogger("pyharm").info(f"{saved}: passed over, since its scores are in the folder.")
    return only
