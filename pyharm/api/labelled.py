"""Score a theory against labelled music, and fit its weights."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.analyser import Analyser
from pyharm.analysis.context import fitting
from pyharm.analysis.context.rules import RuleBook
from pyharm.analysis.context.weights_file import MARK, weights_text
from pyharm.analysis.validation import held_out_analyses, measure
from pyharm.api.pieces import listed
from pyharm.corpus.labelled import labelled_files, labelled_pieces
from pyharm.errors import PyharmError
from pyharm.files import PathLike, commented, encoded, refuse_foreign, refuse_overwrite, replacing
from pyharm.plurals import counted
from pyharm.theory.theory import Theory, TheoryLike, as_theory


def accuracy(
    paths: PathLike | Iterable[PathLike],
    *,
    method: str = "context",
    theory: TheoryLike = None,
    folds: int | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> Accuracy:
    """Score a theory against labelled music, from the notes alone. With `folds`, cross-validate its weights."""
    analyser = Analyser(as_theory(theory), method)
    if folds is not None and method != "context":
        raise PyharmError("The paper's method has no weights to cross-validate. Leave out the folds.")
    labelled = labelled_pieces(listed(paths), analyser.theory)
    if folds is None:
        return measure(labelled, analyser)
    return Accuracy.of(held_out_analyses(labelled, analyser.theory, folds, report), analyser.theory)


def fit(
    paths: PathLike | Iterable[PathLike],
    output: PathLike,
    *,
    theory: TheoryLike = None,
    from_scratch: bool = False,
    report: Callable[[str], object] = lambda _: None,
) -> Theory:
    """Fit the weights to labelled music, write them to a Prolog file, and return the theory with that file added."""
    theory, paths = as_theory(theory), listed(paths)
    refuse_overwrite(Path(output), [*theory.all_files, *labelled_files(paths)])
    refuse_foreign(Path(output), MARK, "a file of fitted weights")
    with replacing(Path(output)) as file:  # opened first, so that a bad path is refused before the long work
        labelled = labelled_pieces(paths, theory)
        fitted = fitting.fit(labelled, theory, from_scratch, report)
        file.write(encoded("".join(commented(weights_text(fitted, theory, len(labelled)), "%"))))
    book = theory.derived(RuleBook)
    changed = sum(int((weights != book[question].weights).sum()) for question, weights in fitted.weights.items())
    logging.getLogger("pyharm").info(f"{changed} weights changed, from {counted(len(labelled), 'labelled piece')}.")
    return Theory(*theory.files, output)
