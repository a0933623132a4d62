"""Analyse, open and save pieces."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TypedDict

from typing_extensions import Unpack

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.explanation import Explanation
from pyharm.corpus.analyses import Analyses
from pyharm.corpus.batch.job import Gatherer
from pyharm.corpus.batch.run import Run
from pyharm.corpus.paths import embedded_file, find_files, holds_chords, listed
from pyharm.corpus.piece_list import Entry, read_piece_list
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.files.guard import refuse_overwrite
from pyharm.io import formats
from pyharm.piece import Piece
from pyharm.score.barring import Overrides
from pyharm.score.metre import Meter
from pyharm.score.reading import read_score
from pyharm.theory.theory import Theory, TheoryLike, as_theory


class Options(TypedDict, total=False):
    """How scores are read and analysed. Each has the meaning of the command's option of that name."""

    key: str | None
    method: str
    normal_form: str | None
    pins: Iterable[str]
    simplify_rhythm: bool
    meter: str | None
    pickup: float | None
    theory: TheoryLike


def gatherer(
    *,
    key: str | None = None,
    method: str = "context",
    normal_form: str | None = None,
    pins: Iterable[str] = (),
    simplify_rhythm: bool = False,
    meter: str | None = None,
    pickup: float | None = None,
    theory: TheoryLike = None,
) -> Gatherer:
    Overrides(None if meter is None else Meter.parse(meter), pickup)  # refuses bad ones before any file is read
    pinned = (pins,) if isinstance(pins, str) else tuple(pins)
    return Gatherer(Analyser(as_theory(theory), method, key, normal_form, pinned, simplify_rhythm), meter, pickup)


def save(pieces: Iterable[Piece], path: PathLike, format: str | None = None) -> Sequence[Path]:
    """Write pieces to one text file or to numbered files of one piece each, and return the files.

    The pieces are not held in memory. Given `analyse_all(...)` itself, an interrupted call resumes when repeated.
    """
    if isinstance(pieces, Analyses) and not pieces.started:
        return pieces.save(Path(path), format)
    inputs: list[PathLike] = [*pieces.inputs] if isinstance(pieces, Analyses) else []
    theory, pieces = with_theory(pieces)

    def watched() -> Iterator[Piece]:
        for piece in pieces:
            inputs.extend([piece.file] if piece.file else [])
            yield piece
        refuse_overwrite(Path(path), inputs)

    return formats.save(watched(), Path(path), theory, format, inputs)


def with_theory(pieces: Iterable[Piece]) -> tuple[Theory | None, Iterator[Piece]]:
    """The theory that made the first piece, and all the pieces."""
    rest = iter(pieces)
    first = list(islice(rest, 1))
    return next((piece.made_with for piece in first), None), chain(first, rest)


def analyse(path: PathLike, **options: Unpack[Options]) -> Piece:
    """Reduce one score to a chord a beat, or open a saved analysis of one piece."""
    if Path(path).is_dir():
        raise PyharmError(f"{path}: this is a folder. Use pyharm.analyse_all.")
    first, *others = analyse_all(path, **options)
    if others:
        raise PyharmError(f"{path}: the file holds {len(others) + 1} pieces. Use pyharm.analyse_all.")
    return first


analyze = analyse


def analyse_all(
    paths: PathLike | Iterable[PathLike],
    *,
    pieces: PathLike | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    on_error: Callable[[PyharmError], object] | None = None,
    **options: Unpack[Options],
) -> Analyses:
    """Yield the pieces in scores, saved analyses, typed progressions and folders, in order.

    `pieces` is a list in CSV that gives files their composer, title and key.
    The scores are shared among `jobs` processes, or among the workers of the Dask `scheduler` at that address.
    A bad file raises its error, unless `on_error` takes it; the other files are then analysed all the same.
    """
    files, reader = find_files(listed(paths)), gatherer(**options)
    theory = reader.analyser.theory
    entries = read_piece_list(Path(pieces), files, theory) if pieces else {}
    entries |= {file: entries.get(file, Entry())._replace(repeats=places) for file, places in files.repeats.items()}
    inputs = [*files, *theory.all_files, *([Path(pieces)] if pieces else [])]
    return Analyses(Run(reader, files, entries, jobs, scheduler, on_error), inputs)


def explain(
    path: PathLike, bar: int | None = None, beat: int | None = None, **options: Unpack[Options]
) -> list[Explanation]:
    """Say why each beat of a score has its chord, or each beat of one bar."""
    reader, file = gatherer(**options), Path(path)
    if file.is_dir() or holds_chords(file):
        raise PyharmError(f"{path}: only a score has the notes that an explanation needs. Give one.")
    score = read_score(file, meter=reader.meter, pickup=reader.pickup)
    return list(reader.analyser.explain(reader.analyser.pinned(score), bar, beat))


def embedded(name: str = "sarabandes", *, method: str = "context") -> list[Piece]:
    """pyharm's own analyses of the "sarabandes" or of the other "baroque" pieces."""
    return list(analyse_all(embedded_file(name, method)))
