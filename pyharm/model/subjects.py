"""Pieces to be evaluated. All must be known before any is scored, so those read from files are kept compressed."""

import pickle
import zlib
from functools import lru_cache
from typing import NamedTuple

from pyharm.model.tokens import Progression
from pyharm.piece import Piece


class Subject(NamedTuple):
    progression: Progression
    kept: Piece | bytes

    @classmethod
    def of(cls, piece: Piece, normal_form: str) -> "Subject":
        return cls(Progression.of(piece, normal_form), piece)

    @classmethod
    def packed(cls, piece: Piece, normal_form: str) -> "Subject":
        """Without its score, in about a twentieth of the memory."""
        return cls(Progression.of(piece, normal_form), zlib.compress(pickle.dumps(piece.without_score()), 1))

    @property
    def piece(self) -> Piece:
        return _unpacked(self.kept) if isinstance(self.kept, bytes) else self.kept

    def in_form(self, normal_form: str) -> "Subject":
        return self._replace(progression=Progression.of(self.piece, normal_form))


@lru_cache(maxsize=8)
def _unpacked(kept: bytes) -> Piece:
    piece: Piece = pickle.loads(zlib.decompress(kept))
    return piece
