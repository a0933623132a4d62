"""Find a score's melody, and its chords if it has a part for them."""

from dataclasses import replace

import numpy as np

from pyharm.arrays import Ints, spread
from pyharm.piece import Piece
from pyharm.score.notes import Note, Notes
from pyharm.theory.client.tunes import StaffMeasures
from pyharm.theory.theory import Theory


def melody_and_chords(score: Piece, theory: Theory) -> tuple[Notes, Notes | None]:
    """The theory chooses among the staves or tracks. Chord symbols come before a staff of chords."""
    notes = score.notes
    parts = sorted((notes[notes.staff == staff] for staff in np.unique(notes.staff)), key=lambda p: -p.pitch.mean())
    melody, chords = theory.tune_staves(list(map(_measured, parts)))
    blocks = None if chords is None else notes[notes.staff == chords]
    return notes[notes.staff == melody], _symbols(score, theory) or blocks


def with_symbols_played(score: Piece, theory: Theory) -> Piece:
    """So that the analyser is given a lead sheet's chords."""
    blocks = _symbols(score, theory)
    return replace(score, notes=Notes.listed([*score.notes, *blocks])) if blocks else score


def sounding_at(part: Notes, times: Ints) -> list[list[tuple[int, int]]]:
    """For each of the sorted times, the pitch and onset of each note that sounds, from the lowest up."""
    part = part[np.argsort(part.pitch, kind="stable")]
    notes, places = spread(np.searchsorted(times, part.onset), np.searchsorted(times, part.offset))
    found: list[list[tuple[int, int]]] = [[] for _ in times]
    for place, note in zip(places.tolist(), zip(part.pitch[notes].tolist(), part.onset[notes].tolist())):
        found[place].append(note)
    return found


def _symbols(score: Piece, theory: Theory) -> Notes:
    starts = sorted(score.chord_symbols) if len(score.chord_symbols) >= theory.fewest_symbols() else []
    return Notes.listed(
        Note(pitch, start, stop)
        for start, stop in zip(starts, [*starts[1:], int(score.notes.offset.max())])
        for pitch in theory.symbol_block(score.chord_symbols[start])
        if stop > start
    )


def _measured(part: Notes) -> StaffMeasures:
    reached = np.maximum.accumulate(part.offset)
    sounding = (reached - np.maximum(part.onset, np.append(part.onset[0], reached[:-1]))).sum()
    sizes = np.unique(part.onset, return_counts=True)[1].tolist()
    return StaffMeasures(int(part.staff[0]), int(sounding), int(reached[-1] - part.onset[0]), sizes)
