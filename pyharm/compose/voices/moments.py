"""Four lines as a row of moments: what sounds as each note starts, the chord that it spells, and its decorations."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from pyharm.compose.voices.chords import in_force
from pyharm.piece import Piece, Segment
from pyharm.score.notes import UNSPELLED, Note
from pyharm.score.pitch import semitone
from pyharm.score.voices import Line, sounding
from pyharm.theory.client.core import SpelledChord
from pyharm.theory.client.marking import term
from pyharm.theory.client.voices import VOICES
from pyharm.theory.terms import Compound
from pyharm.theory.theory import Theory

STEP = 2
"""In semitones, at most."""


@dataclass
class Sonority:
    """Lists run from the bass up, with None for a rest."""

    time: int
    beat: int
    notes: list[Note | None]
    on_beat: bool
    """Or else all four voices strike together."""
    new_phrase: bool
    """Whether it follows a fermata or a general rest."""
    chord: SpelledChord
    passing: bool = False
    """Whether the chord arrived between beats."""
    tones: dict[int, int] = field(default_factory=dict)
    """By voice, with any misspelling put right."""
    misspelt: list[tuple[str, int]] = field(default_factory=list)
    """Each rule of spelling that is broken, and the voice."""
    decorations: dict[int, str] = field(default_factory=dict)
    """By voice, the kind of non-chord tone."""
    dissonances: dict[int, Compound] = field(default_factory=dict)
    """By voice, each note that clashes and is no decoration, as dissonance_fault/2 takes it."""
    plain: list[Note | None] = field(default_factory=list)
    """The notes, with each decoration replaced by the note that it decorates."""

    @property
    def pitches(self) -> list[int | None]:
        return [note and note.pitch for note in self.notes]

    def struck(self, voice: int) -> bool:
        return (note := self.notes[voice]) is not None and note.onset == self.time


class Exercise:
    """The piece's segments say what is heard, and the notes as they are spelled may overrule them."""

    def __init__(self, parts: Sequence[Line], piece: Piece, theory: Theory) -> None:
        self.piece, self.theory, self.edges = piece, theory, piece.grid.edges.tolist()
        self._pauses = {note.offset for line in parts for note in line if note.fermata}
        self._read([[self._spelled(note) for note in line] for line in parts])
        if any(now.misspelt for now in self.moments):
            self._respell(parts)
        befores = [None, *self.moments]
        steps = [[(tone, self._goal(now, voice)) for voice, tone in now.tones.items()] for now in self.moments]
        likely = [self._asked(*each) for each in zip(self.moments, befores, steps)]
        for now, before, voices, guess, chord in zip(
            self.moments, befores, steps, likely, theory.exercise_chords(likely)
        ):
            asked = self._asked(now, before, voices)  # it differs from the guess if the chord before was overruled
            now.chord = chord if asked == guess else theory.exercise_chords([asked])[0]
            now.passing = bool(before and not now.on_beat and (before.passing or before.chord != now.chord))
            self._decorate(now, before)

    def _read(self, parts: list[list[Note]]) -> None:
        self.parts, self.moments = parts, list[Sonority]()
        for time in sorted({note.onset for line in parts for note in line}):
            self.moments.append(self._moment(time, self.moments[-1] if self.moments else None))
        self._spell()

    def _respell(self, given: Sequence[Line]) -> None:
        """A note that came with no spelling is not the student's to misspell, so it takes the one that was meant."""
        guessed = {(voice, n.onset) for voice, line in enumerate(given) for n in line if n.spelling == UNSPELLED}
        meant = {
            (voice, note.onset): self.theory.writable(now.tones[voice])
            for now in self.moments
            for _, voice in now.misspelt
            if (note := now.notes[voice]) and (voice, note.onset) in guessed
        }
        if meant:
            lines = enumerate(self.parts)
            self._read([[n._replace(spelling=meant.get((v, n.onset), n.spelling)) for n in line] for v, line in lines])
            for now in self.moments:
                now.misspelt = [(r, v) for r, v in now.misspelt if (n := now.notes[v]) and (v, n.onset) not in guessed]

    def segments(self) -> tuple[Segment, ...]:
        """Those that were heard; but where the spelling makes another type of the same sounds, that chord."""
        spelled, found = {now.time: now.chord for now in self.moments}, []
        for segment in self.piece.segments:
            heard, chord = segment.chord, spelled.get(segment.onset)
            other = chord and chord.chord_type != heard.chord_type
            if chord and other and set(map(semitone, chord.tones)) == set(self.theory.chord_tones(heard)):
                respelled = self.theory.chord(chord.root, chord.chord_type, heard.bass)
                (segment,) = self.theory.named([segment._replace(chord=respelled)])
            found.append(segment)
        return tuple(found)

    def _asked(
        self, now: Sonority, before: Sonority | None, voices: list[tuple[int, int]]
    ) -> tuple[SpelledChord, SpelledChord, str, list[tuple[int, int]]]:
        """What settles the chord of a moment. To ask about all at once is much quicker than one at a time."""
        timing = "between" if not now.on_beat else "stepping" if before and self._stepping(now, before) else "beat"
        return now.chord, (before or now).chord, timing, voices

    def _heard(self, time: int) -> SpelledChord:
        _, _, key, chord, _, _ = in_force(self.piece.segments, time)
        return self.theory.spell_chord(key, chord.root or 0, chord.chord_type or chord.quality or "")

    def _spelled(self, note: Note) -> Note:
        if note.spelling != UNSPELLED:
            return note
        tone = self.theory.spell_tone(self._heard(note.onset), note.pitch)
        return note._replace(spelling=self.theory.writable(tone))

    def _moment(self, time: int, before: Sonority | None) -> Sonority:
        """A key that the student spells otherwise, as G flat for F sharp, is taken in that spelling."""
        beat, notes = bisect_right(self.edges, time) - 1, [sounding(line, time) for line in self.parts]
        heard, tones = self._heard(time), [note.spelling for note in notes if note]
        if not set(tones) & set(heard.tones):
            turn = 12 * round((sum(tones) / len(tones) - sum(heard.tones) / len(heard.tones)) / 12)
            key = heard.key._replace(tonic=heard.key.tonic + turn)
            heard = SpelledChord(key, heard.chord_type, tuple(tone + turn for tone in heard.tones))
        firm = time == self.edges[beat] or all(note and note.onset == time for note in notes)
        silent = not before or all(not note or note.offset < time for note in before.notes)
        return Sonority(time, beat, notes, firm, silent or time in self._pauses, heard)

    def _spell(self) -> None:
        sung = [(now, voice, note) for now in self.moments for voice, note in enumerate(now.notes) if note]
        answers = self.theory.misspellings(
            (now.chord, [each.spelling for each in now.notes if each], note.spelling, goal.spelling)
            for now, voice, note in sung
            for goal in [self.after(voice, note) or note]
        )
        for (now, voice, note), found in zip(sung, answers):
            now.tones[voice] = found[0][1] if found else note.spelling
            now.misspelt += [(rule, voice) for rule, _ in found]

    def before(self, voice: int, note: Note) -> Note | None:
        """None after a rest or a fermata."""
        return None if note.onset in self._pauses else sounding(self.parts[voice], note.onset - 1)

    def after(self, voice: int, note: Note) -> Note | None:
        return None if note.offset in self._pauses else sounding(self.parts[voice], note.offset)

    def leaving(self, voice: int, note: Note) -> Note | None:
        """The next note of another pitch."""
        later = self.after(voice, note)
        while later and later.pitch == note.pitch:
            later = self.after(voice, later)
        return later

    def goals(self, voice: int, note: Note) -> Iterator[Note]:
        """The next other note, and those that follow it within a beat, which it may only ornament."""
        if later := self.leaving(voice, note):
            limit = self.edges[bisect_right(self.edges, later.onset)]
            while later and later.onset <= limit:
                yield later
                later = self.after(voice, later) if self.is_short(later) else None

    def is_short(self, note: Note) -> bool:
        beat = bisect_right(self.edges, note.onset) - 1
        return bool(note.offset - note.onset < self.edges[beat + 1] - self.edges[beat])

    def strength(self, now: Sonority) -> int:
        """As beat_strength/3 has it, and 0 between beats."""
        beat, beats = int(self.piece.grid.beat[now.beat]), int(self.piece.grid.bar_beats[now.beat])
        return self.theory.beat_strength(beats, beat) if now.time == self.edges[now.beat] else 0

    def _around(self, voice: int, note: Note) -> tuple[Note | None, Note | None]:
        """The notes before and after, but past the other half of a double neighbour, such as F and D in E F D E."""
        earlier, later = self.before(voice, note), self.after(voice, note)
        if earlier and later:
            for first, other, last in (
                (earlier, later, self.after(voice, later)),
                (self.before(voice, earlier), earlier, later),
            ):
                steps = sorted((move(first, note) or 0, move(first, other) or 0))
                if move(first, last) == 0 and -STEP <= steps[0] < 0 < steps[1] <= STEP:
                    return first, last
        return earlier, later

    def _stepping(self, now: Sonority, before: Sonority) -> bool:
        """As exercise_chord/6 means it."""
        new = [(v, note) for v, note in enumerate(now.notes) if note and now.tones[v] not in before.chord.tones]
        staying = [voice for voice, pitch in enumerate(now.pitches) if pitch and pitch == before.pitches[voice]]
        weak = before.on_beat and not now.new_phrase and self.strength(now) < (3 if 0 in staying else 2)
        if not (weak and new and len(staying) >= 2 and (0 in staying or new[0][0] == 0)):
            return False
        return all(
            note.offset <= self.edges[now.beat + 1] and 0 < abs(move(note, other) or 0) <= STEP
            for voice, note in new
            for other in self._around(voice, note)
        )

    def _goal(self, now: Sonority, voice: int) -> int:
        note = now.notes[voice]
        later = note and self.after(voice, note)
        soon = note and later and later.onset < self.edges[now.beat + 1] and abs(later.pitch - note.pitch) <= STEP
        return later.spelling if later and soon else now.tones[voice]

    def _decorate(self, now: Sonority, before: Sonority | None) -> None:
        """Of two notes that clash, one must be a decoration. That is sought first outside the chord.

        A note that leaps out of the chord between beats must answer for itself.
        """
        sung = {voice: note for voice, note in enumerate(now.notes) if note}
        outside = {voice for voice in sung if now.tones[voice] not in now.chord.tones}
        leaping = set[int]()
        if before and not now.on_beat:
            kept = (voice for voice in outside if not now.struck(voice) and voice in before.decorations)
            now.decorations = {voice: before.decorations[voice] for voice in kept}
            foreign = (voice for voice in outside if now.tones[voice] not in before.chord.tones)
            leaping = {voice for voice in foreign if abs(move(before.notes[voice], sung[voice]) or 0) > STEP}
        for lower, upper in combinations(sorted(sung, key=lambda voice: sung[voice].pitch), 2):
            name = VOICES[0 if sung[lower].pitch == min(note.pitch for note in sung.values()) else max(lower, 1)]
            if {lower, upper} & outside and self.theory.clashes(name, now.tones[upper] - now.tones[lower]):
                pair = sorted(
                    (upper, lower), key=lambda voice: (voice not in outside, now.struck(voice) == now.on_beat)
                )
                pair = [voice for voice in pair if voice in leaping] or pair
                if now.decorations.keys() & pair:
                    continue
                views = {voice: self._views(now, before, voice, lower + upper - voice) for voice in pair}
                kinds = ((voice, kind) for voice in pair if (kind := self.theory.decoration(views[voice])))
                if found := next(kinds, None):
                    now.decorations.setdefault(*found)
                else:
                    now.dissonances.setdefault(pair[0], views[pair[0]][0])
        for voice, note in sung.items():
            if before and note == before.notes[voice] and voice in before.dissonances:
                now.dissonances.pop(voice, None)
            if voice not in now.decorations and (voice in outside or (now.struck(voice) and not now.on_beat)):
                kind = self.theory.decoration(self._views(now, before, voice, 0 if voice else max(sung))[:1])
                if kind and (voice in outside or kind == "passing_note"):
                    now.decorations[voice] = kind
        now.plain = [note and self._plain(now, before, voice, note) for voice, note in enumerate(now.notes)]

    def _plain(self, now: Sonority, before: Sonority | None, voice: int, note: Note) -> Note:
        if now.decorations.get(voice, "pedal") == "pedal":
            return note
        if before and self._timing(now, before, voice, voice) == "weak":
            return before.plain[voice] or note
        return next((goal for goal in self.goals(voice, note) if 0 < abs(goal.pitch - note.pitch) <= STEP), note)

    def _lasts_until(self, voice: int, note: Note) -> int:
        while (later := self.after(voice, note)) and (later.pitch - note.pitch) % 12 == 0:
            note = later
        return note.offset

    def _timing(self, now: Sonority, before: Sonority | None, voice: int, other: int) -> str:
        note, against = now.notes[voice], now.notes[other]
        if not note:
            return "long"
        changes = not before or now.chord.tones[0] != before.chord.tones[0]
        if before and not now.new_phrase and before.pitches[voice] == note.pitch:
            upper = [tone for each, tone in now.tones.items() if each]
            if not voice and now.on_beat and self.theory.chord_as_spelled(now.chord.key, upper):
                later = self.leaving(voice, note)
                return "held" if later and 0 < note.pitch - later.pitch <= STEP else "pedal"
            return "held" if now.on_beat or changes else "long"
        leans = self.is_short(note) and move(*self._around(voice, note)) != 0
        if not now.on_beat or not (changes or self.piece.grid.beat[now.beat] == 1 or leans):
            return "weak"
        first = against and self._lasts_until(voice, note) < self._lasts_until(other, against)
        return "accented" if first or self.is_short(note) else "long"

    def _views(self, now: Sonority, before: Sonority | None, voice: int, other: int) -> list[Compound]:
        """A note as non_chord_tone/2 takes it; and again, past any ornament of its resolution or its approach."""
        note, against, timing = now.notes[voice], now.notes[other], self._timing(now, before, voice, other)
        if not note:
            return []
        ends = self._around(voice, note) if timing == "weak" else (self.before(voice, note), self.leaving(voice, note))
        earlier, later = [ends[0]], [ends[1]]
        if timing == "held" and against:
            later += [goal for goal in self.goals(voice, note) if goal.onset < self._lasts_until(other, against)]
        elif before and before.decorations.get(voice) == "escape_note":
            earlier.append(before.plain[voice])
        tone = now.tones[voice] - now.chord.key.tonic
        return [
            term("note", VOICES[voice], tone, timing, move(start, note), move(note, goal))
            for start in earlier
            for goal in later
        ]


def move(first: Note | None, second: Note | None) -> int | None:
    return second.pitch - first.pitch if first and second else None
