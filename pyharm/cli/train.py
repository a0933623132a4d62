"""pyharm train"""

from pathlib import Path
from typing import Annotated

from typer import Option

from pyharm.cli.inputs import Inputs, load_theory
from pyharm.cli.options import GivenKey, GivenMeter, Jobs, Method, OptionalPaths, Pickup, PieceList, Theories


def train(
    output: Annotated[Path, Option("--output", "-o", metavar="MODEL", help="The model file to write.")],
    paths: OptionalPaths = None,
    order: Annotated[int, Option(metavar="N", help="The n of the n-grams.")] = 3,
    smoothing: Annotated[str, Option(metavar="NAME", help="mle: maximum likelihood, as in the paper.")] = "mle",
    annotation: Annotated[
        str, Option(metavar="NAME", help="The boundaries marked: piece, phrase, bar, or numbered (phrases and bars).")
    ] = "numbered",
    normal_form: Annotated[str, Option(metavar="NAME", help="triads, or sevenths to learn those too.")] = "triads",
    pool_modes: Annotated[bool, Option("--pool-modes", help="Learn major and minor together.")] = False,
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
    from pyharm.corpus.finding import embedded

    inputs = Inputs(paths or [embedded(method=method)], output, load_theory(theory), pieces)
    model = api.train(
        inputs.pieces(key=key, meter=meter, pickup=pickup, method=method, normal_form=normal_form, jobs=jobs),
        order=order,
        smoothing=smoothing,
        annotation=annotation,
        normal_form=normal_form,
        pool_modes=pool_modes,
        theory=inputs.theory,
    )
    model.save(output)
    for mode, count in model.modes.items():
        print(f"{mode}: {count} piece{'s' * (count != 1)}, {len(model.ngrams(mode)):,} distinct {order}-grams")
    print(f"Wrote {output}")
    inputs.finish()
