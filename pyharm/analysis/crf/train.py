"""Fit each stage's weights by proximal Adam, so that the labels are probable, and write them as Prolog."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.clamps import FREE, clamps
from pyharm.analysis.crf.decode_stages import STAGES, Decoder
from pyharm.analysis.crf.potentials import Potentials
from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.crf.timeline import OFFBEAT
from pyharm.arrays import Floats, Ints, one_thread, spread
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

CHUNK = 96
"""Pieces are cut into runs of this many rows, so that each update sees many pieces."""
CHUNKS_A_BATCH = 24
MOST_PASSES = 80
RATE = 0.05
LEAST = 0.06
"""A weight that moves less than this stays where it was."""
MARGINS = {"chord": 4.0, "home": 4.0, "key": 1.0}
"""The lead asked of a true answer on each beat."""
INVERSE_TEMPERATURES = [fiftieths / 50 for fiftieths in range(5, 51)]

VERSION = 1
HEADER = """\
/*  Weights written by `pyharm fit` (format version {version}) from {pieces} labelled pieces.
{needs}
    weight(Question, Rule, Weight): the higher the weight, the more the rule speaks for
    its subject. A rule that is not listed weighs nothing. Edit them freely.
*/
:- retractall(weight(_, _, _)).
"""


class Schedule(NamedTuple):
    """The first three say what it costs to move a weight by 1 from where it started. It moves only if that pays."""

    general: float
    correction: float
    squared: float
    updates: int


class Batch(NamedTuple):
    potentials: Potentials
    answers: Ints
    """Each row's true state, or -1."""
    margins: Floats
    """By how much each true state should lead. Asking for a lead spends the weights on the close cases."""


def learn(batch: Batch, start: Floats, schedule: Schedule, guess: Floats | None = None) -> Floats:
    """The search begins at `guess`. The same input gives the same weights."""
    potentials, answers, margins = batch
    rows = np.arange(len(answers))
    answers = np.where(potentials.allowed[rows, answers] & (potentials.allowed.sum(axis=1) > 1), answers, -1)
    if potentials.chained:
        stops = np.cumsum(potentials.lengths)
        piece, chunk = spread(np.zeros_like(stops), -(-potentials.lengths // CHUNK))
        first = (stops - potentials.lengths)[piece] + CHUNK * chunk
        last = np.minimum(first + CHUNK, stops[piece])
        useful = np.maximum.reduceat(answers, first) >= 0
        first, last, size = first[useful], last[useful], CHUNKS_A_BATCH
    else:
        first = rows[answers >= 0]
        last, size = first + 1, CHUNK * CHUNKS_A_BATCH
    if not len(first):
        return start

    rng = np.random.default_rng(0)
    batches = []
    for chosen in np.array_split(rng.permutation(len(first)), -(-len(first) // size)):
        rows = spread(first[chosen], last[chosen])[1]
        batches.append(Batch(potentials.of_rows(rows, last[chosen] - first[chosen]), answers[rows], margins[rows]))

    def descend(moved: Floats, costs: Floats, updates: int) -> Floats:
        order = np.concatenate([rng.permutation(len(batches)) for _ in range(updates // len(batches) + 1)])
        mean, square = np.zeros(len(start)), np.zeros(len(start))
        for update, index in enumerate(order[:updates], 1):
            slope = len(batches) * gradient(batches[index], start + moved) + schedule.squared * moved
            mean += 0.15 * (slope - mean)
            square += 0.02 * (slope**2 - square)
            step = RATE * (1.01 - update / updates) / (np.sqrt(square / (1 - 0.98**update)) + 0.1)
            moved = moved - step * mean / (1 - 0.85**update)
            moved = np.sign(moved) * np.maximum(abs(moved) - step * costs, 0)
        return np.where(abs(moved) > LEAST, moved, 0)

    costs = np.full(len(start), schedule.general, dtype=float)
    costs[list(potentials.rules.corrections)] = schedule.correction
    costs[potentials.rules.fixed != 0] = np.inf
    updates = min(schedule.updates, MOST_PASSES * len(batches)) if potentials.chained else schedule.updates
    moved = descend((start if guess is None else guess) - start, costs, updates)
    # The costs pick the weights, but also shrink them. Those that were kept are now fitted nearly freely.
    return np.round(start + descend(moved, np.where(moved, costs / 8, np.inf), updates // 3), 2)


def gradient(batch: Batch, weights: Floats) -> Floats:
    """Of the answers' negative log-likelihood: each weight's expected use, less its use given the answers."""
    potentials, answers, margins = batch
    free = potentials.trellis(weights)
    told = free.through(answers)
    known = np.flatnonzero(answers >= 0)
    free.scores[known, answers[known]] -= margins[known]
    moves, changes = (a - b for a, b in zip(free.expected_transitions(), told.expected_transitions()))
    return potentials.uses(free.marginals() - told.marginals(), moves, changes)


SCHEDULES = {
    "chord": Schedule(general=32, correction=80, squared=4, updates=500),
    "home": Schedule(general=0.3, correction=1, squared=1, updates=400),
    "key": Schedule(general=25, correction=60, squared=4, updates=400),
    "form": Schedule(general=15, correction=0, squared=1, updates=400),
    "inversion": Schedule(general=40, correction=0, squared=1, updates=400),
    "cadence": Schedule(general=10, correction=0, squared=1, updates=400),
}


class Fitted(NamedTuple):
    weights: dict[str, Floats]
    inverse_temperature: float


@one_thread()
def fit(labelled: Sequence[Piece], theory: Theory, from_scratch: bool, report: Callable[[str], object]) -> Fitted:
    """Each stage learns from the analyser's own earlier answers, faults and all, as it will meet them in use.

    Unless `from_scratch`, weights stay at the theory's values wherever the labels do not pay for a change.
    """
    decoder = Decoder([piece.unlabelled() for piece in labelled], theory)
    line, book = decoder.line, decoder.book
    truth = clamps(line, labelled, book)
    weights: dict[str, Floats] = {}
    for number, stage in enumerate(STAGES):
        report(f"Fitting {number + 1} of {len(STAGES)}: {stage}")
        windows, schedule = decoder.windows(stage), SCHEDULES[stage]
        answers = _answers(stage, truth, decoder)[windows.start]
        margins = np.where(line.metre[windows.start] == OFFBEAT, 0.0, MARGINS.get(stage, 0.0))
        batch = Batch(decoder.potentials(stage, windows), answers, margins)
        if stage in STAGES[number + 1 :]:  # a first pass, which the later one refines
            schedule = schedule._replace(updates=schedule.updates // 2)
        weights[stage] = learn(batch, book[stage].weights * (not from_scratch), schedule, weights.get(stage))
        decoder.decide(stage, weights[stage])
    return Fitted(weights, _calibrated(decoder, truth["chord"]) if from_scratch else book.inverse_temperature)


def _calibrated(decoder: Decoder, chords: Ints) -> float:
    """The scale of the chord scores at which the mean confidence equals the share of beats that are right."""
    steps = decoder.line.beat_edges[:-1]
    steps = steps[chords[steps] >= 0]
    right = np.mean(decoder.assignment["chord"][steps] == chords[steps])
    index = bisect_left(
        INVERSE_TEMPERATURES[:-1],
        right,
        key=lambda inverse_temperature: decoder.confidence(inverse_temperature)[steps].mean(),
    )
    return INVERSE_TEMPERATURES[index]


def _answers(stage: str, truth: dict[str, Ints], decoder: Decoder) -> Ints:
    line = decoder.line
    free = np.full(len(line), FREE)
    answers = truth.get(stage, free)
    if stage in ("form", "inversion"):  # these labels count from the true root
        return np.where(truth.get("chord", free) == decoder.assignment["chord"], answers, FREE)
    if stage == "cadence":  # no mark means no cadence, but not beside a mark or in a piece that has none
        marked = answers[line.beat_edges[:-1]] > 0
        beside = (np.roll(marked, 1) | np.roll(marked, -1))[line.beat]
        has_marks = (np.maximum.reduceat(answers, line.piece_edges[:-1]) > 0)[line.piece]
        return np.where((answers > 0) | beside | ~has_marks, answers, 0)
    return answers


def weights_text(fitted: Fitted, theory: Theory, pieces: int) -> Iterator[str]:
    names = ", ".join(name.replace("*/", "* /") for name, _ in theory.record)
    needs = f"    Load it after the theory that it was fitted with: {names}.\n" if names else ""
    yield HEADER.format(version=VERSION, pieces=pieces, needs=needs)
    book = theory.derived(RuleBook)
    for stage, weights in fitted.weights.items():
        rules = zip(book[stage].sources.items(), weights.tolist())
        used = sorted((source, name.count(","), name, weight) for (name, source), weight in rules if weight)
        for _, group in groupby(used, lambda rule: rule[0]):
            yield "\n" + "".join(f"weight({stage}, {name}, {weight:.2f}).\n" for *_, name, weight in group)
    yield f"\nweight(confidence, sharpness, {fitted.inverse_temperature:.2f}).\n"
