"""Draw a dance's strains and phrases from the theory's grammar, exactly, at any length that it has."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, kept, weighted
from pyharm.errors import PyharmError, TheoryError
from pyharm.theory.client.dances import FormItem, FormPhrase
from pyharm.theory.theory import Theory

MOST_BARS = 200
Items = tuple[FormItem, ...]
Expansion = tuple[float, int, Items]
"""One way to read the first of some items: its weight, its bars, and the items that are left."""


class Form(NamedTuple):
    phrases: tuple[FormPhrase, ...]
    repeats: tuple[int, ...]
    """How many phrases come before each repeat sign."""

    @property
    def ends(self) -> list[int]:
        """Each phrase's last bar, from 1."""
        return list(accumulate(phrase.bars for phrase in self.phrases))


class Forms:
    def __init__(self, dance: str, mode: str, theory: Theory) -> None:
        self._dance, self._rules = dance, theory.form_grammar(dance, mode)
        try:
            self.lengths = {bars: weight for bars, weight in self._weights((0,)).items() if 0 < bars <= MOST_BARS}
        except RecursionError as cause:
            raise TheoryError(f"The form of the {dance} has no end. Let no then/1 lead back to itself.") from cause
        if not self.lengths:
            raise TheoryError(f"dance_form//2 gives the {dance} no form of up to {MOST_BARS} bars in {mode}. Add one.")

    @kept
    def _weights(self, items: Items) -> Mapping[int, float]:
        """By their length in bars, the total weight of what these items may become."""
        if not items:
            return {0: 1}
        total: Counter[int] = Counter()
        for weight, bars, rest in self._steps(items):
            total.update({bars + more: weight * each for more, each in self._weights(rest).items()})
        return total

    def _steps(self, items: Items) -> list[Expansion]:
        first, rest = items[0], items[1:]
        if isinstance(first, int):
            return [(weight, 0, (*own, *rest)) for weight, own in self._rules[first]]
        return [(1, first.bars if first else 0, rest)]

    def draw(self, bars: int | None, rng: np.random.Generator) -> Form:
        if bars is None:
            bars = weighted(list(self.lengths), list(self.lengths.values()), rng)
        elif bars not in self.lengths:
            known = ", ".join(map(str, sorted(self.lengths)))
            raise PyharmError(f"No form of the {self._dance} has {bars} bars. Choose from {known}, or add a form.")
        items = list(self._derived(bars, rng))
        signs = (place for place, item in enumerate(items) if item is None)
        return Form(tuple(filter(None, items)), tuple(place - earlier for earlier, place in enumerate(signs)))

    def _derived(self, bars: int, rng: np.random.Generator) -> Iterator[FormPhrase | None]:
        items: Items = (0,)
        while items:
            if not isinstance(items[0], int):
                yield items[0]
            _, own, items = weighted(*self._chances(items, bars), rng)
            bars -= own

    @kept
    def _chances(self, items: Items, bars: int) -> tuple[list[Expansion], Floats]:
        """The steps, each with the total weight of the forms of this length that take it."""
        steps = self._steps(items)
        return steps, np.array([weight * self._weights(rest).get(bars - own, 0) for weight, own, rest in steps], float)
