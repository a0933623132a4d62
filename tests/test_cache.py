"""What is kept between runs never changes a result, whatever happens to the rules or to the cache."""

import json
import os
import resource
import shutil
import subprocess
import sys

import making
import pytest
from making import GROUNDS, ROOT

from pyharm.theory.cache import MOST_ENTRIES, PREFIX, Cache

SCRIPT = """
import json, sys, pyharm
from pyharm.theory import theory

asked, request = [], theory.request
theory.request = lambda *words, **named: asked.append(repr(words)) or request(*words, **named)
{first}
piece = pyharm.analyse(sys.argv[1], theory=globals().get("rules"))
slow = [word for word in ("writing", "tabulation") if word in "".join(asked)]
print(json.dumps([[segment.numeral for segment in piece.segments], piece.confidence, slow]))
"""
NO_CHORD_WEIGHTS = "retractall(weight(chord, _, _))"


def start(home, first="", root=ROOT, **more):
    environment = os.environ | {"XDG_CACHE_HOME": str(home), "PYTHONPATH": str(root)}
    words = [sys.executable, "-B", "-c", SCRIPT.format(first=first), GROUNDS / "folia.mid"]
    return subprocess.Popen(words, env=environment, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **more)


def finish(process):
    """The analysis, and which slow steps it took."""
    printed, said = process.communicate()
    assert (process.returncode, said) == (0, b"")
    *analysis, slow = json.loads(printed)
    return analysis, slow


def run(*arguments, **named):
    return finish(start(*arguments, **named))


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    home = tmp_path_factory.mktemp("first")
    analysis, slow = run(home)
    assert slow == ["writing", "tabulation"]
    return home, analysis


@pytest.fixture
def right(first_run):
    return first_run[1]


@pytest.fixture
def warm(first_run, tmp_path):
    return shutil.copytree(first_run[0], tmp_path / "it's $HOME ♯")


def test_a_later_run_compiles_and_tabulates_nothing(warm, right):
    assert run(warm) == (right, [])


def test_damaged_entries_are_made_again(warm, right):
    entries = sorted((warm / "pyharm").iterdir())
    contents = [entry.read_bytes() for entry in entries]
    for number, (entry, data) in enumerate(zip(entries, contents)):
        another = contents[number - 1]
        entry.write_bytes([data[: len(data) // 2], data[:-9] + b"7" + data[-8:] + b" ", b"", another][number % 4])
    assert run(warm) == (right, ["writing", "tabulation"])
    assert run(warm) == (right, [])


def test_runs_may_fill_it_together(tmp_path, right):
    assert [finish(each)[0] for each in [start(tmp_path) for _ in range(3)]] == [right] * 3
    assert run(tmp_path) == (right, [])


def test_a_place_that_cannot_be_written_costs_only_time(tmp_path, right):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file") == (right, ["tabulation"])


def test_a_disk_that_fills_leaves_no_part_of_an_entry(tmp_path, right):
    assert run(tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)))[0] == right
    assert len(list((tmp_path / "pyharm").iterdir())) <= 1  # where SWI-Prolog is


def test_an_edited_rule_is_never_stale(tmp_path, right):
    root = tmp_path / "copy"
    for part in "pyharm", "prolog":
        shutil.copytree(ROOT / part, root / part)
    weights = root / "prolog" / "harmony" / "analysis" / "weights.pl"
    assert run(tmp_path, root=root)[0] == right
    text, status = weights.read_text(), weights.stat()
    weights.write_text(text.replace("\nweight(chord,", "\n%eight(chord,"))  # the same size and time
    os.utime(weights, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert run(tmp_path, root=root)[0] != right
    meanwhile = f"theory.built_in(); import os; os.replace('was', {str(weights)!r}); rules = pyharm.Theory()"
    (root / "was").write_text(text)
    assert run(tmp_path, meanwhile, root)[0] == right
    assert run(tmp_path, root=root) == (right, [])
    with (root / "pyharm" / "analysis" / "crf" / "note_facts.py").open("a") as code:
        code.write("# The tables depend on this too.\n")
    assert run(tmp_path, root=root) == (right, ["tabulation"])


def test_a_users_file_or_query_neither_reads_nor_writes_answers(warm, tmp_path, right):
    (tmp_path / "mine.pl").write_text(f":- {NO_CHORD_WEIGHTS}.\n")
    by_file, by_query = f"rules = {str(tmp_path / 'mine.pl')!r}", f"theory.built_in().query('{NO_CHORD_WEIGHTS}')"
    assert run(warm, by_file)[0] == run(warm, by_query)[0] == run(tmp_path, by_query)[0] != right
    assert run(tmp_path) == (right, ["tabulation"])


def test_compiled_rules_can_be_dropped_after_a_faulty_file(warm, tmp_path, right):
    (tmp_path / "bad.pl").write_text("broken(.\n")
    first = (
        f"try: pyharm.Theory({str(tmp_path / 'bad.pl')!r})\nexcept pyharm.TheoryError: pass\nimport gc; gc.collect()"
    )
    assert run(warm, first) == (right, [])


def test_the_shell_starts_from_compiled_rules_and_can_build_them_afresh(tmp_path):
    (tmp_path / "mine.pl").write_text("chord_type(sus4, [perfect(4), perfect(5)]).\n")
    asked = (
        "pyharm_loading:theory_source(harmony, theory, _, Source), file_base_name(Source, Name), write(Name), fail.\n"
        "load_theory(mine), load_theory(mine), chord_notes(chord(d, Type), [d, g, a]).\n"
    )
    options = {"input": asked, "cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path)}}
    for _ in "writing", "reading":
        done = making.run("shell", **options)
        assert done.stdout.split()[0].startswith(PREFIX) and "Type = sus4" in done.stdout and not done.stderr


@pytest.fixture
def rules(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (folder := tmp_path / "rules").mkdir()
    (folder / "a.pl").write_text("a.")
    return folder


def test_another_engine_has_its_own_entries(rules):
    Cache.of_user(rules).for_engine("9.0").write("name", b"data")
    assert [Cache.of_user(rules).for_engine(engine).read("name") for engine in ("9.0", "9.2")] == [b"data", None]


def test_nothing_is_kept_if_a_rule_was_edited_meanwhile(rules):
    kept = Cache.of_user(rules)
    (rules / "a.pl").write_text("b.")
    kept.write("name", b"data")
    assert kept.read("name") is None


def test_the_oldest_entries_go_and_other_files_stay(rules, tmp_path):
    kept = Cache.of_user(rules)
    (other := tmp_path / "pyharm" / "notes.txt").touch()
    for number in range(MOST_ENTRIES + 3):
        kept.write(str(number), b"data")
        os.utime(kept.path(str(number)), (number, number))
    assert [number for number in range(MOST_ENTRIES + 3) if not kept.read(str(number))] == [0, 1, 2]
    assert other.exists()


def test_a_folder_that_others_can_write_to_is_not_used(rules, tmp_path):
    assert Cache.of_user(rules)
    (tmp_path / "pyharm").chmod(0o777)
    assert Cache.of_user(rules) is None
