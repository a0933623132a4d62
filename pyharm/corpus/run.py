"""One pass over many files, of which any may be bad and some may have been done before."""

import hashlib
import logging
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pyharm.corpus.gathering import Gatherer, Job
from pyharm.corpus.journal import Journal
from pyharm.corpus.piece_list import Entry
from pyharm.corpus.sharing import outcomes, pool_for
from pyharm.corpus.sources import Source
from pyharm.errors import PyharmError, TheoryError, check_range
from pyharm.piece import Piece

T = TypeVar("T")

log = logging.getLogger("pyharm")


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
    from pyharm.version import build

    common = ascii((build(), job, job.gatherer.analyser.theory.record))
    return [hashlib.sha256(f"{common}{source!a}".encode()).hexdigest()[:32] for source in sources]
