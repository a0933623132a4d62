"""Most words do not tell a held note from a repeated one. A new tune repeats its notes as the training tunes do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from random import Random

from pyharm.adios.tunes.representations import REST, Representation, Step, bar_steps, beat_steps
from pyharm.adios.tunes.sentences import Passage
from pyharm.score.metre import Meter


class RepeatedNotes:
    """How runs of one pitch were divided into notes, by their metre, their place in the bar and their length."""

    def __init__(self, passages: Iterable[Passage], representation: Representation) -> None:
        self._theory = representation.theory
        self._divisions: defaultdict[tuple[Meter, int, int], list[list[bool]]] = defaultdict(list)
        for passage in filter(lambda passage: passage.struck, passages):
            for place, run in _runs(passage.steps(representation), 0, passage.meter):
                struck = [passage.struck[at : at + 1] == "1" for at in run]
                self._divisions[passage.meter, place, len(run)].append(struck)

    def struck(self, steps: Sequence[Step], meter: Meter, pickup: int, random: Random) -> tuple[Step, ...]:
        """The theory divides a run of a kind that no training tune has."""
        found = list(steps)
        for place, run in _runs(steps, pickup, meter):
            seen = self._divisions.get((meter, place, len(run)))
            division = random.choice(seen) if seen else self._theory.run_division(beat_steps(meter), place, len(run))
            for at, struck in zip(run, division):
                found[at] = steps[at]._replace(struck=struck)
        return tuple(found)


def _runs(steps: Sequence[Step], pickup: int, meter: Meter) -> Iterator[tuple[int, list[int]]]:
    """The steps that keep one pitch within a bar, and the place in the bar of the first."""
    size = bar_steps(meter)
    for (pitch, _), group in groupby(range(len(steps)), lambda at: (steps[at].pitch, (at - pickup) // size)):
        if len(run := list(group)) > 1 and pitch != REST:
            yield (run[0] - pickup) % size, run
