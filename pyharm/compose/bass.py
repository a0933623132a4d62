"""§11.7: what the embedded sarabandes say of a bass line. Choosing one is like tagging words."""

from collections import defaultdict
from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats
from pyharm.compose.chords import Chord, sound
from pyharm.corpus.finding import embedded
from pyharm.corpus.storage import read_readings
from pyharm.theory.theory import Theory

BORROWED = 5
"""How many sightings' worth of its quality's habits each chord starts with."""


class BassModel:
    """Costs are negative log probabilities. Get one with `theory.derived(BassModel)`."""

    def __init__(self, theory: Theory) -> None:
        self._theory = theory
        self._seen: dict[object, Floats] = defaultdict(lambda: np.zeros(12))
        motions = np.ones((2, 12))
        for piece in read_readings(embedded()):
            keys = {name: theory.key(name) for name in {piece.key, *(beat.local_key for beat in piece.beats)}}
            for before, beat in pairwise(piece.beats):
                if beat.root is None or beat.bass is None or before.bass is None:
                    continue
                key, changes = keys[beat.local_key], before.root != beat.root
                degree = (keys[piece.key].semitone + beat.root - key.semitone) % 12
                for context in (beat.quality, (key.mode, degree, beat.quality)):
                    self._seen[context][(beat.bass - beat.root) % 12] += 1
                motions[int(changes), (beat.bass - before.bass) % 12] += 1
        self.motion: Floats = -np.log(motions / motions.sum(axis=1, keepdims=True)).astype(np.float32)
        """[whether the root changes, semitones that the bass rises, less octaves]"""

    def inversion(self, chord: Chord) -> Floats:
        """By the bass's semitones above the root."""
        quality = self._theory.chord_types[chord.type].quality
        usual = self._seen[quality] + 0.5 + (np.arange(12) == 0)
        counts = self._seen[chord.mode, sound(chord.fields()[0]), quality] + BORROWED * usual / usual.sum()
        costs: Floats = -np.log(counts / counts.sum())
        return costs
