"""Which files a list of paths means."""

import filecmp
import logging
import os
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.files import DATA, PathLike
from pyharm.io import json_lines, progression_text
from pyharm.score.reading import is_score
from pyharm.text import counted

CORPORA = DATA / "corpora"


def embedded_file(name: str = "sarabandes", method: str = "context") -> Path:
    """The file that holds one of pyharm's own corpora."""
    path = CORPORA / f"{name}.{method}.jsonl"
    if not path.is_file():
        have = ", ".join(" by ".join(file.stem.split(".")) for file in sorted(CORPORA.glob("*.jsonl")))
        raise PyharmError(f"No embedded corpus holds {name} by {method}. There are: {have}.")
    return path


class FoundFiles(list[Path]):
    """Files to read, which need not be searched again."""

    def __init__(self) -> None:
        super().__init__()
        self.unreadable: set[Path] = set()
        """The folders and links among them, which could not be searched. Reading one reports why."""
        self.repeats: dict[Path, frozenset[int]] = {}
        """The places, from 0, of a saved analysis's pieces that another file gives."""


def files_below(folder: Path) -> tuple[list[Path], list[Path]]:
    """The files in a folder and its subfolders, less hidden ones; and the folders and links that cannot be read.

    Links are followed last, so that a file is known by its own name if it has one, and never back to a folder above.
    """
    files, unreadable, seen = [], [], set()
    top = Path(os.path.realpath(folder))
    waiting = deque([(folder, str(top))])
    while waiting:
        path, real = waiting.popleft()
        if real in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(path) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except NotADirectoryError:
            files.append(path)
            continue
        except OSError:
            unreadable.append(path)
            continue
        for entry in (entry for entry in entries if not entry.name.startswith(".")):
            if not entry.is_symlink():
                waiting.appendleft((path / entry.name, str(Path(real, entry.name))))
            elif Path(target := os.path.realpath(entry)) not in (*Path(real).parents, *top.parents):
                waiting.append((path / entry.name, target))
    return sorted(files, key=lambda file: file.parts), sorted(unreadable)


def find_files(paths: Iterable[PathLike]) -> FoundFiles:
    """Replace each folder by the scores and saved analyses in and below it, so that none of its pieces counts twice."""
    if isinstance(paths, FoundFiles):
        return paths
    files = FoundFiles()
    named: set[str] = set()
    found: set[str] = set()
    for path in map(Path, paths):
        folder = os.path.isdir(path)  # noqa: PTH112, since Path.is_dir raises where there is no permission
        for file in _in_folder(path, files) if folder else [path]:
            if (place := os.path.realpath(file)) not in found and not (folder and place in named):
                files.append(file)
                (found if folder else named).add(place)
    return files


def piece_files(files: Iterable[Path]) -> Iterator[str]:
    """What the pieces in these files will give as their `file`. A fault is left for whatever reads them."""
    for file in files:
        if file.suffix.lower() not in json_lines.SUFFIXES:
            yield str(file)
        else:
            yield from (origin.file for origin in _origins(file))


def recorded_file(name: str, record: Path) -> Path | None:
    """The file that a table or a saved analysis names. It was written here, in its own folder or in one above."""
    above = Path(os.path.normpath(record.absolute())).parents
    places = chain([record.parent / name, Path(name)], (folder / name for folder in above))
    return next(filter(os.path.isfile, places), None)


def _origins(saved: Path) -> list[json_lines.Origin]:
    with suppress(PyharmError, ValueError, OSError):
        if saved.is_file():
            return list(json_lines.origins(saved))
    return []


def _in_folder(folder: Path, found: FoundFiles) -> list[Path]:
    inside, unreadable = files_below(folder)
    scores = [file for file in inside if is_score(file)]
    saved = [file for file in inside if file.suffix.lower() in json_lines.SUFFIXES and json_lines.holds_pieces(file)]
    if not scores and not saved and not unreadable:
        raise PyharmError(f"{folder}: the folder holds no scores or saved analyses. Check the path.")
    found.unreadable.update(unreadable)
    kept, known = [], _Known(scores if saved else [])
    for file in saved:
        origins = _origins(file)
        repeats = known.repeats(file, origins)
        if not repeats or len(repeats) < len(origins):
            kept.append(file)
            found.repeats[file] = repeats
        if repeats:
            part = f"{counted(len(repeats), 'piece')} of {len(origins):,} " if file in kept else ""
            cause = "the folder's scores, or another saved analysis, would count twice"
            logging.getLogger("pyharm").warning(f"{file}: {part}passed over, since {cause}.")
    return scores + kept + unreadable


class _Known:
    """A folder's scores, and the pieces of its saved analyses so far."""

    def __init__(self, scores: list[Path]) -> None:
        self._named: dict[str, list[Path]] = defaultdict(list)
        for score in scores:
            self._named[score.name].append(score)
        self._scores = set(map(os.path.realpath, scores))
        self._homes = Counter(Path(os.path.realpath(score.parent)) for score in scores)
        self._saved: set[object] = set()

    def repeats(self, saved: Path, origins: list[json_lines.Origin]) -> frozenset[int]:
        """The places of the pieces that are known. In an analysis of these scores, so are those whose score is gone."""
        places = {name: recorded_file(name, saved) for name in {origin.file for origin in origins} - {""}}
        gone = {name for name, place in places.items() if not place}
        own = {name for name, place in places.items() if place and self._holds(place)}
        if own or self._held(gone, saved):
            own |= gone
        # A bare name says which piece it is only among the analyses in one folder.
        sources = {
            name: os.path.realpath(place) if place else Path(name) if Path(name).parent.parts else saved.parent / name
            for name, place in places.items()
        }
        marks = [{digest, (sources[file], number) if file else digest} for file, number, digest in origins]
        repeats = {n for n, origin in enumerate(origins) if origin.file in own or marks[n] & self._saved}
        self._saved.update(*marks)
        return frozenset(repeats)

    def _holds(self, file: Path) -> bool:
        """Whether it is one of the scores, or one is its copy."""
        if os.path.realpath(file) in self._scores:
            return True
        with suppress(OSError):
            return any(filecmp.cmp(file, score, shallow=False) for score in self._named.get(file.name, ()))
        return False

    def _held(self, gone: set[str], saved: Path) -> bool:
        """Whether files that are gone seem to be these scores, before they or their folders were moved or renamed."""
        files, home = list(map(Path, gone)), Path(os.path.realpath(saved.parent))
        folders = Counter(file.parent for file in files)
        if not files or not self._scores:
            return False
        if any(folder.name and _meant(folder, home) in self._homes for folder in folders):
            return True  # their folder is still here, with other scores
        if all(file.name in self._named for file in files):
            if not files[1:] and not self._homes[home] and not _meant(files[0].parent, home):
                return False  # one name, in a folder that is gone, may be another composer's
            return any(home == place or home in place.parents for place in self._homes)
        return folders[Path()] == self._homes[home] > 0


def _meant(folder: Path, home: Path) -> Path | None:
    """The folder that an analysis in `home` names, if it is still there."""
    places = filter(os.path.isdir, (above / folder for above in (home, Path(), *home.parents)))
    return next((place.resolve() for place in places), None)


def holds_chords(file: Path) -> bool:
    """Whether it is a saved analysis or a typed progression, and no score."""
    return file.suffix.lower() in json_lines.SUFFIXES | progression_text.SUFFIXES


def listed(paths: PathLike | Iterable[PathLike]) -> list[PathLike]:
    return [paths] if isinstance(paths, str | os.PathLike) else paths if isinstance(paths, list) else list(paths)
