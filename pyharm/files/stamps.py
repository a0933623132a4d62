"""The kind and format version that open every stored object.

## Format versions

| File | Version | Stated in | Earlier versions |
|---|---|---|---|
| Analysis | 1 | `version` | |
| Model | 2 | `version` | 1 has no inversions, rhythms or figures, and borrows the embedded ones |
| ADIOS grammar | 1 | `version` | |
| Prolog facts | 3 | `analysis_format/1` | 2 has no schemata, and 1 no segments either |
| Weights, and cues to beats | 1 | The opening comment | |

Earlier versions still open. An analysis, model, grammar or file of facts from a later version is refused.

To change a format, raise the `VERSION` in its writer, keep reading the old one, and add a file to `tests/samples/`. A
new field that earlier releases can pass over needs a sample, but no new version.
"""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pyharm.errors import PyharmError
from pyharm.files import read_text

T = TypeVar("T")
DAMAGE = (PyharmError, ValueError, TypeError, KeyError, AttributeError, OverflowError)


def stamp(kind: str, version: int) -> dict[str, Any]:
    """The fields that open every stored object."""
    return {"format": f"pyharm-{kind}", "version": version}


def theory_fields(record: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    """How a stored object names the user's theory files."""
    return [{"file": name, "sha256": digest} for name, digest in record]


def check_stamp(path: Path, stored: object, kind: str, version: int, command: str) -> None:
    """Refuse an object that `command` did not write, or that a newer pyharm wrote."""
    if kind != "model" and isinstance(stored, Mapping) and stored.get("format") == "pyharm-model":
        raise PyharmError(f"{path}: this is a model, not a pyharm {kind}. Give it only where MODEL is asked for.")
    if not isinstance(stored, Mapping) or stored.get("format") != f"pyharm-{kind}" or "version" not in stored:
        raise PyharmError(f"{path}: this is not a pyharm {kind}. Make one with `{command}`.")
    if stored.get("version") not in range(1, version + 1):
        raise PyharmError(
            f"{path}: this {kind} has format version {stored.get('version')}, and this pyharm reads up to "
            f"{version}. Upgrade pyharm."
        )


def load_stored(
    path: Path,
    kind: str,
    version: int,
    command: str,
    build: Callable[[dict[str, Any]], T],
    object_hook: Callable[[dict[str, Any]], object] | None = None,
) -> T:
    """Open a file that holds one stamped JSON object. If `build` raises one of DAMAGE, the file is not whole."""
    damaged = PyharmError(f"{path}: this is not a whole pyharm {kind}. Make one with `{command}`.")
    if os.path.isdir(path):  # noqa: PTH112
        raise PyharmError(f"{path}: this is a folder, and not a {kind}. Make one from it with `{command}`.")
    try:
        stored = json.loads(read_text(path), object_hook=object_hook)
    except (ValueError, RecursionError) as cause:
        raise damaged from cause
    check_stamp(path, stored, kind, version, command)
    try:
        return build(stored)
    except DAMAGE as cause:
        raise damaged from cause
