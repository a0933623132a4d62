"""Halve the time that mido takes to read a file.

mido checks and decodes each event afresh, though a file repeats a few hundred events thousands of times. It offers no
hook for this, so its decoder is wrapped in a cache. The wrapper returns and raises just what the decoder does.
"""

from functools import lru_cache
from typing import Any

from mido.messages import messages

_decode = messages.decode_message


@lru_cache(maxsize=1 << 14, typed=True)
def _decoded(*data: int) -> dict[str, Any]:
    fields: dict[str, Any] = _decode(list(data))
    return fields


def _decode_message(data: Any, time: float = 0) -> dict[str, Any]:
    fields: dict[str, Any] = _decoded(*data).copy() if type(data) is list and len(data) <= 3 else _decode(data)
    fields["time"] = time
    return fields


def install() -> None:
    messages.decode_message = _decode_message
