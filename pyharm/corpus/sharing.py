"""Share a job's files among workers, and give the outcomes in order, the same wherever the work was done."""

import pickle
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, closing, nullcontext
from itertools import groupby
from typing import TypeVar

from pyharm.arrays import batches
from pyharm.corpus.gathering import Job
from pyharm.corpus.sources import Parcel, Source, holds_chords
from pyharm.corpus.workers import Pool, Processes
from pyharm.errors import PyharmError

LARGEST_TASK, SMALLEST_TASK = 1_200_000, 60_000
"""In bytes of scores. The largest takes about three seconds."""
OPENING_COST = 1_000
"""A file costs as much as this many more bytes would."""
MOST_DEATHS = 5

T = TypeVar("T")
Outcome = Iterable[T] | PyharmError
"""What one file gave. A saved analysis is read only as it is used, and may raise its error then."""


def pool_for(
    job: Job[T], sources: Sequence[Source], jobs: int, scheduler: str | None
) -> AbstractContextManager[Pool | None]:
    """None means that the work stays in this process."""
    if scheduler:
        from pyharm.corpus.cluster import connected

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
