"""Turn a tune's half-beats into a piece that can be printed and played."""

from dataclasses import replace
from itertools import pairwise, repeat
from typing import NamedTuple

from pyharm.adios.tunes.representations import REST, Step, bar_steps, beat_steps, step_ticks
from pyharm.adios.tunes.sections import beat_tones, moved
from pyharm.analysis.analyser import Analyser
from pyharm.piece import NO_CHORD, Key, Piece, phrases_of_beats, segments_of_beats
from pyharm.score.metre import Grid, Meter, lay_grid
from pyharm.score.notes import Note, Notes
from pyharm.theory.theory import Theory

METHOD = "adios"
MELODY, CHORDS = 3, 0
"""The parts: the upper staff and the lower."""


class LeadSheet(NamedTuple):
    """Melody and chords, in the plain key of its mode. The steps run from the pickup to the last barline."""

    meter: Meter
    mode: str
    pickup: int
    steps: tuple[Step, ...]
    phrase_steps: int

    def tick(self, step: int) -> int:
        """When a step starts, counting from the barline before any pickup."""
        return (-self.pickup % bar_steps(self.meter) + step) * step_ticks(self.meter)

    def beat_starts(self) -> list[int]:
        """The first step of each beat. A pickup may begin within one."""
        per_beat = beat_steps(self.meter)
        return [max(at, 0) for at in range(-(-self.pickup % per_beat), len(self.steps), per_beat)]

    def melody(self) -> list[Note]:
        """No note is tied over a barline."""
        steps, size = self.steps, bar_steps(self.meter)
        starts = [
            at
            for at, step in enumerate(steps)
            if step.struck or not at or step.pitch != steps[at - 1].pitch or (at - self.pickup) % size == 0
        ]
        return [
            Note(steps[at].pitch, self.tick(at), self.tick(stop))
            for at, stop in pairwise([*starts, len(steps)])
            if steps[at].pitch != REST
        ]


def sketch(tune: LeadSheet, key: Key, theory: Theory) -> Piece:
    """The chords alone. A chord with no type is named as the one before it."""
    shift, starts = theory.shift_between(theory.plain_key(tune.mode), key), tune.beat_starts()
    named = [theory.tones_chord(tune.steps[at].chord) for at in starts]
    chord = next(filter(None, named), None) or theory.tones_chord(theory.tonic_tones(tune.mode)) or NO_CHORD
    chords = [(chord := found or chord).transposed(shift) for found in named]
    first = tune.tick(0) // tune.meter.beat_ticks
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


def accompanied(tune: LeadSheet, key: Key, theory: Theory) -> Piece:
    """The melody over block chords, which are struck at each change and as often as the theory says."""
    if not any(step.chord for step in tune.steps):
        tune = _with_analysed_chords(tune, theory)
    piece, shift = sketch(tune, key, theory), theory.shift_between(theory.plain_key(tune.mode), key)
    melody = tune.melody()
    pitches = [note.pitch + shift for note in melody]
    shift += theory.melody_lift(min(pitches), max(pitches))
    chords = [moved(step.chord, shift) for step in tune.steps]
    size = theory.accompaniment_period(beat_steps(tune.meter), bar_steps(tune.meter))
    blocks = list(map(theory.accompaniment, chords))
    changes = [
        at for at in range(len(chords)) if not at or chords[at] != chords[at - 1] or (at - tune.pickup) % size == 0
    ]
    notes = [Note(note.pitch + shift, note.onset, note.offset, part=MELODY) for note in melody]
    for at, stop in pairwise([*changes, len(chords)]):
        notes += (Note(pitch, tune.tick(at), tune.tick(stop), part=CHORDS) for pitch in blocks[at])
    notes.sort(key=lambda note: (note.onset, note.pitch))
    beats, rows = piece.beat_segments(), piece.grid.beat_at([note.onset for note in notes]).tolist()
    table = Notes.listed(notes)
    table.spelling[:] = [theory.spell_note(beats[row], note.pitch) for note, row in zip(notes, rows)]
    rooted = [segment._replace(chord=segment.chord._replace(bass=segment.chord.root)) for segment in piece.segments]
    return replace(
        piece,
        notes=table,
        segments=theory.named(rooted),
        voices=tuple((*blocks[at], *_sung(tune.steps[at], shift)) for at in tune.beat_starts()),
    )


def _with_analysed_chords(tune: LeadSheet, theory: Theory) -> LeadSheet:
    """Give a bare melody the chords that the analyser finds in it, and the tonic under its last note."""
    melody, grid = Notes.listed(tune.melody()), lay_grid({0: tune.meter}, 0, tune.tick(len(tune.steps)))
    (analysed,) = Analyser(theory)([Piece(grid, melody, theory.plain_key(tune.mode))])
    found, tonic = beat_tones(analysed, theory), theory.tonic_tones(tune.mode)
    close = melody[-1].onset // tune.meter.beat_ticks
    chords = [tones if beat < close else tonic for beat, tones in enumerate(found)]
    steps = (
        step._replace(chord=chords[tune.tick(at) // tune.meter.beat_ticks]) if at >= tune.pickup else step
        for at, step in enumerate(tune.steps)
    )
    return tune._replace(steps=tuple(steps))


def _sung(step: Step, shift: int) -> tuple[int, ...]:
    return (step.pitch + shift,) if step.pitch != REST else ()
