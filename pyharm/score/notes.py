"""Notes as columns of integers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import Ints

QUARTER = 40320
"""Ticks in a quarter note: divisible by 128, 9, 5 and 7, so that tuplets stay exact."""

NO_NOTES = "there are no notes. Choose a file with melody or chords."


@dataclass(frozen=True, slots=True, eq=False)
class Notes:
    """Sorted by onset, then pitch. Pitches are MIDI numbers, and times are ticks on the file's own clock."""

    pitch: Ints
    onset: Ints
    offset: Ints

    @classmethod
    def of(cls, pitch: ArrayLike, onset: ArrayLike, offset: ArrayLike) -> "Notes":
        """Sort notes, drop those of no length, and keep the longest of any that start together in unison."""
        columns = np.array([pitch, onset, offset], dtype=np.int64)
        columns = columns[:, columns[2] > columns[1]]
        columns = columns[:, np.lexsort((-columns[2], columns[0], columns[1]))]
        return cls(*columns[:, np.diff(columns[:2], prepend=-1).any(axis=0)])

    def __len__(self) -> int:
        return len(self.pitch)
