"""Questions about setting a given line. A tone is a place on the line of fifths."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyharm.piece import Key
from pyharm.theory.client.core import CoreClient, SpelledChord


class Close(NamedTuple):
    """The last two chords of a phrase, with the tones of the bass and of the last note on top."""

    before: SpelledChord
    bass_before: int
    chord: SpelledChord
    bass: int
    top: int


class FiguredTone(NamedTuple):
    tone: int
    spare: bool
    """Whether it may be left out."""
    dissonant: bool


class SettingsClient(CoreClient):
    def given_part(self, median_pitch: int) -> str:
        """Whether a line is a "melody" or a "bass"."""
        return str(self.ask("given_part", median_pitch))

    def beat_stress(self, bar_beats: int, beat: int) -> str:
        return str(self.ask_once("beat_stress", bar_beats, beat))

    def phrase_signs(self) -> list[str]:
        """Which of "fermata", "rest" and "repeat" end a phrase."""
        return list(self.ask_once("all_phrase_signs"))

    def may_end_phrase(self, stress: str, length: str) -> bool:
        return [stress, length] in self.ask_once("all_phrase_end_notes")

    def is_bass_of_symbols(self, agreeing: int, symbols: int) -> bool:
        return bool(self.ask_once("holds", "bass_of_symbols", (agreeing, symbols)))

    def is_misplaced(self, outside: int, notes: int) -> bool:
        """Whether a line with so many notes out of range is moved by octaves."""
        return bool(self.ask_once("holds", "misplaced_line", (outside, notes)))

    def is_pause(self, beats: float, usual: float, following: float) -> bool:
        """Whether a note is long enough to stand for a fermata."""
        return bool(self.ask_once("holds", "pause_note", (beats, usual, following)))

    def in_one_breath(self, beats: int) -> bool:
        return bool(self.ask_once("holds", "one_breath", (beats,)))

    def square_reward(self, bars: int, beats: int) -> float:
        """For a phrase that fills whole bars."""
        return float(self.ask_once("square_phrase", bars, beats))

    def anticipates_bar(self, stress: str) -> bool:
        """Whether a note that is tied over the barline from such a place is a syncopation."""
        return bool(self.ask_once("holds", "anticipates_bar", (stress,)))

    def echoes_close(self, first: str, second: str) -> bool:
        """Whether a cadence comes on the first of two like notes that have these stresses."""
        return bool(self.ask_once("holds", "echoed_close", (first, second)))

    def setting_keys(self, home: Key) -> list[Key]:
        return [Key(home.tonic + fifths, mode) for fifths, mode in self.ask_once("all_setting_keys", home.mode)]

    def setting_chords(self, key: Key) -> list[tuple[SpelledChord, int]]:
        """Each with the tone of its bass."""
        return [
            (SpelledChord(key, chord_type, tuple(key.tonic + tone for tone in tones)), key.tonic + bass)
            for chord_type, tones, bass in self.ask_once("all_setting_chords", key.mode)
        ]

    def setting_numerals(self, mode: str) -> list[str]:
        return list(self.ask_once("all_setting_numerals", mode))

    def setting_costs(self, chord: SpelledChord, when: str) -> list[float]:
        """Of each given note, by its semitones above the local tonic."""
        return list(self.ask_once("all_setting_costs", chord.key.mode, chord.seen_from(chord.key), when))

    def placing_cost(self, place: str, home: Key, chord: SpelledChord) -> float:
        region = "home" if chord.key == home else "related"
        return float(self.ask_once("chord_placing_cost", place, region, chord.seen_from(chord.key)))

    def staying_cost(self, stress: str) -> float:
        """Of holding a chord on to such a beat."""
        return float(self.ask_once("staying_cost", stress))

    def leaving_cost(self, stress: str) -> float:
        """Of changing key on such a beat."""
        return float(self.ask_once("leaving_cost", stress))

    def setting_bass_costs(self) -> list[float]:
        """By the semitones that the bass rises, less octaves."""
        return self.ask_each("setting_bass_cost", ((min(rise, 12 - rise),) for rise in range(12)))

    def triad_support(self) -> float:
        """The reward for a triad's probability over all settings of a line."""
        return float(self.ask_once("triad_support"))

    def cadences(self, place: str, closes: Iterable[Close]) -> Sequence[tuple[str, float]]:
        """The cadence that each makes in its last chord's key, or "none", and its cost at this place."""
        rows = (
            (place, key.mode, before.seen_from(key), before.place_of(lowest), goal, top - key.tonic)
            for before, lowest, chord, bass, top in closes
            for key in [chord.key]
            for goal in [chord.seen_from(key) if bass == chord.tones[0] else None]
        )
        return self.ask_each("cadence_fields", rows)

    def closing_octaves_cost(self) -> float:
        """Of those by contrary motion into a melody's last note."""
        return float(self.ask_once("closing_octaves_cost"))

    def off_beat_reward(self) -> tuple[float, float]:
        """For a chord off the beat, and the share of its voices' cost that counts against it."""
        reward, share = self.ask_once("off_beat_fields")
        return reward, share

    def off_beat_leap_cost(self) -> float:
        return float(self.ask_once("off_beat_leap_cost"))

    def setting_suspensions(self, stress: str, chord: SpelledChord, bass: int) -> list[tuple[int, int]]:
        """Each tone that may be held over, and the one that it falls to."""
        rows = self.ask_once("all_setting_suspensions", stress, chord.seen_from(chord.key), chord.place_of(bass))
        return [(chord.key.tonic + held, chord.key.tonic + goal) for held, goal in rows]

    def setting_passing(self, stress: str) -> list[int]:
        """The voices that may have a passing note late in such a beat."""
        return list(self.ask_once("all_setting_passing", stress))

    def setting_ornaments(
        self, chord: SpelledChord, following: SpelledChord, voice: str, start: int, move: int
    ) -> list[tuple[int, int]]:
        """Each tone that may come late in a beat, and its semitones above the voice's note, whose tone is `start`."""
        key = chord.key
        chords = chord.seen_from(key), following.seen_from(key)
        rows = self.ask_once("all_setting_ornaments", key.mode, chords, voice, start - key.tonic, move)
        return [(key.tonic + tone, rise) for tone, rise in rows]

    def symbol_basses(self, chord: SpelledChord, tones: Sequence[int], written: int) -> dict[int, float]:
        """The cost of each other bass for a chord symbol that has these tones, over the bass `written`."""
        rows = self.ask_once("all_symbol_basses", chord.place_of(written))
        return {chord.tones[place]: cost for place, cost in rows if set(chord.tones[place:][:1]) & set(tones)}

    def figured_tones(self, sharps: int, bass: int, figures: Sequence[tuple[int, str]]) -> list[FiguredTone]:
        """For each number and its sign, and then for those that are understood."""
        rows = self.ask_once("figured_tones", sharps, bass, tuple(figures))
        return [FiguredTone(tone, bool(spare), bool(dissonant)) for tone, spare, dissonant in rows]

    def tone_figure(self, bass: int, tone: int) -> tuple[int, str]:
        """The number and sign that stand for a tone over a bass, under any key signature."""
        number, sign = self.ask_once("tone_figure", bass, tone)
        return number, sign

    def late_tone(self, tone: int, chord: SpelledChord, following: Sequence[int], held: Sequence[int]) -> int:
        """What a figured dissonance has become before the next chord, which has these tones and holds some."""
        return int(self.ask_once("late_tone", tone, chord.tones, tuple(following), tuple(held)))

    def figured_chord(
        self, key: Key, tones: Sequence[int], dissonant: Iterable[int], goals: Iterable[int]
    ) -> SpelledChord | None:
        """The chord that some tones make, with the bass first, or that they resolve to among the `goals`."""
        fields = self.ask_once("figured_chord_or_null", tuple(tones), tuple(dissonant), tuple(goals))
        return SpelledChord(key, fields[0], tuple(fields[1])) if fields else None

    def passes_unfigured(self, timing: str, reached: int | None, left: int | None) -> bool:
        """Whether a bass note with no figure takes no chord of its own."""
        return bool(self.ask_once("unfigured_note", timing, reached, left) == "passing")
