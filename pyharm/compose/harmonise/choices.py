"""The chords that a step may take, and what the counts say of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints, kept
from pyharm.compose.harmonise.counts import Expert, ExpertCounts, StepFacts, chord_facts, in_key
from pyharm.piece import Chord, Key
from pyharm.score.pitch import semitone
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.theory import Theory


class ChordChoice(NamedTuple):
    """A chord in a key, over a bass. Tones are places on the line of fifths."""

    chord: Chord
    """As it is reported."""
    sounding: SpelledChord
    """The same, except in V(64), where the tonic's six-four sounds."""
    bass: int
    goals: tuple[tuple[int, str | None], ...] = ()
    """The root and quality of each triad that may follow, if it tends anywhere."""
    needed: tuple[int, ...] = ()
    """If the user gave it, what must be heard, in semitones above C. The last give way if voices run short."""
    tones: tuple[int, ...] = ()
    """If figures or a symbol give other tones than the chord's own, those."""
    dissonant: tuple[int, ...] = ()
    """Those of them that are prepared and resolved."""
    numeral: str = ""
    """If it has another name than the chord's own."""

    @property
    def key(self) -> Key:
        return self.sounding.key

    @classmethod
    def of(cls, chord: SpelledChord, bass: int, theory: Theory) -> "ChordChoice":
        return cls(theory.chord(chord.root, chord.chord_type, semitone(bass)), chord, bass)

    @classmethod
    def named(cls, numeral: str, key: Key, theory: Theory) -> "ChordChoice | None":
        if not (chord := theory.read_numeral(numeral, key)):
            return None
        goals, six_four, tones = theory.pin_needs(key.mode, numeral)
        root, chord_type, *_ = six_four[0].transposed(key.semitone) if six_four else chord
        sounding = theory.spell_chord(key, root or 0, chord_type or "")
        return cls(
            chord,
            sounding,
            theory.spell_tone(sounding, chord.bass or 0),
            tuple(goal.transposed(key.semitone)[:2] for goal in six_four[1:] or goals),  # type: ignore[misc]
            (chord.bass or 0, *((key.semitone + tone) % 12 for tone in reversed(tones))),
        )


class KeyChoices:
    """Those that the theory offers in a key. Get one with `theory.derived(KeyChoices)`."""

    def __init__(self, theory: Theory) -> None:
        self._theory = theory

    @kept
    def __call__(self, key: Key) -> list[ChordChoice]:
        theory = self._theory
        named = (ChordChoice.named(numeral, key, theory) for numeral in theory.setting_numerals(key.mode))
        return [
            *(ChordChoice.of(chord, bass, theory) for chord, bass in theory.setting_chords(key)),
            *(choice._replace(needed=()) for choice in named if choice),
        ]


class Scorer:
    """Log probabilities of a list of choices, with a row for each expert."""

    def __init__(self, choices: Sequence[ChordChoice], home: Key, counts: ExpertCounts) -> None:
        self._choices, self._home, self._counts = choices, home, counts
        self._keys = list(dict.fromkeys(choice.key for choice in choices))
        self._key_of = np.array([self._keys.index(choice.key) for choice in choices])
        self._facts = [chord_facts(choice.chord, choice.key, choice.key, home) for choice in choices]
        self._old = [[chord_facts(each.chord, each.key, key, home, "old_") for each in choices] for key in self._keys]
        self._members = [np.flatnonzero(self._key_of == number) for number in range(len(self._keys))]
        self._place = np.concatenate([np.arange(len(each)) for each in self._members])[
            np.argsort(np.concatenate(self._members))
        ]
        self._outcomes = [
            {name: " ".join(str(self._facts[n][name]) for n in members) for name in self._facts[0]}
            for members in self._members
        ]
        self._found: dict[tuple[object, ...], dict[int, float]] = {}
        self._following: dict[tuple[object, ...], dict[int, bytes]] = {}

    def alone(self, experts: Sequence[Expert], facts: StepFacts, some: Ints) -> Floats:
        """[expert, one of `some` choices]"""
        logs = np.empty((len(experts), len(some)), np.float32)
        for number, key in enumerate(self._keys):
            if not (columns := np.flatnonzero(self._key_of[some] == number)).size:
                continue
            known = in_key(facts, key, self._home)
            for row, expert in zip(logs, experts):
                if expert.outcome in known:
                    row[columns] = self._counts.logs(expert.name, expert.context(known), str(known[expert.outcome]))
                    continue
                found = self._found.setdefault((expert, number, *map(known.get, expert.given)), {})
                for n in set(wanted := some[columns].tolist()) - found.keys():
                    own = self._facts[n]
                    found[n] = self._counts.logs(expert.name, expert.context(known | own), own[expert.outcome]).item()
                row[columns] = [found[n] for n in wanted]
        return logs

    def after(self, experts: Sequence[Expert], facts: StepFacts, old: Ints, new: Ints) -> Floats:
        """[expert, one of the `old` choices, one of the `new`]"""
        logs, olds = np.empty((len(experts), len(old), len(new)), np.float32), old.tolist()
        for number, key in enumerate(self._keys):
            if not (columns := np.flatnonzero(self._key_of[new] == number)).size:
                continue
            known = in_key(facts, key, self._home)
            rows = b"".join([row for expert in experts for row in self._rows(expert, number, known, olds)])
            table = np.frombuffer(rows, np.float32).reshape(len(experts), len(olds), -1)
            logs[:, :, columns] = table[:, :, self._place[new[columns]]]
        return logs

    def _rows(self, expert: Expert, number: int, known: StepFacts, olds: Sequence[int]) -> Iterable[bytes]:
        """For each of some choices, the logs of all in one key that may follow it. Bytes join faster than arrays."""
        kinds = list(map(self._kinds(expert, number).__getitem__, olds))
        found = self._following.setdefault((expert, number, *map(known.get, expert.given)), {})
        for kind in set(kinds).difference(found):
            context = expert.context(known | self._old[number][kind])
            found[kind] = self._counts.logs(expert.name, context, self._outcomes[number][expert.outcome]).tobytes()
        return map(found.__getitem__, kinds)

    @kept
    def _kinds(self, expert: Expert, number: int) -> list[int]:
        """For each choice, the first that the expert cannot tell from it when it comes before a chord in one key."""
        first: dict[tuple[object, ...], int] = {}
        return [first.setdefault(tuple(map(old.get, expert.given)), n) for n, old in enumerate(self._old[number])]
