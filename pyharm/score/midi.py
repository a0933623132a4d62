"""Standard MIDI files, read with mido."""

import io
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import mido
import numpy as np

from pyharm.arrays import Ints
from pyharm.errors import PyharmError
from pyharm.piece import KeySignature
from pyharm.score.limits import LONGEST_BEAT, check_beats, check_notes
from pyharm.score.metre import Meter
from pyharm.score.notes import NO_NOTES, QUARTER
from pyharm.score.performance import Performance
from pyharm.score.repair import ALL_OFF, DAMAGED, DRUM_CHANNEL, SUSTAIN, repair

_SMALL = 64_000
"""mido sets no bound on time or memory, so a file of more bytes than this meets the repair's checks first."""
_SYSEX_END = 0xF7
_MISREAD = frozenset({"unknown_meta", "sysex", "quarter_frame", "songpos", "song_select"})
"""mido loses the delta of an unknown meta event, and the running status after a system message."""


@dataclass
class _Events:
    """What matters in a file, timed in its own ticks."""

    kind: int
    resolution: int
    strokes: list[dict[int, list[int]]] = field(default_factory=list)
    """For each track, by 128 * channel + pitch: the tick of each note-on, and ~tick for each note-off."""
    ends: list[int] = field(default_factory=list)
    pedals: dict[int, list[tuple[int, bool]]] = field(default_factory=lambda: defaultdict(list))
    """By channel: when the sustain pedal moves, and whether it goes down."""
    meters: dict[int, Meter] = field(default_factory=dict)
    signatures: dict[int, KeySignature] = field(default_factory=dict)
    """The key signatures of the first track that has any."""
    misread: bool = False


def read_midi(data: bytes) -> tuple[Performance, dict[int, Meter]]:
    """Return the pitched notes, and the time signatures by tick."""
    events = _parse(data)
    if events.resolution < 0:
        raise PyharmError("the file is timed in SMPTE frames, not beats. Export it again with bars and beats.")
    if events.resolution == 0:
        raise PyharmError("the header gives zero ticks per beat. Export the file again.")
    if events.kind == 2 and sum(map(bool, events.strokes)) > 1:
        raise PyharmError("this is a type 2 file, whose tracks are separate pieces. Export each as type 0 or 1.")
    performance = _performance(events)
    end = int(performance.offset.max())
    meters = ((_rescale(tick, events.resolution), meter) for tick, meter in events.meters.items())
    return performance, {tick: meter for tick, meter in meters if tick < end}


def _parse(data: bytes) -> _Events:
    if len(data) <= _SMALL and _SYSEX_END not in data:
        with suppress(Exception):  # mido raises many types for faults that the repair mends or names
            events = _collect(data)
            if not events.misread:
                return events
    repaired = repair(data)
    try:
        return _collect(repaired)
    except (EOFError, OSError, ValueError) as cause:
        raise PyharmError(DAMAGED.format("an event is cut short")) from cause


def _collect(data: bytes) -> _Events:
    file = io.BytesIO(data)
    midi = mido.MidiFile(file=file)
    events = _Events(midi.type, midi.ticks_per_beat, misread=b"MTrk" in file.read())
    for track in midi.tracks:
        tick, signed = 0, bool(events.signatures)
        strokes: dict[int, list[int]] = defaultdict(list)
        for event in track:
            tick += event.time
            kind = event.type
            if kind == "note_on":
                strokes[128 * event.channel + event.note].append(tick if event.velocity else ~tick)
            elif kind == "note_off":
                strokes[128 * event.channel + event.note].append(~tick)
            elif kind == "control_change":
                if event.control == SUSTAIN:
                    events.pedals[event.channel].append((tick, event.value >= 64))
                elif event.control in ALL_OFF:
                    for key in range(128 * event.channel, 128 * event.channel + 128):
                        if key in strokes and strokes[key][-1] >= 0:
                            strokes[key].append(~tick)
            elif kind == "time_signature":
                with suppress(PyharmError):  # one such as 0/4 says nothing
                    events.meters[tick] = Meter(event.numerator, event.denominator)
            elif kind == "key_signature" and not signed:
                sharps, minor = event.bytes()[-2:]
                events.signatures[tick] = KeySignature((sharps + 128) % 256 - 128, "minor" if minor else "major")
            elif kind in _MISREAD or (kind == "end_of_track" and event is not track[-1]):
                events.misread = True
        events.strokes.append(strokes)
        events.ends.append(tick)
    return events


def _performance(events: _Events) -> Performance:
    onsets: list[int] = []
    releases: list[int] = []
    keys: list[int] = []
    for track, strokes in enumerate(events.strokes):
        for key, times in strokes.items():
            if key // 128 != DRUM_CHANNEL:
                ons, offs = times[::2], times[1::2]
                if len(ons) != len(offs) or min(ons) < 0 or max(offs) >= 0:
                    ons, offs = _untangle(times)
                onsets += ons
                releases += offs
                keys += [2048 * track + key] * len(ons)
    if not onsets:
        if any(key // 128 == DRUM_CHANNEL for strokes in events.strokes for key in strokes):
            raise PyharmError("the file has only drums, and no pitched notes. Choose a file with melody or chords.")
        raise PyharmError(NO_NOTES)
    check_notes(len(onsets))
    check_beats(max(max(onsets), ~min(releases)) // (LONGEST_BEAT * events.resolution))

    onset, offset, code = np.array(onsets), ~np.array(releases), np.array(keys)
    if (unended := offset < 0).any():
        last = max(onset.max(), offset.max())
        closing = min(max(events.ends), last + 16 * events.resolution)
        offset[unended] = last if offset.max() > onset.max() else max(closing, last + events.resolution)
    heard = offset > onset
    if not heard.any():
        raise PyharmError(NO_NOTES)
    onset, offset, code = onset[heard], offset[heard], code[heard]
    damped = offset.copy()
    for channel, moves in events.pedals.items():
        held = code // 128 % 16 == channel
        end = int(offset.max())
        damped[held] = _damping(offset[held], moves, min(max(events.ends), end + 4 * events.resolution))
    onset, offset, damped = (np.array([onset, offset, damped]) * QUARTER + events.resolution // 2) // events.resolution
    part = np.unique(code // 128, return_inverse=True)[1]
    signatures = {_rescale(tick, events.resolution): key for tick, key in events.signatures.items()}
    return Performance(code % 128, onset, offset, damped, part, -(-QUARTER // events.resolution), signatures)


def _rescale(tick: int, resolution: int) -> int:
    return (tick * QUARTER + resolution // 2) // resolution


def _untangle(times: list[int]) -> tuple[list[int], list[int]]:
    """Pair the strokes of a key whose ons and offs do not alternate. A note that never ends gets ~-1.

    A second stroke ends the first. If every on has an off, the key sounds until the last is in; otherwise any off
    silences it.

    >>> _untangle([0, 4, ~5, ~8]) == _untangle([~0, 0, 4, ~8]) == ([0, 4], [~4, ~8])
    True
    """
    held = 0
    for time in times:
        held = held + 1 if time >= 0 else max(held - 1, 0)
    balanced, held = held == 0, 0
    ons: list[int] = []
    offs: list[int] = []
    restruck = False
    for time in times:
        sounding = len(ons) > len(offs)
        if time >= 0:
            if restruck := sounding:
                offs.append(~time)
            ons.append(time)
            held += 1
        elif sounding:
            held -= 1
            if held == 0 if balanced else not (restruck and ~time == ons[-1]):
                offs.append(time)
    return ons, offs + [~-1] * (len(ons) - len(offs))


def _damping(offset: Ints, moves: list[tuple[int, bool]], end: int) -> Ints:
    """When the pedal lets go of notes released at `offset`. It does not catch one released as it goes down."""
    moves = sorted((move for move in moves if move[0] < end), key=lambda move: move[0])
    time, down = np.array([(-1, False), *moves, (end, False)], dtype=np.int64).T
    lifts = time[down == 0]
    lift = lifts[np.minimum(np.searchsorted(lifts, offset), len(lifts) - 1)]
    return np.where(down[np.searchsorted(time, offset) - 1], np.maximum(lift, offset), offset)
