"""Faults in a dance, found from its MIDI file alone. It shares no code with the composer."""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

import mido

DISSONANT = {1, 2, 5, 6, 10, 11}
"""Semitones above the bass."""


class Tone(NamedTuple):
    start: int
    stop: int
    pitch: int


class Heard:
    """In 48ths of a beat, from a barline."""

    BEAT = 48

    def __init__(self, path):
        midi = mido.MidiFile(path)
        signature = next(message for track in midi.tracks for message in track if message.type == "time_signature")
        group = 3 if signature.numerator in (6, 9, 12) else 1
        ticks = midi.ticks_per_beat * 4 * group / signature.denominator / self.BEAT
        self.bar, self.tracks = signature.numerator // group * self.BEAT, []
        for track in midi.tracks:
            now, down, tones = 0, {}, []
            for message in track:
                now += message.time
                if message.type == "note_on" and message.velocity:
                    down[message.note] = now
                elif message.type in ("note_on", "note_off") and message.note in down:
                    tones.append(Tone(round(down.pop(message.note) / ticks), round(now / ticks), message.note))
            self.tracks += [sorted(tones)] if tones else []
        self.tones = sorted(tone for track in self.tracks for tone in track)
        self.tune, self.bass = self.tracks[0], self.tracks[-1]


def at(line, time):
    """The number of the tone that sounds, or None."""
    number = bisect_right(line, time, key=lambda tone: tone.start) - 1
    return number if number >= 0 and line[number].stop > time else None


def outer_pitches(heard, times):
    for time in times:
        top, low = at(heard.tune, time), at(heard.bass, time)
        if top is not None and low is not None:
            yield time, heard.tune[top].pitch, heard.bass[low].pitch


def parallels(heard):
    """Fifths and octaves, by contrary motion too: from note to note, at the notes of either part, and beat to beat."""
    tune, bass = ([tone.start for tone in line] for line in (heard.tune, heard.bass))
    return {
        time
        for times in (sorted({*tune, *bass}), tune, bass, range(0, heard.tones[-1].stop, heard.BEAT))
        for pair in pairwise(times)
        for (_, top, low), (time, new_top, new_low) in pairwise(outer_pitches(heard, pair))
        if (top - low) % 12 == (new_top - new_low) % 12 in (0, 7) and (top - new_top) % 12 and (low - new_low) % 12
    }


def unresolved(heard):
    """Beats with a dissonance between the outer parts, that neither leaves by step.

    The note after that step must be consonant, or else go on by step itself.
    """

    def resolves(line, number):
        if number + 1 == len(line) or not 1 <= abs(line[number + 1].pitch - line[number].pitch) <= 2:
            return False
        intervals = [(top - low) % 12 for _, top, low in outer_pitches(heard, [line[number + 1].start])]
        return not DISSONANT.intersection(intervals) or resolves(line, number + 1)

    return {
        time
        for time, top, low in outer_pitches(heard, range(0, heard.tones[-1].stop, heard.BEAT))
        if (top - low) % 12 in DISSONANT
        and not any(resolves(line, at(line, time)) for line in (heard.tune, heard.bass))
    }


def unplayable(heard):
    """The times at which two hands cannot reach all the notes, or the outer parts are not outermost."""
    found = set()
    for time in {tone.start for tone in heard.tones}:
        pitches = [line[number].pitch for line in heard.tracks if (number := at(line, time)) is not None]
        reached = all(min(pitches[0] - pitch, pitch - pitches[-1]) <= 13 for pitch in pitches)
        if not reached or pitches != sorted(set(pitches), reverse=True):
            found.add(time)
    return found


def two_bar_passages(heard):
    """The highest and the lowest note at each start in two bars, in any key, if there are six starts or more."""
    struck = {}
    for tone in heard.tones:
        struck.setdefault(tone.start // heard.bar, {}).setdefault(tone.start, []).append(tone.pitch)
    for bar in struck:
        moments = struck[bar] | struck.get(bar + 1, {})
        first = max(moments[min(moments)])
        if len(moments) >= 6:
            yield tuple((time - bar * heard.bar, max(own) - first, min(own) - first) for time, own in moments.items())


def restatements(piece):
    """For each bar that restates a motive, whether its tune has the first one's rhythm and its steps on the staff."""
    stated = {}
    for span in piece.spans:
        if span.kind == "motive":
            notes = [note for note in piece.notes if note.part == 3 and span.onset <= note.onset < span.offset]
            places = ["CDEFGAB".index(note.letter) + 7 * note.octave for note in notes]
            shape = [(note.onset - span.onset, place - places[0]) for note, place in zip(notes, places)]
            if span.name in stated:
                yield shape == stated[span.name]
            stated.setdefault(span.name, shape)
