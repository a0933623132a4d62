"""One voice as it is read: its clock, and the accidentals, ties, slurs and tuplets that are open."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from pyharm.errors import PyharmError
from pyharm.io.abc.fields import ALTERS, STEPS, Setting, octave_of
from pyharm.io.abc.lyrics import set_lyrics
from pyharm.io.abc.music import Event, Head, ParsedBar
from pyharm.io.abc.signs import FERMATA, Sign
from pyharm.io.abc.values import multiplier
from pyharm.score.limits import LONGEST_BEAT, check_beats, longest_beat
from pyharm.score.pitch import semitone, spelling

ZERO = Fraction(0)
LONGEST_BAR = 16
"""In quarters. Music that goes on for longer is taken to have no barlines."""
MOST_VERSES = 100
DEEPEST = 4
"""Of slurs within slurs, or tuplets within tuplets."""


@dataclass(slots=True)
class OpenTuplet:
    notes: int
    in_time_of: int
    left: int
    counted: bool
    """Whether its count of notes was typed. Only then can it hold another."""
    started: bool = False


class VoiceReader:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.bars = [ParsedBar(ZERO, ZERO)]
        self.now = ZERO
        self.beats = 0.0
        self.layer = 0
        self.last: dict[int, Event] = {}
        """The latest note or rest of each layer."""
        self.accidentals: dict[str, dict[int, float]] = {}
        """By step and then octave, the latest last."""
        self.signs: list[Sign] = []
        """Those that wait for a note."""
        self.tuplets: list[OpenTuplet] = []
        self.slurs: list[Event | None] = []
        """The first note of each, once it has come."""
        self.arrows = ""
        """Those of a broken rhythm that waits for its second note."""
        self.beamed = False
        self.bar_is_due = False
        """Whether the next note starts a bar, even if no barline comes first."""
        self.unsung: list[tuple[int, Event]] = []
        self.sung: list[tuple[int, Event]] = []
        self.verse = 0
        self.in_word: dict[int, bool] = {}

    def head(self, accidental: str, letter: str, marks: str) -> Head:
        """A note's own accidental comes first, then a tie's, then the bar's, then the key's."""
        self.start_due_bar()
        step, octave = letter.upper(), octave_of(letter, marks) + self.setting.shift
        if not 0 <= octave <= 9:
            raise PyharmError(f"the note {letter}{marks[:9]} is out of range. Correct its octave.")
        earlier = self.accidentals.get(step, {})
        alter = shown = earlier.get(octave, self.setting.key.alters[STEPS.index(step)])
        if accidental:
            alter = _alter(accidental)
            if self.setting.carry != "not":
                earlier.pop(octave, None)
                self.accidentals[step] = earlier | {octave: alter}
            return Head(step, octave, alter, True)
        for tied in self.last[self.layer].heads if self.layer in self.last else ():
            if tied.tie_start and (tied.step, tied.octave) == (step, octave):
                return Head(step, octave, tied.alter, False)
        if earlier and self.setting.carry == "pitch":
            alter = next(reversed(earlier.values()))
            earlier[octave] = alter
        return Head(step, octave, alter, alter != shown)

    def add(self, heads: list[Head], value: Fraction, hidden: bool = False) -> Event:
        """A note, a chord or a rest."""
        self.start_due_bar()
        if self.arrows:
            value = self._broken(value)
        event = self._append(heads, value)
        event.duration, event.hidden = value, hidden
        if self.tuplets:
            self._count_in_tuplets(event)
        self._end_ties(heads)
        self.last[self.layer] = event
        self.now += event.duration
        if not len(self.bars[-1].events) % 1000:  # no barline may ever come
            check_beats(int(self._beats(self.now - self.bars[-1].start)))
        if heads and not self.layer:
            self.unsung.append((len(self.bars), event))
        return event

    def add_grace(self, heads: list[Head], value: Fraction, grace: str) -> None:
        """Signs before the braces wait for the main note."""
        waiting, self.signs = self.signs, []
        self._append(heads, value).grace = grace
        self.signs = waiting

    def add_spacer(self) -> None:
        self._append([], ZERO)

    def add_bar_rest(self, hidden: bool) -> None:
        self.add([], self.setting.time.quarters if self.setting.time else Fraction(4), hidden).whole_bar = True
        self.bar_is_due = True

    def _append(self, heads: list[Head], value: Fraction) -> Event:
        event = Event(self.now, ZERO, value, self.setting, self.layer, heads, self.signs, beamed=self.beamed)
        self.bars[-1].events.append(event)
        self.signs, self.beamed = [], True
        if self.slurs and value:
            self.slurs = [first or event for first in self.slurs]
        return event

    def _count_in_tuplets(self, event: Event) -> None:
        for number, tuplet in enumerate(self.tuplets, 1):
            event.ratio = event.ratio[0] * tuplet.notes, event.ratio[1] * tuplet.in_time_of
            tuplet.left -= 1
            if not tuplet.started:
                event.signs.append(Sign("notations", f'<tuplet type="start" number="{number}"/>'))
            if not tuplet.left:
                event.signs.append(Sign("notations", f'<tuplet type="stop" number="{number}"/>'))
            tuplet.started = True
        event.duration = event.value * event.ratio[1] / event.ratio[0]
        self.tuplets = [tuplet for tuplet in self.tuplets if tuplet.left]

    def _end_ties(self, heads: list[Head]) -> None:
        """A tie that leads to no note of its pitch is dropped."""
        for tied in self.last[self.layer].heads if self.layer in self.last else ():
            if tied.tie_start:
                end = next((head for head in heads if not head.tie_stop and _pitch(head) == _pitch(tied)), None)
                tied.tie_start = end is not None
                if end:
                    end.tie_stop = True

    def tie(self) -> None:
        for head in self.last[self.layer].heads if self.layer in self.last else ():
            head.tie_start = True

    def _broken(self, value: Fraction) -> Fraction:
        """Change the last note, and return this one's value. Between unequal notes the sign means nothing."""
        arrows, self.arrows, last = self.arrows, "", self.last.get(self.layer)
        if not last or last.value != value or last.onset < self.bars[-1].start:
            return value
        short = Fraction(1, 2 ** len(arrows))
        first = 2 - short if arrows[0] == ">" else short
        last.value *= first
        last.duration *= first
        self.now = last.onset + last.duration
        for event in takewhile(lambda event: event is not last, reversed(self.bars[-1].events)):
            event.onset = self.now
        return value * (2 - first)

    def start_tuplet(self, notes: int, in_time_of: int, count: int) -> None:
        compound = self.setting.time and self.setting.time.total in (6, 9, 12)
        usual = {2: 3, 3: 2, 4: 3, 6: 2, 8: 3}.get(notes, 3 if compound else 2)
        self.tuplets = [tuplet for tuplet in self.tuplets if tuplet.counted]
        if len(self.tuplets) == DEEPEST:
            raise PyharmError("the tuplets lie too deep in one another. Check their numbers.")
        self.tuplets.append(OpenTuplet(notes, in_time_of or usual, count or notes, bool(count)))

    def start_slur(self) -> None:
        self.slurs = [*self.slurs[1 - DEEPEST :], None]

    def end_slur(self) -> None:
        events = self.bars[-1].events
        last = events[-1] if events and events[-1].grace else self.last.get(self.layer)
        if self.slurs and (first := self.slurs.pop()) and last and first is not last:
            first.slurs += (("start", len(self.slurs)),)
            last.slurs += (("stop", len(self.slurs)),)

    def sing(self, text: str) -> None:
        """Lyrics go under the notes since the last lyrics. If there are none, they are another verse."""
        if self.unsung:
            self.sung, self.unsung, self.verse = self.unsung, [], 0
        self.verse += 1
        if self.verse <= MOST_VERSES:
            self.in_word[self.verse] = set_lyrics(text, self.sung, self.verse, self.in_word.get(self.verse, False))

    def overlay(self) -> None:
        """Go back to the start of the bar."""
        bar = self.bars[-1]
        bar.end, self.now = max(bar.end, self.now), bar.start
        self.layer += 1
        self.accidentals, self.beamed, self.bar_is_due, self.arrows = {}, False, False, ""

    def bar_is_full(self) -> bool:
        return self.setting.time is not None and self.now - self.bars[-1].start == self.setting.time.quarters

    def end_line(self) -> None:
        """Some collections leave out the barline here, so a full bar ends. Unbarred music gets a place to break."""
        length, time = self.now - self.bars[-1].start, self.setting.time
        self.beamed = False
        self.bar_is_due |= self.bar_is_full() or (length > LONGEST_BAR and not (time and length % time.quarters))

    def start_due_bar(self) -> None:
        if not self.bar_is_due:
            return
        bar, accidentals, unbarred = self.bars[-1], self.accidentals, not self.bar_is_full()
        self.end_bar()
        if unbarred and not bar.events[-1].whole_bar:
            bar.style, self.accidentals = "none", accidentals

    def place_signs(self) -> None:
        """At a barline, a fermata or a direction belongs to the bar that ends. The others wait for their note."""
        if self.now == self.bars[-1].start:
            return
        self.bars[-1].fermata |= FERMATA in self.signs
        waiting = [sign for sign in self.signs if sign.place in ("harmony", "notations") and sign != FERMATA]
        self.signs = [sign for sign in self.signs if sign.place in ("above", "below")]
        if self.signs:
            self.add_spacer()
        self.signs = waiting

    def end_bar(self) -> None:
        """Two barlines with no time between them are one."""
        bar = self.bars[-1]
        self.now = bar.end = max(bar.end, self.now)
        self.layer, self.accidentals, self.beamed, self.bar_is_due = 0, {}, False, False
        if bar.end > bar.start:
            self.bars.append(ParsedBar(self.now, self.now))
            self.beats += self._beats(bar.end - bar.start)
            check_beats(max(int(self.beats), len(self.bars) - 1))

    def _beats(self, quarters: Fraction) -> float:
        """At least so many."""
        time = self.setting.time
        return float(quarters) / (longest_beat(time.total, time.beat_type) if time else LONGEST_BEAT)

    def finished(self) -> list[ParsedBar]:
        self.place_signs()
        self.end_bar()
        for event in self.last.values():
            for head in event.heads:
                head.tie_start = False
        return self.bars[:-1]


def _alter(accidental: str) -> float:
    """A microtone is a sharp or a flat with a fraction after it."""
    if accidental in ALTERS:
        return ALTERS[accidental]
    return ALTERS[accidental[0]] * min(round(float(multiplier(accidental[1:])), 3), 2)


def _pitch(head: Head) -> float:
    return 12 * head.octave + semitone(spelling(head.step, 0)) + head.alter
