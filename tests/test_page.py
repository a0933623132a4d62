"""The pages in Chromium, offline: playing, reading, phones and printing."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import mido
import numpy as np
import pypdfium2
import pytest
from browsing import CHROMIUM, chromium, download, opened, page_data, ready
from invoking import run
from making import GROUNDS, chords, midi_notes, write_midi
from pieces import binary_dance, composed, performance

import pyharm
from pyharm.files import replacing
from pyharm.score.notes import QUARTER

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
        assert [round(each.tempo) for each in mido.MidiFile(download(page, "MIDI")) if each.type == "set_tempo"] == [
            300_000
        ]
        assert [each.get("tempo") for each in ElementTree.parse(download(page, "MusicXML")).iter("sound")] == ["200"]
        page.locator("#tempo").fill("72")
        with replacing(tmp_path / "sealed.mid") as file:
            file.write(download(page, "MIDI").read_bytes())
        assert (tmp_path / "sealed.mid").read_bytes() == (tmp_path / "a.mid").read_bytes()
        assert download(page, "MusicXML").read_bytes() == (tmp_path / "a.musicxml").read_bytes()


RECORD_PLAYING = """() => {
    window.sounds = [];
    const { start, stop } = OscillatorNode.prototype, { setTargetAtTime } = AudioParam.prototype, levels = [];
    AudioParam.prototype.setTargetAtTime = function (...all) { levels.push(all); setTargetAtTime.apply(this, all); };
    OscillatorNode.prototype.start = function (time) {
        const [[level], , [, until]] = levels.splice(0);
        sounds.push([Math.round(69 + 12 * Math.log2(this.frequency.value / 440)), time, until, level]);
        start.call(this, time);
    };
    window.lit = [];
    new MutationObserver(() => {
        const bar = document.querySelector(".sounding")?.closest(".measure").id;
        if (bar && bar !== lit.at(-1)) lit.push(bar);
    }).observe(document.getElementById("score"), { subtree: true, attributeFilter: ["class"] });
}"""


def heard(page, tempo):
    """Play it through. Returns each sound's pitch, start, end and level, and the measures that were lit in turn."""
    page.evaluate("sounds.length = lit.length = 0")
    page.locator("#tempo").fill(str(tempo))
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Play").wait_for()
    sounds = page.evaluate("sounds")
    timed = [(pitch, start - sounds[0][1], stop - sounds[0][1], level) for pitch, start, stop, level in sounds]
    return timed, [int(name.removeprefix("measure-")) for name in page.evaluate("lit")]


def test_repeats_and_endings_are_played_and_followed_or_skipped(browser, tmp_path):
    (tmp_path / "a.abc").write_text("X:1\nM:2/4\nL:1/4\nK:C\n|: C E- |1 E G :|2 E c |]\n")
    run("analyse", tmp_path / "a.abc", "-o", tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        page.evaluate(RECORD_PLAYING)
        sounds, lit = heard(page, 200)
        beats = [(pitch, round(start / 0.3, 2), round(stop / 0.3, 2)) for pitch, start, stop, _ in sounds]
        assert beats == [(60, 0, 1), (64, 1, 3), (67, 3, 4), (60, 4, 5), (64, 5, 7), (72, 7, 8)]
        assert lit == [0, 1, 0, 2]
        page.get_by_label("Repeats").uncheck()
        sounds, lit = heard(page, 200)
        assert ([pitch for pitch, *_ in sounds], lit) == ([60, 64, 72], [0, 2])


def test_a_dance_repeats_its_strains_from_their_upbeats(tmp_path):
    binary_dance("6/8", 0.5).save(tmp_path / "a.html")
    sounds = page_data((tmp_path / "a.html").read_text())["take"]["sounds"]
    upbeats = [(start / QUARTER, pitch) for start, _, pitch in sounds if pitch % 12 == 7]
    assert upbeats == [(0, 67), (6, 67), (12, 79), (18, 79)]


def test_a_midi_file_is_played_with_its_changes_of_tempo(tmp_path):
    midi = mido.MidiFile(write_midi(tmp_path / "a.mid", midi_notes(FOLIA)))
    midi.tracks.append(mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=1_000_000, time=36 * 480)]))
    midi.save(tmp_path / "a.mid")
    pyharm.analyse(tmp_path / "a.mid").save(tmp_path / "a.html")
    text = (tmp_path / "a.html").read_text()
    starts = {start / QUARTER for start, *_ in page_data(text)["take"]["sounds"]}
    assert '<output id="pace">120<' in text
    assert starts == {onset + max(onset - 36, 0) for _, onset, _ in midi_notes(FOLIA)}


def test_a_performance_is_played_with_its_timing_loudness_and_pedal(browser, tmp_path):
    file, beats, notes = performance(tmp_path)
    piece = replace(pyharm.analyse(file, beats=beats), guessed=("meter",))
    piece.save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        assert "2/4" in page.inner_text("#guessed") and page.get_by_label("As played").is_checked()
        page.evaluate(RECORD_PLAYING)
        sounds, lit = heard(page, 3 * piece.tempo // 2)
        assert lit == list(range(8))
    pace = 3 * piece.tempo // 2 / piece.tempo
    times = [(pitch, 1 + start * pace, 1 + stop * pace) for pitch, start, stop, _ in sorted(sounds)]
    assert np.array(times) == pytest.approx(np.array(notes)[:, :3], abs=0.003)
    assert np.argsort([level for *_, level in sorted(sounds)]).tolist() == np.argsort(np.array(notes)[:, 3]).tolist()


def test_an_analysis_explains_plays_pauses_and_downloads(browser, tmp_path):
    run("analyse", FOLIA, "--pin", "3:1=VI", "-o", tmp_path / "a.html")
    (expected,) = pyharm.explain(FOLIA, 2, 1, pins=["3:1=VI"])
    with opened(browser, tmp_path / "a.html") as page:
        assert page.locator("rect.beat").count() == 48
        numeral = page.locator(".numeral").nth(1).bounding_box()
        page.mouse.click(numeral["x"] + numeral["width"] / 2, numeral["y"] + numeral["height"] / 2)
        why = page.inner_text("#panel")
        assert "Bar 2, beat 1" in why and " ".join(expected.sentences) in why and "C#" in why
        assert expected.contest.reasons[0].rule not in why
        page.get_by_text("The rules and their weights").click()
        why = page.inner_text("#panel")
        assert expected.contest.reasons[0].rule in why and f"{expected.contest.margin:.2f}" in why
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        assert "pinned" in page.inner_text("#why")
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
        assert page.locator("#weights tr").count() == len(pyharm.explain(FOLIA, 1, 1, method="paper")[0].passes)


@pytest.fixture(scope="module")
def long_piece(tmp_path_factory):
    """The Folia five times over, which fills several sheets."""
    folder = tmp_path_factory.mktemp("long")
    notes = [(pitch, onset + 48 * n, length) for n in range(5) for pitch, onset, length in midi_notes(FOLIA)]
    write_midi(folder / "long.mid", notes)
    piece = pyharm.analyse(folder / "long.mid")
    piece.save(folder / "long.html")
    return piece, folder / "long.html"


def on_screen(page, selector):
    box, size = page.locator(selector).first.bounding_box(), page.viewport_size
    return 0 <= box["x"] <= size["width"] - box["width"] and 0 <= box["y"] <= size["height"] - box["height"]


def test_rewind_takes_the_view_back_and_leaves_the_space_bar_and_back_keeps_the_tempo_true(browser, long_piece):
    with opened(browser, long_piece[1]) as page:
        page.keyboard.press("End")
        assert not on_screen(page, "#measure-0")
        page.get_by_role("button", name="Rewind").click()
        assert on_screen(page, "#measure-0")
        page.keyboard.press("Space")
        assert page.inner_text("#play") == "Pause"
        page.locator("#tempo").fill("150")
        assert [each.get("tempo") for each in ElementTree.parse(download(page, "MusicXML")).iter("sound")] == ["150"]
        page.goto("about:blank")
        page.go_back()
        ready(page)
        assert page.inner_text("#pace") == page.input_value("#tempo") and page.inner_text("#play") == "Play"


def test_a_phone_shows_whole_systems_keeps_pause_in_reach_and_closes_the_panel(browser, long_piece):
    with opened(browser, long_piece[1], 390, 700) as page:
        overflowing = "[...document.querySelectorAll('body *:not(svg *)')].filter((each) => each.scrollWidth > 390)"
        page.locator(".numeral").nth(50).click()
        assert page.evaluate(f"{overflowing}.length") == 0 and on_screen(page, "#panel")
        assert page.locator(".numeral text").first.bounding_box()["height"] > 12
        chosen = page.locator("rect.now").bounding_box()
        assert chosen["y"] + chosen["height"] <= page.locator("#panel").bounding_box()["y"] + 1
        page.fill("#numeral", "ii%6/5")
        page.get_by_role("button", name="Change").click()
        assert page.locator(".numeral.edited").text_content() == "iiø65"
        page.get_by_role("button", name="Close").click()
        page.get_by_role("button", name="Play").click()
        page.wait_for_function(f"(start) => {CURRENT} > start", arg=page.evaluate(CURRENT))
        assert page.evaluate("scrollY") > 700 and on_screen(page, "#play") and on_screen(page, "rect.now")
        assert page.locator("#why").is_hidden()
        page.get_by_role("button", name="Pause").click()
        page.set_viewport_size({"width": 1280, "height": 700})
        page.wait_for_function("document.querySelector('.definition-scale').viewBox.baseVal.width == 21000")
        assert page.locator(".numeral.edited").text_content() == "iiø65"


def sheets(page, **options):
    """For each printed sheet, its text, and how many lines of staves its pixels show."""
    found = []
    for sheet in pypdfium2.PdfDocument(page.pdf(**options)):
        pixels = sheet.render(scale=3).to_numpy()[..., :3]
        red, green, _ = pixels[:, pixels.shape[1] // 5 : pixels.shape[1] * 3 // 10].transpose(2, 0, 1)
        left = (green < 200).all(axis=1) & (red == green).any(axis=1)  # a schema's bracket is coloured
        found.append((sheet.get_textpage().get_text_range(), int((left[1:] & ~left[:-1]).sum())))
    return found


@pytest.mark.parametrize(("width", "paper"), [(1280, {"format": "A4"}), (390, {"format": "Letter", "landscape": True})])
def test_printing_leaves_no_sheet_empty_and_cuts_no_system(browser, long_piece, width, paper):
    systems = long_piece[1].read_text().count('class="system"')  # those of the wide engraving
    with opened(browser, long_piece[1], width) as page:
        page.keyboard.press("Enter")
        page.keyboard.type("bVII\n")
        printed = sheets(page, **paper)
    assert len(printed) > 1 and sum(lines for _, lines in printed) == 10 * systems
    assert all(lines and lines % 10 == 0 for _, lines in printed)
    assert "bVII" in printed[0][0] and "PAC: perfect authentic cadence" in printed[0][0]
    assert not any("Undo" in text or "Tempo" in text for text, _ in printed)


def test_finds_print_whole_and_fit_a_phone(browser, long_piece, tmp_path):
    pyharm.search("chord('V'), cadence('PAC')", long_piece[0]).save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html", 390) as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert page.inner_text("#legend") == "PAC: perfect authentic cadence"
        systems, printed = page.locator(".system").count(), sheets(page, format="A5")
    assert len(printed) > 1 and sum(lines for _, lines in printed) == 10 * systems
    assert all(lines == 10 * len(re.findall(r"\d\. long", text)) > 0 for text, lines in printed)


def test_all_of_a_crowded_numeral_selects_it_and_its_figures_are_stacked(browser, tmp_path):
    write_midi(tmp_path / "a.mid", chords("C3+E4+G4 " * 24))
    numerals = ["viio65/V", "V43/ii", "iiø42", "viio64/vi"] * 6
    pins = [f"{n // 3 + 1}:{n % 3 + 1}={numeral}" for n, numeral in enumerate(numerals)]
    piece = pyharm.analyse(tmp_path / "a.mid", key="C major", pins=pins)
    piece.save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        for label, segment in list(zip(page.locator(".numeral text").all(), piece.segments, strict=True))[:8]:
            box = label.bounding_box()
            page.mouse.click(box["x"] + box["width"] - 2, box["y"] + box["height"] / 2)
            assert page.inner_text("h2") == f"{segment.numeral} in {segment.key}"
        start = "(text, n) => [text.getStartPositionOfChar(n).x, text.getStartPositionOfChar(n).y]"
        upper, lower = (page.locator(".numeral text").first.evaluate(start, n) for n in (4, 5))
        assert abs(upper[0] - lower[0]) < 30 and lower[1] - upper[1] > 180


def test_a_song_keeps_its_words_clear_of_the_labels_and_ends_with_its_short_last_bar(browser, tmp_path):
    (tmp_path / "a.abc").write_text("X:1\nM:3/4\nL:1/4\nK:G\nD|G B A|G2|]\nw: The night will be long\n")
    pyharm.analyse(tmp_path / "a.abc").save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        key = page.locator(".key text").first.bounding_box()
        words = [each.bounding_box() for each in page.locator(".verse").all()]
        assert len(words) == 5 and min(box["y"] for box in words) >= key["y"] + key["height"]
        assert page.locator("rect.beat").count() == 6
        for name in "End", "ArrowRight":
            page.keyboard.press(name)
            assert page.inner_text("#why .quiet").startswith("Bar 2, beat 2")


def exercise(folder, soprano):
    parts = soprano, "E F G E", "G, C D C", "C, F, G, C,"
    voices = "".join(f"V:{number}\n{part}|]\n" for number, part in enumerate(parts, 1))
    (folder / "a.abc").write_text(f"X:1\nM:4/4\nL:1/4\nK:C\n{voices}")
    return folder / "a.abc"


def test_faults_and_their_notes_lead_to_each_other_and_stay_red(browser, tmp_path):
    run("check", exercise(tmp_path, "c A B c"), "-o", tmp_path / "a.html")
    colours = "(all) => [...new Set(all.map((each) => getComputedStyle(each).fill))].sort()"
    with opened(browser, tmp_path / "a.html") as page:
        page.get_by_role("button", name="parallel octaves").click()
        assert "Bar 1, beat 3" in page.inner_text("#why") and page.locator(".note.blamed").count() == 4
        assert page.locator(".blamed").evaluate_all(colours) == ["rgb(208, 24, 24)"]
        assert page.locator(".blamed .notehead").first.evaluate("(head) => getComputedStyle(head).stroke") != "none"
        assert page.locator(".sounding").evaluate_all(colours) == ["rgb(208, 24, 24)", "rgb(23, 99, 184)"]
        first = min(
            (each.bounding_box() for each in page.locator(".note[fill] .notehead").all()), key=lambda box: box["x"]
        )
        page.mouse.click(first["x"] + first["width"] / 2, first["y"] + first["height"] / 2)
        assert page.locator("#remarks [aria-pressed=true]").inner_text().startswith("Bar 1, beat 2 (bass C3-F3")
        assert page.locator("#editor").is_hidden()


def test_the_numbers_of_faults_on_neighbouring_beats_keep_apart(browser, tmp_path):
    run("check", exercise(tmp_path, "c A B G"), "-o", tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        one, other = (page.locator("#score .dir text", has_text=text).bounding_box() for text in ("2, 3", "4, 5"))
    assert abs(one["y"] - other["y"]) > 0.6 * one["height"] or one["x"] + one["width"] <= other["x"]


def test_a_cadence_that_closes_away_from_the_local_key_says_where(browser, tmp_path):
    pyharm.analyse(GROUNDS / "folia.mid", pins=["4-6=D minor", "5=PAC"]).save(tmp_path / "a.html")
    with opened(browser, tmp_path / "a.html") as page:
        assert page.locator(".cadence").all_text_contents() == ["PAC (in F major)", "HC", "PAC"]
