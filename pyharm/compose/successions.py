"""§11.7: which triad follows which. The embedded corpora's counts are stored, since counting takes half a second."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise

from pyharm.corpus.finding import CORPORA
from pyharm.files import read_text
from pyharm.model.tokens import token
from pyharm.piece import Chord, Piece

FILE = "successions.json"
BORROWED = 10
"""How many sightings' worth of the mode's habits each chord's successors start with."""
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
        return -math.log((seen.get(repr(new), 0) + BORROWED * share) / (sum(seen.values()) + BORROWED))


@cache
def embedded_successions() -> Successions:
    return Successions(json.loads(read_text(CORPORA / FILE))["successions"])
