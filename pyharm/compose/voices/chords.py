"""The chord of each beat as its key spells it, and the beat's place in the piece."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar

from pyharm.piece import Chord, Piece, Segment, segments_of_beats
from pyharm.score.notes import Note, Notes
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.client.voices import Place
from pyharm.theory.theory import Theory

Change = TypeVar("Change", bound=tuple[Any, ...])


def in_force(changes: Sequence[Change], tick: int) -> Change:
    """Of segments, or other tuples that start with their ticks: the last that has begun, or else the first.

    >>> in_force([(4, "a"), (8, "b")], 0), in_force([(4, "a"), (8, "b")], 8)
    ((4, 'a'), (8, 'b'))
    """
    return changes[max(bisect_right(changes, tick, key=itemgetter(0)) - 1, 0)]


def spelled_chords(piece: Piece, theory: Theory) -> list[SpelledChord]:
    beats = [(segment.key, segment.chord) for segment in piece.beat_segments()]
    spelled = {
        (key, chord): theory.spell_chord(key, chord.root or 0, chord.chord_type or chord.quality or "")
        for key, chord in set(beats)
    }
    return list(map(spelled.__getitem__, beats))


def places_of(beats: Sequence[Segment], cadences: Sequence[str | None]) -> list[tuple[Place, ...]]:
    """Where each beat stands. A chord that leads to a cadence does so for as long as it lasts."""
    places: list[tuple[Place, ...]] = [(Place("anywhere"),)] * len(beats)
    places[0] += (Place("first"),)
    triads = [(beat.chord.root, beat.chord.quality) for beat in beats]
    runs = [list(run) for _, run in groupby(range(len(beats)), triads.__getitem__)]
    for before, run in zip([[], *runs], runs):
        marked = [n for n in run if cadences[n]]
        for n in marked:
            places[n] += (Place("at", cadences[n]),)
        if marked:
            for n in before:
                places[n] += (Place("before", cadences[marked[0]]),)
        if run is runs[-1]:
            cadence = cadences[marked[-1]] if marked else "none"
            for name, span in (("last", run), ("last_but_one", before)):
                for n in span:
                    places[n] += (Place(name, cadence),)
    return places


def with_chords(piece: Piece, chords: Iterable[Chord], theory: Theory) -> Piece:
    """The same keys and cadences, with these chords on the beats, and their numerals."""
    keys = [segment.key for segment in piece.beat_segments()]
    return replace(piece, segments=theory.named(segments_of_beats(piece.grid, keys, chords, piece.beat_cadences())))


def in_order_of_parts(notes: Iterable[Note]) -> Notes:
    """Those that start together go from the bass up."""
    return Notes.listed(sorted(notes, key=lambda note: (note.onset, note.part)))
