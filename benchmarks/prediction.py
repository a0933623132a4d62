"""Bits a beat for each model, under 5-fold cross-validation by piece, with doubles kept beside their movements.

Usage: python prediction.py [SCORE_OR_FOLDER ...]
With no paths: all the embedded pieces, and then the sarabandes alone. No piece evaluated is in any background.
"""

import sys

import pyharm

FOLDS = 5
ORDERS = range(2, 6)


def compare(name: str, pieces: list[pyharm.Piece]) -> None:
    def bits(**options: object) -> float:
        return pyharm.train(pieces, **options).evaluate(pieces, folds=FOLDS).bits_per_beat

    def best(smoothing: str, annotation: str) -> tuple[str, float]:
        cost, order = min((bits(order=order, smoothing=smoothing, annotation=annotation), order) for order in ORDERS)
        return f"{smoothing}, {annotation} annotation, order {order}", cost

    rows = [best("kneser-ney", "piece"), best("interpolated", "piece"), best("modified-kneser-ney", "piece")]
    rows += [best("modified-kneser-ney", "bar"), ("mixture, no background", bits(background=False))]
    if pyharm.train(pieces).harmony.background:
        rows.append(("mixture", bits()))
    print(f"{name}: {len(pieces)} pieces, {sum(len(piece.beats) for piece in pieces):,} beats")
    for label, cost in rows:
        print(f"  {label:48} {cost:.3f}  {1 - cost / rows[0][1]:6.1%} saved")


if __name__ == "__main__":
    if sys.argv[1:]:
        compare("The pieces given", list(pyharm.analyse_all(sys.argv[1:])))
    else:
        compare("Sarabandes and baroque pieces", pyharm.embedded() + pyharm.embedded("baroque"))
        compare("Sarabandes", pyharm.embedded())
