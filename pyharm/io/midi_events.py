"""The events that matter in a Standard MIDI File, from files as they are found.

mido refuses or misreads many that players accept: wrong track lengths, unknown meta events, system messages amid a
running status. It also sets no bound on time or memory. So this one walk reads every file, and mido writes them.

## Damaged MIDI files

Unknown events, wrappers and trailing junk are skipped. Wrong track lengths and missing or overlapping note-offs are
mended. Drums only help to find the beat. A file is refused if it is cut off, is timed in SMPTE frames, is of type 2
with several pieces, or has no pitched notes.
"""

import struct
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from pyharm.errors import PyharmError
from pyharm.score.limits import MAX_NOTES, MAX_SIGNATURES, check_notes
from pyharm.score.metre import Meter
from pyharm.score.pitch import KeySignature

ENDS_EARLY = "the MIDI data ends early. Export or copy the file again."
DAMAGED = "the MIDI data is damaged: {}. Export or copy the file again."

DRUM_CHANNEL = 9
SUSTAIN = 64
ALL_OFF = (120, 123)

_MAX_EVENTS = 3 * MAX_NOTES
_LONGEST_DELTA = 0x0FFFFFFF
_M = ord("M")
END_OF_TRACK = b"\xff\x2f\x00"
_SYSTEM_DATA_BYTES = {0xF1: 1, 0xF2: 2, 0xF3: 1}


@dataclass
class Track:
    """Times are the file's own ticks."""

    strokes: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By 128 * channel + pitch: 256 * tick + velocity for each note-on, and ~(256 * tick) for each note-off."""
    pedals: list[tuple[int, int, bool]] = field(default_factory=list)
    """The channel and the tick of each move of the sustain pedal, and whether it goes down."""
    time_signatures: dict[int, Meter] = field(default_factory=dict)
    key_signatures: dict[int, KeySignature] = field(default_factory=dict)
    tempos: dict[int, int] = field(default_factory=dict)
    """Microseconds in a quarter note."""
    end: int = 0
    places: list[tuple[int, int]] = field(default_factory=list)
    """If they were asked for: the byte at which each event starts or the last ends, and the running status there."""


@dataclass
class Events:
    kind: int
    resolution: int
    """Ticks in a quarter note. It is negative in a file that is timed in frames."""
    tracks: list[Track] = field(default_factory=list)
    count: int = 0
    """How many events have been kept. So too `notes` and `signatures`."""
    notes: int = 0
    signatures: int = 0
    located: bool = False

    def check_limits(self) -> None:
        check_notes(self.notes)
        if self.count > _MAX_EVENTS or self.signatures > MAX_SIGNATURES:
            raise PyharmError(
                f"the file has over {_MAX_EVENTS:,} events or {MAX_SIGNATURES:,} time signatures and keys. Split it up."
            )


def read_events(data: bytes, located: bool = False) -> Events:
    at = data.find(b"MThd", 0, 4096)  # RIFF and MacBinary wrappers come first
    if at < 0:
        raise PyharmError("this is not a MIDI file. Check the path, or download or export the file again.")
    if len(data) < at + 14:
        raise PyharmError(ENDS_EARLY)
    kind, declared, resolution = struct.unpack_from(">hHh", data, at + 8)
    at, events = at + 14, Events(kind, resolution, located=located)
    while len(events.tracks) < 0x7FFF and (at := _next_track(data, at)) >= 0:
        try:
            track, at = _walk(data, at, events)
        except (IndexError, PyharmError) as cause:
            if 0 < declared <= len(events.tracks):  # junk after the last track
                break
            if isinstance(cause, IndexError):
                raise PyharmError(ENDS_EARLY) from cause
            raise
        events.tracks.append(track)
    if len(events.tracks) < declared:
        raise PyharmError(
            f"the MIDI data ends early, after {len(events.tracks)} of {declared} tracks. Export or copy it again."
        )
    return events


def _next_track(data: bytes, at: int) -> int:
    """Step over whole chunks of other kinds, and failing that search. Returns -1 after the last track."""
    chunk = at
    while len(name := data[chunk : chunk + 4]) == 4 and name.isalnum():
        if name == b"MTrk":
            return chunk
        chunk += 8 + int.from_bytes(data[chunk + 4 : chunk + 8], "big")
    return -1 if chunk == len(data) else data.find(b"MTrk", at)


def _walk(data: bytes, at: int, events: Events) -> tuple[Track, int]:
    """The track at `at`, and where it really ends. Stated lengths are often wrong."""
    stop = at + 8 + int.from_bytes(data[at + 4 : at + 8], "big")
    trusted = stop == len(data) or data[stop : stop + 4].isalpha() or data[stop - 3 : stop] == END_OF_TRACK
    at, track, tick, running = at + 8, Track(), 0, 0
    stop, strokes, count, notes = stop if trusted else -1, track.strokes, events.count, events.notes
    located = events.located
    while at != stop:
        if located:
            track.places.append((at, running))
        if (delta := data[at]) < 0x80:
            if delta == _M and data.startswith(b"MTrk\0", at):
                break
            at += 1
        elif (low := data[at + 1]) < 0x80:  # as most are, so it is worth saving a call
            delta, at = (delta - 0x80) * 128 + low, at + 2
        else:
            delta, at = decode_number(data, at)
        tick += delta
        status = data[at]
        if status >= 0x80:
            at += 1
        elif not (status := running):
            raise PyharmError(DAMAGED.format(f"the event at byte {at:,} has no status"))
        if status < 0xF0:
            running = status
            if 0xC0 <= status < 0xE0:
                at += 1
                continue
            first, second, channel = data[at], data[at + 1], status & 15
            at += 2
            if status < 0xA0 and first < 0x80:
                if second and status >= 0x90:
                    strokes[128 * channel + first].append(256 * tick + second)
                    notes += channel != DRUM_CHANNEL
                else:
                    strokes[128 * channel + first].append(~(256 * tick))
            elif status >> 4 == 0xB and (first == SUSTAIN or first in ALL_OFF):
                _control_change(channel, first, second, tick, track)
            else:
                continue
            count += 1
            if not count % 4096:
                events.count, events.notes = count, notes
                events.check_limits()
        elif status == 0xFF:
            if (kind := data[at]) == 0x2F:
                at += 2
                break
            size, at = decode_number(data, at + 1)
            if kind == 0x51 and size == 3 and len(track.tempos) < MAX_NOTES:
                track.tempos[tick] = int.from_bytes(data[at : at + 3], "big")
            _meta_event(kind, data[at : at + size] if kind in (0x58, 0x59) else b"", tick, track, events)
            at += size
        elif status in (0xF0, 0xF7):
            size, at = decode_number(data, at)
            at += size
        else:
            at += _SYSTEM_DATA_BYTES.get(status, 0)
    track.end, events.count, events.notes = tick, count, notes
    events.check_limits()
    track.places += [(at, running)] * located
    return track, at


def _control_change(channel: int, control: int, value: int, tick: int, track: Track) -> None:
    """The sustain pedal, or one of ALL_OFF."""
    if control == SUSTAIN:
        track.pedals.append((channel, tick, value >= 64))
        return
    for key in range(128 * channel, 128 * channel + 128):
        if key in track.strokes and track.strokes[key][-1] >= 0:
            track.strokes[key].append(~(256 * tick))


def _meta_event(kind: int, body: bytes, tick: int, track: Track, events: Events) -> None:
    if kind == 0x58 and len(body) >= 2 and body[1] <= 6:
        with suppress(PyharmError):  # one such as 0/4 says nothing
            track.time_signatures[tick] = Meter(body[0], 2 ** body[1])
    elif kind == 0x59 and len(body) == 2 and (body[0] + 7) % 256 <= 14 and body[1] <= 1:
        track.key_signatures[tick] = KeySignature((body[0] + 128) % 256 - 128, "minor" if body[1] else "major")
    else:
        return
    events.signatures += 1
    events.check_limits()


def decode_number(data: bytes, at: int) -> tuple[int, int]:
    """A variable-length number, and the place after it."""
    value = 0
    while (byte := data[at]) >= 0x80:
        value = (value | byte & 0x7F) << 7
        at += 1
        if value > _LONGEST_DELTA:
            raise PyharmError(DAMAGED.format(f"the time or length at byte {at:,} is too long"))
    return value | byte, at + 1
