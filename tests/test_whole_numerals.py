"""What a harmony teacher would check: held harmonies, chromatic chords, repeats, idioms and what the page says."""

import json
import subprocess
import sys
from pathlib import Path

import music21
import pytest
from making import GROUNDS, SHARED, chords, needs_shared, refusal, run, write_midi
from scores import saved

import pyharm
from pyharm.analysis.crf.decode_stages import by_idiom
from pyharm.score.notes import QUARTER
from pyharm.score.reading import read_score
from pyharm.theory.theory import built_in

CORPUS = Path(music21.__file__).parent / "corpus"


def bar_numerals(piece, number):
    beats = next(bar.beats for bar in piece.bars if bar.number == number)
    start, stop = piece.grid.edges[[beats.start, beats.stop]]
    return [segment.numeral for segment in piece.segments if segment.offset > start and segment.onset < stop]


def abc(tmp_path, key, music):
    return pyharm.analyse(saved(tmp_path, "a.abc", f"X:1\nM:4/4\nL:1/2\nK:{key}\n{music}|]\n"))


def test_the_first_prelude_holds_each_harmony_for_its_bar():
    piece = pyharm.analyse(CORPUS / "bach" / "bwv846.mxl")
    assert [bar_numerals(piece, bar) for bar in (1, 2, 3, 4, 17, 18)] == [
        ["I"],
        ["ii42"],
        ["V65"],
        ["I"],
        ["ii7"],
        ["V7"],
    ]
    assert all(len(bar_numerals(piece, bar)) == 1 for bar in range(1, 21))


def test_an_alberti_figure_is_not_the_bass():
    piece = pyharm.analyse(CORPUS / "mozart" / "k545" / "movement1_exposition.mxl")
    assert bar_numerals(piece, 1) == ["I"]
    assert not any(beat.cadence for beat in piece.beats[:12])


def test_a_chorale_has_its_sevenths_between_beats():
    piece = pyharm.analyse(CORPUS / "bach" / "bwv269.mxl")
    assert bar_numerals(piece, 20) == ["vi", "ii65", "V", "V7"]


def test_the_folia_is_read_alike_both_times_and_closes_once():
    beats = pyharm.analyse(GROUNDS / "folia.mid").beats
    assert [(b.numeral, b.local_key) for b in beats[:18]] == [(b.numeral, b.local_key) for b in beats[24:42]]
    assert [(beat.bar, beat.cadence) for beat in beats if beat.cadence] == [(8, "HC"), (16, "PAC")]


@pytest.mark.parametrize(("written", "numeral"), [("^F", "Ger65"), ("_G", "V7/bII")])
def test_spelling_tells_a_german_sixth_from_a_seventh(tmp_path, written, numeral):
    goal = "[G,,CEG][G,,=B,DG]" if numeral == "Ger65" else "[_D,A,_DF][G,,=B,DG]"
    piece = abc(tmp_path, "Cm", f"[C,CEG][G,,=B,DG]|[C,CEG][A,,CE{written}]|{goal}|[C,CEG]2")
    assert piece.beats[6].chord_type == ("german_sixth" if numeral == "Ger65" else "dominant_seventh")


@pytest.mark.parametrize(("chord", "root"), [("[B,,DF_A]", 11), ("[B,,DF^G]", 8)])
def test_spelling_fixes_the_root_of_a_diminished_seventh(tmp_path, chord, root):
    piece = abc(tmp_path, "C", f"[C,CEG][F,CFA]|[G,B,DG][C,CEG]|{chord}[C,CE]|[F,CFA][G,B,DG]|[C,CEG]2")
    assert (piece.beats[8].root, piece.beats[8].chord_type) == (root, "diminished_seventh")


def test_a_fermata_makes_a_cadence(tmp_path):
    music = "[C,CEG][F,CFA]|[E,CEG][F,A,DF]|[C,CEG][F,CFA]|[A,CEA]{}[G,B,DG]|[F,B,DG][E,CEG]|[F,A,DF][G,,B,D]|[C,G,C]2"
    assert [abc(tmp_path, "C", music.format(sign)).beats[14].cadence for sign in ("", "H")] == [None, "HC"]


def test_slow_music_has_finer_steps(tmp_path):
    rising = "C3+E4+G4:.25 B2+D4+G4:.25 C3+E4+G4:.25 F2+F4+A4:.25 "
    turns = chords("C6:.125 " * 96)
    piece = pyharm.analyse(write_midi(tmp_path / "a.mid", [*chords(rising * 12), *turns]), pins=["2:1.25=V6"])
    assert (3.25 * QUARTER, "V6") in [(segment.onset, segment.numeral) for segment in piece.segments]


@pytest.mark.parametrize(
    ("name", "idiom"),
    [
        ("bach/bwv66.6.mxl", "chorale"),
        ("corelli/opus3no1/1grave.xml", "baroque"),
        ("mozart/k155/movement1.mxl", "classical"),
    ],
)
def test_the_idiom_is_judged_from_the_notes(name, idiom):
    assert list(by_idiom([read_score(CORPUS / name)], built_in())) == [idiom]


def test_a_user_adds_an_idiom_with_its_own_weights(tmp_path):
    rules = pyharm.Theory(
        saved(tmp_path, "mine.pl", "idiom_name(sunny).\nweight(chord, in(sunny, quality(minor)), -50).\n")
    )
    folia = GROUNDS / "folia.mid"
    assert pyharm.analyse(folia, theory=rules).beats == pyharm.analyse(folia).beats
    assert "minor" not in {beat.quality for beat in pyharm.analyse(folia, theory=rules, idiom="sunny").beats}
    assert "chorale" in refusal("analyse", folia, "--idiom", "sunny")


def test_a_progression_rule_reads_the_degree(tmp_path):
    rule = "evidence(progression(_, _, _), to_the_mediant, [degree(3)]).\nweight(chord, to_the_mediant, -100).\n"
    piece = pyharm.analyse(GROUNDS / "folia.mid", theory=saved(tmp_path, "mine.pl", rule), pins=["1-16=D minor"])
    assert {beat.root for beat in piece.beats} >= {0, 7, 10}
    assert 3 not in {beat.root for beat in piece.beats}


def test_a_deceptive_cadence_is_reported_only_if_asked_for(tmp_path):
    text = "C3+G3+E4+C5:4 F3+A3+F4+C5:4 C3+G3+E4+C5:4 F3+A3+D4+D5:2 G2+G3+D4+B4:2 A2+E3+C4+C5:4 "
    score = write_midi(tmp_path / "a.mid", chords(text + "F3+A3+D4+D5:2 G2+G3+D4+B4:2 C3+G3+E4+C5:4"), [(0, 4, 4)])
    assert [pyharm.analyse(score, theory=each).beats[16].cadence for each in (None, "rare_cadences")] == [None, "DC"]


@needs_shared
@pytest.mark.parametrize(("folder", "least"), [("chorales", 80), ("sarabandes", 63)])
def test_whole_numerals_agree_with_experts(folder, least):
    """A guard against regressions only: the weights were fitted to these pieces."""
    music = SHARED / "music" / folder
    analyses = run("analyse", music, "--format", "json").stdout
    scores = subprocess.check_output([sys.executable, SHARED / "numerals.py", music], input=analyses, text=True)
    assert json.loads(scores.splitlines()[-1])["full"] >= least


@pytest.mark.parametrize(("removed", "left"), [("HC", "PAC"), ("PAC", "HC")])
def test_a_built_in_cadence_can_be_removed(tmp_path, removed, left):
    rules = saved(tmp_path, "mine.pl", f":- retractall(cadence('{removed}', _)).\n")
    found = {beat.cadence for beat in pyharm.analyse(GROUNDS / "folia.mid", theory=rules).beats}
    assert left in found
    assert removed not in found


def test_a_chord_may_need_a_degree_of_the_key(tmp_path):
    rules = saved(tmp_path, "mine.pl", "needs(chord(major), [degree(7)]).\n")
    piece = pyharm.analyse(GROUNDS / "folia.mid", theory=rules, pins=["1-16=D minor"])
    assert {beat.root for beat in piece.beats if beat.quality == "major"} == {7}


def test_a_users_cadence_may_arrive_on_a_minor_dominant(tmp_path):
    rules = saved(tmp_path, "mine.pl", "cadence(minor_half, [degree(7), quality(step, minor)]).\n")
    piece = pyharm.analyse(GROUNDS / "folia.mid", theory=rules, pins=["1-16=D minor", "8=v"])
    assert [beat.bar for beat in piece.beats if beat.cadence == "minor_half"] == [8]
