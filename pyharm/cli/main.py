"""The `pyharm` command."""

import atexit
import gc
import io
import logging
import os
import signal
import sys
from typing import Any

import click

from pyharm.cli import adios, analysis, composition, models, studies
from pyharm.cli.command import Command, Commands
from pyharm.corpus import RARE_COLLECTIONS
from pyharm.errors import PyharmError

COMMANDS = Commands(
    "pyharm",
    help="Learn how harmony moves. For a first piece, run: pyharm compose -o sarabande.mid",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
COMMANDS.add(analysis.analyse, analysis.explain, analysis.diff, analysis.shell)
COMMANDS.add(models.train, models.evaluate, models.predict, models.classify, models.curve, models.grammar)
COMMANDS.add(composition.compose, composition.harmonise, composition.check)
COMMANDS.add(studies.compare, studies.experiment, analysis.accuracy, analysis.fit)
COMMANDS.add_command(adios.COMMANDS)
COMMANDS.add_command(Command(analysis.analyse, "analyze"))
COMMANDS.add_command(Command(composition.harmonise, "harmonize"))
click.version_option(package_name="pyharm", message="%(prog)s %(version)s")(COMMANDS)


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
            COMMANDS(prog_name="pyharm")
        finally:
            sys.stdout.flush()
    except PyharmError as error:
        sys.exit(" ".join(str(error).splitlines()))
