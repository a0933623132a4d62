"""What a teacher gets from `check`: the marks, the key, a class's files, and a page to hand back."""

import csv
import random
import re
from itertools import pairwise

import pytest
from invoking import refusal, run, run_json
from making import ROOT, chords, write_midi
from music21 import converter, note, voiceLeading
from test_scores import schema

import pyharm
from pyharm.compose.voices import reports
from pyharm.io.musicxml.numerals import written_labels
from pyharm.piece import Key
from pyharm.score.reading import read_score
from pyharm.theory.theory import built_in

CASES = ROOT / "tests" / "cases"
CLEAN = "e f d c", "G A G E", "C C B, C", "C, F, G, C,"
FIFTHS = "c A B c", "E F G E", "G, C D C", "C, F, G, C,"
THIRDS = """voice_rule(thirds, hard).
voicing_fault(thirds, _, chord(_, major), [root|Upper]) :- doubled_tone(third, Upper).
"""


def abc(path, parts, key="C"):
    """The parts run from the soprano down."""
    voices = "".join(f"V:{number}\n{part}|]\n" for number, part in enumerate(parts, 1))
    path.write_text(f"X:1\nM:4/4\nL:1/4\nK:{key}\n{voices}")
    return path


def marks(tmp_path, parts, rules=""):
    (tmp_path / "mine.pl").write_text(rules)
    faults = pyharm.check(abc(tmp_path / "x.abc", parts), theory=tmp_path / "mine.pl" if rules else None)
    return [(fault.beat, *fault.voices, fault.rule) for fault in faults]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (CLEAN, []),
        (("e f d e", "G A G G", "C C B, C", "C, F, G, C,"), []),
        (("E A B c", "C F G G", "G, C D E", "C, F,, G,, C,"), [(2, "alto", "soprano", "overlap")]),
        (("e f d c", "G z z G", "C C B, E", "C, F, G, C,"), [(2, "alto", "missing_note")]),
        (
            ("e f d c", "G A G E", "C C B, C", "G, D, G, C,"),
            [(1, "bass", "soprano", "opening_six_four"), (2, "bass", "unresolved_six_four")],
        ),
        (("c c B c", "A G G G", "F E D E", "F, G, G,, C,"), []),
    ],
)
def test_marks(tmp_path, parts, expected):
    new = {"overlap", "missing_note", "opening_six_four", "unresolved_six_four", "final_cadence"}
    assert [mark for mark in marks(tmp_path, parts) if mark[-1] in new] == expected


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (("c c B c", "G G G G", "E D D E", "C, G,, G,, C,"), []),
        (("c c d c", "G G B G", "E D D E", "C, G,, G,, C,"), [(3, "soprano", "unresolved_suspension")]),
        (("G c B c", "E G G G", "C D D E", "C, G,, G,, C,"), [(2, "soprano", "unprepared_suspension")]),
        (("e/d/ c B c", "G A G G", "C C D E", "C, F, G, C,"), []),
        (("e/d/ A B c", "G F G G", "C C D E", "C, F, G, C,"), [(1, "soprano", "unresolved_passing_note")]),
        (("c/f/ e d c", "G G G E", "E C B, C", "C, C, G,, C,"), [(1, "soprano", "unprepared_passing_note")]),
        (("c/d/ e d c", "G G G G", "E B, B, E", "C, E, G, C,"), [(2, "bass", "soprano", "disguised_parallel_octaves")]),
        (("d c c B|c4", "F A G G|G4", "A, F E D|E4", "D, D, G, G,|C,4"), []),
        (("c d c B|c4", "G G G G|G4", "E D E D|E4", "C, G,, G,, G,,|C,4"), []),
        (
            ("e c c B|c4", "G F G G|G4", "C F E D|E4", "C, A,, G, G,|C,4"),
            [(3, "bass", "soprano", "unprepared_six_four")],
        ),
    ],
)
def test_dissonances_and_six_fours(tmp_path, parts, expected):
    found = marks(tmp_path, parts)
    assert [
        mark for mark in found if re.search("suspension|passing|foreign|disguised|red_six|fourth", mark[-1])
    ] == expected


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        pytest.param(("c B c2|d4|c4", "G4|G4|E4", "E4|B,4|C4", "C,4|G,4|C,4"), [], id="neighbour on a beat"),
        pytest.param(("e4|d4|c4", "G4|G4|E4", "C4|B,4|C4", "C, B,, C,2|G,4|C,4"), [], id="in the bass"),
        pytest.param(("e f/e/ e2|d4|c4", "G4|G4|E4", "C4|B,4|C4", "C,4|G,4|C,4"), [], id="short, and above"),
        pytest.param(("e f/d/ e2|d4|c4", "G4|G4|E4", "C4|B,4|C4", "C,4|G,4|C,4"), [], id="double neighbour"),
        pytest.param(
            ("e d c2|d2 B2|c4", "G2 A2|A2 G2|G4", "C2 E2|F2 D2|E4", "C B, A,2|F,2 G,2|C,4"), [], id="passing tenths"
        ),
        pytest.param(
            ("f2 ^f2|g2 g2|g4", "c2 c2|c2 B2|c4", "D2 ^D2|E2 =D2|E4", "A,2 _A,2|G,2 G,2|C,4"),
            [],
            id="doubly augmented fourth",
        ),
        pytest.param(("c2 _B2|^G2 A2", "E2 F2|E2 E2", "E2 D2|B,2 C2", "A,,2 D,2|E,2 A,,2"), [], id="Neapolitan to V"),
        pytest.param(
            ("e e d d|c c B2|c4", "G A A G|G F F2|E4", "C C B, B,|A, A, G,2|G,4", "C, F, B,, E,|A,, D, G,,2|C,4"),
            [],
            id="sequence of sevenths",
        ),
        pytest.param(
            ("e e d c", "c c- c/G/ G", "G G G E", "C, C, G, C,"), ["unresolved_suspension"], id="no passing note"
        ),
        pytest.param(
            ("c c B c", "E E/_G/ ^G A", "A, C E E", "A,, A,, E, A,,"),
            ["misspelt_note", "augmented_step"],
            id="raised sixth as a flat",
        ),
        pytest.param(("d4|c4|B4|c4", "A4|G4|G4|G4", "F4|E4|D4|E4", "F,4|G,4|G,4|C,4"), [], id="six-four for a bar"),
        pytest.param(("d c B2|c4", "A G G2|G4", "F E D2|E4", "F, G, G,2|C,4"), ["weak_six_four"], id="on beat 2"),
    ],
)
def test_textbook_exercises(tmp_path, parts, expected):
    assert [mark[-1] for mark in marks(tmp_path, parts)] == expected


def test_notes_are_judged_as_spelled():
    assert pyharm.check(CASES / "german_sixth_exercise.abc") == pyharm.check(CASES / "italian_sixth.abc") == []
    (marking,) = pyharm.check_all(CASES / "misspelt_leading_note.abc")
    assert (marking.faults[0][:2], marking.faults[0].rule, marking.marks[0].names) == (
        (2, 2),
        "misspelt_note",
        ("Ab4",),
    )


@pytest.mark.parametrize(("bass", "expected"), [("^F, G,", []), ("_G, =G,", ["misspelt_note"]), (None, [])])
def test_an_inverted_german_sixth_is_no_dominant_seventh(tmp_path, bass, expected):
    if bass:
        file = abc(tmp_path / "x.abc", ("c c c =B|c4", "G A A G|G4", "E F E D|E4", f"C, F, {bass}|C,4"), "Cm")
    else:
        notes = chords("C3+Eb4+G4+C5 F3+F4+Ab4+C5 F#3+Eb4+Ab4+C5 G3+D4+G4+B4 C3+Eb4+G4+C5:4")
        file = write_midi(tmp_path / "x.mid", notes, [(0, 4, 4)])
    (marking,) = pyharm.check_all(file)
    assert marking.piece.beats[2].numeral == "Ger7"
    assert [fault.rule for fault in marking.faults if fault.beat > 2] == expected


def test_a_theory_says_which_beats_are_strong(tmp_path):
    parts = "d c B2|c4", "A G G2|G4", "F E D2|E4", "F, G, G,2|C,4"
    assert marks(tmp_path, parts, ":- asserta(beat_strength(4, 2, 2)).") == []


EACH_KIND = {
    "range_fault(R, tenor, Pitch) :- Pitch > 59": (2, "tenor"),
    "spacing_fault(R, bass, tenor, Semitones) :- Semitones > 12": (3, "bass", "tenor"),
    "doubling_fault(R, major, _, Tones) :- doubled_tone(4, Tones)": (1, "tenor", "alto", "soprano"),
    "voicing_fault(R, _, chord(_, major), [fifth|Upper]) :- \\+ member(fifth, Upper)": (2, "tenor", "soprano"),
    "position_fault(R, first, _, _, third)": (1, "bass", "soprano"),
    "rest_fault(R, bass)": (4, "bass"),
    "melodic_fault(R, soprano, Semitones, _) :- abs(Semitones) > 3": (2, "soprano"),
    "motion_fault(R, bass-tenor, Moves, _, 5) :- Moves \\= held-held": (2, "bass", "tenor"),
    "overlap_fault(R, _, _, Semitones) :- Semitones > 0": (2, "bass", "tenor"),
    "six_four_fault(R, Semitones) :- Semitones < -6": (3, "bass"),
    "tendency_fault(R, leading_note, _, 1)": (4, "soprano"),
}


def test_a_user_may_add_a_rule_of_each_kind(tmp_path):
    rules = (f"voice_rule(r{n}, 3).\n{each.replace('(R,', f'(r{n},')}.\n" for n, each in enumerate(EACH_KIND))
    found = marks(tmp_path, ("e c B c", "E E D E", "E, C D C", "C, G, G,, z"), "".join(rules))
    assert [n for n, mark in enumerate(EACH_KIND.values()) if (*mark, f"r{n}") not in found] == []


def test_a_fermata_parts_consecutives_unless_the_user_says_otherwise(tmp_path):
    parts = "e Hc d c", "G G A G", "C E F E", "C, C, D, C,"
    assert 3 not in {mark[0] for mark in marks(tmp_path, parts)}
    strict = ":- retractall(excuse(_, [new_phrase]))."
    assert (3, "bass", "soprano", "parallel_octaves") in marks(tmp_path, parts, strict)


UPPER = "c B c d|c B c2", "G F G A|G F E2", "E D C D|E D C2"
BASS = "C,", "D,", "E,", "F,|", "G,", "G,", "C,2"
STYLES = {
    "lyrics": lambda words: " ".join(BASS) + "|]\nw: " + " ".join(word.replace(" ", "~") for word in words) + "\n",
    "annotations": lambda words: " ".join(f'"_{word}"{note}' for word, note in zip(words, BASS)) + "|]\n",
    "chord symbols": lambda words: " ".join(f'"{word}"{note}' for word, note in zip(words, BASS)) + "|]\n",
}


def label_marks(tmp_path, words, style="lyrics"):
    file = abc(tmp_path / "x.abc", UPPER)
    file.write_text(f"{file.read_text()}V:4\n{STYLES[style](words.split(', '))}", encoding="utf-8")
    return [(int(each.onset_quarters), each.rule) for each in pyharm.check(file) if re.match("wrong|unread", each.rule)]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "words",
    [
        "I, viio6, I6, ii6, I64, V7, I",
        "C: I, vii°6, I6/3, ii6, Cad64, V7, I",
        "C:I, vii°⁶, I⁶, ii⁶, V6/4, V⁷, I",
        "Ia, viib, Ib, iib, Ic, V7a, I",
        "I, VIIb, Ib, IIb, Ic, V7, I",
        "G: IV, viio6/IV, IV6, C: ii6, V(64), V7, I",
    ],
)
def test_every_right_name_passes_and_a_wrong_one_does_not(tmp_path, words, style):
    assert label_marks(tmp_path, words, style) == []
    assert label_marks(tmp_path, words.removesuffix("I") + "VI", style) == [(6, "wrong_numeral")]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("I, V43, I, II6, I64, V, i", {1: "numeral", 2: "inversion", 3: "numeral", 5: "numeral", 6: "numeral"}),
        ("I, viio6, Ic, IV, V, V65, I7", {2: "inversion", 3: "numeral", 4: "numeral", 5: "inversion", 6: "numeral"}),
        ("*, 6, 6, 6, 6/4, 7, *", {}),
        ("5/3, #6, *, 6/5, 64, 7, 6", {1: "figures", 2: "figures", 3: "figures", 6: "figures"}),
    ],
)
def test_wrong_numerals_and_figures(tmp_path, words, expected):
    assert label_marks(tmp_path, words) == [(time, f"wrong_{name}") for time, name in expected.items()]


@pytest.mark.parametrize(
    ("mode", "tones", "right", "wrong"),
    [
        ("major", (6, 2, 3, 0), "V65/V V6/5/V V7b/V II65", "ii65 V6/V V7/V"),
        ("minor", (-4, 0, -3, 6), "Ger65 Ger+6 Gr6 Ger", "It6 VI7 Ger7"),
        ("minor", (-1, -5, -4, -1), "N6 N bII6 bIIb Neap6", "II6 iv"),
        ("minor", (-1, -4, 0, 2), "iiø65 ii065 iih65 iiø7b", "iio65 iv6"),
        ("minor", (5, 2, -1, -4), "viio7 vii7 #viio7 viidim7", "viiø7 V65"),
        ("minor", (-1, 2, -4, 0), "iiø65 ii65 ii7b ii/o65", "iio65 iv"),
        ("minor", (1, 5, 2, 1), "V V# V53 Va V4-3", "v V7"),
        ("major", (1, 5, -1, 4), "V13", "V9"),
    ],
)
def test_the_textbooks_names(mode, tones, right, wrong):
    def passes(name):
        return not built_in().numeral_faults(Key(0, mode), False, [name], False, zip(tones), tones)

    assert list(filter(passes, f"{right} {wrong}".split())) == right.split()


def test_numerals_as_harmony_elements_in_a_minor_key_that_the_signature_does_not_name(tmp_path):
    def chord(degree, kind, names):
        notes = (
            f"<pitch><step>{n[0]}</step><alter>{n.count('#')}</alter><octave>{n[-1]}</octave></pitch>"
            for n in names.split()
        )
        label = f"<harmony><numeral><numeral-root>{degree}</numeral-root></numeral><kind>{kind}</kind></harmony>"
        return f"{label}<note>{'<duration>1</duration></note><note><chord/>'.join(notes)}<duration>1</duration></note>"

    tonic = chord(1, "minor", "A2 C4 E4 A4")
    music = tonic + chord(2, "minor", "D3 D4 F4 A4") + chord(5, "major", "E3 B3 E4 G#4") + tonic
    (file := tmp_path / "x.musicxml").write_text(
        '<score-partwise><part-list><score-part id="P"/></part-list><part id="P"><measure number="1"><attributes>'
        f"<divisions>1</divisions><key><fifths>0</fifths></key></attributes>{music}</measure></part></score-partwise>"
    )
    assert [(each.onset_quarters, each.rule) for each in pyharm.check(file)] == [(1, "wrong_numeral")]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("V7", "I", []),
        ("V7", "I(9-8)", []),
        ("V7/F:V7/V", "V", []),
        ("V7", "vi", ["wrong_numeral"]),
        ("7", "9-8 7-8 4-3", []),
        ("7", "9-8 7-6 4-3", ["wrong_figures"]),
    ],
)
def test_labels_under_three_suspensions(tmp_path, first, second, expected):
    parts = "c2 B2-|B2 c2", "G2 F2-|F2 E2", "E2 D2-|D2 C2", f'C,2 "_{first}"G,2|"_{second}"C,4'
    assert [mark[-1] for mark in marks(tmp_path, parts)] == expected


def test_numerals_in_kern_are_marked_but_are_no_labels_of_the_piece(tmp_path):
    rows = "**kern **harm **kern **kern **kern,4C I 4e 4g 4cc,4F iib 4d 4a 4dd,4G V 4d 4g 4b,4C vi 4e 4g 4cc"
    (file := tmp_path / "x.krn").write_text(f"{rows},*- *- *- *- *-,".replace(" ", "\t").replace(",", "\n"))
    assert [(each.onset_quarters, each.rule) for each in pyharm.check(file)] == [(3, "wrong_numeral")]
    pyharm.analyse(file).save(tmp_path / "x.musicxml")
    assert [each.text for each in written_labels(read_score(tmp_path / "x.musicxml"))].count("vi") == 0


def test_functions_are_not_taken_for_numerals(tmp_path):
    notes = "<duration>4</duration></note><note><chord/>".join(
        f"<pitch><step>{step}</step><octave>{octave}</octave></pitch>" for step, octave in ("C3", "G3", "E4", "C5")
    )
    for label, expected in ("T", []), ("V", ["wrong_numeral"]):
        (file := tmp_path / f"{label}.musicxml").write_text(
            '<score-partwise><part-list><score-part id="P"/></part-list><part id="P"><measure number="1"><attributes>'
            f"<divisions>1</divisions></attributes><harmony><function>{label}</function><kind>none</kind></harmony>"
            f"<note>{notes}<duration>4</duration></note></measure></part></score-partwise>"
        )
        assert [each.rule for each in pyharm.check(file)] == expected


def test_other_labels(tmp_path):
    assert label_marks(tmp_path, "5/3, 6, 6, 6/5, 6 4, 7, 8", "annotations") == [(3, "wrong_figures")]
    assert label_marks(tmp_path, "5/3, 6, 6, 6, 6 / 4, 7, 8", "annotations") == []
    assert label_marks(tmp_path, "I, viio6, I6, huh, I64, V7, I") == [(3, "unreadable_label")]
    found = label_marks(tmp_path, "C, Bdim, C/G, Dm/F, C/G, G7, Am", "chord symbols")
    assert found == [(2, "wrong_chord_symbol"), (6, "wrong_chord_symbol")]
    assert "vi is written, but the notes make I in C major" in run("check", CASES / "student_numerals.abc").stdout


def test_pyharms_own_numerals_and_figures_pass(tmp_path):
    tune = abc(tmp_path / "tune.abc", ["A B c d|e d c B|c A B ^G|A4"], "Am")
    pyharm.harmonise(tune).save(tmp_path / "set.musicxml")
    assert [each for each in pyharm.check(tmp_path / "set.musicxml") if re.match("wrong|unread", each.rule)] == []


def test_overlaps_agree_with_music21(tmp_path):
    rng, names = random.Random(1), [*"CDEFGAB", *"cdefgab"]
    columns = [sorted(rng.sample(range(14), 4)) for _ in range(40)]
    parts = [
        " ".join(names[column[voice]] + "|" * (n % 4 == 3 and n < 39) for n, column in enumerate(columns))
        for voice in (3, 2, 1, 0)
    ]
    expected = set()
    for time, (old, new) in enumerate(pairwise(columns), 1):
        for low, name in enumerate(("bass", "tenor", "alto")):
            four = (
                note.Note(f"{names[n].upper()}{4 + n // 7}") for n in (old[low + 1], new[low + 1], old[low], new[low])
            )
            if voiceLeading.VoiceLeadingQuartet(*four).voiceOverlap():
                expected.add((time, name))
    faults = pyharm.check(abc(tmp_path / "x.abc", parts))
    assert {(fault.onset_quarters, fault.voices[0]) for fault in faults if fault.rule == "overlap"} == expected != set()


def test_a_position_is_judged_though_the_next_beat_inverts_its_chord(tmp_path):
    rules = "voice_rule(mine, 5).\nposition_fault(mine, anywhere, chord(_, major), root, third).\n"
    assert (1, "bass", "soprano", "mine") in marks(tmp_path, ("e c d c", "G G G E", "C C B, C", "C, E, G, C,"), rules)


def test_a_rule_on_bass_and_doubling_marks_and_composes(tmp_path):
    (file := tmp_path / "mine.pl").write_text(
        f"{THIRDS}voice_rule(mine, hard).\nvoicing_fault(mine, _, _, [_, root, _, _]).\n"
    )
    theory = pyharm.Theory(file)
    found = pyharm.check(abc(tmp_path / "x.abc", ("e e d c", "E G G E", "G, C B, C", "C, E, G, C,")), theory=theory)
    assert [(fault.beat, *fault.voices) for fault in found if fault.rule == "thirds"] == [(1, "alto", "soprano")]
    for rules, rooted in ((None, True), (theory, False)):
        piece = pyharm.harmonise(abc(tmp_path / "tune.abc", ["e f d c"]), key="C", plain=True, theory=rules)
        assert any(beat.voices[1] % 12 == beat.root for beat in piece.beats) == rooted


def test_a_preference_that_is_made_a_rule_takes_its_cost(tmp_path):
    (rules := tmp_path / "mine.pl").write_text("voice_rule(dropped_leading_note, hard).\n")
    (fault,) = pyharm.check(abc(tmp_path / "x.abc", ("e d c2", "G G E2", "C B, G,2", "C, G,, C,2")), theory=rules)
    assert (fault.rule, fault.voices, fault.hard) == ("dropped_leading_note", ("tenor",), True)


@pytest.mark.parametrize(
    ("parts", "stated", "key"),
    [
        (("e e d B|c4", "E G F D|C4", "G, C A, G,|E,4", "C, E, F, G,,|A,,4"), "C", "C major"),
        (("c d B c", "E F =E E", "A, A, ^G, A,", "A,, D, E, A,,"), "C", "A minor"),
        (("A _B G F|G4", "F F E C|E4", "C D C A,|C4", "F, _B,, C, F,|C,4"), "C", "F major"),
    ],
)
def test_a_stated_key_is_believed_where_the_notes_allow(tmp_path, parts, stated, key):
    (marking,) = pyharm.check_all(abc(tmp_path / "x.abc", parts, stated))
    assert marking.piece.key == marking.piece.beats[-1].local_key == key


def test_a_folder_with_no_exercise_is_refused(tmp_path):
    pyharm.analyse(abc(tmp_path / "x.abc", CLEAN)).save(tmp_path / "x.json")
    (tmp_path / "x.abc").unlink()
    assert "Give scores in four parts" in refusal("check", tmp_path)


def test_a_class_is_marked_despite_a_bad_file(tmp_path):
    (folder := tmp_path / "class").mkdir()
    anna, ben = abc(folder / "anna.abc", FIFTHS), abc(folder / "ben.abc", CLEAN)
    abc(folder / "alone.abc", CLEAN[:1])
    done = run("check", folder, "-o", tmp_path / "marks.csv", status=1)
    assert "alone.abc: no chord has 4 notes" in done.stderr
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["file"], row["faults"]) for row in rows] == [(str(anna), "3")] * 3 + [(str(ben), "0")]
    first = run_json("check", anna, ben)[0]
    assert (first["file"], first["key"], first["notes"]) == (str(anna), "C major", ["C3-F3", "G3-C4"])
    assert "also an input" in refusal("check", anna, "-o", anna, "--format", "csv")
    assert ".html" in refusal("check", anna, "-o", tmp_path / "marked.mid")


def test_a_marked_score_colours_the_faulty_notes_and_lists_the_faults(tmp_path):
    exercise = abc(tmp_path / "x.abc", FIFTHS)
    (rules := tmp_path / "mine.pl").write_text("rule_sentence(parallel_octaves, 'No <b>octaves</b> & no $cost.').\n")
    theory = pyharm.Theory(rules)
    (marking,) = pyharm.check_all(exercise, theory=theory)
    for ending in ("musicxml", "svg", "html"):
        reports.save([marking], tmp_path / f"marked.{ending}", theory, None, [exercise])
        text = (tmp_path / f"marked.{ending}").read_text(encoding="utf-8")
        assert "Bar 1, beat 3 (bass F3-G3, alto F4-G4). No &lt;b&gt;octaves&lt;/b&gt; &amp; no $cost." in text
        assert re.search(r">2, 3\s*<", text)
    (theirs := tmp_path / "theirs.musicxml").write_text("<score-partwise/>\n")
    assert "by hand" in refusal("check", "-o", theirs, exercise)
    schema().validate(tmp_path / "marked.musicxml")
    notes = converter.parse(tmp_path / "marked.musicxml").flatten().notes
    assert len(notes) == 16
    red = {each.nameWithOctave for each in notes if each.style.color}
    assert red == {"C3", "F3", "G3", "C4", "D4", "F4", "G4"}
