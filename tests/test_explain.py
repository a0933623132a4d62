"""Explanations come from the computation that decided."""

from pathlib import Path

import pytest
from making import GROUNDS, chords, refusal, run, run_json, write_midi

import pyharm
from pyharm.analysis.explanation import explanation_text

FOLIA = GROUNDS / "folia.mid"


@pytest.mark.parametrize("name", ["folia", "bergamasca"])
def test_the_leads_add_up_to_the_margin_and_name_their_source_lines(name):
    explained = pyharm.explain(GROUNDS / f"{name}.mid")
    assert tuple(explanation.beat for explanation in explained) == pyharm.analyse(GROUNDS / f"{name}.mid").beats
    for explanation in explained:
        contest = explanation.contest
        assert sum(reason.lead for reason in contest.reasons) == pytest.approx(contest.margin)
        assert contest.margin >= 0
    for reason in {reason._replace(times=0) for explanation in explained for reason in explanation.contest.reasons}:
        clause = Path(reason.file).read_text(encoding="utf-8").splitlines()[reason.line - 1]
        assert reason.rule.partition("(")[0] in clause


def test_the_margin_is_what_it_takes_to_change_the_chord(tmp_path):
    """A rule that holds only on one step, for the runner-up's quality, tips the beat just as it passes the margin."""
    score = write_midi(tmp_path / "a.mid", chords("C3+G3+E4:3 G2+B3+D4:3 C3+E4 F3+A3+C4:2 G2+B3+D4:3 C3+G3+E4:3"))
    (explanation,) = pyharm.explain(score, 3, 1)
    assert (explanation.beat.quality, explanation.contest.runner_up) == ("major", "vi")
    for extra, quality in [(-0.02, "major"), (0.02, "minor")]:
        (tmp_path / "tip.pl").write_text(
            "evidence(chord(minor), tip, [texture(2), metre(downbeat), bass(start, 3), degree(9)]).\n"
            f"weight(chord, tip, {explanation.contest.margin + extra:.2f}).\n"
        )
        assert pyharm.analyse(score, theory=pyharm.Theory(tmp_path / "tip.pl")).beats[6].quality == quality


def test_each_note_has_its_role(tmp_path):
    notes = chords("D3+A3+F#4:4 A2+A3+E4:4 D3+A3+F#4+D5:4") + chords("F#5 E5:.5 D5:.5 C#5:.5 D5:3.5 C#5:2")
    explained = pyharm.explain(write_midi(tmp_path / "a.mid", notes, [(0, 4, 4)]))
    roles = [{note.name: note.role for note in explanation.notes} for explanation in explained]
    assert roles[1] == {"D3": "root", "A3": "fifth", "F#4": "third", "E5": "passing note", "D5": "root"}
    assert (roles[2]["C#5"], roles[4]["D5"], roles[6]["C#5"]) == ("neighbour", "suspension", "third")


def test_the_papers_passes_are_shown(tmp_path):
    score = write_midi(tmp_path / "a.mid", chords("G2+B3+D4+F4 C3+G3:2"))
    first, second, _ = run_json("explain", score, "--bar", 1, "--method", "paper", "--key", "C")
    assert [step["samples"][0] for step in first["passes"][1:3]] == ["G F D B", "G B D"]
    assert [step["samples"][0] for step in second["passes"][2:4]] == ["C G", "C E G"]


def test_a_chord_between_beats_is_explained_from_where_it_starts(tmp_path):
    notes = chords("C3+E4+G4+C5 F3+F4+A4+C5:0.5 G2+D4+G4+B4:0.5 C3+E4+G4+C5:2")
    score = write_midi(tmp_path / "a.mid", notes, [(0, 4, 4)])
    (on,), (between,), (later,), (before,) = (pyharm.explain(score, 1, place) for place in (2, 2.5, 2.75, 2.25))
    assert (on.beat.numeral, between.beat.numeral, between.beat.beat) == ("IV", "V", 2.5)
    assert (before, later) == (on, between)
    assert {(note.name, note.role) for note in between.notes} == {
        *(("G2", "root"), ("D4", "fifth"), ("G4", "root"), ("B4", "third"))
    }
    assert between.contest.runner_up != "V"
    assert 0 < between.contest.margin == pytest.approx(sum(reason.lead for reason in between.contest.reasons))
    printed = run("explain", score, "--bar", 1, "--beat", 2.5).stdout
    assert printed.startswith("Bar 1, beat 2.5: V in C major\n")
    assert printed in run("shell", score, input="why(a, 1, 2.5).\n").stdout
    for place in 0.5, 5, float("nan"):
        with pytest.raises(pyharm.PyharmError, match="no such beat"):
            pyharm.explain(score, 1, place)


def test_a_key_that_is_corrected_between_beats_is_explained_as_pinned(tmp_path):
    (file := tmp_path / "a.rntxt").write_text("Time Signature: 3/4\nm1 d: i\nm3 i b2.5 A: V b3 d: i\nm16 i b3.5 F: V\n")
    keys = [
        why.sentences[2] for place in ((16, 3.5), (3, 2.5)) for why in pyharm.explain(FOLIA, *place, corrections=file)
    ]
    assert keys == [f"The key here is {key} major, which your pin fixes." for key in "FA"]


def test_every_rule_is_listed_on_request():
    assert "lighter rules" in explanation_text(pyharm.explain(FOLIA, 15, 2)[0])
    assert "lighter rules" not in run("explain", FOLIA, "--bar", 15, "--beat", 2, "--all").stdout


def test_the_papers_passes_are_printed_as_a_table():
    lines = explanation_text(pyharm.explain(FOLIA, 15, 2, method="paper")[0]).splitlines()
    assert lines[0] == "Bar 15, beat 2: {1 2 5} in D minor"
    assert {"sevenths no change", "root position A D E A C# E"} <= {" ".join(line.split()) for line in lines}


def test_a_pinned_chord_has_no_runner_up():
    assert "The chord is pinned" in explanation_text(pyharm.explain(FOLIA, 2, 1, pins=["2=v"])[0])


def test_bad_requests_are_refused():
    assert "bar 16, beat 3" in refusal("explain", FOLIA, "--bar", 17)
    assert "only a score" in refusal("explain", GROUNDS)


def test_the_shell_explains_with_its_own_theory(tmp_path):
    (tmp_path / "mine.pl").write_text("evidence(chord(major), 'my rule', []).\nweight(chord, 'my rule', 0.25).\n")
    queries = "why(folia, 2).\nforall(reason(_, 2, 1, 'my rule', _, _:Line), format('line ~d~n', [Line])).\n"
    shown = run("shell", FOLIA, "--theory", tmp_path / "mine.pl", input=queries).stdout
    assert run("explain", FOLIA, "--bar", 2, "--theory", tmp_path / "mine.pl").stdout in shown
    assert "line 1" in shown
    assert "holds no notes" in run("shell", input="why(corelli_op04n07d, 1).\n").stderr
