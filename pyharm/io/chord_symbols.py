"""Typed chord symbols, as MusicXML's `<harmony>`."""

import re

SPELLINGS = {
    "major": "maj M",
    "minor": "m min mi -",
    "augmented": "aug a + #5 +5",
    "diminished": "dim d o ° mb5",
    "dominant": "7 7alt alt",
    "major-seventh": "maj7 Maj7 ma7 M7 Δ Δ7 △ △7",
    "minor-seventh": "m7 min7 mi7 -7",
    "diminished-seventh": "dim7 o7 °7",
    "augmented-seventh": "aug7 a7 +7 7+ 7#5 7+5",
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
    "suspended-second": "sus2 2",
    "suspended-fourth": "sus4 sus 4",
    "power": "5",
}
KINDS = {"": "major"} | {typed: kind for kind, spellings in SPELLINGS.items() for typed in (kind, *spellings.split())}
DEGREE = r"(add[#b]?|[#b+-]|/(?=9)|(?<=6)(?=9)|no|omit)(13|11|[2-79])|sus([24]?)"
KIND = "|".join(map(re.escape, sorted(KINDS, key=len, reverse=True)))
SYMBOL = re.compile(rf"([A-G])(##?|bb(?![59]|13)|b|)({KIND})((?:{DEGREE})*)")
UNKNOWN = re.compile(r"([A-G])([#b]?)((?:maj|min|dim|aug|sus|add|m|M)?[\d?][\w#+?/()-]*)")
"""What is surely meant as a chord, unlike Fine or D.C."""
BASS = re.compile(r"/([A-Ga-g])(##|bb|[#b+-]?)$")
ALTERS = {"#": 1, "+": 1, "b": -1, "-": -1, "##": 2, "bb": -2}
PLAIN = str.maketrans({"♯": "#", "♭": "b", "𝄪": "##", "𝄫": "bb"})
LONGEST = 40


def harmony_xml(typed: str) -> str | None:
    """What goes inside the element, from such as Bb7b9/F or `Bb minor-seventh/F`. None if it is no chord symbol.

    The kind's text is what was typed between the root and the bass, unless that is MusicXML's own name for it.
    """
    text = typed.strip().translate(PLAIN)
    if text in ("N.C.", "NC", "N.C"):
        return f'<root><root-step text="">C</root-step></root><kind text="{text}">none</kind>'
    if bass := BASS.search(text):
        text = text[: bass.start()]
    if len(text) > LONGEST or not text[:1].isalpha():
        return None
    if not (found := SYMBOL.fullmatch(re.sub("[(), ]", "", text))):
        meant = UNKNOWN.fullmatch(text)
        return f'{_note("root", meant[1], meant[2])}<kind text="{meant[3]}">other</kind>' if meant else None
    xml, shown = _note("root", found[1], found[2]), text[found.end(2) :]
    xml += "<kind>" if shown.strip() in SPELLINGS else f'<kind text="{shown}">'
    xml += f"{KINDS[found[3]]}</kind>"
    xml += _note("bass", bass[1].upper(), bass[2]) if bass else ""
    for change, degree, suspended in re.findall(DEGREE, found[4]):
        if not degree:
            xml += _degree("3", 0, "subtract") + _degree(suspended or "4", 0, "add")
        elif change in ("no", "omit"):
            xml += _degree(degree, 0, "subtract")
        else:
            xml += _degree(degree, ALTERS.get(change[-1:], 0), "alter" if degree == "5" else "add")
    return xml


def _note(tag: str, step: str, accidental: str) -> str:
    alter = f"<{tag}-alter>{ALTERS[accidental]}</{tag}-alter>" if accidental else ""
    return f"<{tag}><{tag}-step>{step}</{tag}-step>{alter}</{tag}>"


def _degree(value: str, alter: int, change: str) -> str:
    """The kind's text already shows it."""
    return (
        f'<degree print-object="no"><degree-value>{value}</degree-value>'
        f"<degree-alter>{alter}</degree-alter><degree-type>{change}</degree-type></degree>"
    )
