"""A notated score comes back as it was, with labels added."""

import re
from pathlib import Path
from xml.etree import ElementTree

import music21
import pytest
from browsing import page_data
from invoking import run
from scores import heard
from test_scores import SVG, schema, written

import pyharm

CORPUS = Path(music21.__file__).parent / "corpus"
CASES = Path(__file__).parent / "cases"
SONG = CORPUS / "schumann_robert" / "dichterliebe_no2.xml"
LABEL = re.compile(r'<direction placement="\w+"><\?pyharm \w+\?>.*?</direction>\s*')


def changes(piece):
    rows = list(map(piece.beat_of, piece.moments()))
    beats = zip([None, *rows], rows)
    return [b for a, b in beats if not a or (a.numeral, a.local_key) != (b.numeral, b.local_key)]


def test_nothing_changes_but_for_the_labels():
    labelled = written(pyharm.analyse(SONG))
    assert ElementTree.canonicalize(LABEL.sub("", labelled)) == ElementTree.canonicalize(from_file=SONG)
    assert "Recordare//DTD MusicXML 2.0" in labelled


def test_music21_finds_each_numeral_on_its_beat_under_the_lowest_staff():
    piece = pyharm.analyse(SONG)
    lowest = music21.converter.parseData(written(piece), format="musicxml").parts[-1].flatten()
    found = [(each.offset, each.content) for each in lowest.getElementsByClass("TextExpression")]
    wanted = [(max(beat.onset_quarters, 0), beat.numeral) for beat in changes(piece)]
    assert [pair for pair in found if pair in wanted] == wanted


def test_labelling_again_replaces_the_labels(tmp_path):
    run("analyse", SONG, "--key", "F# minor", "-o", tmp_path / "a.musicxml")
    run("analyse", tmp_path / "a.musicxml", "-o", tmp_path / "b.musicxml")
    again = (tmp_path / "b.musicxml").read_text("utf-8")
    assert LABEL.findall(again) == LABEL.findall(written(pyharm.analyse(SONG)))
    assert again.count("checksum") == 1


@pytest.mark.parametrize(
    "name",
    [
        "abc_named_voices.abc",
        "abc_overlay.abc",
        "kern_nested_split.krn",
        "timewise.musicxml",
        "voltas_through.musicxml",
    ],
)
def test_any_format_comes_back_as_valid_musicxml_with_the_same_notes_and_bars(tmp_path, name):
    piece = pyharm.analyse(CASES / name)
    piece.save(tmp_path / "a.musicxml")
    schema().validate(ElementTree.parse(tmp_path / "a.musicxml"))
    back = pyharm.analyse(tmp_path / "a.musicxml")
    assert (heard(back), back.beats) == (heard(piece), piece.beats)


def test_the_picture_has_the_singer_and_the_words():
    piece = pyharm.analyse(SONG)
    picture = ElementTree.fromstring(written(piece, "svg"))
    assert len(picture.find(f".//{SVG}g[@class='measure']").findall(f"{SVG}g[@class='staff']")) == 3
    assert {"Aus", "mei", "Nicht schnell"} <= {text.strip() for text in picture.itertext()}
    numerals = ["".join(g.itertext()).strip() for g in picture.iterfind(f".//{SVG}g[@class='harm numeral']")]
    assert sorted(numerals) == sorted(beat.numeral for beat in changes(piece))


@pytest.mark.parametrize(
    "path", [SONG, CASES / "voltas_through.musicxml", CASES / "leading_rests.musicxml", CASES / "abc_multirest.abc"]
)
def test_the_page_finds_each_note_and_measure_that_it_plays(path):
    page = written(pyharm.analyse(path), "html")
    data = page_data(page)
    assert {name for name, *_ in data["heads"] + data["measures"]} <= set(re.findall(r'<g id="([^"]+)"', page))
