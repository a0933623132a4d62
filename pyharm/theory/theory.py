"""A music theory: the built-in Prolog rules and a user's files, in a module of their own."""

import hashlib
import itertools
import os
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary, finalize

from pyharm.errors import TheoryError
from pyharm.files import PathLike, is_utf8, read_bytes, unpacked
from pyharm.theory.client import Client
from pyharm.theory.engine import PROLOG, discarded, request, user_cache
from pyharm.theory.terms import Compound

T = TypeVar("T")
MOST_ANSWERS = 50_000
"""How many answers of one predicate are kept."""
EXTENSIONS = PROLOG / "extensions"
FIRST_MODULE = "pyharm_theory_0"
"""Compiled rules name their module, so they serve only the first theory of a process."""
_modules = map("pyharm_theory_{}".format, itertools.count())


class _Text(NamedTuple):
    """All that another machine needs to load a theory."""

    files: tuple[Path, ...]
    links: tuple[tuple[tuple[str, ...], ...], ...]
    """For each file, the directives that bring in others, as `prolog/harmony/system/remote.pl` gives them."""
    contents: tuple[tuple[str, bytes], ...]


_made: "WeakValueDictionary[_Text, Theory]" = WeakValueDictionary()


def _located(file: Path) -> Path:
    """A bare name may be a shipped extension's. A user's file of that name comes first, as in load_theory/1."""
    name = f"{file.name.removesuffix('.pl')}.pl"
    if len(file.parts) != 1 or (shipped := EXTENSIONS / name) not in EXTENSIONS.glob("*.pl"):
        return file
    return next((own for own in (file, Path(name)) if os.path.lexists(own) and not own.is_dir()), shipped)


class Theory(Client):
    """The built-in theory, extended by each Prolog file in turn. A file is a program: trust it as one.

    The files are read once. After editing one, make a new Theory. A name such as "chromatic" that is no file's
    means the extension that comes with pyharm.

    >>> Theory().query("chord_tones(chord(0, Type), [0, -3, 1])")
    [{'Type': 'minor'}]
    """

    def __init__(self, *files: PathLike) -> None:
        self._begin(tuple(_located(Path(file)).absolute() for file in files), "")
        contents = {os.path.normpath(file): read_bytes(file) for file in self.files}
        for file in itertools.filterfalse(is_utf8, contents):
            raise TheoryError(f"{file}: a theory's whole path must be UTF-8. Rename the file or its folder.")
        links = tuple(tuple(map(tuple, self._request("extend", os.path.normpath(file)))) for file in self.files)
        contents |= {file: read_bytes(Path(file)) for own in links for link in own for file in link[::2]}
        self._text = _Text(self.files, links, tuple(contents.items()))
        _made[self._text] = self

    def _begin(self, files: tuple[Path, ...], root: str) -> None:
        self.files, self._root = files, root
        self._answers: dict[str, dict[Hashable, Any]] = {}
        self._derived: dict[Callable[[Theory], Any], Any] = {}
        self._cache, self._module = user_cache(), next(_modules)
        kept = self._cache if self._module == FIRST_MODULE else None
        if not (kept and kept.compiled(self._module, partial(self._request, "new"))):
            self._load_sources()
        finalize(self, discarded.append, self._module)
        if files:
            self._leave_cache()

    def _load_sources(self) -> None:
        if self._module == FIRST_MODULE:  # a failure may have spoilt it
            self._module = next(_modules)
        self._request("new")
        if self._cache and not self._cache.is_current():
            self._cache = None

    def _leave_cache(self) -> None:
        """Before a user's Prolog runs. Its answers may depend on anything, and it may change another theory's."""
        self._cache = None
        if kept := user_cache():
            kept.is_writable = False

    def _request(self, name: str, *arguments: object) -> Any:
        return request(name, self._module, *arguments, root=self._root)

    def __repr__(self) -> str:
        return f"Theory({', '.join(repr(str(file)) for file in self.files)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (self._text,)

    @property
    def all_files(self) -> list[Path]:
        """The user's files, with those that they include or load."""
        return [Path(file) for file, _ in self._text.contents]

    @cached_property
    def record(self) -> tuple[tuple[str, str], ...]:
        """Each file's name and SHA-256, which analyses and models store. "a.pl/b.pl" is a file that a.pl brings in."""
        contents, named = dict(self._text.contents), []
        for file, links in zip(self.files, self._text.links):
            named.append((file.name, os.path.normpath(file)))
            named += dict.fromkeys((f"{file.name}/{Path(to).name}", to) for _, _, to in links)
        return tuple((name, hashlib.sha256(contents[place]).hexdigest()) for name, place in named)

    def apart(self) -> "Theory":
        """Another of the same files as they were read, so that what is loaded into one is not in the other."""
        return _copied.__wrapped__(self._text) if self.files else Theory()

    def query(self, goal: str) -> list[dict[str, Any]]:
        """Every solution of a Prolog goal. Numbers and lists come as such, and other terms as text."""
        self._leave_cache()
        return [dict(bindings) for bindings in self._request("query", goal)]

    def ask(self, predicate: str, *arguments: object) -> Any:
        return self._request("ask", Compound(predicate, arguments))

    def keep(self, name: str, make: Callable[[], bytes]) -> bytes:
        if (kept := self._cache) and (data := kept.read(name)):
            return data
        made = make()
        if kept := self._cache:
            kept.write(name, made)
        return made

    def ask_each(self, predicate: str, rows: Iterable[Sequence[Hashable]]) -> list[Any]:
        known = self._answers.setdefault(predicate, {})
        if len(known) > MOST_ANSWERS:
            known = self._answers[predicate] = {}
        wanted = list(map(tuple, rows))
        if new := [row for row in dict.fromkeys(wanted) if row not in known]:
            known.update(zip(new, self._request("each", predicate, new)))
        return [known[row] for row in wanted]

    def ask_once(self, predicate: str, *arguments: Hashable) -> Any:
        try:
            return self._answers[predicate][arguments]
        except KeyError:
            return self.ask_each(predicate, [arguments])[0]

    def derived(self, build: Callable[["Theory"], T]) -> T:
        """`build(self)`, computed once for this theory."""
        if build not in self._derived:
            self._derived[build] = build(self)
        table: T = self._derived[build]
        return table


@cache
def built_in() -> Theory:
    """The theory with no user's files, loaded once a process."""
    return Theory()


def _received(text: _Text) -> Theory:
    """A theory that was sent to another process loads there once, from the contents of its files."""
    return (_made.get(text) or _copied(text)) if text.files else built_in()


@lru_cache(maxsize=1)  # an older one may have lost a module of its own to a newer one of that name
def _copied(text: _Text) -> Theory:
    theory = Theory.__new__(Theory)
    with unpacked(dict(text.contents)) as root:
        theory._begin(text.files, root)
        for file, links in zip(text.files, text.links):
            copies = [(root + source, spec, root + to) for source, spec, to in links]
            top = links[0][0] if links else os.path.normpath(file)  # Prolog may know its folder by another name
            theory._request("extend", root + top, copies)
    theory._text = text
    return theory


TheoryLike = Theory | PathLike | None


def as_theory(theory: TheoryLike) -> Theory:
    """A theory, the built-in one extended by a file, or by default the built-in one."""
    return built_in() if theory is None else theory if isinstance(theory, Theory) else Theory(theory)
