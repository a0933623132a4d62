"""An exercise with its faults, ready to hand back."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pyharm.analysis.analyser import Analyser
from pyharm.compose.checking import Fault, locate_faults
from pyharm.compose.chords import as_part, in_order_of_parts, spelled_chords
from pyharm.errors import in_file
from pyharm.piece import Piece
from pyharm.score.lines import lines, sounding
from pyharm.score.notes import Note
from pyharm.theory.client.voices import VOICES


class Mark(NamedTuple):
    fault: Fault
    notes: tuple[Note, ...]
    """Those that break the rule."""
    names: tuple[str, ...]
    """For each of the fault's voices: "F3", "F3-G3" for a move, or "rest"."""
    sentence: str


@dataclass(frozen=True)
class Marking:
    piece: Piece
    """The student's notes, and the chords that were heard in them."""
    marks: tuple[Mark, ...]

    @property
    def faults(self) -> list[Fault]:
        return [mark.fault for mark in self.marks]


def mark_exercise(score: Piece, analyser: Analyser) -> Marking:
    with in_file(score.file):
        parts = lines(score.notes, score.grid, len(VOICES))
    theory, piece = analyser.theory, _analysed(score, analyser)
    chords = spelled_chords(piece, theory)
    parts = [as_part(part, line, chords, piece.grid, theory) for part, line in enumerate(parts)]
    sentences, marks = theory.rule_sentences(), []
    for fault, times in locate_faults(parts, piece, theory):
        sung = [
            [note for note in dict.fromkeys(sounding(parts[part], time) for time in times) if note]
            for part in map(VOICES.index, fault.voices)
        ]
        names = tuple("-".join(f"{note.name}{note.octave}" for note in notes) or "rest" for notes in sung)
        sentence = sentences.get(fault.rule) or _spelled_out(fault.rule)
        marks.append(Mark(fault, tuple(note for notes in sung for note in notes), names, sentence))
    notes = in_order_of_parts(note for part in parts for note in part)
    title = ": ".join(filter(None, [Path(score.file or "").name, score.title]))
    return Marking(replace(piece, notes=notes, title=title, source=None, explainer=None), tuple(marks))


def _analysed(score: Piece, analyser: Analyser) -> Piece:
    """In the key that was given or, where the notes allow, the one that the file states."""
    (heard,) = analyser([analyser.pinned(score)])
    if analyser.key or not score.key_signatures:
        return heard
    signatures = sorted(score.key_signatures.items())
    _, signature = [signatures[0], *(each for each in signatures if each[0] <= score.notes.onset[0])][-1]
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
