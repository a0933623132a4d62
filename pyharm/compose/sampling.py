"""Draw progressions from a model: exactly, under a plan's constraints, or by one of the paper's two methods.

## Composing under rules

Each rule and request becomes a finite automaton, which is multiplied into the model's network. So the pieces that obey
are drawn in exact proportion to the model, and none is rejected. `--without` takes these names:

| Rule | Guarantee |
|---|---|
| `opens_on_the_tonic` | The first chord is the tonic |
| `establishes_the_key` | The chords stay at home until V or vii° has gone to the tonic, if pins and length allow |
| `phrase_cadences` | Each phrase ends as `phrase_close/5` says, on a chord that fills the bar |
| `final_cadence` | The piece ends with ii or IV, then V, then the tonic |
| `longest_chord` | No chord lasts over two bars |
| `no_enharmony` | Any three successive chords fit one related key, or two closely related ones |
| `diminished_chords_resolve` | A diminished triad goes up a semitone or a fourth, or to a chord of its dominant |
| `pinned_chords_resolve` | A pinned chord is held until its `pinned_goal/3` or the next pin |

The network keeps only the changes of chord that the corpus has, so that smoothing brings no stray ones. A mixture keeps
at most the 1,000 commonest in each mode. If the rules cannot be met with those, a smoothed model also admits the pinned
chords, then their resolutions and the triads of the phrases' keys. With `--style paper`, a default model gives way to
lower orders until the piece can be filled.

A pin overrides a cadence's root position, and takes no suspension. It resolves by `pinned_move/6` where the hard rules
of voice leading allow, so `Ger65` avoids its fifths by a leap unless a six-four is pinned after it.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from pyharm.arrays import Ints
from pyharm.compose.constraints import LONGEST_CHORD, Constraints
from pyharm.compose.plan import Phrase, Plan
from pyharm.compose.template import PieceTemplate
from pyharm.errors import PyharmError
from pyharm.lm.automata import Acceptor, Network, OversizedError, Token
from pyharm.lm.paper_generators import MAX_STARTS, generate_and_test, generate_freely
from pyharm.lm.unfolding import UnfillableError, Unfolded
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import MIXTURE, ModelSettings
from pyharm.piece import Chord
from pyharm.theory.client.composition import Cadence
from pyharm.theory.theory import Theory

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


def _fallbacks(settings: ModelSettings) -> Iterator[ModelSettings]:
    """Numbered symbols give way to unnumbered ones. Default settings give way until they fit."""
    yield settings
    if settings.annotation.startswith("numbered"):
        yield replace(settings, annotation="bar")
    if settings.smoothing == MIXTURE or (settings.annotation, settings.order) == (
        ModelSettings.annotation,
        ModelSettings.order,
    ):
        for annotation, order in (("bar", 2), ("piece", 2), ("piece", 1)):
            yield replace(settings, smoothing="mle", annotation=annotation, order=order)


def _harmonies(string: list[Token]) -> list[Chord]:
    return [token for token in string if isinstance(token, Chord)]


def _some_harmonies(generate: Callable[[], list[Token]]) -> list[Chord]:
    """A model of order 1 can end before its first chord, which is no piece."""
    while not (harmonies := _harmonies(generate())):
        pass
    return harmonies


Drawn = tuple[list[list[Chord]], list[tuple[Cadence | None, ...]]]
"""Progressions, and for each the close of each phrase."""


class ClashError(Exception):
    """No progression obeys a plan. To say why is slow, so that waits until a caller asks."""

    def __init__(self, explain: Callable[[], str]) -> None:
        self.explain = explain


class Constrained:
    """The model's distribution over the progressions that obey a plan."""

    def __init__(self, model: HarmonyModel, plan: Plan, theory: Theory) -> None:
        self.model = model
        for settings, network in _attempts(model, plan, theory):
            self.template = PieceTemplate.of(network, settings, plan.bars, plan.meter.beats)
            if settings.annotation.startswith("numbered") and not _fills(network, self.template, []):
                continue
            self.constraints = Constraints(network, self.template, plan, theory)
            acceptors = self.constraints.acceptors(model.pieces(plan.key.mode))
            giving_way = {f"the rule {rule.name}" for rule in theory.style_rules() if rule.gives_way}
            firm = [acceptor for acceptor in acceptors if acceptor.name not in giving_way]
            for obeyed in (acceptors, firm) if len(firm) < len(acceptors) else (firm,):
                try:
                    self.unfolded = Unfolded(network, self.template.slots, obeyed)
                    return
                except UnfillableError as failure:
                    slot = failure.slot
        raise ClashError(partial(_clash, network, self.template, firm, slot, plan, theory))

    def draw(self, count: int, rng: np.random.Generator) -> Drawn:
        return self._decoded(self.unfolded.draw_symbols(count, rng))

    def most_probable(self) -> Drawn:
        return self._decoded(self.unfolded.best_symbols()[None])

    def _decoded(self, symbols: Ints) -> Drawn:
        chords = symbols[:, [not isinstance(place, str) for place in self.template.places]]
        closes = self.constraints.closes_made(self.constraints.letter[chords])
        return np.fromiter(self.unfolded.network.tokens, dtype=object)[chords].tolist(), closes


def constrained(model: HarmonyModel, plan: Plan, theory: Theory) -> Constrained:
    """The last one is kept, since pieces are often composed one after another."""
    last = theory.derived(_last)
    if not (last and last[0].model is model and last[0].constraints.plan == plan):
        try:
            last[:] = [Constrained(model, plan, theory)]
        except ClashError as clash:
            raise PyharmError(clash.explain()) from None
    return last[0]


def _last(_: Theory) -> list[Constrained]:
    return []


def _attempts(model: HarmonyModel, plan: Plan, theory: Theory) -> Iterator[tuple[ModelSettings, Network]]:
    """Numbered phrases give way to unnumbered ones. Then a smoothed model may go beyond the changes of its corpus.

    A plan that limits the triads itself, as a dance's does, needs any of them to be able to follow any other.
    """
    mode, beats, settings = plan.key.mode, plan.meter.beats, model.settings
    pinned = {triad for fixed in plan.fixed for triad in fixed.triads}
    wider = pinned | {goal for fixed in plan.fixed for goal in fixed.goals[:1]}
    if plan.limits:
        settings = replace(
            settings, annotation="bar", smoothing=MIXTURE if settings.smoothing == "mle" else settings.smoothing
        )
        guests = wider.union(theory.related_triads(mode), *(limit.triads for limit in plan.limits))
        yield (
            settings,
            model.with_settings(settings).network(mode, beats, frozenset(guests.intersection(model.vocabulary.chords))),
        )
        return
    yield settings, model.network(mode, beats)
    if settings.annotation.startswith("numbered"):
        settings = replace(settings, annotation="bar")
        yield settings, model.with_settings(settings).network(mode, beats)
    if settings.smoothing == "mle":
        return
    for root, key_mode, _ in {close for phrase in plan.phrases for close in phrase.closes}:
        wider |= {triad.transposed(root) for triad in theory.cadence_triads(key_mode)}
    for triads in (pinned, wider) if pinned and pinned != wider else (wider,):
        known = frozenset(triads).intersection(model.vocabulary.chords)
        yield settings, model.with_settings(settings).network(mode, beats, known)


def _fills(network: Network, template: PieceTemplate, acceptors: Sequence[Acceptor], slot: int | None = None) -> bool:
    """Whether some string gets to the end, or past `slot`."""
    try:
        Unfolded(network, template.slots if slot is None else template.slots[: slot + 1], acceptors)
    except UnfillableError as failure:
        return slot is not None and failure.slot > slot
    return True


def _clash(
    network: Network, template: PieceTemplate, acceptors: list[Acceptor], slot: int, plan: Plan, theory: Theory
) -> str:
    """Drop each constraint in turn that is not needed to stop every piece at `slot`. The rest clash."""
    try:
        Unfolded(network, template.slots)
    except UnfillableError as failure:
        return template.dead_end(failure.slot)
    needed = acceptors
    for acceptor in reversed(acceptors):
        others = [other for other in needed if other is not acceptor]
        if not _fills(network, template, others, slot):
            needed = others
    bar = next(place[0] for place in reversed(template.places[: slot + 1]) if not isinstance(place, str))
    *first, last = dict.fromkeys(acceptor.name for acceptor in needed)
    what = (
        f"{', '.join(first)} and {last} cannot {'all' if first[1:] else 'both'} hold"
        if first
        else f"{last} cannot hold"
    )
    rules = [name.removeprefix("the rule ") for name in (*first, last) if name.startswith("the rule ")]
    rules.sort(key=lambda rule: rule == LONGEST_CHORD)  # it seldom helps only to hold a chord for longer
    phrase = plan.phrase_at((bar - 1) * plan.meter.beats)
    needs = _needs(phrase, plan, theory) if phrase.name in (*first, last) else ""
    options = [f", or add --without {rule}" for rule in rules if not needs or f"the rule {rule}" != phrase.name]
    if needs:
        options.append(f", or give phrase {plan.phrases.index(phrase) + 1} another close with --phrase")
    return (
        f"At bar {bar}, {what} with the chords that the model knows. {needs}Change the request{''.join(options[:1])}."
    )


def _needs(phrase: Phrase, plan: Plan, theory: Theory) -> str:
    """What a phrase's cadence asks of its last beats, if the theory has words for it."""
    cadences = {"final" if phrase.final else close.name for close in phrase.closes}
    if len(cadences) != 1 or not (wording := theory.cadence_wording(*cadences)):
        return ""
    keys = " or ".join(str(theory.local_key(plan.key, close.tonic, close.mode)) for close in phrase.closes)
    (before, last), (bar, beat) = wording, divmod(phrase.arrival, plan.meter.beats)
    approach = f"{bar + 1}:{beat}" if beat else f"{bar}:{plan.meter.beats}"
    extent = "for the rest of" if beat else "throughout"
    return f"The cadence in {keys} needs {before} on {approach}, and {last} {extent} bar {bar + 1}. "
