"""Add the suspensions and passing notes that the theory offers, wherever they break no rule."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pyharm.compose.chords import Place, sound
from pyharm.compose.voice_rules import VOICES, Broken, VoiceRules
from pyharm.compose.voicing import Voicing
from pyharm.theory.theory import Theory


class Treatment(NamedTuple):
    """What the theory says of a beat of the bar."""

    revoiced: Sequence[str]
    """The stages of a piece at which the voices may move within a chord."""
    restruck: Sequence[int]
    passing: Sequence[int]


def _clashes(theory: Theory) -> set[tuple[str, int]]:
    return set(map(tuple, theory.ask("all_passing_clashes")))


class Texture:
    """The four voices at two steps a beat: as it starts, and late in it."""

    def __init__(self, voicings: Sequence[Voicing], theory: Theory) -> None:
        """There is a voicing for each beat."""
        self._voicings, self._theory, self._rules = voicings, theory, theory.derived(VoiceRules)
        self.pitches = [list(voicing.pitches) for voicing in voicings for _ in range(2)]
        self.tones = [list(voicing.tones) for voicing in voicings for _ in range(2)]
        self.suspensions: dict[tuple[int, int], int] = {}
        """By beat and voice, the tone that a suspension displaces."""

    def suspend(self, beat: int, places: Sequence[Place], voices: Collection[int]) -> None:
        """Resolve on the next beat if the voicing lasts so long, and otherwise late in this one."""
        before, now = self._voicings[beat - 1 : beat + 1]
        chord = now.chord
        answers = self._theory.ask_each("all_suspensions", [(place, chord.fields()) for place in places])
        offered = [(chord.tonic + held, chord.tonic + goal) for rows in answers for held, goal in rows]
        lasts = beat + 1 < len(self._voicings) and self._voicings[beat + 1] is now
        falls = self._theory.ask_each("all_suspension_falls", zip(VOICES))
        for voice in voices:
            held, goal = before.tones[voice], now.tones[voice]
            if (
                (held, goal) in offered
                and before.pitches[voice] - now.pitches[voice] in falls[voice]
                and now.tones.count(goal) == 1
                and self._try(range(2 * beat, 2 * beat + 1 + lasts), voice, before.pitches[voice], held)
            ):
                self.suspensions[beat, voice] = goal
                return

    def pass_on(self, beat: int, voices: Sequence[int]) -> None:
        """Fill the gaps that the theory allows between this beat and the next."""
        step, (now, following) = 2 * beat + 1, self._voicings[beat : beat + 2]
        chord, clashes = now.chord, self._theory.derived(_clashes)
        (gaps,) = self._theory.ask_each("all_passing_gaps", [()])
        for voice in voices:
            pitch, goal = self.pitches[step][voice], self.pitches[step + 1][voice]
            if abs(goal - pitch) not in gaps or (beat, voice) in self.suspensions:
                continue
            ends = (self.tones[n][voice] - chord.tonic for n in (step, step + 1))
            question = chord.mode, (chord.fields(), following.chord.fields(chord.tonic)), *ends
            (above,) = self._theory.ask_each("passing_tone_or_null", [question])
            if above is None:
                continue
            tone, lowest = chord.tonic + above, min(pitch, goal)
            between = lowest + (sound(tone) - lowest) % 12
            others = [pair for n, pair in enumerate(zip(*self.pitches[step - 1 : step + 1])) if n != voice]
            if not any(("held" if old == new else "moving", abs(new - between)) in clashes for old, new in others):
                self._try(range(step, step + 1), voice, between, tone)

    def _try(self, steps: range, voice: int, pitch: int, tone: int) -> bool:
        before, kept = self._faults(steps), [self.pitches[step][voice] for step in steps]
        for step in steps:
            self.pitches[step][voice] = pitch
        fits = self._faults(steps) <= before
        for step, old in zip(steps, kept):
            if fits:
                self.tones[step][voice] = tone
            else:
                self.pitches[step][voice] = old
        return fits

    def _faults(self, steps: range) -> set[tuple[int, int, Broken]]:
        """Those that touch the steps: in them, from step to step, and from beat to beat."""
        pairs = {(step + way, step + way + 1) for step in steps for way in (-1, 0)}
        pairs |= {(step + way, step + way + 2) for step in steps if step % 2 == 0 for way in (-2, 0)}
        return {(n, n, fault) for n in steps for fault in self._rules.standing_faults(self.pitches[n])} | {
            (first, second, fault)
            for first, second in pairs
            if first >= 0 and second < len(self.pitches)
            for fault in self._rules.motion_faults(self.pitches[first], self.pitches[second])
        }
