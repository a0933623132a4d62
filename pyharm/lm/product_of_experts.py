"""A log-linear product of small models, with weights fitted on held-out strings. Users call it the mixture.

Its core reads one small state: the latest symbol, the one before the last change, and the place in the cycle. So
the core is a finite network. The whole product adds longer contexts, and a memory of the string so far.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, narrowed, one_thread
from pyharm.lm.experts import (
    Alphabet,
    BackoffChain,
    History,
    Tallies,
    TimedString,
    cache_counts,
    decaying_shares,
    smoothed,
)

SYMBOLS = BackoffChain(("", "now", "place", "was1"))
CHANGES = BackoffChain(("", "now", "was1"), changes=True)
INTERVALS = BackoffChain(("~now", "place", "~was1"), relative=True)
CORE = (SYMBOLS, CHANGES, INTERVALS)
LONGER = (
    BackoffChain(("now", "was1", "was2", "was3"), changes=True),
    BackoffChain(("~now", "~was1", "~was2", "~was3"), relative=True, changes=True),
    BackoffChain(("~now", "run place", "~was1", "~back3 ~back4"), relative=True),
    BackoffChain(("place", "parity run", "cycle", "now"), relative=True),
)
MEMORY = (
    BackoffChain(("", "now", "place", "back2", "back3 back4", "back5 back6 back7")),
    BackoffChain(("now", "was1", "was2", "was3 was4"), changes=True),
    BackoffChain(("", "place", "run", "~now", "~was1", "~back3 ~back4"), relative=True),
    BackoffChain(("~now", "~was1", "~was2"), relative=True, changes=True),
    BackoffChain(("place cycle", "now")),
)
HALF_LIVES = (2, 6, 16)
ECHOES = (1, 2, 4)
"""A string may repeat, exactly or shifted, what it did this many cycles ago."""
FOLDS = 4
SAMPLE = {False: 100_000, True: 400_000}
"""The held-out places that fit the weights of the core, and of the whole, times the size of the alphabet."""
BATCH = 4_000

RIDGE = 8.0
"""How strongly the weights are pulled towards their prior."""
MAX_STEPS = 30
TOLERANCE = 2e-3
"""The gain in nats an outcome below which fitting stops."""
_BLOCK = 128


class _Counts(NamedTuple):
    wide: Tallies
    own: Tallies
    """Without the background."""


class _SampleScores:
    """One expert's scores by (case, outcome). Most rows recur, so a batch keeps each of its distinct rows once."""

    def __init__(self, outcomes: int) -> None:
        self._distinct: Floats = np.empty((0, outcomes), dtype=np.float32)
        self._row: Ints = np.empty(0, dtype=np.int8)
        self._hash: Ints = np.random.default_rng(0).integers(2**62, size=outcomes) * 2 + 1

    def extend(self, rows: Floats) -> None:
        rows = np.add(rows, 0, dtype=np.float32, order="C")  # which makes -0.0 hash as 0.0 does
        keys, row = np.unique(np.einsum("co,o->c", rows.view(np.int32), self._hash), return_inverse=True)
        example = np.empty(len(keys), dtype=np.intp)
        example[row] = np.arange(len(row))
        self._row = narrowed(np.append(self._row, row + len(self._distinct)))
        self._distinct = np.concatenate([self._distinct, rows.take(example, axis=0)])

    def rows(self, cases: slice) -> Floats:
        return self._distinct.take(self._row[cases], axis=0)

    def times(self, weight: float) -> Floats:
        return (weight * self._distinct).take(self._row, axis=0)

    def of(self, outcomes: Ints) -> Floats:
        """The score of one outcome in each case."""
        return self._distinct[self._row, outcomes]


class ProductOfExperts:
    """The first `own` strings are the corpus, and the rest a background that it leans on.

    Strings of one `family` are held out together.
    """

    def __init__(self, alphabet: Alphabet, strings: Sequence[TimedString], own: int, family: Sequence[int]) -> None:
        self.alphabet, self._strings, self._own, self._family = alphabet, strings, own, np.array(family)
        self._corpus = History.of(alphabet, strings)
        self._weights: dict[bool, Floats] = {}

    def predict(self, strings: Sequence[TimedString]) -> Iterator[Floats]:
        """For each string, the probability of every symbol at each place, given only what came before."""
        weights = self._fitted(whole=True)
        sizes = np.array([len(string.symbols) for string in strings])
        batch = np.cumsum(sizes) // BATCH
        for number in np.unique(batch):
            members = np.flatnonzero(batch == number)
            asked = History.of(self.alphabet, [strings[n] for n in members.tolist()])
            with one_thread():
                chances = _combine(self._scores(asked, self._everything, whole=True), weights)
            yield from np.split(chances, np.cumsum(sizes[members])[:-1])

    def core(self, now: Ints, was: Ints, step: Ints, period: int) -> Floats:
        """The core's probability of every symbol in each state."""
        asked = History(self.alphabet, {"now": now, "was1": was, "step": step, "period": np.full_like(now, period)})
        return _combine(self._scores(asked, self._everything, whole=False), self._fitted(whole=False))

    @cached_property
    def _everything(self) -> _Counts:
        return self._counts(np.ones(len(self._strings), dtype=bool))

    def _counts(self, strings: Bools) -> _Counts:
        string = self._corpus["string"]
        return _Counts(
            Tallies(self._corpus, strings[string]), Tallies(self._corpus, strings[string] & (string < self._own))
        )

    def _fitted(self, whole: bool) -> Floats:
        if whole not in self._weights:
            scores, outcomes = self._held_out(whole)
            prior = np.zeros(len(scores))
            prior[len(SYMBOLS.links) - 1] = 1
            self._weights[whole] = _fit_weights(scores, outcomes, prior)
        return self._weights[whole]

    def _held_out(self, whole: bool) -> tuple[list[_SampleScores], Ints]:
        """Scores for a sample of strings, from counts without their families. The background fills a short sample."""
        shuffled = np.random.default_rng(0).permutation(len(self._strings))
        order = shuffled[np.argsort(shuffled >= self._own, kind="stable")]
        wanted = SAMPLE[whole] // len(self.alphabet)
        longest = wanted // FOLDS
        sizes = np.array([min(len(self._strings[n].symbols), longest) for n in order])
        sample = order[np.cumsum(sizes) - sizes < wanted]
        fold = np.unique(self._family[sample], return_inverse=True)[1] % FOLDS
        scores: dict[int, _SampleScores] = defaultdict(lambda: _SampleScores(len(self.alphabet)))
        outcomes: list[int] = []
        for number in np.unique(fold):
            held = sample[fold == number]
            asked = History.of(
                self.alphabet, [TimedString(*(part[:longest] for part in self._strings[n])) for n in held]
            )
            counts = self._counts(~np.isin(self._family, self._family[held]))
            found = self._scores(asked, counts, whole, in_domain=held[asked["string"]] < self._own)
            for expert, rows in enumerate(found):  # one at a time, since they take more memory than all else
                scores[expert].extend(rows)
            outcomes += asked["next"].tolist()
        return list(scores.values()), np.array(outcomes)

    def _scores(self, asked: History, counts: _Counts, whole: bool, in_domain: Bools | None = None) -> Iterator[Floats]:
        """Each expert's scores by (place, symbol).

        `in_domain` marks the places that come from the corpus's own kind of string; by default, all do.
        """
        stays = (asked["now"][:, None] == np.arange(len(self.alphabet))).astype(np.float32)
        predictions = {chain: counts.wide.predictions(chain, asked) for chain in CORE + LONGER * whole}
        for chain, links in predictions.items():
            yield from (np.log(link) * (1 - stays * chain.changes) for link in links)
        yield from (stays, stays * (asked["step"] == 0)[:, None])
        yield from (stays * np.log(link) for link in predictions[SYMBOLS][-2:])
        if 0 < self._own < len(self._strings):
            trusted = np.float32(1) if in_domain is None else in_domain[:, None]
            for chain in (SYMBOLS, INTERVALS):
                pairs = zip(counts.own.predictions(chain, asked)[1:], predictions[chain][1:])
                yield from (np.log(0.5 + 0.5 * narrow / wide) * trusted for narrow, wide in pairs)
            yield stays * trusted
        if whole:
            yield from self._memory(asked, counts.wide.affinities, predictions[SYMBOLS][-1], stays)

    def _memory(self, asked: History, affinities: Floats, expected: Floats, stays: Floats) -> Iterator[Floats]:
        for chain in MEMORY:
            for counts in cache_counts(chain, asked):
                surprise = np.log(smoothed(counts * 2, expected) / expected)
                yield surprise * (1 - stays)
                if not chain.changes:
                    yield surprise * stays
        for half_life in HALF_LIVES:
            shares = decaying_shares(asked, half_life)
            yield np.log(shares + 0.02) * (1 - stays)
            yield shares @ affinities
        symbols = np.arange(len(self.alphabet))
        for cycles in ECHOES:
            lag = np.int64(cycles) * asked["period"]
            asked["echoed"] = np.where(asked.lagged(lag, "~next") == asked["~next"], -1, 0)
            matched = np.array([asked.lagged(back, "echoed") < 0 for back in (1, 2, 3)], dtype=np.float32).sum(axis=0)
            same = asked.lagged(lag)[:, None] == symbols
            shifted = asked.lagged(lag, "~next")[:, None] == self.alphabet.relative[asked["now"], :-1]
            yield from (same * (1 - stays), shifted * (1 - stays), shifted * matched[:, None])


def _combine(scores: Iterable[Floats], weights: Floats) -> Floats:
    """From each expert's scores by (case, outcome) to probabilities."""
    return _normalised(weight * score for weight, score in zip(weights.tolist(), scores))


def _normalised(weighted: Iterable[Floats]) -> Floats:
    chances: Floats = reduce(np.add, weighted).astype(float)
    chances -= chances.max(axis=1, keepdims=True)
    np.exp(np.maximum(chances, -50, out=chances), out=chances)
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


@one_thread()
def _fit_weights(scores: Sequence[_SampleScores], outcomes: Ints, prior: Floats) -> Floats:
    """Newton's method, halving any step that does not help."""
    cases = np.arange(len(outcomes))
    observed = np.column_stack([each.of(outcomes) for each in scores]).sum(axis=0, dtype=float)

    def loss(weights: Floats) -> tuple[float, Floats]:
        chances = _normalised(map(_SampleScores.times, scores, weights.tolist()))
        return RIDGE / 2 * ((weights - prior) ** 2).sum() - np.log(chances[cases, outcomes]).sum(), chances

    weights, (cost, chances) = prior, loss(prior)
    for _ in range(MAX_STEPS):
        expected, covariance = _moments(scores, chances.astype(np.float32))
        gradient = observed - expected - RIDGE * (weights - prior)
        step = np.linalg.solve(covariance + RIDGE * np.eye(len(prior)), gradient)
        while (trial := loss(weights + step))[0] > cost + 1e-6 * len(cases):
            step /= 2
        gain, weights, (cost, chances) = cost - trial[0], weights + step, trial
        if gain <= TOLERANCE * len(cases):
            break
    return weights


def _moments(scores: Sequence[_SampleScores], chances: Floats) -> tuple[Floats, Floats]:
    """The experts' mean scores and their covariance, summed over the cases."""
    experts = len(scores)
    means, covariance = np.zeros(experts), np.zeros((experts, experts))
    for start in range(0, len(chances), _BLOCK):
        rows = slice(start, start + _BLOCK)
        block, chance = np.array([each.rows(rows) for each in scores]), chances[rows]
        expected = np.einsum("eco,co->ec", block, chance)
        block -= expected[:, :, None]
        block *= np.sqrt(chance)
        deviations = block.reshape(experts, -1)
        means += expected.sum(axis=1)
        covariance += deviations @ deviations.T
    return means, covariance
