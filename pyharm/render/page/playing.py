"""An analysed score as MIDI, barred as the page shows it."""

import mido

from pyharm.render.midi import RESOLUTION, VELOCITY, midi_bytes, midi_file, tempo, time_signature
from pyharm.render.notation.sheet import Sheet
from pyharm.score.notes import QUARTER


def sheet_midi(sheet: Sheet) -> bytes:
    """A channel for each voice. A pickup is preceded by the rest of its bar."""
    first = sheet.bars[0]
    events = [(first.origin, tempo(sheet.piece, first.meter, sheet.theory))]
    events += [
        (bar.origin, time_signature(bar.meter))
        for before, bar in zip([None, *sheet.bars], sheet.bars)
        if not before or (before.meter, before.origin + before.meter.bar_ticks) != (bar.meter, bar.origin)
    ]
    events += [(n.offset, mido.Message("note_off", channel=n.part, note=n.pitch)) for n in sheet.notes]
    events += [(n.onset, mido.Message("note_on", channel=n.part, note=n.pitch, velocity=VELOCITY)) for n in sheet.notes]
    track, now = mido.MidiTrack(), 0
    for time, message in sorted(events, key=lambda event: event[0]):
        tick = round((time - first.origin) * RESOLUTION / QUARTER)
        message.time, now = tick - now, tick
        track.append(message)
    return midi_bytes(midi_file(track))
