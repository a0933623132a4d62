"""From paths to readings: scores are analysed, saved analyses are read, and folders are searched for both."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.claims import Case
from pyharm.analysis.reading import Reading
from pyharm.corpus import storage
from pyharm.errors import PyharmError, TheoryError, check_range
from pyharm.files import DATA, PathLike
from pyharm.score.reading import SCORE_SUFFIXES, read_score

CORPORA = DATA / "corpora"
BATCH_BYTES = 1_000_000
"""Files are analysed together up to this size, which spreads numpy's overhead and bounds memory."""

Outcome = list[Reading] | PyharmError
"""What one file gave."""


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
    return sorted(files)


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
        scores = [file for file in inside if file.suffix.lower() in SCORE_SUFFIXES]
        saved = [file for file in inside if file.suffix.lower() in storage.SUFFIXES and storage.holds_readings(file)]
        names = {file.name for file in scores}
        found = scores + [file for file in saved if not (names and _only_of(file, names))]
        if not found:
            raise PyharmError(f"{path}: the folder holds no scores or saved analyses. Check the path.")
        files += found
    return files


def _only_of(saved: Path, names: set[str]) -> bool:
    try:
        return all(Path(reading.file or "").name in names for reading in storage.read_readings(saved))
    except PyharmError:
        return False  # kept, so that its fault is reported with the other files'


def gather(files: Sequence[Path], analyser: Analyser, jobs: int = 1) -> Iterator[Outcome]:
    """Yield an outcome for each file, in order, whatever the number of worker processes."""
    check_range("The number of jobs", jobs, 1, 1024)
    batches = list(_batches(files, BATCH_BYTES if jobs == 1 else BATCH_BYTES // 4))
    if jobs == 1 or len(batches) == 1:
        results = (_gather_batch(batch, analyser) for batch in batches)
    else:
        from joblib import Parallel, delayed

        workers = Parallel(min(jobs, len(batches)), return_as="generator")
        results = workers(delayed(_gather_batch)(batch, analyser) for batch in batches)
    for outcomes in results:
        yield from outcomes


def _batches(files: Sequence[Path], limit: int) -> Iterator[list[Path]]:
    batch: list[Path] = []
    size = 0
    for file in files:
        batch.append(file)
        size += file.stat().st_size if file.is_file() else 0
        if size >= limit:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _gather_batch(files: Sequence[Path], analyser: Analyser) -> list[Outcome]:
    loaded = [_load(file, analyser) for file in files]
    readings = iter(analyser([item for item in loaded if isinstance(item, Case)]))
    return [[next(readings)] if isinstance(item, Case) else item for item in loaded]


def _load(file: Path, analyser: Analyser) -> Case | Outcome:
    try:
        if file.suffix.lower() in storage.SUFFIXES:
            return list(storage.read_readings(file))
        return analyser.case(read_score(file))
    except TheoryError:
        raise
    except PyharmError as error:
        return error
