"""From a file to a score."""

from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.files import read_bytes
from pyharm.score.metre import lay_grid
from pyharm.score.midi import read_midi
from pyharm.score.score import Score

SCORE_SUFFIXES = frozenset({".mid", ".midi", ".kar", ".rmi"})


def read_score(path: Path) -> Score:
    data = read_bytes(path)
    try:
        notes, meters = read_midi(data)
        if not len(notes):
            raise PyharmError("the file has no pitched notes. Choose a file with melody or chords.")
        return Score(str(path), notes, lay_grid(meters, int(notes.onset[0]), int(notes.offset.max())))
    except PyharmError as cause:
        raise PyharmError(f"{path}: {cause}") from cause
