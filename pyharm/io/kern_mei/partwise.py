"""Write a draft as MusicXML 4.0."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from math import lcm

from lxml.etree import Element, SubElement, _Element

from pyharm.io.kern_mei.draft import (
    ZERO,
    Draft,
    DraftEvent,
    DraftHead,
    DraftMark,
    DraftMeasure,
    Staff,
    check_divisions,
)
from pyharm.io.kern_mei.signs import holding
from pyharm.io.musicxml.document import ACCIDENTALS, ATTRIBUTES, add
from pyharm.score.limits import check_notes
from pyharm.score.notes import NOTE_VALUES
from pyharm.text import one_line


def partwise(draft: Draft) -> _Element:
    check_notes(len(draft.measures) * sum(map(len, draft.parts)))  # each staff has at least a rest in each measure
    root = Element("score-partwise", version="4.0")
    if draft.title:
        add(add(root, "work"), "work-title", one_line(draft.title))
    if draft.composer:
        add(add(root, "identification"), "creator", one_line(draft.composer), type="composer")
    listed, divisions = add(root, "part-list"), _divisions(draft.measures)
    writers = []
    for number, staves in enumerate(draft.parts, 1):
        name = next((staff.name for staff in staves if staff.name), "")
        add(add(listed, "score-part", id=f"P{number}"), "part-name", name and one_line(name))
        writers.append(_Part(add(root, "part", id=f"P{number}"), staves, divisions))
    writer_of = {staff: writer for writer in writers for staff in writer.staves}
    for measure in draft.measures:
        events, marks = defaultdict(list), defaultdict(list)
        for event in measure.events:
            events[writer_of[event.staff]].append(event)
        for mark in measure.marks:
            marks[writer_of[mark.staff]].append(mark)
        for writer in writers:
            writer.write(measure, events[writer], marks[writer])
    return root


def _divisions(measures: Iterable[DraftMeasure]) -> int:
    divisions = 1
    for measure in measures:
        times = [measure.length, *(mark.onset for mark in measure.marks)]
        times += [time for event in measure.events for time in (event.onset, event.length)]
        for denominator in {time.denominator for time in times}:
            check_divisions(divisions := lcm(divisions, denominator))
    return divisions


class _Part:
    """Its times are counts of divisions."""

    def __init__(self, element: _Element, staves: Sequence[Staff], divisions: int) -> None:
        self.element = self.measure = element
        self.staves = {staff: number for number, staff in enumerate(staves, 1)}
        self.divisions = divisions
        self.voices: dict[tuple[Staff, int], str] = {}
        self.slurs: dict[object, int] = {}
        self.now = self.end = 0

    def write(self, measure: DraftMeasure, events: list[DraftEvent], marks: list[DraftMark]) -> None:
        first = self.measure is self.element
        self.measure = add(self.element, "measure", number=measure.number)
        if measure.number in ("", "0"):
            self.measure.set("implicit", "yes")
        self.now, self.end = 0, self._count(measure.length)
        self._left_barline(measure)
        opening = [mark for mark in marks if not mark.onset and mark.element.tag in ATTRIBUTES]
        if first or opening:
            self._attributes(opening, first)
        waiting: dict[tuple[Staff, int], list[DraftMark]] = defaultdict(list)
        figures: dict[Staff, dict[int, _Element]] = defaultdict(dict)
        for mark in marks:
            onset = min(self._count(mark.onset), self.end)
            if mark.element.tag == "figured-bass":
                figures[mark.staff][onset] = mark.element
            elif onset or mark.element.tag not in ATTRIBUTES:
                waiting[mark.staff, onset].append(mark)
        filled = {event.staff for event in events}
        events += [
            DraftEvent(s, 1, ZERO, measure.length, None, hidden=True) for s in self.staves.keys() - filled if self.end
        ]
        events.sort(key=lambda event: (self.staves[event.staff], event.voice))
        over = _figures_over(events, figures, self.divisions) if figures else {}
        for place, grouped in groupby(events, lambda event: (event.staff, event.voice)):
            voice, line = self.voices.setdefault(place, str(len(self.voices) + 1)), list(grouped)
            beams, tuplets = _beams(line), _tuplets(line)
            for event in line:
                self._move(self._count(event.onset))
                self._marks(waiting.pop((event.staff, self.now), []))
                self.measure.extend(over.get(event, ()))
                self._event(event, voice, beams.get(event), tuplets.get(event))
        for (_, onset), rest in waiting.items():
            self._move(onset)
            self._marks(rest)
        self._move(self.end)
        self._right_barline(measure)

    def _count(self, time: Fraction) -> int:
        return time.numerator * self.divisions // time.denominator

    def _move(self, time: int) -> None:
        if time != self.now:
            add(add(self.measure, "forward" if time > self.now else "backup"), "duration", abs(time - self.now))
            self.now = time

    def _left_barline(self, measure: DraftMeasure) -> None:
        if measure.starts_repeat or measure.starts_ending:
            barline = add(self.measure, "barline", location="left")
            if measure.starts_ending:
                add(barline, "ending", number=measure.starts_ending, type="start")
            if measure.starts_repeat:
                add(barline, "repeat", direction="forward")

    def _right_barline(self, measure: DraftMeasure) -> None:
        if measure.ends_repeat or measure.stops_ending or measure.bar_style:
            barline = add(self.measure, "barline", location="right")
            if measure.ends_repeat or measure.bar_style:
                add(barline, "bar-style", "light-heavy" if measure.ends_repeat else measure.bar_style)
            if measure.stops_ending:
                add(
                    barline,
                    "ending",
                    number=measure.stops_ending,
                    type="stop" if measure.ends_repeat else "discontinue",
                )
            if measure.ends_repeat:
                add(barline, "repeat", direction="backward")

    def _attributes(self, marks: Iterable[DraftMark], first: bool = False) -> None:
        """Each staff has its own clef, and the part has one of each other sign. The last one given counts."""
        signs = {}
        if first:
            stated = holding("attributes", {"divisions": self.divisions, "staves": len(self.staves)})
            signs = {(ATTRIBUTES.index(str(sign.tag)), 0): sign for sign in stated}
        for staff, _, sign in marks:
            if number := self.staves[staff] if sign.tag == "clef" else 0:
                sign.set("number", str(number))
            signs[ATTRIBUTES.index(str(sign.tag)), number] = sign
        add(self.measure, "attributes").extend(signs[place] for place in sorted(signs))

    def _marks(self, marks: Iterable[DraftMark]) -> None:
        for mark in marks:
            if mark.element.tag in ATTRIBUTES:
                self._attributes([mark])
                continue
            number = self.staves[mark.staff]
            for line in mark.element.iter("wedge", "octave-shift"):
                line.set("number", str(min(number, 16)))
            add(mark.element, "staff", number)
            self.measure.append(mark.element)

    def _event(self, event: DraftEvent, voice: str, beam: str | None, tuplet: str | None) -> None:
        length = min(self._count(event.length), self.end - self.now)
        if event.length and length <= 0:
            return
        heads: Sequence[DraftHead | None] = event.heads or [None]
        for index, head in enumerate(heads):
            note = self._note(event, head, index > 0, length, voice)
            notations = Element("notations")
            for kind in _ties(head):
                add(notations, "tied", type=kind)
            if "arpeggiate" in event.notations:
                add(notations, "arpeggiate")
            if not index:
                if beam:
                    add(note, "beam", beam, number="1")
                if tuplet:
                    add(notations, "tuplet", type=tuplet)
                self._notations(notations, event)
            if len(notations):
                note.append(notations)
            for verse, syllabic, text in () if index else event.lyrics:
                note.append(lyric := holding("lyric", {"syllabic": syllabic, "text": text}))
                lyric.set("number", str(verse))
        self.now += length

    def _note(self, event: DraftEvent, head: DraftHead | None, in_chord: bool, length: int, voice: str) -> _Element:
        note = SubElement(self.measure, "note")
        if event.hidden:
            note.set("print-object", "no")
        if not length:
            add(note, "grace", slash="yes" if event.slashed else "no")
        if event.cue:
            add(note, "cue")
        if in_chord:
            SubElement(note, "chord")
        _pitch(note, event, head)
        if length:
            SubElement(note, "duration").text = str(length)
        for kind in () if event.cue else _ties(head):
            add(note, "tie", type=kind)
        SubElement(note, "voice").text = voice
        if event.value:
            SubElement(note, "type").text = NOTE_VALUES.get(event.value.base, "1024th")
            for _ in range(event.value.dots):
                SubElement(note, "dot")
        if head and head.accidental in ACCIDENTALS:
            add(note, "accidental", ACCIDENTALS[head.accidental])
        if event.value and (ratio := event.value.ratio) != 1:
            counts: dict[str, object] = {"actual-notes": ratio.denominator, "normal-notes": ratio.numerator}
            note.append(holding("time-modification", counts))
        if event.stem and head:
            add(note, "stem", event.stem)
        if len(self.staves) > 1:
            add(note, "staff", self.staves[head.drawn_on if head and head.drawn_on in self.staves else event.staff])
        return note

    def _notations(self, notations: _Element, event: DraftEvent) -> None:
        for shared, kind in event.slurs:
            if not (number := self.slurs.pop(shared, 0)):
                number = self.slurs[shared] = next((n for n in range(1, 16) if n not in self.slurs.values()), 16)
                if number == 16:
                    del self.slurs[shared]
            add(notations, "slur", type=kind, number=str(number))
        for path in dict.fromkeys(event.notations):
            group, _, name = path.rpartition("/")
            if name != "arpeggiate":
                add(add(notations, group) if group else notations, name)
        if event.tremolo:
            add(add(notations, "ornaments"), "tremolo", min(max(event.tremolo[1], 1), 8), type=event.tremolo[0])


def _pitch(note: _Element, event: DraftEvent, head: DraftHead | None) -> None:
    if head is None:
        SubElement(note, "rest", {} if event.value else {"measure": "yes"})
    elif event.unpitched:
        note.append(holding("unpitched", {"display-step": head.step, "display-octave": min(max(head.octave, 0), 9)}))
    else:
        pitch = SubElement(note, "pitch")
        SubElement(pitch, "step").text = head.step
        if head.alter:
            SubElement(pitch, "alter").text = str(head.alter)
        SubElement(pitch, "octave").text = str(min(max(head.octave, 0), 9))


def _ties(head: DraftHead | None) -> list[str]:
    return ["stop"] * head.tied_from + ["start"] * head.tied_on if head else []


def _beams(line: Sequence[DraftEvent]) -> dict[DraftEvent, str]:
    beamed = defaultdict(list)
    for event in line:
        if event.beam is not None and event.heads and event.value and event.value.base < 1:
            beamed[event.beam, not event.length].append(event)
    return {
        event: "begin" if event is group[0] else "end" if event is group[-1] else "continue"
        for group in beamed.values()
        if len(group) > 1
        for event in group
    }


def _tuplets(line: Sequence[DraftEvent]) -> dict[DraftEvent, str]:
    """A bracket closes as soon as its notes add up to a plain length."""
    ends = {}
    timed = (event for event in line if event.length)
    for in_tuplet, run in groupby(
        timed, lambda e: e.value and e.value.ratio != 1 and (not e.tremolo or e.tremolo[0] == "single")
    ):
        events, first, total = list(run) if in_tuplet else [], None, ZERO
        for event in events:
            first, total = first or event, total + event.length
            if event is not first and (total.denominator.bit_count() == 1 or event is events[-1]):
                ends[first], ends[event] = "start", "stop"
                first, total = None, ZERO
    return ends


def _figures_over(
    events: Sequence[DraftEvent], figures: dict[Staff, dict[int, _Element]], divisions: int
) -> dict[DraftEvent, list[_Element]]:
    """Figures go before the note that they stand under, and have durations if they change while it lasts."""
    begun: dict[Staff, dict[int, DraftEvent]] = defaultdict(dict)
    for event in events:
        if event.length:
            begun[event.staff].setdefault(int(event.onset * divisions), event)
    over: dict[DraftEvent, list[_Element]] = defaultdict(list)
    for staff, placed in figures.items():
        onsets = sorted(begun[staff])
        for index, grouped in groupby(sorted(placed), lambda time: bisect_right(onsets, time) - 1):  # noqa: B023
            if index < 0:
                continue
            event = begun[staff][onsets[index]]
            times = sorted({onsets[index], *grouped})
            for time, end in pairwise([*times, max(int((event.onset + event.length) * divisions), times[-1] + 1)]):
                over[event].append(element := placed.get(time, holding("figured-bass", {"figure": ""})))
                if len(times) > 1:
                    add(element, "duration", end - time)
    return over
