"""Mark four parts by the rules that voicing obeys."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pyharm.analysis.reading import Reading
from pyharm.compose.chords import Chord, chords_of, places_of, sound
from pyharm.compose.voice_rules import HARD, VOICES, Broken, VoiceRules, melodic_facts, tendency_facts
from pyharm.score.lines import Line, sounding
from pyharm.score.notes import QUARTER, in_ticks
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


class _Moment(NamedTuple):
    """What sounds as some note starts. None is a rest."""

    time: int
    beat: int
    pitches: list[int | None]
    struck: list[bool]
    chord: Chord


def find_faults(parts: Sequence[Line], reading: Reading, theory: Theory) -> list[Fault]:
    """`parts` run from the bass up, and `reading` gives the chord of each beat."""
    rules, onsets = theory.derived(VoiceRules), [in_ticks(beat.onset_quarters) for beat in reading.beats]
    chords, moments = chords_of(reading.beats, theory.key(reading.key).semitone, theory), []
    for time in sorted({note.onset for line in parts for note in line}):
        beat, notes = bisect_right(onsets, time) - 1, [sounding(line, time) for line in parts]
        pitches = [note.pitch if note else None for note in notes]
        moments.append(_Moment(time, beat, pitches, [bool(n and n.onset == time) for n in notes], chords[beat]))

    found: list[tuple[_Moment, Broken]] = []
    for now in moments:
        standing = rules.standing_faults(now.pitches)
        found += [(now, fault) for fault in standing if any(now.struck[voice] for voice in fault[1])]
        if now.time == onsets[now.beat]:
            found += [(now, fault) for fault in _doubling(now, rules)]
    for before, now in pairwise(moments):
        # A rest ends a line's obligations.
        joined = [
            pitch if sounding(line, now.time - 1) else None for line, pitch in zip(parts, before.pitches, strict=True)
        ]
        found += [(now, fault) for fault in _moving(before._replace(pitches=joined), now, rules)]
    found += _ending(moments, reading, rules)
    return [
        Fault(
            reading.beats[now.beat].bar,
            reading.beats[now.beat].beat,
            now.time / QUARTER,
            tuple(VOICES[voice] for voice in voices),
            rule,
            rules.costs[rule] >= HARD,
        )
        for now, (rule, voices) in sorted(found, key=lambda item: item[0].time)
    ]


def _doubling(now: _Moment, rules: VoiceRules) -> list[Broken]:
    """Only a full chord is judged, with no rest and no decoration in it."""
    tones = [now.chord.spell(pitch, rules.theory) for pitch in now.pitches if pitch is not None]
    known = sorted(now.chord.tones)
    if len(tones) < 4 or not set(tones) <= set(known):
        return []
    doubled = [voice for voice, tone in enumerate(tones) if tones.count(tone) > 1]
    return rules.doublings(now.chord, known).broken(tuple(sorted(map(known.index, tones))), *doubled or range(4))


def _moving(before: _Moment, now: _Moment, rules: VoiceRules) -> Iterator[Broken]:
    yield from rules.motion_faults(before.pitches, now.pitches)
    changes = sound(before.chord.tones[0]) != sound(now.chord.tones[0])
    tendencies = list(rules.tendencies(before.chord, now.chord)) if changes else []
    for voice, (old, new) in enumerate(zip(before.pitches, now.pitches)):
        if old is not None and new is not None and now.struck[voice]:
            tone = before.chord.spell(old, rules.theory)
            fifths = now.chord.spell(new, rules.theory) - tone
            yield from rules.melodic.broken(melodic_facts(voice, new - old, fifths), voice)
            for table in (table for tending, table in tendencies if tending == tone):
                yield from table.broken(tendency_facts(voice, new - old), voice)


def _ending(moments: Sequence[_Moment], reading: Reading, rules: VoiceRules) -> Iterator[tuple[_Moment, Broken]]:
    """Judge the position of each chord as it is left. An analysis's cadences describe, so they excuse nothing."""
    places = places_of([beat._replace(cadence=None) for beat in reading.beats[: moments[-1].beat + 1]])
    left = None
    for now, following in zip(moments, [*moments[1:], None]):
        bass, *_, top = (-1 if p is None else now.chord.place_of(now.chord.spell(p, rules.theory)) for p in now.pitches)
        if min(bass, top) >= 0:
            left = now, rules.positions(now.chord, places[now.beat]).broken((bass, top), 0, 3)
        if left and (not following or following.chord.tones[0] != now.chord.tones[0]):
            yield from ((left[0], fault) for fault in left[1])
            left = None
