"""A command's inputs and outputs: read pieces with progress, report the files that fail, and deliver results."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pyharm.errors import PyharmError
from pyharm.files.guard import refuse_overwrite
from pyharm.options import CorpusOptions, ScoreOptions, SubcorpusOptions

if TYPE_CHECKING:
    from pyharm import Piece, Theory
    from pyharm.corpus.analyses import Analyses


class Inputs:
    """The files behind a command's paths. One bad file among several is reported, and the rest are still read.

    No output may be one of the files, or of the `others` that the command reads, or another output.
    """

    def __init__(
        self,
        paths: Iterable[Path],
        scores: ScoreOptions,
        outputs: Sequence[Path | None] = (),
        others: Sequence[Path] = (),
    ) -> None:
        from pyharm.corpus.paths import find_files
        from pyharm.theory.theory import as_theory

        labels = scores.to(CorpusOptions).labels
        self.theory, self.files, self.failed = as_theory(scores.theory), find_files(paths, labels), 0
        self.on_error = self._report if len(self.files) > 1 else None
        self._options = scores.to(CorpusOptions, on_error=self.on_error)
        piece_lists = [Path(self._options.pieces)] if self._options.pieces else []
        self.everything = [*self.files, *self.theory.all_files, *piece_lists, *self._options.other_files, *others]
        written = [output for output in outputs if output]
        refuse_overwrite(written, self.everything)
        if len({output.resolve() for output in written}) < len(written):
            raise PyharmError(f"{written[-1]}: two outputs have this name. Choose another for one.")

    def pieces(self, only: SubcorpusOptions | None = None, *, quiet: bool = False, **changes: Any) -> "Analyses":
        """`changes` are to the options. `quiet` hides progress while results are printed."""
        from pyharm.corpus.analyses import Analyses

        analyses = Analyses(self.files, replace(self._options, **changes))
        if len(self.files) > 1 and sys.stderr.isatty() and not quiet:
            analyses.progress = _progress_bar
        return analyses.only(**vars(only)) if only else analyses

    def _report(self, error: PyharmError) -> None:
        self.failed += 1
        print(error, file=sys.stderr)

    def finish(self) -> None:
        """End with a summary and a failing status if any file was bad."""
        if self.failed:
            raise PyharmError(f"Read {len(self.files) - self.failed} of {len(self.files)} files; {self.failed} failed.")


@contextmanager
def _progress_bar(done: int, total: int) -> Iterator[Callable[[], object]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task("Analysing", total=total, completed=done))


def with_embedded(paths: Sequence[Path] | None, corpus: str | None, method: str) -> list[Path]:
    """The paths and any embedded corpus; with neither, the sarabandes."""
    from pyharm.corpus.paths import embedded_file
    from pyharm.model.harmony_model import CORPUS_NAMES

    names = CORPUS_NAMES if corpus == "all" else [corpus] if corpus else [] if paths else ["sarabandes"]
    return [*(paths or ()), *(embedded_file(name, method) for name in names)]


def deliver(
    pieces: Sequence["Piece"],
    output: Path | None,
    format: str | None,
    theory: "Theory",
    inputs: Sequence[Path],
    with_table: bool = False,
) -> None:
    """A chosen format that the file cannot take goes to the screen. Failing that, `with_table` shows the chords."""
    from pyharm.io import formats

    written = output and formats.file_format(output, format)
    shown = format if format and format != written else "table" if with_table or not output else None
    text = formats.as_text(pieces, shown, theory) if shown else ()
    files = formats.save(pieces, output, theory, format, inputs) if output else []
    sys.stdout.writelines(text)
    if files:
        tell_written(files)


def tell_written(files: Sequence[Path]) -> None:
    sys.stdout.flush()
    print(f"Wrote {files[0]}" + (f" to {files[-1]}" if files[1:] else ""), file=sys.stderr)
