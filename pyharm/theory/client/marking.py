"""Questions about a student's own notes and labels. A tone is a place on the line of fifths."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from pyharm.piece import Key
from pyharm.theory.client.core import CoreClient, SpelledChord
from pyharm.theory.terms import Compound

Move = int | None
"""In semitones. None is beside a rest, or between phrases."""


def term(name: str, *arguments: Hashable) -> Compound:
    """None is written `none`."""
    return Compound(name, tuple("none" if each is None else each for each in arguments))


def chord_term(chord: SpelledChord, key: Key | None = None) -> Compound:
    return term("chord", *chord.seen_from(key or chord.key))


def _above(tones: Iterable[int], key: Key) -> tuple[int, ...]:
    return tuple(tone - key.tonic for tone in tones)


def _spelled(key: Key, fields: Sequence[Any]) -> SpelledChord:
    return SpelledChord(key, fields[0], tuple(key.tonic + tone for tone in fields[1]))


class MarkingClient(CoreClient):
    def _broken(self, relation: str, *facts: Hashable) -> list[str]:
        return list(self.ask_once("broken_rules", relation, tuple(term("", *facts).arguments)))

    def dissonance_faults(self, note: Compound) -> list[str]:
        return self._broken("dissonance_fault", note)

    def leap_faults(self, semitones: int, fifths: int, onward: Move) -> list[str]:
        return self._broken("leap_fault", semitones, fifths, onward)

    def seventh_faults(self, chord: SpelledChord, reached: Move) -> list[str]:
        return self._broken("seventh_fault", chord_term(chord), reached)

    def disguised_faults(self, bare: str) -> list[str]:
        return self._broken("disguised_fault", bare)

    def six_four_faults(self, before: str, bass: tuple[Move, Move], fourth: tuple[Move, Move], beat: str) -> list[str]:
        return self._broken("second_inversion_fault", before, term("-", *bass), term("-", *fourth), beat)

    def symbol_faults(
        self, tones: Sequence[int], bass: int | None, voices: Iterable[tuple[int, ...]], later: Iterable[int]
    ) -> list[str]:
        """The root is the first of the tones, and None is any bass."""
        claim = term("claim", tones[0], tuple(tones), "any" if bass is None else bass)
        return self._broken("label_fault", "symbol", (claim,), term("sung", tuple(voices), tuple(later)))

    def excused(self, rule: str, facts: Iterable[Hashable]) -> bool:
        return bool(self.ask_once("holds", "excused", (rule, tuple(facts))))

    def clashes(self, lower: str, fifths: int) -> bool:
        return bool(self.ask_once("holds", "clash", (lower, fifths)))

    def beat_strength(self, bar_beats: int, beat: int) -> int:
        return int(self.ask_once("beat_strength", bar_beats, beat))

    def exercise_chords(
        self, moments: Sequence[tuple[SpelledChord, SpelledChord, str, Iterable[tuple[int, int]]]]
    ) -> list[SpelledChord]:
        """A moment is the chord that is heard, the one before, its timing and its voices.

        Each voice has its tone, and the one that it steps to within the beat.
        """
        rows = (
            (key.mode, timing, chord_term(heard), chord_term(before, key), pairs)
            for heard, before, timing, voices in moments
            for key in [heard.key]
            for pairs in [tuple(Compound("-", _above(voice, key)) for voice in voices)]
        )
        answers = self.ask_each("chord_of_voices", rows)
        return [_spelled(heard.key, fields) for (heard, *_), fields in zip(moments, answers)]

    def chord_as_spelled(self, key: Key, tones: Iterable[int]) -> SpelledChord | None:
        fields = self.ask_once("chord_or_null", _above(tones, key))
        return _spelled(key, fields) if fields else None

    def misspellings(
        self, notes: Iterable[tuple[SpelledChord, Iterable[int], int, int]]
    ) -> list[list[tuple[str, int]]]:
        """For each note, the rules that it breaks, with the tone that was meant.

        A note is the chord that is heard, the tones that sound, its own, and the next in its voice.
        """
        keys, rows = [], []
        for heard, tones, tone, goal in notes:
            keys.append(key := heard.key)
            rows.append((key.mode, chord_term(heard), _above(tones, key), *_above((tone, goal), key)))
        answers = self.ask_each("misspellings", rows)
        return [[(rule, key.tonic + meant) for rule, meant in found] for key, found in zip(keys, answers)]

    def cross_relations(
        self, moves: Iterable[tuple[Key, Iterable[int], Iterable[int]]]
    ) -> list[list[tuple[str, int, int]]]:
        """For each move from some tones to others: each rule, with a voice of the first chord and one of the second."""
        return self.ask_each("cross_relations", ((_above(old, key), _above(new, key)) for key, old, new in moves))

    def decoration(self, views: Iterable[Compound]) -> str | None:
        """The kind of non-chord tone that a note is, seen in any of these ways."""
        return next(iter(self.ask_once("decorations", tuple(views))), None)

    def numeral_faults(
        self,
        key: Key,
        capitals: bool,
        texts: Iterable[str],
        figured: bool,
        voices: Iterable[Iterable[int]],
        later: Iterable[int],
    ) -> list[str]:
        """A numeral is right if any of its `texts` is. If it is `figured` apart, it need not show its bass.

        The notes are as student_labels.pl describes them.
        """
        sung = tuple(_above(voice, key) for voice in voices), _above(later, key)
        claims = tuple(
            term("claim", root, tuple(tones), "any" if figured else bass)
            for text in dict.fromkeys(texts)
            for root, tones, bass in self.ask_once(
                "numeral_claims", key.mode, "capitals" if capitals else "mixed", text
            )
        )
        return self._broken("label_fault", "numeral", claims, term("sung", *sung))

    def figure_faults(
        self, sharps: int, figures: Iterable[tuple[int, str]], voices: Sequence[tuple[int, ...]], later: Iterable[int]
    ) -> list[str]:
        pairs = tuple(term("-", *figure) for figure in figures)
        return list(self.ask_once("figure_faults", sharps, voices[0][0], pairs, tuple(voices), tuple(later)))
