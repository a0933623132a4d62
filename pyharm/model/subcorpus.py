"""Subcorpora (§5.3)."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Choice:
    """Conditions on a piece. With none, every piece is in the choice."""

    mode: str | None = None
    composer: str | None = None
    meter: str | None = None
    genre: str | None = None

    def __post_init__(self) -> None:
        if self.meter:
            Meter.parse(self.meter)

    def __contains__(self, piece: Reading) -> bool:
        return (
            (not self.mode or piece.mode.casefold() == self.mode.casefold())
            and (not self.composer or by_composer(piece, self.composer))
            and (not self.meter or piece.meter == str(Meter.parse(self.meter)))
            and (not self.genre or _of_genre(piece, self.genre))
        )

    def refuse(self) -> None:
        """No piece was chosen. Say so, if there were conditions."""
        asked = {"mode": self.mode, "composer": self.composer, "metre": self.meter, "genre": self.genre}
        if wanted := " and ".join(f"{name} {value!r}" for name, value in asked.items() if value):
            raise PyharmError(
                f"No piece has {wanted}. Loosen the choice, or give composers and titles in a list of pieces."
            )


def subcorpus(
    pieces: Iterable[R],
    *,
    mode: str | None = None,
    composer: str | None = None,
    meter: str | None = None,
    genre: str | None = None,
) -> list[R]:
    """The pieces that meet every condition given. A genre is a word in the title or the file's name."""
    choice = Choice(mode, composer, meter, genre)
    chosen = [piece for piece in pieces if piece in choice]
    if not chosen:
        choice.refuse()
    return chosen
