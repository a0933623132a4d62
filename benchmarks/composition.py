"""1,000 default pieces in each mode: variety, harmonic rhythm, and how long they take in CPU time.

tests/test_style.py checks the same pieces against the style rules.
"""

import resource
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from statistics import mean, median

import pyharm


def triads(piece: pyharm.Piece) -> list[tuple[int, str]]:
    return [(beat.root, beat.quality) for beat in piece.beats]


def changes(pieces: list[pyharm.Piece]) -> float:
    return 100 * mean(a != b for piece in pieces for a, b in pairwise(triads(piece)))


def seconds(job, *arguments, **options) -> float:
    start = time.process_time()
    job(*arguments, **options)
    return time.process_time() - start


def measure(model: pyharm.Model, key: str) -> None:
    pieces = model.compose_many(1000, key=key, seed=1, voicing="none")
    real = [piece for piece in pyharm.embedded() if piece.mode == pieces[0].mode]
    print(f"{key}: {len({tuple(triads(piece)) for piece in pieces})} of 1,000 differ")
    print(f"  the chord changes on {changes(pieces):.1f}% of beats, and on {changes(real):.1f}% in the real sarabandes")
    print(f"  a voiced piece: {1000 * median(seconds(model.compose, key=key, seed=n) for n in range(20)):.0f} ms")
    print(f"  1,000 progressions: {seconds(model.compose_many, 1000, key=key, voicing='none'):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("D minor", "F major"):
            measure(pyharm.train(), name)
        for name in ("x.mid", "x.html"):
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            subprocess.run([sys.executable, "-m", "pyharm", "compose", "-o", name], cwd=scratch, capture_output=True)
            print(f"pyharm compose -o {name}: {sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before:.2f} s")
