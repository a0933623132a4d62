"""Move played onsets to the subdivisions of the beat that the player meant.

Each part divides each quarter note in one way. The likeliest way is chosen, given how loosely this file is played
and how often it uses each division, so a triplet is told from semiquavers by all its notes together.
"""

from functools import cache

import numpy as np

from pyharm.arrays import Floats, Ints, round_to
from pyharm.errors import PyharmError
from pyharm.score.notes import QUARTER

_DIVISIONS = np.array([1, 2, 4, 3, 8, 6, 12, 16, 5, 7])
_USUAL = np.array([30, 30, 25, 6, 4, 3, 0.5, 0.5, 0.2, 0.05]) / 99.25
"""How often music divides a quarter in each of those ways, before the file has been heard."""
_BINS = 480
_BIN = QUARTER // _BINS
_SPREADS = (2, 4, 7, 11, 16, 22, 29, 36, 45)
"""How far from its place a note may fall, in bins."""
_LAGS = sorted(range(-54, 55, 9), key=abs)
"""How late the whole performance may be, in bins."""


def quantise(onset: Ints, length: Ints, part: Ints) -> tuple[Ints, int, int]:
    """Return the onsets meant, how late the playing is on the whole, and how far it strays, all in ticks."""
    lag = _BIN * max(_LAGS, key=lambda lag: _fit(onset - lag * _BIN, part, 29)[0])
    for _ in range(2):
        _, spread, division = max((_fit(onset - lag, part, spread) for spread in _SPREADS), key=lambda fit: fit[0])
        meant = round_to(onset - lag, QUARTER // division)
        lag = int(np.median(onset - meant))
    _check_beat(onset - lag, length)
    return np.maximum(meant, 0), lag, spread * _BIN


def _fit(onset: Ints, part: Ints, spread: int) -> tuple[float, int, Ints]:
    """The log likelihood of the onsets at this spread, the spread, and the division of each note's quarter."""
    quarter = (onset + min(spread + 4, 40) * _BIN) // QUARTER + 1
    window = np.unique(quarter * (part.max() + 1) + part, return_inverse=True)[1]
    phase = (onset + _BIN // 2) // _BIN % _BINS
    logs = np.array([np.bincount(window, row[phase]) for row in _log_densities(spread)]).T
    best = logs.max(axis=1, keepdims=True)
    likelihood, use = np.exp(logs - best), _USUAL
    for _ in range(4):
        belief = likelihood * use
        use = ((belief / belief.sum(axis=1, keepdims=True)).sum(axis=0) + 8 * _USUAL) / (len(belief) + 8)
    total = np.log(likelihood @ use).sum() + best.sum()
    return float(total), spread, _DIVISIONS[(likelihood * use).argmax(axis=1)][window]


@cache
def _log_densities(spread: int) -> Floats:
    """For each division, how likely an onset is in each bin: a flat top at each subdivision, and thin tails."""
    rows = []
    for division in _DIVISIONS:
        away = (np.arange(_BINS)[:, None] - np.arange(division) * _BINS / division + _BINS / 2) % _BINS - _BINS / 2
        density = (np.exp(-((away / spread) ** 4)) + 0.01 * np.exp(-np.abs(away) / spread)).sum(axis=1)
        rows.append(np.log(density / density.mean() + 1e-5))
    return np.array(rows)


def _check_beat(onset: Ints, length: Ints) -> None:
    """Refuse a performance if, in many of its passages, the onsets gather at no simple division of the quarter."""
    order = np.argsort(onset)
    onset, weight = onset[order], np.minimum(length[order] / QUARTER, 1) ** 2
    moment = np.cumsum(np.diff(onset, prepend=onset[0]) > QUARTER // 12)
    if moment[-1] < 7:
        return
    passage = moment * max(moment[-1] // 32, 1) // (moment[-1] + 1)
    turns = 2 * np.pi * (onset % QUARTER) / QUARTER
    sums = [np.bincount(passage, weight * np.cos(division * turns)) for division in (1, 2, 3, 4, 6)]
    gathered = np.max(sums, axis=0) / np.bincount(passage, weight)
    if np.mean(gathered < 0.45) > 0.4:
        raise PyharmError(
            "the notes do not follow the file's beat, as when music is played freely without a click. "
            "Align the beat with the playing in a sequencer, or record to a metronome."
        )
