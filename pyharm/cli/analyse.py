"""pyharm analyse"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.inputs import Inputs, load_theory
from pyharm.cli.options import Format, GivenKey, Jobs, Method, Paths, Pins, SimplifyRhythm, Theories


def analyse(
    paths: Paths,
    key: GivenKey = None,
    method: Method = "context",
    normal_form: Annotated[
        str | None,
        Option(metavar="NAME", help="triads or sevenths. Default: sevenths, or triads for paper."),
    ] = None,
    pin: Pins = None,
    simplify_rhythm: SimplifyRhythm = False,
    theory: Theories = None,
    jobs: Jobs = 1,
    format: Format = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="OUT", help="Write to this file.")] = None,
) -> None:
    """Reduce scores to one chord a beat."""
    from pyharm.render import formats

    inputs = Inputs(paths, output, load_theory(theory))
    quiet = not output and sys.stdout.isatty()
    pieces = inputs.pieces(
        quiet=quiet,
        key=key,
        method=method,
        normal_form=normal_form,
        pins=pin or (),
        simplify_rhythm=simplify_rhythm,
        jobs=jobs,
    )
    if output:
        formats.save(pieces, output, inputs.theory, format)
    else:
        sys.stdout.writelines(formats.as_text(pieces, format or "table"))
    inputs.finish()
