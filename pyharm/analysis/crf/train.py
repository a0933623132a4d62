"""Fit each stage's weights by proximal Adam, so that the labels are probable, and write them as Prolog."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, groupby
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.clamps import FREE, clamps
from pyharm.analysis.crf.decode_stages import REVISED, STAGES, Decoder, by_idiom, path_confidence
from pyharm.analysis.crf.potentials import Potentials
from pyharm.analysis.crf.rules import RuleBook
from pyharm.analysis.crf.timeline import OFFBEAT, Timeline
from pyharm.arrays import Bools, Floats, Ints, one_thread, spread
from pyharm.lm.trellis import Trellis
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

CHUNK = 96
"""Pieces are cut into runs of this many rows, so that each update sees many pieces."""
BATCH_ROWS = 1536
"""Each update sees so many of each idiom."""
MOST_PASSES = 80
RATE = 0.05
LEAST = 0.06
"""A weight that moves less than this stays where it was."""
MARGINS = {"chord": 3.0, "home": 4.0, "key": 2.5, "form": 2.0, "inversion": 3.0}
"""The lead asked of a true answer on each beat. Between beats it is half that."""
INVERSE_TEMPERATURES = [fiftieths / 50 for fiftieths in range(5, 51)]

VERSION = 1
HEADER = """\
/*  Weights written by `pyharm fit` (format version {version}) from {pieces} labelled pieces.
{needs}
    weight(Question, Rule, Weight): the higher the weight, the more the rule speaks for
    its subject. A rule that is not listed weighs nothing. The weight of in(Idiom, Rule) is
    added in music of that idiom. Edit them freely.
*/
:- retractall(weight(_, _, _)).
"""


class Schedule(NamedTuple):
    """The first four say what it costs to move a weight by 1 from where it started. It moves only if that pays."""

    general: float
    correction: float
    idiom: float
    squared: float
    updates: int


class Batch(NamedTuple):
    potentials: Potentials
    answers: Ints
    """Each row's true state, or -1."""
    margins: Floats
    """By how much each true state should lead. Asking for a lead spends the weights on the close cases."""


def _batches(whole: Batch, rng: "np.random.Generator") -> list[Callable[[], Batch]]:
    """The rows that can teach something, in chunks of one chain. A batch is copied out only while it is in use."""
    potentials, answers, margins = whole
    rows = np.arange(len(answers))
    answers = np.where(potentials.allowed[rows, answers] & (potentials.allowed.sum(axis=1) > 1), answers, -1)
    lengths = potentials.lengths if potentials.chained else np.ones_like(rows)
    stops = np.cumsum(lengths)
    chain, chunk = spread(np.zeros_like(stops), -(-lengths // CHUNK))
    first = (stops - lengths)[chain] + CHUNK * chunk
    last = np.minimum(first + CHUNK, stops[chain])
    useful = np.maximum.reduceat(answers, first) >= 0
    first, last = first[useful], last[useful]

    def batch(chosen: Ints) -> Batch:
        rows = spread(first[chosen], last[chosen])[1]
        return Batch(potentials.of_rows(rows, last[chosen] - first[chosen]), answers[rows], margins[rows])

    count = -(-int((last - first).sum()) // BATCH_ROWS)
    return [partial(batch, chosen) for chosen in np.array_split(rng.permutation(len(first)), count)] if count else []


def learn(
    wholes: Sequence[tuple[int, Batch]], start: Floats, costs: Floats, schedule: Schedule, guess: Floats | None = None
) -> Floats:
    """Weights are shaped as `Rules.weights`, and so are the `costs` of moving them by 1 from `start`.

    `wholes` pairs rows with their idiom's number. The search begins at `guess`. The same input gives the same weights.
    """
    rng = np.random.default_rng(0)
    batches: dict[int, list[Callable[[], Batch]]] = {}
    for idiom, whole in wholes:
        if own := _batches(whole, rng):
            batches.setdefault(1 + idiom, []).extend(own)
    if not batches:
        return start

    def descend(moved: Floats, costs: Floats, updates: int) -> Floats:
        turns = {row: cycle(rng.permutation(len(own)).tolist()) for row, own in batches.items()}
        mean, square = np.zeros(start.shape), np.zeros(start.shape)
        for update in range(1, updates + 1):
            slope, weights = np.zeros(start.shape), start + moved
            for row, own in batches.items():
                slope[row] = len(own) * gradient(own[next(turns[row])](), weights[0] + weights[row])
            slope[0] = slope.sum(axis=0)
            slope += schedule.squared * moved
            mean += 0.15 * (slope - mean)
            square += 0.02 * (slope**2 - square)
            step = RATE * (1.01 - update / updates) / (np.sqrt(square / (1 - 0.98**update)) + 0.1)
            step[1:] /= 2
            moved = moved - step * mean / (1 - 0.85**update)
            moved = np.sign(moved) * np.maximum(abs(moved) - step * costs, 0)
        return np.where(abs(moved) > LEAST, moved, 0)

    updates = schedule.updates
    if any(whole.potentials.chained for _, whole in wholes):
        updates = min(updates, MOST_PASSES * max(map(len, batches.values())))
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
    "chord": Schedule(general=40, correction=100, idiom=55, squared=12, updates=350),
    "home": Schedule(general=0.4, correction=1.2, idiom=3, squared=2, updates=300),
    "key": Schedule(general=35, correction=90, idiom=50, squared=25, updates=300),
    "form": Schedule(general=25, correction=60, idiom=45, squared=40, updates=200),
    "inversion": Schedule(general=30, correction=75, idiom=45, squared=40, updates=200),
    "cadence": Schedule(general=2, correction=0, idiom=5, squared=10, updates=400),
}


class Fitted(NamedTuple):
    weights: dict[str, Floats]
    inverse_temperature: float


class Trainer:
    """Each stage learns from the analyser's own earlier answers, faults and all, as it will meet them in use.

    Unless `from_scratch`, weights stay at the theory's values wherever the labels do not pay for a change.
    """

    def __init__(self, labelled: Sequence[Piece], theory: Theory, from_scratch: bool) -> None:
        self.book, self.from_scratch = theory.derived(RuleBook), from_scratch
        self.truths: dict[Decoder, dict[str, Ints]] = {}
        for idiom, places in by_idiom(labelled, theory).items():
            own = [labelled[place] for place in places]
            decoder = Decoder([piece.unlabelled() for piece in own], theory, idiom)
            self.truths[decoder] = clamps(decoder.line, own, self.book)
        self.weights: dict[str, Floats] = {}
        self.inverse_temperature = self.book.inverse_temperature
        self._first_pass: dict[str, list[tuple[int, Batch]]] = {}

    def train(self, number: int) -> None:
        """Fit and decode the stage at this place in STAGES."""
        stage = STAGES[number]
        rules, schedule, guess = self.book[stage], SCHEDULES[stage], self.weights.get(stage)
        largest_first = sorted(self.truths, key=lambda each: -len(each.line))  # while least else is held
        batches = {each.line.idiom: _whole(stage, self.truths[each], each.apart()) for each in largest_first}
        start, costs = rules.weights * (not self.from_scratch), np.full(rules.weights.shape, float(schedule.idiom))
        costs[0] = schedule.general
        costs[:, list(rules.corrections)] = [[schedule.correction], *[[np.inf]] * (len(costs) - 1)]
        costs[:, rules.fixed.any(axis=0)] = np.inf
        wholes = [(each.line.idiom, batches[each.line.idiom]) for each in self.truths]
        if stage in STAGES[number + 1 :]:  # a first pass, which the later one refines
            if stage in REVISED:
                self._first_pass[stage] = wholes
            schedule = schedule._replace(updates=schedule.updates // 2)
        elif first_pass := self._first_pass.pop(stage, []):  # the weights must serve both, so the labels count twice
            wholes, costs, schedule = first_pass + wholes, 2 * costs, schedule._replace(squared=2 * schedule.squared)
        self.weights[stage] = learn(wholes, start, costs, schedule, guess)
        for decoder in self.truths:
            decoder.decide(stage, self.weights[stage], batches[decoder.line.idiom].potentials)

    def finish(self, stage: str) -> None:
        """After a stage's last pass, its answers are all that later stages need."""
        trellises = {decoder: decoder.decisions.pop(stage).trellis for decoder in self.truths}
        if stage == "chord" and self.from_scratch:
            self.inverse_temperature = self._calibrated(trellises)

    def _calibrated(self, trellises: dict[Decoder, Trellis]) -> float:
        """The scale of the chord scores at which the mean confidence equals the share of beats that are right."""
        known = {
            decoder: beats[truth["chord"][beats] >= 0]
            for decoder, truth in self.truths.items()
            for beats in [decoder.line.beat_edges[:-1]]
            if "chord" in truth
        }
        right = sum(
            (each.assignment["chord"] == self.truths[each]["chord"])[beats].sum() for each, beats in known.items()
        )

        def expected(inverse_temperature: float) -> float:
            return sum(
                float(path_confidence(trellises[each], each.assignment["chord"], inverse_temperature)[beats].sum())
                for each, beats in known.items()
            )

        return INVERSE_TEMPERATURES[bisect_left(INVERSE_TEMPERATURES[:-1], right, key=expected)]


@one_thread()
def fit(labelled: Sequence[Piece], theory: Theory, from_scratch: bool, report: Callable[[str], object]) -> Fitted:
    trainer = Trainer(labelled, theory, from_scratch)
    for number, stage in enumerate(STAGES):
        report(f"Fitting {number + 1} of {len(STAGES)}: {stage}")
        trainer.train(number)
        if stage not in STAGES[number + 1 :]:
            trainer.finish(stage)
    return Fitted(trainer.weights, trainer.inverse_temperature)


def _whole(stage: str, truth: dict[str, Ints], decoder: Decoder) -> Batch:
    windows = decoder.windows(stage)
    margins = MARGINS.get(stage, 0.0) / (1 + (decoder.line.metre[windows.start] == OFFBEAT))
    potentials, answers = decoder.potentials(stage, windows), _answers(stage, truth, decoder)[windows.start]
    if stage == "cadence":
        answers = _arrivals(answers, potentials.allowed, decoder.line)
    return Batch(potentials, answers, margins)


def _answers(stage: str, truth: dict[str, Ints], decoder: Decoder) -> Ints:
    line = decoder.line
    free = np.full(len(line), FREE)
    answers = truth.get(stage, free)
    for earlier in {"form": ("chord",), "inversion": ("chord", "form")}.get(stage, ()):  # what the label takes as given
        answers = np.where(truth.get(earlier, free) == decoder.assignment[earlier], answers, FREE)
    return answers


def _arrivals(marks: Ints, allowed: Bools, line: Timeline) -> Ints:
    """The cadence to be found on each beat. One that can't arrive where it is marked may do so a beat away.

    No mark means no cadence, but not in a piece that has none.
    """
    piece = line.piece[line.beat_edges[:-1]]
    arrivals = np.where(np.isin(piece, piece[marks > 0]), 0, FREE)
    beats = np.flatnonzero(marks > 0)
    for shift in (-1, 0, 1):
        arrivals[np.clip(beats + shift, 0, len(marks) - 1)] = FREE
    for shift in (0, -1, 1):
        near = np.clip(beats + shift, 0, len(marks) - 1)
        fits = allowed[near, marks[beats]] & (piece[near] == piece[beats])
        arrivals[near[fits]], beats = marks[beats[fits]], beats[~fits]
    return arrivals


def weights_text(fitted: Fitted, theory: Theory, pieces: int) -> Iterator[str]:
    names = ", ".join(name.replace("*/", "* /") for name, _ in theory.record)
    needs = f"    Load it after the theory that it was fitted with: {names}.\n" if names else ""
    yield HEADER.format(version=VERSION, pieces=pieces, needs=needs)
    book = theory.derived(RuleBook)
    for stage, weights in fitted.weights.items():
        idioms = [None, *theory.idioms()]
        used = sorted(
            (source, name.count(","), name, row, weight)
            for row, own in enumerate(weights.tolist())
            for (name, source), weight in zip(book[stage].sources.items(), own)
            if weight
        )
        for _, group in groupby(used, lambda rule: rule[0]):
            yield "\n" + "".join(
                f"weight({stage}, {f'in({idioms[row]}, {name})' if row else name}, {weight:.2f}).\n"
                for *_, name, row, weight in group
            )
    yield f"\nweight(confidence, sharpness, {fitted.inverse_temperature:.2f}).\n"
