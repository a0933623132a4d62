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
