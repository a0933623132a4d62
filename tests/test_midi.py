"""MIDI files built byte by byte: odd ones give the plain file's notes, and bad ones a true reason."""

import io
import random
import struct
import subprocess
import sys
from itertools import accumulate

import mido
import pytest
from making import GROUNDS, SHARED, needs_shared
from scores import heard, places, refused

from pyharm.errors import PyharmError
from pyharm.io.midi_events import read_events
from pyharm.score import limits
from pyharm.score.reading import is_score, read_score

METER, END = "00 ff5804 03021808 ", " 00 ff2f00"
C, E = "00 903c40 60 803c00 ", " 00 904040 60 804000"
PLAIN = [(60, 0, 1), (64, 1, 1)]


def track(events, excess=0):
    data = bytes.fromhex(events)
    return b"MTrk" + struct.pack(">L", len(data) + excess) + data


def midi(*chunks, kind=1, count=None, division=96):
    return b"MThd" + struct.pack(">L3H", 6, kind, len(chunks) if count is None else count, division) + b"".join(chunks)


def holding(events):
    return midi(track(METER + events + END))


def saved(tmp_path, data):
    (tmp_path / "a.mid").write_bytes(data)
    return tmp_path / "a.mid"


WHOLE = holding(C + E)
FIRST, SECOND = METER + C + END, "60 904040 60 804000" + END
SAME = {
    "unknown meta event with a delta": holding("00 903c40 30 ff0a0141 30 803c00" + E),
    "running status after a sysex": holding("00 903c40 30 f0037e01f7 30 3c00 00 4040 60 4000"),
    "running status after an unended sysex": holding("00 903c40 30 f0027e01 30 3c00 00 4040 60 4000"),
    "running status after a meta event": holding("00 903c40 30 ff010141 30 3c00" + E),
    "escape with a status byte": holding("00 903c40 30 f701f8 30 803c00" + E),
    "clock byte in a track": holding("00 903c40 30 f8 30 3c00" + E),
    "velocity above 127": holding("00 903cc8 60 803c00" + E),
    "key signature out of range": holding("00 ff59022005" + C + E),
    "SMPTE offset out of range": holding("00 ff5405ff70707070" + C + E),
    "short time signature": midi(track("00 ff58020302" + C + E + END)),
    "meaningless time signature": holding("00 ff580400021808" + C + E),
    "unknown chunk": midi(b"XFIH\0\0\0\x06MTrk..", track(METER + C + E + END), count=1),
    "RIFF wrapper": b"RIFF\0\0\0\0RMIDdata" + struct.pack("<L", len(WHOLE)) + WHOLE + b"LIST\0\0\0\0",
    "long header": WHOLE[:7] + b"\x08" + WHOLE[8:14] + b"\0\0" + WHOLE[14:],
    "track length overstated": midi(track(FIRST, 9), track(SECOND, 500)),
    "track length understated": midi(track(FIRST, -5), track(SECOND, -7)),
    "track count understated": midi(track(FIRST), track(SECOND), count=1),
    "padding in a track": midi(track(FIRST + "000000"), track(SECOND)),
    "no end of track, in a file that needs repair": midi(track("00 f001f7" + METER + C), track(SECOND)),
    "junk at the end": WHOLE + b"\x1a\x1aMTrk\xff",
    "type 2 with one piece": midi(track(METER + C + E + END), kind=2),
    "drums": holding("00 992440" + C + "00 892400" + E),
    "stray off": holding("00 803c00" + C + "00 803000" + E),
    "note of no length": holding("00 903d40 00 803d00" + C + E),
    "no final off": midi(track(METER + C + "00 904040 60 ff2f00")),
    "all notes off": holding("00 903c40 60 b07b00" + E),
    "doubled track": midi(track(METER + C + E + END), track(C + E + END)),
}


@pytest.mark.parametrize("name", SAME)
def test_odd_files_give_the_plain_notes(tmp_path, name):
    score = read_score(saved(tmp_path, SAME[name]))
    assert heard(score) == PLAIN
    assert places(score) == [(1, 1), (1, 2), (1, 3)]


@pytest.mark.parametrize(
    "events",
    [
        "00 903c40 60 903c40 60 803c00",
        "00 903c40 60 903c40 05 803c00 5b 803c00",
        "00 903c40 60 903c40 00 803c00 60 803c00",
    ],
    ids=["without an off", "overlapping", "off after on"],
)
def test_a_key_struck_twice_gives_two_notes(tmp_path, events):
    assert heard(read_score(saved(tmp_path, holding(events)))) == [(60, 0, 1), (60, 1, 1)]


BAD = {
    "is empty": b"",
    "not a MIDI file": b"<html>Not found</html>",
    "ends early. Export": WHOLE[:-7],
    "after 1 of 2 tracks": midi(track(FIRST), count=2),
    "no notes": holding(""),
    "only drums": holding("00 992440 60 892400"),
    "zero ticks": midi(track(FIRST), division=0),
    "SMPTE": midi(track(FIRST), division=0xE728),
    "type 2": midi(track(FIRST), track(SECOND), kind=2),
    "30,000 beats": holding("00 903c40 ffffff7f 803c00"),
    "is too long": holding("00 903c40" + "ff" * 70_000 + "7f 803c00"),
    "no status": midi(track("00 3c40" + END)),
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_files_are_refused_for_the_true_cause(tmp_path, cause):
    assert cause in refused(saved(tmp_path, BAD[cause]))


def test_a_missing_file_is_refused(tmp_path):
    assert "No such file" in refused(tmp_path / "a.mid")


def test_limits_on_bytes_and_notes(tmp_path):
    assert "16 MB" in refused(saved(tmp_path, WHOLE.ljust(limits.MAX_MIDI_BYTES + 1, b"\0")))
    assert "500,000 notes" in refused(saved(tmp_path, holding("00 903c40" + "013c40" * limits.MAX_NOTES)))


def test_limit_on_time_signatures(tmp_path):
    assert "100,000 time signatures" in refused(saved(tmp_path, holding(METER * limits.MAX_SIGNATURES + C)))


def test_a_file_on_its_grid_loads_no_writer_other_reader_or_tracker():
    script = "import sys, pyharm; print(pyharm.analyse(sys.argv[1]).tempo, *sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script, GROUNDS / "folia.mid"], text=True).split())
    assert "pyharm.io.midi" in loaded
    assert not loaded & {"mido", "lxml", "pyharm.io.beat_times", "pyharm.score.steady_tempo", "pyharm.score.tracking"}


def test_which_files_of_a_folder_are_scores(tmp_path):
    (tmp_path / "score.xml").write_text('<?xml version="1.0"?>\n<score-partwise version="4.0">', encoding="utf-16")
    (tmp_path / "pom.xml").write_text("<project/>")
    scores = ["A.MID", "a.kar", "a.mxl", "a.musicxml", "a.krn", "a.abc", "a.notes.tsv", "score.xml"]
    others = ["pom.xml", "a.measures.tsv", "a.harmonies.tsv", "metadata.tsv", "pieces.csv", "README.md"]
    assert [name for name in scores + others if is_score(tmp_path / name)] == scores


@needs_shared
def test_the_shared_cases():
    def view(path):
        score = read_score(path)
        start = min(onset for _, onset, _ in heard(score))
        return [(pitch, onset - start, length) for pitch, onset, length in heard(score)], places(score)

    cases = SHARED / "midi-cases"
    clean = view(cases / "clean.mid")
    assert [path.name for path in (cases / "same").iterdir() if view(path) != clean] == []
    assert all(refused(path) for path in (cases / "refuse").iterdir())
    unread = set()
    for path in (cases / "public").glob("*.mid"):
        try:
            read_score(path)
        except PyharmError:
            unread.add(path.name)
    assert unread == {"test-2-tracks-type-2.mid", "test-all-gm-percussion.mid"}


@pytest.mark.parametrize("seed", range(5))
def test_the_events_are_those_that_mido_reads(seed):
    rng, track = random.Random(seed), mido.MidiTrack()
    others = [mido.Message("program_change"), mido.Message("pitchwheel"), mido.MetaMessage("lyrics", text="MTrk")]
    for _ in range(300):
        note = mido.Message(rng.choice(["note_on", "note_off"]), channel=rng.randrange(3), note=rng.randrange(128))
        message = note.copy(velocity=rng.choice([0, 1, 127])) if rng.random() < 0.8 else rng.choice(others)
        track.append(message.copy(time=rng.choice([0, 0, 1, 127, 128, 20_000])))
    mido.MidiFile(tracks=[track]).save(file=(file := io.BytesIO()))
    (played,), strokes = mido.MidiFile(file=io.BytesIO(file.getvalue())).tracks, {}
    for tick, event in zip(accumulate(event.time for event in played), played):
        if event.type in ("note_on", "note_off"):
            struck = event.type == "note_on" and event.velocity
            strokes.setdefault(128 * event.channel + event.note, []).append(
                256 * tick + event.velocity if struck else ~(256 * tick)
            )
    (read,) = read_events(file.getvalue()).tracks
    assert (read.strokes, read.end) == (strokes, tick)
