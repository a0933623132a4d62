"""The chords that a model can predict: every type of its normal form, on every root."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.language.history import Alphabet
from pyharm.language.network import Token
from pyharm.model.tokens import Progression
from pyharm.piece import Chord
from pyharm.theory.theory import Theory

ROOTS = 12


@dataclass(frozen=True)
class Vocabulary:
    qualities: dict[str, str]
    """Each chord type's triad, as the theory gave it."""

    @classmethod
    def of(cls, theory: Theory, normal_form: str) -> "Vocabulary":
        kinds = theory.chord_types.values()
        return cls({kind.name: kind.quality for kind in kinds if normal_form != "triads" or kind.name == kind.quality})

    @cached_property
    def chords(self) -> tuple[Chord, ...]:
        return tuple(Chord(root, name) for name in self.qualities for root in range(ROOTS))

    @cached_property
    def triads(self) -> tuple[Chord, ...]:
        return tuple(chord for chord in self.chords if chord.chord_type in self.qualities.values())

    @cached_property
    def alphabet(self) -> Alphabet:
        """The chords, which transpose together, and then one symbol for every harmony left unconverted."""
        return Alphabet.of_rings(len(self.qualities), ROOTS, fixed=1)

    @cached_property
    def codes(self) -> dict[Token, int]:
        return {chord: code for code, chord in enumerate(self.chords)}

    @cached_property
    def _triad_codes(self) -> dict[Token, int]:
        codes = {triad: code for code, triad in enumerate(self.triads)}
        return {c: codes[Chord(c.root, self.qualities[str(c.chord_type)])] for c in self.chords}

    def encode(self, harmonies: Iterable[Chord]) -> Ints:
        codes, other = self.codes, len(self.chords)
        return np.array([codes.get(harmony, other) for harmony in harmonies], dtype=np.int64)

    def triad_codes(self, tokens: Iterable[Token]) -> Ints:
        """Each token's place in `triads`, or -1 if it is no chord."""
        return np.array([self._triad_codes.get(token, -1) for token in tokens], dtype=np.int64)

    def over_triads(self, rows: Floats, tokens: Sequence[Token]) -> Floats:
        """Turn distributions over `tokens` into ones over triads, given that a chord comes. Empty rows stay so."""
        summed = rows[:, : len(tokens)] @ (self.triad_codes(tokens)[:, None] == np.arange(len(self.triads)))
        totals = summed.sum(axis=1, keepdims=True)
        normalised: Floats = summed / np.where(totals > 0, totals, 1)
        return normalised

    def lacks(self, pieces: Iterable[Progression]) -> list[str]:
        """The pieces' chord types that are not in this vocabulary."""
        return sorted(chord_types(pieces) - self.qualities.keys())


def chord_types(pieces: Iterable[Progression]) -> set[str]:
    bars = {bar for piece in pieces for bar in (piece.pickup, *piece.bars)}
    return {token.chord_type for bar in bars for token in bar if token.chord_type}
