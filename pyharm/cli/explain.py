"""pyharm explain"""

import sys
from typing import Annotated

from typer import Option

from pyharm.cli.groups import OneScore, grouped
from pyharm.cli.inputs import score_options
from pyharm.cli.options import (
    Method,
    Pins,
    Score,
    SimplifyRhythm,
    TableOrJson,
    number_option,
)
from pyharm.errors import check_choice


@grouped
def explain(
    *,
    file: Score,
    bar: Annotated[int | None, number_option("The bar to explain. Default: all.")] = None,
    beat: Annotated[int | None, number_option("Only this beat of the bar.")] = None,
    every_rule: Annotated[bool, Option("--all", help="List every rule, and not only the ten weightiest.")] = False,
    scores: OneScore,
    method: Method = "context",
    pin: Pins = None,
    simplify_rhythm: SimplifyRhythm = False,
    format: TableOrJson = "table",
) -> None:
    """Say why each beat of a bar has its chord."""
    from pyharm import api
    from pyharm.render.explanation import explanation_json, explanation_text

    check_choice("format", format, ("table", "json"))
    options = {"method": method, "pins": pin or (), "simplify_rhythm": simplify_rhythm, **score_options(scores)}
    for explanation in api.explain(file, bar, beat, **options):
        sys.stdout.write(
            explanation_json(explanation) if format == "json" else explanation_text(explanation, every_rule)
        )
