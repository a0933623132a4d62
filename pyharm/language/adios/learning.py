"""Train several learners, each on a shuffle of its own, over one generation or more."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pyharm.errors import PyharmError
from pyharm.language.adios.ensemble import Ensemble, seeded
from pyharm.language.adios.grammar import Grammar, Sentence
from pyharm.language.adios.learner import distil
from pyharm.language.adios.parsing import foreseen
from pyharm.language.adios.sentences import sentence
from pyharm.language.adios.settings import LEARNERS, WINDOWS, Settings
from pyharm.language.adios.voting import elect, foresight

MAX_SENTENCE = 2_000
MAX_WORDS = 1_000_000
LARGE = 10_000
HOPELESS = 0.05
"""With over LARGE words, a first learner that foresees less than this share is by default the only one."""


def learn(
    sentences: Iterable[Sequence[str]],
    settings: Settings | None = None,
    *,
    seed: int = 0,
    classes: Iterable[Collection[str]] = (),
    about: Mapping[str, Any] | None = None,
) -> Ensemble:
    """Learn from sentences of words. `classes` are equivalence classes that the learners may reuse from the start.

    The seed fixes the shuffles. With seed 0, the first learner reads the sentences in the order given.
    """
    corpus, settings, classes = _checked(sentences), settings or Settings(), list(classes)
    random = seeded(seed)

    def learner(text: Sequence[Sentence], number: int) -> Grammar:
        shuffled = random.sample(text, len(text)) if seed or number or text is not corpus else text
        grammar = distil(shuffled, replace(settings, window=settings.window or WINDOWS[number % len(WINDOWS)]), classes)
        paths = dict(zip(shuffled, grammar.paths))
        return replace(grammar, paths=tuple(paths[words] for words in text))

    learners, elected = [learner(corpus, 0)], None
    if _worth_company(learners[0], corpus, settings):
        learners += (learner(corpus, number) for number in range(1, settings.learners or LEARNERS))
        learners, elected = elect(learners, corpus, random)
    quorum, cautious = settings.votes or elected or 1, bool(elected and not settings.votes)
    ensemble = Ensemble(tuple(learners), quorum, cautious, corpus, settings, seed, dict(about or {}))
    for _ in range(1, settings.generations):
        larger = (*corpus, *ensemble.generate(len(corpus), random.getrandbits(64)))
        learners = [learner(larger, number) for number in range(len(learners))]
        ensemble = replace(ensemble, learners=tuple(sorted(learners, key=Grammar.length)))
    return ensemble


def _worth_company(first: Grammar, corpus: Sequence[Sentence], settings: Settings) -> bool:
    if settings.learners:
        return settings.learners > 1
    return bool(settings.votes) or sum(map(len, corpus)) <= LARGE or foresight([foreseen(first, corpus)]) >= HOPELESS


def _checked(sentences: Iterable[Sequence[str]]) -> tuple[Sentence, ...]:
    corpus = tuple(filter(None, map(sentence, sentences)))
    if not corpus:
        raise PyharmError("There are no sentences to learn from. Give some, one to a line.")
    if (longest := max(map(len, corpus))) > MAX_SENTENCE:
        raise PyharmError(
            f"A sentence has {longest:,} words, and the limit is {MAX_SENTENCE:,}. Cut it into shorter ones."
        )
    if (size := sum(map(len, corpus))) > MAX_WORDS:
        raise PyharmError(f"The corpus has {size:,} words, and the limit is {MAX_WORDS:,}. Learn from a part of it.")
    return corpus
