"""Draw a harmony that follows a dance's form, so that a restated motive has the chords that it needs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pyharm.compose.dance.given import KeptBars, Motive
from pyharm.compose.dance.layout import Layout, PlannedBar
from pyharm.compose.dance.line_rules import EXCUSED, LineRules
from pyharm.compose.pins import Kept, kept_beats
from pyharm.compose.plan import Limit, Moves
from pyharm.compose.sampling import Constrained
from pyharm.lm.automata import REFUSED, Token
from pyharm.lm.restatement import Echo, draw_restating
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.tokens import token
from pyharm.piece import Chord, Key
from pyharm.score.pitch import staff_place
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
    motive: Motive | None,
    leniency: float,
    theory: Theory,
    rng: np.random.Generator,
) -> Harmony:
    """As `leniency` grows to 1, the user's motive may have chords that suit it less, and then restatements may."""
    home, beats = layout.plan.key, layout.dance.meter.beats
    suited = _suited(motive, layout, leniency, theory) if motive else {}
    tonic = theory.tonic_triad(home.mode)
    if motive and tonic in suited.get(0, [tonic]):
        suited[0] = frozenset({tonic})
    known = {
        beat: min(suited.get(beat, [tonic]), key=lambda each: (each != tonic, each))
        for beat in range(layout.beats.start, 0)
    }
    known |= {beat: token(segment.chord, home.semitone, "triads") for beat, segment in kept.beats.items()}
    free = set(layout.beats) - known.keys() - layout.plan.pinned.keys()
    limits = (*_limits(layout, known, suited, free, leniency < 1 / 2, theory),)
    plan = replace(layout.plan, limits=limits, moves=(*_moves(layout, free - suited.keys(), theory),))
    constrained = Constrained(model, plan, theory)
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


def _suited(motive: Motive, layout: Layout, leniency: float, theory: Theory) -> dict[int, frozenset[Chord]]:
    """For each beat of the motive, the triads over which its notes cost about the least."""
    home, rules, length = layout.plan.key, theory.derived(LineRules), layout.dance.meter.beat_ticks
    places = np.array([staff_place(note.pitch, note.spelling) for note in motive.notes])
    moves = np.pad(rules.move(np.diff(places)), 1, constant_values=rules.code("after", "rest"))
    costs: dict[int, dict[Chord, float]] = defaultdict(lambda: defaultdict(float))
    for triad in theory.dance_triads((0, home.mode)):
        chord = theory.spell_chord(home, ((triad.root or 0) + home.semitone) % 12, triad.chord_type or "")
        for note, place, before, after in zip(motive.notes, places, moves, moves[1:]):
            *tones, role = rules.scale(chord, chord)[place % 7]
            for beat in range(note.onset // length, -(-note.offset // length)):
                stress = rules.code("stress", "off_beat" if note.onset > beat * length else "change")
                facts = {
                    "part": rules.code("part", "tune"),
                    "role": role,
                    "stress": stress,
                    "long": int(note.offset - note.onset >= length),
                }
                cost = float(rules.cost("note", **facts)[0, 0, 0, 0, before, after].min())
                cost += (note.spelling not in chord.tones) * min(note.offset - note.onset, length) / length
                cost += (note.spelling not in tones) * EXCUSED
                costs[beat][triad] += min(cost, EXCUSED)
    margin = 1 / 2 + leniency * EXCUSED
    return {
        beat: frozenset(triad for triad in own if own[triad] <= min(own.values()) + margin)
        for beat, own in costs.items()
    }


def _moves(layout: Layout, free: set[int], theory: Theory) -> Iterator[Moves]:
    beats = layout.dance.meter.beats
    changes = {
        bar * beats + beat - 1
        for phrase in layout.phrases
        for number, bar in enumerate(phrase.bars, 1)
        for beat in theory.chord_changes(layout.dance.meter, phrase.role, number)
        if beat == 1 or not (phrase.close and bar == phrase.bars[-1])
    }
    for beat in layout.plan.beats:
        refused = theory.refused_moves(layout.bar_at(beat - 1).key) if beat - 1 in free else frozenset()
        yield Moves(beat in changes and bool(free & {beat - 1, beat}), refused)


def _limits(
    layout: Layout,
    known: Mapping[int, Chord],
    suited: Mapping[int, frozenset[Chord]],
    free: set[int],
    restating: bool,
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
        stated = source and restating and known.get(source.beats.start + beat - bar.beats.start)
        if beat in suited:
            yield Limit("the motive", alone, suited[beat])
        elif source and stated and (triad := _restated(stated, source, bar, theory)) and not goals.get(beat):
            yield Limit("a restatement", alone, frozenset({triad}))
        else:
            closes = (
                close for phrase in layout.plan.phrases if phrase.arrival in (beat, beat + 1) for close in phrase.closes
            )
            cadences = (each.transposed(close.tonic) for close in closes for each in theory.cadence_triads(close.mode))
            yield Limit(
                "the keys of the form", alone, theory.dance_triads(bar.key).union(goals.get(beat, ()), cadences)
            )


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
