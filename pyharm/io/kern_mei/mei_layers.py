"""The notes and rests of one MEI layer in one measure."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from lxml.etree import _Element

from pyharm.errors import PyharmError
from pyharm.io.kern_mei.draft import (
    ONE,
    ZERO,
    DraftEvent,
    DraftHead,
    DraftMark,
    DraftMeasure,
    DraftValue,
    check_divisions,
    length_of,
    strokes,
)
from pyharm.io.kern_mei.mei_staves import ALTERS, PREFIXES, MeiStaff, define, stated, text_of
from pyharm.io.kern_mei.mei_unfolding import ID, integer, reference
from pyharm.score.limits import check_notes
from pyharm.score.pitch import LETTERS

DURATIONS = {"maxima": Fraction(32), "long": Fraction(16), "breve": Fraction(8)}
DURATIONS |= {str(2**power): Fraction(4, 2**power) for power in range(12)}
ARTICULATIONS = {
    "acc": "articulations/accent",
    "stacc": "articulations/staccato",
    "ten": "articulations/tenuto",
    "stacciss": "articulations/staccatissimo",
    "marc": "articulations/strong-accent",
    "spicc": "articulations/spiccato",
    "dnbow": "technical/down-bow",
    "upbow": "technical/up-bow",
}
SYLLABIC = {"i": "begin", "m": "middle", "t": "end"}
TIMED = ("note", "chord", "rest", "space")


class Within(NamedTuple):
    """What the elements around a note say of it."""

    ratio: Fraction = ONE
    beam: object = None
    grace: str = ""
    cue: bool = False


@dataclass(slots=True)
class Index:
    """What the layers of a score need to know, and what they leave for the marks that point into them."""

    ratios: dict[_Element, Fraction] = field(default_factory=dict)
    beams: dict[_Element, object] = field(default_factory=dict)
    named: dict[str, tuple[int, DraftEvent, list[DraftHead]]] = field(default_factory=dict)
    """By id: the place of the measure, the event, and the heads that the id names."""
    sounding_octave: set[DraftHead] = field(default_factory=set)
    """The heads that an 8va line leaves alone, since the file has already moved them."""
    slur_ends: list[tuple[DraftEvent, str]] = field(default_factory=list)
    events: int = 0


def index_spans(score: _Element) -> Index:
    """Apply each tupletSpan and beamSpan, which may cross a barline."""
    index = Index()
    spans = list(score.iter("tupletSpan", "beamSpan"))
    places: dict[str, tuple[list[_Element], int]] = {}
    for layer in score.iter("layer") if spans else ():
        line = [event for event in layer.iter(*TIMED) if next(event.iterancestors("chord"), None) is None]
        places |= {named.get(ID, ""): (line, place) for place, event in enumerate(line) for named in event.iter()}
    places.pop("", None)
    for span in spans:
        listed = [name.lstrip("#") for name in span.get("plist", "").split()] or [""]
        first, last = (
            places.get(reference(span, "startid") or listed[0]),
            places.get(reference(span, "endid") or listed[-1]),
        )
        if first and last:
            (line, start), (other, end) = first, last
            for event in (
                line[start : min(end + 1, start + 256)]
                if line is other
                else line[start : start + 256] + other[: min(end + 1, 256)]
            ):
                if span.tag == "beamSpan":
                    index.beams[event] = span
                elif all(_ratio(tuplet) != _ratio(span) for tuplet in event.iterancestors("tuplet")):
                    check_divisions((ratio := index.ratios.get(event, ONE) * _ratio(span)).denominator)
                    index.ratios[event] = ratio
    return index


def _ratio(tuplet: _Element) -> Fraction:
    count = max(integer(tuplet.get("num"), 3), 1)
    usual = 3 if count in (2, 4) else 2 ** (count.bit_length() - 1)
    return Fraction(max(integer(tuplet.get("numbase"), usual), 1), count)


@dataclass(slots=True)
class MeiLayer:
    index: Index
    staff_named: Callable[[str], MeiStaff | None]
    place: int
    measure: DraftMeasure
    staff: MeiStaff
    voice: int
    now: Fraction = ZERO
    events: list[DraftEvent] = field(default_factory=list)
    duration: str = ""
    """A note with none lasts as long as the one before."""

    def read(self, parent: _Element, within: Within) -> None:
        within = within._replace(cue=True) if parent.get("cue") == "true" else within
        for element in parent:
            tag = element.tag
            if tag in TIMED or tag in ("mRest", "multiRest", "mSpace"):
                self._event(element, within)
            elif tag in PREFIXES:
                self.measure.marks += [
                    DraftMark(self.staff, self.now, sign) for sign in define(self.staff, stated(element))
                ]
            elif tag == "beam":
                self.read(element, within._replace(beam=within.beam or object()))
            elif tag == "tuplet":
                self.read(element, within._replace(ratio=within.ratio * _ratio(element)))
            elif tag == "graceGrp":
                self.read(element, within._replace(grace=element.get("grace", "acc")))
            elif tag in ("bTrem", "fTrem"):
                self._tremolo(element, within)
            elif tag == "halfmRpt":
                self._repeat(DURATIONS.get(element.get("dur", "")) or self.staff.bar / 2)
            elif tag == "beatRpt":
                self._repeat(
                    self.staff.unit
                    * max(integer(element.get("beatdef", "").removesuffix(".0"), 3 if self.staff.compound else 1), 1)
                )
            else:
                self.read(element, within)

    def _add(self, event: DraftEvent) -> None:
        self.index.events += len(event.heads) or 1
        check_notes(self.index.events)
        self.events.append(event)
        self.now = event.onset + event.length
        check_divisions(self.now.denominator)

    def _tremolo(self, element: _Element, within: Within) -> None:
        start, double = len(self.events), element.tag == "fTrem"
        self.read(element, within._replace(ratio=within.ratio / 2) if double else within)
        stroke = DURATIONS.get(element.get("unitdur") or element.get("measperf", ""), ONE / 8)
        for event, kind in zip(self.events[start:], ("start", "stop") if double else ("single",)):
            count = integer(element.get("beams") or element.get("slash")) or (event.tremolo or ("", 0))[1]
            event.tremolo = kind, count or strokes(event.value.base if event.value else ONE, stroke)

    def _repeat(self, length: Fraction) -> None:
        start, end = len(self.events), self.now + length
        while start and self.events[start - 1].onset >= self.now - length:
            start -= 1
        for event in self.events[start:]:
            heads = [replace(head) for head in event.heads]
            self.index.sounding_octave.update(
                new for new, old in zip(heads, event.heads) if old in self.index.sounding_octave
            )
            beam = None if event.beam is None else (id(event.beam), end)
            self._add(
                replace(
                    event,
                    onset=event.onset + length,
                    heads=heads,
                    beam=beam,
                    notations=[*event.notations],
                    slurs=[],
                    lyrics=[],
                )
            )
        self.now = end

    def _event(self, element: _Element, within: Within) -> None:
        notes = list(element.iter("note"))
        said = {**(dict(notes[0].items()) if notes and not element.get("dur") else {}), **dict(element.items())}
        grace = said.get("grace") or within.grace
        value = self._value(element, said, within) if element.tag in TIMED else None
        event = DraftEvent(self.staff, self.voice, self.now, length_of(value) if value and not grace else ZERO, value)
        event.hidden = element.tag in ("space", "mSpace") or said.get("visible") == "false"
        event.cue = (
            within.cue or said.get("cue") == "true" or (bool(notes) and all(n.get("cue") == "true" for n in notes))
        )
        event.cue &= not grace  # a grace note is small anyway
        event.unpitched, event.slashed = self.staff.unpitched, "slash" in said.get("stem.mod", "") or grace == "unacc"
        event.stem = said["stem.dir"] if said.get("stem.dir") in ("up", "down") else ""
        event.beam = self.index.beams.get(element, within.beam)
        if not grace and said.get("stem.mod", "").endswith("slash"):
            event.tremolo = "single", integer(said["stem.mod"][0])
        for note in notes:
            if head := self._head(note, element):
                event.heads.append(head)
                self.index.named[note.get(ID, "")] = self.place, event, [head]
        event.hidden |= bool(notes) and not event.heads
        self.index.named[element.get(ID, "")] = self.place, event, event.heads
        for inner in element.iter("chord", "note", "rest", "mRest", "artic"):
            names = inner.get("artic", "").replace("-", " ").split()
            event.notations += [ARTICULATIONS[name] for name in names if name in ARTICULATIONS]
            event.notations += ["fermata"] * ("fermata" in inner.attrib)
            self.index.slur_ends += [(event, end) for end in inner.get("slur", "").split()]
        event.lyrics = _lyrics(element)
        self._add(event)

    def _value(self, element: _Element, said: dict[str, str], within: Within) -> DraftValue:
        name = said.get("dur") or self.duration or self.staff.default_duration
        if name not in DURATIONS:
            raise PyharmError(
                f"on line {element.sourceline}, {name[:20]!r} is not a duration of common notation. "
                "Correct it, or transcribe the piece if it is mensural."
            )
        self.duration = name
        ratio = within.ratio * self.index.ratios.get(element, ONE)
        if ratio == 1 and ("tuplet" in said or "numbase" in said):
            ratio = _ratio(element)
        return DraftValue(
            DURATIONS[name], min(max(integer(said.get("dots"), len(element.findall("dot"))), 0), 4), ratio
        )

    def _head(self, note: _Element, chord: _Element) -> DraftHead | None:
        step = (note.get("pname") or note.get("pname.ges", "")).upper()
        if len(step) != 1 or step not in LETTERS:
            if not self.staff.unpitched:
                return None
            step = "C"
        accidental = next(note.iter("accid"), note)
        printed, sounded = (ALTERS.get(accidental.get(name) or note.get(name, "")) for name in ("accid", "accid.ges"))
        octave = integer(note.get("oct") or note.get("oct.ges"), self.staff.default_octave)
        head = DraftHead(
            step,
            octave,
            printed if sounded is None or (self.staff.transposes and printed is not None) else sounded,
            printed,
        )
        if note.get("oct.ges") and not self.staff.transposes and note.get("pname.ges", step).upper() == step:
            head.octave = integer(note.get("oct.ges"), octave)
            self.index.sounding_octave.add(head)
        tie = note.get("tie") or chord.get("tie", "")
        head.tied_from, head.tied_on = "t" in tie or "m" in tie, "i" in tie or "m" in tie
        head.drawn_on = self.staff_named(note.get("staff") or chord.get("staff", ""))
        return head


def _lyrics(element: _Element) -> list[tuple[int, str, str]]:
    found = []
    verses = [*element.iter("verse"), *([element] if element.find("syl") is not None else [])]
    for place, verse in enumerate(verses, 1):
        syllables = verse.findall("syl")
        if text := " ".join(filter(None, map(text_of, syllables))):
            syllabic = SYLLABIC.get(
                syllables[-1].get("wordpos", ""), "begin" if syllables[-1].get("con") == "d" else "single"
            )
            found.append((max(integer(verse.get("n"), place), 1) if verse is not element else place, syllabic, text))
    return found or ([(1, "single", element.get("syl", ""))] if element.get("syl") else [])
