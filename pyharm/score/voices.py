"""Voice separation: link notes into melodic lines, or take a score apart into so many lines."""

from bisect import bisect_right
from itertools import combinations, combinations_with_replacement

import numpy as np

from pyharm.arrays import Ints
from pyharm.errors import PyharmError
from pyharm.score.metre import Grid
from pyharm.score.notes import Note, Notes

NONE = -1


def link_voices(notes: Notes, patience: Ints, widest: int) -> tuple[Ints, Ints]:
    """For each note, the index of the note that it comes from and of the one that it goes to, or NONE.

    A note goes to the nearest pitch that starts as it ends, or after a rest no longer than its `patience`.
    It leaps `widest` semitones at most.
    Where two notes would go to the same one, the nearer does, and both do if they are equally near.
    """
    first = np.minimum(np.searchsorted(notes.onset, notes.offset), len(notes) - 1)
    moment = notes.onset[first]
    above = np.searchsorted(notes.onset * 128 + notes.pitch, moment * 128 + notes.pitch)
    options = np.clip([above - 1, above], 0, len(notes) - 1)
    distances = np.where(notes.onset[options] == moment, abs(notes.pitch[options] - notes.pitch), 128)
    target, distance = np.where(distances[1] < distances[0], options[1], options[0]), distances.min(axis=0)
    rest = moment - notes.offset
    linked = np.flatnonzero((rest >= 0) & (rest <= patience) & (distance <= widest))

    nearest = np.full(len(notes), 128)
    np.minimum.at(nearest, target[linked], distance[linked])
    linked = linked[distance[linked] == nearest[target[linked]]]
    before, after = np.full(len(notes), NONE), np.full(len(notes), NONE)
    after[linked] = target[linked]
    np.maximum.at(before, target[linked], linked)
    return before, after


Line = list[Note]
"""In order, and with no overlaps."""


def sounding(line: Line, time: int) -> Note | None:
    index = bisect_right(line, time, key=lambda note: note.onset) - 1
    return line[index] if index >= 0 and line[index].offset > time else None


def single_line(notes: Notes, grid: Grid) -> Line:
    """A note that overlaps the next is cut short."""
    notes = notes.sounding
    if (together := np.flatnonzero(np.diff(notes.onset) == 0)).size:
        raise PyharmError(f"bar {grid.bar[grid.beat_at(notes.onset[together[0]])]} has a chord. Give a single line.")
    offsets = np.minimum(notes.offset, np.append(notes.onset[1:], notes.offset[-1]))
    return [note._replace(offset=offset) for note, offset in zip(notes, offsets.tolist())]


def lines(notes: Notes, grid: Grid, count: int) -> list[Line]:
    """From the lowest up. The file's own voices serve if there are `count`; failing that, staves are split by pitch."""
    for labels in (notes.staff * (notes.voice.max() + 1) + notes.voice, notes.staff, 0 * notes.staff):
        groups = sorted((notes[labels == label] for label in np.unique(labels)), key=lambda group: group.pitch.mean())
        widths = [int(_thickness(group).max()) for group in groups]
        if sum(widths) == count:
            return [line for group, width in zip(groups, widths) for line in _split(group, width)]
    if widths[0] < count:
        raise PyharmError(f"no chord has {count} notes. Give a piece in {count} parts.")
    fullest = grid.bar[grid.beat_at(notes.onset[_thickness(notes).argmax()])]
    raise PyharmError(f"bar {fullest} has {widths[0]} notes at once. Give {count} parts.")


def _thickness(notes: Notes) -> Ints:
    """How many notes sound as each one starts."""
    begun, ended = (np.searchsorted(np.sort(times), notes.onset, side="right") for times in (notes.onset, notes.offset))
    thickness: Ints = begun - ended
    return thickness


def _split(notes: Notes, width: int) -> list[Line]:
    """A chord that is one note short has a unison, and a thinner one has rests: whichever makes the least movement."""
    starting: dict[int, Line] = {}
    for note in sorted(notes, key=lambda note: note.id):
        starting.setdefault(note.onset, []).append(note)
    found: list[Line] = [[] for _ in range(width)]
    last = np.quantile(notes.pitch, (np.arange(width) + 0.5) / width).tolist()
    chord: Line = []
    for time in sorted(starting):
        chord = sorted([note for note in chord if note.offset > time] + starting[time], key=lambda note: note.pitch)
        if len(chord) == width - 1:
            sounds = {note[:3] for note in chord}
            shares = (s for s in combinations_with_replacement(chord, width) if {note[:3] for note in s} == sounds)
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
