"""Find and read exercises in four parts, and mark them."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyharm.analysis.analyser import Analyser
from pyharm.compose.voices.check import Fault, Marking, mark_exercise
from pyharm.corpus.analyses import past_bad_files
from pyharm.corpus.load import blaming, named_apart
from pyharm.corpus.paths import InputFiles, find_files, holds_chords
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.options import ScoreOptions
from pyharm.piece import Piece
from pyharm.score.reading import read_score, read_scores
from pyharm.theory.theory import Theory


def check(path: PathLike, **options: Any) -> list[Fault]:
    """The rules that a piece in four parts breaks, in order of time. The options are `ScoreOptions`."""
    analyser = Analyser.of(ScoreOptions.of(options))
    return mark_exercise(one_score(path, analyser.options, analyser.theory), analyser).faults


def check_all(
    paths: PathLike | Iterable[PathLike], *, on_error: Callable[[PyharmError], object] | None = None, **options: Any
) -> Iterator[Marking]:
    """Mark the exercises in scores and folders, in order. Those that share a file are named FILE#1, FILE#2 and so on.

    A bad file raises its error, unless `on_error` takes it; the other files are then marked all the same.
    """
    given = ScoreOptions.of(options)
    analyser, files = Analyser.of(given), exercise_files(paths)

    def markings(file: Path) -> Iterator[Marking]:
        with blaming(file):
            readable = file if file in files.unreadable else _score_file(file)
            scores = read_scores(readable, **given.barring, priors=analyser.theory.priors)
            for score in named_apart(scores):
                yield mark_exercise(score, analyser)

    marked = past_bad_files(map(markings, files), on_error)
    if not (first := next(marked, None)):
        raise PyharmError("Nothing could be marked. Give scores in four parts, as MIDI, MusicXML, kern or ABC.")
    yield first
    yield from marked


def exercise_files(paths: PathLike | Iterable[PathLike]) -> InputFiles:
    """A saved analysis in a folder is passed over."""
    found = find_files(paths)
    kept = found.named | found.unreadable
    return replace(found, files=[file for file in found if file in kept or not holds_chords(file)])


def one_score(path: PathLike, options: ScoreOptions, theory: Theory) -> Piece:
    """A folder or a saved analysis is refused."""
    return read_score(_score_file(path), **options.barring, priors=theory.priors)


def _score_file(path: PathLike) -> Path:
    file = Path(path)
    if os.path.isdir(file) or holds_chords(file):  # noqa: PTH112, since Path.is_dir may raise
        raise PyharmError(f"{path}: this is not a score. Give one MIDI, MusicXML, kern or ABC file.")
    return file
