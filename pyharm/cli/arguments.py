"""Give typer the options that pyharm/options.py declares, and the arguments that several commands share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import cache, wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args, get_origin

from typer import Argument, Option

from pyharm.options import AnalysisOptions, CompositionOptions, CorpusOptions, Flag, Options, ScoreOptions

if TYPE_CHECKING:
    from pyharm import Theory


def load_theory(files: Sequence[Path] | None) -> "Theory":
    from pyharm.theory.theory import Theory, built_in

    return Theory(*files) if files else built_in()


@cache
def parameters(kind: type[Options]) -> dict[str, Parameter]:
    """For each field with a flag, a parameter as typer takes it. One that is left at None gets the field's default."""
    found = {}
    for field in fields(kind):
        if get_origin(field.type) is not Annotated:
            continue
        flag: Flag
        typed, flag = get_args(field.type)
        names, default = flag.names.split(), field.default
        metavar = None if typed is bool else names.pop()
        if typed is bool:
            default = field.default and "/" in flag.names
        elif default == ():
            typed, default = list[str] | None, None
        elif "{default}" in flag.help or type(None) in get_args(flag.type):
            default = None
        option = Option(*names, metavar=metavar, help=flag.help.format(default=field.default))
        annotation = Annotated[flag.type or typed, option]  # type: ignore[valid-type]
        found[field.name] = Parameter(field.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
    return found


def _options(kind: type[Options], typed: Mapping[str, Any]) -> Options:
    """A switch turns its field from the default. With no theory files, Prolog is not started yet."""
    switches = [name for name, parameter in parameters(kind).items() if name in typed and parameter.default is False]
    given = {name: value for name, value in typed.items() if value is not None}
    given |= {name: typed[name] != getattr(kind, name) for name in switches}
    if files := given.pop("theory", None):
        given["theory"] = load_theory(files)
    return kind.of(given)


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """For each parameter whose type is a class of options, show typer the fields, and hand the command an instance.

    `Annotated[kind, names]` offers only the fields that are named.
    """
    groups: dict[str, tuple[type[Options], Sequence[str]]] = {}
    shown = []
    for name, parameter in signature(command).parameters.items():
        annotation = parameter.annotation
        kind, names = get_args(annotation) if get_origin(annotation) is Annotated else (annotation, None)
        if Options in getattr(kind, "__mro__", ()):
            members = parameters(kind)
            groups[name] = kind, names or list(members)
            shown += [members[field].replace(name=f"{name}_{field}") for field in groups[name][1]]
        else:
            shown.append(parameter.replace(kind=Parameter.KEYWORD_ONLY))

    @wraps(command)
    def flat(**given: Any) -> None:
        for name, (kind, names) in groups.items():
            given[name] = _options(kind, {field: given.pop(f"{name}_{field}") for field in names})
        command(**given)

    vars(flat)["__signature__"] = Signature(shown)
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
    return flat


def all_but(kind: type[Options], *names: str) -> tuple[str, ...]:
    return tuple(name for name in parameters(kind) if name not in names)


def field_option(kind: type[Options], name: str) -> Any:
    """For a command that takes one of a job's options by itself."""
    return get_args(parameters(kind)[name].annotation)[1]


def output_option(help: str, metavar: str = "OUT") -> Any:
    return Option("--output", "-o", metavar=metavar, help=help)


def format_option(help: str) -> Any:
    return Option("--format", metavar="NAME", help=help)


def number_option(help: str) -> Any:
    return Option(metavar="N", help=help)


def name_option(help: str) -> Any:
    return Option(metavar="NAME", help=help)


ManyScores = Annotated[CorpusOptions, all_but(CorpusOptions, "normal_form", "pins", "simplify_rhythm")]
Theories = Annotated[list[Path] | None, field_option(ScoreOptions, "theory")]
Method = Annotated[str, field_option(AnalysisOptions, "method")]
NewKey = Annotated[str | None, field_option(CompositionOptions, "key")]
NewMeter = Annotated[str | None, field_option(CompositionOptions, "meter")]
Seed = Annotated[int | None, field_option(CompositionOptions, "seed")]

Score = Annotated[Path, Argument(metavar="FILE", help="The score.")]
Paths = Annotated[
    list[Path], Argument(metavar="PATH...", help="Scores, analyses, folders of them, or typed progressions.")
]
OptionalPaths = Annotated[
    list[Path] | None,
    Argument(
        metavar="[PATH]...",
        help="Scores, saved analyses, folders of them, or typed progressions. Default: the embedded sarabandes.",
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
Plot = Annotated[Path | None, Option("--plot", metavar="FILE", help="Draw a plot in this .png, .svg or .pdf file.")]
