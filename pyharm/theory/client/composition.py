"""Questions about style, phrases and pins.

Unless a key comes with them, chords here are tokens: their pitches count from the piece's tonic.
"""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from pyharm.errors import TheoryError
from pyharm.piece import Chord, Key
from pyharm.theory.client.core import CoreClient

LocalKey = tuple[int, str]
"""Its tonic in semitones above the piece's, and its mode."""


class StyleRule(NamedTuple):
    name: str
    kind: Literal["whole", "somewhere", "never"]
    number: int
    gives_way: bool


class Cadence(NamedTuple):
    """One way for a phrase to end."""

    tonic: int
    """Of its key, in semitones above the piece's."""
    mode: str
    name: str


class State(NamedTuple):
    """One of the states of a grammar's automaton."""

    accepts: bool
    moves: dict[int, int]
    """The next state, by the number of the letter."""


class Letters(NamedTuple):
    """What a grammar's automaton reads."""

    triads: Sequence[tuple[Chord, bool]]
    """Each with whether it is pinned."""
    follows: Sequence[Sequence[int]]
    """For each letter, and then for the start, those that can come next."""


class SetChord(NamedTuple):
    """A chord of a schema or a cadence. Pitches are semitones above the tonic."""

    numeral: str
    bass: int | None
    """None leaves it open, and lets any of the tones be left out."""
    top: int | None


class PinNeeds(NamedTuple):
    goals: tuple[Chord, ...]
    """The triads of which one must follow, if it tends anywhere."""
    six_four: tuple[Chord, ...]
    """For a cadential six-four, the triad that sounds and the dominant. Otherwise empty."""
    tones: tuple[int, ...]
    """Those that must be heard."""


def _tokens(pairs: Sequence[tuple[int, str]]) -> tuple[Chord, ...]:
    return tuple(Chord(root, name) for root, name in pairs)


class CompositionClient(CoreClient):
    def default_key(self) -> Key:
        return self.key(self.ask("default_key"))

    def default_cadence(self) -> str:
        return str(self.ask("default_cadence"))

    def cadence_room(self) -> int:
        """How many beats a phrase needs before its arrival, to have a cadence."""
        return int(self.ask("cadence_room"))

    def phrase_lengths(self, bars: int, beats: int, usual: int) -> list[int]:
        """In bars, for a piece whose bars have so many beats."""
        lengths = self.ask_once("phrase_lengths", bars, beats, usual)
        whole = isinstance(lengths, list) and all(isinstance(each, int) and each > 0 for each in lengths)
        if not whole or sum(lengths) != bars:
            raise TheoryError(f"phrase_lengths/4 gives {lengths} for {bars} bars. Give lengths that add up to that.")
        return list(lengths)

    def cadence_beat(self, beats: int) -> int:
        """On which beat of a phrase's last bar its cadence arrives, from 1."""
        if (beat := self.ask_once("cadence_beat", beats)) not in range(1, beats + 1):
            raise TheoryError(f"cadence_beat/2 gives beat {beat} in a bar of {beats}. Give one that the bar has.")
        return int(beat)

    def composable_cadences(self) -> list[str]:
        return list(self.ask("all_close_names"))

    def cadence_kind(self, name: str) -> str:
        """The cadence of which this one is a subtype, or else itself."""
        return self.subtype_kinds().get(name, name)

    def phrase_cadences(self, mode: str, number: int, phrases: int) -> list[Cadence]:
        """The usual ways for one of so many phrases to end."""
        return [Cadence(*row) for row in self.ask_once("all_phrase_closes", mode, number, phrases)]

    def cadence_wording(self, cadence: str) -> tuple[str, str] | None:
        """Words for what it needs before its last bar, and in that bar."""
        return next(((before, last) for before, last in self.ask("all_close_wordings", cadence)), None)

    def key_triads(self, mode: str) -> tuple[Chord, ...]:
        return _tokens(self.ask_once("key_triads", mode))

    def tonic_triad(self, mode: str) -> Chord:
        return next(triad for triad in self.key_triads(mode) if triad.root == 0)

    def related_triads(self, mode: str) -> tuple[Chord, ...]:
        """Those of all the closely related keys."""
        return _tokens(self.ask_once("related_triads", mode))

    def cadence_triads(self, mode: str) -> tuple[Chord, ...]:
        """Those that a cadence in this mode may need."""
        return _tokens(self.ask("cadence_triads", mode))

    def key_turn(self, fits: tuple[str, ...]) -> int:
        """How many chords of a phrase stay in the old key, given which key each fits: old, new, both or neither."""
        return int(self.ask_once("key_turn", fits))

    def key_established(self, mode: str, triads: tuple[tuple[int, str], ...], in_first_bar: int) -> int:
        """How many of a piece's opening triads are heard in the home key, whatever follows."""
        return int(self.ask_once("home_chord_count", mode, triads, in_first_bar))

    def style_rules(self) -> list[StyleRule]:
        return [StyleRule(*row) for row in self.ask("all_style_rules")]

    def longest_chords(self) -> list[int]:
        """In bars."""
        return list(self.ask("all_longest_chords"))

    def rule_automaton(self, mode: str, rule: StyleRule, letters: Letters) -> list[State]:
        return self._automaton("rule_acceptor", letters, mode, rule.number)

    def cadence_automaton(self, mode: str, cadence: Cadence, letters: Letters) -> list[State]:
        return self._automaton("close_acceptor", letters, mode, *cadence)

    def _automaton(self, predicate: str, letters: Letters, *arguments: Hashable) -> list[State]:
        triads = ((triad.root, triad.chord_type, "pinned" if pinned else "drawn") for triad, pinned in letters.triads)
        states = self.ask_once(predicate, *arguments, tuple(triads), tuple(map(tuple, letters.follows)))
        return [State(bool(accepts), dict(moves)) for accepts, moves in states]

    def pin_needs(self, mode: str, numeral: str) -> PinNeeds:
        goals, six_four, tones = self.ask_once("pin_fields", mode, numeral)
        return PinNeeds(_tokens(goals), _tokens(six_four), tuple(tones))

    def schema_names(self) -> list[str]:
        return list(self.ask_once("schema_names"))

    def schema_setting(self, name: str, mode: str, bar_beats: int, room: int) -> tuple[int, list[SetChord]]:
        """How many beats each chord gets, or 0 if they need more `room`. It has no chords if it cannot be set."""
        beats, chords = self.ask_once("schema_setting", name, mode, bar_beats, room)
        return beats, list(map(SetChord._make, chords))

    def schema_gap(self) -> int:
        """How many beats a schema leaves before a cadence's arrival."""
        return int(self.ask_once("schema_gap"))

    def cadence_setting(self, name: str, mode: str, bar_beats: int, room: int) -> tuple[int, list[SetChord]]:
        """As `schema_setting`, with `room` before the last chord. It has no chords if a grammar gives them."""
        beats, chords = self.ask_once("cadence_setting", name, mode, bar_beats, room)
        return beats, list(map(SetChord._make, chords))
