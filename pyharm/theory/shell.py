"""SWI-Prolog's own top level, with a theory and a corpus loaded.

The top level takes this process's place, so that signals and the exit status are its own. A copy of the process stays
behind with the pieces, answers `prolog/harmony/system/shell/python.pl` through two pipes, and ends when that does.
"""

import json
import os
import select
import shutil
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from pyharm.errors import PyharmError, TheoryError
from pyharm.files import is_utf8
from pyharm.theory.engine import MISSING, PROLOG, discarded, request, user_cache
from pyharm.theory.terms import Compound, term

MODULE = "harmony"
"""That of the theory at the top level."""
Answer = Callable[[list[Any], Callable[[], bool]], object]
"""It takes a request, and a test of whether the answer is still wanted."""


def nameless_file(parts: Iterable[str]) -> str:
    """Write text to a file that vanishes with this process, and return a path by which `open_shell` can read it."""
    with tempfile.TemporaryFile("w", encoding="utf-8") as file:
        file.writelines(parts)
        file.seek(0)
        descriptor = os.dup(file.fileno())
    return _passed_on(descriptor)


def _passed_on(descriptor: int) -> str:
    os.set_inheritable(descriptor, True)
    return f"/dev/fd/{descriptor}"


def _compiled_theory() -> dict[str, str]:
    """The variable that tells harmony.pl where its rules are kept, if they can be."""
    if not (kept := user_cache()):
        return {}
    if kept.is_writable and not kept.read(MODULE):
        kept.compiled(MODULE, partial(request, "new", MODULE))
        discarded.append(MODULE)
    return {"PYHARM_COMPILED_THEORY": str(kept.path(MODULE))} if kept.read(MODULE) else {}


def open_shell(theories: Sequence[Path], corpus: Sequence[str], answers: AbstractContextManager[Answer]) -> None:
    """Replace this process by the top level. `corpus` holds sources for `load_corpus/1`."""
    swipl = shutil.which("swipl")
    if not swipl:
        raise TheoryError(MISSING)
    environment = os.environ | _compiled_theory()
    (heard, asked), (replies, replying), shell = os.pipe(), os.pipe(), os.getpid()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # of threads, which have done their work by now
        if not os.fork():
            os.close(asked)
            os.close(replies)
            _serve(answers, heard, replying, shell)
    pipes = Compound("pipes", [_passed_on(asked), _passed_on(replies)])
    goal = term(Compound("open_shell", [list(map(str, theories)), list(corpus), pipes]))
    words = [swipl, "-q", "-g", f"pyharm_top_level:{goal}", str(PROLOG / "harmony.pl")]
    here = Path(os.path.realpath(os.curdir))
    os.chdir(next(filter(is_utf8, (here, *here.parents))))  # SWI-Prolog cannot start in any other
    os.execve(swipl, words, environment)


def _serve(answers: AbstractContextManager[Answer], heard: int, replying: int, shell: int) -> NoReturn:
    """A request is a line of JSON, and a reply a line of Prolog. Each has a number, since Ctrl-C may strand either."""

    def wanted() -> bool:
        return os.getppid() == shell and not select.select([heard], [], [], 0)[0]

    try:
        os.setsid()  # leaves the terminal, and Ctrl-C, to the top level
        for standard in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), standard)
        with answers as answer, open(replying, "w", encoding="ascii") as replies:
            for number, *asked in _requests(heard, shell):
                try:
                    reply = term(["ok", answer(asked, wanted)])
                except PyharmError as error:
                    reply = term(["error", " ".join(str(error).splitlines())])
                except Exception as error:
                    reply = term(["error", f"pyharm failed ({type(error).__name__}: {error}). Please report this."])
                print(f"#{number} {reply}", file=replies, flush=True)
    finally:
        os._exit(0)


def _requests(heard: int, shell: int) -> Iterator[list[Any]]:
    """Until the top level ends. A program that it started may keep the pipe open for longer."""
    text = bytearray()
    while os.getppid() == shell:
        if select.select([heard], [], [], 1)[0]:
            if not (more := os.read(heard, 1 << 16)):
                return
            text += more
            if b"\n" in more:
                *lines, text = text.split(b"\n")
                for line in lines:
                    with suppress(ValueError):  # a blank line, or one that was cut short
                        yield json.loads(line, strict=False)
