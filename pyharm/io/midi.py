"""Standard MIDI files: from their events to the notes that were played, and from a piece to a file."""

import io
from collections.abc import Iterator
from itertools import groupby

import mido
import numpy as np

from pyharm.arrays import Ints
from pyharm.errors import PyharmError
from pyharm.io.midi_events import DRUM_CHANNEL, Events, read_events
from pyharm.piece import Piece
from pyharm.score.clock import Clock
from pyharm.score.limits import LONGEST_BEAT, check_beats, check_notes
from pyharm.score.metre import Meter
from pyharm.score.notes import NO_NOTES, QUARTER, Note
from pyharm.score.performance import Performance
from pyharm.theory.theory import Theory

RESOLUTION = 480
HARPSICHORD = 6
VELOCITY = 72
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


def to_midi(piece: Piece, theory: Theory) -> bytes:
    """A track for each part, from the top down. The file starts at a barline, so a pickup follows a rest.

    Notes of one part that start together end together.
    """
    piece.check_analysed()
    if not (piece.voices and all(piece.voices)):
        raise PyharmError(
            "Only a MIDI file or a composed piece can be written as MIDI. Give one, or choose a text format."
        )
    grid, meter = piece.grid, piece.grid.meter
    notes = list(piece.notes or block_chords(piece))
    barline = int(grid.onset[0] - (grid.beat[0] - 1) * meter.beat_ticks)
    midi = midi_file(
        mido.MidiTrack([time_signature(meter), tempo(piece, meter, theory), *_key_signature(piece, theory)])
    )
    for channel, part in enumerate(sorted({note.part for note in notes}, reverse=True)):
        track, now = midi.add_track(), 0
        track.append(mido.Message("program_change", channel=channel, program=HARPSICHORD))
        for start, chord in groupby((note for note in notes if note.part == part), lambda note: note.onset):
            note, *others = chord
            onset = max(round((start - barline) * RESOLUTION / QUARTER), now)
            length = max(round((note.offset - barline) * RESOLUTION / QUARTER) - onset, 1)
            track.append(mido.Message("note_on", channel=channel, note=note.pitch, velocity=VELOCITY, time=onset - now))
            track += [track[-1].copy(note=other.pitch, time=0) for other in others]
            track.append(mido.Message("note_off", channel=channel, note=note.pitch, time=length))
            track += [track[-1].copy(note=other.pitch, time=0) for other in others]
            now = onset + length
    return midi_bytes(midi)


def midi_file(track: mido.MidiTrack) -> mido.MidiFile:
    return mido.MidiFile(ticks_per_beat=RESOLUTION, tracks=[track])


def midi_bytes(midi: mido.MidiFile) -> bytes:
    file = io.BytesIO()
    midi.save(file=file)
    return file.getvalue()


def time_signature(meter: Meter) -> mido.MetaMessage:
    return mido.MetaMessage("time_signature", numerator=meter.count, denominator=meter.unit)


def beats_a_minute(piece: Piece, theory: Theory) -> int:
    return theory.tempo(is_tune=piece.in_parts and len(set(piece.notes.part.tolist())) == 2)


def tempo(piece: Piece, meter: Meter, theory: Theory) -> mido.MetaMessage:
    return set_tempo(beats_a_minute(piece, theory), meter)


def set_tempo(beats: int, meter: Meter) -> mido.MetaMessage:
    quarters = beats * meter.beat_ticks / QUARTER
    return mido.MetaMessage("set_tempo", tempo=min(mido.bpm2tempo(quarters), 0xFFFFFF))


def block_chords(piece: Piece) -> Iterator[Note]:
    """Notes for a piece that has only `voices`, struck at each change and barline. The lowest is part 0."""
    edges, start = piece.grid.edges.tolist(), 0
    for (_, voices), beats in groupby(zip(piece.grid.counted_bars.tolist(), piece.voices)):
        stop = start + len(list(beats))
        yield from (Note(pitch, edges[start], edges[stop], part=part) for part, pitch in enumerate(voices or ()))
        start = stop


def _key_signature(piece: Piece, theory: Theory) -> Iterator[mido.MetaMessage]:
    """MIDI has a signature for up to seven sharps or flats, and a flag for minor."""
    if abs(sharps := theory.sharps(piece.home)) <= 7:
        yield mido.MetaMessage.from_bytes([0xFF, 0x59, 2, sharps % 256, piece.mode == "minor"])
