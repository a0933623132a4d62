"""A file means the same after another program, or an earlier pyharm, has saved it in its own way."""

import csv
import os
import shutil
from pathlib import Path

import pytest
from making import GROUNDS, run

import pyharm


@pytest.fixture(autouse=True)
def _beside_a_score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(GROUNDS / "folia.mid", tmp_path)


def rewrite(table, change):
    rows = [change(row) for row in csv.DictReader(Path(table).read_text(encoding="utf-8-sig").splitlines())]
    with Path(table).open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.parametrize("end", [b"\r", b"\r\n"])
def test_any_line_ends(end):
    pieces = list(pyharm.analyse_all(GROUNDS))
    for name in "a.jsonl", "a.pl":
        pyharm.save(pieces, name)
        Path(name).write_bytes(Path(name).read_bytes().replace(b"\n", end))
        assert run("shell", name, input="aggregate_all(count, piece(_, _, _), N).\n").stdout.strip() == "N = 3."
        assert pyharm.Theory().query(f"load_corpus('{Path(name).absolute()}'), piece(folia, _, M)") == [{"M": "3/4"}]
    assert [piece.beats for piece in pyharm.analyse_all("a.jsonl")] == [piece.beats for piece in pieces]
    Path("mine.pl").write_bytes(b"% Mine\n:- include(more).\n".replace(b"\n", end))
    Path("more.pl").write_bytes("% More\nmine(zoë).\n".encode().replace(b"\n", end))
    asked = "consult(mine).\nmine(Name), atom_length(Name, 3).\n"
    assert "Name = zo" in run("shell", input=asked, env=os.environ | {"LC_ALL": "C.UTF-8"}).stdout


@pytest.mark.parametrize("numeral", ["IV", ""])
def test_a_root_with_a_decimal_point(numeral):
    pyharm.analyse("folia.mid").save("a.csv")
    rewrite("a.csv", lambda row: row | {"numeral": numeral} if row["bar"] == "2" else row)
    expected = pyharm.accuracy("a.csv").scores
    rewrite("a.csv", lambda row: row | {"root": f"{row['root']}.0"})
    assert pyharm.accuracy("a.csv").scores == expected


def test_tunes_without_numbers_go_by_their_titles():
    tunes = [(1, "Air", "C", "[CEG]3|[B,DG]3|[CEG]3"), (2, "Jig", "G", "[GBd]3|[CEG]3|[DFA]3|[GBd]3")]
    Path("tunes.abc").write_text("".join("X:{}\nT:{}\nM:3/4\nL:1/4\nK:{}\n{}|]\n\n".format(*tune) for tune in tunes))
    pyharm.save(pyharm.analyse_all("tunes.abc"), "a.csv")
    rewrite("a.csv", lambda row: {name: cell for name, cell in row.items() if name != "number"})
    scores = pyharm.accuracy("a.csv").scores
    assert (scores["beats"], scores["local_key"]) == (21, 100)


def test_a_theory_whose_path_is_not_utf8():
    (folder := Path(os.fsdecode(b"caf\xe9"))).mkdir()
    (folder / "m.pl").write_text("mine.\n")
    with pytest.raises(pyharm.PyharmError, match="path must be UTF-8"):
        pyharm.Theory(folder / "m.pl")
