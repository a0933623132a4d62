"""Why a beat has its chord: the values that both analysers' explanations are made of."""

from typing import NamedTuple

from pyharm.piece import Beat


class HeardNote(NamedTuple):
    name: str
    """Such as "C#5"."""
    onset_quarters: float
    role: str
    """Its place in the chord ("third"), or how it decorates it ("passing note")."""


class Reason(NamedTuple):
    rule: str
    weight: float
    times: float
    """How much more often the rule applies to the chosen reading than to the runner-up."""
    file: str
    line: int

    @property
    def lead(self) -> float:
        return self.weight * self.times


class Contest(NamedTuple):
    """The best reading that lacks the chosen chord throughout the beat. The two differ on a run of beats."""

    runner_up: str
    first: tuple[int, int]
    """A bar and a beat."""
    last: tuple[int, int]
    margin: float
    """The chosen reading's score less the runner-up's. The reasons' leads add up to it."""
    reasons: tuple[Reason, ...]
    """The weightiest first."""


class Pass(NamedTuple):
    name: str
    samples: tuple[str, ...]
    """The notes of each of the beat's samples after this pass, the bass first."""


class Explanation(NamedTuple):
    beat: Beat
    notes: tuple[HeardNote, ...] = ()
    contest: Contest | None = None
    """From the context analyser, unless the chord is pinned."""
    passes: tuple[Pass, ...] = ()
    """From the paper's method."""
