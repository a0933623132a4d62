"""Choose an analyser, and run it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pyharm.analysis.paper import analyse_by_paper
from pyharm.analysis.reading import Reading
from pyharm.errors import check_choice
from pyharm.score.score import Score
from pyharm.theory.theory import Theory
from pyharm.theory.values import Key

METHODS = ("paper",)
NORMAL_FORMS = ("triads", "sevenths")


@dataclass(frozen=True)
class Analyser:
    theory: Theory
    method: str = "paper"
    key: str | None = None
    normal_form: str | None = None

    def __post_init__(self) -> None:
        check_choice("method", self.method, METHODS)
        if self.normal_form is not None:
            check_choice("normal form", self.normal_form, NORMAL_FORMS)
        if self.key is not None:
            self.theory.key(self.key)

    def __call__(self, scores: Sequence[Score]) -> list[Reading]:
        return [analyse_by_paper(s, self._key(s), self.theory, self.normal_form or "triads") for s in scores]

    def _key(self, score: Score) -> Key:
        if self.key:
            return self.theory.key(self.key)
        notes = score.notes
        heard = np.bincount(notes.pitch % 12, notes.offset - notes.onset, 12)
        final = notes.pitch[notes.offset == notes.offset.max()].min() % 12
        fits = [
            (np.roll(heard, -tonic) @ profile / heard.sum() + 0.2 * (tonic == final), tonic, mode)
            for mode, profile in self.theory.ask("key_profiles")
            for tonic in range(12)
        ]
        return self.theory.heard_key(*max(fits)[1:])
