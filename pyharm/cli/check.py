"""pyharm check"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from pyharm.cli.groups import OneScore, grouped
from pyharm.cli.inputs import Inputs, score_options
from pyharm.cli.options import format_option, output_option
from pyharm.cli.outputs import tell_written


@grouped
def check(
    *,
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Scores in four parts, or folders of them.")],
    scores: OneScore,
    format: Annotated[
        str | None, format_option("table, json or csv. Default: what OUT's name implies, or table.")
    ] = None,
    output: Annotated[
        Path | None, output_option("Write a marked score (.html, .svg, .musicxml) or the list (.csv, .json, .txt).")
    ] = None,
) -> None:
    """Mark the voice leading of four-part exercises."""
    from pyharm.api.parts import check_all, exercise_files
    from pyharm.render import faults

    options = score_options(scores)
    inputs = Inputs(exercise_files(paths), output, options["theory"])
    markings = check_all(inputs.files, on_error=inputs.report if len(inputs.files) > 1 else None, **options)
    if output:
        tell_written(faults.save(markings, output, inputs.theory, format, inputs.everything))
    else:
        sys.stdout.writelines(faults.as_text(markings, format or "table"))
    inputs.finish()
