"""Run the paper's experiments, and plot results."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pyharm.api.pieces import analyse_all, embedded, listed
from pyharm.corpus.finding import CORPORA, find_files
from pyharm.errors import PyharmError
from pyharm.experiments.corpus_tables import unnormalised_counts
from pyharm.experiments.running import Experiment, run
from pyharm.files import PathLike, read_text, replacing
from pyharm.model.evaluation import Evaluation, LearningCurve
from pyharm.render import plots
from pyharm.score.reading import is_score, read_scores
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
    by_context, by_paper = (
        list(
            analyse_all(
                files,
                pieces=pieces,
                jobs=jobs,
                scheduler=scheduler,
                on_error=report,
                key=key,
                method=method,
                theory=theory,
            )
        )
        for method, report in (("context", on_error), ("paper", on_error and (lambda _: None)))
    )
    keys: dict[str | None, list[str]] = {}
    for piece in by_paper:
        keys.setdefault(piece.file, []).append(piece.key)
    scores = (
        (score, theory.key(name))
        for file in files
        if is_score(file) and str(file) in keys
        for score, name in zip(read_scores(file), keys[str(file)])
    )
    return run(by_context, by_paper, unnormalised_counts(scores, theory), theory, composers, count, seed)


def save_plot(result: Evaluation | LearningCurve, path: PathLike) -> None:
    """Draw each beat's surprise and entropy, or a learning curve, in a .png, .svg or .pdf file."""
    plots.check_plot(Path(path))
    figure = plots.surprise_plot(result) if isinstance(result, Evaluation) else plots.curve_plot(result)
    with replacing(Path(path)) as file:
        file.write(plots.rendered(figure, Path(path).suffix.lower()[1:]))
