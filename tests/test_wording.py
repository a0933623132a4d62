"""The sentences of an explanation are true of the notes, and follow the rules that decided."""

import re
from functools import cache

import pytest
from making import GROUNDS, SHARED, chords, refusal, run, run_json, write_midi

import pyharm
from pyharm.analysis.crf.rules import RuleBook
from pyharm.score.notes import QUARTER
from pyharm.score.pitch import parse_pitch, semitone

FOLIA = GROUNDS / "folia.mid"
MUSIC = SHARED / "music"
NOTE = r"[A-G](?:#{1,2}|b{1,2})?(?![\w#])"
FOUR = [(0, 4, 4)]


def sounds(text):
    return {semitone(parse_pitch(name)) for name in re.findall(rf"(?<!\w){NOTE}", text)}


@cache
def explained(file):
    piece = pyharm.analyse(file)
    each = piece.explainer()
    return piece, [why for moment in piece.moments() for why in each.at(moment.bar, moment.beat)]


@pytest.fixture(
    params=[
        FOLIA,
        *(MUSIC / f"{name}.mid" for name in ("chorales/chorale-072", "sarabandes/bach_solo_BWV1008_04_Sarabande")),
    ],
    ids=lambda file: file.stem,
)
def analysis(request):
    if not request.param.exists():
        pytest.skip("needs ../shared")
    return explained(request.param)


def test_every_chord_has_three_sentences_with_no_rule_names_or_weights(analysis):
    for why in analysis[1]:
        assert len(why.sentences) == 3
        for sentence in why.sentences:
            assert re.fullmatch(r"[A-Z][^_.\[\]]+\.", sentence) and "the rule" not in sentence and "  " not in sentence
        assert f"read as {why.beat.numeral} rather than {why.contest.runner_up} (" in why.sentences[1]
        assert f" {why.beat.local_key} rather than " in why.sentences[2]
        assert (" makes a" in why.sentences[2]) == bool(why.beat.cadence)
        if why.contest.margin < 2 or (why.beat.confidence or 1) < 0.6:
            assert "close call" in why.sentences[1]


def test_what_is_said_of_the_notes_is_so(analysis):
    piece, explanations = analysis
    edges, checked = piece.grid.edges, set()
    for why in explanations:
        row = piece.grid.beat_at([round(why.beat.onset_quarters * QUARTER)])[0]
        pitches = [note.pitch for note in piece.notes if note.onset < edges[row + 1] and note.offset > edges[row]]
        heard, (notes, chord, _) = {pitch % 12 for pitch in pitches}, why.sentences
        rival, reasons = re.search(r"\((.*?)\)(.*)", chord).groups()
        here = re.split(r"(?:on beat|in bar) \d+,", reasons)[0]
        bass = {(piece.home.semitone + why.beat.bass) % 12}
        claims = {
            r"^The notes? (.*?) (?:make|is|are) ": (notes, heard.__ge__),
            rf"with ({NOTE}) as the lowest": (notes, bass.__eq__),
            rf"taken to be ({NOTE})": (notes, bass.__eq__),
            rf"lacks its \w+, ({NOTE})": (here, heard.isdisjoint),
            r"the whole of (\S+) sounds": (here, heard.__ge__),
            rf"({NOTE} and {NOTE}), both sound": (here, heard.__ge__),
            rf"has no place for ({NOTE})": (here.split("yet")[0], (heard - sounds(rival)).__ge__),
        }
        for pattern, (text, holds) in claims.items():
            for named in re.findall(pattern, text):
                assert holds(sounds(named)), why.sentences
                checked.add(pattern)
    assert len(checked) >= 4


def test_a_suspension_and_a_cadence_are_told_as_a_teacher_would():
    by_place = {why.beat[:2]: why.sentences for why in explained(FOLIA)[1]}
    assert by_place[15, 2][0] == (
        "The notes A and E are the root and fifth of an A major chord in root position, with A as the lowest note; "
        "D is a suspension."
    )
    assert "V to i makes a perfect authentic cadence" in by_place[16, 1][2]
    assert by_place[1, 1][2].startswith("The piece is in D minor rather than ")


def test_a_bass_that_is_not_the_lowest_note_is_argued_for(tmp_path):
    bars = ["C2 G3+C4+E4 G3+C4+E4", "G1 G3+B3+F4 G3+B3+F4"] * 4
    (why,) = pyharm.explain(write_midi(tmp_path / "a.mid", chords(" ".join([*bars, "C2+E4:3"]))), 3, 2)
    assert why.beat.numeral == "I" and "the bass is taken to be C rather than G, because" in why.sentences[0]


def test_the_runner_up_of_an_early_chord_is_not_that_chord_on_the_beat(tmp_path):
    notes = chords("C3+E4+G4+C5 F3+F4+A4+C5:0.5 G2+D4+G4+B4:2.5 C3+E4+G4+C5:4")
    (why,) = pyharm.explain(write_midi(tmp_path / "a.mid", notes, FOUR), 1, 2.5)
    assert why.beat.numeral == "V" and why.contest.last >= (1, 3)
    assert why.contest.margin == pytest.approx(sum(reason.lead for reason in why.contest.reasons))


def test_pins_and_a_given_key_are_owned_up_to():
    first, second, third = (pyharm.explain(FOLIA, bar, 1, key="d", pins=["2=v", "3=F major"])[0] for bar in (1, 2, 3))
    assert first.sentences[2] == "The piece is in D minor, as was given."
    assert second.sentences[1] == "You pinned v here, so no other chord was weighed."
    assert third.sentences[2].startswith("The key here is F major, which your pin fixes")


def test_notes_are_spelled_as_the_score_has_them(tmp_path):
    (tmp_path / "a.abc").write_text("X:1\nM:4/4\nL:1/8\nK:C\nV:1\ne3_e d4|c8|]\nV:2\n[C,G,C]4 [G,,G,B,]4|[C,G,E]8|]\n")
    (why,) = pyharm.explain(tmp_path / "a.abc", 1, 2)
    assert "Eb is a passing note" in why.sentences[0] and why.notes[-1].name == "Eb5"


RULE = "evidence(chord(major), bright_bass, [bass(start, 0)]).\nweight(chord, bright_bass, 30).\n"


@pytest.mark.parametrize(
    ("clauses", "said"),
    [
        (RULE, 'the rule "bright bass" speaks for V'),
        (RULE + "wording(chord, bright_bass, for, [it, 'rings out over', bass(start)]).", "V rings out over A"),
        (
            "note_rule(chord, up, once, [to(1)]).\nweight(chord, up(third), 30).\n"
            "wording(chord, up, for, ['climbs to', line(to)]).",
            "C#, which climbs to D",
        ),
        (
            "weight(chord, complete(beat), 30).\nwording(chord, complete(_), for, 'nothing is missing').",
            "nothing is missing",
        ),
    ],
)
def test_a_users_rule_is_given_as_the_reason_when_it_decides(tmp_path, clauses, said):
    (tmp_path / "mine.pl").write_text(clauses + "\n")
    assert any(said in why.sentences[1] for why in pyharm.analyse(FOLIA, theory=tmp_path / "mine.pl").explainer())


def test_a_slip_in_a_wording_is_reported_at_its_line(tmp_path):
    (tmp_path / "mine.pl").write_text(RULE + "wording(chord, bright_bass, for, [over, bass(nowhere)]).\n")
    assert "mine.pl:3: bass(nowhere) is neither text nor a slot" in refusal(
        "explain", FOLIA, "--theory", tmp_path / "mine.pl"
    )


def test_a_rule_that_read_a_key_which_was_then_revised_is_not_given(tmp_path):
    """Chords are decided in the first keys found. Here the second search for keys overturns them all."""
    (tmp_path / "mine.pl").write_text(
        "evidence(chord(minor), in_minor, [mode(minor), degree(0), bass(start, 0)]).\nweight(chord, in_minor, 9).\n"
        "wording(chord, in_minor, for, 'it is the minor tonic').\n"
    )
    (tmp_path / "late.pl").write_text("evidence(key(major), late, [inversion(step, _)]).\nweight(key, late, 90).\n")
    kept, revised = (
        pyharm.explain(FOLIA, 1, 1, theory=pyharm.Theory(*(tmp_path / name for name in names)))[0]
        for names in (["mine.pl"], ["mine.pl", "late.pl"])
    )
    assert kept.contest.reasons[0].rule == revised.contest.reasons[0].rule == "in_minor"
    assert "minor tonic" in kept.sentences[1] and "minor tonic" not in revised.sentences[1]


def test_every_family_of_rules_that_is_shipped_has_a_wording_that_can_be_read():
    theory = pyharm.Theory("chromatic", "pop", "church_modes")
    for question in "chord", "home", "key", "form", "inversion", "cadence":
        rules = theory.derived(RuleBook)[question]
        notes = {rule.name for rule in rules.notes}
        of_notes = {rules.names[number] for number in set(rules.role_weight.ravel().tolist())}
        names = notes | set(rules.names) - of_notes
        rows = [(question, name, side) for name in names for side in ("for", "against")]
        said = theory.ask_each("wording_fields", rows)
        assert {row[1] for row, fields in zip(rows, said) if fields and "the rule" in fields[0]} == set()
        assert any(said)


def test_the_papers_method_has_sentences(tmp_path):
    score = write_midi(tmp_path / "a.mid", chords("G2+B3+D4+F4 C3+G3:2"))
    seventh, fifth, _ = (why.sentences for why in pyharm.explain(score, 1, method="paper", key="C"))
    assert seventh[1] == "The seventh, F, is set aside; that gives a G major chord, which is V."
    assert "completed with E" in fifth[1] and fifth[2].startswith("The bass is C")
    assert "{1 2 5}" in pyharm.explain(FOLIA, 15, 2, method="paper")[0].sentences[1]


def test_the_command_prints_the_sentences_before_the_table():
    sentences = next(why.sentences for why in explained(FOLIA)[1] if why.beat[:2] == (2, 1))
    (fields,) = run_json("explain", FOLIA, "--bar", 2, "--beat", 1)
    printed = " ".join(run("explain", FOLIA, "--bar", 2, "--beat", 1).stdout.split())
    assert tuple(fields["sentences"]) == sentences
    assert 0 < printed.index(" ".join(sentences)) < printed.index("lead weight times")


def test_a_pinned_chord_keeps_its_changes():
    (why,) = pyharm.explain(FOLIA, 2, 1, pins=["2=V[add9]"])
    assert why.beat.numeral == "V[add9]" and why.sentences[1].startswith("You pinned V[add9] here")


def test_notes_that_are_not_stacked_in_thirds_are_named_by_their_intervals(tmp_path):
    score = write_midi(tmp_path / "a.mid", chords("C3+E4+G4+C5:4 G2+E4+G4+C5:2 G2+D4+G4+C5:2 C3+E4+G4+C5:4"), FOUR)
    six_four, _, sus, _ = pyharm.explain(score, 2, theory="pop", pins=["2:1=V(64)", "2:3=Vsus4"])
    assert {note.name: note.role for note in six_four.notes} == {
        "G2": "root",
        "E4": "sixth",
        "G4": "root",
        "C5": "fourth",
    }
    assert {note.name: note.role for note in sus.notes}["C5"] == "fourth"


def test_a_perfect_cadence_ends_on_the_tonic_that_follows_its_accompaniment(tmp_path):
    notes = chords("C3+E4+G4+C5:4 F3+F4+A4+C5:4 G2+D4+G4+B4:4 C3+E4:0.5 C3+E4+C5:3.5")
    pyharm.analyse(write_midi(tmp_path / "a.mid", notes, FOUR), pins=["4=PAC"]).save(tmp_path / "a.pl")
    lines = pyharm.Theory().query(f"load_corpus('{tmp_path / 'a.pl'}'), find_wording(a, 4, Lines)")[-1]["Lines"]
    assert "  Tune: B4 (7, bar 3), C5 (1, bar 4)" in lines
