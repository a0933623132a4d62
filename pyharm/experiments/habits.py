"""What a piece does, and how often it could have. The theory names each chord and key, and this file counts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pyharm.analysis.closes import cadence_keys
from pyharm.analysis.reading import Beat, Reading
from pyharm.model.tokens import Progression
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

    heading: Reading
    """With no beats."""
    progression: Progression
    occasions: Counter[Occasion]
    habits: Counter[Habit]
    words: tuple[str, ...]
    """Each new chord, as its triad and the mode of its local key."""


class _Chord(NamedTuple):
    mode: str
    triad: str
    position: str
    extended: int


_occasion = cache(Occasion)


@cache
def _word(chord: _Chord) -> str:
    return f"{chord.triad} in {chord.mode}"


def _changes(before: Beat, beat: Beat) -> bool:
    return (before.root, before.quality) != (beat.root, beat.quality)


def _chord_events(beats: Sequence[Beat], chords: Sequence[_Chord | None]) -> Iterator[_Event]:
    for mode, triad, position, extended in filter(None, chords):
        yield _occasion("chords", mode, "beats"), (triad,)
        yield _occasion("inversions", None, "beats"), (position, *["with a seventh"] * extended)
    for (before, was), (beat, chord) in pairwise(zip(beats, chords)):
        if was and chord:
            new = _changes(before, beat)
            for place in ("all beats", "downbeats" if beat.beat == 1 else "other beats"):
                yield _occasion("harmonic rhythm", None, place), (place,) * new
            if new and before.local_key == beat.local_key:
                yield _occasion("progressions", chord.mode, "changes of chord"), (f"{was.triad} to {chord.triad}",)


def _key_events(piece: Reading, theory: Theory) -> Iterator[_Event]:
    closing = cadence_keys(piece, theory)
    names = list({*filter(None, closing), *(beat.local_key for beat in piece.beats)})
    keys = dict(zip(names, theory.ask_each("key_habit_fields", [(piece.key, name) for name in names])))
    for before, beat, closed in zip((piece.beats[0], *piece.beats), piece.beats, closing):
        numeral, away = keys[beat.local_key]
        modulates = away and beat.local_key != before.local_key
        did = {"away from the home key": away, "a modulation": modulates, "a cadence": closed}
        yield _occasion("form", None, "beats"), [name for name, so in did.items() if so]
        if modulates:
            yield _occasion("modulations", piece.mode, "modulations"), (f"to {numeral}",)
        if closed:
            yield _occasion("cadences", piece.mode, "cadences"), (str(beat.cadence),)
            yield _occasion("cadence keys", piece.mode, "cadences"), (f"in {keys[closed][0]}",)


def profile(piece: Reading, theory: Theory) -> Profile:
    """Only the context analyser looks for cadences and local keys, so other pieces have no occasion for those."""
    modes = {name: theory.key(name).mode for name in {piece.key, *(beat.local_key for beat in piece.beats)}}
    rows = [(modes[beat.local_key], beat.numeral) for beat in piece.beats]
    answers = theory.ask_each("numeral_habit_fields", rows)
    chords = [_Chord(mode, *fields) if fields else None for (mode, _), fields in zip(rows, answers)]
    events = [*_chord_events(piece.beats, chords), *(_key_events(piece, theory) if piece.beats[0].phrase else ())]
    new = [True, *(_changes(*pair) for pair in pairwise(piece.beats))]
    return Profile(
        Reading(piece.file, piece.tonic, piece.mode, piece.meter, (), piece.method, composer=piece.composer),
        Progression.of(piece, "triads"),
        Counter(occasion for occasion, _ in events),
        Counter((occasion, name) for occasion, names in events for name in names),
        tuple(_word(chord) for chord, starts in zip(chords, new) if chord and starts),
    )
