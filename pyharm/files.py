"""Where the packaged data lives, and reading and writing files safely."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from pyharm.errors import PyharmError

PathLike = str | os.PathLike[str]

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as cause:
        raise PyharmError(f"{path}: {cause.strerror}. Check the path.") from cause


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as cause:
        raise PyharmError(f"{path}: this is not UTF-8 text. Check the path, or save the file as UTF-8.") from cause


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once the block ends without an error."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        draft = target.with_name(f".pyharm-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise PyharmError(f"{path}: cannot write ({cause.strerror}). Choose another place.") from cause


def write_text(path: Path, parts: Iterable[str]) -> None:
    """Write text as it is produced. A failure leaves the old file whole."""
    with replacing(path) as file:
        for part in parts:
            file.write(part.encode("utf-8", "backslashreplace"))


def refuse_overwrite(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise PyharmError(f"{output}: this file is also an input. Choose another name for the output.")


def stamp(kind: str, version: int) -> dict[str, Any]:
    """The fields that open every stored object."""
    return {"format": f"pyharm-{kind}", "version": version}


def check_stamp(path: Path, stored: object, kind: str, version: int, command: str) -> None:
    """Refuse an object that `command` did not write, or that a newer pyharm wrote."""
    if not isinstance(stored, Mapping) or stored.get("format") != f"pyharm-{kind}":
        raise PyharmError(f"{path}: this is not a pyharm {kind}. Make one with `{command}`.")
    if stored.get("version") != version:
        raise PyharmError(
            f"{path}: this {kind} has format version {stored.get('version')}, and this pyharm reads up to "
            f"{version}. Upgrade pyharm."
        )
