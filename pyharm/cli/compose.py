"""pyharm compose"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import (
    MODEL_HELP,
    Format,
    NewKey,
    NewMeter,
    Output,
    Plain,
    Seed,
    Theories,
    name_option,
    number_option,
)
from pyharm.cli.outputs import deliver
from pyharm.errors import PyharmError, whole_number


def compose(
    model: Annotated[
        Path | None, Argument(metavar="[MODEL]", help=f"{MODEL_HELP} Default: the embedded sarabandes.")
    ] = None,
    bars: Annotated[str, number_option("The length of each piece, or corpus to draw it.")] = "24",
    key: NewKey = None,
    meter: NewMeter = None,
    count: Annotated[int, number_option("How many pieces. Their scores are numbered.")] = 1,
    seed: Seed = None,
    pin: Annotated[
        list[str] | None,
        Option(metavar="WHERE=CHORD", help="Put a chord of the home key on beats, as in 7:2=V7. Repeatable."),
    ] = None,
    ban: Annotated[list[str] | None, Option(metavar="CHORD", help="Never use this triad. Repeatable.")] = None,
    phrase: Annotated[
        list[str] | None,
        Option(metavar="N=KEY:CADENCE", help='How a phrase ends: 1=HC, "2=F major", 3=v:PAC. Repeatable.'),
    ] = None,
    opening: Annotated[
        str | None, Option(metavar="CHORDS", help='Continue these, a chord a beat: "i . V6 | i".')
    ] = None,
    most_probable: Annotated[bool, Option("--most-probable", help="Give the likeliest piece.")] = False,
    max_copy: Annotated[
        int | None, Option(metavar="BEATS", help="Copy no longer passage from the corpus than this.")
    ] = None,
    without: Annotated[list[str] | None, Option(metavar="RULE", help="Drop a style rule. Repeatable.")] = None,
    style: Annotated[str, name_option("rules, or paper for none of the style rules.")] = "rules",
    plain: Plain = False,
    voicing: Annotated[str | None, name_option("decorated, plain, paper (least movement) or none.")] = None,
    generator: Annotated[
        str, name_option("exact, or the paper's generate-and-test or free (of any length).")
    ] = "exact",
    theory: Theories = None,
    format: Format = None,
    output: Output = None,
) -> None:
    """Compose new pieces from a model."""
    from pyharm import api
    from pyharm.files import refuse_overwrite
    from pyharm.render import formats

    if plain and voicing not in (None, "plain"):
        raise PyharmError(f"--plain asks for another voicing than {voicing}. Give one or the other.")
    rules = load_theory(theory)
    inputs = [*([model] if model else []), *rules.all_files]
    refuse_overwrite(output, inputs)
    learned = api.Model.load(model, theory=rules) if model else api.train(theory=rules)
    length = bars if (number := whole_number(bars)) is None else number
    written = output and formats.file_format(output, format)
    pieces = learned.compose_many(
        count,
        length,
        key,
        meter=meter,
        seed=seed,
        generator=generator,
        style=style,
        voicing=voicing or ("plain" if plain else None),
        pins=pin,
        bans=ban,
        phrases=phrase,
        opening=opening,
        without=without,
        max_copy=max_copy,
        most_probable=most_probable,
    )
    scored = written in formats.SCORE_FORMATS
    if output and scored:
        pieces = [replace(piece, file=str(file)) for piece, file in zip(pieces, formats.numbered(output, count))]
    deliver(pieces, output, format, rules, inputs, with_table=scored)
