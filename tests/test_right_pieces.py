"""Each piece is studied once, under its own row and name, and nothing beside it is run."""

import csv
import hashlib
import json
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


def listed(folder, listing, *cells):
    Path(listing).write_text("file,title\n" + "".join(f"{cell},{n}\n" for n, cell in enumerate(cells)))
    return [piece.title for piece in pyharm.analyse_all(folder, pieces=listing)]


@pytest.mark.parametrize(
    ("listing", "top"), [("list.csv", "C:\\Users\\me\\Music"), ("list.csv", "/home/me/old"), ("m/list.csv", "scores")]
)
def test_rows_outlast_a_renamed_folder(listing, top, caplog):
    put("m/Bach/air.mid", "m/Handel/air.mid", "m/Handel/gigue.mid")
    assert listed("m", listing, f"{top}/Handel/air.mid", f"{top}/Bach/air.mid", "gigue") == ["1", "0", "2"]
    assert not caplog.text
    assert listed("m/Handel", listing, f"{top}/Bach/air.mid", f"{top}/Handel/gigue.mid") == [None, "1"]
    assert "m/Handel/air.mid has no row" in caplog.text


def test_a_list_moves_with_the_folder_that_it_lies_in():
    put("m/air.mid", "m/gigue.mid")
    assert listed("m", "m/list.csv", "C:\\Music\\gigue.mid") == [None, "0"]
    assert listed("m", "m/list.csv", "Bach/air.mid", "m/gigue.mid") == [None, "1"]


@pytest.mark.parametrize("cell", ["air.mid", "AIR", ".\\air.mid"])
def test_a_row_means_the_file_beside_its_list_or_a_copy(cell):
    put("Bach/air.mid", "Handel/air.mid", "Handel/gigue.mid")
    assert listed("Handel", "Bach/list.csv", cell, "gigue.mid") == [None, "1"]
    assert listed(".", "Bach/list.csv", cell) == ["0", None, None]
    shutil.copy("Bach/air.mid", "Handel")
    assert listed("Handel", "Bach/list.csv", cell) == ["0", None]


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


def saved(paths, name, old=False):
    """An old analysis has no hash of its scores."""
    Path(name).parent.mkdir(exist_ok=True)
    pyharm.save(pyharm.analyse_all(paths), name)
    pieces = list(map(json.loads, Path(name).read_text().splitlines()))
    for piece in pieces if old else ():
        assert piece.pop("score_sha256") == hashlib.sha256(Path(piece["file"]).read_bytes()).hexdigest()
    Path(name).write_text("".join(json.dumps(piece) + "\n" for piece in pieces))


@pytest.mark.parametrize("old", [False, True])
def test_an_analysis_adds_nothing_when_a_score_is_deleted_or_edited_and_its_folder_renamed(old):
    put("m/a.mid", "m/b.mid", "m/c.mid")
    saved("m", "m/all.jsonl", old)
    Path("m/a.mid").replace("m/b.mid")
    assert files("m") == ["m/b.mid", "m/c.mid"]
    Path("m").rename("n")
    assert files("n") == ["n/b.mid", "n/c.mid"]


@pytest.mark.parametrize("old", [False, True])
def test_a_piece_counts_once_across_all_the_paths(old, caplog):
    put("m/a.mid", "m/b.mid")
    saved("m", "out/all.jsonl", old)
    for paths in ["m", "out"], ["out", "m"], ["out/all.jsonl", "m/a.mid", "m/b.mid"]:
        caplog.clear()
        assert files(paths) == ["m/a.mid", "m/b.mid"]
        assert caplog.text.count("out/all.jsonl: passed over") == 1
    assert run("shell", "m", "out", input="aggregate_all(count, piece(_, _, _), N).\n").stdout.startswith("N = 2")
    assert len(files(["out/all.jsonl"] * 2)) == 4
    Path("m/a.mid").unlink()
    assert files(["m", "out"]) == ["m/b.mid", "m/a.mid"]


@pytest.mark.parametrize("old", [False, True])
def test_an_analysis_of_other_scores_is_read(old, monkeypatch):
    put("Bach/air.mid", "Handel/gigue.mid")
    monkeypatch.chdir("Bach")
    saved("air.mid", "../Handel/bach.jsonl", old)
    monkeypatch.chdir("..")
    assert files("Handel") == ["Handel/gigue.mid", "air.mid"]


def test_copies_under_other_names_are_other_pieces():
    put("m/a.mid")
    shutil.copy("m/a.mid", "m/b.mid")
    saved("m/a.mid", "out/a.jsonl")
    saved("m/b.mid", "out/b.jsonl")
    assert files("m") == files("out") == files(["m/a.mid", "out/b.jsonl"]) == ["m/a.mid", "m/b.mid"]


def test_the_tunes_of_one_file_are_told_apart():
    Path("tunes.abc").write_text(TUNES)
    for piece in pyharm.analyse_all("tunes.abc"):
        piece.save(f"{piece.number}.jsonl")
    assert len(files(".")) == len(files(["1.jsonl", "2.jsonl"])) == 2


def test_a_harmonisation_is_not_its_melody():
    Path("air.abc").write_text("X:1\nM:3/4\nL:1/4\nK:C\nc d e|d c B|c3|]\n")
    pyharm.harmonise("air.abc").save("air.jsonl")
    assert [piece.method for piece in pyharm.analyse_all(".")] == ["context", "harmonise"]


def test_two_analyses_of_the_same_scores_can_be_compared():
    for method in "context", "paper":
        pyharm.save(pyharm.analyse_all(GROUNDS, method=method), f"{method}.jsonl")
    assert "passed over" not in run("compare", "context.jsonl", "paper.jsonl").stderr


def test_hard_links_count_once():
    put("m/a.mid")
    os.link("m/a.mid", "m/b.mid")
    assert files("m") == files(["m", "m/b.mid"]) == ["m/a.mid"]
    assert listed("m", "list.csv", "m/b.mid") == ["0"]


def test_a_broken_link_matters_only_if_it_might_be_read():
    put("m/a.mid")
    pyharm.save(pyharm.analyse_all("m"), "m/labels.csv")
    Path("m/notes.pdf").symlink_to("gone.pdf")
    assert (files("m"), agreement("m")) == (["m/a.mid"], 100)
    for name in "J.S. Bach", "b.mid", "c.csv":
        Path("m", name).symlink_to(f"gone {name}")
    errors = []
    files("m", on_error=errors.append)
    assert [str(error).split(":")[0] for error in errors] == ["m/J.S. Bach", "m/b.mid"]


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


NAMES = [
    *("Jacques Offenbach", "Johann Sebastian Bach", "Bach, J. S.", "JSBach", "bach_bwv1", "J.C. Bach/s", "Dvořák"),
    *("Robert Schumann/carnaval in C.mid", "Clara Schumann/romance.mid", "Concertos/Schumann", "François Couperin"),
    *("Carl Philipp Emanuel Bach", "Louis Couperin"),
]
CHOICES = {
    **dict.fromkeys(["J.S. Bach", "JS Bach", "Johann Sebastian Bach"], (1, 2, 3)),
    **{"Bach": [1, 2, 3, 4, 5, 11], "bach, j c": [5], "DVORAK": [6], "bwv 1": [4], "CPE Bach": [11]},
    **{"C. Schumann": [8], "Schumann carnaval": [7], "L. Couperin": [12]},
}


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
    run("analyse", f"m/{LATIN}.mid", "-o", f"{LATIN}.pl")
    for name in "a.jsonl", "a.csv":
        pyharm.analyse(f"m/{LATIN}.mid").save(name)
    for source in "m", "a.jsonl", f"{LATIN}.pl":
        assert run("shell", source, input=asked).stdout.startswith("caf\\udce9\nBar 1")
    assert "caf\\udce9" in run("shell", input="load_corpus('a.jsonl'), piece(P, _, _), writeln(P).\n").stdout
    assert run("shell", ".", input=asked, cwd=LATIN).stdout.startswith("b\nBar 1")
    assert agreement("a.csv") == 100


def test_a_table_of_a_file_with_several_tunes_serves_as_labels():
    Path("tunes.abc").write_text(TUNES)
    pyharm.save(pyharm.analyse_all("tunes.abc"), "tunes.jsonl")
    pyharm.save(pyharm.analyse_all("tunes.jsonl"), "again.csv")
    pyharm.save(pyharm.analyse_all("tunes.abc"), "tunes.csv")
    assert Path("again.csv").read_bytes() == Path("tunes.csv").read_bytes()
    header, *rows = csv.reader(Path("tunes.csv").read_text(encoding="utf-8-sig").splitlines())

    def scored(rows, header=header):
        with Path("tunes.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return agreement("tunes.csv")

    assert scored(rows) == scored(sorted(rows, key=lambda row: row[3:5])) == scored(rows[10:]) == 100
    pyharm.fit("tunes.csv", "weights.pl")
    with pytest.raises(pyharm.PyharmError, match="holds 2 pieces"):
        scored(rows, [name.replace("number", "other") for name in header])
