"""Train models of rising order, see how each rates its own corpus, and compose from the last.

Usage: python train_and_compose.py [SCORE_OR_FOLDER ...]
With no paths, the embedded sarabandes serve. It writes sarabande.mid in the current folder.
"""

import sys
from statistics import mean

import pyharm

pieces = list(pyharm.analyse_all(sys.argv[1:])) if sys.argv[1:] else pyharm.embedded()

for order in (2, 3, 4):
    model = pyharm.train(pieces, order=order)
    parameters = sum(len(model.ngrams(mode)) for mode in model.modes)
    rating = mean(model.mean_probability(piece) for piece in pieces)
    print(f"order {order}: {parameters:5} n-grams, mean transition probability {rating:.2f}")

piece = model.compose(bars=24, seed=1)
piece.save("sarabande.mid")
print(piece)
