"""Find a score's melody, and its chords if it has a part for them."""

from dataclasses import replace

import numpy as np

from pyharm.arrays import Ints, spread
from pyharm.piece import Piece
from pyharm.score.notes import Note, Notes
from pyharm.theory.theory import Theory


def melody_and_chords(score: Piece, theory: Theory) -> tuple[Notes, Notes | None]:
    """The melody is on the highest staff or track that plays much of the time.

    The chords are the chord symbols, or else a lower part that holds nothing but blocks of notes.
    """
    notes = score.notes
    parts = sorted((notes[notes.staff == staff] for staff in np.unique(notes.staff)), key=lambda p: -p.pitch.mean())
    longest = max(map(_time_sounding, parts))
    top = next(n for n, part in enumerate(parts) if 3 * _time_sounding(part) >= longest)
    lower = (part for part in parts[top + 1 :] if 2 * _time_sounding(part) >= _time_sounding(parts[top]))
    return parts[top], _symbols(score, theory) or max(filter(_is_blocks, lower), key=_time_sounding, default=None)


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
    """A lone symbol is more likely a part's letter than a chord for the whole tune."""
    starts = sorted(score.chord_symbols) if len(score.chord_symbols) > 1 else []
    return Notes.listed(
        Note(pitch, start, stop)
        for start, stop in zip(starts, [*starts[1:], int(score.notes.offset.max())])
        for pitch in theory.symbol_block(score.chord_symbols[start])
        if stop > start
    )


def _time_sounding(part: Notes) -> int:
    reached = np.maximum.accumulate(part.offset)
    return int((reached - np.maximum(part.onset, np.append(part.onset[0], reached[:-1]))).sum())


def _is_blocks(part: Notes) -> bool:
    """Nearly all its notes are struck three or more at a time, and held until the next."""
    together = np.unique(part.onset, return_counts=True)[1]
    held = _time_sounding(part) >= 0.8 * (part.offset.max() - part.onset[0])
    return bool(held and together[together >= 3].sum() >= 0.9 * together.sum())
