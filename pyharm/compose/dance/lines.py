"""Draw the notes of one part of a dance: a learned figure for each beat, exactly, under the rules of counterpoint."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats, Ints, kept
from pyharm.compose.dance.counterpoint import Counterpoint, PartLine, Scales
from pyharm.compose.dance.harmony import Harmony
from pyharm.compose.dance.layout import Layout, PlannedBar
from pyharm.compose.dance.line_lattice import Choices, Joined, line_layers
from pyharm.compose.dance.line_rules import EXCUSED
from pyharm.compose.dance.manner import Manner
from pyharm.compose.dance.rhythm import INNER_PARTS, Stroke
from pyharm.lm.automata import REFUSED, Layer
from pyharm.lm.calibration import Frequencies, calibrated
from pyharm.lm.restatement import Echo, draw_restating
from pyharm.lm.unfolding import Lattice
from pyharm.model import part_counts
from pyharm.model.chord_statistics import BassModel
from pyharm.model.part_counts import BARLINE, BEAT, FIRST, LAST, LONE, PLACES, WIDEST_APPROACH, WIDEST_STEP
from pyharm.score.pitch import letter_step, semitone
from pyharm.theory.client.dances import BASS, TUNE
from pyharm.theory.theory import Theory

MOST_FIGURES = 16
"""For one rhythm of a beat, in one part of one piece."""
ECONOMY, SPARE = 1.5, 0.04
"""A motive favours a few figures: their shares are a Dirichlet draw of this concentration, with some to spare."""
LIKENESS = 10
"""So too a piece has intervals of its own, about those that were learned."""
RUN = 1e-3
"""The probability of a plain scale or turn that no learned piece has, so that every rhythm has some figure."""
LEAP = 3
"""In steps. Leaps from this size up are counted together."""
JOINING = LAST, LONE, BARLINE
JOINS = 2 * (LEAP + 1)
DRAW_ORDER = BASS, TUNE, *INNER_PARTS


@dataclass(frozen=True)
class Groundwork:
    """All that is settled before any note."""

    layout: Layout
    harmony: Harmony
    strokes: Sequence[Sequence[Stroke]]
    manner: Manner
    basses: BassModel
    theory: Theory

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.harmony, self.theory)


def draw_lines(groundwork: Groundwork, rng: np.random.Generator) -> list[PartLine]:
    """If a part cannot be written, the slot of the UnfillableError is the beat at which it sticks."""
    lowest, highest, *_ = groundwork.theory.keyboard_parts()[TUNE]
    tune = groundwork.scales.fixed_tune(groundwork.strokes[TUNE], (lowest + highest) * 7 // 24)
    lines: list[PartLine] = []
    for part in DRAW_ORDER:
        if groundwork.strokes[part]:
            lines.append(_Part(part, groundwork, [tune] if part == BASS else lines, rng).draw())
    return [line for line in lines if len(line.start)]


class _Part:
    def __init__(self, part: int, groundwork: Groundwork, others: Sequence[PartLine], rng: np.random.Generator) -> None:
        self.part, self.groundwork, self.strokes, self.rng = part, groundwork, groundwork.strokes[part], rng
        self.name = {TUNE: part_counts.TUNE, BASS: part_counts.BASS}.get(part, part_counts.INNER)
        self.lowest, self.highest, self.leeway, _ = groundwork.theory.keyboard_parts()[part]
        given = [stroke.place or 0 for stroke in self.strokes if stroke.tone is not None]
        ends = [self.lowest * 7 // 12, self.highest * 7 // 12 + 1, *given]
        self.places, self.middle = np.arange(min(ends), max(ends) + 1), (ends[0] + ends[1]) / 2
        self.rest = len(self.places)
        others = [line for line in others if len(line.start)]
        self.counterpoint = Counterpoint(part, self.strokes, self.places, groundwork.scales, others, groundwork.theory)
        start = self.counterpoint.start
        opens = np.flatnonzero(np.diff(start // BEAT, prepend=start[0] // BEAT - 1)).tolist()
        self.beats = [range(*span) for span in pairwise([*opens, len(start)])]
        """The notes of each beat that has any. The lattice has a layer for each."""

    def draw(self) -> PartLine:
        figures = list(map(self._figures_of, self.beats))
        passages = [
            [self._pairs(source, target) for target in targets]
            for source, targets in self.groundwork.layout.passages().items()
            if self.part not in INNER_PARTS
        ]
        excused = np.zeros(len(self.strokes), dtype=bool)
        for _, pairs in (restatement for passage in passages for restatement in passage):
            for old, new in pairs:
                figures[new] = figures[old]
                excused[self.beats[new]] = self.counterpoint.given[self.beats[old]]
        self.counterpoint.fixed |= excused
        notes = [self._candidates(steps) for steps, _ in figures]
        priors = (np.append(costs.repeat(self.rest), 0) for _, costs in figures)
        choices, triples = list(map(Choices, self.beats, notes, priors)), self.counterpoint.triples()
        if self.part not in INNER_PARTS:
            self._add_intervals(triples)
        joined = list(line_layers(choices, self.counterpoint, self._alone(), triples))
        lattice = Lattice(layers := [each.layer for each in joined])
        if self.part not in INNER_PARTS:
            joins = [_join(each.before, each.step) for each in joined]
            shares = self._figure_shares(layers, figures), self._join_shares(joins)
            lattice = calibrated(lattice, shares)
            lattice = calibrated(lattice.reweighted(self._contours(lattice, joined, notes)), shares)
        echoes = (
            [[Echo(old, new, self._moved(len(notes[old]), ways)) for old, new in pairs] for ways, pairs in passage]
            for passage in passages
        )
        symbols = draw_restating(lattice, echoes, self.rng)
        chosen = np.concatenate([own[symbol] for own, symbol in zip(notes, symbols)])
        return self.counterpoint.line(chosen, np.array([stroke.ties for stroke in self.strokes]))

    def _contours(self, lattice: Lattice, joined: Sequence[Joined], notes: Sequence[Ints]) -> Iterator[Floats]:
        """Factors for the arcs, by which the bars of a motive tend to rise and fall as its first does in one draw."""
        layout, start, cost = self.groundwork.layout, self.counterpoint.start, self.groundwork.theory.contour_cost()
        drawn = [own[symbol] for own, symbol in zip(notes, lattice.draw_symbols(1, self.rng)[0])]
        uses = Counter(bar.motive for bar in layout.bars)
        contours: dict[Hashable, Ints] = {}
        for number, (beat, (layer, _, step)) in enumerate(zip(self.beats, joined)):
            bar = layout.bar_at(int(start[beat[0]]) // BEAT)
            times = tuple(start[beat] - bar.beats.start * BEAT)
            own = np.sign(np.diff(drawn[number], prepend=drawn[number - 1][-1]))
            contour = contours.setdefault((bar.motive, times), own)
            unlike = (np.sign(np.diff(notes[number])) != contour[1:]).sum(axis=1)[layer.symbol]
            unlike += (np.sign(step) != contour[0]) & (times[0] > 0)
            yield np.exp(-cost * (uses[bar.motive] > 1) * unlike)
        yield np.ones(1)

    def _figure_shares(self, layers: Sequence[Layer], figures: Sequence[tuple[Ints, Floats]]) -> Frequencies:
        """Beats that have the same figures to choose from are a group. Outcome 0 is the end."""
        kinds = {id(steps): costs for steps, costs in figures}
        sizes = [1, *map(len, kinds.values())]
        firsts = dict(zip(kinds, np.cumsum(sizes)))
        outcomes = [firsts[id(steps)] + layer.symbol // self.rest for layer, (steps, _) in zip(layers, figures)]
        shares = np.exp(-np.concatenate([[np.inf], *kinds.values()]))
        return Frequencies([*outcomes, layers[-1].symbol], np.arange(len(sizes)).repeat(sizes), shares)

    def _join_shares(self, joins: Sequence[Ints]) -> Frequencies:
        """The steps from each place are a group. The last group, which is free, has the start and the end."""
        kinds = _join(*np.ogrid[-WIDEST_APPROACH : WIDEST_APPROACH + 1, -WIDEST_STEP : WIDEST_STEP + 1]).ravel()
        shares = [np.bincount(kinds, self.groundwork.manner.intervals(self.name, place).ravel()) for place in JOINING]
        shares = [self.rng.dirichlet(LIKENESS * own / own.sum()) + SPARE * own / own.sum() for own in shares]
        groups = [len(JOINING), *(JOINING.index(self._place(beat)) for beat in self.beats[:-1]), len(JOINING)]
        outcomes = [group * JOINS + own for group, own in zip(groups, joins)]
        return Frequencies(
            outcomes, np.arange(len(JOINING) + 1).repeat(JOINS), np.concatenate([*shares, np.zeros(JOINS)])
        )

    def _place(self, beat: range) -> str:
        """Of its last note."""
        bars = self.counterpoint.start[beat[-1] : beat[-1] + 2] // (self.groundwork.layout.dance.meter.beats * BEAT)
        return BARLINE if bars[0] != bars[-1] else LAST if len(beat) > 1 else LONE

    def _pairs(self, source: int, target: int) -> tuple[list[int], list[tuple[int, int]]]:
        """The steps by which a bar may move to restate another, and their layers: none if their rhythms differ."""
        layout, start = self.groundwork.layout, self.counterpoint.start
        old, new = layout.bars[source], layout.bars[target]

        def layers(bar: PlannedBar) -> list[int]:
            return [n for n, notes in enumerate(self.beats) if start[notes.start] // BEAT in bar.beats]

        def rhythm(bar: PlannedBar) -> list[int]:
            return [int(start[note]) - bar.beats.start * BEAT for n in layers(bar) for note in self.beats[n]]

        first, second = (
            letter_step(self.groundwork.theory.local_key(layout.plan.key, *bar.key).tonic) for bar in (old, new)
        )
        steps = (new.steps or 0) - (old.steps or 0) + second - first
        ways = [steps] if first == second else [steps % 7, steps % 7 - 7]
        return ways, list(zip(layers(old), layers(new))) if rhythm(old) == rhythm(new) else []

    def _moved(self, symbols: int, ways: Sequence[int]) -> Ints:
        figure, place = np.divmod(np.arange(symbols), self.rest)
        moved = place + np.array(ways)[:, None]
        becomes = np.where((moved >= 0) & (moved < self.rest), figure * self.rest + moved, REFUSED)
        becomes[:, -1] = symbols - 1
        return becomes

    def _figures_of(self, notes: range) -> tuple[Ints, Floats]:
        """The steps of each figure that a beat may have, and its cost."""
        strokes = self.strokes[notes.start : notes.stop]
        motive = self.groundwork.layout.bar_at(strokes[0].start // BEAT).motive
        steps, costs = self._favoured(motive, tuple(stroke.start % BEAT for stroke in strokes))
        fixed = {n: step for n, pair in enumerate(pairwise(strokes)) if (step := _step(*pair)) is not None}
        if not fixed:
            return steps, costs
        steps = steps.copy()
        steps[:, list(fixed)] = list(fixed.values())
        steps, example = np.unique(steps, axis=0, return_index=True)
        return steps, costs[example]

    @kept
    def _favoured(self, motive: Hashable, starts: tuple[int, ...]) -> tuple[Ints, Floats]:
        steps, shares = self._chosen(starts)
        own = shares if self.part in INNER_PARTS else self.rng.dirichlet(ECONOMY * shares) + SPARE * shares
        return steps.copy(), -np.log(own)

    @kept
    def _chosen(self, starts: tuple[int, ...]) -> tuple[Ints, Floats]:
        """The piece's figures for a beat whose notes start at these times, and their shares."""
        count = len(starts) - 1
        plain = (
            [sign * (turn if n % 3 == min(count - 1, 2) else 1) for n in range(count)]
            for sign in (1, -1)
            for turn in (1, -1)
        )
        learned = dict.fromkeys(map(tuple, plain), RUN) | self.groundwork.manner.figures(self.name, starts)
        if self.part in INNER_PARTS:
            learned[(0,) * count] = 1
        shares = np.array(list(learned.values()))
        chosen = np.argsort(self.rng.exponential(size=len(shares)) / shares)[:MOST_FIGURES]
        steps = np.array(list(learned), dtype=np.int64).reshape(len(shares), count)
        return steps[chosen], shares[chosen] / shares[chosen].sum()

    def _candidates(self, steps: Ints) -> Ints:
        """The `places` of a beat's Choices."""
        contours = np.pad(steps.cumsum(axis=1), ((0, 0), (1, 0)))
        notes = (contours[:, None] + np.arange(self.rest)[:, None]).reshape(-1, contours.shape[1])
        notes[((notes < 0) | (notes >= self.rest)).any(axis=1)] = REFUSED
        return np.vstack([notes, np.full(contours.shape[1], self.rest)])

    def _alone(self) -> Floats:
        """[note, place]: what a note costs whatever its neighbours are."""
        groundwork, counterpoint = self.groundwork, self.counterpoint
        pitch, start, stop = counterpoint.pitch, counterpoint.start, counterpoint.stop
        aim = self._heights((start + stop) / 2) if self.part == TUNE else np.full(len(start), self.middle)
        lengths = np.minimum(stop - start, BEAT)[:, None] / BEAT
        costs = np.zeros((len(start), self.rest + 1))
        costs[:, :-1] = lengths * ((self.places - aim[:, None]) / self.leeway) ** 2 / 2
        costs[:, :-1][((pitch < self.lowest) | (pitch > self.highest)) & ~counterpoint.given[:, None]] = np.inf
        costs[:, -1:] = lengths * groundwork.theory.inner_rest_cost() if self.part in INNER_PARTS else np.inf
        openings, bars = {0, -int(groundwork.layout.dance.upbeat)}, groundwork.layout.bars
        for old, new in pairwise(bars) if self.part == TUNE else ():
            if old.motive == new.motive and new.steps is not None and old.steps not in (None, new.steps):
                for note in np.flatnonzero((start // BEAT == old.beats.start) & counterpoint.on_beat).tolist():
                    costs[note, :-1] += counterpoint.in_sequence(note)
        for note, stroke in enumerate(self.strokes):
            beat, on_beat = stroke.start // BEAT, stroke.start % BEAT == 0
            if stroke.place is not None:
                distance = self.places - stroke.place
                costs[note, :-1][(distance % 7 if stroke.tone is None else distance) != 0] = np.inf
            elif self.part == BASS and beat in openings and on_beat:
                bass = semitone(groundwork.harmony.chords[beat].tones[groundwork.theory.opening_inversion()])
                costs[note, :-1][pitch[note] % 12 != bass] = np.inf
            elif self.part == BASS and counterpoint.change[note]:
                chord = groundwork.harmony.chords[beat]
                costs[note, :-1] += groundwork.basses.inversion(chord)[(pitch[note] - chord.root) % 12]
            if on_beat and stroke.place is None and self.part != BASS and (missing := self._owed(beat)):
                in_schema = groundwork.harmony.pins[beat].plain
                costs[note, np.append(~np.isin(pitch[note] % 12, missing), True)] += EXCUSED if in_schema else np.inf
        return costs

    def _owed(self, beat: int) -> list[int]:
        """The tones of a pinned chord of which this part must take one, since the parts to come are too few."""
        groundwork, time = self.groundwork, np.array([beat * BEAT])
        keep = groundwork.harmony.pins.get(beat)
        if not (keep and keep.needed) or groundwork.harmony.pins.get(beat - 1) == keep:
            return []
        heard = {
            semitone(int(line.tone[note]))
            for line in self.counterpoint.others
            for note in line.sounding(time)
            if note >= 0 and line.stop[note] > time[0]
        }
        later = DRAW_ORDER[DRAW_ORDER.index(self.part) + 1 :]
        coming = sum(any(stroke.start == time[0] for stroke in groundwork.strokes[part]) for part in later)
        missing = {(tone + groundwork.layout.plan.key.semitone) % 12 for tone in keep.needed} - heard
        return list(missing) if len(missing) > coming else []

    def _heights(self, times: Floats) -> Floats:
        """The place at which the tune aims, at each time."""
        layout, points = self.groundwork.layout, []
        for phrase in layout.phrases:
            contours = self.groundwork.theory.tune_contours(phrase.role) or [[0]]
            heights = contours[self.rng.integers(len(contours))]
            first, length = layout.bars[phrase.bars[0]].beats.start, len(phrase.bars) * layout.dance.meter.beats
            points += [((first + (n + 0.5) * length / len(heights)) * BEAT, each) for n, each in enumerate(heights)]
        aims: Floats = self.middle + np.interp(times, *np.array(points).T) * self.groundwork.manner.compass
        return aims

    def _add_intervals(self, triples: Floats) -> None:
        """The learned step from a beat's last note, and how the step to its first sways the figure's own."""
        steps = self.places - self.places[:, None]
        before, after = (np.clip(steps, -most, most) + most for most in (WIDEST_APPROACH, WIDEST_STEP))
        before = np.vstack([before, np.full(self.rest, -1)])
        tables = {}
        for place in PLACES:
            counts = self.groundwork.manner.intervals(self.name, place)
            counts = np.vstack([counts, counts.sum(axis=0)])
            chances = counts / counts.sum(axis=1, keepdims=True)
            tables[place] = -np.log(chances / chances[-1] if place == FIRST else chances)[before[..., None], after]
            tables[place][:, abs(steps) > self.groundwork.theory.widest_leap()] = np.inf
        given = np.append(self.counterpoint.given, True)
        for beat in self.beats:
            for note, place in ({beat[0]: FIRST} | {beat[-1]: self._place(beat)}).items():
                costs = np.minimum(tables[place], EXCUSED) if given[note] and given[note + 1] else tables[place]
                triples[note, :, :-1, :-1] += costs
        for note, stroke in enumerate(self.strokes[1:], 1):
            if stroke.step is not None:
                triples[note, :-1, :-1][steps != stroke.step] = np.inf


def _join(before: Ints, step: Ints) -> Ints:
    """A number below JOINS for the size of a step, and whether it keeps the direction of the one before."""
    kinds: Ints = 2 * np.minimum(abs(step), LEAP) + (before * step > 0)
    return kinds


def _step(before: Stroke, stroke: Stroke) -> int | None:
    if before.tone is None or stroke.tone is None:
        return stroke.step
    return (stroke.place or 0) - (before.place or 0)
