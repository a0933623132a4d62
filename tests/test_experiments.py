"""The paper's experiments: measures on progressions worked by hand, and the whole run."""

import math
import re
import shutil
from html import escape

import pytest
from invoking import call, run_json
from making import GROUNDS

import pyharm
from pyharm.model.tokens import Progression
from pyharm.studies.paper.answers import DEFAULT, REAL, REAL_BY_PAPER, answers
from pyharm.studies.paper.experiment import COMPARED
from pyharm.studies.paper.metrics import MEASURES, QUESTIONS, Metrics


def test_the_measures_of_two_typed_pieces(tmp_path):
    (tmp_path / "a.txt").write_text(
        "C major, 3/4: I . . | vi . . | ii . V/V | V . . | I . . | IV . . | ii V . | I . .\n"
        "C major, 3/4: vi . . | bII . VII | I . . | V . . | I . . | iii . . | IV . . | I . ."
    )
    pieces = [Progression.of(piece, "triads") for piece in pyharm.analyse_all(tmp_path / "a.txt")]
    metrics = Metrics(pyharm.Theory())
    found = metrics(pieces, pieces)
    expected = {
        **{"aaa_or_aab": 15 / 16, "downbeat_changes": 1, "other_changes": 3 / 32, "overlap": 1},
        **{
            "opens_on_tonic": 0.5,
            "ends_on_tonic": 1,
            "perfect_ending": 0.5,
            "strong_ending": 0.5,
            "plagal_ending": 0.5,
        },
        **{"phrase_cadences": 1, "home": 0.75, "dominant": 0.25, "remote": 0, "same_close": 0, "middle_away": 1},
        "enharmony": 0.5,
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected)
    assert metrics(pieces[:1], pieces[1:])["overlap"] == pytest.approx(1 / 8)  # only V to I is in both


def test_the_embedded_corpus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (result,) = run_json("experiment", "--count", 20)
    assert result["composers"] == ["Johann Sebastian Bach", "François Couperin"]
    whole, major, minor, *parts = (row["beats"] for row in result["table_2"])
    assert len(parts) == 6
    assert whole == major + minor == sum(parts) == sum(len(piece.beats) for piece in pyharm.embedded(method="paper"))
    assert all(row["normalised"] < row["unnormalised_beats"] for row in result["table_3"])
    assert [(row["pieces"], row["shortest"], row["longest"]) for row in result["table_4"]] == [(20, 72, 72)] * 18
    assert all(row["shortest"] < row["longest"] for row in result["control"])
    page = (tmp_path / "experiment.html").read_text(encoding="utf-8")
    assert page.count("<img") == 8
    assert all(question.text in page for question in QUESTIONS)
    assert all(f"<dt>{escape(model)}</dt>" in page for model in result["answers"])
    assert "by its analysis" not in list(answers(result["answers"]).values())[2]  # they overlap themselves wholly
    assert all(page.count(escape(answer)) == 2 for answer in answers(result["answers"]).values())


def test_the_answers_follow_the_figures():
    def verdicts(**changed):
        kinds = (REAL, REAL_BY_PAPER, DEFAULT, *COMPARED)
        figures = {kind: dict.fromkeys(MEASURES, 0.8) | changed.get(kind, {}) for kind in kinds}
        return [re.split("[.,]", answer)[0] for answer in answers(figures).values()][:6]

    assert verdicts() == ["No", "Yes", "Yes", "No", "Yes", "No"]
    assert verdicts(
        barring={"downbeat_changes": 0.9, "ends_on_tonic": 0.5, "overlap": 0.2},
        phrasing={"other_cadences": 0.78, "perfect_ending": math.nan},
        numbered={"same_close": 0.7},
    ) == ["Yes", "Partly", "No", "Hardly", "This run cannot tell", "Yes"]


def test_a_users_corpus_with_gaps_and_awkward_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = shutil.copytree(GROUNDS, tmp_path / "music")
    (tmp_path / "list.csv").write_text("file,composer\nfolia.mid,<script>$x^$</script>\n")
    (result,) = run_json("experiment", folder, "--pieces", "list.csv", "--count", 3)
    assert len(result["table_4"]) == 18
    assert result["table_4"][6]["fault"] == "the subcorpus is empty"
    assert all(row["unnormalised_samples"] for row in result["table_3"])
    assert "<script>" not in (tmp_path / "experiment.html").read_text(encoding="utf-8")
    with pytest.raises(pyharm.PyharmError, match="No piece is by"):
        call("experiment", "--composer", "Lully")
