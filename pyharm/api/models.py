"""Train models, and compose from them."""

import os
from collections.abc import Iterable
from pathlib import Path

from pyharm.analysis.reading import Reading
from pyharm.api.pieces import Piece, analyse_all, as_piece, embedded
from pyharm.compose.composer import compose
from pyharm.files import PathLike
from pyharm.language.ngrams import NGrams
from pyharm.model.harmony_model import HarmonyModel, Settings
from pyharm.model.storage import load_model, save_model
from pyharm.model.tokens import Progression
from pyharm.theory.theory import Theory, built_in


class Model:
    """A language model of harmony, for each mode. Make one with `train` or `Model.load`."""

    def __init__(self, model: HarmonyModel, theory: Theory | None = None) -> None:
        self._model, self._theory = model, theory

    def __repr__(self) -> str:
        pieces = ", ".join(f"{count} in {mode}" for mode, count in self._model.modes.items())
        settings = self._model.settings
        return f"<Model of order {settings.order}, {settings.annotation} annotation; pieces: {pieces}>"

    @classmethod
    def load(cls, path: PathLike, *, theory: Theory | None = None) -> "Model":
        return cls(load_model(Path(path)), theory)

    def save(self, path: PathLike) -> None:
        save_model(self._model, Path(path))

    @property
    def modes(self) -> dict[str, int]:
        """How many pieces the model learned from in each mode."""
        return dict(self._model.modes)

    def ngrams(self, mode: str) -> NGrams:
        """The n-grams of one mode, over harmonies and boundary symbols."""
        return self._model.ngrams(mode)

    def tokens(self, piece: Reading) -> list[object]:
        """The piece as this model sees it, with boundary symbols."""
        return [*self._model.string(Progression.of(piece, self._model.settings.normal_form))]

    def probability(self, piece: Reading) -> float:
        """Equation 2: the probability of the annotated piece."""
        return self.ngrams(piece.mode).probability(self.tokens(piece))

    def mean_probability(self, piece: Reading) -> float:
        """Equation 4: the geometric mean of the probabilities of its transitions."""
        return self.ngrams(piece.mode).mean_probability(self.tokens(piece))

    def compose(
        self,
        bars: int = 24,
        key: str | None = None,
        *,
        meter: str | None = None,
        seed: int | None = None,
        generator: str = "exact",
        theory: Theory | None = None,
    ) -> Piece:
        """Compose one piece: by default in D minor, and in the corpus's commonest metre."""
        return self.compose_many(1, bars, key, meter=meter, seed=seed, generator=generator, theory=theory)[0]

    def compose_many(
        self,
        count: int,
        bars: int = 24,
        key: str | None = None,
        *,
        meter: str | None = None,
        seed: int | None = None,
        generator: str = "exact",
        theory: Theory | None = None,
    ) -> list[Piece]:
        """Compose `count` pieces. The first is the one that `compose` gives for the same seed."""
        theory = theory or self._theory or built_in()
        readings = compose(
            self._model, theory, bars=bars, key=key, meter=meter, count=count, seed=seed, generator=generator
        )
        return [as_piece(reading, theory) for reading in readings]


def train(
    pieces: PathLike | Iterable[Reading | PathLike] | None = None,
    *,
    order: int = Settings.order,
    smoothing: str = Settings.smoothing,
    annotation: str = Settings.annotation,
    normal_form: str = Settings.normal_form,
    pool_modes: bool = False,
    theory: Theory | None = None,
) -> Model:
    """Learn from analysed pieces or from paths; by default, from the embedded sarabandes.

    The model composes with `theory`, or else with the one that analysed the first piece.
    """
    items: Iterable[Reading | PathLike]
    items = embedded() if pieces is None else [pieces] if isinstance(pieces, str | os.PathLike) else pieces
    readings: list[Reading] = []
    for item in items:
        readings += [item] if isinstance(item, Reading) else analyse_all(item, normal_form=normal_form, theory=theory)
    theory = theory or next((piece.made_with for piece in readings if isinstance(piece, Piece)), None)
    settings = Settings(
        order, smoothing, annotation, normal_form, pool_modes, (theory or built_in()).ask("phrase_bars")
    )
    return Model(HarmonyModel.train(readings, settings), theory)
