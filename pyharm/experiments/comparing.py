"""Compare the harmony of groups of real pieces."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Ints
from pyharm.experiments import chance
from pyharm.experiments.habits import Profile
from pyharm.language.ngrams import NGrams
from pyharm.model.kinship import kin_numbers

LEVEL = 0.05
LEAST = 5
"""A habit is tested if this many different pieces show it, whatever their groups."""
FOLDS = 5


class Group(NamedTuple):
    pieces: int
    different: int
    """Counting a piece with its doubles and copies as one."""
    beats: int
    modes: dict[str, int]
    methods: list[str]


class Rate(NamedTuple):
    times: int
    total: int
    low: float
    high: float
    """With `low`, the 95% interval of the percentage."""

    @property
    def percent(self) -> float:
        return 100 * self.times / self.total if self.total else math.nan


class Difference(NamedTuple):
    topic: str
    mode: str | None
    name: str
    of: str
    rates: dict[str, Rate]
    p: float
    """Allowing for all the rates tested. NaN if too few pieces show the habit."""

    @property
    def gap(self) -> float:
        """In percentage points, between the highest group and the lowest."""
        known = [rate.percent for rate in self.rates.values() if rate.total]
        return max(known) - min(known)

    @property
    def beyond_chance(self) -> bool:
        return self.p <= LEVEL


class Recognition(NamedTuple):
    """How well models of the groups tell held-out pieces apart."""

    confusion: dict[str, dict[str, int]]
    """For each group, how many of its pieces were given to each."""
    percent: float
    """The mean over the groups of the percentage placed rightly, so that the largest does not decide it."""
    chance: float
    luck: float
    """The 99th percentile of what the same guesses score when they are shuffled."""


@dataclass(frozen=True, repr=False)
class Findings:
    groups: dict[str, Group]
    differences: list[Difference]
    """Those beyond chance come first, and then the biggest gaps."""
    recognition: Recognition | None
    """None if a group has fewer different pieces than there are folds."""


def findings(groups: Mapping[str, Sequence[Profile]], seed: int) -> Findings:
    """The unit is a piece, with whatever doubles and copies it has in its group."""
    names, rng = list(groups), np.random.default_rng(seed)
    pieces = [piece for members in groups.values() for piece in members]
    group = np.arange(len(names)).repeat(list(map(len, groups.values())))
    family = np.array(kin_numbers([piece.progression for piece in pieces]))
    units, unit = np.unique(np.column_stack([group, family]), axis=0, return_inverse=True)
    sizes = {
        name: Group(
            len(members),
            int((units[:, 0] == number).sum()),
            sum(piece.progression.beats() for piece in members),
            dict(sorted(Counter(piece.heading.mode for piece in members).items())),
            sorted({piece.heading.method for piece in members}),
        )
        for number, (name, members) in enumerate(groups.items())
    }
    differences = _differences(names, pieces, unit.ravel(), units[:, 0], rng)
    enough = all(size.different >= FOLDS for size in sizes.values())
    return Findings(sizes, differences, _recognition(names, pieces, unit.ravel(), units, rng) if enough else None)


def _differences(
    names: Sequence[str], pieces: Sequence[Profile], unit: Ints, group: Ints, rng: np.random.Generator
) -> list[Difference]:
    habits = {habit: n for n, habit in enumerate(dict.fromkeys(habit for piece in pieces for habit in piece.habits))}
    occasions = {occasion: n for n, occasion in enumerate(dict.fromkeys(occasion for occasion, _ in habits))}
    counts, chances = np.zeros((len(group), len(habits))), np.zeros((len(group), len(occasions)))
    for row, piece in zip(unit, pieces):
        counts[row, [habits[habit] for habit in piece.habits]] += list(piece.habits.values())
        chances[row] += [piece.occasions[occasion] for occasion in occasions]
    totals = chances[:, [occasions[occasion] for occasion, _ in habits]]

    rates = []
    for own in group == np.arange(len(names))[:, None]:
        sums = (table[own].sum(axis=0).astype(int).tolist() for table in (counts, totals))
        rates.append(list(map(Rate, *sums, *(100 * chance.intervals(counts[own], totals[own], rng)).tolist())))
    shared = np.array([[rate.total > 0 for rate in own] for own in rates]).sum(axis=0) > 1
    tested = shared & ((counts > 0).sum(axis=0) >= LEAST)
    p = np.full(len(habits), np.nan)
    p[tested] = chance.p_values(counts[:, tested], totals[:, tested], group, rng)
    found = (
        Difference(topic, mode, name, of, {group: own[n] for group, own in zip(names, rates)}, float(p[n]))
        for ((topic, mode, of), name), n in habits.items()
        if shared[n]
    )
    return sorted(found, key=lambda row: (not row.beyond_chance, -row.gap, row.topic, row.mode or "", row.name))


def _recognition(
    names: Sequence[str], pieces: Sequence[Profile], unit: Ints, units: Ints, rng: np.random.Generator
) -> Recognition:
    """Bigrams of chords, with no background. A family is held out whole, even if it lies in several groups."""
    turn: dict[int, int] = {}
    for number in range(len(names)):
        own = rng.permutation(units[units[:, 0] == number, 1]).tolist()
        dealt = Counter(turn[family] for family in own if family in turn)
        for family in (family for family in own if family not in turn):
            turn[family] = min(range(FOLDS), key=dealt.__getitem__)
            dealt[turn[family]] += 1
    group, fold = units[unit, 0], np.array([turn[family] for family in units[unit, 1].tolist()])
    strings = [piece.words for piece in pieces]
    vocabulary = sorted({word for string in strings for word in string})
    fits = np.zeros((len(pieces), len(names)))
    for number, out in np.ndindex(len(names), FOLDS):
        kept = compress(strings, (group == number) & (fold != out))
        model = NGrams([*kept] or [()], 2, "kneser-ney", vocabulary=vocabulary)
        fits[fold == out, number] = model.log_probabilities([*compress(strings, fold == out)])
    guess = fits.argmax(axis=1)
    worth = 100 / len(names) / np.bincount(group)[group]
    lucky = [worth @ (rng.permutation(guess) == group) for _ in range(chance.RESAMPLES)]
    confusion = {
        name: dict(zip(names, np.bincount(guess[group == number], minlength=len(names)).tolist()))
        for number, name in enumerate(names)
    }
    return Recognition(confusion, float(worth @ (guess == group)), 100 / len(names), float(np.percentile(lucky, 99)))
