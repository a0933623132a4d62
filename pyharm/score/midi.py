"""Standard MIDI files, read with mido."""

import io

import mido
import numpy as np

from pyharm.errors import PyharmError
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER, Notes

DRUM_CHANNEL = 9


def read_midi(data: bytes) -> tuple[Notes, dict[int, Meter]]:
    """Return the pitched notes, and the time signatures by tick."""
    try:
        midi = mido.MidiFile(file=io.BytesIO(data), clip=True)
    except EOFError as cause:
        raise PyharmError("the MIDI data ends early. Export or copy the file again.") from cause
    except Exception as cause:  # mido raises many types for damaged bytes
        raise PyharmError(f"this is not a readable MIDI file ({cause}). Export it again.") from cause
    if midi.ticks_per_beat <= 0:
        raise PyharmError("the file is not timed in beats. Export it again with a tempo and a time signature.")

    rows: list[tuple[int, int, int]] = []
    meters = {0: Meter(4, 4)}
    for track in midi.tracks:
        tick = 0
        sounding: dict[tuple[int, int], int] = {}
        for event in track:
            tick += event.time
            if event.type in ("note_on", "note_off") and event.channel != DRUM_CHANNEL:
                began = sounding.pop((event.channel, event.note), None)
                if began is not None:
                    rows.append((event.note, began, tick))
                if event.type == "note_on" and event.velocity:
                    sounding[event.channel, event.note] = tick
            elif event.type == "time_signature":
                meters[tick * QUARTER // midi.ticks_per_beat] = Meter(event.numerator, event.denominator)
        rows.extend((pitch, began, tick) for (_, pitch), began in sounding.items())
    pitch, onset, offset = np.array(rows, dtype=np.int64).reshape(-1, 3).T
    return Notes.of(pitch, onset * QUARTER // midi.ticks_per_beat, offset * QUARTER // midi.ticks_per_beat), meters
