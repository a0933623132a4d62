"""Numerals, keys and cadences as MusicXML directions, and a user's own score with them added."""

import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping

from lxml import etree

from pyharm.files.guard import CHECKSUM
from pyharm.io.musicxml.document import Element, parse
from pyharm.io.musicxml.parts import PartMeasure, PartWalk
from pyharm.io.musicxml.read import TimedDocument
from pyharm.piece import Piece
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
}
BELOW = ("numeral", "key")
_TIMED = ("note", "forward", "backup")


def beat_labels(piece: Piece) -> Iterator[dict[str, str]]:
    """For each beat, the text of each kind of label that starts there."""
    for before, beat in zip([None, *piece.beats], piece.beats):
        new_key = not before or before.local_key != beat.local_key
        new_chord = new_key or not before or before.numeral != beat.numeral
        new_phrase = piece.form and beat.phrase and (not before or before.phrase != beat.phrase)
        labels = {
            "numeral": new_chord and beat.numeral,
            "key": new_key and beat.local_key,
            "cadence": beat.cadence,
            "form": new_phrase and (piece.form or "")[(beat.phrase or 0) - 1 : beat.phrase],
        }
        yield {kind: str(text) for kind, text in labels.items() if text}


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


def labelled(piece: Piece) -> Element:
    """A piece's source, with numerals and keys under its lowest staff and cadences over its highest.

    Labels that pyharm put there before give way to the new ones.
    """
    root = parse(zlib.decompress(piece.notated))
    _remove_labels(root)
    document = TimedDocument(root)
    most = max(len(part.measures) for part in document.sounding)
    whole = [part for part in document.sounding if len(part.measures) == most]
    upper, lower = _Staff(document, whole[0], min), _Staff(document, whole[-1], max)
    for onset, labels in zip(piece.grid.onset.tolist(), beat_labels(piece)):
        for kind, text in labels.items():
            (lower if kind in BELOW else upper).add(kind, text, onset)
    _number_measures(document, piece)
    return root


def _remove_labels(root: Element) -> None:
    for label in root.xpath(f"part/measure/direction[processing-instruction('{OURS}')]"):
        label.getparent().remove(label)
    for comment in [each for each in root.itersiblings(etree.Comment) if f"{CHECKSUM} pyharm" in (each.text or "")]:
        root.append(comment)  # lxml removes only what has a parent
        root.remove(comment)


class _Staff:
    """The highest or the lowest staff of a part that has notes."""

    def __init__(self, document: TimedDocument, part: PartWalk, choose: Callable[[Iterable[int]], int]) -> None:
        self.starts, self.measures = zip(*document.played(part))
        self.number = choose(note.staff for each in part.measures for note, _ in each.heads) - part.first_staff + 1

    def add(self, kind: str, text: str, tick: int) -> None:
        """Just before the note or rest that has last begun, on this staff if there is a choice."""
        index = max(bisect_right(self.starts, tick) - 1, 0)
        measure: PartMeasure = self.measures[index]
        within = max(tick - self.starts[index], 0)
        begun = [event for event in measure.events if event.onset <= within]
        if event := max(begun, key=lambda event: (event.onset, event.staff == self.number), default=None):
            label = direction(kind, text, (within - event.onset) * event.divisions / QUARTER, self.number)
            before = event.element.getprevious()
            label.tail = measure.element.text if before is None else before.tail
            event.element.addprevious(label)
        else:
            opening = next((n for n, each in enumerate(measure.element) if each.tag in _TIMED), len(measure.element))
            measure.element.insert(opening, direction(kind, text, within * measure.divisions / QUARTER, self.number))


def _number_measures(document: TimedDocument, piece: Piece) -> None:
    """A format such as ABC prints no numbers, so its measures get those of the analysis."""
    for part in document.parts:
        ticks = [max(start, piece.grid.onset[0]) for start in document.starts(part)]
        for measure, number in zip(part.measures, piece.grid.bar[piece.grid.beat_at(ticks)].tolist()):
            if not measure.element.get("number"):
                measure.element.set("number", str(number))
