"""Build the tests' own music, and run the command as a user would."""

import json
import subprocess
import sys
from pathlib import Path

import mido
import pytest

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
GROUNDS = ROOT / "corpora" / "grounds"
needs_shared = pytest.mark.skipif(not (SHARED / "music").is_dir(), reason="the labelled music in ../shared is absent")


def pitch(name):
    """ "C4" is 60."""
    return 12 * (int(name[-1]) + 1) + "C D EF G A B".index(name[0]) + name.count("#") - name[1:].count("b")


def chords(text, start=0):
    """Notes as (pitch, onset, length) in quarters, from text like "C3+E4+G4:2 r G2+B3". A chord lasts 1 by default."""
    notes = []
    for word in text.split():
        names, _, length = word.partition(":")
        length = float(length or 1)
        notes += [(pitch(name), start, length) for name in names.split("+") if name != "r"]
        start += length
    return notes


def write_midi(path, notes, meters=((0, 3, 4),), resolution=480):
    """Meters are (quarter, count, unit)."""
    events = [(at, 0, mido.MetaMessage("time_signature", numerator=n, denominator=d)) for at, n, d in meters]
    for note, onset, length in notes:
        events.append((onset, 2, mido.Message("note_on", note=note, velocity=70)))
        events.append((onset + length, 1, mido.Message("note_off", note=note)))
    track, now = mido.MidiTrack(), 0
    for tick, _, message in sorted(((round(at * resolution), *rest) for at, *rest in events), key=lambda e: e[:2]):
        track.append(message.copy(time=tick - now))
        now = tick
    mido.MidiFile(tracks=[track], ticks_per_beat=resolution).save(path)
    return path


def midi_notes(path):
    """(pitch, onset, length) in quarters, read without pyharm."""
    midi, notes = mido.MidiFile(path), []
    for track in midi.tracks:
        now, began = 0, {}
        for message in track:
            now += message.time
            if message.type == "note_on" and message.velocity:
                began[message.note] = now
            elif message.type in ("note_on", "note_off") and message.note in began:
                onset = began.pop(message.note)
                notes.append((message.note, onset / midi.ticks_per_beat, (now - onset) / midi.ticks_per_beat))
    return notes


def run(*words, status=0, **options):
    options.setdefault("input", "")
    done = subprocess.run(
        [sys.executable, "-m", "pyharm", *map(str, words)], capture_output=True, text=True, timeout=600, **options
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def run_json(*words, **options):
    return [json.loads(line) for line in run(*words, "--format", "json", **options).stdout.splitlines()]


def refusal(*words, **options):
    """The one line that a refused command prints."""
    done = run(*words, status=1, **options)
    (line,) = done.stderr.splitlines()
    assert not done.stdout
    return line


def agreement(folder, *options):
    """Score the command's analyses with the independent script that comes with the labelled music."""
    folder = SHARED / "music" / folder
    analyses = run("analyse", folder, "--format", "json", *options).stdout
    script = [sys.executable, SHARED / "agreement.py", folder]
    return json.loads(subprocess.run(script, input=analyses, capture_output=True, text=True, check=True).stdout)
