"""An input file as a run sees it: what it is, whether it has changed, and how it travels to a worker."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from pyharm.corpus import storage, typed
from pyharm.corpus.piece_list import Entry
from pyharm.score import dcml
from pyharm.score.limits import MAX_MIDI_BYTES

LARGEST_SENT = MAX_MIDI_BYTES


def holds_chords(file: Path) -> bool:
    """Whether it is a saved analysis or a typed progression, and no score."""
    return file.suffix.lower() in storage.SUFFIXES | typed.SUFFIXES


def _read_with(file: Path) -> list[Path]:
    """A score's file, and then any others that its reader opens."""
    if not file.name.lower().endswith(dcml.SUFFIX):
        return [file]
    measures = dcml.sibling(file, "measures")
    return [file, measures, measures.parent.parent / "metadata.tsv"]


def _state(file: Path) -> tuple[int, ...]:
    """The time of the inode's change shows an edit even if the file's own time was put back."""
    with suppress(OSError):
        if S_ISREG((status := file.stat()).st_mode) and os.access(file, os.R_OK):
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()


class Source(NamedTuple):
    file: Path
    entry: Entry
    states: tuple[tuple[int, ...], ...]
    """The size and times of each file that is read for it; empty for a pipe, or a file that cannot be opened."""

    @classmethod
    def of(cls, file: Path, entry: Entry) -> "Source":
        return cls(file, entry, tuple(map(_state, _read_with(file))))

    @property
    def size(self) -> int:
        return self.states[0][0] if self.states[0] else 0

    @property
    def lasting(self) -> bool:
        """Whether it is a score that can be read again."""
        return bool(self.states[0]) and not holds_chords(self.file)

    @property
    def travels(self) -> bool:
        return self.lasting and self.size <= LARGEST_SENT


class Parcel(NamedTuple):
    """Scores with their contents, for a worker that cannot see the disk."""

    scores: list[tuple[str, Entry, str]]
    """Each one's name as it was given, and its place among the contents."""
    contents: dict[str, bytes]

    @classmethod
    def of(cls, sources: Iterable[Source]) -> "Parcel":
        """A file that has gone since it was found is left out of the contents, and so is reported as missing."""
        parcel = cls([], {})
        for file, entry, _ in sources:
            parcel.scores.append((str(file), entry, _place(file)))
            for part in _read_with(file):
                with suppress(OSError):
                    parcel.contents[_place(part)] = part.read_bytes()
        return parcel


def _place(file: Path) -> str:
    """An absolute path with no step upwards, in which the file keeps its name."""
    return str(file.parent.resolve() / file.name if ".." in file.parts else file.absolute())
