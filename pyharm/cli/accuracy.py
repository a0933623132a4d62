"""pyharm accuracy and pyharm fit"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pyharm.cli.inputs import load_theory
from pyharm.cli.options import (
    Method,
    TableOrJson,
    Theories,
    number_option,
    output_option,
)
from pyharm.errors import check_choice

Labelled = Annotated[
    list[Path], Argument(metavar="FOLDER...", help="Scores with their labels, or a corrected CSV from `analyse`.")
]


def _progress(message: str) -> None:
    if sys.stderr.isatty():
        print(f"{message}...", file=sys.stderr)


def accuracy(
    folders: Labelled,
    method: Method = "context",
    theory: Theories = None,
    folds: Annotated[
        int | None, number_option("Cross-validate: refit the weights N times, each without some pieces.")
    ] = None,
    format: TableOrJson = "table",
) -> None:
    """Score a theory against labelled music. With --theory, show what it changes."""
    from pyharm import api
    from pyharm.render.accuracy import accuracy_json, accuracy_table

    check_choice("format", format, ("table", "json"))
    now = api.accuracy(folders, method=method, theory=load_theory(theory), folds=folds, report=_progress)
    before = api.accuracy(folders, method=method, folds=folds, report=_progress) if theory else None
    print((accuracy_json if format == "json" else accuracy_table)(now, before))


def fit(
    folders: Labelled,
    output: Annotated[Path, output_option("The weights file to write.", "FILE.pl")],
    theory: Theories = None,
    from_scratch: Annotated[
        bool, Option("--from-scratch", help="Forget the theory's weights. It takes some hundreds of pieces.")
    ] = False,
) -> None:
    """Fit the evidence rules' weights to labelled music."""
    from pyharm import api

    api.fit(folders, output, theory=load_theory(theory), from_scratch=from_scratch, report=_progress)
    print(f"Wrote {output}. Use it with:", *(f"--theory {file}" for file in [*(theory or []), output]), file=sys.stderr)
