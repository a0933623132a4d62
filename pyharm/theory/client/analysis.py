"""Questions that the context analyser asks, and those by which it is scored."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pyharm.piece import Segment
from pyharm.score.texture import Texture
from pyharm.theory.client.core import CoreClient
from pyharm.theory.terms import Compound, Numbers


class MeasuredFact(NamedTuple):
    """A clause of measured/2."""

    name: str
    level: str
    arguments: list[list[str | int]]
    """What each argument may be. The last is the fact's value."""
    file: str
    line: int


class OwnFact(NamedTuple):
    """One that has clauses of fact_holds/2 or fact_holds/3."""

    name: str
    reads: list[str]
    """The stages whose decisions it waits for."""
    file: str
    line: int


PieceTables = dict[str, Sequence[Sequence[Any]]]
"""The rows of each table in piece_tables.pl."""

Facts = list[tuple[str, list[str | int]]]
"""Each fact's name and parameters. A row of values gives, for each, its value's place among the fact's own."""


class TabulatedNoteRule(NamedTuple):
    name: str
    counted: list[str | int]
    file: str
    line: int
    tests: list[tuple[Facts, list[list[int]]]]
    """It picks a note whose facts have one of these rows of values."""


class TabulatedRules(NamedTuple):
    """The rules that read the same facts. The last five fields have an entry for each case in which one applies."""

    part: str
    """"state", "motion", "change" or "needs"."""
    facts: Facts
    candidates: Sequence[int]
    values: Sequence[list[int]]
    names: Sequence[str]
    files: Sequence[str]
    lines: Sequence[int]


StatedWeight = tuple[str, float, tuple[str, int] | None, str | None]
"""A rule's name and weight, the file and line if a user wrote it, and any idiom."""


class Tabulation(NamedTuple):
    """One stage's rules."""

    candidates: list[str]
    roles: list[list[str]]
    """By candidate and semitone: the arguments of a note rule's general weights, and then of its corrections."""
    notes: list[TabulatedNoteRule]
    parts: list[TabulatedRules]
    weights: list[StatedWeight]
    fixed_weights: list[StatedWeight]


Sieve = list[Any]
"""As `prolog/harmony/system/requests/schemata.pl` describes it."""
Label = tuple[int, str, str, str]
"""A chord's tonic, mode, numeral and cadence."""


class Window(NamedTuple):
    """A run of chords in which schemata may start."""

    home: int
    """A label that has the key of the piece."""
    bar_beats: int
    beat_ticks: int
    chords: list[float]
    """The bar, beat, onset, offset and label of each in turn."""
    notes: list[int]
    """The onset, offset, pitch and id of each in turn."""
    starts: list[list[int]]
    """For each schema that may start here: its number, and then the chords to try, from 1."""


class AnalysisClient(CoreClient):
    def beat_metre(self, bar_beats: int, beat: int) -> str:
        """How strong a beat is, as the fact metre/1 names it."""
        return str(self.ask_once("beat_metre", bar_beats, beat))

    def measured_facts(self) -> list[MeasuredFact]:
        return [MeasuredFact(*fields) for fields in self.ask("measured_facts")]

    def own_facts(self) -> list[OwnFact]:
        return [OwnFact(*fields) for fields in self.ask("own_facts")]

    def own_fact_values(
        self, name: str, parameters: Sequence[int], tables: PieceTables, subjects: Sequence[Sequence[int]]
    ) -> list[int]:
        """For each note, place, or place and anchor. Parameters and values are numbered as they are declared."""
        return list(self.ask("own_fact_values", name, parameters, list(tables.items()), subjects))

    def candidates(self, question: str) -> list[str]:
        return list(self.ask_once("candidates", question))

    def tabulation(self, question: str) -> Tabulation:
        candidates, roles, notes, parts, weights, fixed = self.ask("tabulation", question)
        rules = [TabulatedRules(part, facts, *zip(*rows)) for part, facts, rows in parts]
        return Tabulation(candidates, roles, list(map(TabulatedNoteRule._make, notes)), rules, weights, fixed)

    def idioms(self) -> list[str]:
        return self.candidates("idiom")

    def judged_idioms(self, textures: Sequence[Texture]) -> list[str]:
        return list(self.ask("texture_idioms", Texture._fields, textures))

    def step_division(self, parts: int, pace: int) -> int:
        """Into how many steps each of a beat's `parts` is cut, where the average beat has `pace` attacks."""
        return int(self.ask_once("first_step_division", parts, pace))

    def cadence_names(self) -> list[str]:
        """Those that the analyser may report."""
        return self.candidates("cadence")[1:]

    def phrase_endings(self) -> list[str]:
        """The cadences that end a phrase."""
        return list(self.ask_once("all_phrase_endings"))

    def phrase_starts(self) -> list[Literal["next_chord", "next_bar"]]:
        """After such a cadence, the next phrase starts at the earliest of these."""
        return list(self.ask_once("all_phrase_starts"))

    def schema_sieves(self) -> list[tuple[str, Sieve]]:
        """The name and sieve of each schema, and then of each of `subtype_kinds`."""
        return [(name, sieve) for name, sieve in self.ask_once("schema_sieves")]

    def sieve_rows(self, chords: Sequence[tuple[str, str]]) -> list[list[int]]:
        """For each mode and numeral: its own key, its root and bass, and the keys that pass each test."""
        return self.ask_each("sieve_rows", chords)

    def window_marks(self, labels: Sequence[Label], windows: Sequence[Window]) -> list[list[list[Any]]]:
        """For each window, the schema, onset, offset and notes of each mark."""
        music = Compound("music", [labels, Numbers([list(window) for window in windows])])
        return list(self.ask("window_marks", music)) if windows else []

    def confidence_sharpness(self) -> float:
        return float(self.ask("confidence_sharpness"))

    def note_role(self, segment: Segment, pitch: int, rules: tuple[str, ...], later: bool) -> str:
        """A note's part in a chord, given the note `rules` that pick it and whether it comes `later`."""
        key, chord = segment.key, segment.chord
        root = ((chord.root or 0) - key.semitone) % 12
        above = (pitch - key.semitone) % 12
        return str(
            self.ask_once("heard_note_role", key.mode, root, chord.form or chord.chord_type, above, rules, later)
        )

    def romantext_sound(self, mode: str, numeral: str, form: str) -> tuple[int, str, bool]:
        """As RomanText counts a chord: the semitones up to its root, its type, and whether it is a six-four's tonic."""
        shift, kind, six_four = self.ask_once("romantext_sound_fields", mode, numeral, form)
        return shift, kind, bool(six_four)

    def romantext_inversion(self, semitones: int) -> int:
        """The inversion that is scored for a bass so far above the root."""
        return int(self.ask_once("romantext_inversion_number", semitones))
