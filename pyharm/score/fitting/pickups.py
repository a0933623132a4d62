"""Fit the cues to a pickup, to scores whose barlines are known."""

from collections.abc import Iterable, Mapping

import numpy as np

from pyharm.score.fitting.curves import conditional_logit
from pyharm.score.metre import Grid
from pyharm.score.metre_estimation import CUES, barline_cues
from pyharm.score.notes import Notes


def barline_weights(scores: Iterable[tuple[Notes, Grid, float]], known: Mapping[str, float]) -> dict[str, float]:
    """Each score is cut to its first note, and counts for the given share. One with uneven bars is passed over."""
    rows, merits, shares = [], [], []
    for notes, grid, share in scores:
        lines, bar = grid.onset[grid.beat == 1] - notes.onset[0], grid.meter.bar_ticks
        if len(lines) > 3 and (np.diff(lines) == bar).all():
            cut = Notes.of(notes.pitch, notes.onset - notes.onset[0], notes.offset - notes.onset[0])
            places, cues = barline_cues(cut, grid.meter, 0)
            if (right := places == lines[0] % bar).any():
                rows.append(cues)
                merits.append(np.where(right, 0, -np.inf))
                shares.append(share)
    if not rows:
        return dict(known)
    start, penalty = np.array([known.get(cue, 0.0) for cue in CUES]), (2 if known else 0.1) * np.eye(len(CUES))
    return dict(zip(CUES, conditional_logit(np.vstack(rows), merits, shares, start, penalty).round(2).tolist()))
