"""pyharm evaluate and pyharm curve"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.model_options import (
    ChosenCorpus,
    OnlyComposer,
    OnlyGenre,
    OnlyMeter,
    OnlyMode,
    Plot,
    TableOrJson,
    chosen_pieces,
    corpus_inputs,
)
from pyharm.cli.options import GivenKey, GivenMeter, Jobs, Method, OptionalPaths, Pickup, PieceList, Theories
from pyharm.errors import check_choice

ModelFile = Annotated[Path, Argument(metavar="MODEL", help="From `pyharm train`.")]


def evaluate(
    model: ModelFile,
    paths: OptionalPaths = None,
    folds: Annotated[
        int | None, Option(metavar="N", help="Cross-validate MODEL's settings by piece, training on these pieces.")
    ] = None,
    format: Annotated[str, Option("--format", metavar="NAME", help="table, json, or csv with a row a beat.")] = "table",
    csv: Annotated[Path | None, Option("--csv", metavar="FILE", help="Write each beat's surprise and entropy.")] = None,
    plot: Plot = None,
    corpus: ChosenCorpus = None,
    mode: OnlyMode = None,
    composer: OnlyComposer = None,
    in_meter: OnlyMeter = None,
    genre: OnlyGenre = None,
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    pieces: PieceList = None,
    method: Method = "context",
    theory: Theories = None,
    jobs: Jobs = 1,
) -> None:
    """Measure how well a model predicts pieces, in bits a beat."""
    from pyharm import api
    from pyharm.files import write_text
    from pyharm.render.evaluation import FORMATS, beats_csv
    from pyharm.render.plots import check_plot

    check_choice("format", format, FORMATS)
    check_plot(plot)
    inputs = corpus_inputs(paths, corpus, method, theory, pieces, [csv, plot], [model])
    learned = api.Model.load(model, theory=inputs.theory)
    reading = {"key": key, "meter": meter, "pickup": pickup, "method": method, "jobs": jobs}
    chosen = chosen_pieces(
        inputs, (mode, composer, in_meter, genre), normal_form=learned.settings.normal_form, **reading
    )
    result = learned.evaluate(chosen, folds=folds)
    if csv:
        write_text(csv, ["\ufeff", *beats_csv(result)])  # the mark tells spreadsheets that the file is UTF-8
    if plot:
        api.save_plot(result, plot)
    sys.stdout.writelines(FORMATS[format](result))
    inputs.finish()


def curve(
    model: ModelFile,
    paths: OptionalPaths = None,
    folds: Annotated[int, Option(metavar="N", help="How many folds.")] = 3,
    format: TableOrJson = "table",
    plot: Plot = None,
    corpus: ChosenCorpus = None,
    mode: OnlyMode = None,
    composer: OnlyComposer = None,
    in_meter: OnlyMeter = None,
    genre: OnlyGenre = None,
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    pieces: PieceList = None,
    method: Method = "context",
    theory: Theories = None,
    jobs: Jobs = 1,
) -> None:
    """Show whether a corpus is big enough for a model's settings."""
    from pyharm import api
    from pyharm.render.evaluation import curve_json, curve_table
    from pyharm.render.plots import check_plot

    check_choice("format", format, ("table", "json"))
    check_plot(plot)
    inputs = corpus_inputs(paths, corpus, method, theory, pieces, [plot], [model])
    learned = api.Model.load(model, theory=inputs.theory)
    reading = {"key": key, "meter": meter, "pickup": pickup, "method": method, "jobs": jobs}
    chosen = chosen_pieces(
        inputs, (mode, composer, in_meter, genre), normal_form=learned.settings.normal_form, **reading
    )
    result = learned.learning_curve(chosen, folds=folds)
    if plot:
        api.save_plot(result, plot)
    print((curve_json if format == "json" else curve_table)(result))
    inputs.finish()
