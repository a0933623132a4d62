"""The choices that define a model."""

from dataclasses import dataclass

from pyharm.analysis.analyser import NORMAL_FORMS
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.lm.ngrams import MAX_ORDER
from pyharm.lm.smoothing import METHODS
from pyharm.model.annotation import ANNOTATIONS
from pyharm.options import TrainingOptions

MIXTURE = "mixture"
SMOOTHINGS = (MIXTURE, *METHODS)


@dataclass(frozen=True)
class ModelSettings:
    order: int = 3
    """Of the n-grams. The mixture has no order."""
    smoothing: str = MIXTURE
    annotation: str = TrainingOptions.annotation
    normal_form: str = TrainingOptions.normal_form
    pool_modes: bool = TrainingOptions.pool_modes
    phrase_bars: int = 4

    def __post_init__(self) -> None:
        check_range("The order", self.order, 1, MAX_ORDER)
        check_range("The theory's phrase_bars", self.phrase_bars, 1, 1000)
        check_choice("smoothing", self.smoothing, SMOOTHINGS)
        check_choice("annotation", self.annotation, ANNOTATIONS)
        check_choice("normal form", self.normal_form, NORMAL_FORMS)

    @classmethod
    def of(cls, options: TrainingOptions) -> "ModelSettings":
        """Fill in what was not chosen. An order asks for n-grams."""
        order, smoothing = options.order, options.smoothing
        if order is not None and smoothing == MIXTURE:
            raise PyharmError("The mixture has no order. Leave the order out, or choose another smoothing.")
        if smoothing is None:
            smoothing = MIXTURE if order is None else "modified-kneser-ney"
        order = cls.order if order is None else order
        return cls(order, smoothing, options.annotation, options.normal_form, options.pool_modes)

    def __str__(self) -> str:
        kind = MIXTURE if self.smoothing == MIXTURE else f"{self.smoothing} {self.order}-grams"
        return f"{kind}, {self.annotation} annotation"
