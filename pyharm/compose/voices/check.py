"""Mark exercises in four parts by the rules that voicing obeys.

## Marking an exercise

The parts may be four tracks, channels, staves or notated voices, or chords on fewer. Chords are shared out by pitch,
and one that is a note short is taken to have a unison. Notes are judged as they are spelled, and MIDI is spelled by its
chords.

Unless a key is given, it is the one that the student names. Failing that, it is the one that the file states, if the
exercise opens or closes on its tonic chord and mostly keeps to its scale. Otherwise the analyser finds it.

As JSON or CSV, each fault has its `bar`, `beat`, `onset_quarters`, `voices`, `rule`, `hard`, `notes` and `sentence`,
with the exercise's `file`, `key` and number of `faults`. CSV also has a row for an exercise with no faults.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pyharm.analysis.analyser import Analyser
from pyharm.compose.voices.chords import in_force, in_order_of_parts
from pyharm.compose.voices.faults import FaultFinder, Finding
from pyharm.compose.voices.moments import Exercise
from pyharm.compose.voices.rules import HARD, VoiceRules
from pyharm.compose.voices.student_labels import LabelChecker, StudentLabels
from pyharm.errors import in_file
from pyharm.piece import Key, Piece
from pyharm.score.notes import QUARTER, Note
from pyharm.score.voices import Line, lines
from pyharm.theory.client.voices import VOICES
from pyharm.theory.theory import Theory


class Fault(NamedTuple):
    """A broken rule, in the beat where the offending note or chord arrives."""

    bar: int
    beat: int
    onset_quarters: float
    voices: tuple[str, ...]
    """From the lowest up."""
    rule: str
    hard: bool


class Mark(NamedTuple):
    fault: Fault
    notes: tuple[Note, ...]
    """Those that break the rule."""
    names: tuple[str, ...]
    """For each of the fault's voices: "F3", "F3-G3" for a move, or "rest"."""
    sentence: str
    detail: str = ""
    """Of a label or a spelling: what is written, and what would be right."""


@dataclass(frozen=True)
class Marking:
    piece: Piece
    """The student's notes, and the chords that were heard in them."""
    marks: tuple[Mark, ...]

    @property
    def faults(self) -> list[Fault]:
        return [mark.fault for mark in self.marks]


def read_exercise(score: Piece, analyser: Analyser, named: Key | None) -> Exercise:
    """`named` is the key that the student's labels give."""
    with in_file(score.file):
        parts = _in_score_order(lines(score.notes, score.grid, len(VOICES)))
    numbered = [[note._replace(part=part) for note in line] for part, line in enumerate(parts)]
    return Exercise(numbered, _analysed(score, analyser, named), analyser.theory)


def mark_exercise(score: Piece, analyser: Analyser) -> Marking:
    theory, labels = analyser.theory, StudentLabels.of(score, analyser.theory)
    exercise = read_exercise(score, analyser, labels.key)
    piece = exercise.piece
    checker = LabelChecker(labels, exercise, piece.home if analyser.options.key else None)
    marks = marks_of([*FaultFinder(exercise), *checker], piece, theory)
    notes = in_order_of_parts(note for part in exercise.parts for note in part)
    title = ": ".join(filter(None, [Path(score.file or "").name, score.title]))
    shown = replace(piece, notes=notes, segments=exercise.segments(), title=title, source=None, explainer=None)
    return Marking(shown, tuple(marks))


def _in_score_order(parts: list[Line]) -> list[Line]:
    """On four staves, the tenor is the one above the bass, though it may lie higher than the alto."""
    staves = [{note.staff for note in line} for line in parts]
    if all(len(each) == 1 for each in staves) and min(staves[0]) > min(staves[2]) > min(staves[1]) > min(staves[3]):
        return [parts[voice] for voice in (0, 2, 1, 3)]
    return parts


def marks_of(findings: Iterable[Finding], piece: Piece, theory: Theory) -> Iterator[Mark]:
    """In order of time, each once, and only for the rules that are in force."""
    rules, sentences, grid = theory.derived(VoiceRules), theory.rule_sentences(), piece.grid
    once = {(each.time, each.rule, *each.notes, each.detail): each for each in findings if each.rule in rules.marked}
    for time, rule, sung, detail in sorted(once.values(), key=lambda each: each.time):
        row, voices = max(int(grid.beat_at(time)), 0), tuple(VOICES[voice] for voice in sung)
        fault = Fault(int(grid.bar[row]), int(grid.beat[row]), time / QUARTER, voices, rule, rules.costs[rule] >= HARD)
        names = tuple("-".join(f"{note.name}{note.octave}" for note in notes) or "rest" for notes in sung.values())
        notes = tuple(note for notes in sung.values() for note in notes)
        yield Mark(fault, notes, names, sentences.get(rule) or _spelled_out(rule), detail)


def _analysed(score: Piece, analyser: Analyser, named: Key | None) -> Piece:
    """In the key that was given, or that the student `named`, or, where the notes allow, that the file states."""
    (heard,) = analyser([analyser.pinned(score, str(named) if named else None)])
    if analyser.options.key or named or not score.key_signatures:
        return heard
    _, signature = in_force(sorted(score.key_signatures.items()), score.notes.onset[0])
    beats = heard.beat_segments()
    ends = [beats[n].chord for n in (0, int((heard.grid.beat == 1).argmax()), -1)]
    counts = np.bincount(score.notes.sounding.pitch % 12, minlength=12).tolist()
    stated = analyser.theory.exercise_key(signature, heard.home, ends, counts)
    return heard if stated in (None, heard.home) else analyser([analyser.pinned(score, str(stated))])[0]


def _spelled_out(rule: str) -> str:
    """
    >>> _spelled_out("doubled_third_in_V")
    'Doubled third in V.'
    """
    words = rule.replace("_", " ").rstrip(".")
    return f"{words[:1].upper()}{words[1:]}."
