"""Join the texts of single pieces, which workers can make, into one text of many."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pyharm.errors import PyharmError
from pyharm.files import commented
from pyharm.render.prolog import FOOTER, HEADER

_PIECE = re.compile(r"^(\w+\(')([^']*)", re.MULTILINE)
"""Every fact opens with its piece's name, in quotes."""


def as_one_program(facts: Iterable[str]) -> Iterator[str]:
    return commented(_program(facts), "%")


def _program(facts: Iterable[str]) -> Iterator[str]:
    """A piece whose name is taken gets a number."""
    numbers: dict[str, int] = {}
    yield HEADER
    for text in facts:
        name = stem = next(_PIECE.finditer(text))[2]
        while name in numbers:
            numbers[stem] += 1
            name = f"{stem}_{numbers[stem]}"
        numbers[name] = 1
        yield text if name == stem else _PIECE.sub(rf"\g<0>_{numbers[stem]}", text)
    yield FOOTER


def as_movements(texts: Iterable[str]) -> Iterator[str]:
    return commented(_movements(texts), "Note:")


def _movements(texts: Iterable[str]) -> Iterator[str]:
    texts = iter(texts)
    first = list(islice(texts, 2))
    if len(first) < 2:
        yield from first
        return
    yield "Note: one movement for each piece\n\n"
    yield from (f"Movement: {number}\n{text}" for number, text in enumerate(chain(first, texts), 1))


def only_one(texts: Iterable[str]) -> Iterator[str]:
    first = list(islice(texts, 2))
    if len(first) > 1:
        raise PyharmError("This format holds one piece. Name a file with -o, and the pieces get numbered files.")
    yield from first
