"""Where the packaged data lives, and reading and writing files."""

import hashlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pyharm.errors import reading, writing
from pyharm.files.guard import check_replaceable, seal
from pyharm.text import encoded

PathLike = str | os.PathLike[str]

_PACKAGE = Path(__file__).parents[1]
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
NO_MODULES = DATA / "prolog"
"""Where pyharm starts another Python, which would import from the folder that it starts in."""


def python_path() -> str:
    """A PYTHONPATH by which another Python finds this one's modules, but none in the current folder."""
    here = {os.path.realpath(os.curdir)} - {os.path.realpath(_PACKAGE.parent)}
    return os.pathsep.join(place for place in map(os.path.realpath, sys.path) if place not in here)


def read_bytes(path: Path) -> bytes:
    with reading(path):
        return path.read_bytes()


def read_text(path: Path) -> str:
    with reading(path):
        return path.read_bytes().decode("utf-8-sig")


def read_lines(path: Path) -> Iterator[str]:
    with reading(path), path.open(encoding="utf-8-sig") as file:
        yield from file


def is_special(path: Path) -> bool:
    """Whether it is a device or a pipe, which cannot be replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def replacing(path: Path, drafts: Path | None = None) -> Iterator[BinaryIO]:
    """Open a file that is sealed, and takes the place of `path`, only once the block ends without an error.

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
            with draft.open("w+b" if drafts else "x+b") as file:
                yield file
                seal(file)
            check_replaceable(path)  # again, since it may have been edited meanwhile
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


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


def file_sha256(path: Path) -> str | None:
    """None for a file that cannot be read, or a pipe, which can be read only once."""
    with suppress(OSError, ValueError):
        if path.is_file():
            digest = hashlib.sha256()
            with path.open("rb") as file:
                while block := file.read(1 << 16):
                    digest.update(block)
            return digest.hexdigest()
    return None
