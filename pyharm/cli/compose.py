"""pyharm compose"""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import Format, Theories


def compose(
    model: Annotated[
        Path | None, Argument(metavar="[MODEL]", help="From `pyharm train`. Default: the embedded sarabandes.")
    ] = None,
    bars: Annotated[str, Option(metavar="N", help="The length of each piece, or corpus to draw it.")] = "24",
    key: Annotated[str | None, Option("--key", metavar="KEY", help='Such as "Bb major". Default: D minor.')] = None,
    meter: Annotated[
        str | None, Option("--meter", metavar="3/4", help="The time signature. Default: the corpus's commonest.")
    ] = None,
    count: Annotated[int, Option(metavar="N", help="How many pieces. Their MIDI files are numbered.")] = 1,
    seed: Annotated[int | None, Option(metavar="S", help="The same seed gives the same pieces.")] = None,
    generator: Annotated[
        str, Option(metavar="NAME", help="exact, or the paper's generate-and-test or free (of any length).")
    ] = "exact",
    theory: Theories = None,
    format: Format = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="OUT", help="Write to this file, such as new.mid.")
    ] = None,
) -> None:
    """Compose new pieces from a model."""
    from pyharm import api
    from pyharm.files import refuse_overwrite
    from pyharm.render import formats

    rules = load_theory(theory)
    refuse_overwrite(output, [*([model] if model else []), *rules.files])
    learned = api.Model.load(model, theory=rules) if model else api.train(theory=rules)
    length = int(bars) if re.fullmatch(r"[+-]?[0-9]{1,30}", bars) else bars
    pieces = learned.compose_many(count, length, key, meter=meter, seed=seed, generator=generator)
    if output and formats.file_format(output, format) == "midi":
        pieces = [replace(piece, file=str(file)) for piece, file in zip(pieces, formats.numbered(output, count))]
    elif output:
        formats.save(pieces, output, rules, format)
        print(f"Wrote {output}", file=sys.stderr)
        return
    text = formats.as_text(pieces, format or "table")
    files = formats.save(pieces, output, rules) if output else []
    if format or len(files) < 2:
        sys.stdout.writelines(text)
    if files:
        sys.stdout.flush()
        print(f"Wrote {files[0]}" + (f" to {files[-1]}" if count > 1 else ""), file=sys.stderr)
