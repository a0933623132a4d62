"""The commands analyse, explain, diff, accuracy, fit and shell."""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

from pyharm.cli.arguments import (
    Format,
    ManyScores,
    Method,
    OptionalPaths,
    Output,
    Paths,
    ReportFormat,
    Score,
    TableOrJson,
    Theories,
    all_but,
    field_option,
    load_theory,
    output_option,
)
from pyharm.cli.inputs_outputs import Inputs, tell_written
from pyharm.errors import PyharmError, check_choice
from pyharm.files import is_utf8, read_lines
from pyharm.options import AnalysisOptions, CorpusOptions, Flag


def analyse(*, paths: Paths, scores: CorpusOptions, format: Format = None, output: Output = None) -> None:
    """Name the chords, keys and cadences of scores."""
    inputs = Inputs(paths, scores, [output])
    pieces = inputs.pieces(quiet=not output and sys.stdout.isatty())
    if not output:
        with closing(pieces.text(format or "table")) as text:
            sys.stdout.writelines(text)
    else:
        tell_written(pieces.save(output, format))
    inputs.finish()


def explain(
    *,
    file: Score,
    bar: Annotated[int | None, Flag("--bar N", "The bar to explain. Default: all.")] = None,
    beat: Annotated[float | None, Flag("--beat N", "Only this beat of the bar, or a place such as 2.5.")] = None,
    every_rule: Annotated[bool, Flag("--all", "List every rule, and not only the ten weightiest.")] = False,
    scores: Annotated[AnalysisOptions, all_but(AnalysisOptions, "normal_form", "labels", "score")],
    format: TableOrJson = "table",
) -> None:
    """Say why each beat has its chord, bass, key and cadence."""
    import pyharm
    from pyharm.analysis.explanation import explanation_json, explanation_text

    check_choice("format", format, ("table", "json"))
    for explanation in pyharm.explain(file, bar, beat, **vars(scores)):
        sys.stdout.write(
            explanation_json(explanation) if format == "json" else explanation_text(explanation, every_rule)
        )


def diff(
    *,
    first: Annotated[Path, Flag("FIRST", "An analysis in any format, or a score to analyse.")],
    second: Annotated[
        Path | None, Flag("[SECOND]", "Another. Default: pyharm's analysis of the first's notes.")
    ] = None,
    scores: AnalysisOptions,
    format: ReportFormat = None,
    output: Output = None,
) -> None:
    """Compare two analyses of one piece, and list the places where they differ."""
    import pyharm
    from pyharm.corpus.diff import agreement_text
    from pyharm.files.guard import refuse_overwrite
    from pyharm.io.tables import report_format, write_report

    name = report_format(format, output)
    refuse_overwrite(output, [*filter(None, (first, second)), *scores.other_files])
    text = agreement_text(pyharm.diff(first, second, **vars(scores)), name)
    if output:
        write_report(output, text, name)
        tell_written([output])
    else:
        sys.stdout.writelines(text)


Labelled = Annotated[list[Path], Flag("PATH...", "Folders of scores with their labels, or files of labels.")]
LabelledScore = Annotated[Path | None, field_option(AnalysisOptions, "score")]


def _progress(message: str) -> None:
    if sys.stderr.isatty():
        print(f"{message}...", file=sys.stderr)


def accuracy(
    folders: Labelled,
    method: Method = AnalysisOptions.method,
    theory: Theories = None,
    folds: Annotated[
        int | None, Flag("--folds N", "Cross-validate: refit the weights N times, each without some pieces.")
    ] = None,
    score: LabelledScore = None,
    format: TableOrJson = "table",
) -> None:
    """Measure how often the analyser agrees with labelled music. With --theory, show what that changes."""
    import pyharm
    from pyharm.analysis.accuracy import accuracy_json, accuracy_table

    check_choice("format", format, ("table", "json"))
    now = pyharm.accuracy(
        folders, method=method, theory=load_theory(theory), folds=folds, score=score, report=_progress
    )
    before = pyharm.accuracy(folders, method=method, folds=folds, score=score, report=_progress) if theory else None
    print((accuracy_json if format == "json" else accuracy_table)(now, before))


def fit(
    folders: Labelled,
    output: Annotated[Path, output_option("The weights file to write.", "FILE.pl")],
    theory: Theories = None,
    from_scratch: Annotated[
        bool, Flag("--from-scratch", "Forget the theory's weights. It takes some hundreds of pieces.")
    ] = False,
    beats: Annotated[
        bool, Flag("--beats", "Fit the cues to beats and bars instead, from each NAME.mid and NAME.beats.csv.")
    ] = False,
    score: LabelledScore = None,
) -> None:
    """Fit the evidence rules' weights to labelled music."""
    import pyharm

    rules = load_theory(theory)
    pyharm.fit(folders, output, theory=rules, from_scratch=from_scratch, beats=beats, score=score, report=_progress)
    print(f"Wrote {output}. Use it with:", *(f"--theory {file}" for file in [*(theory or []), output]), file=sys.stderr)


def shell(*, paths: OptionalPaths = None, scores: ManyScores) -> None:
    """Open SWI-Prolog's top level, with the theory loaded and the pieces as facts."""
    from pyharm.analysis.analyser import Analyser
    from pyharm.cli.shell_answers import ShellAnswers, with_facts
    from pyharm.corpus.batch.workers import stop_idle_workers
    from pyharm.corpus.paths import embedded_file
    from pyharm.io.formats import joined
    from pyharm.theory.shell import nameless_file, open_shell
    from pyharm.theory.theory import as_theory

    if scores.key and not paths:
        raise PyharmError("--key is for scores, and none was given. Add a PATH.")
    rules = as_theory(scores.theory)
    paths = paths or [embedded_file(method=scores.method)]
    facts = [path.absolute() for path in paths if path.suffix == ".pl"]
    corpus = [str(path) if is_utf8(path) else nameless_file(read_lines(path)) for path in facts]
    answers = ShellAnswers(Analyser.of(scores), [*facts, *rules.all_files])
    if others := [path for path in paths if path.suffix != ".pl"]:
        analyses = Inputs(others, scores).pieces()
        results = analyses.results(partial(with_facts, rules))
        corpus.append(nameless_file(joined(map(answers.keep, results), "prolog")))
        answers.inputs += analyses.inputs
    stop_idle_workers()
    open_shell(rules.files, corpus, answers)
