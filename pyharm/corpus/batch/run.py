"""One pass over many files, of which any may be bad and some may have been done before."""

import hashlib
import logging
import pickle
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from pyharm.arrays import batches
from pyharm.corpus.batch.job import Gatherer, Job, Parcel, Source
from pyharm.corpus.batch.journal import Journal
from pyharm.corpus.batch.workers import Pool, Processes
from pyharm.corpus.paths import holds_chords
from pyharm.corpus.piece_list import Entry
from pyharm.errors import PyharmError, TheoryError, check_range
from pyharm.piece import Piece

LARGEST_TASK, SMALLEST_TASK = 1_200_000, 60_000
"""In bytes of scores. The largest takes about three seconds."""
OPENING_COST = 1_000
"""A file costs as much as this many more bytes would."""
MOST_DEATHS = 5

T = TypeVar("T")

log = logging.getLogger("pyharm")
Outcome = Iterable[T] | PyharmError
"""What one file gave. A saved analysis is read only as it is used, and may raise its error then."""


def pool_for(
    job: Job[T], sources: Sequence[Source], jobs: int, scheduler: str | None
) -> AbstractContextManager[Pool | None]:
    """None means that the work stays in this process."""
    if scheduler:
        from pyharm.corpus.batch.cluster import connected

        return connected(scheduler)
    jobs = min(jobs, len(_tasks([source for source in sources if source.travels], jobs, job.effort))) if jobs > 1 else 1
    return nullcontext(Processes(jobs) if jobs > 1 else None)


def outcomes(job: Job[T], sources: Sequence[Source], pool: Pool | None) -> Generator[Outcome[T], None, None]:
    def route(source: Source) -> str:
        return "chords" if holds_chords(source.file) else "away" if pool is not None and source.travels else "here"

    with closing(_from_workers(job, [source for source in sources if route(source) == "away"], pool)) as away:
        for way, group in groupby(sources, route):
            if way == "away":
                yield from (next(away) for _ in group)
            elif way == "chords":
                yield from (job.chords(source.file, source.entry) for source in group)
            else:
                yield from job.scores((str(source.file), source.entry, str(source.file)) for source in group)
        next(away, None)


def _tasks(sources: Sequence[Source], workers: int, effort: int) -> list[list[Source]]:
    """They shrink towards the end, so that all the workers finish together."""
    left = sum(source.size + OPENING_COST for source in sources)

    def share(source: Source) -> float:
        nonlocal left
        left -= source.size + OPENING_COST
        return (source.size + OPENING_COST) / min(
            LARGEST_TASK / effort, max(SMALLEST_TASK / effort, left / (2 * workers))
        )

    return list(batches(sources, share, 1))


def _from_workers(job: Job[T], sources: Sequence[Source], pool: Pool | None) -> Generator[Outcome[T], None, None]:
    if pool is None:
        return
    sent, tasks, done = pickle.dumps(job), _tasks(sources, len(pool), job.effort), 0
    while done < len(tasks):
        try:
            with closing(pool.results(sent, map(Parcel.of, tasks[done:]))) as results:
                for result in results:
                    done += 1
                    yield from result
        except BrokenExecutor:
            yield from _singly(sent, tasks[done], pool)
            done += 1


def _singly(job: bytes, sources: Sequence[Source], pool: Pool) -> Iterator[Outcome[T]]:
    """After a worker has died, a file that kills one on its own is the file at fault."""
    deaths = 0
    for source in sources:
        try:
            ((outcome,),) = pool.results(job, [Parcel.of([source])])
            deaths = 0
        except BrokenExecutor as cause:
            deaths += 1
            if deaths == MOST_DEATHS:
                raise PyharmError("The workers die on every file. Give them more memory, or use one job.") from cause
            outcome = PyharmError(f"{source.file}: a worker died on this file. Give it more memory, or leave it out.")
        yield outcome


def _unseen(done: int, total: int) -> AbstractContextManager[Callable[[], object]]:
    return nullcontext(lambda: None)


@dataclass
class Run:
    gatherer: Gatherer
    files: Sequence[Path]
    entries: Mapping[Path, Entry]
    jobs: int = 1
    scheduler: str | None = None
    on_error: Callable[[PyharmError], object] | None = None
    """Takes each bad file's error, which is otherwise raised."""
    progress: Callable[[int, int], AbstractContextManager[Callable[[], object]]] = _unseen
    """Given how many files were done before and how many there are, it gives a function to call after each other."""
    failed: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        check_range("The number of jobs", self.jobs, 1, 1024)
        if self.scheduler and self.jobs > 1:
            raise PyharmError("A cluster has its own workers. Give either a scheduler or a number of jobs.")

    def results(
        self, finish: Callable[[Piece], T], journal: Journal | None = None, effort: int = 1
    ) -> Generator[T, None, None]:
        """`finish(piece)` for each piece, in order.

        With a journal, the results must be fit for JSON, and the repr of `finish` must show all that they depend on.
        """
        return self.perform(Job(self.gatherer, finish, effort), journal)

    def perform(self, job: Job[T], journal: Journal | None = None) -> Generator[T, None, None]:
        sources = [Source.of(file, self.entries.get(file, Entry())) for file in self.files]
        keys = [""] * len(sources) if journal is None else _keys(job, sources)
        wanted = [source for source, key in zip(sources, keys) if journal is None or key not in journal]
        if journal is not None and len(journal):
            journal.used = len(sources) - len(wanted)
            log.warning(
                f"Resuming: {journal.used:,} of {len(sources):,} files were done before."
                if journal.used
                else "Starting afresh: the unfinished run had other files, options, rules or another pyharm."
            )
        with (
            pool_for(job, wanted, self.jobs, self.scheduler) as pool,
            closing(outcomes(job, wanted, pool)) as fresh,
            self.progress(len(sources) - len(wanted), len(sources)) as advance,
        ):
            for source, key in zip(sources, keys):
                if journal is not None and key in journal:
                    yield from journal[key]
                    continue
                if isinstance(outcome := next(fresh), PyharmError):
                    self._report(outcome)
                else:
                    if journal is not None and source.lasting:
                        journal.add(key, outcome)
                    yield from self._reporting(outcome)
                advance()
            next(fresh, None)  # lets the workers end their task in peace, and so stay for another run

    def _reporting(self, results: Iterable[T]) -> Iterator[T]:
        try:
            yield from results
        except TheoryError:
            raise
        except PyharmError as error:
            self._report(error)

    def _report(self, error: PyharmError) -> None:
        if not self.on_error:
            raise error
        self.failed += 1
        self.on_error(error)


def _keys(job: Job[T], sources: Iterable[Source]) -> list[str]:
    from pyharm.corpus.batch.workers import build

    common = ascii((build(), job, job.gatherer.analyser.theory.record))
    return [hashlib.sha256(f"{common}{source!a}".encode()).hexdigest()[:32] for source in sources]
