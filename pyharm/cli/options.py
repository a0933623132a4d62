"""Options that several commands share, so that they agree."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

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
Format = Annotated[
    str | None,
    Option(
        "--format",
        metavar="NAME",
        help="table, json, csv, romantext, prolog, musicxml, svg or html. Default: what OUT's name implies, or table.",
    ),
]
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
