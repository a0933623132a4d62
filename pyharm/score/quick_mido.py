"""Halve the time that mido takes to read a file.

mido checks and decodes each event afresh, though a file repeats a few hundred events thousands of times. It offers no
hook for this, so its decoder is wrapped in a cache, and an event's bytes are read at once. Both wrappers return and
raise just what mido does.
"""

from functools import lru_cache
from typing import Any, BinaryIO

from mido.messages import messages
from mido.midifiles import midifiles

_decode, _read = messages.decode_message, midifiles.read_bytes


@lru_cache(maxsize=1 << 14, typed=True)
def _decoded(*data: int) -> dict[str, Any]:
    fields: dict[str, Any] = _decode(list(data))
    return fields


def _decode_message(data: Any, time: float = 0) -> dict[str, Any]:
    fields: dict[str, Any] = _decoded(*data).copy() if type(data) is list and len(data) <= 3 else _decode(data)
    fields["time"] = time
    return fields


def _read_bytes(file: BinaryIO, size: int) -> list[int]:
    if not 0 <= size <= 2:
        return list(_read(file, size))
    if len(data := file.read(size)) < size:
        raise EOFError
    return list(data)


def install() -> None:
    messages.decode_message, midifiles.read_bytes = _decode_message, _read_bytes
