"""Walk through one part of a MusicXML document: what each measure holds, timed from the measure's own start."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.io.musicxml.document import Element, printed_number
from pyharm.score.metre import Meter
from pyharm.score.notes import QUARTER, Note
from pyharm.score.pitch import ChordSymbol, KeySignature, semitone, spelling

SIGNS = {"sharp": "#", "flat": "b", "natural": "n", "double-sharp": "##", "sharp-sharp": "##", "flat-flat": "bb"}
SIGNS |= {"plus": "+", "slash": "/", "back-slash": "\\", "backslash": "\\", "vertical": "|"}
_SILENT_STAVES = ("ossia", "cue", "alternate")
_LETTERS = {letter: (spelling(letter, 0), semitone(spelling(letter, 0))) for letter in "ABCDEFG"}


class Anchor(NamedTuple):
    """A note, a chord or a rest, before which a label can be put."""

    onset: int
    staff: int
    """Within the part, from 1."""
    divisions: float
    element: Element


@dataclass
class PartMeasure:
    element: Element
    number: int | None
    meter: Meter | None = None
    """The one in force."""
    length: int = 0
    divisions: float = 1
    events: list[Anchor] = field(default_factory=list)
    heads: list[tuple[Note, bool]] = field(default_factory=list)
    """Those that sound, each with whether a tie leads on from it."""
    trills: set[int] = field(default_factory=set)
    """The ids of the notes that have one."""
    lyrics: dict[int, tuple[str, ...]] = field(default_factory=dict)
    key_signatures: dict[int, KeySignature] = field(default_factory=dict)
    chord_symbols: dict[int, ChordSymbol] = field(default_factory=dict)
    figures: dict[int, str] = field(default_factory=dict)
    signs: list[tuple[int, Element]] = field(default_factory=list)
    """Each <harmony> and <direction>, which may hold a numeral, with its time."""


class PartWalk:
    """A note's id is its place among all the document's notes, so each part counts on from the one before."""

    def __init__(self, part: Element, number: int, before: "PartWalk | None", drums: bool) -> None:
        self.number, self.staves = number, 1
        self.first_staff: int = before.first_staff + before.staves if before else 0
        self.next_id: int = before.next_id if before else 0
        self.transposes = False
        self._drums, self._divisions = drums, 1.0
        self._meter: Meter | None = None
        self._percussion: dict[int, bool] = {}
        self._silent: dict[int, bool] = {}
        self._transposition: dict[int | None, tuple[int, int]] = {}
        """By staff, or for all: in semitones and in fifths."""
        self._voices: dict[int, dict[str | None, int]] = {}
        self.measures = list(map(self._checked, part.iterfind("measure")))

    def _checked(self, element: Element) -> PartMeasure:
        try:
            return self._measure(element)
        except (ValueError, TypeError, KeyError, ArithmeticError) as cause:
            raise PyharmError(
                f"measure {element.get('number')!r} of part {self.number + 1} has a pitch, a length or a staff that "
                "cannot be read. Correct it, or export the score again."
            ) from cause

    def _measure(self, element: Element) -> PartMeasure:
        measure, now, onset, end = PartMeasure(element, printed_number(element)), 0.0, 0.0, 0.0
        tremolos: dict[int, str | None] = {}
        figures: list[Element] = []
        for child in element:
            tag = child.tag
            if tag == "note":
                now, onset = self._note(child, measure, now, onset, tremolos)
                if figures and child.find("grace") is None:
                    self._figures(figures, measure, onset, now)
            elif tag == "backup" or tag == "forward":
                now = max(now + self._ticks(child.findtext("duration")) * (1 if tag == "forward" else -1), 0)
            elif tag == "attributes":
                self._attributes(child, measure, _snapped(now))
            elif tag == "harmony" or tag == "direction":
                with suppress(ValueError, KeyError, OverflowError):  # a symbol that cannot be read is passed over
                    measure.signs.append((at := _snapped(now + self._ticks(child.findtext("offset"))), child))
                    if tag == "harmony":
                        measure.chord_symbols[at] = _chord_symbol(child, self._shift(1)[1])
            elif tag == "figured-bass":
                figures.append(child)
            end = max(end, now)
        measure.meter, measure.length, measure.divisions = self._meter, _snapped(end), self._divisions
        if tremolos:
            measure.heads = list(_with_tremolos(measure.heads, tremolos))
        return measure

    def _figures(self, waiting: list[Element], measure: PartMeasure, start: float, stop: float) -> None:
        """Place the figures that came before a note. Those with no durations share it."""
        while waiting and stop > start:
            length, element = (stop - start) / len(waiting), waiting.pop(0)
            if text := " ".join(filter(None, map(_figure, element.iterfind("figure")))):
                measure.figures[_snapped(start)] = text
            with suppress(ValueError):
                length = min(self._ticks(element.findtext("duration")) or length, stop - start)
            start += length
        waiting.clear()

    def _ticks(self, divisions: str | None) -> float:
        return float(divisions or 0) * QUARTER / self._divisions

    def _shift(self, staff: int) -> tuple[int, int]:
        return self._transposition.get(staff) or self._transposition.get(None, (0, 0))

    def _note(
        self, element: Element, measure: PartMeasure, now: float, onset: float, tremolos: dict[int, str | None]
    ) -> tuple[float, float]:
        """Returns where the next note starts, and where this one does."""
        fields = {child.tag: child for child in element}
        number, self.next_id = self.next_id, self.next_id + 1
        if "grace" in fields or "duration" not in fields:
            return now, onset
        length = self._ticks(fields["duration"].text)
        staff = int(fields["staff"].text or 1) if "staff" in fields else 1
        if "chord" not in fields:
            onset, now = now, now + max(length, 0)
            measure.events.append(Anchor(_snapped(onset), staff, self._divisions, element))
        elif abs(now - onset - length) > 1 and measure.events and _look_alike(element, measure.events[-1].element):
            length = now - onset  # some exporters leave dots and tuplets out of a chord's other durations
        unheard = self._drums or self._percussion.get(staff) or self._silent.get(staff)
        if unheard or "cue" in fields or "pitch" not in fields or _is_muted_cue(element):
            return now, onset
        written = {child.tag: child.text or "" for child in fields["pitch"]}
        (natural, above_c), sharps = _LETTERS[written["step"].strip().upper()], int(float(written.get("alter") or 0))
        semitones, fifths = self._shift(staff)
        pitch = 12 * (int(written["octave"]) + 1) + above_c + sharps + semitones
        tied = "tie" in fields and any(tie.get("type") == "start" for tie in element.iterchildren("tie"))
        fermata = False
        for sign in element.iter("tied", "fermata", "tremolo", "trill-mark") if "notations" in fields else ():
            tied |= sign.tag == "tied" and sign.get("type") in ("start", "continue")
            fermata |= sign.tag == "fermata"
            if sign.tag == "trill-mark":
                measure.trills.add(number)
            if sign.tag == "tremolo":
                tremolos[number] = sign.get("type")
        if "lyric" in fields:
            measure.lyrics[number] = tuple(map(_syllable, element.iterchildren("lyric")))
        voices, self.staves = self._voices.setdefault(staff, {}), max(self.staves, staff)
        voice = voices.setdefault(fields["voice"].text if "voice" in fields else None, len(voices))
        place = self.number, self.first_staff + staff - 1, voice
        times = _snapped(onset), _snapped(onset + length)
        measure.heads.append((Note(pitch, *times, natural + 7 * sharps + fifths, *place, fermata, number), tied))
        return now, onset

    def _attributes(self, element: Element, measure: PartMeasure, now: int) -> None:
        key = None
        for child in element:
            tag, staff = child.tag, int(child.get("number") or 0) or None
            if tag == "divisions" and not 0 < (divisions := float(child.text or 0)) < math.inf:
                raise ValueError(divisions)
            if tag == "divisions":
                self._divisions = divisions
            elif tag == "staves":
                self.staves = max(self.staves, int(child.text or 1))
            elif tag == "time":
                self._meter = _meter(child) or self._meter
            elif tag == "key" and key is None:
                key = child
            elif tag == "clef":
                self._percussion[staff or 1] = child.findtext("sign", "").strip() == "percussion"
            elif tag == "staff-details" and (kind := child.findtext("staff-type")):
                self._silent[staff or 1] = kind.strip() in _SILENT_STAVES
            elif tag == "transpose":
                steps, semitones, octaves = (
                    int(float(child.findtext(name) or 0)) for name in ("diatonic", "chromatic", "octave-change")
                )
                fifths = 7 * semitones - 12 * steps if steps else (7 * semitones + 6) % 12 - 6
                self._transposition[staff] = semitones + 12 * octaves, fifths
                self.transposes |= bool(fifths)
        with suppress(ValueError):  # a signature of its own sharps and flats has no number of fifths
            if key is not None:
                mode = key.findtext("mode", "").strip().lower()
                sharps = int(key.findtext("fifths", "")) + self._shift(1)[1]
                measure.key_signatures[now] = KeySignature(sharps, None if mode in ("", "none") else mode)


@lru_cache(maxsize=4096)
def _snapped(ticks: float) -> int:
    """Undo an exporter's rounding, as of triplets to 85, 85 and 85 in 256."""
    exact, near = round(ticks), round(ticks * 24 / QUARTER) * (QUARTER // 24)
    written = any(exact * parts % QUARTER == 0 for parts in (64, 36, 28, 20, 96))
    return near if not written and abs(near - exact) <= QUARTER // 60 else exact


def _is_muted_cue(note: Element) -> bool:
    """A small note that is not muted is played, as in a cadenza."""
    dynamics = note.get("dynamics")
    return bool(dynamics and not dynamics.strip("0. ")) and note.find("type[@size='cue']") is not None


def _look_alike(*notes: Element) -> bool:
    first, second = ((note.findtext("type"), len(note.findall("dot"))) for note in notes)
    return first == second and first[0] is not None


def _meter(time: Element) -> Meter | None:
    """3+2 over 8 is 5/8, and 2/4 with 3/8 is 7/8. One such as 0/0 says nothing."""
    with suppress(ValueError, ZeroDivisionError, PyharmError):
        counts = [sum(map(int, (beats.text or "").split("+"))) for beats in time.iterfind("beats")]
        units = [int(unit.text or 0) for unit in time.iterfind("beat-type")]
        return Meter(sum(count * max(units) // unit for count, unit in zip(counts, units)), max(units))
    return None


def _with_tremolos(heads: list[tuple[Note, bool]], tremolos: dict[int, str | None]) -> Iterator[tuple[Note, bool]]:
    """The two chords of a tremolo both sound for as long as it lasts."""
    spans: dict[tuple[int, int, int], tuple[int, int]] = {}
    first = None
    for note, _ in heads:
        if tremolos.get(note.id) == "start":
            first = note
        elif tremolos.get(note.id) == "stop" and first and first.offset == note.onset:
            for each in (first, note):
                spans[each.staff, each.voice, each.onset] = first.onset, note.offset
    for note, tied in heads:
        onset, offset = spans.get((note.staff, note.voice, note.onset), (note.onset, note.offset))
        yield note._replace(onset=onset, offset=offset), tied


def _syllable(lyric: Element) -> str:
    """With a hyphen if its word goes on."""
    text = " ".join(each.text or "" for each in lyric.iterfind("text"))
    return text + "-" * (lyric.findtext("syllabic") in ("begin", "middle"))


def _figure(figure: Element) -> str:
    """A line alone, which holds a figure on, is _."""
    prefix, number, suffix = (figure.findtext(name, "").strip() for name in ("prefix", "figure-number", "suffix"))
    text = SIGNS.get(prefix, prefix) + number + SIGNS.get(suffix, suffix)
    return text or "_" * (figure.find("extend") is not None)


def _chord_symbol(harmony: Element, fifths: int) -> ChordSymbol:
    """At concert pitch. Anything but a chord with a root raises KeyError or ValueError."""

    def pitch(name: str) -> int:
        step, alter = harmony.findtext(f"{name}/{name}-step", ""), harmony.findtext(f"{name}/{name}-alter")
        return _LETTERS[step.strip()][0] + 7 * int(float(alter or 0)) + fifths

    root, kind = pitch("root"), harmony.findtext("kind", "").strip()
    return ChordSymbol(root, kind, root if harmony.find("bass") is None else pitch("bass"), symbol_degrees(harmony))


def symbol_degrees(harmony: Element) -> tuple[tuple[str, int, int], ...]:
    """As `ChordSymbol.degrees` has them."""
    return tuple(
        (
            each.findtext("degree-type", ""),
            int(each.findtext("degree-value", "")),
            int(each.findtext("degree-alter") or 0),
        )
        for each in harmony.iterfind("degree")
    )
