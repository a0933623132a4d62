"""From a MusicXML file, plain or compressed, to a partwise document, and from that to its movements."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import pairwise

from lxml import etree

from pyharm.errors import PyharmError
from pyharm.score.limits import MAX_TEXT_BYTES, check_bytes, check_notes
from pyharm.text import printable

Element = etree._Element
_InForce = dict[tuple[object, str | None], Element]
"""Clefs, signatures and the like, by tag and staff."""

CONTAINER = "META-INF/container.xml"
ATTRIBUTES = ("divisions", "key", "time", "staves", "part-symbol", "instruments", "clef", "staff-details", "transpose")
"""What lasts from one measure to the next, in the schema's order."""
ACCIDENTALS: dict[float, str] = {
    -3: "triple-flat",
    -2: "flat-flat",
    -1.5: "three-quarters-flat",
    -1: "flat",
    -0.5: "quarter-flat",
    0: "natural",
    0.5: "quarter-sharp",
    1: "sharp",
    1.5: "three-quarters-sharp",
    2: "double-sharp",
}
"""By semitones up."""


def parse(data: bytes) -> Element:
    """Any XML, in the encoding that it declares. No entity reaches another file or a host."""
    try:
        return etree.fromstring(data, etree.XMLParser(resolve_entities="internal", no_network=True))
    except etree.XMLSyntaxError as cause:
        fault = " ".join(cause.msg.split())[:160]
        raise PyharmError(f"this is not well-formed XML ({fault}). Correct it, or export the score again.") from cause


def serialise(root: Element) -> str:
    """With the document type and the comments that it was read with."""
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{etree.tostring(root.getroottree(), encoding="unicode")}\n'


def add(parent: Element, tag: str, text: object = None, /, **attributes: object) -> Element:
    """A new last child. An underscore in an attribute's name stands for a hyphen."""
    child = etree.SubElement(parent, tag)
    for name, value in attributes.items():
        child.set(name.replace("_", "-"), str(value))
    if text is not None:
        child.text = printable(str(text))
    return child


def syllabic(in_word: bool, goes_on: bool) -> str:
    """MusicXML's name for a syllable, by whether a hyphen comes before it and after it."""
    return ("single", "begin", "end", "middle")[2 * in_word + goes_on]


def transposition(semitones: int, steps: int | None = None) -> dict[str, int]:
    """The children of `<transpose>`. With no `steps`, it is the commonest interval of its size.

    >>> transposition(-14)
    {'diatonic': -1, 'chromatic': -2, 'octave-change': -1}
    """
    octaves = int(semitones / 12)
    steps = round((semitones - 12 * octaves) * 7 / 12) if steps is None else steps - 7 * octaves
    return {"diatonic": steps, "chromatic": semitones - 12 * octaves} | ({"octave-change": octaves} if octaves else {})


def printed_number(measure: Element) -> int | None:
    """12a is 12. One such as X1 is an exporter's name for a measure that has no number."""
    found = re.match(r"\s*(\d{1,6})", measure.get("number", ""))
    return int(found[1]) if found else None


def documents(data: bytes) -> list[Element]:
    if data.startswith(b"PK"):
        data = _unzipped(data)
    check_notes(data.count(b"<pitch>"))
    root = parse(data.lstrip(b" \t\r\n"))
    for element in root.iter("{*}*") if root.nsmap.get(None) else ():
        element.tag = etree.QName(element).localname
    if root.tag == "score-timewise":
        root = _partwise(root)
    if root.tag != "score-partwise":
        raise PyharmError("this is not a MusicXML score. Check the path, or export the score again.")
    return [root]


def _unzipped(data: bytes) -> bytes:
    """An archive may hold single parts beside the score, which its container file names."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_bytes(sum(member.file_size for member in archive.infolist()), MAX_TEXT_BYTES)
            names = [name for name in archive.namelist() if name.lower().endswith((".xml", ".musicxml"))]
            named = parse(_member(archive, CONTAINER)).iter("{*}rootfile") if CONTAINER in names else iter(())
            for name in (*(rootfile.get("full-path") for rootfile in named), *names):
                if name in archive.namelist() and name != CONTAINER:
                    return _member(archive, str(name))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as cause:
        raise PyharmError("the compressed file is damaged. Export or copy it again.") from cause
    raise PyharmError("the compressed file holds no MusicXML score. Export the score again.")


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more is unpacked than the size that was declared."""
    with archive.open(name) as file:
        return file.read(archive.getinfo(name).file_size)


def _partwise(timewise: Element) -> Element:
    root = etree.Element("score-partwise", dict(timewise.attrib))
    root.extend([child for child in timewise if child.tag != "measure"])
    parts: dict[str, Element] = {}
    for measure in timewise:
        for music in measure.findall("part"):
            if (name := music.get("id", "")) not in parts:
                parts[name] = etree.SubElement(root, "part", id=name)
            etree.SubElement(parts[name], "measure", dict(measure.attrib)).extend(list(music))
    return root


def movements(root: Element) -> list[Element]:
    """A document for each. The one that is given is used up."""
    starts = [0, *_restarts(root.findall("part[1]/measure"))]
    if len(starts) == 1:
        return [root]
    parts = [part.findall("measure") for part in root.iterfind("part")]
    for part in root.iterfind("part"):
        del part[:]
    movements = [deepcopy(root.getroottree()).getroot() for _ in starts]
    for own, copies in zip(parts, zip(*(movement.iterfind("part") for movement in movements))):
        in_force: _InForce = {}
        for copy, (start, stop) in zip(copies, pairwise([*starts, len(own)])):
            copy.extend(own[start:stop])
            _restate(in_force, copy)
            in_force |= _left_in_force(copy)
    return movements


def extract(root: Element, places: Sequence[int]) -> Element:
    """A new document of the measures at these places, which restates the clefs and signatures in force."""
    score = etree.Element(root.tag, dict(root.attrib))
    score.extend(map(deepcopy, root.iterfind("part-list")))
    for part in root.iterfind("part"):
        measures, copy = part.findall("measure"), etree.SubElement(score, "part", dict(part.attrib))
        copy.extend(deepcopy(measures[place]) for place in places if place < len(measures))
        _restate(_left_in_force(measures[: places[0]]), copy)
    etree.strip_elements(score, "ending", "repeat")
    return score


def _restarts(measures: list[Element]) -> Iterator[int]:
    """Where the numbers go back to 0 or 1, and either count on from there or follow a final or double barline.

    A stray 0 among numbers that carry on is no restart.
    """
    numbered, highest = list(_numbered(measures)), 0
    for (index, number), (_, following) in zip(numbered, [*numbered[1:], (0, None)]):
        if number <= 1 and highest:
            before = measures[index - 1]
            upbeat = number == 1 and printed_number(before) is None and before.get("implicit") == "yes"
            start = index - (upbeat and index > 1 and _ends_section(measures[index - 2]))
            closed = _ends_section(last := measures[start - 1]) and last.find("barline/repeat") is None
            if (closed or highest > 1) if following == number + 1 else (closed and highest > 1 >= (following or 0)):
                yield start
                highest = 0
        highest = max(highest, number)


def _numbered(measures: list[Element]) -> Iterator[tuple[int, int]]:
    """The place and number of each measure that counts. Those with a blank number, as from ABC, count on."""
    number = -1
    for index, measure in enumerate(measures):
        if (printed := printed_number(measure)) is not None:
            yield index, (number := printed)
        elif not measure.get("number") and measure.get("implicit") != "yes":
            yield index, (number := number + 1)


def _ends_section(measure: Element) -> bool:
    styles = measure.xpath("barline[not(@location='left')]/bar-style/text()")
    return not {"light-heavy", "light-light"}.isdisjoint(styles)


def _restate(in_force: _InForce, part: Element) -> None:
    """Open a part with what earlier measures left in force, unless it sets that itself."""
    if in_force and len(part):
        if (opening := next(part[0].iterchildren("attributes", "note"), None)) is None or opening.tag == "note":
            part[0].insert(0, opening := etree.Element("attributes"))
        own = {(element.tag, element.get("number")) for element in opening}
        lacking = [deepcopy(element) for name, element in in_force.items() if name not in own]
        order = {tag: place for place, tag in enumerate(ATTRIBUTES)}
        opening[:] = sorted([*lacking, *opening], key=lambda element: order.get(str(element.tag), len(order)))


def _left_in_force(measures: Iterable[Element]) -> _InForce:
    signs = (sign for measure in measures for sign in measure.iterfind("attributes/*"))
    return {(sign.tag, sign.get("number")): sign for sign in signs if sign.tag in ATTRIBUTES}
