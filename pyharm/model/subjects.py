"""Pieces to be evaluated. All must be known before any is scored, so those read from files are kept compressed."""

import pickle
import zlib
from dataclasses import fields
from functools import lru_cache
from typing import NamedTuple

from pyharm.analysis.reading import Reading
from pyharm.model.tokens import Progression


class Subject(NamedTuple):
    progression: Progression
    kept: Reading | bytes

    @classmethod
    def of(cls, reading: Reading, normal_form: str) -> "Subject":
        return cls(Progression.of(reading, normal_form), reading)

    @classmethod
    def packed(cls, reading: Reading, normal_form: str) -> "Subject":
        """Without its score, in about a twentieth of the memory."""
        bare = Reading(*(getattr(reading, field.name) for field in fields(Reading)))
        return cls(Progression.of(reading, normal_form), zlib.compress(pickle.dumps(bare), 1))

    @property
    def reading(self) -> Reading:
        return _unpacked(self.kept) if isinstance(self.kept, bytes) else self.kept

    def in_form(self, normal_form: str) -> "Subject":
        return self._replace(progression=Progression.of(self.reading, normal_form))


@lru_cache(maxsize=8)
def _unpacked(kept: bytes) -> Reading:
    reading: Reading = pickle.loads(zlib.decompress(kept))
    return reading
