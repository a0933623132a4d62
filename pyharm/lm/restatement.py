"""Draw a string in which some passages restate others, symbol for symbol.

No automaton of a workable size can say that. So each passage is drawn many times, and one draw is kept in proportion to
how well its restatements fit where they come. The lattice is narrowed to it, and the rest is drawn exactly.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.lm.automata import REFUSED
from pyharm.lm.unfolding import Lattice, UnfillableError

DRAWS = 300
SHARPNESS = 1.2
"""At 1, a passage's probability is the geometric mean of those of its statements, so restating favours no cliché.
A little more lets the joins between them count."""


class Echo(NamedTuple):
    """One place of a restatement."""

    source: int
    target: int
    becomes: Ints
    """[way, symbol at the source]: the symbol at the target, or REFUSED. A restatement keeps to one way."""


Restatement = Sequence[Echo]


def draw_restating(lattice: Lattice, passages: Iterable[Sequence[Restatement]], rng: np.random.Generator) -> Ints:
    """Each passage comes as its restatements. Where they cannot all be made, the last are given up first."""
    for restatements in passages:
        wanted = [each for each in restatements if each]
        drawn = lattice.draw_symbols(DRAWS, rng) if wanted else np.zeros(0, dtype=np.int64)
        stated = {echo.source: drawn[:, echo.source] for each in wanted for echo in each}
        restated = [_restated(each, drawn, rng) for each in wanted]
        alone = _chances(lattice, stated)
        while restated:
            symbols = stated | {place: column for each in restated for place, column in each.items()}
            weight = _chances(lattice, symbols) ** (SHARPNESS / (1 + len(restated))) / (alone + 1e-300)
            if weight.any():
                kept = rng.choice(DRAWS, p=weight / weight.sum())
                try:
                    lattice = lattice.narrowed({place: int(column[kept]) for place, column in symbols.items()})
                    break
                except UnfillableError:  # each fits, but what lies between cannot join them
                    pass
            hopeless = [n for n, each in enumerate(restated) if not _chances(lattice, stated | each).any()]
            del restated[hopeless[0] if hopeless else -1]
    string: Ints = lattice.draw_symbols(1, rng)[0]
    return string


def _restated(restatement: Restatement, drawn: Ints, rng: np.random.Generator) -> dict[int, Ints]:
    way = rng.integers(len(restatement[0].becomes), size=len(drawn))
    return {target: becomes[way, drawn[:, source]] for source, target, becomes in restatement}


def _chances(lattice: Lattice, symbols: Mapping[int, Ints]) -> Floats:
    """For each draw, that of these symbols at these places. Runs that lie apart count as independent."""
    known = dict(symbols)
    for place in range(min(symbols, default=0), max(symbols, default=0)):
        if place not in known and place - 1 in known and (only := lattice.only_symbol(place)) != REFUSED:
            known[place] = np.full(DRAWS, only)
    chances = np.ones(DRAWS)
    for _, run in groupby(enumerate(sorted(known)), lambda pair: pair[1] - pair[0]):
        places = [place for _, place in run]
        chances *= lattice.chances(places[0], np.stack([known[place] for place in places], axis=1))
    return chances
