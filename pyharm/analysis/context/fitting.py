"""Fit every question's weights, in the order in which the questions are asked."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pyharm.analysis.context.deliberation import STAGES, Deliberation
from pyharm.analysis.context.learning import Lesson, Schedule, learn
from pyharm.analysis.context.stating import UNSTATED, stated
from pyharm.analysis.context.timeline import OFFBEAT
from pyharm.arrays import Floats, Ints, one_thread
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

SCHEDULES = {
    "chord": Schedule(general=32, correction=80, squared=4, updates=500),
    "home": Schedule(general=0.3, correction=1, squared=1, updates=400),
    "key": Schedule(general=25, correction=60, squared=4, updates=400),
    "form": Schedule(general=15, correction=0, squared=1, updates=400),
    "inversion": Schedule(general=40, correction=0, squared=1, updates=400),
    "cadence": Schedule(general=10, correction=0, squared=1, updates=400),
}
MARGINS = {"chord": 4.0, "home": 4.0, "key": 1.0}
"""The lead asked of a true answer on each beat."""
SHARPNESSES = [fiftieths / 50 for fiftieths in range(5, 51)]


class Fitted(NamedTuple):
    weights: dict[str, Floats]
    sharpness: float


@one_thread()
def fit(labelled: Sequence[Piece], theory: Theory, from_scratch: bool, report: Callable[[str], object]) -> Fitted:
    """Each question learns from the analyser's own earlier answers, faults and all, as it will meet them in use.

    Unless `from_scratch`, weights stay at the theory's values wherever the labels do not pay for a change.
    """
    deliberation = Deliberation([piece.unlabelled() for piece in labelled], theory)
    line, book = deliberation.line, deliberation.book
    truth = stated(line, labelled, book)
    weights: dict[str, Floats] = {}
    for stage, question in enumerate(STAGES):
        report(f"Fitting {stage + 1} of {len(STAGES)}: {question}")
        view, schedule = deliberation.view(question), SCHEDULES[question]
        answers = _answers(question, truth, deliberation)[view.start]
        margins = np.where(line.metre[view.start] == OFFBEAT, 0.0, MARGINS.get(question, 0.0))
        lesson = Lesson(deliberation.evidence(question, view), answers, margins)
        if question in STAGES[stage + 1 :]:  # a first draft, which the later stage refines
            schedule = schedule._replace(updates=schedule.updates // 2)
        weights[question] = learn(lesson, book[question].weights * (not from_scratch), schedule, weights.get(question))
        deliberation.decide(question, weights[question])
    return Fitted(weights, _sharpness(deliberation, truth["chord"]) if from_scratch else book.sharpness)


def _sharpness(deliberation: Deliberation, chords: Ints) -> float:
    """The scale of the chord scores at which the mean confidence equals the share of beats that are right."""
    steps = deliberation.line.beat_edges[:-1]
    steps = steps[chords[steps] >= 0]
    right = np.mean(deliberation.draft["chord"][steps] == chords[steps])
    index = bisect_left(SHARPNESSES[:-1], right, key=lambda sharpness: deliberation.confidence(sharpness)[steps].mean())
    return SHARPNESSES[index]


def _answers(question: str, truth: dict[str, Ints], deliberation: Deliberation) -> Ints:
    line = deliberation.line
    unstated = np.full(len(line), UNSTATED)
    answers = truth.get(question, unstated)
    if question in ("form", "inversion"):  # these labels count from the true root
        return np.where(truth.get("chord", unstated) == deliberation.draft["chord"], answers, UNSTATED)
    if question == "cadence":  # no mark means no cadence, but not beside a mark or in a piece that has none
        marked = answers[line.beat_edges[:-1]] > 0
        beside = (np.roll(marked, 1) | np.roll(marked, -1))[line.beat]
        has_marks = (np.maximum.reduceat(answers, line.piece_edges[:-1]) > 0)[line.piece]
        return np.where((answers > 0) | beside | ~has_marks, answers, 0)
    return answers
