"""Learners of one corpus, the language that enough of them agree on, and the paper's measures of it."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from pyharm.adios.grammar import Grammar, Pattern, Sentence
from pyharm.adios.parsing import accepted, charts
from pyharm.errors import PyharmError, check_range, check_seed
from pyharm.options import Settings

MAX_COUNT = 1_000_000
PATIENCE = 5_000
"""Generation gives up after this many draws in a row that it cannot use."""
GENERATED = 1_000
"""How many sentences give the share that is new."""

Draw = Callable[[Grammar, Random], Sentence | None]
"""One try at a sentence from one learner."""


class NearestSentence:
    """Finds the least edit distance to any of some sentences. Each word is spelled as one letter, for speed."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        distinct = dict.fromkeys(sentences)
        self._letters = {word: chr(code) for code, word in enumerate(dict.fromkeys(chain(*distinct)), 1)}
        self._known = list(map(self._spelled, distinct))

    def _spelled(self, sentence: Sequence[str]) -> str:
        return "".join([self._letters.get(word, "\0") for word in sentence])

    def distance(self, sentence: Sequence[str]) -> int:
        from rapidfuzz import distance, process

        nearest = process.extractOne(self._spelled(sentence), self._known, scorer=distance.Levenshtein.distance)
        assert nearest is not None
        return int(nearest[1])


@dataclass(frozen=True)
class Ensemble:
    """Its language is the sentences that `quorum` learners accept. Every learner accepts the whole corpus."""

    learners: tuple[Grammar, ...] = field(repr=False)
    """The best first."""
    quorum: int
    cautious: bool
    """Whether a sentence is generated in proportion to its votes from the quorum up."""
    corpus: tuple[Sentence, ...] = field(repr=False)
    settings: Settings
    seed: int
    about: Mapping[str, Any] = field(default_factory=dict)
    """What the maker wants stored with the grammar, such as what its words mean. It must suit JSON."""

    def accepted(self, sentences: Sequence[Sentence]) -> list[bool]:
        """Much faster than asking about each sentence in turn."""
        return [count >= self.quorum for count in votes(self.learners, sentences)]

    def accepts(self, sentence: Sequence[str]) -> bool:
        return self.accepted([tuple(sentence)])[0]

    @cached_property
    def _nearest(self) -> NearestSentence:
        return NearestSentence(self.corpus)

    def distance(self, sentence: Sequence[str]) -> int:
        """The fewest words to change, add or drop to make this a sentence of the corpus."""
        return self._nearest.distance(sentence)

    def generate(
        self, count: int, seed: int | None = None, *, min_distance: int = 0, draw: Draw = Grammar.derive
    ) -> list[Sentence]:
        """Draw from one learner after another at random, and keep what has the votes and the distance.

        With the same seed, a smaller count gives the first of these sentences.
        """
        check_range("The count", count, 1, MAX_COUNT)
        check_range("The least distance", min_distance, 0, MAX_COUNT)
        kept: list[Sentence] = []
        wasted = 0
        for sentence in self._agreed(seeded(seed), draw, min(max(count, 16), 2_000)):
            if sentence and (not min_distance or self.distance(sentence) >= min_distance):
                kept.append(sentence)
                wasted = 0
            else:
                wasted += 1
            if len(kept) == count or wasted == PATIENCE:
                break
        if len(kept) < count:
            remedy = f"Ask for a distance below {min_distance}, or learn" if min_distance else "Learn"
            raise PyharmError(
                f"{PATIENCE:,} tries gave no sentence of the kind asked for. {remedy} from more sentences."
            )
        return kept

    def _agreed(self, random: Random, draw: Draw, batch: int) -> Iterator[Sentence | None]:
        """Endless draws, with None for each that lacks the votes."""
        while True:
            yield from self.voted([draw] * batch, random)
            batch = min(2 * batch, 2_000)

    def voted(self, draws: Sequence[Draw], random: Random) -> list[Sentence | None]:
        """Make each draw from a learner at random. It gives None if its sentence lacks the votes."""
        most = len(self.learners) if self.cautious else self.quorum
        tries = [(draw(random.choice(self.learners), random), random.randint(self.quorum, most)) for draw in draws]
        counts = votes(self.learners, [sentence or () for sentence, _ in tries]) if most > 1 else [1] * len(tries)
        return [sentence if count >= needed else None for (sentence, needed), count in zip(tries, counts)]


class Measures(NamedTuple):
    """The three of Hermesh, Shacham, Mendiuk and Sandbank. Each is taken against the original corpus."""

    compression: float
    """The length of the corpus written with patterns, over its own. Lower means more structure."""
    new_sentences: float
    """The share of generated sentences that are not in the corpus."""
    generalization_ability: float
    """The share of a pattern's instantiations that the corpus holds, on average. Lower means more generalisation."""


def votes(learners: Sequence[Grammar], sentences: Sequence[Sentence]) -> list[int]:
    """How many of the learners accept each sentence."""
    distinct = list(dict.fromkeys(sentences))
    counted = dict(zip(distinct, map(sum, zip(*(accepted(learner, distinct) for learner in learners)))))
    return [counted[sentence] for sentence in sentences]


def seeded(seed: int | None) -> Random:
    check_seed(seed)
    return Random(seed)


def measure(ensemble: Ensemble, seed: int = 0) -> Measures:
    """The first and last are means over the learners."""
    corpus, known = ensemble.corpus, set(ensemble.corpus)
    return Measures(
        compression(ensemble),
        fmean(sentence not in known for sentence in ensemble.generate(GENERATED, seed)),
        fmean(fmean(attested(learner, corpus).values() or [1]) for learner in ensemble.learners),
    )


def compression(ensemble: Ensemble) -> float:
    corpus = ensemble.corpus
    return fmean(sum(map(len, learner.paths[: len(corpus)])) for learner in ensemble.learners) / sum(map(len, corpus))


def attested(grammar: Grammar, corpus: tuple[Sentence, ...]) -> dict[int, float]:
    """For each pattern, how many of its instantiations occur within a sentence, over how many it has."""
    patterns = grammar.patterns()
    found: dict[int, set[tuple[str | None, ...]]] = {symbol: set() for symbol in patterns}
    for chart in charts(grammar, list(set(corpus))):
        for symbol in patterns:
            found[symbol].update(chart.instances(symbol))
    ways = _derivation_counts(grammar)
    return {symbol: len(found[symbol]) / ways[symbol] for symbol in patterns}


def _derivation_counts(grammar: Grammar) -> list[int]:
    """For each symbol, the number of ways to expand it."""
    ways = [1] * len(grammar.words)
    for rule in grammar.rules:
        inner = [ways[symbol] for symbol in rule[0]]
        ways.append(math.prod(inner) if isinstance(rule, Pattern) else sum(inner))
    return ways
