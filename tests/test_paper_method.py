"""The paper's preprocessing, from a file to a chord a beat."""

import random
from dataclasses import replace

import numpy as np
import pytest
from making import GROUNDS, chords, write_midi
from pieces import downbeats

import pyharm
from pyharm.analysis.paper import round_notes, round_to, sample, sampled_beats
from pyharm.score.metre import Meter, lay_grid
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.reading import read_score
from pyharm.theory.theory import built_in


def by_paper(tmp_path, text, meters=((0, 3, 4),), **options):
    return pyharm.analyse(write_midi(tmp_path / "a.mid", chords(text), meters), method="paper", **options)


def test_rounding_is_figure_4():
    for unit in (2, 6, 120):
        lengths = np.arange(500)
        expected = [d + (unit - d % unit) if d % unit >= unit / 2 else d - d % unit for d in lengths]
        assert round_to(lengths, unit).tolist() == expected


def test_a_short_note_keeps_one_unit_and_an_overheld_one_is_shortened():
    grid = lay_grid({0: Meter(3, 4)}, 0, 3 * QUARTER)
    rounded = round_notes(Notes.of([60, 62], [100, QUARTER], [200, 2 * QUARTER + 900]), grid)
    assert rounded.onset.tolist() == [0, QUARTER]
    assert rounded.offset.tolist() == [QUARTER // 4, 2 * QUARTER]


@pytest.mark.parametrize("seed", range(10))
def test_sampling_is_figure_14(seed):
    rng = random.Random(seed)
    events = [(rng.randrange(128), onset, onset + rng.randint(1, 9)) for onset in rng.choices(range(30), k=25)]
    expected = [sorted({p for p, on, off in events if on < t + 4 and off > t}) for t in range(0, 40, 4)]
    assert sample(Notes.of(*zip(*events)), np.arange(0, 41, 4)) == expected


def test_the_folia():
    piece = pyharm.analyse(GROUNDS / "folia.mid", method="paper")
    assert piece.key == "D minor"
    assert [beat.numeral for beat in downbeats(piece)][:8] == ["i", "V", "i", "VII", "III", "VII", "i", "V"]


def test_a_padded_pickup_is_bar_0(tmp_path):
    piece = by_paper(tmp_path, "r:2.5 G2+B3+D4:0.5 C3+E4+G4:3", key="C")
    assert [(b.bar, b.beat, b.onset_quarters, b.numeral) for b in piece.beats] == [
        (0, 3, 2, "V"),
        (1, 1, 3, "I"),
        (1, 2, 4, "I"),
        (1, 3, 5, "I"),
    ]


def test_compound_metre_samples_thirds_of_a_beat(tmp_path):
    piece = by_paper(tmp_path, "C3+E4+G4:0.5 C3+D4+G4:0.5 C3+F4+G4:0.5 G2+B3+D4:1.5", [(0, 6, 8)], key="C")
    assert [(b.onset_quarters, b.numeral) for b in piece.beats] == [(0, "I"), (1.5, "V")]


def test_what_cannot_be_converted_stays(tmp_path):
    beat = by_paper(tmp_path, "C3+C#3+D3:3", key="C").beats[0]
    assert (beat.root, beat.quality, beat.bass, beat.tones) == (None, None, None, (0, 1, 2))


def test_the_normal_form_with_sevenths_keeps_them(tmp_path):
    text = "B2+G3+D4+F4 G2+B3+D4+F4+A4 C3+G3+E4"
    assert [b.numeral for b in by_paper(tmp_path, text, key="C").beats] == ["V6", "V", "I"]
    assert [b.numeral for b in by_paper(tmp_path, text, key="C", normal_form="sevenths").beats] == ["V65", "V9", "I"]


@pytest.mark.parametrize(
    ("melody", "plain", "simplified"),
    [
        ([(76, 0, 0.75), (74, 0.75, 0.25)], [[0, 4], [0, 2, 4]], [[0, 4], [0, 2]]),
        ([(76, 0, 0.5), (77, 0.5, 0.25), (79, 0.75, 0.25)], [[0, 4], [0, 5, 7]], [[0, 4], [0, 7]]),
    ],
)
def test_the_two_rhythm_rules_of_section_11_1(tmp_path, melody, plain, simplified):
    score, theory = read_score(write_midi(tmp_path / "a.mid", [(48, 0, 3), *melody])), built_in()
    piece = replace(score, home=theory.key("C"))
    assert sampled_beats(piece, theory)[0] == plain
    assert sampled_beats(piece, theory, simplify_rhythm=True)[0] == simplified
