"""Add the suspensions and passing notes that the theory offers, wherever they break no rule."""

from collections.abc import Collection, Sequence

from pyharm.compose.voices.rules import Broken, VoiceRules
from pyharm.compose.voices.voicing import Voicing
from pyharm.score.pitch import semitone
from pyharm.theory.theory import Theory


class DecoratedVoices:
    """The four voices at two steps a beat: as it starts, and late in it."""

    def __init__(self, voicings: Sequence[Voicing], theory: Theory) -> None:
        """There is a voicing for each beat."""
        self._voicings, self._theory, self._rules = voicings, theory, theory.derived(VoiceRules)
        self._clashes = theory.passing_clashes()
        self.pitches = [list(voicing.pitches) for voicing in voicings for _ in range(2)]
        self.tones = [list(voicing.tones) for voicing in voicings for _ in range(2)]
        self.suspensions: dict[tuple[int, int], int] = {}
        """By beat and voice, the tone that a suspension displaces."""

    def suspend(self, beat: int, offered: Collection[tuple[int, int]], voices: Collection[int]) -> None:
        """`offered` has each tone that may be held, with its goal.

        Resolve on the next beat if the voicing lasts so long, and otherwise late in this one.
        """
        before, now = self.pitches[2 * beat - 1], self._voicings[beat]
        lasts = beat + 1 < len(self._voicings) and self._voicings[beat + 1] is now
        for voice in voices:
            held, goal = self.tones[2 * beat - 1][voice], now.tones[voice]
            if (
                (held, goal) in offered
                and before[voice] - now.pitches[voice] in self._theory.suspension_falls(voice)
                and now.tones[1:].count(goal) == now.pitches.count(now.pitches[voice]) == 1
                and self.pitches[2 * beat + 1][voice] == now.pitches[voice]
                and self._try(range(2 * beat, 2 * beat + 1 + lasts), voice, before[voice], held)
            ):
                self.suspensions[beat, voice] = goal
                return

    def pass_on(self, beat: int, voices: Sequence[int]) -> None:
        """Fill the gaps that the theory allows between this beat and the next."""
        step, (now, following) = 2 * beat + 1, self._voicings[beat : beat + 2]
        gaps = self._theory.passing_gaps()
        for voice in voices:
            pitch, goal = self.pitches[step][voice], self.pitches[step + 1][voice]
            if abs(goal - pitch) not in gaps or (beat, voice) in self.suspensions:
                continue
            ends = self.tones[step][voice], self.tones[step + 1][voice]
            if (tone := self._theory.passing_tone(now.chord, following.chord, *ends)) is None:
                continue
            lowest = min(pitch, goal)
            self.add(beat, voice, lowest + (semitone(tone) - lowest) % 12, tone)

    def add(self, beat: int, voice: int, pitch: int, tone: int) -> bool:
        """Put a note late in the beat, unless it clashes or breaks a rule."""
        step = 2 * beat + 1
        others = [pair for n, pair in enumerate(zip(*self.pitches[step - 1 : step + 1])) if n != voice]
        clashes = any((old == new, abs(new - pitch)) in self._clashes for old, new in others)
        return not clashes and self._try(range(step, step + 1), voice, pitch, tone)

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
