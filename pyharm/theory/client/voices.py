"""Questions about four voices, which are numbered from 0, the bass. A tone is a place on the line of fifths."""

from collections.abc import Hashable, Sequence
from typing import Any, Literal, NamedTuple

from pyharm.piece import Chord, Key
from pyharm.score.pitch import KeySignature
from pyharm.theory.client.core import CoreClient, SpelledChord
from pyharm.theory.terms import Compound

VOICES = ("bass", "tenor", "alto", "soprano")

FaultTopic = Literal["range", "spacing", "overlap", "rest", "melodic", "motion"]


class Place(NamedTuple):
    """Where a chord stands, as position_fault/5 takes it: "anywhere" or "first", or by some cadence."""

    name: str
    cadence: str | None = None


class VoiceRule(NamedTuple):
    name: str
    cost: float | None
    """None if it is hard."""
    marked: bool
    """Whether `check` reports it, as it does not a preference."""


class FaultCase(NamedTuple):
    """A rule, and one combination of facts that breaks it."""

    rule: str
    facts: tuple[int, ...]


class Treatment(NamedTuple):
    """What the theory says of a beat of the bar."""

    revoiced: Sequence[str]
    """The stages of a piece at which the voices may move within a chord."""
    restruck: Sequence[int]
    passing: Sequence[int]


class MelodyHeight(NamedTuple):
    sixth: int
    """Of a phrase, from 1."""
    pitch: int
    leeway: int
    cost: float
    """For each semitone past the leeway."""


class PinnedMove(NamedTuple):
    tone: int
    semitones: Sequence[int]
    """The ways in which it may go on."""
    cost: float
    """Of any other way."""


def _cases(rows: Sequence[Sequence[Any]]) -> list[FaultCase]:
    return [FaultCase(row[0], tuple(row[1:])) for row in rows]


def _place(place: Place) -> Hashable:
    return place.name if place.cadence is None else Compound(place.name, (place.cadence,))


def _own(chord: SpelledChord) -> tuple[int, str]:
    return chord.seen_from(chord.key)


class VoicesClient(CoreClient):
    def voice_rules(self) -> list[VoiceRule]:
        """A later one replaces an earlier one of its name."""
        rows = self.ask("all_voice_rules")
        return [VoiceRule(name, None if cost == "hard" else cost, kind == "rule") for name, cost, kind in rows]

    def rule_sentences(self) -> dict[str, str]:
        return dict(self.ask_once("all_rule_sentences"))

    def voice_ranges(self) -> dict[int, tuple[int, int]]:
        """Each voice's lowest and highest MIDI pitch."""
        return {voice: (lowest, highest) for voice, lowest, highest in self.ask("all_voice_ranges")}

    def move_kinds(self) -> list[int]:
        """For each interval from -127 semitones up: 0 to 4 for a leap down, a step down, none, a step up, a leap up."""
        return list(self.ask("all_moves"))

    def faults(self, topic: FaultTopic, widest: int) -> list[FaultCase]:
        """Over intervals of up to `widest` semitones."""
        return _cases(self.ask("fault_table", topic, widest))

    def tendency_faults(self, tendency: str, widest: int) -> list[FaultCase]:
        """By voice and semitones moved."""
        return _cases(self.ask("fault_table", Compound("tendency", (tendency,)), widest))

    def tendencies(self, chord: SpelledChord, following: SpelledChord) -> list[tuple[int, str]]:
        """Each tone that has somewhere to go, and the name of that tendency."""
        rows = self.ask_once("all_tendencies", chord.key.mode, _own(chord), following.seen_from(chord.key))
        return [(chord.key.tonic + tone, name) for tone, name in rows]

    def doubling_faults(self, chord: SpelledChord, tones: Sequence[int]) -> list[FaultCase]:
        """By the four voices' indices into `tones`, in rising order. `tones` is sorted."""
        above = [tone - chord.key.tonic for tone in tones]
        found = self.ask("all_doublings", chord.key.mode, _own(chord), above)
        return [FaultCase(rule, tuple(map(above.index, shared))) for shared, rules in found for rule in rules]

    def voicing_faults(self, chord: SpelledChord) -> list[FaultCase]:
        """By each voice's place in the chord."""
        return _cases(self.ask("all_voicings", chord.key.mode, _own(chord)) if self.ask_once("voicing_clauses") else ())

    def position_faults(self, chord: SpelledChord, place: Place) -> list[FaultCase]:
        """By the places in the chord of the bass and the top voice."""
        return _cases(self.ask_once("all_positions", _place(place), _own(chord)))

    def pinned_moves(self, chord: SpelledChord, bass: int, following: SpelledChord) -> list[PinnedMove]:
        """How the tones of a pinned chord resolve, over the tone `bass`."""
        key = chord.key
        rows = self.ask_once("all_pinned_moves", key.mode, _own(chord), chord.place_of(bass), following.seen_from(key))
        return [PinnedMove(key.tonic + tone, moves, cost) for tone, moves, cost in rows]

    def optional_sevenths(self, chord: SpelledChord, following: SpelledChord) -> list[str]:
        """The chord types that may stand for a triad."""
        return list(self.ask_once("all_optional_sevenths", chord.key.mode, _own(chord), following.seen_from(chord.key)))

    def melody_heights(self) -> list[MelodyHeight]:
        return [MelodyHeight(*row) for row in self.ask("all_melody_heights")]

    def beat_treatment(self, bar_beats: int, beat: int) -> Treatment:
        return Treatment(*self.ask_once("beat_treatment", bar_beats, beat))

    def suspensions(self, chord: SpelledChord, place: Place) -> list[tuple[int, int]]:
        """Each tone that may be held over, and the one that it falls to."""
        rows, tonic = self.ask_once("all_suspensions", _place(place), _own(chord)), chord.key.tonic
        return [(tonic + held, tonic + goal) for held, goal in rows]

    def suspension_falls(self, voice: int) -> list[int]:
        """In semitones."""
        return list(self.ask_once("all_suspension_falls", VOICES[voice]))

    def late_in_beat(self, parts: int) -> int:
        """After how many twelfths of a beat a voice has its second note."""
        return int(self.ask_once("late_in_beat", parts))

    def passing_gaps(self) -> list[int]:
        """The leaps, in semitones, that a passing note may fill."""
        return list(self.ask_once("all_passing_gaps"))

    def passing_tone(self, chord: SpelledChord, following: SpelledChord, start: int, goal: int) -> int | None:
        key, chords = chord.key, (_own(chord), following.seen_from(chord.key))
        above = self.ask_once("passing_tone_or_null", key.mode, chords, start - key.tonic, goal - key.tonic)
        return None if above is None else key.tonic + int(above)

    def passing_clashes(self) -> set[tuple[bool, int]]:
        """Whether another voice is held, and how many semitones from it a passing note may then not be."""
        return {(other == "held", semitones) for other, semitones in self.ask_once("all_passing_clashes")}

    def bass_figures(self, sharps: int, bass: int, tones: tuple[int, ...]) -> str:
        """Such as "6 5", under a key signature."""
        figures: str = self.ask_once("bass_figures", sharps, bass, tones)
        return figures

    def exercise_key(
        self, signature: KeySignature, heard: Key, ends: Sequence[Chord], counts: Sequence[int]
    ) -> Key | None:
        """The key that a signature states, if an exercise's first and last chords and its pitch classes bear it out."""
        chords = [(chord.root, chord.quality) for chord in ends]
        name = self.ask("exercise_key_or_null", *signature, str(heard), chords, counts)
        return Key.parse(name) if name else None

    def arrangements(self, at_edge: bool, tones: tuple[int, ...]) -> list[list[int]]:
        """§12: each way to give MIDI pitches, from the bass up, to some semitones above C."""
        return list(self.ask_once("all_arrangements", "edge" if at_edge else "inside", tones))

    def movement_costs(self) -> list[float]:
        """§12: by the semitones that a part moves."""
        return self.ask_each("movement_cost", zip(range(128)))
