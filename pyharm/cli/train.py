"""pyharm train"""

from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.model_options import (
    ChosenCorpus,
    OnlyComposer,
    OnlyGenre,
    OnlyMeter,
    OnlyMode,
    chosen_pieces,
    corpus_inputs,
)
from pyharm.cli.options import GivenKey, GivenMeter, Jobs, Method, OptionalPaths, Pickup, PieceList, Theories


def train(
    output: Annotated[Path, Option("--output", "-o", metavar="MODEL", help="The model file to write.")],
    paths: OptionalPaths = None,
    order: Annotated[
        int | None, Option(metavar="N", help="Learn n-grams with this n, in place of the mixture.")
    ] = None,
    smoothing: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="mixture (the default), mle (the paper's), interpolated, kneser-ney, or modified-kneser-ney "
            "(the default with --order).",
        ),
    ] = None,
    annotation: Annotated[
        str,
        Option(metavar="NAME", help="The boundaries marked: piece, phrase, bar, numbered, numbered-bars, cadences."),
    ] = "numbered",
    normal_form: Annotated[str, Option(metavar="NAME", help="triads, or sevenths to learn those too.")] = "triads",
    pool_modes: Annotated[bool, Option("--pool-modes", help="Learn major and minor together.")] = False,
    no_background: Annotated[bool, Option("--no-background", help="Do not lean on the embedded pieces.")] = False,
    corpus: ChosenCorpus = None,
    mode: OnlyMode = None,
    composer: OnlyComposer = None,
    in_meter: OnlyMeter = None,
    genre: OnlyGenre = None,
    key: GivenKey = None,
    meter: GivenMeter = None,
    pickup: Pickup = None,
    pieces: PieceList = None,
    method: Method = "context",
    theory: Theories = None,
    jobs: Jobs = 1,
) -> None:
    """Learn a model of harmony from pieces."""
    from pyharm import api
    from pyharm.model.settings import Settings, order_and_smoothing
    from pyharm.render.evaluation import model_summary

    Settings(*order_and_smoothing(order, smoothing), annotation, normal_form)  # refuses a bad one before any work
    inputs = corpus_inputs(paths, corpus, method, theory, pieces, [output])
    reading = {"key": key, "meter": meter, "pickup": pickup, "method": method, "jobs": jobs}
    model = api.train(
        chosen_pieces(inputs, (mode, composer, in_meter, genre), normal_form=normal_form, **reading),
        order=order,
        smoothing=smoothing,
        annotation=annotation,
        normal_form=normal_form,
        pool_modes=pool_modes,
        background=not no_background,
        theory=inputs.theory,
    )
    model.save(output)
    print(model_summary(model.harmony))
    print(f"Wrote {output}")
    inputs.finish()
