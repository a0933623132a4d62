"""A command's inputs and outputs: read pieces with progress, report the files that fail, and deliver results."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pyharm.cli.options import ManyScores, OneScore, Subcorpus
from pyharm.errors import PyharmError

if TYPE_CHECKING:
    from pyharm import Piece, Theory
    from pyharm.corpus.analyses import Analyses


def load_theory(files: Sequence[Path] | None) -> "Theory":
    from pyharm.theory.theory import Theory, built_in

    return Theory(*files) if files else built_in()


def score_options(scores: OneScore) -> dict[str, Any]:
    """The options as the Python interface takes them."""
    return vars(scores) | {"theory": load_theory(scores.theory)}


class Inputs:
    """The files behind a command's paths. One bad file among several is reported, and the rest are still read."""

    def __init__(
        self, paths: Sequence[Path], output: Path | None, theory: "Theory", listing: Path | None = None
    ) -> None:
        from pyharm.corpus.paths import find_files
        from pyharm.files.guard import refuse_overwrite

        self.files, self.theory, self.failed = find_files(paths), theory, 0
        self.listing = listing
        self.everything = [*self.files, *theory.all_files, *([listing] if listing else [])]
        refuse_overwrite(output, self.everything)

    def pieces(
        self, scores: ManyScores | None = None, only: Subcorpus | None = None, *, quiet: bool = False, **options: Any
    ) -> "Analyses":
        """Analyse with the options of `pyharm.analyse_all`. `quiet` hides progress while results are printed."""
        from pyharm import analyse_all

        several = len(self.files) > 1
        given = (vars(scores) if scores else {}) | options
        given.update(theory=self.theory, pieces=self.listing)
        analyses = analyse_all(self.files, on_error=self.report if several else None, **given)
        if several and sys.stderr.isatty() and not quiet:
            analyses.run.progress = _progress_bar
        if only:
            analyses.only(mode=only.mode, composer=only.composer, meter=only.in_meter, genre=only.genre)
        return analyses

    def report(self, error: PyharmError) -> None:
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


def corpus_inputs(
    paths: Sequence[Path] | None,
    scores: ManyScores,
    corpus: str | None = None,
    outputs: Sequence[Path | None] = (),
    models: Sequence[Path] = (),
) -> Inputs:
    """The paths and any embedded corpus; with neither, the sarabandes. No output may be an input or another output."""
    from pyharm.corpus.paths import embedded_file
    from pyharm.files.guard import refuse_overwrite
    from pyharm.model.harmony_model import CORPUS_NAMES

    names = CORPUS_NAMES if corpus == "all" else [corpus] if corpus else [] if paths else ["sarabandes"]
    paths = [*(paths or ()), *(embedded_file(name, scores.method) for name in names)]
    inputs = Inputs(paths, None, load_theory(scores.theory), scores.pieces)
    written = [output for output in outputs if output]
    refuse_overwrite(written, [*inputs.everything, *models])
    if len({output.resolve() for output in written}) < len(written):
        raise PyharmError(f"{written[-1]}: two outputs have this name. Choose another for one.")
    return inputs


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
