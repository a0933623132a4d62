"""Decode the stages in turn by Viterbi, each answer becoming a fact for those after it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.clamps import stated
from pyharm.analysis.crf.features import NoteCounter
from pyharm.analysis.crf.potentials import Evidence
from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.crf.timeline import Timeline
from pyharm.analysis.crf.windows import Draft, View
from pyharm.arrays import Floats, Ints
from pyharm.errors import TheoryError
from pyharm.lm.trellis import Trellis
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

STAGES = ("chord", "home", "key", "chord", "form", "inversion", "cadence")
SCALE = 100
"""Weights are applied in whole hundredths."""


class Decision(NamedTuple):
    view: View
    evidence: Evidence
    weights: Floats
    """In hundredths, like the trellis's scores."""
    trellis: Trellis
    path: Ints


class Deliberation:
    """Each piece's key and segments are obeyed, and the rest is solved around them."""

    def __init__(self, pieces: Sequence[Piece], theory: Theory) -> None:
        self.book = theory.derived(RuleBook)
        self.line = Timeline(pieces, theory)
        self.given = stated(self.line, pieces, self.book)
        self.draft = Draft(self.line, self.book.form_tones, {})
        self.decisions: dict[str, Decision] = {}

    @cached_property
    def counter(self) -> NoteCounter:
        return NoteCounter(self.draft)

    def view(self, question: str) -> View:
        line = self.line
        if question == "chord":
            return View(self.draft, np.arange(len(line) + 1))
        if question in ("home", "key"):
            return View(self.draft, line.piece_edges if question == "home" else line.beat_edges)
        return View(self.draft, line.beat_edges, self.draft["chord"][line.beat_edges[:-1]] % 12)

    def evidence(self, question: str, view: View) -> Evidence:
        earlier = self.decisions[question].evidence if question in self.decisions else None
        evidence = Evidence.gather(self.book[question], view, self.counter, earlier)
        if question == "form":
            return evidence.restricted(self.draft["chord"][view.start, None] // 12 == self.book.form_quality)
        if question == "inversion":
            members = self.book.form_tones[self.draft["form"][view.start], : evidence.allowed.shape[1]]
            return evidence.restricted(members >= 0)
        return evidence

    def decide(self, question: str, weights: Floats | None = None) -> None:
        """Answer a question by the theory's weights, or by others."""
        rules, view = self.book[question], self.view(question)
        evidence = self.evidence(question, view)
        if question in self.given:
            evidence = evidence.pinned(self.given[question][view.start])
        if not evidence.allowed.any(axis=1).all():
            raise TheoryError(f"The theory's needs/2 rules leave no possible {question} somewhere. Loosen them.")
        hundredths = np.rint(SCALE * ((rules.weights if weights is None else weights) + rules.fixed))
        earlier, scores = self.decisions.get(question), None
        if earlier and np.array_equal(earlier.weights, hundredths):
            scores = earlier.trellis.scores + evidence.since(earlier.evidence).scores(hundredths)
        trellis = evidence.trellis(hundredths, scores)
        path = trellis.viterbi()
        self.decisions[question] = Decision(view, evidence, hundredths, trellis, path)
        self.draft = self.draft.deciding(question, np.repeat(path, view.stop - view.start))

    def decide_all(self, weights: Mapping[str, Floats] | None = None, until: str = STAGES[-1]) -> "Deliberation":
        for question in STAGES[: STAGES.index(until) + 1]:
            self.decide(question, (weights or {}).get(question))
        return self

    def confidence(self, sharpness: float) -> Floats:
        """The probability of the chosen chord at each step, with the scores multiplied by `sharpness`."""
        *_, trellis, path = self.decisions["chord"]
        factor = np.float64(sharpness / SCALE)  # in single precision, rounding would depend on the other pieces
        scaled = replace(
            trellis,
            scores=trellis.scores * factor,
            transitions=trellis.transitions * factor,
            change=trellis.change * factor,
        )
        return scaled.marginals()[np.arange(len(path)), path]
