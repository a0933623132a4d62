"""How well a model predicts pieces: beat by beat, under cross-validation, and as its corpus grows (§3.5).

## Evaluating a model

A beat costs -log2 of the probability of its triad, given the metre and the chords before it. Boundary symbols cost
nothing, and a beat with no named chord is not counted. Numbered and cadence symbols would give away what is to come, so
such n-grams are evaluated with plain ones. An `mle` model can give a beat no probability: the cost is then `null` in
JSON, and `impossible_beats` counts such beats.

The pieces evaluated, and their doubles, first leave the mixture's background. They are recognised by file name or by
their chords, in any key. So an embedded piece's cost depends a little on which others are evaluated with it.

In cross-validation, exact copies and files named as doubles or variations stay in their movement's fold. `curve` calls
a corpus big enough once its second half saves under 1% of the held-out bits.
"""

import math
import pickle
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, batches
from pyharm.errors import PyharmError, check_range
from pyharm.io import plots
from pyharm.model.duplicates import family_numbers, near_duplicates
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.tokens import Progression
from pyharm.piece import Beat, Piece

PREDICTED_BEATS = 50_000
"""How many beats' distributions are held at once."""
CURVE_SHARES = (1 / 8, 1 / 4, 1 / 2, 1)
SATURATED = 0.01
"""A corpus is big enough once its second half saves less than this share of the bits."""
PLOTTED_PIECES = 8


class TokenisedPiece(NamedTuple):
    """A piece to evaluate. All must be known before any is scored, so those read from files are kept compressed."""

    progression: Progression
    kept: Piece | bytes

    @classmethod
    def of(cls, piece: Piece, normal_form: str) -> "TokenisedPiece":
        return cls(Progression.of(piece, normal_form), piece)

    @classmethod
    def packed(cls, piece: Piece, normal_form: str) -> "TokenisedPiece":
        """Without its score, in about a twentieth of the memory."""
        return cls(Progression.of(piece, normal_form), zlib.compress(pickle.dumps(piece.without_score()), 1))

    @property
    def piece(self) -> Piece:
        return _unpacked(self.kept) if isinstance(self.kept, bytes) else self.kept

    def in_form(self, normal_form: str) -> "TokenisedPiece":
        return self._replace(progression=Progression.of(self.piece, normal_form))


@dataclass(frozen=True, eq=False)
class Surprises:
    """One piece's beats, in bits. A harmony left unconverted has no triad to predict, and is left out."""

    tokenised: TokenisedPiece
    surprise: Floats
    """-log2 of the probability of each beat's triad."""
    entropy: Floats
    """The surprise that the model expected."""

    def __repr__(self) -> str:
        return f"<Surprises of {self.name}: {self.bits_per_beat:.3f} bits a beat>"

    @property
    def piece(self) -> Piece:
        return self.tokenised.piece

    @property
    def beats(self) -> tuple[Beat, ...]:
        return tuple(beat for beat in self.piece.beats if beat.root is not None)

    @property
    def name(self) -> str:
        return self.piece.title or self.piece.file or "A new piece"

    @property
    def bits_per_beat(self) -> float:
        return float(self.surprise.mean()) if len(self.surprise) else math.nan


@dataclass(frozen=True, eq=False)
class Evaluation:
    pieces: tuple[Surprises, ...]

    def __post_init__(self) -> None:
        if not self.beats:
            raise PyharmError("There is no named chord to evaluate. Give at least one piece that has some.")

    def __repr__(self) -> str:
        return f"<Evaluation: {self.bits_per_beat:.3f} bits a beat over {self.beats:,} beats>"

    @property
    def beats(self) -> int:
        return sum(len(piece.surprise) for piece in self.pieces)

    @property
    def impossible_beats(self) -> int:
        """Those to which the model gives no probability. Only an unsmoothed model has any."""
        return sum(int(np.isinf(piece.surprise).sum()) for piece in self.pieces)

    @property
    def bits_per_beat(self) -> float:
        """The cross-entropy."""
        return sum(float(piece.surprise.sum()) for piece in self.pieces) / self.beats

    @property
    def perplexity(self) -> float:
        return math.pow(2, self.bits_per_beat)

    @property
    def mean_probability(self) -> float:
        """Equation 4, over the beats."""
        return 1 / self.perplexity

    def figure(self) -> plots.Figure:
        """The surprise and entropy at each beat of the first pieces, as a matplotlib figure."""
        named = ((piece.name, piece.beats, piece.surprise, piece.entropy) for piece in self.pieces if piece.beats)
        return plots.surprise_plot(list(islice(named, PLOTTED_PIECES)), len(self.pieces))


class Classification(NamedTuple):
    piece: Piece
    """Its heading."""
    bits: dict[str, float]
    """A beat, under each model, the best first."""
    trained_on: list[str]
    """The models that learned from this piece, or from a double of it."""


class CurvePoint(NamedTuple):
    pieces: float
    """How many the models were trained on, on average."""
    trained_bits: float
    """A beat, on pieces that they were trained on."""
    held_out_bits: float


class LearningCurve(NamedTuple):
    points: tuple[CurvePoint, ...]

    @property
    def last_gain(self) -> float:
        """The share of held-out bits that the corpus's second half saves; 1 if they were infinite without it."""
        half, whole = (point.held_out_bits for point in self.points[-2:])
        return 1.0 if math.isinf(half) else 1 - whole / half if half else 0.0

    @property
    def big_enough(self) -> bool:
        return self.last_gain < SATURATED

    def figure(self) -> plots.Figure:
        """As a matplotlib figure."""
        return plots.curve_plot(*zip(*self.points))


def surprises(model: HarmonyModel, pieces: Sequence[TokenisedPiece]) -> Iterator[Surprises]:
    """The model is taken as it is, background and all."""
    for batch in batches(pieces, lambda each: each.progression.beats(), PREDICTED_BEATS):
        for each, rows in zip(batch, model.predictions(_progressions(batch))):
            triads = model.vocabulary.triad_codes(each.progression.harmonies())
            named = np.flatnonzero(triads >= 0)
            with np.errstate(divide="ignore"):
                bits = 0 - np.log2(np.minimum(rows[named], 1))
            entropy = (rows[named] * np.where(np.isinf(bits), 0, bits)).sum(axis=1)
            yield Surprises(each, bits[np.arange(len(named)), triads[named]], entropy)


def evaluate(model: HarmonyModel, pieces: Sequence[TokenisedPiece]) -> Evaluation:
    return Evaluation(tuple(surprises(model.apart_from(_progressions(pieces)), pieces)))


def classify(
    models: Mapping[str, HarmonyModel], pieces: Sequence[TokenisedPiece], normal_form: str
) -> list[Classification]:
    """The pieces are in `normal_form`, which is rich enough for every model."""
    bits, known = [], {}
    for name, model in models.items():
        own = model.settings.normal_form
        suited = pieces if own == normal_form else [each.in_form(own) for each in pieces]
        bits.append([piece.bits_per_beat for piece in evaluate(model, suited).pieces])
        known[name] = near_duplicates(_progressions(suited), model.progressions)
    return [
        Classification(
            each.piece.heading(),
            dict(sorted(zip(models, row), key=lambda pair: pair[1])),
            [name for name in models if number in known[name]],
        )
        for number, (each, *row) in enumerate(zip(pieces, *bits))
    ]


def cross_validate(model: HarmonyModel, pieces: Sequence[TokenisedPiece], folds: int) -> Evaluation:
    """Score each piece by a model with these settings and this background, trained on the other folds."""
    progressions = _progressions(pieces)
    model = model.apart_from(progressions)
    scored: dict[int, Surprises] = {}
    for held, kept in _folds(model, progressions, folds):
        trained = model.with_pieces(progressions[n] for n in kept)
        scored.update(zip(held, surprises(trained, [pieces[n] for n in held])))
    return Evaluation(tuple(scored[n] for n in range(len(progressions))))


def learning_curve(model: HarmonyModel, pieces: Sequence[TokenisedPiece], folds: int) -> LearningCurve:
    """Cross-validate on a growing share of each mode's pieces."""
    progressions = _progressions(pieces)
    model = model.apart_from(progressions)
    points = []
    for share in CURVE_SHARES:
        sizes, known, unknown = [], list[Surprises](), list[Surprises]()
        for fold, (held, kept) in enumerate(_folds(model, progressions, folds)):
            order = np.random.default_rng(fold).permutation(kept).tolist()
            by_mode = [
                [n for n in order if progressions[n].mode == mode] for mode in {progressions[n].mode: 0 for n in kept}
            ]
            drawn = {n for group in by_mode for n in group[: math.ceil(share * len(group))]}
            used = [n for n in order if n in drawn]
            trained = model.with_pieces(progressions[n] for n in used)
            sizes.append(len(used))
            known += surprises(trained, [pieces[n] for n in used[: len(held)]])
            unknown += surprises(trained, [pieces[n] for n in held])
        bits = (Evaluation(tuple(scored)).bits_per_beat for scored in (known, unknown))
        points.append(CurvePoint(sum(sizes) / folds, *bits))
    if points[-1].pieces == points[-2].pieces:
        raise PyharmError("There are too few pieces for a learning curve. Give at least three in one mode.")
    return LearningCurve(tuple({point.pieces: point for point in points}.values()))


def _folds(model: HarmonyModel, pieces: Sequence[Progression], folds: int) -> Iterator[tuple[list[int], list[int]]]:
    """The pieces held out and those kept. Families stay whole, and each mode is dealt evenly over the folds."""
    family = family_numbers(pieces)
    mode_of = {number: piece.mode for number, piece in zip(family, pieces)}
    if len(mode_of) < 2:
        raise PyharmError("Cross-validation needs at least two different pieces. Give more.")
    leaning = {piece.mode for piece in model.background}
    for mode, count in Counter(mode_of.values()).items():
        if count == 1 and mode not in leaning and not model.settings.pool_modes:
            raise PyharmError(
                f"Only one piece is in {mode}, so it cannot be held out. Add another, or keep to one mode."
            )
    check_range("The number of folds", folds, 2, len(mode_of))
    turn = {number: place % folds for place, number in enumerate(sorted(mode_of, key=lambda n: (mode_of[n], n)))}
    for fold in range(folds):
        held = [turn[number] == fold for number in family]
        yield [n for n, out in enumerate(held) if out], [n for n, out in enumerate(held) if not out]


def _progressions(pieces: Sequence[TokenisedPiece]) -> list[Progression]:
    return [each.progression for each in pieces]


@lru_cache(maxsize=8)
def _unpacked(kept: bytes) -> Piece:
    piece: Piece = pickle.loads(zlib.decompress(kept))
    return piece
