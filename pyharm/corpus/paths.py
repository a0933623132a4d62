"""Which files a list of paths means.

## What a folder gives

A folder gives its scores, its saved analyses, and any person's RomanText that has no score beside it. If it has no
scores or saved analyses, or with `--labels`, it gives people's labels. Hidden files are ignored, and so are When in
Rome's further analyses, such as `analysis_B.txt`.

Only a file that you name twice counts twice. Links to one file are one file, but copies are not. A saved piece is
passed over if its score, or an earlier analysis of it, is given too. It is matched by its path, or by `score_sha256` if
the score has moved. To read a saved analysis whole, give it alone.
"""

import logging
import os
import re
from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from pyharm.corpus import label_files
from pyharm.errors import PyharmError
from pyharm.files import DATA, PathLike, file_sha256
from pyharm.files.guard import file_identity
from pyharm.io import analysis_json, progression_text
from pyharm.score.reading import EXPORTS, is_score
from pyharm.text import counted

CORPORA = DATA / "corpora"


def embedded_file(name: str = "sarabandes", method: str = "context") -> Path:
    """The file that holds one of pyharm's own corpora."""
    path = CORPORA / f"{name}.{method}.jsonl"
    if not path.is_file():
        have = ", ".join(" by ".join(file.stem.split(".")) for file in sorted(CORPORA.glob("*.jsonl")))
        raise PyharmError(f"No embedded corpus holds {name} by {method}. There are: {have}.")
    return path


@dataclass(frozen=True)
class InputFiles:
    """Files to read, which need not be searched again."""

    files: list[Path]
    named: set[Path]
    """Those that were given as paths, and not found in a folder."""
    unreadable: set[Path]
    """The folders and links among them, which could not be searched. Reading one reports why."""
    repeats: dict[Path, set[int]]
    """The places, from 0, of a saved analysis's pieces that another file gives."""
    warnings: list[str]
    corrected: dict[Path, list[Path]]
    """For each folder that gave its scores, the corrected tables in it."""

    def __iter__(self) -> Iterator[Path]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)

    def warn(self, others: Iterable[Path]) -> None:
        """Say what is passed over, once however often the files are read. `others` are read through an option."""
        read = set(map(identity, chain(self.named, others))) if self.corrected else set()
        for folder, tables in self.corrected.items():
            if unread := [table for table in tables if identity(table) not in read]:
                self.warnings.append(
                    f"{folder}: it holds scores and {counted(len(unread), 'corrected table')}, such as "
                    f"{unread[0].name}. Only the scores were read. To use the corrections, name them, or add --labels."
                )
        self.corrected.clear()
        while self.warnings:
            logging.getLogger("pyharm").warning(self.warnings.pop(0))


def identity(path: Path) -> Hashable:
    """The same for every name of a file, by way of links of either kind."""
    found = file_identity(path)
    return found if found and found[1] else path.absolute()


def files_below(folder: Path, suffixes: Collection[str] = ()) -> tuple[list[Path], list[Path]]:
    """The files in a folder and its subfolders, less hidden ones; and the folders and links that cannot be read.

    Links are followed last, so that a file is known by its own name if it has one, and never back to a folder above.
    A broken link is ignored unless it is named like a folder or a score, or has one of the suffixes.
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
            other = re.fullmatch(r"\.[a-z][a-z0-9]*", suffix := path.suffix.lower()) and suffix not in suffixes
            if not other or is_score(path) or os.path.isdir(path):  # noqa: PTH112
                unreadable.append(path)
            continue
        for entry in (entry for entry in entries if not entry.name.startswith(".")):
            if not entry.is_symlink():
                waiting.appendleft((path / entry.name, str(Path(real, entry.name))))
            elif Path(target := os.path.realpath(entry)) not in (*Path(real).parents, *top.parents):
                waiting.append((path / entry.name, target))
    return sorted(files, key=lambda file: file.parts), sorted(unreadable)


def find_files(paths: PathLike | Iterable[PathLike], labels: bool = False) -> InputFiles:
    """Replace each folder by the scores and analyses in and below it, or only by its `labels`.

    Only a file named twice counts twice.
    """
    if isinstance(paths, InputFiles):
        return paths
    given: list[tuple[Path, Path]] = []
    unreadable: set[Path] = set()
    taken: dict[Hashable, bool] = {}
    warnings: list[str] = []
    corrected: dict[Path, list[Path]] = {}
    for path in map(Path, listed(paths)):
        # Path.is_dir raises where there is no permission.
        files, closed = _in_folder(path, labels, corrected) if os.path.isdir(path) else ([path], [])  # noqa: PTH112
        unreadable.update(closed)
        for file in files + closed:
            if (same := identity(file)) not in taken or (taken[same] and file == path):
                taken[same] = file == path
                given.append((file, path))
    named = {file for file, path in given if file == path}
    repeats, spent = {}, set()
    for file, places, count in _repeats(given):
        repeats[file], whole = places, len(places) == count
        part = "" if whole else f"{counted(len(places), 'piece')} of {count:,} "
        warnings.append(f"{file}: {part}passed over, since scores or other saved analyses would count twice.")
        if whole and file not in named:
            spent.add(file)
    return InputFiles([file for file, _ in given if file not in spent], named, unreadable, repeats, warnings, corrected)


def piece_files(files: Iterable[Path]) -> Iterator[str]:
    """What the pieces in these files will give as their `file`. A fault is left for whatever reads them."""
    for file in files:
        if not _is_saved(file):
            yield str(file)
        else:
            yield from (origin.file for origin in _origins(file))


def recorded_file(name: str, record: Path) -> Path | None:
    """The file that a table or a saved analysis names. It was written here, in its own folder or in one above."""
    above = Path(os.path.normpath(record.absolute())).parents
    places = chain([record.parent / name, Path(name)], (folder / name for folder in above))
    return next(filter(os.path.isfile, places), None)


def _origins(saved: Path) -> list[analysis_json.Origin]:
    with suppress(PyharmError, ValueError, OSError):
        if saved.is_file():
            return list(analysis_json.origins(saved))
    return []


def _is_saved(file: Path) -> bool:
    return file.suffix.lower() in analysis_json.SUFFIXES


def _in_folder(folder: Path, labels: bool, corrected: dict[Path, list[Path]]) -> tuple[list[Path], list[Path]]:
    """Without `labels`, a person's RomanText counts if it has no score, and other labels if there is nothing else."""
    inside, unreadable = files_below(folder, analysis_json.SUFFIXES)
    scores = list(filter(is_score, inside))
    beside = label_files.Neighbours(scores)
    if labels:
        files = label_files.label_files(inside)
        taken = set(map(beside.score_of, files))
        files += [score for score in scores if score not in taken and label_files.holds_numerals(score)]
        if not files and not unreadable:
            raise PyharmError(f"{folder}: the folder holds no labels. Leave out --labels to analyse its scores.")
        return files, unreadable
    files = [*scores, *filter(analysis_json.holds_pieces, filter(_is_saved, inside))]
    texts = label_files.label_files([file for file in inside if file.suffix.lower() not in (".csv", ".tsv")])
    alone = [text for text in texts if not beside.score_of(text) and not label_files.is_unchanged_export(text)]
    if files and (tables := label_files.corrected_tables(inside)):
        corrected[folder] = tables
    files = files + alone if files else label_files.label_files(inside)
    if not files and not unreadable:
        if export := next(filter(None, (EXPORTS.get(file.suffix.lower()) for file in inside)), None):
            raise PyharmError(
                f"{folder}: the folder holds only a program's own files. Open each in {export}, and give those."
            )
        raise PyharmError(f"{folder}: the folder holds no scores or saved analyses. Check the path.")
    return files, unreadable


def _repeats(given: list[tuple[Path, Path]]) -> Iterator[tuple[Path, set[int], int]]:
    """Each saved analysis that repeats a score or an earlier analysis: the places of those pieces, out of how many.

    `given` pairs each file with the path that led to it.
    """
    analyses = {identity(file): (file, path) for file, path in given if _is_saved(file)}
    if not analyses or len(given) == 1:
        return
    scores: dict[Hashable, set[Path]] = defaultdict(set)
    for file, path in given:
        if not _is_saved(file):
            for mark in _marks(file, file_sha256(file))[1]:
                scores[mark].add(path)
    earlier: set[Hashable] = set()
    for saved, path in analyses.values():
        origins = _origins(saved)
        repeats, gone, own = set(), set(), False
        offered: set[Hashable] = set()
        for place, (recorded, number, sha256, composed, line) in enumerate(origins):
            name = "" if composed else recorded
            score = recorded_file(name, saved) if name else None
            if name and not score and not sha256:  # an earlier version's analysis, whose folder may have been renamed
                score = next(filter(os.path.isfile, [saved.parent / Path(name).name]), None)
            sought, shown = _marks(score, sha256)
            if any(mark in scores or (mark, number) in earlier for mark in [*sought, line]):
                repeats.add(place)
            elif name and not score:
                gone.add(place)
            own = own or any(path in scores.get(mark, ()) for mark in sought)
            offered.update((mark, number) for mark in [*shown, line])
        earlier |= offered
        if repeats:  # in an analysis of its own folder, a score that is gone was taken out on purpose
            yield saved, (repeats | gone) if own else repeats, len(origins)


def _marks(score: Path | None, sha256: str | None) -> tuple[list[Hashable], list[Hashable]]:
    """What a piece seeks among the others, and what it shows them. `score` is None if it is gone.

    Two scores are one if they are the same file; or if they have the same bytes, and share a name or one is gone.
    """
    file = [identity(score)] if score else []
    if not sha256:
        return file, file
    copy, gone = (sha256, score and score.name), (sha256, None)
    return [*file, copy, gone] if score else [sha256], [*file, copy, sha256]


def holds_chords(file: Path) -> bool:
    """Whether it is an analysis or a typed progression, and no score."""
    return file.suffix.lower() in analysis_json.SUFFIXES | progression_text.SUFFIXES or bool(
        label_files.label_format(file)
    )


def listed(paths: PathLike | Iterable[PathLike]) -> list[PathLike]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)
