"""Run §8's experiments on a corpus.

## The first paper's experiments

Scores are analysed by both methods. The paper's models learn from its own method, and pyharm's default from pyharm's. A
saved analysis serves for both, and gives no unnormalised counts for Table 3. The paper does not say whether those
counts come before or after eliding, so both are given. Table 2's ninth row is read as minor.

Table 4's pieces are drawn exactly, which gives the same pieces as generate-and-test in other proportions. Harmonies
left unconverted are learned and generated as symbols, and measured as the chord before them. Real pieces keep their
pickups, metres and lengths, but their phrases are cut every four bars. The control runs once for each mode. A piece
generated from both modes is judged in that of its first tonic chord.
"""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from pyharm.corpus.analyses import Analyses
from pyharm.corpus.load import embedded
from pyharm.corpus.paths import CORPORA, find_files
from pyharm.errors import PyharmError, check_range
from pyharm.files import PathLike, read_text, write_text
from pyharm.io.tables import plain_json
from pyharm.model.tokens import Progression, token_names
from pyharm.options import CorpusOptions, ExperimentOptions
from pyharm.piece import Piece
from pyharm.studies.paper import tables
from pyharm.studies.paper.answers import DEFAULT, REAL, REAL_BY_PAPER
from pyharm.studies.paper.metrics import Metrics
from pyharm.studies.paper.report import report, summary
from pyharm.studies.paper.tables import (
    Design,
    GeneratedPieces,
    Parameters,
    Size,
    Trial,
    two_composers,
    unnormalised_counts,
)
from pyharm.theory.theory import Theory, as_theory

MAX_COUNT = 10_000
COMPARED = {
    "control": ("piece", 3),
    "phrasing": ("phrase", 3),
    "barring": ("bar", 3),
    "numbered": ("numbered", 3),
    "numbered 4-grams": ("numbered", 4),
}
"""The paper's models of the whole corpus that answer the questions, by annotation and order."""


@dataclass(frozen=True, repr=False)
class Experiment:
    """The results. Printing them shows the answers to §8.2's questions."""

    composers: list[str]
    count: int
    seed: int
    table_2: list[Size]
    table_3: list[Parameters]
    table_4: list[Trial]
    control: list[Trial]
    answers: dict[str, dict[str, float]]
    """For each kind of piece, each measure of §8.2's questions, over both modes."""
    default_example: str

    def __str__(self) -> str:
        return summary(self)

    def save(self, path: PathLike) -> None:
        """Write the report, as one web page."""
        write_text(Path(path), report(self))

    def to_json(self) -> str:
        return plain_json(vars(self))


def run(
    by_context: Sequence[Piece],
    by_paper: Sequence[Piece],
    raw_counts: tables.RawCounts,
    theory: Theory,
    composers: Sequence[str],
    count: int,
    seed: int,
) -> Experiment:
    """The paper's models learn from the pieces as its own method analyses them, and the default from pyharm's."""
    check_range("The count", count, 1, MAX_COUNT)
    check_range("The seed", seed, 0, 2**64 - 1)
    if not by_context or not by_paper:
        raise PyharmError("There are no pieces to experiment on. Give at least one.")
    composers = tables.two_composers(by_paper, composers)
    modes = theory.table_modes()
    subcorpora = tables.subcorpora(by_paper, composers, modes)
    rows, controls = tables.table_4(subcorpora), tables.controls(subcorpora)
    metrics, rng = Metrics(theory), np.random.default_rng(seed)
    made = [(design, tables.by_the_paper(design, theory, count, rng)) for design in rows + controls]
    trials = [_trial(design, generated, metrics, theory) for design, generated in made]

    real, real_by_paper = _triads(by_context), _triads(by_paper)
    answers = {REAL_BY_PAPER: metrics(real_by_paper, real_by_paper)}
    for name, kind in COMPARED.items():
        whole = [
            m for d, m in made if (d.annotation, d.order) == kind and any(d.subcorpus is s for s in subcorpora[1:3])
        ]
        answers[name] = metrics([piece for generated in whole for piece in generated.pieces], real_by_paper)
    default = list(tables.by_default(by_context, theory, count, rng))
    answers |= {REAL: metrics(real, real), DEFAULT: metrics(default, real)}
    return Experiment(
        composers,
        count,
        seed,
        list(map(tables.size, subcorpora)),
        tables.parameters(by_paper, raw_counts, modes),
        trials[: len(rows)],
        trials[len(rows) :],
        answers,
        _numerals(default[0], theory),
    )


def _triads(pieces: Sequence[Piece]) -> list[Progression]:
    return [Progression.of(piece, "triads") for piece in pieces]


def _numerals(piece: Progression, theory: Theory) -> str:
    names = token_names(dict.fromkeys(piece.harmonies()), piece.mode, theory)
    return " | ".join(" ".join(names[harmony] for harmony in bar) for bar in piece.bars)


def _trial(design: Design, made: GeneratedPieces, metrics: Metrics, theory: Theory) -> Trial:
    lengths = [len(piece.harmonies()) for piece in made.pieces] or [0]
    return Trial(
        design.subcorpus.name,
        tables.ANNOTATIONS[design.annotation],
        design.order,
        made.parameters,
        len(made.pieces),
        fmean(made.mean_probabilities or [math.nan]),
        min(lengths),
        max(lengths),
        metrics(made.pieces, _triads(design.subcorpus.pieces)),
        _numerals(made.pieces[int(np.argmax(made.mean_probabilities))], theory) if made.pieces else "",
        made.fault,
    )


def experiment(paths: PathLike | Iterable[PathLike] | None = None, **options: Any) -> Experiment:
    """Run Tables 2 to 4 and the control, and answer §8.2's questions; by default on the embedded sarabandes.

    The options are `ExperimentOptions`. Scores are analysed by both methods. Saved analyses serve for both as they are.
    """
    given = ExperimentOptions.of(options)
    theory, composers, count, seed = as_theory(given.theory), given.composers, given.count, given.seed
    if paths is None:
        raw = json.loads(read_text(CORPORA / "unnormalised-counts.json"))["sarabandes"]
        return run(embedded(), embedded(method="paper"), raw, theory, composers, count, seed)
    files = find_files(paths)
    by_context = list(Analyses(files, given.to(CorpusOptions, theory=theory)))
    two_composers(by_context, composers)  # refuses a wrong name before the slower method starts
    silent = given.on_error and (lambda _: None)  # the bad files have been reported
    by_paper = list(Analyses(files, given.to(CorpusOptions, theory=theory, method="paper", on_error=silent)))
    scores = (piece for piece in by_paper if piece.source)
    return run(by_context, by_paper, unnormalised_counts(scores, theory), theory, composers, count, seed)
