"""Every format in which a piece can be written, by name and by a file's ending; and saving pieces in them."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pyharm.errors import PyharmError, check_choice, writing
from pyharm.files import PathLike, is_special, replacing
from pyharm.files.guard import refuse_overwrite, sealed
from pyharm.io import prolog_facts
from pyharm.io.analysis_json import to_json
from pyharm.io.bar_table import to_table
from pyharm.io.dcml import LABELS_SUFFIX
from pyharm.io.dcml_labels import to_harmonies
from pyharm.io.labels import beat_rows, to_csv
from pyharm.io.prolog_facts import to_facts
from pyharm.io.romantext.write import as_movements, to_romantext
from pyharm.io.tables import write_report
from pyharm.io.timed_labels import to_chord_lab, to_numeral_lab
from pyharm.io.transcription.sheet import lay_out
from pyharm.piece import Piece
from pyharm.text import encoded
from pyharm.theory.theory import Theory, built_in


def musicxml(piece: Piece, theory: Theory) -> str:
    from pyharm.io.musicxml.write import to_musicxml  # slow to import, as the next two are

    return to_musicxml(piece, theory)


def svg(piece: Piece, theory: Theory) -> str:
    from pyharm.io.svg import to_svg

    return to_svg(lay_out(piece, theory))


def html(piece: Piece, theory: Theory) -> str:
    from pyharm.io.page import to_page

    return to_page(lay_out(piece, theory))


def only_one(texts: Iterable[str]) -> Iterator[str]:
    first = list(islice(texts, 2))
    if len(first) > 1:
        raise PyharmError("This format holds one piece. Name a file with -o, and the pieces get numbered files.")
    yield from first


Render = Callable[[Piece, Theory], str]
NOTATED: dict[str, Render] = {"musicxml": musicxml, "svg": svg, "html": html}
SCORE_FORMATS = ("midi", *NOTATED)
"""They hold a piece's notes, and a file's name that implies one always gets it."""
ONE_PIECE_FORMATS = ("romantext", "dcml", "lab", "numeral-lab", *SCORE_FORMATS)
TEXT_FORMATS: dict[str, tuple[Render, Callable[[Iterable[str]], Iterator[str]]]] = {
    "table": (to_table, iter),
    "json": (lambda piece, _: to_json(piece), iter),
    "csv": (beat_rows, to_csv),
    "prolog": (to_facts, prolog_facts.as_one_program),
    "romantext": (to_romantext, as_movements),
    "dcml": (to_harmonies, lambda texts: sealed(only_one(texts))),
    "lab": (to_chord_lab, only_one),
    "numeral-lab": (to_numeral_lab, only_one),
    **{name: (render, only_one) for name, render in NOTATED.items()},
}
"""How each makes one piece's text, and how it joins those."""
SUFFIXES = {
    ".txt": "table",
    ".json": "json",
    ".jsonl": "json",
    ".csv": "csv",
    ".pl": "prolog",
    ".rntxt": "romantext",
    ".tsv": "dcml",
    ".lab": "lab",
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


@dataclass(frozen=True)
class Rendering:
    """From a piece to its text. It can be sent to a worker."""

    name: str
    theory: Theory

    def __post_init__(self) -> None:
        check_choice("format", self.name, TEXT_FORMATS)

    def __call__(self, piece: Piece) -> str:
        piece.check_analysed()
        return TEXT_FORMATS[self.name][0](piece, self.theory)


def joined(texts: Iterable[str], name: str) -> Iterator[str]:
    return TEXT_FORMATS[name][1](texts)


def as_text(pieces: Iterable[Piece], name: str, theory: Theory | None = None) -> Iterator[str]:
    return joined(map(Rendering(name, theory or built_in()), pieces), name)


def numbered(path: Path, count: int) -> Sequence[Path]:
    """The names of `count` files that each hold one piece.

    >>> [file.name for file in numbered(Path("new.mid"), 10)[::9]]
    ['new-01.mid', 'new-10.mid']
    """
    if count == 1:
        return [path]
    suffix = LABELS_SUFFIX if path.name.endswith(LABELS_SUFFIX) else path.suffix
    stem = path.name.removesuffix(suffix)
    return [path.with_name(f"{stem}-{number:0{len(str(count))}}{suffix}") for number in range(1, count + 1)]


def save(
    pieces: Iterable[Piece],
    path: Path,
    theory: Theory | None,
    chosen: str | None = None,
    inputs: Iterable[PathLike] = (),
) -> Sequence[Path]:
    """Write pieces to one file or, in a format that holds only one, to numbered files. Return the files.

    No numbered file may be one of `inputs`.
    """
    name, theory = file_format(path, chosen), theory or built_in()
    if name == "midi":
        from pyharm.io.midi_markers import to_marked_midi

        return _write_each((to_marked_midi(piece, theory) for piece in pieces), path, inputs)
    return write(map(Rendering(name, theory), pieces), path, name, inputs)


def write(
    texts: Iterable[str], path: Path, name: str, inputs: Iterable[PathLike], drafts: Path | None = None
) -> Sequence[Path]:
    """As `save`, from each piece's `Rendering`."""
    if name in ONE_PIECE_FORMATS:
        return _write_each((encoded("".join(joined([text], name))) for text in texts), path, inputs, drafts)
    write_report(path, joined(texts, name), name, drafts)
    return [path]


def _write_each(
    contents: Iterable[bytes], path: Path, inputs: Iterable[PathLike], drafts: Path | None = None
) -> Sequence[Path]:
    """The names depend on how many there are, so the contents wait on disk until the last has come."""
    with writing(path), tempfile.TemporaryFile(dir=None if is_special(path) else path.parent) as waiting:
        sizes = list(map(waiting.write, contents))
        paths = numbered(path, len(sizes))
        refuse_overwrite(paths, inputs)
        waiting.seek(0)
        for target, size in zip(paths, sizes):
            with replacing(target, None if target.is_symlink() or path.is_symlink() else drafts) as file:
                file.write(waiting.read(size))
    return paths
