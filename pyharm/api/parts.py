"""Harmonise a line, and mark an exercise in four parts."""

from pathlib import Path

from pyharm.analysis.analyser import Analyser
from pyharm.api.pieces import Piece, as_piece
from pyharm.compose import harmonising
from pyharm.compose.checking import Fault, find_faults
from pyharm.corpus import storage, typed
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.score.lines import lines
from pyharm.score.reading import read_score
from pyharm.score.score import Score
from pyharm.theory.theory import TheoryLike, as_theory


def harmonise(
    path: PathLike,
    *,
    part: str | None = None,
    key: str | None = None,
    meter: str | None = None,
    pickup: float | None = None,
    plain: bool = False,
    theory: TheoryLike = None,
) -> Piece:
    """Set a single line in four parts, keeping its notes. `part` is "melody" or "bass", or found by register."""
    theory = as_theory(theory)
    return as_piece(harmonising.harmonise(_score(path, meter, pickup), theory, part, key, plain), theory)


harmonize = harmonise


def check(
    path: PathLike,
    *,
    key: str | None = None,
    meter: str | None = None,
    pickup: float | None = None,
    theory: TheoryLike = None,
) -> list[Fault]:
    """The rules that a piece in four parts breaks, in order of time."""
    analyser, score = Analyser(as_theory(theory), key=key), _score(path, meter, pickup)
    parts = lines(score, 4)
    (reading,) = analyser([analyser.case(score)])
    return find_faults(parts, reading, analyser.theory)


def _score(path: PathLike, meter: str | None, pickup: float | None) -> Score:
    file = Path(path)
    if file.is_dir() or file.suffix.lower() in storage.SUFFIXES | typed.SUFFIXES:
        raise PyharmError(f"{path}: this is not a score. Give one MIDI, MusicXML, kern or ABC file.")
    return read_score(file, meter=meter, pickup=pickup)
