"""How large a piece may be. A long symphony has about 150,000 notes and 10,000 beats.

## Limits on size

A MIDI file may hold 16 MB and 1,500,000 note and pedal events. Any other score may hold 200 MB once unpacked, and kern
1,000,000 lines. A piece may have 500,000 notes and 30,000 beats.
"""

from pathlib import Path

from pyharm.errors import PyharmError

MAX_MIDI_BYTES = 16_000_000
MAX_TEXT_BYTES = 200_000_000
MAX_NOTES = 500_000
MAX_SIGNATURES = 100_000
MAX_BEATS = 30_000
"""Analysing this many takes about half a gigabyte."""
LONGEST_BEAT = 12
"""In quarters. It bounds the count of beats before the metre is known."""


def longest_beat(count: int, unit: int) -> float:
    """In quarters, for a time signature that may not be a usable one."""
    return 4 / unit * (1 if count % 3 else 3)


def read_at_most(path: Path, limit: int) -> bytes:
    try:
        size = path.stat().st_size
        check_bytes(size, limit)
        with path.open("rb") as file:
            data = file.read((size or limit) + 1)  # a pipe has no size
    except OSError as cause:
        raise PyharmError(f"{cause.strerror}. Check the path.") from cause
    check_bytes(len(data), limit)
    if not data:
        raise PyharmError("the file is empty. Export or copy it again.")
    return data


def check_bytes(count: int, limit: int) -> None:
    if count > limit:
        raise PyharmError(f"the file holds over {limit // 10**6} MB. Split it into movements.")


def check_notes(count: int) -> None:
    if count > MAX_NOTES:
        raise PyharmError(f"the file has over {MAX_NOTES:,} notes. Split it into movements.")


def check_beats(count: int) -> None:
    if count > MAX_BEATS:
        raise PyharmError(f"the music lasts over {MAX_BEATS:,} beats. Look for a stuck note, or split the file.")
