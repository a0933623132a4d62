"""Schemata in every output. They are put on the pieces here, so that only the writing is tested."""

import csv
import json
import random
import re
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from browsing import CHROMIUM, chromium, opened
from converted import valid
from lxml import etree
from making import GROUNDS, ROOT
from pieces import composed

import pyharm
from pyharm.io.analysis_json import to_json
from pyharm.io.musicxml.labels import rows_of
from pyharm.io.musicxml.read import TimedDocument
from pyharm.piece import SCHEMA, Span
from pyharm.score.notes import QUARTER

ROWS = [("fonte", 3, 15), ("<b>&monte", 10, 36), ("last", 42, 48)]
"""Each name, with its onset and offset in quarters. The second overlaps the first, and crosses to another system."""
TIED = "X:1\nM:3/4\nL:1/4\nK:C\n[CEG]3|[B,DG]3-|[B,DG]2 [B,DF]|[CE]3|]\n"


def marked(piece, rows=ROWS):
    """The notes of each are the lowest that starts on each of its downbeats."""
    spans = [span for span in piece.spans if span.kind != SCHEMA]
    for number, (name, onset, offset) in enumerate(rows, 1):
        starts = [quarter * QUARTER for quarter in range(onset, offset) if quarter % 3 == 0]
        chords = filter(None, ([note for note in piece.notes if note.onset == start] for start in starts))
        notes = tuple(min(chord).id for chord in chords)
        spans.append(Span(SCHEMA, number, onset * QUARTER, offset * QUARTER, name, notes))
    return replace(piece, spans=tuple(spans))


@pytest.fixture(scope="module")
def folia():
    return marked(pyharm.analyse(GROUNDS / "folia.mid"))


def test_the_table_names_each_where_it_starts(folia):
    lines = str(folia).splitlines()
    assert lines[1].split()[-2:] == ["cadence", "schema"]
    assert [line[lines[1].index("schema") :] for line in lines[2:6]] == [
        *("", "fonte to bar 5", ""),
        "<b>&monte from beat 2 to bar 12",
    ]
    assert "schema" not in str(marked(folia, []))


@pytest.mark.parametrize("compact", [False, True])
def test_json_keeps_them(folia, compact, tmp_path):
    (path := tmp_path / "a.json").write_text(to_json(folia, compact=compact))
    first = json.loads(path.read_text())["schemata"][0]
    assert first.items() >= {"name": "fonte", "bar": 2, "onset_quarters": 3, "duration_quarters": 12}.items()
    assert pyharm.analyse(path).schemata == folia.schemata


def test_a_composed_piece_keeps_which_notes_they_are(tmp_path):
    marked(composed(), [("a", 0, 9)]).save(tmp_path / "a.json")
    piece = pyharm.analyse(tmp_path / "a.json")
    assert [note.name for note in piece.notes if note.id in piece.schemata[0].notes] == ["D", "D", "F"]


def test_samples_with_them_and_without():
    (span,) = pyharm.analyse(ROOT / "tests" / "samples" / "analysis-1.schemata.jsonl").schemata
    assert (span.name, span.onset, span.offset, len(span.notes)) == ("romanesca", 0, 12 * QUARTER, 4)
    old = pyharm.analyse(ROOT / "tests" / "samples" / "analysis-1.segments.jsonl")
    assert "schemata" not in json.loads(to_json(old))


@pytest.mark.parametrize("fault", [{"name": 3}, {"onset_quarters": None}, {"duration_quarters": -1}, {"note_ids": "a"}])
def test_a_damaged_one_is_refused(folia, fault, tmp_path):
    stored = json.loads(to_json(folia))
    stored["schemata"][0] |= fault
    (tmp_path / "a.json").write_text(json.dumps(stored))
    with pytest.raises(pyharm.PyharmError, match="line 1 is not a whole analysis"):
        pyharm.analyse(tmp_path / "a.json")


def test_the_csv_has_them_in_every_row_that_they_cover_and_still_serves_as_labels(folia, tmp_path):
    piece = replace(folia, file=str(shutil.copy(folia.file, tmp_path)))
    piece.save(tmp_path / "labels.csv")
    for row in csv.DictReader((tmp_path / "labels.csv").read_text(encoding="utf-8-sig").splitlines()):
        own = [(name, str(n)) for n, (name, a, b) in enumerate(ROWS, 1) if a <= float(row["onset_quarters"]) < b]
        assert [row["schema"], row["schema_number"]] == (list(map("; ".join, zip(*own))) or ["", ""])
    marked(piece, []).save(tmp_path / "plain.csv")
    assert pyharm.accuracy([tmp_path / "labels.csv"]) == pyharm.accuracy([tmp_path / "plain.csv"])


def brackets_in(path):
    """Each name with its onset and offset in quarters, from MusicXML's own clock."""
    root, now, begun, found = valid([etree.parse(path).getroot()])[0], 0, {}, []
    divisions = int(root.findtext(".//divisions"))
    for element in root.iterfind("part/measure/*"):
        if element.tag in ("note", "backup") and element.find("chord") is None:
            now += int(element.findtext("duration")) * (-1 if element.tag == "backup" else 1)
        elif (bracket := element.find("direction-type/bracket")) is not None:
            at = (now + float(element.findtext("offset", "0"))) / divisions
            if bracket.get("type") == "start":
                assert bracket.get("number") not in begun
                begun[bracket.get("number")] = element.findtext(".//words"), at
            else:
                found.append((*begun.pop(bracket.get("number")), at))
    assert not begun
    return sorted(found, key=lambda row: row[1])


def test_musicxml_has_a_bracket_for_each_and_a_new_analysis_replaces_them(folia, tmp_path):
    folia.save(tmp_path / "a.musicxml")
    assert brackets_in(tmp_path / "a.musicxml") == ROWS
    rows = [("a", 0, 6), ("b", 6, 11), ("c", 7, 48)]
    marked(pyharm.analyse(tmp_path / "a.musicxml"), rows).save(tmp_path / "b.musicxml")
    assert brackets_in(tmp_path / "b.musicxml") == rows


def test_overlapping_spans_never_share_a_row():
    rng = random.Random(1)
    for _ in range(200):
        spans = [Span(SCHEMA, n, a := rng.randrange(12), a + rng.randint(1, 5)) for n in range(6)]
        rows = rows_of(spans)
        at_once = [[row for row, span in zip(rows, spans) if span.onset <= t < span.offset] for t in range(17)]
        assert all(len(set(own)) == len(own) for own in at_once)
        assert max(rows) + 1 == max(map(len, at_once))


def test_each_head_of_a_tied_note_is_ringed_and_the_score_is_timed_once(tmp_path, monkeypatch):
    (tmp_path / "a.abc").write_text(TIED)
    piece, timed, begin = marked(pyharm.analyse(tmp_path / "a.abc"), [("a", 3, 12)]), [], TimedDocument.__init__
    monkeypatch.setattr(TimedDocument, "__init__", lambda self, root: timed.append(begin(self, root)))
    piece.save(tmp_path / "a.svg")
    piece.save(tmp_path / "a.html")
    assert len(timed) == 2
    notes = ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}g[@class='note']")
    assert [note.get("id") for note in notes if note.find("{*}circle") is not None] == ["note-3", "note-6", "note-12"]


@pytest.mark.skipif(not CHROMIUM, reason="no Chromium was found; install it, or set CHROMIUM to its path")
def test_the_page_draws_them_apart(folia, tmp_path):
    folia.save(tmp_path / "a.html")
    with chromium() as browser, opened(browser, tmp_path / "a.html") as page:
        assert [name.strip() for name in page.locator(".schema text").all_text_contents()] == [row[0] for row in ROWS]
        assert [page.locator(f".ring.schema-{n}").count() for n in (1, 2, 3)] == [4, 8, 2]
        first, second = (page.locator(f"#schema-{n} path").bounding_box() for n in (1, 2))
        assert second["y"] + 10 < first["y"]
        last_ring, next_bar = page.locator(".ring.schema-1").last, page.locator("#measure-5 .note").first
        assert last_ring.bounding_box()["x"] < first["x"] + first["width"] < next_bar.bounding_box()["x"] + 5
        assert page.locator(".id-schema-2 path").count() == 1
        page.locator("rect.beat").nth(10).click()
        assert re.findall(r"schema: (\S+)", page.locator("#why").inner_text()) == ["fonte", "<b>&monte"]


def test_compare_counts_the_bars_in_which_one_starts(folia):
    groups = {
        "some": [marked(folia, [("mine", 0, 6), ("mine", 1, 6), ("mine", 9, 12)]), marked(folia, [])],
        "none": [marked(folia, []), replace(marked(folia, []), schemata_sought=False)],
    }
    (row,) = [row for row in pyharm.compare(groups).differences if row.topic == "schemata"]
    assert (row.name, row.rates["some"][:2], row.rates["none"][:2]) == ("mine", (2, 32), (0, 16))
