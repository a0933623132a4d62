"""Labels in seconds, as .lab files and as MIDI markers; and the score of a performance."""

import re
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import mido
import pytest
from invoking import refusal, run
from making import GROUNDS, ROOT, SHARED, needs_shared
from pieces import binary_dance, composed, performance

import pyharm
from pyharm.io.formats import as_text
from pyharm.io.midi_events import read_events
from pyharm.piece import Segment

DEGREE = r"(b*|#*)(1[0-3]|[1-9])"
LISTED = rf"\({DEGREE}(,{DEGREE})*\)"
KINDS = "maj|min|dim|aug|1|sus2|sus4|maj6|min6|7|maj7|min7|dim7|hdim7|minmaj7|9|maj9|min9"
HARTE = re.compile(rf"N|X|[A-G](b*|#*):(({KINDS})({LISTED})?|{LISTED})(/{DEGREE})?")


def lab(path):
    rows = [line.split("\t") for line in path.read_text().splitlines()]
    assert rows[0][0] == "0.000" and all(one[1] == other[0] for one, other in pairwise(rows))
    assert all(float(start) < float(stop) for start, stop, _ in rows)
    return [(float(start), label) for start, _, label in rows]


def timed(path):
    """The markers, and every other message that is not private, in seconds as mido counts them."""
    now, markers, others = 0, [], []
    for message in mido.MidiFile(path):
        now += message.time
        if message.type == "marker":
            markers.append((round(now, 3), message.text))
        elif message.type not in ("sequencer_specific", "end_of_track"):
            others.append((round(now, 6), message.copy(time=0)))
    return markers, others


def test_a_performances_labels_fall_where_it_was_played(tmp_path):
    file, beats, _ = performance(tmp_path)
    pins = ["1=I", "2=IV", "3:1=V(64)", "3:2=V", "4=I"]
    given = [file, "--beats", beats, "--key", "C", *(word for pin in pins for word in ("--pin", pin))]
    for name in ("a.lab", "a.mid"):
        run("analyse", *given, "-o", tmp_path / name)
    run("analyse", *given, "--format", "numeral-lab", "-o", tmp_path / "numerals.lab")
    times = [1, 1.616, 2.264, 2.6, 2.944]
    assert lab(tmp_path / "a.lab")[:6] == [(0, "N"), *zip(times, ["C:maj", "F:maj", "C:maj/5", "G:maj", "C:maj"])]
    (mine, *markers), others = timed(tmp_path / "a.mid")
    assert markers[:5] == list(zip(times, ["C major: I", "IV", "V(64)", "V", "I PAC"]))
    assert ([mine], others) == timed(file)
    assert lab(tmp_path / "numerals.lab") == [(0, "NC"), *markers]


def test_marking_again_replaces_only_pyharms_markers(tmp_path):
    file, beats, _ = performance(tmp_path)
    run("analyse", file, "--beats", beats, "--pin", "2=vi", "-o", tmp_path / "first.mid")
    run("analyse", tmp_path / "first.mid", "--beats", beats, "-o", tmp_path / "second.mid")
    run("analyse", file, "--beats", beats, "-o", tmp_path / "direct.mid")
    assert timed(tmp_path / "second.mid") == timed(tmp_path / "direct.mid") != timed(tmp_path / "first.mid")


@pytest.mark.parametrize("piece", [composed(), binary_dance("6/8", 2)])
def test_a_composed_pieces_labels_fall_with_its_midi(tmp_path, piece):
    piece.save(tmp_path / "a.mid")
    piece.save(tmp_path / "a.lab", "numeral-lab")
    markers, others = timed(tmp_path / "a.mid")
    assert markers == lab(tmp_path / "a.lab")
    assert {time for time, _ in markers[1:]} <= {round(time, 3) for time, each in others if each.type == "note_on"}


@pytest.mark.parametrize(("old", "new"), [("D:min\n", "D:maj\n"), ("\t", "1\t")])
def test_a_lab_file_is_replaced_until_its_last_line_is_edited(tmp_path, old, new):
    out = tmp_path / "a.lab"
    command = "analyse", GROUNDS / "folia.mid", "-o", out
    run(*command)
    run(*command)
    _, stop, label = out.read_text().splitlines()[-1].split("\t")
    assert (float(stop), label) == (round(float(stop), 3), "D:min")
    out.write_text(new.join(out.read_text().rsplit(old, 1)))
    assert "by hand" in refusal(*command)


def test_a_saved_analysis_keeps_its_seconds_but_cannot_be_marked(tmp_path):
    file, beats, _ = performance(tmp_path)
    piece = pyharm.analyse(file, beats=beats)
    piece.save(tmp_path / "a.json")
    piece.save(tmp_path / "a.lab")
    run("analyse", tmp_path / "a.json", "-o", tmp_path / "b.lab")
    assert lab(tmp_path / "a.lab") == lab(tmp_path / "b.lab")
    assert "Only a MIDI file" in refusal("analyse", tmp_path / "a.json", "-o", tmp_path / "b.mid")
    assert "also an input" in refusal("analyse", file, "--beats", beats, "-o", file)
    file.write_bytes((GROUNDS / "folia.mid").read_bytes())
    with pytest.raises(pyharm.PyharmError, match=r"played\.mid: it has changed"):
        piece.save(tmp_path / "c.mid")


def test_chords_are_named_in_hartes_syntax():
    theory, piece = pyharm.Theory(ROOT / "prolog" / "extensions" / "pop.pl"), composed()

    def name(chord, numeral=""):
        one = replace(piece, segments=(Segment(0, piece.grid.end, piece.home, chord, None, numeral),))
        return "".join(as_text([one], "lab", theory)).split()[-1]

    known = {"V65": "A:7/3", "viio7": "C#:dim7", "iiø43": "E:hdim7/b5", "N6": "Eb:maj/3", "Ger65": "Bb:maj(#6)"}
    known |= {"Fr43": "Bb:(3,#4,#6)", "It6": "Bb:(3,#6)", "V(64)": "D:min/5", "V(64)/III": "F:maj/5"}
    assert {numeral: name(theory.read_numeral(numeral, piece.home), numeral) for numeral in known} == known
    names = [name(theory.chord(n, kind, 5 * n % 12)) for kind in theory.chord_types for n in range(12)]
    assert [each for each in names if not HARTE.fullmatch(each)] == []


@needs_shared
def test_marking_leaves_odd_files_as_they_play(tmp_path):
    def music(path):
        return [(t.strokes, t.pedals, t.tempos, t.time_signatures) for t in read_events(path.read_bytes()).tracks]

    pieces = list(pyharm.analyse_all(SHARED / "midi-cases", on_error=lambda _: None))
    assert len(pieces) > 48
    for piece in pieces:
        piece.save(tmp_path / "a.mid")
        assert music(tmp_path / "a.mid") == music(piece.source.path), piece.file
        assert f"{piece.segments[0].key}: ".encode() in (tmp_path / "a.mid").read_bytes()


def test_a_performance_is_notated_in_plain_values(tmp_path):
    file, beats, notes = performance(tmp_path)
    pyharm.analyse(file, beats=beats).save(tmp_path / "a.musicxml")
    score = ElementTree.parse(tmp_path / "a.musicxml")
    assert {each.text for each in score.iterfind(".//note/type")} == {"quarter", "half"}
    assert (len(score.findall(".//pitch")), score.find(".//rest"), score.find(".//tie")) == (len(notes), None, None)
