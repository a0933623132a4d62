"""Mark exercises in four parts by the rules that voicing obeys."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pyharm.analysis.analyser import Analyser
from pyharm.compose.voices.chords import as_part, in_order_of_parts, places_of, spelled_chords
from pyharm.compose.voices.rules import HARD, Broken, VoiceRules, melodic_facts, overlap_facts, tendency_facts
from pyharm.errors import in_file
from pyharm.piece import Piece
from pyharm.score.notes import QUARTER, Note
from pyharm.score.voices import Line, lines, sounding
from pyharm.theory.client.core import SpelledChord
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


class LocatedFault(NamedTuple):
    fault: Fault
    times: tuple[int, ...]
    """When the offending notes sound, in ticks: at the fault and, if it lies in a move, just before."""


class _Moment(NamedTuple):
    """What sounds as some note starts. None is a rest."""

    time: int
    beat: int
    pitches: list[int | None]
    struck: list[bool]
    chord: SpelledChord


def find_faults(parts: Sequence[Line], piece: Piece, theory: Theory) -> list[Fault]:
    """`parts` run from the bass up, and `reading` gives the chord of each beat."""
    return [found.fault for found in locate_faults(parts, piece, theory)]


def locate_faults(parts: Sequence[Line], piece: Piece, theory: Theory) -> list[LocatedFault]:
    rules, onsets = theory.derived(VoiceRules), piece.grid.onset.tolist()
    chords, moments = spelled_chords(piece, theory), []
    for time in sorted({note.onset for line in parts for note in line}):
        beat, notes = bisect_right(onsets, time) - 1, [sounding(line, time) for line in parts]
        pitches = [note.pitch if note else None for note in notes]
        moments.append(_Moment(time, beat, pitches, [bool(n and n.onset == time) for n in notes], chords[beat]))

    found: list[tuple[tuple[int, ...], Broken]] = []
    for now in moments:
        standing = rules.standing_faults(now.pitches)
        found += [((now.time,), fault) for fault in standing if any(now.struck[voice] for voice in fault[1])]
        if now.time == onsets[now.beat]:
            found += [((now.time,), fault) for fault in _sharing(now, rules)]
    for before, now in pairwise(moments):
        # A rest ends a line's obligations.
        joined = [
            pitch if sounding(line, now.time - 1) else None for line, pitch in zip(parts, before.pitches, strict=True)
        ]
        found += [((before.time, now.time), fault) for fault in _moving(before._replace(pitches=joined), now, rules)]
    found += [((time,), fault) for time, fault in (*_positions(moments, piece, rules), *_rests(parts, onsets, rules))]

    located = []
    for times, (rule, voices) in sorted(found, key=lambda item: item[0][-1]):
        bar, number, *_ = piece.beats[bisect_right(onsets, times[-1]) - 1]
        names = tuple(VOICES[voice] for voice in voices)
        located.append(
            LocatedFault(Fault(bar, number, times[-1] / QUARTER, names, rule, rules.costs[rule] >= HARD), times)
        )
    return located


def _sharing(now: _Moment, rules: VoiceRules) -> Iterator[Broken]:
    """How the voices share out a chord that has no rest in it. Doubling is judged only if it has no decoration."""
    tones = [rules.theory.spell_tone(now.chord, pitch) for pitch in now.pitches if pitch is not None]
    if len(tones) < 4:
        return
    known = sorted(now.chord.tones)
    blamed = [voice for voice, tone in enumerate(tones) if tones.count(tone) > 1] or range(4)
    if set(tones) <= set(known):
        yield from rules.doublings(now.chord, known).broken(tuple(sorted(map(known.index, tones))), *blamed)
    yield from rules.voicings(now.chord).broken(tuple(map(now.chord.place_of, tones)), *blamed)


def _rests(parts: Sequence[Line], onsets: Sequence[int], rules: VoiceRules) -> Iterator[tuple[int, Broken]]:
    """Each rest is judged once, on the first beat where a note starts without it."""
    starts = {note.onset for line in parts for note in line}
    for voice, line in enumerate(parts):
        silent = [time for time in onsets if time in starts and not sounding(line, time)]
        firsts = {bisect_right(line, time, key=lambda note: note.onset): time for time in reversed(silent)}
        yield from ((time, fault) for time in firsts.values() for fault in rules.rest.broken((voice,), voice))


def _moving(before: _Moment, now: _Moment, rules: VoiceRules) -> Iterator[Broken]:
    yield from rules.motion_faults(before.pitches, now.pitches)
    for lower, pairs in enumerate(zip(pairwise(before.pitches), pairwise(now.pitches))):
        if None not in pairs[0] + pairs[1]:
            yield from rules.overlap.broken(overlap_facts(lower, *pairs), lower, lower + 1)
    changes = before.chord.root != now.chord.root
    tendencies = list(rules.tendencies(before.chord, now.chord)) if changes else []
    for voice, (old, new) in enumerate(zip(before.pitches, now.pitches)):
        if old is not None and new is not None and now.struck[voice]:
            tone = rules.theory.spell_tone(before.chord, old)
            fifths = rules.theory.spell_tone(now.chord, new) - tone
            yield from rules.melodic.broken(melodic_facts(voice, new - old, fifths), voice)
            for table in (table for tending, table in tendencies if tending == tone):
                yield from table.broken(tendency_facts(voice, new - old), voice)


def _positions(moments: Sequence[_Moment], piece: Piece, rules: VoiceRules) -> Iterator[tuple[int, Broken]]:
    """Judge each new position, at most once a beat, but the closing chords only as they are left.

    An analysis's cadences describe, so they excuse nothing.
    """
    beats, spell = piece.beat_segments()[: moments[-1].beat + 1], rules.theory.spell_tone
    places = places_of(beats, [None] * len(beats))
    judged_beat, judged, left = -1, None, []
    for now, following in zip(moments, [*moments[1:], None]):
        bass, *_, top = (-1 if p is None else now.chord.place_of(spell(now.chord, p)) for p in now.pitches)
        if min(bass, top) >= 0:
            closing = tuple(place for place in places[now.beat] if place.cadence)
            others = tuple(place for place in places[now.beat] if place not in closing)
            left = [(now.time, fault) for fault in rules.positions(now.chord, closing).broken((bass, top), 0, 3)]
            if now.beat != judged_beat and (now.chord, bass, top) != judged:
                judged = now.chord, bass, top
                yield from ((now.time, fault) for fault in rules.positions(now.chord, others).broken((bass, top), 0, 3))
            judged_beat = now.beat
        if not following or following.chord.tones[0] != now.chord.tones[0]:
            yield from left
            left = []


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
    if analyser.options.key or not score.key_signatures:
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
