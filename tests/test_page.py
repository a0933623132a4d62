"""Both pages in Chromium, offline."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest
from browsing import CHROMIUM, chromium, opened
from making import GROUNDS, midi_notes, run
from pieces import composed

import pyharm
from pyharm.files import replacing

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium was found; install it, or set CHROMIUM to its path")
FOLIA = GROUNDS / "folia.mid"
CURRENT = "[...document.querySelectorAll('rect.beat')].findIndex((column) => column.matches('.now'))"
RECORD_TONES = """() => {
    window.tones = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) {
        tones.push([Math.round(69 + 12 * Math.log2(this.frequency.value / 440)), time]);
        start.call(this, time);
    };
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value.path()


def test_a_composed_piece_plays_at_the_chosen_tempo_and_downloads(browser, tmp_path):
    piece = composed()
    for name in ("a.html", "a.mid", "a.musicxml"):
        piece.save(tmp_path / name)
    with opened(browser, tmp_path / "a.html") as page:
        page.evaluate(RECORD_TONES)
        page.locator("#tempo").fill("200")
        page.get_by_role("button", name="Play").click()
        page.wait_for_function(f"{CURRENT} > 1 && document.querySelectorAll('.sounding').length == 4")
        page.get_by_role("button", name="Play").wait_for()
        tones = page.evaluate("tones")
        beats = sorted((pitch, round((time - tones[0][1]) * 200 / 60, 2)) for pitch, time in tones)
        assert beats == sorted((note.pitch, note.onset_quarters) for note in piece.notes)
        with replacing(tmp_path / "sealed.mid") as file:
            file.write(download(page, "MIDI").read_bytes())
        assert (tmp_path / "sealed.mid").read_bytes() == (tmp_path / "a.mid").read_bytes()
        assert download(page, "MusicXML").read_bytes() == (tmp_path / "a.musicxml").read_bytes()


def test_an_analysis_explains_plays_pauses_and_downloads(browser, tmp_path):
    run("analyse", FOLIA, "--pin", "3:1=VI", "-o", tmp_path / "a.html")
    (expected,) = pyharm.explain(FOLIA, 2, 1, pins=["3:1=VI"])
    with opened(browser, tmp_path / "a.html") as page:
        assert page.locator("rect.beat").count() == 48
        numeral = page.locator(".numeral").nth(1).bounding_box()
        page.mouse.click(numeral["x"] + numeral["width"] / 2, numeral["y"] + numeral["height"] / 2)
        why = page.inner_text("#why")
        assert "Bar 2, beat 1" in why and "C#5 third" in why
        assert expected.contest.reasons[0].rule in why and f"{expected.contest.margin:.2f}" in why
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        assert "The chord is pinned" in page.inner_text("#why")
        page.keyboard.press("Space")
        page.wait_for_function(f"{CURRENT} > 6")
        page.get_by_role("button", name="Pause").click()
        assert page.inner_text("#play") == "Play" and page.evaluate(CURRENT) > 6
        assert sorted(midi_notes(download(page, "MIDI"))) == sorted(midi_notes(FOLIA))
        assert len(ElementTree.parse(download(page, "MusicXML")).findall(".//measure")) == 16


def test_the_papers_passes_show_and_users_text_stays_text(browser, tmp_path):
    text = "</script><!--<i>&amp;$title\"'"
    piece = pyharm.analyse(FOLIA, method="paper")
    segments = (piece.segments[0]._replace(numeral=text, cadence=text), *piece.segments[1:])
    replace(piece, title=text, composer=text, file='"><i>.mid', segments=segments).save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        page.keyboard.press("Home")
        assert page.title() == page.inner_text("h1") == text
        assert page.inner_text("h2") == f"{text} in D minor"
        assert page.locator(".numeral").first.text_content().strip() == text
        assert page.locator("i").count() == 0
        assert page.locator("#why tr").count() == len(pyharm.explain(FOLIA, 1, 1, method="paper")[0].passes)
