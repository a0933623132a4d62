"""Piece lists and typed progressions as people save them; RomanText and CSV as other programs read them."""

import csv
import io
import shutil
from dataclasses import replace
from itertools import cycle, islice

import pytest
from invoking import refusal, run, run_json
from making import GROUNDS, SHARED, chords, needs_shared, write_midi
from music21 import converter, key, roman

import pyharm
from pyharm.score.metre import Meter

LIST = "file,composer,title,key\nfolia.mid,Anon.,La Folía,F major\nromanesca.mid,,,a\n"


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        "\ufeff" + LIST.replace("\n", "\r\n"),
        "My pieces;;;\n\n" + LIST.replace(",", ";").replace("\n", "\n;;;\n"),
        LIST.replace(",", "\t").replace("file", " File ").replace("folia.mid", "FOLIA"),
        "Title,Mode,Tonic,Composer,File\nLa Folía,Major,F,Anon.,grounds\\folia.mid\n,minor,A,,romanesca.mid\n"
        ",,,,gone.mid\n",
    ],
)
def test_a_piece_list_as_people_save_it(tmp_path, text):
    (tmp_path / "list.csv").write_bytes(text.encode())
    assert [(p.composer, p.title, p.key) for p in pyharm.analyse_all(GROUNDS, pieces=tmp_path / "list.csv")] == [
        (None, None, "G major"),
        ("Anon.", "La Folía", "F major"),
        (None, None, "A minor"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,key\nfolia.mid,F\n", "no header row"),
        ("file,key\nfolia.mid,H\n", "line 2: 'H' is not a key"),
        ("file,key\nfolia.mid,F\nfolia.mid,G\n", "listed twice"),
        ("file,title\nfolia.mid,Folia, La\n", "more cells"),
        ("file,key\nother.mid,F\n", "none of the files"),
    ],
)
def test_a_faulty_piece_list_is_refused(tmp_path, text, cause):
    (tmp_path / "list.csv").write_text(text)
    assert cause in refusal("analyse", GROUNDS, "--pieces", tmp_path / "list.csv")


def test_a_piece_list_is_never_picked_up_unasked(tmp_path):
    shutil.copy(GROUNDS / "folia.mid", tmp_path)
    (tmp_path / "pieces.csv").write_text(LIST)
    assert [piece.key for piece in pyharm.analyse_all(tmp_path)] == ["D minor"]


@pytest.mark.parametrize(
    "text",
    [
        "D minor, 3/4: i . . | iv V7 V7 | i\n",
        "\ufeffMy progressions, Book II\r\n\r\n# a comment\r\nd: i i i |: iv V7 . :| i ||\r\n",
        "Dm 3/4: i - i - i | iv - V7 - V7 | i",
        "D MINOR;i;i;i;iv;V7;V7;i;;\n;;;;;\n",
        "i,i,i,iv,V7,V7,i",
    ],
)
def test_a_progression_as_people_type_it(tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode())
    piece = pyharm.analyse(tmp_path / "a.txt")
    assert (piece.mode, piece.meter) == ("minor", "3/4")
    assert [[beat.root for beat in piece.beats[bar.beats]] for bar in piece.bars] == [[0, 0, 0], [5, 7, 7], [0, 0, 0]]


def test_typed_progressions_train_a_model(tmp_path):
    (tmp_path / "a.txt").write_text("Bb, 4/4: . . . V | I . vi . | IV . V . | I\nF#m, 4/4: i | iv | V | i\n")
    assert next(pyharm.analyse_all(tmp_path / "a.txt")).beats[0][:2] == (0, 4)
    run("train", tmp_path / "a.txt", "-o", tmp_path / "m.json", "--smoothing", "mle")
    (piece,) = run_json("compose", tmp_path / "m.json", "--bars", 4, "--key", "g")
    assert {beat["root"] for beat in piece["beats"]} == {0, 5, 7}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("I IV X", "'X' is not a numeral"),
        ("D mnior: i V", "not a key"),
        ("3/4: I | IV V | I", "does not fill"),
        ("ii V", "its mode"),
        ("V | I IV V | I", "`. . V`"),
    ],
)
def test_a_faulty_progression_is_named_by_its_line(tmp_path, line, cause):
    (tmp_path / "a.txt").write_text(f"I V I\n{line}\n")
    shown = refusal("analyse", tmp_path / "a.txt")
    assert "a.txt, line 2" in shown
    assert cause in shown


def test_every_chord_reads_back_from_romantext():
    theory = pyharm.Theory()
    for mode, tonic in [("major", "C"), ("minor", "c")]:
        for kind in theory.chord_types.values():
            for root in range(12):
                for bass in kind.semitones[: 1 if kind.name.endswith("sixth") else 4]:
                    text = theory.ask("romantext_numeral", mode, root, kind.name, bass, (root + 5) % 12)
                    read = roman.RomanNumeral(text, key.Key(tonic))
                    assert set(read.pitchClasses) == set(kind.tones(root)), text
                    assert read.bass().pitchClass == (root + bass) % 12, text
                    assert read.root().pitchClass == root or read.isAugmentedSixth(), text


def assert_reads_back(pieces, scores):
    for piece, score in zip(pieces, scores, strict=True):
        tonic = key.Key(piece.tonic[0] + piece.tonic[1:].replace("b", "-")).tonic.pitchClass
        read = {
            (n.measureNumber, round(float(n.beat), 3)): n
            for n in score.recurse().getElementsByClass(roman.RomanNumeral)
        }
        chord = None
        for beat in map(piece.beat_of, piece.moments()):
            chord = read.get((beat.bar, beat.beat), chord)
            pitches = [(pitch.pitchClass - tonic) % 12 for pitch in (chord.root(), chord.bass())]
            root = (beat.root + 5 * chord.figure.startswith("Cad64") - 2 * chord.figure.startswith(("It", "Ger"))) % 12
            assert pitches == [(root + 6 * chord.figure.startswith("Fr")) % 12, beat.bass], (piece.file, beat)
            assert f"{chord.key.tonic.name.replace('-', 'b')} {chord.key.mode}" == beat.local_key


def test_romantext_keeps_pickups_metres_keys_and_movements(tmp_path):
    notes = chords("r:2 G2+B3+D4 C3+E4+G4:3 F3+A3+C4:1.5 G2+C4+E4:1.5 G2+B3+D4+F4:2 A2+C4+E4:2 C3+E4+G4:4")
    files = [write_midi(tmp_path / "a.mid", notes, [(0, 3, 4), (6, 6, 8), (9, 2, 2)]), GROUNDS / "folia.mid"]
    text = run("analyse", *files, "--format", "romantext").stdout
    assert [line.split()[-1] for line in text.splitlines() if "Signature" in line] == ["3/4", "6/8", "2/2", "3/4"]
    assert_reads_back(list(pyharm.analyse_all(files)), converter.parse(text, format="romantext").scores)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 24])
@pytest.mark.parametrize("unit", [2, 4, 8, 16, 32])
@pytest.mark.parametrize("pickup", [False, True])
def test_romantext_puts_each_beat_at_its_time(tmp_path, count, unit, pickup):
    time = Meter.parse(meter := f"{count}/{unit}")
    numerals = cycle(["I", "IV", "V", "vi", "ii"])
    bars = [" ".join(islice(numerals, time.beats)) for _ in range(3)]
    opening = [". " * (time.beats - 1) + "iii"] * pickup
    (tmp_path / "a.txt").write_text(f"C major, {meter}: {' | '.join(opening + bars)}\n")
    piece = pyharm.analyse(tmp_path / "a.txt")
    piece.save(tmp_path / "a.rntxt")
    score = converter.parse(tmp_path / "a.rntxt", forceSource=True).flatten()
    assert [signature.ratioString for signature in score.getElementsByClass("TimeSignature")] == [meter]
    assert [(chord.offset, chord.figure) for chord in score.getElementsByClass(roman.RomanNumeral)] == [
        (beat.onset_quarters - piece.beats[0].onset_quarters, beat.numeral) for beat in piece.beats
    ]


def test_romantext_changes_to_and_from_three_eight(tmp_path):
    notes = chords("C3+E4+G4:3 F3+A3+C4:1 G2+B3+D4:0.5 C3+E4+G4:1.5 G2+B3+D4:1.5 F3+A3+C4:1 G2+B3+D4:0.5 C3+E4+G4:1.5")
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", notes, [(0, 3, 4), (3, 3, 8), (4.5, 6, 8), (7.5, 3, 8)]))
    piece.save(tmp_path / "a.rntxt")
    assert_reads_back([piece], [converter.parse(tmp_path / "a.rntxt", forceSource=True)])


@needs_shared
def test_real_analyses_read_back_from_romantext(tmp_path):
    pieces = list(pyharm.analyse_all(SHARED / "music" / "sarabandes"))
    files = pyharm.save(pieces, tmp_path / "a.rntxt")
    assert_reads_back(pieces, [converter.parse(file, forceSource=True) for file in files])


@pytest.mark.parametrize("name", ["=1+1.mid", '@it\'s, "é".mid', "-2.mid"])
def test_an_odd_name_stays_text_in_csv_and_is_found_again(tmp_path, name):
    piece = pyharm.analyse(shutil.copy(GROUNDS / "folia.mid", tmp_path / name))
    replace(piece, file=name).save(tmp_path / "a.csv")
    rows = list(csv.reader(io.StringIO((tmp_path / "a.csv").read_text(encoding="utf-8-sig"))))
    assert {row[0] for row in rows[1:]} == {f"'{name}"}
    assert pyharm.accuracy(tmp_path).scores["chord"] == 100


def test_the_metre_and_pickup_can_be_given():
    (piece,) = run_json("analyse", GROUNDS / "folia.mid", "--meter", "4/4", "--pickup", 1)
    assert [(beat["bar"], beat["beat"]) for beat in piece["beats"][:2]] == [(0, 4), (1, 1)]
