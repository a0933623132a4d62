"""N-gram models by maximum likelihood (§3.1, §6.6)."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from pyharm.errors import PyharmError, check_range
from pyharm.language.network import END, START, Network, Token

MAX_ORDER = 32


class NGrams:
    """Equation 1, estimated on strings of any tokens. Memory follows the n-grams seen.

    >>> model = NGrams(["the man bites the dog".split(), "the dog bites the man".split()], order=2)
    >>> model.distribution(["the"])
    {'man': 0.5, 'dog': 0.5}
    >>> round(model.probability("the dog bites the dog".split()), 4)
    0.0625
    """

    def __init__(self, strings: Iterable[Iterable[Token]], order: int = 3) -> None:
        check_range("The order", order, 1, MAX_ORDER)
        self.order = order
        numbers: dict[Token, int] = {START: 0, END: 1}
        encoded: list[int] = []
        for string in strings:
            encoded += [0] * (order - 1)
            encoded += [numbers.setdefault(token, len(numbers)) for token in string]
            encoded.append(1)
        if not encoded:
            raise PyharmError("There is nothing to learn from. Give at least one string.")
        text = np.array(encoded)
        places = np.flatnonzero(text)

        # Number the contexts one symbol at a time, so that no order overflows an integer.
        context = np.zeros_like(places)
        for back in range(1, order):
            context = np.unique(context * len(numbers) + text[places - back], return_inverse=True)[1]
        grams, example, counts = np.unique(context * len(numbers) + text[places], return_index=True, return_counts=True)
        source, symbol = np.divmod(grams, len(numbers))
        final = int(source[-1]) + 1
        target = np.where(symbol == 1, final, np.roll(context, -1)[example])
        weight = counts / np.bincount(source, counts)[source]
        self.network = Network(tuple(numbers), final + 1, int(context[0]), final, source, symbol, target, weight)
        self._contexts = text[places[example[np.diff(source, prepend=-1) > 0], None] + np.arange(1 - order, 0)]

    def __len__(self) -> int:
        """The number of parameters: distinct n-grams seen, as Table 3 counts them."""
        return len(self.network.weight)

    @cached_property
    def _states(self) -> dict[tuple[Token, ...], int]:
        tokens = self.network.tokens
        return {tuple(tokens[symbol] for symbol in row): state for state, row in enumerate(self._contexts.tolist())}

    def distribution(self, before: Sequence[Token]) -> dict[Token, float]:
        """The probability of each token that can follow; empty after a context that was never seen."""
        padded = (*[START] * (self.order - 1), *before)
        state = self._states.get(padded[len(before) :])
        if state is None:
            return {}
        network = self.network
        arcs = network.arcs_from(state)
        return {network.tokens[s]: w for s, w in zip(network.symbol[arcs].tolist(), network.weight[arcs].tolist())}

    def log_probability(self, string: Iterable[Token]) -> float:
        """The natural logarithm of equation 2, the end symbol included."""
        return self.network.log_weight(string)

    def probability(self, string: Iterable[Token]) -> float:
        """Equation 2."""
        return math.exp(self.log_probability(string))

    def mean_probability(self, string: Sequence[Token]) -> float:
        """Equation 4: the geometric mean of the transitions' probabilities, which takes length out of account."""
        return math.exp(self.log_probability(string) / (len(string) + 1))
