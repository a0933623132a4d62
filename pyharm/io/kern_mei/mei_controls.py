"""MEI's control events: the slurs, ties, dynamics and other marks that point at notes by id or by beat."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from lxml.etree import _Element

from pyharm.io.kern_mei import signs
from pyharm.io.kern_mei.draft import ZERO, DraftEvent, DraftHead, DraftMark, DraftMeasure, Staff, slur
from pyharm.io.kern_mei.mei_layers import Index
from pyharm.io.kern_mei.mei_staves import text_of
from pyharm.io.kern_mei.mei_unfolding import integer, reference

NOTATIONS = {
    "fermata": "fermata",
    "arpeg": "arpeggiate",
    "breath": "articulations/breath-mark",
    "trill": "ornaments/trill-mark",
    "mordent": "ornaments/mordent",
    "turn": "ornaments/turn",
}
INVERTED = {
    ("mordent", "upper"): "ornaments/inverted-mordent",
    ("mordent", "inv"): "ornaments/inverted-mordent",
    ("turn", "lower"): "ornaments/inverted-turn",
    ("turn", "inv"): "ornaments/inverted-turn",
}


class Control(NamedTuple):
    element: _Element
    place: int
    """That of its measure."""
    staff: Staff
    unit: Fraction
    """The length of the beats that it counts."""


class Point(NamedTuple):
    place: int
    onset: Fraction
    staff: Staff
    event: DraftEvent | None
    heads: list[DraftHead]


class Controls:
    def __init__(self, measures: list[DraftMeasure], index: Index) -> None:
        self.measures, self.index = measures, index
        self.begun: dict[int, dict[tuple[Staff, Fraction], list[DraftEvent]]] = {}
        self.octave_lines: list[tuple[Point, Point, int]] = []

    def apply(self, control: Control) -> None:
        element, tag = control.element, str(control.element.tag)
        start = self._point(control, "startid", "tstamp")
        end = self._point(control, "endid", "tstamp2")
        if start is None:
            if tag not in ("tempo", "dir", "reh", "harm"):
                return
            start = Point(control.place, ZERO, control.staff, None, [])
        place = element.get("place", "")
        side = place if place in ("above", "below") else "below" if tag in ("dynam", "hairpin", "pedal") else "above"
        if tag in NOTATIONS and (event := start.event or (self._last(start) if tag == "fermata" else None)):
            event.notations.append(INVERTED.get((tag, element.get("form", "")), NOTATIONS[tag]))
        elif tag in ("slur", "phrase") and start.event and end and end.event and end.place >= start.place:
            slur(start.event, end.event)
        elif tag == "tie":
            _tie(start, end)
        elif tag == "hairpin" and end:
            kind = "diminuendo" if element.get("form") == "dim" else "crescendo"
            self._mark(start, signs.direction("wedge", None, side, type=kind))
            self._mark(end._replace(staff=start.staff), signs.direction("wedge", None, side, type="stop"))
        elif tag == "octave" and end:
            self._octave_line(element, start, end)
        elif tag == "pedal" and element.get("dir") in ("down", "up"):
            self._mark(
                start, signs.direction("pedal", None, side, type="stop" if element.get("dir") == "up" else "start")
            )
        elif tag == "harm" and element.find("fb") is not None:
            if (figures := signs.figured_bass(map(text_of, element.iter("f")))) is not None:
                self._mark(start, figures)
        elif tag == "harm" and (text := text_of(element)):
            self._mark(start, signs.chord_symbol(text))
        elif tag in ("dynam", "dir", "tempo", "reh") and (text := text_of(element)):
            self._mark(start, signs.dynamic(text, side) if tag == "dynam" else signs.direction("words", text, side))

    def _mark(self, point: Point, element: _Element) -> None:
        self.measures[point.place].marks.append(DraftMark(point.staff, point.onset, element))

    def _point(self, control: Control, by_id: str, by_beat: str) -> Point | None:
        element = control.element
        listed = element.get("plist", "").replace("#", "").split() if by_id == "startid" else []
        if (name := reference(element, by_id) or next(iter(listed), "")) and name in self.index.named:
            place, named, heads = self.index.named[name]
            return Point(place, named.onset, named.staff, named, heads)
        found = re.fullmatch(
            r"(?:([0-9]{1,6})m *\+ *)?([0-9]{1,6}(?:\.[0-9]{1,20})?)", element.get(by_beat, "").strip()
        )
        if not found or (place := control.place + int(found[1] or 0)) >= len(self.measures):
            return None
        onset = max(Fraction(found[2]).limit_denominator(16) - 1, ZERO) * control.unit
        there, layer = self._begun(place).get((control.staff, onset), []), integer(element.get("layer"))
        event = min(there[:16], key=lambda event: (event.voice != layer, not event.heads), default=None)
        return Point(place, onset, control.staff, event, event.heads if event else [])

    def _begun(self, place: int) -> dict[tuple[Staff, Fraction], list[DraftEvent]]:
        if place not in self.begun:
            self.begun[place] = defaultdict(list)
            for event in self.measures[place].events:
                if event.length and not event.hidden:
                    self.begun[place][event.staff, event.onset].append(event)
        return self.begun[place]

    def _last(self, point: Point) -> DraftEvent | None:
        """The event under a mark that stands where none begins."""
        begun = self._begun(point.place)
        before = [key for key in islice(begun, 1024) if key[0] is point.staff and key[1] <= point.onset]
        return begun[max(before, key=lambda key: key[1])][0] if before else None

    def _octave_line(self, element: _Element, start: Point, end: Point) -> None:
        size, below = integer(element.get("dis"), 8), element.get("dis.place") == "below"
        if size in (8, 15, 22) and (start.place, start.onset) <= (end.place, end.onset):
            self.octave_lines.append((start, end, size // 7 * (-1 if below else 1)))
            after = end._replace(staff=start.staff, onset=end.onset + (end.event.length if end.event else 0))
            for point, kind in (start, "up" if below else "down"), (after, "stop"):
                side = "below" if below else "above"
                self._mark(point, signs.direction("octave-shift", None, side, type=kind, size=str(size)))


def _tie(start: Point, end: Point | None) -> None:
    reached = {(head.step, head.octave): head for head in end.heads} if end else {}
    for head in start.heads:
        if other := reached.get((head.step, head.octave)):
            other.tied_from = True
        head.tied_on |= bool(other) or len(start.heads) == 1


def slur_by_attributes(ends: list[tuple[DraftEvent, str]]) -> None:
    """From attributes such as slur="i1" and slur="t1"."""
    begun: dict[tuple[Staff, str], DraftEvent] = {}
    for event, end in ends:
        if end.startswith("i"):
            begun[event.staff, end[1:]] = event
        elif end.startswith("t") and (first := begun.pop((event.staff, end[1:]), None)):
            slur(first, event)
