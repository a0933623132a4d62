"""Engrave MusicXML with verovio, as one SVG that holds every system."""

import re
from collections.abc import Sequence
from functools import cached_property
from importlib.resources import files
from textwrap import wrap
from threading import Lock, local
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from pyharm.errors import PyharmError

WIDTH = 2100
OPTIONS = {
    "pageWidth": WIDTH,
    "pageHeight": 60_000,
    "adjustPageHeight": True,
    "pageMarginLeft": 70,
    "header": "auto",  # or the last piece's would stay, and change the generated ids
    "footer": "none",
    "spacingSystem": 8,
    "spacingBraceGroup": 12,
    "svgViewBox": True,
    "svgRemoveXlink": True,
    "svgFormatRaw": True,
    "xmlIdSeed": 1,
}
BLANK = "\u00a0"
PIXELS = 0.48
"""To one of verovio's units."""
_IN_USE = Lock()
"""The toolkits share some of their state."""


class _Engraver(local):
    """A thread needs its own toolkit, or its first picture gets random ids."""

    @cached_property
    def toolkit(self) -> Any:
        import verovio

        verovio.enableLog(verovio.LOG_OFF)
        toolkit = verovio.toolkit(False)  # its default path to the fonts is set only in the thread that imported it
        toolkit.setResourcePath(str(files("verovio") / "data"))
        return toolkit


_ENGRAVER = _Engraver()


def _load(toolkit: Any, text: str) -> None:
    if not toolkit.loadData(text):
        raise PyharmError("verovio cannot engrave this piece. Write it as MusicXML.")


def _parsed(text: str) -> Element:
    """Its namespace becomes a plain attribute, so that it is written again with no prefixes."""
    root = fromstring(text)
    root.set("xmlns", root.tag[1:].partition("}")[0])
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _for_verovio(musicxml: str) -> str:
    """It gives an empty figure no time, and would print the list of faults as the title."""
    musicxml = re.sub("<credit .*</credit>", "", musicxml, flags=re.S)
    return musicxml.replace("<figure />", f"<figure><figure-number>{BLANK}</figure-number></figure>")


def _in_rows(mei: str) -> str:
    """Give figures, numerals and keys rows of their own. MusicXML cannot say so, and verovio would overprint them."""
    root = _parsed(mei)
    measures, depth = list(root.iter("measure")), max(map(len, root.iter("fb")), default=0)
    for row in range(1, depth + 1):  # rows are stacked in the order in which they first appear
        SubElement(measures[0], "harm", staff="2", tstamp="1", n=str(row), type="figure")
    for measure in measures:
        for mark in measure.findall("harm[fb]"):
            measure.remove(mark)
            for row, figure in enumerate(mark.iter("f"), 1):
                line = SubElement(measure, "harm", staff="2", tstamp=mark.attrib["tstamp"], n=str(row), type="figure")
                SubElement(line, "rend", fontsize="85%").text = figure.text
        for mark in measure.findall("dir[@place='below']"):
            key = mark.find("rend[@fontweight='bold']") is not None
            mark.tag = "harm"
            mark.attrib |= {"n": str(depth + 1 + key), "type": "key" if key else "numeral"}
        for mark in measure.findall("harm"):
            mark.set("place", "below")
        measure[:] = sorted(measure, key=_row)
    return tostring(root, encoding="unicode")


def _row(mark: Element) -> int:
    return int(mark.attrib["n"]) if mark.tag == "harm" else 0


def _pages(musicxml: str, titled: bool) -> list[str]:
    with _IN_USE:
        toolkit = _ENGRAVER.toolkit
        toolkit.setOptions(OPTIONS | {"breaks": "none"})
        _load(toolkit, _for_verovio(musicxml))
        toolkit.setOptions({"breaks": "auto", "header": "auto" if titled else "none"})
        _load(toolkit, _in_rows(toolkit.getMEI()))
        return [toolkit.renderToSVG(number) for number in range(1, toolkit.getPageCount() + 1)]


def engrave(musicxml: str, *, titled: bool, footnotes: Sequence[str] = ()) -> str:
    whole = Element("svg", xmlns="http://www.w3.org/2000/svg")
    SubElement(whole, "rect", width="100%", height="100%", fill="white")
    top, glyphs = 0, set()
    for page in map(_parsed, _pages(musicxml, titled)):
        for definitions in page.findall("defs"):
            definitions[:] = [glyph for glyph in definitions if glyph.get("id") not in glyphs]
            glyphs |= {glyph.get("id") for glyph in definitions}
        height = int(page.attrib["viewBox"].split()[3])
        page.attrib |= {"y": str(top), "width": str(WIDTH), "height": str(height)}
        whole.append(page)
        top += height
    for line in (line for note in footnotes for line in (*wrap(note, 120), "")):
        top += 40 if line else 16
        if line:
            SubElement(whole, "text", {"font-size": "32", "font-family": "serif"}, x="70", y=str(top)).text = line
    whole.attrib |= {"viewBox": f"0 0 {WIDTH} {top}", "width": f"{WIDTH * PIXELS:.0f}", "height": f"{top * PIXELS:.0f}"}
    return tostring(whole, encoding="unicode") + "\n"
