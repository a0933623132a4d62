"""A theory's files may have any line ends, and a theory or a thread that is gone leaves nothing in Prolog."""

import gc
import os
import pickle
import subprocess
import threading
from contextlib import suppress

import pytest
from making import GROUNDS

import pyharm
from pyharm.theory import engine

ENDS = pytest.mark.parametrize("ends", [["\r"], ["\r\n"], ["\r", "\r\n", "\n"]], ids=["CR", "CRLF", "mixed"])


def write(path, lines, ends=("\n",), encoding="utf-8"):
    path.write_bytes("".join(line + ends[n % len(ends)] for n, line in enumerate(lines)).encode(encoding))
    return path


def three_files(folder, ends):
    write(folder / "part.pl", ["% A part.", "mine(part)."], ends, "utf-8-sig")
    write(folder / "helper.pl", ["% A module.", f":- module({folder.name}, [helped/1]).", "helped(module)."], ends)
    lines = ["% Mine.", ":- use_module(helper).", "mine('é♯').", ":- include(part).", "mine(X) :-", "helped(X)."]
    return write(folder / "mine.pl", lines, ends)


@ENDS
def test_any_line_ends_load_here_and_from_a_copy(tmp_path, ends):
    theory = pyharm.Theory(three_files(tmp_path, ends))
    found, sent = theory.query("mine(X)"), pickle.dumps(theory)
    del theory
    gc.collect()
    copy = pickle.loads(sent)
    assert found == copy.query("mine(X)") == [{"X": "é♯"}, {"X": "part"}, {"X": "module"}]


@ENDS
def test_any_line_ends_load_in_plain_swipl(tmp_path, ends):
    goal = f"load_theory('{three_files(tmp_path, ends)}'), aggregate_all(count, mine(_), N), print(N)"
    command = ["swipl", "-q", "-f", "none", "-g", goal, "-t", "halt", engine.PROLOG / "harmony.pl"]
    assert subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=True).stdout == b"3"


@ENDS
@pytest.mark.parametrize(("line", "said"), [("broken(.", "in `broken\\(.`"), ("a :- missing.", "missing/0 is not")])
def test_a_fault_names_its_line_with_any_line_ends(tmp_path, ends, line, said):
    write(tmp_path / "part.pl", ["% A part.", "fine.", "% Then:", line, "good."], ends)
    with pytest.raises(pyharm.TheoryError, match=rf"part\.pl:4: .*{said}"):
        pyharm.Theory(write(tmp_path / "mine.pl", ["% Mine.", ":- include(part)."], ends))


def held(theory):
    gc.collect()
    return theory.query(
        "statistics(modules, Modules), statistics(threads, Threads),"
        "aggregate_all(count, pyharm_loading:theory_source(_, _, _, _), Sources),"
        "aggregate_all(count, pyharm_memo:known(_, _, _, _), Answers)"
    )


def test_theories_and_threads_that_are_gone_leave_nothing(tmp_path):
    kept = pyharm.Theory()
    good = write(tmp_path / "good.pl", [":- table t/1.", "t(1).", ":- t(_)."])
    bad = write(tmp_path / "bad.pl", ["fine.", "broken(."])

    def use():
        pyharm.analyse(GROUNDS / "folia.mid", theory=good)
        with suppress(pyharm.TheoryError):
            pyharm.Theory(bad)
        thread = threading.Thread(target=lambda: pyharm.Theory(good).key("D minor"))
        thread.start()
        thread.join()
        return held(kept)

    use()
    assert use() == use()


def test_a_theory_may_be_discarded_during_a_request():
    kept, gone = pyharm.Theory(), pyharm.Theory()
    with engine._lock:
        del gone
    assert kept.ask("succ", 1) == 2


def test_a_theory_that_lent_a_predicate_may_be_discarded(tmp_path):
    pyharm.Theory(
        write(tmp_path / "a.pl", ["lent(1).", ":- export(lent/1), context_module(M), loan:import(M:lent/1)."])
    )
    assert pyharm.Theory().query("garbage_collect_atoms, loan:lent(X)") == [{"X": 1}]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_during_another_threads_request_can_use_and_discard_theories():
    kept, gone = pyharm.Theory(), pyharm.Theory()
    thread = threading.Thread(target=kept.query, args=["sleep(0.2)"])
    thread.start()
    while thread.is_alive() and not engine._lock.locked():
        pass
    if not (child := os.fork()):
        del gone
        os._exit(engine._lock.locked() or pyharm.Theory().ask("succ", 1) != 2)
    thread.join()
    assert os.waitpid(child, 0)[1] == 0
