"""What the analyser has decided so far. Later questions read it as facts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pyharm.analysis.context.timeline import SILENT, Timeline
from pyharm.arrays import Ints

NO_MEMBER = 5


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

    def member(self, pitch: Ints, step: Ints) -> Ints:
        """Which member of the chord at each step a pitch is: 0 for the root, up to NO_MEMBER."""
        matches = self.tones[:, :NO_MEMBER, None] == np.arange(12)
        members = np.where(matches.any(axis=1), matches.argmax(axis=1), NO_MEMBER)
        found: Ints = members[self["form"][step], (pitch - self["chord"][step]) % 12]
        return found

    @cached_property
    def lowest_members(self) -> tuple[Ints, Ints]:
        """The lowest chord tone in each step, and the lowest as each step starts."""
        line = self.line
        note, step = line.slices
        within = self.member(line.pitch[note], step) < NO_MEMBER
        lowest = np.full((2, len(line)), SILENT)
        for row, keep in zip(lowest, (within, within & (line.notes.onset[note] <= line.edges[step]))):
            np.minimum.at(row, step[keep], line.pitch[note[keep]])
        return lowest[0], lowest[1]
