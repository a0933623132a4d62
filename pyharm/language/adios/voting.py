"""How many learners must agree.

Each learner over-generalises in its own way, so their mistakes get few votes; but on a small corpus so do many true
sentences. The quorum is the one with the best estimate of precision times recall. Recall is the share of the corpus
that enough learners foresee. Precision is in proportion to recall over the share of generated sentences that pass.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from pyharm.language.adios.ensemble import votes
from pyharm.language.adios.grammar import Grammar, Sentence

TRIALS = 2_400
"""How many generated sentences the estimate uses."""
SPARSE = 0.25
"""If the learners together foresee less of the corpus than this, a vote would pass little but the corpus itself."""

Foreseen = Mapping[Sentence, bool]


def foresight(foreseen: Sequence[Foreseen]) -> float:
    """The share of the distinct sentences that any learner foresees."""
    return sum(any(each[sentence] for each in foreseen) for sentence in foreseen[0]) / len(foreseen[0])


def elect(
    learners: Sequence[Grammar], foreseen: Sequence[Foreseen], corpus: Sequence[Sentence], random: Random
) -> tuple[int, list[float]]:
    """The quorum, and a merit for each learner: its recall times the share of its sentences that pass."""
    repeats, size = Counter(corpus), len(learners)
    known = [[each[sentence] or repeats[sentence] > 1 for sentence in corpus] for each in foreseen]
    recalls = [sum(each) / len(corpus) for each in known]
    if foresight(foreseen) < SPARSE:
        return 1, recalls
    share = TRIALS // size
    generated = votes(learners, [learner.derive(random) for learner in learners for _ in range(share)])
    true = list(map(sum, zip(*known)))

    def passing(counts: Sequence[int], quorum: int) -> float:
        return sum(count >= quorum for count in counts) / len(counts)

    quorum = max(range(1, size + 1), key=lambda k: passing(true, k) ** 2 / max(passing(generated, k), 1 / TRIALS))
    return quorum, [recall * passing(generated[n * share :][:share], quorum) for n, recall in enumerate(recalls)]
