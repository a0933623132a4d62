"""pyharm predict and pyharm classify"""

import json
import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.groups import ManyScores, grouped
from pyharm.cli.inputs import corpus_inputs, load_theory
from pyharm.cli.options import (
    MODEL_HELP,
    NewKey,
    NewMeter,
    Output,
    Paths,
    TableOrJson,
    Theories,
    format_option,
    number_option,
)
from pyharm.cli.outputs import tell_written
from pyharm.errors import PyharmError, check_choice, check_range

ReportFormat = Annotated[str | None, format_option("table, json or csv. Default: what OUT's name implies, or table.")]


def predict(
    chords: Annotated[str, Argument(metavar="CHORDS", help='A numeral a beat from a downbeat on, as in "i . iv | V".')],
    model: Annotated[
        Path | None, Option("--model", metavar="MODEL", help=f"{MODEL_HELP} Default: the embedded sarabandes.")
    ] = None,
    key: NewKey = None,
    meter: NewMeter = None,
    top: Annotated[int, number_option("How many chords the table shows.")] = 8,
    theory: Theories = None,
    format: TableOrJson = "table",
) -> None:
    """Give the probability of each chord on the next beat."""
    from pyharm import api
    from pyharm.render.evaluation import chances_table

    check_choice("format", format, ("table", "json"))
    check_range("The number of chords", top, 1, 10_000)
    rules = load_theory(theory)
    learned = api.Model.load(model, theory=rules) if model else api.train(theory=rules)
    chances = learned.next_chords(chords, key, meter)
    print(json.dumps(chances) if format == "json" else chances_table(chances, top))


@grouped
def classify(
    *,
    paths: Paths,
    models: Annotated[
        list[Path], Option("--model", metavar="MODEL", help=f"{MODEL_HELP} Give it once for each model.")
    ],
    format: ReportFormat = None,
    output: Output = None,
    scores: ManyScores,
) -> None:
    """Say which of several models each piece fits best."""
    from pyharm import api
    from pyharm.api.models import classified, richest_form
    from pyharm.render.evaluation import FITS, report_format, write_report

    name = report_format(format, output)
    if len(set(map(os.path.realpath, models))) < 2:
        raise PyharmError("There is only one model to choose. Put --model before each: --model A.json --model B.json")
    inputs = corpus_inputs(paths, scores, outputs=[output], models=models)
    learned = {str(path): api.Model.load(path, theory=inputs.theory) for path in models}
    text = FITS[name](classified(learned, inputs.pieces(scores, normal_form=richest_form(learned.values()))))
    if output:
        write_report(output, text, name)
        tell_written([output])
    else:
        print(text, end="")
    inputs.finish()
