"""SWI-Prolog's own top level, with a theory and a corpus loaded."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from pyharm.errors import TheoryError
from pyharm.theory.engine import MISSING, PROLOG
from pyharm.theory.terms import Compound, term


def nameless_file(parts: Iterable[str]) -> str:
    """Write text to a file that vanishes with this process, and return a path by which `open_shell` can read it."""
    with tempfile.TemporaryFile("w", encoding="utf-8") as file:
        file.writelines(parts)
        file.seek(0)
        descriptor = os.dup(file.fileno())
    os.set_inheritable(descriptor, True)
    return f"/dev/fd/{descriptor}"


def open_shell(theories: Sequence[Path], corpus: Sequence[str], reading: Sequence[str]) -> None:
    """Replace this process by the top level.

    `corpus` holds sources for `load_corpus/1`, and `reading` the options with which `why/2` reads a score.
    """
    swipl = shutil.which("swipl")
    if not swipl:
        raise TheoryError(MISSING)
    goal = term(Compound("open_shell", [list(map(str, theories)), list(corpus)]))
    os.environ["PYHARM_EXPLAIN"] = term([sys.executable, *reading])
    os.execv(swipl, [swipl, "-q", "-g", f"pyharm_top_level:{goal}", str(PROLOG / "harmony.pl")])
