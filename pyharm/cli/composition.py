"""The commands compose, harmonise and check."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs_outputs import Inputs, deliver, load_theory, score_options, tell_written
from pyharm.cli.options import (
    MODEL_HELP,
    Format,
    NewKey,
    NewMeter,
    OneScore,
    Output,
    Plain,
    Score,
    Seed,
    Theories,
    format_option,
    grouped,
    name_option,
    number_option,
    output_option,
)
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
    import pyharm
    from pyharm.files.guard import refuse_overwrite
    from pyharm.io import formats

    if plain and voicing not in (None, "plain"):
        raise PyharmError(f"--plain asks for another voicing than {voicing}. Give one or the other.")
    rules = load_theory(theory)
    inputs = [*([model] if model else []), *rules.all_files]
    refuse_overwrite(output, inputs)
    learned = pyharm.Model.load(model, theory=rules) if model else pyharm.train(theory=rules)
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


@grouped
def harmonise(
    *,
    file: Score,
    part: Annotated[str | None, name_option("melody or bass. Default: tell from the register.")] = None,
    scores: OneScore,
    plain: Plain = False,
    format: Format = None,
    output: Output = None,
) -> None:
    """Set a single line, a melody or a bass, in four parts."""
    import pyharm
    from pyharm.files.guard import refuse_overwrite

    options = score_options(scores)
    rules = options["theory"]
    refuse_overwrite(output, [file, *rules.all_files])
    piece = pyharm.harmonise(file, part=part, plain=plain, **options)
    deliver([piece], output, format, rules, [file])


@grouped
def check(
    *,
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Scores in four parts, or folders of them.")],
    scores: OneScore,
    format: Annotated[
        str | None, format_option("table, json or csv. Default: what OUT's name implies, or table.")
    ] = None,
    output: Annotated[
        Path | None, output_option("Write a marked score (.html, .svg, .musicxml) or the list (.csv, .json, .txt).")
    ] = None,
) -> None:
    """Mark the voice leading of four-part exercises."""
    from pyharm.compose.exercises import check_all, exercise_files
    from pyharm.compose.voices import reports

    options = score_options(scores)
    inputs = Inputs(exercise_files(paths), output, options["theory"])
    markings = check_all(inputs.files, on_error=inputs.report if len(inputs.files) > 1 else None, **options)
    if output:
        tell_written(reports.save(markings, output, inputs.theory, format, inputs.everything))
    else:
        sys.stdout.writelines(reports.as_text(markings, format or "table"))
    inputs.finish()
