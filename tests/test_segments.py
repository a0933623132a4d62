"""Chords between beats: in every format, in pins, and as labels."""

import csv
import json
import subprocess
from dataclasses import replace

import making
import pytest
from browsing import CHROMIUM, chromium, opened
from invoking import refusal, run_json
from lxml import etree
from making import GROUNDS, ROOT, chords, write_midi
from pieces import FLOWING, flowing

import pyharm
from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.explanation import Explanation, explanation_json, explanation_text
from pyharm.analysis.pins import Pin, chord_segments
from pyharm.corpus.labelled import labelled_pieces
from pyharm.io.analysis_json import to_json
from pyharm.piece import QUARTER
from pyharm.score.metre import Grid, Meter
from pyharm.theory.theory import built_in

HARMONY = ROOT / "prolog" / "harmony.pl"
SEGMENTS = "forall((F = segment(_, _, _, _, _, _), F), (write_canonical(F), nl))"
PLACES = [(1, 1), (1, 1.5), (1, 2), (1, 2.75), (2, 1.333), (2, 1.667), (2, 2.5), (3, 1)]


@pytest.fixture
def piece(tmp_path):
    return flowing(tmp_path)


def swipl(goal, *files):
    return subprocess.check_output(["swipl", "-q", "-f", "none", "-g", goal, "-t", "halt", *files], encoding="utf-8")


def test_json_has_the_segments_beside_the_beats(piece):
    stored = json.loads(to_json(piece))
    assert [(each["bar"], each["beat"]) for each in stored["segments"]] == PLACES
    assert stored["segments"][1] == {
        **{"bar": 1, "beat": 1.5, "onset_quarters": 0.5, "duration_quarters": 0.5, "numeral": "viio6", "root": 11},
        **{"quality": "diminished", "chord_type": "diminished", "bass": 2, "local_key": "D major", "cadence": None},
        "root_name": "C#",
        "onset_seconds": 0.25,
    }
    assert [beat["numeral"] for beat in stored["beats"]] == ["I", "I6", "IV", "V7", "IV", "IV"]
    assert [beat["cadence"] for beat in stored["beats"]] == [None, None, None, "PAC", None, None]


@pytest.mark.parametrize("compact", [False, True])
def test_a_saved_analysis_opens_with_its_segments(piece, tmp_path, compact):
    (tmp_path / "a.json").write_text(to_json(piece, compact=compact))
    reopened = pyharm.analyse(tmp_path / "a.json")
    unspelled = tuple(each._replace(chord=each.chord._replace(spelling=None)) for each in piece.segments)
    assert reopened.segments == (unspelled if compact else piece.segments)
    assert reopened.beats == piece.beats


@pytest.mark.parametrize(
    "damage", [{"onset_quarters": 99}, {"onset_quarters": 1}, {"root": 12}, {"numeral": 5}, {"beat": None}]
)
def test_a_damaged_segment_is_refused(piece, tmp_path, damage):
    stored = json.loads(to_json(piece))
    stored["segments"][1] |= damage
    (tmp_path / "a.json").write_text(json.dumps(stored))
    with pytest.raises(pyharm.PyharmError, match="not a whole analysis"):
        pyharm.analyse(tmp_path / "a.json")


def test_the_table_shares_a_beats_cell_among_its_chords(piece):
    assert str(piece).splitlines()[1:] == [
        "bar  1        2          key                      cadence",
        "  1  I viio6  I6 . . IV  D major",
        "  2  IV V V7  . I        A major from beat 1.333  PAC on beat 2.5",
        "  3  IV       .          D major",
    ]


def test_music21_reads_each_chord_at_its_place(piece, tmp_path):
    music21 = pytest.importorskip("music21")
    piece.save(tmp_path / "a.rntxt")
    assert "m1 D: I b1.5 viio6 b2 I6 b2.75 IV" in (tmp_path / "a.rntxt").read_text()
    score = music21.converter.parse(tmp_path / "a.rntxt", format="romanText", forceSource=True)
    read = {(each.offset * QUARTER, each.root().pitchClass, each.bass().pitchClass) for each in score.flatten().notes}
    assert read >= {(each.onset, each.chord.root, each.chord.bass) for each in piece.segments}


def test_prolog_has_the_same_segments_from_every_file(piece, tmp_path):
    piece.save(tmp_path / "a.pl")
    alone = swipl(SEGMENTS, tmp_path / "a.pl")
    assert "segment(air,1,1.5,key(d,major),viio6,[onset(20160),duration(20160),root(11)," in alone
    assert swipl(SEGMENTS, HARMONY, tmp_path / "a.pl") == alone
    for compact in (False, True):
        (tmp_path / "a.json").write_text(to_json(piece, compact=compact))
        assert swipl(f"load_corpus('{tmp_path}/a.json'), {SEGMENTS}", HARMONY) == alone


def test_patterns_see_chords_between_beats(piece, tmp_path):
    piece.save(tmp_path / "a.json")
    queries = "search((chord(viio), numeral('I6')), _, 1, Beat).\nsearch(cadence('PAC'), _, 2, Beat).\n"
    printed = making.run("shell", tmp_path / "a.json", input=queries).stdout
    assert printed.split() == ["Beat", "=", "1.5.", "Beat", "=", "2.5."]


def numerals_by_time(path):
    found, start = [], 0
    score = etree.parse(path)
    divisions = int(score.findtext(".//divisions"))
    for measure in score.iter("measure"):
        now = start
        for each in measure:
            if each.tag in ("note", "forward", "backup") and each.find("chord") is None:
                now += int(each.findtext("duration")) * (-1 if each.tag == "backup" else 1)
            elif each.xpath("processing-instruction('pyharm')='numeral'"):
                tick = round((now + float(each.findtext("offset", "0"))) * QUARTER / divisions)
                found.append((tick, each.findtext(".//words")))
        start = now
    return sorted(found)


def test_a_numeral_stands_at_its_own_note(piece, tmp_path):
    expected = [(each.onset, each.numeral) for each in piece.segments]
    piece.save(tmp_path / "a.musicxml")
    assert numerals_by_time(tmp_path / "a.musicxml") == expected
    notated = pyharm.analyse(tmp_path / "a.musicxml")
    replace(notated, home=piece.home, segments=piece.segments).save(tmp_path / "b.musicxml")
    assert numerals_by_time(tmp_path / "b.musicxml") == expected


@pytest.mark.skipif(not CHROMIUM, reason="no Chromium was found")
def test_the_page_shows_the_chords_of_a_beat(piece, tmp_path):
    piece.save(tmp_path / "a.html")
    with chromium() as browser, opened(browser, tmp_path / "a.html") as page:
        boxes = [each.bounding_box() for each in page.locator(".numeral").all()]
        assert len(boxes) == len(FLOWING) and [box["x"] for box in boxes] == sorted({box["x"] for box in boxes})
        page.mouse.click(boxes[1]["x"] + 8, boxes[1]["y"] + boxes[1]["height"] / 2)
        assert page.inner_text("h2") == "viio6 in D major"
        page.keyboard.press("ArrowLeft")
        assert page.inner_text("h2") == "I in D major"
        assert "viio6 from beat 1.5" in page.inner_text("#why")


def test_an_explanation_names_the_later_chords_of_its_beat(piece):
    why = Explanation(piece.beats[0]._replace(confidence=1), between=piece.between_beats()[0])
    assert "From beat 1.5: viio6 in D major" in explanation_text(why)
    assert json.loads(explanation_json(why))["between"] == [{"beat": 1.5, "numeral": "viio6", "local_key": "D major"}]


def corrected(piece, folder, change):
    piece.save(folder / "a.csv")
    with (folder / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = change(list(csv.DictReader(file)))
    with (folder / "a.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    (labelled,) = labelled_pieces([folder], built_in())
    return rows, labelled, Accuracy.of([(labelled, piece)], built_in()).scores


def test_the_csv_labels_all_of_the_time(piece, tmp_path):
    rows, labelled, scores = corrected(piece, tmp_path, list)
    assert " ".join(row["beat"] for row in rows) == "1 1.5 2 2.75 1 1.333 1.667 2 2.5 1 2"
    assert [(row["beat"], row["cadence_key"]) for row in rows if row["cadence"]] == [("2.5", "A major")]
    assert sum(label.offset - label.onset for label in labelled.segments) == 6 * QUARTER
    assert (scores["beats"], scores["full"], scores["pac_f1"]) == (6, 100, 100)


def test_a_chord_goes_on_where_a_row_between_beats_is_deleted(piece, tmp_path):
    *_, scores = corrected(piece, tmp_path, lambda rows: [row for row in rows if row["numeral"] != "viio6"])
    assert (scores["chord"], scores["key_by_duration"], scores["full"]) == (100, 100, round(100 * 5.5 / 6, 1))


def test_a_table_of_beats_alone_says_nothing_of_what_lies_between(piece, tmp_path):
    def older(rows):
        return [{name: row[name] for name in row if name != "segment"} for row in rows if "." not in row["beat"]]

    assert corrected(piece, tmp_path, older)[2]["full"] == 100


@pytest.mark.parametrize(
    ("meter", "place", "beats"),
    [
        ("2/4", "1:2.5", [1.5, 2]),
        ("2/4", "1.2", [1, 2]),
        ("2/4", "1:2.0", [1, 2]),
        ("2/4", "1:1.5-2:1", [0.5, 1, 2, 3]),
        ("6/8", "1:1.33", [1 / 3, 1]),
        ("6/8", "1:1.66", [2 / 3, 1]),
        ("6/8", "1:1-1:2.333", [0, 1, 5 / 3]),
    ],
)
def test_how_long_a_pin_holds(meter, place, beats):
    grid = Grid.regular(Meter.parse(meter), 4)
    assert Pin.split(f"{place}=V", "").ticks(grid, "") == [round(beat * grid.meter.beat_ticks) for beat in beats]


def test_a_pin_between_beats_is_not_hidden_by_one_of_its_beat(piece):
    pins = [Pin.parse(text, built_in()) for text in ("1:1.5=V", "1:1=I")]
    assert [each.onset for each in chord_segments(pins, piece, built_in())] == [0, QUARTER // 2]


def test_a_pin_between_beats(tmp_path):
    text = "C3+G3+E4:2 C3+G3+E4:1 C3+G3+E4:0.5 D3+B3+F4:0.5 E3+C4+G4:2 G2+B3+D4:3 C3+G3+E4:3"
    path = write_midi(tmp_path / "a.mid", chords(text))
    (found,) = run_json("analyse", path, "--key", "C", "--pin", "2:1.5=viio6", "--pin", "2:1=I")
    assert (2, 1.5, "viio6") in [(each["bar"], each["beat"], each["numeral"]) for each in found["segments"]]
    assert "choose from 2:1, " in refusal("analyse", path, "--pin", "2:1.4=V")
    assert "between beats" in refusal("compose", "--pin", "2:1.5=V")


def test_a_shipped_extension_is_found_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pop").mkdir()
    shipped = pyharm.Theory(ROOT / "prolog" / "extensions" / "pop.pl").record
    assert pyharm.analyse(GROUNDS / "folia.mid", theory="pop").theory == shipped
    assert "T = sus4" in making.run("shell", "--theory", "pop", input="chord_notes(chord(d, T), [d, g, a]).\n").stdout
    assert swipl("load_theory(pop), G = chord_notes(chord(d, T), [d, g, a]), G, print(T)", HARMONY) == "sus4"
    assert "pap" in refusal("analyse", GROUNDS / "folia.mid", "--theory", "pap")
    (tmp_path / "pop.pl").write_text("mine.\n")
    assert pyharm.Theory("pop").files == (tmp_path / "pop.pl",)
    assert swipl("load_theory(pop), G = mine, G, print(G)", HARMONY) == "mine"
