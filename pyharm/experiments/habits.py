"""What a piece does, and how often it could have. The theory names each chord and key, and this file counts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pyharm.model.tokens import Progression
from pyharm.piece import Piece, Segment
from pyharm.theory.client.analysis import NumeralParts
from pyharm.theory.theory import Theory

TOPICS = {
    "chords": "% of beats",
    "progressions": "% of changes of chord",
    "cadences": "% of cadences",
    "cadence keys": "% of cadences",
    "modulations": "% of modulations",
    "form": "% of beats",
    "harmonic rhythm": "% with a new chord",
    "inversions": "% of beats",
}


class Occasion(NamedTuple):
    """What a rate is a share of."""

    topic: str
    mode: str | None
    of: str


Habit = tuple[Occasion, str]
_Event = tuple[Occasion, Sequence[str]]
"""An occasion, and what the piece did on it."""


class Profile(NamedTuple):
    """All that a comparison keeps of a piece."""

    heading: Piece
    progression: Progression
    occasions: Counter[Occasion]
    habits: Counter[Habit]
    words: tuple[str, ...]
    """Each new chord, as its triad and the mode of its local key."""


_occasion = cache(Occasion)
_word = cache("{} in {}".format)


def _changes(before: Segment, now: Segment) -> bool:
    return (before.chord.root, before.chord.quality) != (now.chord.root, now.chord.quality)


def _chord_events(piece: Piece, beats: Sequence[Segment], chords: Sequence[NumeralParts | None]) -> Iterator[_Event]:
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


def _key_events(piece: Piece, beats: Sequence[Segment], theory: Theory) -> Iterator[_Event]:
    home, distant = piece.home, {key: theory.is_modulation(piece.home, key) for key in {now.key for now in beats}}
    for before, now, cadence, closed in zip(
        (beats[0], *beats), beats, piece.beat_cadences(), theory.cadence_keys(piece)
    ):
        modulates = distant[now.key] and now.key != before.key
        did = {"away from the home key": distant[now.key], "a modulation": modulates, "a cadence": closed}
        yield _occasion("form", None, "beats"), [name for name, so in did.items() if so]
        if modulates:
            yield _occasion("modulations", home.mode, "modulations"), (f"to {theory.key_numeral(home, now.key)}",)
        if closed:
            yield _occasion("cadences", home.mode, "cadences"), (str(cadence),)
            yield _occasion("cadence keys", home.mode, "cadences"), (f"in {theory.key_numeral(home, closed)}",)


def profile(piece: Piece, theory: Theory) -> Profile:
    """Only the context analyser looks for cadences and local keys, so other pieces have no occasion for those."""
    theory.check_keys(piece)
    beats = piece.beat_segments()
    chords = list(map(theory.numeral_parts, beats))
    events = [*_chord_events(piece, beats, chords), *(_key_events(piece, beats, theory) if piece.phrases else ())]
    new = [True, *(_changes(*pair) for pair in pairwise(beats))]
    return Profile(
        piece.heading(),
        Progression.of(piece, "triads"),
        Counter(occasion for occasion, _ in events),
        Counter((occasion, name) for occasion, names in events for name in names),
        tuple(_word(chord.triad, now.key.mode) for now, chord, starts in zip(beats, chords, new) if chord and starts),
    )
