"""Questions that the two analysers ask, and those about labels and about what a corpus does."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pyharm.piece import Chord, Key, Segment
from pyharm.score.metre import Meter
from pyharm.score.metre_estimation import CUES
from pyharm.score.priors import QUESTIONS, MeterPrior, Priors, Tracking
from pyharm.score.texture import Texture
from pyharm.theory.client.core import CoreClient
from pyharm.theory.terms import Compound, Numbers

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


def _pair(token: Chord) -> tuple[int | None, str | None]:
    return token.root, token.chord_type


class AnalysisClient(CoreClient):
    def priors(self) -> Priors:
        """For reading a file whose rhythm or metre must be guessed."""
        divisions, meters, weights, trust, after_silence, tolerances, simple = self.ask_once("prior_fields", CUES)
        heard = [MeterPrior(Meter(count, unit), *rest) for count, unit, *rest in meters]
        return Priors(
            dict(divisions),
            heard,
            dict(weights),
            trust,
            after_silence,
            self.widest_link(),
            dict(tolerances),
            simple,
            self.tracking,
        )

    def tracking(self) -> Tracking:
        """For following a free tempo."""
        rows, *fields, drums, together, merits, steady, rates, barring = self.ask_once("tracking_fields")
        curves = {each: {cue: curve for question, cue, *curve in rows if question == each} for each in QUESTIONS}
        return Tracking._make([curves, *fields, dict(drums), together, dict(merits), steady, rates, dict(barring)])

    def widest_link(self) -> int:
        """The widest leap within a line, in semitones."""
        return int(self.ask_once("widest_link"))

    def longest_link_rest(self) -> float:
        """The longest rest within a line, in beats."""
        return float(self.ask_once("longest_link_rest"))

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

    def romantext_sound(self, mode: str, numeral: str, form: str) -> tuple[int, str, bool]:
        """As RomanText counts a chord: the semitones up to its root, its type, and whether it is a six-four's tonic."""
        shift, kind, six_four = self.ask_once("romantext_sound_fields", mode, numeral, form)
        return shift, kind, bool(six_four)

    def romantext_inversion(self, semitones: int) -> int:
        """The inversion that is scored for a bass so far above the root."""
        return int(self.ask_once("romantext_inversion_number", semitones))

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
