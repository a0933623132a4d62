"""§11.7: what the embedded corpora say of a bass line."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import pairwise
from operator import index

import numpy as np

from pyharm.arrays import Floats
from pyharm.corpus.paths import embedded_file
from pyharm.io.analysis_json import read_pieces
from pyharm.model.harmony_model import HarmonyModel
from pyharm.piece import Piece
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.theory import Theory

INVERSION_PRIOR = 5
"""How many observations a quality's own frequencies are worth, in smoothing each chord's inversions."""

BassCounts = Mapping[str, int]
"""In semitones. "minor 7 major 4" is a triad on the dominant of a minor key, with its third in the bass.

"new 5" is a bass that rises a fourth under a new root, and "same 5" one that does so under the same root.
"""


class BassModel:
    """Costs are negative log probabilities. `theory.derived(BassModel)` is that of the embedded sarabandes."""

    def __init__(self, theory: Theory, counts: BassCounts | None = None) -> None:
        self._theory = theory
        self._seen: dict[object, Floats] = defaultdict(lambda: np.zeros(12))
        motions = np.ones((2, 12))
        counts = counts or sum(map(count_basses, read_pieces(embedded_file())), Counter[str]())
        for text, count in counts.items():
            match text.split():
                case mode, degree, quality, inversion:
                    for context in quality, (mode, int(degree), quality):
                        self._seen[context][int(inversion) % 12] += count
                case root, rise:
                    motions[int(root == "new"), int(rise) % 12] += count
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


def bass_model(model: HarmonyModel, theory: Theory) -> BassModel:
    """The model's own. One that has no inversions borrows those of the embedded sarabandes."""
    counts = model.part_writing and model.part_writing.basses
    return model.derived(("basses", theory), lambda: BassModel(theory, counts)) if counts else theory.derived(BassModel)


def count_basses(piece: Piece) -> Counter[str]:
    """From beat to beat."""
    inversions, motions = Counter[tuple[object, ...]](), Counter[tuple[object, ...]]()
    for (old, new, key), count in Counter(
        (before.chord, now.chord, now.key) for before, now in pairwise(piece.beat_segments())
    ).items():
        if not (new.root is None or new.bass is None or old.bass is None):
            inversions[key.mode, (new.root - key.semitone) % 12, new.quality, (new.bass - new.root) % 12] += count
            motions["same" if old.root == new.root else "new", (new.bass - old.bass) % 12] += count
    return Counter({" ".join(map(str, words)): count for words, count in (inversions | motions).items()})


def checked_basses(stored: BassCounts) -> Counter[str]:
    """Raises ValueError or TypeError unless `count_basses` could have given them."""
    if not all(re.fullmatch(r"(\S+ \d+ \S+|new|same) \d+", text) and index(n) > 0 for text, n in stored.items()):
        raise ValueError("a bass is damaged")
    return Counter(stored)
