"""Harmonise a line, and mark an exercise in four parts."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pyharm.analysis.analyser import Analyser
from pyharm.compose.harmonise import set_line
from pyharm.compose.voices.check import Fault, Marking, mark_exercise
from pyharm.corpus.load import gatherer
from pyharm.corpus.paths import FoundFiles, find_files, holds_chords, listed
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import PathLike
from pyharm.piece import Piece
from pyharm.score.reading import read_score, read_scores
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
    score = read_score(_score_file(path), meter=meter, pickup=pickup)
    return set_line(score, theory, part, key, plain)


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
    analyser = Analyser(as_theory(theory), key=key)
    return mark_exercise(read_score(_score_file(path), meter=meter, pickup=pickup), analyser).faults


def check_all(
    paths: PathLike | Iterable[PathLike],
    *,
    key: str | None = None,
    meter: str | None = None,
    pickup: float | None = None,
    theory: TheoryLike = None,
    on_error: Callable[[PyharmError], object] | None = None,
) -> Iterator[Marking]:
    """Mark the exercises in scores and folders, in order. Those that share a file are named FILE#1, FILE#2 and so on.

    A bad file raises its error, unless `on_error` takes it; the other files are then marked all the same.
    """
    analyser = gatherer(key=key, meter=meter, pickup=pickup, theory=theory).analyser
    files, marked = exercise_files(paths), False
    for file in files:
        try:
            scores = read_scores(file if file in files.unreadable else _score_file(file), meter=meter, pickup=pickup)
            if len(scores) > 1:
                scores = [replace(score, file=f"{file}#{number}") for number, score in enumerate(scores, 1)]
            for score in scores:
                yield mark_exercise(score, analyser)
                marked = True
        except PyharmError as error:
            if not on_error or isinstance(error, TheoryError):
                raise
            on_error(error)
    if not marked:
        raise PyharmError(f"None of the {len(files)} files could be marked.")


def exercise_files(paths: PathLike | Iterable[PathLike]) -> FoundFiles:
    """A saved analysis in a folder is passed over."""
    given = listed(paths)
    files, named = find_files(given), set(map(Path, given))
    files[:] = [file for file in files if file in named or file in files.unreadable or not holds_chords(file)]
    return files


def _score_file(path: PathLike) -> Path:
    file = Path(path)
    if os.path.isdir(file) or holds_chords(file):  # noqa: PTH112, since Path.is_dir may raise
        raise PyharmError(f"{path}: this is not a score. Give one MIDI, MusicXML, kern or ABC file.")
    return file
