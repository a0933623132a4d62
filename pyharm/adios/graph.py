"""The sentences as paths over shared vertices, with the counts that the learner asks for.

A place is an index into the original corpus, and the places of a path are linked. So a rewiring moves nothing, and
costs only as much as the occurrences that it replaces. A repeated sentence is one path, which counts several times.
"""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, repeat

BEGIN, END = -1, -2
_NOWHERE = -1
SHORT = 8
"""Runs of up to this many vertices take room in proportion to the corpus, whatever it holds."""
ROOM, ROOM_A_WORD = 100_000, 12
"""How many starts all the runs together may hold. In "a a a ..." they grow with the square of its length."""

PathSlot = int | frozenset[int]
"""A vertex, or a class that matches any of its members."""


class RepetitiveError(Exception):
    """The corpus has so many long repeats that only short runs can be counted."""


class _Run:
    """A sequence of vertices: where it starts, how often, and, once asked for, the runs that are one vertex longer."""

    __slots__ = ("count", "longer", "starts")

    def __init__(self) -> None:
        self.starts: set[int] = set()
        self.count = 0
        self.longer: defaultdict[int, _Run] | None = None


class Graph:
    def __init__(self, sentences: Mapping[tuple[int, ...], int], window: int, short: bool = False) -> None:
        """`sentences` says how often each occurs. The paths are numbered in its order."""
        self._window = window
        self.horizon = SHORT if short else max(map(len, sentences)) + 2
        """The longest run to ask about, but for one more vertex on its left."""
        self._vertex: list[int] = []
        self._weight: list[int] = []
        self._firsts: list[int] = []
        for sentence, weight in sentences.items():
            self._firsts.append(len(self._vertex))
            self._vertex += BEGIN, *sentence, END
            self._weight += [weight] * (len(sentence) + 2)
        places = range(len(self._vertex))
        self._after = [_NOWHERE if vertex == END else place + 1 for place, vertex in enumerate(self._vertex)]
        self._before = [_NOWHERE if vertex == BEGIN else place - 1 for place, vertex in enumerate(self._vertex)]
        self._reach = list(places)
        """For each start, where its longest run ends."""
        self._depth = [0] * len(places)
        """For each start, how many runs hold it."""
        self._room = math.inf if short else ROOM + ROOM_A_WORD * len(places)
        self._empty = _Run()
        self._empty.longer = defaultdict(_Run)
        for place in places:
            self._enter(place)
        self.frames: defaultdict[tuple[int, int], dict[tuple[int, ...], int]] = defaultdict(dict)
        """For the first and last vertex of a window: each filling seen between them, and how often."""
        for first in self._firsts:
            self._tally(self._onward(first), 1)

    def path(self, number: int) -> list[int]:
        """The places of a path, from BEGIN to END."""
        return self._onward(self._firsts[number])

    def around(self, place: int) -> list[int]:
        """The path that passes through a place."""
        return self.path(bisect_right(self._firsts, place) - 1)

    def vertices(self, places: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self._vertex.__getitem__, places))

    def counts(self, slots: Iterable[PathSlot], least: int, tail: Sequence[int] = ()) -> list[int]:
        """How often the first slot occurs, then the first two, and so on.

        The list ends with the first count that is below `least` or comes from only one place. `tail` may hold the
        counts from the second slot on: once one equals ours, the rest must too.
        """
        counts: list[int] = []
        runs = [self._empty]
        for slot, without in zip(slots, chain([0], tail, repeat(0))):
            runs, count = self._step(runs, slot)
            counts.append(count)
            if count == without:
                return [*counts, *tail[len(counts) - 1 :]]
            if count < least or (len(runs) == 1 and len(runs[0].starts) == 1):
                break
        return counts

    def occurrences(self, slots: Iterable[PathSlot]) -> list[int]:
        """The places where the slots match, in order, overlapping or not."""
        runs = [self._empty]
        for slot in slots:
            runs, _ = self._step(runs, slot)
        return sorted(start for run in runs for start in run.starts)

    def rewire(self, starts: Iterable[int], length: int, vertex: int) -> None:
        """Put a vertex in place of `length` vertices from each start, skipping any that overlaps the one before."""
        last = _NOWHERE
        for start in starts:
            if start > last:
                inside = self._onward(start, length)
                self._replace(inside, vertex)
                last = inside[-1]

    def _onward(self, place: int, most: int = -1) -> list[int]:
        places, after = [], self._after
        while place != _NOWHERE and most:
            places.append(place)
            place, most = after[place], most - 1
        return places

    def _step(self, runs: list[_Run], slot: PathSlot) -> tuple[list[_Run], int]:
        found, count = [], 0
        for run in runs:
            longer = run.longer or self._lengthen(run)
            if isinstance(slot, int):
                if slot in longer:
                    found.append(match := longer[slot])
                    count += match.count
            else:
                for member in longer.keys() & slot:
                    found.append(match := longer[member])
                    count += match.count
        return found, count

    def _lengthen(self, run: _Run) -> defaultdict[int, _Run]:
        self._room -= len(run.starts)
        if self._room < 0:
            raise RepetitiveError
        longer: defaultdict[int, _Run] = defaultdict(_Run)
        run.longer = longer
        reach, depth, after, vertex, weight = self._reach, self._depth, self._after, self._vertex, self._weight
        for start in run.starts:
            depth[start] += 1
            reach[start] = place = after[reach[start]]
            match = longer[vertex[place]]
            match.starts.add(start)
            match.count += weight[start]
        return longer

    def _replace(self, inside: list[int], pattern: int) -> None:
        start, margin = inside[0], self._window - 1
        left, crossing, place = [], [], start
        for _ in range(max(self.horizon, margin)):
            if (place := self._before[place]) == _NOWHERE:
                break
            left.append(place)
            if self._reach[place] >= start:
                crossing.append(place)
        following = self._after[inside[-1]]
        left, right = left[:margin][::-1], self._onward(following, margin)
        self._tally(left + inside + right, -1)
        for place in crossing + inside:
            self._leave(place)
        self._vertex[start], self._after[start], self._before[following] = pattern, following, start
        for place in (*crossing, start):
            self._enter(place)
        self._tally([*left, start, *right], 1)

    def _leave(self, start: int) -> None:
        self._room += self._depth[start]
        longer, place = self._empty.longer, start
        while longer:
            run = longer[vertex := self._vertex[place]]
            if len(run.starts) == 1:
                del longer[vertex]
                return
            run.starts.remove(start)
            run.count -= self._weight[start]
            longer, place = run.longer, self._after[place]

    def _enter(self, start: int) -> None:
        longer, place, depth = self._empty.longer, start, 0
        while longer is not None:
            run = longer[self._vertex[place]]
            run.starts.add(start)
            run.count += self._weight[start]
            self._reach[start] = place
            longer, place, depth = run.longer, self._after[place], depth + 1
        self._depth[start] = depth
        self._room -= depth

    def _tally(self, places: list[int], change: int) -> None:
        vertices, span = self.vertices(places), self._window - 1
        for first in range(len(vertices) - span):
            fillings, filling = self.frames[vertices[first], vertices[first + span]], vertices[first + 1 : first + span]
            if count := fillings.get(filling, 0) + change:
                fillings[filling] = count
            else:
                del fillings[filling]
