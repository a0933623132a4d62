"""Write a composed piece as a Standard MIDI File."""

import io
from collections.abc import Iterator
from itertools import groupby

import mido

from pyharm.errors import PyharmError
from pyharm.io.playback import HARPSICHORD, beats_a_minute, block_chords, quarter_microseconds
from pyharm.piece import Piece
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory

RESOLUTION = 480
VELOCITY = 72


def to_midi(piece: Piece, theory: Theory) -> bytes:
    """A track for each part, from the top down. The file starts at a barline, so a pickup follows a rest.

    Notes of one part that start together end together.
    """
    piece.check_analysed()
    if not (piece.in_parts or (piece.voices and all(piece.voices))):
        raise PyharmError(
            "Only a MIDI file or a composed piece can be written as MIDI. Give one, or choose a text format."
        )
    grid, meter = piece.grid, piece.grid.meter
    notes = list(piece.notes or block_chords(piece))
    barline = int(grid.onset[0] - (grid.beat[0] - 1) * meter.beat_ticks)

    def in_file_ticks(time: int) -> int:
        return round((time - barline) * RESOLUTION / QUARTER)

    tempo = set_tempo(beats_a_minute(piece, theory), meter)
    midi = midi_file(mido.MidiTrack([time_signature(meter), tempo, *_key_signature(piece, theory)]))
    now = 0
    for row, later in list(grid.meter_changes().items())[1:]:
        before, now = now, in_file_ticks(int(grid.onset[row]))
        midi.tracks[0].append(time_signature(later).copy(time=now - before))
    for channel, part in enumerate(sorted({note.part for note in notes}, reverse=True)):
        track, now = midi.add_track(), 0
        track.append(mido.Message("program_change", channel=channel, program=HARPSICHORD))
        for start, chord in groupby((note for note in notes if note.part == part), lambda note: note.onset):
            note, *others = chord
            onset = max(in_file_ticks(start), now)
            length = max(in_file_ticks(note.offset) - onset, 1)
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


def set_tempo(beats: int, meter: Meter) -> mido.MetaMessage:
    return mido.MetaMessage("set_tempo", tempo=quarter_microseconds(beats, meter))


def _key_signature(piece: Piece, theory: Theory) -> Iterator[mido.MetaMessage]:
    """MIDI has a signature for up to seven sharps or flats, and a flag for minor."""
    if abs(sharps := theory.sharps(piece.home)) <= 7:
        yield mido.MetaMessage.from_bytes([0xFF, 0x59, 2, sharps % 256, piece.mode == "minor"])
