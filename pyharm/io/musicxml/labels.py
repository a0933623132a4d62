"""Numerals, keys, cadences and schemata as MusicXML directions, and a user's own score with them added.

## Labelled scores

Numerals and keys stand under the lowest staff as plain text, since few notation programs read MusicXML's own numerals.
Cadences and the brackets of schemata stand above the highest. Analysing a labelled score again replaces the labels.
Each movement gets its own file.
"""

import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from lxml import etree

from pyharm.analysis.labelling import implied_home
from pyharm.files.guard import CHECKSUM
from pyharm.io.musicxml.document import Element, add, parse
from pyharm.io.musicxml.parts import PartMeasure, PartWalk
from pyharm.io.musicxml.read import TimedDocument
from pyharm.piece import Moment, Piece, Span, cadence_label
from pyharm.score.notes import QUARTER
from pyharm.text import printable

OURS = "pyharm"
"""A processing instruction of this name tells a label from the score's own words."""
RED = "#D01818"
STYLES: Mapping[str, Mapping[str, str]] = {
    "numeral": {"font-style": "normal"},
    "key": {"font-weight": "bold", "font-style": "normal"},
    "fault": {"color": RED, "font-style": "normal", "font-weight": "bold"},
    "cadence": {"font-style": "italic"},
    "form": {},
    "schema": {"font-style": "normal"},
}
BELOW = ("numeral", "key")
MOST_BRACKETS = 16
"""MusicXML tells no more apart at once."""
_HOME = f"processing-instruction('{OURS}')"
_TIMED = ("note", "forward", "backup")
ANCHORS = " | ".join(f"part/measure/{tag}" for tag in _TIMED)


def moment_labels(piece: Piece) -> Iterator[tuple[Moment, dict[str, str]]]:
    """Each beat and each chord between beats, with the text of each kind of label that starts there."""
    moments = piece.moments()
    rows = list(map(piece.beat_of, moments))
    for moment, before, beat in zip(moments, [None, *rows], rows):
        new_key = not before or before.local_key != beat.local_key
        new_chord = new_key or not before or before.numeral != beat.numeral
        new_phrase = piece.form and beat.phrase and (not before or before.phrase != beat.phrase)
        labels = {
            "numeral": new_chord and beat.numeral,
            "key": new_key and beat.local_key,
            "cadence": cadence_label(beat.cadence, beat.cadence_subtype),
            "form": new_phrase and (piece.form or "")[(beat.phrase or 0) - 1 : beat.phrase],
        }
        yield moment, {kind: str(text) for kind, text in labels.items() if text}


def direction(kind: str, text: str, offset: float, staff: int) -> Element:
    """A numeral is words too: MuseScore 3 rejects <numeral>, and music21 takes it for "no chord"."""
    element = etree.Element("direction", placement="below" if kind in BELOW else "above")
    element.append(etree.PI(OURS, kind))
    content = etree.SubElement(element, "direction-type")
    etree.SubElement(content, "rehearsal" if kind == "form" else "words", STYLES[kind]).text = printable(text)
    if offset:
        etree.SubElement(element, "offset").text = f"{offset:.10g}"
    etree.SubElement(element, "staff").text = str(staff)
    return element


def labelled(piece: Piece) -> TimedDocument:
    """A piece's source, with numerals and keys under its lowest staff and the other labels over its highest.

    Labels that pyharm put there before give way to the new ones.
    """
    root = parse(zlib.decompress(piece.notated))
    _remove_labels(root)
    document = TimedDocument(root)
    upper, lower = _outer_staves(document)
    for moment, labels in moment_labels(piece):
        for kind, text in labels.items():
            (lower if kind in BELOW else upper).add(kind, text, moment.tick)
    add_brackets(document, piece.schemata)
    add_home(root, piece)
    _number_measures(document, piece)
    return document


def add_home(root: Element, piece: Piece) -> None:
    """Record the key of the piece, unseen, where its local keys would imply another."""
    if piece.segments and piece.home != implied_home(piece.segments):
        root.append(etree.PI(OURS, piece.key))


def stated_home(root: Element) -> str | None:
    return next((str(each.text) for each in root.xpath(_HOME)), None)


def rows_of(spans: Sequence[Span]) -> list[int]:
    """For each span, the first row, from 0, that is free for as long as it lasts.

    >>> rows_of([Span("schema", 1, 0, 4), Span("schema", 2, 2, 8), Span("schema", 3, 4, 6)])
    [0, 1, 0]
    """
    rows, ends = [0] * len(spans), dict[int, int]()
    for place, span in sorted(enumerate(spans), key=lambda pair: (pair[1].onset, pair[1].offset)):
        rows[place] = next((row for row, end in ends.items() if end <= span.onset), len(ends))
        ends[rows[place]] = span.offset
    return rows


def add_brackets(document: TimedDocument, spans: Sequence[Span]) -> None:
    """A bracket with its name over the highest staff, for each span. Those that overlap stand at different heights."""
    if not spans:
        return
    upper, _ = _outer_staves(document)
    for span, row in sorted(zip(spans, rows_of(spans)), key=lambda pair: pair[0].onset):
        height = 35 + 35 * row  # in tenths of the space between two lines
        start = upper.add("schema", span.name, span.onset)
        stop = upper.add("schema", "", span.offset, closing=True)
        start[1][0].set("default-y", str(height + 5))
        del stop[1]
        for label, place, end in (start, 2, "start"), (stop, 1, "stop"):
            label[0].text = f"schema {span.number}"
            label.insert(place, content := etree.Element("direction-type"))
            line = {"line_end": "down", "line_type": "solid", "default_y": height}
            add(content, "bracket", type=end, number=row % MOST_BRACKETS + 1, **line)


def label_places(document: TimedDocument, ticks: Iterable[int]) -> list[list[tuple[int, str | None, int]]]:
    """Where a label at each tick would go, above the score and below it. The score is left as it was.

    A place is the index of the label's successor among `ANCHORS`, or -1, and the label's offset and staff.
    """
    anchors = {element: index for index, element in enumerate(document.root.xpath(ANCHORS))}

    def place(staff: _Staff, tick: int) -> tuple[int, str | None, int]:
        label = staff.add("key", "", tick)
        index = next((anchors[each] for each in label.itersiblings() if each in anchors), -1)
        for measure in label.iterancestors("measure"):
            measure.remove(label)
        return index, label.findtext("offset"), staff.number

    staves = _outer_staves(document)
    return [[place(staff, tick) for staff in staves] for tick in ticks]


def _outer_staves(document: TimedDocument) -> tuple["_Staff", "_Staff"]:
    most = max(len(part.measures) for part in document.sounding)
    whole = [part for part in document.sounding if len(part.measures) == most]
    return _Staff(document, whole[0], min), _Staff(document, whole[-1], max)


def _remove_labels(root: Element) -> None:
    for label in root.xpath(f"part/measure/direction[processing-instruction('{OURS}')] | {_HOME}"):
        label.getparent().remove(label)
    for comment in [each for each in root.itersiblings(etree.Comment) if f"{CHECKSUM} pyharm" in (each.text or "")]:
        root.append(comment)  # lxml removes only what has a parent
        root.remove(comment)


class _Staff:
    """The highest or the lowest staff of a part that has notes."""

    def __init__(self, document: TimedDocument, part: PartWalk, choose: Callable[[Iterable[int]], int]) -> None:
        self.starts, self.measures = zip(*document.played(part))
        self.number = choose(note.staff for each in part.measures for note, _ in each.heads) - part.first_staff + 1

    def add(self, kind: str, text: str, tick: int, closing: bool = False) -> Element:
        """Just before the note or rest that has last begun, on this staff if there is a choice.

        A `closing` label goes with the music that ends at the tick.
        """
        index = max(bisect_right(self.starts, tick - closing) - 1, 0)
        measure: PartMeasure = self.measures[index]
        within = max(tick - self.starts[index], 0)
        if closing and measure.length:
            within = min(within, measure.length)
        begun = [event for event in measure.events if event.onset <= within - closing]
        if event := max(begun, key=lambda event: (event.onset, event.staff == self.number), default=None):
            label = direction(kind, text, (within - event.onset) * event.divisions / QUARTER, self.number)
            before = event.element.getprevious()
            label.tail = measure.element.text if before is None else before.tail
            event.element.addprevious(label)
        else:
            opening = next((n for n, each in enumerate(measure.element) if each.tag in _TIMED), len(measure.element))
            label = direction(kind, text, within * measure.divisions / QUARTER, self.number)
            measure.element.insert(opening, label)
        return label


def _number_measures(document: TimedDocument, piece: Piece) -> None:
    """A format such as ABC prints no numbers, so its measures get those of the analysis."""
    for part in document.parts:
        ticks = [max(start, piece.grid.onset[0]) for start in document.starts(part)]
        for measure, number in zip(part.measures, piece.grid.bar[piece.grid.beat_at(ticks)].tolist()):
            if not measure.element.get("number"):
                measure.element.set("number", str(number))
