"""Cross-validate n-grams of rising order and the default model, and compose from the best.

Usage: python train_and_compose.py [SCORE_OR_FOLDER ...]
With no paths, the embedded sarabandes serve. It writes sarabande.mid in the current folder.
"""

import sys

import pyharm

pieces = list(pyharm.analyse_all(sys.argv[1:])) if sys.argv[1:] else pyharm.embedded()

models = [pyharm.train(pieces, order=order) for order in (2, 3, 4)] + [pyharm.train(pieces, background=False)]
bits = {model: model.evaluate(pieces, folds=3).bits_per_beat for model in models}
for model, cost in bits.items():
    print(f"{cost:.2f} bits a beat: {model.settings}")

piece = min(bits, key=bits.get).compose(bars=24, seed=1)
piece.save("sarabande.mid")
print(piece)
