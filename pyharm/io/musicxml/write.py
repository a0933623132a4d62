"""A piece as MusicXML: its own score with labels added or, if it has none, two staves notated afresh."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import gcd

from lxml import etree

from pyharm.files.guard import commented
from pyharm.io.musicxml.document import ACCIDENTALS, Element, add, serialise, syllabic
from pyharm.io.musicxml.labels import BELOW, RED, add_brackets, add_home, direction, labelled, moment_labels
from pyharm.io.musicxml.read import TimedDocument
from pyharm.io.playback import HARPSICHORD, beats_a_minute
from pyharm.io.transcription.measures import Voice, WrittenChord, WrittenMeasure, cut_into_measures
from pyharm.io.transcription.sheet import Sheet, lay_out
from pyharm.io.transcription.values import PLAIN
from pyharm.piece import TRILL, Piece
from pyharm.score.notes import QUARTER
from pyharm.theory.theory import Theory

SIGNS = {"bb": -2, "b": -1, "♭": -1, "n": 0, "♮": 0, "#": 1, "♯": 1, "##": 2, "x": 2}
MARKS = "pyharm-marks"
"""The type of the credit that lists an exercise's faults."""


def to_musicxml(piece: Piece, theory: Theory) -> str:
    """A score that is only labelled needs no sheet, and so has no limit to its length."""
    theory.check_keys(piece)
    if piece.notated:
        return saved(labelled(piece).root)
    sheet = lay_out(piece, theory)
    return saved(score_of(sheet).root if sheet.schemata else _notate(sheet))  # only brackets need it to be timed


def score_of(sheet: Sheet) -> TimedDocument:
    """On the sheet's clock."""
    if sheet.piece.notated:
        return labelled(sheet.piece)
    document = TimedDocument(_notate(sheet))
    add_brackets(document, sheet.schemata)
    return document


def saved(score: Element) -> str:
    return "".join(commented([serialise(score)], "<!--", " -->"))


def _notate(sheet: Sheet) -> Element:
    score, measures = etree.Element("score-partwise", version="4.0"), list(cut_into_measures(sheet))
    described = score.getroottree().docinfo
    described.public_id = "-//Recordare//DTD MusicXML 4.0 Partwise//EN"
    described.system_url = "http://www.musicxml.org/dtds/partwise.dtd"
    add(add(score, "work"), "work-title", sheet.title)
    about = add(score, "identification")
    if sheet.piece.composer:
        add(about, "creator", sheet.piece.composer, type="composer")
    add(add(about, "encoding"), "software", "pyharm")
    if remarks := sheet.numbered_remarks:
        defaults = add(score, "defaults")  # A4, without which a credit has no place
        _fill(add(defaults, "scaling"), millimeters=7, tenths=40)
        _fill(add(defaults, "page-layout"), page_height=1697, page_width=1200)
        _credit(score, "title", sheet.title, default_x=600, default_y=1600, justify="center", valign="top")
        foot = max(1540 - 24 * len(remarks), 860)  # MuseScore shows no credit in the lower half of the page
        _credit(score, MARKS, "\n".join(remarks), default_x=80, default_y=foot, valign="bottom", font_size=9)
    listed = add(add(score, "part-list"), "score-part", id="P1")
    add(listed, "part-name", "Keyboard", print_object="no")
    _fill(add(listed, "score-instrument", id="P1-I1"), instrument_name="Harpsichord")
    _fill(add(listed, "midi-instrument", id="P1-I1"), midi_channel=1, midi_program=HARPSICHORD + 1)
    part, writer = add(score, "part", id="P1"), _Writer(sheet, measures)
    for before, measure in zip([None, *measures], measures):
        writer.measure(part, measure, before)
    etree.indent(score)
    add_home(score, sheet.piece)
    return score


def _fill(parent: Element, **children: object) -> None:
    for tag, text in children.items():
        add(parent, tag.replace("_", "-"), text)


def _credit(score: Element, kind: str, text: str, **style: object) -> None:
    credit = add(score, "credit", page=1)
    add(credit, "credit-type", kind)
    add(credit, "credit-words", text, **style)


class _Writer:
    def __init__(self, sheet: Sheet, measures: Sequence[WrittenMeasure]) -> None:
        self.sheet = sheet
        moments, self.labels = zip(*moment_labels(sheet.piece))
        self.beats, self.starts = list(map(sheet.piece.beat_of, moments)), list(map(sheet.time_of, moments))
        times = {event.value.start for measure in measures for voice in measure.voices for event in voice.events}
        self.trills = {sheet.written(span).onset for span in sheet.piece.spans if span.kind == TRILL}
        self.faulty = {note for remark in sheet.remarks or () for note in remark.notes}
        self.figures = self._all_figures()
        self.figured = sorted(self.figures)
        self.division = gcd(QUARTER, *sheet.edges, *self.starts, *times, *self.figured)
        self.lyrics = sheet.piece.lyrics if sheet.composed and sheet.remarks is None else {}
        self.in_word: set[int] = set()
        """The verses whose last syllable ended in a hyphen."""
        for number, remark in enumerate(sheet.remarks or (), 1):
            beat = sheet.edges[max(bisect_right(sheet.edges, remark.start, hi=len(sheet.edges) - 1) - 1, 0)]
            labels = self.labels[bisect_left(self.starts, beat)]
            labels["fault"] = f"{labels['fault']}, {number}" if "fault" in labels else str(number)

    def _all_figures(self) -> dict[int, str]:
        """By the time at which they are written: a setting's own, or else those of the beats where they change."""
        sheet = self.sheet
        if sheet.composed and sheet.piece.written_figures:
            return {sheet.time_at(tick): text for tick, text in sheet.piece.written_figures.items()}
        return {
            start: beat.figures
            for start, labels, before, beat in zip(self.starts, self.labels, [None, *self.beats], self.beats)
            if beat.figures
            and ("numeral" in labels or not before or (before.figures, before.bass) != (beat.figures, beat.bass))
        }

    def measure(self, part: Element, measure: WrittenMeasure, before: WrittenMeasure | None) -> None:
        bar = measure.bar
        element = add(part, "measure", number=bar.number)
        if bar.stop - bar.start != bar.meter.bar_ticks:
            element.set("implicit", "yes")
        if bar.opens_repeat:
            _barline(element, "left", "heavy-light", "forward")
        if not before or before.bar.meter != bar.meter:
            self._attributes(add(element, "attributes"), measure, opening=not before)
        if not before and self.sheet.composed:
            pace = beats_a_minute(self.sheet.piece, self.sheet.theory)
            add(element, "sound", tempo=f"{pace * bar.meter.beat_ticks / QUARTER:g}")
        for voice in measure.voices:
            if voice is not measure.voices[0]:
                _fill(add(element, "backup"), duration=(bar.stop - bar.start) // self.division)
            for event in voice.events:
                if voice is measure.voices[-1]:
                    self._annotate(element, event)
                for head in range(len(event.notes) or 1):
                    self._note(add(element, "note"), measure, voice, event, head)
        if bar.closes_repeat:
            _barline(element, "right", "light-heavy", "backward")
        elif bar is self.sheet.bars[-1]:
            _barline(element, "right", "light-heavy")

    def _attributes(self, element: Element, measure: WrittenMeasure, opening: bool) -> None:
        if opening:
            _fill(element, divisions=QUARTER // self.division)
            _fill(add(element, "key"), fifths=self.sheet.signature, mode=self.sheet.piece.mode)
        _fill(add(element, "time"), beats=measure.bar.meter.count, beat_type=measure.bar.meter.unit)
        if opening:
            _fill(element, staves=2)
            _fill(add(element, "clef", number=1), sign="G", line=2)
            _fill(add(element, "clef", number=2), sign="F", line=4)

    def _note(self, element: Element, measure: WrittenMeasure, voice: Voice, event: WrittenChord, head: int) -> None:
        bar, value, note = measure.bar, event.value, event.notes[head] if event.notes else None
        silent = not any(other.notes for other in voice.events)
        whole_bar = silent and value.stop - value.start == bar.meter.bar_ticks
        ties = []
        if head:
            add(element, "chord")
        if note in self.faulty:
            element.set("color", RED)
        if note:
            _fill(add(element, "pitch"), step=note.letter, alter=note.sharps, octave=max(note.octave, 0))
            ties = ["stop"] * (note.onset < value.start) + ["start"] * (note.offset > value.stop)
        else:
            add(element, "rest", **({"measure": "yes"} if whole_bar else {}))
            if not (voice.alone or self.sheet.remarks is not None or voice.part in (0, 3)):
                element.set("print-object", "no")
        _fill(element, duration=(value.stop - value.start) // self.division)
        for tie in ties:
            add(element, "tie", type=tie)
        _fill(element, voice=4 - voice.part)
        if not whole_bar:
            _fill(element, type=PLAIN[value.plain], **({"dot": None} if value.dots else {}))
        if note in measure.accidentals and note and note.onset == value.start:
            _fill(element, accidental=ACCIDENTALS[note.sharps])
        tuplet = value.tuplet
        if tuplet:
            _fill(add(element, "time-modification"), actual_notes=tuplet.actual, normal_notes=tuplet.normal)
        if note and not voice.alone:
            _fill(element, stem="up" if voice.part % 2 else "down")
        _fill(element, staff=2 - voice.part // 2)
        marks = [("tied", tie) for tie in ties]
        if not head:
            for number, beam in enumerate(event.beams, 1):
                add(element, "beam", beam, number=number)
            if tuplet:
                marks += [("tuplet", "start")] * (value.start == tuplet.start)
                marks += [("tuplet", "stop")] * (value.stop == tuplet.stop)
        if note and note.fermata and self.sheet.composed and voice.part in (0, 3) and "start" not in ties:
            marks.append(("fermata", "upright" if voice.part else "inverted"))
        trill = note and note.part == 3 and note is event.notes[-1] and note.onset == value.start in self.trills
        if marks or trill:
            notations = add(element, "notations")
            for tag, kind in marks:
                add(notations, tag, type=kind)
            if trill:
                add(add(notations, "ornaments"), "trill-mark")
        if note and "stop" not in ties:
            self._sing(element, self.lyrics.get(note.id, ()))

    def _sing(self, element: Element, syllables: Sequence[str]) -> None:
        for verse, text in enumerate(syllables, 1):
            if text:
                goes_on = len(text) > 1 and text.endswith("-")
                kind = syllabic(verse in self.in_word, goes_on)
                _fill(add(element, "lyric", number=verse), syllabic=kind, text=text[: len(text) - goes_on])
                (self.in_word.add if goes_on else self.in_word.discard)(verse)

    def _annotate(self, element: Element, event: WrittenChord) -> None:
        """Write what changes during an event of the lowest voice."""
        edges, value = self.starts, event.value
        for index in range(bisect_left(edges, value.start), bisect_left(edges, value.stop)):
            offset = (edges[index] - value.start) // self.division
            for kind, text in self.labels[index].items():
                element.append(direction(kind, text, offset, staff=1 + (kind in BELOW)))
        times = self.figured[bisect_left(self.figured, value.start) : bisect_left(self.figured, value.stop)]
        figures = {(time - value.start) // self.division: self.figures[time] for time in times}
        if figures and event.notes:
            starts = sorted({0, *figures})
            for start, stop in zip(starts, [*starts[1:], (value.stop - value.start) // self.division]):
                _figures(add(element, "figured-bass"), figures.get(start, ""), stop - start)


def _barline(measure: Element, side: str, style: str, repeat: str | None = None) -> None:
    add(barline := add(measure, "barline", location=side), "bar-style", style)
    if repeat:
        add(barline, "repeat", direction=repeat)


def _figures(element: Element, figures: str, duration: int) -> None:
    for text in figures.split() or [""]:
        figure = add(element, "figure")
        prefix, number, suffix = [*re.split(r"(\d+)", text, maxsplit=1), "", ""][:3]
        if any(sign and sign not in SIGNS for sign in (prefix, suffix)):
            prefix, number, suffix = "", text, ""
        if prefix:
            _fill(figure, prefix=ACCIDENTALS[SIGNS[prefix]])
        if number:
            _fill(figure, figure_number=number)
        if suffix:
            _fill(figure, suffix=ACCIDENTALS[SIGNS[suffix]])
    _fill(element, duration=duration)
