"""Write out each repeat that has first and second endings, since a piece's clock holds only the last."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pyharm.io.musicxml.document import add, extract, parse, serialise
from pyharm.io.musicxml.read import TimedDocument
from pyharm.io.notated import Repeats, early_endings
from pyharm.piece import Piece, Source
from pyharm.score.barring import Overrides
from pyharm.theory.theory import Theory

MOST_PASSES = 9
"""Through one ending."""


def _repeats_with_endings(signs: Sequence[Repeats]) -> Iterator[tuple[range, list[range]]]:
    """The places of the measures of each, and the runs of them that are played.

    >>> plain, first, second = Repeats(False, False, 0), Repeats(False, True, 1), Repeats(False, False, 2)
    >>> list(_repeats_with_endings([Repeats(False, True, 0), plain, first, second, plain]))
    [(range(1, 4), [range(1, 2), range(2, 3), range(1, 2), range(3, 4)])]
    """
    start, passes, runs = 0, 0, list[range]()
    early, body = early_endings([each.ending for each in signs]), range(0)
    for ending, group in groupby(range(len(signs)), lambda place: signs[place].ending):
        places = list(group)
        own = range(places[0], places[-1] + 1)
        if not ending:
            for place in own:
                start = place + 1 if signs[place].closes else place if signs[place].opens else start
            continue
        body = body if runs else range(start, own.start)
        if early[own.start]:
            runs, passes = runs + [body, own] * min(ending - passes, MOST_PASSES), ending
            continue
        if runs:
            yield range(body.start, own.stop), [run for run in (*runs, body, own) if run]
        start, passes, runs = own.stop, 0, []


def with_endings_written_out(score: Piece, overrides: Overrides, theory: Theory) -> Piece | None:
    """Its bars are counted afresh, and other repeats stay as they are. None if it has no such repeat."""
    if not (score.source and score.notated):
        return None
    old, new = (parse(zlib.decompress(score.notated)) for _ in range(2))
    if not (found := list(_repeats_with_endings(TimedDocument(old).repeats))):
        return None
    for whole, runs in reversed(found):
        for part, *played in zip(*(each.iterfind("part") for each in (new, *(extract(old, run) for run in runs)))):
            measures = part.findall("measure")
            for following in measures[whole.stop : whole.stop + 1]:  # a later repeat goes back no further
                add(add(following, "barline", location="left"), "repeat", direction="forward")
            part[:] = [*measures[: whole.start], *(each for run in played for each in run), *measures[whole.stop :]]
    for measure in new.iter("measure"):
        measure.set("number", "")
    written = TimedDocument(new).notation().barred(overrides, theory.priors)
    return replace(score, source=Source(score.source.path, zlib.compress(serialise(new).encode())), **written)
