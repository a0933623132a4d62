"""The overwrite guard. An output never replaces an input, or a file that may hold someone's work.

pyharm knows its own outputs by a checksum at their end, or else by how they begin.
"""

import codecs
import hashlib
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from pyharm.errors import PyharmError, reading, writing
from pyharm.text import encoded

CHECKSUM = "checksum"
_SEAL = re.compile(rb"pyharm-([0-9a-f]{16})(?: -->)?\n\Z")
_BLOCK = 1 << 14
_UNSEALED = re.compile(
    rb"""
      \{"\w+":                                                                  # JSON
    | MThd.{8}\x01\xe0MTrk.{4}\0\xff\x58\x04..\x18\x08\0\xff\x51\x03...         # MIDI, as far as its first note
      (\0\xff\x59\x02..)?\0\xff\x2f\0MTrk.{4}\0\xc0\x06.{1,4}\x90.\x48
    | [^\n]*,\ \d+/\d+,\ [\d,]+\ bars?\n\ *bar\ +1\b                            # the text of analyse
    | [^\n]*:\ (no|[\d,]+)\ faults?\ in\ [A-G]                                  # check
    | [^\n]*\ gap\nPieces\ \                                                    # compare
    | \ [^\n]*\npiece\ +best\ +bits\ a\ beat                                    # classify
    | S\d+\ (->|\[)[^\n]*[(\[][\d.]+[)\]]\n | digraph\ \{\n | \\data\\\n        # grammar
    | [EP]\d+\ ->\ | S\ ->[^\n]*\ \ \(\d+\)\n | (class\ E|P)\d+[^\n]*\n\ \      # adios
    """,
    re.VERBOSE | re.DOTALL,
)
"""How the outputs begin that have no place for a checksum."""
_NOT_BY_HAND = (".json", ".jsonl", ".html", ".htm", ".svg", ".png", ".pdf")
_BY_HAND = re.compile(rb'[,;\t|]"?(analysed|checksum)"?[,;\t|\r\n]|^Time Signature:|^:- ', re.MULTILINE)
"""A table, RomanText or Prolog, which `--format` can put under one of those names."""


def sealed(parts: Iterable[str], closing: str = "") -> Iterator[str]:
    """The text, with a checksum of all before it at the end of its last line: in an empty cell, or after a space."""
    digest, held = hashlib.sha256(), ""
    for part in parts:
        held += part
        cut = held.rfind("\n", 0, -1) + 1
        done, held = held[:cut], held[cut:]
        digest.update(encoded(done))
        yield done
    held = held.removesuffix("\n") + " " * (not held.endswith(",\n"))
    digest.update(encoded(held))
    yield f"{held}pyharm-{digest.hexdigest()[:16]}{closing}\n"


def commented(parts: Iterable[str], opening: str, closing: str = "") -> Iterator[str]:
    """The text, and then its checksum in a comment."""
    return sealed(chain(parts, [f"{opening} {CHECKSUM}\n"]), closing)


def _seal_holds(file: BinaryIO, size: int) -> bool:
    last = file.seek(max(size - _BLOCK, 0))
    if not (seal := _SEAL.search(file.read())):
        return False
    file.seek(0)
    file.seek(3 if file.read(3) == codecs.BOM_UTF8 else 0)
    digest = hashlib.sha256()
    while block := file.read(min(_BLOCK, last + seal.start() - file.tell())):
        digest.update(block)
    return digest.hexdigest()[:16].encode() == seal[1]


def check_replaceable(path: Path) -> None:
    """Refuse to replace a file that is read-only, or that may hold someone's work."""
    with writing(path), suppress(FileNotFoundError):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return
        if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise PyharmError(f"{path}: cannot write, since this file is read-only. Choose another name.")
        with path.open("rb") as file:
            opening = file.read(_BLOCK)
            spare = path.suffix.lower() in _NOT_BY_HAND and not _BY_HAND.search(opening.replace(b"\0", b""))
            if opening and not (spare or _UNSEALED.match(opening) or _seal_holds(file, status.st_size)):
                raise PyharmError(
                    f"{path}: this file exists, and is not as pyharm writes it, so it may be made or corrected by "
                    "hand. Choose another name for the output, or delete the file."
                )


def _identity(path: str | os.PathLike[str]) -> tuple[int, int] | None:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def refuse_overwrite(output: Path | Iterable[Path] | None, inputs: Iterable[str | os.PathLike[str]]) -> None:
    """Before long work, refuse an output that is one of the inputs under whatever name, or that `replacing` would."""
    outputs = [output] if isinstance(output, Path) else list(output or ())
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    for identity in map(_identity, inputs if existing else ()):
        if identity in existing:
            raise PyharmError(f"{existing[identity]}: this file is also an input. Choose another name for the output.")
    for path in outputs:
        check_replaceable(path)


def refuse_foreign(path: Path, mark: str, kind: str) -> None:
    """Refuse to replace a file whose opening lacks `mark`, as when an output's name was left out before `*.mid`.

    A .json file that pyharm did not write may be replaced, since it can be no score or theory.
    """
    if path.is_file():
        with reading(path), path.open("rb") as file:
            opening = file.read(200)
        spare = not opening or (path.suffix.lower() == ".json" and b'"pyharm-' not in opening)
        if mark.encode() not in opening and not spare:
            raise PyharmError(f"{path}: this file exists, and is not {kind}. Choose another name, or delete it.")


def refuse_folder(path: Path) -> None:
    with writing(path):
        if path.is_dir():
            raise PyharmError(f"{path}: cannot write, since this is a folder. Name a file.")
