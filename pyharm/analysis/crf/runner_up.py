"""Set a stage's answer against the runner-up, and find how much each rule and each note counts between them."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np

from pyharm.analysis.crf.decode_stages import SCALE, Decoder
from pyharm.analysis.crf.potentials import Potentials
from pyharm.arrays import Floats, Ints
from pyharm.lm.trellis import Trellis

RuleKind = Literal["state", "move", "change"]
States = tuple[int, ...]


class Readings(NamedTuple):
    """Two paths through the rows from `first` on, which are all that they differ in and one on each side."""

    first: int
    favoured: list[int]
    other: list[int]
    margin: float

    @property
    def rows(self) -> range:
        return range(self.first, self.first + len(self.favoured))

    def at(self, row: int) -> tuple[int, int]:
        return self.favoured[row - self.first], self.other[row - self.first]

    def states(self, row: int, part: RuleKind, sign: int) -> States:
        """What rules of this part read of one path: its state, or else the two of a move into the row, if it moves."""
        path, place = self.favoured if sign > 0 else self.other, row - self.first
        if part == "state":
            return (path[place],)
        return (path[place - 1], path[place]) if place and path[place - 1] != path[place] else ()

    def swapped(self) -> "Readings":
        return Readings(self.first, self.other, self.favoured, -self.margin)

    def alike(self, row: int) -> range:
        """The rows around this one in which each path has the state that it has there."""
        start, stop, pair = row, row + 1, self.at(row)
        while start - 1 in self.rows and self.at(start - 1) == pair:
            start -= 1
        while stop in self.rows and self.at(stop) == pair:
            stop += 1
        return range(start, stop)


class Use(NamedTuple):
    """A weight that counts for one of two paths in a row."""

    number: int
    sign: int
    """1 for the favoured path, and -1 for the other."""
    row: int
    part: RuleKind


class Stage:
    """One of the questions that a decoder has answered for a single piece."""

    def __init__(self, decoder: Decoder, name: str) -> None:
        self.decoder, self.name = decoder, name
        self.windows, self.potentials, hundredths, self._trellis, self.path = decoder.decisions[name]
        self.rules, self.weights = self.potentials.rules, hundredths / SCALE
        self._edges = np.append(0, self._trellis.lengths.cumsum())
        self._chains: Callable[[int], Trellis] = cache(self._chain)
        self._weighed = set(np.flatnonzero(hundredths).tolist())
        self._holding = lru_cache(64)(lambda *place: _applying(self._remeasured, *place))
        self._uses_at = lru_cache(1024)(self._differing)

    def _chain(self, number: int) -> Trellis:
        return self._trellis.sequence(slice(*self._edges[number : number + 2]))

    def pinned(self, rows: range) -> bool:
        given = self.decoder.given.get(self.name)
        return given is not None and bool((given[self.windows.start[rows.start : rows.stop]] >= 0).any())

    def contest(self, rows: range, rival: int | None = None) -> Readings | None:
        """Against the best path that has the first row's answer in none of the rows, or has the `rival` in all."""
        allowed = self.potentials.allowed[rows.start : rows.stop]
        if np.count_nonzero(allowed[0]) < 2 or (rival is not None and not allowed[:, rival].all()):
            return None
        number = int(self._edges.searchsorted(rows.start, side="right")) - 1
        first, last = self._edges[number : number + 2].tolist()
        trellis, path = self._chains(number), self.path[first:last]
        if rival is None:
            other = trellis.runner_up(path, rows.start - first, rows.stop - first)
        else:
            other = trellis.through(np.where(np.isin(np.arange(first, last), rows), rival, -1)).viterbi()
        if other is None:
            return None
        differ = np.flatnonzero(other != path)
        own = np.arange(max(differ[0] - 1, 0), min(differ[-1] + 2, len(path)))
        margin = (trellis.score(own, path[own]) - trellis.score(own, other[own])) / SCALE
        return Readings(first + int(own[0]), path[own].tolist(), other[own].tolist(), margin)

    def uses(self, readings: Readings, rows: Iterable[int], part: RuleKind) -> list[Use]:
        """Of the weights that count, but for note rules'. One that counts for both paths in a row is left out."""
        return [
            use
            for row in rows
            for use in self._uses_at(row, part, *(readings.states(row, part, sign) for sign in (1, -1)))
        ]

    def _differing(self, row: int, part: RuleKind, favoured: States, other: States) -> list[Use]:
        if favoured == other:
            return []
        ours, theirs = (
            self._weighed.intersection(_applying(self.potentials, row, part, each)) for each in (favoured, other)
        )
        return [
            Use(number, sign, row, part)
            for sign, own in ((1, ours - theirs), (-1, theirs - ours))
            for number in sorted(own)
        ]

    def note_uses(self, readings: Readings, row: int) -> tuple[Ints, Ints, Floats]:
        """The weights for the favoured path and for the other, and their use, as `rules_of_notes` gives them."""
        (ours, amounts), (theirs, _) = (self.potentials.rules_of_notes(row, state) for state in readings.at(row))
        return ours, theirs, amounts

    def times(self, readings: Readings) -> Floats:
        """How much more often each weight counts for the favoured path than for the other."""
        times = np.zeros(len(self.weights))
        for part in get_args(RuleKind):
            for use in self.uses(readings, readings.rows, part):
                times[use.number] += use.sign
        for row in readings.rows if self.rules.notes else ():
            if len(set(readings.at(row))) > 1:
                ours, theirs, amounts = self.note_uses(readings, row)
                both = np.tile(amounts.ravel(), 2)
                times += np.bincount(ours.ravel(), both, len(times)) - np.bincount(theirs.ravel(), both, len(times))
        return times

    @cached_property
    def _remeasured(self) -> Potentials:
        return self.decoder.potentials(self.name, self.decoder.windows(self.name), self.weights, fresh=True)

    def still_holds(self, readings: Readings, use: Use) -> bool:
        """Whether it is true of the finished analysis. A rule may have read a chord or a key that was revised later."""
        states = readings.states(use.row, use.part, use.sign)
        return use.number in self._holding(use.row, use.part, states)


def _applying(potentials: Potentials, row: int, part: RuleKind, states: States) -> list[int]:
    if part == "state":
        return potentials.rules_of_state(row, *states)
    if not states:
        return []
    return potentials.rules_of_move(row, *states) if part == "move" else potentials.rules_of_change(row)
