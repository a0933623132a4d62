"""1,000 default pieces in each mode: their variety and harmonic rhythm.

tests/test_style.py checks the same pieces against the style rules.
"""

from itertools import pairwise
from statistics import mean

import pyharm


def triads(piece: pyharm.Piece) -> list[tuple[int, str]]:
    return [(beat.root, beat.quality) for beat in piece.beats]


def changes(pieces: list[pyharm.Piece]) -> float:
    return 100 * mean(a != b for piece in pieces for a, b in pairwise(triads(piece)))


def measure(model: pyharm.Model, key: str) -> None:
    pieces = model.compose_many(1000, key=key, seed=1, voicing="none")
    real = [piece for piece in pyharm.embedded() if piece.mode == pieces[0].mode]
    print(f"{key}: {len({tuple(triads(piece)) for piece in pieces})} of 1,000 differ")
    print(f"  the chord changes on {changes(pieces):.1f}% of beats, and on {changes(real):.1f}% in the real sarabandes")


if __name__ == "__main__":
    for name in ("D minor", "F major"):
        measure(pyharm.train(), name)
