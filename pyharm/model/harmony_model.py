"""A language model of harmony (§6.6): n-grams over annotated progressions, for each mode."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from pyharm.analysis.analyser import NORMAL_FORMS
from pyharm.analysis.reading import Reading
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.language.network import Token
from pyharm.language.ngrams import MAX_ORDER, NGrams
from pyharm.model.annotation import ANNOTATIONS, annotate
from pyharm.model.tokens import Progression

SMOOTHINGS = ("mle",)


@dataclass(frozen=True)
class Settings:
    order: int = 3
    smoothing: str = "mle"
    annotation: str = "numbered"
    normal_form: str = "triads"
    pool_modes: bool = False
    phrase_bars: int = 4

    def __post_init__(self) -> None:
        check_range("The order", self.order, 1, MAX_ORDER)
        check_range("The theory's phrase_bars", self.phrase_bars, 1, 1000)
        check_choice("smoothing", self.smoothing, SMOOTHINGS)
        check_choice("annotation", self.annotation, ANNOTATIONS)
        check_choice("normal form", self.normal_form, NORMAL_FORMS)


@dataclass(frozen=True)
class HarmonyModel:
    """It keeps its progressions and counts them on demand, so it can also be counted under other settings."""

    settings: Settings
    progressions: tuple[Progression, ...] = field(repr=False)
    theory: tuple[tuple[str, str], ...] = ()
    """The name and SHA-256 of each user's file in the theories that analysed the pieces."""
    _counted: dict[tuple[str | None, Settings], NGrams] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def train(cls, readings: Iterable[Reading], settings: Settings) -> "HarmonyModel":
        progressions = []
        files: dict[tuple[str, str], None] = {}
        for reading in readings:
            progressions.append(Progression.of(reading, settings.normal_form))
            files |= dict.fromkeys(reading.theory)
        if not progressions:
            raise PyharmError("There are no pieces to learn from. Give at least one.")
        return cls(settings, tuple(progressions), tuple(files))

    @cached_property
    def modes(self) -> Counter[str]:
        """How many pieces each mode has."""
        return Counter(progression.mode for progression in self.progressions)

    def pieces(self, mode: str) -> Sequence[Progression]:
        """The progressions that the model of `mode` learns from."""
        pieces = [piece for piece in self.progressions if self.settings.pool_modes or piece.mode == mode]
        if not pieces:
            raise PyharmError(
                f"The model learned from no piece in {mode}. Choose a key in {' or '.join(self.modes)}, "
                f"or train on pieces in {mode} too."
            )
        return pieces

    def with_settings(self, settings: Settings) -> "HarmonyModel":
        return replace(self, settings=settings)

    def string(self, piece: Progression) -> list[Token]:
        """A progression with this model's annotation."""
        return [*annotate(piece.bars, self.settings.annotation, self.settings.phrase_bars, piece.pickup)]

    def ngrams(self, mode: str) -> NGrams:
        index = (None if self.settings.pool_modes else mode, self.settings)
        if index not in self._counted:
            self._counted[index] = NGrams(map(self.string, self.pieces(mode)), self.settings.order)
        return self._counted[index]
