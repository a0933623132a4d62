"""Train several learners, each on a shuffle of its own, over one generation or more."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from pyharm.errors import PyharmError
from pyharm.language.adios.ensemble import Ensemble, seeded
from pyharm.language.adios.grammar import Grammar, Sentence
from pyharm.language.adios.learner import distil
from pyharm.language.adios.parsing import foreseen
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
    """Learn from sentences of words. `classes` are equivalence classes that the learners may reuse from the start."""
    corpus, settings, classes = _checked(sentences), settings or Settings(), list(classes)
    random = seeded(seed)
    ensemble = _first_generation(corpus, settings, classes, random)
    for _ in range(1, settings.generations):
        larger = (*corpus, *ensemble.generate(len(corpus), random.getrandbits(64)))
        learners = (_learner(larger, settings, classes, number, random) for number in range(len(ensemble.learners)))
        ensemble = replace(ensemble, learners=tuple(sorted(learners, key=lambda each: sum(map(len, each.paths)))))
    return replace(ensemble, seed=seed, about=dict(about or {}))


def _first_generation(
    corpus: tuple[Sentence, ...], settings: Settings, classes: Sequence[Collection[str]], random: Random
) -> Ensemble:
    learners = [_learner(corpus, settings, classes, 0, random)]
    quorum = 1
    if settings.learners != 1:
        seen = [foreseen(learners[0], corpus)]
        if settings.learners or settings.votes or sum(map(len, corpus)) <= LARGE or foresight(seen) >= HOPELESS:
            numbers = range(1, settings.learners or LEARNERS)
            learners += (_learner(corpus, settings, classes, number, random) for number in numbers)
            seen += (foreseen(learner, corpus) for learner in learners[1:])
            quorum, merits = elect(learners, seen, corpus, random)
            learners = [learner for _, learner in sorted(zip(merits, learners), key=lambda pair: -pair[0])]
    return Ensemble(tuple(learners), settings.votes or quorum, corpus, settings, 0)


def _learner(
    corpus: Sequence[Sentence], settings: Settings, classes: Sequence[Collection[str]], number: int, random: Random
) -> Grammar:
    own = replace(settings, window=settings.window or WINDOWS[number % len(WINDOWS)])
    shuffled = random.sample(corpus, len(corpus))
    grammar = distil(shuffled, own, classes)
    paths = dict(zip(shuffled, grammar.paths))
    return replace(grammar, paths=tuple(paths[sentence] for sentence in corpus))


def _checked(sentences: Iterable[Sequence[str]]) -> tuple[Sentence, ...]:
    corpus = tuple(tuple(sentence) for sentence in sentences if sentence)
    if not corpus:
        raise PyharmError("There are no sentences to learn from. Give some, one to a line.")
    if (longest := max(map(len, corpus))) > MAX_SENTENCE:
        raise PyharmError(
            f"A sentence has {longest:,} words, and the limit is {MAX_SENTENCE:,}. Cut it into shorter ones."
        )
    if (size := sum(map(len, corpus))) > MAX_WORDS:
        raise PyharmError(f"The corpus has {size:,} words, and the limit is {MAX_WORDS:,}. Learn from a part of it.")
    return corpus
