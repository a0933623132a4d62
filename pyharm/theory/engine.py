"""The one SWI-Prolog engine in this process, and the only use of pyswip."""

import atexit
import json
import os
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from pyharm.errors import TheoryError
from pyharm.files import DATA, NO_MODULES, is_utf8
from pyharm.theory.terms import Compound, term

PROLOG = DATA / "prolog"
BRIDGE = PROLOG / "harmony" / "system" / "bridge.pl"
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


@cache
def _prolog() -> Any:
    configuration = os.environ.get("XDG_CONFIG_HOME")
    os.environ["XDG_CONFIG_HOME"] = str(PROLOG / "no-such-folder")  # keeps the user's init.pl out of the theory
    try:
        with _undisturbed():
            import pyswip
    except Exception as cause:  # a missing engine raises pyswip's own types, and OSError
        raise TheoryError(MISSING) from cause
    finally:
        if configuration is None:
            del os.environ["XDG_CONFIG_HOME"]
        else:
            os.environ["XDG_CONFIG_HOME"] = configuration
    atexit.unregister(pyswip.core.cleanupProlog)  # it prints a traceback on sys.exit("text")
    utf8_paths = "catch(setlocale(ctype, _, 'C.UTF-8'), _, true)"
    no_collector = "set_prolog_gc_thread(false)"  # a forked process would lack that thread, and free nothing
    list(pyswip.Prolog.query(f"{utf8_paths}, {no_collector}, use_module({term(str(BRIDGE))}, [])"))
    return pyswip.Prolog


def request(name: str, *arguments: object, root: str = "") -> Any:
    """Send one request to `prolog/harmony/system/bridge.pl`, and return its answer or raise its error.

    `root` is the folder that holds copies of a theory's files. The answer names the originals.
    """
    with _lock:
        while discarded:
            _respond("drop", [discarded.popleft()], "")
        return _respond(name, arguments, root)


def _respond(name: str, arguments: Sequence[object], root: str) -> Any:
    text, prolog = term(Compound(name, arguments)).replace("\\", "\\\\"), _prolog()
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
