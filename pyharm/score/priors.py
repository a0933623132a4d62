"""What a theory expects of rhythm and metre. core/hearing.pl and core/tracking.pl have the values, and explain them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pyharm.score.metre import Meter

QUESTIONS = ("beat", "stress", "beat_in_context", "stress_in_context", "pulse", "barline", "reading")
Curves = Mapping[str, Sequence[Sequence[float]]]
"""By a cue's name: some of its values, in rising order, and what each adds to a score."""


class MeterPrior(NamedTuple):
    meter: Meter
    quavers: Sequence[int]
    """The distances at which its accents recur."""
    handicap: float


class Tracking(NamedTuple):
    """What is needed only for playing that keeps its own time."""

    curves: Mapping[str, Curves]
    """For each of the QUESTIONS."""
    tempos: Sequence[float]
    """In beats a minute."""
    bar_sizes: Sequence[int]
    odd_bar_cost: float
    loose_end_cost: float
    chords: Sequence[Sequence[int]]
    """Semitones above the root."""
    drums: Mapping[int, str]
    together: float
    """In seconds."""
    merits: Mapping[str, float]
    steady_tempo: float
    """In quarter notes a minute."""
    steady_pulses: Sequence[float]
    """The fewest and the most in a second."""
    barring_merits: Mapping[str, float]


class Priors(NamedTuple):
    divisions: Mapping[int, float]
    """The odds of each way to divide a quarter note."""
    meters: Sequence[MeterPrior]
    barline_weights: Mapping[str, float]
    """By the names in `metre_estimation.CUES`."""
    trust: float
    """The log odds by which another barline must beat the file's own."""
    trust_after_silence: float
    widest_link: int
    """In semitones."""
    tolerances: Mapping[str, float]
    simple_divisions: Sequence[int]
    tracking: Callable[[], Tracking]
