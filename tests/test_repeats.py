"""Repeat signs in what pyharm writes, and the order in which a score's measures are played."""

import music21
import pytest
from pieces import binary_dance

from pyharm.io.notated import Repeats, playing_order
from pyharm.piece import REPEAT
from pyharm.score.reading import read_score

UPBEATS = [("3/4", 0), ("4/4", 1), ("2/2", 2), ("2/2", 1), ("6/8", 0.5), ("4/4", 0.5), ("6/8", 2)]


@pytest.mark.parametrize(("meter", "upbeat"), UPBEATS)
def test_music21_plays_each_strain_of_a_dance_twice_with_no_gap(tmp_path, meter, upbeat):
    piece, path = binary_dance(meter, upbeat), tmp_path / "dance.musicxml"
    piece.save(path)
    strain, start = piece.spans[0].offset - piece.spans[0].onset, piece.spans[0].onset
    quarters = 2 * music21.meter.TimeSignature(meter).barDuration.quarterLength
    expected = [
        ((note.onset - start) * quarters / strain + quarters * (turn + (note.onset - start) // strain), note.pitch)
        for note in piece.notes
        for turn in (0, 1)
    ]
    staves = [part.expandRepeats().stripTies().flatten() for part in music21.converter.parse(path).parts]
    assert sorted((note.offset, note.pitch.midi) for staff in staves for note in staff.notes) == sorted(expected)
    again = read_score(path)
    assert [span[2:4] for span in again.spans if span.kind == REPEAT] == [(0, strain), (strain, 2 * strain)]
    assert again.grid.bar.tolist() == piece.grid.bar.tolist()[: len(again.grid)]
    assert path.read_text().count(">I</words>") == 1


@pytest.mark.parametrize(
    ("score", "played"),
    [
        ("a b: c", "ababc"),
        ("a :b c: d", "abcbcd"),
        ("a: b:", "aabb"),
        ("a b1: c2 :d e1 f1: g2 h2", "abacdefdgh"),
        ("a b1: c2 d:", "abacdd"),
        ("a b2: c3", "ababac"),
        ("a b1: c2: d3", "abacad"),
        ("a b1: c", "abac"),
        ("a b1: c2: d", "abacd"),
        ("a b1 c2", "abac"),
        (":a b", "ab"),
        ("a b998: c999", "ab" * 8 + "ac"),
    ],
)
def test_the_order_of_playing(score, played):
    bars = score.split()
    signs = [Repeats(bar[0] == ":", bar[-1] == ":", int(bar.strip(":")[1:] or 0)) for bar in bars]
    assert "".join(bars[place].strip(":")[0] for place in playing_order(signs)) == played
