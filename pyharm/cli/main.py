"""The `pyharm` command."""

import atexit
import gc
import io
import logging
import os
import signal
import sys
from typing import Annotated, Any

import typer

from pyharm.cli import adios, analysis, composition, models, studies
from pyharm.corpus import RARE_COLLECTIONS
from pyharm.errors import PyharmError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command()(analysis.analyse)
app.command("analyze", hidden=True)(analysis.analyse)
app.command()(models.train)
app.command()(models.evaluate)
app.command()(models.curve)
app.command()(models.predict)
app.command()(models.classify)
app.command()(studies.compare)
app.command()(composition.compose)
app.command()(models.grammar)
app.command()(studies.experiment)
app.command()(composition.harmonise)
app.command("harmonize", hidden=True)(composition.harmonise)
app.command()(composition.check)
app.command()(analysis.shell)
app.command()(analysis.explain)
app.command()(analysis.diff)
app.command()(analysis.accuracy)
app.command()(analysis.fit)
app.add_typer(adios.app, name="adios")


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("pyharm", version("pyharm"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_version, help="Show the version and exit.")] = False,
) -> None:
    """Learn how harmony moves. For a first piece, run: pyharm compose -o sarabande.mid"""


class _StandardOutput(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as cause:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())  # or what is buffered would fail again at the exit
            if isinstance(cause, BrokenPipeError):  # its reader, such as `head`, has had enough
                sys.exit(1)
            raise PyharmError(f"The standard output: cannot write ({cause.strerror}). Send it elsewhere.") from cause


def main() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pyharm").setLevel(logging.INFO)
    gc.set_threshold(RARE_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python would search every object for garbage as it exits
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that a run can tidy up, and say so
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # saves starting threads that would go unused
    if not sys.stdout:
        sys.exit("The standard output is closed. Send it to a file, or to /dev/null.")
    stream = io.BufferedWriter(_StandardOutput(sys.stdout.fileno(), "w", closefd=False))
    sys.stdout = io.TextIOWrapper(stream, "utf-8", "backslashreplace", line_buffering=stream.isatty())
    try:
        try:
            app(prog_name="pyharm")
        finally:
            sys.stdout.flush()
    except PyharmError as error:
        sys.exit(" ".join(str(error).splitlines()))
