"""ADIOS on known grammars, and its time on a growing corpus. docs/adios.md has the results.

Usage: python adios.py grammars FOLDER [SEEDS] | growth FOLDER
For `grammars`, FOLDER holds each NAME.cfg with samples NAME-200.txt, NAME-2000.txt and NAME-test.txt.
For `growth`, it holds tunes as MIDI.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import nltk
from timing import heading, seconds, shown

from pyharm import adios
from pyharm.adios.ensemble import compression
from pyharm.adios.learning import learn
from pyharm.adios.texts import read_sentences

GENERATED = 1_000
ONE = adios.Settings(learners=1, window=4)


def scores(ensemble, grammar, fresh):
    parser, generated = nltk.ChartParser(grammar), Counter(ensemble.generate(GENERATED, 1))
    whole = {"start": 0, "lhs": grammar.start(), "is_complete": True}
    right = sum(n for words, n in generated.items() if list(parser.chart_parse(words).select(end=len(words), **whole)))
    return right / GENERATED, sum(ensemble.accepted(fresh)) / len(fresh)


def f1(precision, recall):
    return 2 * precision * recall / (precision + recall)


def grammars(folder, seeds=5):
    heading(
        "Sample",
        "One learner",
        "24, pooled",
        "The vote alone",
        "Default",
        "Its quorum",
        "Its F1",
        f"Least F1 over {seeds} seeds",
    )
    for path in sorted(Path(folder).glob("*.cfg")):
        grammar, fresh = nltk.CFG.fromstring(path.read_text()), read_sentences(path.with_name(f"{path.stem}-test.txt"))
        for size in 200, 2000:
            corpus = read_sentences(path.with_name(f"{path.stem}-{size}.txt"))
            chosen = [learn(corpus, seed=seed) for seed in range(int(seeds))]
            ensembles = (
                learn(corpus, ONE),
                learn(corpus, adios.Settings(votes=1)),
                replace(chosen[0], cautious=False),
                *chosen,
            )
            found = [scores(ensemble, grammar, fresh) for ensemble in ensembles]
            pairs = " | ".join(f"{precision:.2f} / {recall:.2f}" for precision, recall in found[:4])
            least = min(f1(*pair) for pair in found[3:])
            print(
                f"| {path.stem}-{size} | {pairs} | {chosen[0].quorum} | {f1(*found[3]):.2f} | {least:.2f} |", flush=True
            )


def growth(folder):
    files = sorted(Path(folder).glob("*.mid"))
    Random(0).shuffle(files)
    heading("Tunes", "Words", "Learning", "For 1,000 words", "Compression")
    for share in 8, 4, 2, 1:
        corpus = adios.sentences(files[: len(files) // share])
        words, taken = sum(map(len, corpus)), seconds(partial(learn, corpus, ONE))
        cells = len(files) // share, f"{words:,}", shown(taken), shown(1000 * taken / words)
        print(f"| {' | '.join(map(str, cells))} | {compression(learn(corpus, ONE)):.2f} |", flush=True)


if __name__ == "__main__":
    {"grammars": grammars, "growth": growth}[sys.argv[1]](*sys.argv[2:])
