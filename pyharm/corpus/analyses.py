"""The pieces in many files, analysed as they are asked for."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Generic, TypeVar

from pyharm.corpus.batch.journal import Journal, journal_for
from pyharm.corpus.batch.run import Run
from pyharm.corpus.paths import piece_files
from pyharm.corpus.subcorpus import Choice
from pyharm.errors import PyharmError
from pyharm.files.guard import refuse_overwrite
from pyharm.io import formats
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

ENGRAVING_EFFORT = 30

T = TypeVar("T")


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

    def __init__(self, run: Run, inputs: Sequence[Path]) -> None:
        self.run, self.inputs = run, inputs
        self._choice = Choice()
        self._running: Generator[Piece, None, None] | None = None
        self.started = False

    @property
    def theory(self) -> Theory:
        return self.run.gatherer.analyser.theory

    def only(
        self,
        *,
        mode: str | None = None,
        composer: str | None = None,
        meter: str | None = None,
        genre: str | None = None,
    ) -> "Analyses":
        """Keep to the pieces that `subcorpus` would choose, without holding them. Give all conditions in one call."""
        if self.started or self._choice != Choice():
            raise PyharmError("The pieces have been chosen already. Call `only` once, straight after `analyse_all`.")
        self._choice = Choice(mode, composer, meter, genre).among(piece_files(self.run.files))
        return self

    def part(self, files: Sequence[Path]) -> "Analyses":
        """The chosen pieces in some of the files."""
        part = Analyses(replace(self.run, files=files), self.inputs)
        part._choice = self._choice
        return part

    def __next__(self) -> Piece:
        if not self.started:
            self.started, self._running = True, self._chosen(_whole)
        if not self._running:
            raise StopIteration
        return next(self._running)

    def close(self) -> None:
        """Stop any workers now."""
        self.started = True
        if self._running:
            self._running.close()

    def _chosen(
        self, finish: Callable[[Piece], T], journal: Journal | None = None, effort: int = 1
    ) -> Generator[T, None, None]:
        found = False
        with closing(self.run.results(_IfChosen(self._choice, finish), journal, effort)) as results:
            for result in results:
                if result is not None:
                    found = True
                    yield result
        if not found and self.run.failed < len(self.run.files):
            self._choice.refuse()

    def results(
        self, finish: Callable[[Piece], T], journal: Journal | None = None, effort: int = 1
    ) -> Generator[T, None, None]:
        """As `Run.results`. If every file is bad, that is an error, so an old output is not replaced by nothing."""
        self.started = True
        yield from self._chosen(finish, journal, effort)
        if self.run.failed == len(self.run.files) > 0:
            count = self.run.failed
            raise PyharmError(f"None of the {count} files could be read." if count > 1 else "No file could be read.")

    def _texts(self, name: str, journal: Journal | None = None) -> "closing[Generator[str, None, None]]":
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
        with journal_for(path) as journal, self._texts(name, journal) as texts:
            return formats.write(texts, path, name, self.inputs, None if journal is None else journal.folder)
