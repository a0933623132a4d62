"""The pieces in many files, analysed as they are asked for."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from copy import copy
from dataclasses import dataclass
from itertools import chain, groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pyharm.analysis.analyser import Analyser
from pyharm.corpus.load import Job
from pyharm.corpus.paths import CORPORA, InputFiles, embedded_file, find_files, piece_files
from pyharm.corpus.piece_list import NO_ENTRY, read_piece_list
from pyharm.corpus.subcorpus import Choice
from pyharm.errors import PyharmError, TheoryError, check_range
from pyharm.files import PathLike
from pyharm.files.guard import refuse_folder, refuse_overwrite
from pyharm.io import formats
from pyharm.options import CorpusOptions, SubcorpusOptions
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

if TYPE_CHECKING:
    from pyharm.corpus.batch.journal import Journal
    from pyharm.corpus.batch.run import Progress

ENGRAVING_EFFORT = 30

T = TypeVar("T")
Pieces = Piece | PathLike | Iterable[Piece | PathLike] | None
"""Analysed pieces or paths, or one of either. None means the embedded sarabandes."""


def past_bad_files(
    outcomes: Iterable[Iterable[T] | PyharmError], on_error: Callable[[PyharmError], object] | None
) -> Iterator[T]:
    """The results of each file in turn. A fault of the theory's would spoil every file, so it always ends the run."""
    for outcome in outcomes:
        try:
            if isinstance(outcome, PyharmError):
                raise outcome
            yield from outcome
        except PyharmError as error:
            if not on_error or isinstance(error, TheoryError):
                raise
            on_error(error)


def resumable(output: Path | None) -> "AbstractContextManager[Journal | None]":
    """The journal of a run that writes this file, if it writes one."""
    if output is None:
        return nullcontext()
    from pyharm.corpus.batch.journal import journal_for

    return journal_for(output)


def _whole(piece: Piece) -> Piece:
    return piece


@dataclass(frozen=True)
class _IfChosen(Generic[T]):
    choice: Choice
    finish: Callable[[Piece], T]

    def __call__(self, piece: Piece) -> T | None:
        return self.finish(piece) if piece in self.choice else None


class Analyses(Iterator[Piece]):
    """An iterator of pieces. Given unstarted to `save`, `train` or the like, it has the workers do their work too."""

    def __init__(self, paths: PathLike | Iterable[PathLike], options: CorpusOptions) -> None:
        self.files = found = find_files(paths, options.labels)
        self.options, self.analyser = options, Analyser.of(options)
        self.theory = self.analyser.theory
        piece_lists = [Path(options.pieces)] if options.pieces else []
        self.entries = read_piece_list(piece_lists[0], found, self.theory) if piece_lists else {}
        self.inputs = [*found, *self.theory.all_files, *piece_lists, *options.other_files]
        check_range("The number of jobs", options.jobs, 1, 1024)
        if options.scheduler and options.jobs > 1:
            raise PyharmError("A cluster has its own workers. Give either a scheduler or a number of jobs.")
        self.progress: Progress | None = None
        self.started, self._failed, self._choice = False, 0, Choice()
        self._running: Generator[Piece, None, None] | None = None

    def only(self, **conditions: str | None) -> "Analyses":
        """Keep to the pieces that `subcorpus` would choose, without holding them. Give all conditions in one call."""
        if self.started or self._choice != Choice():
            raise PyharmError("The pieces have been chosen already. Call `only` once, straight after `analyse_all`.")
        self._choice = Choice(SubcorpusOptions.of(conditions)).among(piece_files(self.files))
        return self

    def part(self, files: InputFiles) -> "Analyses":
        """The chosen pieces in some of the files, before any has been asked for."""
        part = copy(self)
        part.files = files
        return part

    def __next__(self) -> Piece:
        if not self.started:
            self.started, self._running = True, self.each(_whole)
        if not self._running:
            raise StopIteration
        return next(self._running)

    def close(self) -> None:
        """Stop any workers now."""
        self.started = True
        if self._running:
            self._running.close()

    @property
    def _direct(self) -> bool:
        """One file, or the embedded ones, leave nothing to share among workers or to resume."""
        few = len(self.files) == 1 or all(file.parent == CORPORA for file in self.files)
        return few and not self.options.scheduler

    def each(
        self, finish: Callable[[Piece], T], journal: "Journal | None" = None, *, analyse: bool = True, effort: int = 1
    ) -> Generator[T, None, None]:
        """`finish(piece)` for each chosen piece, in order. `Job` explains `analyse` and `effort`.

        With a journal, the results must be fit for JSON, and the repr of `finish` must show all that they depend on.
        """
        self.files.warn(self.options.other_files)
        job = Job(self.analyser, _IfChosen(self._choice, finish), analyse, effort, self.files.repeats)
        files = [(file, self.entries.get(file, NO_ENTRY)) for file in self.files]
        outcomes: Generator[Iterable[T | None] | PyharmError, None, None]
        if self._direct and journal is None:
            outcomes = (job(file, entry) for file, entry in files)
        else:
            from pyharm.corpus.batch.run import run

            outcomes = run(job, files, self.options, journal, self.progress)
        found = False
        with closing(outcomes):
            for result in past_bad_files(outcomes, self._report):
                if result is not None:
                    found = True
                    yield result
        if not found and self._failed < len(self.files):
            self._choice.refuse()

    def _report(self, error: PyharmError) -> None:
        if not self.options.on_error:
            raise error
        self._failed += 1
        self.options.on_error(error)

    def results(
        self, finish: Callable[[Piece], T], journal: "Journal | None" = None, effort: int = 1
    ) -> Generator[T, None, None]:
        """As `each`. If the files give nothing, that is an error, so an old output is not replaced by nothing."""
        self.started = True
        found = False
        with closing(self.each(finish, journal, effort=effort)) as results:
            for result in results:
                found = True
                yield result
        if (count := self._failed) == len(self.files) > 0:
            raise PyharmError(f"None of the {count} files could be read." if count > 1 else "No file could be read.")
        if not found and self.files and (self.options.labels or self.options.score):
            whose = f" for {self.options.score}" if self.options.score else ""
            raise PyharmError(f"{next(iter(self.files))}: no numerals{whose} were found. Check the paths.")

    def _texts(self, name: str, journal: "Journal | None" = None) -> "closing[Generator[str, None, None]]":
        effort = ENGRAVING_EFFORT if name in formats.NOTATED else 1
        return closing(self.results(formats.Rendering(name, self.theory), journal, effort))

    def text(self, format: str) -> Generator[str, None, None]:
        """The pieces in a text format, a piece at a time."""
        with self._texts(format) as texts:
            first = list(islice(texts, 1))  # so that a refusal comes before any header
            yield from formats.joined(chain(first, texts), format)

    def save(self, path: Path, format: str | None) -> Sequence[Path]:
        """Resumes an interrupted run onto the same path."""
        refuse_overwrite(path, self.inputs)
        name = formats.file_format(path, format)
        if name not in formats.TEXT_FORMATS:
            return formats.save(self.results(_whole), path, self.theory, format, self.inputs)
        refuse_folder(path)
        with resumable(None if self._direct else path) as journal, self._texts(name, journal) as texts:
            return formats.write(texts, path, name, self.inputs, None if journal is None else journal.folder)


def analyse_all(paths: PathLike | Iterable[PathLike], **options: Any) -> Analyses:
    """Yield the pieces in scores, saved analyses, typed progressions and folders, in order.

    The options are `CorpusOptions`.
    """
    return Analyses(paths, CorpusOptions.of(options))


def streams(pieces: Pieces, options: CorpusOptions) -> Iterator[Iterable[Piece]]:
    """Each run of neighbouring paths as unstarted `Analyses`, and each run of pieces as it is."""
    if isinstance(pieces, Analyses) and not pieces.started:
        yield pieces
        return
    pieces = embedded_file() if pieces is None else pieces
    items: Iterable[Any] = [pieces] if isinstance(pieces, Piece | str | os.PathLike) else pieces
    for analysed, group in groupby(items, lambda item: isinstance(item, Piece)):
        if analysed:
            yield group
        else:
            yield Analyses(group, options)


def with_theory(pieces: Iterable[Piece]) -> tuple[Theory | None, Iterator[Piece]]:
    """The theory that made the first piece, and all the pieces."""
    rest = iter(pieces)
    first = list(islice(rest, 1))
    return next((piece.made_with for piece in first), None), chain(first, rest)


def save(pieces: Iterable[Piece], path: PathLike, format: str | None = None) -> Sequence[Path]:
    """Write pieces to one text file or to numbered files of one piece each, and return the files.

    The pieces are not held in memory. Given `analyse_all(...)` itself, an interrupted call resumes when repeated.
    """
    if isinstance(pieces, Analyses) and not pieces.started:
        return pieces.save(Path(path), format)
    inputs: list[PathLike] = [*pieces.inputs] if isinstance(pieces, Analyses) else []
    theory, pieces = with_theory(pieces)

    def watched() -> Iterator[Piece]:
        for piece in pieces:
            inputs.extend([piece.file] if piece.file else [])
            yield piece
        refuse_overwrite(Path(path), inputs)

    return formats.save(watched(), Path(path), theory, format, inputs)
