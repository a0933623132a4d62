"""A user's clauses join only the hooks and exported predicates, and the pack leaves its host as it was."""

import subprocess
import sys

import pytest
from making import GROUNDS, ROOT

import pyharm

# Each is the text after a comment, and the predicate that the message names.
TRESPASSES = {
    "facts": ("step(3). step(-3).", "step/1"),
    "rule": ("leap(X) :- X > 7.", "leap/1"),
    "guarded rule": ("leap(X), X > 7 => true.", "leap/1"),
    "grammar rule": ("predominant(_) --> harmony(vi).", "predominant/3"),
    "pushback": ("next_chord(_, X), [X] --> [X].", "next_chord/4"),
    "retractall": (":- retractall(step(_)).", "step/1"),
    "retract": (":- retract(inner_voice(alto)).", "inner_voice/1"),
    "assert": (":- assertz(step(3)).", "step/1"),
    "assert in a rule": ("go :- asserta(step(3)). :- initialization(go).", "step/1"),
    "dynamic": (":- dynamic mine/1, step/1.", "step/1"),
    "dynamic grammar": (":- true, dynamic([predominant//1]).", "predominant/3"),
    "multifile": (":- multifile step/1.", "step/1"),
    "abolish": (":- abolish(step/1).", "step/1"),
    "memo": ("remembered(step/1).", "remembered/1"),
    "library predicate": ("last(_, mine).", "last/2"),
    "system predicate": ("plus(_, _, 0).", "plus/3"),
}
HOST = """
    findall(halt(P), predicate_property(system:halt(_), wrapped(P)), Halt),
    findall(abort(P), predicate_property(system:abort, wrapped(P)), Abort),
    findall(B, clause(user:prolog_exception_hook(_, _, _, _), B), Hooks), length(Hooks, Count),
    findall(F-V, ( member(F, [answer_write_options, stack_limit, last_call_optimisation, double_quotes]),
                   current_prolog_flag(F, V) ), Flags),
    findall(op(P, T, N), current_op(P, T, user:N), Found), msort(Found, Ops),
    stream_property(Out, alias(user_output)), stream_property(Out, file_no(Number)),
    State = [Halt, Abort, Count, Flags, Ops, Number]
"""


def write(folder, text, name="rules.pl"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def swipl(folder, queries, *arguments):
    command = ["swipl", "-q", "-f", "none", *arguments]
    return subprocess.run(command, input=queries, cwd=folder, capture_output=True, text=True, timeout=120, check=False)


def test_a_change_to_an_internal_is_refused_by_name(tmp_path, capfd):
    """The cases share a top level, which is slow to start."""
    errors, queries = [], ""
    for case, (text, name) in TRESPASSES.items():
        file = write(tmp_path, f"% Mine.\n{text}\n", f"{case}.pl")
        with pytest.raises(pyharm.TheoryError) as caught:
            pyharm.Theory(file)
        message = str(caught.value)
        assert message.startswith(f"{file}:2: ")
        assert name in message
        assert "another name" in message
        errors.append(f"ERROR: {message}")
        queries += f"load_theory('{case}').\n"
        queries += "harmony:(step(2), \\+ step(3), \\+ catch(assertz(step(3)), _, fail)), write(unchanged).\n"
    assert capfd.readouterr().err == ""

    done = swipl(tmp_path, queries, ROOT / "prolog" / "harmony.pl")
    assert done.stderr.strip().splitlines() == errors
    assert done.stdout.count("unchanged") == len(TRESPASSES)


def test_an_included_file_and_a_module_are_held_to_the_same(tmp_path):
    write(tmp_path, "mine.\nstep(3).\n", "part.pl")
    with pytest.raises(pyharm.TheoryError, match=r"part\.pl:2: step/1 is a helper"):
        pyharm.Theory(write(tmp_path, ":- include(part).\n"))
    write(tmp_path, ":- module(my_steps, [step/1]).\nstep(3).\n", "steps.pl")
    with pytest.raises(pyharm.TheoryError, match=r"rules\.pl:1: step/1 is a helper"):
        pyharm.Theory(write(tmp_path, ":- use_module(steps).\n"))


def test_a_roundabout_change_is_refused_too(tmp_path):
    with pytest.raises(pyharm.TheoryError, match=r"rules\.pl: step/1 is a helper"):
        pyharm.Theory(write(tmp_path, ":- Name = step, dynamic(Name/1), assertz(step(3)).\n"))


def test_a_query_cannot_change_an_internal():
    with pytest.raises(pyharm.TheoryError, match="step/1 is a helper"):
        pyharm.Theory().query("assertz(step(3))")


def test_other_helpers_stay_the_users(tmp_path, capfd):
    """The first three are names that Python asks for, and the others those of their helpers."""
    text = "all_modes([mine]). key_tonic(_, []). tabulation(a, b). subject(a, b, c). either(a, b, c). counting(a).\n"
    theory = pyharm.Theory(write(tmp_path, text + "step(a, b).\nmine(X) :- step(X), leap(5).\n"))
    assert theory.query("all_modes(Modes), step(a, B), mine(-2), \\+ mine(3)") == [{"Modes": ["mine"], "B": "b"}]
    assert pyharm.analyse(GROUNDS / "folia.mid", theory=theory).beats == pyharm.analyse(GROUNDS / "folia.mid").beats
    assert capfd.readouterr().err == ""


def test_a_declaration_opens_checks_and_documents_its_hook(tmp_path):
    assert pyharm.Theory(write(tmp_path, "step_size(3).\n")).query("step(-3), \\+ leap(3)") == [{}]
    with pytest.raises(pyharm.TheoryError, match=r"rules\.pl:1: .*a whole number from 1"):
        pyharm.Theory(write(tmp_path, "step_size(tone).\n"))
    done = swipl(tmp_path, "help(step_size).\nhelp(hooks).\n", ROOT / "prolog" / "harmony.pl")
    assert "Argument 1 must be a whole number from 1." in done.stdout
    assert " step_size/1" in done.stdout
    assert " numeral_notes/3" not in done.stdout


def test_the_pack_adds_one_library():
    assert [file.name for file in (ROOT / "prolog").glob("*.pl")] == ["harmony.pl"]


def test_the_pack_leaves_its_host_as_it_was(tmp_path):
    write(tmp_path, ":- op(700, xfx, leads_to).\nchord_type(power, [perfect(5)]).\n")
    write(tmp_path, ":- halt.\n", "halts.pl")
    host = f"""
        :- use_module(library(prolog_wrap)).
        state(State) :- {HOST}.
        chord(_).
        use :- state(Before), pack_attach('{ROOT}', []), use_module(library(harmony), []),
            harmony:load_theory(rules), catch(harmony:load_theory(halts), pyharm(_), writeln(caught)),
            state(After), Before =@= After, \\+ exists_source(library(messages)), writeln(same).
    """
    write(tmp_path, host, "host.pl")
    done = swipl(tmp_path, "use, fail.\nchord(V), fail.\nhalt(7).\n", "host.pl")
    assert (done.stdout.split()[:2], done.stderr.strip(), done.returncode) == (["caught", "same"], "", 7)


def test_a_module_that_a_theory_loads_cannot_halt_either(tmp_path):
    write(tmp_path, ":- module(stops, []).\n:- halt.\n", "stops.pl")
    write(tmp_path, ":- use_module(stops).\n")
    done = swipl(tmp_path, "load_theory(rules).\nwrite(survived).\n", ROOT / "prolog" / "harmony.pl")
    assert "may not call halt" in done.stderr
    assert "stops.pl:2" in done.stderr
    assert "survived" in done.stdout


def test_python_leaves_the_engine_as_it_was(tmp_path):
    file = write(tmp_path, "stop :- Goal = halt, Goal.\n")
    script = f"""
import pyharm, pyswip
def state():
    return list(pyswip.Prolog.query({" ".join(HOST.split())!r}))[0]["State"]
list(pyswip.Prolog.query("use_module(library(prolog_wrap))"))
before, theory = state(), pyharm.Theory({str(file)!r})
try: theory.query("stop")
except pyharm.TheoryError as error: print(error)
print(theory.query("mode(major)"), state() == before)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=True)
    assert done.stdout == f"{file}:1: A theory may not call halt. Remove the call.\n[{{}}] True\n"
