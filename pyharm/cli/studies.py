"""The commands compare and experiment."""

import itertools
from pathlib import Path
from typing import Annotated

from pyharm.cli.arguments import (
    ManyScores,
    OptionalPaths,
    Output,
    Plot,
    ReportFormat,
    Seed,
    TableOrJson,
    all_but,
    output_option,
)
from pyharm.cli.inputs_outputs import Inputs, tell_written, with_embedded
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.options import AnalysisOptions, BatchOptions, ExperimentOptions, Flag, SubcorpusOptions


def compare(
    *,
    paths: Annotated[
        list[Path] | None,
        Flag(
            "[PATH]...",
            "A folder or file for each group, or one that holds subfolders or several composers. "
            "Default: the embedded pieces.",
        ),
    ] = None,
    composers: Annotated[
        list[str] | None,
        Flag("--composer NAME", "Make this composer a group. Repeatable. One alone is compared with all the rest."),
    ] = None,
    rates: Annotated[
        list[str] | None,
        Flag(
            "--only NAME",
            'Show just this rate or topic: prinner, "iv to V", cadences. Repeatable.',
        ),
    ] = None,
    top: Annotated[int, Flag("--top N", "How many rows of each topic the table and the plot show.")] = 4,
    format: ReportFormat = None,
    output: Output = None,
    plot: Plot = None,
    seed: Seed = 0,
    only: Annotated[SubcorpusOptions, all_but(SubcorpusOptions, "composer")],
    scores: ManyScores,
) -> None:
    """Compare the harmony of composers, or of any groups of pieces."""
    from pyharm.io.plots import check_plot, save_figure
    from pyharm.io.tables import report_format
    from pyharm.studies.compare.groups import compared

    name = report_format(format, output)
    check_range("The number of rows", top, 1, 100)
    check_plot(plot)
    inputs = Inputs(with_embedded(paths, None if paths else "all", scores.method), scores, [output, plot])
    result = compared(inputs.pieces(only), paths or [], composers or [], seed or 0).only(*rates or ())
    if output:
        result.save(output, name, top)
    print(result.text("table" if output else name, top), end="")
    if plot:
        save_figure(result.figure(top), plot)
    for file in filter(None, (output, plot)):
        tell_written([file])
    inputs.finish()


def experiment(
    *,
    paths: OptionalPaths = None,
    output: Annotated[
        Path | None, output_option("The report. Default: experiment.html, or a numbered name if that is taken.")
    ] = None,
    study: Annotated[ExperimentOptions, ("composers", "count", "seed")],
    format: TableOrJson = "table",
    scores: Annotated[BatchOptions, ("key", "pieces", "theory", "jobs", "scheduler")],
) -> None:
    """Run the first paper's experiments on a corpus, and write a report."""
    import pyharm

    check_choice("format", format, ("table", "json"))
    names = (Path(f"experiment-{number}.html" if number > 1 else "experiment.html") for number in itertools.count(1))
    output = output or next(name for name in names if not name.exists())
    if output.suffix.lower() not in (".html", ".htm"):
        raise PyharmError(f"{output}: the report is a web page. End its name in .html.")
    inputs = Inputs(with_embedded(paths, None, AnalysisOptions.method), scores, [output])
    options = vars(study) | vars(scores) | {"on_error": inputs.on_error}
    files = inputs.files if paths else None
    result = pyharm.experiment(files, **options)
    result.save(output)
    print(result.to_json() if format == "json" else result)
    tell_written([output])
    inputs.finish()
