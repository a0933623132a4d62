"""Decorations, annotations and tempos, as pieces of MusicXML."""

import re
from fractions import Fraction
from typing import NamedTuple

from pyharm.io.abc.text import as_xml
from pyharm.io.abc.values import note_values


class Sign(NamedTuple):
    place: str
    """`notations` or `harmony`, or `above` or `below` for a direction."""
    xml: str
    """What goes inside that element."""


def _marks(group: str, names: dict[str, str]) -> dict[str, Sign]:
    return {name: Sign("notations", f"<{group}><{tag}/></{group}>") for tag in names for name in names[tag].split()}


def words(text: str, place: str = "above") -> Sign:
    return Sign(place, f"<words>{as_xml(text)}</words>")


FERMATA = Sign("notations", '<fermata type="upright"/>')
DECORATIONS = {
    "fermata": FERMATA,
    "invertedfermata": Sign("notations", '<fermata type="inverted"/>'),
    "arpeggio": Sign("notations", "<arpeggiate/>"),
    "segno": Sign("above", "<segno/>"),
    "coda": Sign("above", "<coda/>"),
    **_marks(
        "ornaments",
        {
            "trill-mark": "trill trill(",
            "mordent": "mordent lowermordent",
            "inverted-mordent": "pralltriller uppermordent",
            "turn": "turn turnx roll",
            "inverted-turn": "invertedturn invertedturnx",
        },
    ),
    **_marks(
        "articulations",
        {
            "staccato": "staccato",
            "accent": "accent emphasis >",
            "strong-accent": "marcato ^",
            "tenuto": "tenuto",
            "staccatissimo": "wedge",
            "breath-mark": "breath",
            "scoop": "slide",
        },
    ),
    **_marks(
        "technical",
        {
            "up-bow": "upbow",
            "down-bow": "downbow",
            "open-string": "open",
            "thumb-position": "thumb",
            "snap-pizzicato": "snap",
            "stopped": "plus +",
        },
    ),
    **{finger: Sign("notations", f"<technical><fingering>{finger}</fingering></technical>") for finger in "012345"},
    **{
        name: Sign("below", f"<dynamics><{name}/></dynamics>")
        for name in ("pppp", "ppp", "pp", "p", "mp", "mf", "f", "ff", "fff", "ffff", "sf", "sfz", "fp", "fz")
    },
    **{
        name + end: Sign("below", f'<wedge type="{kind if end == "(" else "stop"}"/>')
        for kind, short in (("crescendo", "<"), ("diminuendo", ">"))
        for name in (kind, short)
        for end in "()"
    },
    **{name.lower(): words(name) for name in ("D.C.", "D.S.", "Fine")},
    **{f"{jump}al{end}".lower(): words(f"{jump} al {end}") for jump in ("D.C.", "D.S.") for end in ("Fine", "Coda")},
    "dacapo": words("Da Capo"),
    "dacoda": words("Da Coda"),
}
"""By their names in lower case."""
SHORTHANDS = {
    ".": "staccato",
    "~": "roll",
    "H": "fermata",
    "L": "accent",
    "M": "lowermordent",
    "O": "coda",
    "P": "uppermordent",
    "S": "segno",
    "T": "trill",
    "u": "upbow",
    "v": "downbow",
}


def annotation(text: str) -> Sign:
    """Text in quotes that is no chord symbol."""
    return words(re.sub(r"^(?:[_^<>]|@(?:[-\d.]+,[-\d.]+)?)", "", text), "below" if text[0] == "_" else "above")


def tempo(text: str) -> list[Sign]:
    """The words and the metronome mark of a Q: field."""
    signs = [words(quoted) for quoted in re.findall('"([^"]+)"', text)]
    if found := re.match(r"([1-9])/(1|2|4|8|16|32) *= *([0-9]+)", re.sub('"[^"]*"', "", text).strip()):
        beat, *more = note_values(Fraction(4 * int(found[1]), int(found[2])))
        unit = f"<beat-unit>{beat.type}</beat-unit>" + "<beat-unit-dot/>" * beat.dots
        if not more:
            signs.append(Sign("above", f"<metronome>{unit}<per-minute>{found[3]}</per-minute></metronome>"))
    return signs
