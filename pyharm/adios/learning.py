"""Train several learners, each on a shuffle of its own, and choose how many must agree.

## Voting among ADIOS learners

What a learner finds depends on the order of the sentences, and each over-generalises in its own way. So a grammar's
language is the sentences that a *quorum* of its learners accept. `--votes` sets the quorum, and 1 pools the learners,
as the paper does.

By default the quorum is estimated from the corpus. Recall is the share of the corpus that enough learners derive from
other sentences' paths. Precision is in proportion to that, over the share of generated sentences that pass. The quorum
with the best precision times recall squared is chosen. Recall counts twice because generation regains some precision:
it keeps a sentence with a probability that rises from the quorum to a unanimous vote.

On a sparse corpus, such as tunes, a vote would pass little but copies. So if the pooled recall is under a quarter, the
learners are pooled. By default only the first is kept if the corpus has over 10,000 words and its recall is under 5%,
or if there are many long repeats.

With `--generations`, each later generation learns from the corpus and as many sentences again, which the one before
generates.
"""

import logging
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from pyharm.adios.distillation import distil
from pyharm.adios.ensemble import Ensemble, seeded, votes
from pyharm.adios.grammar import Grammar, Sentence
from pyharm.adios.graph import SHORT, RepetitiveError
from pyharm.adios.parsing import leave_one_out
from pyharm.adios.texts import sentence
from pyharm.errors import PyharmError
from pyharm.options import LEARNERS, WINDOWS, Settings

MAX_SENTENCE = 2_000
MAX_WORDS = 1_000_000
LARGE = 10_000
HOPELESS = 0.05
"""With over LARGE words, a first learner whose recall is below this is by default the only one."""

TRIALS = 2_400
"""How many generated sentences the estimate uses."""
SPARSE = 0.25
"""If the learners' pooled recall is below this, a vote would pass little but the corpus itself."""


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
    random, short = seeded(seed), False

    def distilled(text: Sequence[Sentence], own: Settings) -> Grammar:
        """Once one learner has met too many long repeats, all count only short runs."""
        nonlocal short
        if not short:
            with suppress(RepetitiveError):
                return distil(text, own, classes)
            short = True
            logging.getLogger("pyharm").warning(
                f"The sentences have many long repeats, so paths are followed for only {SHORT} words at a time, "
                "and by default one learner is kept."
            )
        return distil(text, own, classes, short=True)

    def learner(text: Sequence[Sentence], number: int) -> Grammar:
        shuffled = random.sample(text, len(text)) if seed or number or text is not corpus else text
        grammar = distilled(shuffled, replace(settings, window=settings.window or WINDOWS[number % len(WINDOWS)]))
        paths = dict(zip(shuffled, grammar.paths))
        return replace(grammar, paths=tuple(paths[words] for words in text))

    def affordable() -> bool:
        """A vote parses thousands of sentences for each learner, and long repeats can be parsed in very many ways."""
        return not short or bool(settings.learners or settings.votes)

    learners, chosen = [learner(corpus, 0)], None
    if affordable() and _needs_ensemble(learners[0], corpus, settings):
        while affordable() and len(learners) < (settings.learners or LEARNERS):
            learners.append(learner(corpus, len(learners)))
        learners, chosen = _choose_quorum(learners, corpus, random) if affordable() else (learners[:1], None)
    quorum, cautious = settings.votes or chosen or 1, bool(chosen and not settings.votes)
    ensemble = Ensemble(tuple(learners), quorum, cautious, corpus, settings, seed, dict(about or {}))
    for _ in range(1, settings.generations):
        larger = (*corpus, *ensemble.generate(len(corpus), random.getrandbits(64)))
        learners = [learner(larger, number) for number in range(len(learners))]
        ensemble = replace(ensemble, learners=tuple(sorted(learners, key=Grammar.length)))
    return ensemble


def _needs_ensemble(first: Grammar, corpus: Sequence[Sentence], settings: Settings) -> bool:
    if settings.learners:
        return settings.learners > 1
    return (
        bool(settings.votes)
        or sum(map(len, corpus)) <= LARGE
        or _pooled_recall([leave_one_out(first, corpus)]) >= HOPELESS
    )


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


def _pooled_recall(seen: Sequence[Mapping[Sentence, bool]]) -> float:
    """The share of the distinct sentences that any learner would accept unread."""
    return sum(any(each[sentence] for each in seen) for sentence in seen[0]) / len(seen[0])


def _choose_quorum(
    learners: Sequence[Grammar], corpus: Sequence[Sentence], random: Random
) -> tuple[list[Grammar], int | None]:
    """The learners in order of merit, and the quorum, or None if a vote cannot help.

    Merit is a learner's recall times the share of its sentences that pass. Compression breaks ties.
    """
    repeats, size = Counter(corpus), len(learners)
    seen = [leave_one_out(learner, corpus) for learner in learners]
    known = [[each[sentence] or repeats[sentence] > 1 for sentence in corpus] for each in seen]

    def ranked(merits: Iterable[float]) -> list[Grammar]:
        return [learner for _, learner in sorted(zip(merits, learners), key=lambda pair: (-pair[0], pair[1].length()))]

    if _pooled_recall(seen) < SPARSE:
        return ranked(map(sum, known)), None
    share = TRIALS // size
    generated = votes(learners, [learner.derive(random) for learner in learners for _ in range(share)])
    true = list(map(sum, zip(*known)))

    def passing(counts: Sequence[int], quorum: int) -> float:
        return sum(count >= quorum for count in counts) / len(counts)

    quorum = max(range(1, size + 1), key=lambda k: passing(true, k) ** 3 / max(passing(generated, k), 1 / TRIALS))
    return ranked(sum(each) * passing(generated[n * share :][:share], quorum) for n, each in enumerate(known)), quorum
