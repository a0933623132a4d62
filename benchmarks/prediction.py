"""Bits a beat for each model, under 5-fold cross-validation by piece, with doubles kept beside their movements.

Usage: python prediction.py [SCORE_OR_FOLDER ...]
With no paths: all the embedded pieces, and then the sarabandes alone. No piece evaluated is in any background.
Each kind of n-gram model takes its best order, and savings are against the best of them all.
"""

import sys

import pyharm

FOLDS = 5
ORDERS = range(2, 7)
SMOOTHINGS = ("kneser-ney", "modified-kneser-ney", "interpolated")


def compare(name: str, pieces: list[pyharm.Piece]) -> None:
    def bits(**options: object) -> float:
        return pyharm.train(pieces, **options).evaluate(pieces, folds=FOLDS).bits_per_beat

    def best(smoothing: str, annotation: str) -> tuple[str, float]:
        cost, order = min((bits(order=order, smoothing=smoothing, annotation=annotation), order) for order in ORDERS)
        return f"{smoothing}, {annotation} annotation, order {order}", cost

    rows = [best(smoothing, annotation) for annotation in ("piece", "bar") for smoothing in SMOOTHINGS]
    baseline = min(cost for _, cost in rows)
    rows.append(("mixture, no background", bits(background=False)))
    if pyharm.train(pieces).harmony.background:
        rows.append(("mixture", bits()))
    print(f"{name}: {len(pieces)} pieces, {sum(len(piece.beats) for piece in pieces):,} beats")
    for label, cost in rows:
        print(f"  {label:48} {cost:.3f}  {1 - cost / baseline:6.1%} saved")


if __name__ == "__main__":
    if sys.argv[1:]:
        compare("The pieces given", list(pyharm.analyse_all(sys.argv[1:])))
    else:
        compare("Sarabandes and baroque pieces", pyharm.embedded() + pyharm.embedded("baroque"))
        compare("Sarabandes", pyharm.embedded())
