"""Join notes into melodic lines, by pitch alone, since files often put several voices on one track."""

import numpy as np

from pyharm.arrays import Ints
from pyharm.score.notes import Notes

NONE = -1
WIDEST_LEAP = 12


def link_voices(notes: Notes, patience: Ints) -> tuple[Ints, Ints]:
    """For each note, the index of the note that it comes from and of the one that it goes to, or NONE.

    A note goes to the nearest pitch that starts as it ends, or after a rest no longer than its `patience`.
    Where two notes would go to the same one, the nearer does, and both do if they are equally near.
    """
    first = np.minimum(np.searchsorted(notes.onset, notes.offset), len(notes) - 1)
    moment = notes.onset[first]
    above = np.searchsorted(notes.onset * 128 + notes.pitch, moment * 128 + notes.pitch)
    options = np.clip([above - 1, above], 0, len(notes) - 1)
    distances = np.where(notes.onset[options] == moment, abs(notes.pitch[options] - notes.pitch), 128)
    target, distance = np.where(distances[1] < distances[0], options[1], options[0]), distances.min(axis=0)
    rest = moment - notes.offset
    linked = np.flatnonzero((rest >= 0) & (rest <= patience) & (distance <= WIDEST_LEAP))

    nearest = np.full(len(notes), 128)
    np.minimum.at(nearest, target[linked], distance[linked])
    linked = linked[distance[linked] == nearest[target[linked]]]
    before, after = np.full(len(notes), NONE), np.full(len(notes), NONE)
    after[linked] = target[linked]
    np.maximum.at(before, target[linked], linked)
    return before, after
