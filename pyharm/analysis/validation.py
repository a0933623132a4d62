"""Score a theory against labelled music, as it stands or under cross-validation."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.analyser import Analyser
from pyharm.analysis.context.deliberation import Deliberation
from pyharm.analysis.context.fitting import fit
from pyharm.analysis.context.reporting import analysed_pieces
from pyharm.errors import check_range
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

_VARIANT = re.compile(r"double|agr[eé]ments|var(iation|iatio)?[ _.-]*\d", re.IGNORECASE)


def measure(labelled: Sequence[Piece], analyser: Analyser) -> Accuracy:
    """The analyser sees the scores alone: no key and no labels."""
    return Accuracy.of(zip(labelled, analyser([piece.unlabelled() for piece in labelled])), analyser.theory)


def families(files: Sequence[str]) -> list[int]:
    """Number the files so that a double or variation shares its number with the movement named before it.

    >>> families(["b/s1_06_Double.mid", "a/s1_05_Sarabande.mid", "a/s1_07_Gigue.mid"])
    [0, 0, 1]
    """
    numbers, number = {}, -1
    for file in sorted(files, key=lambda file: Path(file).name):
        number += number < 0 or not _VARIANT.search(Path(file).name)
        numbers[file] = number
    return [numbers[file] for file in files]


def held_out_analyses(
    labelled: Sequence[Piece], theory: Theory, folds: int, report: Callable[[str], object]
) -> Iterator[tuple[Piece, Piece]]:
    """Read each piece by weights that were fitted from scratch without it and its doubles."""
    family = families([str(piece.file) for piece in labelled])
    check_range("The number of folds", folds, 2, max(family) + 1)
    for fold in range(folds):
        report(f"Fold {fold + 1} of {folds}")
        held = [piece for piece, number in zip(labelled, family) if number % folds == fold]
        others = [piece for piece, number in zip(labelled, family) if number % folds != fold]
        weights, _ = fit(others, theory, from_scratch=True, report=lambda _: None)
        deliberation = Deliberation([piece.unlabelled() for piece in held], theory).decide_all(weights)
        yield from zip(held, analysed_pieces(deliberation, sevenths=True))
