"""pyharm train"""

from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.groups import ManyScores, Subcorpus, grouped
from pyharm.cli.inputs import corpus_inputs
from pyharm.cli.options import OptionalPaths, name_option, number_option, output_option
from pyharm.cli.outputs import tell_written


@grouped
def train(
    *,
    output: Annotated[Path, output_option("The model file to write.", "MODEL")],
    paths: OptionalPaths = None,
    order: Annotated[int | None, number_option("Learn n-grams with this n, in place of the mixture.")] = None,
    smoothing: Annotated[
        str | None,
        name_option(
            "mixture (the default), mle (the paper's), interpolated, kneser-ney, or modified-kneser-ney "
            "(the default with --order).",
        ),
    ] = None,
    annotation: Annotated[
        str,
        name_option("The boundaries marked: piece, phrase, bar, numbered, numbered-bars, cadences."),
    ] = "numbered",
    normal_form: Annotated[str, name_option("triads, or sevenths to learn those too.")] = "triads",
    pool_modes: Annotated[bool, Option("--pool-modes", help="Learn major and minor together.")] = False,
    no_background: Annotated[bool, Option("--no-background", help="Do not lean on the embedded pieces.")] = False,
    only: Subcorpus,
    scores: ManyScores,
) -> None:
    """Learn a model of harmony from pieces."""
    from pyharm import api
    from pyharm.model.storage import check_output
    from pyharm.render.evaluation import model_summary

    inputs = corpus_inputs(paths, scores, only.corpus, [output])
    check_output(output)
    model = api.train(
        inputs.pieces(scores, only, normal_form=normal_form),
        order=order,
        smoothing=smoothing,
        annotation=annotation,
        normal_form=normal_form,
        pool_modes=pool_modes,
        background=not no_background,
        output=output,
    )
    print(model_summary(model.harmony))
    tell_written([output])
    inputs.finish()
