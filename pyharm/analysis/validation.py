"""Score a theory against labelled music, as it stands or under cross-validation."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.analyser import Analyser
from pyharm.analysis.batching import analysed
from pyharm.analysis.claims import Case
from pyharm.analysis.context.deliberation import Deliberation
from pyharm.analysis.context.fitting import fit
from pyharm.analysis.context.reporting import readings
from pyharm.analysis.reading import Reading
from pyharm.errors import check_range
from pyharm.theory.theory import Theory

_VARIANT = re.compile(r"double|agr[eé]ments|var(iation|iatio)?[ _.-]*\d", re.IGNORECASE)


def measure(cases: Sequence[Case], analyser: Analyser) -> Accuracy:
    """The analyser sees the scores alone: no key and no labels."""
    return Accuracy.of(zip(cases, analysed([Case(case.score) for case in cases], analyser)), analyser.theory)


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


def held_out_readings(
    cases: Sequence[Case], theory: Theory, folds: int, report: Callable[[str], object]
) -> Iterator[tuple[Case, Reading]]:
    """Read each piece by weights that were fitted from scratch without it and its doubles."""
    family = families([case.score.file for case in cases])
    check_range("The number of folds", folds, 2, max(family) + 1)
    for fold in range(folds):
        report(f"Fold {fold + 1} of {folds}")
        held = [case for case, number in zip(cases, family) if number % folds == fold]
        others = [case for case, number in zip(cases, family) if number % folds != fold]
        weights, _ = fit(others, theory, from_scratch=True, report=lambda _: None)
        deliberation = Deliberation([Case(case.score) for case in held], theory).decide_all(weights)
        yield from zip(held, readings(deliberation, sevenths=True))
