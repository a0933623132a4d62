"""Chord symbols, as MusicXML's `<harmony>`."""

import re

from pyharm.io.abc.signs import Sign
from pyharm.io.abc.text import as_xml

SPELLINGS = {
    "major": "maj M",
    "minor": "m min mi -",
    "augmented": "aug + #5 +5",
    "diminished": "dim o ° mb5",
    "dominant": "7",
    "major-seventh": "maj7 Maj7 ma7 M7 Δ Δ7",
    "minor-seventh": "m7 min7 mi7 -7",
    "diminished-seventh": "dim7 o7 °7",
    "augmented-seventh": "aug7 +7 7+ 7#5 7+5",
    "half-diminished": "m7b5 min7b5 m7-5 -7b5 ø ø7",
    "major-minor": "mmaj7 mMaj7 mM7 minmaj7",
    "major-sixth": "6 maj6 M6",
    "minor-sixth": "m6 min6 -6",
    "dominant-ninth": "9",
    "major-ninth": "maj9 Maj9 M9",
    "minor-ninth": "m9 min9 -9",
    "dominant-11th": "11",
    "major-11th": "maj11 M11",
    "minor-11th": "m11 min11",
    "dominant-13th": "13",
    "major-13th": "maj13 M13",
    "minor-13th": "m13 min13",
    "suspended-second": "sus2",
    "suspended-fourth": "sus4 sus 4",
    "power": "5",
}
KINDS = {"": "major"} | {typed: kind for kind, spellings in SPELLINGS.items() for typed in spellings.split()}
DEGREE = r"(add[#b]?|[#b+-]|/(?=9)|no|omit)(13|11|[2-79])|sus([24]?)"
SYMBOL = re.compile(rf"([A-G])([#b]?)({'|'.join(map(re.escape, sorted(KINDS, key=len, reverse=True)))})((?:{DEGREE})*)")
BASS = re.compile(r"/([A-Ga-g])([#b+-]?)$")
ALTERS = {"#": 1, "+": 1, "b": -1, "-": -1}


def chord_symbol(typed: str) -> Sign | None:
    """None if it is not one. The kind's text is what was typed between the root and the bass."""
    text = typed.strip().replace("♯", "#").replace("♭", "b")
    if text in ("N.C.", "NC", "N.C"):
        return Sign("harmony", f'<root><root-step text="">C</root-step></root><kind text="{text}">none</kind>')
    if bass := BASS.search(text):
        text = text[: bass.start()]
    if not text[:1].isalpha() or not (found := SYMBOL.fullmatch(re.sub("[(), ]", "", text[:40]))):
        return None
    xml = _note("root", found[1], found[2])
    xml += f'<kind text="{as_xml(text[found.end(2) :])}">{KINDS[found[3]]}</kind>'
    xml += _note("bass", bass[1].upper(), bass[2]) if bass else ""
    for change, degree, suspended in re.findall(DEGREE, found[4]):
        if not degree:
            xml += _degree("3", 0, "subtract") + _degree(suspended or "4", 0, "add")
        elif change in ("no", "omit"):
            xml += _degree(degree, 0, "subtract")
        else:
            xml += _degree(degree, ALTERS.get(change[-1], 0), "alter" if degree == "5" else "add")
    return Sign("harmony", xml)


def _note(tag: str, step: str, accidental: str) -> str:
    alter = f"<{tag}-alter>{ALTERS[accidental]}</{tag}-alter>" if accidental else ""
    return f"<{tag}><{tag}-step>{step}</{tag}-step>{alter}</{tag}>"


def _degree(value: str, alter: int, change: str) -> str:
    """The kind's text already shows it."""
    return (
        f'<degree print-object="no"><degree-value>{value}</degree-value>'
        f"<degree-alter>{alter}</degree-alter><degree-type>{change}</degree-type></degree>"
    )
