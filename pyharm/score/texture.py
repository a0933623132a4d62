"""Plain measures of a whole piece's texture and figuration, from which the theory judges its idiom."""

from typing import NamedTuple

import numpy as np

from pyharm.score.notes import Notes

_PITCHES = 142
"""Those of MIDI, with room for a tone below and an octave above."""


class Texture(NamedTuple):
    """prolog/harmony/analysis/idioms.pl says what each means."""

    pace: float
    density: float
    parts: float
    unevenness: float
    compass: float
    octaves: float
    repeats: float
    steps: float

    @classmethod
    def of(cls, notes: Notes, beats: int) -> "Texture":
        """The notes are in order of their start."""
        new = np.diff(notes.onset, prepend=notes.onset[0] - 1) > 0
        moments, moment = notes.onset[new], new.cumsum()
        parts = notes.onset.searchsorted(moments, "right") - np.sort(notes.offset).searchsorted(moments, "right")
        struck, ended = np.zeros((2, (len(moments) + 1) * _PITCHES), dtype=bool)
        struck[place := moment * _PITCHES + notes.pitch + 2] = True
        ended[np.minimum(moments.searchsorted(notes.offset) + 1, len(moments)) * _PITCHES + notes.pitch + 2] = True
        near = ended[place - 2] | ended[place - 1] | ended[place + 1] | ended[place + 2]
        shares = (100 * (np.count_nonzero(each) / len(notes)) for each in (struck[place + 12], ended[place], near))
        measures = len(moments) / beats, len(notes) / beats, parts.mean(), parts.std(), np.ptp(notes.pitch), *shares
        return cls(*(round(float(each), 2) for each in measures))
