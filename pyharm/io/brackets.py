"""Draw the brackets of schemata into an engraved score, and ring their notes.

verovio finds room for each name and the line after it, but draws that as a few dashes. Lengths are in its units.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from pyharm.io.musicxml.labels import rows_of
from pyharm.io.musicxml.read import TimedDocument
from pyharm.piece import Span
from pyharm.score.notes import Note

NOTE_ID, BRACKET_ID = "note-{}", "schema-{}"
"""In the picture, by a note's place in the score and by a span's number."""
COLOURS = ("#00795c", "#b3480b", "#7a3fa8", "#0b63b3")
"""Those that overlap differ."""
HEAD, HOOK, BEFORE_DASHES = 230, 170, 500
"""The width of a notehead, the length of the hook that ends a bracket, and the least gap before a row of dashes."""


class Bracket(NamedTuple):
    id: str
    colour: str
    heads: Sequence[str]
    """The ids of the noteheads to ring. A tied note has several."""
    following: Sequence[str]
    """Those of the first notes after it."""


def brackets(spans: Sequence[Span], notes: Iterable[Note], score: TimedDocument, start: int = 0) -> list[Bracket]:
    """The spans are on the score's clock, which begins at the tick `start` of the notes'."""
    if not spans:
        return []
    by_id, heads = {note.id: note for note in notes}, sorted((head for head, _ in score.heads), key=attrgetter("onset"))
    onsets = [head.onset for head in heads]

    def starting(onset: int, offset: int) -> list[Note]:
        return heads[bisect_left(onsets, onset) : bisect_left(onsets, offset)]

    def written(note: Note) -> list[Note]:
        found = [head for head in starting(note.onset - start, note.offset - start) if head.pitch == note.pitch]
        return [head for head in found if head.part == note.part] or found

    def bracket(span: Span, row: int) -> Bracket:
        own = dict.fromkeys(head for number in span.notes if number in by_id for head in written(by_id[number]))
        place = bisect_left(onsets, span.offset)
        following = starting(span.offset, onsets[place] + 1) if place < len(onsets) else []
        ids = ([NOTE_ID.format(head.id) for head in each] for each in (own, following))
        return Bracket(BRACKET_ID.format(span.number), COLOURS[row % len(COLOURS)], *ids)

    return list(map(bracket, spans, rows_of(spans)))


def draw(picture: Element, marks: Iterable[Bracket]) -> None:
    """A bracket has a part in each system that it crosses. All but the last run to the system's end."""
    parts: dict[str, list[tuple[Element, Element]]] = {}
    notes: dict[str, tuple[Element, Element]] = {}
    for system in picture.iterfind(".//g[@class='system']"):
        for group in system.iter("g"):
            kinds = group.get("class", "").split()
            if "note" in kinds:
                notes[group.attrib["id"]] = group, system
            elif "schema" in kinds:
                name = next((kind[3:] for kind in kinds if kind.startswith("id-")), group.get("id", ""))
                parts.setdefault(name, []).append((group, system))
    for mark in marks:
        following = [notes[name] for name in mark.following if name in notes]
        for part, system in parts.get(mark.id, ()):
            stops = [place[0] - HEAD for note, own in following if own is system and (place := _place(note))]
            _line(part, min([staff_end(system), *stops]), part is parts[mark.id][-1][0], mark.colour)
        for note, _ in (notes[name] for name in mark.heads if name in notes):
            _ring(note, mark)


def staff_end(picture: Element) -> int:
    """How far to the right its staves reach."""
    lines = picture.iterfind(".//g[@class='staff']/path")
    return max((int(found[1]) for line in lines if (found := re.search(r"L(\d+)", line.attrib["d"]))), default=0)


def _line(part: Element, end: int, last: bool, colour: str) -> None:
    part.attrib |= {"fill": colour, "color": colour}
    if dashes := part.findall("rect"):
        start, height = int(dashes[0].attrib["x"]) - BEFORE_DASHES * (len(dashes) > 1), dashes[0].attrib["y"]
        part[:] = [each for each in part if each not in dashes]
        course = f"M{start} {height} H{max(end, start)}" + f" v{HOOK}" * last
        SubElement(part, "path", {"d": course, "fill": "none", "stroke": colour, "stroke-width": "26"})


def _place(note: Element) -> tuple[int, int] | None:
    """Of the middle of its head's left edge."""
    glyph = note.find("g[@class='notehead']/use")
    found = None if glyph is None else re.match(r"translate\((-?\d+), *(-?\d+)", glyph.get("transform", ""))
    return (int(found[1]), int(found[2])) if found else None


def _ring(note: Element, mark: Bracket) -> None:
    """Behind the note, and outside any ring that it has already."""
    if place := _place(note):
        inner = len(note.findall("circle"))
        shape = {"cx": str(place[0] + HEAD // 2), "cy": str(place[1]), "r": str(185 + 55 * inner), "stroke-width": "26"}
        paint = {"stroke": mark.colour, "fill": mark.colour, "fill-opacity": "0" if inner else "0.18"}
        note.insert(0, Element("circle", {"class": f"ring {mark.id}", **shape, **paint}))
