"""Tables 2 and 3: the subcorpora, and what normalising saves."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, compress
from typing import NamedTuple

from pyharm.analysis.paper import sampled_beats
from pyharm.errors import PyharmError
from pyharm.language.ngrams import NGrams
from pyharm.model.subcorpus import by_composer, check_composers
from pyharm.model.tokens import Progression
from pyharm.piece import Piece
from pyharm.theory.theory import Theory

RawCounts = Mapping[str, Mapping[str, int]]


class Subcorpus(NamedTuple):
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


def _by_others(pieces: Sequence[Piece], composers: Sequence[str]) -> list[Piece]:
    return [piece for piece, *by in zip(pieces, *(by_composer(pieces, name) for name in composers)) if not any(by)]


def two_composers(pieces: Sequence[Piece], asked: Sequence[str]) -> list[str]:
    """Those asked for, and then those with the most pieces."""
    if len(asked) > 2:
        raise PyharmError("The experiments compare two composers. Name at most two.")
    check_composers(pieces, asked)
    others = Counter(piece.composer for piece in _by_others(pieces, asked) if piece.composer)
    names = [*asked, *(name for name, _ in others.most_common(2))][:2]
    return names + ["a first composer", "a second composer"][len(names) :]


def subcorpora(pieces: Sequence[Piece], composers: Sequence[str], modes: Sequence[str]) -> list[Subcorpus]:
    """Table 2's nine, in its order."""
    groups = [("whole", pieces)]
    groups += [(name, list(compress(pieces, by_composer(pieces, name)))) for name in composers]
    groups.append(("others", _by_others(pieces, composers)))
    return [Subcorpus("whole (both modes)", None, pieces)] + [
        Subcorpus(f"{name} ({mode})", mode, [piece for piece in group if piece.mode == mode])
        for name, group in groups
        for mode in modes
    ]


def size(subcorpus: Subcorpus) -> Size:
    pieces = subcorpus.pieces
    bars = sum(len(set(piece.grid.bar.tolist()) - {0}) for piece in pieces)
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
