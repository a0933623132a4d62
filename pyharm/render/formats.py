"""Choose an output format, and write readings in it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

from pyharm.analysis.reading import Reading
from pyharm.corpus.labels import refuse_corrected
from pyharm.corpus.storage import to_json
from pyharm.errors import PyharmError, check_choice
from pyharm.files import refuse_overwrite, replacing, write_text
from pyharm.render import scores
from pyharm.render.midi import to_midi
from pyharm.render.prolog import to_prolog
from pyharm.render.romantext import to_romantext
from pyharm.render.spreadsheet import to_csv
from pyharm.render.table import to_table
from pyharm.theory.theory import Theory, built_in

Render = Callable[[Reading, Theory], str]
NOTATED: dict[str, Render] = {"musicxml": scores.musicxml, "svg": scores.svg, "html": scores.html}
SCORE_FORMATS = ("midi", *NOTATED)
"""They hold a piece's notes, and a file's name that implies one always gets it."""


def _only_piece(render: Render, pieces: Iterable[Reading], theory: Theory) -> Iterator[str]:
    first = list(islice(pieces, 2))
    if len(first) > 1:
        raise PyharmError("This format holds one piece. Name a file with -o, and the pieces get numbered files.")
    yield from (render(piece, theory) for piece in first)


def _encoded(render: Render, piece: Reading, theory: Theory) -> bytes:
    return render(piece, theory).encode("utf-8")


TEXT_FORMATS: dict[str, Callable[[Iterable[Reading], Theory], Iterator[str]]] = {
    "table": lambda pieces, _: map(to_table, pieces),
    "json": lambda pieces, _: map(to_json, pieces),
    "csv": lambda pieces, _: to_csv(pieces),
    "prolog": lambda pieces, _: to_prolog(pieces),
    "romantext": to_romantext,
    **{name: partial(_only_piece, render) for name, render in NOTATED.items()},
}
ONE_PIECE_FORMATS: dict[str, Callable[[Reading, Theory], bytes]] = {
    "midi": to_midi,
    "romantext": lambda piece, theory: "".join(to_romantext([piece], theory)).encode("utf-8", "backslashreplace"),
    **{name: partial(_encoded, render) for name, render in NOTATED.items()},
}
SUFFIXES = {
    ".txt": "table",
    ".json": "json",
    ".jsonl": "json",
    ".csv": "csv",
    ".pl": "prolog",
    ".rntxt": "romantext",
    ".mid": "midi",
    ".midi": "midi",
    ".musicxml": "musicxml",
    ".xml": "musicxml",
    ".svg": "svg",
    ".html": "html",
}


def file_format(path: Path, chosen: str | None = None) -> str:
    """The name of a score or a page always decides. Otherwise a format that was chosen wins over the name."""
    implied = SUFFIXES.get(path.suffix.lower())
    if implied and (implied in SCORE_FORMATS or not chosen):
        return implied
    if not chosen:
        raise PyharmError(f"{path}: the name does not say what format to write. End it in {', '.join(SUFFIXES)}.")
    check_choice("format", chosen, TEXT_FORMATS)
    return chosen


def as_text(pieces: Iterable[Reading], name: str, theory: Theory | None = None) -> Iterator[str]:
    check_choice("format", name, TEXT_FORMATS)
    return TEXT_FORMATS[name](pieces, theory or built_in())


def numbered(path: Path, count: int) -> Sequence[Path]:
    """The names of `count` files that each hold one piece.

    >>> [file.name for file in numbered(Path("new.mid"), 10)[::9]]
    ['new-01.mid', 'new-10.mid']
    """
    if count == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{number:0{len(str(count))}}") for number in range(1, count + 1)]


def save(
    pieces: Iterable[Reading], path: Path, theory: Theory, chosen: str | None = None, inputs: Sequence[Path] = ()
) -> Sequence[Path]:
    """Write pieces to one file or, in a format that holds only one, to numbered files. Return the files.

    No numbered file may be one of `inputs`.
    """
    name = file_format(path, chosen)
    if name not in ONE_PIECE_FORMATS:
        if name == "csv":
            refuse_corrected(path)
        mark = "\ufeff" if name == "csv" else ""  # it tells spreadsheets that the file is UTF-8
        write_text(path, chain([mark], as_text(pieces, name, theory)))
        return [path]
    contents = [ONE_PIECE_FORMATS[name](piece, theory) for piece in pieces]
    paths = numbered(path, len(contents))
    for target in paths:
        refuse_overwrite(target, inputs)
    for target, data in zip(paths, contents):
        with replacing(target) as file:
            file.write(data)
    return paths
