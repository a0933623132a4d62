"""Fit each stage's weights so that the labels are probable, and write them as Prolog.

## Fitting the weights

Each of the analyser's questions is a conditional random field, fitted by proximal Adam. The true answer is asked to
lead by a margin. An L1 penalty keeps most weights where they started, and is higher for what a rule adds in one idiom.
So a new rule needs some dozens of examples to gain weight, and `--from-scratch` needs some hundreds of pieces. The
same labels give the same weights on the same machine. `make weights MUSIC=FOLDER` makes the shipped ones.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, groupby
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.clamps import FREE
from pyharm.analysis.crf.decode_stages import REVISED, STAGES, Decoder, by_idiom, path_confidence
from pyharm.analysis.crf.examples import Batch, Examples, Portion, TrainingSet
from pyharm.analysis.crf.rules import RuleBook
from pyharm.arrays import Floats, Ints, one_thread, spread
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
    """The penalties on a weight's distance from where it started, and the length of the search."""

    general: float
    """The L1 penalty on a rule's own weight."""
    correction: float
    """That on a note rule's weight for one quality and interval."""
    idiom: float
    """That on what a rule adds in one idiom."""
    squared: float
    """The L2 penalty on each of them."""
    updates: int


def _batches(examples: Examples, rng: "np.random.Generator") -> list[Callable[[], Batch]]:
    """The rows that can teach something, in chunks of one chain. A batch is copied out only while it is in use."""
    potentials, answers, _ = examples.packed
    rows = np.arange(len(answers))
    answers = np.where(potentials.allowed[rows, answers] & (potentials.allowed.sum(axis=1) > 1), answers, FREE)
    lengths = potentials.lengths if potentials.chained else np.ones_like(rows)
    stops = np.cumsum(lengths)
    chain, chunk = spread(np.zeros_like(stops), -(-lengths // CHUNK))
    first = (stops - lengths)[chain] + CHUNK * chunk
    last = np.minimum(first + CHUNK, stops[chain])
    useful = np.maximum.reduceat(answers, first) >= 0
    first, last = first[useful], last[useful]

    def batch(chosen: Ints) -> Batch:
        rows = spread(first[chosen], last[chosen])[1]
        return examples.batch(rows, last[chosen] - first[chosen])._replace(answers=answers[rows])

    count = -(-int((last - first).sum()) // BATCH_ROWS)
    return [partial(batch, chosen) for chosen in np.array_split(rng.permutation(len(first)), count)] if count else []


def learn(
    examples: Sequence[tuple[int, Examples]],
    start: Floats,
    costs: Floats,
    schedule: Schedule,
    guess: Floats | None = None,
) -> Floats:
    """Weights are shaped as `Rules.weights`, and so are the `costs` of moving them by 1 from `start`.

    `examples` are paired with their idiom's number. The search begins at `guess`.
    """
    rng = np.random.default_rng(0)
    batches: dict[int, list[Callable[[], Batch]]] = {}
    for idiom, each in examples:
        if own := _batches(each, rng):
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
    if any(each.packed.potentials.chained for _, each in examples):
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
    moves: Floats = np.zeros(0)
    changes = moves
    if potentials.chained:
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


class ChordsFound(NamedTuple):
    """In one portion of the labelled music."""

    trellis: Trellis
    path: Ints
    beats: Ints
    """The steps that start a beat with a labelled chord."""
    right: int
    """On how many of those the path agrees with the label."""

    @classmethod
    def of(cls, portion: Portion, decoder: Decoder) -> "ChordsFound":
        truth, beats, decision = portion.truth["chord"], decoder.line.beat_edges[:-1], decoder.decisions["chord"]
        beats = beats[truth[beats] >= 0]
        return cls(decision.trellis, decision.path, beats, int((decision.path == truth)[beats].sum()))


def _calibrated(found: Sequence[ChordsFound]) -> float:
    """The scale of the chord scores at which the mean confidence equals the share of beats that are right."""

    def expected(scale: float) -> float:
        return sum(float(path_confidence(each.trellis, each.path, scale)[each.beats].sum()) for each in found)

    right = float(sum(each.right for each in found))
    return INVERSE_TEMPERATURES[bisect_left(INVERSE_TEMPERATURES[:-1], right, key=expected)]


class Trainer:
    """Each stage learns from the analyser's own earlier answers, faults and all, as it will meet them in use.

    Unless `from_scratch`, a weight leaves the theory's value only if that clearly improves agreement with the labels.
    """

    def __init__(self, labelled: Sequence[Piece], theory: Theory, from_scratch: bool) -> None:
        self.book, self.from_scratch = theory.derived(RuleBook), from_scratch
        self.music = {
            theory.idioms().index(idiom): TrainingSet([labelled[place] for place in places], theory, idiom)
            for idiom, places in by_idiom(labelled, theory).items()
        }
        self.weights: dict[str, Floats] = {}
        self.inverse_temperature = self.book.inverse_temperature
        self._first_passes: dict[str, dict[int, Examples]] = {}

    def train(self, number: int) -> None:
        """Fit and decode the stage at this place in STAGES."""
        stage, last_pass = STAGES[number], STAGES[number] not in STAGES[number + 1 :]
        earlier = self._first_passes.pop(stage, {})
        examples = {idiom: music.examples(stage, earlier.get(idiom)) for idiom, music in self.music.items()}
        if stage not in REVISED:
            earlier.clear()
        if not last_pass:
            self._first_passes[stage] = dict(examples)
        self.weights[stage] = self._learned(stage, examples, earlier, last_pass)
        found = []
        for idiom, music in self.music.items():
            for portion, decoder in music.decide(stage, self.weights[stage], examples.pop(idiom)):
                if stage == "chord" and last_pass and self.from_scratch and stage in portion.truth:
                    found.append(ChordsFound.of(portion, decoder))
        if found:
            self.inverse_temperature = _calibrated(found)

    def _learned(
        self, stage: str, examples: dict[int, Examples], earlier: dict[int, Examples], last_pass: bool
    ) -> Floats:
        rules, schedule = self.book[stage], SCHEDULES[stage]
        start, costs = rules.weights * (not self.from_scratch), np.full(rules.weights.shape, float(schedule.idiom))
        costs[0] = schedule.general
        costs[:, list(rules.corrections)] = [[schedule.correction], *[[np.inf]] * (len(costs) - 1)]
        costs[:, rules.fixed.any(axis=0)] = np.inf
        if not last_pass:  # the later one refines it
            schedule = schedule._replace(updates=schedule.updates // 2)
        elif earlier:  # the weights must serve both passes, so the labels count twice
            costs, schedule = 2 * costs, schedule._replace(squared=2 * schedule.squared)
        return learn([*earlier.items(), *examples.items()], start, costs, schedule, self.weights.get(stage))


@one_thread()
def fit(labelled: Sequence[Piece], theory: Theory, from_scratch: bool, report: Callable[[str], object]) -> Fitted:
    trainer = Trainer(labelled, theory, from_scratch)
    for number, stage in enumerate(STAGES):
        report(f"Fitting {number + 1} of {len(STAGES)}: {stage}")
        trainer.train(number)
    return Fitted(trainer.weights, trainer.inverse_temperature)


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
