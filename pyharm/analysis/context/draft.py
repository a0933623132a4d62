"""What the analyser has decided so far. Later questions read it as facts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pyharm.analysis.context.timeline import Timeline
from pyharm.arrays import Ints


class UndecidedError(Exception):
    """A rule reads a decision that has not been made, so it stays silent for now."""


@dataclass(frozen=True, eq=False)
class Draft:
    """Each decision has an entry for every step.

    A chord is 12 * quality + root, and a key is 12 * mode + tonic, with the theory's own numbering of qualities
    and modes. The others are numbers among their question's candidates.
    """

    line: Timeline
    tones: Ints
    """[form, member]: semitones above the root, padded with -1."""
    decided: dict[str, Ints]

    def __getitem__(self, question: str) -> Ints:
        if question not in self.decided:
            raise UndecidedError(question)
        return self.decided[question]

    def deciding(self, question: str, steps: Ints) -> "Draft":
        return Draft(self.line, self.tones, self.decided | {question: steps})

    @cached_property
    def chord_runs(self) -> tuple[Ints, Ints]:
        """Each step's run of one chord, and the runs' edges."""
        return self.line.runs(np.diff(self["chord"], prepend=-1) != 0)
