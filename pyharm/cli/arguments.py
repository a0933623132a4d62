"""The arguments and options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

from pyharm.cli.command import flagged
from pyharm.options import AnalysisOptions, CompositionOptions, CorpusOptions, Flag, Options, ScoreOptions

if TYPE_CHECKING:
    from pyharm import Theory


def load_theory(files: Sequence[Path] | None) -> "Theory":
    from pyharm.theory.theory import Theory, built_in

    return Theory(*files) if files else built_in()


def all_but(kind: type[Options], *names: str) -> tuple[str, ...]:
    return tuple(name for name in flagged(kind) if name not in names)


def field_option(kind: type[Options], name: str) -> Any:
    """For a command that takes one of a job's options by itself."""
    return get_args(flagged(kind)[name].annotation)[1]


def output_option(help: str, metavar: str = "OUT") -> Flag:
    return Flag(f"--output -o {metavar}", help)


def format_option(help: str) -> Flag:
    return Flag("--format NAME", help)


ManyScores = Annotated[CorpusOptions, all_but(CorpusOptions, "normal_form", "pins", "simplify_rhythm")]
Theories = Annotated[list[Path] | None, field_option(ScoreOptions, "theory")]
Method = Annotated[str, field_option(AnalysisOptions, "method")]
NewKey = Annotated[str | None, field_option(CompositionOptions, "key")]
NewMeter = Annotated[str | None, field_option(CompositionOptions, "meter")]
Seed = Annotated[int | None, field_option(CompositionOptions, "seed")]

Score = Annotated[Path, Flag("FILE", "The score.")]
Paths = Annotated[list[Path], Flag("PATH...", "Scores, analyses, folders of them, or typed progressions.")]
OptionalPaths = Annotated[
    list[Path] | None,
    Flag(
        "[PATH]...",
        "Scores, saved analyses, folders of them, or typed progressions. Default: the embedded sarabandes.",
    ),
]
MODEL_HELP = "From `pyharm train`."

Format = Annotated[
    str | None,
    format_option(
        "table, json, csv, romantext, dcml, prolog, lab, numeral-lab, musicxml, svg or html. "
        "Default: what OUT's name implies, or table."
    ),
]
ReportFormat = Annotated[str | None, format_option("table, json or csv. Default: what OUT's name implies, or table.")]
TableOrJson = Annotated[str, format_option("table or json.")]
Output = Annotated[Path | None, output_option("Write to this file, in the format that its name implies.")]
Plot = Annotated[Path | None, Flag("--plot FILE", "Draw a plot in this .png, .svg or .pdf file.")]
