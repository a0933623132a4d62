"""Read a command's pieces, with progress, and report the files that fail."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pyharm.errors import PyharmError

if TYPE_CHECKING:
    from pyharm.api import Piece, Theory


def load_theory(files: Sequence[Path] | None) -> "Theory":
    from pyharm.theory.theory import Theory, built_in

    return Theory(*files) if files else built_in()


class Inputs:
    """The files behind a command's paths. One bad file among several is reported, and the rest are still read."""

    def __init__(
        self, paths: Sequence[Path], output: Path | None, theory: "Theory", listing: Path | None = None
    ) -> None:
        from pyharm.corpus.finding import find_files
        from pyharm.files import refuse_overwrite

        self.files, self.theory, self.failed = find_files(paths), theory, 0
        self.listing = listing
        self.everything = [*self.files, *theory.files, *([listing] if listing else [])]
        refuse_overwrite(output, self.everything)

    def pieces(self, *, quiet: bool = False, **options: Any) -> Iterator["Piece"]:
        """Analyse with the options of `pyharm.analyse_all`. `quiet` hides progress while results are printed."""
        from pyharm.api import analyse_all

        several = len(self.files) > 1
        pieces = analyse_all(
            self.files, pieces=self.listing, theory=self.theory, on_error=self.report if several else None, **options
        )
        if several and sys.stderr.isatty() and not quiet:
            from rich.console import Console
            from rich.progress import track

            yield from track(pieces, "Analysing", len(self.files), console=Console(stderr=True), transient=True)
        else:
            yield from pieces
        if self.failed == len(self.files):
            raise PyharmError(f"None of the {self.failed} files could be read.")

    def report(self, error: PyharmError) -> None:
        self.failed += 1
        print(error, file=sys.stderr)

    def finish(self) -> None:
        """End with a summary and a failing status if any file was bad."""
        if self.failed:
            raise PyharmError(f"Read {len(self.files) - self.failed} of {len(self.files)} files; {self.failed} failed.")
