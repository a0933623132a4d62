"""Facts that a user defines in Prolog, against the same facts as Python measures them."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from making import GROUNDS, chords, refusal, write_midi

import pyharm
from pyharm.analysis.analyser import Analyser
from pyharm.analysis.crf import train
from pyharm.analysis.crf.decode_stages import Decoder
from pyharm.analysis.crf.features import RowFeatures
from pyharm.analysis.crf.tabulation import DeclaredFacts
from pyharm.analysis.explanation import explanation_text
from pyharm.errors import TheoryError
from pyharm.score.notes import Notes
from pyharm.score.reading import read_score
from pyharm.theory.theory import as_theory

FOLIA = GROUNDS / "folia.mid"

TWINS = """
measured(my_to(melodic), note).
fact_holds(my_to(Motion), Note) :-
    note_property(Note, next(Next)),
    note_property(Note, pitch(From)), note_property(Next, pitch(To)),
    Motion is max(-5, min(5, To - From)).

measured(my_struck([0, 1, 2, 3]), place).
fact_holds(my_struck(Count), Place) :-
    place_property(Place, onset(Time)),
    aggregate_all(count, note_property(_, onset(Time)), All),
    Count is min(All, 3).

measured(my_heard([previous_step, next_step], semitones, yes_no), pitch).
fact_holds(my_heard(Window, Semitones, yes), Place, Anchor) :-
    memberchk(Window-Link, [previous_step-previous(Other), next_step-next(Other)]),
    place_property(Place, Link), place_property(Other, note(Note)), note_property(Note, pitch(Midi)),
    (Midi - Anchor) mod 12 =:= Semitones.

measured(my_root([earlier_chord, next_chord], pitch), pitch).
fact_holds(my_root(Window, Semitones), Place, Anchor) :-
    other_chord(Window, Place, Other), decided_at(Other, root(Root)),
    Semitones is (Root - Anchor) mod 12.
other_chord(next_chord, Place, Next) :- decided_at(Place, next_chord(Next)).
other_chord(earlier_chord, Place, Earlier) :-
    decided_at(Place, previous_chord(Previous)), decided_at(Previous, previous_chord(Earlier)).

measured(my_degree(semitones), pitch).
fact_holds(my_degree(Degree), Place, Anchor) :- decided_at(Place, tonic(Tonic)), Degree is (Anchor - Tonic) mod 12.

measured(my_mode(mode), decision).
fact_holds(my_mode(Mode), Place) :- maplist(decided_at(Place), [mode(Mode)]).

measured(my_inversion([step], member), decision).
fact_holds(my_inversion(step, Role), Place) :- decided_at(Place, inversion(Role)).

measured(my_cadence([step], cadence), decision).
fact_holds(my_cadence(step, Name), Place) :- decided_at(Place, cadence(Name)).
"""
RULES = """
note_rule(chord, falling, by_length, [{0}to(-1), {0}struck(1)]).
weight(chord, falling(root), 4).
evidence(chord(minor), led_to, [{0}heard(previous_step, 11, yes), {0}root(earlier_chord, 7)]).
weight(chord, led_to, 9).
evidence(chord(major), lowered, [{0}degree(8), {0}mode(minor)]).
weight(chord, lowered, 12).
needs(inversion(third), [{0}struck(3), {0}heard(next_step, 4, yes)]).
"""


@pytest.fixture
def theory_of(tmp_path):
    def theory(text, name="mine.pl"):
        (tmp_path / name).write_text(text)
        return pyharm.Theory(tmp_path / name)

    return theory


@pytest.fixture(scope="module")
def scores(tmp_path_factory):
    inverted = chords("E3+G4+C5 D3+F4+B4 C3+E4+C5 F3+A4+D5 G3+G4+B4:2 C3+E4+C5:3")
    files = [*sorted(GROUNDS.glob("*.mid"))[:3], write_midi(tmp_path_factory.mktemp("own") / "six.mid", inverted)]
    return [*map(read_score, files), read_score(FOLIA, meter="6/8")]


def test_facts_defined_again_in_prolog_equal_the_built_in_ones(theory_of, scores):
    theory = theory_of(TWINS)
    decoder, declared = Decoder(scores, theory, "baroque").decode(), DeclaredFacts(theory)
    notes = [decoder.note_features._fact(declared._fact(name, [])) for name in ("to", "my_to")]
    assert np.array_equal(*notes) and len(set(notes[0].tolist())) > 5
    facts = [("struck",), ("heard", "previous_step", 4), ("heard", "next_step", 7), ("root", "earlier_chord")]
    facts += [("root", "next_chord"), ("degree",), ("mode",), ("inversion", "step")]
    for stage in "chord", "key", "form", "cadence":
        rows = RowFeatures(decoder.windows(stage))
        for name, *parameters in facts + [("cadence", "step")] * (stage == "cadence"):
            built_in, own = (rows.fact(declared._fact(prefix + name, parameters)) for prefix in ("", "my_"))
            assert np.array_equal(built_in, own), (stage, name)
            assert own.any(), name


def test_rules_read_them_as_they_do_the_built_in_ones(theory_of, scores):
    """So they fall silent in the same passes too."""
    own, built_in = (theory_of(TWINS + RULES.format(prefix), f"{prefix}rules.pl") for prefix in ("my_", ""))
    found, expected, usual = (
        [piece.beats for piece in Analyser(theory)(scores)] for theory in (own, built_in, as_theory(None))
    )
    assert found == expected != usual
    assert [Analyser(own)([score])[0].beats for score in scores] == found
    assert Analyser(pickle.loads(pickle.dumps(own)))(scores[:1])[0].beats == found[0]
    moved = Notes(scores[0].notes.columns.copy())
    moved.pitch[:] += 5
    (higher,) = Analyser(own)([replace(scores[0], notes=moved)])
    assert [beat.numeral for beat in higher.beats] == [beat.numeral for beat in found[0]]


def test_a_fact_waits_for_a_decision_that_only_some_pieces_ask_for(theory_of):
    theory = theory_of("""
        measured(rare(yes_no), decision).
        fact_holds(rare(yes), Place) :- place_property(Place, bar(999)), helper(Place).
        helper(Place) :- decided_at(Place, cadence('PAC')).
        measured(plain(yes_no), decision).
        fact_holds(plain(yes), Place) :- place_property(Place, bar(1)).
        measured(both(yes_no), decision).
        fact_holds(both(yes), Place) :- fact_holds(plain(yes), Place), decided_at(Place, home_mode(minor)).
    """)
    assert {fact.name: fact.reads for fact in theory.own_facts()} == {
        "rare": ["cadence"],
        "plain": [],
        "both": ["home"],
    }


SCORE = """X:1
M:2/4
L:1/4
K:D
V:1
"D"f "A7/C#"^g |: "Bm"_b Hd' :|
w: Ky-ri-e son
V:2
D, C, |: B,, D, :|
"""


@pytest.mark.parametrize(
    ("goal", "quarters"),
    [
        ("place_property(P, top(N)), note_property(N, name(g#))", [1]),
        ("place_property(P, top(N)), note_property(N, name(bb)), note_property(N, pitch(82))", [2]),
        ("place_property(P, note(N)), note_property(N, fermata(yes)), note_property(N, staff(0))", [3]),
        ("place_property(P, bass(N)), note_property(N, staff(1)), note_property(N, name(d))", [0, 3]),
        ("place_property(P, note(N)), note_property(N, lyric(son))", [3]),
        ("place_property(P, symbol(a, dominant, c#))", [1]),
        ("place_property(P, repeat(1)), place_property(P, signature(2))", [2, 3]),
        ("place_property(P, bar(2)), place_property(P, beat(B)), B < 2", [2]),
        ("place_property(P, onset(T)), Back is T - 80640, place_at(Back, Q), place_property(Q, bar(1))", [2, 3]),
    ],
)
def test_what_the_score_says(theory_of, tmp_path, goal, quarters):
    (tmp_path / "air.abc").write_text(SCORE)
    theory = theory_of(f"measured(mine(yes_no), place).\nfact_holds(mine(yes), P) :- {goal}.\n")
    scores = [read_score(FOLIA), read_score(tmp_path / "air.abc")]
    rows = RowFeatures(Decoder(scores, theory, "baroque").windows("chord"))
    values = rows.fact(DeclaredFacts(theory)._fact("mine", []))[-8:, 0]
    assert values.tolist() == [step // 2 in quarters for step in range(8)]


USED = "evidence(chord(major), mine, [high(yes)]).\nweight(chord, mine, 1).\n"


@pytest.mark.parametrize(
    ("declared", "rule", "line", "words"),
    [
        ("high(yes_no), place", "fact_holds(high(maybe), _)", 2, "bar 1, this gives high the value maybe"),
        ("high(yes_no), place", "fact_holds(high(_), _)", 2, "the value _"),
        ("high([yes, low]), place", "fact_holds(high(yes), 1)", 2, "no value somewhere in bar 1"),
        ("high(yes_no), place", "fact_holds(high(yes), P) :- P > foo", 2, "foo"),
        ("high(yes_no), place", "fact_holds(high(yes), _) :- throw(oops)", 2, "threw oops"),
        ("high(yes_no), place", "fact_holds(high(V), P) :- fact_holds(high(V), P)", 2, "without end"),
        ("high(yes_no), place", "fact_holds(high(yes), P) :- place_property(P, barr(1))", 2, "no property barr/1"),
        ("high(yes_no), place", "fact_holds(high(yes), P) :- decided_at(P, root(0))", 2, "Make it a decision fact"),
        ("high(yes_no), decision", "fact_holds(high(yes), P) :- X =.. [root, 0], decided_at(P, X)", 2, "do not name"),
        ("high(yes_no), pitch", "fact_holds(high(yes), _)", 2, "fact_holds(Fact, Place, Anchor)"),
        ("high(yes_no), place", "fact_holds(high(yes), _, _)", 2, "has no anchor"),
        ("high(yes_no), place", "fact_holds(high(a, yes), _)", 2, "declares high/1"),
        ("high(yes_no), place", "fact_holds(low(yes), _)", 2, "low is not declared"),
        ("high(yes_no), place", "fact_holds(high, _)", 2, "a name and a value"),
        ("high(yes_no), place", "fact_holds(metre(beat), _)", 2, "metre is a built-in fact"),
        ("fermata(yes_no), place", "fact_holds(fermata(yes), _)", 2, "two facts named fermata"),
        ("high(yesno), place", "fact_holds(high(yes), _)", 1, "must be a list"),
        ("high(yes_no), place", "nothing", 1, "with a clause of fact_holds/2"),
    ],
)
def test_a_faulty_fact_is_refused_at_its_line(theory_of, tmp_path, scores, declared, rule, line, words):
    with pytest.raises(TheoryError) as raised:
        Analyser(theory_of(f"measured({declared}).\n{rule}.\n{USED}"))(scores[:1])
    assert str(raised.value).startswith(f"{tmp_path / 'mine.pl'}:{line}: ")
    assert words in str(raised.value)


def test_a_loop_ends_the_command_in_one_line(tmp_path):
    (file := tmp_path / "mine.pl").write_text(
        f"measured(high(yes_no), place).\nfact_holds(high(yes), _) :- repeat, fail.\n{USED}"
        ":- retractall(work_limit(_)).\n"
    )
    assert refusal("analyse", FOLIA, "--theory", file).startswith(f"{file}:2: This does not end")


def test_explain_and_fit_know_a_rule_that_reads_one(theory_of, tmp_path, monkeypatch):
    theory = theory_of(TWINS + RULES.format("my_"))
    assert any("lowered" in explanation_text(why, every_rule=True) for why in pyharm.explain(FOLIA, theory=theory))
    monkeypatch.setattr(train, "SCHEDULES", {name: each._replace(updates=6) for name, each in train.SCHEDULES.items()})
    pyharm.analyse(FOLIA).save(tmp_path / "labels.csv")
    pyharm.fit(tmp_path / "labels.csv", tmp_path / "weights.pl", theory=theory)
    assert "weight(chord, lowered, " in (tmp_path / "weights.pl").read_text()


def test_the_work_grows_in_step_with_the_piece(theory_of, tmp_path):
    theory = theory_of(TWINS)
    fact = DeclaredFacts(theory)._fact("my_heard", ["next_step", 4])

    def inferences(bars):
        score = read_score(write_midi(tmp_path / f"{bars}.mid", chords("C3+E4+G4 G2+D4+B4:2 " * bars)))
        rows = RowFeatures(Decoder([score], theory, "baroque").windows("chord"))
        (before,) = theory.query("statistics(inferences, Count)")
        rows.fact(fact)
        return theory.query("statistics(inferences, Count)")[0]["Count"] - before["Count"]

    inferences(5)  # so that what is done only once is not counted
    short = inferences(50)
    assert 5 * short < inferences(500) < 15 * short
