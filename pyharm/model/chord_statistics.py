"""§11.7: what the embedded corpora say of a bass line."""

from collections import defaultdict
from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats
from pyharm.corpus.paths import embedded_file
from pyharm.io.analysis_json import read_pieces
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.theory import Theory

INVERSION_PRIOR = 5
"""How many observations a quality's own frequencies are worth, in smoothing each chord's inversions."""


class BassModel:
    """Costs are negative log probabilities. Get one with `theory.derived(BassModel)`."""

    def __init__(self, theory: Theory) -> None:
        self._theory = theory
        self._seen: dict[object, Floats] = defaultdict(lambda: np.zeros(12))
        motions = np.ones((2, 12))
        for piece in read_pieces(embedded_file()):
            for before, now in pairwise(piece.beat_segments()):
                old, new = before.chord, now.chord
                if new.root is None or new.bass is None or old.bass is None:
                    continue
                for context in (new.quality, (now.key.mode, (new.root - now.key.semitone) % 12, new.quality)):
                    self._seen[context][(new.bass - new.root) % 12] += 1
                motions[int(old.root != new.root), (new.bass - old.bass) % 12] += 1
        self.motion: Floats = -np.log(motions / motions.sum(axis=1, keepdims=True)).astype(np.float32)
        """[whether the root changes, semitones that the bass rises, less octaves]"""

    def inversion(self, chord: SpelledChord) -> Floats:
        """By the bass's semitones above the root."""
        quality = self._theory.chord_types[chord.chord_type].quality
        usual = self._seen[quality] + 0.5 + (np.arange(12) == 0)
        degree = (chord.root - chord.key.semitone) % 12
        counts = self._seen[chord.key.mode, degree, quality] + INVERSION_PRIOR * usual / usual.sum()
        costs: Floats = -np.log(counts / counts.sum())
        return costs
