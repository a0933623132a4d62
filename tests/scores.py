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


def saved(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_text(text, encoding=encoding)
    return tmp_path / name


def note(step, length, extra=""):
    return f"<note><pitch><step>{step}</step><octave>4</octave></pitch><duration>{length}</duration>{extra}</note>"


def musicxml(*measures, attributes=""):
    time = "<time><beats>3</beats><beat-type>4</beat-type></time>"
    first = f"<attributes><divisions>1</divisions>{time}{attributes}</attributes>{measures[0]}"
    body = "".join(f'<measure number="{n}">{text}</measure>' for n, text in enumerate([first, *measures[1:]]))
    return (
        '<?xml version="1.0"?><score-partwise version="4.0"><work><work-title>Air</work-title></work>'
        '<identification><creator type="composer">Zoë</creator></identification>'
        '<part-list><score-part id="P1"><part-name>A</part-name></score-part></part-list>'
        f'<part id="P1">{body}</part></score-partwise>'
    )


def ending(number, text):
    mark = '<barline location="{}"><ending number="{}" type="{}"/></barline>'
    return mark.format("left", number, "start") + text + mark.format("right", number, "stop")
