"""§11.7: which triad follows which. The embedded corpora's counts are stored, since counting takes half a second."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise

from pyharm.analysis.reading import Reading
from pyharm.corpus.finding import CORPORA
from pyharm.files import read_text
from pyharm.theory.theory import Theory

FILE = "successions.json"
BORROWED = 10
"""How many sightings' worth of the mode's habits each chord's successors start with."""
SPREAD = 24
"""Among how many triads a mode's habits start out even."""

Triad = tuple[int, str]
"""The root's semitones above the local tonic, and the quality."""
Counts = Mapping[str, Mapping[str, Mapping[str, int]]]
"""By the local key's mode, a triad written as 7:major, and the next one."""


def _word(triad: Triad) -> str:
    return f"{triad[0]}:{triad[1]}"


def count_successions(pieces: Iterable[Reading], theory: Theory) -> Counts:
    counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for piece in pieces:
        keys = {name: theory.key(name) for name in {piece.key, *(beat.local_key for beat in piece.beats)}}
        for before, beat in pairwise(piece.beats):
            if (before.root, before.quality) != (beat.root, beat.quality):
                key = keys[beat.local_key]
                shift = keys[piece.key].semitone - key.semitone
                old, new = (_word((((b.root or 0) + shift) % 12, b.quality or "")) for b in (before, beat))
                counts[key.mode][old][new] += 1
    return counts


class Successions:
    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self._usual = {mode: sum(map(Counter, rows.values()), Counter[str]()) for mode, rows in counts.items()}

    def cost(self, mode: str, old: Triad, new: Triad) -> float:
        """The negative log probability that `new` follows, given that the chord changes."""
        usual, seen = self._usual.get(mode, Counter()), self.counts.get(mode, {}).get(_word(old), {})
        share = (usual[_word(new)] + 1) / (usual.total() + SPREAD)
        return -math.log((seen.get(_word(new), 0) + BORROWED * share) / (sum(seen.values()) + BORROWED))


@cache
def embedded_successions() -> Successions:
    return Successions(json.loads(read_text(CORPORA / FILE))["successions"])
