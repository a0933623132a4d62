"""Find the metre and the place of the barline from the notes' accents."""

from collections.abc import Mapping, Sequence

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, distinct
from pyharm.score.metre import Grid, Meter
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.priors import MeterPrior, Priors

CUES = (
    "long_notes",
    "longest_notes",
    "bass_changes",
    "bass_rises_a_fourth",
    "lowest_note_of_bar",
    "new_half_bar",
    "new_beat",
    "closing_note",
    "closing_note_on_beat",
    "last_bass_note_strong",
    "music_ends",
    "first_note",
    "first_note_length",
    "pickup_of_one_note",
    "pickup_within_a_beat",
    "held_over",
    "beat_divided",
    "new_half_bar_of_four",
    "pitches_repeat_at_half_bar",
    "bass_rises_a_fourth_at_half_bar",
)
"""The signs of a barline that are measured, under the names that the theory weighs."""

_MOST_QUAVERS = 1600
"""How much of a piece is heard to find its metre."""


def find_barline(notes: Notes, meter: Meter, stated: int, priors: Priors, trust: float) -> int:
    """The tick, modulo a bar, where bars begin. `stated` is where the file has them, with the log odds `trust`."""
    stated %= meter.bar_ticks
    if notes.onset[-1] - notes.onset[0] < 3 * meter.bar_ticks or _plainly_right(notes, meter, stated):
        return stated
    places, cues = barline_cues(notes, meter, stated)
    odds = cues @ np.array([priors.barline_weights.get(cue, 0) for cue in CUES]) + trust * (places == stated)
    best = int(places[odds.argmax()])
    fitted = notes.offset.max() % meter.bar_ticks == stated and not crossed(notes, meter, stated)
    alike = meter.compound and (best - stated) % meter.beat_ticks == 0  # each dotted beat could be a bar
    return stated if fitted and (alike or crossed(notes, meter, best) or _in_blocks(notes)) else best


def _in_blocks(notes: Notes) -> bool:
    """Whether the music is all chords, each lasting until the next. Such a rhythm says little about barlines."""
    times, moment = np.unique(notes.onset, return_inverse=True)
    return len(notes) >= 3 * len(times) and np.array_equal(notes.offset, np.append(times[1:], notes.offset[-1])[moment])


def crossed(notes: Notes, meter: Meter, barline: int) -> bool:
    """Whether any note is held across one of these barlines."""
    return bool(((notes.onset - barline) % meter.bar_ticks + notes.offset - notes.onset > meter.bar_ticks).any())


def _plainly_right(notes: Notes, meter: Meter, barline: int) -> bool:
    """Whether the last note starts on one of these barlines, and the others fit between them or stress them most."""
    bar = meter.bar_ticks
    if (notes.onset[-1] - barline) % bar:
        return False
    place, length = (notes.onset - barline) % bar, notes.offset - notes.onset
    if length[-1] == bar and not crossed(notes, meter, barline):
        return True
    return not np.bincount(place * 96 // bar, np.minimum(length, bar)).argmax()


def barline_cues(notes: Notes, meter: Meter, stated: int) -> tuple[Ints, Floats]:
    """The places in the bar where a barline might be, and for each a row of the `CUES`."""
    bar, beat = meter.bar_ticks, meter.beat_ticks
    times, weight, low, bass, pitches = _accents(notes, bar)
    start, end = times[0], notes.offset.max()
    places = distinct(times[(times - start) % (QUARTER // 24) == 0] % bar, np.array([stated]))
    place = np.minimum(np.searchsorted(places, times % bar), len(places) - 1)
    counted = places[place] == times % bar
    bars = (times[-1] - start) / bar + 1

    def per_bar(values: Floats | Bools) -> Floats:
        return np.bincount(place, values * counted / bars, len(places)).astype(float)

    def against_best(totals: Floats, floor: float = 0.05) -> Floats:
        logs: Floats = np.log(totals / (totals.max() + 1e-9) + floor)
        return logs

    struck = per_bar(counted) + 0.05
    gaps = np.diff(times, append=end)
    longest = weight >= np.quantile(weight, 1 - min(0.5, bars / 4 / len(times)), method="higher")
    basses = np.flatnonzero(bass)
    motion = np.zeros_like(low)
    motion[basses[1:]] = np.diff(low[basses]) % 12
    spans = np.column_stack([np.arange(len(times)), np.searchsorted(times, times + bar)]).ravel()
    lowest = low == np.minimum.reduceat(np.append(low, 0), spans)[::2]
    closing = times[(weight * (times > times[-1] - bar)).argmax()]
    pickup = (places - start) % bar
    new_half_bar = _change(times, pitches, bar // 2)
    halfway = np.minimum(places.searchsorted((places + bar // 2) % bar), len(places) - 1)
    duple = (places[halfway] == (places + bar // 2) % bar) * (meter.beats % 2 == 0)
    classes = (pitches > 0) @ (1 << np.arange(12))
    repeats, fourths = per_bar(classes & ~np.roll(classes, 1) == 0) / struck, per_bar(motion == 5)
    cues = [
        against_best(per_bar(weight**2)),
        against_best(per_bar(longest) * bars + 1, 0),
        per_bar(motion != 0),
        fourths,
        against_best(per_bar(lowest), 0.1),
        against_best(per_bar(new_half_bar) / struck) * (meter.beats != 4),
        against_best(per_bar(_change(times, (pitches > 0) * np.minimum(gaps, beat)[:, None] / QUARTER, beat)) / struck),
        places == closing % bar,
        (places - closing) % beat == 0,
        (places - times[basses[-1]]) % (bar if meter.beats % 2 else bar // 2) == 0,
        places == end % bar,
        pickup == 0,
        (pickup == 0) * np.log(min(gaps[0], bar) / beat),
        pickup == gaps[0] % bar,
        (pickup > 0) & (pickup <= beat),
        np.log(_held_over(notes, places, bar) / bars + 0.05),
        per_bar(gaps < beat) / struck,
        per_bar(new_half_bar) * (meter.beats == 4),
        (repeats[halfway] - repeats.mean()) * duple,
        (fourths[halfway] - fourths.mean()) * duple,
    ]
    return places, np.array(cues, dtype=float).T


def _held_over(notes: Notes, places: Ints, bar: int) -> Ints:
    """How many notes sound through each of these places in the bar."""
    whole, rest = np.divmod(np.array([notes.offset - 1, notes.onset]), bar)
    ends, starts = (np.sort(row).searchsorted(places) for row in rest)
    return np.asarray((whole[0] - whole[1]).sum() + starts - ends)


def find_meter(notes: Notes, meters: Sequence[MeterPrior]) -> Meter:
    """Choose among the theory's metres by the distances at which accents and pitches recur."""
    quaver = QUARTER // 2
    if notes.onset[-1] - notes.onset[0] < 8 * QUARTER:
        return meters[0].meter
    times, weight, _, bass, pitches = _accents(notes, 4 * QUARTER)
    step, late = np.divmod(times - times[weight.argmax()] % quaver + quaver, quaver)
    step -= step[0]
    kept = (late == 0) & (step < _MOST_QUAVERS)
    furthest = max(max(prior.quavers) for prior in meters)
    lattice = np.zeros((3, max(min(step[-1] + 1, _MOST_QUAVERS), furthest + 2)))
    lattice[:, step[kept]] = np.array([weight, bass, _change(times, pitches, 3 * quaver) * weight])[:, kept]
    lattice -= lattice.mean(axis=1, keepdims=True)
    lattice /= lattice.std(axis=1, keepdims=True) + 1e-9

    def recurs(*quavers: int) -> float:
        return float(np.mean([np.mean(lattice[:, lag:] * lattice[:, :-lag]) for lag in quavers]))

    return max(meters, key=lambda prior: recurs(*prior.quavers) - prior.handicap).meter


def change_at_barlines(notes: Notes, grid: Grid) -> float:
    """How many times more the pitches change at a barline than at the average onset."""
    span, lines = grid.meter.bar_ticks // 2, grid.onset[grid.beat == 1]
    times, *_, pitches = _accents(notes, span)
    change = _change(times, pitches, span)
    return float(change @ np.isin(times, lines) / max(len(lines), 1) / (change.mean() + 1e-9))


def fit_to_bars(notes: Notes, grid: Grid, merits: Mapping[str, float]) -> float:
    """The average merit of the notes, weighted by their lengths: for starting `on_beat`, and for being `held_over`."""
    bar, line = grid.meter.bar_ticks, grid.onset[(grid.beat == 1).argmax()]
    place, length = (notes.onset - line) % bar, np.minimum(notes.offset - notes.onset, bar)
    signs = {"on_beat": place % grid.meter.beat_ticks == 0, "held_over": place + length > bar}
    return float(np.average(np.sum([merits.get(name, 0) * signs[name] for name in signs], axis=0), weights=length))


def _accents(notes: Notes, longest: int) -> tuple[Ints, Floats, Ints, Floats, Floats]:
    """A row for each time when notes start.

    The columns: the time, the notes' total length, the lowest pitch, its length if nothing sounds below it, and the
    lengths by pitch class.
    """
    times, first, moment = np.unique(notes.onset, return_index=True, return_inverse=True)
    length = np.minimum(notes.offset - notes.onset, longest) / QUARTER
    pitches = np.bincount(12 * moment + notes.pitch % 12, length, 12 * len(times)).astype(float)
    low, ends = notes.pitch[first], notes.offset[first]
    lowest = np.ones(len(times), dtype=bool)
    for back in range(1, 9):
        lowest[back:] &= (ends[:-back] <= times[back:]) | (low[:-back] >= low[back:])
    return times, np.bincount(moment, length).astype(float), low, lowest * length[first], pitches.reshape(-1, 12)


def _change(times: Ints, pitches: Floats, span: int) -> Floats:
    """How unlike the pitches struck in the span before each time are to those in the span after it."""
    total = np.concatenate([np.zeros((1, 12)), pitches.cumsum(axis=0)])
    before = total[:-1] - total[np.searchsorted(times, times - span)]
    after = total[np.searchsorted(times, times + span)] - total[:-1]
    sizes = np.einsum("ij,ij->i", before, before) * np.einsum("ij,ij->i", after, after)
    unlike: Floats = 1 - np.einsum("ij,ij->i", before, after) / np.sqrt(sizes + 1e-9)
    return unlike
