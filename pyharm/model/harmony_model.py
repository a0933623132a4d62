"""A language model of harmony (§6.6), for each mode: n-grams over annotated progressions, or a product of experts.

## Models of harmony

A model reads one token a beat: a chord's root above the tonic, and its triad or, if asked, its type.

### The mixture

This is the default. Small models each score every chord, and a weighted product of their scores is normalised. The
weights are fitted on held-out pieces.

- **The core** reads the chord, the chord before the last change, and the place in the bar. Composition and grammars use
  the core alone, and only those openings, changes and final chords that the corpus has, up to 1,000 changes.
- **Prediction** adds longer contexts and a memory of the piece so far: what followed the same context before, which
  chords were heard lately, and what happened one, two and four bars ago.
- **The background** is the embedded pieces, less those trained on and their doubles. A corpus of under 100,000 beats is
  counted together with it, and further weights say how far to prefer the corpus's own counts.

### N-grams

`mle` is the paper's maximum likelihood, and `interpolated` its equation 3, with weights fitted by holding out each
piece in turn. `kneser-ney` has one discount for each order, and `modified-kneser-ney` three.

Symbols for phrases and barlines stand among the chords. A phrase is four bars, unless the theory says otherwise.
Numbered symbols, such as `phrase_2_of_6`, differ for each length of piece, so a corpus of 100,000 beats or more numbers
only its commonest lengths.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import chain
from typing import Any, TypeVar

import numpy as np

from pyharm.arrays import Floats, narrowed
from pyharm.corpus.paths import embedded_file
from pyharm.errors import PyharmError
from pyharm.io.analysis_json import read_pieces
from pyharm.lm.automata import END, UNKNOWN, Network, Token
from pyharm.lm.experts import TimedString
from pyharm.lm.lengths import Lengths
from pyharm.lm.ngrams import NGrams
from pyharm.lm.product_of_experts import ProductOfExperts
from pyharm.model.annotation import annotate, rare_lengths
from pyharm.model.core_network import core_network
from pyharm.model.duplicates import family_numbers, unrelated
from pyharm.model.part_counts import PartWriting
from pyharm.model.settings import MIXTURE, ModelSettings
from pyharm.model.tokens import Progression, TrainingExample
from pyharm.model.vocabulary import Vocabulary, chord_types
from pyharm.piece import Chord
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory

CORPUS_NAMES = ("baroque", "sarabandes")
LARGE = 100_000
"""A corpus of this many beats needs no background."""
MOST_SYMBOLS = 200
"""Of boundaries, in a large corpus. Each length brings its own, and a network grows with their number."""

T = TypeVar("T")


@dataclass(frozen=True)
class HarmonyModel:
    """It keeps its progressions and counts them on demand, so it can also be counted under other settings."""

    settings: ModelSettings
    vocabulary: Vocabulary = field(repr=False)
    progressions: tuple[Progression, ...] = field(repr=False)
    background: tuple[Progression, ...] = field(default=(), repr=False)
    """Other pieces that the mixture leans on."""
    theory: tuple[tuple[str, str], ...] = ()
    """The name and SHA-256 of each user's file in the theories that analysed the pieces."""
    part_writing: PartWriting | None = field(default=None, repr=False, compare=False)
    """None in a model of format version 1."""
    _built: dict[Hashable, Any] = field(default_factory=dict, repr=False, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        """A copy counts again."""
        return vars(self) | {"_built": {}}

    @classmethod
    def train(
        cls, examples: Sequence[TrainingExample], settings: ModelSettings, theory: Theory, lean: bool
    ) -> "HarmonyModel":
        """With `lean`, a small corpus takes the embedded pieces as its background."""
        if not examples:
            raise PyharmError("There are no pieces to learn from. Give at least one.")
        if settings.annotation == "cadences" and not any(example.phrased for example in examples):
            raise PyharmError("No piece has its cadences marked. Analyse scores by the context method.")
        own = tuple(example.progression for example in examples)
        files = tuple(dict.fromkeys(file for example in examples for file in example.theory))
        vocabulary = Vocabulary.of(theory, settings.normal_form)
        _check_known(vocabulary.lacks(own), files)
        background: tuple[Progression, ...] = ()
        if lean and settings.smoothing == MIXTURE and sum(map(Progression.beats, own)) < LARGE:
            others = unrelated(embedded_background(settings.normal_form), own)
            background = tuple(piece for piece in others if not vocabulary.lacks([piece]))
        return cls(settings, vocabulary, own, background, files)

    def check_theory(self, theory: Theory) -> None:
        """Refuse a theory that could not name or play this model's chords."""
        unknown = sorted(chord_types(self.progressions) - theory.chord_types.keys())
        _check_known(unknown + [mode for mode in self.modes if mode not in theory.modes], self.theory)

    @cached_property
    def modes(self) -> Counter[str]:
        """How many pieces each mode has."""
        return Counter(progression.mode for progression in self.progressions)

    def _in_mode(self, pieces: Iterable[Progression], mode: str) -> list[Progression]:
        return [piece for piece in pieces if self.settings.pool_modes or piece.mode == mode]

    def pieces(self, mode: str) -> Sequence[Progression]:
        """The progressions that the model of `mode` learns from."""
        pieces = self._in_mode(self.progressions, mode)
        if not pieces:
            raise PyharmError(
                f"The model learned from no piece in {mode}, only in {' and '.join(self.modes)}. "
                f"Train on pieces in {mode} too, or pool the modes."
            )
        return pieces

    def with_settings(self, settings: ModelSettings) -> "HarmonyModel":
        return replace(self, settings=settings)

    def with_pieces(self, progressions: Iterable[Progression]) -> "HarmonyModel":
        return replace(self, progressions=tuple(progressions), _built={})

    def apart_from(self, pieces: Sequence[Progression]) -> "HarmonyModel":
        """The model with neither these pieces nor their doubles in its background."""
        background = unrelated(self.background, pieces)
        return self if len(background) == len(self.background) else replace(self, background=background, _built={})

    def derived(self, name: Hashable, build: Callable[[], T]) -> T:
        """`build()`, computed once for this model."""
        if name not in self._built:
            self._built[name] = build()
        built: T = self._built[name]
        return built

    def _once(self, mode: str, name: Hashable, build: Callable[[], T]) -> T:
        return self.derived((None if self.settings.pool_modes else mode, name), build)

    @cached_property
    def _large(self) -> bool:
        return sum(map(Progression.beats, self.progressions)) >= LARGE

    @cached_property
    def _unnumbered(self) -> set[int]:
        if not (self.settings.annotation.startswith("numbered") and self._large):
            return set()
        lengths = (len(piece.bars) for piece in self.progressions)
        return rare_lengths(lengths, self.settings.annotation, self.settings.phrase_bars, MOST_SYMBOLS)

    def _annotation(self, piece: Progression) -> str:
        return "bar" if len(piece.bars) in self._unnumbered else self.settings.annotation

    def string(self, piece: Progression) -> list[Token]:
        """A progression with this model's annotation."""
        return [*annotate(piece.bars, self._annotation(piece), self.settings.phrase_bars, piece.pickup, piece.closes)]

    def ngrams(self, mode: str) -> NGrams:
        """For the mixture, these are the corpus's plain trigrams."""
        smoothing = "mle" if self.settings.smoothing == MIXTURE else self.settings.smoothing
        unseen = [] if smoothing == "mle" else [*self.vocabulary.chords, UNKNOWN]
        return self._once(
            mode,
            self.settings,
            lambda: NGrams(map(self.string, self.pieces(mode)), self.settings.order, smoothing, vocabulary=unseen),
        )

    def lengths(self, mode: str) -> Lengths:
        """In bars."""
        return Lengths(len(piece.bars) for piece in self.pieces(mode))

    def network(self, mode: str, beats: int, guests: frozenset[Chord] = frozenset()) -> Network:
        """What composition unfolds, for bars of so many beats. Only neighbours that the corpus has are joined.

        A smoothed model joins any `guests` to every chord besides.
        """
        pieces = self.pieces(mode)
        if self.settings.smoothing != MIXTURE:
            if not guests:
                return self.ngrams(mode).attested_network
            whole, known = self.ngrams(mode).network, {END, *guests, *chain.from_iterable(map(self.string, pieces))}
            return whole.keeping(np.array([token in known for token in whole.tokens])[whole.symbol])

        def build() -> Network:
            # A large corpus's counts are let go, which leaves their memory for composing.
            product = self._new_product(mode) if self._large else self._product(mode)
            return core_network(product, pieces, self._annotation, self.vocabulary, self.settings, beats, guests)

        return self._once(mode, (self.settings, beats, guests), build)

    def _product(self, mode: str) -> ProductOfExperts:
        return self._once(mode, MIXTURE, lambda: self._new_product(mode))

    def _new_product(self, mode: str) -> ProductOfExperts:
        others = self._in_mode(self.background, mode)
        own = self._in_mode(self.progressions, mode) if others else self.pieces(mode)
        pieces = [*own, *others]
        return ProductOfExperts(
            self.vocabulary.alphabet, list(map(self._timed, pieces)), len(own), family_numbers(pieces)
        )

    def _timed(self, piece: Progression) -> TimedString:
        """A pickup ends a bar. The last bar may be cut short, so it takes the metre of the one before."""
        sizes = np.array([len(piece.pickup), *map(len, piece.bars)])
        periods = sizes.copy()
        periods[0] = max(sizes[0], Meter.parse(piece.meter).beats)
        periods[-1] = max(sizes[-1], periods[-2])
        bar = np.arange(len(sizes)).repeat(sizes)
        step = np.arange(len(bar)) - (np.cumsum(sizes) - sizes)[bar] + (bar == 0) * (periods[0] - sizes[0])
        columns = self.vocabulary.encode(piece.harmonies()), step, periods[bar], bar
        return TimedString(*map(narrowed, columns))

    def predictions(self, pieces: Sequence[Progression]) -> list[Floats]:
        """For each piece, a row a beat: each triad's probability, given the metre and the chords before it."""
        if unknown := self.vocabulary.lacks(pieces):
            raise PyharmError(f"The model knows no chord of type {', '.join(unknown)}. Train it with the same theory.")
        if self.settings.smoothing != MIXTURE:
            return list(map(self._ngram_predictions, pieces))
        rows = {
            mode: self._product(mode).predict([self._timed(piece) for piece in pieces if piece.mode == mode])
            for mode in {piece.mode for piece in pieces}
        }
        return [self.vocabulary.over_triads(next(rows[piece.mode]), self.vocabulary.chords) for piece in pieces]

    def _ngram_predictions(self, piece: Progression) -> Floats:
        """Numbered symbols give away a piece's length, and cadences what follows, so plain ones stand in for them."""
        fair = self.settings.annotation in ("piece", "phrase")
        model = self if fair else self.with_settings(replace(self.settings, annotation="bar"))
        ngrams, string = model.ngrams(piece.mode), model.string(piece)
        beats = [place for place, token in enumerate(string) if isinstance(token, Chord)]
        return self.vocabulary.over_triads(ngrams.predictions(string)[beats], ngrams.tokens)


@cache
def embedded_background(normal_form: str) -> tuple[Progression, ...]:
    pieces = (piece for name in CORPUS_NAMES for piece in read_pieces(embedded_file(name)))
    return tuple(Progression.of(piece, normal_form) for piece in pieces)


def _check_known(unknown: Sequence[str], files: Sequence[tuple[str, str]]) -> None:
    if unknown:
        remedy = " ".join(f"--theory {name}" for name, _ in files if "/" not in name) or "a theory that defines them"
        raise PyharmError(f"The model uses {', '.join(unknown)}, which this theory lacks. Give it {remedy}.")
