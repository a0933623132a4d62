"""Reasons put into words. `requests/wording.pl` reads these records, in which every pitch counts fifths from C."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pyharm.piece import Key, Segment
from pyharm.theory.client.core import CoreClient

Side = Literal["for", "against"]
BarBeat = tuple[int, int]
"""A bar and a beat."""


class Wording(NamedTuple):
    words: str
    """Equal for rules that say the same."""
    windows: Sequence[str]
    """Those that it mentions."""


class Contender(NamedTuple):
    name: str
    """A mode, form, inversion or cadence. For a chord, its form if that has been decided, and otherwise its quality."""
    anchor: int
    """The tonic or the root."""
    label: str = ""
    """A chord's numeral."""


class NamedChord(NamedTuple):
    root: int
    form: str
    numeral: str
    key: Key


class Glimpse(NamedTuple):
    """What a window holds."""

    window: str
    place: BarBeat
    bass: int | None
    top: int | None
    chord: NamedChord


class RuleGround(NamedTuple):
    """A rule that speaks `for` the favoured answer, or `against` the other."""

    rule: str
    side: Side
    place: BarBeat
    heard: int
    """A bit for each semitone above C that sounds in that beat."""
    glimpses: Sequence[Glimpse]
    move: Sequence[str]
    """The names of the two chords or keys, for a rule about a move."""


class PickedNote(NamedTuple):
    rule: str
    side: Side
    place: BarBeat
    pitch: int
    before: int | None
    after: int | None


class NoteGround(NamedTuple):
    """A pitch class that favours one answer, with a note that is picked by its weightiest rule on each side."""

    picked: Sequence[PickedNote]


class Ruling(NamedTuple):
    question: str
    status: Literal["clear", "close", "pinned", "only"]
    chosen: Contender
    rival: Contender | None = None
    pros: Sequence[RuleGround | NoteGround] = ()
    """The weightiest first."""
    cons: Sequence[RuleGround | NoteGround] = ()
    """Those for the rival, in a close call."""


class Scene(NamedTuple):
    place: BarBeat
    chord: NamedChord
    bass: int
    notes: Sequence[tuple[int, str]]
    """Each note's pitch and role, from the lowest up."""
    before: NamedChord | None
    """The chord in force just before."""
    confidence: float | None
    symbol: Sequence[int] = ()
    """The tones of the chord symbol that gave the chord, if one did."""


class WordingClient(CoreClient):
    def wording(self, question: str, rule: str, side: Side) -> Wording | None:
        """None if the rule has nothing to say on that side."""
        fields = self.ask_once("wording_fields", question, rule, side)
        return fields and Wording(*fields)

    def close_call(self, question: str) -> float:
        """A smaller margin is one."""
        return float(self.ask_once("close_call", question))

    def doubtful_confidence(self) -> float:
        """A chord with less is doubtful."""
        return float(self.ask_once("doubtful_confidence"))

    def key_clauses(self, verdict: Ruling, first_bar: int, last_bar: int) -> list[str]:
        """Why these bars have their key, or the piece its home key, briefly and in full."""
        return list(self.ask("key_clause_texts", verdict, first_bar, last_bar))

    def sentences(self, scene: Scene, verdicts: Sequence[Ruling], key_clauses: Sequence[str]) -> tuple[str, ...]:
        return tuple(self.ask("sentence_texts", scene, verdicts, key_clauses))

    def paper_sentences(
        self, segment: Segment, samples: int, passes: Sequence[Sequence[str | None]]
    ) -> tuple[str, ...]:
        """For each pass: its name, and what it made of the sample before the beat, the beat's first, and the next."""
        chord = segment.chord
        shown = segment.numeral, segment.key, chord.spelling, chord.chord_type, chord.bass
        return tuple(self.ask_once("paper_sentence_texts", shown, samples, tuple(passes)))
