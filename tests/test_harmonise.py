"""Setting a melody, a figured bass or a lead sheet. The notes are judged here with no rule of pyharm's."""

import json
import random
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from invoking import refusal, run, run_json
from making import ROOT, chords, pitch, write_midi
from music21 import converter, expressions
from part_writing import hard_faults

import pyharm
from pyharm.compose.harmonise import counts, experts, learning
from pyharm.compose.harmonise.network import TriadNetwork
from pyharm.score.notes import QUARTER

CASES = ROOT / "tests" / "cases"
OLD_HUNDREDTH = "G | G F E D | G A HB B | B B A G | c B HA G | A B A G | E F HG d | B G A c | B A HG |]"
HALF_A_HUNDREDTH = "G | G F E D | G A HB B | B B A G | c B HA |]"
BASS = "A,, B,, C, D, | E, F, D, ^D, | E, E,, A,,2 |]"
TRIADS = {0, 4, 7}, {0, 3, 7}, {0, 4}, {0, 3}


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def abc(music, key="G", meter="4/4", name="line.abc"):
    Path(name).write_text(f"X:1\nM:{meter}\nL:1/4\nK:{key}\n{music}\n")
    return name


def sounding(piece, quarters):
    """From the bass up."""
    notes = (note for note in piece.notes if note.onset <= quarters * QUARTER < note.offset)
    return sorted(notes, key=lambda note: note.part)


def names(piece, quarters):
    return {note.name for note in sounding(piece, quarters)}


def cadences(piece):
    return [(beat.bar, beat.beat) for beat in piece.beats if beat.cadence]


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    """Of Old Hundredth: the best, and two others."""
    return pyharm.harmonise_many(abc(OLD_HUNDREDTH, name=tmp_path_factory.mktemp("hymn") / "line.abc"), 3)


def test_each_fermata_has_a_cadence_and_nothing_is_held_over(settings):
    piece = settings[0]
    assert cadences(piece) == [(2, 3), (4, 3), (6, 3), (8, 3)]
    for pause in (note for note in piece.notes if note.fermata and note.part == 3):
        chord = sounding(piece, pause.onset_quarters)
        assert {(note.pitch - chord[0].pitch) % 12 for note in chord} in TRIADS
        assert {note.offset for note in chord} == {pause.offset}
    assert hard_faults(piece) == []
    piece.save("setting.musicxml")
    assert pyharm.check("setting.musicxml") == []


def test_the_lower_voices_move_between_the_beats_unless_plain(settings):
    piece, plain = settings[0], pyharm.harmonise(abc(OLD_HUNDREDTH), plain=True)
    bass = [note.pitch for note in piece.notes if note.part == 0]
    assert sum(note.onset % QUARTER > 0 for note in piece.notes) >= 12
    assert sum(abs(new - old) in (1, 2) for old, new in pairwise(bass)) >= 0.45 * (len(bass) - 1)
    assert any(segment.onset % QUARTER for segment in piece.segments)
    assert not any(note.onset % QUARTER for note in plain.notes)


def test_a_suspension_is_tied_over_and_falls(settings):
    found = 0
    for piece in settings:
        for beat in (beat for beat in piece.beats if beat.figures in ("5 4", "9")):
            bass, *upper = sounding(piece, beat.onset_quarters)
            (held,) = (note for note in upper if (note.pitch - bass.pitch) % 12 in (2, 5))
            assert held.onset_quarters < beat.onset_quarters
            assert held.pitch - sounding(piece, held.offset / QUARTER)[held.part].pitch in (1, 2)
            found += 1
    assert found


def test_phrases_are_found_without_fermatas_and_all_rest_together():
    assert cadences(pyharm.harmonise(abc(OLD_HUNDREDTH.replace("H", "")))) == [(2, 3), (4, 3), (6, 3), (8, 3)]
    piece = pyharm.harmonise(abc("G A B c | B A2 z | B c d c | B A G2 |]"))
    assert sounding(piece, 7) == []
    assert (2, 2) in cadences(piece)


def test_long_notes_phrase_a_hymn_that_has_no_fermatas():
    joy = abc("F F G A | A G F E | D D E F | F3/2 E/ E2 | F F G A | A G F E | D D E F | E3/2 D/ D2 |]", "D")
    assert [bar for bar, _ in cadences(pyharm.harmonise(joy))] == [4, 8]
    eventide = abc("G2 G F | E2 B2 | c B B A | G4 | G2 A B | c2 B2 | A F G =A | B4 | G2 F2 | E4 |]", "Eb")
    assert [place for place in cadences(pyharm.harmonise(eventide)) if place[0] != 6] == [(4, 1), (8, 1), (10, 1)]
    grace = abc("D | G2 B/G/ | B2 A | G2 E | D2 D | G2 B/G/ | B2 A | d3- | d2 B | d2 B | B2 A | G3 |]", meter="3/4")
    assert (7, 1) in cadences(pyharm.harmonise(grace))


def test_a_tied_syncopation_starts_a_phrase():
    opening, close = "F F G A | A G F E | D D E F | F3/2 E/ E2 |", "F F G A | A G F E | D D E F | E3/2 D/ D2 |"
    joy = abc(f"{opening} {close} E E F D | E F/G/ F D | E F/G/ F E | D E A, F- | {close}]", "D")
    assert cadences(pyharm.harmonise(joy)) == [(4, 3), (8, 3), (12, 3), (16, 3)]


@pytest.mark.parametrize(
    ("music", "key", "bars"),
    [
        ("G>AG E3|G>AG E3|d2d B3|c2c G3|A2A c>BA|G>AG E3|A2A c>BA|G>AG E3|d2d f>dB|c3 e3|cGE G>FD|C6", "C", [4, 8, 12]),
        ("D|G2G A2B|d2B A2c|B2G G2B|A2F D2D|G2G A2B|d2B A2c|B2G GAB|A2G G2", "G", [4, 8]),
        ("A|c2d e>fe|d2B G>AB|c2A A>^GA|B2^G E2A|c2d e>fe|d2B G>AB|c>BA ^G>^F^G|A3 A2", "Am", [4, 8]),
    ],
    ids=["Silent Night", "I Saw Three Ships", "Greensleeves"],
)
def test_a_tune_in_six_eight_has_inner_cadences(music, key, bars):
    assert [bar for bar, _ in cadences(pyharm.harmonise(abc(f"[L:1/8] {music}|]", key, "6/8")))] == bars


def test_a_repeated_last_note_echoes_the_cadence():
    piece = pyharm.harmonise(abc("A B c d | c B A ^G | A2 A2 |]", "Am"))
    assert (piece.beats[8].cadence, sounding(piece, 7.9)[0].name) == ("PAC", "E")
    assert [note.pitch for note in sounding(piece, 8)] == [note.pitch for note in sounding(piece, 10)]
    assert {note.onset_quarters for note in sounding(piece, 10)} == {10}


def test_a_line_in_another_voices_octave_is_moved(caplog):
    piece = pyharm.harmonise(abc("G A B c | d c B A | B d c A | G4 |]", "G clef=treble-8"))
    assert sounding(piece, 0)[3].pitch == pitch("G4")
    assert "1 octave higher" in caplog.text
    assert hard_faults(piece) == []
    assert hard_faults(pyharm.harmonise(abc("C D E F | G G C2 |]", "C"), figures=". 6 6 6 6/4 . .")) == []


def test_a_new_key_signature_is_a_new_key():
    piece = pyharm.harmonise(abc("E F G c | E D HC2 | [K:Eb] G A B e | G F HE2 |]", "C"))
    assert [beat.local_key for beat in piece.beats] == ["C major"] * 8 + ["Eb major"] * 8


def test_a_phrygian_tune_passes_the_check():
    piece = pyharm.harmonise(CASES / "phrygian_melody.abc")
    piece.save("setting.mid")
    assert not [fault for fault in pyharm.check("setting.mid") if fault.hard]
    assert piece.beats[-1].root == piece.beats[-1].bass
    last = pyharm.harmonise(abc("A c B A | G A HB2 | c B A A | c d He2 |]", "Am"), key="A minor").beats[-2]
    assert (last.numeral, last.cadence, last.cadence_subtype) == ("V", "HC", "phrygian_half")


def test_what_is_written_on_the_tune_is_kept():
    tune = "G | G A B c | B A HG :| d |\nw: Praise God from whom all bless-ings flow A-\n"
    tune += "M:3/4\nc B A | HG3 |]\nw: men a-men so"
    pyharm.harmonise(abc(tune)).save("setting.musicxml")
    score = converter.parse("setting.musicxml")
    top = score.parts[0].recurse()
    assert [note.lyric for note in top.notes if note.lyric][4:8] == ["all", "bless", "ings", "flow"]
    assert sum(isinstance(sign, expressions.Fermata) for note in top.notes for sign in note.expressions) == 2
    assert [sign.ratioString for sign in top.getElementsByClass("TimeSignature")] == ["4/4", "3/4"]
    assert score.parts[0].expandRepeats().highestTime == 8 + 8 + 1 + 6


def test_first_and_second_endings_are_written_out():
    tune = abc("|: G A HB2 :| d d B G |1 A B HA2 :|2 A F HG2 || B c A F | HG4 :|")
    pyharm.harmonise(tune).save("setting.musicxml")
    played = converter.parse("setting.musicxml").parts[0].expandRepeats().recurse().notes
    assert (
        "".join(note.step for note in played if note.stemDirection == "up")
        == "GAB" * 2 + "DDBGABA" + "DDBGAFG" + "BCAFG" * 2
    )


def test_half_a_tune_ends_on_the_dominant():
    piece = pyharm.harmonise(abc(HALF_A_HUNDREDTH))
    assert (piece.key, piece.segments[-1].cadence) == ("G major", "HC")


@pytest.mark.parametrize("end", ["c A F D | G4", "c A B d | G4"])
def test_a_leap_from_the_dominant_closes_by_contrary_motion(end):
    piece = pyharm.harmonise(abc(f"G A B c | d2 B2 | {end} |]"))
    (low, *_, high), (bass, *_, top) = sounding(piece, 11.5), sounding(piece, 12)
    assert (low.name, bass.name, piece.segments[-1].cadence) == ("D", "G", "PAC")
    assert (bass.pitch - low.pitch) * (top.pitch - high.pitch) < 0
    piece.save("setting.musicxml")
    assert not [fault for fault in pyharm.check("setting.musicxml") if fault.hard]


def test_the_warning_counts_what_check_finds_in_the_file(caplog):
    rng = random.Random(4)
    for number in range(4):
        caplog.clear()
        tune = " ".join(rng.choices(["G", "A", "B", "c", "d", "A/B/", "c/B/"], k=13))
        symbols = tune.replace("A ", '"C"A ') if number % 2 else tune
        pyharm.harmonise(abc(f"{symbols} A G2 |]")).save(f"{number}.musicxml")
        found = pyharm.check(f"{number}.musicxml")
        assert f"has {len(found)} fault" in caplog.text if found else "fault" not in caplog.text


def test_a_tune_with_no_leading_note_still_closes():
    piece = pyharm.harmonise(abc("A c B A | e d HB2 | c B A G | HA4 |]", "Am"), key="A minor")
    assert cadences(piece) == [(2, 3), (4, 1)]
    assert names(piece, 12) <= {"A", "C", "C#", "E"}


def test_a_cadences_subtype_is_not_marked_as_a_numeral():
    tune = abc("A c B A | c d He2 | e d c B | HA4 |]", "Am")
    pyharm.harmonise(tune, pins={"2:2": "iv6", "2:3": "V"}).save("a.musicxml")
    assert "phrygian" in Path("a.musicxml").read_text()
    assert pyharm.check("a.musicxml") == []


def test_a_figured_suspension_is_named_by_its_resolution():
    bass = abc("D, G,, A,,2 | D,4 |]", "Dm")
    assert [each.numeral for each in pyharm.harmonise(bass, figures=". 6 4-# .").segments] == ["i", "iio6", "V", "i"]


def test_the_network_learns_what_no_single_feature_tells_and_is_stored_whole():
    rng = random.Random(1)
    pairs = [(rng.randrange(2), rng.randrange(2)) for _ in range(1000)]
    trained = TriadNetwork.trained([([f"a {a}", f"b {b}"], np.array([a ^ b, a, b])) for a, b in pairs])
    network = TriadNetwork.read(json.loads(json.dumps(trained.stored())))
    for a, b in set(pairs):
        logs = network.logs([[f"a {a}", f"b {b}", "never seen"]])[0]
        assert logs.argmax(axis=1).tolist() == [a ^ b, a, b]
        assert np.exp(logs).sum(axis=1) == pytest.approx([1] * 3, abs=1e-4)


def test_seeds_and_counts(settings):
    tune = abc(HALF_A_HUNDREDTH)
    many = pyharm.harmonise_many(tune, 3, seed=5)
    assert len({piece.notes for piece in many}) == 3
    assert many[0].notes == pyharm.harmonise(tune, seed=5).notes
    assert [fault for piece in many + settings for fault in hard_faults(piece)] == []
    assert "Wrote set-1.mid to set-2.mid" in run("harmonise", tune, "--count", 2, "-o", "set.mid").stderr


def test_pins():
    pins = {"1:3": "vi", "2:2": "V65/V", "3:3.5": "V7", "5": "E minor", "6:3": "DC"}
    piece = pyharm.harmonise(abc(OLD_HUNDREDTH), pins=pins)
    assert (names(piece, 3), sounding(piece, 3)[0].name) == ({"E", "G", "B"}, "E")
    assert (names(piece, 6), sounding(piece, 6)[0].name) == ({"A", "C#", "E", "G"}, "C#")
    assert names(piece, 11.5) == {"D", "F#", "A", "C"}
    assert {beat.local_key for beat in piece.beats if beat.bar == 5} == {"E minor"}
    assert [beat.cadence for beat in piece.beats if beat[:2] == (6, 3)] == ["DC"]


def test_a_users_model_chooses_the_triads():
    Path("plagal.txt").write_text("G major, 4/4: " + "I IV I IV | vi IV ii IV | " * 4 + "I . . .\n")
    pyharm.train("plagal.txt", background=False).save("plagal.json")

    def subdominants(**options):
        return sum(
            beat.root == 5 for beat in pyharm.harmonise(abc("G G c c | G E c G | G c G G | A F G2 |]"), **options).beats
        )

    assert subdominants(model="plagal.json") > subdominants()


def test_a_users_theory_says_what_ends_a_phrase_and_what_a_figure_means():
    Path("mine.pl").write_text(
        ":- retractall(phrase_sign(rest)).\n:- retractall(understood_figures(_, _)).\n"
        "understood_figures([6], [4]).\nunderstood_figures(_, [5, 3]).\n"
    )
    theory = pyharm.Theory("mine.pl")
    assert sounding(pyharm.harmonise(abc("G A HB c | B A2 z | B A G2 |]"), theory=theory), 7)
    assert names(pyharm.harmonise(abc("C, D, E, C, |]", "C"), figures=". 6 . .", theory=theory), 1) == {*"DGB"}


REALISED = [
    "A C E",
    "B D G#",
    "C E A",
    "D F A B",
    "E G# B",
    "F A C",
    "D F Bb",
    "D# F A C",
    "E A C",
    "E G# B D",
    "A C E",
]


def test_figures_from_musicxml_kern_abc_and_the_option():
    figures = [".", "#6", "6", "6/5", "#", ".", "b6", "7", "6/4", "7/#", "."]
    notes = ["4AA", "4BB", "4C", "4D", "4E", "4F", "4D", "4D#", "4E", "4EE", "2AA"]
    rows = (f"{note}\t{text.replace('/', ' ').replace('b', '-')}" for note, text in zip(notes, figures))
    Path("bass.krn").write_text("\n".join(["**kern\t**fb", "*M4/4\t*", *rows, "*-\t*-\n"]))
    words = iter(figures)
    typed = " ".join(
        each if "|" in each or (text := next(words)) == "." else f'"_{text}"{each}' for each in BASS.split()
    )
    for piece in (
        pyharm.harmonise(CASES / "figured_bass.musicxml"),
        pyharm.harmonise("bass.krn"),
        pyharm.harmonise(abc(typed, "Am")),
        pyharm.harmonise(abc(BASS, "Am"), figures=" ".join(figures)),
    ):
        assert [names(piece, beat) for beat in range(11)] == [set(text.split()) for text in REALISED]
        assert hard_faults(piece) == []


def test_unfigured_notes_suspensions_and_lines():
    piece = pyharm.harmonise(abc("C,/D,/ E,/C,/ F, E, | D, C, G,,2 | C,4 |]", "C"), figures=". . 6 . . _ 7-6 . 4-3 .")
    expected = {0: "CEG", 1: "CEG", 2: "FAC", 3: "EFAC", 4.5: "DFB", 6: "GCD", 7: "GBD"}
    assert {quarters: names(piece, quarters) for quarters in expected} == {
        at: set(each) for at, each in expected.items()
    }
    assert sounding(piece, 0.5)[1:] == sounding(piece, 0)[1:]
    assert names(piece, 4) - {"A"} == {*"DFC"}
    (fourth,) = (note for note in sounding(piece, 6) if note.name == "C")
    assert fourth.onset_quarters < 6
    assert sounding(piece, 7)[fourth.part].pitch == fourth.pitch - 1


@pytest.mark.parametrize("typed", ['"_6-5""_4-3"', r'"_6-5\n4-3"', '"_6-5;4-3"', '"_6-5 4-3"'])
def test_figures_are_stacked_in_rows(typed):
    piece = pyharm.harmonise(abc(rf'C, "_6\n5"F, {typed}G,2 | C,4 |]', "C"))
    assert [names(piece, beat) for beat in (1, 2, 3)] == [{*"FACD"}, {*"GCE"}, {*"GBD"}]


def test_a_held_figure_keeps_its_accidental():
    piece = pyharm.harmonise(abc("A,, E, D, C, |]", "Am"), figures=". # _/2 6")
    assert names(piece, 2) == {"D", "E", "G#", "B"}


def test_any_figures_are_realised():
    rng, scale = random.Random(3), "CDEFGAB"
    shapes = {".": (3, 5), "6": (3, 6), "6/4": (4, 6), "7": (3, 7), "6/5": (3, 5, 6), "4/3": (3, 4, 6), "2": (2, 4, 6)}
    shapes |= {"4": (4, 5), "9": (3, 9), "5/2": (2, 5), "7/4/2": (2, 4, 7), "9/7": (3, 7, 9)}
    degrees, words = rng.choices(range(7), k=24), rng.choices(list(shapes), k=24)
    piece = pyharm.harmonise(abc(" ".join(f"{scale[n]}," for n in degrees), "C"), figures=" ".join(words), plain=True)
    for beat, (degree, word) in enumerate(zip(degrees, words)):
        assert {scale[(degree + number - 1) % 7] for number in shapes[word]} <= names(piece, beat)


def test_signs_count_from_the_signature():
    piece = pyharm.harmonise(abc("C, G,, D, G,, | C,4 |]", "Cm"), figures=". # 6+ n .")
    assert ["B" in names(piece, beat) for beat in (1, 2, 3)] == [True] * 3
    assert names(pyharm.harmonise(abc("C, G,, C,2 |]", "C"), figures=". 7/# ."), 1) - {"D"} == {*"GBF"}
    midi = write_midi(Path("bass.mid"), chords("D3 G2 A2 D3"))
    assert names(pyharm.harmonise(midi, key="D minor", figures=". . # ."), 1) == {"G", "Bb", "D"}


def test_a_lead_sheets_symbols_are_its_harmony():
    piece = pyharm.harmonise(abc('G | "C6"e c "F"A c | "Dm9"e d "Gsus4"d "G7"B | "C/E"c z "F"z A | "C"G4 |]', "C"))
    for quarters, letters in {1: "CEA", 3: "FA", 5: "DFCE", 7: "GC", 8: "GBF", 11: "FAC"}.items():
        assert set(letters) <= names(piece, quarters)
    assert "B" not in names(piece, 7)
    assert sounding(piece, 9)[0].name == "E"


def test_a_lead_sheets_setting_is_labelled_by_what_its_voices_sing():
    tune = abc('"C"c2 G2 | "A13"E4 | "D7"e2 d2 | "G7"d3 e | "C6/9"c4 |]', "C")
    pyharm.harmonise(tune).save("setting.musicxml")
    assert not [fault for fault in pyharm.check("setting.musicxml") if fault.rule.startswith("wrong")]


def label_faults(piece):
    piece.save("setting.musicxml")
    return [fault for fault in pyharm.check("setting.musicxml") if fault.rule.startswith(("wrong", "unreadable"))]


def test_a_note_that_clashes_with_its_symbol_is_named_while_it_lasts():
    piece = pyharm.harmonise(abc('"C"c2 G2 | "F"d2 A2 | "G"B2 d2 | "C"c4 |]', "C"))
    assert [beat.numeral for beat in piece.beats[3:8]] == ["I", "IV[add6]", "IV[add6]", "IV", "IV"]
    assert label_faults(piece) == []


@pytest.mark.parametrize("seed", range(4))
def test_a_settings_own_labels_pass_the_check(seed):
    rng = random.Random(seed)
    symbols = ["C", "F", "G7", "Am", "Dm7", "E7", "Bb", "C/E", "Gsus4", "D9", "F#dim", "C/D"]
    tune = " ".join(f'"{rng.choice(symbols)}"{" ".join(rng.choices([*"EFGABcd", "^F", "_B"], k=2))}' for _ in range(10))
    assert label_faults(pyharm.harmonise(abc(f'{tune} "C"c4 |]', "C"))) == []
    words = rng.choices([".", "6", "6/4", "7", "4", "9", "5/2", "7/4/2", "7/6/4", "7/4/3", "#6/5", "9/4", "#"], k=20)
    bass = " ".join(f"{letter}," for letter in rng.choices("CDEFGA", k=20))
    assert label_faults(pyharm.harmonise(abc(bass, "C"), figures=" ".join(words))) == []


def test_a_figured_suspension_falls_over_its_bass_unless_the_next_chord_resolves_it():
    piece = pyharm.harmonise(abc("C,2 F,2 | G,4 | C,4 |]", "C"), figures=". . 4 .")
    assert [names(piece, quarters) for quarters in (4, 6)] == [{*"GCD"}, {*"GBD"}]
    piece = pyharm.harmonise(abc("C,2 G,,2 | F,2 D,2 | C,4 |]", "C"), figures=". . 9 . .")
    assert "G" in names(piece, 5)


def test_check_reads_figures_as_the_users_theory_does():
    Path("mine.pl").write_text(":- asserta(understood_figures([6], [4])).\n")
    voices = zip("SATB", ["c c B c", "G G G G", "E E D E", '"_5"C, "_6"G, "_5"G, "_5"C,'])
    exercise = abc("\n".join(f"V:{name}\n{music} |]" for name, music in voices), "C")
    assert "wrong_figures" in [fault.rule for fault in pyharm.check(exercise)]
    assert "wrong_figures" not in [fault.rule for fault in pyharm.check(exercise, theory="mine.pl")]


def test_a_low_line_is_a_bass_only_if_it_has_its_symbols_basses():
    tune = pyharm.harmonise(abc('"C"E, G, "F"A,2 | "C"G, E, "G7"F, D, | "C"E,4 |]', "C"))
    assert [(sounding(tune, beat)[0].name, sounding(tune, beat)[3].name) for beat in (0, 2)] == [("C", "E"), ("F", "A")]
    bass = pyharm.harmonise(abc('"C"C, "G/B"B,, "F"F,, "G7"G,, | "C"C,4 |]', "C"))
    assert [note.pitch for note in bass.notes if note.part == 0] == [48, 47, 41, 43, 48]


def test_what_cannot_pass_the_check_is_explained(caplog):
    pyharm.harmonise(abc("G A B c | d' c B A | G4 |]"))
    assert "out_of_range in bar 2, beat 1" in caplog.text
    assert "in the soprano as it was given" in caplog.text


@pytest.mark.parametrize(
    ("music", "meter"),
    [
        ("G", "4/4"),
        ("G2 z2 | D4", "4/4"),
        ("G/A/B/ d3/2 | c/B/A/ G3/2", "6/8"),
        ("G/ B A/- | A/4B/4c/ (3B/A/F/ | G2", "2/4"),
    ],
)
def test_odd_lines_are_set_and_written(music, meter):
    piece = pyharm.harmonise(abc(music, meter=meter))
    piece.save("setting.musicxml")
    assert len(pyharm.analyse("setting.musicxml").notes) == len(piece.notes)
    assert all((pitch(f"{note.name}4") - note.pitch) % 12 == 0 for note in piece.notes)
    assert all(len(sounding(piece, note.onset_quarters)) == 4 for note in piece.notes)


def test_bad_requests_get_one_line():
    bass = abc(BASS, "Am")
    assert "11 notes, and the figures have 2 words" in refusal("harmonise", bass, "--figures", "6 6")
    for options, words in [
        ({"figures": ". q . . . . . . . . ."}, "'q' is not a figure"),
        ({"figures": ". " * 11, "part": "melody"}, "belong to a bass"),
        ({"pins": "1:1=V"}, "has E in the bass"),
        ({"pins": "9=V"}, "names no beats"),
        ({"model": bass}, "pyharm model"),
        ({"count": 2}, "harmonise_many"),
        ({"seed": -1}, "seed"),
    ]:
        with pytest.raises(pyharm.PyharmError, match=words):
            pyharm.harmonise(bass, **options)


def test_the_command_gives_chords_between_beats():
    (piece,) = run_json("harmonise", abc(HALF_A_HUNDREDTH), "--pin", "3:3.5=V7")
    assert [each["numeral"] for each in piece["segments"] if (each["bar"], each["beat"]) == (3, 3.5)] == ["V7"]


def test_the_stored_counts_are_those_that_the_experts_read_and_none_is_rare():
    tables = json.loads((ROOT / "corpora" / learning.FILE).read_text())["tables"]
    groups = experts.CHORDS, experts.MOVES, experts.HOME, experts.ENDING, experts.PHRASE_ENDS, experts.PHRASE_LENGTHS
    assert set(tables) == {each.name for group in (*groups, [experts.BETWEEN]) for each in group}, "run: make corpora"
    assert min(sum(row.values()) for rows in tables.values() for row in rows.values()) >= counts.FEWEST


def test_the_last_cadence_stays_and_pyharm_says_so(caplog):
    piece = pyharm.harmonise(abc("G A B c | B A G2 |]"), pins=["2=none"])
    assert piece.segments[-1].cadence and "the last one stays" in caplog.text
