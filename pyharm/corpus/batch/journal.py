"""The finished part of a run, kept in a hidden folder beside its output until the output is whole.

Each line of the journal holds one score's results, under a key that covers all that they depend on. So an interrupted
run resumes by looking its files up, and whatever has changed is simply not found.

## Unfinished runs

While `music.jsonl` is being written, finished work is kept beside it in `.music.jsonl.partial`, which takes up to twice
the output's space. Deleting that folder loses only that work. A second run onto the same output is refused while the
first is going. In Python, `save` and `train(..., output=...)` resume too, if they are given `analyse_all(...)` itself.
"""

import fcntl
import json
import logging
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from pyharm.errors import PyharmError, writing
from pyharm.files import is_special
from pyharm.files.guard import check_replaceable, refuse_folder
from pyharm.files.stamps import stamp

VERSION = 1
_HEADER = json.dumps(stamp("journal", VERSION)).encode() + b"\n"
_LONGEST_NAME = 50
WORTH_KEEPING = 20
"""A run that ends in an error with fewer files done leaves nothing behind."""

log = logging.getLogger("pyharm")


class Journal:
    """After a header, a line is a checksum, a key and JSON. A line that is torn or damaged is passed over."""

    def __init__(self, file: BinaryIO, folder: Path) -> None:
        self.folder, self._file = folder, file
        self._places: dict[str, int] = {}
        self.used = 0
        """How many of this run's files it holds."""
        file.seek(0)
        end = len(_HEADER) if file.readline() == _HEADER else 0
        for line in file if end else ():
            if line.endswith(b"\n"):
                if line[:9] == _checksum(line[9:]):
                    self._places[line.split(b" ", 2)[1].decode()] = end
                end += len(line)
        file.truncate(end)
        file.write(b"" if end else _HEADER)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def __getitem__(self, key: str) -> Any:
        self._file.seek(self._places[key])
        return json.loads(self._file.readline().split(b" ", 2)[2])

    def add(self, key: str, results: object) -> None:
        record = f"{key} {json.dumps(results, separators=(',', ':'))}\n".encode()
        self._file.write(_checksum(record) + record)
        self._file.flush()
        self.used += 1


def _checksum(record: bytes) -> bytes:
    return b"%08x " % zlib.crc32(record)


@contextmanager
def journal_for(output: Path) -> Iterator[Journal | None]:
    """Only one run at a time can have it. It goes when the block ends well. A pipe or a device has none."""
    check_replaceable(output)
    refuse_folder(output)
    with writing(output):
        if is_special(output):
            yield None
            return
        name = (target := output.resolve()).name
        short = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}{zlib.crc32(os.fsencode(name)):x}"
        folder = target.with_name(f".{short}.partial")
        folder.mkdir(exist_ok=True)
        with (folder / "journal").open("a+b") as file:
            _lock(file, output)
            journal = Journal(file, folder)
            try:
                yield journal
            except BaseException as cause:
                interrupted = not isinstance(cause, Exception)
                if not len(journal) and journal.used < (1 if interrupted else WORTH_KEEPING):
                    shutil.rmtree(folder, ignore_errors=True)
                    if interrupted:
                        log.warning(f"Interrupted, so {output} was not written.")
                elif interrupted:
                    log.warning(f"Interrupted with {journal.used:,} files done. Run the same again to finish {output}.")
                raise
            shutil.rmtree(folder, ignore_errors=True)


def _lock(file: BinaryIO, output: Path) -> None:
    """The system lifts the lock however its holder ends."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        Path(file.name).stat()  # the last holder may just have finished, and removed it
    except (BlockingIOError, FileNotFoundError) as cause:
        raise PyharmError(f"{output}: another run is writing this. Wait for it, or choose another name.") from cause
