"""How many learners must agree.

Each learner over-generalises in its own way, so their mistakes get few votes; but on a small corpus so do many true
sentences. Recall is estimated by the share of the corpus that enough learners foresee. Precision is in proportion to
that, over the share of generated sentences that pass. The quorum is the one with the best precision times recall
squared: recall counts twice because cautious generation regains some precision, and nothing regains recall.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from pyharm.language.adios.ensemble import votes
from pyharm.language.adios.grammar import Grammar, Sentence
from pyharm.language.adios.parsing import foreseen

TRIALS = 2_400
"""How many generated sentences the estimate uses."""
SPARSE = 0.25
"""If the learners together foresee less of the corpus than this, a vote would pass little but the corpus itself."""


def foresight(seen: Sequence[Mapping[Sentence, bool]]) -> float:
    """The share of the distinct sentences that any learner foresees."""
    return sum(any(each[sentence] for each in seen) for sentence in seen[0]) / len(seen[0])


def elect(learners: Sequence[Grammar], corpus: Sequence[Sentence], random: Random) -> tuple[list[Grammar], int | None]:
    """The learners in order of merit, and the quorum, or None if a vote cannot help.

    Merit is a learner's recall times the share of its sentences that pass. Compression breaks ties.
    """
    repeats, size = Counter(corpus), len(learners)
    seen = [foreseen(learner, corpus) for learner in learners]
    known = [[each[sentence] or repeats[sentence] > 1 for sentence in corpus] for each in seen]

    def ranked(merits: Iterable[float]) -> list[Grammar]:
        return [learner for _, learner in sorted(zip(merits, learners), key=lambda pair: (-pair[0], pair[1].length()))]

    if foresight(seen) < SPARSE:
        return ranked(map(sum, known)), None
    share = TRIALS // size
    generated = votes(learners, [learner.derive(random) for learner in learners for _ in range(share)])
    true = list(map(sum, zip(*known)))

    def passing(counts: Sequence[int], quorum: int) -> float:
        return sum(count >= quorum for count in counts) / len(counts)

    quorum = max(range(1, size + 1), key=lambda k: passing(true, k) ** 3 / max(passing(generated, k), 1 / TRIALS))
    return ranked(sum(each) * passing(generated[n * share :][:share], quorum) for n, each in enumerate(known)), quorum
