"""Turn a tune's half-beats into a piece that can be printed and played."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, repeat
from typing import NamedTuple

from pyharm.analysis.analyser import Analyser
from pyharm.folk.hearing import beat_tones, moved
from pyharm.folk.tunes import REST, Step, bar_steps, beat_steps, step_ticks
from pyharm.piece import NO_CHORD, Key, Piece, phrases_of_beats, segments_of_beats
from pyharm.score.metre import Grid, Meter, lay_grid
from pyharm.score.notes import Note, Notes
from pyharm.theory.theory import Theory

METHOD = "adios"
MELODY, CHORDS = 3, 0
"""The parts: the upper staff and the lower."""


class Tune(NamedTuple):
    """In the plain key of its mode. The steps run from the pickup to the last barline."""

    meter: Meter
    mode: str
    pickup: int
    steps: tuple[Step, ...]
    phrase_steps: int

    def notes(self) -> Iterator[tuple[int, int, int]]:
        """Pitch, start and stop. The words may not tell a held note from a repeated one, so barlines restrike it."""
        steps, size = self.steps, bar_steps(self.meter)
        starts = [
            at
            for at, step in enumerate(steps)
            if step.struck or not at or step.pitch != steps[at - 1].pitch or (at - self.pickup) % size == 0
        ]
        return ((steps[at].pitch, at, stop) for at, stop in pairwise([*starts, len(steps)]) if steps[at].pitch != REST)


def _with_analysed_chords(tune: Tune, theory: Theory) -> Tune:
    """Give a bare melody the chords that the analyser hears in it, and the tonic under its last note."""
    tick, lead = step_ticks(tune.meter), -tune.pickup % bar_steps(tune.meter)
    melody = list(tune.notes())
    notes = Notes.of(*zip(*((pitch, (lead + start) * tick, (lead + stop) * tick) for pitch, start, stop in melody)))
    grid = lay_grid({0: tune.meter}, 0, (lead + len(tune.steps)) * tick)
    (analysed,) = Analyser(theory)([Piece(grid, notes, theory.plain_key(tune.mode))])
    heard, tonic = beat_tones(analysed, theory), theory.tonic_tones(tune.mode)
    per_beat = beat_steps(tune.meter)
    close = (lead + melody[-1][1]) // per_beat
    chords = [heard[beat] if beat < close else tonic for beat in range(len(heard))]
    steps = (
        step._replace(chord=chords[(lead + at) // per_beat]) if at >= tune.pickup else step
        for at, step in enumerate(tune.steps)
    )
    return tune._replace(steps=tuple(steps))


def sketch(tune: Tune, key: Key, theory: Theory) -> Piece:
    """The chords alone. A chord with no type is named as the one before it."""
    shift, per_beat = theory.shift_between(theory.plain_key(tune.mode), key), beat_steps(tune.meter)
    starts = [max(at, 0) for at in range(-(-tune.pickup % per_beat), len(tune.steps), per_beat)]
    named = [theory.tones_chord(tune.steps[at].chord) for at in starts]
    chord = next(filter(None, named), None) or theory.tones_chord(theory.tonic_tones(tune.mode)) or NO_CHORD
    chords = [(chord := found or chord).transposed(shift) for found in named]
    first = -tune.pickup % bar_steps(tune.meter) // per_beat
    grid = Grid.regular(tune.meter, len(starts), first, first * tune.meter.beat_ticks)
    grid.bar[:] -= grid.bar[0] - (not tune.pickup)  # a pickup may begin within a bar's first beat
    return Piece(
        grid,
        home=key,
        segments=segments_of_beats(grid, repeat(key), chords),
        spans=phrases_of_beats(grid, (at // tune.phrase_steps + 1 for at in starts)),
        method=METHOD,
        theory=theory.record,
        made_with=theory,
    )


def accompanied(tune: Tune, key: Key, theory: Theory) -> Piece:
    """The melody over block chords, which are struck at each change and barline."""
    if not any(step.chord for step in tune.steps):
        tune = _with_analysed_chords(tune, theory)
    piece, shift = sketch(tune, key, theory), theory.shift_between(theory.plain_key(tune.mode), key)
    pitches = [pitch + shift for pitch, _, _ in tune.notes()]
    shift += theory.melody_lift(min(pitches), max(pitches))
    size, per_beat, tick = bar_steps(tune.meter), beat_steps(tune.meter), step_ticks(tune.meter)
    lead, early = -tune.pickup % size, -tune.pickup % per_beat
    chords = [moved(step.chord, shift) for step in tune.steps]
    blocks = list(map(theory.accompaniment, chords))
    changes = [at for at in range(len(chords)) if not at or chords[at] != chords[at - 1] or (lead + at) % size == 0]
    played = [(MELODY, pitch + shift, start, stop) for pitch, start, stop in tune.notes()]
    played += [(CHORDS, pitch, at, stop) for at, stop in pairwise([*changes, len(chords)]) for pitch in blocks[at]]
    beats, notes = piece.beat_segments(), []
    for part, pitch, start, stop in sorted(played, key=lambda note: (note[2], note[1])):
        spelling = theory.spell_note(beats[(early + start) // per_beat], pitch)
        notes.append(Note(pitch, (lead + start) * tick, (lead + stop) * tick, spelling, part))
    starts = (max(n * per_beat - early, 0) for n in range(len(beats)))
    rooted = [segment._replace(chord=segment.chord._replace(bass=segment.chord.root)) for segment in piece.segments]
    return replace(
        piece,
        notes=Notes.listed(notes),
        segments=theory.named(rooted),
        voices=tuple((*blocks[at], *_sung(tune.steps[at], shift)) for at in starts),
    )


def _sung(step: Step, shift: int) -> tuple[int, ...]:
    return (step.pitch + shift,) if step.pitch != REST else ()
