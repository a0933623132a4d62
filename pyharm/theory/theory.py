"""A music theory: the built-in Prolog rules and a user's files, in a module of their own."""

import hashlib
import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from pyharm.errors import PyharmError
from pyharm.files import PathLike, read_bytes
from pyharm.theory.engine import request
from pyharm.theory.terms import Compound
from pyharm.theory.values import ChordType, Key

T = TypeVar("T")
_numbers = itertools.count(1)


class Theory:
    """The built-in theory, extended by each Prolog file in turn. A file is a program: trust it as one.

    The files are read once. After editing one, make a new Theory.

    >>> Theory().query("chord_tones(chord(0, Type), [0, -3, 1])")
    [{'Type': 'minor'}]
    """

    def __init__(self, *files: PathLike) -> None:
        self.files = tuple(Path(file).absolute() for file in files)
        self.record = tuple((file.name, hashlib.sha256(read_bytes(file)).hexdigest()) for file in self.files)
        """Each file's name and SHA-256, which analyses and models store."""
        self._module = f"pyharm_theory_{next(_numbers)}"
        self._answers: dict[str, dict[Hashable, Any]] = {}
        self._derived: dict[Callable[[Theory], Any], Any] = {}
        request("new", self._module)
        for file in self.files:
            request("extend", self._module, str(file))

    def __repr__(self) -> str:
        return f"Theory({', '.join(repr(str(file)) for file in self.files)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _reloaded, (self.files, self.record)

    def query(self, goal: str) -> list[dict[str, Any]]:
        """Every solution of a Prolog goal. Numbers and lists come as such, and other terms as text."""
        return [dict(bindings) for bindings in request("query", self._module, goal)]

    def ask(self, predicate: str, *arguments: object) -> Any:
        """Call a predicate with one more argument, and return the first value that it gives that one."""
        return request("ask", self._module, Compound(predicate, arguments))

    def ask_each(self, predicate: str, rows: Iterable[Sequence[Hashable]]) -> list[Any]:
        """As `ask` for many rows of arguments, in one request. Each distinct row is asked once a theory."""
        known = self._answers.setdefault(predicate, {})
        wanted = list(map(tuple, rows))
        if new := [row for row in dict.fromkeys(wanted) if row not in known]:
            known.update(zip(new, request("each", self._module, predicate, new)))
        return [known[row] for row in wanted]

    def derived(self, build: Callable[["Theory"], T]) -> T:
        """`build(self)`, computed once for this theory."""
        if build not in self._derived:
            self._derived[build] = build(self)
        table: T = self._derived[build]
        return table

    @cached_property
    def modes(self) -> tuple[str, ...]:
        return tuple(self.ask("all_modes"))

    @cached_property
    def chord_types(self) -> dict[str, ChordType]:
        return {name: ChordType(name, quality, tuple(tones)) for name, quality, tones in self.ask("all_chord_types")}

    def key(self, text: str) -> Key:
        """Read a key as people type it: "D minor", "Bb", "F#m", "B flat major"."""
        (fields,) = self.ask_each("typed_key_fields", [(text,)])
        if fields is None:
            raise PyharmError(
                f'{text!r} is not a key. Write one like "D minor"; the modes are {", ".join(self.modes)}.'
            )
        return Key(*fields)

    def heard_key(self, semitone: int, mode: str) -> Key:
        """Spell the key whose tonic is `semitone` above C."""
        return Key(*self.ask_each("heard_key_fields", [(semitone, mode)])[0])

    def local_key(self, home: Key, semitone: int, mode: str) -> Key:
        """Spell the key whose tonic is `semitone` above that of `home`."""
        return Key(*self.ask_each("local_key_fields", [(str(home), semitone, mode)])[0])


@cache
def built_in() -> Theory:
    """The theory with no user's files, loaded once a process."""
    return Theory()


@cache
def _reloaded(files: tuple[Path, ...], record: tuple[tuple[str, str], ...]) -> Theory:
    """A theory that was sent to another process loads there once."""
    theory = Theory(*files)
    if theory.record != record:
        raise PyharmError(f"{', '.join(map(str, files))}: the theory was edited during the run. Run it again.")
    return theory


TheoryLike = Theory | PathLike | None


def as_theory(theory: TheoryLike) -> Theory:
    """A theory, the built-in one extended by a file, or by default the built-in one."""
    return built_in() if theory is None else theory if isinstance(theory, Theory) else Theory(theory)
