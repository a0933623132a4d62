"""From a progression to a piece in four parts, with its numerals and figured bass."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Beat, Note, Reading
from pyharm.arrays import Floats, Ints
from pyharm.compose.chords import Chord, Place, chords_of, places_of, sound
from pyharm.compose.decoration import Texture, Treatment
from pyharm.compose.pinning import Kept
from pyharm.compose.voicing import Slot, Voicer, Voicing
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory


class Given(NamedTuple):
    """A part that the user wrote."""

    part: int
    pitches: Sequence[tuple[int, ...]]
    """For each beat: the pitch as it starts, then any that follow within it."""
    struck: Sequence[bool]
    """Whether a note begins with each beat."""
    end_quarters: float


def realise(sketches: Sequence[Reading], theory: Theory, *, plain: bool = False) -> list[Reading]:
    """Give each sketch a bass and three upper voices. A bass that it has is kept. `plain` gives block chords."""
    return [set_in_parts(sketch, theory, plain) for sketch in sketches]


def set_in_parts(
    sketch: Reading, theory: Theory, plain: bool, given: Given | None = None, kept: Kept | None = None
) -> Reading:
    """Realise one sketch. The notes of a given part are left for the caller to add."""
    beats, home, meter = sketch.beats, theory.key(sketch.key), Meter.parse(sketch.meter)
    chords, places = chords_of(beats, home.semitone, theory), places_of(beats)
    treatments = [Treatment(*row) for row in theory.ask_each("beat_treatment", [(meter.beats, b.beat) for b in beats])]
    needed = {n: keep.needed for n, keep in (kept or {}).items() if keep.needed}
    starts = _starts(beats, chords, treatments, plain, given)
    spans = list(pairwise([*starts, len(beats)]))

    slots = []
    for start, stop in spans:
        bass = beats[start].bass
        free = bass is None and start not in needed and stop < len(beats) and not beats[start].cadence
        slot = Slot(_with_sevenths(chords[start], chords[stop], theory) if free else (chords[start],), places[start])
        if pinned := [needed[n] for n in range(start, stop) if n in needed]:
            slot = slot._replace(needed=frozenset((home.semitone + tone) % 12 for tone in pinned[0]))
        if given:
            slot = slot._replace(part=given.part, given=sum(given.pitches[start:stop], ()))
        slots.append(slot if bass is None else slot._replace(bass=(home.semitone + bass) % 12))
    top_costs = theory.derived(_height_costs)[_phrase_sixths(beats, theory)[starts]]
    chosen = theory.derived(Voicer).voice(slots, top_costs)
    voicings = [voicing for voicing, (start, stop) in zip(chosen, spans) for _ in range(start, stop)]

    texture = Texture(voicings, theory)
    parts = [part for part in range(4) if not given or part != given.part]
    if given:
        for step, pitches in enumerate(texture.pitches):
            pitches[given.part] = given.pitches[step // 2][-(step % 2)]
    if not plain:
        _decorate(texture, starts, places, treatments, parts, given, needed)
    struck = {start: range(4) if plain else treatments[start].restruck for start in starts}
    notes = _notes(beats, meter, texture, struck, parts, given.end_quarters if given else None, theory)
    return replace(sketch, beats=_named(sketch, voicings, texture, theory), notes=notes)


def _starts(
    beats: Sequence[Beat], chords: Sequence[Chord], treatments: Sequence[Treatment], plain: bool, given: Given | None
) -> list[int]:
    """The beats on which the voices may move: with the chord, with a given part, or where revoiced/2 says."""
    harmony = [(sound(chord.tones[0]), chord.type, beat.bass) for chord, beat in zip(chords, beats)]
    last = max((n for n in range(1, len(beats)) if harmony[n] != harmony[n - 1]), default=0)
    starts = [0]
    for n, beat in enumerate(beats[1:], 1):
        if given:
            moves = given.struck[n] or given.pitches[n][0] != given.pitches[n - 1][0]
        else:
            closed = beats[starts[-1]].cadence and beats[starts[-1]].phrase == beat.phrase
            stages = {"cadence": beat.cadence, "block_chords": plain, "after_cadence": closed, "last_chord": n > last}
            moves = next((stage for stage, holds in stages.items() if holds), "ongoing") in treatments[n].revoiced
        if moves or harmony[n] != harmony[n - 1]:
            starts.append(n)
    return starts


def _with_sevenths(chord: Chord, following: Chord, theory: Theory) -> tuple[Chord, ...]:
    (types,) = theory.ask_each("all_optional_sevenths", [(chord.mode, chord.fields(), following.fields(chord.tonic))])
    known = theory.chord_types
    same = [name for name in types if name in known and known[name].quality == known[chord.type].quality]
    return chord, *(Chord.of(chord.key, sound(chord.tones[0]), name, theory) for name in same)


def _height_costs(theory: Theory) -> Floats:
    """[sixth of the phrase, MIDI pitch of the top voice]"""
    costs = np.zeros((6, 128))
    for sixth, pitch, leeway, cost in theory.ask("all_melody_heights"):
        costs[sixth - 1] = cost * np.maximum(abs(np.arange(128) - pitch) - leeway, 0)
    return costs


def _phrase_sixths(beats: Sequence[Beat], theory: Theory) -> Ints:
    (bars,) = theory.ask_each("phrase_bars", [()])
    lengths = [len(list(run)) for _, run in groupby(beats, lambda beat: beat.phrase or (beat.bar - 1) // bars)]
    return np.concatenate([np.arange(length) * 6 // length for length in lengths])


def _decorate(
    texture: Texture,
    starts: Sequence[int],
    places: Sequence[tuple[Place, ...]],
    treatments: Sequence[Treatment],
    parts: Sequence[int],
    given: Given | None,
    pinned: Collection[int],
) -> None:
    def has_room(beat: int) -> bool:
        """A given part that moves within the beat is decoration enough."""
        return not given or len(given.pitches[beat]) == 1

    for start in filter(has_room, starts[1:]):
        if start not in pinned:
            texture.suspend(start, places[start], parts)
    for beat in filter(has_room, (start - 1 for start in starts[1:])):
        texture.pass_on(beat, [part for part in treatments[beat].passing if part in parts])


def _notes(
    beats: Sequence[Beat],
    meter: Meter,
    texture: Texture,
    struck: dict[int, Sequence[int]],
    parts: Sequence[int],
    end: float | None,
    theory: Theory,
) -> tuple[Note, ...]:
    """`struck` says, by beat, which parts strike a common note again. A suspension is always tied."""
    edges = [float(beat.onset_quarters) for beat in beats]
    edges.append(edges[-1] + meter.beat_ticks / QUARTER if end is None else end)
    count, whole = (2, 3) if meter.compound else (1, 2)
    times = [time for start, stop in pairwise(edges) for time in (start, start + (stop - start) * count / whole)]
    times.append(edges[-1])
    notes = []
    for part in parts:
        line = [pitches[part] for pitches in texture.pitches]
        again = {2 * beat for beat, some in struck.items() if part in some and (beat, part) not in texture.suspensions}
        steps = [n for n, pitch in enumerate(line) if n == 0 or pitch != line[n - 1] or n in again]
        names = theory.ask_each("note_text", [(0, texture.tones[step][part]) for step in steps])
        for name, (step, stop) in zip(names, pairwise([*steps, len(line)])):
            notes.append(Note(part, line[step], name, times[step], times[stop] - times[step]))
    return tuple(sorted(notes, key=lambda note: (note.onset_quarters, note.part)))


def _named(sketch: Reading, voicings: Sequence[Voicing], texture: Texture, theory: Theory) -> tuple[Beat, ...]:
    home = theory.key(sketch.key)
    keys = [((sound(chord.tonic) - home.semitone) % 12, chord.mode) for chord, _, _ in voicings]
    chords = [
        (beat.root or 0, chord.type, (pitches[0] - home.semitone) % 12)
        for beat, (chord, pitches, _) in zip(sketch.beats, voicings)
    ]
    heard = [chord.tones for chord, _, _ in voicings]
    for (n, voice), displaced in texture.suspensions.items():
        heard[n] = tuple(texture.tones[2 * n][voice] if tone == displaced else tone for tone in heard[n])
    figures = theory.ask_each("bass_figures", [(home.sharps, v.tones[0], tones) for v, tones in zip(voicings, heard)])
    return tuple(
        beat._replace(numeral=numeral, bass=bass, chord_type=type, voices=tuple(pitches), figures=figure)
        for beat, numeral, (_, type, bass), pitches, figure in zip(
            sketch.beats, numerals(theory, keys, chords), chords, texture.pitches[::2], figures
        )
    )
