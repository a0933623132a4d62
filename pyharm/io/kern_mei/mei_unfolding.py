"""Reduce MEI to one plain text: one reading of each variant, with copies and repeated bars written out."""

import re
from copy import deepcopy

from lxml import etree
from lxml.etree import _Element

from pyharm.errors import PyharmError
from pyharm.io.musicxml.document import parse
from pyharm.score.limits import MAX_NOTES, check_beats, check_notes

ID = "xml_id"
"""xml:id is renamed, since real files have malformed and repeated ones, which the parser would refuse."""
PREFERRED = ("lem", "corr", "reg", "expan", "add")
FORKS = ("app", "rdgGrp", "choice", "subst", "ossia")
WRAPPERS = (*PREFERRED, *FORKS, "rdg", "sic", "orig", "abbr", "supplied", "unclear", "damage", "restore")
BARS_SPANNED = {"mRpt": 1, "mRpt2": 2, "multiRpt": 0, "multiRest": 0}


def integer(text: str | None, default: int = 0) -> int:
    return int(text) if text and re.fullmatch(r" *[+-]?[0-9]{1,6} *", text) else default


def reference(element: _Element, name: str) -> str:
    return element.get(name, "").strip().lstrip("#")


def unfolded(data: bytes) -> _Element:
    """The root, with no namespace on any tag."""
    root = parse(re.sub(rb"(x\0?m\0?l\0?):(?=\0?i\0?d)", rb"\1_", data.lstrip()))
    etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
    for element in root.iter(etree.Element):
        element.tag = str(element.tag).rpartition("}")[2]
    check_notes(sum(1 for _ in root.iter("note")))
    known = {element.get(ID, ""): element for element in root.iter(etree.Element) if element.get(ID)}
    _choose_readings(root)
    copier = _Copier()
    for element in list(root.iter(etree.Element)):
        if element.get("copyof") or element.get("sameas"):
            copier.resolve(element, known)
    for score in list(root.iter("score", "part")):
        _write_out_bars(score, copier)
    check_notes(sum(1 for _ in root.iter("note")))
    return root


def _choose_readings(root: _Element) -> None:
    for fork in list(root.iter(*FORKS)):
        readings = [child for child in fork if child.tag not in ("oStaff", "oLayer", "annot")]
        if fork.tag == "ossia":  # before MEI 4, the main staff is the one with a number
            readings.sort(key=lambda child: child.get("n") is None)
        chosen = min(readings, key=lambda child: child.tag not in PREFERRED, default=None)
        fork.text, fork[:] = None, [] if chosen is None else [chosen]
    for restored in root.iterfind(".//restore/del"):
        restored.tag = "restore"
    etree.strip_elements(root, "del", "annot", "incip", "oStaff", "oLayer", with_tail=False)
    etree.strip_tags(root, *WRAPPERS)


class _Copier:
    """Counts what it copies, since copies of copies can double at each step."""

    def __init__(self) -> None:
        self.copied = 0

    def count(self, elements: int) -> None:
        self.copied += elements
        if self.copied > MAX_NOTES:
            raise PyharmError(
                f"the file's copies and repeats make over {MAX_NOTES:,} elements. Split it into movements."
            )

    def fill(self, target: _Element, source: _Element) -> None:
        """The copies get new ids, and references among them follow."""
        self.count(sum(1 for _ in source.iter()))
        copy = deepcopy(source)
        inside = {
            element.get(ID, ""): f"copy{self.copied}.{n}" for n, element in enumerate(copy.iter()) if element.get(ID)
        }
        for element in copy.iter():
            for name in ID, "startid", "endid":
                if reference(element, name) in inside:
                    element.set(name, inside[reference(element, name)])
        target.text, target[:] = copy.text, list(copy)

    def resolve(self, element: _Element, known: dict[str, _Element]) -> None:
        source = element
        for _ in range(8):  # the source may be a later copy itself
            found = known.get(reference(source, "copyof") or reference(source, "sameas"))
            if found is None or found.tag != element.tag or found in element.iterancestors():
                return
            source = found
            element.attrib.update({name: text for name, text in source.items() if name not in (ID, *element.keys())})
            if len(source) or source.text:
                if not len(element):
                    self.fill(element, source)
                return


def layers(measure: _Element) -> dict[tuple[str, int], _Element]:
    """By staff and layer. Those with no number are known by their places."""
    found: dict[tuple[str, int], _Element] = {}
    for place, staff in enumerate(measure.iterchildren("staff"), 1):
        for index, layer in enumerate(staff.iterchildren("layer"), 1):
            name, number = staff.get("n", str(place)), integer(layer.get("n"), index)
            found[name, 10**6 + index if (name, number) in found else number] = layer
    return found


def _span(sign: _Element) -> int:
    return BARS_SPANNED[str(sign.tag)] or max(integer(sign.get("num")), 1)


def _write_out_bars(score: _Element, copier: _Copier) -> None:
    if next(score.iter(*BARS_SPANNED), None) is None:
        return
    measures = list(score.iter("measure"))
    for measure, following in zip(measures, [*measures[1:], None]):
        sign = max(measure.iter(*BARS_SPANNED), key=_span, default=None)
        if sign is not None and measure.find(".//note") is None:
            has_room = following is not None and all(
                tag.tag in ("staff", "layer", "mSpace") for staff in following.iter("staff") for tag in staff.iter()
            )
            if sign.tag == "multiRest" or not has_room:
                _add_bars(measure, _span(sign) - 1, copier)
    earlier: list[dict[tuple[str, int], _Element]] = []
    repeating: dict[tuple[str, int], tuple[int, int]] = {}
    for index, measure in enumerate(list(score.iter("measure"))):
        earlier.append(layers(measure))
        for place, layer in earlier[-1].items():
            if (sign := next(layer.iter("mRpt", "mRpt2", "multiRpt"), None)) is not None:
                repeating[place] = _span(sign), index + _span(sign)
            back, until = repeating.get(place, (0, 0))
            if back <= index < until and place in earlier[index - back] and layer.find(".//note") is None:
                copier.fill(layer, earlier[index - back][place])


def _add_bars(measure: _Element, count: int, copier: _Copier) -> None:
    """Bars of rest after one that stands for several. The last takes its barline."""
    check_beats(count)
    places = layers(measure)
    copier.count(count * (1 + 3 * len(places)))
    number, last = integer(measure.get("n"), -1), measure
    for later in range(1, count + 1):
        added = etree.Element("measure", {"n": str(number + later)} if number >= 0 else {})
        for staff, layer in places:
            etree.SubElement(
                etree.SubElement(etree.SubElement(added, "staff", n=staff), "layer", n=str(layer)), "mRest"
            )
        last.addnext(added)
        last = added
    if right := measure.attrib.pop("right", ""):
        last.set("right", right)
