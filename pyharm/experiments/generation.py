"""Table 4's experiments in generation, the control, and pyharm's defaults beside them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pyharm.compose.constrained import Constrained
from pyharm.compose.request import Plan, Request
from pyharm.compose.template import PieceTemplate
from pyharm.experiments.corpus_tables import Subcorpus
from pyharm.language.network import Token
from pyharm.language.unfolding import UnfillableError, Unfolded
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import Settings
from pyharm.model.tokens import Progression
from pyharm.piece import Chord, Piece
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory

BARS = 24
ANNOTATIONS = {
    "piece": "none",
    "phrase": "phrasing",
    "bar": "phrasing, barring",
    "numbered": "numbered phrasing, barring",
}
"""In the paper's words."""


class Design(NamedTuple):
    subcorpus: Subcorpus
    annotation: str
    order: int


class Generated(NamedTuple):
    pieces: Sequence[Progression] = ()
    parameters: int = 0
    mean_probabilities: Sequence[float] = ()
    """Equation 4 for each piece."""
    fault: str | None = None
    """Why there are no pieces."""


def table_4(subcorpora: Sequence[Subcorpus]) -> list[Design]:
    """The 18 rows, in the paper's order."""
    rows = [Design(subcorpus, annotation, 3) for subcorpus in subcorpora[:7] for annotation in ("phrase", "bar")]
    return rows + [Design(subcorpus, "numbered", order) for order in (3, 4) for subcorpus in subcorpora[1:3]]


def controls(subcorpora: Sequence[Subcorpus]) -> list[Design]:
    return [Design(subcorpus, "piece", 3) for subcorpus in subcorpora[1:3]]


def _barred(string: Sequence[Token], mode: str, meter: Meter) -> Progression:
    return Progression.barred([token for token in string if isinstance(token, Chord)], mode, meter)


def by_the_paper(design: Design, theory: Theory, count: int, rng: np.random.Generator) -> Generated:
    """Maximum likelihood. As in the paper, a beat may hold a harmony that was left unconverted."""
    _, mode, pieces = design.subcorpus
    if not pieces:
        return Generated(fault="the subcorpus is empty")
    settings = Settings(design.order, "mle", design.annotation, "triads", mode is None, theory.phrase_bars())
    ngrams = HarmonyModel.train(pieces, settings, theory, lean=False).ngrams(mode or pieces[0].mode)
    meter = Meter.commonest(piece.meter for piece in pieces)
    if design.annotation == "piece":
        strings = ngrams.generate(count, int(rng.integers(2**63)))
    else:
        template = PieceTemplate.of(ngrams.network, settings, BARS, meter.beats, unconverted=True)
        try:
            strings = Unfolded(ngrams.network, template.slots).draw(count, rng)
        except UnfillableError as cause:
            return Generated((), len(ngrams), fault=f"the model cannot {template.describe(cause.slot)}")
    made = [_barred(string, mode or _heard_mode(string, pieces, theory), meter) for string in strings]
    means = np.exp(ngrams.log_probabilities(strings) / [len(string) + 1 for string in strings])
    return Generated(made, len(ngrams), means.tolist())


def _heard_mode(string: Sequence[Token], pieces: Sequence[Piece], theory: Theory) -> str:
    """A piece from both modes is judged in that of its first tonic chord."""
    tonics = (token.chord_type for token in string if isinstance(token, Chord) and token.root == 0)
    return next((theory.tonic_modes[name] for name in tonics if name in theory.tonic_modes), pieces[0].mode)


def by_default(pieces: Sequence[Piece], theory: Theory, count: int, rng: np.random.Generator) -> Iterator[Progression]:
    """`count` pieces in each mode, as `pyharm compose` draws them."""
    model = HarmonyModel.train(pieces, Settings(phrase_bars=theory.phrase_bars()), theory, lean=True)
    for mode in model.modes:
        meter = Meter.commonest(piece.meter for piece in pieces if piece.mode == mode)
        plan = Plan.of(Request(), theory.heard_key(0, mode), meter, BARS, model.settings.phrase_bars, theory)
        for chords in Constrained(model, plan, theory).draw(count, rng)[0]:
            yield _barred(chords, mode, meter)
