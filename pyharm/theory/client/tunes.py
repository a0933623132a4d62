"""Questions about the second paper's tunes and their words."""

from collections.abc import Sequence
from typing import NamedTuple

from pyharm.piece import Chord, Key
from pyharm.score.pitch import ChordSymbol, KeySignature
from pyharm.theory.client.core import CoreClient, key_of

Tones = tuple[int, ...]
"""A chord as it is played, in semitones above C with the root first. Silence has none."""


class ClassVerdict(NamedTuple):
    verdict: str
    """"harmonic" or "disharmonic"."""
    why: str


class StaffMeasures(NamedTuple):
    """prolog/harmony/tunes/melody.pl says what each means."""

    number: int
    sounding: int
    span: int
    sizes: Sequence[int]


class TunesClient(CoreClient):
    def tune_staves(self, staves: Sequence[StaffMeasures]) -> tuple[int, int | None]:
        """Of staves from the highest down, the number of the melody's, and of any that has the chords."""
        melody, chords = self.ask("tune_staves", staves)
        return melody, chords

    def fewest_symbols(self) -> int:
        """How many chord symbols make a lead sheet."""
        return int(self.ask_once("fewest_symbols"))

    def accompaniment_period(self, beat_steps: int, bar_steps: int) -> int:
        """After how many steps a chord that goes on is struck again."""
        return int(self.ask_once("accompaniment_period", beat_steps, bar_steps))

    def plain_key(self, mode: str) -> Key:
        """The one to which tunes in this mode are moved."""
        return key_of(self.ask_once("plain_key_fields", mode))

    def shift_between(self, old: Key, new: Key) -> int:
        """In semitones."""
        return int(self.ask_once("shift_between", str(old), str(new)))

    def confirmed_key(self, signature: KeySignature, first: int, last: int, counts: Sequence[int]) -> Key | None:
        """A signature's key, if the first and last bass notes and the counts of pitch classes leave no doubt."""
        fields = self.ask("confirmed_key_fields", *signature, first, last, counts)
        return key_of(fields) if fields else None

    def rooted_tones(self, played: tuple[int, ...]) -> Tones:
        """From the pitch classes of a block chord, the lowest first."""
        return tuple(self.ask_once("rooted_tones", played))

    def tonic_tones(self, mode: str) -> Tones:
        """In the plain key."""
        return tuple(self.ask_once("tonic_tones", mode))

    def tones_chord(self, tones: Tones) -> Chord | None:
        fields = self.ask_once("tones_fields", tones)
        return self.chord(*fields) if fields else None

    def tones_symbol(self, tones: Tones) -> str:
        return str(self.ask_once("tones_symbol", tones))

    def symbol_tones(self, symbol: str) -> Tones | None:
        tones = self.ask_once("symbol_tones", symbol)
        return None if tones is None else tuple(tones)

    def symbol_block(self, symbol: ChordSymbol) -> tuple[int, ...]:
        """The MIDI pitches that play a lead sheet's symbol, from the bass up."""
        return tuple(self.ask_once("symbol_block", *symbol))

    def word_pitches(self, tones: Tones) -> Sequence[int]:
        """The MIDI pitches that a Note-Chord word gives a chord."""
        pitches: Sequence[int] = self.ask_once("word_chord", tones)
        return pitches

    def word_name(self, word: str) -> str:
        """In note and chord names."""
        return str(self.ask_once("word_name", word))

    def word_classes(self, words: Sequence[str]) -> list[list[str]]:
        """For each word, the classes of seeded_class/2 that hold it."""
        return self.ask_each("word_classes", zip(words))

    def class_verdicts(self, classes: Sequence[tuple[str, ...]]) -> list[ClassVerdict]:
        return [ClassVerdict(*fields) for fields in self.ask_each("words_verdict", zip(classes))]

    def shortest_phrase(self) -> int:
        """In bars."""
        return int(self.ask_once("shortest_phrase"))

    def register_gap(self) -> int:
        """By how many semitones the strains of a tune may differ in height."""
        return int(self.ask_once("register_gap"))

    def widest_plain_leap(self) -> int:
        """In semitones: a new strain should go further no more often than a training strain."""
        return int(self.ask_once("widest_plain_leap"))

    def run_division(self, beat_steps: int, place: int, length: int) -> list[bool]:
        """For each half-beat of a run of one pitch, which starts at a place in the bar: whether a note starts."""
        starts = self.ask_once("run_division", beat_steps, place, length)
        return [at in starts for at in range(place, place + length)]

    def longest_silence(self, bar_steps: int) -> int:
        """In half-beats: a strain with a longer one is not used."""
        return int(self.ask_once("longest_silence", bar_steps))

    def longest_rest(self, bar_steps: int) -> int:
        """In half-beats: the melody is held through a longer one."""
        return int(self.ask_once("longest_rest", bar_steps))

    def home_sound(self, mode: str, near: int) -> tuple[int, Tones]:
        """The tonic that is nearest to a MIDI pitch, and its chord."""
        pitch, tones = self.ask_once("home_sound", mode, near)
        return pitch, tuple(tones)

    def may_end(self, mode: str, pitch: int, tones: Tones, beat_steps: int, bar_steps: int, arrival: int) -> bool:
        """Whether a tune may end on this sound, which arrives so many half-beats into the last bar."""
        return bool(self.ask_once("may_end", mode, pitch, tones, beat_steps, bar_steps, arrival))

    def melody_lift(self, lowest: int, highest: int) -> int:
        """The semitones, in whole octaves, that bring a melody clear of its accompaniment."""
        return int(self.ask_once("melody_lift", lowest, highest))

    def accompaniment(self, tones: Tones) -> tuple[int, ...]:
        """The MIDI pitches of a block chord."""
        return tuple(self.ask_once("accompanying", tones))
