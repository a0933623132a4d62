"""From counts to probabilities (§3.1, §3.2, §11.6).

Every method has one form: P(w | context) = share[context, w] + rest[context] * P(w | the context's parent).
Under the empty context lies the uniform distribution.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.lm.counts import START_CODE, Counts

FALLBACK_DISCOUNT = 0.75
"""Serves where the counts are too few to estimate a discount."""
EM_ROUNDS = 50


class Estimate(NamedTuple):
    share: Floats
    """For each n-gram."""
    rest: Floats
    """For each context."""


def _relative_frequency(counts: Counts) -> Floats:
    return counts.count / np.bincount(counts.source, counts.count)[counts.source]


def maximum_likelihood(counts: Counts, text: Ints) -> Estimate:
    """Equation 1. Nothing follows a context that was never seen."""
    return Estimate(_relative_frequency(counts) * counts.whole[counts.source], np.zeros(len(counts.contexts)))


def interpolated(counts: Counts, text: Ints) -> Estimate:
    """Equation 3. Each order takes a fixed part of what the higher ones leave; an unseen context takes none."""
    part = _held_out_parts(counts, text)[counts.length]
    return Estimate(_relative_frequency(counts) * part[counts.source], 1 - part)


def _held_out_parts(counts: Counts, text: Ints) -> Floats:
    """Expectation-maximisation, with each string held out in turn; or each symbol, if there is one string."""
    unit = np.cumsum(text == START_CODE)
    if unit[-1] == 1:
        unit = np.arange(len(text))

    def elsewhere(items: Ints, units: Ints) -> Ints:
        _, pair, within = np.unique(items * len(text) + units, return_inverse=True, return_counts=True)
        return np.bincount(items)[items] - within[pair]

    frequency, seen = np.zeros((counts.order, len(text))), np.zeros((counts.order, len(text)), dtype=bool)
    for length, (places, grams) in enumerate(counts.occurrences):
        total = elsewhere(counts.source[grams], unit[places])
        frequency[length, places] = elsewhere(grams, unit[places]) / np.maximum(total, 1)
        seen[length, places] = total > 0
    parts = np.full(counts.order, 0.5)
    for _ in range(EM_ROUNDS):
        taken = parts[:, None] * seen
        left = np.cumprod(1 - taken[::-1], axis=0)[::-1]
        credit = np.vstack([left[0] / (counts.symbols - 1), taken * frequency])
        credit[1:-1] *= left[1:]
        credit /= credit.sum(axis=0)
        offered = (np.cumsum(credit, axis=0)[1:] * seen).sum(axis=1)
        parts = (credit[1:].sum(axis=1) + 0.5) / (offered + 1)  # half a count each way keeps every weight above 0
    return parts


def kneser_ney(counts: Counts, text: Ints) -> Estimate:
    """Interpolated Kneser-Ney with one discount an order, n1 / (n1 + 2 n2)."""
    return discounted(counts, _one_discount)


def modified_kneser_ney(counts: Counts, text: Ints) -> Estimate:
    """Three discounts an order, for n-grams seen once, twice and more often."""
    return discounted(counts, _three_discounts)


def _one_discount(n: Ints) -> Floats:
    return np.full(3, n[1] / (n[1] + 2 * n[2]) if n[1] and n[2] else FALLBACK_DISCOUNT)


def _three_discounts(n: Ints) -> Floats:
    single, times = _one_discount(n), np.arange(1, 4)
    if not n[1:5].all():
        return single
    discounts: Floats = times - (times + 1) * single * n[2:5] / n[1:4]
    return discounts if (discounts > 0).all() else single


def discounted(counts: Counts, discounts: Callable[[Ints], Floats]) -> Estimate:
    """Kneser-Ney. `discounts` maps an order's counts of counts to what counts of 1, 2 and 3 or more give up."""
    continuations = np.bincount(counts.shorter + 1, minlength=len(counts.grams) + 1)[1:]
    count = np.where(counts.whole[counts.source], counts.count, continuations)
    length = counts.length[counts.source]
    table = np.array(
        [discounts(np.bincount(np.minimum(count[length == k], 5), minlength=6)) for k in range(counts.order)]
    )
    given_up = table[length, np.minimum(count, 3) - 1]
    total = np.bincount(counts.source, count)
    return Estimate((count - given_up) / total[counts.source], np.bincount(counts.source, given_up) / total)


METHODS: dict[str, Callable[[Counts, Ints], Estimate]] = {
    "mle": maximum_likelihood,
    "interpolated": interpolated,
    "kneser-ney": kneser_ney,
    "modified-kneser-ney": modified_kneser_ney,
}
