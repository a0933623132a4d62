"""The one SWI-Prolog engine in this process, and the only use of pyswip."""

import atexit
import json
import os
import shutil
import sys
import threading
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pyharm.errors import TheoryError
from pyharm.files import DATA, NO_MODULES, is_utf8
from pyharm.theory.cache import Cache
from pyharm.theory.terms import Compound, term

PROLOG = DATA / "prolog"
COMPILING = PROLOG / "harmony" / "system" / "compiling.pl"
LOCATION = "LIBSWIPL_PATH", "SWI_HOME_DIR"
"""The variables that tell pyswip where SWI-Prolog is."""
MISSING = (
    "SWI-Prolog was not found. Install it with `sudo apt-get install swi-prolog-nox` (Debian, Ubuntu), "
    "`brew install swi-prolog` (macOS) or from swi-prolog.org, and put `swipl` on the PATH."
)

_lock = threading.Lock()  # pyswip allows one open query in the whole process
os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)
_this_thread = threading.local()
discarded: deque[str] = deque()
"""Modules that the next request frees. A finalizer may run in the middle of a request, so it only adds to these."""


class _ThreadEngine:
    """pyswip gives each thread but the first an engine of its own. This frees it as the thread ends."""

    def __init__(self) -> None:
        from pyswip import core

        self._core, self._ident = core, threading.get_ident
        self._owner = self._ident()

    def __del__(self) -> None:
        # After a fork, and at exit, one thread clears away the others.
        if self._ident() == self._owner and self._core.PL_thread_self() > 1:
            self._core._lib.PL_thread_destroy_engine()


@contextmanager
def _undisturbed() -> Iterator[None]:
    """For importing pyswip, which would run a saved state from the current folder, and fails on a name not in UTF-8."""
    words, here = sys.argv, os.path.realpath(os.curdir)
    away = not is_utf8(here) or any(map(os.path.lexists, (".prc", "swipl.prc")))
    sys.argv = []
    try:
        if away:  # only then, since other threads share the folder
            os.chdir(NO_MODULES)
        yield
        if away and is_utf8(here):
            list(sys.modules["pyswip"].Prolog.query(f"catch(working_directory(_, {term(here)}), _, true)"))
    finally:
        sys.argv = words
        if away:
            os.chdir(here)


@contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)


def _pyswip(kept: Cache | None) -> Any:
    """It runs `swipl` to ask where the library is, so the answer is kept for as long as that program is the same."""
    program = Path(shutil.which("swipl") or os.devnull).resolve()
    name = repr((program, program.stat().st_ctime_ns, *map(os.environ.get, LOCATION)))
    location = json.loads((kept and kept.read(name)) or "{}")
    no_init_file = {"XDG_CONFIG_HOME": str(PROLOG / "no-such-folder")}  # keeps the user's init.pl out of the theory
    try:
        with _environment(location | no_init_file), _undisturbed():
            import pyswip
    except Exception as cause:  # a missing engine raises pyswip's own types, and OSError
        raise TheoryError(MISSING) from cause
    atexit.unregister(pyswip.core.cleanupProlog)  # it prints a traceback on sys.exit("text")
    library, home = pyswip.core._lib._name, pyswip.core.SWI_HOME_DIR
    if kept and not location and home and program.is_relative_to(home):  # and so is no script that chooses one
        kept.write(name, json.dumps(dict(zip(LOCATION, (library, home)))).encode())
    return pyswip


@cache
def _started() -> tuple[Any, Cache | None]:
    kept = Cache.of_user(PROLOG / "harmony")
    prolog = _pyswip(kept).Prolog
    utf8_paths = "catch(setlocale(ctype, _, 'C.UTF-8'), _, true)"
    no_collector = "set_prolog_gc_thread(false)"  # a forked process would lack that thread, and free nothing
    flags = ", ".join(
        f"current_prolog_flag({flag}, {flag.title()})" for flag in ("version", "compiled_at", "arch", "home")
    )
    (build,) = prolog.query(f"{utf8_paths}, {no_collector}, use_module({term(str(COMPILING))}, []), {flags}")
    kept = kept and kept.for_engine(repr(sorted(build.items())))

    def load(way: object) -> bool:
        return bool(list(prolog.query(f"pyharm_compiling:load_bridge({term(way)})")))

    if not (kept and kept.compiled("bridge", load)):
        load("sources")
    return prolog, kept


def user_cache() -> Cache | None:
    """The entries for this engine. Asking starts it."""
    with _lock:
        return _started()[1]


def request(name: str, *arguments: object, root: str = "") -> Any:
    """Send one request to `prolog/harmony/system/bridge.pl`, and return its answer or raise its error.

    `root` is the folder that holds copies of a theory's files. The answer names the originals.
    """
    with _lock:
        while discarded:
            _respond("drop", [discarded.popleft()], "")
        return _respond(name, arguments, root)


def _respond(name: str, arguments: Sequence[object], root: str) -> Any:
    text, prolog = term(Compound(name, arguments)).replace("\\", "\\\\"), _started()[0]
    if not hasattr(_this_thread, "engine") and threading.current_thread() is not threading.main_thread():
        _this_thread.engine = _ThreadEngine()
    # The bridge catches every error. If pyswip did, it would turn off the hook that finds the clause at fault.
    (solution,) = list(prolog.query(f'pyharm_bridge:respond("{text}", Json)', catcherrors=False))
    status, answer = json.loads(solution["Json"].replace(os.fsencode(root), b""), strict=False)
    if status == "interrupt":
        raise KeyboardInterrupt
    if status == "error":
        raise TheoryError(" ".join(answer.split()))
    return answer
