"""Typed chord symbols, as MusicXML's `<harmony>`."""

import re

SPELLINGS = {
    "major": "maj Maj MAJ ma M",
    "minor": "m min Min MIN mi -",
    "augmented": "aug a + #5 +5",
    "diminished": "dim d o ° º mb5",
    "dominant": "7 dom7 7alt alt",
    "major-seventh": "maj7 Maj7 MAJ7 ma7 MA7 M7 j7 ^7 Δ Δ7 △ △7 ∆ ∆7",
    "minor-seventh": "m7 min7 Min7 MIN7 mi7 MI7 -7",
    "diminished-seventh": "dim7 o7 °7 º7",
    "augmented-seventh": "aug7 a7 +7 7+ 7#5 7+5",
    "half-diminished": "m7b5 min7b5 m7-5 -7b5 ø ø7 Ø Ø7",
    "major-minor": "mmaj7 mMaj7 mM7 minmaj7 m/maj7 mΔ mΔ7 -Δ7",
    "major-sixth": "6 maj6 M6",
    "minor-sixth": "m6 min6 mi6 -6",
    "dominant-ninth": "9",
    "major-ninth": "maj9 Maj9 ma9 M9 Δ9",
    "minor-ninth": "m9 min9 mi9 -9",
    "dominant-11th": "11",
    "major-11th": "maj11 M11",
    "minor-11th": "m11 min11 -11",
    "dominant-13th": "13",
    "major-13th": "maj13 Maj13 M13",
    "minor-13th": "m13 min13",
    "suspended-second": "sus2 2",
    "suspended-fourth": "sus4 sus 4",
    "power": "5",
}
KINDS = {"": "major"} | {typed: kind for kind, spellings in SPELLINGS.items() for typed in (kind, *spellings.split())}
DEGREE = r"(add[#b]?|[#b+-]|/(?=9)|(?<=6)(?=9)|no|omit)(13|11|[2-79])|sus([24]?)"
KIND = "|".join(map(re.escape, sorted(KINDS, key=len, reverse=True)))
SYMBOL = re.compile(rf"([A-G])(##?|bb(?![59]|13)|b|)({KIND})((?:{DEGREE})*)")
QUALITY = "maj|min|dim|dom|aug|sus|add|alt"
UNKNOWN = re.compile(
    rf"(?!Fr|Ge?[rn]|Cad|End|[A-H][A-LN-Z])(?:[A-H]|[a-h](?=[#b]?(?:m(?![a-z])|{QUALITY}|\d)))"
    rf"(?:[#b]?(?:{QUALITY}|m?[a-z]{{0,2}})[\d?][\w#+?/() -]*|(?:{QUALITY}|[^\Waeiou]|[-#+?/() ])*)"
)
"""What is surely meant as a chord, unlike Fine, HC or Fr6: it soon has a figure, or has no vowel but its quality's."""
ALTERNATIVE = re.compile(r"(?<=\S) ?\([A-G][^()]*\)$")
BASS = re.compile(r"/([A-Ga-g])(##|bb|[#b+-]?)$")
ALTERS = {"#": 1, "+": 1, "b": -1, "-": -1, "##": 2, "bb": -2}
PLAIN = str.maketrans({"♯": "#", "♭": "b", "𝄪": "##", "𝄫": "bb"})
LONGEST = 40
NO_ROOT = '<root><root-step text="">C</root-step></root>'


def harmony_xml(typed: str) -> str | None:
    """What goes inside the element, from such as Bb7b9/F or `Bb minor-seventh/F`. None if it is no chord symbol.

    A chord in brackets is read too, but of G(Em) only the G.
    The kind's text is what was typed between the root and the bass, unless that is MusicXML's own name for it.
    """
    text = typed.strip().translate(PLAIN)
    if len(text) > LONGEST:
        return None
    text = ALTERNATIVE.sub("", text[1:-1] if text[:1] + text[-1:] == "()" else text)
    if text.upper().replace(" ", "") in ("N.C.", "NC", "N.C", "N/C"):
        return f'{NO_ROOT}<kind text="{text}">none</kind>'
    if bass := BASS.search(text):
        text = text[: bass.start()]
    if not text[:1].isalpha():
        return None
    if not (found := SYMBOL.fullmatch(re.sub("[(), ]", "", text))):
        whole = text + (bass[0] if bass else "")
        return f'{NO_ROOT}<kind text="{whole}">other</kind>' if UNKNOWN.fullmatch(text) else None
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
