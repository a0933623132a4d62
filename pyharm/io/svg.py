"""Engrave a score with verovio, as one SVG that holds every system, or as an SVG for each."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.resources import files
from itertools import product
from textwrap import wrap
from threading import Lock, local
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from lxml import etree

from pyharm.errors import PyharmError
from pyharm.io.brackets import BRACKET_ID, NOTE_ID, Bracket, brackets, draw, staff_end
from pyharm.io.musicxml import document
from pyharm.io.musicxml.labels import BELOW, OURS
from pyharm.io.musicxml.read import TimedDocument
from pyharm.io.musicxml.write import score_of
from pyharm.io.transcription.sheet import Sheet, lay_out
from pyharm.piece import Piece, Source
from pyharm.text import printable
from pyharm.theory.theory import Theory

WIDTH = 2100
OPTIONS = {
    "pageWidth": WIDTH,
    "pageHeight": 60_000,
    "adjustPageHeight": True,
    "systemMaxPerPage": 0,
    "pageMarginLeft": 70,
    "pageMarginBottom": 50,
    "header": "auto",  # or the last piece's would stay, and change the generated ids
    "footer": "none",
    "lyricWordSpace": 3.5,  # verovio measures syllables in Times, and a browser that lacks it takes a wider font
    "lyricTopMinMargin": 3,
    "spacingSystem": 8,
    "spacingBraceGroup": 12,
    "svgViewBox": True,
    "svgRemoveXlink": True,
    "svgFormatRaw": True,
}
BLANK = "\u00a0"
MEASURE_ID = "measure-{}"
"""In the picture, by its place in the score."""
_SIGNS = {"numeral": "\u2061", "key": "\u2062", "cadence": "\u2063"}
"""They mark a label's words as these pass through verovio, which keeps nothing else of a direction."""
_BRACKET = "\u2064"
"""Likewise for each end of a bracket. The span's number follows it, and at the start a space and the name."""
FIGURES = r"(?:([2-9])([2-9])|(\d+))(?!\d|[^{]*})"
"""In a numeral, two figures to stack or a number to raise. The degrees in {1 2 5} are neither."""
FIGURE_STYLES = {
    "upper": {"font-size": "66%", "dy": "-0.6em"},
    "lower": {"font-size": "66%", "dy": "0.82em", "dx": "-0.57em"},
    "after_upper": {"dy": "0.396em"},
    "after_lower": {"dy": "-0.145em"},
}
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


def _padded(text: str) -> str:
    """verovio leaves room for Times, and a browser that lacks it takes a wider font."""
    return text + BLANK * (len(text) // 2 + 1)


def _for_verovio(score: document.Element, title: str | None) -> str:
    """It would take a credit for the title, join bars of rest, print hidden degrees and drop an empty figure."""
    etree.strip_elements(score, "credit", "multiple-rest", "print", "work", "movement-title", "movement-number")
    for unwanted in score.xpath("//degree[@print-object='no'] | //time[beat-type=0]"):  # it divides by the second
        unwanted.getparent().remove(unwanted)
    if title:
        score.insert(0, work := etree.Element("work"))
        etree.SubElement(work, "work-title").text = printable(title)
    for figure in (figure for figure in score.iter("figure") if not len(figure)):
        etree.SubElement(figure, "figure-number").text = BLANK
    for kind, sign in _SIGNS.items():
        for words in score.xpath(f"//direction[processing-instruction('{OURS}')='{kind}']//words"):
            words.text = sign + (words.text or "") + BLANK * (kind == "numeral")  # or close numerals would touch
    for words in score.xpath(f"//direction[processing-instruction('{OURS}')='fault']//words"):
        words.text = _padded(words.text)
    for label in score.xpath(f"part/measure/direction[starts-with(processing-instruction('{OURS}'), 'schema ')]"):
        name, ends = label.findtext(".//words"), label.findall("direction-type")
        text = _BRACKET + label[0].text.removeprefix("schema ") + ("" if name is None else f" {_padded(name)}")
        for extra in ends[1:]:
            label.remove(extra)
        ends[0].clear()
        document.add(ends[0], "words", text, font_style="normal")
    for number, note in enumerate(score.iterfind("part/measure/note")):
        note.set("id", NOTE_ID.format(number))
    for part in score.iterfind("part"):
        for number, measure in enumerate(part.iterfind("measure")):
            measure.set("id", MEASURE_ID.format(number))
    return etree.tostring(score, encoding="unicode")


def _in_rows(mei: str) -> str:
    """Give figures, numerals and keys rows of their own. MusicXML cannot say so, and verovio would overprint them."""
    root = _parsed(mei)
    measures, depth = list(root.iter("measure")), max(map(len, root.iter("fb")), default=0)

    def add_figure(measure: Element, staff: str, time: str, row: int) -> Element:
        return SubElement(measure, "harm", staff=staff, tstamp=time, n=str(row), type="figure", place="below")

    for staff in sorted({mark.get("staff", "1") for mark in root.iterfind(".//harm[fb]")}):
        for row in range(1, depth + 1):  # rows are stacked in the order in which they first appear
            add_figure(measures[0], staff, "1", row)
    _join_brackets(measures)
    for measure in measures:
        for mark in measure.findall("harm[fb]"):
            measure.remove(mark)
            for row, figure in enumerate(mark.iter("f"), 1):
                line = add_figure(measure, mark.get("staff", "1"), mark.get("tstamp", "1"), row)
                SubElement(line, "rend", fontsize="85%").text = figure.text
        for mark in measure.findall("dir"):
            for words, (kind, sign) in product(mark.iter(), _SIGNS.items()):
                if words.text and words.text.startswith(sign):
                    words.text = words.text.removeprefix(sign)
                    mark.set("type", kind)
            if mark.get("type") in BELOW:
                mark.tag = "harm"
                mark.set("n", str(depth + 1 + BELOW.index(mark.attrib["type"])))
        measure[:] = sorted(measure, key=_row)
    return tostring(root, encoding="unicode")


def _join_brackets(measures: Sequence[Element]) -> None:
    """Make one direction with a line of the two ends, so that a name stays with its line when others overlap it."""
    starts, stops = {}, {}
    for place, measure in enumerate(measures):
        for mark in measure.findall("dir"):
            for words in (each for each in mark.iter() if (each.text or "").startswith(_BRACKET)):
                number, opens, words.text = (words.text or "")[1:].partition(" ")
                measure.remove(mark)
                if opens:
                    starts[number] = place, mark
                else:
                    stops[number] = place, mark.get("tstamp", "1")
    for number, (place, mark) in starts.items():
        last, beat = stops.get(number, (place, "1"))
        mark.attrib.pop("vgrp", None)
        mark.attrib |= {"type": "schema", "extender": "true", "tstamp2": f"{last - place}m+{beat}"}
        mark.set("{http://www.w3.org/XML/1998/namespace}id", BRACKET_ID.format(number))
        measures[place].append(mark)


def _row(mark: Element) -> int:
    return int(mark.attrib["n"]) if mark.get("type") in ("figure", "numeral", "key") else 0


def _pages(musicxml: str, titled: bool, seed: int, layouts: Sequence[Mapping[str, int]]) -> list[list[str]]:
    """For each layout, which is some options that differ from `OPTIONS`."""
    with _IN_USE:
        toolkit, engravings = _ENGRAVER.toolkit, list[list[str]]()
        toolkit.setOptions(OPTIONS | {"breaks": "none", "xmlIdSeed": seed})
        _load(toolkit, musicxml)
        mei = _in_rows(toolkit.getMEI())
        for layout in layouts:
            toolkit.setOptions({"breaks": "auto", "header": "auto" if titled else "none", **layout})
            _load(toolkit, mei)
            engravings.append([toolkit.renderToSVG(number) for number in range(1, toolkit.getPageCount() + 1)])
        return engravings


def _drawn(pages: Iterable[str], marks: Sequence[Bracket]) -> Element:
    """The pages as the children of one element, with each glyph defined once, figures stacked and brackets drawn."""
    whole, glyphs = Element("svg", xmlns="http://www.w3.org/2000/svg"), set()
    for page in map(_parsed, pages):
        for definitions in page.findall("defs"):
            definitions[:] = [glyph for glyph in definitions if glyph.get("id") not in glyphs]
            glyphs |= {glyph.get("id") for glyph in definitions}
        for words in page.findall(".//g[@class='harm numeral']//tspan[@font-size]"):
            _stack(words)
        whole.append(page)
    if marks:
        draw(whole, marks)
    return whole


def _stack(words: Element) -> None:
    words.text, *pieces = re.split(FIGURES, words.text or "")
    for upper, lower, alone, after in zip(*[iter(pieces)] * 4):
        texts = {"upper": upper or alone, "lower": lower, "after_lower" if lower else "after_upper": after}
        for style in filter(texts.get, texts):
            SubElement(words, "tspan", FIGURE_STYLES[style]).text = texts[style]


class Shown(NamedTuple):
    sheet: Sheet
    score: TimedDocument
    own: document.Element
    """What would be saved as MusicXML."""


def shown(sheet: Sheet) -> Shown:
    """Notated afresh if the parts are barred apart, since verovio pairs their measures by place, not by time."""
    score, piece = score_of(sheet), sheet.piece
    if not (score.polymetric and piece.source):
        return Shown(sheet, score, score.root)
    afresh = lay_out(replace(piece, source=Source(piece.source.path)), sheet.theory)
    return Shown(afresh, score_of(afresh), score.root)


def piece_svg(piece: Piece, theory: Theory) -> str:
    return to_svg(lay_out(piece, theory))


def to_svg(sheet: Sheet) -> str:
    sheet, score, _ = shown(sheet)
    remarks = list(map(printable, sheet.numbered_remarks))
    return engrave(score.root, brackets(sheet.schemata, sheet.notes, score), sheet.title, remarks)


def engrave(score: document.Element, marks: Sequence[Bracket], title: str, footnotes: Sequence[str] = ()) -> str:
    """The score is used up."""
    (pages,) = _pages(_for_verovio(score, title), bool(title), 1, [{}])
    whole, top = _drawn(pages, marks), 0
    for page in whole:
        height = int(page.attrib["viewBox"].split()[3])
        page.attrib |= {"y": str(top), "width": str(WIDTH), "height": str(height)}
        top += height
    whole.insert(0, Element("rect", width="100%", height="100%", fill="white"))
    for line in (line for note in footnotes for line in (*wrap(note, 120), "")):
        top += 40 if line else 16
        if line:
            SubElement(whole, "text", {"font-size": "32", "font-family": "serif"}, x="70", y=str(top)).text = line
    whole.attrib |= {"viewBox": f"0 0 {WIDTH} {top}", "width": f"{WIDTH * PIXELS:.0f}", "height": f"{top * PIXELS:.0f}"}
    return tostring(whole, encoding="unicode") + "\n"


def engrave_systems(
    score: document.Element, marks: Sequence[Bracket], widths: Sequence[int], seed: int = 1, crop: bool = False
) -> list[str]:
    """As `engrave`, but for each width a piece of HTML with an SVG for each system, so that printing cuts none.

    Scores that share a page need different seeds, for the ids of their glyphs.
    With `crop`, a short score is no wider than its music, so that a phone can show it larger.
    """
    layouts = [{"pageWidth": width, "systemMaxPerPage": 1, "pageMarginBottom": 20} for width in widths]
    engravings = [_systems(_drawn(pages, marks)) for pages in _pages(_for_verovio(score, None), False, seed, layouts)]
    return [tostring(_cropped(each) if crop else each, encoding="unicode") for each in engravings]


def _cropped(whole: Element) -> Element:
    width = min(staff_end(whole) + 2_000, 10 * WIDTH)  # with the margins, in tenths
    for system in whole.iterfind("svg[@viewBox]"):
        system.set("viewBox", f"0 0 {width} {system.attrib['viewBox'].split()[3]}")
    whole.set("style", f"width: {width * PIXELS / 10:.0f}px")
    return whole


def _systems(pages: Element) -> Element:
    whole = Element("div", {"class": "systems", "id": pages[0].attrib["id"]})  # which verovio's styles name
    shared = SubElement(whole, "svg", {"class": "glyphs", "aria-hidden": "true"})
    shared.extend(each for each in pages.iterfind("svg/defs") if len(each))
    shared.extend({each.text: each for each in pages.iterfind("svg/style")}.values())
    for system in pages.iterfind("svg/svg"):
        for group in system.iter("g"):
            group[:] = [each for each in group if "placeholder" not in each.get("class", "")]
        for element in system.iter():
            if "-" not in element.get("id", "-"):  # verovio's own, which nothing uses
                del element.attrib["id"]
        whole.append(system)
    return whole
