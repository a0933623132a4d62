"""The core of the product of experts as a network, for composing and for grammars.

A state is the place in the bar, the chord, the chord before the last change, and whether the chord has lasted since
the downbeat. The core weighs the chords, and at each barline a small model of the corpus weighs the boundary symbols.
Smoothing must not bring in stray chords, so only the corpus's own openings, commonest changes and final chords have
arcs. Guests, which a user or a rule insists on, may come anywhere.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.errors import PyharmError
from pyharm.lm.automata import END, START, Network, Token, check_size
from pyharm.lm.experts import Tally, smoothed
from pyharm.lm.product_of_experts import ProductOfExperts
from pyharm.model.annotation import boundaries
from pyharm.model.settings import ModelSettings
from pyharm.model.tokens import Progression
from pyharm.model.vocabulary import Vocabulary
from pyharm.piece import Chord

GUEST_OPENING = 0.01
MOST_CHANGES = 1_000
"""A large corpus has so many changes, above all with sevenths, that a network of them all would be too large to use."""


class _Barline(NamedTuple):
    """The state as a bar ends, and the boundary symbol that follows, if any."""

    now: int
    was: int
    held: bool
    mark: Token


def core_network(
    product: ProductOfExperts,
    pieces: Sequence[Progression],
    annotation: Callable[[Progression], str],
    vocabulary: Vocabulary,
    settings: ModelSettings,
    beats: int,
    guests: Collection[Chord],
) -> Network:
    nothing, size = len(vocabulary.alphabet), len(vocabulary.chords)
    barlines = Counter(
        line for piece in pieces for line in _barlines(piece, vocabulary, annotation(piece), settings.phrase_bars)
    )
    if not barlines:
        raise PyharmError("The corpus has no named chord. Analyse it by the context method.")
    opening, allowed = _attested(pieces, vocabulary)
    invited = vocabulary.encode(guests)
    present = np.union1d(
        np.flatnonzero(allowed[:nothing, :nothing].sum(axis=0) + allowed[nothing, :nothing] > 1), invited
    )
    allowed[np.ix_(invited, present)] = allowed[np.ix_(present, invited)] = allowed[nothing, invited] = 1
    opening[invited] += GUEST_OPENING * opening.sum()
    was, now = np.nonzero(allowed - np.eye(len(allowed)))
    was, now = np.append(was, nothing), np.append(now, nothing)  # the last pair is the start
    pairs = len(now)
    number = np.zeros((nothing + 1, nothing + 1), dtype=np.int64)
    number[was, now] = np.arange(pairs)

    unnumbered = boundaries(settings.phrase_bars + 1, settings.annotation, settings.phrase_bars)
    usual = [mark for mark in unnumbered if mark in (None, "bar", "phrase")]
    marks = list(dict.fromkeys([None, END, *usual, *(line.mark for line in barlines)]))
    check_size((beats + 1) * 2 * pairs * (size + len(marks)))
    weight: Floats = np.zeros((beats + 1, 2, pairs, size + len(marks)))
    target: Ints = np.zeros(weight.shape, dtype=np.int64)

    steps = np.arange(beats).repeat(pairs)
    chords = product.core(np.tile(now, beats), np.tile(was, beats), steps, beats)[:, :size].reshape(beats, pairs, size)
    chords *= allowed[now, :size]
    chords[:, -1] = opening
    chords /= chords.sum(axis=2, keepdims=True)
    stays = now[:, None] == np.arange(size)
    after = np.where(stays, np.arange(pairs)[:, None], number[now, :size])
    for step in range(beats):
        for held in (0, 1):
            weight[step, held, :, :size] = chords[step]
            target[step, held, :, :size] = ((step + 1) * 2 + ((step == 0) | (stays & bool(held)))) * pairs + after

    final = (beats + 1) * 2 * pairs
    for held in (0, 1):
        chances = _mark_chances(barlines, marks, now, was, held, unmarked=None in usual, guests=invited)
        weight[beats, held, :, size + 1 :] = chances[:, 1:]
        target[beats, held, :, size:] = np.arange(pairs)[:, None]
        weight[beats, held, :, :size] = chances[:, :1] * chords[0]  # an unmarked barline leads straight to a chord
        target[beats, held, :, :size] = target[0, 0, :, :size]
    target[..., size + marks.index(END)] = final

    def context(state: int) -> tuple[Token, ...]:
        step, pair = state // (2 * pairs), state % pairs
        if state == final or pair == pairs - 1:
            return (END if state == final else START,)
        remembered = [vocabulary.chords[code] for code in (was[pair], now[pair]) if code != nothing]
        return (*remembered, f"(beat {step + 1})" if step < beats else "(barline)")

    weight, target = weight.reshape(final, -1), target.reshape(final, -1)
    source, symbol = np.nonzero(weight)
    tokens = (*vocabulary.chords, *marks)
    arcs = source, symbol, target[source, symbol], weight[source, symbol]
    return Network(tokens, final + 1, pairs - 1, final, *arcs, context).keeping(np.ones(len(source), dtype=bool))


def _named_bars(piece: Progression, vocabulary: Vocabulary) -> list[list[int]]:
    return [[vocabulary.codes[harmony] for harmony in bar if harmony.chord_type] for bar in piece.bars]


def _attested(pieces: Sequence[Progression], vocabulary: Vocabulary) -> tuple[Floats, Ints]:
    """How often each chord opens a piece, and which chord may follow which. Any may go on.

    New pieces have no pickup, so the openings come from pieces without one, if there are any.
    """
    nothing = len(vocabulary.alphabet)
    openings, changes = np.zeros((2, len(vocabulary.chords))), Counter[tuple[int, int]]()
    allowed = np.eye(nothing + 1, dtype=np.int64)
    for piece in pieces:
        chords = [chord for chord, _ in groupby(chord for bar in _named_bars(piece, vocabulary) for chord in bar)]
        openings[int(bool(piece.pickup)), chords[:1]] += 1
        allowed[nothing, chords[:1]] = 1
        changes.update(pairwise(chords))
    for change in sorted(changes, key=lambda change: (-changes[change], change))[:MOST_CHANGES]:
        allowed[change] = 1
    return openings[int(not openings[0].any())], allowed


def _barlines(piece: Progression, vocabulary: Vocabulary, annotation: str, phrase_bars: int) -> Iterator[_Barline]:
    marks = boundaries(len(piece.bars), annotation, phrase_bars, piece.closes)
    now = was = nothing = len(vocabulary.alphabet)
    for bar, mark in zip(_named_bars(piece, vocabulary), [*marks[1:], END]):
        for chord in bar:
            if chord != now:
                was, now = now, chord
        if now != nothing:
            yield _Barline(now, was, len(set(bar)) == 1, mark)


def _mark_chances(
    lines: Counter[_Barline], marks: list[Token], now: Ints, was: Ints, held: int, unmarked: bool, guests: Ints
) -> Floats:
    """For each pair of chords, the probability of each boundary symbol."""

    def contexts(now: Ints, was: Ints, held: Ints | int) -> list[Ints]:
        return [0 * now, now, now * 2 + held, ((now * 2 + held) << 32) + was]

    codes = {mark: code for code, mark in enumerate(marks)}
    distinct = np.array([(*line[:3], codes[line.mark]) for line in lines])
    seen_now, seen_was, seen_held, outcomes = distinct.repeat(list(lines.values()), axis=0).T
    possible = np.array([mark is not None or unmarked for mark in marks])
    chances: Floats = possible / possible.sum()
    for seen, asked in zip(contexts(seen_now, seen_was, seen_held), contexts(now, was, held)):
        chances = smoothed(Tally(seen, outcomes, len(marks)).rows(asked), chances)
    chances[:, codes[END]] *= np.isin(now, np.append(seen_now[outcomes == codes[END]], guests))
    totals = chances.sum(axis=1, keepdims=True)
    chances /= np.where(totals > 0, totals, 1)
    return chances
