"""What is made from the built-in theory, kept between runs.

An entry's first line is a digest of its name and the rest, so damage shows.

## The cache

To start quickly, pyharm keeps the compiled built-in theory and its tables in `~/.cache/pyharm`, or under
`XDG_CACHE_HOME`. An entry is named by a digest of all that it depends on: the rules, the code that tabulates them, and
the versions of SWI-Prolog and numpy. So an edited rule is never stale. Tables of your own theory files are not
kept. At most 64 entries stay, and you may delete them at any time. If the folder cannot be written, or others can
write to it, pyharm works without it.
"""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from pathlib import Path

from pyharm.files import is_utf8
from pyharm.theory.terms import Compound

VERSION = 2
MOST_ENTRIES = 64
"""An analysis makes about a dozen, of 4 MB in all."""
PREFIX = "pyharm-"


def _digest(*parts: bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(b"%d:%s" % (len(part), part))
    return digest.hexdigest()


def files_digest(files: Iterable[Path]) -> str:
    """Answers name the files, so their paths count too."""
    return _digest(*(part for file in sorted(files, key=str) for part in (bytes(file), file.read_bytes())))


def _rules_digest(rules: Path) -> str:
    return files_digest(rules.rglob("*.pl"))


class Cache:
    """The entries for the Prolog files under `rules` as they are now."""

    def __init__(self, folder: Path, rules: Path) -> None:
        self._folder, self._rules, self._engine = folder, rules, ""
        self._state = _rules_digest(rules)
        self.is_writable = True

    @classmethod
    def of_user(cls, rules: Path) -> "Cache | None":
        """Compiled rules are a program, so a folder that anyone else could write to is not used."""
        with suppress(OSError, RuntimeError):  # the second if there is no home
            named = Path(os.environ.get("XDG_CACHE_HOME", ""))
            folder = (named if named.is_absolute() else Path.home() / ".cache") / "pyharm"
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            status = folder.stat()
            if status.st_uid == os.getuid() and not status.st_mode & 0o022 and is_utf8(folder):
                return cls(folder, rules)
        return None

    def for_engine(self, engine: str) -> "Cache":
        """Each build of SWI-Prolog has entries of its own."""
        other = copy(self)
        other._engine = engine
        return other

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
        with suppress(OSError), self._draft(".tmp") as draft:
            path = self.path(name)
            draft.write_bytes(b"%s\n%s" % (_digest(path.name.encode(), data).encode(), data))
            draft.replace(path)
            for old in sorted(self._folder.glob(f"*{PREFIX}*"), key=os.path.getmtime)[:-MOST_ENTRIES]:
                old.unlink()

    def compiled(self, name: str, load: Callable[[Compound], object]) -> bool:
        """Whether Prolog could `load` this entry, or compile it. prolog/harmony/system/compiling.pl does both."""
        if self.read(name):
            return bool(load(Compound("reading", [str(self.path(name))])))
        with suppress(OSError), self._draft(".pl") as draft:
            if load(Compound("writing", [str(draft)])):
                self.write(name, draft.with_suffix(".qlf").read_bytes())
                return True
        return False

    @contextmanager
    def _draft(self, suffix: str) -> Iterator[Path]:
        """A new file. It goes when the block ends, as do any that are named after it."""
        handle, name = tempfile.mkstemp(suffix, PREFIX, self._folder)
        os.close(handle)
        try:
            yield Path(name)
        finally:
            for file in self._folder.glob(f"*{Path(name).stem}*"):
                file.unlink(missing_ok=True)
