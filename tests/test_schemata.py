"""The library of schemata, their marks, and the sieves that find where to try them."""

import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest
from making import GROUNDS, SHARED, chords, needs_shared, run, write_midi

import pyharm
from pyharm.analysis.schemata import with_schemata
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import built_in

CLOSE = " F3+A3+D4+F4:2 G2+G3+B3+D4:2 C3+G3+C4+E4:4"
TEXTBOOK = {
    "prinner": "C3+G3+E4+G4:4 F3+C4+F4+A4:2 E3+C4+G4:2 D3+B3+F4:2 C3+G3+C4+E4:2" + CLOSE,
    "fonte": "C3+G3+C4+E4:4 C#3+A3+E4+G4:2 D3+A3+D4+F4:2 B2+G3+D4+F4:2 C3+G3+C4+E4:2" + CLOSE,
    "monte": "C3+G3+C4+E4:4 E3+C4+G4+Bb4:2 F3+C4+F4+A4:2 F#3+D4+A4+C5:2 G3+D4+G4+B4:2 C3+E4+G4+C5:4" + CLOSE,
    "quiescenza": "C3+E4+G4+C5:4 C3+E4+G4+Bb4:4 C3+F4+A4:4 C3+D4+F4+G4+B4:4 C3+E4+G4+C5:4" + CLOSE,
    "fenaroli": "C3+G3+C4+E4:4 B2+G3+D4+F4:2 C3+G3+C4+E4:2 D3+F3+G3+B3:2 E3+G3+C4:2" + CLOSE,
    "romanesca": "C3+G4+C5+E5:2 G2+G4+B4+D5:2 A2+E4+A4+C5:2 E2+E4+G4+B4:2" + CLOSE,
    "do_re_mi": "C3+E4+G4+C5:4 B2+D4+G4+D5:4 C3+C4+G4+E5:4" + CLOSE,
    "meyer": "C3+E4+G4+C5:4 D3+F4+G4+B4:4 B2+D4+G4+F5:4 C3+C4+G4+E5:4" + CLOSE,
    "lament": "A2+A3+C4+E4:4 G2+B3+E4:4 F2+A3+D4:4 E2+G#3+B3+E4:4 A2+A3+C4+E4:4",
    "falling_fifths": "C3+G3+C4+E4:2 F2+A3+C4+F4:2 B2+B3+D4+F4:2 E2+G3+B3+E4:2 A2+A3+C4+E4:2 D2+A3+D4+F4:2"
    " G2+G3+B3+D4:4 C3+G3+C4+E4:4",
    "rising_5_6": "C3+E4+G4:4 C3+E4+A4:4 D3+F4+A4:4 D3+F4+B4:4 E3+G4+B4:4 E3+G4+C5:4 F3+A4+C5:4" + CLOSE,
    "fauxbourdon": "C3+E4+G4+C5:4 A3+C4+F4:2 G3+B3+E4:2 F3+A3+D4:2 E3+G3+C4:2" + CLOSE,
    "tonic_pedal": "C3+G3+C4+E4:4 C3+A3+C4+F4:4 C3+G3+C4+E4:4" + CLOSE,
    "dominant_pedal": "C3+G3+C4+E4:4 G2+G3+B3+D4:4 G2+A3+C4+F#4:4 G2+G3+B3+G4:2 G2+G3+B3+F4:2 C3+G3+C4+E4:4" + CLOSE,
}


def analysed(folder, notes, name="air", **options):
    return pyharm.analyse(write_midi(folder / f"{name}.mid", notes, meters=((0, 4, 4),)), **options)


def theory_of(folder, text):
    (folder / "mine.pl").write_text(text)
    return pyharm.Theory(folder / "mine.pl")


def marks(pieces):
    return [[(mark.name, mark.onset, mark.offset, mark.notes) for mark in piece.schemata] for piece in pieces]


def searched(pieces, theory, path):
    """What search/5 finds, in the shape of `marks`."""
    pyharm.save([replace(piece, file=f"p{n}") for n, piece in enumerate(pieces)], path)
    found = [[] for _ in pieces]
    goal = f"load_corpus('{path}'), search(schema(Name), P, _, _, find(On, Off, _Ns)), pairs_keys(_Ns, Notes)"
    for row in theory.query(goal):
        n = int(row["P"][1:])
        ids = pieces[n].notes.sounding.id.tolist()
        found[n].append((row["Name"], row["On"], row["Off"], sorted(ids[number - 1] for number in row["Notes"])))
    return list(map(sorted, found))


def check_agreement(pieces, theory, path):
    marked = [sorted((*mark[:3], sorted(mark[3])) for mark in each) for each in marks(pieces)]
    assert searched(pieces, theory, path) == marked
    return sum(map(len, marked))


@pytest.fixture(scope="module")
def textbook(tmp_path_factory):
    folder = tmp_path_factory.mktemp("textbook")
    for number, (name, text) in enumerate(TEXTBOOK.items()):
        moved = [(pitch + number * 5 % 12 - 4, onset, length) for pitch, onset, length in chords(text)]
        write_midi(folder / f"{name}.mid", moved, meters=((0, 4, 4),))
    return {name: pyharm.analyse(folder / f"{name}.mid") for name in TEXTBOOK}


def test_each_textbook_case_holds_its_schema_and_few_others(textbook):
    assert list(TEXTBOOK) == built_in().schema_names()
    found = {name: {mark.name for mark in piece.schemata} for name, piece in textbook.items()}
    assert {name: names for name, names in found.items() if name not in names or len(names) > 2} == {}


def test_a_mark_has_the_notes_that_make_it(tmp_path):
    piece = analysed(tmp_path, chords(TEXTBOOK["prinner"]))
    (mark,) = piece.schemata
    assert (mark.number, mark.onset, mark.offset) == (1, 4 * QUARTER, 12 * QUARTER)
    assert [note.pitch for note in piece.notes if note.id in mark.notes] == [53, 69, 52, 67, 50, 65, 48, 64]
    piece.save(tmp_path / "air.pl")
    assert pyharm.Theory().query(f"load_corpus('{tmp_path}/air.pl'), once(find_wording(air, 3, Lines))")[0][
        "Lines"
    ] == [
        "Schema prinner in C major, bars 2 to 3",
        "  Chords: (C major) IV I6 viio6 I",
        "  Tune: A4 (6, bar 2), G4 (5, bar 2), F4 (4, bar 3), E4 (3, bar 3)",
        "  Bass: F3 (4, bar 2), E3 (3, bar 2), D3 (2, bar 3), C3 (1, bar 3)",
    ]


@pytest.mark.parametrize(
    ("bass", "is_pedal"), [("D3:1.5 C3:0.5 D3:2", False), ("C3:1.5 D3:0.5 C3:2", True), ("r C3:3", True)]
)
def test_a_bass_that_only_dips_to_the_tonic_is_no_pedal(tmp_path, bass, is_pedal):
    notes = chords("C3+G3+C4+E4:4 B3+D4+F4+B4:4 C3+G3+C4+E4:4" + CLOSE) + chords(bass, 4)
    assert ("tonic_pedal" in {mark.name for mark in analysed(tmp_path, notes).schemata}) == is_pedal


def test_the_grounds():
    found = {piece.file.split("/")[-1]: {mark.name for mark in piece.schemata} for piece in pyharm.analyse_all(GROUNDS)}
    assert found == {"bergamasca.mid": set(), "folia.mid": {"romanesca"}, "romanesca.mid": {"romanesca"}}


def test_the_prinner_of_k545():
    corpus = pytest.importorskip("music21.corpus")
    piece = pyharm.analyse(corpus.getWork("mozart/k545/movement1_exposition"))
    (mark,) = (mark for mark in piece.schemata if mark.name == "prinner")
    assert piece.grid.places([mark.onset, mark.offset - 1])[0] == [5, 8]


@pytest.fixture(scope="module")
def model():
    return pyharm.train()


def in_second_phrase(piece):
    bar = piece.grid.meter.bar_ticks
    return {mark.name for mark in piece.schemata if mark.offset > 4 * bar and mark.onset < 8 * bar}


@pytest.mark.parametrize("key", ["D minor", "G major"])
def test_each_schema_is_composed_and_analysed_back(model, tmp_path, key):
    """An analysis of the notes alone may hear a chord in another way, so one piece of the three may be missed."""
    for name in TEXTBOOK:
        pieces = model.compose_many(3, 16, key=key, phrases={2: name}, seed=1)
        for number, piece in enumerate(pieces):
            assert name in in_second_phrase(piece)
            piece.save(tmp_path / f"{name}{number}.mid")
        heard = [in_second_phrase(piece) for piece in pyharm.analyse_all(sorted(tmp_path.glob(f"{name}?.mid")))]
        assert sum(name in names for names in heard) >= 2, name


def test_a_users_schema_is_composed_with_a_close(model, tmp_path):
    theory = theory_of(tmp_path, "schema(mine) --> chord(i) + tune(5), chord('VI') + tune(3), bass(4) + tune(2).")
    piece = model.compose(16, phrases=["1=Mine:HC"], theory=theory, seed=0)
    assert [(beat.voices[0] % 12, beat.voices[3] % 12) for beat in piece.beats[:3]] == [(2, 9), (10, 5), (7, 4)]
    assert piece.beats[9].cadence == "HC"


@pytest.mark.parametrize("last", ["suspension(4, 3)", "(any, {fail})"])
def test_stages_that_no_chords_match_are_not_taken_for_a_loop(model, tmp_path, last):
    theory = theory_of(tmp_path, f"schema(mine) --> stages([bass(1), bass(2), bass(3), {last}]).")
    with pytest.raises(pyharm.PyharmError, match="mine cannot be composed"):
        model.compose(12, phrases=["2=mine"], theory=theory)


def test_a_chord_is_held_for_as_long_as_its_schema_asks(model, tmp_path):
    theory = theory_of(tmp_path, "schema(ponte) --> at_least(2, bars, held(chord('V'))).")
    piece = model.compose(12, key="D minor", meter="3/4", phrases=["2=ponte"], theory=theory, seed=1)
    assert {beat.voices[0] % 12 for beat in piece.beats[12:18]} == {9}
    assert "ponte" in in_second_phrase(piece)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"phrases": "2=mine"}, "mine cannot be composed"),
        ({"phrases": "9=fonte"}, "none of the 4 phrases"),
        ({"phrases": "2=fonte:monte"}, "two schemata"),
        ({"phrases": "2=fonta"}, "The schemata are prinner, fonte"),
        ({"phrases": "2=falling_fifths", "meter": "2/4"}, "needs more than the 4 beats"),
        ({"phrases": "2=prinner", "pins": "5:1=V"}, "the pin 5:1=V and the prinner of phrase 2 cannot both hold"),
    ],
)
def test_a_schema_that_cannot_be_composed_says_why(model, tmp_path, options, cause):
    with pytest.raises(pyharm.PyharmError, match=cause):
        model.compose(16, theory=theory_of(tmp_path, "schema(mine) --> suspension(4, 3)."), **options)


def test_search_finds_what_is_marked(textbook, tmp_path):
    pieces = [*textbook.values(), *pyharm.analyse_all(GROUNDS, method="paper")]
    assert check_agreement(pieces, pyharm.Theory(), tmp_path / "all.pl") > len(TEXTBOOK)


@needs_shared
def test_search_finds_what_is_marked_in_real_music(tmp_path):
    files = sorted((SHARED / "music" / "baroque").glob("*.mid"))[::30]
    files += sorted((SHARED / "music").glob("*/mozart_piano_sonatas_K280-3.mid"))
    assert check_agreement(list(pyharm.analyse_all(files)), pyharm.Theory(), tmp_path / "all.pl") > 40


def random_pattern(rng, depth):
    if depth == 0:
        degree, motion = rng.choice(["1", "4", "5", "7", "flat(7)"]), rng.choice(["up(2)", "down(5)", "same"])
        return rng.choice(
            [
                *(f"{line}({degree})" for line in ("bass", "lowest", "tune", "voice", "root")),
                *("any", "chord('V')", "numeral('I')", "triad(1)", "figures(6)", "harmony('V')", "metre(downbeat)"),
                *(f"root_moves({motion})", f"bass_moves({motion})", "suspension(_, _)", "tune([_, 1])", "bass([5])"),
                f"over_pedal({degree})",
            ]
        )
    a, b = random_pattern(rng, rng.randrange(depth)), random_pattern(rng, depth - 1)
    return rng.choice(
        [
            *(f"({a}, {b})", f"({a} ; {b})", f"({a} + {b})", f"({a}, \\+ {b})", f"(optional({a}), {b})"),
            *(f"stages([{a}, {b}])", f"throughout({a}, {b})", f"held({b})", f"at_least(2, times, {b})"),
            *(f"at_least(1, bars, {b})", f"at_most(2, beats, {b})", f"any_key({b})", f"home_key({b})"),
            *(f"any_key(key_of('IV', {b}))", f"sequence({b}, _)", f"({a}, some({random_pattern(rng, 0)}))"),
        ]
    )


def test_no_sieve_loses_a_match(textbook, tmp_path):
    """A search uses no sieve."""
    rng = random.Random(17)
    rules = "".join(f"schema(s{n}) --> {random_pattern(rng, 3)}.\n" for n in range(120))
    theory = theory_of(tmp_path, rules)
    pieces = with_schemata([*list(textbook.values())[::2], *pyharm.analyse_all(GROUNDS)], theory)
    assert check_agreement(pieces, theory, tmp_path / "all.pl") > 500


def test_a_rule_that_cannot_be_outlined_is_tried_everywhere(tmp_path):
    theory = theory_of(
        tmp_path,
        """
        schema(mine, Chords, Rest) :- length(Two, 2), append(Two, Rest, Chords), phrase((root(7), root(3)), Two).
        schema(plain) --> root(7), root(3).
        schema(recursive) --> root(7), until_three.
        until_three --> root(3) ; root(7), until_three.
        """,
    )
    assert theory.query("pattern_outline(schema(mine), _)") == []
    piece = pyharm.analyse(GROUNDS / "folia.mid", theory=theory)
    for name in ("mine", "plain", "recursive"):
        assert [mark.onset // QUARTER for mark in piece.schemata if mark.name == name] == [9, 33]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("schema(mine) --> any_key(bass(8)).", "8 is not a degree"),
        ("schema(mine) --> chord('Vx').", "not a numeral"),
        ("schema(mine) --> root_moves(up).", "not a motion"),
        ("schema(mine) --> at_least(2, minims, any).", "not an amount"),
        ("schema(mine) --> metre(first).", "no metre first"),
        ("schema(mine) --> some(bas(1)).", "not defined"),
        ("schema(mine) --> composer(bach), any.", "music alone"),
        ("schema(Mine) --> any, {atom(Mine)}.", "lower case"),
        ("work_limit(1000000). schema(mine) --> schema(mine), any.", "end"),
    ],
)
def test_a_faulty_schema_is_named_by_its_line(tmp_path, rule, cause):
    with pytest.raises(pyharm.TheoryError, match=rf"mine\.pl:1: .*{cause}"):
        pyharm.analyse(GROUNDS / "folia.mid", theory=theory_of(tmp_path, rule))


def test_a_saved_analysis_answers_from_its_marks(textbook, tmp_path):
    piece, theory = textbook["prinner"], theory_of(tmp_path, "schema(mine) --> tune(6).")
    piece.save(tmp_path / "saved.json")
    theory.query(f"load_corpus('{tmp_path}/saved.json')")
    assert theory.query("search(prinner, _, Bar, Beat, Find)") == [
        {"Bar": 2, "Beat": 1, "Find": f"find({4 * QUARTER}, {12 * QUARTER}, [])"}
    ]
    assert theory.query("search(meyer, _, _, _)") == []
    with pytest.raises(pyharm.TheoryError, match="pattern reads notes"):
        theory.query("search(tune(6), _, _, _)")
    with pytest.raises(pyharm.TheoryError, match="neither notes nor marks"):
        theory.query("search(mine, _, _, _)")
    stored = json.loads((tmp_path / "saved.json").read_text())
    del stored["schemata"]
    (tmp_path / "older.json").write_text(json.dumps(stored))
    with pytest.raises(pyharm.TheoryError, match="neither notes nor marks"):
        theory.query(f"load_corpus('{tmp_path}/older.json'), search(prinner, _, _, _)")


@needs_shared
def test_agreement_with_annotated_schemata():
    table = SHARED / "music" / "schemata.csv"
    names = {line.partition(",")[0] for line in table.read_text().splitlines()}
    files = [path for part in ("classical", "later") for path in (SHARED / "music" / part).iterdir()]
    analyses = run("analyse", *(path for path in files if path.name in names), "--format", "json").stdout
    scored = subprocess.check_output([sys.executable, SHARED / "schemata.py", table], input=analyses, text=True)
    assert json.loads(scored)["all"]["f1"] >= 55
