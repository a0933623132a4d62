"""What a teacher gets from `check`: the marks, the key, a class's files, and a page to hand back."""

import csv
import random
import re
from itertools import pairwise

import pytest
from making import refusal, run, run_json
from music21 import converter, note, voiceLeading
from test_scores import schema

import pyharm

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
    found = marks(tmp_path, ("e e d c", "E G G E", "G, C B, C", "C, E, G, C,"), THIRDS)
    assert [mark for mark in found if mark[-1] == "thirds"] == [(1, "alto", "soprano", "thirds")]
    theory = tmp_path / "mine.pl"
    theory.write_text("voice_rule(mine, hard).\nvoicing_fault(mine, _, _, [_, root, _, _]).\n")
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
    for ending in ("musicxml", "svg", "html"):
        run("check", exercise, "--theory", rules, "-o", tmp_path / f"marked.{ending}")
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
