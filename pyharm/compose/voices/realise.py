"""From a progression to a piece in four parts, with its numerals and figured bass."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.compose.pins import Kept
from pyharm.compose.voices.chords import in_order_of_parts, places_of, spelled_chords, with_chords
from pyharm.compose.voices.non_chord_tones import DecoratedVoices
from pyharm.compose.voices.voicing import ChordSlot, Voicer, Voicing
from pyharm.piece import Key, Piece
from pyharm.score.metre import Grid
from pyharm.score.notes import Note, Notes
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.client.voices import Treatment
from pyharm.theory.theory import Theory


def set_in_parts(
    sketch: Piece, theory: Theory, plain: bool, kept: Kept | None = None, voicer: Voicer | None = None
) -> Piece:
    """Give a sketch a bass and three upper voices. A bass that it has is kept. `plain` gives block chords."""
    beats, cadences, grid = sketch.beat_segments(), sketch.beat_cadences(), sketch.grid
    chords, places = spelled_chords(sketch, theory), places_of(beats, cadences)
    treatments = [theory.beat_treatment(grid.meter.beats, number) for number in grid.beat.tolist()]
    needed = {n: keep.needed for n, keep in (kept or {}).items() if keep.needed}
    starts = _starts(sketch, treatments, plain)
    spans = list(pairwise([*starts, len(beats)]))
    slots = []
    for start, stop in spans:
        bass = beats[start].chord.bass
        free = bass is None and start not in needed and stop < len(beats) and not cadences[start]
        options = _with_sevenths(chords[start], chords[stop], theory) if free else (chords[start],)
        slot = ChordSlot(options, places[start], bass)
        if pinned := [needed[n] for n in range(start, stop) if n in needed]:
            slot = slot._replace(needed=frozenset((sketch.home.semitone + tone) % 12 for tone in pinned[0]))
        if kept and start in kept and (top := kept[start].top) is not None:
            slot = slot._replace(top=(sketch.home.semitone + top) % 12)
        slots.append(slot)
    top_costs = theory.derived(height_costs)[_phrase_sixths(sketch, theory)[starts]]
    chosen = (voicer or theory.derived(Voicer)).voice(slots, top_costs)
    voicings = [voicing for voicing, (start, stop) in zip(chosen, spans) for _ in range(start, stop)]

    texture = DecoratedVoices(voicings, theory)
    if not plain:
        bare = {n for n, keep in (kept or {}).items() if keep.plain}
        for start in (start for start in starts[1:] if start not in bare and start not in needed):
            offered = [pair for place in places[start] for pair in theory.suspensions(voicings[start].chord, place)]
            texture.suspend(start, offered, range(4))
        for beat in (start - 1 for start in starts[1:] if start - 1 not in bare):
            texture.pass_on(beat, treatments[beat].passing)
    struck = {start: range(4) if plain else treatments[start].restruck for start in starts}
    voiced = (theory.chord(chord.root, chord.chord_type, pitches[0] % 12) for chord, pitches, _ in voicings)
    return replace(
        with_chords(sketch, voiced, theory),
        notes=_notes(grid, texture, struck, theory),
        voices=tuple(map(tuple, texture.pitches[::2])),
        figures=_figures(sketch.home, voicings, texture, theory),
    )


def _starts(sketch: Piece, treatments: Sequence[Treatment], plain: bool) -> list[int]:
    """The beats on which the voices may move: with the chord, or where revoiced/2 says."""
    chords = [segment.chord for segment in sketch.beat_segments()]
    cadences, phrases = sketch.beat_cadences(), sketch.beat_phrases()
    last = max((n for n in range(1, len(chords)) if chords[n] != chords[n - 1]), default=0)
    starts = [0]
    for n in range(1, len(chords)):
        closed = cadences[starts[-1]] and phrases[starts[-1]] == phrases[n]
        stages = {"cadence": cadences[n], "block_chords": plain, "after_cadence": closed, "last_chord": n > last}
        moves = next((stage for stage, holds in stages.items() if holds), "ongoing") in treatments[n].revoiced
        if moves or chords[n] != chords[n - 1]:
            starts.append(n)
    return starts


def _with_sevenths(chord: SpelledChord, following: SpelledChord, theory: Theory) -> tuple[SpelledChord, ...]:
    known, types = theory.chord_types, theory.optional_sevenths(chord, following)
    same = [name for name in types if name in known and known[name].quality == known[chord.chord_type].quality]
    return chord, *(theory.spell_chord(chord.key, chord.root, name) for name in same)


def height_costs(theory: Theory) -> Floats:
    """[sixth of the phrase, MIDI pitch of the top voice]"""
    costs = np.zeros((6, 128))
    for sixth, pitch, leeway, cost in theory.melody_heights():
        costs[sixth - 1] = cost * np.maximum(abs(np.arange(128) - pitch) - leeway, 0)
    return costs


def _phrase_sixths(sketch: Piece, theory: Theory) -> Ints:
    regular = ((sketch.grid.counted_bars - 1) // theory.phrase_bars()).tolist()
    lengths = [len(list(run)) for _, run in groupby(sketch.beat_phrases() if sketch.phrases else regular)]
    return np.concatenate([np.arange(length) * 6 // length for length in lengths])


def _notes(grid: Grid, texture: DecoratedVoices, struck: dict[int, Sequence[int]], theory: Theory) -> Notes:
    """`struck` says, by beat, which parts strike a common note again. A suspension is always tied."""
    twelfths, end = theory.late_in_beat(grid.meter.beat_parts), grid.end
    beats = pairwise([*grid.onset.tolist(), end])
    times = [*(time for start, stop in beats for time in (start, start + (stop - start) * twelfths // 12)), end]
    notes = []
    for part in range(4):
        line = [pitches[part] for pitches in texture.pitches]
        again = {2 * beat for beat, some in struck.items() if part in some and (beat, part) not in texture.suspensions}
        steps = [n for n, pitch in enumerate(line) if n == 0 or pitch != line[n - 1] or n in again]
        for step, stop in pairwise([*steps, len(line)]):
            notes.append(Note(line[step], times[step], times[stop], theory.writable(texture.tones[step][part]), part))
    return in_order_of_parts(notes)


def _figures(home: Key, voicings: Sequence[Voicing], texture: DecoratedVoices, theory: Theory) -> tuple[str, ...]:
    heard, sharps = [voicing.chord.tones for voicing in voicings], theory.sharps(home)
    for (n, voice), displaced in texture.suspensions.items():
        heard[n] = tuple(texture.tones[2 * n][voice] if tone == displaced else tone for tone in heard[n])
    return tuple(theory.bass_figures(sharps, voicing.tones[0], tones) for voicing, tones in zip(voicings, heard))
