"""pyharm experiment"""

import itertools
from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.groups import ManyScores
from pyharm.cli.inputs import corpus_inputs
from pyharm.cli.options import (
    GivenKey,
    Jobs,
    OptionalPaths,
    PieceList,
    Scheduler,
    Seed,
    TableOrJson,
    Theories,
    number_option,
    output_option,
)
from pyharm.cli.outputs import tell_written
from pyharm.errors import PyharmError, check_choice


def experiment(
    paths: OptionalPaths = None,
    output: Annotated[
        Path | None, output_option("The report. Default: experiment.html, or a numbered name if that is taken.")
    ] = None,
    composers: Annotated[
        list[str] | None,
        Option(
            "--composer",
            metavar="NAME",
            help="A composer for Table 4's models to learn from; give it twice. Default: the two with the most pieces. "
            "To compare their own music, use `pyharm compare`.",
        ),
    ] = None,
    count: Annotated[int, number_option("How many pieces each experiment generates.")] = 500,
    seed: Seed = 0,
    format: TableOrJson = "table",
    key: GivenKey = None,
    pieces: PieceList = None,
    theory: Theories = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Run the paper's experiments on a corpus, and write a report."""
    from pyharm import api

    check_choice("format", format, ("table", "json"))
    names = (Path(f"experiment-{number}.html" if number > 1 else "experiment.html") for number in itertools.count(1))
    output = output or next(name for name in names if not name.exists())
    if output.suffix.lower() not in (".html", ".htm"):
        raise PyharmError(f"{output}: the report is a web page. End its name in .html.")
    inputs = corpus_inputs(paths, ManyScores(theory=theory, pieces=pieces), outputs=[output])
    result = api.experiment(
        inputs.files if paths else None,
        composers=composers or (),
        count=count,
        seed=seed or 0,
        key=key,
        pieces=pieces,
        theory=inputs.theory,
        jobs=jobs,
        scheduler=scheduler,
        on_error=inputs.report if len(inputs.files) > 1 else None,
    )
    result.save(output)
    print(result.to_json() if format == "json" else result)
    tell_written([output])
    inputs.finish()
