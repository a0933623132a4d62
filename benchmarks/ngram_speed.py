"""Kneser-Ney trigrams over 20 symbols: pyharm beside NLTK and KenLM, in one run, in tokens a second of CPU time.

Training and NLTK's scoring start from lists of words. KenLM reads pyharm's ARPA file and scores lines of text, its
quickest way in from Python, and pyharm scores the same strings already encoded.
"""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import kenlm
import numpy as np
from nltk.lm import KneserNeyInterpolated
from nltk.lm.preprocessing import padded_everygram_pipeline
from nltk.util import ngrams

import pyharm

ORDER, LENGTH, STRINGS = 3, 72, 2000


def rate(tokens: int, job: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return tokens / min(times)


def show(job: str, ours: float, peer: str, theirs: float) -> None:
    print(f"{job:16} pyharm {ours:13,.0f}   {peer:5} {theirs:12,.0f}   {ours / theirs:7,.1f}x")


def ours(strings: list[list[str]]) -> pyharm.NGrams:
    return pyharm.NGrams(strings, ORDER, "kneser-ney")


def nltks(strings: list[list[str]]) -> KneserNeyInterpolated:
    model = KneserNeyInterpolated(ORDER)
    model.fit(*padded_everygram_pipeline(ORDER, strings))
    return model


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    train, test = ([[f"c{n}" for n in row] for row in rng.integers(20, size=(STRINGS, LENGTH))] for _ in range(2))
    size = STRINGS * LENGTH
    model, peer = ours(train), nltks(train)
    show("train", rate(size, lambda: ours(train)), "NLTK", rate(size, lambda: nltks(train), 2))

    grams = [gram for string in test[:50] for gram in ngrams(string, ORDER)]
    scoring = rate(size, lambda: model.log_probabilities(test))
    show("score", scoring, "NLTK", rate(len(grams), lambda: peer.entropy(grams), 2))

    drawn = sum(map(len, model.generate(STRINGS, seed=1)))
    generating = rate(drawn, lambda: model.generate(STRINGS, seed=1))
    starts = [string[: ORDER - 1] for string in test[:50]]
    show("generate", generating, "NLTK", rate(500, lambda: [peer.generate(10, start, 1) for start in starts], 2))

    with tempfile.TemporaryDirectory() as folder:
        arpa = Path(folder, "model.arpa")
        arpa.write_text(pyharm.grammar(model, format="arpa"))
        config = kenlm.Config()
        config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
        compiled = kenlm.Model(str(arpa), config)
    lines, encoded = [" ".join(string).encode() for string in test], model.encode(test)
    assert np.allclose(model.log_probabilities(test) / np.log(10), list(map(compiled.score, lines)), atol=1e-3)
    batch = rate(size, lambda: model.score_encoded(encoded), 20)
    show("score, encoded", batch, "KenLM", rate(size, lambda: list(map(compiled.score, lines)), 20))

    words = rng.integers(5000, size=(STRINGS, 100)).tolist()
    tracemalloc.start()
    large = pyharm.NGrams(words, 6, "modified-kneser-ney")
    large.perplexity(words[:100])
    print(
        f"Order 6 over 5,000 symbols: {len(large):,} n-grams, at most {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB"
    )
