"""Each shipped extension changes the result with no Python edit, and leaves plain music alone."""

from functools import cache

import pytest
from making import GROUNDS, ROOT, chords, write_midi

import pyharm

EXTENSIONS = ROOT / "prolog" / "extensions"
TONIC, DOMINANT = "C3+G3+Eb4+C5:2 ", "G2+G3+D4+B4:2 "


@pytest.fixture(scope="module")
def extension():
    """Each is loaded, and its rules tabulated, once."""
    return cache(lambda name: pyharm.Theory(EXTENSIONS / f"{name}.pl"))


def readings(tmp_path, theory, text):
    """Without and with the extension."""
    score = write_midi(tmp_path / "a.mid", chords(text), [(0, 4, 4)])
    return pyharm.analyse(score), pyharm.analyse(score, theory=theory)


@pytest.mark.parametrize(
    ("chord", "numeral"),
    [
        ("Ab2+C4+F#4+C5", "It6"),
        ("Ab2+D4+F#4+C5", "Fr43"),
        ("Ab2+Eb4+F#4+C5", "Ger65"),
        ("F3+Ab3+F4+Db5", "N6"),
    ],
)
def test_the_sixths_need_no_extension(tmp_path, extension, chord, numeral):
    for piece in readings(
        tmp_path, extension("chromatic"), f"{TONIC}{DOMINANT}{TONIC}{chord}:2 {DOMINANT * 2}{TONIC * 2}"
    ):
        assert (piece.beats[6].numeral, piece.beats[8].numeral) == (numeral, "V")


@pytest.mark.parametrize(
    ("text", "numeral"),
    [
        ("C3+G3+E4+C5:4 F2+A3+F4+C5:4 G2+F3+B3+D#5:4 C3+G3+C4+E5:4", "V+7"),
        (f"{TONIC * 2}{DOMINANT * 2}C3+G3+Eb4+B4:4 F2+Ab3+F4+C5:4 {DOMINANT * 2}{TONIC * 2}", "iM7"),
    ],
)
def test_rarer_chromatic_chords(tmp_path, extension, text, numeral):
    plain, extended = readings(tmp_path, extension("chromatic"), text)
    assert plain.beats[8].numeral != extended.beats[8].numeral == numeral


@pytest.mark.parametrize(
    ("chord", "numeral"),
    [
        ("G2+G3+C4+D4", "Vsus4"),
        ("F2+F3+G3+C4", "IVsus2"),
        ("F2+A3+C4+D4", "IVadd6"),
        ("F2+Ab3+C4+D4", "ivadd6"),
    ],
)
def test_pop_chords(tmp_path, extension, chord, numeral):
    plain, extended = readings(
        tmp_path, extension("pop"), f"C3+G3+E4:4 A2+A3+C4+E4:4 {chord}:4 G2+G3+B3+D4:4 C3+G3+E4:4"
    )
    assert plain.beats[8].numeral != extended.beats[8].numeral == numeral
    assert pyharm.train([extended]).compose(5, "C", seed=0).beats


@pytest.mark.parametrize(
    ("key", "roots"),
    [("D dorian", "DGDCFGAD"), ("E phrygian", "EFEDACFE"), ("F lydian", "FGFECGCF"), ("G mixolydian", "GFGCDFCG")],
)
def test_church_modes(tmp_path, extension, key, roots):
    """Triads of white notes, from final to final."""
    scale = "CDEFGAB" * 2
    text = " ".join(
        f"{root}2+{root}4+{scale[scale.index(root) + 2]}4+{scale[scale.index(root) + 4]}4:4" for root in roots * 2
    )
    plain, extended = readings(tmp_path, extension("church_modes"), text)
    assert plain.key != extended.key == key
    assert {beat.local_key for beat in extended.beats} == {key}
    assert pyharm.train([extended]).compose(8, key, seed=0).key == key


@pytest.mark.parametrize("name", ["chromatic", "church_modes"])
def test_plain_tonal_music_keeps_its_chords_and_key(extension, name):
    def summary(theory):
        pieces = pyharm.analyse_all(GROUNDS, theory=theory)
        return [(piece.key, [(beat.root, beat.quality) for beat in piece.beats]) for piece in pieces]

    assert summary(extension(name)) == summary(None)


def test_they_all_load_together():
    theory = pyharm.Theory(*sorted(EXTENSIONS.glob("*.pl")))
    assert pyharm.analyse(GROUNDS / "folia.mid", theory=theory).key == "D minor"


BY_FACTS = """
measured(root_ago([1, 2, 3, 4], pitch), pitch).
fact_holds(root_ago(Count, Semitones), Place, Root) :-
    chords_ago(Count, Place, Earlier),
    decided_at(Earlier, root(Old)),
    Semitones is (Old - Root) mod 12.

chords_ago(0, Place, Place).
chords_ago(Count, Place, Earlier) :-
    Count > 0,
    decided_at(Place, previous_chord(Previous)),
    Fewer is Count - 1,
    chords_ago(Fewer, Previous, Earlier).

cadence(romanesca_half, [degree(7), root_ago(1, 5), root_ago(2, 3), root_ago(3, 8)]).
cadence(long_subtonic, [degree(0), root(previous_chord, 10), quality(previous_chord, major), beats(onward, Beats)]) :-
    member(Beats, [3, 5, 9, 17]).
"""


def test_cadences_that_are_given_by_facts_are_found_and_composed(tmp_path):
    (tmp_path / "mine.pl").write_text(BY_FACTS)
    theory = pyharm.Theory(tmp_path / "mine.pl")
    assert pyharm.analyse(GROUNDS / "romanesca.mid", theory=theory).beats[9].cadence == "romanesca_half"
    piece = pyharm.train(order=2).compose(8, phrases=["1=long_subtonic"], theory=theory, seed=1)
    assert (piece.beats[9].numeral, piece.beats[9].cadence) == ("i", "long_subtonic")


def test_a_users_symbol_fact_outweighs_the_notes(tmp_path):
    (tmp_path / "sheet.abc").write_text(
        'X:1\nM:4/4\nL:1/4\nK:C\nV:1\n"C"c e g e|"Am"e c e c|"G"d B G B|"C"c4|]\nV:2\nC4|C4|G,4|C4|]\n'
    )
    (tmp_path / "mine.pl").write_text("""
        measured(symbol_root([no, yes]), pitch).
        fact_holds(symbol_root(yes), Place, Root) :-
            place_property(Place, symbol(Name, _, _)), note_pitch(Name, Pitch), pitch_semitone(Pitch, Root).
        evidence(chord(_), as_written, [symbol_root(yes)]).
        weight(chord, as_written, 8).
    """)
    pieces = [pyharm.analyse(tmp_path / "sheet.abc", theory=theory) for theory in (None, tmp_path / "mine.pl")]
    assert [piece.beats[4].numeral for piece in pieces] == ["I", "vi6"]
