"""One HTML file with a piece's score, its playback, its downloads and the reasons for its chords."""

import json
from base64 import b64encode
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

import mido

from pyharm.analysis.explanation import Explanation, contest_table, passes_table
from pyharm.io.brackets import NOTE_ID, brackets
from pyharm.io.midi import RESOLUTION, VELOCITY, beats_a_minute, midi_bytes, midi_file, tempo, time_signature, to_midi
from pyharm.io.musicxml.write import saved
from pyharm.io.svg import MEASURE_ID, engrave, shown
from pyharm.io.transcription.sheet import Sheet
from pyharm.score.notes import QUARTER
from pyharm.text import counted, printable

_CHANNELS = [channel for channel in range(16) if channel != 9]
"""All but the drums'."""


def to_page(sheet: Sheet) -> str:
    sheet, timed, own = shown(sheet)
    piece, musicxml = sheet.piece, saved(own)
    marked = sheet.remarks is not None
    midi = to_midi(piece, sheet.theory) if sheet.composed and not marked else sheet_midi(sheet)
    reasons = piece.explanations()
    data = {
        "edges": sheet.edges,
        "beatTicks": sheet.bars[0].meter.beat_ticks,
        "measures": [(MEASURE_ID.format(n), each.start) for n, each in enumerate(timed.measures) if each],
        "beats": [beat._asdict() for beat in piece.beats],
        "between": [[piece.beat_of(moment)._asdict() for moment in later] for later in piece.between_beats()],
        "why": list(map(_why, reasons)),
        "schemata": [(span.name, span.onset, span.offset) for span in sheet.schemata],
        "sounds": [(note.onset, note.offset, note.pitch) for note in sheet.notes],
        "heads": [(NOTE_ID.format(head.id), head.onset, head.offset) for head, _ in timed.heads],
    }
    facts = [piece.composer, piece.key, piece.meter, counted(piece.grid.bar_count, "bar")]
    ending = "-marked" if marked else "" if sheet.composed else "-analysed"
    page = Template(asset("page.html")).substitute(
        title=escape(sheet.title),
        facts=escape(" · ".join(filter(None, facts))),
        name=escape(Path(piece.file).stem + ending if piece.file else "piece"),
        hint="Click a chord to see why it has its name." if reasons else "Click a chord to play from there.",
        tempo=beats_a_minute(piece, sheet.theory),
        midi=b64encode(midi).decode(),
        musicxml=b64encode(musicxml.encode()).decode(),
        score=engrave(timed.root, brackets(sheet.schemata, sheet.notes, timed)),
        remarks=_remarks(sheet),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        style=asset("page.css"),
        script=asset("page.js"),
    )
    return printable(page)


def _remarks(sheet: Sheet) -> str:
    if sheet.remarks is None:
        return ""
    heading = counted(len(sheet.remarks), "fault") if sheet.remarks else "No faults"
    items = "".join(f"<li>{escape(remark.text)}</li>" for remark in sheet.remarks)
    return f'<section id="remarks"><h2>{heading}</h2><ol>{items}</ol></section>'


def asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _why(explanation: Explanation) -> dict[str, object]:
    _, notes, contest, passes, _ = explanation
    if passes:
        return {"verdict": "The notes after each of the paper's passes, the bass first:", "rows": passes_table(passes)}
    verdict, rows = contest_table(contest, source=lambda reason: f"{Path(reason.file).name}:{reason.line}")
    return {"notes": [(note.name, note.role) for note in notes], "verdict": verdict, "head": rows[:1], "rows": rows[1:]}


def sheet_midi(sheet: Sheet) -> bytes:
    """A channel for each part. A pickup is preceded by the rest of its bar."""
    first = sheet.bars[0]
    events = [(first.origin, tempo(sheet.piece, first.meter, sheet.theory))]
    events += [
        (bar.origin, time_signature(bar.meter))
        for before, bar in zip([None, *sheet.bars], sheet.bars)
        if not before or (before.meter, before.origin + before.meter.bar_ticks) != (bar.meter, bar.origin)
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
