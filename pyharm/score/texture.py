"""Plain measures of a whole piece's texture and figuration, from which the theory judges its idiom."""

from typing import NamedTuple

import numpy as np

from pyharm.score.notes import Notes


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
        struck = np.zeros((len(moments) + 1, 142), dtype=bool)
        struck[moment, pitch := notes.pitch + 2] = True
        ended = np.zeros_like(struck)
        ended[np.minimum(moments.searchsorted(notes.offset) + 1, len(moments)), pitch] = True
        near = ended[moment[:, None], pitch[:, None] + (-2, -1, 1, 2)].any(axis=1)
        shares = (100 * each.mean() for each in (struck[moment, pitch + 12], ended[moment, pitch], near))
        measures = len(moments) / beats, len(notes) / beats, parts.mean(), parts.std(), np.ptp(notes.pitch), *shares
        return cls(*(round(float(each), 2) for each in measures))
