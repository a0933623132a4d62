"""Draw a harmony that follows a dance's form, so that a restated motive has the chords that it needs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pyharm.compose.dance.layout import Layout, PlannedBar
from pyharm.compose.dance.given import KeptBars
from pyharm.compose.pins import Kept, kept_beats
from pyharm.compose.plan import Limit
from pyharm.compose.sampling import Constrained
from pyharm.lm.automata import REFUSED, Token
from pyharm.lm.restatement import Echo, draw_restating
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.tokens import token
from pyharm.piece import Chord, Key
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.theory import Theory


class Harmony(NamedTuple):
    """By beat, from 0 at the first barline."""

    chords: Mapping[int, SpelledChord]
    """As they sound, each in its local key."""
    pins: Kept
    changes: frozenset[int]
    """The beats on which a chord or a bar starts."""


def draw_harmony(
    model: HarmonyModel,
    layout: Layout,
    kept: KeptBars,
    suited: Mapping[int, frozenset[Chord]],
    theory: Theory,
    rng: np.random.Generator,
) -> Harmony:
    """`suited` has the triads that suit any beats of a motive that the user gave."""
    home, beats = layout.plan.key, layout.dance.meter.beats
    known = dict.fromkeys(range(layout.beats.start, 0), theory.tonic_triad(home.mode))
    known |= {beat: token(segment.chord, home.semitone, "triads") for beat, segment in kept.beats.items()}
    free = set(layout.beats) - known.keys() - layout.plan.pinned.keys()
    changes = frozenset(
        bar * beats
        for phrase in layout.phrases
        for number, bar in enumerate(phrase.bars, 1)
        if not (theory.holds_over(phrase.role, number) or suited.keys() & {bar * beats})
        and free & {bar * beats - 1, bar * beats}
    )
    limits = (*_limits(layout, known, suited, free, theory),)
    constrained = Constrained(model, replace(layout.plan, limits=limits, changes=changes), theory)
    places = [place for place, slot in enumerate(constrained.template.places) if not isinstance(slot, str)]
    tokens = constrained.unfolded.network.tokens
    passages = (
        [list(_echoes(layout.bars[source], layout.bars[each], places, free, known, tokens, theory)) for each in targets]
        for source, targets in layout.passages().items()
    )
    symbols = draw_restating(constrained.unfolded, passages, rng)
    drawn = [each for place in places if isinstance(each := tokens[symbols[place]], Chord)]
    pins = {beat: keep for beat, keep in kept_beats(drawn, layout.plan, theory).items() if beat not in kept.beats}
    sounding = dict(enumerate(drawn)) | known | {beat: keep.sounding for beat, keep in pins.items()}
    chords = {}
    for beat in layout.beats:
        key: Key = kept.beats[beat].key if beat in kept.beats else theory.local_key(home, *layout.bar_at(beat).key)
        chord = sounding[beat].transposed(home.semitone)
        chords[beat] = theory.spell_chord(key, chord.root or 0, chord.chord_type or "")
    starts = (next(run) for _, run in groupby(layout.beats, lambda beat: (beat // beats, chords[beat].tones)))
    return Harmony(chords, pins, frozenset(starts))


def _limits(
    layout: Layout,
    known: Mapping[int, Chord],
    suited: Mapping[int, frozenset[Chord]],
    free: set[int],
    theory: Theory,
) -> Iterator[Limit]:
    """A free beat keeps to its bar's key, unless a pin comes just before. Kept chords bind only their neighbours."""
    goals = {fixed.beats.stop: fixed.goals for fixed in layout.plan.fixed}
    for beat in range(layout.beats.stop):
        bar, alone = layout.bar_at(beat), range(beat, beat + 1)
        if beat not in free:
            if beat in known and free & {beat - 1, beat + 1}:
                yield Limit("the kept bars", alone, frozenset({known[beat]}))
            continue
        source = None if bar.restates is None else layout.bars[bar.restates]
        stated = source and known.get(source.beats.start + beat - bar.beats.start)
        if beat in suited:
            yield Limit("the motive", alone, suited[beat])
        elif source and stated and (triad := _restated(stated, source, bar, theory)) and not goals.get(beat):
            yield Limit("a restatement", alone, frozenset({triad}))
        else:
            closing = {close for phrase in layout.plan.phrases if phrase.arrival in bar.beats for close in phrase.closes}
            cadences = (each.transposed(close.tonic) for close in closing for each in theory.cadence_triads(close.mode))
            needed = (*goals.get(beat, ()), *(cadences if any(each.name not in ("PAC", "HC") for each in closing) else ()))
            yield Limit("the keys of the form", alone, theory.dance_triads(bar.key).union(needed))


def _restated(triad: Chord, source: PlannedBar, target: PlannedBar, theory: Theory) -> Chord | None:
    return theory.restated_triad(triad, source.key, (target.steps or 0) - (source.steps or 0), target.key)


def _echoes(
    source: PlannedBar,
    target: PlannedBar,
    places: Sequence[int],
    free: set[int],
    known: Mapping[int, Chord],
    tokens: Sequence[Token],
    theory: Theory,
) -> Iterator[Echo]:
    """A seventh chord, which a model may have learned, is restated as its triad."""
    numbers = {each: number for number, each in enumerate(tokens)}
    becomes = np.full((1, len(tokens)), REFUSED)
    for number, each in enumerate(tokens):
        if isinstance(each, Chord) and each.chord_type:
            triad = Chord(each.root, theory.chord_types[each.chord_type].quality)
            if triad in theory.dance_triads(source.key):
                becomes[0, number] = numbers.get(_restated(triad, source, target, theory), REFUSED)
    for old, new in zip(source.beats, target.beats):
        if old not in known and new in free:
            yield Echo(places[old], places[new], becomes)
