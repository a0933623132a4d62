"""Rates: what a piece does, over how often it could have; and how they differ between groups.

The theory names each chord and key, and this file counts.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pyharm.analysis.analyser import METHODS
from pyharm.arrays import Ints
from pyharm.model.tokens import Progression
from pyharm.piece import LABELS, Piece, Segment, cadence_label
from pyharm.studies.compare import permutation_tests
from pyharm.theory.client.studies import NumeralParts
from pyharm.theory.theory import Theory

TOPICS = {
    "chords": "% of beats",
    "progressions": "% of changes of chord",
    "cadences": "% of cadences",
    "cadence subtypes": "% of cadences",
    "cadence keys": "% of cadences",
    "modulations": "% of modulations",
    "schemata": "% of bars in which one starts",
    "form": "% of beats",
    "harmonic rhythm": "% with a new chord",
    "inversions": "% of beats",
}


LEVEL = 0.05
LEAST = 5
"""An event is tested if this many different pieces show it, whatever their groups."""


class Occasion(NamedTuple):
    """What a rate is a share of."""

    topic: str
    mode: str | None
    of: str


Behaviour = tuple[Occasion, str]
"""Something that a piece may do on an occasion, such as "iv to V"."""
_Observation = tuple[Occasion, Sequence[str]]
"""An occasion, and what the piece did on it."""


class Profile(NamedTuple):
    """All that a comparison keeps of a piece."""

    heading: Piece
    progression: Progression
    occasions: Counter[Occasion]
    events: Counter[Behaviour]
    words: tuple[str, ...]
    """Each new chord, as its triad and the mode of its local key."""


class Rate(NamedTuple):
    times: int
    total: int
    low: float
    high: float
    """With `low`, the 95% interval of the percentage."""

    @property
    def percent(self) -> float:
        return 100 * self.times / self.total if self.total else math.nan


class Difference(NamedTuple):
    topic: str
    mode: str | None
    name: str
    of: str
    rates: dict[str, Rate]
    p: float
    """Allowing for all the rates tested. NaN if too few pieces show the event."""

    @property
    def gap(self) -> float:
        """In percentage points, between the highest group and the lowest."""
        known = [rate.percent for rate in self.rates.values() if rate.total]
        return max(known) - min(known)

    @property
    def beyond_chance(self) -> bool:
        return self.p <= LEVEL


_occasion = cache(Occasion)
_word = cache("{} in {}".format)


def profile(piece: Piece, theory: Theory) -> Profile:
    """A piece has no occasion for keys, cadences or schemata unless its analyser or its labels look for them."""
    theory.check_keys(piece)
    beats = piece.beat_segments()
    chords = list(map(theory.numeral_parts, beats))
    observed = [
        *_chord_observations(piece, beats, chords),
        *(_key_observations(piece, beats, theory) if piece.phrases or piece.method == LABELS else ()),
    ]
    if piece.method in (*METHODS, LABELS) and piece.schemata_sought:
        observed += [*_schema_observations(piece), *_subtype_observations(piece)]
    new = [True, *(_changes(*pair) for pair in pairwise(beats))]
    return Profile(
        piece.heading(),
        Progression.of(piece, "triads"),
        Counter(occasion for occasion, _ in observed),
        Counter((occasion, name) for occasion, names in observed for name in names),
        tuple(_word(chord.triad, now.key.mode) for now, chord, starts in zip(beats, chords, new) if chord and starts),
    )


def _changes(before: Segment, now: Segment) -> bool:
    return (before.chord.root, before.chord.quality) != (now.chord.root, now.chord.quality)


def _chord_observations(
    piece: Piece, beats: Sequence[Segment], chords: Sequence[NumeralParts | None]
) -> Iterator[_Observation]:
    for now, chord in zip(beats, chords):
        if chord:
            yield _occasion("chords", now.key.mode, "beats"), (chord.triad,)
            yield _occasion("inversions", None, "beats"), (chord.position, *["with a seventh"] * chord.extended)
    for ((before, was), (now, chord)), number in zip(pairwise(zip(beats, chords)), piece.grid.beat[1:].tolist()):
        if was and chord:
            new = _changes(before, now)
            for place in ("all beats", "downbeats" if number == 1 else "other beats"):
                yield _occasion("harmonic rhythm", None, place), (place,) * new
            if new and before.key == now.key:
                yield _occasion("progressions", now.key.mode, "changes of chord"), (f"{was.triad} to {chord.triad}",)


def _key_observations(piece: Piece, beats: Sequence[Segment], theory: Theory) -> Iterator[_Observation]:
    home, distant = piece.home, {key: theory.is_modulation(piece.home, key) for key in {now.key for now in beats}}
    for before, now, cadence, closed in zip(
        (beats[0], *beats), beats, piece.beat_cadences(), theory.cadence_keys(piece)
    ):
        modulates = distant[now.key] and now.key != before.key
        did = {"away from the home key": distant[now.key], "a modulation": modulates, "a cadence": closed}
        if piece.phrases:
            yield _occasion("form", None, "beats"), [name for name, so in did.items() if so]
        if modulates:
            yield _occasion("modulations", home.mode, "modulations"), (f"to {theory.key_numeral(home, now.key)}",)
        if closed:
            yield _occasion("cadences", home.mode, "cadences"), (str(cadence),)
            yield _occasion("cadence keys", home.mode, "cadences"), (f"in {theory.key_numeral(home, closed)}",)


def _subtype_observations(piece: Piece) -> Iterator[_Observation]:
    for segment in piece.segments:
        if segment.cadence:
            subtype = piece.cadence_subtypes.get(segment.onset)
            names = [cadence_label(segment.cadence, subtype)] if subtype else []
            yield _occasion("cadence subtypes", piece.home.mode, "cadences"), names


def _schema_observations(piece: Piece) -> Iterator[_Observation]:
    bars, begun = piece.grid.counted_bars, dict[int, dict[str, None]]()
    for span in piece.schemata:
        begun.setdefault(int(bars[max(piece.grid.beat_at(span.onset).item(), 0)]), {})[span.name] = None
    for bar in range(bars[0], bars[-1] + 1):
        yield _occasion("schemata", None, "bars"), list(begun.get(bar, ()))


def rate_differences(
    names: Sequence[str], pieces: Sequence[Profile], unit: Ints, group: Ints, rng: np.random.Generator
) -> list[Difference]:
    """`unit` numbers each piece's unit of sampling, and `group` each unit's group."""
    events = {event: n for n, event in enumerate(dict.fromkeys(event for piece in pieces for event in piece.events))}
    occasions = {occasion: n for n, occasion in enumerate(dict.fromkeys(occasion for occasion, _ in events))}
    counts, chances = np.zeros((len(group), len(events))), np.zeros((len(group), len(occasions)))
    for row, piece in zip(unit, pieces):
        counts[row, [events[event] for event in piece.events]] += list(piece.events.values())
        chances[row] += [piece.occasions[occasion] for occasion in occasions]
    totals = chances[:, [occasions[occasion] for occasion, _ in events]]

    rates = []
    for own in group == np.arange(len(names))[:, None]:
        sums = (table[own].sum(axis=0).astype(int).tolist() for table in (counts, totals))
        rates.append(
            list(map(Rate, *sums, *(100 * permutation_tests.intervals(counts[own], totals[own], rng)).tolist()))
        )
    shared = np.array([[rate.total > 0 for rate in own] for own in rates]).sum(axis=0) > 1
    tested = shared & ((counts > 0).sum(axis=0) >= LEAST)
    p = np.full(len(events), np.nan)
    p[tested] = permutation_tests.p_values(counts[:, tested], totals[:, tested], group, rng)
    found = (
        Difference(topic, mode, name, of, {group: own[n] for group, own in zip(names, rates)}, float(p[n]))
        for ((topic, mode, of), name), n in events.items()
        if shared[n]
    )
    return sorted(found, key=lambda row: (not row.beyond_chance, -row.gap, row.topic, row.mode or "", row.name))
