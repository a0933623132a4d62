"""Where are a MIDI file's beats and bars? On its own grid if the notes bear that out. Otherwise they are tracked.

## Finding the beat in MIDI

| The notes | What pyharm does |
|---|---|
| Fall on the file's beats, even loosely | Keeps those beats |
| Are all early or late by one amount | Keeps the tempo, and moves the barlines |
| Keep strict time at another tempo | Finds that tempo, as near to `steady_tempo/1` as the note values allow |
| Have a free tempo, or drums that miss the beats | Follows the beat near each `tried_tempo/1`, and takes the best |

A recorder writes 4/4 whatever is played, so a performance's 4/4 is not trusted. A piece played exactly at 60 in a file
marked 120 looks like longer notes, and needs `--tempo`. JSON lists the guesses in `guessed`.

Notes that are early, late, legato or detached then get their written lengths. The sustain pedal holds a note until it
lifts, or until a new note within an octave takes over that voice.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from pyharm.score.barring import TEMPOS, Overrides, bar_midi
from pyharm.score.beats import Beats, in_beats, laid, signatures
from pyharm.score.clock import Clock
from pyharm.score.metre import Grid, Meter
from pyharm.score.metre_estimation import change_at_barlines, crossed, fit_to_bars
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.performance import Performance, as_written, keeps_time
from pyharm.score.priors import Priors

BEATS, METER, BARLINES = "beats", "meter", "barlines"
"""What may be guessed."""


class Heard(NamedTuple):
    notes: Notes
    grid: Grid
    clock: Clock
    guessed: tuple[str, ...]
    moved: bool
    """Whether the notes had to be put in time."""


def hear(played: Performance, stated: Mapping[int, Meter], overrides: Overrides, priors: Priors) -> Heard:
    """`stated` has the file's time signatures, by tick."""
    if all(meter.count == 1 for meter in stated.values()):  # what a program writes when it knows no metre
        stated = {}
    if overrides.beats:
        overrides.beats.check_against(played)
        return _performed(played, stated, overrides, priors)
    if not keeps_time(played, priors):
        return _in_own_time(played, stated, overrides, priors)
    own = _on_own_grid(played, stated, overrides, priors)
    if overrides.pickup is None and _against_drums(own, played, priors):
        return _performed(played, stated, overrides, priors)
    if overrides.tempo:
        return own if _is_near(own, overrides.tempo, priors) else _in_own_time(played, stated, overrides, priors)
    if _in_doubt(own, stated, priors) and not _agree(own, tracked := _in_own_time(played, stated, overrides, priors)):
        return tracked
    return own


def _meant(stated: Mapping[int, Meter]) -> set[Meter]:
    """A recorder writes 4/4 whatever is played."""
    return set(stated.values()) - {Meter(4, 4)}


def _on_own_grid(played: Performance, stated: Mapping[int, Meter], overrides: Overrides, priors: Priors) -> Heard:
    notes, moved = as_written(played, priors)
    grid, clock = bar_midi(notes.sounding, stated, overrides, priors, played=moved), played.clock
    if moved:
        clock = replace(clock, ticks=clock.ticks - int(np.median(played.onset[notes.id] - notes.onset)))
    barlines = grid.onset[grid.beat == 1][:1].tolist()
    kept = all(any((line - tick) % grid.meter.bar_ticks == 0 for tick in (0, *stated)) for line in barlines)
    guesses = {METER: not (stated or overrides.meter), BARLINES: not kept and overrides.pickup is None}
    return Heard(notes, grid, clock, tuple(filter(guesses.get, guesses)), moved)


def _against_drums(heard: Heard, played: Performance, priors: Priors) -> bool:
    """Whether the drums, the kick too, favour another part of the beat, as when offbeat chords were taken for it."""
    if len(played.drums) < 16 or len(heard.grid.meter_changes()) > 1:
        return False
    keys, ticks = played.drums.T
    strokes, drums = heard.clock.ticks_at(played.clock.seconds_at(ticks)), priors.tracking().drums
    parts = np.rint(12 * (strokes - heard.grid.onset[0]) / heard.grid.meter.beat_ticks).astype(int) % 12
    kicks, every = (
        np.bincount(parts, np.isin(keys, some), 12) for some in ([k for k in drums if drums[k] == "kick"], list(drums))
    )
    rival = every.argmax()
    return bool(every[rival] > max(len(heard.grid) / 2, 2 * every[[-1, 0, 1]].sum()) and kicks[rival] > kicks[0])


def _in_doubt(heard: Heard, stated: Mapping[int, Meter], priors: Priors) -> bool:
    """Whether the notes are exact at some other tempo, as crotchets at 90 are triplets at 120.

    Then they do not move in plain values, favour no part of the beat, are held across barlines, and change no more at
    those than elsewhere.
    """
    notes, beat = heard.notes, heard.grid.meter.beat_ticks
    gaps = np.diff(notes.onset)
    gaps = gaps[gaps > 0]
    plain = (4 * QUARTER % gaps == 0) & (gaps % 315 == 0) | (gaps % beat == 0)
    if len(gaps) < 8 or np.count_nonzero(plain) > len(gaps) / 2 or len(_meant(stated)) > 1:
        return False
    weights = np.bincount(notes.onset % beat * 120 // beat, np.minimum(notes.offset - notes.onset, 2 * beat), 2)
    second, first = np.sort(weights)[-2:]
    if second <= priors.tolerances["rival_beat"] * first:
        return False
    if _meant(stated) and not crossed(notes, heard.grid.meter, min(stated)):
        return False
    return not _meant(stated) or change_at_barlines(notes, heard.grid) < 1 + priors.tolerances["barline_change"]


def _agree(own: Heard, tracked: Heard) -> bool:
    """Whether most of the tracked beats are the file's, or halves or groups of them."""
    lengths = np.diff(own.clock.ticks_at(tracked.clock.seconds_at(tracked.grid.edges))) / own.grid.meter.beat_ticks
    ratio = float(np.median(lengths))
    return any(abs(ratio / each - 1) < 0.03 for each in (1, 2, 4, own.grid.meter.beats, 1 / own.grid.meter.beat_parts))


def _in_own_time(played: Performance, stated: Mapping[int, Meter], overrides: Overrides, priors: Priors) -> Heard:
    """At the steady tempo that suits the notes best, if they keep one. Otherwise the beat is followed."""
    from pyharm.score.steady_tempo import steady_pulse  # most files are on their grid, and start sooner without it

    meters, tolerances = {overrides.meter} if overrides.meter else _meant(stated), priors.tolerances
    if len(meters) > 1 or not (pulse := steady_pulse(played, priors)):
        return _performed(played, stated, overrides, priors)
    beat = next(iter(meters)).beat_ticks / QUARTER if meters else 1
    tracking = priors.tracking()
    usual = overrides.tempo * beat if overrides.tempo else tracking.steady_tempo
    signed = [({0: meter}, 0.0) for meter in meters or filter(overrides.has_room, set(stated.values()))]
    signed += [({}, tolerances["other_meter"])] * (not meters)
    readings = []
    for (steady, octaves, triplets), (signature, other) in product(pulse.counts(played, usual), signed):
        heard = _on_own_grid(steady, signature, overrides, priors)
        near = not overrides.tempo or _is_near(heard, overrides.tempo, priors)
        if near and not _against_drums(heard, steady, priors):
            slower = octaves + np.log2(heard.grid.meter.beat_ticks / QUARTER) * (not meters)
            handicap = other + tolerances["other_count"] * slower**2 + tolerances["triplets"] * triplets
            readings.append((fit_to_bars(heard.notes, heard.grid, tracking.barring_merits) - handicap, heard))
    if not readings:
        return _performed(played, stated, overrides, priors)
    guesses = {BEATS: True, METER: not meters, BARLINES: overrides.pickup is None}
    _, best = max(readings, key=itemgetter(0))
    if not pulse.throughout:
        tempo = float(np.clip(best.clock.tempo(best.grid.edges), *TEMPOS))
        best = _performed(played, stated, replace(overrides, tempo=tempo, meter=best.grid.meter), priors)
    return best._replace(guessed=tuple(filter(guesses.get, guesses)), moved=True)


def _is_near(heard: Heard, tempo: float, priors: Priors) -> bool:
    return bool(abs(np.log(heard.clock.tempo(heard.grid.edges) / tempo)) < priors.tolerances["tempo"])


def _performed(played: Performance, stated: Mapping[int, Meter], overrides: Overrides, priors: Priors) -> Heard:
    given, meter, guessed = overrides.beats, overrides.meter, [BEATS] * (not overrides.beats)
    if given and meter and given.bar_size not in (None, meter.beats):
        given = Beats(given.seconds)
    elif given and meter:
        given = replace(given, meters={})
    meter = meter or next(iter(given.meters.values() if given else ()), None)
    meant = _meant(stated)
    if not meter and len(meant) == 1 and (not given or given.bar_size in (None, next(iter(meant)).beats)):
        (meter,) = meant
    guessed += [METER] * (not meter)
    guessed += [BARLINES] * (not (given and len(given.downbeats)) and overrides.pickup is None)
    beats, meter = _found(played, replace(overrides, meter=meter, beats=given), priors)

    times = played.seconds
    start, end = times[0].min(), times[2].max()
    if overrides.pickup is not None:
        pickup = overrides.pickup_ticks(meter) / meter.beat_ticks
        beats = (beats if given else beats.opening_at(start, -pickup % 1)).covering(start, end)
        beats = beats.barred_from(round(beats.place_of(start) + pickup), meter.beats)
    beats = beats.covering(start, end)
    notes, grid, clock = laid(in_beats(played, times, beats.seconds, priors), beats.seconds, signatures(beats, meter))
    if not given:  # a last chord is held at will, so it ends with its bar
        last = int(grid.beat_at(notes.onset[-1]))
        grid = grid.first(next(rows.stop for rows in grid.bar_rows if rows.stop > last))
        notes.offset.clip(max=grid.end, out=notes.offset)
    return Heard(notes, grid, clock, tuple(guessed), True)


def _found(played: Performance, known: Overrides, priors: Priors) -> tuple[Beats, Meter]:
    """The beats with their barlines, and the metre. Whatever is not `known` is tracked."""
    barred = known.beats if known.beats and len(known.beats.downbeats) else None
    if barred and known.meter:
        return barred, known.meter
    from pyharm.score.tracking.tracker import track

    reading = track(played, priors.tracking(), known)
    if barred and barred.bar_size:
        reading = reading._replace(size=barred.bar_size)
    return barred or reading.beats, known.meter or reading.meter
