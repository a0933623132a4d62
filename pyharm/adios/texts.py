"""Text files: sentences, one to a line, and how they are told from lists of scores and typed progressions."""

import io
import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pyharm.adios.grammar import Sentence
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import PathLike, read_text

if TYPE_CHECKING:
    from pyharm.piece import Piece

    Sources = PathLike | Piece | Iterable[PathLike | Piece | Sequence[str]] | None

TEXT_SUFFIXES = ("", ".txt", ".text")


class Material(NamedTuple):
    """What there is to learn from: text or music, and never both."""

    text: list[Sequence[str]]
    music: "list[Path | Piece] | None"
    """None stands for the embedded sarabandes."""
    opened: list[Path]
    """The text files that were read to tell which."""


def words(line: str) -> Sentence:
    return sentence(line.replace("\ufeff", "").split())


def sentence(tokens: Iterable[object]) -> Sentence:
    """Each token as text. A letter with an accent is the same however it was typed."""
    return tuple([unicodedata.normalize("NFC", str(token)) for token in tokens])


def _lines(path: Path) -> list[str]:
    text = read_text(path)
    if "\0" in text:
        raise PyharmError(f"{path}: this is not UTF-8 text. Check the path, or save the file as UTF-8.")
    return list(io.StringIO(text, newline=None))


def read_sentences(path: Path) -> list[Sentence]:
    """One for each line. That of a blank line is empty."""
    return list(map(words, _lines(path)))


def _is_music(path: Path) -> bool:
    """Whether it is a folder, or its name says that it holds notes or chords."""
    if path.is_dir() or path.suffix.lower() in TEXT_SUFFIXES:
        return path.is_dir()
    from pyharm.corpus.paths import holds_chords
    from pyharm.score.reading import is_score

    return is_score(path) or holds_chords(path)


def _filled(lines: Sequence[str]) -> list[str]:
    return [line for line in map(str.strip, lines) if line and not line.startswith("# ")]


def _mostly(pattern: str, lines: Sequence[str]) -> bool:
    return bool(lines) and 2 * sum(bool(re.search(pattern, line)) for line in lines) >= len(lines)


def _listed_scores(path: Path, lines: Sequence[str]) -> list[Path]:
    """The files of a list, relative to its own folder. Most lines of a list name music; the first may be a title."""
    names = [line.strip("\"'") for line in _filled(lines) if not line.startswith("#")]
    if not _mostly(r"\S\.[A-Za-z]\w+$", names):
        return []
    files = [path.parent / name for name in names]
    music = [bool(file.suffix) and _is_music(file) for file in files]
    return files[not music[0] :] if 2 * sum(music) >= len(music) else []


def _is_typed(path: Path, lines: Sequence[str]) -> bool:
    """Whether most lines open with a heading, as in `D minor:`, and all are progressions."""
    if not path.is_file() or not _mostly(r"^[^:]{1,30}:\s", _filled(lines)):
        return False
    from pyharm.io.progression_text import read_typed
    from pyharm.theory.theory import built_in

    try:
        return bool(read_typed(path, built_in(), None, None))
    except TheoryError:
        raise
    except PyharmError:
        return False


def text_or_music(sources: "Sources", musical: bool) -> Material:
    """Tell which the sources are. If they must be `musical`, a text file is a list of scores or typed progressions."""
    if sources is None:
        return Material([], None, [])
    text: list[Sequence[str]] = []
    music: list[Path | Piece] = []
    texts: list[Path] = []
    opened: list[Path] = []
    for item in sources if isinstance(sources, Iterable) and not isinstance(sources, str) else [sources]:
        if not isinstance(item, str | os.PathLike):
            text.append(item) if isinstance(item, Sequence) else music.append(item)
        elif _is_music(path := Path(item)):
            music.append(path)
        else:
            opened.append(path)
            lines = _lines(path)
            if listed := _listed_scores(path, lines):
                music += listed
            elif musical or _is_typed(path, lines):
                music.append(path)
            else:
                texts.append(path)
                text += map(words, lines)
    if text and (music or musical):
        raise PyharmError(
            f"{texts[0] if texts else 'A list of words'}: text cannot be learned together with music or its options. "
            "Learn them apart, or ask for the harmony representation if it is a typed progression."
        )
    if not any(text) and not music:
        raise PyharmError(
            f"{f'{texts[0]}: there' if texts else 'There'} is nothing to learn from. Give sentences or scores."
        )
    return Material(text, music, opened)
