"""pyharm predict and pyharm classify"""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.model_options import (
    TableOrJson,
    corpus_inputs,
)
from pyharm.cli.options import GivenKey, GivenMeter, Jobs, Method, Paths, Pickup, PieceList, Theories
from pyharm.errors import check_choice, check_range


def predict(
    chords: Annotated[str, Argument(metavar="CHORDS", help='A numeral a beat from a downbeat on, as in "i . iv | V".')],
    model: Annotated[
        Path | None, Option("--model", metavar="MODEL", help="From `pyharm train`. Default: the embedded sarabandes.")
    ] = None,
    key: Annotated[str | None, Option("--key", metavar="KEY", help="Only its mode matters. Default: D minor.")] = None,
    meter: Annotated[str | None, Option("--meter", metavar="3/4", help="Default: the corpus's commonest.")] = None,
    top: Annotated[int, Option(metavar="N", help="How many chords the table shows.")] = 8,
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


def classify(
    paths: Paths,
    models: Annotated[list[Path], Option("--model", metavar="MODEL", help="A model to choose from. Repeat it.")],
    format: TableOrJson = "table",
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    pieces: PieceList = None,
    method: Method = "context",
    theory: Theories = None,
    jobs: Jobs = 1,
) -> None:
    """Say which of several models each piece fits best."""
    from pyharm import api
    from pyharm.render.evaluation import fits_json, fits_table

    check_choice("format", format, ("table", "json"))
    inputs = corpus_inputs(paths, None, method, theory, pieces)
    learned = {str(path): api.Model.load(path, theory=inputs.theory) for path in models}
    read = list(inputs.pieces(key=key, meter=meter, pickup=pickup, method=method, jobs=jobs))
    print((fits_json if format == "json" else fits_table)(read, api.classify(learned, read)))
    inputs.finish()
