"""pyharm analyse"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.inputs import Inputs, load_theory
from pyharm.cli.options import (
    Format,
    GivenKey,
    GivenMeter,
    Jobs,
    Method,
    Paths,
    Pickup,
    PieceList,
    Pins,
    SimplifyRhythm,
    Theories,
)


def analyse(
    paths: Paths,
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    pieces: PieceList = None,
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
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="OUT", help="Write to this file, such as page.html.")
    ] = None,
) -> None:
    """Reduce scores to one chord a beat."""
    from pyharm.render import formats

    inputs = Inputs(paths, output, load_theory(theory), pieces)
    quiet = not output and sys.stdout.isatty()
    analysed = inputs.pieces(
        quiet=quiet,
        key=key,
        meter=meter,
        pickup=pickup,
        method=method,
        normal_form=normal_form,
        pins=pin or (),
        simplify_rhythm=simplify_rhythm,
        jobs=jobs,
    )
    if output:
        first, *others = formats.save(analysed, output, inputs.theory, format, inputs.everything)
        if others:
            print(f"Wrote {first} to {others[-1]}", file=sys.stderr)
    else:
        sys.stdout.writelines(formats.as_text(analysed, format or "table", inputs.theory))
    inputs.finish()
