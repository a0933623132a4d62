"""Notes as a MIDI file holds them, and how their played timing becomes written timing.

Exactly notated parts pass through unchanged. Otherwise each part divides each quarter note in one way. The likeliest
way is chosen, given how loosely this file is played and how often it uses each division, so a triplet is told from
semiquavers by all its notes together.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import numpy as np

from pyharm.arrays import Bools, Floats, Ints, distinct, round_to
from pyharm.score.clock import Clock
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.pitch import KeySignature
from pyharm.score.priors import Priors

_WRITTEN = np.zeros(QUARTER, dtype=bool)
"""The places in a quarter note where notation puts notes."""
for _division in (16, 12, 9, 7, 5):
    _WRITTEN[:: QUARTER // _division] = True

_APART = 1 << 40
"""Added to the times once for each part, so that one sorted array serves all parts."""

_BINS = 480
_BIN = QUARTER // _BINS
_SPREADS = (2, 4, 7, 11, 16, 22, 29, 36, 45)
"""How far from its place a note may fall, in bins."""
_LAGS = sorted(range(-54, 55, 9), key=abs)
"""How late the whole performance may be, in bins."""


@dataclass(frozen=True, slots=True, eq=False)
class Performance:
    """A row for each note, in no order: a written note has its row as `id`. Times are the file's, in our ticks."""

    pitch: Ints
    onset: Ints
    offset: Ints
    """When the key came up."""
    damped: Ints
    """When the sustain pedal let the note go: the offset, if the pedal was up."""
    velocity: Ints
    part: Ints
    """Numbers each pair of track and channel, from 0."""
    grain: int
    """The length of one of the file's own ticks."""
    clock: Clock
    """The file's tempo map."""
    drums: Ints
    """[stroke, its key and its onset]"""
    key_signatures: dict[int, KeySignature] = field(default_factory=dict)

    @property
    def seconds(self) -> Floats:
        """Three rows: each note's `onset`, `offset` and `damped`."""
        return self.clock.seconds_at([self.onset, self.offset, self.damped])


def as_written(played: Performance, priors: Priors, free: bool = False) -> tuple[Notes, bool]:
    """Return the notes as a score would have them, and whether their onsets had to be moved.

    `free` playing has had its beats put on the quarter notes.
    """
    part = played.part
    onset, offset = _unround(played.onset, played.grain), _unround(played.offset, played.grain)
    lag, spread = np.zeros_like(onset), 0
    loose = _in_loose_part(onset, part) | _in_displaced_part(onset, part) | free
    if loose.any():
        offset = np.where(loose, played.offset, offset)
        onset = onset.copy()
        length = played.damped - played.onset
        onset[loose], lag[loose], spread = quantise(played.onset[loose], length[loose], part[loose], priors, free)
    offset = np.maximum(offset - lag, onset + 1)
    if (played.damped > played.offset).any():
        offset = _pedalled(played, onset, offset, played.damped - lag, priors.widest_link)
    ends = _free_ends(onset, offset) if free else _written_ends(onset, offset, part, spread)
    return Notes.of(played.pitch, onset, ends, part=part, staff=part), bool(loose.any())


def _unround(times: Ints, grain: int) -> Ints:
    """Undo an error of one tick, as in triplets at a resolution that three does not divide."""
    if grain > QUARTER // 96 or _WRITTEN[times % QUARTER].all():
        return times
    for step in (QUARTER // 12, QUARTER // 16):
        nearest = round_to(times, step)
        times = np.where((np.abs(nearest - times) <= grain) & ~_WRITTEN[times % QUARTER], nearest, times)
    return times


def _in_loose_part(times: Ints, part: Ints) -> Bools:
    """Whether each note is in a part that has over a tenth of these times where no notation would put them."""
    loose: Bools = np.bincount(part, ~_WRITTEN[times % QUARTER]) > 0.1 * np.bincount(part)
    return loose[part]


def _in_displaced_part(onset: Ints, part: Ints) -> Bools:
    """Whether each note is in a part that is early or late throughout, and so all but misses the usual places."""
    usual = (onset % (QUARTER // 8) == 0) | (onset % (QUARTER // 6) == 0)
    displaced: Bools = np.bincount(part, usual) < 0.1 * np.bincount(part)
    return displaced[part]


def _pedalled(played: Performance, onset: Ints, offset: Ints, damped: Ints, widest: int) -> Ints:
    """Hold each note under the pedal until it lifts, or until a note within `widest` semitones takes its voice."""
    starts = distinct(onset)
    before = starts[np.maximum(np.searchsorted(starts, damped, side="right") - 1, 0)]
    lift = np.where((damped - before <= QUARTER // 4) & (before > onset), before, damped)  # players lift late
    ends = np.where(played.damped > played.offset, np.maximum(lift, offset), offset).tolist()
    released, order = offset.tolist(), np.lexsort((onset, played.part))
    pitches, notes = played.pitch[order].tolist(), order.tolist()
    first = np.flatnonzero(np.diff(played.part[order] * _APART + onset[order], prepend=-_APART))
    opens = np.diff(played.part[order[first]], prepend=-1) > 0
    ringing: dict[int, int] = {}
    chords = pairwise([*first.tolist(), len(notes)])
    for (start, stop), now, new_part in zip(chords, onset[order[first]].tolist(), opens):
        struck = dict(zip(pitches[start:stop], notes[start:stop]))
        ringing = {} if new_part else {pitch: note for pitch, note in ringing.items() if ends[note] >= now}
        waiting = set(struck)
        for leap, old, new in sorted([(abs(old - new), old, new) for old in ringing for new in struck]):
            if leap > widest or not waiting:
                break
            if old in ringing and new in waiting:
                waiting.remove(new)
                note = ringing.pop(old)
                ends[note] = max(released[note], now)
        ringing |= struck
    return np.array(ends)


def _free_ends(onset: Ints, offset: Ints) -> Ints:
    """End each note as a nearby one starts, or else on the next half beat. Free playing shows no more than that."""
    starts, half = np.append(distinct(onset), offset.max() + QUARTER), QUARTER // 2
    index = starts.searchsorted(offset)
    before, after = starts[index - 1], starts[index]
    ends = np.where((before > onset) & (offset - before < 0.7 * (after - before)), before, after)
    return np.where(np.abs(ends - offset) > half, -(-offset // half) * half, ends)


def _written_ends(onset: Ints, offset: Ints, part: Ints, spread: int) -> Ints:
    """End each note where the next one starts, if legato, detachment or inexact playing is all that parts them."""
    loose = _in_loose_part(offset, part) | (spread > 0 and not _WRITTEN[offset % QUARTER].all())
    starts = distinct(onset)
    if not loose.any() and (len(starts) < 8 or np.mean(_nearest(starts, offset) == offset) > 0.85):
        return offset

    shift = part * _APART
    own = distinct(onset + shift)
    slack = max(spread, QUARTER // 64)
    ends = _without_articulation(own, onset + shift, offset + shift, slack, notated=not loose.any()) - shift
    in_part = _nearest(own, ends + shift, after=onset + shift) - shift
    in_piece = _nearest(starts, ends, after=onset)

    miss = np.abs(in_part - ends)
    near = max(3 * slack // 2, QUARTER // 12, min(4 * int(np.median(miss)), QUARTER // 5))
    reach = np.full_like(ends, near)
    if np.mean(miss <= near) < 0.7:  # each note is cut short by a share of its own
        reach = np.maximum(reach, (ends - onset) // 3)
    elif (ends != offset).any():  # undoing a ratio magnifies the error in long notes
        reach = np.maximum(reach, (ends - onset) // 8)

    # Where a note may end, in order of preference, and how far it may move to get there.
    choices: list[tuple[Ints, Ints | int]] = [(in_part, near), (in_piece, slack), (in_part, reach)]
    for division in (1, 2, 4, 3, 8):
        choices.append((round_to(ends, QUARTER // division), reach if division <= 2 else near))
    fits = [(np.abs(end - ends) <= most) & (end > onset) for end, most in choices]
    written = np.select(fits, [end for end, _ in choices], onset + QUARTER // 16)
    return np.where(loose | (ends != offset), written, offset)


def _without_articulation(starts: Ints, onset: Ints, offset: Ints, slack: int, notated: bool) -> Ints:
    """Undo the one ratio or difference between played and written lengths that best joins each note to a next."""

    def joins(ends: Ints) -> float:
        return float(np.mean(np.exp(-(((_nearest(starts, ends, after=onset) - ends) / (1.5 * slack)) ** 2))))

    index = np.searchsorted(starts, offset)
    following, preceding = starts[np.minimum(index, len(starts) - 1)], starts[index - 1]
    length = offset - onset
    gaps = (following > offset) & (following - offset < 8 * QUARTER)
    overlaps = (preceding > onset) & (following != offset)
    trials = [offset]
    for others, rows in ((following, gaps), (preceding, overlaps)):
        if rows.any():
            ratios = np.quantile((others - onset)[rows] / length[rows], [0.25, 0.5, 0.75])
            trials += [onset + np.rint(length * ratio).astype(np.int64) for ratio in ratios if 0.7 < ratio < 5.1]
            if abs(difference := int(np.median((others - offset)[rows]))) <= QUARTER // 4:
                # A repeated note cannot overlap the next, so it is already right.
                trials.append(np.where(following == offset, offset, np.maximum(offset + difference, onset + 1)))
    scores = [joins(ends) for ends in trials]
    if max(scores) < (max(scores[0] + 0.2, 0.7) if notated else scores[0] + 0.05):
        return offset
    good = (ends for ends, score in zip(trials, scores) if score > max(scores) - 0.02)
    return min(good, key=lambda ends: np.abs(ends - offset).sum())


def _nearest(points: Ints, times: Ints, after: Ints | None = None) -> Ints:
    """The nearest of the sorted points to each time, passing over any that is not later than `after`."""
    index = np.searchsorted(points, times)
    below, above = points[np.maximum(index - 1, 0)], points[np.minimum(index, len(points) - 1)]
    return np.where((times - below < above - times) & (after is None or below > after), below, above)


def quantise(onset: Ints, length: Ints, part: Ints, priors: Priors, free: bool) -> tuple[Ints, int, int]:
    """Return the onsets meant, how late the playing is on the whole, and how far it strays, all in ticks."""
    if free:
        _, spread, division = _fit(onset, part, round(priors.tolerances["free_timing"] * _BINS), priors)
        return round_to(onset, QUARTER // division), 0, spread * _BIN
    shift = _shift(onset, length)
    onset = onset - shift
    lag = _BIN * max(_LAGS, key=lambda lag: _fit(onset - lag * _BIN, part, 29, priors)[0])
    for _ in range(2):
        fits = (_fit(onset - lag, part, spread, priors) for spread in _SPREADS)
        _, spread, division = max(fits, key=lambda fit: fit[0])
        meant = round_to(onset - lag, QUARTER // division)
        lag = int(np.median(onset - meant))
    kept = int(round_to(np.array(shift + lag), QUARTER // 4))
    return np.maximum(meant + kept, 0), shift + lag - kept, spread * _BIN


def _shift(onset: Ints, length: Ints) -> int:
    """Where in the file's quarter the long notes start, if that is clearly not at its beginning."""
    weights = np.bincount((onset + QUARTER // 48) % QUARTER * 24 // QUARTER, np.minimum(length, QUARTER), 24)
    near = weights + (np.roll(weights, 1) + np.roll(weights, -1)) / 2
    return int(near.argmax()) * QUARTER // 24 if near.max() > 2 * near[[-2, -1, 0, 1, 2]].max() else 0


def _fit(onset: Ints, part: Ints, spread: int, priors: Priors) -> tuple[float, int, Ints]:
    """The log likelihood of the onsets at this spread, the spread, and the division of each note's quarter."""
    divisions, odds = tuple(priors.divisions), np.array(list(priors.divisions.values()))
    usual = odds / odds.sum()
    quarter = (onset + min(spread + 4, 40) * _BIN) // QUARTER + 1
    window = np.unique(quarter * (part.max() + 1) + part, return_inverse=True)[1]
    phase = (onset + _BIN // 2) // _BIN % _BINS
    logs = np.array([np.bincount(window, row[phase]) for row in _log_densities(spread, divisions)]).T
    best = logs.max(axis=1, keepdims=True)
    likelihood, use = np.exp(logs - best), usual
    for _ in range(4):
        belief = likelihood * use
        use = ((belief / belief.sum(axis=1, keepdims=True)).sum(axis=0) + 8 * usual) / (len(belief) + 8)
    total = np.log(likelihood @ use).sum() + best.sum()
    return float(total), spread, np.array(divisions)[(likelihood * use).argmax(axis=1)][window]


@cache
def _log_densities(spread: int, divisions: tuple[int, ...]) -> Floats:
    """For each division, how likely an onset is in each bin: a flat top at each subdivision, and thin tails."""
    rows = []
    for division in divisions:
        away = (np.arange(_BINS)[:, None] - np.arange(division) * _BINS / division + _BINS / 2) % _BINS - _BINS / 2
        density = (np.exp(-((away / spread) ** 4)) + 0.01 * np.exp(-np.abs(away) / spread)).sum(axis=1)
        rows.append(np.log(density / density.mean() + 1e-5))
    return np.array(rows)


def keeps_time(played: Performance, priors: Priors) -> bool:
    """Whether the onsets gather at some simple division of the file's quarter, throughout and in most passages."""
    if np.count_nonzero(_WRITTEN[played.onset % QUARTER]) >= 0.9 * len(played.onset):
        return True
    order = np.argsort(played.onset)
    onset, weight = played.onset[order], np.minimum((played.damped - played.onset)[order] / QUARTER, 1) ** 2 + 1e-9
    moment = np.cumsum(np.diff(onset, prepend=onset[0]) > QUARTER // 12)
    if moment[-1] < 7:
        return True
    passage = moment * max(moment[-1] // 32, 1) // (moment[-1] + 1)
    turns = weight * np.exp(2j * np.pi * np.outer(priors.simple_divisions, onset % QUARTER / QUARTER))
    whole = turns.sum(axis=1, keepdims=True)
    sums = [np.bincount(passage, row) for row in (turns * np.exp(-1j * np.angle(whole))).real]
    least = priors.tolerances["gathering"]
    strays = np.mean(np.max(sums, axis=0) < least * np.bincount(passage, weight))
    chance = 2 / np.sqrt(moment[-1])  # a few onsets gather somewhere, whatever their tempo
    return bool(
        np.abs(whole).max() > max(least, chance) * weight.sum() and strays <= priors.tolerances["stray_passages"]
    )
