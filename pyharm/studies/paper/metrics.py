"""§8.2's seven questions as numbers. The theory judges each chord and cadence, and this file counts."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pyharm.model.tokens import Progression
from pyharm.piece import Chord
from pyharm.theory.theory import Theory


class Question(NamedTuple):
    text: str
    explanation: str
    measures: dict[str, str]
    """Each measure's name and caption. All are shares, from 0 to 1."""


QUESTIONS = (
    Question(
        "Does barring make a difference?",
        "If it does, models with bar symbols change chord at the barline more than those without.",
        {
            "aaa_or_aab": "bars that hold a chord until their last beat",
            "downbeat_changes": "downbeats with a new chord",
            "other_changes": "other beats with a new chord",
        },
    ),
    Question(
        "Are beginnings and ends of pieces learned?",
        "The tonic is either the major or the minor chord on the key's first degree.",
        {"opens_on_tonic": "pieces that open on the tonic", "ends_on_tonic": "pieces that end on the tonic"},
    ),
    Question(
        "Are harmony transitions learned?",
        "The overlap is the share of changes of chord that can be matched one for one with the real pieces' changes.",
        {"overlap": "overlap with the real changes", "one_note_apart": "changes that move one note"},
    ),
    Question(
        "Are phrases learned?",
        "Phrases are cut at fixed intervals. If they are learned, more of them end in a cadence than other bars do.",
        {"phrase_cadences": "phrases that end in a cadence", "other_cadences": "other bars that end in one"},
    ),
    Question(
        "Are cadences learned?",
        "A perfect ending is V to the tonic. It is strong if ii or IV comes just before.",
        {"perfect_ending": "perfect endings", "strong_ending": "strong endings", "plagal_ending": "plagal endings"},
    ),
    Question(
        "Is key progression learned?",
        "A piece that goes somewhere seldom ends two phrases running on one chord, and is off the tonic at its middle.",
        {"same_close": "phrases that end as the one before", "middle_away": "pieces off the tonic at the middle"},
    ),
    Question(
        "What kinds of modulations occur?",
        "The keys are those of the cadences that end phrases. Enharmony is three successive chords that fit neither "
        "one key nor two closely related ones.",
        {
            "home": "cadences in the home key",
            "dominant": "cadences in the dominant",
            "related": "cadences in other related keys",
            "remote": "cadences in remote keys",
            "enharmony": "pieces with enharmony",
        },
    ),
)
MEASURES = {name: caption for question in QUESTIONS for name, caption in question.measures.items()}


class Metrics:
    """Call it to measure pieces. It keeps the theory's answers from one call to the next."""

    def __init__(self, theory: Theory) -> None:
        self._theory, self._phrase_bars = theory, theory.phrase_bars()
        key_pairs = theory.key_pair_tokens()
        self._fit = cache(lambda *chords: any(pair.issuperset(chords) for pair in key_pairs))

    def __call__(self, pieces: Sequence[Progression], real: Sequence[Progression]) -> dict[str, float]:
        """Every measure of `pieces`; not a number where they give nothing to count."""
        counts = Counter(each for piece in pieces for each in self._observations(piece))
        totals = {name: counts[name, True] + counts[name, False] for name in MEASURES}
        shares = {name: counts[name, True] / total if total else math.nan for name, total in totals.items()}
        ours, theirs = _changes(pieces), _changes(real)
        if ours and theirs:
            made, seen = ours.total(), theirs.total()
            shares["overlap"] = sum(min(count / made, theirs[change] / seen) for change, count in ours.items())
        return shares

    def _observations(self, piece: Progression) -> Iterator[tuple[str, bool]]:
        if not (bars := _bars(piece)):
            return
        chords = _runs(bars)
        yield from (("aaa_or_aab", len(set(bar[:-1])) <= 1) for bar in bars)
        yield from (("downbeat_changes", before[-1] != bar[0]) for before, bar in pairwise(bars))
        yield from (("other_changes", a != b) for bar in bars for a, b in pairwise(bar))
        yield "opens_on_tonic", self._theory.is_tonic(chords[0])
        yield "ends_on_tonic", self._theory.is_tonic(chords[-1])
        yield from (("one_note_apart", len(self._tones(b) - self._tones(a)) == 1) for a, b in pairwise(chords))
        ending = self._theory.ending_kind(*([chords[0]] * 2 + chords)[-3:])
        yield "perfect_ending", ending in ("perfect", "strong")
        yield "strong_ending", ending == "strong"
        yield "plagal_ending", ending == "plagal"
        yield "enharmony", not all(map(self._fit, chords, chords[1:], chords[2:]))
        yield from self._phrase_observations(bars, piece.mode)

    def _phrase_observations(self, bars: Sequence[Sequence[Chord]], mode: str) -> Iterator[tuple[str, bool]]:
        """A bar ends in a cadence if its last chord arrives in that bar, by one."""
        closes = []
        for number, bar in enumerate(bars, 1):
            last = _runs([bars[number - 2][-1:] if number > 1 else [], bar])[-2:]
            cadence = self._theory.cadence_made(mode, *last) if len(last) == 2 else None
            if number % self._phrase_bars and number < len(bars):
                yield "other_cadences", bool(cadence)
                continue
            closes.append(bar[-1])
            yield "phrase_cadences", bool(cadence)
            if cadence:
                yield from ((name, name == cadence.region) for name in ("home", "dominant", "related", "remote"))
        yield from (("same_close", a == b) for a, b in pairwise(closes))
        if len(closes) > 1:
            yield "middle_away", not self._theory.is_tonic(closes[len(closes) // 2 - 1])

    def _tones(self, chord: Chord) -> set[int]:
        return set(self._theory.chord_tones(chord))


def _bars(piece: Progression) -> list[list[Chord]]:
    """A harmony left unconverted counts as the chord before it, or at the start as the first named one."""
    named = [token for token in piece.harmonies() if token.chord_type]
    if not named:
        return []
    chord, bars = named[0], []
    for bar in piece.bars:
        bars.append([chord := token if token.chord_type else chord for token in bar])
    return bars


def _runs(bars: Iterable[Sequence[Chord]]) -> list[Chord]:
    return [chord for chord, _ in groupby(chord for bar in bars for chord in bar)]


def _changes(pieces: Iterable[Progression]) -> Counter[tuple[str, Chord, Chord]]:
    return Counter((piece.mode, *pair) for piece in pieces for pair in pairwise(_runs(_bars(piece))))
