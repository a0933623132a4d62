"""Tables 2 to 4: the subcorpora, what normalising saves, and the experiments in generation."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress
from typing import NamedTuple

import numpy as np

from pyharm.analysis.paper import sampled_beats
from pyharm.compose.plan import Plan, usual_outline
from pyharm.compose.sampling import constrained
from pyharm.compose.template import PieceTemplate
from pyharm.corpus.subcorpus import by_composer, check_composers
from pyharm.errors import PyharmError
from pyharm.lm.automata import Token
from pyharm.lm.ngrams import NGrams
from pyharm.lm.unfolding import UnfillableError, Unfolded
from pyharm.model.harmony_model import HarmonyModel
from pyharm.model.settings import ModelSettings
from pyharm.model.tokens import Progression, TrainingExample
from pyharm.options import CompositionOptions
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

RawCounts = Mapping[str, Mapping[str, int]]


class NamedSubcorpus(NamedTuple):
    name: str
    mode: str | None
    pieces: Sequence[Piece]


class Size(NamedTuple):
    subcorpus: str
    pieces: int
    bars: int
    beats: int


class Parameters(NamedTuple):
    """Distinct trigrams. Those before normalising need the scores."""

    mode: str
    normalised: int
    unnormalised_beats: int | None
    unnormalised_samples: int | None


class Design(NamedTuple):
    subcorpus: NamedSubcorpus
    annotation: str
    order: int


class GeneratedPieces(NamedTuple):
    pieces: Sequence[Progression] = ()
    parameters: int = 0
    mean_probabilities: Sequence[float] = ()
    """Equation 4 for each piece."""
    fault: str | None = None
    """Why there are no pieces."""


class Trial(NamedTuple):
    """A row of Table 4, or a control."""

    subcorpus: str
    annotation: str
    order: int
    parameters: int
    pieces: int
    mean_probability: float
    """Equation 4, averaged over the pieces."""
    shortest: int
    longest: int
    """In beats."""
    measures: dict[str, float]
    best: str
    """The piece that equation 4 rates highest, as numerals."""
    fault: str | None


def two_composers(pieces: Sequence[Piece], asked: Sequence[str]) -> list[str]:
    """Those asked for, and then those with the most pieces."""
    if len(asked) > 2:
        raise PyharmError("The experiments compare two composers. Name at most two.")
    check_composers(pieces, asked)
    others = Counter(piece.composer for piece in _by_others(pieces, asked) if piece.composer)
    names = [*asked, *(name for name, _ in others.most_common(2))][:2]
    return names + ["a first composer", "a second composer"][len(names) :]


def subcorpora(pieces: Sequence[Piece], composers: Sequence[str], modes: Sequence[str]) -> list[NamedSubcorpus]:
    """Table 2's nine, in its order."""
    groups = [("whole", pieces)]
    groups += [(name, list(compress(pieces, by_composer(pieces, name)))) for name in composers]
    groups.append(("others", _by_others(pieces, composers)))
    return [NamedSubcorpus("whole (both modes)", None, pieces)] + [
        NamedSubcorpus(f"{name} ({mode})", mode, [piece for piece in group if piece.mode == mode])
        for name, group in groups
        for mode in modes
    ]


def size(subcorpus: NamedSubcorpus) -> Size:
    pieces = subcorpus.pieces
    bars = sum(int(piece.grid.counted_bars[-1]) for piece in pieces)
    return Size(subcorpus.name, len(pieces), bars, sum(len(piece.grid) for piece in pieces))


def unnormalised_counts(scores: Iterable[Piece], theory: Theory) -> dict[str, dict[str, int]]:
    """Table 3's non-RPF rows. A sample is a bass and a set of upper notes; eliding keeps each beat's first."""
    by_mode: dict[str, list[list[list[tuple[int, ...]]]]] = {}
    for score in scores:
        beats = sampled_beats(score, theory)
        by_mode.setdefault(score.mode, []).append([[(*s[:1], *sorted(s[1:])) for s in beat] for beat in beats])
    return {
        mode: {
            "pieces": len(pieces),
            "beats": sum(map(len, pieces)),
            "trigrams_of_beats": len(NGrams([[beat[0] for beat in piece] for piece in pieces], order=3)),
            "trigrams_of_samples": len(NGrams(map(chain.from_iterable, pieces), order=3)),
        }
        for mode, pieces in by_mode.items()
    }


def parameters(pieces: Sequence[Piece], raw: RawCounts, modes: Sequence[str]) -> list[Parameters]:
    rows = []
    for mode in modes:
        if strings := [Progression.of(piece, "triads").harmonies() for piece in pieces if piece.mode == mode]:
            counts = raw[mode] if mode in raw and raw[mode]["pieces"] == len(strings) else {}
            before = counts.get("trigrams_of_beats"), counts.get("trigrams_of_samples")
            rows.append(Parameters(mode, len(NGrams(strings, order=3)), *before))
    return rows


def table_4(subcorpora: Sequence[NamedSubcorpus]) -> list[Design]:
    """The 18 rows, in the paper's order."""
    rows = [Design(subcorpus, annotation, 3) for subcorpus in subcorpora[:7] for annotation in ("phrase", "bar")]
    return rows + [Design(subcorpus, "numbered", order) for order in (3, 4) for subcorpus in subcorpora[1:3]]


def controls(subcorpora: Sequence[NamedSubcorpus]) -> list[Design]:
    return [Design(subcorpus, "piece", 3) for subcorpus in subcorpora[1:3]]


def by_the_paper(design: Design, theory: Theory, count: int, rng: np.random.Generator) -> GeneratedPieces:
    """Maximum likelihood. As in the paper, a beat may hold a harmony that was left unconverted."""
    _, mode, pieces = design.subcorpus
    if not pieces:
        return GeneratedPieces(fault="the subcorpus is empty")
    settings = ModelSettings(design.order, "mle", design.annotation, "triads", mode is None, theory.phrase_bars())
    ngrams = HarmonyModel.train(_examples(pieces), settings, theory, lean=False).ngrams(mode or pieces[0].mode)
    meter = Meter.commonest(piece.meter for piece in pieces)
    if design.annotation == "piece":
        strings = ngrams.generate(count, int(rng.integers(2**63)))
    else:
        template = PieceTemplate.of(ngrams.network, settings, BARS, meter.beats, unconverted=True)
        try:
            strings = Unfolded(ngrams.network, template.slots).draw(count, rng)
        except UnfillableError as cause:
            return GeneratedPieces((), len(ngrams), fault=f"the model cannot {template.describe(cause.slot)}")
    made = [_barred(string, mode or _inferred_mode(string, pieces, theory), meter) for string in strings]
    means = np.exp(ngrams.log_probabilities(strings) / [len(string) + 1 for string in strings])
    return GeneratedPieces(made, len(ngrams), means.tolist())


def by_default(pieces: Sequence[Piece], theory: Theory, count: int, rng: np.random.Generator) -> Iterator[Progression]:
    """`count` pieces in each mode, as `pyharm compose` draws them."""
    model = HarmonyModel.train(_examples(pieces), ModelSettings(phrase_bars=theory.phrase_bars()), theory, lean=True)
    for mode in model.modes:
        meter = Meter.commonest(piece.meter for piece in pieces if piece.mode == mode)
        key = theory.heard_key(0, mode)
        plan = Plan.of(
            CompositionOptions(),
            key,
            meter,
            usual_outline(key, meter, BARS, model.settings.phrase_bars, theory),
            theory,
        )
        for chords in constrained(model, plan, theory).draw(count, rng)[0]:
            yield _barred(chords, mode, meter)


def _by_others(pieces: Sequence[Piece], composers: Sequence[str]) -> list[Piece]:
    return [piece for piece, *by in zip(pieces, *(by_composer(pieces, name) for name in composers)) if not any(by)]


def _examples(pieces: Sequence[Piece]) -> list[TrainingExample]:
    return [TrainingExample.of(piece, "triads") for piece in pieces]


def _barred(string: Sequence[Token], mode: str, meter: Meter) -> Progression:
    return Progression.barred([token for token in string if isinstance(token, Chord)], mode, meter)


def _inferred_mode(string: Sequence[Token], pieces: Sequence[Piece], theory: Theory) -> str:
    """A piece from both modes is judged in that of its first tonic chord."""
    tonics = (token.chord_type for token in string if isinstance(token, Chord) and token.root == 0)
    return next((theory.tonic_modes[name] for name in tonics if name in theory.tonic_modes), pieces[0].mode)
