"""Python values as Prolog text. Strings always become quoted atoms, so they never run as code."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pyharm.text import encoded


@dataclass(frozen=True, slots=True)
class Compound:
    name: str
    arguments: Sequence[object]


@dataclass(frozen=True, slots=True)
class Numbers:
    """A long list of plain numbers, or of such lists, which Python writes as Prolog does, and quickly."""

    values: list[Any]


def term(value: object) -> str:
    """
    >>> print(term(Compound("f", [1, [2.5, None], "it's"])))
    'f'(1,[2.5,null],'it\\x27\\s')
    """
    match value:
        case None:
            return "null"
        case bool():
            return "true" if value else "false"
        case int() | float():
            return repr(value)
        case str():
            return _atom(value)
        case list() | tuple():
            return f"[{','.join(map(term, value))}]"
        case Numbers(values):
            return repr(values)
        case Compound(name, arguments):
            return f"{term(name)}({','.join(map(term, arguments))})" if arguments else term(name)
    raise TypeError(f"{value!r} has no Prolog form")


@lru_cache(maxsize=4096)
def _atom(name: str) -> str:
    text = encoded(name).decode()  # Prolog has no character for a stray byte in a file's name
    plain = (c if c.isascii() and (c.isalnum() or c in " _-#/.,:()") else f"\\x{ord(c):x}\\" for c in text)
    return f"'{''.join(plain)}'"
