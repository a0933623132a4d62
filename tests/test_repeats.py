"""Repeat signs in what pyharm writes, and the order in which a score's measures are played."""

import music21
import pytest
from pieces import binary_dance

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
