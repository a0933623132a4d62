"""The ways through one part of a dance, as a lattice with a layer for each beat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.compose.dance.counterpoint import Counterpoint
from pyharm.lm.automata import Layer
from pyharm.lm.unfolding import UnfillableError
from pyharm.model.part_counts import BEAT

BEAM, MOST_WAYS = 18, 8000
"""A way to the end of a beat is let go if it costs so much more than the best, or if so many are cheaper."""


class Choices(NamedTuple):
    """What one beat may be. A symbol is a figure from a place, and the last is a rest."""

    notes: range
    places: Ints
    """[symbol, note]: the number of its place, or REFUSED."""
    costs: Floats


class Joined(NamedTuple):
    """A layer, and how each arc enters its beat."""

    layer: Layer
    before: Ints
    """The step to the note before."""
    step: Ints


def line_layers(
    beats: Sequence[Choices], counterpoint: Counterpoint, alone: Floats, triples: Floats
) -> Iterator[Joined]:
    """A state is the places of the last two notes, and of any others with which a later one could make parallels.

    `alone` is each note's cost in each place, and `triples` its cost between its neighbours.
    """
    apart: dict[int, list[tuple[int, Floats]]] = {}
    needed_until: dict[int, int] = {}
    for earlier, later, costs in counterpoint.motions():
        if later == earlier + 1:
            triples[later] += costs[..., None]
        else:
            apart.setdefault(later, []).append((earlier, costs))
            needed_until[earlier] = max(later, needed_until.get(earlier, 0))
    start, rest, so_far = counterpoint.start, len(counterpoint.places), np.zeros(1)
    state, size = dict.fromkeys((-2, -1), np.array([rest])), rest + 1
    for beat, candidates, prior in beats:
        symbols = np.flatnonzero(candidates[:, 0] >= 0)
        own, cost = candidates[symbols].T, prior[symbols]
        cost = cost + alone[np.array(beat)[:, None], own].sum(axis=0)
        for n in range(1, len(beat) - 1):
            cost += triples[beat[n], own[n - 1], own[n], own[n + 1]]
        live = np.isfinite(cost)
        symbols, own = symbols[live], own[:, live]
        cost = np.tile(cost[live], (len(so_far), 1))
        place = {note: column[:, None] for note, column in state.items()} | dict(zip(beat, own))
        for note in range(max(beat[0] - 1, 0), beat[0] + (len(beat) > 1)):
            cost += triples[note][place[note - 1], place[note], place[note + 1]]
        for note in beat:
            for earlier, costs in apart.get(note, ()):
                cost += costs[place[earlier], place[note]]
            if counterpoint.marking_time and note > max(beat[0], 2):
                cost += counterpoint.marking_time * (
                    (place[note] == place[note - 2]) & (place[note - 1] == place[note - 3])
                )
        total = cost + so_far[:, None]
        least = total.min(initial=np.inf)
        if not np.isfinite(least):
            raise UnfillableError(int(start[beat[0]]) // BEAT)
        source, arc = np.nonzero(total < least + BEAM)
        if len(source) > MOST_WAYS:
            cheapest = np.sort(total[source, arc].argpartition(MOST_WAYS)[:MOST_WAYS])
            source, arc = source[cheapest], arc[cheapest]
        taken = {note: column[source] for note, column in state.items()} | dict(zip(beat, own[:, arc]))
        remembered = [note for note in taken if note >= beat[-1] - 1 or needed_until.get(note, -1) > beat[-1]]
        codes, target = np.unique(sum(taken[note] * size**n for n, note in enumerate(remembered)), return_inverse=True)
        so_far = -np.log(np.bincount(target, np.exp(least - total[source, arc])))
        state = {note: codes // size**n % size for n, note in enumerate(remembered)}
        weight, first = np.exp(least - cost[source, arc]), source.searchsorted(np.arange(len(cost)))
        steps = np.diff([taken[beat[0] - back] for back in (2, 1, 0)], axis=0)
        yield Joined(Layer(source, symbols[arc], target, weight, first), *steps)
    last, states = len(start) - 1, np.arange(len(so_far))
    weight = np.exp(-triples[last, state[last - 1], state[last], rest].astype(float))
    if not weight.any():
        raise UnfillableError(int(start[last]) // BEAT)
    yield Joined(Layer(states, 0 * states, 0 * states, weight, states), 0 * states, 0 * states)
