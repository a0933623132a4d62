"""ADIOS on known grammars, its time on a growing corpus, and its tunes. docs/figures.md has the results.

Usage: python adios.py grammars FOLDER [SEEDS] | growth FOLDER | tunes FOLDER [WORDS…]
For `grammars`, FOLDER holds each NAME.cfg with samples NAME-200.txt, NAME-2000.txt and NAME-test.txt.
For `growth` and `tunes`, it holds tunes as MIDI, with the melody on the first track, named by kind as in jigs1.mid.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

import mido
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


def melody_of(path):
    """Each note's pitch and onset in quarters."""
    file, now, notes = mido.MidiFile(path), 0, []
    for message in file.tracks[0]:
        now += message.time
        if message.type == "note_on" and message.velocity:
            notes.append((message.note, now / file.ticks_per_beat))
    return notes


def habits(melodies, beat):
    """In 100 notes: snaps, leaps of over a fifth, and repeated notes. A snap is short on the beat, and then longer."""
    snaps = sum(
        a % beat == 0 and b - a < beat and c - b > b - a
        for notes in melodies
        for (_, a), (_, b), (_, c) in zip(notes, notes[1:], notes[2:])
    )
    moves = [abs(b - a) for notes in melodies for (a, _), (b, _) in pairwise(notes)]
    counts = snaps, sum(move > 7 for move in moves), moves.count(0)
    return [f"{100 * count / len(moves):.1f}" for count in counts]


def tunes(folder, *representations):
    heading("Kind", "Tunes", "Snaps", "Wide leaps", "Repeated notes", "Median distance")
    for kind, meter, beat in ("jigs", "6/8", 1.5), ("reels", "4/4", 1), ("waltzes", "3/4", 1):
        files = sorted(Path(folder).glob(f"{kind}*.mid"))[:120]
        print(f"| {kind} | {len(files)} real | {' | '.join(habits(list(map(melody_of, files)), beat))} | |")
        for words in representations or ["note-chord"]:
            made = adios.learn(files, representation=words, jobs=1).compose_many(100, "AABB", meter=meter, seed=1)
            melodies = [[(note.pitch, note.onset_quarters) for note in tune.notes if note.part == 3] for tune in made]
            distance = median(each for tune in made for each in tune.distances.values())
            print(f"| {kind} | 100 of `{words}` | {' | '.join(habits(melodies, beat))} | {distance:g} |", flush=True)


if __name__ == "__main__":
    {"grammars": grammars, "growth": growth, "tunes": tunes}[sys.argv[1]](*sys.argv[2:])
