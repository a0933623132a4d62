"""One pass over many files, of which any may be bad and some may have been done before."""

import hashlib
import logging
import pickle
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from pyharm.corpus.batch.journal import Journal
from pyharm.corpus.batch.tasks import InputFile, into_tasks, packed, run_packed, run_together
from pyharm.corpus.batch.workers import Pool, Processes, build
from pyharm.corpus.load import Job
from pyharm.corpus.paths import holds_chords
from pyharm.corpus.piece_list import Entry
from pyharm.errors import PyharmError
from pyharm.options import BatchOptions

MOST_DEATHS = 5

T = TypeVar("T")

log = logging.getLogger("pyharm")
Outcome = Iterable[T] | PyharmError
"""What one file gave. A saved analysis is read only as it is used, and may raise its error then."""
Progress = Callable[[int, int], AbstractContextManager[Callable[[], object]]]
"""Given how many files were done before and how many there are, it gives a function to call after each other."""


def run(
    job: Job[T],
    files: Iterable[tuple[Path, Entry]],
    options: BatchOptions,
    journal: Journal | None,
    progress: Progress | None,
) -> Generator[Outcome[T], None, None]:
    """Each file's outcome, in order."""
    sources = [InputFile.of(file, entry) for file, entry in files]
    keys = [""] * len(sources) if journal is None else _keys(job, sources)
    wanted = [source for source, key in zip(sources, keys) if journal is None or key not in journal]
    done = len(sources) - len(wanted)
    if journal is not None and len(journal):
        journal.used = done
        log.warning(
            f"Resuming: {done:,} of {len(sources):,} files were done before."
            if done
            else "Starting afresh: the unfinished run had other files, options, rules or another pyharm."
        )
    with (
        _pool(job, wanted, options) as pool,
        closing(_outcomes(job, wanted, pool)) as fresh,
        progress(done, len(sources)) if progress else nullcontext(lambda: None) as advance,
    ):
        for source, key in zip(sources, keys):
            if journal is not None and key in journal:
                yield journal[key]
                continue
            outcome = next(fresh)
            if journal is not None and source.lasting and not job.reads_labels and not isinstance(outcome, PyharmError):
                journal.add(key, outcome)
            yield outcome
            advance()
        next(fresh, None)  # lets the workers end their task in peace, and so stay for another run


def _keys(job: Job[T], sources: Iterable[InputFile]) -> list[str]:
    common = ascii((build(), job, job.analyser.theory.record))
    return [hashlib.sha256(f"{common}{source!a}".encode()).hexdigest()[:32] for source in sources]


def _pool(job: Job[T], sources: Sequence[InputFile], options: BatchOptions) -> AbstractContextManager[Pool | None]:
    """None means that the work stays in this process."""
    if options.scheduler:
        from pyharm.corpus.batch.cluster import connected

        return connected(options.scheduler)
    if (jobs := options.jobs) > 1:
        jobs = min(jobs, len(into_tasks([source for source in sources if source.travels], jobs, job.effort)))
    return nullcontext(Processes(jobs) if jobs > 1 else None)


def _outcomes(job: Job[T], sources: Sequence[InputFile], pool: Pool | None) -> Generator[Outcome[T], None, None]:
    def route(source: InputFile) -> str:
        if job.reads_labels or holds_chords(source.file):
            return "chords"
        return "away" if pool is not None and source.travels else "here"

    with closing(_from_workers(job, [source for source in sources if route(source) == "away"], pool)) as away:
        for way, group in groupby(sources, route):
            if way == "away":
                yield from (next(away) for _ in group)
            elif way == "chords":
                yield from (job(source.file, source.entry) for source in group)
            else:
                yield from run_together(job, group)
        next(away, None)


def _from_workers(job: Job[T], sources: Sequence[InputFile], pool: Pool | None) -> Generator[Outcome[T], None, None]:
    if pool is None:
        return
    sent, tasks, done = pickle.dumps(partial(run_packed, job)), into_tasks(sources, len(pool), job.effort), 0
    while done < len(tasks):
        try:
            with closing(pool.results(sent, map(packed, tasks[done:]))) as results:
                for result in results:
                    done += 1
                    yield from result
        except BrokenExecutor:
            yield from _singly(sent, tasks[done], pool)
            done += 1


def _singly(job: bytes, sources: Sequence[InputFile], pool: Pool) -> Iterator[Outcome[T]]:
    """After a worker has died, a file that kills one on its own is the file at fault."""
    deaths = 0
    for source in sources:
        try:
            ((outcome,),) = pool.results(job, [packed([source])])
            deaths = 0
        except BrokenExecutor as cause:
            deaths += 1
            if deaths == MOST_DEATHS:
                raise PyharmError("The workers die on every file. Give them more memory, or use one job.") from cause
            outcome = PyharmError(f"{source.file}: a worker died on this file. Give it more memory, or leave it out.")
        yield outcome
