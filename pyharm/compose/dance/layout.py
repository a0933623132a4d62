"""Lay out a dance in its form: the key and motive of each bar, and the formula of each cadence."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pyharm.arrays import weighted
from pyharm.compose.dance.form import Form
from pyharm.compose.dance.given import KeptBars
from pyharm.compose.dance.manner import Manner
from pyharm.compose.plan import Fixed, Phrase, Plan, local_key, set_chord
from pyharm.errors import PyharmError, TheoryError
from pyharm.model.tokens import token
from pyharm.options import CompositionOptions
from pyharm.piece import Chord, Key
from pyharm.theory.client.composition import Cadence, LocalKey, SetChord
from pyharm.theory.client.dances import Dance, Formula, MotivePlan
from pyharm.theory.theory import Theory


class PlannedBar(NamedTuple):
    """A bar as a phrase counts it: with any whole beats of its upbeat, and without those of the next."""

    beats: range
    """From 0 at the piece's first barline."""
    key: LocalKey
    motive: Hashable
    steps: int | None
    """Above its motive, or None if it has only the rhythm."""
    restates: int | None = None
    """The bar that it repeats, from 0."""


class PlannedPhrase(NamedTuple):
    role: str
    bars: range
    arrival: int
    close: Cadence | None
    formula: Formula | None
    ends_strain: bool


@dataclass(frozen=True)
class Layout:
    dance: Dance
    plan: Plan
    """What the chords must obey."""
    phrases: Sequence[PlannedPhrase]
    bars: Sequence[PlannedBar]
    repeats: Sequence[range]
    """The bars of each repeated strain."""

    @property
    def beats(self) -> range:
        """With the one that holds an upbeat of less than a beat."""
        return range(int(-self.dance.upbeat // 1), self.bars[-1].beats.stop)

    def bar_at(self, beat: int) -> PlannedBar:
        return self.bars[min(max((beat - self.bars[0].beats.start) // self.dance.meter.beats, 0), len(self.bars) - 1)]

    def passages(self) -> dict[int, list[int]]:
        """By each bar that is restated, the bars that restate it."""
        found: dict[int, list[int]] = {}
        for number, bar in enumerate(self.bars):
            if bar.restates is not None:
                found.setdefault(bar.restates, []).append(number)
        return dict(sorted(found.items()))


def lay_out(
    form: Form,
    dance: Dance,
    manner: Manner,
    request: CompositionOptions,
    home: Key,
    kept: KeptBars,
    theory: Theory,
    rng: np.random.Generator,
) -> Layout:
    """The user's requests come first. Schemata and cadence formulas go only where pins and bans leave room."""
    outline = [(each.bars, [Cadence(*each.end, each.cadence)] if each.cadence else []) for each in form.phrases]
    plan = Plan.of(request, home, dance.meter, outline, theory)
    if kept.beats:
        _check_kept(Plan.of(request, home, dance.meter, [(bars, []) for bars, _ in outline], theory), kept, theory)
    taken = plan.pinned.keys() | kept.beats.keys()
    drawing = _Drawing(dance, manner, taken, {triad for _, triad in plan.banned}, kept, theory, rng)
    for number, (drawn, asked) in enumerate(zip(form.phrases, plan.phrases), 1):
        close = asked.closes[0] if asked.closes else None
        before = drawing.phrases[-1].close if drawing.phrases else None
        follows_on = before and drawn.start == form.phrases[number - 2].end
        start, end = before[:2] if before and follows_on else drawn.start, close[:2] if close else drawn.end
        ends_strain = number in form.repeats or number == len(form.phrases)
        drawing.add(drawn.role, drawn.bars, start, end, asked, ends_strain)
    bars = [
        bar._replace(key=local_key(segment.key, home)) if (segment := kept.beats.get(bar.beats[-1])) else bar
        for bar in drawing.bars
    ]
    phrases = tuple(
        asked._replace(closes=()) if asked.arrival in kept.beats or (own.formula and own.formula.numerals) else asked
        for asked, own in zip(plan.phrases, drawing.phrases)
    )
    edges = [0, *(drawing.phrases[count - 1].bars.stop for count in form.repeats if count)]
    repeats = [range(start, stop) for start, stop in pairwise(edges) if stop > start]
    plan = replace(plan, fixed=(*plan.fixed, *drawing.fixed), phrases=phrases)
    return Layout(dance, plan, drawing.phrases, _linked(bars, drawing.phrases, kept), repeats)


def _check_kept(asked: Plan, kept: KeptBars, theory: Theory) -> None:
    """A request may fall on kept bars only if they meet it already."""
    unmet = [
        (fixed.name, beat)
        for beat, fixed in asked.pinned.items()
        if beat in kept.beats and token(kept.beats[beat].chord, asked.key.semitone, "triads") not in fixed.triads
    ]
    for phrase in asked.phrases:
        if (own := kept.beats.get(phrase.arrival)) and phrase.closes:
            closes = {(close[:2], theory.cadence_kind(close.name)) for close in phrase.closes}
            unmet += [(phrase.name, phrase.arrival)] * ((local_key(own.key, asked.key), own.cadence) not in closes)
    if unmet:
        name, bar = unmet[0][0], unmet[0][1] // asked.meter.beats + 1
        raise PyharmError(f"Bar {bar} is kept, and clashes with {name}. Leave out that request, or keep other bars.")


class _Drawing:
    """The phrases so far."""

    def __init__(
        self,
        dance: Dance,
        manner: Manner,
        taken: set[int],
        banned: set[Chord],
        kept: KeptBars,
        theory: Theory,
        rng: np.random.Generator,
    ) -> None:
        self.dance, self.taken, self.kept, self.theory, self.rng = dance, taken, kept, theory, rng
        self.manner, self.banned = manner, banned
        self.phrases: list[PlannedPhrase] = []
        self.bars: list[PlannedBar] = []
        self.fixed: list[Fixed] = []

    def add(self, role: str, length: int, start: LocalKey, end: LocalKey, asked: Phrase, ends_strain: bool) -> None:
        close, beats, first = asked.closes[0] if asked.closes else None, self.dance.meter.beats, len(self.bars)
        free = self.taken.isdisjoint(range(first * beats - 1, (first + length) * beats))
        plans = self.theory.motive_plans(role, start[1], close and close.name)
        plans = [each for each in plans if len(each.bars) == length and (not each.schemata or (free and start == end))]
        plans = [each for each in plans if not any(self._bans_schema(name, start) for name, *_ in each.schemata)]
        plans = plans or [MotivePlan(1, [(bar, 0) for bar in range(length)], ())]
        motives = weighted(plans, list(map(self._odds, plans)), self.rng)
        turn = self.theory.bars_before_turn(length)
        for number, (motive, steps) in enumerate(motives.bars):
            beat = (first + number) * beats - int(self.dance.upbeat)
            name = motive if isinstance(motive, str) else (len(self.phrases), motive)
            self.bars.append(PlannedBar(range(beat, beat + beats), start if number < turn else end, name, steps))
        for name, bar, count in motives.schemata:
            self._schema(name, self.bars[first + bar : first + bar + count], start)
        formula = self._formula(close, asked.arrival) if close else None
        self.phrases.append(
            PlannedPhrase(role, range(first, first + length), asked.arrival, close, formula, ends_strain)
        )

    def _bans(self, chords: Iterable[SetChord], key: LocalKey) -> bool:
        fixed = (set_chord("", range(0), chord, key[1], key[0], self.theory) for chord in chords)
        return bool(self.banned) and any(self.banned.issuperset(each.triads) for each in fixed)

    def _bans_schema(self, name: str, key: LocalKey) -> bool:
        beats = self.dance.meter.beats
        return bool(self.banned) and self._bans(self.theory.schema_setting(name, key[1], beats, beats)[1], key)

    def _odds(self, plan: MotivePlan) -> float:
        """Its weight, swayed by how many of its bars would be restatements, and how many would repeat a rhythm."""
        earlier = {bar.motive for bar in self.bars if bar.steps is not None}
        exact = [motive for motive, steps in plan.bars if steps is not None]
        restated = len(exact) - len(set(exact) - earlier)
        echoed = len(plan.bars) - len({motive for motive, _ in plan.bars} - earlier)
        return plan.weight * self.manner.economy**restated * self.manner.monotony**echoed

    def _schema(self, name: str, bars: Sequence[PlannedBar], key: LocalKey) -> None:
        """Each bar has as many of its chords. A bar's only chord starts on the downbeat, and lasts until the next."""
        beats = self.dance.meter.beats
        _, chords = self.theory.schema_setting(name, key[1], beats, len(bars) * beats)
        each, spare = divmod(len(chords), len(bars))
        if spare or not 1 <= each <= beats:
            raise TheoryError(
                f"The schema {name} has {len(chords)} chords to share among {len(bars)} bars. Choose others."
            )
        for number, chord in enumerate(chords):
            bar, place = bars[number // each].beats, number % each
            span = bar[-(-place * beats // each) : -(-(place + 1) * beats // each)]
            late = int(self.dance.upbeat) * (each == 1)
            self._fix(f"the {name}", range(span.start + late, min(span.stop + late, bars[-1].beats.stop)), chord, key)

    def _fix(self, name: str, beats: range, chord: SetChord, key: LocalKey) -> None:
        self.fixed.append(set_chord(name, beats, chord, key[1], key[0], self.theory)._replace(goals=()))
        self.taken |= set(beats)

    def _formula(self, close: Cadence, arrival: int) -> Formula | None:
        """A phrase whose last motive closed an earlier one, in the same way, rhymes with it."""
        if arrival in self.kept.beats:
            return None
        approach, earlier = self.bars[-2], [bar.motive for bar in self.bars[:-2] if bar.steps is not None]
        formulas = [
            each
            for each in self.theory.cadence_formulas(close.name, close.mode, self.dance.meter)
            if not self._bans((SetChord(numeral, None, None) for numeral in each.numerals), close[:2])
        ]
        rhymes = [
            phrase.formula
            for phrase in self.phrases
            if phrase.formula and phrase.close and phrase.close.name == close.name
            if self.bars[phrase.bars[-2]].motive == approach.motive
        ]
        restated = approach.steps is not None and approach.motive in earlier
        if restated and not rhymes and any(self.bars[each.bars[-2]].motive == approach.motive for each in self.phrases):
            self.bars[-2], restated = approach._replace(motive=object()), False
        room = arrival - (approach.beats.stop if restated and not rhymes else approach.beats.start)
        room = min(room, arrival - 1 - max((beat for beat in self.taken if beat < arrival), default=-1))
        room -= arrival - room - 1 in self.taken and room > 0  # a pinned chord may need a beat to resolve
        if not self.taken.isdisjoint(range(arrival, self.bars[-1].beats.stop)):
            room = 0
        fitting = [each for each in formulas if 0 < len(each.numerals) - 1 <= room]
        fitting = [each for each in fitting if rhymes and each[2:] == rhymes[0][2:]][:1] or fitting
        if not (fitting := fitting or [each for each in formulas if not each.numerals]):
            return None
        formula = weighted(fitting, list(map(self.manner.odds, fitting)), self.rng)
        for beat, numeral in enumerate(formula.numerals, arrival + 1 - len(formula.numerals)):
            beats = range(beat, beat + 1 if beat < arrival else self.bars[-1].beats.stop)
            self._fix(
                f"the {close.name} of phrase {len(self.phrases) + 1}", beats, SetChord(numeral, None, None), close[:2]
            )
        return formula


def _linked(bars: Sequence[PlannedBar], phrases: Sequence[PlannedPhrase], kept: KeptBars) -> list[PlannedBar]:
    """A motive is stated in its first bar, or in the first that is kept. A cadence's own bar restates nothing."""
    arrivals = {phrase.bars[-1] for phrase in phrases if phrase.close or phrase.ends_strain}
    sources: dict[Hashable, int] = {}
    linked = list(bars)
    for number in sorted(range(len(bars)), key=lambda number: number not in kept.bars):
        bar = bars[number]
        if bar.steps is None or number in arrivals:
            continue
        if (source := sources.setdefault(bar.motive, number)) != number and number not in kept.bars:
            linked[number] = bar._replace(restates=source)
    return linked
