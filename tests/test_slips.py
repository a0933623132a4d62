"""Slips at the command line that must cost no data and no pieces."""

import json
import shutil

import pytest
from making import GROUNDS, ROOT, refusal, run, run_json

import pyharm
from pyharm import adios

TUNES = ROOT / "corpora" / "tunes"


@pytest.mark.parametrize("command", [["train"], ["adios", "learn"]])
def test_a_forgotten_output_name_does_not_replace_a_score(tmp_path, command):
    first, *others = (shutil.copy(file, tmp_path) for file in sorted(GROUNDS.glob("*.mid")))
    assert "this file exists, and may" in refusal(*command, "-o", first, *others)
    assert pyharm.analyse(first).key == "G major"


def test_a_file_that_a_theory_includes_is_an_input(tmp_path):
    (tmp_path / "top.pl").write_text(":- include(inner).\n")
    (tmp_path / "inner.pl").write_text("chord_type(sus4, [perfect(4), perfect(5)]).\n")
    adios.learn(TUNES, adios.Settings(learners=1)).save(tmp_path / "g.json")
    assert "also an input" in refusal(
        "adios", "compose", "g.json", "--theory", "top.pl", "-o", "inner.pl", cwd=tmp_path
    )


def test_an_analysis_of_other_scores_with_the_same_names_is_kept(tmp_path):
    for folder, ground in ("a", "folia"), ("all/b", "romanesca"):
        (tmp_path / folder).mkdir(parents=True)
        shutil.copy(GROUNDS / f"{ground}.mid", tmp_path / folder / "01.mid")
    run("analyse", "a", "-o", "all/a.jsonl", cwd=tmp_path)
    run("analyse", "01.mid", "-o", "b.jsonl", cwd=tmp_path / "all" / "b")
    assert [piece["file"] for piece in run_json("analyse", "all", cwd=tmp_path)] == ["all/b/01.mid", "a/01.mid"]


def test_a_file_of_a_folder_counts_once():
    assert len(list(pyharm.analyse_all([GROUNDS / "folia.mid", GROUNDS, GROUNDS / "romanesca.mid"]))) == 3


@pytest.mark.parametrize("line", ["C G Am F", "1 4 5 1"])
def test_a_line_of_other_chord_names_is_no_title(tmp_path, line):
    (tmp_path / "typed.txt").write_text(f"{line}\nI IV V I\n")
    with pytest.raises(pyharm.PyharmError, match=r"line 1: .* is not a numeral"):
        pyharm.analyse(tmp_path / "typed.txt")


def test_a_list_of_scores_as_people_type_it(tmp_path):
    files = sorted(TUNES.glob("*.mid"))[:2]
    for file, name in zip(files, ["Reel (2).mid", "a  b.mid"]):
        shutil.copy(file, tmp_path / name)
    (tmp_path / "list.txt").write_bytes(b'My tunes\r\n\r\n"Reel (2).mid"\r\n a  b.mid \r\n')
    assert adios.learn(tmp_path / "list.txt").ensemble.corpus == tuple(adios.sentences(files))


def test_typed_progressions_are_harmony_and_other_headed_lines_are_text(tmp_path):
    (tmp_path / "typed.txt").write_text("D minor, 3/4: i | iv | V | i | i | iv | V | i\n")
    (tmp_path / "play.txt").write_text("ann: good day\nbob: good night\n")
    assert adios.learn(tmp_path / "typed.txt").ensemble.corpus[0][:4] == ("Am", "Am", "Am", "Dm")
    assert adios.learn(tmp_path / "play.txt").ensemble.corpus[0] == ("ann:", "good", "day")


def test_any_tokens_are_accepted_before_and_after_saving(tmp_path):
    sentences = [[60, 62, 64], ["cafe\u0301", "noir"]]
    adios.learn(sentences).save(tmp_path / "g.json")
    for grammar in adios.learn(sentences), adios.load(tmp_path / "g.json"):
        assert all(map(grammar.accepts, [*sentences, "60 62 64", "café noir"]))


def test_workers_hear_tunes_as_one_process_does(tmp_path):
    for copy in range(12):
        shutil.copytree(TUNES, tmp_path / str(copy))
    assert adios.sentences(tmp_path, jobs=2) == adios.sentences(TUNES) * 12


def test_the_best_of_learners_that_tie_is_one_that_found_something():
    fiddles = [f"x{n} the {('old', 'red', 'big')[n % 3]} fiddle y{n}".split() for n in range(9)]
    assert adios.learn(fiddles).tree().startswith("P1\n  the\n")


def test_small_slips_get_one_line(tmp_path):
    assert "number of bars" in refusal("adios", "learn", TUNES, "--bars=+-3", "-o", tmp_path / "g.json")
    assert "pickup cannot be" in refusal("adios", "learn", TUNES, "--pickup", "nan", "-o", tmp_path / "g.json")
    assert "one or the other" in refusal("compose", "--plain", "--voicing", "paper")
    (piece,) = run_json("analyse", GROUNDS / "folia.mid")
    (tmp_path / "a.json").write_text(json.dumps(piece | {"title": 5}))
    assert "not a whole analysis" in refusal("analyse", tmp_path / "a.json")


def test_text_may_come_from_a_pipe_and_a_table_of_no_chords_gets_one_line(tmp_path):
    assert "2 sentences" in run("adios", "learn", "/dev/stdin", "-o", tmp_path / "g.json", input="a b\na c\n").stderr
    (tmp_path / "words.csv").write_text("some words\nmore words\n")
    assert "holds no progressions" in refusal("analyse", tmp_path / "words.csv")


def test_a_page_or_a_folder_in_the_wrong_place_gets_the_next_step(tmp_path):
    (tmp_path / "a.html").write_text("<html></html>")
    with pytest.raises(pyharm.PyharmError, match="click CSV"):
        pyharm.train(tmp_path / "a.html")
    with pytest.raises(pyharm.PyharmError, match="Make one from it with `pyharm train`"):
        pyharm.Model.load(tmp_path)
