"""Compare two analyses of one piece, in any formats."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyharm.analysis.analyser import Analyser
from pyharm.analysis.differences import Agreement, Disagreement
from pyharm.corpus.label_files import holds_numerals
from pyharm.corpus.load import load, pinned
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.io import dcml
from pyharm.io.tables import csv_rows, csv_table, plain_json
from pyharm.options import AnalysisOptions
from pyharm.piece import LABELS, Piece
from pyharm.score.reading import is_score


def diff(first: PathLike | Piece, second: PathLike | Piece | None = None, **options: Any) -> Agreement:
    """Say how far two analyses of one piece agree, and where they differ. The options are `AnalysisOptions`.

    A score is analysed, unless `labels` is set and it has its own. With no `second`, that is pyharm's analysis of the
    first's notes. The measures are those of `accuracy`, with the first as the labels. Cadences count only if both
    mark some.
    """
    analyser = Analyser.of(given := AnalysisOptions.of(options))
    ours = _one(first, Analyser(analyser.theory, replace(analyser.options, labels=given.labels or second is None)))
    if second is not None:
        theirs = _one(second, analyser)
    elif ours.notes and ours.method == LABELS:
        (theirs,) = analyser(pinned([ours.unlabelled()], analyser))
    else:
        raise PyharmError(f"{ours.file}: this is not an analysis with its score. Give a second analysis, or --score.")
    return Agreement.of(ours, theirs, (_name(first, ours), _name(second, theirs)), analyser.theory)


def _one(given: PathLike | Piece, analyser: Analyser) -> Piece:
    if isinstance(given, Piece):
        given.check_analysed()
        return given
    file, options = Path(given), analyser.options
    if file.is_dir():
        raise PyharmError(f"{file}: this is a folder. Give the files of one piece, or use `pyharm compare`.")
    if is_score(file) and not (options.labels and (file.name.lower().endswith(dcml.SUFFIX) or holds_numerals(file))):
        options = replace(options, labels=False, score=None)
    else:
        options = replace(options, pins=(), corrections=None)
    pieces = list(load(file, Analyser(analyser.theory, options)))
    if len(pieces) != 1:
        raise PyharmError(f"{file}: the file holds {len(pieces)} pieces. Give a file with one.")
    return pieces[0]


def _name(given: PathLike | Piece | None, piece: Piece) -> str:
    if given is None:
        return "pyharm's analysis"
    name = piece.file or piece.title or "a piece" if isinstance(given, Piece) else str(given)
    return name if piece.explainer is None else f"pyharm's analysis of {name}"


def agreement_text(agreement: Agreement, format: str) -> Iterable[str]:
    """As "table", "json" or "csv", which has only the differences."""
    if format == "csv":
        rows = ((*each[:-1], "; ".join(each.differs)) for each in agreement.differences)
        return csv_table(Disagreement._fields, [csv_rows(rows)])
    first, second = agreement.names
    report = {"first": first, "second": second, **agreement.scores, "differences": agreement.differences}
    return [f"{plain_json(report) if format == 'json' else agreement}\n"]
