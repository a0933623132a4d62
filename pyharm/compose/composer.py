"""Compose: plan a piece, draw its progression, and give it voices."""

from collections import Counter
from dataclasses import replace

import numpy as np

from pyharm.compose.block_chords import in_block_chords, unvoiced
from pyharm.compose.constrained import Drawn, constrained
from pyharm.compose.pinning import Kept, kept_beats, renamed, tell_other_names
from pyharm.compose.progressions import GENERATORS, draw_progressions
from pyharm.compose.realising import set_in_parts
from pyharm.compose.request import Plan, Request
from pyharm.compose.sketching import sketch
from pyharm.errors import PyharmError, check_choice, check_range
from pyharm.model.harmony_model import HarmonyModel
from pyharm.piece import Key, Piece
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory

MAX_BARS = 2_000
MAX_COUNT = 10_000
MAX_TOTAL_BEATS = 1_000_000
CORPUS_LENGTH = "corpus"
VOICINGS = ("decorated", "plain", "paper", "none")


def compose(
    model: HarmonyModel,
    theory: Theory,
    request: Request,
    *,
    count: int,
    bars: int | str,
    key: str | None,
    meter: str | None = None,
    seed: int | None = None,
    generator: str = "exact",
    most_probable: bool = False,
    voicing: str | None = None,
) -> list[Piece]:
    if isinstance(bars, str) and bars != CORPUS_LENGTH:
        raise PyharmError(f"The number of bars cannot be {bars!r}. Give a whole number, or {CORPUS_LENGTH}.")
    check_range("The count", count, 1, MAX_COUNT)
    check_choice("generator", generator, GENERATORS)
    if seed is not None:
        check_range("The seed", seed, 0, 2**64 - 1)
    if most_probable and count > 1:
        raise PyharmError("There is one most probable piece. Leave out the count.")
    if generator != "exact":
        request = replace(request, style="paper")
        if most_probable or request != Request("paper") or voicing in ("decorated", "plain"):
            raise PyharmError(f"The paper's {generator} generator takes no constraints or voicing. Use the exact one.")
    voicing = voicing or ("paper" if request.style == "paper" else "decorated")
    check_choice("voicing", voicing, VOICINGS)
    home, time = setting(model, theory, key, meter)
    rng = np.random.default_rng(seed)
    lengths = model.lengths(home.mode).draw(count, rng.spawn(1)[0]) if isinstance(bars, str) else [bars] * count
    check_range("The number of bars", max(lengths), 1, MAX_BARS)
    check_range("The number of beats in all the pieces", sum(lengths) * time.beats, 1, MAX_TOTAL_BEATS)

    finished = {}
    for length, many in Counter(lengths).items():
        plan = Plan.of(request, home, time, length, model.settings.phrase_bars, theory)
        drawn: Drawn
        if most_probable:
            drawn = constrained(model, plan, theory).most_probable()
        elif request != Request("paper"):
            drawn = constrained(model, plan, theory).draw(many, rng)
        else:
            pieces = draw_progressions(model, home.mode, length, time.beats, many, generator, rng)
            drawn = pieces, [(None,) * len(plan.phrases)] * many
        kept = [kept_beats(piece, plan, theory) for piece in drawn[0]]
        voiced = _voiced(sketch(*drawn, kept, plan, generator, theory), kept, voicing, theory)
        voiced = [renamed(piece, pins, theory) for piece, pins in zip(voiced, kept)]
        tell_other_names(voiced, plan)
        finished[length] = iter(voiced)
    return [next(finished[length]) for length in lengths]


def setting(model: HarmonyModel, theory: Theory, key: str | None, meter: str | None) -> tuple[Key, Meter]:
    """The key and metre that were asked for, or else ones that suit the model."""
    model.check_theory(theory)
    home = theory.default_key() if key is None else theory.key(key)
    if key is None and home.mode not in model.modes:
        home = Key(home.tonic, model.modes.most_common(1)[0][0])
    return home, Meter.parse(str(meter)) if meter else Meter.commonest(piece.meter for piece in model.pieces(home.mode))


def _voiced(sketches: list[Piece], kept: list[Kept], voicing: str, theory: Theory) -> list[Piece]:
    if voicing == "none":
        return [unvoiced(piece, theory) for piece in sketches]
    if voicing == "paper":
        return in_block_chords(sketches, kept, theory)
    return [set_in_parts(piece, theory, voicing == "plain", kept=pins) for piece, pins in zip(sketches, kept)]
