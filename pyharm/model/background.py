"""The embedded pieces that a small corpus leans on."""

from functools import cache

from pyharm.corpus.finding import embedded
from pyharm.corpus.storage import read_pieces
from pyharm.model.tokens import Progression

CORPORA = ("baroque", "sarabandes")
LARGE = 100_000
"""A corpus of this many beats needs no background."""


@cache
def embedded_background(normal_form: str) -> tuple[Progression, ...]:
    pieces = (piece for name in CORPORA for piece in read_pieces(embedded(name)))
    return tuple(Progression.of(piece, normal_form) for piece in pieces)
