"""What the notated formats have in common."""

import subprocess
import sys
import zipfile
from pathlib import Path

import music21
import pytest
from making import SHARED, chords, needs_shared
from scores import barlines, ending, heard, musicxml, note, places, refused, rounded, saved

from pyharm.errors import PyharmError
from pyharm.score.reading import read_score, read_scores

SYMBOL = "<harmony><root><root-step>F</root-step></root><kind>major</kind></harmony>"
GRACE = "<note><grace/><pitch><step>B</step><octave>4</octave></pitch><type>eighth</type></note>"
AIR = {
    "a.musicxml": musicxml(
        note("G", 1),
        SYMBOL + GRACE + note("C", 3, '<tie type="start"/>'),
        note("C", 1, '<tie type="stop"/>') + note("D", 1),
        note("E", 1),
        note("F", 3),
    ),
    "a.krn": "!!!COM: Zoë\n!!!OTL: Air\n**kern\n*M3/4\n4g\n=1\n8bq\n[2.c\n=2\n4c]\n4d\n=:|!\n4e\n=3\n2.f\n==\n*-\n",
    "a.abc": 'X:1\nT:Air\nC:Zoë\nM:3/4\nL:1/4\nK:C\nG|"F"{B}C3-|CD:|\n|:E|F3|]\n',
}


@pytest.mark.parametrize("name", AIR)
def test_a_pickup_a_tie_a_grace_note_a_chord_symbol_and_a_split_bar(tmp_path, name):
    score = read_score(saved(tmp_path, name, AIR[name]))
    assert heard(score) == rounded(chords("G4 C4:4 D4 E4 F4:3"))
    assert (places(score)[0], barlines(score)) == ((0, 3), [1, 4, 7])
    assert (score.title, score.composer) == ("Air", "Zoë")


def test_compressed_musicxml(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.mxl", "w") as archive:
        archive.writestr("part.xml", musicxml(note("A", 3)))
        archive.writestr("META-INF/container.xml", '<container><rootfile full-path="score.xml"/></container>')
        archive.writestr("score.xml", musicxml(note("C", 3)))
    assert heard(read_score(tmp_path / "a.mxl")) == [(60, 0, 3)]


def test_a_transposing_instrument_sounds_at_concert_pitch(tmp_path):
    clarinet = "<transpose><diatonic>-1</diatonic><chromatic>-2</chromatic></transpose>"
    assert heard(read_score(saved(tmp_path, "a.xml", musicxml(note("D", 3), attributes=clarinet)))) == [(60, 0, 3)]
    assert heard(read_score(saved(tmp_path, "a.krn", "**kern\n*Iclars\n*ITrd1c2\n*M3/4\n=1\n2.c\n*-\n"))) == [
        (60, 0, 3)
    ]


def test_first_endings_are_dropped(tmp_path):
    xml = musicxml(note("C", 3), ending(1, note("D", 3)), ending(2, note("E", 3)))
    for path in saved(tmp_path, "a.xml", xml), saved(tmp_path, "a.abc", "X:1\nM:3/4\nL:1/4\nK:C\n|:C3|1D3:|2E3|]\n"):
        assert heard(read_score(path)) == rounded(chords("C4:3 E4:3"))


def test_overrides_apply_to_notation(tmp_path):
    path = saved(tmp_path, "a.abc", AIR["a.abc"])
    assert barlines(read_score(path, meter="4/4")) == [1, 5, 9]
    assert barlines(read_score(path, pickup=0)) == [0, 3, 6, 9]


def test_abc_holds_many_tunes_and_accidentals_last_the_bar(tmp_path):
    text = "L:1/4\n\nX:1\nT:Bourrée\nM:3/4\nK:G\n^CCF|C3|[CE]3|\n\nX:1\nT:Two\nM:2/4\nK:C\nCD|EF|G2|\n"
    path = saved(tmp_path, "a.abc", text, "latin-1")
    first, second = read_scores(path)
    assert heard(first) == rounded(chords("C#4 C#4 F#4 C4:3 C4+E4:3"))
    assert (first.title, second.title, barlines(second)) == ("Bourrée", "Two", [0, 2, 4])
    with pytest.raises(PyharmError, match="holds 2 pieces"):
        read_score(path)


def test_abc_voices_sound_together(tmp_path):
    text = "X:1\nM:3/4\nL:1/4\nK:C\nV:1\nG|c3|B3|c3|]\nV:2\nz|C3|G,3|C3|]\n"
    score = read_score(saved(tmp_path, "a.abc", text))
    assert heard(score) == rounded(chords("G4 C4+C5:3 G3+B4:3 C4+C5:3"))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.xml", "<project/>", "not a MusicXML score"),
        ("a.musicxml", musicxml(note("C", 3))[:-30], "not well-formed XML"),
        ("a.mxl", "PK and no more", "damaged"),
        ("a.musicxml", musicxml("<note><rest/><duration>3</duration></note>"), "no notes"),
        ("a.mscz", "PK", "Open it in MuseScore, choose File, Export"),
        ("a.krn", "words", "no **kern spine"),
        ("a.abc", "words", "no ABC tune"),
        ("a.abc", "X:1\nK:C\n\nX:2\nL:1/4\nK:C\nzzz\n", "there are no notes"),
        ("a.abc", "X:1\nK:C\n\nX:2\nK:C\nC{D\n", "in piece 2, at line 6"),
        ("a.krn", "**kern\n*M4/4\n" + "0c\n=\n" * 100_000, "on line 7505, the music lasts over 30,000 beats"),
        ("a.krn", "**kern\n4c\n" + ".\n" * 1_000_000, "1,000,000 lines"),
        ("a.abc", "X:1\nK:C\n" + "CDEF|" * 130_000, "500,000 notes"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused(tmp_path, name, text, cause):
    assert cause in refused(saved(tmp_path, name, text))


def test_music21_is_not_needed(tmp_path):
    script = "import sys, pyharm; sys.modules['music21'] = None; print(len(list(pyharm.analyse_all(sys.argv[1]))))"
    for name, text in AIR.items():
        saved(tmp_path, name, text)
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True) == f"{len(AIR)}\n"


@pytest.mark.parametrize(("name", "bars"), [("bwv66.6.mxl", 9), ("bwv269.mxl", 21), ("bwv277.krn", 12)])
def test_music21s_chorales_have_a_pickup_and_whole_bars(name, bars):
    score = read_score(Path(music21.__file__).parent / "corpus" / "bach" / name)
    beats = score.grid.meter.beats
    assert places(score) == [(0, beats)] + [(bar + 1, beat + 1) for bar in range(bars) for beat in range(beats)]


@needs_shared
def test_a_collection_of_folk_tunes():
    tunes = read_scores(SHARED / "folk" / "abc" / "slip.abc")
    assert {str(tune.grid.meter) for tune in tunes} == {"9/8"}
    assert [barlines(tune)[0] for tune in tunes] == [0.5, 0.5, 0, 0.5, 0, 0.5, 0.5, 0.5, 0]
