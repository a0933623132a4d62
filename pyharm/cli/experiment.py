"""pyharm experiment"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.model_options import TableOrJson, corpus_inputs
from pyharm.cli.options import GivenKey, Jobs, OptionalPaths, PieceList, Theories
from pyharm.errors import PyharmError, check_choice


def experiment(
    paths: OptionalPaths = None,
    output: Annotated[Path, Option("--output", "-o", metavar="OUT", help="The HTML report.")] = Path("experiment.html"),
    composers: Annotated[
        list[str] | None,
        Option("--composer", metavar="NAME", help="Give it twice. Default: the two with the most pieces."),
    ] = None,
    count: Annotated[int, Option(metavar="N", help="How many pieces each experiment generates.")] = 500,
    seed: Annotated[int, Option(metavar="S", help="The same seed gives the same report.")] = 0,
    format: TableOrJson = "table",
    key: GivenKey = None,
    pieces: PieceList = None,
    theory: Theories = None,
    jobs: Jobs = 1,
) -> None:
    """Run the paper's experiments on a corpus, and write a report."""
    from pyharm import api

    check_choice("format", format, ("table", "json"))
    if output.suffix.lower() not in (".html", ".htm"):
        raise PyharmError(f"{output}: the report is a web page. End its name in .html.")
    inputs = corpus_inputs(paths, None, "context", theory, pieces, [output])
    result = api.experiment(
        inputs.files if paths else None,
        composers=composers or (),
        count=count,
        seed=seed,
        key=key,
        pieces=pieces,
        theory=inputs.theory,
        jobs=jobs,
        on_error=inputs.report if len(inputs.files) > 1 else None,
    )
    result.save(output)
    print(result.to_json() if format == "json" else result)
    sys.stdout.flush()
    print(f"Wrote {output}", file=sys.stderr)
    inputs.finish()
