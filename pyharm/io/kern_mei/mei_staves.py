"""MEI's staves, and the clefs, keys and metres in force on them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from lxml.etree import _Element

from pyharm.io.kern_mei import signs
from pyharm.io.kern_mei.draft import Staff
from pyharm.io.kern_mei.mei_unfolding import integer
from pyharm.io.musicxml.document import transposition
from pyharm.score.pitch import LETTERS, spelling

ALTERS = {"n": 0, "s": 1, "f": -1, "ss": 2, "x": 2, "ff": -2, "xs": 3, "sx": 3, "ts": 3, "tf": -3, "ns": 1, "nf": -1}
CLEFS = {"G": "G", "GG": "G", "F": "F", "C": "C", "perc": "percussion", "TAB": "TAB"}
PREFIXES = {"clef": "clef.", "keySig": "key.", "meterSig": "meter."}


@dataclass(slots=True, eq=False)
class MeiStaff(Staff):
    bar: Fraction = Fraction(4)
    unit: Fraction = Fraction(1)
    """The length of the note that the time signature counts."""
    compound: bool = False
    unpitched: bool = False
    transposes: bool = False
    default_duration: str = "4"
    default_octave: int = 4


def text_of(element: _Element | None) -> str:
    if element is None:
        return ""
    for gap in element.iter("lb"):
        gap.text = " "
    return " ".join("".join(map(str, element.itertext())).split())


def label_of(element: _Element) -> str:
    return text_of(element.find("label")) or element.get("label", "")


def stated(element: _Element) -> dict[str, str]:
    """The attributes of a definition, with those of any clef, keySig or meterSig named as a staffDef names them."""
    found = {name.replace("keysig", "key.sig"): text for name, text in element.items()}
    for sign in [element] if element.tag in PREFIXES else element.iterchildren(*PREFIXES, "meterSigGrp"):
        if sign.tag == "meterSigGrp":
            sign = next(sign.iter("meterSig"), sign)
        found |= {PREFIXES.get(str(sign.tag), "") + name: text for name, text in sign.items()}
        if accidentals := [ALTERS.get(accidental.get("accid", ""), 0) for accidental in sign.iter("keyAccid")]:
            found["key.sig"] = f"{abs(sum(accidentals))}{'s' if sum(accidentals) > 0 else 'f'}"
    return found


def define(staff: MeiStaff, said: dict[str, str]) -> Iterator[_Element]:
    """Bring the staff up to date, and give MusicXML's signs for the changes."""
    staff.default_duration = said.get("dur.default", staff.default_duration)
    staff.default_octave = integer(said.get("oct.default") or said.get("octave.default"), staff.default_octave)
    if (shape := said.get("clef.shape", "")) in CLEFS:
        staff.unpitched = shape == "perc"
        octaves = integer(said.get("clef.dis")) // 7 * (1 if said.get("clef.dis.place") == "above" else -1)
        yield signs.clef(CLEFS[shape], integer(said.get("clef.line")) or None, -1 if shape == "GG" else octaves)
    if found := re.fullmatch("([0-9]{1,2})([sf]?)", said.get("key.sig", "")):
        step, alter = said.get("key.pname", "").upper(), ALTERS.get(said.get("key.accid", ""), 0)
        tonic = spelling(step, alter) if step in set(LETTERS) else None
        yield signs.key(int(found[1]) * (-1 if found[2] == "f" else 1), said.get("key.mode"), tonic)
    symbol = said.get("meter.sym", "")
    count, unit = {"common": ("4", 4), "cut": ("2", 2)}.get(symbol, ("", 0))
    count, unit = said.get("meter.count", count).replace(" ", ""), integer(said.get("meter.unit"), unit)
    if re.fullmatch(r"[1-9][0-9]{0,2}(\+[0-9]{1,3}){0,20}", count) and unit > 0:
        beats = sum(map(int, count.split("+")))
        staff.unit, staff.bar, staff.compound = Fraction(4, unit), Fraction(4 * beats, unit), beats in (6, 9, 12)
        yield signs.time(count, unit, symbol)
    if (semitones := integer(said.get("trans.semi"))) or (staff.transposes and "trans.semi" in said):
        staff.transposes = bool(semitones)
        steps = integer(said.get("trans.diat"), round(semitones * 7 / 12))
        yield signs.holding("transpose", {**transposition(semitones, steps)})


def instrument(definition: _Element) -> _Element:
    """The staffGrp of which the staff is one hand or the pedals, or else the staffDef itself."""
    for group in definition.iterancestors("staffGrp"):
        members = list(islice(group.iter("staffDef"), 4))
        braced = "brace" in (group.get("symbol"), *(symbol.get("symbol") for symbol in group.iterchildren("grpSym")))
        together = braced if len(members) > 1 else bool(label_of(group))
        if together and len(members) < 4 and len(set(map(label_of, members)) - {""}) < 2:
            return group
    return definition
