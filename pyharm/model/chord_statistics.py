"""§11.7: what the embedded corpora say of which triad follows which, and of a bass line."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats
from pyharm.corpus.paths import CORPORA, embedded_file
from pyharm.files import read_text
from pyharm.io.json_lines import read_pieces
from pyharm.model.tokens import token
from pyharm.piece import Chord, Piece
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.theory import Theory

FILE = "successions.json"
SUCCESSORS_BORROWED = 10
"""How many sightings' worth of the mode's habits each chord's successors start with."""
INVERSIONS_BORROWED = 5
"""Likewise for its inversions, from those of its quality."""
SPREAD = 24
"""Among how many triads a mode's habits start out even."""

Counts = Mapping[str, Mapping[str, Mapping[str, int]]]
"""By the local key's mode, a triad written as 7:major, and the next one."""


def count_successions(pieces: Iterable[Piece]) -> Counts:
    """Both triads count from the tonic of the second one's key."""
    counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for piece in pieces:
        for before, now in pairwise(piece.beat_segments()):
            old, new = (repr(token(each.chord, now.key.semitone, "triads")) for each in (before, now))
            if old != new:
                counts[now.key.mode][old][new] += 1
    return counts


class Successions:
    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self._usual = {mode: sum(map(Counter, rows.values()), Counter[str]()) for mode, rows in counts.items()}

    def cost(self, mode: str, old: Chord, new: Chord) -> float:
        """The negative log probability that `new` follows, given that the chord changes."""
        usual, seen = self._usual.get(mode, Counter()), self.counts.get(mode, {}).get(repr(old), {})
        share = (usual[repr(new)] + 1) / (usual.total() + SPREAD)
        return -math.log(
            (seen.get(repr(new), 0) + SUCCESSORS_BORROWED * share) / (sum(seen.values()) + SUCCESSORS_BORROWED)
        )


@cache
def embedded_successions() -> Successions:
    return Successions(json.loads(read_text(CORPORA / FILE))["successions"])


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
        counts = self._seen[chord.key.mode, degree, quality] + INVERSIONS_BORROWED * usual / usual.sum()
        costs: Floats = -np.log(counts / counts.sum())
        return costs
