"""A composed piece as a Standard MIDI File."""

import io
from itertools import groupby

import mido

from pyharm.analysis.reading import Reading
from pyharm.errors import PyharmError
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory

RESOLUTION = 480
BEATS_A_MINUTE = 72
HARPSICHORD = 6
VELOCITY = 72


def to_midi(piece: Reading, theory: Theory) -> bytes:
    """A track for each part. A chord is struck when it changes and at each barline."""
    if not all(beat.voices for beat in piece.beats):
        raise PyharmError("An analysis holds no notes, so it cannot be written as MIDI. Choose a text format.")
    meter = Meter.parse(piece.meter)
    beat_ticks = meter.beat_ticks * RESOLUTION // QUARTER
    signature = _key_signature(piece, theory)
    opening = [
        mido.MetaMessage("time_signature", numerator=meter.count, denominator=meter.unit),
        mido.MetaMessage("set_tempo", tempo=min(mido.bpm2tempo(BEATS_A_MINUTE * beat_ticks / RESOLUTION), 0xFFFFFF)),
        *([signature] if signature else []),
    ]
    midi = mido.MidiFile(ticks_per_beat=RESOLUTION, tracks=[mido.MidiTrack(opening)])
    chords = [
        (voices or (), len(list(beats)) * beat_ticks)
        for (_, voices), beats in groupby(piece.beats, lambda beat: (beat.bar, beat.voices))
    ]
    for channel, part in enumerate(reversed(range(len(chords[0][0])))):
        track = midi.add_track()
        track.append(mido.Message("program_change", channel=channel, program=HARPSICHORD))
        for voices, ticks in chords:
            track.append(mido.Message("note_on", channel=channel, note=voices[part], velocity=VELOCITY))
            track.append(mido.Message("note_off", channel=channel, note=voices[part], time=ticks))
    file = io.BytesIO()
    midi.save(file=file)
    return file.getvalue()


def _key_signature(piece: Reading, theory: Theory) -> mido.MetaMessage | None:
    """MIDI has a signature for up to seven sharps or flats, and a flag for minor."""
    sharps = theory.key(piece.key).sharps
    if abs(sharps) > 7:
        return None
    return mido.MetaMessage.from_bytes([0xFF, 0x59, 2, sharps % 256, piece.mode == "minor"])
