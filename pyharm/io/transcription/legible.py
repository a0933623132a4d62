"""A performance in note values that can be read. Only what is shown changes, and not what is analysed or played."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.io.transcription.staves import parts
from pyharm.io.transcription.values import FINEST
from pyharm.piece import Piece
from pyharm.score.clock import Clock
from pyharm.score.notes import Note
from pyharm.score.performance import Performance

DIVISIONS = {
    2: {1: 0, 2: 1, 4: 2, 3: 3, 6: 5, 8: 5.5, 12: 9, 16: 10},
    3: {1: 0, 3: 1, 6: 2.5, 2: 4, 12: 5.5, 9: 7, 18: 9, 24: 10},
}
"""By a beat's own parts: into how many it may be divided, and how hard that is to read."""
TOGETHER = 0.04
"""Notes that follow one another within so many seconds are a chord."""
LEEWAY = 0.03, 0.04
"""A chord is as far from its place as one unit of difficulty excuses: so many seconds, and this share of the beat."""
MERGING = 2.5
"""The difficulty that is worth accepting to keep two chords apart."""


def legible(piece: Piece, played: Performance, clock: Clock) -> list[Note]:
    """Each beat has one plain division, and a note ends where another starts on its staff, or on a beat."""
    notes, edges = piece.notes.sounding, piece.grid.edges
    struck, released, _ = played.seconds[:, notes.id]
    lag = np.median(struck - clock.seconds_at(notes.onset))
    onsets = _onsets(struck - lag, clock.seconds_at(edges), edges, piece.grid.parts)
    keys_up = dict(zip(notes.id.tolist(), clock.ticks_at(released - lag).tolist()))
    placed = {
        (onset, note.pitch): note._replace(onset=onset, offset=max(note.offset, onset + 1))
        for note, onset in zip(notes, onsets.tolist())
    }
    ordered = [placed[place] for place in sorted(placed)]
    staves = [part // 2 for part in parts(ordered)]
    barlines = [*edges[:-1][piece.grid.beat == 1].tolist(), piece.grid.end]
    return [
        note
        for staff in (0, 1)
        for note in _ended([n for n, own in zip(ordered, staves) if own == staff], keys_up, edges.tolist(), barlines)
    ]


def _onsets(seconds: Floats, beats: Floats, edges: Ints, beat_parts: Ints) -> Ints:
    order = np.argsort(seconds, kind="stable")
    chord = np.empty_like(order)
    chord[order] = np.cumsum(np.diff(seconds[order], prepend=seconds.min()) > TOGETHER)
    times = np.bincount(chord, seconds) / np.bincount(chord)
    bounds = [0, *times.searchsorted(beats[1:-1] - TOGETHER).tolist(), len(times)]
    ticks = np.zeros(len(times), dtype=np.int64)
    for row in np.flatnonzero(np.diff(bounds)).tolist():
        own, lasts, length = slice(*bounds[row : row + 2]), beats[row + 1] - beats[row], edges[row + 1] - edges[row]
        shares, leeway = ((times[own] - beats[row]) / lasts).clip(0, 1), LEEWAY[0] / lasts + LEEWAY[1]
        costs = {}
        for count, difficulty in DIVISIONS[int(beat_parts[row])].items():
            if count == 1 or length >= 2 * FINEST * count:
                places = np.rint(shares * count)
                astray = (((shares - places / count) / leeway) ** 2).sum()
                costs[count] = difficulty + astray + MERGING * np.sum(np.diff(places) == 0)
        count = min(costs, key=costs.__getitem__)
        ticks[own] = edges[row] + np.rint(shares * count).clip(0, count - (row == len(edges) - 2)) * length // count
    return ticks[chord]


def _ended(
    notes: Sequence[Note], keys_up: dict[int, int], edges: Sequence[int], barlines: Sequence[int]
) -> Iterator[Note]:
    """One staff's. Only one chord at a time is held under or over later ones, and no further than the barline."""
    starts, held_until = sorted({note.onset for note in notes}), edges[0]
    for place, (start, group) in enumerate(groupby(notes, lambda note: note.onset), 1):
        chord, following = list(group), starts[place] if place < len(starts) else edges[-1]
        row = bisect_right(edges, start)
        beat = edges[row] - edges[row - 1]
        silent = bisect_left(edges, max(note.offset for note in chord) - beat // 3, row, len(edges) - 1)
        stop = following if following - edges[silent] < beat // 2 else edges[silent]
        held = [note for note in chord if keys_up[note.id] >= following + max(following - start, beat // 3)]
        until = stop
        if held and start >= held_until:
            barline, key_up = barlines[bisect_right(barlines, start)], min(keys_up[note.id] for note in held)
            ends = [*starts[place : bisect_left(starts, barline)], *edges[row : bisect_right(edges, barline)]]
            held_until = until = max(stop, min(ends, key=lambda end: abs(end - key_up - beat // 8)))
        yield from (note._replace(offset=until if note in held else stop) for note in chord)
