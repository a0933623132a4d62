"""A composed piece as a Standard MIDI File."""

import io
from collections.abc import Iterator
from itertools import groupby

import mido

from pyharm.analysis.reading import Note, Reading
from pyharm.errors import PyharmError
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory

RESOLUTION = 480
HARPSICHORD = 6
VELOCITY = 72


def to_midi(piece: Reading, theory: Theory) -> bytes:
    """A track for each part, from the top down. The file starts at a barline, so a pickup follows a rest.

    Notes of one part that start together end together.
    """
    if not all(beat.voices for beat in piece.beats):
        raise PyharmError("An analysis holds no notes, so it cannot be written as MIDI. Choose a text format.")
    meter = Meter.parse(piece.meter)
    beat_quarters = meter.beat_ticks / QUARTER
    notes, first = piece.notes or tuple(_block_chords(piece, beat_quarters)), piece.beats[0]
    barline = first.onset_quarters - (first.beat - 1) * beat_quarters if piece.notes else 0
    midi = midi_file(
        mido.MidiTrack([time_signature(meter), tempo(piece, meter, theory), *_key_signature(piece, theory)])
    )
    for channel, part in enumerate(sorted({note.part for note in notes}, reverse=True)):
        track, now = midi.add_track(), 0
        track.append(mido.Message("program_change", channel=channel, program=HARPSICHORD))
        for start, chord in groupby((note for note in notes if note.part == part), lambda note: note.onset_quarters):
            note, *others = chord
            onset = max(round((start - barline) * RESOLUTION), now)
            length = max(round((note.onset_quarters + note.quarters - barline) * RESOLUTION) - onset, 1)
            track.append(mido.Message("note_on", channel=channel, note=note.pitch, velocity=VELOCITY, time=onset - now))
            track += [track[-1].copy(note=other.pitch, time=0) for other in others]
            track.append(mido.Message("note_off", channel=channel, note=note.pitch, time=length))
            track += [track[-1].copy(note=other.pitch, time=0) for other in others]
            now = onset + length
    return midi_bytes(midi)


def midi_file(track: mido.MidiTrack) -> mido.MidiFile:
    return mido.MidiFile(ticks_per_beat=RESOLUTION, tracks=[track])


def midi_bytes(midi: mido.MidiFile) -> bytes:
    file = io.BytesIO()
    midi.save(file=file)
    return file.getvalue()


def time_signature(meter: Meter) -> mido.MetaMessage:
    return mido.MetaMessage("time_signature", numerator=meter.count, denominator=meter.unit)


def beats_a_minute(piece: Reading, theory: Theory) -> int:
    two_parts = len({note.part for note in piece.notes}) == 2
    return int(theory.ask_each("tempo", [("tune" if two_parts else "other",)])[0])


def tempo(piece: Reading, meter: Meter, theory: Theory) -> mido.MetaMessage:
    quarters = beats_a_minute(piece, theory) * meter.beat_ticks / QUARTER
    return mido.MetaMessage("set_tempo", tempo=min(mido.bpm2tempo(quarters), 0xFFFFFF))


def _block_chords(piece: Reading, beat_quarters: float) -> Iterator[Note]:
    """For a piece with voices but no notes."""
    for start, stop, voices in piece.block_chords():
        for part, pitch in enumerate(voices):
            yield Note(part, pitch, "", start * beat_quarters, (stop - start) * beat_quarters)


def _key_signature(piece: Reading, theory: Theory) -> Iterator[mido.MetaMessage]:
    """MIDI has a signature for up to seven sharps or flats, and a flag for minor."""
    if abs(sharps := theory.key(piece.key).sharps) <= 7:
        yield mido.MetaMessage.from_bytes([0xFF, 0x59, 2, sharps % 256, piece.mode == "minor"])
