"""Subcorpora (§5.3)."""

import unicodedata
from collections.abc import Iterable
from pathlib import PurePath
from typing import TypeVar

from pyharm.analysis.reading import Reading
from pyharm.errors import PyharmError
from pyharm.score.metre import Meter

R = TypeVar("R", bound=Reading)


def _plain(text: str | None) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text or "") if not unicodedata.combining(c)).casefold()


def by_composer(piece: Reading, name: str) -> bool:
    """Whether each word of `name` is in the composer's, whatever the case and accents."""
    return all(word in _plain(piece.composer) for word in _plain(name).split())


def _of_genre(piece: Reading, genre: str) -> bool:
    """A last vowel is ignored, so that "sarabande" finds a "Sarabanda"."""
    word = _plain(genre).strip()
    stem = word[:-1] if len(word) > 5 and word[-1] in "aeiou" else word
    return stem in _plain(piece.title) or stem in _plain(PurePath(piece.file or "").stem)


def subcorpus(
    pieces: Iterable[R],
    *,
    mode: str | None = None,
    composer: str | None = None,
    meter: str | None = None,
    genre: str | None = None,
) -> list[R]:
    """The pieces that meet every condition given. A genre is a word in the title or the file's name."""
    time = meter and str(Meter.parse(meter))
    chosen = [
        piece
        for piece in pieces
        if (not mode or piece.mode.casefold() == mode.casefold())
        and (not composer or by_composer(piece, composer))
        and (not time or piece.meter == time)
        and (not genre or _of_genre(piece, genre))
    ]
    asked = {"mode": mode, "composer": composer, "metre": meter, "genre": genre}
    if not chosen and any(asked.values()):
        wanted = " and ".join(f"{name} {value!r}" for name, value in asked.items() if value)
        raise PyharmError(
            f"No piece has {wanted}. Loosen the choice, or give composers and titles in a list of pieces."
        )
    return chosen
