"""Compare the notes that pyharm reads from kern and MEI with those of independent readers.

    python benchmarks/notation_kern.py kern|kern-music21|mei [EVERY]

`kern` takes every EVERYth Palestrina file in music21's corpus, and all its other kern. `mei` takes every EVERYth of
its MusicXML files, as verovio converts them. A note is its pitch, onset and length, with ties joined. Grace notes are
left out, and each ending is played once.
"""

import base64
import io
import sys
from collections import Counter, defaultdict
from importlib.util import find_spec
from pathlib import Path

import mido
import verovio
from lxml import etree

from pyharm.io import kern, mei
from pyharm.io.musicxml import document
from pyharm.io.musicxml.read import TimedDocument
from pyharm.score.notes import QUARTER

CORPUS = Path(find_spec("music21").origin).parent / "corpus"
GRID = 24
"""Times are rounded to this many in a quarter."""
UNPLAYED = "//*[@grace] | //*[contains(' expansion arpeg trill mordent turn ', concat(' ', local-name(), ' '))]"


def note(pitch, onset, offset):
    return pitch, round(onset * GRID + 0.01), round(offset * GRID + 0.01)


def by_pyharm(roots):
    (root,) = roots
    etree.strip_elements(root, "ending")
    notes = TimedDocument(root).notation().notes
    rows = zip(notes.pitch.tolist(), notes.onset.tolist(), notes.offset.tolist())
    return Counter(note(pitch, onset / QUARTER, offset / QUARTER) for pitch, onset, offset in rows)


def toolkit():
    verovio.enableLog(verovio.LOG_OFF)
    made = verovio.toolkit()
    made.setOptions({"breaks": "none", "expandNever": True, "midiNoCue": True})
    return made


def as_mei(path):
    converter = toolkit()
    if path.suffix == ".krn":
        converter.loadData(path.read_text("latin-1"))
    else:  # verovio cannot open UTF-16
        converter.loadData(document.serialise(document.movements(*document.documents(path.read_bytes()))[0]))
    return converter.getMEI().encode()


def by_verovio(data):
    """From its MIDI, once the ornaments that it would play are taken out."""
    root, player = etree.fromstring(data), toolkit()
    for element in root.xpath(UNPLAYED):
        element.getparent().remove(element)
    etree.strip_tags(root, "{*}bTrem")
    etree.strip_attributes(root, "stem.mod")
    player.loadData(etree.tostring(root, encoding="unicode"))
    midi, notes = mido.MidiFile(file=io.BytesIO(base64.b64decode(player.renderToMIDI()))), Counter()
    for track in midi.tracks:
        now, held = 0, defaultdict(list)
        for message in track:
            now += message.time / midi.ticks_per_beat
            if message.type == "note_on" and message.velocity:
                held[message.note].append(now)
            elif message.type in ("note_on", "note_off") and held[message.note]:
                notes[note(message.note, held[message.note].pop(0), now)] += 1
    return notes


def by_music21(path):
    import music21

    score = music21.converter.parse(path, forceSource=True, storePickle=False).stripTies()
    return Counter(
        note(pitch.midi, float(chord.offset), float(chord.offset + chord.quarterLength))
        for chord in score.flatten().notes
        for pitch in chord.pitches
        if chord.quarterLength
    )


def kern_files(every):
    paths = sorted(CORPUS.rglob("*.krn"))
    return [path for index, path in enumerate(paths) if path.parent.name != "palestrina" or index % every == 0]


def kern_pairs(every, other=lambda path: by_verovio(as_mei(path))):
    for path in kern_files(every):
        yield path, by_pyharm(kern.documents(path.read_bytes())), other(path)


def mei_pairs(every):
    for path in sorted(path for path in CORPUS.rglob("*") if path.suffix in (".mxl", ".musicxml"))[::every]:
        data = as_mei(path)
        yield path, by_pyharm(mei.documents(data)), by_verovio(data)


def report(pairs):
    """A line for each file that differs, with its earliest differences."""
    totals = Counter()
    for path, ours, theirs in pairs:
        totals.update(files=1, identical=int(ours == theirs), notes=theirs.total(), shared=(ours & theirs).total())
        if ours != theirs:
            only = [sorted(notes.elements(), key=lambda note: note[1]) for notes in (ours - theirs, theirs - ours)]
            shown = [f"{len(notes)} {[(p, on / GRID, off / GRID) for p, on, off in notes[:2]]}" for notes in only]
            name = path.relative_to(CORPUS)
            print(f"{name}: {ours.total()} against {theirs.total()}; only ours {shown[0]}; only theirs {shown[1]}")
    print(dict(totals))


if __name__ == "__main__":
    comparisons = {"kern": kern_pairs, "kern-music21": lambda every: kern_pairs(every, by_music21), "mei": mei_pairs}
    report(comparisons[sys.argv[1]](int(sys.argv[2]) if len(sys.argv) > 2 else 1))
