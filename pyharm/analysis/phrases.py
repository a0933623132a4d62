"""Where phrases start (§11.3), by the theory's `phrase_start/1`."""

import numpy as np

from pyharm.arrays import Ints
from pyharm.theory.theory import Theory


def phrase_starts(arrivals: Ints, chords: Ints, bars: Ints, pieces: Ints, theory: Theory) -> Ints:
    """The moment at which a phrase starts after each cadence that ends one. A piece's last chord starts none.

    All are on one clock: the cadences' arrivals, and the edges of the chords, of the bars and of the pieces.
    """
    next_chord, next_bar, end = (edges[edges.searchsorted(arrivals, side="right")] for edges in (chords, bars, pieces))
    moments = {"next_chord": next_chord, "next_bar": next_bar}
    starts: Ints = np.minimum.reduce([end, *(moments[name] for name in theory.phrase_starts())])
    return starts[(next_chord < end) & (starts < end)]
