"""Chords as the theory spells them, and their places in a piece. A tone counts fifths from C."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pyharm.analysis.reading import Beat
from pyharm.errors import PyharmError
from pyharm.theory.terms import Compound
from pyharm.theory.theory import Theory

Place = str | Compound
"""As position_fault/5 takes it."""


def sound(tone: int) -> int:
    """Semitones above C."""
    return tone * 7 % 12


class Chord(NamedTuple):
    key: str
    tonic: int
    mode: str
    type: str
    tones: tuple[int, ...]
    """The root first."""

    @classmethod
    def of(cls, key: str, root: int, type: str, theory: Theory) -> "Chord":
        """`root` is in semitones above C."""
        if type not in theory.chord_types:
            raise PyharmError(f"The theory has no chord type {type!r} to give voices to. Add it to chord_type/2.")
        ((tonic, mode),) = theory.ask_each("key_tonic", [(key,)])
        (tones,) = theory.ask_each("spelled_tones", [(key, root % 12, type)])
        return cls(key, tonic, mode, type, tuple(tones))

    def fields(self, tonic: int | None = None) -> tuple[int, str]:
        """As Prolog takes it: counted from its own tonic, or from another."""
        return self.tones[0] - (self.tonic if tonic is None else tonic), self.type

    def spell(self, pitch: int, theory: Theory) -> int:
        """The tone of a MIDI pitch that is heard with this chord."""
        for tone in self.tones:
            if sound(tone) == pitch % 12:
                return tone
        foreign: int = theory.ask_each("spelled_tone", [(self.key, pitch % 12)])[0]
        return foreign

    def place_of(self, tone: int) -> int:
        """0 for the root, 1 for the third and so on, and -1 for a tone outside the chord."""
        return self.tones.index(tone) if tone in self.tones else -1


def chords_of(beats: Sequence[Beat], tonic: int, theory: Theory) -> list[Chord]:
    """`tonic` is the piece's, in semitones above C."""
    named = [(beat.local_key, beat.root or 0, beat.chord_type or beat.quality or "") for beat in beats]
    spelled = {(key, root, type): Chord.of(key, tonic + root, type, theory) for key, root, type in set(named)}
    return [spelled[name] for name in named]


def places_of(beats: Sequence[Beat]) -> list[tuple[Place, ...]]:
    """Where each beat stands. A chord that leads to a cadence does so for as long as it lasts."""
    places: list[tuple[Place, ...]] = [("anywhere",)] * len(beats)
    places[0] += ("first",)
    runs = [list(run) for _, run in groupby(range(len(beats)), lambda n: (beats[n].root, beats[n].quality))]
    for before, run in zip([[], *runs], runs):
        marked = [n for n in run if beats[n].cadence]
        for n in marked:
            places[n] += (Compound("at", (beats[n].cadence,)),)
        if marked:
            for n in before:
                places[n] += (Compound("before", (beats[marked[0]].cadence,)),)
        if run is runs[-1]:
            cadence = beats[marked[-1]].cadence if marked else "none"
            for name, span in (("last", run), ("last_but_one", before)):
                for n in span:
                    places[n] += (Compound(name, (cadence,)),)
    return places
