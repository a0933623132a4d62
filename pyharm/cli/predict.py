"""pyharm predict and pyharm classify"""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.groups import ManyScores, grouped
from pyharm.cli.inputs import corpus_inputs, load_theory
from pyharm.cli.options import MODEL_HELP, NewKey, NewMeter, Paths, TableOrJson, Theories, number_option
from pyharm.errors import check_choice, check_range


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
    format: TableOrJson = "table",
    scores: ManyScores,
) -> None:
    """Say which of several models each piece fits best."""
    from pyharm import api
    from pyharm.api.models import classified, richest_form
    from pyharm.render.evaluation import fits_json, fits_table

    check_choice("format", format, ("table", "json"))
    inputs = corpus_inputs(paths, scores)
    learned = {str(path): api.Model.load(path, theory=inputs.theory) for path in models}
    fits = classified(learned, inputs.pieces(scores, normal_form=richest_form(learned.values())))
    headings = [replace(subject.reading, beats=(), notes=()) for subject, _ in fits]
    print((fits_json if format == "json" else fits_table)(headings, [fit for _, fit in fits]))
    inputs.finish()
