"""What `import pyharm` offers."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pyharm.analysis.accuracy import Accuracy
from pyharm.analysis.analyser import Analyser
from pyharm.analysis.context import fitting
from pyharm.analysis.context.weights_file import weights_text
from pyharm.analysis.reading import Beat, Reading
from pyharm.analysis.validation import held_out_readings, measure
from pyharm.compose.composer import compose
from pyharm.corpus import gathering
from pyharm.corpus.labelled import labelled_cases, labelled_files
from pyharm.errors import PyharmError, TheoryError
from pyharm.files import PathLike, refuse_overwrite, replacing
from pyharm.language.ngrams import NGrams
from pyharm.model.harmony_model import HarmonyModel, Settings
from pyharm.model.storage import load_model, save_model
from pyharm.model.tokens import Progression
from pyharm.render import formats
from pyharm.theory.theory import Theory, built_in

__all__ = [
    "Accuracy",
    "Beat",
    "Model",
    "NGrams",
    "Piece",
    "PyharmError",
    "Theory",
    "TheoryError",
    "accuracy",
    "analyse",
    "analyse_all",
    "analyze",
    "embedded",
    "fit",
    "save",
    "train",
]


@dataclass(frozen=True)
class Piece(Reading):
    """An analysed or composed piece. Printing it shows its table."""

    _theory: Theory | None = field(default=None, repr=False, compare=False)

    def __str__(self) -> str:
        return "".join(formats.as_text([self], "table")).rstrip()

    def save(self, path: PathLike, format: str | None = None) -> None:
        """Write the piece in the format that the name implies: .mid for a composed one, .json or .txt."""
        save([self], path, format)


def _listed(paths: PathLike | Iterable[PathLike]) -> list[PathLike]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def _piece(reading: Reading, theory: Theory | None) -> Piece:
    return Piece(**vars(reading), _theory=theory)


def save(pieces: Iterable[Piece], path: PathLike, format: str | None = None) -> Sequence[Path]:
    """Write pieces to one text file or to numbered MIDI files, and return the files."""
    pieces = list(pieces)
    refuse_overwrite(Path(path), [Path(piece.file) for piece in pieces if piece.file])
    theory = next((piece._theory for piece in pieces if piece._theory), None)
    return formats.save(pieces, Path(path), theory or built_in(), format)


def analyse(
    path: PathLike,
    *,
    key: str | None = None,
    method: str = "context",
    normal_form: str | None = None,
    pins: Iterable[str] = (),
    simplify_rhythm: bool = False,
    theory: Theory | None = None,
) -> Piece:
    """Reduce one score to a chord a beat, or open a saved analysis of one piece."""
    if Path(path).is_dir():
        raise PyharmError(f"{path}: this is a folder. Use pyharm.analyse_all.")
    first, *others = analyse_all(
        path, key=key, method=method, normal_form=normal_form, pins=pins, simplify_rhythm=simplify_rhythm, theory=theory
    )
    if others:
        raise PyharmError(f"{path}: the file holds {len(others) + 1} pieces. Use pyharm.analyse_all.")
    return first


analyze = analyse


def analyse_all(
    paths: PathLike | Iterable[PathLike],
    *,
    key: str | None = None,
    method: str = "context",
    normal_form: str | None = None,
    pins: Iterable[str] = (),
    simplify_rhythm: bool = False,
    theory: Theory | None = None,
    jobs: int = 1,
    on_error: Callable[[PyharmError], object] | None = None,
) -> Iterator[Piece]:
    """Yield the pieces in scores, saved analyses and folders of them, in order.

    A bad file raises its error, unless `on_error` takes it; the other files are then analysed all the same.
    """
    files = gathering.find_files(_listed(paths))
    analyser = Analyser(
        theory or built_in(),
        method,
        key,
        normal_form,
        (pins,) if isinstance(pins, str) else tuple(pins),
        simplify_rhythm,
    )
    for outcome in gathering.gather(files, analyser, jobs):
        if not isinstance(outcome, PyharmError):
            yield from (_piece(reading, theory) for reading in outcome)
        elif on_error:
            on_error(outcome)
        else:
            raise outcome


def embedded(name: str = "sarabandes", *, method: str = "context") -> list[Piece]:
    """pyharm's own analyses of the "sarabandes" or of the other "baroque" pieces."""
    return list(analyse_all(gathering.embedded(name, method)))


def accuracy(
    paths: PathLike | Iterable[PathLike],
    *,
    method: str = "context",
    theory: Theory | None = None,
    folds: int | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> Accuracy:
    """Score a theory against labelled music, from the notes alone. With `folds`, cross-validate its weights."""
    analyser = Analyser(theory or built_in(), method)
    if folds is not None and method != "context":
        raise PyharmError("The paper's method has no weights to cross-validate. Leave out the folds.")
    cases = labelled_cases(_listed(paths), analyser.theory)
    if folds is None:
        return measure(cases, analyser)
    return Accuracy.of(held_out_readings(cases, analyser.theory, folds, report), analyser.theory)


def fit(
    paths: PathLike | Iterable[PathLike],
    output: PathLike,
    *,
    theory: Theory | None = None,
    from_scratch: bool = False,
    report: Callable[[str], object] = lambda _: None,
) -> Theory:
    """Fit the weights to labelled music, write them to a Prolog file, and return the theory with that file added."""
    theory, paths = theory or built_in(), _listed(paths)
    refuse_overwrite(Path(output), [*theory.files, *labelled_files(paths)])
    with replacing(Path(output)) as file:  # opened first, so that a bad path is refused before the long work
        cases = labelled_cases(paths, theory)
        fitted = fitting.fit(cases, theory, from_scratch, report)
        file.write("".join(weights_text(fitted, theory, len(cases))).encode("utf-8", "backslashreplace"))
    return Theory(*theory.files, output)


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
        return [_piece(reading, theory) for reading in readings]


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
    theory = theory or next((piece._theory for piece in readings if isinstance(piece, Piece)), None)
    settings = Settings(
        order, smoothing, annotation, normal_form, pool_modes, (theory or built_in()).ask("phrase_bars")
    )
    return Model(HarmonyModel.train(readings, settings), theory)
