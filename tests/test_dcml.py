"""DCML corpus folders."""

import pytest
from making import SHARED, chords, needs_shared
from scores import barlines, heard, places, refused, rounded

from pyharm.io.dcml import read_clock, read_table, sibling
from pyharm.score.notes import QUARTER
from pyharm.score.reading import read_score

TABLES = {
    "metadata.tsv": "piece,composer,workTitle,movementNumber,movementTitle other,X,Y,1,Z air,Zoë,Suite,2,Air",
    "measures/air.measures.tsv": """mc,timesig,act_dur,volta
        1,3/4,1/4, 2,3/4,3/4, 3,3/4,1/2,1 4,3/4,1/2,2 5,3/4,1/4, 6,3/4,5/4, 7,3/4,1/2, 8,4/4,1,""",
    "notes/air.notes.tsv": """mc,mc_onset,duration,gracenote,tied,midi
        1,0,1/4,,,67 2,0,0,grace16,,71 2,0,1/4,,1,60 2,1/4,1/4,,0,60 2,1/2,1/4,,-1,60 3,0,1/2,,,61
        4,0,1/2,,,62 5,0,1/4,,,64 6,0,5/4,,,65 7,0,1/2,,,67 8,0,1,,,72""",
    "harmonies/air.harmonies.tsv": "mc,mc_onset,label 2,1/4,I 3,0,V 4,1/4,V",
}


@pytest.fixture
def air(tmp_path):
    for name, text in TABLES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(text.split()).replace(",", "\t"), encoding="utf-8")
    return tmp_path / "notes" / "air.notes.tsv"


def test_notes_bars_and_credits(air):
    score = read_score(air)
    assert heard(score) == rounded(chords("G4 C4:3 D4:2 E4 F4:5 G4:2 C5:4"))
    assert (places(score)[0], barlines(score)) == ((0, 3), [1, 4, 7, 12, 14])
    assert (score.title, score.composer) == ("Suite: 2. Air", "Zoë")


def test_labels_are_placed_on_the_scores_clock(air):
    rows = read_table(sibling(air, "harmonies"))
    assert list(map(read_clock(air), rows)) == [2 * QUARTER, None, 5 * QUARTER]


def test_a_piece_is_read_from_inside_its_folder(air, monkeypatch):
    monkeypatch.chdir(air.parent)
    assert read_score(air.relative_to(air.parent)).composer == "Zoë"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("midi", "pitch", "no column 'midi'"), ("5/4", "5/0", "should be a number"), ("8\t0", "9\t0", "unlisted measure")],
)
def test_a_damaged_table_is_refused(air, old, new, cause):
    air.write_text(air.read_text().replace(old, new))
    assert cause in refused(air)


def test_other_tables_and_missing_measures_are_refused(air):
    assert "not a DCML table of notes" in refused(sibling(air, "harmonies"))
    sibling(air, "measures").unlink()
    assert "air.measures.tsv, which is missing" in refused(air)


@needs_shared
@pytest.mark.parametrize("name", ["op04n07d", "c09n06_Sarabande", "BWV815_03_Sarabande"])
def test_the_samples_match_their_midi_versions(name):
    published = read_score(next(SHARED.glob(f"music/dcml-sample/*/notes/{name}.notes.tsv")))
    midi = read_score(next(SHARED.glob(f"music/sarabandes/*{name}.mid")))
    assert (heard(published), barlines(published)) == (heard(midi), barlines(midi))
