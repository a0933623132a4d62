"""From a line to finished settings. Each is marked as `check` would mark it, and mended where it can be.

## Harmonising a line

The rules in `composition/harmonisation.pl` say which chords, cadences and decorations may be used. How likely each is
was learned from pyharm's analyses of [Bach's chorales](../../corpora/README.md), as tables of counts and a small neural
network.

1. The line is cut into phrases, and those into beats. Its key is the likeliest in which it can close.
2. Viterbi's algorithm chooses a key, chord and bass for each beat. A pin overrides a chord symbol or a figure. Its
   numeral is in the home key, unless a key is pinned there too.
3. The chords are [voiced](#choosing-four-voices), and gain suspensions, passing notes and chords off the beat.
4. The draft is marked. For each fault, the next draft changes the decoration, or else the voicing, or else the chord.

A user's model replaces only the succession of triads. Where the voices sing no plain chord, the numeral lists the
changes, as in `IV[add6]`.

The line may have 4,000 beats. It keeps its notes, fermatas, lyrics, repeats and time signatures, but it is moved by
octaves if it lies in another voice's range. A repeat with first and second endings is written out, which renumbers the
bars, for pins too. The setting follows a change of key signature, but is written under the last one.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from pyharm.analysis.analyser import Analyser
from pyharm.arrays import Floats, one_thread
from pyharm.compose.harmonise.counts import ExpertCounts
from pyharm.compose.harmonise.demands import Pins, Settled, symbol_chords
from pyharm.compose.harmonise.figures import figured_choices, figured_chords, figures_in_words, typed_figures
from pyharm.compose.harmonise.finish import finished
from pyharm.compose.harmonise.given_line import given_line, written_out
from pyharm.compose.harmonise.keys import signed_keys, stated_sharps
from pyharm.compose.harmonise.labels import truly_labelled
from pyharm.compose.harmonise.learning import PARTS, ChoraleModel, from_chorales, with_model
from pyharm.compose.harmonise.mending import Mends, step_of
from pyharm.compose.harmonise.parts import Parts
from pyharm.compose.harmonise.phrases import phrase_ends
from pyharm.compose.harmonise.progression import ChoiceLattice
from pyharm.compose.harmonise.steps import steps_of
from pyharm.compose.voices.check import Mark, marks_of, read_exercise
from pyharm.compose.voices.faults import FaultFinder
from pyharm.compose.voices.moments import Exercise
from pyharm.compose.voices.realise import height_costs
from pyharm.compose.voices.rules import VoiceRules
from pyharm.compose.voices.student_labels import StudentLabels
from pyharm.errors import PyharmError, check_range
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.storage import load_model
from pyharm.options import AnalysisOptions, HarmonisingOptions
from pyharm.piece import Key, Piece, Segment
from pyharm.score.notes import UNSPELLED, Notes
from pyharm.score.pitch import KeySignature
from pyharm.text import counted
from pyharm.theory.client.voices import VOICES
from pyharm.theory.theory import Theory

MAX_BEATS = 4_000
MAX_COUNT = 100
FEW_DRAFTS, MOST_DRAFTS = 2, 8
DRAFTED_STEPS = 240
"""While a fault is left, drafts go on until they hold so many steps in all, or to MOST_DRAFTS if it is hard."""
REDRAWS = 5
"""How often a setting that repeats an earlier one is drawn again."""
VOICE_VARIETY = 1.0
"""The spread of the noise that a seed adds to the cost of each note."""
log = logging.getLogger("pyharm")


@one_thread()
def set_line(
    score: Piece, theory: Theory, options: HarmonisingOptions, learned: ChoraleModel | None = None
) -> list[Piece]:
    """With no seed, the first setting is the best. `learned` stands in for what the chorales taught."""
    check_range("The count", options.count, 1, MAX_COUNT)
    if options.seed is not None:
        check_range("The seed", options.seed, 0, 2**64 - 1)
    setter = Setter(written_out(score, theory, options), theory, options, learned or from_chorales())
    rng, pieces = np.random.default_rng(options.seed or 0), list[Piece]()
    for number in range(options.count):
        for _ in range(REDRAWS):
            piece, marks = setter.setting(rng if number or options.seed is not None else None)
            if all(piece.notes != other.notes for other in pieces):
                break
        setter.warn(piece, marks, f"setting {number + 1}" if options.count > 1 else "the setting")
        pieces.append(piece)
    return pieces


def _modes_and_counts(
    counts: ExpertCounts, theory: Theory, options: HarmonisingOptions
) -> tuple[list[str], ExpertCounts]:
    """The modes that the line may be in, and the counts with those of any model."""
    modes = [theory.key(options.key).mode] if options.key else list(theory.tonic_modes.values())
    if options.model is None:
        return modes, counts
    (model := _model(options.model)).check_theory(theory)
    modes = [mode for mode in modes if mode in model.modes or model.settings.pool_modes] or modes
    return modes, with_model(counts, model, modes)


def _model(given: object) -> HarmonyModel:
    if isinstance(given, str | Path):
        return load_model(Path(given))
    if not isinstance(model := getattr(given, "harmony", None), HarmonyModel):
        raise PyharmError("The model must be one from pyharm.train, or the name of its file.")
    return model


class Setter:
    """All that the settings of one line share."""

    def __init__(self, score: Piece, theory: Theory, options: HarmonisingOptions, learned: ChoraleModel) -> None:
        line, part = given_line(score, theory, options)
        grid = score.grid.first(int(score.grid.onset.searchsorted(line[-1].offset)))
        check_range(f"{score.file}: the number of beats", len(grid), 1, MAX_BEATS)
        self._score, self._line, self._theory, self._plain = replace(score, grid=grid), line, theory, options.plain
        self._analyser = Analyser(theory, AnalysisOptions(key=options.key))
        self._given, pins = PARTS[part], Pins(options.pins, line, score, theory)

        (modes, counts), network = _modes_and_counts(learned.counts, theory, options), learned.networks[part]
        ends = pins.phrase_ends(phrase_ends(line, part, score, counts, theory))
        steps = steps_of(line, ends, grid, theory)
        keys = [(0, theory.key(options.key))] if options.key else signed_keys(steps, part, score, modes, counts, theory)
        _, home = keys[-1]

        settled: Sequence[Settled] = ()
        if part == "bass" and (figures := self._figures(options.figures)) is not None:
            home, settled = self._realised(figures, home)
        elif symbols := symbol_chords(score, self._analyser):
            home, settled = symbols
        self._steps = steps_of(self._line, ends, grid, theory, {*pins.cuts(), *(each.onset for each in settled)})
        for _ in range(2):  # a line that cannot close in its likeliest key is in the key where it does close
            self._demands = pins.demands(self._steps, settled, keys, home, part == "bass")
            self._lattice = lattice = ChoiceLattice(self._steps, part, home, self._demands, counts, network, theory)
            self._score = replace(self._score, home=home)
            if options.key or options.pins or settled:
                break
            if (closing := lattice.best(lattice.supported(None))[-1].key) == home or closing.mode not in modes:
                break
            home = closing

    def _figures(self, typed: str | None) -> dict[int, str] | None:
        """By tick, or None if the bass is not figured."""
        if typed is not None:
            return typed_figures(typed, self._line, self._score) if typed else None
        if self._score.written_figures:
            return dict(self._score.written_figures)
        if found := figures_in_words(self._line, self._score):
            self._score = replace(self._score, lyrics={})
        return found or None

    def _realised(self, figures: dict[int, str], likely: Key) -> tuple[Key, list[Settled]]:
        """Figures count from the key signature. A bass with none, or with no spelling, has that of its `likely` key."""
        score, theory = self._score, self._theory
        signatures = {tick: each.sharps for tick, each in score.key_signatures.items()} or {0: 0}
        if stated_sharps(score) is None:
            signatures = {0: theory.sharps(likely)}
        self._line = line = [
            note._replace(spelling=theory.spell_note(Segment(0, 0, likely), note.pitch))
            if note.spelling == UNSPELLED
            else note
            for note in self._line
        ]
        chords = list(figured_chords(line, figures, signatures, score, theory))
        home, choices = figured_choices(chords, line, score, self._analyser)
        stops = [*list(choices)[1:], score.grid.end]
        return home, [Settled(tick, stop, {choice: 0}) for (tick, choice), stop in zip(choices.items(), stops)]

    def setting(self, rng: np.random.Generator | None) -> tuple[Piece, Sequence[Mark]]:
        """The best of some drafts, and its faults. Each draft shuns what was marked in those before.

        A cadence is not given up to avoid a fault, unless that is hard.
        """
        rules, scores = self._theory.derived(VoiceRules), self._lattice.supported(rng)
        mends = Mends(self._lattice, self._given, self._note_costs(rng), rules, self._plain)
        drafts: list[tuple[tuple[int, int, float], Piece, Exercise, Sequence[Mark]]] = []
        usual = min(max(DRAFTED_STEPS // len(self._steps), FEW_DRAFTS), MOST_DRAFTS)
        while True:
            parts, closes = self._draft(scores, mends)
            piece = finished(self._score, self._line, self._steps, parts, self._given, self._lattice, self._theory)
            same = (
                draft[2:] for draft in drafts if draft[1].notes == piece.notes and draft[1].segments == piece.segments
            )
            exercise, marks = next(same, None) or self._marked(piece)
            hards, cost = sum(mark.fault.hard for mark in marks), sum(rules.costs[mark.fault.rule] for mark in marks)
            drafts.append(((hards, -closes, cost), piece, exercise, marks))
            _, piece, exercise, left = min(drafts, key=lambda draft: draft[0])
            mendable = [mark for mark in marks if not self._is_own(mark)]
            hard = any(mark.fault.hard and not self._is_own(mark) for mark in left)
            if not mendable or len(drafts) >= (MOST_DRAFTS if hard else usual):
                piece, misnamed = truly_labelled(piece, exercise)
                return piece, [*left, *marks_of(misnamed, piece, self._theory)]
            for mark in mendable:
                mends.heed(mark, parts)

    def _draft(self, scores: Floats, mends: Mends) -> tuple[Parts, int]:
        """With its number of cadences."""
        lattice, theory = self._lattice, self._theory
        choices = lattice.best(scores, mends.shunned)
        cadences = lattice.cadences(choices, choices)
        kinds = [name and theory.subtype_kinds().get(name, name) for name in cadences]
        parts = Parts(self._steps, choices, kinds, self._given, mends.costs, self._score.grid, theory)
        if not self._plain:
            parts.decorate(lattice, mends.bare, mends.urged)
        return parts, sum(map(bool, cadences))

    def _note_costs(self, rng: np.random.Generator | None) -> Floats:
        """[step, voice, MIDI pitch]"""
        costs = np.zeros((len(self._steps), len(VOICES), 128), np.float32)
        if not self._given:
            sixths = [step.place * 6 // (step.place + step.left + 1) for step in self._steps]
            costs[:, -1] = self._theory.derived(height_costs)[sixths]
        return costs + rng.normal(0, VOICE_VARIETY, costs.shape).astype(np.float32) if rng else costs

    def _marked(self, piece: Piece) -> tuple[Exercise, Sequence[Mark]]:
        """As `check` would read a file of the setting, and the faults that it would find in the notes."""
        notes = Notes(piece.notes.columns.copy())
        notes.staff[:] = len(VOICES) - 1 - notes.part
        signature = {0: KeySignature(self._theory.sharps(piece.home), piece.mode)}
        score = replace(piece.unlabelled(), notes=notes, key_signatures=signature, chord_symbols={})
        exercise = read_exercise(score, Analyser(self._theory), StudentLabels.written_for(piece).key)
        return exercise, list(marks_of(FaultFinder(exercise), piece, self._theory))

    def _is_own(self, mark: Mark) -> bool:
        """Whether the given line would break the rule under any chords."""
        rules = self._theory.derived(VoiceRules)
        return mark.fault.voices == (VOICES[self._given],) and mark.fault.rule in rules.of_one_line

    def warn(self, piece: Piece, marks: Sequence[Mark], name: str) -> None:
        """Say what `check` will mark and why, and which pinned cadences could not be made."""
        given, notes = VOICES[self._given], piece.notes
        heights = [notes.pitch[notes.part == part].mean() for part in range(len(VOICES))]
        if np.argsort(heights)[self._given] != self._given:
            log.warning(f"{piece.file}: other voices cross the {given} in {name}: it may lie too high or too low.")
        if marks:
            mark = min(marks, key=lambda mark: (not mark.fault.hard, self._is_own(mark)))
            (bar, beat, _, _, rule, hard), step = mark.fault, step_of(mark, self._steps)
            if self._is_own(mark):
                why = f"That is in the {given} as it was given."
            elif {step - 1, step} & self._demands.chords.keys():
                why = "No voicing was found that avoids it with the chords that were given there."
            elif hard:
                why = f"No setting was found that avoids it: the {given} may lie too high or too low."
            else:
                why = "Each other way that was tried costs more."
            hards = sum(each.fault.hard for each in marks)
            log.warning(
                f"{piece.file}: {name} has {counted(len(marks), 'fault')}, {hards} hard: {rule} in bar {bar}, "
                f"beat {beat}{', and more' * (len(marks) > 1)}. {why}"
            )
        made = {
            segment.onset: {segment.cadence, piece.cadence_subtypes.get(segment.onset)} for segment in piece.segments
        }
        for n, wanted in self._demands.cadences.items():
            if wanted not in made.get(self._steps[n].onset, ()):
                bar = piece.grid.bar[self._steps[n].row]
                log.warning(f"{piece.file}: the notes in bar {bar} allow no {wanted}. Pin another cadence.")
