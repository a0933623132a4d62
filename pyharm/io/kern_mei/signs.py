"""MusicXML's elements for signatures, directions, figures and chord symbols."""

import re
from collections.abc import Iterable

from lxml.etree import Element, _Element, fromstring

from pyharm.io.chord_symbols import harmony_xml
from pyharm.io.musicxml.document import add
from pyharm.score.pitch import MODE_SHARPS
from pyharm.text import one_line

DYNAMICS = re.compile("p{1,6}|f{1,6}|m[pf]|sf(p|pp|z|fz|zp)?|f[pz]|rfz?|pf")
FIGURE_SIGNS = {"#": "sharp", "b": "flat", "n": "natural", "##": "double-sharp", "bb": "flat-flat", "+": "plus"}
FIGURE_SIGNS |= {"\\": "back-slash", "/": "slash", "|": "vertical"}
PLAIN = str.maketrans({"♯": "#", "♭": "b", "♮": "n", "𝄪": "##", "𝄫": "bb", "\u20e5": "\\", "\u0338": "/"})


def holding(tag: str, children: dict[str, object]) -> _Element:
    """An element with a child for each text that is not None."""
    parent = Element(tag)
    for name, text in children.items():
        if text is not None:
            add(parent, name, one_line(str(text)))
    return parent


def clef(sign: str, line: int | None, octaves: int) -> _Element:
    return holding("clef", {"sign": sign, "line": line, "clef-octave-change": octaves or None})


def key(sharps: int, mode: str | None, tonic: int | None) -> _Element:
    """MusicXML has no tonic, so it cannot state the mode of D minor written with no flat."""
    fits = mode in MODE_SHARPS and tonic in (None, sharps - MODE_SHARPS[mode])
    return holding("key", {"fifths": sharps, "mode": mode if fits else None})


def time(beats: str, unit: int, symbol: str | None) -> _Element:
    element = holding("time", {"beats": beats, "beat-type": unit})
    if symbol in ("common", "cut"):
        element.set("symbol", symbol)
    return element


def direction(tag: str, text: str | None, placement: str, /, **attributes: str) -> _Element:
    element = Element("direction", placement=placement)
    add(add(element, "direction-type"), tag, text and one_line(text), **attributes)
    return element


def dynamic(text: str, placement: str = "below") -> _Element:
    if not DYNAMICS.fullmatch(text):
        return direction("words", text, placement)
    element = direction("dynamics", None, placement)
    add(element[0][0], text)
    return element


def figured_bass(figures: Iterable[str]) -> _Element | None:
    """From figures such as #6, 4+ and _, top first. Any that cannot be read are left out."""
    element = Element("figured-bass")
    for figure in figures:
        found = re.fullmatch(r"([#bn+]*)([0-9]*)([#bn+\\/|]*)(_*)", re.sub(r"[][() ]", "", figure.translate(PLAIN)))
        if found and found[0]:
            before, number, after, held = found.groups()
            parts = FIGURE_SIGNS.get(before), number or None, FIGURE_SIGNS.get(after), "" if held else None
            element.append(holding("figure", dict(zip(("prefix", "figure-number", "suffix", "extend"), parts))))
    return element if len(element) else None


def chord_symbol(text: str) -> _Element:
    """A harmony if the text is a chord symbol, and otherwise words."""
    xml = harmony_xml("N.C." if text.endswith("none") else text)
    return fromstring(f"<harmony>{xml}</harmony>") if xml else direction("words", text, "above")
