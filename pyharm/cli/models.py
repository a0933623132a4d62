"""The commands train, evaluate, curve, predict, classify and grammar."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

from pyharm.cli.arguments import (
    MODEL_HELP,
    ManyScores,
    NewKey,
    NewMeter,
    OptionalPaths,
    Output,
    Paths,
    Plot,
    ReportFormat,
    TableOrJson,
    Theories,
    format_option,
    load_theory,
    output_option,
)
from pyharm.cli.inputs_outputs import Inputs, tell_written, with_embedded
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.files import write_text
from pyharm.files.guard import refuse_overwrite
from pyharm.options import Flag, GrammarOptions, SubcorpusOptions, TrainingOptions

ModelFile = Annotated[Path, Flag("MODEL", MODEL_HELP)]
EmbeddedCorpus = Annotated[
    str | None,
    Flag("--corpus NAME", "Add pieces that come with pyharm: sarabandes, baroque or all."),
]


def train(
    *,
    output: Annotated[Path, output_option("The model file to write.", "MODEL")],
    paths: OptionalPaths = None,
    training: TrainingOptions,
    corpus: EmbeddedCorpus = None,
    only: SubcorpusOptions,
    scores: ManyScores,
) -> None:
    """Learn a model of harmony from pieces."""
    import pyharm
    from pyharm.model.reports import model_summary

    inputs = Inputs(with_embedded(paths, corpus, scores.method), scores, [output])
    model = pyharm.train(inputs.pieces(only, normal_form=training.normal_form), output=output, **vars(training))
    print(model_summary(model.harmony))
    tell_written([output])
    inputs.finish()


def evaluate(
    *,
    model: ModelFile,
    paths: OptionalPaths = None,
    folds: Annotated[
        int | None,
        Flag(
            "--folds N",
            "Cross-validate: deal the pieces into N groups, and score each by a model of the others. "
            "MODEL gives only its settings and background.",
        ),
    ] = None,
    format: Annotated[str, format_option("table, json, or csv with a row a beat.")] = "table",
    csv: Annotated[
        Path | None,
        Flag("--csv FILE.csv", "Also write a row a beat: its surprise, and the surprise expected (entropy)."),
    ] = None,
    plot: Plot = None,
    corpus: EmbeddedCorpus = None,
    only: SubcorpusOptions,
    scores: ManyScores,
) -> None:
    """Measure how well a model predicts pieces, in bits a beat. Fewer is better."""
    import pyharm
    from pyharm.io.plots import check_plot
    from pyharm.io.tables import write_report
    from pyharm.model.reports import EVALUATION_FORMATS, beats_csv

    check_choice("format", format, EVALUATION_FORMATS)
    check_plot(plot)
    inputs = Inputs(with_embedded(paths, corpus, scores.method), scores, [csv, plot], [model])
    learned = pyharm.Model.load(model, theory=inputs.theory)
    chosen = inputs.pieces(only, normal_form=learned.settings.normal_form)
    result = learned.evaluate(chosen, folds=folds)
    if csv:
        write_report(csv, beats_csv(result), "csv")
    if plot:
        pyharm.save_plot(result, plot)
    sys.stdout.writelines(EVALUATION_FORMATS[format](result))
    for file in filter(None, (csv, plot)):
        tell_written([file])
    inputs.finish()


def curve(
    *,
    model: ModelFile,
    paths: OptionalPaths = None,
    folds: Annotated[
        int, Flag("--folds N", "How many groups the pieces are dealt into. Each is held out in turn.")
    ] = 3,
    format: TableOrJson = "table",
    plot: Plot = None,
    corpus: EmbeddedCorpus = None,
    only: SubcorpusOptions,
    scores: ManyScores,
) -> None:
    """Show whether more pieces would improve a model.

    Models with MODEL's settings learn from an eighth, a quarter, half and all of the pieces given.
    """
    import pyharm
    from pyharm.io.plots import check_plot
    from pyharm.model.reports import curve_json, curve_table

    check_choice("format", format, ("table", "json"))
    check_plot(plot)
    inputs = Inputs(with_embedded(paths, corpus, scores.method), scores, [plot], [model])
    learned = pyharm.Model.load(model, theory=inputs.theory)
    chosen = inputs.pieces(only, normal_form=learned.settings.normal_form)
    result = learned.learning_curve(chosen, folds=folds)
    if plot:
        pyharm.save_plot(result, plot)
    print((curve_json if format == "json" else curve_table)(result))
    if plot:
        tell_written([plot])
    inputs.finish()


def predict(
    chords: Annotated[str, Flag("CHORDS", 'A numeral a beat from a downbeat on, as in "i . iv | V".')],
    model: Annotated[Path | None, Flag("--model MODEL", f"{MODEL_HELP} Default: the embedded sarabandes.")] = None,
    key: NewKey = None,
    meter: NewMeter = None,
    top: Annotated[int, Flag("--top N", "How many chords the table shows.")] = 8,
    theory: Theories = None,
    format: TableOrJson = "table",
) -> None:
    """Give the probability of each chord on the next beat."""
    import pyharm
    from pyharm.model.reports import chances_table

    check_choice("format", format, ("table", "json"))
    check_range("The number of chords", top, 1, 10_000)
    rules = load_theory(theory)
    learned = pyharm.Model.load(model, theory=rules) if model else pyharm.train(theory=rules)
    chances = learned.next_chords(chords, key, meter)
    print(json.dumps(chances) if format == "json" else chances_table(chances, top))


def classify(
    *,
    paths: Paths,
    models: Annotated[list[Path], Flag("--model MODEL", f"{MODEL_HELP} Give it once for each model.")],
    format: ReportFormat = None,
    output: Output = None,
    scores: ManyScores,
) -> None:
    """Say which of several models each piece fits best."""
    import pyharm
    from pyharm.io.tables import report_format, write_report
    from pyharm.model.api import classified, richest_form
    from pyharm.model.reports import CLASSIFICATION_FORMATS

    name = report_format(format, output)
    if len(set(map(os.path.realpath, models))) < 2:
        raise PyharmError("There is only one model to choose. Put --model before each: --model A.json --model B.json")
    inputs = Inputs(paths, scores, [output], models)
    learned = {str(path): pyharm.Model.load(path, theory=inputs.theory) for path in models}
    text = CLASSIFICATION_FORMATS[name](classified(learned, inputs.pieces(normal_form=richest_form(learned.values()))))
    if output:
        write_report(output, [text], name)
        tell_written([output])
    else:
        print(text, end="")
    inputs.finish()


def grammar(
    *,
    model: Annotated[
        Path | None,
        Flag("[MODEL]", f"{MODEL_HELP} Default: the paper's trigrams of the sarabandes."),
    ] = None,
    form: Annotated[
        str | None,
        Flag(
            "--form NAME",
            "network (any length), unfolded (--bars long), type3 (that as right-linear rules) or type2 "
            "(as rules for whole bars). Default: type3; network for dot and arpa.",
        ),
    ] = None,
    format: Annotated[
        str | None,
        format_option(
            "text, dcg (SWI-Prolog), pcfg (NLTK), dot (Graphviz) or arpa (KenLM). "
            "Default: what OUT's name implies, or text."
        ),
    ] = None,
    options: GrammarOptions,
    theory: Theories = None,
    output: Annotated[Path | None, output_option("Write to this .txt, .pl, .pcfg, .dot or .arpa file.")] = None,
) -> None:
    """Write a model as a network or a grammar."""
    import pyharm
    from pyharm.compose.grammar_export import grammar_format

    rules = load_theory(theory)
    refuse_overwrite(output, [*([model] if model else []), *rules.all_files])
    format = format or (grammar_format(output) if output else "text")
    if model:
        learned = pyharm.Model.load(model, theory=rules)
    else:
        learned = pyharm.train(order=3, smoothing=None if format == "arpa" else "mle", annotation="bar", theory=rules)
    text = pyharm.grammar(learned, form, format, **vars(options))
    if output:
        write_text(output, [text])
        tell_written([output])
    else:
        sys.stdout.write(text)
