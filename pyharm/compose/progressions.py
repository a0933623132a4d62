"""Draw progressions from a model: exactly, or by one of the paper's two methods."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from pyharm.compose.template import PieceTemplate
from pyharm.errors import PyharmError
from pyharm.language.network import Token
from pyharm.language.reference import MAX_STARTS, generate_and_test, generate_freely
from pyharm.language.unfolding import OversizedError, UnfillableError, Unfolded
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import MIXTURE, Settings
from pyharm.piece import Chord

GENERATORS = ("exact", "generate-and-test", "free")
log = logging.getLogger("pyharm")


def draw_progressions(
    model: HarmonyModel, mode: str, bars: int, beats: int, count: int, generator: str, rng: np.random.Generator
) -> list[list[Chord]]:
    """Draw `count` lists of a chord a beat. Free generation has no template, so its lengths vary."""
    if generator == "free":
        network = model.network(mode, beats)
        return [_some_harmonies(lambda: generate_freely(network, rng)) for _ in range(count)]
    template, unfolded = unfold(model, mode, bars, beats)
    if generator == "exact":
        return list(map(_harmonies, unfolded.draw(count, rng)))
    try:
        return [_harmonies(generate_and_test(unfolded.network, template.phrases(), rng)) for _ in range(count)]
    except UnfillableError as cause:
        raise PyharmError(
            f"Generate-and-test could not {template.describe(cause.slot)} in {MAX_STARTS} starts. "
            "Try another seed, or the exact generator."
        ) from cause


def unfold(model: HarmonyModel, mode: str, bars: int, beats: int) -> tuple[PieceTemplate, Unfolded]:
    """Unfold the model against a template, under the first of its fallbacks that can fill one."""
    for settings in _fallbacks(model.settings):
        network = model.with_settings(settings).network(mode, beats)
        template = PieceTemplate.of(network, settings, bars, beats)
        try:
            unfolded = Unfolded(network, template.slots)
        except UnfillableError as cause:
            fault = template.dead_end(cause.slot)
            continue
        except OversizedError:
            if settings.smoothing != MIXTURE:
                raise
            continue
        if settings != model.settings:
            log.info(
                f"The corpus is too sparse to number the phrases of {bars} bars in {mode}, so they are unnumbered."
                if settings == replace(model.settings, annotation="bar")
                else f"The model does not stretch to {bars} bars in {mode}, so n-grams of order {settings.order} with "
                f"{settings.annotation} annotation serve."
            )
        return template, unfolded
    raise PyharmError(fault)


def _fallbacks(settings: Settings) -> Iterator[Settings]:
    """Numbered symbols give way to unnumbered ones. Default settings give way until they fit."""
    yield settings
    if settings.annotation.startswith("numbered"):
        yield replace(settings, annotation="bar")
    if settings.smoothing == MIXTURE or (settings.annotation, settings.order) == (Settings.annotation, Settings.order):
        for annotation, order in (("bar", 2), ("piece", 2), ("piece", 1)):
            yield replace(settings, smoothing="mle", annotation=annotation, order=order)


def _harmonies(string: list[Token]) -> list[Chord]:
    return [token for token in string if isinstance(token, Chord)]


def _some_harmonies(generate: Callable[[], list[Token]]) -> list[Chord]:
    """A model of order 1 can end before its first chord, which is no piece."""
    while not (harmonies := _harmonies(generate())):
        pass
    return harmonies
