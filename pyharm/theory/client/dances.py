"""Questions about dances: their forms, rhythms, cadence formulas and counterpoint."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pyharm.arrays import kept
from pyharm.errors import TheoryError, check_choice
from pyharm.piece import Chord
from pyharm.score.metre import Meter
from pyharm.theory.client.composition import LocalKey
from pyharm.theory.client.core import CoreClient, SpelledChord

WIDEST_FIFTHS = 40
BASS, TENOR, ALTO, TUNE = PARTS = range(4)


class Dance(NamedTuple):
    """In one of its metres."""

    name: str
    meter: Meter
    upbeat: float
    """In beats."""
    spellings: tuple[str, ...]
    tempo: int | None
    least_inner: float
    """The share of pieces that have an inner part throughout, whatever they learned from."""
    most_inner: int


class FormPhrase(NamedTuple):
    role: str
    bars: int
    start: LocalKey
    end: LocalKey
    cadence: str | None


FormItem = FormPhrase | int | None
"""A phrase, the number of a nonterminal, or a repeat sign."""
FormGrammar = Sequence[Sequence[tuple[float, tuple[FormItem, ...]]]]
"""For each nonterminal, its weighted alternatives. A form starts from the first."""


class MotivePlan(NamedTuple):
    weight: float
    bars: Sequence[tuple[str | int, int | None]]
    """Each bar's motive, which is a number if only this phrase has it, and its steps up, or None for like/1."""
    schemata: Sequence[tuple[str, int, int]]
    """Each with its first bar, from 0, and its number of bars."""


class FormulaNote(NamedTuple):
    degree: int
    """1 is the tonic, and 8 its octave."""
    beats: float | None
    """None if it is held."""
    trill: bool


class Formula(NamedTuple):
    weight: float
    numerals: Sequence[str]
    """One for each beat, up to and including the arrival."""
    tune: Sequence[Sequence[FormulaNote]]
    """The notes before the arrival, and those from it on."""
    bass: Sequence[Sequence[FormulaNote]]


class KeyboardPart(NamedTuple):
    lowest: int
    highest: int
    leeway: float
    """How many steps it strays from its aim."""
    marking_time: float
    """The cost of playing two notes twice running."""


class LineRule(NamedTuple):
    table: str
    cost: float | str
    conditions: Sequence[tuple[str, Sequence[str]]]


class DancesClient(CoreClient):
    @cached_property
    def dances(self) -> dict[str, list[Dance]]:
        """By name, in each of its metres."""
        found: dict[str, list[Dance]] = {}
        for name, count, unit, upbeat in self.ask("all_dance_metres"):
            if upbeat >= Meter(count, unit).beats:
                raise TheoryError(f"The upbeat of the {name} fills a bar. Give its dance_metre/3 a shorter one.")
            words, tempo, least, most = self.ask("dance_fields", name, count, unit)
            found.setdefault(name, []).append(Dance(name, Meter(count, unit), upbeat, tuple(words), tempo, least, most))
        return found

    def dance(self, typed: str) -> list[Dance]:
        """As it is named or spelled."""
        word = typed.strip().casefold()
        name = next((name for name, (first, *_) in self.dances.items() if word in first.spellings), word)
        check_choice("dance", name, self.dances)
        return self.dances[name]

    def form_grammar(self, dance: str, mode: str) -> FormGrammar:
        def item(row: Any) -> FormItem:
            return FormPhrase(row[0], row[1], tuple(row[2]), tuple(row[3]), row[4]) if isinstance(row, list) else row

        rules = self.ask("form_grammar", dance, mode)
        return [[(weight, tuple(map(item, rows))) for weight, rows in rule if weight > 0] for rule in rules]

    def dance_exemptions(self, has_motive: bool) -> tuple[str, ...]:
        """The style rules that a dance need not obey."""
        return tuple(self.ask_once("all_dance_exemptions", "given" if has_motive else "drawn"))

    def motive_plans(self, role: str, mode: str, cadence: str | None) -> list[MotivePlan]:
        return list(map(MotivePlan._make, self.ask_once("all_phrase_motives", role, mode, cadence)))

    def bars_before_turn(self, bars: int) -> int:
        """How many of a phrase's bars are in the key that it starts in."""
        return int(self.ask_once("bars_before_turn", bars))

    def tune_contours(self, role: str) -> list[list[float]]:
        return [heights for heights in self.ask_once("all_tune_contours", role) if heights]

    @kept
    def dance_triads(self, key: LocalKey) -> frozenset[Chord]:
        rows = self.ask_once("all_dance_harmonies", key[1])
        return frozenset(Chord(root, quality).transposed(key[0]) for root, quality in rows)

    @kept
    def refused_moves(self, key: LocalKey) -> frozenset[tuple[Chord, Chord]]:
        """Each of those triads, with each triad that may not follow it."""
        rows = self.ask("all_refused_moves", key[1])
        return frozenset((Chord(*old).transposed(key[0]), Chord(*new).transposed(key[0])) for old, new in rows)

    @kept
    def restated_triad(self, triad: Chord, old: LocalKey, steps: int, new: LocalKey) -> Chord | None:
        """What a motive's triad becomes, so many steps higher in the new key."""
        root = triad.transposed(-old[0]).root
        row = self.ask_once("restated_triad", old[1], root, triad.chord_type, steps, new[1])
        return Chord(*row).transposed(new[0]) if row else None

    def chord_changes(self, meter: Meter, role: str, bar: int) -> list[int]:
        """The beats on which the chord must change, in this bar of a phrase. Both count from 1."""
        return list(self.ask_once("all_chord_changes", meter.beats, meter.beat_parts, role, bar))

    def opening_inversion(self) -> int:
        return int(self.ask_once("opening_inversion"))

    def rhythm_odds(self) -> dict[str, float]:
        """By fault."""
        return dict(self.ask_once("all_rhythm_odds"))

    def opening_bars(self) -> int:
        return int(self.ask_once("opening_bars"))

    def motive_notes(self) -> int:
        return int(self.ask_once("motive_notes"))

    def bass_walk(self, meter: Meter, rest: float, inner_parts: int, tune_notes: int) -> int:
        """How many notes the bass plays in one beat of a learned rest of so many beats. 0 keeps the rest."""
        return int(self.ask_once("bass_walk", meter.beat_parts, rest, inner_parts, tune_notes))

    def stressed_length(self) -> float:
        """In beats."""
        return float(self.ask_once("stressed_length"))

    def resolution_delay(self, meter: Meter, in_one_beat: bool) -> float:
        """How many beats into its chord a suspension resolves."""
        return float(self.ask_once("resolution_delay", meter.beat_parts, "one_beat" if in_one_beat else "longer"))

    def is_held_after_cadence(self, length: float, left: float) -> bool:
        """Whether the tune's last note is held through one of this length, with so many beats left in the bar."""
        return bool(self.ask_once("after_cadence", length, left) == "held")

    def cadence_formulas(self, cadence: str, mode: str, meter: Meter) -> list[Formula]:
        rows = self.ask_once("all_cadence_formulas", cadence, mode, meter.beats, meter.beat_parts)
        return [
            Formula(weight, numerals, *([list(map(FormulaNote._make, notes)) for notes in part] for part in parts))
            for weight, numerals, *parts in rows
        ]

    def closing_basses(self, meter: Meter, approach: int) -> list[tuple[float, list[FormulaNote]]]:
        """Those that may follow a move of so many steps, with their weights. The first note is the last chord's."""
        rows = self.ask_once("all_closing_basses", meter.beats, meter.beat_parts, approach)
        return [(weight, list(map(FormulaNote._make, notes))) for weight, notes in rows]

    def filled_cadences(self) -> list[str]:
        return list(self.ask_once("filled_cadences"))

    def widest_leap(self) -> int:
        return int(self.ask_once("widest_leap"))

    def keyboard_parts(self) -> list[KeyboardPart]:
        """From the bass up."""
        return list(map(KeyboardPart._make, self.ask_once("all_keyboard_parts")))

    def line_facts(self) -> dict[str, dict[str, list[str]]]:
        """By table and fact, the values."""
        tables: dict[str, dict[str, list[str]]] = {}
        for table, fact, values in self.ask("all_line_facts"):
            tables.setdefault(table, {})[fact] = values
        return tables

    def line_rules(self) -> list[LineRule]:
        """Those of the table "licence" are the kinds of non-chord tone."""
        return list(map(LineRule._make, self.ask("all_line_rules")))

    def interval_classes(self) -> list[str]:
        """From WIDEST_FIFTHS down to as many up."""
        return list(self.ask("all_interval_classes"))

    def dissonant_classes(self) -> list[str]:
        return list(self.ask("dissonant_classes"))

    def quickest_notes(self) -> int:
        """In a minute."""
        return int(self.ask_once("quickest_notes"))

    def contour_cost(self) -> float:
        return float(self.ask_once("contour_cost"))

    def inner_rest_cost(self) -> float:
        return float(self.ask_once("inner_rest_cost"))

    def line_scale(self, chord: SpelledChord, following: SpelledChord) -> list[tuple[int, int, str]]:
        """For each degree of the chord's key: its tone if the line goes down, if it goes up, and its role."""
        key = chord.key
        rows = self.ask_once("line_scale", key.mode, chord.seen_from(key), following.seen_from(key))
        return [(key.tonic + down, key.tonic + up, role) for down, up, role in rows]
