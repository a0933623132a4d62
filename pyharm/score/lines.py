"""Take a score apart into single lines."""

from bisect import bisect_right
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Ints
from pyharm.errors import PyharmError
from pyharm.score.notes import VOICES_A_STAFF
from pyharm.score.score import Score


class Sung(NamedTuple):
    """A note of a line. Times are in ticks."""

    onset: int
    offset: int
    pitch: int


Line = list[Sung]
"""In order, and with no overlaps."""


def sounding(line: Line, time: int) -> Sung | None:
    index = bisect_right(line, time, key=lambda note: note.onset) - 1
    return line[index] if index >= 0 and line[index].offset > time else None


def single_line(score: Score) -> Line:
    """A note that overlaps the next is cut short."""
    notes = score.notes
    if (together := np.flatnonzero(np.diff(notes.onset) == 0)).size:
        raise PyharmError(f"{score.file}: {_bar(score, notes.onset[together[0]])} has a chord. Give a single line.")
    offset = np.minimum(notes.offset, np.append(notes.onset[1:], notes.offset[-1]))
    return list(map(Sung, notes.onset.tolist(), offset.tolist(), notes.pitch.tolist()))


def lines(score: Score, count: int) -> list[Line]:
    """From the lowest up. The file's own voices serve if there are `count`; failing that, staves are split by pitch."""
    notes = score.notes
    columns = (
        np.array([notes.pitch, notes.onset, notes.offset, 0 * notes.pitch]) if notes.written is None else notes.written
    )
    columns = columns[:, columns[2] > columns[1]]
    for labels in (columns[3], columns[3] // VOICES_A_STAFF, columns[3] * 0):
        groups = sorted((columns[:3, labels == label] for label in np.unique(labels)), key=lambda rows: rows[0].mean())
        widths = [int(_thickness(group).max()) for group in groups]
        if sum(widths) == count:
            return [line for group, width in zip(groups, widths) for line in _split(group, width)]
    if widths[0] < count:
        raise PyharmError(f"{score.file}: no chord has {count} notes. Give a piece in {count} parts.")
    fullest = columns[1, _thickness(columns).argmax()]
    raise PyharmError(f"{score.file}: {_bar(score, fullest)} has {widths[0]} notes at once. Give {count} parts.")


def _bar(score: Score, time: int) -> str:
    return f"bar {score.grid.bar[np.searchsorted(score.grid.onset, time, side='right') - 1]}"


def _thickness(columns: Ints) -> Ints:
    """How many notes sound as each one starts."""
    begun, ended = (np.searchsorted(np.sort(times), columns[1], side="right") for times in columns[1:3])
    thickness: Ints = begun - ended
    return thickness


def _split(columns: Ints, width: int) -> list[Line]:
    """A chord that is one note short has a unison, and a thinner one has rests: whichever makes the least movement."""
    starting: dict[int, Line] = {}
    for pitch, onset, offset in columns.T.tolist():
        starting.setdefault(onset, []).append(Sung(onset, offset, pitch))
    found: list[Line] = [[] for _ in range(width)]
    last = np.quantile(columns[0], (np.arange(width) + 0.5) / width).tolist()
    chord: Line = []
    for time in sorted(starting):
        chord = sorted([note for note in chord if note.offset > time] + starting[time], key=lambda note: note.pitch)
        if len(chord) == width - 1:
            shares = [share for share in combinations_with_replacement(chord, width) if set(share) == set(chord)]
            ways = [list(enumerate(share)) for share in shares]
        else:
            ways = [list(zip(voices, chord)) for voices in combinations(range(width), len(chord))]
        for voice, note in min(ways, key=lambda way: sum(abs(note.pitch - last[voice]) for voice, note in way)):
            line, last[voice] = found[voice], note.pitch
            if line and line[-1].offset > time:
                if note.onset < time and line[-1].pitch == note.pitch:
                    continue
                line[-1] = line[-1]._replace(offset=time)
            line.append(note._replace(onset=time))
    return found
