"""Convert MEI in common notation, versions 3 to 5, to MusicXML."""

import re

from lxml.etree import _Element

from pyharm.errors import PyharmError
from pyharm.io.kern_mei.draft import ZERO, Draft, DraftMark, DraftMeasure, Staff
from pyharm.io.kern_mei.mei_controls import Control, Controls, slur_by_attributes
from pyharm.io.kern_mei.mei_layers import MeiLayer, Within, index_spans
from pyharm.io.kern_mei.mei_pitches import settle_alters, shift_octaves
from pyharm.io.kern_mei.mei_staves import MeiStaff, define, instrument, label_of, stated, text_of
from pyharm.io.kern_mei.mei_unfolding import layers, unfolded
from pyharm.io.kern_mei.partwise import partwise
from pyharm.score.limits import check_notes
from pyharm.score.notes import NO_NOTES

BAR_STYLES = {"end": "light-heavy", "dbl": "light-light", "invis": "none", "dashed": "dashed", "dotted": "dotted"}
MAX_STAVES = 1000


def documents(data: bytes) -> list[_Element]:
    """A `score-partwise` for each movement in the file."""
    root = unfolded(data)
    if root.tag not in ("mei", "meiCorpus", "music"):
        raise PyharmError("this is not an MEI score. Check the path, or export the score again.")
    drafts = []
    for document in [root] if root.tag == "music" else root.iter("mei"):
        title, composer = _credits(document)
        movements = document.xpath(".//*[score or parts]")
        for mdiv in movements:
            try:
                draft = _Movement(mdiv).draft()
            except RecursionError as cause:
                raise PyharmError("the copies are nested too deeply. Write them out.") from cause
            draft.title = ": ".join(filter(None, [title, label_of(mdiv) if len(movements) > 1 or not title else ""]))
            draft.composer = composer
            drafts += [draft] if any(measure.events for measure in draft.measures) else []
    if not drafts:
        raise PyharmError(NO_NOTES)
    check_notes(sum(len(draft.measures) * sum(map(len, draft.parts)) for draft in drafts))
    return list(map(partwise, drafts))


def _credits(document: _Element) -> tuple[str, str]:
    titles = document.findall("meiHead/fileDesc/titleStmt/title") + document.findall("meiHead//work//title")
    for part in (part for title in titles for part in title.iter("titlePart")):
        if part.get("type") != "main":
            part.clear(keep_tail=True)
    paths = "meiHead//composer", "meiHead//*[@role='composer']", "meiHead//titleStmt//*[@role='creator']"
    composers = (element for path in paths for element in document.iterfind(path))
    return next(filter(None, map(text_of, titles)), ""), next(filter(None, map(text_of, composers)), "")


class _Movement:
    def __init__(self, mdiv: _Element) -> None:
        self.index = index_spans(mdiv)
        self.measures: list[DraftMeasure] = []
        self.parts: dict[object, list[Staff]] = {}
        self.controls: list[Control] = []
        for source in mdiv.findall("score")[:1] or mdiv.findall("parts/part"):
            self.place = 0
            self.repeat_begun = False
            self.staves: dict[str, MeiStaff] = {}
            self.defaults: dict[str, str] = {}
            """What the scoreDefs have said, for a staff that is defined after them."""
            self.waiting: dict[tuple[Staff, object], _Element] = {}
            """Signs for the start of the next measure."""
            self._section(source)

    def draft(self) -> Draft:
        controls = Controls(self.measures, self.index)
        for control in self.controls:
            controls.apply(control)
        slur_by_attributes(self.index.slur_ends)
        settle_alters(self.measures)
        shift_octaves(self.measures, controls.octave_lines, self.index.sounding_octave)
        return Draft(list(self.parts.values()), self.measures)

    def _section(self, section: _Element) -> None:
        start = self.place
        for element in section:
            if element.tag == "scoreDef":
                said = stated(element)
                self.defaults |= said
                for staff in self.staves.values():
                    self._define(staff, said)
            if element.tag in ("scoreDef", "staffDef"):
                self._staff_definitions(element)
            elif element.tag == "measure":
                self._measure(element)
            elif element.tag in ("section", "ending"):
                self._section(element)
        if section.find("staff") is not None:  # music with no barlines
            self._measure(section)
        if section.tag == "ending" and self.place > start:
            numbers = re.findall("[1-9][0-9]?", section.get("n", "")) or re.findall(
                "[1-9][0-9]?", section.get("label", "")
            )
            before = self.measures[start - 1].stops_ending if start else ""
            number = ", ".join(numbers) or str(int(before.rpartition(" ")[2] or 0) + 1)
            self.measures[start].starts_ending = self.measures[self.place - 1].stops_ending = number

    def _staff_definitions(self, parent: _Element) -> None:
        for place, definition in enumerate(parent.iter("staffDef"), 1):
            self._define(self._staff(definition.get("n", parent.get("n", str(place))), definition), stated(definition))

    def _staff(self, name: str, definition: _Element | None = None) -> MeiStaff:
        if name not in self.staves:
            if len(self.staves) == MAX_STAVES:
                raise PyharmError(f"there are over {MAX_STAVES:,} staves. Check their numbers.")
            staff = self.staves[name] = MeiStaff()
            group = None if definition is None else instrument(definition)
            if definition is not None and group is not None:
                staff.name = label_of(group) or label_of(definition)
            self.parts.setdefault(staff if group is None else group, []).append(staff)
            self._define(staff, self.defaults)
        return self.staves[name]

    def _define(self, staff: MeiStaff, said: dict[str, str]) -> None:
        self.waiting |= {(staff, sign.tag): sign for sign in define(staff, said)}

    def _measure(self, element: _Element) -> None:
        if self.place == len(self.measures):
            self.measures.append(DraftMeasure(_number(element)))
        measure = self.measures[self.place]
        for child in element.iterchildren("staffDef", "staff"):
            self._staff_definitions(child)
        lines = [
            (MeiLayer(self.index, self.staves.get, self.place, measure, self._staff(name), voice), layer)
            for (name, voice), layer in layers(element).items()
        ]
        check_notes(len(self.measures) * len(self.staves))
        measure.marks += [DraftMark(staff, ZERO, sign) for (staff, _), sign in self.waiting.items()]
        self.waiting = {}
        for line, layer in lines:
            line.read(layer, Within())
        if not self.staves:
            self._staff("1")
        top = next(iter(self.staves.values()))
        self._fill(measure, [line for line, _ in lines], lines[0][0].staff if lines else top)
        self._barlines(measure, element.get("left", ""), element.get("right", ""))
        for control in element:
            if control.tag not in ("staff", "staffDef", "measure", "section"):
                staff = self.staves.get(control.get("staff", "").partition(" ")[0], top)
                self.controls.append(Control(control, self.place, staff, staff.unit))
        self.place += 1

    def _fill(self, measure: DraftMeasure, lines: list[MeiLayer], top: MeiStaff) -> None:
        """Spaces that pad a layer do not lengthen the measure, and a bar's rest lasts as long as the rest of it."""
        events = [event for line in lines for event in line.events]
        ends = [(event.onset + event.length, event.hidden and not event.heads) for event in events]
        measure.length = max([measure.length, *(min(end, top.bar) if space else end for end, space in ends)]) or top.bar
        for event in events:
            if event.value is None:
                event.onset, event.length = ZERO, measure.length
        measure.events += events

    def _barlines(self, measure: DraftMeasure, left: str, right: str) -> None:
        before = self.measures[self.place - 1] if self.place else DraftMeasure()
        before.ends_repeat |= left in ("rptend", "rptboth")
        before.bar_style = BAR_STYLES.get(left, before.bar_style)
        measure.starts_repeat |= left in ("rptstart", "rptboth") or self.repeat_begun
        measure.ends_repeat |= right in ("rptend", "rptboth")
        measure.bar_style = BAR_STYLES.get(right, measure.bar_style)
        self.repeat_begun = right in ("rptstart", "rptboth")


def _number(measure: _Element) -> str:
    """`n` may merely count the measures, where the printed number is given too."""
    given = text_of(measure.find("mNum")), measure.get("label", ""), measure.get("n", "")
    return next((text for text in given if measure.tag == "measure" and re.fullmatch("[0-9]{1,9}[a-z]?", text)), "")
