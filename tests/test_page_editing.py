"""Correct an analysis in Chromium, download it, and read it with pyharm."""

import csv
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from browsing import CHROMIUM, chromium, download, opened, ready
from converted import schema
from invoking import refusal
from lxml import etree
from making import GROUNDS

import pyharm
from pyharm.corpus.labelled import labelled_pieces
from pyharm.io.labels import beat_rows, to_csv
from pyharm.io.musicxml.labels import OURS
from pyharm.piece import SCHEMA, joined_segments
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import built_in

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium was found; install it, or set CHROMIUM to its path")
REFUSING = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def folia(tmp_path_factory):
    """It opens i V i, a bar each, and has a schema."""
    folder = tmp_path_factory.mktemp("folia")
    piece = pyharm.analyse(shutil.copy(GROUNDS / "folia.mid", folder))
    piece = replace(
        piece, title='La "Folia", <b>', confidence=tuple(0.4 if n in (4, 5, 30) else 0.9 for n in range(48))
    )
    piece.save(folder / "a.html")
    return piece


@pytest.fixture(scope="module")
def tab(browser, folia):
    with opened(browser, Path(folia.file).with_name("a.html")) as page:
        yield page


@pytest.fixture
def page(tab):
    """With no corrections. Loading it again is quicker than opening another tab."""
    tab.evaluate("localStorage.clear(), scrollTo(0, 0)")
    tab.reload()
    ready(tab)
    return tab


def go(page, bar, beat=1):
    page.locator("rect.beat").nth(3 * (bar - 1) + int(beat) - 1).click(position={"x": 4, "y": 4})
    if beat % 1:
        page.locator("#within").get_by_role("button", name=str(beat), exact=True).click()


def enter(page, text):
    page.keyboard.press("Enter")
    page.keyboard.type(f"{text}\n")


def numerals(page):
    return page.locator(".numeral").all_text_contents()


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def read_back(page, piece):
    """The downloaded rows, and the piece that pyharm makes of them."""
    table = Path(shutil.copy(download(page, "CSV"), Path(piece.file).with_name("corrected.csv")))
    (labelled,) = labelled_pieces([table], built_in())
    return rows_of(table.read_text(encoding="utf-8-sig")), labelled


def at(rows, bar, beat=1):
    return next((row for row in rows if (row["bar"], row["beat"]) == (str(bar), str(beat))), None)


def cells(row, names):
    return " ".join(row[name] or "-" for name in names.split())


def labels_in(file):
    """Each of pyharm's labels in a score: its bar, its time in quarters, its kind, its words and its staff."""
    labels = []
    for measure in etree.parse(file).iter("measure"):
        divisions, now = int(measure.xpath("(../measure/attributes/divisions)[1]")[0].text), 0
        for each in measure:
            if each.xpath(f"processing-instruction('{OURS}')"):
                time = (now + float(each.findtext("offset", "0"))) / divisions
                labels.append(
                    (measure.get("number"), time, each[0].text, each.findtext(".//words", ""), each.findtext("staff"))
                )
            elif each.find("chord") is None:
                now += int(each.findtext("duration", "0")) * (-1 if each.tag == "backup" else 1)
    return sorted(labels)


def test_an_untouched_page_gives_the_file_that_analyse_writes(page, folia, tmp_path):
    folia.save(tmp_path / "a.csv")
    go(page, 2)
    enter(page, "V7")
    page.keyboard.press("Control+z")
    assert download(page, "CSV").read_bytes() == (tmp_path / "a.csv").read_bytes()


def test_chords_are_changed_added_and_removed_and_pyharm_reads_them(page, folia):
    go(page, 2)
    enter(page, "V6/5")
    go(page, 1, 2.5)
    page.select_option("#chord-end", index=1)
    page.fill("#numeral", "vii°7/iv")
    page.get_by_role("button", name="Add").click()
    go(page, 3, 3)
    enter(page, "iv")
    go(page, 4)
    page.keyboard.press("Delete")
    go(page, 5)
    page.select_option("#cadence", "PAC")
    assert numerals(page)[:7] == ["i", "viio7/iv", "i", "V65", "i", "iv", "III"]
    rows, labelled = read_back(page, folia)
    names = "onset_quarters numeral root quality bass chord_type confidence segment"
    assert cells(at(rows, 1, 2.5), names) == "1.5 viio7/iv 4 diminished 4 diminished_seventh - 2"
    assert cells(at(rows, 2, 3), names) == "5.0 V65 7 major 11 dominant_seventh 0.4 4"
    assert cells(at(rows, 4, 2), names) == "10.0 iv 5 minor 5 minor - 6"
    assert cells(at(rows, 5), "cadence cadence_key phrase") == "PAC F major -"
    chords = {each.onset / QUARTER: (each.chord.root, each.chord.bass, each.cadence) for each in labelled.segments}
    assert [chords[onset] for onset in (1.5, 2, 3, 10, 12)] == [
        (6, 6, None),
        (2, 2, None),
        (9, 1, None),
        (7, 7, None),
        (5, 5, "PAC"),
    ]
    assert "by hand" in refusal("analyse", folia.file, "-o", Path(folia.file).with_name("corrected.csv"))
    go(page, 1, 2.5)
    page.get_by_role("button", name="Remove").click()
    assert at(read_back(page, folia)[0], 1, 2.5) is None


def test_a_key_is_applied_to_a_stretch_with_the_chords_or_the_numerals_kept(page, folia):
    before = numerals(page)
    go(page, 8)
    page.select_option("#cadence", "HC")
    go(page, 4)
    page.select_option("#key", "F major")
    assert numerals(page) == before
    page.select_option("#key-end", label="after the next cadence (bar 9, beat 1)")
    page.get_by_role("button", name="VII becomes V").click()
    assert numerals(page)[2:9] == ["i", "V", "I", "V", "vi", "V/vi", "i"]
    assert page.locator(".key").all_text_contents()[:3] == ["D minor", "F major", "D minor"]
    assert [each.chord.root for each in read_back(page, folia)[1].segments] == [
        each.chord.root for each in folia.beat_segments()
    ]
    go(page, 5)
    page.select_option("#key", "Bb major")
    page.select_option("#key-end", label="the next chord (bar 6, beat 1)")
    page.get_by_role("button", name="I stays I").click()
    rows, labelled = read_back(page, folia)
    assert cells(at(rows, 5, 3), "numeral local_key root confidence") == "I Bb major 8 -"
    assert (str(labelled.segments[14].key), labelled.segments[14].chord.root) == ("Bb major", 10)


def test_after_random_edits_the_downloads_are_what_pyharm_would_write(page, folia, tmp_path):
    rng, theory = random.Random(3), built_in()
    for _ in range(14):
        go(page, rng.randint(1, 16), rng.choice([1, 1, 2, 2.5, 3]))
        action = rng.choice(["chord", "chord", "remove", "key", "cadence"])
        if action == "chord":
            enter(page, rng.choice(["V(64)", "N6", "V43/iv", "Ger65", "I"]))
        elif action == "remove":
            page.keyboard.press("Delete")
        elif action == "cadence":
            page.select_option("#cadence", rng.choice(["PAC", "HC"]))
        else:
            page.select_option("#key", rng.choice(sorted({"A minor", "G major"} - {page.input_value("#key")})))
            page.click(rng.choice(["#keep", "#rename"]))
    rows, labelled = read_back(page, folia)
    moments = [
        (each.onset, each.key, each.chord, each.cadence, row["numeral"])
        for each, row in zip(labelled.segments, rows, strict=True)
    ]
    left = {row["schema_number"] for row in rows}
    spans = tuple(
        span for span in folia.spans if span.kind == SCHEMA and any(str(span.number) in each for each in left)
    )
    assert len(spans) < len(folia.schemata) and page.locator(".schema:not(.stale)").count() >= len(spans)
    corrected = replace(folia, segments=joined_segments(moments, folia.grid.end), spans=spans)
    for row, expected in zip(rows, rows_of("".join(to_csv([beat_rows(corrected, theory)]))), strict=True):
        free = {name: row[name] for name in ("confidence", "analysed", "checksum")}
        assert row == expected | free | {"onset_quarters": row["onset_quarters"]}
        assert float(row["onset_quarters"]) == float(expected["onset_quarters"])
    score = download(page, "MusicXML")
    schema().validate(str(score))
    corrected.save(tmp_path / "a.musicxml")
    assert labels_in(score) == labels_in(tmp_path / "a.musicxml")


def test_a_notated_score_with_a_pickup_takes_a_chord_on_a_quaver(browser, tmp_path):
    (tmp_path / "a.abc").write_text("X:1\nM:6/8\nL:1/8\nK:G\nD|[G,G]BG [D,F]AF|[G,BG]6|]\n")
    piece = pyharm.analyse(tmp_path / "a.abc")
    piece.save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        page.locator("rect.beat").nth(1).click(position={"x": 4, "y": 4})
        page.locator("#within").get_by_role("button", name="1.667").click()
        enter(page, "vi7")
        rows, labelled = read_back(page, piece)
        assert ("1", 1, "numeral", "vi7", "1") in labels_in(download(page, "MusicXML"))
    (added,) = (each for each in labelled.segments if each.chord.chord_type == "minor_seventh")
    assert at(rows, 1, 1.667)["numeral"] == "vi7" and piece.grid.places([added.onset]) == ([1], [1.667])


def test_a_wrong_numeral_is_named_and_changes_nothing(page):
    before = numerals(page)
    go(page, 2)
    enter(page, "V8<i>")
    assert page.get_by_role("alert").inner_text().startswith("“V8<i>” is not a numeral")
    assert numerals(page) == before and page.locator("#undo").is_disabled()
    page.keyboard.press("Escape")
    assert page.input_value("#numeral") == "V" and page.locator("#wrong").is_hidden()


def test_doubtful_chords_are_stepped_through_and_alternatives_taken(page, folia):
    places = []
    for key in "nnnp":
        page.keyboard.press(key)
        places.append(page.inner_text("#why .quiet").split(" · ")[0])
    assert places == ["Bar 2, beat 2", "Bar 11, beat 1"] * 2 and page.locator(".doubtful").count() == 2
    page.get_by_title("The next best reading").click()
    taken, rival = read_back(page, folia)[1].segments[30], folia.explanations()[30].contest.runner_up
    assert built_in().triad_numeral(taken.key, taken.chord.root, taken.chord.quality) == rival
    assert page.inner_text("#doubt-count") == "1 doubtful" and "pyharm read i in D minor" in page.inner_text("#why")
    page.get_by_title("pyharm's reading").click()
    assert page.locator(".edited").count() == 0


def reload_as(page, piece, file):
    """Show the page of another piece under the same name, and put the file back."""
    kept = file.read_bytes()
    piece.save(file)
    page.reload()
    ready(page)
    file.write_bytes(kept)


def test_work_and_its_history_survive_a_reload_and_no_other_analysis_inherits_them(page, folia):
    file, before = Path(folia.file).with_name("a.html"), numerals(page)
    for bar, text in (2, "V7"), (3, "VI"):
        go(page, bar)
        enter(page, text)
    page.get_by_role("button", name="Undo").click()
    page.reload()
    ready(page)
    assert numerals(page)[:3] == ["i", "V7", "i"]
    page.keyboard.press("Control+Shift+z")
    assert numerals(page)[:3] == ["i", "V7", "VI"]
    other = page.context.new_page()
    other.goto(page.url)
    ready(other)
    other.keyboard.press("Control+z")
    page.wait_for_function("document.querySelectorAll('.edited').length == 1")
    other.close()
    reload_as(page, pyharm.analyse(folia.file, pins=["16:1=I"]), file)
    assert numerals(page)[:3] == before[:3] and page.locator("#undo").is_disabled()


def test_work_survives_when_the_page_is_made_again_from_another_folder(page, folia):
    file = Path(folia.file).with_name("a.html")
    go(page, 2)
    enter(page, "V7")
    reload_as(page, replace(folia, file="folia.mid", title="Renamed"), file)
    assert numerals(page)[:3] == ["i", "V7", "i"]


@pytest.mark.parametrize("script", [REFUSING, 'Storage.prototype.getItem = () => \'{"steps": [7], "done": 1}\''])
def test_editing_works_where_storage_is_refused_or_spoilt(browser, folia, script):
    with opened(browser, Path(folia.file).with_name("a.html"), script=script) as page:
        go(page, 2)
        enter(page, "V7")
        assert ("refuses to keep" in page.inner_text("#status")) == (script == REFUSING)
        assert at(read_back(page, folia)[0], 2)["numeral"] == "V7"


def test_a_change_of_bass_that_no_numeral_shows_outlasts_an_edit_elsewhere(browser, folia, tmp_path):
    first, *rest = folia.segments
    pedal = first._replace(onset=QUARTER // 2, chord=first.chord._replace(bass=4))
    replace(folia, segments=(first._replace(offset=pedal.onset), pedal, *rest)).save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        go(page, 3)
        enter(page, "VI")
        assert cells(at(read_back(page, folia)[0], 1, 1.5), "numeral bass segment") == "i 2 2"


@pytest.mark.parametrize(("name", "renamed"), [("Home", "vi"), ("i[no5]", "vi[no5]")])
def test_a_chord_that_the_theory_does_not_name_is_renamed_with_the_rest(browser, folia, tmp_path, name, renamed):
    first, *rest = folia.segments
    replace(folia, segments=(first._replace(numeral=name), *rest)).save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        go(page, 1)
        page.select_option("#key", "F major")
        page.get_by_role("button", name=f"{name} becomes {renamed}").click()
        assert cells(at(read_back(page, folia)[0], 1), "numeral local_key root") == f"{renamed} F major 0"


def test_chords_with_changes_are_typed_and_keep_their_notes_in_another_key(page, folia):
    for bar, text in enumerate(["V7[no5]", "V[♯5]", "i6[no3][add4]"], 1):
        go(page, bar)
        enter(page, text)
    assert numerals(page)[:3] == ["V7[no5]", "V[#5]", "i6[no3][add4]"]

    def first_three():
        _, piece = read_back(page, folia)
        return [next(each for each in piece.segments if each.onset == 3 * n * QUARTER) for n in range(3)]

    before = first_three()
    assert [each.numeral for each in before] == ["V7[no5]", "V+", "i6[no3][add4]"]
    go(page, 1)
    page.select_option("#key", "A major")
    page.locator("#rename").click()
    after = first_three()
    assert [f"{each.numeral} in {each.key}" for each in after[:2]] == ["V7[no5]/IV in A major", "I+ in A major"]
    assert [each.chord for each in after] == [each.chord for each in before]


def test_an_augmented_sixth_is_offered_over_its_other_basses_by_name(page):
    go(page, 1)
    enter(page, "Fr43")
    offered = page.locator("#alternatives button").all_text_contents()
    assert "Fr42" in offered and not any("[" in each for each in offered), offered


def test_the_musicxml_download_keeps_the_key_of_the_piece(page, tmp_path, caplog):
    go(page, 1)
    page.select_option("#key", "F major")
    page.select_option("#key-end", label="the end of the piece")
    page.get_by_role("button", name="i becomes vi").click()
    file = shutil.copy(download(page, "MusicXML"), tmp_path / "a.musicxml")
    piece = pyharm.analyse(file, labels=True)
    assert (piece.key, {beat.local_key for beat in piece.beats}) == ("D minor", {"F major"})
    assert pyharm.analyse(file).beats[0].local_key == "D minor" and "add --labels" in caplog.text


def test_a_list_gives_the_keyboard_back_to_the_score(page):
    go(page, 1)
    page.focus("#cadence")
    page.select_option("#cadence", "PAC")
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#why .quiet").startswith("Bar 1, beat 2")
