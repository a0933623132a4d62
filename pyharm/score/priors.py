"""What a theory expects of rhythm and metre. prolog/harmony/core/hearing.pl has the values, and says what they mean."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyharm.score.metre import Meter


class MeterPrior(NamedTuple):
    meter: Meter
    quavers: Sequence[int]
    """The distances at which its accents recur."""
    handicap: float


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
