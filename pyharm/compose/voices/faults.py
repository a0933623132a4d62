"""Find where four lines break the rules of part-writing."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pyharm.compose.voices.chords import places_of
from pyharm.compose.voices.moments import STEP, Exercise, Sonority, move
from pyharm.compose.voices.rules import Broken, VoiceRules, melodic_facts, overlap_facts, tendency_facts
from pyharm.piece import Segment
from pyharm.score.notes import Note
from pyharm.score.pitch import pitch_name
from pyharm.theory.client.marking import Move, term
from pyharm.theory.client.voices import VOICES

ROLES = "root", "third", "fifth", "seventh", "ninth"


class Finding(NamedTuple):
    time: int
    rule: str
    notes: dict[int, tuple[Note, ...]]
    """By voice, those that break it."""
    detail: str = ""


def at(time: int, broken: Broken, *sounds: Sequence[Note | None]) -> Finding:
    """Each of the sounds has a note for every voice."""
    rule, voices = broken
    notes = {voice: tuple(dict.fromkeys(filter(None, (sound[voice] for sound in sounds)))) for voice in voices}
    return Finding(time, rule, notes)


class FaultFinder:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.moments, self.theory = exercise, exercise.moments, exercise.theory
        self.rules = self.theory.derived(VoiceRules)

    def __iter__(self) -> Iterator[Finding]:
        crossed = self.theory.cross_relations(
            (new.chord.key, old.tones.values(), new.tones.values()) for old, new in pairwise(self.moments)
        )
        for index, now in enumerate(self.moments):
            before = self.moments[index - 1] if index else None
            yield from self._standing(before, now)
            yield from self._dissonances(before, now)
            if now.on_beat:
                yield from self._sharing(index)
            if before:
                yield from self._between_voices(before, now, crossed[index - 1])
                yield from self._within_voices(index)
                yield from self._disguised(index)
                yield from self._six_four(index)
        yield from self._positions()
        yield from self._rests()

    def _standing(self, before: Sonority | None, now: Sonority) -> Iterator[Finding]:
        """Range, spacing and spelling, as a note is struck."""
        broken = self.rules.standing_faults(now.pitches) + [(rule, (voice,)) for rule, voice in now.misspelt]
        earlier = self.rules.standing_faults(before.pitches) if before and broken else []
        for fault in broken:
            facts = self._facts(before, now, fault[1]) + ["continued"] * (fault in earlier)
            if any(map(now.struck, fault[1])) and not self.theory.excused(fault[0], facts):
                found, (rule, (voice, *_)) = at(now.time, fault, now.notes), fault
                if (rule, voice) in now.misspelt and (note := now.notes[voice]):
                    meant = pitch_name(self.theory.writable(now.tones[voice]))
                    found = found._replace(detail=f"{note.name}{note.octave} is written for {meant}")
                yield found

    def _facts(self, before: Sonority | None, now: Sonority, voices: Sequence[int]) -> list[Hashable]:
        """What excused/2 may know of any fault."""
        facts = {
            "new_phrase": now.new_phrase,
            "between_beats": not now.on_beat,
            "same_chord": before and before.chord.tones[0] == now.chord.tones[0],
        }
        kinds = (term("arrives", now.decorations[voice]) for voice in voices if voice in now.decorations)
        left = (term("leaves", kind) for voice, kind in before.decorations.items() if voice in voices) if before else ()
        return [*(name for name, holds in facts.items() if holds), *kinds, *left]

    def _dissonances(self, before: Sonority | None, now: Sonority) -> Iterator[Finding]:
        """A note that is held over goes wrong only as it is left."""
        for voice, view in now.dissonances.items():
            if note := now.notes[voice]:
                held = "held" in view.arguments
                earlier, later = self.exercise.before(voice, note), self.exercise.leaving(voice, note)
                notes = tuple(filter(None, (None if held else earlier, note, later)))
                late = later if held and later and later.onset <= self.exercise.edges[now.beat + 1] else None
                for rule in self.theory.dissonance_faults(view):
                    if not self.theory.excused(rule, self._facts(before, now, [voice])):
                        yield Finding(late.onset if late else now.time, rule, {voice: notes})

    def _sharing(self, index: int) -> Iterator[Finding]:
        """How the voices share out a chord that has no rest in it. A decoration stands for the note that it delays."""
        now, rules = self.moments[index], self.rules
        if len(now.tones) < len(VOICES):
            return
        chord, known = now.chord, sorted(now.chord.tones)
        tones = [
            plain.spelling if plain and plain != note and tone not in known else tone
            for tone, note, plain in zip(now.tones.values(), now.notes, now.plain)
        ]
        blamed = [voice for voice, tone in enumerate(tones) if tones.count(tone) > 1] or range(4)
        broken = rules.voicings(chord).broken(tuple(map(chord.place_of, now.tones.values())), *blamed)
        if set(tones) <= set(known):
            broken = rules.doublings(chord, known).broken(tuple(sorted(map(known.index, tones))), *blamed) + broken
        run = self._run(index)
        needed = set(chord.tones) - set(chord.tones[2:3])
        facts = self._facts(self.moments[index - 1] if index else None, now, blamed)
        facts += ["completed"] * (
            needed <= {tone for each in run if each.beat >= now.beat for tone in each.tones.values()}
        )
        if broken and (spelled := self.theory.chord_as_spelled(chord.key, now.tones.values())):
            facts += ["whole_as_spelled"] * (spelled.tones[0] != chord.tones[0])
        facts += [term("beside", kind) for kind in now.decorations.values()]
        yield from (at(now.time, fault, now.notes) for fault in broken if not self.theory.excused(fault[0], facts))

    def _run(self, index: int) -> list[Sonority]:
        """This moment and the rest of its beat."""
        stop, now = index + 1, self.moments[index]
        while stop < len(self.moments) and self.moments[stop].beat == now.beat:
            stop += 1
        return self.moments[index:stop]

    def _between_voices(
        self, before: Sonority, now: Sonority, crossed: Sequence[tuple[str, int, int]]
    ) -> Iterator[Finding]:
        """A rest ends a line's obligations."""
        old = [note.pitch if note and note.offset >= now.time else None for note in before.notes]
        broken = self.rules.motion_faults(old, now.pitches)
        for lower, pairs in enumerate(zip(pairwise(old), pairwise(now.pitches))):
            if None not in pairs[0] + pairs[1]:
                broken += self.rules.overlap.broken(overlap_facts(lower, *pairs), lower, lower + 1)
        found = [at(now.time, fault, before.notes, now.notes) for fault in broken]
        if None not in old + now.pitches:
            for rule, *pair in crossed:
                notes = {voice: (note,) for voice, each in zip(pair, (before, now)) if (note := each.notes[voice])}
                found.append(Finding(now.time, rule, dict(sorted(notes.items()))))
        closes = bool(now.notes[-1] == self.exercise.parts[-1][-1] and now.struck(len(VOICES) - 1))
        for each in found:
            facts = self._facts(before, now, [*each.notes])
            facts += ["outer_voices_close"] * (closes and [*each.notes] == [0, len(VOICES) - 1])
            if not self.theory.excused(each.rule, facts):
                yield each

    def _within_voices(self, index: int) -> Iterator[Finding]:
        before, now = self.moments[index - 1 : index + 1]
        for voice, (old, new) in enumerate(zip(before.notes, now.notes)):
            if not (old and new and old.offset == new.onset == now.time):
                continue
            semitones, fifths = new.pitch - old.pitch, new.spelling - old.spelling
            broken = [rule for rule, _ in self.rules.melodic.broken(melodic_facts(voice, semitones, fifths))]
            if abs(semitones) > STEP:
                onward = move(new, self.exercise.leaving(voice, new))
                broken += self.theory.leap_faults(semitones, fifths, onward)
            if now.on_beat and now.tones[voice] in now.chord.tones[3:4] and before.chord.tones[0] != now.chord.tones[0]:
                broken += self.theory.seventh_faults(now.chord, semitones)
            broken += self._tendencies(index, voice, semitones)
            facts = self._move_facts(before, now, voice, old, new) if broken else []
            for rule in (rule for rule in broken if not self.theory.excused(rule, facts)):
                yield Finding(now.time, rule, {voice: (old, new)})

    def _tendencies(self, index: int, voice: int, semitones: int) -> Iterator[str]:
        """A tone that is left before its chord ends is judged by the chord that comes next."""
        before, now = self.moments[index - 1 : index + 1]
        later = (each.chord for each in self.moments[index : index + 8] if each.chord.tones[0] != before.chord.tones[0])
        following = next(later, None)
        for tone, table in self.rules.tendencies(before.chord, following) if following else ():
            if tone == before.tones[voice] and (following == now.chord or tone != before.chord.tones[2] or voice):
                yield from (rule for rule, _ in table.broken(tendency_facts(voice, semitones)))

    def _move_facts(self, before: Sonority, now: Sonority, voice: int, old: Note, new: Note) -> list[Hashable]:
        """What excused/2 may know of a fault in one voice's move."""
        tone, exercise = before.tones[voice], self.exercise
        facts = [*self._facts(before, now, [voice]), term("voice", VOICES[voice]), term("move", move(old, new))]
        facts += (
            term("reached", move(exercise.before(voice, old), old)),
            term("bass", move(before.notes[0], now.notes[0])),
        )
        facts += [term("then", move(old, goal)) for goal in list(exercise.goals(voice, old))[1:]]
        facts += [term("type", before.chord.chord_type)] + ["passing_chord"] * before.passing
        facts += [
            term("over", role) for role, member in zip(ROLES, before.chord.tones) if member == before.tones.get(0)
        ]
        facts += ["left_between_beats"] * (old.onset == before.time and not before.on_beat)
        facts += ["taken_over"] * any(other == tone for each, other in now.tones.items() if each != voice)
        return [*facts, term("tone", tone - before.chord.key.tonic), term("fifths", new.spelling - old.spelling)]

    def _disguised(self, index: int) -> Iterator[Finding]:
        """Parallels that appear once the decorations are taken away."""
        before, now = self.moments[index - 1 : index + 1]
        if now.new_phrase or (before.plain == before.notes and now.plain == now.notes):
            return
        old, new = ([note and note.pitch for note in each.plain] for each in (before, now))
        open_faults = self.rules.motion_faults(before.pitches, now.pitches)
        for bare, voices in self.rules.motion_faults(old, new):
            if (bare, voices) not in open_faults:
                arrival = max(note.onset for voice in voices if (note := now.plain[voice]))
                for rule in self.theory.disguised_faults(bare):
                    if not self.theory.excused(rule, self._facts(before, now, voices)):
                        yield at(
                            max(arrival, now.time), (rule, voices), before.plain, before.notes, now.notes, now.plain
                        )

    def _six_four(self, index: int) -> Iterator[Finding]:
        """One that arrives on a beat, over a bass that is not just passing to the true one."""
        before, now = self.moments[index - 1 : index + 1]
        bass = now.notes[0]
        chord = self.theory.chord_as_spelled(now.chord.key, now.tones.values()) if now.on_beat else None
        if not (bass and chord and len(chord.tones) == 3 and now.tones[0] == chord.tones[2] == chord.tones[0] + 1):
            return
        if now.new_phrase or 0 in now.decorations or (before.tones.get(0), before.chord) == (now.tones[0], chord):
            return
        later = (each for each in self.moments[index + 1 : index + 9] if not set(each.tones.values()) <= {*chord.tones})
        following = next((each for each in later if each.on_beat or each.chord != chord), None)
        after = following.notes if following and not following.new_phrase else [None] * len(VOICES)
        same, rooted = set(before.tones.values()) <= set(chord.tones), before.tones.get(0) == before.chord.tones[0]
        strength = self.exercise.strength
        beat = "stronger" if following and strength(following) > strength(now) else "no_stronger"

        def moves(voice: int) -> tuple[Move, Move]:
            return move(before.notes[voice], now.notes[voice]), move(now.notes[voice], after[voice])

        earlier = "same" if same else "root_position" if rooted else "inversion"
        broken = {
            voice: self.theory.six_four_faults(earlier, moves(0), moves(voice), beat)
            for voice, tone in now.tones.items()
            if tone == chord.tones[0]
        }
        fourth = min(broken, key=lambda voice: len(broken[voice]))
        yield from (at(now.time, (rule, (0, fourth)), before.notes, now.notes) for rule in broken[fourth])

    def _positions(self) -> Iterator[Finding]:
        """Judge each new position, at most once a beat, but the closing chords only as they are left.

        An analysis's cadences describe, so they excuse nothing.
        """
        moments = [each for each in self.moments if each.on_beat or not each.decorations]
        chords = [Segment(0, 0, chord=self.theory.chord(each.chord.root, each.chord.chord_type)) for each in moments]
        judged_beat, judged, left = -1, None, list[Finding]()
        for now, following, places in zip(moments, [*moments[1:], None], places_of(chords, [None] * len(chords))):
            bass, top = (now.chord.place_of(now.tones[voice]) if voice in now.tones else -1 for voice in (0, 3))
            if min(bass, top) >= 0:
                closing = tuple(place for place in places if place.cadence)
                others = tuple(place for place in places if place not in closing)
                last, every = (
                    self.rules.positions(now.chord, each).broken((bass, top), 0, 3) for each in (closing, others)
                )
                left = [at(now.time, fault, now.notes) for fault in last]
                if now.beat != judged_beat and (now.chord, bass, top) != judged:
                    judged = now.chord, bass, top
                    yield from (at(now.time, fault, now.notes) for fault in every)
                judged_beat = now.beat
            if not following or following.chord.tones[0] != now.chord.tones[0]:
                yield from left
                left = []

    def _rests(self) -> Iterator[Finding]:
        """Each rest is judged once, on the first beat where a note starts without it."""
        for voice in range(len(VOICES)):
            judged = False
            for now in self.moments:
                if not (judged or now.notes[voice]) and now.time == self.exercise.edges[now.beat]:
                    judged = True
                    yield from (at(now.time, fault, now.notes) for fault in self.rules.rest.broken((voice,), voice))
                judged &= not now.notes[voice]
