"""What someone says of a score's harmony: a label to learn from, or a pin to obey."""

from typing import NamedTuple

from pyharm.score.score import Score
from pyharm.theory.values import Key


class Claim(NamedTuple):
    """About the ticks from `onset` up to `offset`. Pitches are semitones above C, and None makes no claim."""

    onset: int
    offset: int
    root: int | None = None
    quality: str | None = None
    form: str | None = None
    """A chord type, or "cadential_six_four"."""
    bass: int | None = None
    key: tuple[int, str] | None = None
    cadence: str | None = None


class Case(NamedTuple):
    """A score, with whatever is known of it."""

    score: Score
    key: Key | None = None
    claims: tuple[Claim, ...] = ()
