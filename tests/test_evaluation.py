"""Models of harmony: prediction, the background, subcorpora and the commands that question a model."""

import csv
import json
import math
import sys
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from invoking import call, run_json
from making import GROUNDS, refusal
from pieces import excerpt

import pyharm
from pyharm.lm import product_of_experts
from pyharm.model import harmony_model
from pyharm.model.duplicates import family_numbers
from pyharm.model.settings import SMOOTHINGS
from pyharm.model.tokens import Progression


@pytest.fixture(scope="module")
def sarabandes():
    return pyharm.embedded()


@pytest.fixture(scope="module")
def folia():
    return pyharm.analyse(GROUNDS / "folia.mid")


@pytest.fixture
def small_sample(monkeypatch):
    """The mixture fits its weights on fewer beats, which is quicker."""
    monkeypatch.setitem(product_of_experts.SAMPLE, True, 50_000)


def typed(tmp_path, *lines):
    (tmp_path / "typed.txt").write_text("\n".join(lines))
    return list(pyharm.analyse_all(tmp_path / "typed.txt"))


def test_a_beat_costs_its_triad_and_markers_cost_nothing(tmp_path):
    pieces = typed(tmp_path, "C major, 2/4: I V | I I", "C major, 2/4: I IV | I V")
    (scored,) = pyharm.train(pieces, order=2, smoothing="mle").evaluate(pieces[0]).pieces
    assert scored.surprise == pytest.approx([0, 1, 0, 2])  # after I come V twice, IV once, I once, and the end
    assert scored.entropy == pytest.approx([0, 1.5, 0, 1.5])


@pytest.mark.parametrize("normal_form", ["triads", "sevenths"])
@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_predictions_sum_to_one_over_the_triads_and_do_not_see_ahead(sarabandes, smoothing, normal_form):
    model = pyharm.train(sarabandes[:4], smoothing=smoothing, normal_form=normal_form, background=False)
    piece = sarabandes[0 if smoothing == "mle" else 6]
    (rows,) = model.harmony.predictions([Progression.of(piece, normal_form)])
    assert rows.shape == (len(piece.beats), 48)
    assert rows.sum(axis=1) == pytest.approx(1)
    assert smoothing == "mle" or rows.min() > 0
    opening = excerpt(piece, 31)
    whole, part = model.evaluate([piece, opening]).pieces
    assert part.surprise == pytest.approx(whole.surprise[:31], abs=1e-4)
    assert list(model.next_chords(opening).values()) == pytest.approx(sorted(rows[31][rows[31] > 0])[::-1], abs=1e-5)


def test_the_default_saves_14_percent_over_plain_kneser_ney(sarabandes):
    pieces = sarabandes + pyharm.embedded("baroque")
    held = [piece for piece in pieces if "Corelli" not in piece.composer and "ouble" not in piece.file][30::6]
    files = {piece.file for piece in held}
    kept = [piece for piece in pieces if piece.file not in files]
    plain = (pyharm.train(kept, order=order, smoothing="kneser-ney", annotation="piece") for order in range(2, 6))
    best = min(model.evaluate(held).bits_per_beat for model in plain)
    model = pyharm.train(kept)
    assert model.evaluate(held).bits_per_beat < 0.86 * best


def test_the_mixture_fits_its_weights_in_little_room(sarabandes, small_sample):
    """Its sample has 86 scores for each of 50,000 outcomes, which would take 17 MB if held whole."""
    product = pyharm.train(sarabandes[:3]).harmony._product(sarabandes[0].mode)
    tracemalloc.start()
    scores, _ = product._held_out(whole=True)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(scores) == 86
    assert held < 12e6


def test_a_renamed_piece_and_its_double_leave_the_background(sarabandes, folia, tmp_path, small_sample):
    model = pyharm.train(folia)
    piece = next(piece for piece in sarabandes if "BWV811" in piece.file)
    model.save(tmp_path / "m.json")
    stored = json.loads((tmp_path / "m.json").read_text())
    others = [
        other for other in stored["background"] if "BWV811_04" not in other["file"] and "BWV811_05" not in other["file"]
    ]
    assert len(others) == len(stored["background"]) - 2
    (tmp_path / "m.json").write_text(json.dumps(stored | {"background": others}))
    renamed = replace(piece, file="x.mid", title=None)
    assert model.evaluate(renamed).bits_per_beat == pyharm.Model.load(tmp_path / "m.json").evaluate(piece).bits_per_beat

    moved = replace(excerpt(renamed, 60, 3), home=piece.home._replace(tonic=piece.home.tonic + 1))
    assert piece.file not in {other.file for other in pyharm.train(moved).harmony.background}


def test_the_background_helps_a_small_corpus_and_is_saved_with_it(
    sarabandes, folia, tmp_path, monkeypatch, small_sample
):
    minor = pyharm.subcorpus(sarabandes, mode="minor", composer="couperin")
    model = pyharm.train(folia)
    model.save(tmp_path / "m.json")
    leaning = model.evaluate(minor).bits_per_beat
    assert leaning < 0.8 * pyharm.train(folia, background=False).evaluate(minor).bits_per_beat
    monkeypatch.setattr(harmony_model, "CORPUS_NAMES", ())
    monkeypatch.setattr(harmony_model, "embedded_background", harmony_model.embedded_background.__wrapped__)
    assert pyharm.Model.load(tmp_path / "m.json").evaluate(minor).bits_per_beat == leaning


def test_cross_validation_holds_out_each_piece_with_its_copies_and_doubles(sarabandes):
    a, double, b, c = pyharm.subcorpus(sarabandes, mode="minor")[:4]
    pieces = [a, double, b, replace(b, file="copy.mid"), c]
    scored = pyharm.train(pieces, order=3).evaluate(pieces, folds=3).pieces
    for held, kept in [(0, pieces[2:]), (2, [a, double, c]), (4, pieces[:4])]:
        assert scored[held].bits_per_beat == pytest.approx(
            pyharm.train(kept, order=3).evaluate(pieces[held]).bits_per_beat
        )


def test_a_family_takes_in_the_copies_of_its_every_member(sarabandes):
    one, other, third = (Progression.of(piece, "triads") for piece in (sarabandes[0], sarabandes[5], sarabandes[9]))
    files = {"a.mid": one, "b1.mid": other, "b2_Double.mid": one, "c.mid": other, "d.mid": third}
    assert family_numbers([piece._replace(file=file) for file, piece in files.items()]) == [0, 0, 0, 0, 1]


def test_cross_validation_names_a_mode_with_one_piece():
    with pytest.raises(pyharm.PyharmError, match="Only one piece is in major"):
        pyharm.train(order=2).evaluate(GROUNDS, folds=2)


def test_a_small_corpus_is_not_big_enough(sarabandes):
    curve = pyharm.train(order=3).learning_curve(sarabandes)
    assert all(point.trained_bits < point.held_out_bits for point in curve.points)
    assert curve.points[-1].held_out_bits < curve.points[0].held_out_bits
    assert not curve.big_enough


def test_a_two_chord_piece_no_longer_outscores_a_real_one(sarabandes):
    model, real = pyharm.train(smoothing="mle", annotation="piece"), sarabandes[0]
    short = replace(excerpt(real, 2), segments=real.segments[:1])
    assert model.probability(short) > model.probability(real)
    assert 0 < model.score(short) < min(map(model.score, sarabandes))


def test_subcorpora(sarabandes):
    def files(**conditions):
        return [piece.file for piece in pyharm.subcorpus(sarabandes, **conditions)]

    assert files(composer="francois COUPERIN") == [p.file for p in sarabandes if p.file.startswith("couperin")]
    assert len(files(mode="major")) + len(files(mode="minor")) == len(files(genre="sarabande")) == len(sarabandes)
    assert files(meter="6/8", composer="corelli") == ["corelli_op04n08c.mid"]
    with pytest.raises(pyharm.PyharmError, match="No piece has genre 'tango'"):
        files(genre="tango")


def test_training_says_what_it_learned(tmp_path):
    (tmp_path / "a.txt").write_text("C major, 2/4: I V\nC minor, 2/4: i V\nD minor, 2/4: i iv\n")

    def summary(*options):
        first, *rest = call("train", tmp_path / "a.txt", "-o", tmp_path / "m.json", *options).splitlines()
        assert first == "Learned from 3 pieces: 1 in major, 2 in minor."
        return rest

    assert summary("--no-background") == []
    assert summary() == ["It also draws on 374 embedded pieces, which --no-background leaves out."]
    assert summary("--order", 2) == ["Different 2-grams: 3 in major, 5 in minor. Smoothing: modified-kneser-ney."]
    assert summary("--order", 2, "--smoothing", "mle", "--pool-modes") == ["Different 2-grams: 7. Smoothing: mle."]


def test_the_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call("train", "-o", "all.json", "--order", 3)
    call("train", GROUNDS, "-o", "grounds.json", "--smoothing", "mle")
    (result,) = run_json("evaluate", "all.json", GROUNDS, "--csv", "beats.csv", "--plot", "beats.png")
    with (tmp_path / "beats.csv").open(encoding="utf-8-sig") as file:
        surprises = [float(row["surprise_bits"]) for row in csv.DictReader(file)]
    assert (result["beats"], result["bits_per_beat"]) == (len(surprises), pytest.approx(np.mean(surprises)))
    assert result["perplexity"] == pytest.approx(2 ** result["bits_per_beat"])
    assert (tmp_path / "beats.png").read_bytes().startswith(b"\x89PNG")

    (result,) = run_json("evaluate", "grounds.json", "--composer", "corelli", "--plot", "beats.svg")
    assert result["bits_per_beat"] is None
    assert result["impossible_beats"] > 0
    fits = run_json("classify", GROUNDS, "--model", "all.json", "--model", "grounds.json")
    assert [fit["best"] for fit in fits] == ["grounds.json"] * 3
    (chances,) = run_json("predict", "i iv V", "--model", "all.json")
    assert next(iter(chances)) == "i"
    assert math.fsum(chances.values()) == pytest.approx(1)
    (result,) = run_json("evaluate", "all.json", "--composer", "bach", "--folds", 3)
    assert (len(result["pieces"]), result["impossible_beats"]) == (15, 0)
    assert call("curve", "all.json", "--plot", "curve.png").endswith("More pieces would still help.\n")
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")

    assert "also an input" in refusal("evaluate", "all.json", "--csv", "all.json")
    with pytest.raises(pyharm.PyharmError, match="number of folds"):
        call("evaluate", "all.json", "--folds", 99)
    with pytest.raises(pyharm.PyharmError, match="no order"):
        call("train", "-o", "x.json", "--order", 3, "--smoothing", "mixture")


def test_a_plot_without_matplotlib_names_the_extra(folia, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(pyharm.PyharmError, match=r"\[plots\]"):
        pyharm.save_plot(pyharm.train(order=2).evaluate(folia), tmp_path / "a.png")
