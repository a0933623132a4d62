"""Labels as markers in a MIDI file, which sequencers show along their rulers.

A user's file is copied event by event and not written afresh, so that nothing in it is lost or moved.
"""

import hashlib
import struct
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mido.midifiles.meta import encode_variable_int

from pyharm.errors import PyharmError, in_file
from pyharm.io.midi import read_midi
from pyharm.io.midi_events import END_OF_TRACK, Track, decode_number, read_events
from pyharm.io.midi_writing import to_midi
from pyharm.io.timed_labels import clock_of, numeral_labels
from pyharm.piece import Piece
from pyharm.score.limits import MAX_MIDI_BYTES, read_at_most
from pyharm.score.notes import QUARTER
from pyharm.text import encoded
from pyharm.theory.theory import Theory

_MARKER = b"\xff\x06"
_OURS = b"\xff\x7f\x02\x7dm"
"""A private event, which follows each of pyharm's markers and so tells it from the user's own."""

TimedBytes = tuple[int, bytes]
"""Its tick in the file, and its bytes from the status on."""


def to_marked_midi(piece: Piece, theory: Theory) -> bytes:
    """The piece's own MIDI file, or one of a composed piece, with its labels in the first track."""
    piece.check_analysed()
    data = _own_file(piece) if piece.source and piece.clock else to_midi(piece, theory)
    events, (ticks, texts) = read_events(data, located=True), zip(*numeral_labels(piece))
    times = read_midi(data)[0].clock.ticks_at(clock_of(piece, theory).seconds_at(ticks))
    times = (times.clip(0) * events.resolution + QUARTER // 2) // QUARTER
    markers = [
        (time, event)
        for time, text in zip(times.tolist(), map(encoded, texts))
        for event in (_MARKER + bytes(encode_variable_int(len(text))) + text, _OURS)
    ]
    tracks = [_chunk(list(_events(data, track)), markers * (not n)) for n, track in enumerate(events.tracks)]
    return b"MThd" + struct.pack(">IhHh", 6, events.kind, len(tracks), events.resolution) + b"".join(tracks)


def _own_file(piece: Piece) -> bytes:
    assert piece.source
    with in_file(piece.source.path):
        data = read_at_most(piece.source.path, MAX_MIDI_BYTES) if piece.source.path.is_file() else b""
        if not data or piece.score_sha256 not in (None, hashlib.sha256(data).hexdigest()):
            raise PyharmError("it has changed or gone since it was read, so it cannot be marked. Analyse it again.")
    return data


def _events(data: bytes, track: Track) -> Iterator[TimedBytes]:
    """Each gets its status, since a marker would cancel a running one."""
    tick = 0
    for (start, running), (stop, _) in pairwise(track.places):
        if start < stop:
            delta, at = decode_number(data, start)
            yield (tick := tick + delta), bytes([running] * (data[at] < 0x80)) + data[at:stop]


def _chunk(events: Sequence[TimedBytes], markers: Sequence[TimedBytes]) -> bytes:
    """A track with these markers in place of any that pyharm put there before."""
    kept = [
        (tick, event)
        for (tick, event), (_, following) in pairwise([*events, (0, b"")])
        if not (event == _OURS or (event.startswith(_MARKER) and following == _OURS) or event[:2] == END_OF_TRACK[:2])
    ]
    kept = sorted([*kept, *markers], key=lambda event: event[0])
    kept.append((max((tick for tick, _ in [*events[-1:], *kept[-1:]]), default=0), END_OF_TRACK))
    body = b"".join(
        bytes(encode_variable_int(tick - before)) + event[event[0] == last[0] < 0xF0 :]  # with a running status
        for (before, last), (tick, event) in pairwise([(0, _OURS), *kept])
    )
    return b"MTrk" + struct.pack(">I", len(body)) + body
