"""Chord symbols over a single line are its harmony."""

import pytest
from music21 import harmony

import pyharm
from pyharm.analysis.lead_sheets import written_chords
from pyharm.score.pitch import pitch_name
from pyharm.score.reading import read_score
from pyharm.theory.theory import built_in

SONG = '"C"e2 "F"e2|"D7/F#"d2 "Gsus4"c "G7"B|"C6"c4|]'


def sheet(tmp_path, music, key="C"):
    (file := tmp_path / "sheet.abc").write_text(f"X:1\nM:4/4\nL:1/4\nK:{key}\n{music}\n")
    return file


def numerals(file, **options):
    return [segment.numeral for segment in pyharm.analyse(file, **options).segments]


def test_symbols_are_named_in_the_key_that_is_found(tmp_path):
    assert numerals(file := sheet(tmp_path, SONG)) == ["I", "IV", "V65/V", "V[no3][add4]", "V7", "I[add6]"]
    assert numerals(file, theory="pop")[3:] == ["Vsus4", "V7", "Iadd6"]
    assert numerals(file, normal_form="triads") == ["I", "IV", "V6/V", "V", "I"]
    piece = pyharm.analyse(sheet(tmp_path, '"Am"e2 "Dm"d2|"Esus4"e2 "E7"e2|"Am"c2 "E7"B2|"Am"A4|]'))
    assert (piece.key, piece.segments[2].chord.quality, piece.segments[-1].cadence) == ("A minor", "major", "PAC")
    assert len(piece.notes) == 7


def test_a_pin_outranks_a_symbol_and_explain_tells_them_apart(tmp_path):
    file = sheet(tmp_path, SONG)
    assert numerals(file, pins=["1:3=vi"])[:4] == ["I", "vi", "IV", "V65/V"]
    _, _, pinned, written = pyharm.explain(file, 1, pins=["1:3=vi"])
    assert "You pinned vi" in pinned.sentences[1]
    assert written.sentences[0].startswith("The chord symbol in the score stands for F, A and C")
    assert [note.name for note in written.notes] == ["E5"]


def test_no_chord_and_a_bad_symbol_end_the_chord_before(tmp_path, caplog):
    piece = pyharm.analyse(sheet(tmp_path, '"F"f4|"N.C."G B d B|"F"f4|"G7?"G B d B|"C"c4|]'), key="C")
    assert [beat.root for beat in piece.beats[::4]] == [5, 7, 5, 7, 0]
    assert "1 chord symbol cannot be read, first in bar 4" in caplog.text


@pytest.mark.parametrize(
    ("typed", "root", "warned"),
    [
        *((chord, 7, False) for chord in ("(G7)", "G(Em)", "Gdom7", "GMAJ7", "n.c.")),
        *((slip, 7, True) for slip in ("Hm", "em7", "Gsu4", "Gmja7", "D7 G7", "Gxyz")),
        *((words, 5, False) for words in ("Fine", "D.C.", "End", "Chorus 2", "dim")),
    ],
)
def test_only_words_let_the_last_chord_go_on(tmp_path, caplog, typed, root, warned):
    piece = pyharm.analyse(sheet(tmp_path, f'"C"c4|"F"f4|"{typed}"G B d B|"C"c4|]'), key="C")
    assert (piece.beats[8].root, "cannot be read" in caplog.text) == (root, warned)


def test_symbols_over_several_parts_are_ignored(tmp_path):
    assert "IV" not in numerals(sheet(tmp_path, '"F"[CEGc]4|"F"[G,DGB]4|[CEGc]4|]'), key="C")


@pytest.mark.parametrize("symbol", ["D7/F#", "F/G", "Am/F#", "C6", "Dm9", "Csus2", "Bm7b5", "A7b9", "Fmaj7/E", "G11"])
def test_notes_and_bass_agree_with_music21_and_survive_romantext(tmp_path, symbol):
    file, theirs = sheet(tmp_path, f'"C"c4|"{symbol}"c4|"C"c4|]'), harmony.ChordSymbol(symbol)
    _, chord, _ = written_chords(read_score(file), built_in())
    assert {pitch_name(tone) for tone in chord.tones} == {each.name.replace("-", "b") for each in theirs.pitches}
    (piece := pyharm.analyse(file, key="C")).save(tmp_path / "out.rntxt")
    for beat in (piece.beats[4], pyharm.analyse(tmp_path / "out.rntxt").beats[4]):
        assert (beat.root, beat.bass) == (theirs.root().pitchClass, theirs.bass().pitchClass)


def test_the_tones_that_must_sound(tmp_path):
    chords = written_chords(read_score(sheet(tmp_path, '"C/G"c "G13"e "G11"c "Bm7b5"d|]')), built_in())
    assert ["".join(map(pitch_name, each.needed)) for each in chords] == ["GEC", "GBFE", "GFC", "BDAF"]
