"""An exercise with its faults, ready to hand back."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.reading import Note, Reading
from pyharm.compose.checking import Fault, locate_faults
from pyharm.compose.chords import Chord, chords_of
from pyharm.compose.voice_rules import VOICES
from pyharm.score.lines import Line, Sung, lines, sounding
from pyharm.score.notes import QUARTER, in_ticks
from pyharm.score.score import Score
from pyharm.theory.theory import Theory


class Mark(NamedTuple):
    fault: Fault
    notes: tuple[Note, ...]
    """Those that break the rule."""
    names: tuple[str, ...]
    """For each of the fault's voices: "F3", "F3-G3" for a move, or "rest"."""
    sentence: str


@dataclass(frozen=True)
class Marking:
    piece: Reading
    """The student's notes, and the chords that were heard in them."""
    marks: tuple[Mark, ...]

    @property
    def faults(self) -> list[Fault]:
        return [mark.fault for mark in self.marks]


def mark_exercise(score: Score, analyser: Analyser) -> Marking:
    theory, parts = analyser.theory, lines(score, len(VOICES))
    reading = _reading(score, analyser)
    chords = chords_of(reading.beats, theory.key(reading.key).semitone, theory)
    onsets = [in_ticks(beat.onset_quarters) for beat in reading.beats]
    named: list[dict[Sung | None, Note]] = [
        dict(zip(line, named_notes(part, line, chords, onsets, theory))) for part, line in enumerate(parts)
    ]
    sentences, marks = dict(theory.ask("all_rule_sentences")), []
    for fault, times in locate_faults(parts, reading, theory):
        sung = [
            [named[part][note] for note in dict.fromkeys(sounding(parts[part], time) for time in times) if note]
            for part in map(VOICES.index, fault.voices)
        ]
        names = tuple("-".join(_with_octave(note, theory) for note in notes) or "rest" for notes in sung)
        sentence = sentences.get(fault.rule) or _spelled_out(fault.rule)
        marks.append(Mark(fault, tuple(note for notes in sung for note in notes), names, sentence))
    notes = sorted((note for part in named for note in part.values()), key=lambda n: (n.onset_quarters, n.part))
    title = ": ".join(filter(None, [Path(score.file).name, score.title]))
    return Marking(replace(reading, notes=tuple(notes), title=title), tuple(marks))


def named_notes(part: int, line: Line, chords: Sequence[Chord], onsets: Sequence[int], theory: Theory) -> list[Note]:
    """Each note is spelled by the chord of its beat."""
    tones = [(0, chords[bisect_right(onsets, note.onset) - 1].spell(note.pitch, theory)) for note in line]
    return [
        Note(part, pitch, name, onset / QUARTER, (offset - onset) / QUARTER)
        for (onset, offset, pitch), name in zip(line, theory.ask_each("note_text", tones))
    ]


def _reading(score: Score, analyser: Analyser) -> Reading:
    """In the key that was given or, where the notes allow, the one that the file states."""
    theory, (heard,) = analyser.theory, analyser([analyser.case(score)])
    if analyser.key or not score.marks.keys:
        return heard
    signatures = sorted(score.marks.keys.items())
    _, signature = [signatures[0], *(each for each in signatures if each[0] <= score.notes.onset[0])][-1]
    beats, tonic = heard.beats, theory.key(heard.key).semitone
    ends = beats[0], next((beat for beat in beats if beat.beat == 1), beats[0]), beats[-1]
    chords = [((tonic + (beat.root or 0)) % 12, beat.quality) for beat in ends]
    counts = np.bincount(score.notes.pitch % 12, minlength=12).tolist()
    stated = theory.ask("exercise_key_or_null", *signature, heard.key, chords, counts)
    return heard if stated in (None, heard.key) else analyser([analyser.case(score, stated)])[0]


def _with_octave(note: Note, theory: Theory) -> str:
    ((_, sharps),) = theory.ask_each("named_pitch_fields", [(note.name,)])
    return f"{note.name}{(note.pitch - sharps) // 12 - 1}"


def _spelled_out(rule: str) -> str:
    """
    >>> _spelled_out("doubled_third_in_V")
    'Doubled third in V.'
    """
    words = rule.replace("_", " ").rstrip(".")
    return f"{words[:1].upper()}{words[1:]}."
