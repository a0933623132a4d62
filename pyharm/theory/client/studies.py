"""Questions that the first paper's method asks, and those about what a corpus does."""

from collections.abc import Sequence
from typing import NamedTuple

from pyharm.piece import Chord, Key, Segment
from pyharm.theory.client.core import CoreClient

Sampled = Sequence[Sequence[Sequence[int]]]
"""For each beat, its samples: semitones above the tonic, from the lowest note up."""


class NumeralParts(NamedTuple):
    triad: str
    """Its numeral in root position, with no seventh."""
    position: str
    """Such as "first inversion"."""
    extended: bool
    """Whether it has a seventh or more."""


class CadenceMade(NamedTuple):
    kind: str
    region: str
    """Where its key lies: "home", "dominant", "related" or "remote"."""


def _pair(token: Chord) -> tuple[int | None, str | None]:
    return token.root, token.chord_type


class StudiesClient(CoreClient):
    def root_position_form(self, key: Key, normal_form: str, sampled: Sampled) -> list[Chord]:
        """§6.4.5: each sample as a chord with no bass, or as its tones if it stays unconverted."""
        answers = self.ask("paper_reading", normal_form, key.mode, sampled)
        return [
            Chord(tones=tuple(rest)).transposed(key.semitone)
            if root is None
            else self.chord((key.semitone + root) % 12, rest)
            for root, rest in answers
        ]

    def sample_basses(self, key: Key, beats: Sequence[tuple[Chord, Sequence[int]]]) -> list[int | None]:
        """The bass of each chord, given its sample in semitones above the tonic. None leaves it as it was."""
        tonic = key.semitone
        rows = (
            (tuple((tone - tonic) % 12 for tone in self.chord_tones(chord)), tuple(heard)) for chord, heard in beats
        )
        return [None if bass is None else (tonic + bass) % 12 for bass in self.ask_each("sample_bass_or_null", rows)]

    def conversion_passes(self, key: Key, sampled: Sampled) -> list[tuple[str, list[str]]]:
        """Each pass's name, and the notes of each sample after it."""
        return [(name, samples) for name, samples in self.ask("paper_stages", str(key), sampled)]

    def simpler_rhythms(self) -> dict[tuple[int, ...], list[int]]:
        """§11.1: lengths in half steps, and what replaces them."""
        return {tuple(written): simpler for written, simpler in reversed(self.ask_once("all_simpler_rhythms"))}

    def numeral_parts(self, segment: Segment) -> NumeralParts | None:
        fields = self.ask_once("numeral_habit_fields", segment.key.mode, segment.numeral)
        return NumeralParts(fields[0], fields[1], bool(fields[2])) if fields else None

    def key_numeral(self, home: Key, key: Key) -> str:
        return str(self.ask_once("key_habit_fields", str(home), str(key))[0])

    def is_modulation(self, home: Key, key: Key) -> bool:
        return bool(self.ask_once("key_habit_fields", str(home), str(key))[1])

    def table_modes(self) -> list[str]:
        """The modes of the paper's tables."""
        return list(self.ask_once("table_modes"))

    def key_pair_tokens(self) -> list[set[Chord]]:
        """§8.2: the chords of each key together with those of one that is closely related."""
        return [{Chord(*token) for token in tokens} for tokens in self.ask("all_key_pair_chords")]

    def is_tonic(self, token: Chord) -> bool:
        return bool(self.ask_once("tonic_answer", _pair(token)))

    def ending_kind(self, earlier: Chord, before: Chord, last: Chord) -> str:
        """§8.2: "strong", "perfect", "plagal" or "other", from a piece's last three tokens."""
        return str(self.ask_once("ending_kind", _pair(earlier), _pair(before), _pair(last)))

    def cadence_made(self, mode: str, before: Chord, last: Chord) -> CadenceMade | None:
        made = CadenceMade(*self.ask_once("close_fields", mode, _pair(before), _pair(last)))
        return None if made.kind == "none" else made
