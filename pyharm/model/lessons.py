"""What training takes from a piece, in a form that is small enough to send from a worker and to keep in a journal."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pyharm.model.tokens import Progression
from pyharm.piece import Piece


class Lesson(NamedTuple):
    progression: Progression
    theory: tuple[tuple[str, str], ...]
    phrased: bool
    """Whether its analyser marked the cadences that end phrases."""

    @classmethod
    def of(cls, piece: Piece, normal_form: str) -> "Lesson":
        return cls(Progression.of(piece, normal_form), piece.theory, bool(piece.phrases))

    @classmethod
    def parse(cls, stored: list[Any]) -> "Lesson":
        progression, theory, phrased = stored
        return cls(Progression.parse(progression), tuple(map(tuple, theory)), phrased)


@dataclass(frozen=True)
class Tokenising:
    """From a piece to plain data for `Lesson.parse`."""

    normal_form: str

    def __call__(self, piece: Piece) -> list[Any]:
        progression, theory, phrased = Lesson.of(piece, self.normal_form)
        return [progression.stored(), theory, phrased]
