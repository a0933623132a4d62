"""Finds as rows, tables and excerpts, from Python and from the shell; and the Python that the shell leaves behind."""

import csv
import os
import random
import re
import select
import shutil
import signal
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from making import GROUNDS, ROOT, run, write_midi
from terminal import TopLevel

import pyharm
from pyharm.io.page import excerpts

PATTERN = "in_key(Key), numeral('VII'), numeral(Next), at(_, _)"
CLEFS = "X:1\nM:3/4\nL:1/4\nK:D\n[DFA]3|[K:clef=bass][G,,B,,D,]3|[A,,C,E,]3|[D,F,A,]3|]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(GROUNDS / "folia.mid", tmp_path)


def table(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


def text(name):
    return Path(name).read_text(encoding="utf-8")


def test_rows_are_those_of_the_segments():
    piece = pyharm.analyse("folia.mid")
    finds, columns = pyharm.search(PATTERN, piece), piece.segment_columns()
    chords = list(zip(*(columns[name] for name in ("bar", "numeral", "onset_quarters", "duration_quarters"))))
    expected = [
        (bar, onset, end + length - onset, f"VII {second}", second, "D minor", "D minor", "folia.mid")
        for (bar, first, onset, _), (_, second, end, length) in pairwise(chords)
        if first == "VII"
    ]
    names = "bar", "onset_quarters", "duration_quarters", "numerals", "Next", "Key", "local_key", "file"
    assert [tuple(map(row.get, names)) for row in finds] == expected
    assert len(expected) == 4


def test_the_shell_writes_the_same_table_and_guards_files():
    pyharm.search(PATTERN, "folia.mid").save("python.csv")
    Path("mine.csv").write_text("my own\n")
    os.link("folia.mid", "score.csv")
    names = "shell.csv", "shell.csv", "mine.csv", "score.csv", "a.txt"
    done = run("shell", "folia.mid", input="".join(f"save_finds(({PATTERN}), '{name}').\n" for name in names))
    assert done.stdout.count("Wrote 4 finds to shell.csv") == 2
    assert text("shell.csv") == text("python.csv")
    assert list(table("shell.csv")[0])[-3:] == ["Key", "Next", "checksum"]
    assert text("mine.csv") == "my own\n"
    for cause in "corrected by hand", "is also an input", "End it in .csv, .html, .svg":
        assert cause in done.stderr


def test_a_slice_of_the_finds_is_saved_too():
    pyharm.search(f"{PATTERN}.", "folia.mid")[1:3].save("a.csv")
    assert [row["bar"] for row in table("a.csv")] == ["6", "12"]


def test_the_shell_helps_with_missing_quotes_and_shows_a_pattern_as_it_was_typed():
    asked = "save_finds(any, out/a.csv).", "save_finds((chord(V), chord(_), chord(_Third)), 'a.html')."
    asked += "load_theory(mine.pl).", "load_corpus(saved.json)."
    done = run("shell", "folia.mid", input="\n".join(asked) + "\n")
    assert re.findall("as in '(.*)'", done.stderr) == ["out/a.csv", "mine.pl", "saved.json"]
    assert "dict" not in done.stderr
    assert "Did you mean chord('V')?" in done.stderr
    assert "<h1>chord(V), chord(_), chord(_)</h1>" in text("a.html")


def test_a_search_leaves_the_theory_as_it_was_and_knows_its_patterns():
    Path("mine.pl").write_text("relative --> chord('VII'), chord('III').\n")
    theory = pyharm.Theory("mine.pl")
    theory.query("load_corpus(sarabandes)")
    piece = pyharm.analyse("folia.mid", theory=theory)
    Path("mine.pl").unlink()
    assert [(row["piece"], row["bar"]) for row in pyharm.search("relative", [piece, piece])] == [
        *(("folia", 4), ("folia", 12)),
        *(("folia_2", 4), ("folia_2", 12)),
    ]
    assert len(theory.query("piece(Piece, _, _)")) == 24


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        *(("", "Give the pattern"), ("chord(", "yntax"), ("nope", "not a pattern")),
        *(("Prinner", "^Prinner is not a pattern"), ("chord(i). chord(v)", "full stop")),
    ],
)
def test_a_bad_pattern_is_refused(pattern, cause):
    with pytest.raises(pyharm.PyharmError, match=cause):
        pyharm.search(pattern, "folia.mid")


def test_pieces_that_lack_the_notes_which_a_pattern_reads_are_reported(caplog):
    piece = pyharm.analyse("folia.mid")
    Path("folia.mid").unlink()
    assert {row["piece"] for row in pyharm.search("tune(1)", [piece, piece.without_score()])} == {"folia"}
    assert "Not searched: 1 of 2 pieces" in caplog.text


def test_an_excerpt_has_the_finds_bars_with_the_clef_and_key_in_force():
    Path("a.abc").write_text(CLEFS)
    (path,) = pyharm.search("chord('V'), chord('I')", "a.abc", key="D").save("a.svg")
    picture = ElementTree.parse(path)

    def drawn(kind):
        return picture.findall(f".//{{*}}g[@class='{kind}']")

    assert (len(drawn("measure")), len(drawn("keyAccid")), len(drawn("note"))) == (2, 2, 6)
    assert drawn("clef")[0][0].get("href").startswith("#E062")  # SMuFL's F clef
    assert picture.findall(".//{*}circle")


def test_a_page_lists_every_find_and_engraves_the_first(monkeypatch):
    monkeypatch.setattr(excerpts, "MOST_EXCERPTS", 2)
    finds = pyharm.search(PATTERN + ", {Text = '<script>'}", "folia.mid")
    finds.reverse()
    del finds[-1]
    finds.save("a.html")
    assert re.findall(r"<h2>\d\. folia, bar (\d+)", text("a.html")) == ["14", "12", "6"]
    assert (text("a.html").count('class="system"'), text("a.html").count('class="bars"')) == (2, 1)
    assert "<script>" not in text("a.html")
    with pytest.raises(pyharm.PyharmError, match="pictures are made of 1 to 2"):
        finds.save("a.svg")


def test_a_saved_analysis_has_excerpts_only_while_its_score_is_unchanged():
    pyharm.analyse("folia.mid").save("a.json")
    pyharm.search(PATTERN, "a.json").save("a.html")
    assert text("a.html").count('class="system"') == 4
    shutil.copy(GROUNDS / "romanesca.mid", "folia.mid")
    pyharm.search(PATTERN, "a.json").save("a.html")
    assert "<svg" not in text("a.html")
    assert "<li><small>4</small> VII</li><li><small>5</small> III</li>" in text("a.html")
    done = run("shell", "a.json", input=f"save_finds(({PATTERN}), 'b.html').\nwhy(folia, 2).\n")
    assert "<svg" not in text("b.html")
    assert "No score of folia is loaded" in done.stderr


def test_a_saved_analysis_is_not_searched_by_the_notes_of_a_score_that_has_changed():
    pyharm.analyse("folia.mid").save("a.json")
    assert pyharm.search("tune(1), tune(7)", "a.json") == pyharm.search("tune(1), tune(7)", "folia.mid") != []
    shutil.copy(GROUNDS / "romanesca.mid", "folia.mid")
    with pytest.raises(pyharm.PyharmError, match="reads notes"):
        pyharm.search("tune(1), tune(7)", "a.json")


def test_the_score_of_a_saved_analysis_is_heard_by_the_same_theory():
    rng = random.Random(1)
    write_midi(Path("played.mid"), [(60 + n % 5, n / 3 + rng.uniform(0.005, 0.03), 0.3) for n in range(48)])
    Path("duple.pl").write_text(":- retractall(division_odds(_, _)).\ndivision_odds(16, 1).\n")
    piece = pyharm.analyse("played.mid", theory="duple.pl")
    piece.save("a.json")
    asked = "findall(_T, event(_, _, _T, _), _Ts), print(_Ts).\nwhy(played, 2).\n"
    done = run("shell", "a.json", "--theory", "duple.pl", input=asked)
    assert str(piece.notes.onset.tolist()).replace(" ", "") in done.stdout
    assert "Bar 2, beat 1" in done.stdout


def test_why_is_true_of_what_was_loaded():
    expected = run("explain", "folia.mid", "--bar", 8).stdout
    run("analyse", "folia.mid", "--pin", "8=v", "-o", "pinned.pl")
    asked = "load_corpus('pinned.pl').\nwhy(folia, 8).\n"
    done = run("shell", "folia.mid", input=f"delete_file('folia.mid').\nwhy(folia, 8).\n{asked}")
    assert done.stdout.count(expected) == done.stdout.count("Bar 8, beat 1") == 1
    assert "their reasons are lost" in done.stderr


def test_show_opens_a_page_in_the_browser(tmp_path):
    os.mkfifo("seen")
    (browser := tmp_path / "browser").write_text('#!/bin/sh\ncp "${1#file://}" copy.html\necho > seen\n')
    browser.chmod(0o755)
    asked = f"show_finds(({PATTERN}), folia, 12).\nread_file_to_string(seen, _, []).\n"
    done = run("shell", "folia.mid", input=asked, env=os.environ | {"BROWSER": str(browser)})
    assert "Showing 1 find." in done.stdout
    assert re.findall("<h2>(.*?)</h2>", text("copy.html")) == ["1. folia, bar 12, beat 1"]


def test_plain_swipl_says_what_is_needed():
    goal = "load_corpus(sarabandes), save_finds(any, 'a.csv')"
    words = ["swipl", "-q", "-f", "none", "-g", goal, "-t", "halt", ROOT / "prolog" / "harmony.pl"]
    assert "Start `pyharm shell`" in subprocess.run(words, capture_output=True, text=True).stderr


@pytest.mark.parametrize("killed", [False, True])
def test_no_process_outlives_the_shell(killed):
    """Every process of the shell holds a pipe, which is at its end only when all have gone."""
    watched, held = os.pipe()
    words = [sys.executable, "-m", "pyharm", "shell", "folia.mid"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, pass_fds=[held]) as shell:
        os.close(held)
        print("why(folia, 1, 1).", file=shell.stdin, flush=True)
        assert shell.stdout.readline().startswith("Bar 1")
        if killed:
            shell.kill()
        else:
            print("halt(3).", file=shell.stdin, flush=True)
        assert shell.wait(60) == (-signal.SIGKILL if killed else 3)
    assert select.select([watched], [], [], 60)[0]
    os.close(watched)


def test_an_interrupted_page_is_not_written_and_the_shell_goes_on():
    top_level = TopLevel()
    try:
        top_level.start(f"{sys.executable} -m pyharm shell folia.mid", dict(os.environ))
        stopped = "catch(call_with_time_limit(0.3, save_finds((any, gap, at(Bar, _)), 'a.html')), Error, true)."
        assert "time_limit_exceeded" in top_level.ask(stopped, 0)
        assert top_level.ask("why(folia, 2, 1).", 0).startswith("Bar 2, beat 1: V")
    finally:
        top_level.close()
    assert os.listdir() == ["folia.mid"]  # noqa: PTH208
