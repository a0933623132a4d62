"""pyharm analyse"""

import sys
from contextlib import closing
from typing import Annotated

from pyharm.cli.groups import ManyScores, grouped
from pyharm.cli.inputs import Inputs, load_theory
from pyharm.cli.options import (
    Format,
    Output,
    Paths,
    Pins,
    SimplifyRhythm,
    name_option,
)
from pyharm.cli.outputs import tell_written


@grouped
def analyse(
    *,
    paths: Paths,
    scores: ManyScores,
    normal_form: Annotated[
        str | None, name_option("triads or sevenths. Default: sevenths, or triads for paper.")
    ] = None,
    pin: Pins = None,
    simplify_rhythm: SimplifyRhythm = False,
    format: Format = None,
    output: Output = None,
) -> None:
    """Reduce scores to one chord a beat."""
    inputs = Inputs(paths, output, load_theory(scores.theory), scores.pieces)
    quiet = not output and sys.stdout.isatty()
    pieces = inputs.pieces(
        scores, quiet=quiet, normal_form=normal_form, pins=pin or (), simplify_rhythm=simplify_rhythm
    )
    if not output:
        with closing(pieces.text(format or "table")) as text:
            sys.stdout.writelines(text)
    else:
        tell_written(pieces.save(output, format))
    inputs.finish()
