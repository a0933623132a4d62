"""SWI-Prolog's own top level, with a theory loaded."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from pyharm.errors import TheoryError
from pyharm.theory.engine import MISSING, PROLOG
from pyharm.theory.terms import Compound, term


def shell_command(files: Sequence[Path]) -> list[str]:
    """The command line that opens the top level with the built-in theory and `files`."""
    swipl = shutil.which("swipl")
    if not swipl:
        raise TheoryError(MISSING)
    goals = [term(Compound("load_theory", [str(file.absolute())])) for file in files]
    return [swipl, "-q", *(word for goal in goals for word in ("-g", goal)), str(PROLOG / "harmony.pl")]
