"""Where the packaged data lives, and reading and writing files safely."""

import codecs
import hashlib
import json
import os
import re
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from pyharm.errors import PyharmError

PathLike = str | os.PathLike[str]
T = TypeVar("T")
DAMAGE = (PyharmError, ValueError, TypeError, KeyError, AttributeError, OverflowError)

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
NO_MODULES = DATA / "prolog"
"""Where pyharm starts another Python, which would import from the folder that it starts in."""


def python_path() -> str:
    """A PYTHONPATH by which another Python finds this one's modules, but none in the current folder."""
    here = {os.path.realpath(os.curdir)} - {os.path.realpath(_PACKAGE.parent)}
    return os.pathsep.join(place for place in map(os.path.realpath, sys.path) if place not in here)


CHECKSUM = "checksum"
_SEAL = re.compile(rb"pyharm-([0-9a-f]{16})(?: -->)?\n\Z")
_BLOCK = 1 << 14
_UNSEALED = re.compile(
    rb"""
      \{"\w+":                                                                  # JSON
    | MThd.{8}\x01\xe0MTrk.{4}\0\xff\x58\x04..\x18\x08\0\xff\x51\x03...         # MIDI, as far as its first note
      (\0\xff\x59\x02..)?\0\xff\x2f\0MTrk.{4}\0\xc0\x06.{1,4}\x90.\x48
    | [^\n]*,\ \d+/\d+,\ [\d,]+\ bars?\n\ *bar\ +1\b                            # the text of analyse
    | [^\n]*:\ (no|[\d,]+)\ faults?\ in\ [A-G]                                  # check
    | [^\n]*\ gap\nPieces\ \                                                    # compare
    | \ [^\n]*\npiece\ +best\ +bits\ a\ beat                                    # classify
    | S\d+\ (->|\[)[^\n]*[(\[][\d.]+[)\]]\n | digraph\ \{\n | \\data\\\n        # grammar
    | [EP]\d+\ ->\ | S\ ->[^\n]*\ \ \(\d+\)\n | (class\ E|P)\d+[^\n]*\n\ \      # adios
    """,
    re.VERBOSE | re.DOTALL,
)
"""How the outputs begin that have no place for a checksum."""
_NOT_BY_HAND = (".json", ".jsonl", ".html", ".htm", ".svg", ".png", ".pdf")
_BY_HAND = re.compile(rb'[,;\t|]"?(analysed|checksum)"?[,;\t|\r\n]|^Time Signature:|^:- ', re.MULTILINE)
"""A table, RomanText or Prolog, which `--format` can put under one of those names."""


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


def sealed(parts: Iterable[str], closing: str = "") -> Iterator[str]:
    """The text, with a checksum of all before it at the end of its last line: in an empty cell, or after a space."""
    digest, held = hashlib.sha256(), ""
    for part in parts:
        held += part
        cut = held.rfind("\n", 0, -1) + 1
        done, held = held[:cut], held[cut:]
        digest.update(encoded(done))
        yield done
    held = held.removesuffix("\n") + " " * (not held.endswith(",\n"))
    digest.update(encoded(held))
    yield f"{held}pyharm-{digest.hexdigest()[:16]}{closing}\n"


def commented(parts: Iterable[str], opening: str, closing: str = "") -> Iterator[str]:
    """The text, and then its checksum in a comment."""
    return sealed(chain(parts, [f"{opening} {CHECKSUM}\n"]), closing)


def _seal_holds(file: BinaryIO, size: int) -> bool:
    last = file.seek(max(size - _BLOCK, 0))
    if not (seal := _SEAL.search(file.read())):
        return False
    file.seek(0)
    file.seek(3 if file.read(3) == codecs.BOM_UTF8 else 0)
    digest = hashlib.sha256()
    while block := file.read(min(_BLOCK, last + seal.start() - file.tell())):
        digest.update(block)
    return digest.hexdigest()[:16].encode() == seal[1]


def check_replaceable(path: Path) -> None:
    """Refuse to replace a file that is read-only, or that may hold someone's work."""
    with writing(path), suppress(FileNotFoundError):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return
        if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise PyharmError(f"{path}: cannot write, since this file is read-only. Choose another name.")
        with path.open("rb") as file:
            opening = file.read(_BLOCK)
            spare = path.suffix.lower() in _NOT_BY_HAND and not _BY_HAND.search(opening.replace(b"\0", b""))
            if opening and not (spare or _UNSEALED.match(opening) or _seal_holds(file, status.st_size)):
                raise PyharmError(
                    f"{path}: this file exists, and is not as pyharm writes it, so it may be made or corrected by "
                    "hand. Choose another name for the output, or delete the file."
                )


@contextmanager
def replacing(path: Path, drafts: Path | None = None) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once the block ends without an error.

    It is drafted beside `path`, or in a folder of `drafts` that no other process is using.
    """
    check_replaceable(path)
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
            check_replaceable(path)  # again, since it may have been edited meanwhile
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def is_utf8(path: PathLike) -> bool:
    """Whether Prolog can be given this name."""
    return encoded(str(path)).decode() == str(path)


def unescaped(name: str) -> str:
    """A file's name, from the text that `encoded` makes of one that is not UTF-8."""
    return re.sub(r"\\u(dc[89a-f][0-9a-f])", lambda escape: chr(int(escape[1], 16)), name)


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
    """Before long work, refuse an output that is one of the inputs under whatever name, or that `replacing` would."""
    outputs = [output] if isinstance(output, Path) else list(output or ())
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    for identity in map(_identity, inputs if existing else ()):
        if identity in existing:
            raise PyharmError(f"{existing[identity]}: this file is also an input. Choose another name for the output.")
    for path in outputs:
        check_replaceable(path)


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
