"""The embedded pieces that a small corpus leans on."""

import json
from functools import cache

from pyharm.analysis.reading import Beat, Reading
from pyharm.corpus.finding import embedded
from pyharm.files import read_text
from pyharm.model.tokens import Progression

CORPORA = ("baroque", "sarabandes")
LARGE = 100_000
"""A corpus of this many beats needs no background."""


@cache
def embedded_background(normal_form: str) -> tuple[Progression, ...]:
    """These files are pyharm's own, so their beats go unchecked, which lets the default model start sooner."""
    pieces = []
    for name in CORPORA:
        for line in read_text(embedded(name)).splitlines():
            piece = json.loads(line)
            columns = dict(zip(piece["columns"], zip(*piece["beats"])))
            absent = [None] * len(piece["beats"])
            beats = tuple(map(Beat._make, zip(*(columns.get(field, absent) for field in Beat._fields))))
            reading = Reading(piece["file"], piece["tonic"], piece["mode"], piece["meter"], beats, piece["method"])
            pieces.append(Progression.of(reading, normal_form))
    return tuple(pieces)
