"""Engrave MusicXML with verovio, as one SVG that holds every system."""

import re
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from pyharm.errors import PyharmError

WIDTH = 2100
OPTIONS = {
    "pageWidth": WIDTH,
    "pageHeight": 60_000,
    "adjustPageHeight": True,
    "pageMarginLeft": 70,
    "footer": "none",
    "spacingSystem": 8,
    "spacingBraceGroup": 12,
    "svgViewBox": True,
    "svgRemoveXlink": True,
    "svgFormatRaw": True,
    "xmlIdSeed": 1,
}
ROWS = ("figures", "numeral", "key")
PIXELS = 0.48
"""To one of verovio's units."""


@cache
def _toolkit() -> Any:
    import verovio

    verovio.enableLog(verovio.LOG_OFF)
    return verovio.toolkit()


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


def _in_rows(mei: str) -> str:
    """Give figures, numerals and keys a row each. MusicXML cannot say so, and verovio would overprint them."""
    root = _parsed(mei)
    measures = list(root.iter("measure"))
    if root.find(".//fb") is not None:  # rows are stacked in the order in which they first appear
        SubElement(SubElement(SubElement(measures[0], "harm", staff="2", tstamp="1"), "fb"), "f")
    for measure in measures:
        for mark in measure:
            if mark.tag == "harm" or (mark.tag == "dir" and mark.get("place") == "below"):
                row = "key" if mark.tag == "dir" else "numeral" if mark.find("fb") is None else "figures"
                mark.tag = "harm"
                mark.attrib |= {"n": str(ROWS.index(row) + 1), "type": row, "place": "below"}
        measure[:] = sorted(measure, key=lambda mark: mark.get("n", "") if mark.tag == "harm" else "")
    return tostring(root, encoding="unicode")


def engrave(musicxml: str, *, titled: bool) -> str:
    toolkit = _toolkit()
    toolkit.setOptions(OPTIONS | {"breaks": "none"})
    # verovio prints a numeral's alteration even when told not to, and the numeral's text has it already.
    _load(toolkit, re.sub("<numeral-alter .*?</numeral-alter>", "", musicxml))
    toolkit.setOptions({"breaks": "auto", "header": "auto" if titled else "none"})
    _load(toolkit, _in_rows(toolkit.getMEI()))
    whole = Element("svg", xmlns="http://www.w3.org/2000/svg")
    SubElement(whole, "rect", width="100%", height="100%", fill="white")
    top, glyphs = 0, set()
    for number in range(1, toolkit.getPageCount() + 1):
        page = _parsed(toolkit.renderToSVG(number))
        for definitions in page.findall("defs"):
            definitions[:] = [glyph for glyph in definitions if glyph.get("id") not in glyphs]
            glyphs |= {glyph.get("id") for glyph in definitions}
        height = int(page.attrib["viewBox"].split()[3])
        page.attrib |= {"y": str(top), "width": str(WIDTH), "height": str(height)}
        whole.append(page)
        top += height
    whole.attrib |= {"viewBox": f"0 0 {WIDTH} {top}", "width": f"{WIDTH * PIXELS:.0f}", "height": f"{top * PIXELS:.0f}"}
    return tostring(whole, encoding="unicode") + "\n"
