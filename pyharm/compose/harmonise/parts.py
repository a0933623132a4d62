"""Three voices for a given line and its chords: a voicing for each step, then what comes between the beats."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

import numpy as np

from pyharm.arrays import Floats
from pyharm.compose.harmonise.choices import ChordChoice
from pyharm.compose.harmonise.progression import ChoiceLattice
from pyharm.compose.harmonise.steps import ChordStep
from pyharm.compose.voices.chords import places_of
from pyharm.compose.voices.non_chord_tones import DecoratedVoices
from pyharm.compose.voices.rules import VoiceRules
from pyharm.compose.voices.voicing import ChordSlot, Voicer
from pyharm.piece import Segment
from pyharm.score.metre import Grid
from pyharm.score.notes import Note
from pyharm.score.pitch import semitone
from pyharm.theory.client.voices import VOICES, Place
from pyharm.theory.theory import Theory

TRIED = 3
"""How many chords are tried off each beat."""
URGED = 4
"""How many times the usual reward such a chord has, if the given note is a fault without it."""


def chord_slot(choice: ChordChoice, places: tuple[Place, ...], given: int, pitches: tuple[int, ...]) -> ChordSlot:
    """Tones that are needed give way, from the last, if there are too few voices for them.

    If a melody's second note belongs to the chord and its first does not, the chord is voiced for the second.
    """
    sounds = set(map(semitone, choice.tones or choice.sounding.tones))
    if given and len(pitches) > 1 and pitches[0] % 12 not in sounds and pitches[1] % 12 in sounds:
        pitches = pitches[1], *pitches
    fixed = {pitches[0] % 12, *([semitone(choice.bass)] if given else [])}
    free = [tone for tone in dict.fromkeys(choice.needed) if tone not in fixed][: len(VOICES) - 1 - bool(given)]
    needed = frozenset({*free, *fixed} if choice.needed else ())
    bass = semitone(choice.bass) if given else None
    return ChordSlot((choice.sounding,), places, bass, given, pitches, needed, None, choice.tones, choice.dissonant)


class Parts:
    """Each step has two moments, as in `DecoratedVoices`: its start, and late in it."""

    def __init__(
        self,
        steps: Sequence[ChordStep],
        choices: Sequence[ChordChoice],
        cadences: Sequence[str | None],
        given: int,
        costs: Floats,
        grid: Grid,
        theory: Theory,
    ) -> None:
        """`given` is the user's voice, and `costs` are further ones by step, voice and MIDI pitch."""
        self._steps, self._given, self._grid, self._theory = steps, given, grid, theory
        self.free = [voice for voice in range(len(VOICES)) if voice != given]
        self.choices = [choice for choice in choices for _ in range(2)]
        self.times = [time for step in steps for time in (step.onset, self._late(step))]
        self.decorated: set[int] = set()
        """The steps that have more than their chord."""

        starts = [n for n, step in enumerate(steps) if n == 0 or self._moves(n)]
        spans = list(pairwise([*starts, len(steps)]))
        places = places_of([Segment(0, 0, each.key, each.chord) for each in choices], cadences)
        slots = [chord_slot(choices[start], places[start], given, _pitches(steps[start:stop])) for start, stop in spans]
        slots[-1] = slots[-1]._replace(closes=bool(given))
        chosen = theory.derived(Voicer).voice(slots, np.add.reduceat(costs, starts))
        self._voicings = [voicing for voicing, span in zip(chosen, spans) for _ in range(*span)]
        self._texture = DecoratedVoices(self._voicings, theory)
        self.pitches, self.tones = self._texture.pitches, self._texture.tones
        for n, step in enumerate(steps):
            self.pitches[2 * n][given], self.pitches[2 * n + 1][given] = step.pitch, step.notes[-1].pitch

    def _moves(self, n: int) -> bool:
        step, before = self._steps[n], self._steps[n - 1]
        return step.struck or step.notes[0] != before.notes[0] or self.choices[2 * n] != self.choices[2 * n - 2]

    def _late(self, step: ChordStep) -> int:
        """With the given line, if that has just one more note in the step."""
        if len(step.notes) == 2 and 2 * step.notes[1].onset >= step.onset + step.offset:
            return step.notes[1].onset
        return (
            step.onset + (step.offset - step.onset) * self._theory.late_in_beat(int(self._grid.parts[step.row])) // 12
        )

    def decorate(self, lattice: ChoiceLattice, bare: Collection[int], urged: Collection[int]) -> None:
        """No step in `bare` is decorated, nor the last of a phrase, nor one where the given line is busy.

        A step that is `urged` changes its chord off the beat if it can.
        """
        steps = self._steps
        roomy = [
            n
            for n, step in enumerate(steps)
            if step.left and n not in bare and step.offset - step.onset == self._grid.length[step.row]
            if all(note.onset == self.times[2 * n + 1] for note in step.notes[1:])
        ]
        free = [n for n in roomy if not self.choices[2 * n].needed]
        for n in free:
            if self._voicings[n] is not self._voicings[n + 1]:
                self._change_off_beat(n, lattice, n in urged)
        for n in free:
            self._suspend(n)
        for n in roomy:
            if self.choices[2 * n] == self.choices[2 * n + 1]:
                self._texture.pass_on(n, self._unbound(n))
        rested = 0
        for n in free:
            if n >= rested and self.pitches[2 * n] == self.pitches[2 * n + 1] and self._ornament(n):
                rested = n + 2
        self.decorated = {
            n
            for n, voicing in enumerate(self._voicings)
            for moment in (2 * n, 2 * n + 1)
            if self.choices[moment] != self.choices[2 * n]
            or any(self.pitches[moment][voice] != voicing.pitches[voice] for voice in self.free)
        }

    def _suspend(self, n: int) -> None:
        """Only into a whole chord, and under given notes that belong to it."""
        step, voicing, (choice, late) = self._steps[n], self._voicings[n], self.choices[2 * n : 2 * n + 2]
        if (
            step.place
            and voicing is not self._voicings[n - 1]
            and (late.sounding.root, late.bass) == (choice.sounding.root, choice.bass)
            and set(voicing.tones) >= set(choice.sounding.tones[:3])
            and step.pitch % 12 in map(semitone, choice.sounding.tones)
            and step.notes[-1].pitch % 12 in map(semitone, late.sounding.tones)
        ):
            self._texture.suspend(
                n, self._theory.setting_suspensions(step.stress, choice.sounding, choice.bass), self.free
            )

    def _unbound(self, n: int) -> list[int]:
        """The voices that may move late in a step: not one that has a figured dissonance, or goes to one."""
        kept = {*self.choices[2 * n].dissonant, *self.choices[2 * n + 2].dissonant}
        return [
            voice
            for voice in self._theory.setting_passing(self._steps[n].stress)
            if voice in self.free and not kept & {self.tones[2 * n][voice], self.tones[2 * n + 2][voice]}
        ]

    def _ornament(self, n: int) -> bool:
        """Not in a voice that is about to be suspended, nor into a cadence."""
        chord, following, held = (
            self.choices[2 * n].sounding,
            self.choices[2 * n + 2].sounding,
            self._texture.suspensions,
        )
        return self._steps[n].left > 1 and any(
            self._texture.add(n, voice, pitch + rise, tone)
            for voice in self._unbound(n)
            if (n, voice) not in held and (n + 1, voice) not in held
            for pitch in [self.pitches[2 * n][voice]]
            for tone, rise in self._theory.setting_ornaments(
                chord, following, VOICES[voice], self.tones[2 * n][voice], self.pitches[2 * n + 2][voice] - pitch
            )
        )

    def _change_off_beat(self, n: int, lattice: ChoiceLattice, urged: bool) -> None:
        theory, (first, last), pitch = self._theory, self._voicings[n : n + 2], self._steps[n].notes[-1].pitch
        (best, share), found, leaps = theory.off_beat_reward(), None, theory.derived(VoiceRules).leaps
        first = first._replace(pitches=tuple(self.pitches[2 * n]))
        best = -best * (URGED if urged else 1)
        for choice, odds in lattice.off_beat(n, self.choices[2 * n], self.choices[2 * n + 2])[:TRIED]:
            if odds > best:
                slot = chord_slot(choice, (Place("anywhere"),), self._given, (pitch,))
                voicing, cost = theory.derived(Voicer).between(first, slot, last)
                old, bass, new = (each.pitches[0] for each in (first, voicing, last))
                added = leaps([old, bass]) + leaps([bass, new]) - leaps([old, new])
                worth = odds - share * cost - theory.off_beat_leap_cost() * max(added, 0)
                if worth > best and voicing.pitches != first.pitches:
                    best, found = worth, (choice, voicing)
        if found:
            self.choices[2 * n + 1], (_, pitches, tones) = found
            self.pitches[2 * n + 1], self.tones[2 * n + 1] = list(pitches), list(tones)

    def moment_at(self, tick: int) -> int:
        return max(bisect_right(self.times, tick) - 1, 0)

    def notes(self) -> Iterator[Note]:
        """The voices sing again with each given note on a beat and with each phrase, but tie a dissonance."""
        for voice in self.free:
            starts = [moment for moment in range(len(self.times)) if self._strikes(moment, voice)]
            for start, stop in pairwise([*starts, len(self.times)]):
                last = self._steps[(stop - 1) // 2]
                offset = self.times[stop] if stop % 2 else last.offset
                tone, fermata = self._theory.writable(self.tones[start][voice]), last.notes[0].fermata and not last.left
                yield Note(self.pitches[start][voice], self.times[start], offset, tone, voice, fermata=fermata)

    def _strikes(self, moment: int, voice: int) -> bool:
        (n, late), pitches = divmod(moment, 2), self.pitches
        if not (moment and (late or self._steps[n].place)) or pitches[moment][voice] != pitches[moment - 1][voice]:
            return True
        step = self._steps[n]
        if late:
            return not step.left and len(step.notes) > 1
        if (n, voice) in self._texture.suspensions or self.tones[moment][voice] in self.choices[moment].dissonant:
            return False
        return step.struck and (step.onset == self._grid.onset[step.row] or not step.left)

    def bass_tone(self, moment: int) -> int:
        """As the chord starts, whatever passes after."""
        choice = self.choices[moment]
        return (
            choice.bass
            if self._given or choice.tones[:1] == (choice.bass,)
            else self.tones[moment - (choice == self.choices[moment - 1]) * (moment % 2)][0]
        )

    def heard(self, moment: int) -> tuple[int, ...]:
        """The tones to figure: the chord's, with any suspension in place of its goal.

        If a chord was given for a melody, and the voices have a note more or lack one, they are the voices' own.
        """
        choice, sung = self.choices[moment], self._voicings[moment // 2].tones
        tones = choice.tones or choice.sounding.tones
        if choice.needed and (len(tones) > len(VOICES) or sung[self._given] not in tones) and self._given:
            return tuple(dict.fromkeys(sung))
        for (n, voice), goal in self._texture.suspensions.items():
            if n == moment // 2 and self.tones[moment][voice] != goal:
                tones = tuple(self.tones[moment][voice] if tone == goal else tone for tone in tones)
        return tones


def _pitches(steps: Sequence[ChordStep]) -> tuple[int, ...]:
    return tuple(note.pitch for note in dict.fromkeys(note for step in steps for note in step.notes))
