"""What the next draft of a setting does about the faults that were marked in the last."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from pyharm.arrays import Floats
from pyharm.compose.harmonise.choices import ChordChoice
from pyharm.compose.harmonise.parts import Parts
from pyharm.compose.harmonise.progression import DEAREST, ChoiceLattice
from pyharm.compose.harmonise.steps import ChordStep
from pyharm.compose.voices.check import Mark
from pyharm.compose.voices.rules import VoiceRules
from pyharm.score.notes import QUARTER
from pyharm.theory.client.voices import VOICES


def _tick(mark: Mark) -> int:
    return round(mark.fault.onset_quarters * QUARTER)


def step_of(mark: Mark, steps: Sequence[ChordStep]) -> int:
    return bisect_right(steps, _tick(mark), key=lambda step: step.onset) - 1


class Mends:
    """All that is to be done otherwise, by the number of the step."""

    def __init__(self, lattice: ChoiceLattice, given: int, costs: Floats, rules: VoiceRules, plain: bool) -> None:
        self._lattice, self._given, self._rules, self._plain = lattice, given, rules, plain
        self.costs = costs
        """[step, voice, MIDI pitch]"""
        self.bare: set[int] = set()
        """To have no decoration."""
        self.urged: set[int] = set()
        """To change chord off the beat."""
        self.shunned: list[tuple[int, ChordChoice, float]] = []
        self._tries = Counter[int]()

    def heed(self, mark: Mark, parts: Parts) -> None:
        """The least change is tried first: to the decoration, then to the voicing, and then to the chord."""
        now, given = step_of(mark, self._lattice.steps), self._given
        placed = [(max(parts.moment_at(note.onset) // 2, now - 1), note) for note in mark.notes]
        near = {now, *(n for n, _ in placed)}
        given_late = _tick(mark) > self._lattice.steps[now].onset and mark.fault.voices == (VOICES[given],)
        if given_late and now not in self.urged and not self._plain:
            self.urged.add(now)
            return
        if decorated := near & parts.decorated or {now - 1} & parts.decorated:
            self.bare |= decorated
            return
        self._tries[now] += 1
        price, blamed = min(self._rules.costs[mark.fault.rule], DEAREST), sorted(near)[-self._tries[now] % len(near)]
        revoiced = any(note.part not in (given, 0) for note in mark.notes) and not mark.fault.hard
        if len(self._lattice.kept[blamed]) > 1 and not (revoiced and self._tries[now] == 1):
            self.shunned.append((blamed, parts.choices[2 * blamed], price))
            return
        for n, note in placed:
            if note.part != given:
                self.costs[n, note.part, note.pitch] += price / 2
