"""Turn a tune's half-beats into a piece that can be printed and played."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.claims import Case
from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Beat, Note, Reading
from pyharm.folk.hearing import analysed_chords, moved, plain_key, shift_between
from pyharm.folk.tunes import REST, Step, Tones, bar_steps, beat_steps, step_ticks
from pyharm.score.metre import Meter, lay_grid
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.score import Score
from pyharm.theory.theory import Theory
from pyharm.theory.values import Key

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
    (reading,) = Analyser(theory)([Case(Score("", notes, grid), plain_key(tune.mode, theory))])
    heard, tonic = analysed_chords(reading, theory), tuple(theory.ask("tonic_tones", tune.mode))
    per_beat = beat_steps(tune.meter)
    close = (lead + melody[-1][1]) // per_beat
    chords = [heard[beat] if beat < close else tonic for beat in range(len(heard))]
    steps = (
        step._replace(chord=chords[(lead + at) // per_beat]) if at >= tune.pickup else step
        for at, step in enumerate(tune.steps)
    )
    return tune._replace(steps=tuple(steps))


def sketch(tune: Tune, key: Key, theory: Theory) -> Reading:
    """The chords alone, a beat at a time. A chord with no type is named as the one before it."""
    shift, per_beat = shift_between(plain_key(tune.mode, theory), key, theory), beat_steps(tune.meter)
    lead, quarters = -tune.pickup % bar_steps(tune.meter), tune.meter.beat_ticks / QUARTER
    starts = range(-(-tune.pickup % per_beat), len(tune.steps), per_beat)
    named = theory.ask_each("tones_fields", [(tune.steps[max(at, 0)].chord,) for at in starts])
    chord = next(filter(None, named), None) or theory.ask("tones_fields", theory.ask("tonic_tones", tune.mode))
    beats = []
    for at, fields in zip(starts, named):
        root, kind = chord = fields or chord
        root, index = (root + shift - key.semitone) % 12, (lead + at) // per_beat
        place = index // tune.meter.beats + (not tune.pickup), index % tune.meter.beats + 1, index * quarters
        quality, phrase = theory.chord_types[kind].quality, max(at, 0) // tune.phrase_steps + 1
        beats.append(Beat(*place, "", root, quality, None, str(key), None, kind, phrase=phrase))
    return Reading(None, key.tonic, key.mode, str(tune.meter), tuple(beats), METHOD, theory.record)


def accompanied(tune: Tune, key: Key, theory: Theory) -> Reading:
    """The melody over block chords, which are struck at each change and barline."""
    if not any(step.chord for step in tune.steps):
        tune = _with_analysed_chords(tune, theory)
    piece, shift = sketch(tune, key, theory), shift_between(plain_key(tune.mode, theory), key, theory)
    pitches = [pitch + shift for pitch, _, _ in tune.notes()]
    shift += theory.ask_each("melody_lift", [(min(pitches), max(pitches))])[0]
    size, per_beat, quarters = bar_steps(tune.meter), beat_steps(tune.meter), step_ticks(tune.meter) / QUARTER
    lead, early = -tune.pickup % size, -tune.pickup % per_beat
    chords: list[Tones] = [moved(step.chord, shift) for step in tune.steps]
    blocks = theory.ask_each("accompanying", [(chord,) for chord in chords])
    changes = [at for at in range(len(chords)) if not at or chords[at] != chords[at - 1] or (lead + at) % size == 0]
    played = [(MELODY, pitch + shift, start, stop) for pitch, start, stop in tune.notes()]
    played += [(CHORDS, pitch, at, stop) for at, stop in pairwise([*changes, len(chords)]) for pitch in blocks[at]]
    played.sort(key=lambda note: (note[2], note[1]))

    under = [piece.beats[(early + start) // per_beat] for _, _, start, _ in played]
    heard = [(str(key), beat.root, beat.chord_type, note[1] % 12) for beat, note in zip(under, played)]
    notes = tuple(
        Note(part, pitch, name, (lead + start) * quarters, (stop - start) * quarters)
        for (part, pitch, start, stop), name in zip(played, theory.ask_each("heard_name", heard))
    )
    voices = [
        (*blocks[at], *_sung(tune.steps[at], shift))
        for at in (max(n * per_beat - early, 0) for n in range(len(piece.beats)))
    ]
    forms = [(beat.root or 0, beat.chord_type or "", beat.root or 0) for beat in piece.beats]
    names = numerals(theory, [(0, key.mode)] * len(forms), forms)
    beats = (
        beat._replace(numeral=numeral, bass=beat.root, voices=sounding)
        for beat, numeral, sounding in zip(piece.beats, names, voices)
    )
    return replace(piece, beats=tuple(beats), notes=notes)


def _sung(step: Step, shift: int) -> tuple[int, ...]:
    return (step.pitch + shift,) if step.pitch != REST else ()
