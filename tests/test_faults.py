"""A fault in a user's file is one line that names its place, wherever the file is loaded."""

import json
import signal
import subprocess
import sys

import pytest
from making import GROUNDS, ROOT, refusal, run

import pyharm

SUS = "chord_type(sus4, [perfect(4), perfect(5)]).\n"
LOOP = "spin :- repeat, fail.\n"

# Each is the text after a sound first line, the line at fault, and what the message says.
FAULTS = {
    "syntax error": ("chord_type(x [major(3)]).\n", 2, "Syntax error"),
    "undefined predicate": ("mine(X) :- forall(member(Y, X), chord_tone(Y, _)).\n", 2, "Did you mean chord_tones/2"),
    "undefined in a pattern": ("mine --> chord('V'), nothing.\n", 2, "nothing/2 is not defined"),
    "undefined directive": (":- nothing.\n", 2, "nothing/0 is not defined"),
    "failing directive": (":- retract(phrase_bars(5)).\n", 2, "directive failed"),
    "looping rule": ("chord_type(x, _) :- spin.\n" + LOOP, 3, "does not end"),
    "looping directive": (":- repeat, fail.\n", 2, "does not end"),
    "looping initialization": (LOOP + ":- initialization(spin).\n", 2, "does not end"),
    "slow loop": ("chord_type(x, _) :- length(_, N), N < 0.\n", 2, "does not end"),
    "endless answers": ("completion_bass(N, root) :- between(1, inf, N).\n", 2, "does not end"),
    "left recursion": ("chord_type(x, [_|T]) :- chord_type(x, T), true.\n", 2, "without end"),
    "stack overflow": ("chord_type(x, _) :- deep(0).\ndeep(N) :- M is N + 1, deep(M), M > 0.\n", 3, "without end"),
    "halt in a directive": (":- halt.\n", 2, "may not call halt"),
    "halt in a rule": ("movement_cost(_, _) :- halt(3).\n", 2, "may not call halt"),
    "hidden halt": ("chord_type(x, _) :- atom_string(Goal, halt), Goal.\n", 2, "may not call halt"),
    "arithmetic": ("completion_bass(Rank, root) :- Rank is one + 1.\n", 2, "one/0"),
    "thrown term": ("completion_bass(_, _) :- throw(oops).\n", 2, "threw oops"),
    "no intervals": ("chord_type(x, [foo]).\n", 2, "chord_type(x, [foo]), argument 2 must be a list of intervals"),
    "impossible interval": ("chord_type(x, [major(5)]).\n", 2, "list of intervals"),
    "short scale": ("mode_scale(x, [major(2), major(3)]).\n", 2, "six intervals"),
    "unbound answer": ("completion_bass(_, root).\n", 2, "finite number"),
    "no number": (":- retractall(movement_cost(_, _)).\nmovement_cost(_, far).\n", 3, "finite number"),
    "shadowed clause": ("phrase_bars(8).\n", 2, ":- retractall(phrase_bars(_))."),
    "shadowed rule": ("movement_cost(N, Cost) :- Cost is N * N.\n", 2, ":- retractall(movement_cost(_, _))."),
    "misspelt hook": ("chord_typ(x, [major(3)]).\n", 2, "Did you mean chord_type/2"),
    "wrong arity": ("chord_type(x, major(3), perfect(5)).\n", 2, "Did you mean chord_type/2"),
    "misspelt note": ("chord_type(x, []) :- note_pitch(h, _).\n", 2, "h is not a note"),
    "weight": ("weight(chord, mine, heavy).\n", 2, "finite number"),
    "cadence": ("cadence(mine, degree(0)).\n", 2, "list of facts"),
    "misspelt evidence": ("evidnce(chord(major), mine, []).\n", 2, "Did you mean evidence/3"),
    "abort": (":- abort.\n", 2, "may not call abort"),
    "consulted file": (":- ensure_loaded(small).\n", 2, ":- include(small)."),
    "module header": (":- module(mine, []).\n", 2, "module header"),
}


def write(tmp_path, text, name="rules.pl"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def swipl(queries, cwd):
    command = ["swipl", "-q", "-f", "none", ROOT / "prolog" / "harmony.pl"]
    return subprocess.run(command, input=queries, cwd=cwd, capture_output=True, text=True, timeout=300, check=True)


@pytest.mark.parametrize("names", [list(FAULTS)[start::4] for start in range(4)], ids=lambda names: names[0])
def test_python_and_the_shell_give_the_same_line_and_survive(tmp_path, names):
    """Several faults share a top level, which is slow to start."""
    small = write(tmp_path, ":- retractall(work_limit(_)).\nwork_limit(2000000).\n", "small.pl")
    other, errors, queries = pyharm.Theory(), [], "load_theory(small).\n"
    for name in names:
        text, line, words = FAULTS[name]
        file = write(tmp_path, SUS + text, f"{name}.pl")
        other.query("garbage_collect, trim_stacks")  # stacks that earlier tests grew would outlast the steps
        with pytest.raises(pyharm.TheoryError) as caught:
            pyharm.Theory(small, file)
        assert str(caught.value).startswith(f"{file}:{line}: ")
        assert words in str(caught.value)
        assert other.query("phrase_bars(N)") == [{"N": 4}], name
        errors.append(f"ERROR: {caught.value}")
        queries += f"garbage_collect, trim_stacks, load_theory('{name}').\n\\+ chord_type(sus4, _), write(survived).\n"
    assert pyharm.Theory().query("phrase_bars(N)") == [{"N": 4}]

    done = swipl(queries, tmp_path)
    assert done.stderr.strip().splitlines() == errors
    assert done.stdout.count("survived") == len(names)


@pytest.mark.parametrize("command", [("analyse", GROUNDS / "folia.mid"), ("compose",), ("shell",)], ids=lambda c: c[0])
def test_a_command_refuses_in_one_line(tmp_path, command):
    file = write(tmp_path, SUS + ":- halt.\n")
    assert refusal(*command, "--theory", file).startswith(f"{file}:2: ")


@pytest.mark.parametrize(
    ("body", "words"), [("repeat, fail", "does not end"), ("resolves(A, B)", "without end"), ("A > B", "Type error")]
)
def test_a_fault_that_shows_only_in_an_analysis_names_its_rule(tmp_path, body, words):
    file = write(tmp_path, f":- retractall(resolves(_, _)).\nresolves(A, B) :- A \\== B, {body}.\n")
    theory = pyharm.Theory(file)
    with pytest.raises(pyharm.TheoryError, match=rf"rules\.pl:2: .*{words}"):
        theory.ask("paper_reading", "triads", "major", [[[0, 5, 7], [0, 4, 7]]])
    assert theory.ask("phrase_bars") == 4


@pytest.mark.parametrize(("body", "words"), [("repeat, fail", "does not end"), ("G = halt, G", "may not call halt")])
def test_a_fault_in_an_evidence_rule_names_it(tmp_path, body, words):
    theory = pyharm.Theory(write(tmp_path, f"evidence(chord(major), mine, []) :- {body}.\n"))
    with pytest.raises(pyharm.TheoryError, match=rf"rules\.pl:1: .*{words}"):
        pyharm.analyse(GROUNDS / "folia.mid", theory=theory)


def test_a_rule_can_blame_a_clause(tmp_path):
    file = write(tmp_path, "mine.\nblame(_) :- clause(mine, _, Ref), throw(pyharm(bad_clause(Ref, 'Not so.'))).\n")
    with pytest.raises(pyharm.TheoryError, match=r"rules\.pl:1: Not so\.$"):
        pyharm.Theory(file).ask("blame")


def test_an_unbound_answer_does_not_reach_python(tmp_path):
    with pytest.raises(pyharm.TheoryError, match="unbound variable"):
        pyharm.Theory(write(tmp_path, "mine([1, _]).\n")).ask("mine")


def test_warnings_and_printing_stay_out_of_the_json(tmp_path):
    file = write(tmp_path, "mine(Unused).\n:- writeln(hello), format(user_output, 'again', []).\nother.\nmine(2).\n")
    done = run("analyse", GROUNDS / "folia.mid", "--theory", file, "--format", "json")
    assert json.loads(done.stdout)["tonic"] == "D"
    assert done.stderr == f"Warning: {file}:1: Singleton variables: [Unused]\nhello\nagain"


def test_the_limits_allow_a_piece_of_100_000_beats(tmp_path):
    beats = [[[0, 5, 7], [0, 4]], [[7, 11, 2, 5], [7, 2]], [[9], [9, 0, 2]], [[5, 9, 0], []]] * 25_000
    assert len(pyharm.Theory(write(tmp_path, SUS)).ask("paper_reading", "sevenths", "major", beats)) == 200_000


@pytest.mark.parametrize("text", [":- wait.", ":- initialization(wait).", "chord_type(_, _) :- wait."])
def test_ctrl_c_stops_a_file_that_waits(tmp_path, text):
    # SWI-Prolog's timer thread swallows a signal that comes as it starts. Once an alarm has rung, it has started.
    ring = "catch(call_with_time_limit(0.01, (repeat, sleep(0.01), fail)), _, true)"
    file = write(tmp_path, f"wait :- {ring}, writeln(waiting), repeat, sleep(0.05), fail.\n{text}\n")
    script = f"import pyharm\ntry: pyharm.Theory({str(file)!r})\n"
    script += "except KeyboardInterrupt: print(pyharm.Theory().ask('phrase_bars'))"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert process.stderr.readline() == b"waiting\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60) == (b"4\n", b"")
        finally:
            process.kill()


def test_two_theories_keep_their_own_clauses_and_operators(tmp_path):
    one = pyharm.Theory(write(tmp_path, SUS + ":- op(700, xfx, leads_to).\nmine(1).\n"))
    other = pyharm.Theory(write(tmp_path, ":- retractall(seventh_type(_, _, _)).\nmine(2).\n"))
    question = "mine(N), chord_notes(chord(_, Type), Notes), Notes = [g, _, d, f]"
    assert one.query("mine(N), chord_notes(C, [c, f, g])") == [{"N": 1, "C": "chord(c, sus4)"}]
    assert other.query("chord_notes(C, [c, f, g])") == other.query(question) == []
    assert len(one.query(question)) == 2
    assert other.query("current_op(_, _, leads_to)") == []


@pytest.mark.parametrize("again", ["load_theory(rules)", "make"])
def test_loading_a_file_again_gives_the_edited_theory(tmp_path, again):
    write(tmp_path, SUS + ":- retractall(completion_bass(1, _)).\nmine(old).\ngone.\n")
    write(tmp_path, "chord_type(power, [perfect(5)]).\nmine(new).\n", "edited.pl")
    write(tmp_path, ":- retractall(phrase_bars(_)).\nphrase_bars(8).\n", "other.pl")
    report = (
        "findall(T, (key_chord('C', _, chord(c, T)), \\+ sub_atom(T, 0, _, _, major)), Ts), findall(M, mine(M), Ms), "
        "once(completed_chord('C', [c, e], N, _)), findall(B, phrase_bars(B), Bs), "
        "aggregate_all(count, piece(_, _, _), Ps), (Goal = gone, catch(Goal, _, fail) -> G = here ; G = gone), "
        "print(seen(Ts, Ms, N, Bs, Ps, G)), nl, fail.\n"
    )
    edit = "copy_file('edited.pl', 'rules.pl'), get_time(T), L is T + 9, set_time_file('rules.pl', _, [modified(L)]).\n"
    start = "load_corpus(sarabandes), load_theory(rules), load_theory(other).\n"
    done = swipl(f"{start}{report}{edit}{again}.\n{report}", tmp_path)
    assert [line for line in done.stdout.splitlines() if line.startswith("seen")] == [
        "seen([sus4],[old],vi6,[8],24,here)",
        "seen([power],[new],'I',[8],24,gone)",
    ]
    assert done.stderr.strip() == ""
