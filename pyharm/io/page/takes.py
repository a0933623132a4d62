"""How a page plays a piece, where that is not once through in strict time: with its repeats, or as it was played.

A take has its own clock, which counts ticks at the page's opening tempo. Its `sounds` are a start, an end, a pitch and
perhaps a velocity. Each of its `passages` is a start and an end on that clock, and the same on the sheet's.
"""

from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats
from pyharm.io.brackets import NOTE_ID
from pyharm.io.notated import join_ties
from pyharm.io.playback import beats_a_minute
from pyharm.io.svg import MEASURE_ID, Shown
from pyharm.io.transcription.sheet import Sheet
from pyharm.score.clock import Clock
from pyharm.score.notes import Note
from pyharm.score.performance import Performance


def opening_tempo(sheet: Sheet) -> int:
    """In beats a minute. A piece from MIDI has its own."""
    return max(beats_a_minute(sheet.piece, sheet.theory) if sheet.piece.tempo is None else sheet.piece.tempo, 1)


def take(whole: Shown) -> dict[str, object] | None:
    clock = whole.sheet.piece.clock
    return (clock and _as_played(whole.sheet, clock)) or _with_repeats(whole)


def _with_repeats(whole: Shown) -> dict[str, object] | None:
    """The sheet's clock has no time for an ending that a later one follows, so each gets some beyond the end."""
    measures, order = whole.score.measures, list(whole.score.unfolded())
    if [place for place, _, _ in order] == list(range(len(measures))):
        return None
    starts = {place: measure.start for place, measure in enumerate(measures) if measure}
    beyond = max(whole.sheet.edges[-1], *(measure.start + measure.length for measure in measures if measure))
    now, heard, passages = 0, list[tuple[Note, bool]](), []
    endings, heads = [], []
    for place, length, own in order:
        if place not in starts:
            starts[place], beyond = beyond, beyond + length
            endings.append((MEASURE_ID.format(place), starts[place], beyond))
            heads += [(NOTE_ID.format(n.id), starts[place] + n.onset, starts[place] + n.offset) for n, _ in own]
        passages.append((now, now + length, starts[place], starts[place] + length))
        heard += [(head._replace(onset=now + head.onset, offset=now + head.offset), tied) for head, tied in own]
        now += length
    sounds = sorted((note.onset, note.offset, note.pitch) for note in join_ties(heard))
    return {"name": "Repeats", "sounds": sounds, "passages": passages, "endings": endings, "heads": heads}


def _as_played(sheet: Sheet, clock: Clock) -> dict[str, object] | None:
    """A file that was not played by hand has its written notes, under its own changes of tempo."""
    piece, rate = sheet.piece, sheet.bars[0].meter.beat_ticks * opening_tempo(sheet) / 60
    beats = clock.seconds_at(piece.grid.edges) * rate
    if piece.played:
        columns = *(_heard(piece.played) * rate), piece.played.pitch, piece.played.velocity
    elif np.allclose(np.diff(beats), np.diff(sheet.edges), rtol=0.02):
        return None
    else:
        columns = *(clock.seconds_at([piece.notes.onset, piece.notes.offset]) * rate), piece.notes.pitch
    edges = np.rint(beats).astype(int).tolist()
    sounds = sorted(np.rint(columns).astype(int).T.tolist())
    edges[0], edges[-1] = min(edges[0], sounds[0][0]), max(edges[-1], *(sound[1] for sound in sounds))
    passages = [(*own, *written) for own, written in zip(pairwise(edges), pairwise(sheet.edges))]
    return {"name": "As played", "sounds": sounds, "passages": passages}


def _heard(played: Performance) -> Floats:
    """The start and end of each note in seconds. The pedal holds it until its key is struck again."""
    start, _, stop = played.seconds
    order = np.lexsort((start, played.pitch, played.part))
    note, later = order[:-1], order[1:]
    again = (played.pitch[note] == played.pitch[later]) & (played.part[note] == played.part[later])
    stop[note[again]] = np.minimum(stop[note[again]], start[later[again]])
    return np.array([start, stop])
