"""What single tokens of Humdrum mean."""

import html
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from lxml.etree import _Element

from pyharm.io.kern_mei import signs
from pyharm.io.kern_mei.draft import ONE, DraftValue, value_of
from pyharm.io.musicxml.document import syllabic
from pyharm.score.pitch import MODE_SHARPS, spelling

NOTATIONS = {
    ";": "fermata",
    ":": "arpeggiate",
    "'": "articulations/staccato",
    "`": "articulations/staccatissimo",
    "~": "articulations/tenuto",
    "^": "articulations/accent",
    "^^": "articulations/strong-accent",
    ",": "articulations/breath-mark",
    "u": "technical/down-bow",
    "v": "technical/up-bow",
    "S": "ornaments/turn",
    "$": "ornaments/inverted-turn",
    **dict.fromkeys("tT", "ornaments/trill-mark"),
    **dict.fromkeys("mM", "ornaments/inverted-mordent"),
    **dict.fromkeys("wW", "ornaments/mordent"),
}
WEDGES = {"<": "crescendo", ">": "diminuendo", "[": "stop", "]": "stop"}
LINES = {
    "*ped": ("pedal", "below", {"type": "start"}),
    "*Xped": ("pedal", "below", {"type": "stop"}),
    "*8va": ("octave-shift", "above", {"type": "down", "size": "8"}),
    "*X8va": ("octave-shift", "above", {"type": "stop", "size": "8"}),
    "*8ba": ("octave-shift", "below", {"type": "up", "size": "8"}),
    "*X8ba": ("octave-shift", "below", {"type": "stop", "size": "8"}),
}
DURATION = re.compile(r"(0{1,3}(?![0-9])|[1-9][0-9]{0,5})(?:%([1-9][0-9]{0,5}))?")


class KernToken(NamedTuple):
    """One note or rest of a chord."""

    text: str
    value: DraftValue | None
    pitch: tuple[str, int, int] | None
    """The step, octave and alteration."""
    grace: bool
    notations: tuple[str, ...]
    tremolo: tuple[str, Fraction] | None
    """Its type, and the length of a stroke."""
    unpitched: bool


def quarters(text: str) -> Fraction | None:
    """The length of the first duration in the text, without its dots.

    >>> [str(quarters(text)) for text in ("8c", "00r", "3%2d")]
    ['1/2', '16', '8/3']
    """
    if not (found := DURATION.search(text)):
        return None
    return Fraction(4 * int(found[2] or 1), int(found[1])) if int(found[1]) else Fraction(4 * 2 ** len(found[1]))


@lru_cache(4096)
def token(text: str) -> KernToken | None:
    """None if it is neither a note nor a rest."""
    tremolo = None
    if found := re.search("(@@?)([0-9]+)@@?", text):
        text = text.replace(found[0], "")
        tremolo = "single" if found[1] == "@" else "start", quarters(found[2]) or ONE
    value = pitch = None
    if length := quarters(text):
        value = value_of(length)
        if dots := min(text.count("."), 4):
            value = (
                DraftValue(value.base * 2, dots, length / value.base / 2) if value.dots else value._replace(dots=dots)
            )
    if "r" not in text and (found := re.search(r"([a-gA-G])\1*", text)):
        octave = 3 + len(found[0]) if found[0].islower() else 4 - len(found[0])
        pitch = found[1].upper(), octave, text.count("#") - text.count("-")
    if not (value or pitch or "r" in text):
        return None
    marks = re.findall(r"(\^\^|[^y])(y(?!y))?", re.sub("TT+|S[$sS]+|[$][$sS]+", lambda run: run[0][0], text))
    notations = tuple(NOTATIONS[mark] for mark, hidden in marks if mark in NOTATIONS and not hidden)
    unpitched = bool(re.match("[^tT]*R", text))  # after a trill, R is its closing turn
    return KernToken(text, value, pitch, "q" in text.lower(), notations, tremolo, unpitched)


def clef(text: str) -> _Element | None:
    if text.startswith("*clefX"):
        return signs.clef("percussion", None, 0)
    found = re.match(r"\*clef([CFG])([v^]*)([1-5]?)", text)
    return found and signs.clef(found[1], int(found[3] or 0) or None, found[2].count("^") - found[2].count("v"))


def meter(text: str) -> tuple[str, int] | None:
    """
    >>> meter("*M3+2/8"), meter("*M3/0"), meter("*MM60")
    (('3+2', 8), ('6', 1), None)
    """
    found = re.match(r"\*M([1-9][0-9]{0,2}(?:\+[0-9]{1,3}){0,20})/([0-9%]+)", text)
    if not found or not (length := quarters(found[2])):
        return None
    wholes = length / 4
    return "+".join(str(int(count) * wholes.numerator) for count in found[1].split("+")), wholes.denominator


def key_alters(text: str) -> dict[str, int]:
    return {step.upper(): alter.count("#") - alter.count("-") for step, alter in re.findall("([a-g])([#-]*)", text)}


def mode_and_tonic(text: str) -> tuple[str, int] | None:
    if not (found := re.fullmatch(r"\*([a-gA-G])([#-]?):([a-z]{3})?", text)):
        return None
    name = found[3] or ("maj" if found[1].isupper() else "min")
    mode = next((mode for mode in MODE_SHARPS if mode.startswith(name)), "")
    return mode, spelling(found[1].upper(), found[2].count("#") - found[2].count("-"))


def syllable(text: str) -> tuple[str, str]:
    """MusicXML's syllabic, and the text."""
    kind = syllabic(text.startswith("-"), text.rstrip("_").endswith("-"))
    text = re.sub(r"\\([aouAOU])3", r"&\1uml;", text)  # MuseData's umlauts
    return kind, html.unescape(text).strip("-_| ")


def marks(kind: str, text: str) -> Iterator[_Element]:
    """From a token in a spine of dynamics, figures, numerals or chord symbols."""
    if kind in ("**dynam", "**dyn") and "yy" not in text:
        for sign in re.findall(r"[][<>]|[a-z]{2,}|[pf]", text):
            yield signs.direction("wedge", None, "below", type=WEDGES[sign]) if sign in WEDGES else signs.dynamic(sign)
    elif kind in ("**fb", "**fba", "**Bnum"):
        figures = signs.figured_bass(re.sub(r"[^-0-9#n+\\/|_ ]", "", text).replace("-", "b").split())
        yield from () if figures is None else [figures]
    elif kind == "**harm":
        numeral = re.sub(r"-(?=-*[IViv])", "b", re.sub(r"^[\d.~]+|;", "", text)).replace("Lt", "It")
        yield from [signs.direction("other-direction", numeral, "below")] * (numeral != "r")
    elif kind == "**mxhm":
        yield signs.chord_symbol(re.sub("(?<=[A-G])-+", lambda flats: "b" * len(flats[0]), text))


def words(comment: str) -> _Element | None:
    """From a layout comment, such as !LO:TX:a:t=dolce."""
    if not comment.startswith("!LO:TX:") or not (found := re.search(":t=([^:]+)", comment)):
        return None
    return signs.direction("words", html.unescape(found[1]), "below" if ":b:" in comment else "above")
