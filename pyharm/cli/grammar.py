"""pyharm grammar"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import Theories


def grammar(
    model: Annotated[
        Path | None,
        Argument(metavar="[MODEL]", help="From `pyharm train`. Default: the paper's trigrams of the sarabandes."),
    ] = None,
    form: Annotated[
        str | None,
        Option(metavar="NAME", help="network, unfolded, type3 or type2. Default: type3; network for dot and arpa."),
    ] = None,
    format: Annotated[
        str | None,
        Option("--format", metavar="NAME", help="text, dcg, pcfg, dot or arpa. Default: what OUT implies, or text."),
    ] = None,
    mode: Annotated[str | None, Option("--mode", metavar="NAME", help="Default: minor, if the model has it.")] = None,
    bars: Annotated[int, Option(metavar="N", help="The length of the template.")] = 8,
    meter: Annotated[str | None, Option("--meter", metavar="3/4", help="Default: the corpus's commonest.")] = None,
    prune: Annotated[float, Option(metavar="P", help="Drop arcs less likely than this, and renormalise.")] = 0,
    arcs: Annotated[int, Option(metavar="N", help="How many of the busiest arcs a drawing shows.")] = 40,
    theory: Theories = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="OUT", help="A .txt, .pl, .pcfg, .dot or .arpa file to write.")
    ] = None,
) -> None:
    """Write a model as a network or a grammar."""
    from pyharm import api
    from pyharm.api.grammars import grammar_format
    from pyharm.files import refuse_overwrite, write_text

    rules = load_theory(theory)
    refuse_overwrite(output, [*([model] if model else []), *rules.files])
    format = format or (grammar_format(output) if output else "text")
    if model:
        learned = api.Model.load(model, theory=rules)
    else:
        learned = api.train(order=3, smoothing=None if format == "arpa" else "mle", annotation="bar", theory=rules)
    text = api.grammar(learned, form, format, mode=mode, bars=bars, meter=meter, prune=prune, arcs=arcs)
    if output:
        write_text(output, [text])
        print(f"Wrote {output}", file=sys.stderr)
    else:
        sys.stdout.write(text)
