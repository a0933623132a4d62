"""Compare the notes that pyharm reads from ABC with abc2midi's, on music21's corpus.

    python benchmarks/notation_abc.py [STEP]

It takes every STEP-th tune, and prints each that differs and then the totals. abc2midi is in Debian's `abcmidi`.
"""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import mido

from pyharm.errors import PyharmError
from pyharm.io.abc import documents
from pyharm.io.musicxml.read import TimedDocument
from pyharm.score.notes import QUARTER

CORPUS = Path(find_spec("music21").origin).parent / "corpus"
TICK = QUARTER // 480
SLACK = 6
"""In abc2midi's ticks. It rounds tuplets, and sounds each note a little late."""
FIELD = re.compile(r"(?![A-Ga-g]:[|:])[A-Za-z]:|%")


def tunes():
    for path in sorted(CORPUS.rglob("*.abc")):
        for place, tune in enumerate(re.split(r"(?m)^(?=X:)", path.read_text("latin-1"))[1:], 1):
            yield f"{path.relative_to(CORPUS)}#{place}", tune


def our_notes(tune):
    """(onset, pitch, length) with ties joined, and with every ending kept."""
    (root,) = documents(tune.encode("latin-1"))
    for ending in list(root.iter("ending")):
        ending.getparent().remove(ending)
    notes = TimedDocument(root).notation().notes
    return sorted((note.onset / TICK, note.pitch, (note.offset - note.onset) / TICK) for note in notes)


def unadorned(tune):
    """Without what abc2midi would perform: repeats, parts, graces, ornaments, staccato, swing and accompaniment."""
    lines = []
    for line in tune.splitlines():
        if line.strip() and not FIELD.match(line):
            line = re.sub(r'"[^"]*"|![^!| ]*!|\{[^}]*\}', "", line)
            line = re.sub(r"(\[\w:[^]]*\])|[.~HLMRT]", r"\1", line)
            line = re.sub(r"(:*\|[]|]*:*|::|:\])(\d(,\d)*)?|\[\d(,\d)*", "|", line.replace("[|]", "|")) or "%"
        if not line.startswith(("P:", "R:", "Q:", "I:", "w:")):
            lines.append(line)
    return "\n".join(lines) + "\n"


def continued(tune):
    """pyharm ends a full bar at the end of a line, and with it the bar's accidentals, unless the line goes on."""
    return "\n".join(line if FIELD.match(line) or not line.strip() else line + "\\" for line in tune.splitlines())


def abc2midi_notes(tune):
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "tune.abc"), Path(folder, "tune.mid")
        source.write_text(unadorned(tune).replace("\nK:", "\n%%MIDI chordattack 0\nK:", 1), "latin-1")
        subprocess.run(["abc2midi", source, "-silent", "-o", target], capture_output=True, timeout=20)
        tracks = mido.MidiFile(target).tracks if target.exists() else []
    return sorted(note for track in tracks for note in track_notes(track))


def track_notes(track):
    now, struck = 0, {}
    for message in track:
        now += message.time
        if message.type == "note_on" and message.velocity:
            struck.setdefault(message.note, []).append(now)
        elif message.type in ("note_on", "note_off") and struck.get(message.note):
            onset = struck[message.note].pop(0)
            yield onset - 1, message.note, now - onset + 1


def difference(ours, theirs):
    """The first respect in which they differ, if any."""
    if len(ours) != len(theirs):
        return "count"
    for name, column, slack in ("onset", 0, SLACK), ("pitch", 1, 0), ("length", 2, SLACK):
        if any(abs(our[column] - their[column]) > slack for our, their in zip(ours, theirs)):
            return name
    return None


def main(step):
    totals = Counter()
    for name, tune in list(tunes())[::step]:
        try:
            ours = our_notes(tune)
        except PyharmError as cause:
            print(name, "refused:", cause)
            totals["refused"] += 1
            continue
        theirs = abc2midi_notes(tune)
        kind = difference(ours, theirs)
        if kind and not difference(our_notes(continued(tune)), theirs):
            kind = "no barline at a line's end"
        totals.update({kind or "same": 1, "our notes": len(ours), "their notes": len(theirs)})
        if kind:
            print(name, kind, len(ours), len(theirs))
    print(dict(totals))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
