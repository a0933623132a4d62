"""A network unfolded against a template (§9.1.2), and exact draws from it.

Pruning dead ends and renormalising each state, as the paper does, favours openings that are hard to finish.
Here each arc is multiplied by its target's backward weight, the total weight of finishing from there. Strings
then come out in exact proportion to the network's weights, and none is rejected.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, spread
from pyharm.errors import PyharmError
from pyharm.lm.automata import END, REFUSED, Acceptor, Layer, Network, Token, check_size, former_context, product

Slot = frozenset[Token]
Template = Sequence[Slot]
"""The tokens allowed at each place in a string. END follows the last slot."""
_TINY = 5e-324
"""The least float: it turns 0 / 0 into 0, and changes no other quotient."""


class UnfillableError(PyharmError):
    """No string gets past the template's slot number `slot`, counting from 0. The slot after the last is END."""

    def __init__(self, slot: int) -> None:
        super().__init__(f"No string of the model gets past place {slot + 1} of the template. Loosen the template.")
        self.slot = slot


def _allowed(network: Network, slot: Slot) -> Layer:
    return _kept(network, np.array([token in slot for token in network.tokens])[network.symbol], network.states)


def _kept(arcs: Network | Layer, keep: Bools, states: int) -> Layer:
    source = arcs.source[keep]
    first = np.searchsorted(source, np.arange(states))
    return Layer(source, arcs.symbol[keep], arcs.target[keep], arcs.weight[keep], first)


class Lattice:
    """The distribution over the paths through some layers. The last layer holds the arcs that end a string."""

    def __init__(self, layers: Iterable[Layer], start: int = 0) -> None:
        self._layers, self._start, size = list[Layer](), start, 0
        for layer in layers:
            size += len(layer.weight) + len(layer.first)
            check_size(size)
            self._layers.append(layer)

        self._sums: list[Floats] = []
        """For each slot: 0, then the running sum of its arcs' probabilities. Each live state's add up to 1."""
        finish = np.ones(self._layers[-1].target.max(initial=0) + 1)
        for layer in reversed(self._layers):
            sums = np.zeros(len(layer.weight) + 1)
            weight = np.multiply(layer.weight, finish[layer.target], out=sums[1:])
            finish = np.bincount(layer.source, weight, len(layer.first)).astype(float, copy=False)
            weight /= finish[layer.source] + _TINY
            np.add.accumulate(weight, out=weight)
            self._sums.append(sums)
            finish /= finish[finish.argmax()] + _TINY  # only ratios matter, and this keeps them from underflowing
        if not finish[self._start]:
            raise UnfillableError(self._dead_end())
        self._sums.reverse()

    def _dead_end(self) -> int:
        reached = np.array([self._start])
        for place, layer in enumerate(self._layers):
            reached = layer.target[np.isin(layer.source, reached)]
            if not len(reached):
                return place
        return len(self._layers) - 1

    def best_symbols(self) -> Ints:
        """The most probable string, as its symbols."""
        onward = np.zeros(self._layers[-1].target.max() + 1)
        choices = []  # for each slot, from the last: the arcs that are best from their states
        for layer in reversed(self._layers):
            score = np.log(layer.weight) + onward[layer.target]
            onward = np.full(len(layer.first), -np.inf)
            np.maximum.at(onward, layer.source, score)
            choices.append(np.flatnonzero(score == onward[layer.source]))
        state, symbols = self._start, []
        for layer, best in zip(self._layers[:-1], reversed(choices)):
            arc = best[best.searchsorted(layer.first[state])]
            symbols.append(layer.symbol[arc])
            state = layer.target[arc]
        return np.array(symbols)

    def draw_symbols(self, count: int, rng: np.random.Generator) -> Ints:
        """Draw strings as rows of symbols. Asking for more leaves the first ones alone."""
        # Staying a hair below 1 keeps rounding in the running sums from reaching the next state's arcs.
        chances = rng.random((count, len(self._layers) - 1)).T * (1 - 1e-8)
        symbols = np.empty(chances.shape, dtype=np.int64)
        state = np.full(count, self._start)
        for row, chance, layer, sums in zip(symbols, chances, self._layers, self._sums):
            arc = sums[1:].searchsorted(sums[layer.first[state]] + chance, "right")
            row[:] = layer.symbol[arc]
            state = layer.target[arc]
        return symbols.T

    def narrowed(self, symbols: Mapping[int, int]) -> "Lattice":
        """The strings that have these symbols at these places."""
        layers = list(self._layers)
        for place, symbol in symbols.items():
            layers[place] = _kept(layers[place], layers[place].symbol == symbol, len(layers[place].first))
        return Lattice(layers, self._start)

    def reweighted(self, factors: Iterable[Floats]) -> "Lattice":
        """With a factor for each arc of each layer."""
        layers = (layer._replace(weight=layer.weight * factor) for layer, factor in zip(self._layers, factors))
        return Lattice(layers, self._start)

    def only_symbol(self, place: int) -> int:
        """REFUSED if there is a choice."""
        symbols = self._layers[place].symbol
        return int(symbols[0]) if (symbols == symbols[0]).all() else REFUSED

    @cached_property
    def flows(self) -> list[Floats]:
        """For each place, the chance that a string takes each arc."""
        flows: list[Floats] = []
        for before, layer, sums in zip([None, *self._layers], self._layers, self._sums):
            size = len(layer.first)
            reached = np.bincount(before.target, flows[-1], size) if before else np.arange(size) == self._start
            flows.append(reached[layer.source] * (sums[1:] - sums[:-1]))
        return flows

    def chances(self, first: int, runs: Ints) -> Floats:
        """For each row of `runs`, the chance that a string has those symbols from the place `first` on."""
        live = np.flatnonzero(self.flows[first])
        row, arc = _matches(self._layers[first].symbol, live, runs[:, 0])
        chance = self.flows[first][arc]
        for place, symbols in enumerate(runs.T[1:], first + 1):
            layer, sums, state = self._layers[place], self._sums[place], self._layers[place - 1].target[arc]
            size = max(int(layer.symbol.max()), int(symbols.max())) + 2
            going, arc = _matches(
                layer.source * size + layer.symbol, np.arange(len(layer.source)), state * size + symbols[row]
            )
            row, chance = row[going], chance[going] * (sums[arc + 1] - sums[arc])
        return np.bincount(row, chance, len(runs)).astype(float, copy=False)


def _matches(codes: Ints, among: Ints, wanted: Ints) -> tuple[Ints, Ints]:
    """Each pair of a place in `wanted` and one of `among` that has the same code."""
    among = among[np.argsort(codes[among], kind="stable")]
    ordered = codes[among]
    which, found = spread(ordered.searchsorted(wanted), ordered.searchsorted(wanted, "right"))
    return which, among[found]


class Unfolded(Lattice):
    """The network's distribution over the strings that fit the template, and that all the acceptors accept.

    Its symbols are indices into the network's tokens.
    """

    def __init__(self, network: Network, template: Template, acceptors: Sequence[Acceptor] = ()) -> None:
        self.network, slots = network, [*template, frozenset({END})]
        arcs = {slot: _allowed(network, slot) for slot in set(slots)}
        layers = [arcs[slot] for slot in slots]
        super().__init__(
            product(layers, network.start, acceptors) if acceptors else layers, 0 if acceptors else network.start
        )

    def probability(self, string: Sequence[Token]) -> float:
        """The chance that `draw` gives `string`, read off the very tables that it draws from."""
        if len(string) + 1 != len(self._layers):
            return 0.0
        state, chance = self._start, 1.0
        for token, layer, sums in zip((*string, END), self._layers, self._sums):
            arcs = [a for a in np.flatnonzero(layer.source == state) if self.network.tokens[layer.symbol[a]] == token]
            if not arcs:
                return 0.0
            chance *= float(sums[arcs[0] + 1] - sums[arcs[0]])
            state = int(layer.target[arcs[0]])
        return chance

    def as_network(self) -> Network:
        """§9.1.2's extended network: a state for each live pair of a place and a state, numbered place by place.

        It is for a network unfolded with no acceptors.
        """
        states, first = np.array([self.network.start]), 0
        columns, origins = [], [states]
        for layer, sums in zip(self._layers, self._sums):
            chance = np.diff(sums)
            arcs = np.flatnonzero(np.isin(layer.source, states) & (chance > 0))
            source = first + np.searchsorted(states, layer.source[arcs])
            first += len(states)
            states, target = np.unique(layer.target[arcs], return_inverse=True)
            columns.append((source, layer.symbol[arcs], first + target, chance[arcs]))
            origins.append(states)
        source, symbol, target, weight = map(np.concatenate, zip(*columns))
        context = partial(former_context, self.network.context, np.concatenate(origins))
        return Network(self.network.tokens, first + 1, 0, first, source, symbol, target, weight, context)

    def draw(self, count: int, rng: np.random.Generator) -> list[list[Token]]:
        """Draw `count` strings."""
        tokens = np.fromiter(self.network.tokens, dtype=object)
        strings: list[list[Token]] = tokens[self.draw_symbols(count, rng)].tolist()
        return strings
