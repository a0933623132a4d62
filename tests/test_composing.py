"""Annotation, models on disk, composition and its MIDI."""

import itertools
import json
from collections import Counter

import mido
import numpy as np
import pytest
from making import GROUNDS, chords, midi_notes, write_midi

import pyharm
from pyharm.compose.voices.block_chords import arrange
from pyharm.model.annotation import ANNOTATIONS, annotate
from pyharm.model.settings import SMOOTHINGS
from pyharm.model.tokens import Progression
from pyharm.score.metre import Meter


@pytest.fixture(scope="module")
def model():
    return pyharm.train()


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        ("piece", "a b c d e f g h i"),
        ("phrase", "a b c d phrase e f g h phrase i"),
        ("bar", "a bar b bar c bar d phrase e bar f bar g bar h phrase i"),
        ("numbered", "a bar b bar c bar d phrase_2_of_3 e bar f bar g bar h phrase_3_of_3 i"),
        ("cadences", "a bar b bar c phrase d bar e bar f bar g bar h phrase i"),
    ],
)
def test_the_annotations(annotation, expected):
    assert annotate("abcdefghi", annotation, 4, closes=(3, 8)) == expected.split()


def test_a_seed_fixes_the_piece_across_counts_and_saving(model, tmp_path):
    model.save(tmp_path / "m.json")
    piece = model.compose(seed=1)
    assert piece == model.compose_many(5, seed=1)[0] == pyharm.Model.load(tmp_path / "m.json").compose(seed=1)
    assert piece != model.compose(seed=2)
    assert len(piece.beats) == 72


def test_a_composed_piece_uses_only_transitions_of_the_corpus():
    model = pyharm.train(smoothing="mle")
    assert all(model.mean_probability(piece) > 0 for piece in model.compose_many(20, seed=0, style="paper"))


@pytest.mark.parametrize("key", ["D minor", "F major"])
def test_default_pieces_open_and_close_on_the_tonic_and_have_no_stray_chords(model, key):
    def changes(pieces):
        pairs = (pair for piece in pieces for pair in itertools.pairwise(piece.beats))
        return {(a.root, a.quality, b.root, b.quality) for a, b in pairs if (a.root, a.quality) != (b.root, b.quality)}

    pieces = model.compose_many(100, key=key, seed=0, voicing="none")
    assert {piece.beats[end].root for piece in pieces for end in (0, -1)} == {0}
    assert changes(pieces) <= changes(pyharm.subcorpus(pyharm.embedded(), mode=pieces[0].mode))


@pytest.mark.parametrize("annotation", ANNOTATIONS)
@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_every_model_is_a_proper_network_that_composes(smoothing, annotation, caplog):
    caplog.set_level("INFO")
    model = pyharm.train(smoothing=smoothing, annotation=annotation, background=False)
    network = model.harmony.network("major", 3)
    assert np.delete(np.bincount(network.source, network.weight, network.states), network.final) == pytest.approx(1)
    assert len(model.compose(24, "C major", seed=1, voicing="none").beats) == 72
    assert not caplog.text


def test_a_corpus_that_has_every_change_of_chord_composes_with_its_commonest(model):
    rng, chords = np.random.default_rng(0), model.harmony.vocabulary.chords
    strays = [Progression.barred([chords[n] for n in row], "minor", Meter(3, 4)) for row in rng.choice(48, (300, 48))]
    large = model.harmony.with_pieces([*model.harmony.progressions * 20, *strays])
    counts = Counter(change for piece in large.pieces("minor") for change in itertools.pairwise(piece.harmonies()))
    assert len(counts) > 2000
    for piece in pyharm.Model(large).compose_many(5, seed=0, voicing="none"):
        changes = itertools.pairwise(Progression.of(piece, "triads").harmonies())
        assert min(counts[before, after] for before, after in changes if before != after) >= np.median(
            [*counts.values()]
        )


def test_a_length_is_drawn_from_the_corpus(model):
    pieces = model.compose_many(12, "corpus", seed=1)
    lengths = {piece.beats[-1].bar for piece in pieces}
    assert len(lengths) > 1
    assert lengths <= {piece.beats[-1].bar for piece in pyharm.embedded() if piece.mode == "minor"}
    assert pieces[0] == model.compose("corpus", seed=1)


@pytest.mark.parametrize("key", ["D minor", "F major"])
def test_the_defaults_compose_any_length(model, key):
    for bars in [*range(1, 50), 200]:
        voicing = "none" if 12 < bars < 49 else None  # their phrases are like those of the others
        assert len(model.compose(bars, key, seed=bars, voicing=voicing).beats) == 3 * bars


def test_the_defaults_compose_from_one_short_piece(tmp_path):
    model = pyharm.train(write_midi(tmp_path / "a.mid", chords("C3+E3+G3 G2+B2+D3 C3+E3+G3")))
    assert len(model.compose(24).beats) == 72


def test_a_template_that_cannot_be_filled_says_where():
    model = pyharm.train(GROUNDS / "romanesca.mid", order=12, smoothing="mle")
    with pytest.raises(pyharm.PyharmError, match="cannot end the piece after bar 2"):
        model.compose(2)
    with pytest.raises(pyharm.PyharmError, match="cannot give a chord for bar 1, beat 4"):
        model.compose(8, meter="4/4")


def test_modes_are_learned_apart_unless_pooled():
    with pytest.raises(pyharm.PyharmError, match="no piece in major"):
        pyharm.train(GROUNDS / "folia.mid").compose(key="C major")
    assert (
        pyharm.train(GROUNDS / "folia.mid", pool_modes=True).compose(16, "C major", style="paper").beats[0].quality
        == "minor"
    )


def test_the_reference_generators(model):
    assert len(model.compose(8, generator="generate-and-test", seed=1).beats) == 24
    free = pyharm.train(annotation="piece").compose_many(20, generator="free", seed=1)
    assert len({len(piece.beats) for piece in free}) > 5


def test_the_arrangement_moves_least():
    theory, progression = pyharm.Theory(), [(0, 4, 7), (5, 9, 0), (7, 11, 2, 5), (0, 4, 7)]
    places = ["edge", "inside", "inside", "edge"]
    options = [theory.ask("all_arrangements", place, tones) for place, tones in zip(places, progression)]

    def movement(voices):
        return sum(abs(a - b) for before, after in itertools.pairwise(voices) for a, b in zip(before, after))

    (voices,) = arrange([progression], theory)
    assert movement(voices) == min(map(movement, itertools.product(*options)))
    assert voices[0][0] % 12 == voices[-1][0] % 12 == 0


@pytest.mark.parametrize(("key", "meter", "tonic"), [("C#m", "3/4", 1), ("Gb", "6/8", 6), ("Ab", "3/2", 8)])
def test_the_midi_file_sounds_the_chords(model, tmp_path, key, meter, tonic):
    piece = model.compose(8, key, meter=meter, seed=3, style="paper")
    piece.save(tmp_path / "a.mid")
    notes = midi_notes(tmp_path / "a.mid")
    shapes = {"major": (0, 4, 7), "minor": (0, 3, 7), "diminished": (0, 3, 6), "augmented": (0, 4, 8)}
    for beat in piece.beats:
        sounding = sorted(pitch for pitch, onset, length in notes if onset <= beat.onset_quarters < onset + length)
        assert tuple(sounding) == beat.voices
        assert {(pitch - tonic - beat.root) % 12 for pitch in sounding} == set(shapes[beat.quality])
        assert (sounding[0] - tonic) % 12 == beat.bass
    assert [m.key for m in mido.MidiFile(tmp_path / "a.mid").tracks[0] if m.type == "key_signature"] == [key]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "Upgrade pyharm"),
        ({"format": "other"}, "not a pyharm model"),
        ({"pieces": [{"mode": "major"}]}, "not a whole"),
        ({"chord_types": {}}, "not a whole"),
        ({"settings": {"order": "three"}}, "not a whole"),
    ],
)
def test_a_bad_model_file_is_refused(model, tmp_path, change, cause):
    path = tmp_path / "m.json"
    model.save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(pyharm.PyharmError, match=cause):
        pyharm.Model.load(path)
