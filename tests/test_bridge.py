"""The bridge: values cross unchanged, faults are errors, and Prolog clauses decide what Python returns."""

import os
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from making import GROUNDS, chords, refusal, write_midi

import pyharm


def theory_of(tmp_path, text, name="rules.pl"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return pyharm.Theory(tmp_path / name)


def test_any_text_crosses_as_text():
    rng, theory = random.Random(0), pyharm.Theory()
    texts = ['a", halt, Y="b', "it's", "a\\new", "%p", "[]", ""]
    texts += ["".join(rng.choices("a'\"\\\n\t%$ é♯𝄞(),.", k=8)) for _ in range(300)]
    assert theory.ask_each("=", [(text,) for text in texts]) == texts
    assert theory.ask("=", [1, [2.5, None], 2**70]) == [1, [2.5, None], 2**70]


def test_a_query_gives_every_solution():
    assert pyharm.Theory().query("related_key(major, key(T, minor)), pitch_name(T, _Name)") == [
        {"T": 2},
        {"T": 3},
    ]


def test_changing_a_clause_changes_the_analysis_and_only_in_that_theory(tmp_path):
    score = write_midi(tmp_path / "a.mid", chords("C3+E3:3"))
    changed = theory_of(tmp_path, ":- retractall(completion_bass(_, _)).\ncompletion_bass(1, third).\n")

    def numeral(theory):
        return pyharm.analyse(score, key="C major", method="paper", theory=theory).beats[0].numeral

    assert [numeral(changed), numeral(None), numeral(changed)] == ["vi6", "I", "vi6"]


def test_a_new_chord_type_reaches_analysis_training_and_composition(tmp_path):
    theory = theory_of(tmp_path, "chord_type(sus4, [perfect(4), perfect(5)]).\n")
    score = write_midi(tmp_path / "a.mid", chords("C3+F3+G3:6"))
    piece = pyharm.analyse(score, key="C major", method="paper", theory=theory)
    model = pyharm.train([piece])
    new = model.compose(bars=2, key="D major", style="paper")
    assert {beat.quality for beat in piece.beats + new.beats} == {"sus4"}
    assert {pitch % 12 for pitch in new.beats[0].voices} == {2, 7, 9}
    model.save(tmp_path / "m.json")
    assert "--theory rules.pl" in refusal("compose", tmp_path / "m.json")


def test_a_syntax_error_names_file_and_line(tmp_path):
    with pytest.raises(pyharm.TheoryError, match=r"it's é\.pl:2"):
        theory_of(tmp_path, "fine.\nbroken(.\n", "it's é.pl")
    assert pyharm.Theory().query("phrase_bars(N)") == [{"N": 4}]


def test_threads_take_turns():
    theory = pyharm.Theory()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: theory.ask("succ", n), range(200))) == list(range(1, 201))


@pytest.mark.skipif(sys.platform != "linux", reason="pyswip reads these variables on Linux")
def test_a_missing_prolog_says_how_to_install_it(tmp_path):
    env = os.environ | {"LIBSWIPL_PATH": str(tmp_path / "none.so"), "SWI_HOME_DIR": str(tmp_path)}
    assert "apt-get install swi-prolog-nox" in refusal("analyse", GROUNDS / "folia.mid", env=env)
