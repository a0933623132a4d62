"""What the commands about models share: their options, and reading their pieces."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from pyharm.cli.inputs import Inputs, load_theory
from pyharm.errors import PyharmError

if TYPE_CHECKING:
    from pyharm.api import Piece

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
Plot = Annotated[Path | None, Option("--plot", metavar="FILE", help="Draw a plot in this .png, .svg or .pdf file.")]
TableOrJson = Annotated[str, Option("--format", metavar="NAME", help="table or json.")]


def corpus_inputs(
    paths: Sequence[Path] | None,
    corpus: str | None,
    method: str,
    theory: Sequence[Path] | None,
    listing: Path | None,
    outputs: Sequence[Path | None] = (),
    models: Sequence[Path] = (),
) -> Inputs:
    """The paths and any embedded corpus; with neither, the sarabandes. No output may be an input or another output."""
    from pyharm.corpus.finding import embedded
    from pyharm.files import refuse_overwrite
    from pyharm.model.background import CORPORA

    names = CORPORA if corpus == "all" else [corpus] if corpus else [] if paths else ["sarabandes"]
    inputs = Inputs([*(paths or ()), *(embedded(name, method) for name in names)], None, load_theory(theory), listing)
    written = [output for output in outputs if output]
    if len({output.resolve() for output in written}) < len(written):
        raise PyharmError(f"{written[-1]}: two outputs have this name. Choose another for one.")
    for output in written:
        refuse_overwrite(output, [*inputs.files, *inputs.theory.files, *models, *([listing] if listing else [])])
    return inputs


def chosen_pieces(inputs: Inputs, only: Sequence[str | None], **options: Any) -> list["Piece"]:
    """`only` is the mode, composer, metre and genre."""
    from pyharm.api import subcorpus

    return subcorpus(inputs.pieces(**options), **dict(zip(("mode", "composer", "meter", "genre"), only, strict=True)))
