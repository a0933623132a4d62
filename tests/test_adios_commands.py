"""pyharm adios, as a user runs it."""

import json
import shutil
import subprocess
import sys

import making
import pytest
from invoking import refusal, run, run_json
from making import ROOT

TUNES = ROOT / "corpora" / "tunes"
FIDDLES = [f"x{n} the {('old', 'red', 'big')[n % 3]} fiddle y{n}" for n in range(9)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adios")
    (folder / "text.txt").write_text("\n".join(FIDDLES) + "\n")
    run("adios", "learn", folder / "text.txt", "-o", folder / "text.json", "--window", 3, "--learners", 1)
    run("adios", "learn", TUNES, "-o", folder / "tunes.json", "--learners", 2)
    return folder


@pytest.fixture(autouse=True)
def _in_folder(folder, monkeypatch):
    monkeypatch.chdir(folder)


def test_text_is_generated_and_accepted(folder):
    lines = run("adios", "generate", "text.json", "--count", 300, "--seed", 1).stdout.splitlines()
    assert (len(lines), len(set(lines))) == (300, 27)
    (folder / "new.txt").write_text("x0 the red fiddle y0\n\nx0 the red fiddle y1\r\n")
    assert run("adios", "accept", "text.json", "new.txt").stdout == "yes\nno\nno\n"
    for made in run_json("adios", "generate", "text.json", "--count", 30):
        assert made["distance"] == (" ".join(made["words"]) not in FIDDLES)


@pytest.mark.parametrize("words", ["learn text.txt -o again.json", "generate text.json", "accept text.json text.txt"])
def test_text_loads_nothing_musical(words):
    command = [sys.executable, "-X", "importtime", "-m", "pyharm", "adios", *words.split()]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "pyharm.adios.storage" in loaded
    assert not {"pyswip", "mido", "verovio", "rich", "pyharm.corpus.load"} & set(loaded)


def test_every_setting_has_an_option(folder):
    settings = {"eta": 0.8, "alpha": 0.05, "window": 3, "omega": 0.5, "rewiring": "context-sensitive"}
    settings |= {"learners": 3, "votes": 2, "generations": 2}
    run("adios", "learn", "text.txt", "-o", "set.json", *(f"--{name}={v}" for name, v in settings.items()))
    assert json.loads((folder / "set.json").read_text())["settings"] == settings


def test_a_list_names_scores_beside_it(tmp_path):
    shutil.copy(TUNES / "salt-road.mid", tmp_path / "salt road.mid")
    (tmp_path / "list.txt").write_bytes("\ufeff# one tune\r\nsalt road.mid \r\n\r\n".encode())
    assert "4 sentences" in run("adios", "learn", tmp_path / "list.txt", "-o", tmp_path / "a.json").stderr


def test_compose_writes_numbered_files_and_json(folder):
    words = ["adios", "compose", "tunes.json", "--form", "ab", "--count", 2, "--seed", 1, "--key", "Bb", "-o", "t.mid"]
    tunes = run_json(*words)
    assert [(tune["tonic"], tune["beats"][-1]["bar"]) for tune in tunes] == [("Bb", 16)] * 2
    assert sorted(file.name for file in folder.glob("t-*.mid")) == ["t-1.mid", "t-2.mid"]


def test_the_shell_parses_with_the_export():
    run("adios", "export", "tunes.json", "-o", "tunes.pl")
    (made,) = run_json("adios", "generate", "tunes.json", "--count", 1, "--seed", 3, "--min-distance", 1)
    queries = "".join(f"(sentence({words}) -> X = in ; X = out).\n" for words in (made["words"], made["words"][::-1]))
    assert making.run("shell", "--theory", "tunes.pl", input=queries).stdout.split()[2::3] == ["in.", "out."]


def test_a_tree_is_printed_or_drawn(folder):
    assert run("adios", "show", "text.json").stdout.startswith("P1\n  the\n  class E1, one of\n    big\n")
    listed = run("adios", "classes", "text.json")
    assert (listed.stdout, listed.stderr) == ("class E1: big | old | red\n", "1 class.\n")
    run("adios", "show", "text.json", "E1", "-o", "tree.svg")
    assert ">red<" in (folder / "tree.svg").read_text()


def test_the_sarabandes_are_learned_by_default_and_judged_by_a_users_theory(folder):
    assert "81 sentences, 1,928 words" in run("adios", "learn", "--learners", 1, "-o", "sarabandes.json").stderr
    (folder / "lenient.pl").write_text("harmonic_class(_, 'anything goes').\n")
    assert "harmonic: anything goes" in run("adios", "classes", "sarabandes.json", "--theory", "lenient.pl").stdout


def test_compare_measures_every_representation_and_draws(folder):
    pytest.importorskip("matplotlib")
    trials = run_json("adios", "compare", TUNES / "salt-road.mid", "--no-bootstrap", "-o", "figure.svg")
    sizes = {(trial["representation"], trial["bars"]): trial["words"] for trial in trials}
    assert (sizes["bar", 8], sizes["note-chord", 8], sizes["melody", "cadences"]) == (32, 256, 264)
    assert all(0 < trial["compression"] <= 1 and 0 < trial["generalization_ability"] <= 1 for trial in trials)
    assert "Generalization ability" in (folder / "figure.svg").read_text()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("learn text.txt -o text.txt", "also an input"),
        ("learn absent.txt -o a.json", "absent.txt: No such file"),
        ("learn text.txt -o a.json --eta 2", "eta cannot be"),
        (f"learn text.txt {TUNES} -o a.json", "together with music"),
        (f"learn {TUNES} -o a.json --bars 99", "99 bars"),
        (f"learn {TUNES} -o a.json --bars many", "or cadences"),
        (f"learn {TUNES} -o a.json --representation bar --seed-classes", "single sounds"),
        ("learn -o a.json --representation note", "no melodies"),
        ("generate text.txt", "not a whole pyharm grammar"),
        ("generate text.json --meter 3/4", "learned from text"),
        ("compose text.json", "learned from text"),
        ("compose tunes.json --form A1", "not a form"),
        ("compose tunes.json --bars 40", "40 bars"),
        ("compose tunes.json --key Dm --meter 6/8", "no tune in minor 6/8"),
        ("compose tunes.json -o tunes.json", "also an input"),
        ("show text.json P9", "no pattern or class"),
        ("show text.json -o tree.png", ".svg"),
    ],
)
def test_refusals(folder, words, cause):
    assert cause in refusal("adios", *words.split())
    assert not (folder / "a.json").exists()
