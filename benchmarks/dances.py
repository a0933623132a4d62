"""Measure composed dances. Usage: python dances.py SHARED likeness|faults [COUNT]

likeness: the real pieces of each dance are dealt into two halves. A model learns from one half alone, and 48 of its
pieces are compared with the other, by the likeness.py in SHARED. The table has the mean over both halves of COUNT
deals. Its last column is for the training half itself, in place of composed pieces.
faults: COUNT pieces from the embedded model are checked by tests/dance_checker.py.
"""

import csv
import random
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import pyharm

SHARED = Path(sys.argv[1])
sys.dont_write_bytecode = True
sys.path[:0] = [str(Path(__file__).parents[1] / "tests"), str(SHARED)]

import dance_checker  # noqa: E402
import likeness  # noqa: E402

DANCES = "sarabande", "minuet", "gavotte", "gigue"
KEYS = "D minor", "G major", "G minor", "A major", "B minor", "Eb major"
SETS = "sarabandes", "baroque", "later", "classical"
PIECES = 48


def real_pieces(words=("",)):
    for folder in (SHARED / "music" / name for name in SETS):
        with (folder / "pieces.csv").open(encoding="utf-8") as listed:
            for row in csv.DictReader(listed):
                if any(word in f"{row['file']} {row['title']}".lower() for word in words):
                    yield folder / row["file"], row["mode"]


def composed(model, dance, count, keys, seed=0):
    for number, key in enumerate(keys):
        yield from model.compose_many(len(range(number, count, len(keys))), dance=dance, key=key, seed=seed + number)


def features(paths):
    return np.array([list(likeness.features(path).values()) for path in paths])


def in_range(pieces, real):
    (low, high), medians = np.percentile(real, [10, 90], axis=0), np.median(pieces, axis=0)
    return ((low <= medians) & (medians <= high)).sum()


def compare(folder, deals=2):
    print("dance      real  in range  variety  neighbour  linear  real in range")
    for dance in DANCES:
        real, rows = list(real_pieces(pyharm.Theory().dance(dance)[0].spellings)), []
        for deal in range(deals):
            random.Random(deal).shuffle(real)
            real.sort(key=lambda pair: pair[1])
            for half in (0, 1):
                model = pyharm.train([path for path, _ in real[half::2]], background=False)
                keys = [key for key in KEYS[:2] if key.split()[1] in model.modes]
                paths = [folder / f"{dance}-{deal}-{half}-{number}.mid" for number in range(PIECES)]
                for piece, path in zip(composed(model, dance, PIECES, keys, 10 * deal), paths):
                    piece.save(path)
                theirs, ours = features(path for path, _ in real[1 - half :: 2]), features(paths)
                varied = theirs.std(axis=0) > 0
                variety = np.median(ours.std(axis=0)[varied] / theirs.std(axis=0)[varied])
                own = in_range(features(path for path, _ in real[half::2]), theirs)
                rows.append([in_range(ours, theirs), variety, *likeness.discriminators(theirs, ours), own])
        inside, variety, nearest, linear, own = np.mean(rows, axis=0)
        print(f"{dance:10} {len(real):4} {inside:9.1f} {variety:8.2f} {nearest:10.0%} {linear:7.0%} {own:14.1f}")


def faults(folder, count=1000):
    corpus = {each for path, _ in real_pieces() for each in dance_checker.two_bar_passages(dance_checker.Heard(path))}
    model, found, seconds = pyharm.train(), Counter(), []
    for number in range(count):
        start = time.process_time()
        piece = model.compose(dance=DANCES[number % 4], key=KEYS[number // 4 % len(KEYS)], seed=number)
        seconds.append(time.process_time() - start)
        piece.save(path := folder / f"{number}.mid")
        heard = dance_checker.Heard(path)
        for check in (dance_checker.parallels, dance_checker.unresolved, dance_checker.unplayable):
            found[check.__name__] += len(times := check(heard))
            if times:
                print(f"{piece.title}, seed {number}: {check.__name__} at beat {min(times) / heard.BEAT:g}")
        found["copied"] += len(copies := corpus.intersection(dance_checker.two_bar_passages(heard)))
        for copy in copies:
            print(f"{piece.title}, seed {number}: a real piece has {copy}")
        exact = list(dance_checker.restatements(piece))
        found.update(restatements=len(exact), exact=sum(exact))
    print(f"{count} pieces:", ", ".join(f"{name} {total}" for name, total in found.items()))
    print(f"Exact restatements: {found['exact'] / found['restatements']:.1%}")
    print(f"Seconds a piece: first {seconds[0]:.2f}, median {np.median(seconds):.2f}, longest {max(seconds):.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        {"likeness": compare, "faults": faults}[sys.argv[2]](Path(scratch), *map(int, sys.argv[3:]))
