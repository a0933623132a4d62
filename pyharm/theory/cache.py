"""What Prolog makes of the built-in theory, kept between runs. docs/storage.md describes the folder.

An entry's name is a digest of all that it depends on, so it is never stale. Its first line is a digest of that name
and the rest, so damage shows. An entry that cannot be read or written is made afresh, and nothing is said.
"""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pyharm.files import is_utf8

VERSION = 1
MOST_ENTRIES = 64
"""An analysis makes eight, of 2 MB in all."""
PREFIX = "pyharm-"


def _digest(*parts: bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(b"%d:%s" % (len(part), part))
    return digest.hexdigest()


def _rules_digest(rules: Path) -> str:
    """Answers name the files, so their paths count too."""
    return _digest(*(part for file in sorted(rules.rglob("*.pl")) for part in (bytes(file), file.read_bytes())))


class Cache:
    """The entries for one `engine`, and for the Prolog files under `rules` as they are now."""

    def __init__(self, folder: Path, rules: Path, engine: str) -> None:
        self._folder, self._rules, self._engine = folder, rules, engine
        self._state = _rules_digest(rules)
        self.is_writable = True

    @classmethod
    def of_user(cls, rules: Path, engine: str) -> "Cache | None":
        """Compiled rules are a program, so a folder that anyone else could write to is not used."""
        with suppress(OSError, RuntimeError):  # the second if there is no home
            named = Path(os.environ.get("XDG_CACHE_HOME", ""))
            folder = (named if named.is_absolute() else Path.home() / ".cache") / "pyharm"
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            status = folder.stat()
            if status.st_uid == os.getuid() and not status.st_mode & 0o022 and is_utf8(folder):
                return cls(folder, rules, engine)
        return None

    def is_current(self) -> bool:
        """Whether no Prolog file has been edited since this was made."""
        with suppress(OSError):
            return _rules_digest(self._rules) == self._state
        return False

    def path(self, name: str) -> Path:
        return self._folder / (PREFIX + _digest(repr((VERSION, self._engine, self._state, name)).encode()))

    def read(self, name: str) -> bytes | None:
        with suppress(OSError):
            digest, _, data = (path := self.path(name)).read_bytes().partition(b"\n")
            if digest == _digest(path.name.encode(), data).encode():
                return data
        return None

    def write(self, name: str, data: bytes) -> None:
        """Nothing is kept after an edit, since Prolog may have read the file before it or after."""
        if not (self.is_writable and self.is_current()):
            return
        with suppress(OSError), self.draft(".tmp") as draft:
            path = self.path(name)
            draft.write_bytes(b"%s\n%s" % (_digest(path.name.encode(), data).encode(), data))
            draft.replace(path)
            for old in sorted(self._folder.glob(f"*{PREFIX}*"), key=os.path.getmtime)[:-MOST_ENTRIES]:
                old.unlink()

    @contextmanager
    def draft(self, suffix: str) -> Iterator[Path]:
        """A new file. It goes when the block ends, as do any that are named after it."""
        handle, name = tempfile.mkstemp(suffix, PREFIX, self._folder)
        os.close(handle)
        try:
            yield Path(name)
        finally:
            for file in self._folder.glob(f"*{Path(name).stem}*"):
                file.unlink(missing_ok=True)
