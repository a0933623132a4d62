"""pyharm compare"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.groups import ManyScores, Subcorpus, grouped
from pyharm.cli.inputs import corpus_inputs
from pyharm.cli.options import (
    OnlyGenre,
    OnlyMeter,
    OnlyMode,
    Output,
    Plot,
    Seed,
    number_option,
)
from pyharm.cli.outputs import tell_written
from pyharm.cli.predict import ReportFormat
from pyharm.errors import check_range


@grouped
def compare(
    *,
    paths: Annotated[
        list[Path] | None,
        Argument(
            metavar="[PATH]...",
            help="A folder or file for each group, or one that holds subfolders or several composers. "
            "Default: the embedded pieces.",
        ),
    ] = None,
    composers: Annotated[
        list[str] | None,
        Option("--composer", metavar="NAME", help="Make this composer a group. Repeat it; one alone meets the rest."),
    ] = None,
    top: Annotated[int, number_option("How many rows of each topic the table and the plot show.")] = 4,
    format: ReportFormat = None,
    output: Output = None,
    plot: Plot = None,
    seed: Seed = 0,
    mode: OnlyMode = None,
    in_meter: OnlyMeter = None,
    genre: OnlyGenre = None,
    scores: ManyScores,
) -> None:
    """Compare the harmony of composers, or of any groups of pieces."""
    from pyharm.api.comparing import compared
    from pyharm.render.evaluation import report_format
    from pyharm.render.plots import check_plot, save_figure

    name = report_format(format, output)
    check_range("The number of rows", top, 1, 100)
    check_plot(plot)
    inputs = corpus_inputs(paths, scores, None if paths else "all", [output, plot])
    pieces = inputs.pieces(scores, Subcorpus(mode=mode, in_meter=in_meter, genre=genre))
    result = compared(pieces, paths or [], composers or [], seed or 0)
    if output:
        result.save(output, name, top)
    print(result.text("table" if output else name, top), end="")
    if plot:
        save_figure(result.figure(top), plot)
    for file in filter(None, (output, plot)):
        tell_written([file])
    inputs.finish()
