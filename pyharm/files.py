"""Where the packaged data lives, and reading and writing files safely."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from pyharm.errors import PyharmError

PathLike = str | os.PathLike[str]
T = TypeVar("T")
DAMAGE = (PyharmError, ValueError, TypeError, KeyError, AttributeError, OverflowError)

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        hidden = Path(f"{path}.txt")  # as some editors name a file without saying so
        remedy = f"Did you mean {hidden.name}?" if os.path.isfile(hidden) else "Check the path."  # noqa: PTH113
        raise PyharmError(f"{path}: {cause.strerror}. {remedy}") from cause
    except UnicodeDecodeError as cause:
        table = path.suffix.lower() == ".csv"
        remedy = "In Excel, Save As, CSV UTF-8" if table else "Check the path, or save the file as UTF-8"
        raise PyharmError(f"{path}: this is not UTF-8 text. {remedy}.") from cause


def read_bytes(path: Path) -> bytes:
    with _reading(path):
        return path.read_bytes()


def read_text(path: Path) -> str:
    with _reading(path):
        return path.read_bytes().decode("utf-8-sig")


def read_lines(path: Path) -> Iterator[str]:
    with _reading(path), path.open(encoding="utf-8-sig", newline="\n") as file:
        yield from file


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        raise PyharmError(f"{path}: cannot write ({cause.strerror}). Choose another place.") from cause


def is_special(path: Path) -> bool:
    """Whether it is a device or a pipe, which cannot be replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def replacing(path: Path, drafts: Path | None = None) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once the block ends without an error.

    It is drafted beside `path`, or in a folder of `drafts` that no other process is using.
    """
    with writing(path):
        if is_special(path):
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        draft = drafts / "draft" if drafts else target.with_name(f".pyharm-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("wb" if drafts else "xb") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def write_text(path: Path, parts: Iterable[str], drafts: Path | None = None) -> None:
    """Write text as it is produced. A failure leaves the old file whole."""
    with replacing(path, drafts) as file:
        file.writelines(map(encoded, parts))


@contextmanager
def unpacked(contents: Mapping[str, bytes]) -> Iterator[str]:
    """A temporary folder with copies of some files. Each is at the folder's path followed by its own absolute one."""
    with writing(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory(prefix="pyharm-") as folder:
        root = os.path.realpath(folder)
        for name, data in contents.items():
            copy = Path(root + name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
        yield root


def _identity(path: PathLike) -> tuple[int, int] | None:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def refuse_overwrite(output: Path | Iterable[Path] | None, inputs: Iterable[PathLike]) -> None:
    """Refuse an output, or any of several, that is one of the inputs under whatever name."""
    outputs = [output] if isinstance(output, Path) else output or ()
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    for identity in map(_identity, inputs if existing else ()):
        if identity in existing:
            raise PyharmError(f"{existing[identity]}: this file is also an input. Choose another name for the output.")


def refuse_foreign(path: Path, mark: str, kind: str) -> None:
    """Refuse to replace a file whose opening lacks `mark`, as when an output's name was left out before `*.mid`.

    A .json file that pyharm did not write may be replaced, since it can be no score or theory.
    """
    if path.is_file():
        with _reading(path), path.open("rb") as file:
            opening = file.read(200)
        spare = not opening or (path.suffix.lower() == ".json" and b'"pyharm-' not in opening)
        if mark.encode() not in opening and not spare:
            raise PyharmError(f"{path}: this file exists, and is not {kind}. Choose another name, or delete it.")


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
    try:
        stored = json.loads(read_text(path), object_hook=object_hook)
    except (ValueError, RecursionError) as cause:
        raise damaged from cause
    check_stamp(path, stored, kind, version, command)
    try:
        return build(stored)
    except DAMAGE as cause:
        raise damaged from cause
