"""The overwrite guard. An output never replaces an input, or a file that may hold someone's work.

## What an output may replace

An existing file is replaced only if it is empty, or if its seal shows that it is exactly as pyharm wrote it. A
read-only file is always kept. The seal is the first 64 bits of the SHA-256 of the bytes before it. Any edit breaks it,
and nothing that reads the file needs it.

| Format | The seal is |
|---|---|
| CSV, DCML labels | The last cell, as `pyharm-` and 16 hex digits |
| RomanText, MusicXML, Prolog | A closing comment, spelled likewise |
| `.lab` | Decimal places of the last time, too small to change it |
| MIDI, PNG | A private event or chunk |
| Others | 64 spaces and tabs at the end |

The last three are added only by `-o`, so a table or JSON that you saved with `>` is not replaced.
"""

import codecs
import hashlib
import os
import re
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from pyharm.errors import PyharmError, writing
from pyharm.text import encoded

CHECKSUM = "checksum"
_BLOCK = 1 << 14
_MIDI_END = b"\xff\x2f\0"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_LAST_LINES = (b"\n\\end\\\n", b"\n%%EOF\n")
"""ARPA's and PDF's, which must have their line to themselves."""
_SEAL = re.compile(
    rb"pyharm-([0-9a-f]{16})(?: -->)?\n\Z|([ \t]{64})(?:\n|\0%b|.{4}%b)\Z" % (_MIDI_END, _PNG_END), re.DOTALL
)
_TIMED_LABEL = re.compile(rb"^\d+\.\d{3}\t\d+\.\d{3}(\d*)(\t[^\t\n]+\n)\Z", re.MULTILINE)
"""The last line of a .lab file, where blanks would be read as part of the label, or as more columns."""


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


def seal(file: BinaryIO) -> None:
    """Give a finished file a seal, if it lacks one, in a place that its readers pass over."""
    if _seal_holds(file):
        return
    start, tail = _tail(file)
    end = start + len(tail)
    if tail.endswith(_MIDI_END):
        _seal_midi(file, end - len(_MIDI_END))
    elif tail.endswith(_PNG_END):
        _seal_png(file, end - len(_PNG_END))
    elif line := _TIMED_LABEL.search(tail):
        file.write(_decimals(_digest(file, start + line.start(1), line[2])) + line[2])
    elif tail:  # a line of its own would be an empty record in JSON Lines
        at = end - (tail.endswith(b"\n") and not tail.endswith(_LAST_LINES))
        file.write(_blanks(_digest(file, at)) + b"\n")


def _seal_midi(file: BinaryIO, at: int) -> None:
    """A sequencer-specific event that ends the last track. Notation programs would show a text event as a lyric."""
    opening = b"\xff\x7f\x41\x7d"  # 65 bytes long, from the maker's number for private use
    chunk, size = 0, 6  # the header's
    while chunk + 8 + size < at:
        chunk = file.seek(chunk + 8 + size)
        size = int.from_bytes(file.read(8)[4:], "big")
    file.seek(chunk + 4)
    file.write((size + len(opening) + 65).to_bytes(4, "big"))  # the seal, and the next event's time
    file.seek(at)
    file.write(opening)
    file.write(_blanks(_digest(file, file.tell())) + b"\0" + _MIDI_END)


def _seal_png(file: BinaryIO, at: int) -> None:
    """A private chunk, which holds nothing else."""
    kind = b"seAL"
    file.seek(at)
    file.write((64).to_bytes(4, "big") + kind)
    blanks = _blanks(_digest(file, file.tell()))
    file.write(blanks + zlib.crc32(kind + blanks).to_bytes(4, "big") + _PNG_END)


def _blanks(digest: bytes) -> bytes:
    return bytes(b" \t"[byte >> bit & 1] for byte in digest for bit in reversed(range(8)))


def _decimals(digest: bytes) -> bytes:
    """Decimal places too small to change a time."""
    return b"%036d" % int.from_bytes(digest, "big")


def _digest(file: BinaryIO, end: int, rest: bytes = b"") -> bytes:
    """Of the bytes before `end`, less any byte-order mark, and then the `rest`. It leaves the file at `end`."""
    file.seek(0)
    file.seek(3 if file.read(min(3, end)) == codecs.BOM_UTF8 else 0)
    digest = hashlib.sha256()
    while block := file.read(min(_BLOCK, end - file.tell())):
        digest.update(block)
    digest.update(rest)
    return digest.digest()[:8]


def _tail(file: BinaryIO) -> tuple[int, bytes]:
    """The last bytes, and where they start."""
    return file.seek(max(file.seek(0, os.SEEK_END) - 256, 0)), file.read()


def _seal_holds(file: BinaryIO) -> bool:
    start, tail = _tail(file)
    if line := _TIMED_LABEL.search(tail):
        return line[1] == _decimals(_digest(file, start + line.start(1), line[2]))
    if not (found := _SEAL.search(tail)):
        return False
    digest = _digest(file, start + found.start())
    return found[1] == digest.hex().encode() or found[2] == _blanks(digest)


def is_sealed(path: Path) -> bool:
    """Whether a file is just as pyharm wrote it."""
    with suppress(OSError), path.open("rb") as file:
        return _seal_holds(file)
    return False


def check_replaceable(path: Path) -> None:
    """Refuse to replace a file that is read-only, or that may hold someone's work."""
    with writing(path), suppress(FileNotFoundError):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return
        if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise PyharmError(f"{path}: cannot write, since this file is read-only. Choose another name.")
        with path.open("rb") as file:
            if status.st_size and not _seal_holds(file):
                raise PyharmError(
                    f"{path}: this file exists, and may have been written or corrected by hand, or be from an earlier "
                    "version. Choose another name for the output, or delete the file."
                )


def file_identity(path: str | os.PathLike[str]) -> tuple[int, int] | None:
    """Its device and inode, if it exists."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def refuse_overwrite(output: Path | Iterable[Path] | None, inputs: Iterable[str | os.PathLike[str]]) -> None:
    """Before long work, refuse an output that is one of the inputs under whatever name, or that `replacing` would."""
    outputs = [output] if isinstance(output, Path) else list(output or ())
    existing = {identity: path for path in outputs if (identity := file_identity(path))}
    for identity in map(file_identity, inputs if existing else ()):
        if identity in existing:
            raise PyharmError(f"{existing[identity]}: this file is also an input. Choose another name for the output.")
    for path in outputs:
        check_replaceable(path)


def refuse_folder(path: Path) -> None:
    with writing(path):
        if path.is_dir():
            raise PyharmError(f"{path}: cannot write, since this is a folder. Name a file.")
