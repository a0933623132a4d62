"""A tune as half-beats, the ways of writing those as words, and of reading the words again."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pyharm.errors import PyharmError, check_choice
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER
from pyharm.theory.client.tunes import Tones
from pyharm.theory.theory import Theory

REST = 0
CHORD_NOTES = 3
"""In a Note-Chord word."""


class Step(NamedTuple):
    """What sounds as a half-beat starts."""

    pitch: int = REST
    """The melody's MIDI pitch."""
    struck: bool = False
    """Whether this is known to be a new note."""
    chord: Tones = ()


def step_ticks(meter: Meter) -> int:
    """A half-beat is an eighth note, or the metre's own unit if that is shorter."""
    return min(QUARTER // 2, 4 * QUARTER // meter.unit)


def bar_steps(meter: Meter) -> int:
    """
    >>> [bar_steps(Meter.parse(text)) for text in ("4/4", "2/2", "3/4", "6/8", "9/16")]
    [8, 8, 6, 6, 9]
    """
    return meter.bar_ticks // step_ticks(meter)


def beat_steps(meter: Meter) -> int:
    return bar_steps(meter) // meter.beats


class Representation(ABC):
    title: str
    has_melody = True
    has_chords = False
    one_sound = True
    """Whether a word is a single sound, which the theory can judge."""
    joins_notes = True
    """Whether a repeated note is written as a held one."""

    def __init__(self, theory: Theory) -> None:
        self.theory = theory
        self._steps = cache(self.steps)

    @abstractmethod
    def words(self, steps: Sequence[Step], meter: Meter) -> list[str]:
        """Write whole bars."""

    @abstractmethod
    def steps(self, word: str, meter: Meter) -> list[Step]:
        """Read one word. A malformed one raises ValueError."""

    def place(self, word: str) -> int | None:
        """The half-beat of the bar, from 0, on which the word must start."""
        return None

    def timing(self, word: str) -> str:
        """What words must have in common, apart from their sound, to stand for one another."""
        return ""

    def name(self, word: str) -> str:
        return self.theory.word_name(word)

    def read(self, words: Iterable[str], meter: Meter) -> list[Step]:
        return [step for word in words for step in self._steps(word, meter)]


class NoteChordWords(Representation):
    """A word a half-beat: the melody's pitch and three chord notes, as in 76-45-48-52."""

    title = "note-chord"
    has_chords = True

    def words(self, steps: Sequence[Step], meter: Meter) -> list[str]:
        chords = (self.theory.word_pitches(step.chord) for step in steps)
        return [
            "-".join(map(str, [step.pitch, *chord, *[REST] * (CHORD_NOTES - len(chord))]))
            for step, chord in zip(steps, chords)
        ]

    def steps(self, word: str, meter: Meter) -> list[Step]:
        pitch, *chord = _pitches(word)
        return [Step(pitch, chord=tuple(note % 12 for note in chord if note != REST))]


class MelodyWords(NoteChordWords):
    """Note-Chord without the chords: 76."""

    title = "melody"
    has_chords = False

    def words(self, steps: Sequence[Step], meter: Meter) -> list[str]:
        return [str(step.pitch) for step in steps]


class BarWords(Representation):
    """A word a bar, with the melody's pitch on each half-beat: 76-76-74-72-71-71."""

    title = "bar"
    one_sound = False

    def words(self, steps: Sequence[Step], meter: Meter) -> list[str]:
        size = bar_steps(meter)
        return ["-".join(str(step.pitch) for step in steps[at : at + size]) for at in range(0, len(steps), size)]

    def steps(self, word: str, meter: Meter) -> list[Step]:
        return list(map(Step, _pitches(word)))

    def place(self, word: str) -> int:
        return 0

    def name(self, word: str) -> str:
        """A dot holds the note before it."""
        pitches, name = word.split("-"), super().name
        return " ".join("." if pitch == before else name(pitch) for before, pitch in pairwise(["", *pitches]))


class NoteWords(Representation):
    """A word a note or rest: its pitch, the half-beat of the bar on which it starts, and its length, as in 76@2x3."""

    title = "note"
    joins_notes = False

    def words(self, steps: Sequence[Step], meter: Meter) -> list[str]:
        starts = [at for at, step in enumerate(steps) if not at or step.struck or step.pitch != steps[at - 1].pitch]
        size = bar_steps(meter)
        return [f"{steps[at].pitch}@{at % size}x{stop - at}" for at, stop in pairwise([*starts, len(steps)])]

    def steps(self, word: str, meter: Meter) -> list[Step]:
        (pitch,), length = _pitches(word.partition("@")[0]), int(word.partition("x")[2])
        if not 0 < length < 1 << 20:
            raise ValueError(word)
        return [Step(pitch, pitch != REST), *[Step(pitch)] * (length - 1)]

    def place(self, word: str) -> int:
        return int(self.timing(word).partition("x")[0])

    def timing(self, word: str) -> str:
        return word.partition("@")[2]

    def name(self, word: str) -> str:
        return f"{super().name(word)} at {self.place(word) + 1} for {word.partition('x')[2]}"


class HarmonyWords(Representation):
    """A word a beat: the chord's symbol, as in E7."""

    title = "harmony"
    has_melody = False
    joins_notes = False
    has_chords = True

    def words(self, steps: Sequence[Step], meter: Meter) -> list[str]:
        return [self.theory.tones_symbol(step.chord) for step in steps[:: beat_steps(meter)]]

    def steps(self, word: str, meter: Meter) -> list[Step]:
        tones = self.theory.symbol_tones(word)
        if tones is None:
            raise PyharmError(f"The theory has no chord {word}. Give the theory that the grammar was learned with.")
        return [Step(chord=tones)] * beat_steps(meter)


REPRESENTATIONS: dict[str, type[Representation]] = {
    kind.title: kind for kind in (BarWords, NoteWords, NoteChordWords, MelodyWords, HarmonyWords)
}


def representation_named(name: str, theory: Theory) -> Representation:
    check_choice("representation", name, REPRESENTATIONS)
    return REPRESENTATIONS[name](theory)


def _pitches(text: str) -> list[int]:
    pitches = list(map(int, text.split("-")))
    if max(pitches) > 127:
        raise ValueError(text)
    return pitches
