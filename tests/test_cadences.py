"""A cadence is defined once: for the analyser, a search, every output and the composer."""

import csv
import io
import random
from dataclasses import replace

import pytest
from making import GROUNDS, chords, write_midi

import pyharm
from pyharm.analysis.schemata import with_schemata
from pyharm.io.formats import as_text
from pyharm.piece import Key, segments_of_beats
from pyharm.score.metre import Grid, Meter
from pyharm.studies.compare.rates import profile
from pyharm.theory.theory import built_in

OPENING = "A2+A3+C4+E4:4 E2+G#3+B3+E4:4 A2+A3+C4+E4:4 G2+B3+E4:2 "
ANSWER = " A2+A3+C4+E4:4 D3+A3+D4+F4:4 D3+F3+B3+D4:2 E3+G#3+D4+B4:2 A2+A3+C4+A4:8"
PHRYGIAN = OPENING + "F2+A3+D4:2 E2+G#3+B3+E4:8" + ANSWER
PLAIN = OPENING + "D2+A3+D4+F4:2 E2+G#3+B3+E4:8" + ANSWER
MINE = """
cadence_pattern(subtonic) --> below, triad(1).
below --> { member(Mode-Name, [major-bVII, minor-'VII']) }, in_mode(Mode), chord(Name).
cadence(released, [degree(0), root(previous_chord, 1), quality(previous_chord, major), top(step, 7)]).
cadence(backwards, [degree(0), root(next_chord, 5), metre(offbeat)]).
cadence_subtype(third_on_top, 'IAC').
cadence_pattern(third_on_top) --> tune(3).
cadence_subtype(complete, 'PAC').
cadence_pattern(complete) --> triad(2) + bass(4), at_least(2, beats, chord('V')), any.
cadence_subtype(rising, phrygian_half).
cadence_pattern(rising) --> tune(4), tune(5).
cadence_subtype(suspended, 'HC').
cadence_pattern(suspended) --> suspension(4, 3).
"""
RARER = """
cadence_subtype(italian, 'HC').
cadence_pattern(italian) --> chord('It6'), held(chord('V')).
cadence_subtype(compound, 'PAC').
cadence_pattern(compound) --> numeral('V(64)') + tune(3), chord('V'), triad(1).
cadence_subtype(added_sixth, 'HC').
cadence_pattern(added_sixth) --> chord('iiø65'), chord('V').
"""


def theory_of(folder, text):
    (folder / "mine.pl").write_text(text)
    return pyharm.Theory(folder / "mine.pl")


def analysed(folder, notes, **options):
    return pyharm.analyse(write_midi(folder / "air.mid", chords(notes), meters=((0, 4, 4),)), **options)


def closes(piece):
    return [(beat.bar, beat.cadence, beat.cadence_subtype) for beat in piece.beats if beat.cadence]


def bars(theory, path, pattern):
    theory.query(f"load_corpus('{path}')")
    return [row["Bar"] for row in theory.query(f"search({pattern}, _, Bar, _)")]


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    return theory_of(tmp_path_factory.mktemp("mine"), MINE)


@pytest.fixture(scope="module")
def phrygian(tmp_path_factory):
    return analysed(tmp_path_factory.mktemp("phrygian"), PHRYGIAN)


@pytest.fixture(scope="module")
def model():
    return pyharm.train()


def test_a_subtype_names_its_parent_and_changes_nothing_else(tmp_path, phrygian):
    assert closes(phrygian) == [(5, "HC", "phrygian_half"), (10, "PAC", None)]
    assert closes(analysed(tmp_path, PLAIN)) == [(5, "HC", None), (10, "PAC", None)]
    without = analysed(tmp_path, PHRYGIAN, theory=theory_of(tmp_path, ":- retractall(cadence_subtype(_, _))."))
    assert (without.segments, without.phrases, without.cadence_subtypes) == (phrygian.segments, phrygian.phrases, {})


def test_every_output_names_it(phrygian):
    def text(name):
        return "".join(as_text([phrygian], name, built_in()))

    assert "HC (phrygian_half)" in text("table")
    assert ">HC (phrygian_half)<" in text("musicxml")
    rows = csv.DictReader(io.StringIO(text("csv")))
    assert [(row["cadence"], row["cadence_subtype"]) for row in rows if row["cadence_subtype"]] == [
        ("HC", "phrygian_half")
    ]
    events = {(occasion[0], name): n for (occasion, name), n in profile(phrygian, built_in()).events.items()}
    assert events["cadences", "HC"] == events["cadence subtypes", "HC (phrygian_half)"] == 1


@pytest.mark.parametrize("name", ["air.json", "air.pl"])
def test_it_is_saved_and_found_under_both_names(tmp_path, mine, name):
    piece = analysed(tmp_path, PHRYGIAN, theory=mine)
    assert closes(piece)[0] == (5, "HC", "rising")
    piece.save(saved := tmp_path / name)
    if name == "air.json":
        assert pyharm.analyse(saved).beats == piece.beats
    for theory, known in ((pyharm.Theory(), "phrygian_half"), (mine, "rising")):
        for pattern in ("cadence('HC')", "cadence(phrygian_half, i)", "phrygian_half", "cadence(rising)"):
            assert bars(theory, saved, pattern) == [5], pattern
        assert bars(theory, saved, "cadence(_)") == [5, 10]
        (row,) = theory.query("find_wording(air, 5, Lines), Lines = [_Heading|_], sub_atom(_Heading, 0, _, _, 'Cad')")
        assert row["Lines"][0] == f"Cadence HC ({known}) in A minor, bar 5, beat 1"
    if name == "air.pl":
        assert row["Lines"][2:] == [
            "  Tune: D4 (4, bar 4), E4 (5, bar 5)",
            "  Bass: F2 (6, bar 4), E2 (5, bar 5)",
        ]


def test_a_subtype_is_explained_by_the_notes_that_it_names(tmp_path):
    theory = theory_of(tmp_path, "cadence_subtype(mine, 'HC'). cadence_pattern(mine) --> tune([6, 4]), any.")
    notes = PHRYGIAN.replace("F2+A3+D4:2", "F2+A3+D4+F4:1 F2+A3+D4:1")
    analysed(tmp_path, notes, theory=theory).save(tmp_path / "air.pl")
    theory.query(f"load_corpus('{tmp_path / 'air.pl'}')")
    lines = theory.query("find_wording(air, 5, Lines)")[-1]["Lines"]
    assert lines[2:] == [
        "  Tune: F4 (6, bar 4), D4 (4, bar 4), E4 (5, bar 5)",
        "  Bass: F2 (6, bar 4), E2 (5, bar 5)",
    ]


def test_marks_and_searches_agree_with_a_plain_reading_of_random_chords(tmp_path):
    theory, rng, numerals = pyharm.Theory(), random.Random(1), ["i", "iv6", "iv", "V", "V7", "VI"]
    key, size = Key.parse("F# minor"), 600
    names = [rng.choice(numerals) for _ in range(size)]
    cadences = [rng.choice(["HC", "HC", None]) if name in ("V", "V7") else None for name in names]
    grid = Grid.regular(Meter.parse("1/4"), size)
    segments = segments_of_beats(grid, [key] * size, [theory.read_numeral(n, key) for n in names], cadences, names)
    (piece,) = with_schemata([pyharm.Piece(grid, home=key, segments=segments, method="context")], theory)
    expected = [
        bar
        for bar, cadence in enumerate(cadences, 1)
        if cadence and [name for name in names[:bar] if name not in ("V", "V7")][-1:] == ["iv6"]
    ]
    assert len(expected) > 10
    assert [bar for bar, _, subtype in closes(piece) if subtype] == expected
    replace(piece, spans=()).save(tmp_path / "random.json")
    assert bars(theory, tmp_path / "random.json", "phrygian_half") == expected


def test_a_pattern_is_analysed_as_its_facts_are(tmp_path, mine):
    facts = "cadence(subtonic, [degree(0), root(previous_chord, 10), quality(previous_chord, major)])."
    found = [
        [close[:2] for close in closes(pyharm.analyse(GROUNDS / "folia.mid", theory=theory))]
        for theory in (mine, theory_of(tmp_path, facts))
    ]
    assert found[0] == found[1]
    assert (7, "subtonic") in found[0]


def test_the_built_in_patterns_give_the_facts_that_the_weights_were_fitted_to():
    def forms(name):
        return {frozenset(row["Facts"]) for row in built_in().query(f"cadence('{name}', Facts)")}

    dominant, rooted = "quality(previous_chord, major)", "inversion(step, root)"
    assert forms("PAC") == {
        frozenset({"root(previous_chord, 7)", dominant, f"bass(previous_{low}, 7)", rooted, f"top({high}, 0)"})
        for low in ("chord", "step", "beat")
        for high in ("start", "step", "beat", "next_step", "next_beat", "chord_end")
    }
    assert forms("IAC") == {
        frozenset({"degree(0)", "root(previous_chord, 7)", dominant}),
        frozenset({"degree(0)", "root(previous_chord, 11)", "quality(previous_chord, diminished)"}),
    }
    assert forms("HC") == {frozenset({"degree(7)", "quality(step, major)", rooted})}


@pytest.mark.parametrize(
    ("asked", "numerals", "close", "top"),
    [
        ("phrygian_half", ["iv6", "V"], ("HC", "phrygian_half"), None),
        ("iv:rising", ["iv6", "V"], ("HC", "rising"), 2),
        ("subtonic", ["VII", "i"], ("subtonic", None), None),
        ("III:subtonic", ["bVII", "I"], ("subtonic", None), None),
        ("released", ["bII", "i"], ("released", None), 9),
        ("third_on_top", ["V", "i"], ("IAC", "third_on_top"), 5),
        ("prinner:complete", ["V", "i"], ("PAC", "complete"), 2),
    ],
)
def test_it_is_composed(model, mine, asked, numerals, close, top):
    piece = model.compose(bars=12, key="D minor", meter="4/4", phrases=[f"2={asked}"], seed=1, theory=mine)
    before, arrival = piece.beats[27:29]
    assert [before.numeral.removesuffix("7"), arrival.numeral] == numerals
    assert (arrival.cadence, arrival.cadence_subtype) == close
    assert top in (None, arrival.voices[-1] % 12)
    assert len(piece.phrases) == 3


@pytest.mark.parametrize(
    ("name", "beat", "bass", "tones"),
    [("italian", 11, 10, {10, 2, 8}), ("compound", 10, 9, {9, 2, 5}), ("added_sixth", 11, 7, {7, 10, 2, 4})],
)
def test_chords_beyond_the_plainest_are_composed(tmp_path, model, name, beat, bass, tones):
    piece = model.compose(
        8, key="D minor", meter="4/4", phrases=[f"1={name}"], seed=1, theory=theory_of(tmp_path, RARER)
    )
    voices = [pitch % 12 for pitch in piece.beats[beat].voices]
    assert (voices[0], set(voices), piece.beats[12].cadence_subtype) == (bass, tones, name)


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ("backwards", r"root\(next_chord,5\) does not say which chords"),
        ("suspended", "no plain chords of minor.*Ask for HC instead"),
        ("III:phrygian_half", "Give its phrase a minor key"),
    ],
)
def test_one_that_cannot_be_composed_says_why(model, mine, asked, why):
    with pytest.raises(pyharm.PyharmError, match=why):
        model.compose(bars=8, key="D minor", phrases=[f"1={asked}"], theory=mine)


def test_a_grammar_still_gives_a_cadence_its_chords(tmp_path, model):
    theory = theory_of(tmp_path, "close_grammar(amen, Key, (harmony(i), Plagal)) :- close_grammar('PC', Key, Plagal).")
    beats = model.compose(bars=8, phrases=["1=amen"], seed=1, voicing="none", theory=theory).beats
    assert (beats[8].root, beats[9].root, beats[9].cadence) == (5, 0, "amen")


def test_chords_are_asked_about_a_subtype():
    def makes(first):
        return bool(built_in().query(f"chords_cadence('C minor', [{first}, [g, b, d, g]], phrygian_half)"))

    assert makes("[ab, c, f]")
    assert not makes("[f, ab, c]")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("cadence_pattern(mine) --> suspension(4, 3), triad(1).", "make it a subtype"),
        ("cadence_pattern(mine) --> any, any, any, triad(1).", "a fourth chord"),
        ("cadence_pattern(mine) --> chord('V'), tune(1).", "root of its last chord"),
        ("cadence_pattern(mine) --> root(1) + root(2).", "No chords can match"),
        ("cadence_pattern(mine) --> numeral('V(64)'), chord('V'), triad(1).", "one triad twice"),
        ("cadence_pattern(mine) --> chord(iiii), root(1).", "iiii"),
        ("cadence_subtype(mine, 'HC').", "has no pattern"),
        ("cadence_subtype(mine, half). cadence_pattern(mine) --> any.", "half is no cadence"),
        ("cadence_subtype(mine, mine). cadence_pattern(mine) --> any.", "mine is no cadence"),
        ("cadence_subtype(mine, 'HC'). cadence_pattern(mine) --> bass(9).", "9"),
    ],
)
def test_a_slip_is_reported_at_its_line(tmp_path, text, why):
    with pytest.raises(pyharm.PyharmError, match=f"mine.pl:1: .*{why}"):
        analysed(tmp_path, PHRYGIAN, theory=theory_of(tmp_path, text))


def test_a_subtype_goes_with_its_parent(tmp_path):
    assert built_in().subtype_kinds() == {"phrygian_half": "HC"}
    assert theory_of(tmp_path, ":- retractall(cadence('HC', _)).").subtype_kinds() == {}


@pytest.mark.parametrize("name", ["a.csv", "a.rntxt", "a.harmonies.tsv"])
def test_labels_without_notes_have_the_subtypes_that_their_chords_settle(tmp_path, phrygian, name):
    replace(phrygian, file="gone.mid", source=None).save(tmp_path / name)
    back = pyharm.analyse(tmp_path / name)
    assert not back.notes
    assert back.cadence_subtypes == phrygian.cadence_subtypes != {}
