"""Read a Standard MIDI File: from its events to the notes that were played."""

import numpy as np

from pyharm.arrays import Ints
from pyharm.errors import PyharmError
from pyharm.io.midi_events import DRUM_CHANNEL, Events, read_events
from pyharm.score.clock import Clock
from pyharm.score.limits import LONGEST_BEAT, check_beats, check_notes
from pyharm.score.metre import Meter
from pyharm.score.notes import NO_NOTES, QUARTER
from pyharm.score.performance import Performance

USUAL_TEMPO = 500_000
"""Microseconds in a quarter note, until a file says otherwise."""


def read_midi(data: bytes) -> tuple[Performance, dict[int, Meter]]:
    """Return the pitched notes, and the time signatures by tick."""
    events = read_events(data)
    if events.resolution < 0:
        raise PyharmError("the file is timed in SMPTE frames, not beats. Export it again with bars and beats.")
    if events.resolution == 0:
        raise PyharmError("the header gives zero ticks per beat. Export the file again.")
    if events.kind == 2 and sum(bool(track.strokes) for track in events.tracks) > 1:
        raise PyharmError("this is a type 2 file, whose tracks are separate pieces. Export each as type 0 or 1.")
    performance = _performance(events)
    end = int(performance.offset.max())
    stated = (change for track in events.tracks for change in track.time_signatures.items())
    meters = ((_rescale(tick, events.resolution), meter) for tick, meter in dict(stated).items())
    return performance, {tick: meter for tick, meter in meters if tick < end}


def _performance(events: Events) -> Performance:
    onsets: list[int] = []
    releases: list[int] = []
    keys: list[int] = []
    drums: list[tuple[int, int]] = []
    for number, track in enumerate(events.tracks):
        for key, times in track.strokes.items():
            if key // 128 != DRUM_CHANNEL:
                ons, offs = times[::2], times[1::2]
                if len(ons) != len(offs) or min(ons) < 0 or max(offs) >= 0:
                    ons, offs = _untangle(times)
                onsets += ons
                releases += offs
                keys += [2048 * number + key] * len(ons)
            else:
                drums += [(key % 128, _rescale(time >> 8, events.resolution)) for time in times if time >= 0]
    if not onsets:
        if any(key // 128 == DRUM_CHANNEL for track in events.tracks for key in track.strokes):
            raise PyharmError("the file has only drums, and no pitched notes. Choose a file with melody or chords.")
        raise PyharmError(NO_NOTES)
    check_notes(len(onsets))
    check_beats(max(max(onsets), ~min(releases)) // (256 * LONGEST_BEAT * events.resolution))

    onset, velocity = np.divmod(np.array(onsets), 256)
    offset, code = ~np.array(releases) >> 8, np.array(keys)
    file_end = max(track.end for track in events.tracks)
    if (unended := offset < 0).any():
        last = max(onset.max(), offset.max())
        closing = min(file_end, last + 16 * events.resolution)
        offset[unended] = last if offset.max() > onset.max() else max(closing, last + events.resolution)
    heard = offset > onset
    if not heard.any():
        raise PyharmError(NO_NOTES)
    onset, offset, code, velocity = onset[heard], offset[heard], code[heard], np.minimum(velocity[heard], 127)
    damped = offset.copy()
    pedals = [move for track in events.tracks for move in track.pedals]
    for channel in {move[0] for move in pedals}:
        moves = [move[1:] for move in pedals if move[0] == channel]
        held = code // 128 % 16 == channel
        end = int(offset.max())
        damped[held] = _damping(offset[held], moves, min(file_end, end + 4 * events.resolution))
    onset, offset, damped = (np.array([onset, offset, damped]) * QUARTER + events.resolution // 2) // events.resolution
    part = np.unique(code // 128, return_inverse=True)[1]
    stated = next((track.key_signatures for track in events.tracks if track.key_signatures), {})
    signatures = {_rescale(tick, events.resolution): key for tick, key in stated.items()}
    grain, hits = -(-QUARTER // events.resolution), np.array(drums, dtype=np.int64).reshape(-1, 2)
    return Performance(code % 128, onset, offset, damped, velocity, part, grain, _clock(events), hits, signatures)


def _clock(events: Events) -> Clock:
    stated = (change for track in events.tracks for change in track.tempos.items())
    tempos = {0: USUAL_TEMPO} | {_rescale(tick, events.resolution): tempo for tick, tempo in stated if tempo}
    ticks = sorted(tempos)
    edges = np.array([*ticks, ticks[-1] + QUARTER])
    lengths = np.diff(edges) / (1e6 * QUARTER) * [tempos[tick] for tick in ticks]
    return Clock(edges, np.append(0, lengths.cumsum()))


def _rescale(tick: int, resolution: int) -> int:
    return (tick * QUARTER + resolution // 2) // resolution


def _untangle(times: list[int]) -> tuple[list[int], list[int]]:
    """Pair the strokes of a key whose ons and offs do not alternate. A note that never ends gets ~-1.

    A second stroke ends the first. If every on has an off, the key sounds until the last is in; otherwise any off
    silences it.

    >>> _untangle([0, 256, ~512, ~768]) == _untangle([~0, 0, 256, ~768]) == ([0, 256], [~256, ~768])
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
            if held == 0 if balanced else not (restruck and ~time >> 8 == ons[-1] >> 8):
                offs.append(time)
    return ons, offs + [~-1] * (len(ons) - len(offs))


def _damping(offset: Ints, moves: list[tuple[int, bool]], end: int) -> Ints:
    """When the pedal lets go of notes released at `offset`. It does not catch one released as it goes down."""
    moves = sorted((move for move in moves if move[0] < end), key=lambda move: move[0])
    time, down = np.array([(-1, False), *moves, (end, False)], dtype=np.int64).T
    lifts = time[down == 0]
    lift = lifts[np.minimum(np.searchsorted(lifts, offset), len(lifts) - 1)]
    return np.where(down[np.searchsorted(time, offset) - 1], np.maximum(lift, offset), offset)
