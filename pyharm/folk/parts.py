"""Find a score's melody, and its chords if it has a part for them."""

from dataclasses import replace

import numpy as np

from pyharm.arrays import Ints, spread
from pyharm.score.notes import VOICES_A_STAFF, Notes
from pyharm.score.score import Score

Part = Ints
"""Rows of pitch, onset and offset."""
SYMBOL_FLOOR = 36


def melody_and_chords(score: Score) -> tuple[Part, Part | None]:
    """The melody is on the highest staff or track that plays much of the time.

    The chords are the chord symbols, or else a lower part that holds nothing but blocks of notes.
    """
    rows = _written(score.notes)
    staves = rows[3] // VOICES_A_STAFF
    parts = sorted((rows[:3, staves == staff] for staff in np.unique(staves)), key=lambda part: -part[0].mean())
    longest = max(map(_time_sounding, parts))
    top = next(n for n, part in enumerate(parts) if 3 * _time_sounding(part) >= longest)
    blocks = _symbols(score)
    if blocks is None:
        lower = (part for part in parts[top + 1 :] if 2 * _time_sounding(part) >= _time_sounding(parts[top]))
        blocks = max(filter(_is_blocks, lower), key=_time_sounding, default=None)
    return parts[top], blocks


def with_symbols_played(score: Score) -> Score:
    """So that the analyser hears a lead sheet's chords."""
    blocks = _symbols(score)
    if blocks is None:
        return score
    return replace(score, notes=Notes.of(*np.concatenate([_written(score.notes)[:3], blocks], axis=1)))


def sounding_at(part: Part, times: Ints) -> list[list[tuple[int, int]]]:
    """For each of the sorted times, the pitch and onset of each note that sounds, from the lowest up."""
    pitch, onset, offset = part[:, np.argsort(part[0], kind="stable")]
    first = np.searchsorted(times, onset)
    notes, places = spread(first, np.searchsorted(times, offset))
    found: list[list[tuple[int, int]]] = [[] for _ in times]
    for place, note in zip(places.tolist(), zip(pitch[notes].tolist(), onset[notes].tolist())):
        found[place].append(note)
    return found


def _written(notes: Notes) -> Ints:
    rows = (
        np.array([notes.pitch, notes.onset, notes.offset, 0 * notes.pitch]) if notes.written is None else notes.written
    )
    return rows[:, rows[2] > rows[1]]


def _symbols(score: Score) -> Part | None:
    """A lone symbol is more likely a part's letter than a chord for the whole tune."""
    starts = sorted(score.marks.chords) if len(score.marks.chords) > 1 else []
    rows = [
        (SYMBOL_FLOOR + pitches[0] % 12 + pitch - pitches[0], start, stop)
        for start, stop in zip(starts, [*starts[1:], int(score.notes.offset.max())])
        for pitches in [score.marks.chords[start]]
        for pitch in pitches
        if stop > start
    ]
    return np.array(rows).T if rows else None


def _time_sounding(part: Part) -> int:
    onset, offset = part[1:, np.argsort(part[1])]
    reached = np.maximum.accumulate(offset)
    return int((reached - np.maximum(onset, np.append(onset[0], reached[:-1]))).sum())


def _is_blocks(part: Part) -> bool:
    """Nearly all its notes are struck three or more at a time, and held until the next."""
    together = np.unique(part[1], return_counts=True)[1]
    held = _time_sounding(part) >= 0.8 * (part[2].max() - part[1].min())
    return bool(held and together[together >= 3].sum() >= 0.9 * together.sum())
