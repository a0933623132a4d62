"""The three measures of Hermesh, Shacham, Mendiuk and Sandbank. Each is taken against the original corpus."""

import math
from statistics import fmean
from typing import NamedTuple

from pyharm.language.adios.ensemble import Ensemble
from pyharm.language.adios.grammar import Grammar, Pattern, Sentence
from pyharm.language.adios.parsing import charts

GENERATED = 1_000


class Measures(NamedTuple):
    compression: float
    """The length of the corpus written with patterns, over its own. Lower means more structure."""
    new_sentences: float
    """The share of generated sentences that are not in the corpus."""
    generalization_ability: float
    """The share of a pattern's instantiations that the corpus holds, on average. Lower means more generalisation."""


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


def derivations(grammar: Grammar) -> list[int]:
    """For each symbol, the number of ways to expand it."""
    ways = [1] * len(grammar.words)
    for rule in grammar.rules:
        inner = [ways[symbol] for symbol in rule[0]]
        ways.append(math.prod(inner) if isinstance(rule, Pattern) else sum(inner))
    return ways


def attested(grammar: Grammar, corpus: tuple[Sentence, ...]) -> dict[int, float]:
    """For each pattern, how many of its instantiations occur within a sentence, over how many it has."""
    patterns = grammar.patterns()
    found: dict[int, set[tuple[str | None, ...]]] = {symbol: set() for symbol in patterns}
    for chart in charts(grammar, list(set(corpus))):
        for symbol in patterns:
            found[symbol].update(chart.instances(symbol))
    ways = derivations(grammar)
    return {symbol: len(found[symbol]) / ways[symbol] for symbol in patterns}
