"""Share out the notes of a score among two staves, each with two voices."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from pyharm.score.notes import Note

MIDDLE_C = 60
REACH = 7
"""How far past middle C a line may go, in semitones, and stay on its staff."""


def parts(notes: Sequence[Note]) -> list[int]:
    """Each note's part, from 0 for the lower voice of the lower staff to 3. The notes come in order of their start."""
    staves, chosen = _staves(notes), [0] * len(notes)
    for staff in (0, 1):
        chords: dict[tuple[int, int], list[int]] = {}
        for index, note in enumerate(notes):
            if staves[index] == staff:
                chords.setdefault((note.onset, note.offset), []).append(index)
        heights = [(*span, fmean(notes[index].pitch for index in chord)) for span, chord in chords.items()]
        for chord, voice in zip(chords.values(), _voices(heights, staff)):
            for index in chord:
                chosen[index] = 2 * staff + voice
    return chosen


def _staves(notes: Sequence[Note]) -> list[int]:
    """The top line keeps to the upper staff and the bass to the lower. The rest divide at middle C."""
    staves: list[int] = []
    sounding: list[Note] = []
    for start, group in groupby(notes, lambda note: note.onset):
        struck = list(group)
        sounding = [note for note in sounding if note.offset > start] + struck
        low, high = min(note.pitch for note in sounding), max(note.pitch for note in sounding)
        for pitch, *_ in struck:
            if abs(pitch - MIDDLE_C) > REACH or low < pitch < high or (low == high and not staves):
                staves.append(int(pitch >= MIDDLE_C))
            else:
                staves.append(staves[-1] if low == high else int(pitch == high))
    return staves


def _voices(chords: Sequence[tuple[int, int, float]], outer: int) -> list[int]:
    """A chord takes a voice that is free. If neither is, it joins the nearer, whose notes are then tied."""
    voices: list[int] = []
    busy_until, last = [0, 0], [0.0, 0.0]
    for index, (start, stop, height) in enumerate(chords):
        free = [voice for voice in (0, 1) if busy_until[voice] <= start]
        if len(free) == 2:
            others = [other for begins, _, other in chords[index + 1 : index + 9] if begins < stop]
            voice = int(height > fmean(others)) if others else outer
        else:
            voice = free[0] if free else int(abs(last[1] - height) < abs(last[0] - height))
        busy_until[voice], last[voice] = max(busy_until[voice], stop), height
        voices.append(voice)
    return voices
