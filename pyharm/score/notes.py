"""Notes as columns of integers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pyharm.arrays import Ints

QUARTER = 40320
"""Ticks in a quarter note: divisible by 128, 9, 5 and 7, so that tuplets stay exact."""

VOICES_A_STAFF = 16

NO_NOTES = "there are no notes. Choose a file with melody or chords."


def in_ticks(quarters: float) -> int:
    return round(float(quarters) * QUARTER)


@dataclass(frozen=True, slots=True, eq=False)
class Notes:
    """Sorted by onset, then pitch. Pitches are MIDI numbers, and times are ticks on the file's own clock."""

    pitch: Ints
    onset: Ints
    offset: Ints
    written: Ints | None = None
    """The notes as a file has them, unisons too, as rows of pitch, onset, offset and part.

    A part is VOICES_A_STAFF times the number of a staff, track or channel, plus that of a voice within it.
    """

    @classmethod
    def of(cls, pitch: ArrayLike, onset: ArrayLike, offset: ArrayLike, part: ArrayLike = 0) -> "Notes":
        """Sort notes, drop those of no length, and keep the longest of any that start together in unison."""
        written = np.array(np.broadcast_arrays(pitch, onset, offset, part), dtype=np.int64)
        columns = written[:3, written[2] > written[1]]
        columns = columns[:, np.lexsort((-columns[2], columns[0], columns[1]))]
        pitches, onsets, offsets = columns[:, np.diff(columns[:2], prepend=-1).any(axis=0)]
        return cls(pitches, onsets, offsets, written)

    def __len__(self) -> int:
        return len(self.pitch)
