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
    "spacingBraceGroup": 14,
    "svgViewBox": True,
    "svgRemoveXlink": True,
    "svgFormatRaw": True,
    "xmlIdSeed": 1,
}
PIXELS = 0.48
"""To one of verovio's units."""


@cache
def _toolkit() -> Any:
    import verovio

    verovio.enableLog(verovio.LOG_OFF)
    return verovio.toolkit()


def engrave(musicxml: str, *, titled: bool) -> str:
    toolkit = _toolkit()
    toolkit.setOptions(OPTIONS | {"header": "auto" if titled else "none"})
    # verovio prints a numeral's alteration even when told not to, and the numeral's text has it already.
    if not toolkit.loadData(re.sub("<numeral-alter .*?</numeral-alter>", "", musicxml)):
        raise PyharmError("verovio cannot engrave this piece. Write it as MusicXML.")
    whole = Element("svg", xmlns="http://www.w3.org/2000/svg")
    SubElement(whole, "rect", width="100%", height="100%", fill="white")
    top, glyphs = 0, set()
    for number in range(1, toolkit.getPageCount() + 1):
        page = fromstring(toolkit.renderToSVG(number))
        for element in page.iter():
            element.tag = element.tag.rpartition("}")[2]
        for definitions in page.findall("defs"):
            definitions[:] = [glyph for glyph in definitions if glyph.get("id") not in glyphs]
            glyphs |= {glyph.get("id") for glyph in definitions}
        height = int(page.attrib["viewBox"].split()[3])
        page.attrib |= {"y": str(top), "width": str(WIDTH), "height": str(height)}
        whole.append(page)
        top += height
    whole.attrib |= {"viewBox": f"0 0 {WIDTH} {top}", "width": f"{WIDTH * PIXELS:.0f}", "height": f"{top * PIXELS:.0f}"}
    return tostring(whole, encoding="unicode") + "\n"
