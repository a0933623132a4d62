"""Each piece is studied once, under its own row and name, and nothing beside it is run."""

import csv
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from crowds import crowd
from making import GROUNDS, ROOT, run

import pyharm

LATIN = os.fsdecode(b"caf\xe9")
TUNES = "".join(
    f"X:{n}\nT:Air\nM:3/4\nL:1/4\nK:{key}\n{notes}|]\n\n"
    for n, key, notes in [(1, "C", "[CEG]3|[B,DG]3|[CEG]3"), (2, "G", "[GBd]3|[CEG]3|[DFA]3|[GBd]3")]
)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def put(*names):
    for name, ground in zip(names, ["folia", "romanesca", "bergamasca"]):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(GROUNDS / f"{ground}.mid", name)


def files(paths, **options):
    return [piece.file for piece in pyharm.analyse_all(paths, **options)]


def agreement(path):
    return pyharm.accuracy(path).scores["local_key"]


@pytest.fixture
def traps(tmp_path):
    Path("pyharm").mkdir()
    for name in "random", "numpy", "queue", "mido", "sitecustomize", "linecache", "pickle", "pyharm/__init__":
        Path(f"{name}.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    yield
    assert not Path("ran").exists()


def command(*words, input=""):
    """As the installed command starts, with the current folder not on its path."""
    start = "import sys; sys.path[0] = sys.argv.pop(1); from pyharm.cli.main import main; main()"
    words = [sys.executable, "-I", "-c", start, ROOT, *words]
    return subprocess.run(words, input=input, capture_output=True, text=True, timeout=300, check=True).stdout


def test_no_command_imports_from_the_current_folder(traps):
    crowd(Path("many"), 60)
    assert command("analyse", ".", "--jobs", "2", "--format", "json").count("\n") == 60
    put("a.mid")
    assert "runner-up" in command("shell", "a.mid", input="why(a, 1).\n")


def test_workers_do_not_inherit_the_current_folder(traps, monkeypatch):
    put("a.mid", "b.mid")
    files("a.mid")
    monkeypatch.setattr("pyharm.corpus.batch.tasks.SMALLEST_TASK", 1)
    monkeypatch.setenv("PYTHONPATH", ".")
    monkeypatch.setattr(sys, "path", [*sys.path, "", str(Path.cwd())])
    before = dict(os.environ), Path.cwd()
    assert files(".", jobs=2) == ["a.mid", "b.mid"]
    assert (dict(os.environ), Path.cwd()) == before


def test_a_saved_prolog_state_in_the_current_folder_does_not_run():
    put("a.mid")
    Path("trap.pl").write_text(":- initialization((open(ran, write, S), close(S))).\n")
    subprocess.run(["swipl", "-o", "swipl.prc", "-c", "trap.pl"], check=True, capture_output=True, input=b"")
    Path("ran").unlink()
    run("analyse", "a.mid")
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("rows", "composer"),
    [
        ("Bach/suite/air.mid,Bach\nsolo,", None),
        ("Bach/suite/air.mid,Bach\nHandel/suite/air.mid,Handel", "Handel"),
        ("air,Anon\nhandel\\suite\\AIR,Handel", "Handel"),
        ("C:\\Music\\Bach\\suite\\air.mid,Bach\nC:\\Music\\Handel\\suite\\air.mid,Handel", "Handel"),
        ("air.mid,Anon\nsolo,", None),
    ],
)
def test_a_row_for_another_folder_is_not_taken(rows, composer):
    put("Handel/suite/air.mid", "Handel/solo.mid", "air.mid")
    Path("list.csv").write_text(f"file,composer\n{rows}\n")
    assert [piece.composer for piece in pyharm.analyse_all("Handel", pieces="list.csv")] == [None, composer]


def test_labels_keep_to_their_own_score():
    put("Bach/air.mid", "Handel/air.mid")
    pyharm.save(pyharm.analyse_all("Bach"), "Bach/labels.csv")
    shutil.copy("Bach/labels.csv", "Handel")
    assert pyharm.accuracy("Handel").scores == pyharm.accuracy("Bach").scores
    Path("Bach").rename("Moved")
    assert agreement("Moved") == 100
    Path("Handel/labels.csv").rename("labels.csv")
    with pytest.raises(pyharm.PyharmError, match=r"Bach/air\.mid was not found"):
        pyharm.accuracy("labels.csv")


@pytest.mark.parametrize("inside", [False, True])
@pytest.mark.parametrize(
    "change",
    [
        "rm m/a.mid",
        "cp m/a.mid m/c.mid",
        "mv m/a.mid m/c.mid",
        "mv m/a.mid m/c.mid; mv m/b.mid m/d.mid",
        "mkdir m/s; mv m/*.mid m/s",
        "cp m/all.jsonl m/again.jsonl; rm m/b.mid",
        "mv m n",
        "cp -r m n",
    ],
)
def test_a_saved_analysis_of_a_folder_adds_nothing_to_it(change, inside, tmp_path, monkeypatch):
    put("m/a.mid", "m/b.mid")
    monkeypatch.chdir("m" if inside else ".")
    pyharm.save(pyharm.analyse_all("." if inside else "m"), tmp_path / "m/all.jsonl")
    monkeypatch.chdir(tmp_path)
    subprocess.run(change, shell=True, check=True)
    folder = Path("n" if change.endswith(" n") else "m")
    assert files(folder) == sorted(map(str, folder.rglob("*.mid")))


def test_saved_analyses_that_overlap_give_each_piece_once():
    put("x/a.mid", "x/b.mid", "m/c.mid")
    pyharm.save(pyharm.analyse_all(["x/a.mid", "m"]), "m/1.jsonl")
    pyharm.save(pyharm.analyse_all("x", method="paper"), "m/2.jsonl")
    assert files("m") == ["m/c.mid", "x/a.mid", "x/b.mid"]
    assert run("analyse", "m", "--format", "json").stdout.count("\n") == 3
    shutil.rmtree("x")
    Path("m/c.mid").unlink()
    assert files("m") == ["x/a.mid", "m/c.mid", "x/b.mid"]


def test_a_saved_analysis_of_namesakes_that_are_gone_is_read():
    put("m/Bach/air.mid", "m/Handel/air.mid")
    pyharm.save(pyharm.analyse_all("m/Bach"), "m/bach.jsonl")
    shutil.rmtree("m/Bach")
    assert files("m") == ["m/Handel/air.mid", "m/Bach/air.mid"]


def test_links_are_followed_once():
    put("m/z/a.mid", "far/b.mid", "outside.mid")
    links = {"m/1": "../far", "m/2": "../far", "m/a": "z", "m/a.mid": "z/a.mid", "m/up": "..", "far/back": "../m"}
    for link, target in links.items():
        Path(link).symlink_to(target)
    assert files("m") == files(["m", "far"]) == ["m/1/b.mid", "m/z/a.mid"]


@pytest.mark.parametrize("name", ["analyse", "compare", "check"])
def test_broken_links_are_failed_inputs(name):
    put("m/x/a.mid", "m/y/b.mid")
    Path("m/gone").symlink_to("nowhere")
    Path("m/loop").symlink_to("loop")
    done = run(name, "m", status=1)
    assert done.stdout
    assert [line.split(":")[0] for line in done.stderr.splitlines()[-3:]] == [
        *("m/gone", "m/loop", "Read 2 of 4 files; 2 failed.")
    ]


def test_an_unreadable_folder_is_a_failed_input(monkeypatch):
    put("m/a.mid", "m/locked/b.mid")
    scandir, errors = os.scandir, []

    def guarded(path):
        if Path(path).name == "locked":
            raise PermissionError
        return scandir(path)

    monkeypatch.setattr(os, "scandir", guarded)
    assert files("m", on_error=errors.append) == ["m/a.mid"]
    assert [str(error).split(":")[0] for error in errors] == ["m/locked"]
    with pytest.raises(pyharm.PyharmError, match="m/locked: this cannot be read"):
        pyharm.accuracy("m")


NAMES = ["Jacques Offenbach", "Johann Sebastian Bach", "Bach, J. S.", "JSBach", "bach_bwv1", "J.C. Bach/s", "Dvořák"]
CHOICES = {"Bach": [1, 2, 3, 4, 5], "J.S. Bach": [1, 2, 3], "bach, j c": [5], "DVORAK": [6], "bwv 1": [4]}


def test_a_composer_is_whole_words_in_python_and_in_the_shell():
    folia = pyharm.analyse(GROUNDS / "folia.mid")
    pieces = [replace(folia, file=f"p{n}.mid", composer=name) for n, name in enumerate(NAMES)]
    pyharm.save(pieces, "all.pl")
    for name, chosen in CHOICES.items():
        assert pyharm.subcorpus(pieces, composer=name) == [pieces[n] for n in chosen]
    asked = "".join(f"forall(piece_composer(P, '{name}'), write(P)), writeln(;).\n" for name in CHOICES)
    answers = [line for line in run("shell", "all.pl", input=asked).stdout.splitlines() if line.endswith(";")]
    assert answers == ["".join(f"p{n}" for n in chosen) + ";" for chosen in CHOICES.values()]


@pytest.mark.parametrize(
    ("genre", "taken", "left"),
    [("air", "Two Airs", "Scarborough Fair"), ("sonata", "TrioSonate_2", "Sonatina"), ("minuet", "Minuetto", "Minute")],
)
def test_a_genre_is_a_whole_word(genre, taken, left):
    pieces = [replace(pyharm.analyse(GROUNDS / "folia.mid"), title=title) for title in (taken, left)]
    assert pyharm.subcorpus(pieces, genre=genre) == pieces[:1]


@pytest.mark.skipif(sys.platform == "darwin", reason="its file names are all UTF-8")
def test_a_name_that_is_not_utf8():
    put(f"m/{LATIN}.mid", f"{LATIN}/b.mid")
    asked = "forall(piece(P, _, _), (writeln(P), why(P, 1, 1))).\n"
    for name in "a.jsonl", "a.csv", f"{LATIN}.pl":
        run("analyse", f"m/{LATIN}.mid", "-o", name)
    for source in "m", "a.jsonl", f"{LATIN}.pl":
        assert run("shell", source, input=asked).stdout.startswith("caf\\udce9\nBar 1")
    assert "caf\\udce9" in run("shell", input="load_corpus('a.jsonl'), piece(P, _, _), writeln(P).\n").stdout
    assert run("shell", ".", input=asked, cwd=LATIN).stdout.startswith("b\nBar 1")
    assert agreement("a.csv") == 100


@pytest.mark.parametrize("saved_first", [False, True])
def test_a_table_of_a_file_with_several_tunes_serves_as_labels(saved_first):
    Path("tunes.abc").write_text(TUNES)
    pyharm.save(pyharm.analyse_all("tunes.abc"), "tunes.jsonl")
    pyharm.save(pyharm.analyse_all("tunes.jsonl" if saved_first else "tunes.abc"), "tunes.csv")
    header, *rows = csv.reader(Path("tunes.csv").read_text(encoding="utf-8-sig").splitlines())

    def scored(rows, header=header):
        with Path("tunes.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return agreement("tunes.csv")

    assert scored(rows) == scored(sorted(rows, key=lambda row: row[3:5])) == scored(rows[10:]) == 100
    pyharm.fit("tunes.csv", "weights.pl")
    with pytest.raises(pyharm.PyharmError, match="holds 2 pieces"):
        scored(rows, [name.replace("number", "other") for name in header])
