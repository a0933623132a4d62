"""A task is a list of files that are analysed together, here or by a worker that may not see the disk."""

import os
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import accumulate, groupby
from operator import itemgetter
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple, TypeVar

from pyharm.arrays import batches
from pyharm.corpus.load import HELD_BEATS, Job, blaming, pinned_scores
from pyharm.corpus.paths import holds_chords
from pyharm.corpus.piece_list import Entry
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import unpacked
from pyharm.io import dcml
from pyharm.piece import Piece
from pyharm.score.limits import MAX_MIDI_BYTES

LARGEST_TASK, SMALLEST_TASK = 2_400_000, 150_000
"""In bytes of scores. The largest takes a few seconds. Pieces are analysed faster together, so small tasks are dear."""
OPENING_COST = 1_000
"""A file costs as much as this many more bytes would."""
LARGEST_SENT = MAX_MIDI_BYTES

T = TypeVar("T")


def _read_with(file: Path) -> list[Path]:
    """A score's file, and then any others that its reader opens."""
    if not file.name.lower().endswith(dcml.SUFFIX):
        return [file]
    measures = dcml.sibling(file, "measures")
    return [file, measures, measures.parent.parent / "metadata.tsv"]


def _state(file: Path) -> tuple[int, ...]:
    """The time of the inode's change shows an edit even if the file's own time was put back."""
    with suppress(OSError):
        if S_ISREG((status := file.stat()).st_mode) and os.access(file, os.R_OK):
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()


class InputFile(NamedTuple):
    file: Path
    """As it was given."""
    entry: Entry
    states: tuple[tuple[int, ...], ...]
    """The size and times of each file that is read for it; empty for a pipe, or a file that cannot be opened."""
    place: Path
    """Where it is read."""
    contents: tuple[tuple[str, bytes], ...] = ()
    """On the way to a worker: each file that is read for it, by its absolute path."""

    @classmethod
    def of(cls, file: Path, entry: Entry) -> "InputFile":
        return cls(file, entry, tuple(map(_state, _read_with(file))), file)

    @property
    def size(self) -> int:
        return self.states[0][0] if self.states[0] else 0

    @property
    def lasting(self) -> bool:
        """Whether it is a score that can be read again."""
        return bool(self.states[0]) and not holds_chords(self.file)

    @property
    def travels(self) -> bool:
        return self.lasting and self.size <= LARGEST_SENT


def into_tasks(sources: Sequence[InputFile], workers: int, effort: int) -> list[list[InputFile]]:
    """In rounds, which give each worker an equal share. They shrink at the end, so that the workers finish together."""
    costs = [(source.size + OPENING_COST) * effort for source in sources]
    left, sizes = sum(costs), list[int]()
    while (share := left // workers) > 5 * SMALLEST_TASK:
        sizes += [min(LARGEST_TASK, share * 3 // 4)] * workers
        left -= sizes[-1] * workers
    last = min(workers, max(1, left // SMALLEST_TASK))
    cuts = list(accumulate(sizes + [left // last] * (last - 1)))
    numbers = (bisect(cuts, end - cost // 2) for end, cost in zip(accumulate(costs), costs))  # by each file's middle
    tasks = groupby(zip(numbers, sources), itemgetter(0))
    return [[source for _, source in task] for _, task in tasks]


def packed(task: Iterable[InputFile]) -> list[InputFile]:
    """A file that has gone since it was found is left out of the contents, and so is reported as missing."""
    read = cache(Path.read_bytes)  # a file that several scores need is sent once

    def contents(file: Path) -> Iterator[tuple[str, bytes]]:
        for part in _read_with(file):
            with suppress(OSError):
                yield str(_absolute(part)), read(part)

    return [source._replace(place=_absolute(source.file), contents=tuple(contents(source.file))) for source in task]


def _absolute(file: Path) -> Path:
    """With no step upwards. The file keeps its name, even if it is a link."""
    return file.parent.resolve() / file.name if ".." in file.parts else file.absolute()


def run_packed(job: Job[T], task: Sequence[InputFile]) -> list[list[T] | PyharmError]:
    """What a worker does with a task. Its errors name the files as they were given, and not the copies."""
    with unpacked(dict(part for source in task for part in source.contents)) as root:
        copies = [source._replace(place=Path(f"{root}{source.place}")) for source in task]
        return [
            PyharmError(str(outcome).replace(str(source.place), str(source.file)).replace(root, ""))
            if isinstance(outcome, PyharmError)
            else outcome
            for outcome, source in zip(run_together(job, copies), copies)
        ]


def run_together(job: Job[T], sources: Iterable[InputFile]) -> Iterator[list[T] | PyharmError]:
    """Each score's results or its error. They are what `job` gives a file at a time, but come faster."""
    for batch in batches(map(partial(_read, job), sources), _Read.beats, HELD_BEATS if job.analyse else 0):
        scores = [score for read in batch for score in read.scores]
        try:
            pieces = iter(job.analyser(scores) if job.analyse else scores)
        except TheoryError:
            raise
        except Exception:  # each file is now analysed alone, which shows the one at fault
            pieces = None
        for read in batch:
            yield read.error or _finished(job, read, [next(pieces) for _ in read.scores] if pieces else None)


class _Read(NamedTuple):
    file: Path
    scores: list[Piece]
    error: PyharmError | None = None

    def beats(self) -> int:
        return sum(len(score.grid) for score in self.scores)


def _read(job: Job[T], source: InputFile) -> _Read:
    file = source.file
    try:
        with blaming(file):
            scores = pinned_scores(source.place, job.analyser, source.entry)
    except TheoryError:
        raise
    except PyharmError as error:
        return _Read(file, [], error)
    return _Read(file, scores if source.place == file else [score.moved_to(file) for score in scores])


def _finished(job: Job[T], read: _Read, analysed: Sequence[Piece] | None) -> list[T] | PyharmError:
    try:
        with blaming(read.file):
            return list(map(job.finish, analysed or job.analyser(read.scores)))
    except TheoryError:
        raise
    except PyharmError as error:
        return error
