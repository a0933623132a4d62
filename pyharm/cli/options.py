"""Options that several commands share, singly and in groups, each declared once."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option


def output_option(help: str, metavar: str = "OUT") -> Any:
    return Option("--output", "-o", metavar=metavar, help=help)


def format_option(help: str) -> Any:
    return Option("--format", metavar="NAME", help=help)


def number_option(help: str) -> Any:
    return Option(metavar="N", help=help)


def name_option(help: str) -> Any:
    return Option(metavar="NAME", help=help)


Paths = Annotated[
    list[Path], Argument(metavar="PATH...", help="Scores, saved analyses, folders of them, or typed progressions.")
]
OptionalPaths = Annotated[
    list[Path] | None,
    Argument(
        metavar="[PATH]...",
        help="Scores, saved analyses, folders of them, or typed progressions. Default: the embedded sarabandes.",
    ),
]
Theories = Annotated[
    list[Path] | None, Option("--theory", metavar="FILE.pl", help="A Prolog file that extends the theory. Repeatable.")
]
GivenKey = Annotated[
    str | None, Option("--key", metavar="KEY", help='The key of every score, such as "D minor". Default: find it.')
]
Method = Annotated[
    str, Option("--method", metavar="NAME", help="context, the weighted rules, or paper, the paper's four passes.")
]
Jobs = Annotated[int, Option("--jobs", "-j", metavar="N", help="How many processes analyse the files.")]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Analyse the files on the Dask cluster at this address.")
]
Format = Annotated[
    str | None,
    format_option(
        "table, json, csv, romantext, prolog, musicxml, svg or html. Default: what OUT's name implies, or table."
    ),
]
TableOrJson = Annotated[str, format_option("table or json.")]
Output = Annotated[Path | None, output_option("Write to this file, in the format that its name implies.")]
Pins = Annotated[
    list[str] | None,
    Option("--pin", metavar="WHERE=WHAT", help='Fix a chord (7:2=V7) or a key ("9-12=A minor"). Repeatable.'),
]
SimplifyRhythm = Annotated[
    bool, Option("--simplify-rhythm", help="For the paper's method: smooth out short notes before sampling.")
]
GivenMeter = Annotated[
    str | None, Option("--meter", metavar="3/4", help="The time signature of every score, in place of its own.")
]
Pickup = Annotated[
    float | None, Option("--pickup", metavar="QUARTERS", help="From the first note to the first barline; 0 for none.")
]
PieceList = Annotated[
    Path | None, Option("--pieces", metavar="FILE.csv", help="A list that gives files their composer, title and key.")
]
Score = Annotated[Path, Argument(metavar="FILE", help="The score.")]

OnlyMode = Annotated[str | None, Option("--mode", metavar="NAME", help="Only the pieces in this mode.")]
OnlyComposer = Annotated[
    str | None, Option("--composer", metavar="NAME", help="Only this composer's pieces; see --pieces.")
]
OnlyMeter = Annotated[str | None, Option("--in-meter", metavar="3/4", help="Only the pieces in this metre.")]
OnlyGenre = Annotated[
    str | None, Option("--genre", metavar="WORD", help="Only the pieces with this word in their title or file name.")
]
ChosenCorpus = Annotated[
    str | None,
    Option("--corpus", metavar="NAME", help="Add an embedded corpus to the paths: sarabandes, baroque or all."),
]

MODEL_HELP = "From `pyharm train`."
ModelFile = Annotated[Path, Argument(metavar="MODEL", help=MODEL_HELP)]
NewKey = Annotated[str | None, Option("--key", metavar="KEY", help='The key, such as "Bb major". Default: D minor.')]
NewMeter = Annotated[
    str | None, Option("--meter", metavar="3/4", help="The time signature. Default: the corpus's commonest.")
]
Seed = Annotated[int | None, Option("--seed", metavar="S", help="The same seed gives the same result.")]
Plain = Annotated[bool, Option("--plain", help="Block chords, with no decoration.")]
Plot = Annotated[Path | None, Option("--plot", metavar="FILE", help="Draw a plot in this .png, .svg or .pdf file.")]


@dataclass(frozen=True)
class OneScore:
    """How a score is read."""

    key: GivenKey = None
    meter: GivenMeter = None
    pickup: Pickup = None
    theory: Theories = None


@dataclass(frozen=True)
class ScoreFiles(OneScore):
    pieces: PieceList = None
    jobs: Jobs = 1
    scheduler: Scheduler = None


@dataclass(frozen=True)
class ManyScores(ScoreFiles):
    method: Method = "context"


@dataclass(frozen=True)
class Subcorpus:
    corpus: ChosenCorpus = None
    mode: OnlyMode = None
    composer: OnlyComposer = None
    in_meter: OnlyMeter = None
    genre: OnlyGenre = None


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the fields of each parameter that is a group, in its place, and hand the command the group."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {name: each.annotation for name, each in own.items() if is_dataclass(each.annotation)}
    members = {name: inspect.signature(group).parameters for name, group in groups.items()}
    shown = [
        member.replace(kind=member.KEYWORD_ONLY)
        for name, parameter in own.items()
        for member in members.get(name, {name: parameter}).values()
    ]

    @wraps(command)
    def flat(**given: Any) -> None:
        made = {name: group(**{field: given.pop(field) for field in members[name]}) for name, group in groups.items()}
        command(**given, **made)

    vars(flat)["__signature__"] = inspect.Signature(shown)
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
    return flat
