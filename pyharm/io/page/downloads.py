"""The files that a page offers, and what its script needs to put the user's tempo and labels into them."""

import csv
import io
from base64 import b64encode
from collections.abc import Sequence

import mido
from lxml import etree

from pyharm.io.labels import beat_rows, to_csv
from pyharm.io.midi_markers import to_marked_midi
from pyharm.io.midi_writing import RESOLUTION, VELOCITY, midi_bytes, midi_file, set_tempo, time_signature
from pyharm.io.musicxml.labels import ANCHORS, BELOW, OURS, direction, label_places
from pyharm.io.musicxml.read import TimedDocument
from pyharm.io.musicxml.write import saved
from pyharm.io.page.takes import opening_tempo
from pyharm.io.svg import Shown
from pyharm.io.transcription.sheet import Sheet
from pyharm.score.notes import QUARTER

_CHANNELS = [channel for channel in range(16) if channel != 9]
"""All but the drums'."""
_SET_TEMPO = b"\xff\x51\x03"


def playable(whole: Shown) -> dict[str, object]:
    sheet = whole.sheet
    midi = to_marked_midi(sheet.piece, sheet.theory) if sheet.composed and sheet.remarks is None else sheet_midi(sheet)
    return {
        "midi": b64encode(midi).decode(),
        "tempoAt": midi.index(_SET_TEMPO) + len(_SET_TEMPO),
        "musicxml": saved(whole.own),
    }


def correctable(sheet: Sheet, whole: Shown, ticks: Sequence[int]) -> dict[str, object]:
    """`sheet` is the one that `whole` was made from, and `ticks` are where a label may be put."""
    table = "".join(to_csv([beat_rows(sheet.piece, sheet.theory)]))
    own = whole.score if whole.own is whole.score.root else TimedDocument(whole.own)
    kinds = {kind: etree.tostring(direction(kind, "", 1, 1), encoding="unicode") for kind in (*BELOW, "cadence")}
    return {
        "csv": list(csv.reader(io.StringIO(table, newline=""))),
        "onsetSeconds": ["" if time is None else str(time) for time in sheet.piece.seconds(ticks)],
        "directions": {"ours": OURS, "anchors": ANCHORS, "kinds": kinds, "below": BELOW},
        "slots": label_places(own, map(sheet.time_at, ticks)),
    }


def sheet_midi(sheet: Sheet) -> bytes:
    """A channel for each part. A pickup is preceded by the rest of its bar."""
    first = sheet.bars[0]
    events = [(first.origin, set_tempo(opening_tempo(sheet), first.meter))]
    events += [
        (bar.origin, time_signature(bar.meter))
        for before, bar in zip([None, *sheet.bars], sheet.bars)
        if not before or before.meter != bar.meter or bar.origin - before.origin not in (0, bar.meter.bar_ticks)
    ]
    played = [(note, {"channel": _CHANNELS[note.part % len(_CHANNELS)], "note": note.pitch}) for note in sheet.notes]
    events += [(note.offset, mido.Message("note_off", **key)) for note, key in played]
    events += [(note.onset, mido.Message("note_on", **key, velocity=VELOCITY)) for note, key in played]
    track, now = mido.MidiTrack(), 0
    for time, message in sorted(events, key=lambda event: event[0]):
        tick = round((time - first.origin) * RESOLUTION / QUARTER)
        message.time, now = tick - now, tick
        track.append(message)
    return midi_bytes(midi_file(track))
