"""pyharm explain"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import GivenKey, GivenMeter, Method, Pickup, Pins, SimplifyRhythm, Theories
from pyharm.errors import check_choice


def explain(
    file: Annotated[Path, Argument(metavar="FILE", help="A score.")],
    bar: Annotated[int | None, Option(metavar="N", help="The bar to explain. Default: all.")] = None,
    beat: Annotated[int | None, Option(metavar="N", help="Only this beat of the bar.")] = None,
    every_rule: Annotated[bool, Option("--all", help="List every rule, and not only the ten weightiest.")] = False,
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    method: Method = "context",
    pin: Pins = None,
    simplify_rhythm: SimplifyRhythm = False,
    theory: Theories = None,
    format: Annotated[str, Option("--format", metavar="NAME", help="table, or json for an object a beat.")] = "table",
) -> None:
    """Say why each beat of a bar has its chord."""
    from pyharm import api
    from pyharm.render.explanation import explanation_json, explanation_text

    check_choice("format", format, ("table", "json"))
    for explanation in api.explain(
        file,
        bar,
        beat,
        key=key,
        meter=meter,
        pickup=pickup,
        method=method,
        pins=pin or (),
        simplify_rhythm=simplify_rhythm,
        theory=load_theory(theory),
    ):
        sys.stdout.write(
            explanation_json(explanation) if format == "json" else explanation_text(explanation, every_rule)
        )
