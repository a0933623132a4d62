"""Rounding and sampling (§6.4.3, §6.4.4): from notes to the pitches heard in each part of a beat."""

import numpy as np

from pyharm.arrays import Ints, round_to, spread
from pyharm.score.metre import Grid
from pyharm.score.notes import Notes


def round_notes(notes: Notes, grid: Grid) -> Notes:
    """Figure 4: round onsets and lengths to half a step, the paper's semiquaver. No note gets shorter than that."""
    beat = grid.beat_at(notes.onset)
    unit = np.maximum(grid.length // (2 * grid.parts), 1)[beat]
    onset = grid.onset[beat] + round_to(notes.onset - grid.onset[beat], unit)
    onset = np.minimum(onset, grid.end - unit)
    length = np.maximum(round_to(notes.offset - notes.onset, unit), unit)
    return Notes.of(notes.pitch, onset, onset + length).sounding


def overlaps(onset: Ints, offset: Ints, edges: Ints) -> tuple[Ints, Ints]:
    """Figure 14: each (note, window) where the note sounds in all or part of the window between two edges."""
    first = np.searchsorted(edges, onset, side="right") - 1
    return spread(first, np.minimum(np.searchsorted(edges, offset), len(edges) - 1))


def sample(notes: Notes, edges: Ints) -> list[list[int]]:
    """Figure 14: the pitches that sound in each window, lowest first."""
    note, window = overlaps(notes.onset, notes.offset, edges)
    samples: list[list[int]] = [[] for _ in edges[1:]]
    for code in np.unique(window * 128 + notes.pitch[note]).tolist():
        samples[code // 128].append(code % 128)
    return samples
