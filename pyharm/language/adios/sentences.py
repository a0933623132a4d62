"""Plain text: a sentence a line, with spaces or tabs between its words."""

import io
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from pyharm.errors import PyharmError
from pyharm.files import read_text
from pyharm.language.adios.grammar import Sentence


def words(line: str) -> Sentence:
    return sentence(line.replace("\ufeff", "").split())


def sentence(tokens: Iterable[object]) -> Sentence:
    """Each token as text. A letter with an accent is the same however it was typed."""
    return tuple([unicodedata.normalize("NFC", str(token)) for token in tokens])


def text_lines(path: Path) -> list[str]:
    text = read_text(path)
    if "\0" in text:
        raise PyharmError(f"{path}: this is not UTF-8 text. Check the path, or save the file as UTF-8.")
    return list(io.StringIO(text, newline=None))


def read_sentences(path: Path) -> list[Sentence]:
    """One for each line. That of a blank line is empty."""
    return list(map(words, text_lines(path)))
