"""The theory's rules for four voices, as tables that voicing, decoration and checking share."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.client.voices import FaultCase, FaultTopic, Place
from pyharm.theory.theory import Theory

PAIRS = tuple(combinations(range(4), 2))
HARD = 10_000.0
"""The cost of breaking a hard rule. It is finite, so that even an impossible task has a best answer."""
WIDEST = 25
"""Any wider interval counts as this one."""

_SPAN = 2 * WIDEST + 1
_BOUNDED = np.clip(np.r_[0:128, -128:0], -WIDEST, WIDEST)

Pitches = Any
"""A MIDI number or an array of them."""
Broken = tuple[str, tuple[int, ...]]
"""A rule, and the voices that break it."""


class Table:
    """For each combination of some facts, the cost of the faults there and the names of those that are marked."""

    def __init__(self, shape: tuple[int, ...], cases: Iterable[FaultCase], rules: "VoiceRules") -> None:
        self.cost = np.zeros(shape, np.float32)
        self.marked: dict[tuple[int, ...], list[str]] = {}
        for rule, facts in dict.fromkeys(cases):
            self.cost[facts] += rules.costs.get(rule, 0)
            if rule in rules.marked:
                self.marked.setdefault(facts, []).append(rule)

    def broken(self, facts: tuple[Pitches, ...], *voices: int) -> list[Broken]:
        return [(rule, voices) for rule in self.marked.get(facts, ())]


def spacing_facts(lower: int, below: Pitches, above: Pitches) -> tuple[Pitches, ...]:
    return lower, _BOUNDED[above - below]


def overlap_facts(lower: int, before: Pitches, after: Pitches) -> tuple[Pitches, ...]:
    """`before` and `after` hold two neighbours' pitches. Voices that cross are not said to overlap too."""
    past = np.maximum(after[0] - before[1], before[0] - after[1])
    return lower, _BOUNDED[past] * ((before[0] <= before[1]) & (after[0] <= after[1]))


def melodic_facts(voice: int, semitones: Pitches, fifths: Pitches) -> tuple[Pitches, ...]:
    return voice, _BOUNDED[semitones], _BOUNDED[fifths]


def tendency_facts(voice: int, semitones: Pitches) -> tuple[Pitches, ...]:
    return voice, _BOUNDED[semitones]


class VoiceRules:
    """Get one with `theory.derived(VoiceRules)`. The tables that depend on the chord are filled on first use."""

    def __init__(self, theory: Theory) -> None:
        self.theory = theory
        rules = theory.voice_rules()
        self.costs = {rule.name: HARD if rule.cost is None else rule.cost for rule in rules}
        self.marked = {rule.name for rule in rules if rule.marked}
        self.range = self._table("range", 4, 128)
        self.spacing = self._table("spacing", 3, _SPAN)
        self.overlap = self._table("overlap", 3, _SPAN)
        self.rest = self._table("rest", 4)
        self.melodic = self._table("melodic", 4, _SPAN, _SPAN)
        self.motion = self._table("motion", 4, 4, 5, 5, 12, 12)
        alone = self.range, self.rest, self.melodic
        self.of_one_line = {rule for table in alone for rules in table.marked.values() for rule in rules}
        """The rules that a voice breaks whatever the others do."""
        self._move = np.roll(theory.move_kinds(), -127)
        """By interval: 0 to 4 for a leap down, a step down, none, a step up and a leap up."""
        self._leaps = {size for size in range(-127, 128) if self._move[size] in (0, 4)}
        self._motion_faults = lru_cache(1 << 14)(self._find_motion_faults)
        self._tendencies: dict[str, Table] = {}
        self._doublings: dict[object, Table] = {}
        self._voicings: dict[object, Table] = {}
        self._positions: dict[object, Table] = {}

    def _table(self, topic: FaultTopic, *shape: int) -> Table:
        return Table(shape, self.theory.faults(topic, WIDEST), self)

    def motion_facts(
        self, lower: int, upper: int, before: Sequence[Pitches], after: Sequence[Pitches]
    ) -> tuple[Pitches, ...]:
        """`before` and `after` hold the two voices' pitches."""
        moves = self._move[after[0] - before[0]], self._move[after[1] - before[1]]
        return lower, upper, *moves, (before[1] - before[0]) % 12, (after[1] - after[0]) % 12

    def leaps(self, pitches: Sequence[int]) -> bool:
        """Whether a line has any move wider than a step."""
        return any(new - old in self._leaps for old, new in pairwise(pitches))

    def tendencies(self, chord: SpelledChord, following: SpelledChord) -> Iterator[tuple[int, Table]]:
        """Each tone that has somewhere to go, and a table over `tendency_facts`."""
        for tone, name in self.theory.tendencies(chord, following):
            yield tone, self.tendency(name)

    def tendency(self, name: str) -> Table:
        if name not in self._tendencies:
            self._tendencies[name] = Table((4, _SPAN), self.theory.tendency_faults(name, WIDEST), self)
        return self._tendencies[name]

    def doublings(self, chord: SpelledChord, tones: Sequence[int]) -> Table:
        """Over the four voices' indices into `tones`, in rising order. `tones` is sorted."""
        above = tuple(tone - chord.key.tonic for tone in tones)
        if (question := (chord.key.mode, chord.seen_from(chord.key), above)) not in self._doublings:
            self._doublings[question] = Table((len(tones),) * 4, self.theory.doubling_faults(chord, tones), self)
        return self._doublings[question]

    def voicings(self, chord: SpelledChord) -> Table:
        """Over each voice's place in the chord."""
        if (question := (chord.key.mode, chord.seen_from(chord.key))) not in self._voicings:
            self._voicings[question] = Table((len(chord.tones) + 1,) * 4, self.theory.voicing_faults(chord), self)
        return self._voicings[question]

    def positions(self, chord: SpelledChord, places: tuple[Place, ...]) -> Table:
        """Over the places in the chord of the bass and the top voice."""
        if (question := (chord.seen_from(chord.key), places)) not in self._positions:
            cases = (case for place in places for case in self.theory.position_faults(chord, place))
            self._positions[question] = Table((len(chord.tones) + 1,) * 2, cases, self)
        return self._positions[question]

    def standing_cost(self, pitches: Ints) -> Floats:
        """Range and spacing, for pitches as [voice, voicing]."""
        cost: Floats = self.range.cost[np.arange(4)[:, None], pitches].sum(axis=0)
        for lower in range(3):
            cost += self.spacing.cost[spacing_facts(lower, pitches[lower], pitches[lower + 1])]
        return cost

    def overlap_cost(self, before: Ints, after: Ints) -> Floats:
        """For pitches as [voice, ...] that broadcast together."""
        costs = [self.overlap.cost[overlap_facts(n, before[n : n + 2], after[n : n + 2])] for n in range(3)]
        total: Floats = np.sum(costs, axis=0)
        return total

    def standing_faults(self, pitches: Sequence[int | None]) -> list[Broken]:
        """Range and spacing. None is a rest."""
        found = []
        for voice, (pitch, above) in enumerate(zip(pitches, [*pitches[1:], None])):
            if pitch is not None:
                found += self.range.broken((voice, pitch), voice)
                if above is not None:
                    found += self.spacing.broken(spacing_facts(voice, pitch, above), voice, voice + 1)
        return found

    def motion_faults(self, before: Sequence[int | None], after: Sequence[int | None]) -> list[Broken]:
        return list(self._motion_faults(tuple(before), tuple(after)))

    def _find_motion_faults(self, before: Sequence[int | None], after: Sequence[int | None]) -> list[Broken]:
        found = []
        for lower, upper in PAIRS:
            old, new = (before[lower], before[upper]), (after[lower], after[upper])
            if old != new and None not in old + new:
                found += self.motion.broken(self.motion_facts(lower, upper, old, new), lower, upper)
        return found
