"""The choices that define a model."""

from dataclasses import dataclass

from pyharm.analysis.analyser import NORMAL_FORMS
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.lm.ngrams import MAX_ORDER
from pyharm.lm.smoothing import METHODS
from pyharm.model.annotation import ANNOTATIONS

MIXTURE = "mixture"
SMOOTHINGS = (MIXTURE, *METHODS)


@dataclass(frozen=True)
class ModelSettings:
    order: int = 3
    """Of the n-grams. The mixture has no order."""
    smoothing: str = MIXTURE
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

    def __str__(self) -> str:
        kind = MIXTURE if self.smoothing == MIXTURE else f"{self.smoothing} {self.order}-grams"
        return f"{kind}, {self.annotation} annotation"


def order_and_smoothing(order: int | None, smoothing: str | None) -> tuple[int, str]:
    """Fill in what was not chosen. An order asks for n-grams."""
    if order is None:
        return ModelSettings.order, MIXTURE if smoothing is None else smoothing
    if smoothing == MIXTURE:
        raise PyharmError("The mixture has no order. Leave the order out, or choose another smoothing.")
    return order, "modified-kneser-ney" if smoothing is None else smoothing
