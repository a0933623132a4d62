"""Every format in which a piece can be written, by name and by a file's ending; and saving pieces in them."""

import logging
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from pkgutil import resolve_name

from pyharm.errors import PyharmError, check_choice, writing
from pyharm.files import PathLike, is_special, replacing
from pyharm.files.guard import refuse_overwrite, sealed
from pyharm.io.dcml import LABELS_SUFFIX
from pyharm.io.tables import write_report
from pyharm.piece import Piece
from pyharm.text import encoded
from pyharm.theory.theory import Theory, built_in


def only_one(texts: Iterable[str]) -> Iterator[str]:
    first = list(islice(texts, 2))
    if len(first) > 1:
        raise PyharmError("This format holds one piece. Name a file with -o, and the pieces get numbered files.")
    yield from first


def _only_one_sealed(texts: Iterable[str]) -> Iterator[str]:
    return sealed(only_one(texts))


Join = Callable[[Iterable[str]], Iterator[str]]
NOTATED = ("musicxml", "svg", "html")
SCORE_FORMATS = ("midi", *NOTATED)
"""They hold a piece's notes, and a file's name that implies one always gets it."""
ONE_PIECE_FORMATS = ("romantext", "dcml", "lab", "numeral-lab", *SCORE_FORMATS)
TEXT_FORMATS: dict[str, tuple[str, str | Join]] = {
    "table": ("bar_table:to_table", iter),
    "json": ("analysis_json:json_line", iter),
    "csv": ("labels:beat_rows", "labels:to_csv"),
    "prolog": ("prolog_facts:to_facts", "prolog_facts:as_one_program"),
    "romantext": ("romantext.write:to_romantext", "romantext.write:as_movements"),
    "dcml": ("dcml_labels:to_harmonies", _only_one_sealed),
    "lab": ("timed_labels:to_chord_lab", only_one),
    "numeral-lab": ("timed_labels:to_numeral_lab", only_one),
    "musicxml": ("musicxml.write:to_musicxml", only_one),
    "svg": ("svg:piece_svg", only_one),
    "html": ("page:piece_page", only_one),
}
"""The function that makes a piece's text, and the one that joins such texts. Each is imported when it is used."""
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
        if piece.guessed and self.name in ONE_PIECE_FORMATS and self.name != "html":  # these have no place to say it
            logging.getLogger("pyharm").info(f"{piece.file}: {piece.guesses}")
        render: Callable[[Piece, Theory], str] = resolve_name(f"pyharm.io.{TEXT_FORMATS[self.name][0]}")
        return render(piece, self.theory)


def joined(texts: Iterable[str], name: str) -> Iterator[str]:
    """The texts of some pieces as one file, with any header and checksum."""
    _, given = TEXT_FORMATS[name]
    join: Join = resolve_name(f"pyharm.io.{given}") if isinstance(given, str) else given
    return join(texts)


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
