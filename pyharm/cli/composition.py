"""The commands compose, harmonise and check."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pyharm.cli.arguments import (
    MODEL_HELP,
    Format,
    Output,
    ReportFormat,
    Score,
    output_option,
)
from pyharm.cli.inputs_outputs import Inputs, deliver, tell_written
from pyharm.errors import whole_number
from pyharm.files.guard import refuse_overwrite
from pyharm.options import CompositionOptions, Flag, HarmonisingOptions, ScoreOptions


def compose(
    *,
    model: Annotated[Path | None, Flag("[MODEL]", f"{MODEL_HELP} Default: the embedded sarabandes.")] = None,
    request: CompositionOptions,
    format: Format = None,
    output: Output = None,
) -> None:
    """Compose new pieces from a model."""
    import pyharm
    from pyharm.io import formats
    from pyharm.theory.theory import as_theory

    rules = as_theory(request.theory)
    inputs = [*(file for file in (model, request.source) if isinstance(file, Path)), *rules.all_files]
    if request.source:
        from pyharm.compose.dance.given import read_source  # the four-part pieces do without it

        request = replace(request, source=(kept := read_source(request, rules)))
        inputs += [kept.source.path] if kept and kept.source else []  # a table of labels has its notes in another file
    refuse_overwrite(output, inputs)
    learned = pyharm.Model.load(model, theory=rules) if model else pyharm.train(theory=rules)
    if (bars := whole_number(request.bars)) is not None:
        request = replace(request, bars=bars)
    written = output and formats.file_format(output, format)
    pieces = learned.compose_many(**vars(request))
    scored = written in formats.SCORE_FORMATS
    if output and scored:
        files = formats.numbered(output, request.count)
        pieces = [replace(piece, file=str(file)) for piece, file in zip(pieces, files)]
    deliver(pieces, output, format, rules, inputs, with_table=scored)


def harmonise(*, file: Score, request: HarmonisingOptions, format: Format = None, output: Output = None) -> None:
    """Set a melody, a lead sheet or a bass, figured or not, in four parts."""
    import pyharm
    from pyharm.theory.theory import as_theory

    rules = as_theory(request.theory)
    inputs = [file, *([request.model] if request.model else []), *rules.all_files]
    refuse_overwrite(output, inputs)
    deliver(pyharm.harmonise_many(file, **vars(request)), output, format, rules, inputs)


def check(
    *,
    paths: Annotated[list[Path], Flag("PATH...", "Scores in four parts, or folders of them.")],
    scores: ScoreOptions,
    format: ReportFormat = None,
    output: Annotated[
        Path | None, output_option("Write a marked score (.html, .svg, .musicxml) or the list (.csv, .json, .txt).")
    ] = None,
) -> None:
    """Mark the voice leading of four-part exercises."""
    from pyharm.compose.exercises import check_all, exercise_files
    from pyharm.compose.voices import reports

    inputs = Inputs(exercise_files(paths), scores, [output])
    markings = check_all(inputs.files, on_error=inputs.on_error, **vars(scores))
    if output:
        tell_written(reports.save(markings, output, inputs.theory, format, inputs.everything))
    else:
        sys.stdout.writelines(reports.as_text(markings, format or "table"))
    inputs.finish()
