"""The notes of every diatonic and applied numeral in the 30 keys, against music21's."""

import re

import pytest

import pyharm

roman = pytest.importorskip("music21.roman")
key = pytest.importorskip("music21.key")

MAJOR = ["Cb", "Gb", "Db", "Ab", "Eb", "Bb", "F", "C", "G", "D", "A", "E", "B", "F#", "C#"]
MINOR = ["Ab", "Eb", "Bb", "F", "C", "G", "D", "A", "E", "B", "F#", "C#", "G#", "D#", "A#"]
KEYS = [(tonic, "major") for tonic in MAJOR] + [(tonic, "minor") for tonic in MINOR]
TRIAD, SEVENTH = ["", "6", "64"], ["7", "65", "43", "42"]
TRIADS = {"major": "I ii iii IV V vi viio", "minor": "i iio III III+ iv v V VI VII viio"}
SEVENTHS = {"major": "IM ii iii IVM V vi viiø viio", "minor": "i iiø IIIM iv v V VIM VII viio"}
TARGETS = {"major": "ii iii IV V vi", "minor": "III iv v V VI VII"}


def figured(triads, sevenths):
    return [
        stem + figure
        for stems, kind in ((triads, TRIAD), (sevenths, SEVENTH))
        for stem in stems.split()
        for figure in kind
    ]


def numerals(mode):
    applied = [f"{upper}/{target}" for target in TARGETS[mode].split() for upper in figured("V viio", "V viio viiø")]
    return [*figured(TRIADS[mode], SEVENTHS[mode]), *applied, "bII6", "N6"]


def bass_and_notes(names):
    return names[0], sorted(names)


def by_music21(numeral, tonic, mode):
    chord = roman.RomanNumeral(numeral, key.Key(tonic[0] + tonic[1:].replace("b", "-"), mode))
    return bass_and_notes([pitch.name.lower().replace("-", "b") for pitch in chord.pitches])


@pytest.fixture(scope="module")
def theory():
    return pyharm.Theory()


def by_pyharm(theory, numeral, tonic, mode):
    (answer,) = theory.query(f"numeral_notes('{tonic} {mode}', '{numeral}', Notes)")
    return bass_and_notes(answer["Notes"])


@pytest.mark.parametrize(("tonic", "mode"), KEYS)
def test_chord_tones_agree(theory, tonic, mode):
    pairs = {n: (by_pyharm(theory, n, tonic, mode), by_music21(n, tonic, mode)) for n in numerals(mode)}
    assert {numeral: pair for numeral, pair in pairs.items() if pair[0] != pair[1]} == {}


@pytest.mark.parametrize("mode", TRIADS)
def test_the_list_has_every_triad_and_seventh_that_the_theory_lists(theory, mode):
    listed = {answer["N"] for answer in theory.query(f"numeral_notes(key(c, {mode}), N, _)")}
    assert {numeral for numeral in listed if not re.search("9", numeral)} <= set(numerals(mode))


@pytest.mark.parametrize(
    ("mode", "numeral", "ours", "theirs"),
    [
        ("major", "I7", "c e g bb", "c e g b"),
        ("minor", "VI7", "ab c eb gb", "ab c eb g"),
        ("minor", "V9", "g b d f a", "g b d f ab"),
        ("minor", "Vb9", "g b d f ab", "g b d f abb"),
        ("minor", "N", "db f ab", "f ab db"),
    ],
)
def test_the_conventions_that_the_tutorial_lists(theory, mode, numeral, ours, theirs):
    assert by_pyharm(theory, numeral, "C", mode) == bass_and_notes(ours.split())
    assert by_music21(numeral, "C", mode) == bass_and_notes(theirs.split())
