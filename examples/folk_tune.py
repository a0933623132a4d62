"""Learn a grammar from tunes by ADIOS, look inside it, and compose a new tune.

Usage: python folk_tune.py [SCORE_OR_FOLDER ...]
With no paths, pyharm's own six tunes serve. It writes tune.mid and pattern.svg in the current folder.
"""

import sys

from pyharm import adios
from pyharm.files import DATA

grammar = adios.learn(sys.argv[1:] or DATA / "corpora" / "tunes", adios.Settings(learners=5), seed_classes=True)
print(grammar)
print(f"Generalization ability {grammar.measures().generalization_ability:.2f}")

for found in [found for found in grammar.classes() if found.verdict][:5]:
    print(f"{' | '.join(found.names)}: {found.verdict}, {found.why}")
grammar.draw("pattern.svg")

tune = grammar.compose("AABB", seed=1)
tune.save("tune.mid")
print(tune)
