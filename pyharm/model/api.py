"""Train models, question them, and compose from them."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pyharm.analysis.analyser import NORMAL_FORMS
from pyharm.compose.composer import compose, key_and_meter
from pyharm.corpus.analyses import Analyses, Pieces, resumable, streams, with_theory
from pyharm.errors import PyharmError
from pyharm.files import PathLike
from pyharm.files.guard import refuse_overwrite
from pyharm.lm.ngrams import NGrams
from pyharm.model import evaluation
from pyharm.model.chord_statistics import BassCounts, count_basses
from pyharm.model.evaluation import Classification, Evaluation, LearningCurve, TokenisedPiece
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.part_counts import PartCounts, PartWriting, count_parts
from pyharm.model.settings import MIXTURE, ModelSettings
from pyharm.model.storage import load_model, save_model
from pyharm.model.tokens import Progression, TrainingExample, token_names, typed_harmonies
from pyharm.options import CompositionOptions, CorpusOptions, TrainingOptions
from pyharm.piece import NO_CHORD, Piece
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory, TheoryLike, as_theory

Name = TypeVar("Name")


def _tokenised(pieces: Pieces, theory: Theory | None, normal_form: str) -> list[TokenisedPiece]:
    """Pieces that the caller holds anyway are not packed."""
    pack = partial(TokenisedPiece.packed, normal_form=normal_form)
    tokenised: list[TokenisedPiece] = []
    for stream in streams(pieces, CorpusOptions(theory=theory, normal_form=normal_form)):
        if isinstance(stream, Analyses):
            tokenised += stream.results(pack)
        else:
            tokenised += (
                pack(p) if isinstance(pieces, Iterator) else TokenisedPiece.of(p, normal_form) for p in stream
            )
    return tokenised


@dataclass(frozen=True)
class _Counted:
    """From a piece to plain data, which a worker can send and a journal can keep."""

    normal_form: str

    def __call__(self, piece: Piece) -> list[Any]:
        return [TrainingExample.of(piece, self.normal_form).stored(), dict(count_basses(piece)), count_parts(piece)]


class Model:
    """A language model of harmony, for each mode. Make one with `train` or `Model.load`."""

    def __init__(self, harmony: HarmonyModel, theory: Theory | None = None) -> None:
        self.harmony, self._theory = harmony, theory

    def __repr__(self) -> str:
        pieces = ", ".join(f"{count} in {mode}" for mode, count in self.modes.items())
        return f"<Model: {self.settings}; pieces: {pieces}>"

    @classmethod
    def load(cls, path: PathLike, *, theory: TheoryLike = None) -> "Model":
        """Open a file from `save` or `pyharm train`. Give the theory that it was trained with, if that adds chords."""
        return cls(load_model(Path(path)), as_theory(theory) if theory else None)

    def save(self, path: PathLike) -> None:
        """Write the model as JSON."""
        save_model(self.harmony, Path(path))

    @property
    def theory(self) -> Theory:
        return as_theory(self._theory)

    @property
    def settings(self) -> ModelSettings:
        return self.harmony.settings

    @property
    def modes(self) -> dict[str, int]:
        """How many pieces the model learned from in each mode."""
        return dict(self.harmony.modes)

    def ngrams(self, mode: str) -> NGrams:
        """The n-grams of one mode, over harmonies and boundary symbols. For the mixture: the plain trigrams."""
        return self.harmony.ngrams(mode)

    def tokens(self, piece: Piece) -> list[object]:
        """The piece as this model sees it, with boundary symbols."""
        return [*self.harmony.string(Progression.of(piece, self.settings.normal_form))]

    def _log_probability(self, piece: Piece) -> tuple[float, int]:
        """With the number of transitions that it is made of."""
        if self.settings.smoothing == MIXTURE:
            result = self.evaluate(piece)
            return -result.bits_per_beat * result.beats * math.log(2), result.beats
        tokens = self.tokens(piece)
        return self.ngrams(piece.mode).log_probability(tokens), len(tokens) + 1

    def probability(self, piece: Piece) -> float:
        """Equation 2: the probability of the annotated piece, or for the mixture that of its triads."""
        return math.exp(self._log_probability(piece)[0])

    def mean_probability(self, piece: Piece) -> float:
        """Equation 4: the geometric mean of the probabilities of its transitions."""
        total, transitions = self._log_probability(piece)
        return math.exp(total / transitions)

    def length_probability(self, bars: int, mode: str) -> float:
        """§11.8: the probability that a piece has this many bars, from the lengths learned and a curve around them."""
        return self.harmony.lengths(mode).probability(bars)

    def score(self, piece: Piece) -> float:
        """§11.8: equation 4 times the probability of the piece's length, to compare pieces of any lengths."""
        bars = len(Progression.of(piece, self.settings.normal_form).bars)
        return self.mean_probability(piece) * self.length_probability(bars, piece.mode)

    def _tokenised(self, pieces: Pieces) -> list[TokenisedPiece]:
        return _tokenised(pieces, self._theory, self.settings.normal_form)

    def evaluate(self, pieces: Pieces = None, *, folds: int | None = None) -> Evaluation:
        """The cost of each beat's triad, given the metre and the chords before it.

        With `folds`, cross-validate: models with these settings are trained on the other pieces given.
        """
        if folds is None:
            return evaluation.evaluate(self.harmony, self._tokenised(pieces))
        return evaluation.cross_validate(self.harmony, self._tokenised(pieces), folds)

    def learning_curve(self, pieces: Pieces = None, *, folds: int = 3) -> LearningCurve:
        """§3.5: cross-validate these settings on an eighth, a quarter, half and all of the pieces."""
        return evaluation.learning_curve(self.harmony, self._tokenised(pieces), folds)

    def next_chords(self, before: Piece | str, key: str | None = None, meter: str | None = None) -> dict[str, float]:
        """The probability of each triad on the next beat, the likeliest first.

        `before` is a piece, or a numeral for each beat from a downbeat on, as in "i . iv | V".
        """
        form, model = self.settings.normal_form, self.harmony
        if isinstance(before, str):
            home, time = key_and_meter(model, self.theory, key, meter)
            piece = Progression.barred(typed_harmonies(before, home.mode, form, self.theory), home.mode, time)
        else:
            piece = Progression.of(before, form)
            model = model.apart_from([piece])
        room = bool(piece.bars) and len(piece.bars[-1]) < Meter.parse(piece.meter).beats
        whole, last = (piece.bars[:-1], piece.bars[-1]) if room else (piece.bars, ())
        (rows,) = model.predictions([piece._replace(bars=(*whole, (*last, NO_CHORD)))])
        names = token_names(model.vocabulary.triads, piece.mode, self.theory)
        ranked = sorted(zip(names.values(), rows[-1].tolist()), key=lambda pair: -pair[1])
        return {name: chance for name, chance in ranked if chance}

    def compose(self, bars: int | str | None = None, key: str | None = None, **options: Any) -> Piece:
        """Compose one piece: by default in D minor, and in the corpus's commonest metre.

        With bars="corpus", the length is drawn from those of the corpus. The options are `CompositionOptions`.
        """
        if "count" in options:
            raise PyharmError("compose gives one piece. For several, call compose_many(count).")
        return self.compose_many(1, bars, key, **options)[0]

    def compose_many(
        self, count: int, bars: int | str | None = None, key: str | None = None, **options: Any
    ) -> list[Piece]:
        """Compose `count` pieces. The first is the one that `compose` gives for the same seed."""
        given = {name: value for name, value in options.items() if value is not None}
        request = CompositionOptions.of(given | {"count": count, "bars": bars, "key": key})
        return compose(self.harmony, as_theory(request.theory or self.theory), request)


def train(pieces: Pieces = None, *, theory: TheoryLike = None, output: PathLike | None = None, **options: Any) -> Model:
    """Learn from analysed pieces or from paths; by default, from the embedded sarabandes.

    The options are `TrainingOptions`. The default model is the mixture, which leans on the embedded pieces unless
    `background` is false. An `order` asks for n-grams, with modified Kneser-Ney smoothing unless another is named.
    The model composes with `theory`, or else with the one that analysed the first piece.
    With `output`, the model is saved there, and an interrupted call resumes when it is repeated.
    """
    asked = TrainingOptions.of(options)
    settings, normal_form = ModelSettings.of(asked), asked.normal_form
    given = own = as_theory(theory) if theory else None
    examples: list[TrainingExample] = []
    writing, dances = PartWriting(), [first.spellings for first, *_ in as_theory(given).dances.values()]

    def learn(example: TrainingExample, basses: BassCounts, counts: PartCounts | None) -> None:
        examples.append(example)
        writing.add(basses, counts, dances)

    with resumable(None if output is None else Path(output)) as journal:
        for stream in streams(pieces, CorpusOptions(theory=given, normal_form=normal_form)):
            if isinstance(stream, Analyses):
                refuse_overwrite(None if output is None else Path(output), stream.inputs)
                made_with: Theory | None = stream.theory
                with closing(stream.results(_Counted(normal_form), journal)) as results:
                    for example, basses, counts in results:
                        learn(TrainingExample.parse(example), basses, counts and PartCounts(*counts))
            else:
                made_with, stream = with_theory(stream)
                for piece in stream:
                    learn(TrainingExample.of(piece, normal_form), count_basses(piece), count_parts(piece))
            own = own or made_with
        rules = as_theory(own)
        settings = replace(settings, phrase_bars=rules.phrase_bars())
        harmony = replace(HarmonyModel.train(examples, settings, rules, asked.background), part_writing=writing)
        if output is not None:
            save_model(harmony, Path(output), None if journal is None else journal.folder)
    return Model(harmony, own)


def classified(models: Mapping[str, Model], pieces: Pieces) -> list[Classification]:
    if not models:
        raise PyharmError("There are no models to choose from. Give at least two.")
    first, form = next(iter(models.values())), richest_form(models.values())
    harmonies = {name: model.harmony for name, model in models.items()}
    return evaluation.classify(harmonies, _tokenised(pieces, first.theory, form), form)


def richest_form(models: Iterable[Model]) -> str:
    """The normal form that pieces need, to be judged by all these models."""
    return max((model.settings.normal_form for model in models), key=NORMAL_FORMS.index)


def classify(models: Mapping[Name, Model | PathLike], pieces: Pieces) -> list[dict[Name, float]]:
    """For each piece, its bits a beat under each model, the best fit first. A model may be given as its file."""
    if not isinstance(models, Mapping):
        raise PyharmError('Give the models as a dictionary, such as {"Corelli": "corelli.json", "Bach": model}.')
    names = {str(number): name for number, name in enumerate(models)}
    loaded = (model if isinstance(model, Model) else Model.load(model) for model in models.values())
    return [{names[n]: bits for n, bits in fit.bits.items()} for fit in classified(dict(zip(names, loaded)), pieces)]
