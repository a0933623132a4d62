"""N-gram models over any tokens (§3.1, §3.2, §6.6)."""

import math
import random
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, count, repeat

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, spread
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.lm.automata import END, MAX_LENGTH, START, UNKNOWN, Network, Token, check_size
from pyharm.lm.counts import END_CODE, START_CODE, Counts, find
from pyharm.lm.smoothing import METHODS, discounted

MAX_ORDER = 32
MAX_TABLE = 1 << 18
"""A model with no more possible n-grams than this scores batches from a table of them all."""
_BLOCK = 1 << 15


def _framed(strings: Iterable[Iterable[Token]]) -> Iterator[Token]:
    return chain.from_iterable(chain.from_iterable(zip(repeat((START,)), strings, repeat((END,)))))


class NGrams:
    """A model of strings of any tokens. Memory follows the n-grams seen.

    A smoothed model gives every unseen token the probability of UNKNOWN, unless `vocabulary` names the tokens that
    exist besides those seen. `discount` fixes Kneser-Ney's discount, which is otherwise estimated.

    >>> model = NGrams(["the man bites the dog".split(), "the dog bites the man".split()], order=2)
    >>> model.distribution(["the"])
    {'man': 0.5, 'dog': 0.5}
    >>> round(model.probability("the dog bites the dog".split()), 4)
    0.0625
    """

    def __init__(
        self,
        strings: Iterable[Iterable[Token]],
        order: int = 3,
        smoothing: str = "mle",
        *,
        vocabulary: Iterable[Token] | None = None,
        discount: float | None = None,
    ) -> None:
        check_range("The order", order, 1, MAX_ORDER)
        check_choice("smoothing", smoothing, METHODS)
        if discount is not None and not (smoothing == "kneser-ney" and 0 < discount <= 1):
            raise PyharmError("A discount is for kneser-ney smoothing. Choose one above 0 and at most 1.")
        self.order, self.smoothing = order, smoothing
        self._scored = 0
        """How many symbols have been scored, which tells when a table will repay its making."""
        codes: dict[Token, int] = defaultdict(count(2).__next__, {START: START_CODE, END: END_CODE})
        text = np.fromiter(map(codes.__getitem__, _framed(strings)), dtype=np.int64)
        if not len(text):
            raise PyharmError("There is nothing to learn from. Give at least one string.")
        unseen = vocabulary if vocabulary is not None else [UNKNOWN] * (smoothing != "mle")
        self.tokens: tuple[Token, ...] = tuple(dict.fromkeys([*codes, *unseen]))
        """A token's place here is its code. START and END come first."""
        self.codes: Mapping[Token, int] = {token: code for code, token in enumerate(self.tokens)}
        self.counts = Counts.of(text, len(self.tokens), order)
        self.estimate = (
            discounted(self.counts, lambda _: np.full(3, discount))
            if discount
            else METHODS[smoothing](self.counts, text)
        )

    def __len__(self) -> int:
        """The number of parameters: distinct n-grams seen, as Table 3 counts them."""
        return int(self.counts.whole[self.counts.source].sum())

    def __repr__(self) -> str:
        return f"<NGrams of order {self.order}, {self.smoothing}: {len(self):,} seen>"

    def encode(self, strings: Iterable[Iterable[Token]]) -> Ints:
        """The strings' codes in one array, each string between START and END. A token with no code is -1."""
        return np.fromiter(map(self.codes.get, _framed(strings), repeat(self.codes.get(UNKNOWN, -1))), dtype=np.int32)

    def chances(self, contexts: Ints, symbols: Ints) -> Floats:
        """The probability of each symbol after its context, both by number."""
        counts, (share, rest) = self.counts, self.estimate
        total, left = np.zeros(len(symbols)), (symbols > START_CODE).astype(float)
        going = np.arange(len(symbols))
        while len(going):
            gram, found = find(counts.grams, contexts * counts.symbols + symbols[going])
            total[going] += left[going] * share[gram] * found
            left[going] *= rest[contexts]
            going, contexts = going[contexts > 0], counts.parent[contexts[contexts > 0]]
        total += left / (counts.symbols - 1)
        return total

    def _rows(self, contexts: Ints) -> Floats:
        symbols = np.arange(len(self.tokens))
        return self.chances(contexts.repeat(len(symbols)), np.tile(symbols, len(contexts))).reshape(-1, len(symbols))

    def predictions(self, string: Iterable[Token]) -> Floats:
        """A row for each place in the string and for the one after it: the probability of each of `tokens` there."""
        text = self.encode([string])
        return self._rows(self.counts.longest(text, np.arange(1, len(text))))

    def distribution(self, before: Sequence[Token]) -> dict[Token, float]:
        """The probability of each token that can follow. Without smoothing, none follows an unseen context."""
        text = self.encode([before])
        (row,) = self._rows(self.counts.longest(text, np.array([len(text) - 1])))
        return {token: chance for token, chance in zip(self.tokens, row.tolist()) if chance}

    def _logs(self, text: Ints, places: Ints) -> Floats:
        with np.errstate(divide="ignore"):
            logs = np.log(self.chances(self.counts.longest(text, places), text[places]))
        return np.where(text[places] == START_CODE, 0, logs)

    @cached_property
    def _table(self) -> Floats:
        every = np.indices((len(self.tokens),) * self.order).reshape(self.order, -1).T.ravel()
        return self._logs(every, np.arange(self.order - 1, len(every), self.order))

    def score_encoded(self, text: Ints) -> Floats:
        """The natural logarithm of each symbol's probability, in the result of `encode`. START scores 0."""
        size, lead = len(self.tokens), self.order - 1
        self._scored += len(text)
        if size**self.order > min(MAX_TABLE, 16 * self._scored) or text.min(initial=0) < 0:
            return self._logs(text, np.arange(len(text)))
        logs, padded = np.empty(len(text)), np.concatenate([np.full(lead, START_CODE, text.dtype), text])
        for start in range(0, len(text), _BLOCK):  # blocks stay in the processor's cache
            stop = min(start + _BLOCK, len(text))
            index = padded[start:stop].astype(np.int32)
            for ahead in range(1, self.order):
                index *= size
                index += padded[start + ahead : stop + ahead]
            self._table.take(index, out=logs[start:stop], mode="wrap")
        return logs

    def log_probabilities(self, strings: Iterable[Iterable[Token]]) -> Floats:
        """`log_probability` of many strings at once."""
        text = self.encode(strings)
        return np.add.reduceat(self.score_encoded(text), np.flatnonzero(text == START_CODE))

    def log_probability(self, string: Iterable[Token]) -> float:
        """The natural logarithm of equation 2, the end symbol included."""
        return float(self.log_probabilities([string])[0])

    def probability(self, string: Iterable[Token]) -> float:
        """Equation 2."""
        return math.exp(self.log_probability(string))

    def mean_probability(self, string: Sequence[Token]) -> float:
        """Equation 4: the geometric mean of the transitions' probabilities, which takes length out of account."""
        return math.exp(self.log_probability(string) / (len(string) + 1))

    def perplexity(self, strings: Iterable[Iterable[Token]]) -> float:
        """Per token, each string's end included."""
        text = self.encode(strings)
        if not len(text):
            raise PyharmError("There is nothing to score. Give at least one string.")
        return math.exp(-self.score_encoded(text).sum() / np.count_nonzero(text))

    @cached_property
    def _start(self) -> int:
        return int(self.counts.longest(np.array([START_CODE]), np.array([1]))[0])

    def _after(self, contexts: Ints, symbols: Ints) -> Ints:
        """The context that holds once each symbol has followed its own."""
        counts = self.counts
        after, going = np.zeros_like(contexts), np.arange(len(contexts))
        while len(going):
            gram, found = find(counts.grams, contexts * counts.symbols + symbols[going])
            after[going[found]] = counts.following[gram[found]]
            more = ~found & (contexts > 0)
            going, contexts = going[more], counts.parent[contexts[more]]
        return after

    def generate(self, count: int = 1, seed: int | None = None) -> list[list[Token]]:
        """§3.1.2: draw strings, each until END comes up. UNKNOWN is never drawn."""
        chance, symbols = random.Random(seed).random, np.arange(len(self.tokens))
        drawable = np.array([token is not UNKNOWN for token in self.tokens])
        wheels: dict[int, tuple[list[float], list[Token], list[int]]] = {}

        def wheel(context: int) -> tuple[list[float], list[Token], list[int]]:
            if len(wheels) * len(symbols) > MAX_TABLE * 8:
                wheels.clear()
            row = self._rows(np.array([context]))[0] * drawable
            possible = np.flatnonzero(row)
            after = self._after(np.full_like(possible, context), possible)
            sums = np.cumsum(row[possible] / row.sum())[:-1]
            wheels[context] = sums.tolist(), [self.tokens[symbol] for symbol in possible.tolist()], after.tolist()
            return wheels[context]

        strings = []
        for _ in range(count):
            string: list[Token] = []
            context = self._start
            for _ in range(MAX_LENGTH):
                sums, tokens, after = wheels.get(context) or wheel(context)
                pick = bisect(sums, chance())
                if tokens[pick] is END:
                    break
                string.append(tokens[pick])
                context = after[pick]
            else:
                raise PyharmError(f"Generation passed {MAX_LENGTH:,} symbols without ending. Try another seed.")
            strings.append(string)
        return strings

    @cached_property
    def network(self) -> Network:
        """The whole model. A smoothed one has an arc for every token at every state."""
        if self.smoothing == "mle":
            return self._network(self.counts.source, self.counts.symbol)
        contexts, size = len(self.counts.contexts), len(self.tokens)
        check_size(contexts * size)
        return self._network(*np.divmod(np.arange(contexts * size), size))

    @cached_property
    def attested_network(self) -> Network:
        """The model without those pairs of neighbouring tokens that were never seen, renormalised."""
        if self.smoothing == "mle":
            return self.network
        counts = self.counts
        pair = np.arange(len(counts.contexts))
        while (long := counts.length[pair] > 1).any():
            pair[long] = counts.parent[pair[long]]
        check_size(int(np.diff(counts.first_gram)[pair].sum()))
        source, gram = spread(counts.first_gram[pair], counts.first_gram[pair + 1])
        return self._network(source, counts.symbol[gram])

    def _network(self, source: Ints, symbol: Ints) -> Network:
        final, weight = len(self.counts.contexts), self.chances(source, symbol)
        possible: Bools = weight > 0
        target = self._after(source, symbol)
        whole = Network(self.tokens, final + 1, self._start, final, source, symbol, target, weight, self._context)
        return whole.keeping(possible)

    def _context(self, state: int) -> tuple[Token, ...]:
        return tuple(self.tokens[code] for code in self.counts.spelled(state))
