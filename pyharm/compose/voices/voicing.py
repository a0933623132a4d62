"""Choose the bass and the three upper voices together, as the path of least cost under the theory's rules.

## Choosing four voices

Viterbi's algorithm finds the voicings that cost least over the whole piece. The rules and preferences in
`composition/voice_leading.pl` give the costs, and the corpus adds one for each inversion and each move of the bass. A
hard rule is broken only if no voicing that was tried avoids it. Suspensions and passing notes are added afterwards,
wherever they break no rule of range, spacing or motion, either from note to note or from beat to beat.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.compose.voices.rules import HARD, PAIRS, VoiceRules, melodic_facts, tendency_facts
from pyharm.errors import TheoryError
from pyharm.lm.trellis import IMPOSSIBLE, Trellis
from pyharm.model.chord_statistics import BassModel
from pyharm.score.pitch import semitone
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.client.voices import Place
from pyharm.theory.theory import Theory

SEARCHES = ((4, 80, 11.0), (16, 320, HARD / 2))
"""How many voicings to try for each pair of outer voices and in all, and how much dearer than the cheapest.

The wide search runs only if the narrow one breaks a hard rule.
"""
BEYOND = 5
"""How many semitones outside its range a voice may try, if the theory makes that no hard rule."""


class ChordSlot(NamedTuple):
    """A chord to be voiced."""

    chords: tuple[SpelledChord, ...]
    """The chord, then any larger ones that may stand for it."""
    places: tuple[Place, ...]
    bass: int | None = None
    """In semitones above C, if it is fixed."""
    part: int = 0
    given: tuple[int, ...] = ()
    """The pitches that `part` must have while the chord lasts, if it is the user's."""
    needed: frozenset[int] = frozenset()
    """If the chord is pinned, the tones that must be heard, in semitones above C."""
    top: int | None = None
    """Likewise the highest, if it is fixed."""
    tones: tuple[int, ...] = ()
    """If figures or a symbol settle what sounds, those tones in place of the chord's own."""
    dissonant: tuple[int, ...] = ()
    """Those of them that are prepared and resolved as a seventh is."""
    closes: bool = False
    """Whether the outer voices may reach it in octaves by contrary motion."""


class Voicing(NamedTuple):
    chord: SpelledChord
    pitches: tuple[int, ...]
    tones: tuple[int, ...]


class _Options(NamedTuple):
    """The voicings of a slot, a column each."""

    chord: Ints
    pitches: Ints
    tones: Ints
    cost: Floats


class Voicer:
    """`theory.derived(Voicer)` takes its inversions from the embedded sarabandes."""

    def __init__(self, theory: Theory, bass: BassModel | None = None) -> None:
        self._theory, self._rules, self._bass = theory, theory.derived(VoiceRules), bass or theory.derived(BassModel)
        self._options = lru_cache(4096)(self._list_options)
        self._moves = lru_cache(1024)(self._cost_moves)
        self.between = lru_cache(4096)(self._between)
        self._ranges: list[list[int]] = [[], [], [], []]
        for voice, (lowest, highest) in theory.voice_ranges().items():
            tried = range(max(lowest - BEYOND, 0), min(highest + BEYOND, 127) + 1)
            self._ranges[voice] = [pitch for pitch in tried if self._rules.range.cost[voice, pitch] < HARD]

    def voice(self, slots: Sequence[ChordSlot], costs: Floats) -> list[Voicing]:
        """`costs` are further ones by slot, voice and MIDI pitch, or else by slot and the top voice's pitch."""
        voices = np.arange(4)[:, None]
        for search in range(len(SEARCHES)):
            options = [self._options(slot, search) for slot in slots]
            width = max(len(choices.cost) for choices in options)
            scores = np.full((len(slots), width), IMPOSSIBLE, np.float32)
            for row, choices, own in zip(scores, options, costs):
                more = own[choices.pitches[3]] if own.ndim == 1 else own[voices, choices.pitches].sum(axis=0)
                row[: len(choices.cost)] = choices.cost.min() - choices.cost - more
            numbers: dict[tuple[ChordSlot, ChordSlot], int] = {}
            table = [0, *(numbers.setdefault(pair, len(numbers)) for pair in pairwise(slots))]
            moves = np.zeros((max(len(numbers), 1), width, width), np.float32)
            for target, pair in zip(moves, numbers):
                moving = self._moves(*pair, search) if search == 0 else self._cost_moves(*pair, search)
                target[: moving.shape[0], : moving.shape[1]] = -moving
            trellis = Trellis(np.array([len(slots)]), scores, moves, np.array(table), np.zeros(len(slots), np.float32))
            path = trellis.viterbi()
            taken = np.append(scores[np.arange(len(path)), path], moves[table[1:], path[:-1], path[1:]])
            if taken.min() > -HARD / 2:
                break
        return [
            Voicing(slot.chords[found.chord[n]], tuple(found.pitches[:, n].tolist()), tuple(found.tones[:, n].tolist()))
            for slot, found, n in zip(slots, options, path.tolist())
        ]

    def _between(self, first: Voicing, slot: ChordSlot, last: Voicing) -> tuple[Voicing, float]:
        """The best voicing to come between two others, and what it adds to the cost of going straight on."""
        middle, cost = self._options(slot, 0), np.zeros(1)
        old, new = (ChordSlot((each.chord,), ()) for each in (first, last))
        before, after = (
            _Options(np.zeros(1, int), np.array([each.pitches]).T, np.array([each.tones]).T, cost)
            for each in (first, last)
        )
        costs = self._join(old, slot, before, middle)[0] + self._join(slot, new, middle, after)[:, 0]
        costs += middle.cost - middle.cost.min() - self._join(old, new, before, after)[0, 0]
        best = int(costs.argmin())
        pitches, tones = (tuple(each[:, best].tolist()) for each in (middle.pitches, middle.tones))
        return Voicing(slot.chords[0], pitches, tones), float(costs[best])

    def _list_options(self, slot: ChordSlot, search: int) -> _Options:
        each, most, margin = SEARCHES[search]
        found = zip(*(self._all_voicings(slot, index) for index in range(len(slot.chords))))
        chord, pitches, tones, cost = (np.concatenate(columns, axis=-1) for columns in found)
        near = np.flatnonzero(cost <= cost.min() + margin)
        outer = (chord[near] * 128 + pitches[0, near]) * 128 + pitches[3, near]
        order = np.lexsort((cost[near], outer))
        near, outer = near[order], outer[order]
        rank = np.arange(len(near)) - np.searchsorted(outer, outer)
        varied = rank < each * (4 if slot.given else 1)  # a given part leaves fewer pairs of outer voices
        near, rank = near[varied], rank[varied]
        kept = near[np.argsort(cost[near] + rank, kind="stable")[:most]]
        return _Options(chord[kept], pitches[:, kept], tones[:, kept], cost[kept])

    def _all_voicings(self, slot: ChordSlot, index: int) -> _Options:
        chord, rules = slot.chords[index], self._rules
        sounds = set(map(semitone, slot.tones or chord.tones))
        allowed = [
            sounds if slot.bass is None else {slot.bass},
            sounds,
            sounds,
            sounds if slot.top is None else {slot.top},
        ]
        choices = [[pitch for pitch in span if pitch % 12 in some] for span, some in zip(self._ranges, allowed)]
        if slot.given:
            choices[slot.part] = [slot.given[0]]
        if not all(choices):
            raise TheoryError("Some voice has no note of a chord within its range. Widen voice_range/3.")
        pitches = np.array(np.meshgrid(*choices, indexing="ij")).reshape(4, -1)
        for tone in slot.needed:
            pitches = pitches[:, (pitches % 12 == tone).any(axis=0)]
        cost = rules.standing_cost(pitches)
        for later in set(slot.given[1:]):
            cost = np.maximum(cost, rules.standing_cost(_with(pitches, slot.part, later)))

        heard = {pitch % 12 for some in choices for pitch in some} | sounds
        spelled = {pitch: self._theory.spell_tone(chord, pitch) for pitch in heard}
        spelled |= {semitone(tone): tone for tone in slot.tones}
        tones = np.array([spelled.get(pitch, 0) for pitch in range(12)])[pitches % 12]
        place = np.array([chord.place_of(spelled[n]) if n in spelled else -1 for n in range(12)])[pitches % 12]
        known = sorted(spelled.values())
        cost += rules.doublings(chord, known).cost[tuple(np.sort(np.searchsorted(known, tones), axis=0))]
        cost += rules.positions(chord, slot.places).cost[place[0], place[3]]
        cost += rules.voicings(chord).cost[tuple(place)]
        cost += self._bass.inversion(chord)[(pitches[0] - chord.root) % 12]
        for tone in slot.tones:
            sung = (tones == tone).sum(axis=0)
            cost += rules.costs.get("missing_figure", 0) * (sung == 0)
            cost += rules.costs.get("doubled_seventh", 0) * (sung > 1) * (tone in slot.dissonant)
        return _Options(np.full(len(cost), index), pitches, tones, cost)

    def _cost_moves(self, slot: ChordSlot, following: ChordSlot, search: int) -> Floats:
        """[voicing of `slot`, voicing of `following`]"""
        return self._join(slot, following, self._options(slot, search), self._options(following, search))

    def _join(self, slot: ChordSlot, following: ChordSlot, before: _Options, after: _Options) -> Floats:
        rules = self._rules
        old, new = before.pitches[:, :, None], after.pitches[:, None, :]
        steps, fifths = new - old, after.tones[:, None, :] - before.tones[:, :, None]
        changes = slot.chords[0].root != following.chords[0].root
        cost: Floats = self._bass.motion[int(changes)][steps[0] % 12]
        for voice in range(4):
            cost += rules.melodic.cost[melodic_facts(voice, steps[voice], fifths[voice])]
        tendencies = dict.fromkeys(rules.tendencies(slot.chords[-1], following.chords[0]))
        for tone, table in tendencies | dict.fromkeys((tone, rules.tendency("seventh")) for tone in slot.dissonant):
            for voice in range(4):
                rows = before.tones[voice] == tone
                cost[rows] += table.cost[tendency_facts(voice, steps[voice, rows])]
        for tone in following.dissonant:
            struck = (after.tones[:, None, :] == tone) & (steps != 0) & (before.tones == tone).any(axis=0)[:, None]
            cost += rules.costs.get("unprepared_figure", 0) * struck[1:].sum(axis=0)
        if slot.needed and not slot.tones:
            cost += self._pinned_cost(slot.chords[0], following.chords[0], before.tones, steps)
        cost += self._motion_cost(before.pitches, after.pitches)
        if following.closes:
            octaves = ((old[3] - old[0]) % 12 == 0) & ((new[3] - new[0]) % 12 == 0) & (steps[0] * steps[3] < 0)
            cost -= rules.costs.get("contrary_octaves", 0) * octaves
        cost += rules.overlap_cost(old, new)
        if slot.given and slot.given[-1] != slot.given[0]:
            cost += self._motion_cost(_with(before.pitches, slot.part, slot.given[-1]), after.pitches)
        return cost

    def _pinned_cost(self, chord: SpelledChord, following: SpelledChord, tones: Ints, steps: Ints) -> Floats:
        """`tones` is [voice, voicing], and `steps` has the following voicing too."""
        cost = np.zeros(steps.shape[1:], np.float32)
        for bass in set(tones[0].tolist()):
            for tone, moves, price in self._theory.pinned_moves(chord, bass, following):
                bound = (tones == tone) & (tones[0] == bass)
                cost += price * (bound[:, :, None] & ~np.isin(steps, moves)).sum(axis=0)
        return cost

    def _motion_cost(self, before: Ints, after: Ints) -> Floats:
        """Two voices have few different pairs of pitches, so each is looked up once."""
        cost = np.zeros((before.shape[1], after.shape[1]), np.float32)
        for lower, upper in PAIRS:
            (old, rows), (new, columns) = (_distinct(pitches[lower], pitches[upper]) for pitches in (before, after))
            facts = self._rules.motion_facts(lower, upper, np.divmod(old[:, None], 128), np.divmod(new, 128))
            cost += self._rules.motion.cost[facts].take(columns, axis=1).take(rows, axis=0)
        return cost


def _distinct(lower: Ints, upper: Ints) -> tuple[Ints, Ints]:
    codes = lower * 128 + upper
    distinct = np.array(sorted(set(codes.tolist())))
    return distinct, distinct.searchsorted(codes)


def _with(pitches: Ints, voice: int, pitch: int) -> Ints:
    changed = pitches.copy()
    changed[voice] = pitch
    return changed
