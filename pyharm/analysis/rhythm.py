"""§11.1: rewrite each voice's rhythm within a beat by the theory's rules, before sampling."""

import numpy as np

from pyharm.analysis.voices import NONE, link_voices
from pyharm.score.metre import Grid
from pyharm.score.notes import Notes
from pyharm.theory.theory import Theory


def simplify_rhythms(notes: Notes, grid: Grid, theory: Theory) -> Notes:
    """`notes` must be rounded to half a step, which is the rules' unit."""
    rules = theory.simpler_rhythms()
    beat = grid.beat_at(notes.onset)
    following = link_voices(notes, np.zeros(len(notes), dtype=np.int64))[1].tolist()
    onset, offset = notes.onset.tolist(), notes.offset.tolist()
    lengths = (notes.offset - notes.onset).tolist()
    ends = grid.onset + grid.length
    for first in np.flatnonzero((notes.onset == grid.onset[beat]) & (notes.offset < ends[beat])).tolist():
        time, end = int(notes.onset[first]), ends[beat[first]]
        unit = max(int(grid.length[beat[first]] // (2 * grid.parts[beat[first]])), 1)
        line = [first]
        while notes.offset[line[-1]] < end and following[line[-1]] != NONE:
            line.append(following[line[-1]])
        if notes.offset[line[-1]] == end:
            for note, units in zip(line, rules.get(tuple(lengths[note] // unit for note in line), ())):
                onset[note], offset[note] = time, time + units * unit
                time = offset[note]
    return Notes.of(notes.pitch, onset, offset).sounding
