"""The one SWI-Prolog engine in this process, and the only use of pyswip."""

import atexit
import json
import os
import threading
from functools import cache
from typing import Any

from pyharm.errors import TheoryError
from pyharm.files import DATA
from pyharm.theory.terms import Compound, term

PROLOG = DATA / "prolog"
MISSING = (
    "SWI-Prolog was not found. Install it with `sudo apt-get install swi-prolog-nox` (Debian, Ubuntu), "
    "`brew install swi-prolog` (macOS) or from swi-prolog.org, and put `swipl` on the PATH."
)

_lock = threading.Lock()  # pyswip allows one open query in the whole process


@cache
def _prolog() -> Any:
    configuration = os.environ.get("XDG_CONFIG_HOME")
    os.environ["XDG_CONFIG_HOME"] = str(PROLOG / "no-such-folder")  # keeps the user's init.pl out of the theory
    try:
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
    list(pyswip.Prolog.query(f"{utf8_paths}, use_module({term(str(PROLOG / 'bridge.pl'))}, [])"))
    return pyswip.Prolog


def request(name: str, *arguments: object, root: str = "") -> Any:
    """Send one request to `prolog/bridge.pl`, and return its answer or raise its error.

    `root` is the folder that holds copies of a theory's files. The answer names the originals.
    """
    text = term(Compound(name, arguments)).replace("\\", "\\\\")
    with _lock:
        # The bridge catches every error. If pyswip did, it would turn off the hook that finds the clause at fault.
        (solution,) = list(_prolog().query(f'pyharm_bridge:respond("{text}", Json)', catcherrors=False))
    status, answer = json.loads(solution["Json"].replace(os.fsencode(root), b""), strict=False)
    if status == "interrupt":
        raise KeyboardInterrupt
    if status == "error":
        raise TheoryError(" ".join(answer.split()))
    return answer
