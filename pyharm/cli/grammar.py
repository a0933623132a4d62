"""pyharm grammar"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import (
    MODEL_HELP,
    NewMeter,
    Theories,
    format_option,
    name_option,
    number_option,
    output_option,
)
from pyharm.cli.outputs import tell_written


def grammar(
    model: Annotated[
        Path | None,
        Argument(metavar="[MODEL]", help=f"{MODEL_HELP} Default: the paper's trigrams of the sarabandes."),
    ] = None,
    form: Annotated[
        str | None,
        name_option("network, unfolded, type3 or type2. Default: type3; network for dot and arpa."),
    ] = None,
    format: Annotated[
        str | None,
        format_option("text, dcg, pcfg, dot or arpa. Default: what OUT's name implies, or text."),
    ] = None,
    mode: Annotated[str | None, name_option("Which mode's grammar. Default: minor, if the model has it.")] = None,
    bars: Annotated[int, number_option("The length of the template.")] = 8,
    meter: NewMeter = None,
    prune: Annotated[float, Option(metavar="P", help="Drop arcs less likely than this, and renormalise.")] = 0,
    arcs: Annotated[int, number_option("How many of the busiest arcs a drawing shows.")] = 40,
    theory: Theories = None,
    output: Annotated[Path | None, output_option("Write to this .txt, .pl, .pcfg, .dot or .arpa file.")] = None,
) -> None:
    """Write a model as a network or a grammar."""
    from pyharm import api
    from pyharm.api.grammars import grammar_format
    from pyharm.files import refuse_overwrite, write_text

    rules = load_theory(theory)
    refuse_overwrite(output, [*([model] if model else []), *rules.all_files])
    format = format or (grammar_format(output) if output else "text")
    if model:
        learned = api.Model.load(model, theory=rules)
    else:
        learned = api.train(order=3, smoothing=None if format == "arpa" else "mle", annotation="bar", theory=rules)
    text = api.grammar(learned, form, format, mode=mode, bars=bars, meter=meter, prune=prune, arcs=arcs)
    if output:
        write_text(output, [text])
        tell_written([output])
    else:
        sys.stdout.write(text)
