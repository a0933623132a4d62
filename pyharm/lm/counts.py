"""Count the n-grams of every order at once, as a tree of contexts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pyharm.arrays import Bools, Ints

START_CODE, END_CODE = 0, 1


def renumber(keys: Ints, bound: int) -> tuple[Ints, Ints]:
    """The distinct keys, all below `bound`, and each key's place among them. A small bound needs no sorting."""
    if bound > 4 * len(keys):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(bound, dtype=bool)
    present[keys] = True
    return np.flatnonzero(present), (np.cumsum(present) - 1)[keys]


def find(known: Ints, keys: Ints) -> tuple[Ints, Bools]:
    """Each key's place in the sorted, non-empty `known`, and whether it is there."""
    places = np.minimum(np.searchsorted(known, keys), len(known) - 1)
    return places, known[places] == keys


@dataclass(frozen=True, eq=False)
class Counts:
    """Contexts and n-grams, each numbered from the shortest to the longest.

    Context 0 is empty. Any other is its parent with an earlier symbol in front. None reaches back past START, which
    comes to the same as the paper's padding with n-1 of them. An n-gram is a context and the symbol after it.
    """

    symbols: int
    order: int
    contexts: Ints
    """parent * symbols + earliest symbol, in rising order; -1 for the empty context."""
    length: Ints
    """Of each context."""
    grams: Ints
    """context * symbols + symbol, in rising order."""
    count: Ints
    shorter: Ints
    """Each n-gram without its earliest symbol; -1 for a unigram."""
    occurrences: list[tuple[Ints, Ints]]
    """For each length of context: the places in the text that have one, and their n-grams."""

    @classmethod
    def of(cls, text: Ints, symbols: int, order: int) -> "Counts":
        """`text` is encoded strings, each between START and END."""
        places = np.flatnonzero(text)
        context, gram = np.zeros_like(places), np.full_like(places, -1)
        contexts, grams, shorter, occurrences = [np.array([-1])], [], [], []
        first_context = first_gram = 0
        for length in range(order):
            if length:
                if length > 1:
                    open_ = text[places - length + 1] != START_CODE
                    places, context, gram = places[open_], context[open_], gram[open_]
                keys, context = renumber(context * symbols + text[places - length], len(contexts[-1]) * symbols)
                contexts.append(keys + first_context * symbols)
                first_context += len(contexts[-2])
            keys, local = renumber(context * symbols + text[places], len(contexts[-1]) * symbols)
            grams.append(keys + first_context * symbols)
            shorter.append(np.empty_like(keys))
            shorter[-1][local] = gram
            gram = local + first_gram
            first_gram += len(keys)
            occurrences.append((places, gram))
        count = np.sum([np.bincount(gram, minlength=first_gram) for _, gram in occurrences], axis=0)
        lengths = np.repeat(np.arange(order), list(map(len, contexts)))
        joined = np.concatenate
        return cls(symbols, order, joined(contexts), lengths, joined(grams), count, joined(shorter), occurrences)

    @cached_property
    def parent(self) -> Ints:
        return self.contexts // self.symbols

    @cached_property
    def source(self) -> Ints:
        """Each n-gram's context."""
        return self.grams // self.symbols

    @cached_property
    def symbol(self) -> Ints:
        return self.grams % self.symbols

    @cached_property
    def first_gram(self) -> Ints:
        return np.searchsorted(self.source, np.arange(len(self.contexts) + 1))

    @cached_property
    def whole(self) -> Bools:
        """Whether each context is as long as the order and the start of the string allow."""
        whole: Bools = (self.length == self.order - 1) | (self.contexts % self.symbols == START_CODE)
        return whole

    @cached_property
    def following(self) -> Ints:
        """The context that holds after each n-gram; after END, a number past the last context."""
        after = np.zeros_like(self.grams)
        context_at = np.zeros(int(self.occurrences[0][0][-1]) + 3, dtype=np.int64)
        for length, (places, grams) in enumerate(self.occurrences):
            longer_places, longer_grams = self.occurrences[min(length + 1, self.order - 1)]
            context_at[longer_places] = self.source[longer_grams]
            after[grams] = context_at[places + 1]
        return np.where(self.symbol == END_CODE, len(self.contexts), after)

    def spelled(self, context: int) -> list[int]:
        """A context's symbols, the earliest first."""
        symbols = []
        while 0 < context < len(self.contexts):
            context, symbol = divmod(int(self.contexts[context]), self.symbols)
            symbols.append(symbol)
        return symbols

    def longest(self, text: Ints, places: Ints) -> Ints:
        """The longest counted context before each place of an encoded text. A negative code matches nothing."""
        context = np.zeros(len(places), dtype=np.int64)
        going = np.arange(len(places))
        for length in range(1, self.order):
            earlier = text[np.maximum(places[going] - length, 0)]
            longer, found = find(self.contexts, context[going] * self.symbols + earlier)
            found &= earlier >= 0
            going = going[found]
            context[going] = longer[found]
        return context
