"""pyharm evaluate and pyharm curve"""

import sys
from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.groups import ManyScores, Subcorpus, grouped
from pyharm.cli.inputs import corpus_inputs
from pyharm.cli.options import (
    ModelFile,
    OptionalPaths,
    Plot,
    TableOrJson,
    format_option,
    number_option,
)
from pyharm.errors import check_choice


@grouped
def evaluate(
    *,
    model: ModelFile,
    paths: OptionalPaths = None,
    folds: Annotated[
        int | None, number_option("Cross-validate MODEL's settings by piece, training on these pieces.")
    ] = None,
    format: Annotated[str, format_option("table, json, or csv with a row a beat.")] = "table",
    csv: Annotated[
        Path | None, Option("--csv", metavar="FILE.csv", help="Write each beat's surprise and entropy.")
    ] = None,
    plot: Plot = None,
    only: Subcorpus,
    scores: ManyScores,
) -> None:
    """Measure how well a model predicts pieces, in bits a beat."""
    from pyharm import api
    from pyharm.files import write_text
    from pyharm.render.evaluation import FORMATS, beats_csv
    from pyharm.render.plots import check_plot

    check_choice("format", format, FORMATS)
    check_plot(plot)
    inputs = corpus_inputs(paths, scores, only.corpus, [csv, plot], [model])
    learned = api.Model.load(model, theory=inputs.theory)
    chosen = inputs.pieces(scores, only, normal_form=learned.settings.normal_form)
    result = learned.evaluate(chosen, folds=folds)
    if csv:
        write_text(csv, chain(["\ufeff"], beats_csv(result)))  # the mark tells spreadsheets that it is UTF-8
    if plot:
        api.save_plot(result, plot)
    sys.stdout.writelines(FORMATS[format](result))
    inputs.finish()


@grouped
def curve(
    *,
    model: ModelFile,
    paths: OptionalPaths = None,
    folds: Annotated[int, number_option("How many folds.")] = 3,
    format: TableOrJson = "table",
    plot: Plot = None,
    only: Subcorpus,
    scores: ManyScores,
) -> None:
    """Show whether a corpus is big enough for a model's settings."""
    from pyharm import api
    from pyharm.render.evaluation import curve_json, curve_table
    from pyharm.render.plots import check_plot

    check_choice("format", format, ("table", "json"))
    check_plot(plot)
    inputs = corpus_inputs(paths, scores, only.corpus, [plot], [model])
    learned = api.Model.load(model, theory=inputs.theory)
    chosen = inputs.pieces(scores, only, normal_form=learned.settings.normal_form)
    result = learned.learning_curve(chosen, folds=folds)
    if plot:
        api.save_plot(result, plot)
    print((curve_json if format == "json" else curve_table)(result))
    inputs.finish()
