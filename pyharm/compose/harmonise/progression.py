"""A key, a chord and a bass for each step, chosen as a tagger chooses parts of speech for words (§11.7)."""

from collections.abc import Collection, Sequence
from itertools import pairwise, product

import numpy as np

from pyharm.arrays import Floats, Ints, kept
from pyharm.compose.harmonise import experts
from pyharm.compose.harmonise.choices import ChordChoice, KeyChoices, Scorer
from pyharm.compose.harmonise.counts import Expert, ExpertCounts, chord_facts, step_facts
from pyharm.compose.harmonise.demands import Demands
from pyharm.compose.harmonise.experts import BETWEEN
from pyharm.compose.harmonise.network import HEADS, TriadNetwork, features, mode_fact, outcomes, over
from pyharm.compose.harmonise.steps import OFF_BEAT, ChordStep
from pyharm.compose.voices.rules import VoiceRules, melodic_facts, tendency_facts
from pyharm.lm.trellis import IMPOSSIBLE, Trellis
from pyharm.piece import NO_CADENCE, Key
from pyharm.score.pitch import semitone
from pyharm.theory.client.settings import Close
from pyharm.theory.theory import Theory

WIDTH = 28
"""How many choices are kept for each step."""
DEAREST = 60.0
"""What a hard rule costs here, so that probabilities can still be summed."""
ROUNDS = 12
"""How often the best path is sought again, as the tendencies along it are looked up."""
MARGIN = 11
"""A choice is not scored if the rules make it this much dearer than the cheapest."""
VARIETY = 1.5
"""The spread of the noise that a seed adds to each chord's score."""


class ChoiceLattice:
    """The likely choices for each step, with the theory's costs and the learned scores of them and of their pairs."""

    def __init__(
        self,
        steps: Sequence[ChordStep],
        part: str,
        home: Key,
        demands: Demands,
        counts: ExpertCounts,
        network: TriadNetwork,
        theory: Theory,
    ) -> None:
        self.steps, self._part, self._home, self._demands, self._theory = steps, part, home, demands, theory
        self._rules, self._counts = theory.derived(VoiceRules), counts
        keys = dict.fromkeys([*theory.setting_keys(home), *demands.keys.values()])
        free = [choice for key in keys for choice in theory.derived(KeyChoices)(key)]
        self.choices = list(dict.fromkeys([*free, *(each for some in demands.chords.values() for each in some)]))
        self._number = {choice: n for n, choice in enumerate(self.choices)}
        self._free = np.arange(len(set(free)))
        self._bass = np.array([choice.bass for choice in self.choices])
        self._tonic = np.array([choice.key.semitone for choice in self.choices])
        self._triad = _numbered([(choice.chord.root, choice.chord.quality) for choice in self.choices])
        self._sound = _numbered([(choice.sounding.tones, choice.bass) for choice in self.choices])
        self._note_costs = {
            when: np.array([theory.setting_costs(choice.sounding, when) for choice in self.choices], float)
            for when in ("start", "accented", "later", "leap")
        }
        self._unresolved = self._goal_costs()

        scorer, codes = Scorer(self.choices, home, counts), np.array([outcomes(c.chord, c.key) for c in self.choices])
        alone, after, heads = experts.CHORDS, experts.MOVES, np.array(experts.NETWORK, np.float32)
        if experts.SUCCESSIONS.name in counts.tables:
            after, heads[0] = (*_keys_and_basses(after), experts.SUCCESSIONS), 0
        self.kept: list[Ints] = []
        self.scores = np.full((len(steps), WIDTH), IMPOSSIBLE, np.float32)
        self.moves = np.zeros((len(steps), WIDTH, WIDTH), np.float32)
        for n, (facts, logs) in enumerate(zip(step_facts(steps, part), network.logs(list(features(steps, home))))):
            some, costs = self._candidates(n)
            scores = -costs
            if n not in demands.chords:
                scores += _weights(alone) @ scorer.alone(alone, facts, some)
                scores += logs[np.arange(HEADS), over(codes[some], steps[n].pitch)] @ heads
            best = np.argsort(-scores, kind="stable")[:WIDTH]
            self.kept.append(new := some[best])
            self.scores[n, : len(new)] = scores[best]
            if n:
                old = self.kept[n - 1]
                moves = -self._move_costs(n, old, new)
                if not {n - 1, n} <= demands.chords.keys():
                    moves += np.tensordot(_weights(after), scorer.after(after, facts, old, new), 1)
                self.moves[n, : len(old), : len(new)] = moves - moves.max()
        self._judged: set[tuple[int, int, int]] = set()

    def _candidates(self, n: int) -> tuple[Ints, Floats]:
        step, some = self.steps[n], self._free
        if n in self._demands.chords:
            options = self._demands.chords[n]
            some, costs = np.array([self._number[choice] for choice in options]), np.array(list(options.values()))
            return some, costs + DEAREST * (self._part == "bass") * (self._bass[some] * 7 % 12 != step.pitch % 12)
        if n in self._demands.keys:
            some = some[[self.choices[each].key == self._demands.keys[n] for each in some]]
        costs = self._given_costs(n, some)
        places = {"anywhere": True, "first": n == 0, "phrase_end": not step.left}
        for place in (place for place, holds in places.items() if holds):
            costs += self._placing(place)[some]
        basses = self._bass[some] * 7 % 12
        if self._part == "bass":
            costs += DEAREST * (basses != step.pitch % 12)
        if places["phrase_end"] or n == 0:
            inverted = np.array([self.choices[each].bass != self.choices[each].sounding.tones[0] for each in some])
            costs += inverted * self._rules.costs.get("inverted_opening" if step.left else "inverted_cadence", 0)
        near = costs < costs.min() + MARGIN
        some, costs = some[near], costs[near]
        if n == len(self.steps) - 1:  # dear as it is to end in another key, that may be the only cadence
            costs += self._placing("last")[some]
        if self._part == "melody":
            costs += [self._doubling_cost(each, step.pitch % 12) for each in some.tolist()]
        return some, np.minimum(costs, DEAREST)

    def _given_costs(self, n: int, some: Ints) -> Floats:
        """Of the step's notes over each choice. A melody's chord may belong to its second note."""
        step, leaps = self.steps[n], self._rules.leaps
        pitches = [*(note.pitch for note in step.notes), self.steps[n + 1].pitch if step.left else step.notes[-1].pitch]

        def cost(when: str, pitch: int) -> Floats:
            costs: Floats = self._note_costs[when][some, (pitch - self._tonic[some]) % 12]
            return costs

        later = [
            cost("leap" if leaps(three) else "later", three[1]) for three in zip(pitches, pitches[1:], pitches[2:])
        ]
        costs = cost("start", step.pitch) + sum(later)
        if later and step.place and step.left and step.struck and self._part == "melody":
            before, (first, second, *_) = self.steps[n - 1].notes[-1].pitch, pitches
            if not leaps([before, first, second]) and (before - first) * (first - second) > 0:
                costs = np.minimum(costs, cost("accented", first) + cost("start", second) + sum(later[1:]))
        return costs

    @kept
    def _placing(self, place: str) -> Floats:
        return np.array([self._theory.placing_cost(place, self._home, choice.sounding) for choice in self.choices])

    @kept
    def _doubling_cost(self, number: int, pitch_class: int) -> float:
        """The least that any sharing costs, if the bass of a choice has the melody's note too."""
        if semitone((choice := self.choices[number]).bass) != pitch_class:
            return 0
        known = sorted(choice.sounding.tones)
        table, twice = self._rules.doublings(choice.sounding, known).cost, [known.index(choice.bass)] * 2
        return min(float(table[tuple(sorted([*twice, *inner]))]) for inner in product(range(len(known)), repeat=2))

    def _goal_costs(self) -> Floats:
        """[choice, the next]. A six-four keeps its bass."""
        costs = np.zeros((len(self.choices),) * 2, np.float32)
        for row, old in zip(costs, self.choices):
            if old.goals:
                delays = old.chord.root != old.sounding.root
                row[:] = [
                    new != old
                    and not (
                        (new.chord.root, new.chord.quality) in old.goals
                        and (not delays or (new.bass == old.bass and not new.goals))
                    )
                    for new in self.choices
                ]
        return costs * DEAREST / 2

    def _move_costs(self, n: int, old: Ints, new: Ints) -> Floats:
        """[one of the `old` choices, one of the `new`], at step `n`."""
        theory, rules, before, step = self._theory, self._rules, self.steps[n - 1], self.steps[n]
        stress, costs = "weak" if step.stress == OFF_BEAT else step.stress, self._unresolved[np.ix_(old, new)]
        if step.place:
            costs += theory.staying_cost(stress) * (self._sound[old, None] == self._sound[new])
            costs += theory.leaving_cost(stress) * (self._tonic[old, None] != self._tonic[new])
        if self._part == "melody":
            lowest, fifths = self._bass[old, None] * 7 % 12 + 12, self._bass[new] - self._bass[old, None]
            rise = (fifths * 7 + 6) % 12 - 6
            costs += np.array(theory.setting_bass_costs())[rise % 12] * bool(step.place)
            costs += np.minimum(
                *(rules.melodic.cost[melodic_facts(0, way, fifths)] for way in (rise, rise - 12 * np.sign(rise)))
            )
            for top in {before.pitch, before.notes[-1].pitch}:
                motion = rules.motion.cost[rules.motion_facts(0, 3, (lowest, top), (lowest + rise, step.pitch))]
                if n == len(self.steps) - 1:
                    closes = (fifths == -1) & ((lowest - top) % 12 == 0) & ((lowest + rise - step.pitch) % 12 == 0)
                    motion = np.where(closes, np.minimum(motion, theory.closing_octaves_cost()), motion)
                costs += motion
        if step.place and not step.left and not {n - 1, n} <= self._demands.chords.keys():
            _, firsts, alike = np.unique(self._sound[old], return_index=True, return_inverse=True)
            befores = [self.choices[each] for each in old[firsts].tolist()]
            closes = (close for each in new.tolist() for close in self._closes(befores, self.choices[each], step))
            found = theory.cadences(_place(self.steps, n), closes)
            prices = [cost for _, cost in found]
            if wanted := self._demands.cadences.get(n):
                kinds = theory.subtype_kinds()
                prices = [DEAREST * (wanted not in (name, kinds.get(name))) for name, _ in found]
            costs += np.reshape(prices, (len(new), -1)).T[alike]
        bounded: Floats = np.minimum(costs, DEAREST)
        return bounded

    def _closes(self, olds: Sequence[ChordChoice], new: ChordChoice, step: ChordStep) -> list[Close]:
        """Over a given bass, the root is free to be on top."""
        top = self._theory.spell_tone(new.sounding, step.pitch) if self._part == "melody" else new.sounding.tones[0]
        return [Close(old.sounding, old.bass, new.sounding, new.bass, top) for old in olds]

    def cadences(self, choices: Sequence[ChordChoice], late: Sequence[ChordChoice]) -> list[str | None]:
        """For each step, the cadence that ends a phrase there. `late` has the chord that each step ends with."""
        found: list[str | None] = [None] * len(choices)
        for end, step in enumerate(self.steps):
            n = end
            while not step.left and n > end - step.place and choices[n - 1].sounding == choices[end].sounding:
                n -= 1
            if not step.left and n > end - step.place:
                closes = self._closes([late[n - 1]], choices[n], step)
                ((name, _),) = self._theory.cadences(_place(self.steps, end), closes)
                found[n] = None if name == NO_CADENCE else name
        return found

    def off_beat(self, n: int, old: ChordChoice, new: ChordChoice) -> list[tuple[ChordChoice, float]]:
        """The chords that could come late in step `n`, the likeliest first, each with its log odds against none."""
        if old.goals:
            return []
        key, home, step, theory = new.key, self._home, self.steps[n], self._theory
        facts = chord_facts(new.chord, key, key, home) | chord_facts(old.chord, old.key, key, home, "old_")
        pitch = step.notes[-1].pitch % 12
        fitting = [
            choice
            for choice in theory.derived(KeyChoices)(key)
            if pitch in map(semitone, [choice.bass] if self._part == "bass" else choice.sounding.tones)
            if not choice.goals
            and (choice.sounding.tones, choice.bass) not in {(each.sounding.tones, each.bass) for each in (old, new)}
        ]
        if self.steps[n + 1].left == 0:  # a cadence keeps its formula
            fitting = [each for each in fitting if (each.chord.root, each.bass) == (old.chord.root, old.bass)]
        names = " ".join(["none", *(chord_facts(choice.chord, key, key, home)["chord"] for choice in fitting)])
        none, *logs = self._counts.logs(BETWEEN.name, BETWEEN.context(facts | {"mode": mode_fact(key)}), names).tolist()
        when = "leap" if self._rules.leaps([step.pitch, step.notes[-1].pitch, self.steps[n + 1].pitch]) else "later"
        saved = theory.setting_costs(old.sounding, when)[(pitch - old.key.semitone) % 12]
        found = [
            (
                choice._replace(sounding=choice.sounding._replace(key=old.key))
                if choice.chord.root == old.chord.root
                else choice,
                log - none + saved,
            )
            for choice, log in zip(fitting, logs)
        ]
        return sorted(found, key=lambda pair: -pair[1])

    def supported(self, rng: np.random.Generator | None) -> Floats:
        """[step, kept choice]: the scores, with the support of each triad and any noise."""
        scores, marginals = self.scores.copy(), self._trellis(self.scores.astype(float)).marginals()
        for row, some, shares in zip(scores, self.kept, marginals):
            triads = self._triad[some]
            row[: len(some)] += (
                self._theory.triad_support() * np.bincount(triads, shares[: len(some)])[triads] / (2 if rng else 1)
            )
            if rng:
                row[: len(some)] += rng.gumbel(0, VARIETY, len(self._sound))[self._sound[some]]
        return scores

    def _trellis(self, scores: Floats) -> Trellis:
        rows = len(scores)
        return Trellis(np.array([rows]), scores, self.moves, np.arange(rows), np.zeros(rows, np.float32))

    def best(self, scores: Floats, shunned: Collection[tuple[int, ChordChoice, float]] = ()) -> list[ChordChoice]:
        """A choice that is `shunned` at a step pays so much there, as do all that sound like it."""
        scores = scores.copy()
        for n, choice, cost in shunned:
            alike = self._sound[self.kept[n]] == self._sound[self._number[choice]]
            scores[n, : len(alike)] -= cost * alike
        for _ in range(ROUNDS):
            path = self._trellis(scores).viterbi().tolist()
            if not any([self._judge(n, *pair) for n, pair in enumerate(pairwise(path), 1)]):  # noqa: C419
                break
        return [self.choices[some[index]] for some, index in zip(self.kept, path)]

    def _judge(self, n: int, row: int, column: int) -> bool:
        """Charge a move for the tendencies of its outer voices, which are too slow to look up for every pair.

        Return whether that changed anything.
        """
        old, new = self.kept[n - 1][row], self.kept[n][column]
        if (n, row, column) in self._judged:
            return False
        self._judged.add((n, row, column))
        before, after, step = self.choices[old], self.choices[new], self.steps[n]
        if before.sounding.root == after.sounding.root:
            return False
        pitch = self.steps[n - 1].notes[-1].pitch
        given = self._theory.spell_tone(before.sounding, pitch), step.pitch - pitch
        bass = before.bass, ((after.bass - before.bass) * 7 + 6) % 12 - 6
        lines = [(0, *bass), (3, *given)] if self._part == "melody" else [(0, *given)]
        cost = sum(
            float(table.cost[tendency_facts(voice, rise)])
            for tending, table in self._rules.tendencies(before.sounding, after.sounding)
            for voice, tone, rise in lines
            if tone == tending
        )
        self.moves[n, row, column] -= min(cost, DEAREST)
        return cost > 0


def _place(steps: Sequence[ChordStep], n: int) -> str:
    return "last" if n == len(steps) - 1 else "phrase_end"


def _numbered(values: Sequence[object]) -> Ints:
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values])


def _weights(some: Sequence[Expert]) -> Floats:
    return np.array([expert.weight for expert in some], np.float32)


def _keys_and_basses(some: Sequence[Expert]) -> tuple[Expert, ...]:
    return tuple(expert for expert in some if expert.name.startswith(experts.KEYS_AND_BASSES))
