"""Compare pyharm with music21 on the MusicXML files in music21's corpus.

    python benchmarks/notation_musicxml.py notes [STEP]
    python benchmarks/notation_musicxml.py speed [STEP]

`notes` compares every notehead's measure, place, length and pitch, and prints each file that differs.
`speed` times pyharm's whole command against music21's parsing alone. Both take every STEP-th file.
"""

import resource
import subprocess
import sys
import tempfile
import time
import warnings
from collections import Counter
from copy import deepcopy
from pathlib import Path

import music21

from pyharm.errors import PyharmError
from pyharm.io.musicxml.document import documents, serialise
from pyharm.io.musicxml.read import TimedDocument
from pyharm.score.notes import QUARTER

CORPUS = Path(music21.__file__).parent / "corpus"
FILES = sorted(path for path in CORPUS.rglob("*") if path.suffix in (".xml", ".mxl", ".musicxml"))


def our_heads(path):
    """(measure, onset, length, pitch), in 96ths of a quarter note. Every ending and movement is counted."""
    found, before = Counter(), 0
    for root in documents(path.read_bytes()):
        parts = TimedDocument(root).parts
        for part in parts:
            for index, measure in enumerate(part.measures, before):
                for note, _ in measure.heads:
                    onset, length = in_96ths(note.onset / QUARTER, (note.offset - note.onset) / QUARTER)
                    found[index, onset, length, note.pitch] += 1
        before += len(parts[0].measures)
    return found


def their_heads(path):
    found = Counter()
    for part in parsed(path).parts:
        part.toSoundingPitch(inPlace=True)
        for index, measure in enumerate(part.getElementsByClass("Measure")):
            for chord in measure.flatten().notes:
                if chord.quarterLength and not isinstance(chord, music21.harmony.Harmony):
                    times = in_96ths(chord.offset, chord.quarterLength)
                    found.update((index, *times, pitch.midi) for pitch in chord.pitches)
    return found


def in_96ths(*quarters):
    return [round(96 * each) for each in quarters]


def parsed(path):
    return music21.converter.parseFile(path, forceSource=True, storePickle=False)


def difference(ours, theirs):
    """The fewest of a notehead's fields that must be left out for the two to agree."""
    for name, kept in ("same", (0, 1, 2, 3)), ("length", (0, 1, 3)), ("onset", (0, 3)), ("measure", (3,)):
        first, second = (Counter(tuple(head[n] for n in kept) for head in each.elements()) for each in (ours, theirs))
        if first == second:
            return name
    return "pitch" if ours.total() == theirs.total() else "count"


def notes(files):
    totals = Counter()
    for path in files:
        try:
            ours, theirs = our_heads(path), their_heads(path)
        except PyharmError as cause:
            print(path.relative_to(CORPUS), "refused:", cause)
            totals["refused"] += 1
            continue
        kind = difference(ours, theirs)
        totals.update({kind: 1, "our notes": ours.total(), "their notes": theirs.total()})
        totals["agreed"] += (ours & theirs).total()
        if kind != "same":
            only = [sorted(a - b)[:2] for a, b in ((ours, theirs), (theirs, ours))]
            print(
                path.relative_to(CORPUS), kind, ours.total(), theirs.total(), (ours - theirs).total(), *only, flush=True
            )
    print(dict(totals))


def command_seconds(*files):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "pyharm", "analyse", *files, "--format", "json", "--jobs", "1"]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def speed(files):
    files = [path for path in files if path.name != "drum_sample.xml"]  # it has no pitched notes
    ours, start = command_seconds(*files), time.process_time()
    for path in files:
        parsed(path)
    theirs = time.process_time() - start
    print(
        f"{len(files)} files: pyharm analyses in {ours:.1f} s, music21 parses in {theirs:.1f} s: {theirs / ours:.1f}x"
    )
    with tempfile.TemporaryDirectory() as folder:
        for times in (1, 10, 100):
            (root,) = documents((CORPUS / "bach" / "bwv248.64-6.mxl").read_bytes())
            for part in root.iterfind("part"):
                part.extend([deepcopy(measure) for _ in range(times - 1) for measure in part])
                for number, measure in enumerate(part.iterfind("measure"), 1):
                    measure.set("number", str(number))
            (path := Path(folder, "long.musicxml")).write_text(serialise(root), "utf-8")
            print(f"{times} times the length: {command_seconds(path):.2f} s, with starting")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    {"notes": notes, "speed": speed}[sys.argv[1]](FILES[:: int(sys.argv[2]) if sys.argv[2:] else 1])
