"""SWI-Prolog's own top level, with a theory and a corpus loaded."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from pyharm.errors import TheoryError
from pyharm.files import NO_MODULES, is_utf8, python_path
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


def open_shell(theories: Sequence[Path], corpus: Sequence[str], explaining: Sequence[str]) -> None:
    """Replace this process by the top level.

    `corpus` holds sources for `load_corpus/1`, and `explaining` the first arguments of the Python that `why/2` starts.
    """
    swipl = shutil.which("swipl")
    if not swipl:
        raise TheoryError(MISSING)
    goal = term(Compound("open_shell", [list(map(str, theories)), list(corpus)]))
    python = term(Compound("python", [sys.executable, explaining, str(NO_MODULES), python_path()]))
    words = [swipl, "-q", "-g", f"pyharm_top_level:{goal}", str(PROLOG / "harmony.pl")]
    here = Path(os.path.realpath(os.curdir))
    os.chdir(next(filter(is_utf8, (here, *here.parents))))  # SWI-Prolog cannot start in any other
    os.execve(swipl, words, os.environ | {"PYHARM_EXPLAIN": python})
