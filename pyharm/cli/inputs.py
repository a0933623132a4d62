"""Read a command's pieces, with progress, and report the files that fail."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pyharm.cli.groups import ManyScores, OneScore, Subcorpus
from pyharm.errors import PyharmError

if TYPE_CHECKING:
    from pyharm.api import Theory
    from pyharm.api.analyses import Analyses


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
        from pyharm.corpus.finding import find_files
        from pyharm.files import refuse_overwrite

        self.files, self.theory, self.failed = find_files(paths), theory, 0
        self.listing = listing
        self.everything = [*self.files, *theory.all_files, *([listing] if listing else [])]
        refuse_overwrite(output, self.everything)

    def pieces(
        self, scores: ManyScores | None = None, only: Subcorpus | None = None, *, quiet: bool = False, **options: Any
    ) -> "Analyses":
        """Analyse with the options of `pyharm.analyse_all`. `quiet` hides progress while results are printed."""
        from pyharm.api import analyse_all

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
    from pyharm.corpus.finding import embedded
    from pyharm.files import refuse_overwrite
    from pyharm.model.background import CORPORA

    names = CORPORA if corpus == "all" else [corpus] if corpus else [] if paths else ["sarabandes"]
    paths = [*(paths or ()), *(embedded(name, scores.method) for name in names)]
    inputs = Inputs(paths, None, load_theory(scores.theory), scores.pieces)
    written = [output for output in outputs if output]
    refuse_overwrite(written, [*inputs.everything, *models])
    if len({output.resolve() for output in written}) < len(written):
        raise PyharmError(f"{written[-1]}: two outputs have this name. Choose another for one.")
    return inputs
