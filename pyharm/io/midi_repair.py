"""Rewrite a MIDI file that mido would refuse or misread, keeping only notes, pedals and signatures."""

import struct
from dataclasses import dataclass

from pyharm.errors import PyharmError
from pyharm.score.limits import MAX_NOTES, MAX_SIGNATURES, check_notes

ENDS_EARLY = "the MIDI data ends early. Export or copy the file again."
DAMAGED = "the MIDI data is damaged: {}. Export or copy the file again."

DRUM_CHANNEL = 9
SUSTAIN = 64
ALL_OFF = (120, 123)
_MAX_EVENTS = 3 * MAX_NOTES
_LONGEST_DELTA = 0x0FFFFFFF
_END_OF_TRACK = b"\xff\x2f\x00"
_SYSTEM_DATA_BYTES = {0xF1: 1, 0xF2: 2, 0xF3: 1}

_Event = tuple[int, bytes]


@dataclass(slots=True)
class _Tally:
    """What has been kept so far, so that a file past a limit never reaches mido."""

    events: int = 0
    notes: int = 0
    signatures: int = 0

    def add_event(self) -> None:
        self.events += 1
        check_notes(self.notes)
        if self.events > _MAX_EVENTS or self.signatures > MAX_SIGNATURES:
            raise PyharmError(
                f"the file has over {_MAX_EVENTS:,} events or {MAX_SIGNATURES:,} time signatures and keys. Split it up."
            )


def repair(data: bytes) -> bytes:
    at = data.find(b"MThd", 0, 4096)  # RIFF and MacBinary wrappers come first
    if at < 0:
        raise PyharmError("this is not a MIDI file. Check the path, or download or export the file again.")
    if len(data) < at + 14:
        raise PyharmError(ENDS_EARLY)
    kind, declared, division = struct.unpack_from(">3H", data, at + 8)
    at += 14
    tracks: list[bytes] = []
    tally = _Tally()
    while len(tracks) < 0x7FFF and (at := _next_track(data, at)) >= 0:
        try:
            events, at = _walk(data, at, tally)
        except (IndexError, PyharmError) as cause:
            if 0 < declared <= len(tracks):  # junk after the last track
                break
            if isinstance(cause, IndexError):
                raise PyharmError(ENDS_EARLY) from cause
            raise
        tracks.append(b"".join(_encode(delta) + event for delta, event in events))
    if len(tracks) < declared:
        raise PyharmError(
            f"the MIDI data ends early, after {len(tracks)} of {declared} tracks. Export or copy it again."
        )
    header = struct.pack(">4sL3H", b"MThd", 6, kind, len(tracks), division)
    return header + b"".join(struct.pack(">4sL", b"MTrk", len(track)) + track for track in tracks)


def _next_track(data: bytes, at: int) -> int:
    """Step over whole chunks of other kinds, and failing that search. Returns -1 after the last track."""
    chunk = at
    while len(name := data[chunk : chunk + 4]) == 4 and name.isalnum():
        if name == b"MTrk":
            return chunk
        chunk += 8 + int.from_bytes(data[chunk + 4 : chunk + 8], "big")
    return -1 if chunk == len(data) else data.find(b"MTrk", at)


def _walk(data: bytes, at: int, tally: _Tally) -> tuple[list[_Event], int]:
    """The events worth keeping in the track at `at`, and where it really ends. Stated lengths are often wrong."""
    stop = at + 8 + int.from_bytes(data[at + 4 : at + 8], "big")
    trusted = stop == len(data) or data[stop : stop + 4].isalpha() or data[stop - 3 : stop] == _END_OF_TRACK
    at += 8
    events: list[_Event] = []
    waited = running = 0
    while not (at == stop and trusted) and not data.startswith(b"MTrk\0", at):
        delta, at = _decode(data, at)
        waited += delta
        status = data[at]
        if status >= 0x80:
            at += 1
        elif not (status := running):
            raise PyharmError(DAMAGED.format(f"the event at byte {at:,} has no status"))
        event = b""
        if status < 0xF0:
            running = status
            if 0xC0 <= status < 0xE0:
                at += 1
                continue
            first, second = data[at], data[at + 1]
            at += 2
            if first < 0x80 and (status < 0xA0 or (status >> 4 == 0xB and (first == SUSTAIN or first in ALL_OFF))):
                event = bytes((status, first, min(second, 0x7F)))
                tally.notes += status >> 4 == 9 and second > 0 and status != 0x90 + DRUM_CHANNEL
        elif status == 0xFF:
            kind = data[at]
            if kind == 0x2F:
                at += 2
                break
            size, at = _decode(data, at + 1)
            if kind == 0x58 and size >= 2 and data[at + 1] <= 6:
                event = b"\xff\x58\x04" + data[at : at + 2] + b"\x18\x08"
                tally.signatures += 1
            elif kind == 0x59 and size == 2 and (data[at] + 7) % 256 <= 14 and data[at + 1] <= 1:
                event = b"\xff\x59\x02" + data[at : at + 2]
                tally.signatures += 1
            at += size
        elif status in (0xF0, 0xF7):
            size, at = _decode(data, at)
            at += size
        else:
            at += _SYSTEM_DATA_BYTES.get(status, 0)
        if event:
            events.append((waited, event))
            waited = 0
            tally.add_event()
    return [*events, (waited, _END_OF_TRACK)], at


def _decode(data: bytes, at: int) -> tuple[int, int]:
    """A variable-length number, and the place after it."""
    value = 0
    while (byte := data[at]) >= 0x80:
        value = (value | byte & 0x7F) << 7
        at += 1
        if value > _LONGEST_DELTA:
            raise PyharmError(DAMAGED.format(f"the time or length at byte {at:,} is too long"))
    return value | byte, at + 1


def _encode(value: int) -> bytes:
    """
    >>> _encode(480).hex()
    '8360'
    """
    code = [value & 0x7F]
    while value := value >> 7:
        code.append(value & 0x7F | 0x80)
    return bytes(reversed(code))
