"""Put the parts of a MusicXML document on one clock, and gather what they say."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

import numpy as np

from pyharm.io.musicxml.document import Element
from pyharm.io.musicxml.parts import PartMeasure, PartWalk
from pyharm.io.notated import NoNotesError, Notation, Repeats, early_endings, join_ties, playing_order, repeat_spans
from pyharm.piece import trill_spans
from pyharm.score.barring import Measure
from pyharm.score.notes import NO_NOTES, QUARTER, Note

T = TypeVar("T")

_DRUM_CHANNEL = "10"
_SLIP = QUARTER // 16
"""A measure that misses its time signature by less than this is a full one."""


class TimedDocument:
    """Repeats are not played, and only the last of a set of endings is. Tick 0 is the start of the first measure."""

    def __init__(self, root: Element) -> None:
        self.root, self.parts = root, list[PartWalk]()
        instruments = {each.get("id"): each.findall("midi-instrument/*") for each in root.iter("score-part")}
        for number, part in enumerate(root.iterfind("part")):
            drums = _is_drums(part, instruments.get(part.get("id"), []))
            self.parts.append(PartWalk(part, number, self.parts[-1] if self.parts else None, drums))
        if not (sounding := [part for part in self.parts if any(measure.heads for measure in part.measures)]):
            raise NoNotesError(NO_NOTES)
        self.sounding = sounding
        together = [part for part in self.parts if not _barred_apart(part, sounding[0])]
        self.polymetric = len(together) < len(self.parts)
        """Whether some parts are barred apart from the others."""
        self._columns = _columns(together)
        self.repeats = list(_repeats(self._columns))
        self.measures = _clock(self._columns, self.repeats)
        """None for one in an ending that is dropped."""
        self._clocks = dict.fromkeys(together, self.measures)
        for apart in (each for each in self.parts if each not in together):
            self._clocks[apart] = _clock(own := _columns([apart]), list(_repeats(own)))

    def played(self, part: PartWalk) -> Iterator[tuple[int, PartMeasure]]:
        """A part's measures, each with the tick at which it starts."""
        return ((timed.start, measure) for timed, measure in zip(self._clocks[part], part.measures) if timed)

    def starts(self, part: PartWalk) -> list[int]:
        """Where each of a part's measures starts. One that is dropped starts where the next ending does."""
        ends = accumulate((timed.length if timed else 0 for timed in self._clocks[part]), initial=0)
        return list(ends)[: len(part.measures)]

    @cached_property
    def heads(self) -> list[tuple[Note, bool]]:
        """Each notehead that sounds, and whether a tie leads on from it."""
        return [
            (Note(head[0], start + head[1], start + head[2], *head[3:]), tied)
            for part in self.sounding
            for start, measure in self.played(part)
            for head, tied in measure.heads
        ]

    def unfolded(self) -> Iterator[tuple[int, int, list[tuple[Note, bool]]]]:
        """With repeats and all endings, each measure's place, its length and its heads, timed from its own start."""
        every = _clock(self._columns, [each._replace(ending=0) for each in self.repeats])
        for place in playing_order(self.repeats):
            if timed := every[place]:
                yield place, timed.length, [head for measure in self._columns[place] for head in measure.heads]

    def notation(self) -> Notation:
        """Where parts disagree, the upper one's signature or symbol counts, and the lower one's figures."""
        downwards = [pair for part in self.parts for pair in self.played(part)]
        signed = min(self.sounding, key=lambda part: part.transposes)
        notes = join_ties(self.heads)
        trilled = notes[np.isin(notes.id, [note for _, each in downwards for note in each.trills])]
        return Notation(
            notes,
            list(filter(None, self.measures)),
            _title(self.root),
            _text(self.root, "identification/creator[@type='composer']") or _credit(self.root, "composer"),
            {start + at: key for start, each in self.played(signed) for at, key in each.key_signatures.items()},
            {start + at: symbol for start, each in downwards[::-1] for at, symbol in each.chord_symbols.items()},
            {start + at: figures for start, each in downwards for at, figures in each.figures.items()},
            {note: syllables for _, each in downwards for note, syllables in each.lyrics.items()},
            (*repeat_spans(self.measures, self.repeats), *trill_spans(trilled)),
        )


def _is_drums(part: Element, midi: Sequence[Element]) -> bool:
    """The channel alone does not tell, since some programs give it to any tenth part."""
    if {(each.text or "").strip() for each in midi if each.tag == "midi-channel"} != {_DRUM_CHANNEL}:
        return False
    return any(each.tag == "midi-unpitched" for each in midi) or part.find("measure/note/unpitched") is not None


def _barred_apart(part: PartWalk, leader: PartWalk) -> bool:
    """Whether it has bars of another length, and so another number of them."""
    meters = ((ours.meter, theirs.meter) for ours, theirs in zip(part.measures, leader.measures))
    return len(part.measures) != len(leader.measures) and any(a and b and a.bar_ticks != b.bar_ticks for a, b in meters)


def _columns(parts: Sequence[PartWalk]) -> list[list[PartMeasure]]:
    count = max(len(part.measures) for part in parts)
    return [[part.measures[index] for part in parts if index < len(part.measures)] for index in range(count)]


def _clock(columns: Sequence[Sequence[PartMeasure]], repeats: Sequence[Repeats]) -> list[Measure | None]:
    """A measure lasts as long as its longest part that has notes, since a whole bar's rest may stand in a short one."""
    measures = []
    for column, dropped in zip(columns, early_endings([each.ending for each in repeats])):
        meter = next((measure.meter for measure in column if measure.meter), None)
        lengths, bar = [measure.length for measure in column if measure.length], meter.bar_ticks if meter else 0
        length = max((each.length for each in column if each.heads), default=min(lengths, default=bar))
        number = next((measure.number for measure in column if measure.number is not None), None)
        measures.append(None if dropped else Measure(0, bar if abs(length - bar) < _SLIP else length, meter, number))
    starts = accumulate((measure.length if measure else 0 for measure in measures), initial=0)
    return [measure and measure._replace(start=start) for measure, start in zip(measures, starts)]


def _repeats(columns: Sequence[Sequence[PartMeasure]]) -> Iterator[Repeats]:
    """An ending lasts until it is stopped, or until a repeat sign. The signs may stand in any one part."""
    ending, opens = 0, False
    for column in columns:
        closes = stops = opens_next = False
        for barline in (each for measure in column for each in measure.element.iterchildren("barline")):
            for sign in barline.iterchildren("repeat", "ending"):
                if sign.get("direction") == "forward":
                    left = barline.get("location") in ("left", "middle")
                    opens, opens_next = opens or left, not left
                elif sign.get("direction") == "backward":
                    closes = True
                elif sign.get("type") == "start":
                    ending = max(
                        map(int, re.findall(r"\d{1,3}", sign.get("number", "") + " " + (sign.text or ""))), default=0
                    )
                else:
                    stops = True
        yield Repeats(opens, closes, ending)
        ending, opens = 0 if stops or closes else ending, opens_next


def _text(root: Element, path: str) -> str | None:
    return " ".join(root.findtext(path, "").split()) or None


def _credit(root: Element, kind: str) -> str | None:
    return _text(root, f"credit[credit-type='{kind}']/credit-words")


def _title(root: Element) -> str | None:
    """Some programs give an untitled score its file's name."""
    titles = _text(root, "work/work-title"), _text(root, "movement-title"), _credit(root, "title")
    return next((title for title in titles if title and not re.search(r"\.(\w*xml|mxl|krn|abc|mid)$", title)), None)
