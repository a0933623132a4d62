"""Pieces as facts: `pyharm shell`, `analyse --format prolog` and load_corpus/1."""

import os
import re
import shutil
import subprocess

import pytest
from making import GROUNDS, ROOT, chords, run, write_midi

import pyharm

HARMONY = ROOT / "prolog" / "harmony.pl"
KINDS = "[piece(_,_,_), piece_property(_,_), beat(_,_,_,_,_,_), segment(_,_,_,_,_,_)]"
FACTS = f"forall((member(F, {KINDS}), F), (write_canonical(F), nl))"


def swipl(goal, *files):
    command = ["swipl", "-f", "none", "--on-warning=status", "--on-error=status", "-g", goal, "-t", "halt", *files]
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture
def scores(tmp_path):
    """Two of one name, and one whose name looks like Prolog."""
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        write_midi(tmp_path / folder / "air.mid", chords("F#3+A3+C#4:3 C#3+F3+G#3:3 F#3+A3+C#4:3"))
    shutil.copy(GROUNDS / "folia.mid", tmp_path / "it's é'). :- halt(7). %.mid")
    return tmp_path


def test_prolog_and_json_hold_the_same_facts_however_they_are_loaded(scores):
    rules = scores / "rules.pl"
    rules.write_text("mine.\n")
    for name in ("out.pl", "out.jsonl"):
        run("analyse", scores, "--key", "F# minor", "--theory", rules, "-o", scores / name)
    alone = swipl(FACTS, scores / "out.pl")
    assert "piece(air_2,key(#(f),minor),'3/4')" in alone
    assert "piece_property(air,theory('rules.pl'," in alone
    assert "). :- halt(7). %'" in alone
    assert swipl(FACTS, HARMONY, scores / "out.pl") == alone
    assert swipl(f"load_corpus('{scores}/out.jsonl'), {FACTS}", HARMONY) == alone


def test_the_embedded_corpus_is_the_same_with_and_without_python():
    printed = run("shell", input=f"{FACTS}.\n").stdout
    assert printed.startswith(swipl(f"load_corpus(sarabandes), {FACTS}", HARMONY))
    assert len(re.findall(r"^piece\(", printed, re.M)) == 24


def test_a_score_brings_its_notes_and_leaves_no_file(scores, tmp_path_factory):
    temporary = tmp_path_factory.mktemp("temporary")
    query = "findall(P-D, event(air_2:_, P, 0, D), Notes), aggregate_all(count, event(air:_, _, _, _), N).\n"
    done = run("shell", scores, input=query, env=os.environ | {"TMPDIR": str(temporary)})
    assert done.stdout.strip() == "Notes = [54-120960, 57-120960, 61-120960],\nN = 9."
    assert list(temporary.iterdir()) == []


def test_note_names_and_patterns_in_a_users_file_work_everywhere(tmp_path):
    rules = tmp_path / "rules.pl"
    rules.write_text("mine(Chord) :- chord_notes(Chord, [f#, a#, c#]).\nending --> chord('V'), chord(i).\n")
    assert pyharm.Theory(rules).query("mine(C)") == [{"C": "chord(f#, major)"}]
    assert swipl(f"load_theory('{rules}'), G = mine(C), G, print(C)", HARMONY) == "chord(f#,major)"
    done = run("shell", GROUNDS / "folia.mid", "--theory", rules, input="mine(C), once(search(ending, P, Bar, _)).\n")
    assert done.stdout.split() == ["C", "=", "chord(f#,", "major),", "P", "=", "folia,", "Bar", "=", "2."]


def test_a_setting_brings_all_its_parts(tmp_path):
    piece = pyharm.harmonise(write_midi(tmp_path / "tune.mid", chords("E4 D4 D4 C4:3")))
    piece.save(tmp_path / "setting.pl")
    events = swipl("forall(event(_, P, On, Length), (print([P, On, Length]), nl))", tmp_path / "setting.pl").split()
    assert len(events) >= 12
    assert events == [f"[{n.pitch},{n.onset_quarters * 40320:.0f},{n.quarters * 40320:.0f}]" for n in piece.notes]


def test_piped_queries_give_every_answer_unless_told_to_stop():
    queries = "member(X, [1, 2, 3]).\n\nmember(X, [4, 5, 6]).\n;\n.\n% a comment\nmember(X, [7, 8]). member(X, [9, 0])."
    done = run("shell", GROUNDS / "folia.mid", input=queries)
    assert ("".join(re.findall(r"X = (\d)", done.stdout)), done.stderr.strip()) == ("123457890", "")


def test_the_pack_attaches_in_silence():
    goal = f"pack_attach('{ROOT}', []), use_module(library(harmony)), G = key_scale('Bb', Notes), G, print(Notes)"
    assert swipl(goal) == "[bb,c,d,eb,f,g,a]"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "no such file"),
        ("", "not a whole analysis"),
        ('{"format": "pyharm-analysis", "version": 1, "bea', "not a whole analysis"),
        ("analysis_format(1).\nchord_type(x, []).\n", "not a whole analysis"),
        ("analysis_format(4).\n", "format version 4"),
    ],
)
def test_a_bad_file_is_refused_and_the_pieces_stay(tmp_path, text, words):
    if text is not None:
        (tmp_path / "bad.pl").write_text(text)
    theory = pyharm.Theory()
    theory.query("load_corpus(sarabandes)")
    with pytest.raises(pyharm.TheoryError, match=rf"bad\.pl: .*{words}"):
        theory.query(f"load_corpus('{tmp_path}/bad.pl')")
    assert len(theory.query("piece(P, _, _)")) == 24
