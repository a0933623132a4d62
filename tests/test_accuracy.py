"""Labels, `accuracy` and `fit`."""

import csv
import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from making import GROUNDS, ROOT, SHARED, agreement, chords, needs_shared, refusal, run, run_json, write_midi

import pyharm
from pyharm.analysis.accuracy import Accuracy, accuracy_table
from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.cross_validation import works
from pyharm.corpus.labelled import labelled_pieces
from pyharm.theory.theory import built_in


@pytest.fixture
def folder(tmp_path):
    """The Folia, with its own analysis as labels."""
    shutil.copy(GROUNDS / "folia.mid", tmp_path)
    pyharm.analyse(tmp_path / "folia.mid").save(tmp_path / "checked.csv")
    return tmp_path


def edit(path, change, **dialect):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        row.update(change(row) or {})
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], **dialect)
        writer.writeheader()
        writer.writerows(rows)


def test_an_analysis_agrees_with_itself(folder):
    (report,) = run_json("accuracy", folder)
    assert [report[name] for name in ("beats", "chord", "inversion", "local_key", "key", "pac_f1")] == [48, *[100] * 5]


@pytest.mark.parametrize(
    "correction",
    [{"numeral": "VI6"}, {"root": "8", "quality": "Major"}, {"numeral": "VI6", "root": "8", "quality": "major"}],
)
def test_a_user_may_correct_the_numeral_or_the_root(folder, correction):
    edit(folder / "checked.csv", lambda row: correction if row["bar"] == "1" else None, delimiter=";")
    assert pyharm.accuracy(folder).confusions() == [("VI", "i", 3)]


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        ({"numeral": "VI6", "root": "5"}, "Make them agree"),
        ({"numeral": "X"}, "not a numeral"),
        ({"quality": "mnior"}, "no quality 'mnior'"),
        ({"cadence": "Perfect"}, "no cadence"),
        ({"root": "12"}, "from 0 to 11"),
        ({"local_key": "H"}, "not a key"),
        ({"onset_quarters": "soon"}, "plain number"),
    ],
)
def test_a_faulty_label_is_named_by_its_line(folder, correction, cause):
    edit(folder / "checked.csv", lambda row: correction if (row["bar"], row["beat"]) == ("1", "2") else None)
    with pytest.raises(pyharm.PyharmError, match=rf"checked\.csv, line 3.*{cause}"):
        pyharm.accuracy(folder)


def test_labels_with_durations_beside_a_score(tmp_path):
    write_midi(tmp_path / "a.mid", chords("D3+F#4+A4:3 A2+E4+C#5:3 D3+F#4+D5:3"))
    (tmp_path / "a.labels.csv").write_text(
        "onset_quarters,duration_quarters,root,quality,bass,local_key\n0,3,0,major,0,I\n3,2,7,major,11,V\n6,3,8,other,8,I\n"
    )
    with pytest.raises(pyharm.PyharmError, match=r"pieces\.csv"):
        pyharm.accuracy(tmp_path)
    (tmp_path / "pieces.csv").write_text("file,tonic,mode\na.mid,D,major\n")
    scores = pyharm.accuracy(tmp_path).scores
    expected = {"pieces": 1, "beats": 5, "chord": 100, "inversion": 60, "local_key": 60, "key": 100, "pac_f1": None}
    expected |= {"key_by_duration": 75, "root": 62.5, "bass": 37.5, "tones": 100, "full": 60}
    assert scores.items() >= expected.items()


def test_the_key_beside_pitch_classes_is_the_local_key(tmp_path):
    write_midi(tmp_path / "a.mid", chords("D3+F#4+A4:3 A2+E4+C#5:3 D3+F#4+D5:3"))
    (tmp_path / "pieces.csv").write_text("file,tonic,mode\na.mid,D,major\n")
    header = "onset_quarters,duration_quarters,root,quality,bass,local_key,pitch_classes,key\n"
    (tmp_path / "a.labels.csv").write_text(header + "0,3,0,major,0,V,2 6 9,A major\n")
    assert pyharm.accuracy(tmp_path).scores["tones"] == pyharm.accuracy(tmp_path).scores["root"] == 100
    (tmp_path / "a.labels.csv").write_text(header + "0,3,0,major,0,V,D F# A,A major\n")
    with pytest.raises(pyharm.PyharmError, match="line 2: pitch_classes"):
        pyharm.accuracy(tmp_path)


def test_a_folder_without_labels_is_refused():
    assert "no harmony labels" in refusal("accuracy", GROUNDS)


def test_accuracy_shows_what_an_edit_changed(folder):
    (folder / "edit.pl").write_text("weight(chord, quality(minor), -100).\n")
    (report,) = run_json("accuracy", folder, "--theory", folder / "edit.pl")
    assert report["built_in"]["chord"] == 100
    assert len(report["changes"]) == round(48 * (1 - report["chord"] / 100)) >= 19
    assert "0 fixed" in accuracy_table(pyharm.accuracy(folder, theory=folder / "edit.pl"), pyharm.accuracy(folder))


def test_a_bar_number_that_is_printed_twice_is_no_change(folder):
    (piece,) = labelled_pieces([folder], built_in())
    piece = replace(piece, grid=replace(piece.grid, bar=(piece.grid.bar + 1) // 2))
    before, now = (Accuracy.of([(piece, piece)], built_in()) for _ in range(2))
    assert len({verdict[:3] for verdict in now.verdicts}) == 24
    assert now.changes(before) == []


BRIEF_FIT = """
import sys
import pyharm
from pyharm.analysis.crf import examples, train

train.SCHEDULES = {stage: each._replace(updates=12) for stage, each in train.SCHEDULES.items()}
examples.PORTION_BEATS = int(sys.argv[2])
pyharm.fit(sys.argv[1], sys.argv[3], from_scratch=True)
"""


def test_the_same_labels_give_the_same_weights_in_any_process_and_in_any_portions(tmp_path):
    folder = shutil.copytree(GROUNDS, tmp_path / "music")
    shutil.copy(folder / "folia.mid", folder / "again.mid")
    pyharm.save(pyharm.analyse_all(folder), folder / "labels.csv")
    for beats in ("1", "1000"):
        subprocess.run([sys.executable, "-c", BRIEF_FIT, folder, beats, tmp_path / f"{beats}.pl"], check=True)
    weights = (tmp_path / "1.pl").read_text()
    assert weights == (tmp_path / "1000.pl").read_text()
    assert all(f"weight({stage}, " in weights for stage in ("chord", "key", "home", "cadence"))


def test_fit_learns_a_users_new_rule_and_keeps_the_other_weights(tmp_path):
    """This analyst hears a bare third on the tonic as vi6."""
    text = "C3+G3+E4+C5:3 G2+G3+D4+B4:3 C3+E4:3 F3+A3+D4+D5:3 G2+G3+D4+B4:3 C3+G3+E4+C5:3 " * 20
    pins = [f"{bar}=vi6" for bar in range(3, 120, 6)]
    pyharm.analyse(write_midi(tmp_path / "a.mid", chords(text)), pins=pins).save(tmp_path / "a.csv")
    (tmp_path / "rule.pl").write_text("evidence(chord(minor), bare_third, [texture(2), bass(start, 3)]).\n")
    run("fit", ".", "--theory", "rule.pl", "-o", "one.pl", cwd=tmp_path)

    fitted = pyharm.Theory(tmp_path / "rule.pl", tmp_path / "one.pl")
    assert fitted.query("weight(chord, bare_third, W)")[0]["W"] > 0
    assert pyharm.accuracy(tmp_path).scores["chord"] < 90 < pyharm.accuracy(tmp_path, theory=fitted).scores["chord"]
    before, after = ({tuple(row.values()) for row in t.query("weight(Q, R, W)")} for t in (pyharm.Theory(), fitted))
    assert len(before & after) > 0.9 * len(before)
    assert "also an input" in refusal("fit", ".", "--theory", "rule.pl", "-o", "rule.pl", cwd=tmp_path)


def test_doubles_and_variations_stay_with_their_movement():
    names = ["s_04_Sarabande", "s_04a_Agrements", "s_05_Double", "s_06_Gigue"]
    assert works(names) == [0, 0, 0, 1]
    assert works([*names, "t_Aria", "t_Var1", "t_Var2"]) == [0, 0, 0, 0, 1, 1, 1]


def test_one_work_stays_in_one_fold():
    names = [
        "abc-op18-no1-2 abc-op18-no1-4",
        "abc-op18-no2-1",
        "air-a air-b",
        "bach_BWV806_01_Prelude bach_BWV806_06_Double_II bach_BWV806_10_Gigue",
        "bach_BWV807_01_Prelude",
        "chorale-072",
        "chorale-073",
        "corelli_op01n01a corelli_op01n01c",
        "corelli_op01n02a",
        "mozart_K265_Var1 mozart_K265_theme",
        "mozart_K280-1 mozart_K280-3",
        "sonatas_06-1 sonatas_06-3",
        "sonatas_08-2",
        "stabat_mater_03_O_quam stabat_mater_06_Vidit",
        "tavern-woo-63-a tavern-woo-63-b",
        "tavern-woo-64-a",
    ]
    files = [(f"{name}.mid", number) for number, work in enumerate(names) for name in work.split()]
    assert works([file for file, _ in files]) == [number for _, number in files]


def test_cross_validation_reads_each_piece_by_weights_fitted_without_it(tmp_path, monkeypatch):
    """In place of fitting, each fold gets weights that hear only minor chords if it was trained on the Folia."""
    trained = []

    def fit(cases, theory, from_scratch, report):
        trained.append({Path(case.file).stem for case in cases})
        rules = theory.derived(RuleBook)["chord"]
        bias = 100 * ("folia" in trained[-1]) * (np.array(rules.names) == "quality(minor)")
        return {"chord": rules.weights + bias}, 1

    monkeypatch.setattr("pyharm.analysis.cross_validation.fit", fit)
    folder = shutil.copytree(GROUNDS, tmp_path / "music")
    pyharm.save(pyharm.analyse_all(folder), folder / "labels.csv")
    result = pyharm.accuracy(folder, folds=2)
    assert trained == [{"folia"}, {"bergamasca", "romanesca"}]
    assert result.scores["beats"] == 108
    assert {Path(verdict.file).stem for verdict in result.verdicts if not verdict.right} == {"bergamasca", "romanesca"}


def test_one_work_cannot_be_cross_validated(folder):
    with pytest.raises(pyharm.PyharmError, match="needs two works or more"):
        pyharm.accuracy(folder, folds=2)


@needs_shared
@pytest.mark.parametrize(("method", "least"), [("context", 81), ("paper", 55)])
def test_the_scores_equal_the_independent_scripts(method, least):
    ours = pyharm.accuracy(SHARED / "music" / "sarabandes", method=method).scores
    theirs = agreement("sarabandes", "--method", method)
    assert theirs["pieces"] == 24 and theirs["chord"] >= least
    for name in ("beats", "chord", "inversion", "local_key", "pac_f1", "iac_f1", "hc_f1"):
        assert (ours[name] or 0) == theirs[name]


@needs_shared
@pytest.mark.parametrize("name", ["chorales", "classical", "romantic", "benchmark"])
def test_whole_numerals_score_as_in_the_independent_script(name, tmp_path):
    """On every eighth piece. The script tells apart a few rare sevenths that the theory reads as triads."""
    header, *rows = (SHARED / "music" / name / "pieces.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    (tmp_path / "pieces.csv").write_text("".join([header, *rows[::8]]), encoding="utf-8")
    for row in rows[::8]:
        for file in (SHARED / "music" / name).glob(f"{row.partition('.mid')[0]}.*"):
            shutil.copy(file, tmp_path)
    analyses = run("analyse", tmp_path, "--format", "json").stdout
    printed = subprocess.check_output([sys.executable, SHARED / "numerals.py", tmp_path], input=analyses, text=True)
    theirs, ours = json.loads(printed.splitlines()[-1]), pyharm.accuracy(tmp_path).scores
    for measure in ("key", "root", "quality", "inversion", "bass", "tones", "full"):
        own = ours.get(f"{measure}_by_duration", ours[measure])
        assert own == pytest.approx(theirs[measure], abs=0.21 if measure == "quality" else 0.11), measure


@needs_shared
def test_a_dcml_corpus_scores_as_its_midi_version_does_and_rebuilds_the_corpora(tmp_path):
    published, converted = SHARED / "music" / "dcml-sample", SHARED / "music" / "sarabandes"
    for notes in published.glob("*/notes/*.tsv"):
        for file in converted.glob(f"*{notes.name.split('.')[0]}.*"):
            shutil.copy(file, tmp_path)
    shutil.copy(converted / "pieces.csv", tmp_path)
    assert pyharm.accuracy(published).scores == pyharm.accuracy(tmp_path).scores
    subprocess.run([sys.executable, ROOT / "scripts" / "build_corpora.py", published, tmp_path], check=True)
    assert len(list(pyharm.analyse_all(tmp_path / "sarabandes.context.jsonl"))) == 3


def test_an_uncorrected_table_may_be_overwritten(folder):
    assert "Wrote" in run("analyse", folder, "-o", folder / "checked.csv").stderr


@pytest.mark.parametrize("correction", [{"numeral": "VI"}, {"cadence": "HC"}, {"local_key": "F major"}])
def test_corrections_are_never_overwritten(folder, correction):
    edit(folder / "checked.csv", lambda row: correction if row["bar"] == "1" else None, delimiter=";")
    before = (folder / "checked.csv").read_bytes()
    assert "corrected by hand" in refusal("analyse", folder, "-o", folder / "checked.csv")
    assert (folder / "checked.csv").read_bytes() == before


def test_an_emptied_numeral_is_not_judged(folder):
    edit(folder / "checked.csv", lambda row: {"numeral": ""} if row["bar"] == "1" else None)
    assert pyharm.accuracy(folder).scores["beats"] == 45
