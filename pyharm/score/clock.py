"""When the ticks of a piece are heard."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import Floats, Ints, extrapolated


@dataclass(frozen=True, slots=True, eq=False)
class Clock:
    """Two or more ticks, and their times. The tempo is steady between them, and goes on beyond the first and last.

    >>> Clock(np.array([0, 10, 20]), np.array([1.0, 2.0, 4.0])).seconds_at([-5, 15, 30]).tolist()
    [0.5, 3.0, 6.0]
    """

    ticks: Ints
    seconds: Floats
    """From the start of the file."""

    def seconds_at(self, ticks: ArrayLike) -> Floats:
        return extrapolated(ticks, self.ticks, self.seconds)

    def tempo(self, edges: Ints) -> float:
        """Beats a minute, at the median length of the beats between these ticks."""
        lengths = np.sort(np.diff(self.seconds_at(edges)))
        median = (lengths[len(lengths) // 2] + lengths[~(len(lengths) // 2)]) / 2  # np.median would import numpy.ma
        return 60 / max(float(median), 0.001)

    def ticks_at(self, seconds: ArrayLike) -> Ints:
        return np.rint(extrapolated(seconds, self.seconds, self.ticks)).astype(np.int64)
