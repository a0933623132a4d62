"""Pinned chords sound as typed, fit cadences and resolve. The notes are worked out here, from the numerals' names."""

import logging
import random

import pytest
from making import refusal, run
from part_writing import hard_faults

import pyharm

M, m, o, DOMINANT = (0, 4, 7), (0, 3, 7), (0, 3, 6), (0, 4, 7, 10)
FIGURES = {3: ["", "6", "64"], 4: ["7", "65", "43", "42"]}


def inversions(stem, root, shape, target=""):
    """For each numeral, its bass and its notes."""
    notes = [(root + above) % 12 for above in shape]
    return {stem + figure + target: (bass, set(notes)) for figure, bass in zip(FIGURES[len(shape)], notes)}


def numerals(mode):
    third, sixth, four = (4, 9, "IV") if mode == "major" else (3, 8, "iv")
    chords = [("V", 7, M), ("V", 7, DOMINANT), ("viio", 11, o), ("viio", 11, (*o, 9)), ("bII", 1, M), ("iv", 5, m)]
    chords += [("IV", 5, M), ("iiø", 2, (*o, 10)), ("ii", 2, (*m, 10)), ("V+", 7, None), ("I", 0, M), ("i", 0, m)]
    chords += [("V", 2, M, "/V"), ("V", 2, DOMINANT, "/V"), ("viio", 6, (*o, 9), "/V"), ("V", 0, DOMINANT, f"/{four}")]
    found = {}
    for stem, root, shape, *target in chords:
        found |= inversions(stem, root, shape or (0, 4, 8), *target)
    return found | {
        "V(64)": (7, {7, 0, third}),
        f"V(64)/{four}": (0, {0, 5, sixth}),
        "V(64)/V": (2, {2, 7, 11}),
        "I(64)": (0, {0, 5, sixth}),
        "V9": (7, {7, 11, 5, 9}),
        "Vb9(65)": (11, {7, 11, 5, 8}),
        "N6": (5, {1, 5, 8}),
        "It6": (8, {8, 0, 6}),
        "Fr43": (8, {8, 0, 2, 6}),
        "Ger65": (8, {8, 0, 3, 6}),
    }


@pytest.fixture(scope="module")
def model():
    return pyharm.train()


def composed(model, key, pins, count=1, **options):
    options = {"bars": 8, "meter": "4/4", "seed": 1} | options
    return model.compose_many(count, key=key, pins=pins, **options)


def degrees(beat, tonic=0):
    return [(pitch - tonic) % 12 for pitch in beat.voices]


def assert_sounds(beat, numeral, mode, tonic=0):
    bass, notes = numerals(mode)[numeral]
    heard, fifth = degrees(beat, tonic), {(beat.root + 7) % 12} if beat.quality in ("major", "minor") else set()
    assert heard[0] == bass, numeral
    assert notes - (set() if "(64)" in numeral else fifth) <= set(heard) <= notes, numeral


@pytest.mark.parametrize("seed", range(6))
def test_any_pin_sounds_as_typed(model, seed):
    """Between them, the seeds try every numeral in both modes."""
    rng, mode = random.Random(seed), ["major", "minor"][seed % 2]
    names = list(numerals(mode))[seed // 2 :: 3]
    rng.shuffle(names)
    for some in (names[::2], names[1::2]):
        (name, tonic), beats = rng.choice([("C", 0), ("Eb", 3), ("F#", 6), ("A", 9)]), {}
        for number, numeral in enumerate(some):
            beats[8 * number + rng.randrange(4, 8)] = numeral
        pins = {f"{beat // 4 + 1}:{beat % 4 + 1}": numeral for beat, numeral in beats.items()}
        for voicing in ("decorated", "plain", "paper"):
            options = {
                "bars": 2 * len(some) + 4,
                "seed": seed,
                "voicing": voicing,
                "without": ["phrase_cadences", "no_enharmony"],
            }
            (piece,) = composed(model, f"{name} {mode}", pins, **options)
            assert voicing == "paper" or not hard_faults(piece)
            for beat, numeral in beats.items():
                assert_sounds(piece.beats[beat], numeral, mode, tonic)


@pytest.mark.parametrize("mode", ["major", "minor"])
@pytest.mark.parametrize("numeral", ["N6", "V65/V", "viio7/V", "It6", "Ger65", "V(64)", "I64"])
def test_textbook_chords_lead_into_cadences(model, mode, numeral):
    numeral = "i64" if (numeral, mode) == ("I64", "minor") else numeral
    pins = {"3:4": numeral, "7:3": numeral, "7:4": "V7"}
    for piece in composed(model, f"C {mode}", pins, 3, phrases={1: "HC"}):
        assert not hard_faults(piece)
        for beat, name in ((11, numeral), (26, numeral), (27, "V7")):
            assert_sounds(piece.beats[beat], name, mode)
        assert [(beat.root, beat.bass, beat.cadence) for beat in piece.beats[12::16]] == [(7, 7, "HC"), (0, 0, "PAC")]


def test_a_six_four_in_the_last_bar_but_one_is_the_cadence_s_and_keeps_its_name(model):
    for piece in composed(model, "C major", "7:1=V(64)", 10):
        assert piece.beats[23].root in (2, 5)
        assert (piece.beats[24].numeral, piece.beats[24].root, piece.beats[24].figures) == ("V(64)", 7, "6 4")
        assert {(beat.root, beat.bass) for beat in piece.beats[24:28]} == {(7, 7)}


@pytest.mark.parametrize(
    ("mode", "numeral", "goal", "falling"),
    [
        ("minor", "V65/V", 7, 0),
        ("minor", "V7/iv", 5, 10),
        ("minor", "bII6", 7, 1),
        ("major", "V7/vi", 9, 2),
        ("minor", "V42", None, 5),
        ("major", "ii65", None, 0),
    ],
)
def test_a_pinned_chord_stays_until_it_resolves(model, mode, numeral, goal, falling):
    for piece in composed(model, f"C {mode}", {"13:2": numeral}, 15, bars=16, voicing="plain"):
        pinned, *later = piece.beats[49:]
        held = next(n for n, beat in enumerate(later) if (beat.root, beat.quality) != (pinned.root, pinned.quality))
        assert {beat.chord_type for beat in later[:held]} <= {pinned.chord_type}
        assert goal in (None, later[held].root)
        voice = degrees(pinned).index(falling)
        assert {beat.voices[voice] for beat in later[:held]} <= {pinned.voices[voice]}
        assert pinned.voices[voice] - later[held].voices[voice] in (1, 2)


def test_the_next_pin_or_dropping_the_rule_frees_a_chord(model):
    (piece,) = composed(model, "C major", ["5:2=V7/vi", "5:4=IV"])
    assert piece.beats[19].numeral == "IV"
    asked = {"bans": "vi", "voicing": "none"}
    with pytest.raises(pyharm.PyharmError, match=r"the pin 5:2=V7/vi.* --without pinned_chords_resolve"):
        composed(model, "C major", "5:2=V7/vi", **asked)
    assert composed(model, "C major", "5:2=V7/vi", without="pinned_chords_resolve", **asked)[0].beats[17].root == 4


def test_a_pin_is_shown_in_the_home_key_or_translated(model, caplog):
    with caplog.at_level(logging.INFO, "pyharm"):
        (piece,) = model.compose_many(1, 8, pins=[(2, "iv"), ("3:3", "VII")], seed=1)
    assert (piece.beats[3].numeral, piece.beats[3].local_key) == ("iv", "D minor")
    assert caplog.messages == ["Bar 3: VII in D minor is V in F major."]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"pins": "3=Swiss6"}, "Ger65"),
        ({"pins": "4=HC"}, 'Phrase 1 is bars 1-4: write --phrase "1=HC"'),
        ({"pins": "6=F major"}, '--phrase "2=F major"'),
        ({"phrases": "4=HC"}, "Phrase 1 is bars 1-4"),
        ({"pins": "2=V9(43)"}, "5 notes"),
        ({"pins": ["2:2=V7", "2=V"]}, "cannot both hold"),
        ({"pins": "7:3=V(64)"}, "then V on 7:3, and the tonic throughout bar 8"),
        ({"count": 3}, "compose_many"),
        ({"meter": (4, 4)}, "like 3/4"),
        ({"pin": "2=iv"}, "pins"),
    ],
)
def test_a_slip_gets_advice(options, advice):
    with pytest.raises(pyharm.PyharmError) as fault:
        pyharm.train().compose(bars=8, **options)
    assert advice in str(fault.value)


def test_the_command_keeps_the_cadence_and_shows_each_variant(tmp_path):
    assert "--without" not in refusal("compose", "--bars", 8, "--pin", "7:2=III")
    shown = run("compose", "--bars", 4, "--count", 2, "-o", "b.mid", cwd=tmp_path).stdout
    assert "b-1.mid: D minor" in shown
    assert "b-2.mid: D minor" in shown


@pytest.mark.parametrize("numeral", ["It6", "Fr43", "Ger65"])
def test_a_pinned_augmented_sixth_sounds_whole_and_opens_outward(model, numeral):
    for piece in composed(model, "C minor", [f"7:1={numeral}", "7:2=V(64)"], count=5):
        sixth, following = piece.beats[24].voices, piece.beats[25].voices
        assert {pitch % 12 for pitch in sixth} == {8, 0, 6, {"It6": 0, "Fr43": 2, "Ger65": 3}[numeral]}
        moves = {before % 12: after - before for before, after in zip(sixth, following)}
        assert (moves[8], moves[6]) == (-1, 1)
