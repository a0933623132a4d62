"""Run the paper's experiments, and plot results."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from pyharm.api.pieces import analyse_all, embedded, listed
from pyharm.corpus.finding import CORPORA, find_files
from pyharm.errors import PyharmError
from pyharm.experiments.comparison import Comparison
from pyharm.experiments.corpus_tables import two_composers, unnormalised_counts
from pyharm.experiments.running import Experiment, run
from pyharm.files import PathLike, read_text
from pyharm.model.evaluation import Evaluation, LearningCurve
from pyharm.render import plots
from pyharm.theory.theory import TheoryLike, as_theory


def experiment(
    paths: PathLike | Iterable[PathLike] | None = None,
    *,
    composers: Sequence[str] = (),
    count: int = 500,
    seed: int = 0,
    key: str | None = None,
    pieces: PathLike | None = None,
    theory: TheoryLike = None,
    jobs: int = 1,
    scheduler: str | None = None,
    on_error: Callable[[PyharmError], object] | None = None,
) -> Experiment:
    """Run Tables 2 to 4 and the control, and answer §8.2's questions; by default on the embedded sarabandes.

    Scores are analysed by both methods, with the options of `analyse_all`. Saved analyses serve for both as they are.
    """
    theory = as_theory(theory)
    if paths is None:
        raw = json.loads(read_text(CORPORA / "unnormalised-counts.json"))["sarabandes"]
        return run(embedded(), embedded(method="paper"), raw, theory, composers, count, seed)
    files = find_files(listed(paths))
    analysed = partial(analyse_all, files, pieces=pieces, jobs=jobs, scheduler=scheduler, key=key, theory=theory)
    by_context = list(analysed(on_error=on_error))
    two_composers(by_context, composers)  # refuses a wrong name before the slower method starts
    by_paper = list(analysed(method="paper", on_error=on_error and (lambda _: None)))
    scores = (piece for piece in by_paper if piece.source)
    return run(by_context, by_paper, unnormalised_counts(scores, theory), theory, composers, count, seed)


def save_plot(result: Evaluation | LearningCurve | Comparison, path: PathLike) -> None:
    """Draw each beat's surprise and entropy, a learning curve or a comparison, in a .png, .svg or .pdf file."""
    plots.check_plot(Path(path))
    if isinstance(result, Evaluation):
        figure = plots.surprise_plot(result)
    elif isinstance(result, LearningCurve):
        figure = plots.curve_plot(result)
    elif isinstance(result, Comparison):
        figure = result.figure()
    else:
        raise PyharmError(
            "save_plot draws the result of pyharm.compare, model.evaluate or model.learning_curve. "
            'For a piece\'s score, use piece.save("name.svg").'
        )
    plots.save_figure(figure, Path(path))
