"""Labelled music: find it, score a theory against it, and fit the theory's weights to it."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pyharm.analysis.accuracy import Accuracy, measure
from pyharm.analysis.analyser import Analyser
from pyharm.analysis.crf import train
from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.crf.train import weights_text
from pyharm.analysis.cross_validation import held_out_analyses
from pyharm.corpus.known_beats import fitted_cues
from pyharm.corpus.label_files import (
    HARMONIES,
    SUFFIXES,
    holds_numerals,
    is_unchanged_export,
    label_files,
    label_format,
)
from pyharm.corpus.label_reader import LabelReader
from pyharm.corpus.load import named_apart
from pyharm.corpus.paths import files_below, listed
from pyharm.errors import PyharmError
from pyharm.files import PathLike, replacing
from pyharm.files.guard import commented, refuse_overwrite
from pyharm.options import AnalysisOptions
from pyharm.piece import Piece
from pyharm.score.reading import is_score
from pyharm.text import counted, encoded
from pyharm.theory.theory import Theory, TheoryLike, as_theory


def labelled_files(paths: Iterable[PathLike]) -> list[Path]:
    """The scores and tables that `labelled_pieces` may read."""
    files = [file for path in map(Path, paths) for file in (files_below(path)[0] if path.is_dir() else [path])]
    return [file for file in files if file.suffix.lower() != ".pl"]


def labelled_pieces(paths: Iterable[PathLike], theory: Theory, score: PathLike | None = None) -> list[Piece]:
    """A path is a folder of scores and labels, or one file of labels. A score may be labelled only once."""
    pieces: dict[tuple[Path, int | None], tuple[Path, Piece]] = {}
    for path in map(Path, paths):
        found = list(_with_notes(path, theory, score))
        if not any(label.chord.quality for _, piece in found for label in piece.segments):
            raise PyharmError(
                f"{path}: no harmony labels were found. Put a RomanText file or a NAME.labels.csv beside each score, "
                "give a DCML corpus, or a corrected table from `pyharm analyse --format csv`."
            )
        for labels, piece in found:
            other, _ = pieces.setdefault((_score_file(piece).resolve(), piece.number), (labels, piece))
            if not other.samefile(labels):
                raise PyharmError(
                    f"{labels}: {_score_file(piece)} is labelled in {other} too. Move one of the two away."
                )
    return named_apart([piece for _, piece in pieces.values() if piece.segments])


def _score_file(piece: Piece) -> Path:
    return piece.source.path if piece.source else Path(str(piece.file))


def _with_notes(path: Path, theory: Theory, score: PathLike | None) -> Iterator[tuple[Path, Piece]]:
    """Each piece, and the file that labels it. A score's own numerals count if nothing else labels it."""
    files, unreadable = files_below(path if path.is_dir() else path.parent, SUFFIXES) if path.exists() else ([], [])
    if unreadable and path.is_dir():
        raise PyharmError(f"{unreadable[0]}: this cannot be read, and may hold labels. Mend it, or move it away.")
    scores = [file for file in files if is_score(file)]
    reader = LabelReader(theory, AnalysisOptions(score=score), scores)
    given = label_files(files) if path.is_dir() else [path]
    found = [
        (file, piece)
        for file in given
        if not (path.is_dir() and is_unchanged_export(file))
        for piece in reader.pieces(file)
    ]
    taken = {_score_file(piece) for _, piece in found}
    for file in scores if path.is_dir() else ():
        if file not in taken and not is_unchanged_export(file) and holds_numerals(file, reader.scores):
            found += [(file, piece) for piece in reader.pieces(file)]
    if lacking := [file for file, piece in found if not piece.notes]:
        cause = f"{lacking[0]}: its score was not found, and there is nothing to analyse without notes."
        if len(lacking) == len(found):
            raise PyharmError(f"{cause} Put the score beside it under the same name, or give --score.")
        logging.getLogger("pyharm").warning(f"{cause} {counted(len(lacking), 'such piece')} passed over.")
    yield from ((file, _as_counted(piece, file, theory)) for file, piece in found if piece.notes)


def _as_counted(piece: Piece, labels: Path, theory: Theory) -> Piece:
    """In a DCML corpus, a six-four on any degree but the dominant is only a suspension over its chord."""
    if label_format(labels) != HARMONIES:
        return piece
    plain = {each for each in piece.segments if each.chord.form and not theory.dcml_chord("M", each.numeral).form}
    segments = (
        each._replace(chord=each.chord._replace(form=None), numeral="") if each in plain else each
        for each in piece.segments
    )
    return replace(piece, segments=tuple(segments))


def accuracy(
    paths: PathLike | Iterable[PathLike],
    *,
    method: str = AnalysisOptions.method,
    theory: TheoryLike = None,
    folds: int | None = None,
    score: PathLike | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> Accuracy:
    """Score a theory against labelled music, from the notes alone. With `folds`, cross-validate its weights."""
    analyser = Analyser.of(AnalysisOptions(theory=theory, method=method))
    if folds is not None and method != "context":
        raise PyharmError("The paper's method has no weights to cross-validate. Leave out the folds.")
    labelled = labelled_pieces(listed(paths), analyser.theory, score)
    if folds is None:
        return measure(labelled, analyser)
    return Accuracy.of(held_out_analyses(labelled, analyser.theory, folds, report), analyser.theory)


def fit(
    paths: PathLike | Iterable[PathLike],
    output: PathLike,
    *,
    theory: TheoryLike = None,
    from_scratch: bool = False,
    beats: bool = False,
    score: PathLike | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> Theory:
    """Fit the weights to labelled music, write them to a Prolog file, and return the theory with that file added.

    With `beats`, fit the cues to beats and bars instead.
    """
    theory, paths = as_theory(theory), listed(paths)
    refuse_overwrite(Path(output), [*theory.all_files, *labelled_files(paths)])
    with replacing(Path(output)) as file:  # opened first, so that a bad path is refused before the long work
        if beats:
            text, news = fitted_cues(paths, theory, from_scratch, report)
        else:
            text, news = _fitted_weights(labelled_pieces(paths, theory, score), theory, from_scratch, report)
        file.write(encoded("".join(commented([text], "%"))))
    logging.getLogger("pyharm").info(news)
    return Theory(*theory.files, output)


def _fitted_weights(
    labelled: list[Piece], theory: Theory, from_scratch: bool, report: Callable[[str], object]
) -> tuple[str, str]:
    """A theory file, and a line about it."""
    fitted, book = train.fit(labelled, theory, from_scratch, report), theory.derived(RuleBook)
    changed = sum(int((weights != book[stage].weights).sum()) for stage, weights in fitted.weights.items())
    news = f"{changed} weights changed, from {counted(len(labelled), 'labelled piece')}."
    return "".join(weights_text(fitted, theory, len(labelled))), news
