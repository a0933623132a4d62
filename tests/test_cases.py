"""Small scores that each hold one trap, against the values in cases/expected.json."""

import json
from pathlib import Path

import pytest

import pyharm

FOLDER = Path(__file__).parent / "cases"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_case(name):
    expected, pieces = EXPECTED[name], list(pyharm.analyse_all(FOLDER / name))
    piece = pieces[0]
    facts = {
        "pieces": len(pieces),
        "key": piece.key,
        "meter": piece.meter,
        "bars": sum(bar.number > 0 for bar in piece.bars),
        "last_bar": piece.bars[-1].number,
        "beats": len(piece.beats),
    }
    assert facts == facts | {fact: value for fact, value in expected.items() if fact in facts}
    at = {beat[:2]: segment for beat, segment in zip(piece.beats, piece.beat_segments())}
    for bar, beat, numerals in expected.get("numerals", ()):
        assert at[bar, beat].numeral in numerals.split("|")
    for bar, beat, root, quality in expected.get("chords", ()):
        chord = at[bar, beat].chord
        assert (chord.root, chord.quality) == (pyharm.Theory().key(root).semitone, quality)
