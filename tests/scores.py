"""Music for the readers' tests, and plain views of what was read."""

import pytest
from making import chords

from pyharm.errors import PyharmError
from pyharm.score.notes import QUARTER
from pyharm.score.reading import read_scores

_BASS = ["C3", "G2", "C3", "F2", "D3", "G2", "G2", "C3"]
_TUNE = ["E5 D5 C5", "D5 C5 B4", "G5 F5 E5", "A5 G5 F5", "F5 E5 D5", "B4 C5 D5", "G5 F5 D5"]


def dance(rhythm, upbeat=0):
    """Eight bars over a bass note a bar, with three notes of these lengths in each, after an upbeat of one note."""
    bar = sum(rhythm)
    tune = " ".join(f"{name}:{length}" for names in _TUNE for name, length in zip(names.split(), rhythm))
    bass = " ".join(f"{name}:{bar}" for name in _BASS)
    return chords(f"G4:{upbeat}") * bool(upbeat) + chords(f"{tune} C5:{bar}", upbeat) + chords(bass, upbeat)


def heard(score):
    """(pitch, onset, length) in quarters."""
    notes = score.notes.sounding
    return rounded(zip(notes.pitch.tolist(), notes.onset / QUARTER, (notes.offset - notes.onset) / QUARTER))


def rounded(notes):
    return sorted((pitch, round(float(onset), 5), round(float(length), 5)) for pitch, onset, length in notes)


def barlines(score):
    """Where each bar from bar 1 begins, in quarters."""
    return (score.grid.onset[score.grid.beat == 1] / QUARTER).tolist()


def places(score):
    return list(zip(score.grid.bar.tolist(), score.grid.beat.tolist()))


def refused(path, **options):
    """The cause and remedy in the one line that refuses a file."""
    with pytest.raises(PyharmError) as error:
        read_scores(path, **options)
    (line,) = str(error.value).splitlines()
    assert line.startswith(f"{path}: ")
    return line.removeprefix(f"{path}: ")
