"""A piece as one chord a beat: what analysis and composition both produce."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple


class Beat(NamedTuple):
    """The chord in force as a beat starts. Pitches are semitones above the piece's tonic, from 0 to 11."""

    bar: int
    """0 for a pickup; the first full bar with notes is 1."""
    beat: int
    onset_quarters: float
    """On the file's own clock."""
    numeral: str
    """In the local key. A harmony that the paper's method leaves unconverted shows its degrees, as in {1 2 5}."""
    root: int | None
    quality: str | None
    """The triad under any seventh."""
    bass: int | None
    local_key: str
    cadence: str | None = None
    """The cadence that arrives on this beat."""
    chord_type: str | None = None
    """The chord with its seventh or ninth, such as "dominant_seventh"."""
    confidence: float | None = None
    """The probability of the root and quality, from the context analyser."""
    phrase: int | None = None
    """Counts from 1."""
    tones: tuple[int, ...] | None = None
    """The notes of a harmony that stayed unconverted."""
    voices: tuple[int, ...] | None = None
    """In a composed piece, the MIDI pitches from the bass up."""
    figures: str | None = None
    """In a composed piece, the figured bass, such as "6 5" or "#"."""


class Note(NamedTuple):
    """A note of a piece that pyharm wrote. It may last over a barline."""

    part: int
    """0 is the bass and 3 the soprano."""
    pitch: int
    """A MIDI number."""
    name: str
    """Its spelling, such as "C#"."""
    onset_quarters: float
    quarters: float


@dataclass(frozen=True)
class Reading:
    file: str | None
    tonic: str
    mode: str
    meter: str
    """The time signature of bar 1."""
    beats: tuple[Beat, ...] = field(repr=False)
    method: str
    """The analyser or the generator that made it."""
    theory: tuple[tuple[str, str], ...] = ()
    """The name and SHA-256 of each user's file in the theory that made it."""
    title: str | None = None
    composer: str | None = None
    notes: tuple[Note, ...] = field(default=(), repr=False)
    """The parts of a composed or harmonised piece, in order of onset. An analysis has none."""
    form: str | None = None
    """In an ADIOS tune, a letter for each phrase."""
    number: int | None = None
    """Its place, from 1, in a score file that holds several pieces."""

    @property
    def key(self) -> str:
        return f"{self.tonic} {self.mode}"

    def bars(self) -> Iterator[tuple[Beat, ...]]:
        starts = [index for index, beat in enumerate(self.beats) if index == 0 or beat.bar != self.beats[index - 1].bar]
        return (self.beats[start:stop] for start, stop in pairwise([*starts, len(self.beats)]))

    def closing_bars(self) -> set[int]:
        """The bars in which a phrase ends, before the last."""
        return {last.bar for last, first in pairwise(self.beats) if last.phrase != first.phrase}

    def block_chords(self) -> Iterator[tuple[int, int, tuple[int, ...]]]:
        """The voices, struck at each change and barline: the first beat, the one after the last, and the pitches."""
        start = 0
        for (_, voices), beats in groupby(self.beats, lambda beat: (beat.bar, beat.voices or ())):
            stop = start + len(list(beats))
            yield start, stop, voices
            start = stop
