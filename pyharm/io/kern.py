"""Convert Humdrum kern to MusicXML.

A line's notes begin together, and the next line begins when the first of the sounding notes ends. So a wrong
duration never puts the spines out of step.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from string import ascii_lowercase

from lxml.etree import _Element

from pyharm.errors import PyharmError
from pyharm.io.kern_mei import kern_tokens, signs
from pyharm.io.kern_mei.draft import (
    ONE,
    ZERO,
    Draft,
    DraftEvent,
    DraftHead,
    DraftMark,
    DraftMeasure,
    DraftValue,
    Staff,
    check_divisions,
    length_of,
    slur,
    strokes,
    value_of,
)
from pyharm.io.kern_mei.kern_endings import mark_endings, mark_lettered_endings
from pyharm.io.kern_mei.kern_spines import KernTrack, Spine, check_spines, parts, rearranged
from pyharm.io.kern_mei.kern_tokens import KernToken
from pyharm.io.kern_mei.partwise import partwise
from pyharm.score.limits import LONGEST_BEAT, MAX_NOTES, check_beats, check_notes, longest_beat
from pyharm.score.notes import NO_NOTES
from pyharm.text import decoded

NOTE = re.compile(r"[0-9]\.{0,4}[a-gA-Gr]")
MAX_LINES = 2 * MAX_NOTES
LYRICS = ("**text", "**silbe", "**sylb")
BAR_STYLES = {"==": "light-heavy", "|!": "light-heavy", "||": "light-light", "-": "none"}
METER_SYMBOLS = {"*met(c)": "common", "*met(C)": "common", "*met(c|)": "cut", "*met(C|)": "cut"}


def documents(data: bytes) -> list[_Element]:
    """A `score-partwise` for each score in the file."""
    text = decoded(data)
    if not re.search(r"(^|\t) *\*\*kern", text, re.M):
        raise PyharmError("the file has no **kern spine. Check the path.")
    if text.count("\n") > MAX_LINES:
        raise PyharmError(f"the file has over {MAX_LINES:,} lines. Split it into movements.")
    check_notes(sum(1 for _ in islice(NOTE.finditer(text), MAX_NOTES + 1)))
    drafts = [score.draft() for score in _scores(text) if any(measure.events for measure in score.measures)]
    if not drafts:
        raise PyharmError(NO_NOTES)
    check_notes(sum(len(draft.measures) * sum(map(len, draft.parts)) for draft in drafts))
    return list(map(partwise, drafts))


def _scores(text: str) -> list["_Score"]:
    """Reference records between two scores belong to the second, unless a SEGMENT line follows them."""
    scores: list[_Score] = []
    records: dict[str, str] = {}
    lines = text.rstrip().split("\n")
    for number, line in enumerate([*lines, "!!!!SEGMENT"], 1):
        open_ = bool(scores and scores[-1].spines)
        try:
            if line.startswith("!!!!SEGMENT") and scores:
                scores[-1].records, scores[-1].spines, records = records | scores[-1].records, [], {}
            elif found := re.match(r"!!!([A-Z]{3})[0-9]?(?:@+\w+)?:(.*)", line):
                (scores[-1].records if open_ else records).setdefault(found[1], html.unescape(found[2].strip()))
            elif line.strip() and not line.startswith("!!"):
                tokens = [token.strip() for token in line.split("\t") if token.strip()]
                if all(token.startswith("**") for token in tokens) and not (open_ and scores[-1].is_adding()):
                    scores.append(_Score(tokens, records))
                    records = {}
                elif open_ and (number < len(lines) or len(tokens) == len(scores[-1].spines)):  # or it was cut off
                    scores[-1].read(tokens)
                elif not open_ and scores and re.match(r"=|[0-9]+\.*[a-gA-Gr]+[#-]*(\t|$)", line):
                    raise PyharmError("the music goes on after every spine has ended. Remove the *- before it.")
        except PyharmError as cause:
            raise PyharmError(f"on line {number}, {cause}") from cause
    return scores


class _Score:
    def __init__(self, kinds: list[str], records: dict[str, str]) -> None:
        check_spines(len(kinds))
        self.records = records
        self.tracks = [KernTrack(kind) for kind in kinds]
        self.spines = [Spine(track) for track in self.tracks]
        self.measures = [DraftMeasure()]
        self.now = self.before = ZERO
        """When the next line of notes begins, and when the last one did."""
        self.unclosed: DraftMeasure | None = None
        """The measure before a barline, until the next notes show which of its own are held over."""
        self.stated: dict[tuple[KernTrack, str], str] = {}
        """Interpretations, which wait for the next notes, since a barline may come first."""
        self.waiting: list[tuple[KernTrack, _Element]] = []
        self.between: list[list[tuple[Staff, _Element]]] = []
        """The marks on each line since the last notes."""
        self.accidentals: dict[tuple[KernTrack, str, int], int] = {}
        self.bar: Fraction | None = None
        self.bars: dict[DraftMeasure, Fraction | None] = {}
        """How long a full bar is at each measure."""
        self.beat: float = LONGEST_BEAT
        self.beats = 0.0
        """At least so many lie between the start of the movement and this measure."""
        self.label = ""
        self.labels: dict[int, str] = {}
        self.played: list[str] = []
        self.absorbed: set[DraftEvent] = set()

    def is_adding(self) -> bool:
        return any(not spine.track.kind for spine in self.spines)

    def read(self, tokens: list[str]) -> None:
        whole = len(tokens) == len(self.spines)
        if tokens[0].startswith("!"):
            for spine, token in zip(self.spines, tokens):
                if spine.track.kind == "**kern" and (words := kern_tokens.words(token)) is not None:
                    self.waiting.append((spine.track, words))
        elif all(token.startswith("=") for token in tokens) or (tokens[0].startswith("=") and not whole):
            self._barline(tokens[0])
        elif not whole and set(tokens) in ({"*-"}, {"*"}, {"."}):
            self.spines = [] if tokens[0] == "*-" else self.spines
        elif not whole:
            raise PyharmError(
                f"the count of fields is {len(tokens)}, but that of spines is {len(self.spines)}. "
                "Check its tabs, and any *^ or *v before it."
            )
        elif tokens[0].startswith("*"):
            self._interpretations(tokens)
        else:
            kern = [token for spine, token in zip(self.spines, tokens) if spine.track.kind == "**kern"]
            if kern and all(token.startswith("=") for token in kern):
                self._barline(kern[0])
            else:
                self._data(tokens)

    def draft(self) -> Draft:
        self._spread()
        if self.measures[-1].events:
            self._barline("=")
        self.measures.pop()
        first, last = self.measures[0], self.measures[-1]
        last.length = max(event.onset + event.length for event in last.events)
        last.marks += [DraftMark(t.staff, last.length, sign) for t, sign in self.waiting]
        if not first.number and len(self.measures) > 1 and self.measures[1].number:
            first.number = str(max(int(self.measures[1].number.rstrip(ascii_lowercase)) - 1, 0))
        for measure in self.measures:
            measure.events = [event for event in measure.events if event not in self.absorbed]
        mark_endings(self.measures, self.labels, self.played)
        mark_lettered_endings(self.measures, self.bars)
        grouped = parts(self.tracks)
        if tempo := self.records.get("OMD"):
            first.marks.append(DraftMark(grouped[0][0], ZERO, signs.direction("words", tempo, "above")))
        title = self.records.get("OTL") or self.records.get("OPR", "")
        return Draft(grouped, self.measures, title, self.records.get("COM") or self.records.get("COA", ""))

    def _barline(self, token: str) -> None:
        self._spread()
        if self.measures[-1].events:
            self.unclosed = self.measures[-1]
            self.unclosed.length, self.bars[self.unclosed] = self.now, self.bar
            self.beats += max(float(self.now) / self.beat, 0 if self.bar else 1)
            self.measures.append(DraftMeasure())
            self.accidentals.clear()
        if found := re.match("=+(([0-9]{1,9})[a-z]?)", token):
            self.measures[-1].number = found[1]
            self.beats *= int(found[2]) > 1
        self.measures[-1].starts_repeat |= "|:" in token or "!:" in token
        if closed := self.unclosed:
            closed.ends_repeat |= ":|" in token or ":!" in token
            if closed.bar_style in ("", "none"):
                closed.bar_style = next((BAR_STYLES[sign] for sign in BAR_STYLES if sign in token), closed.bar_style)
            if ";" in token and closed.events:
                closed.events[-1].notations.append("fermata")

    def _interpretations(self, tokens: list[str]) -> None:
        strophes: set[KernTrack] = set()
        for spine, token in zip(self.spines, tokens):
            track = spine.track
            if token.startswith("**"):
                track.kind = track.kind or token
            elif token.startswith("*>["):
                self.played = token[3:].rstrip("]").split(",")
            elif token.startswith("*>") and "[" not in token:
                self.label = token[2:]
            elif token.startswith("*staff"):
                track.staff_number = track.staff_number or token[6:]
            elif track.kind != "**kern":
                continue
            elif token in ("*cue", "*ossia", "*tremolo"):
                spine.modes |= {token[1:]}
            elif token in ("*Xcue", "*Xossia", "*Xtremolo"):
                spine.modes -= {token[2:]}
            elif token in ("*S/fin", "*S-", "*Xstrophe"):
                spine.modes -= {"ossia"}
            elif token.startswith("*S/"):
                if token == "*S/ossia" or track in strophes:
                    spine.modes |= {"ossia"}
                else:
                    strophes.add(track)
            elif "ossia" not in spine.modes:
                self._interpretation(track, token)
        if not {"*^", "*v", "*x", "*+", "*-"}.isdisjoint(tokens):
            self.spines = rearranged(self.spines, tokens, self.tracks)

    def _interpretation(self, track: KernTrack, token: str) -> None:
        if found := re.match(r"\*(clef|k\[|met\(|M(?=[0-9]))", token):
            self.stated[track, found[1]] = token
        elif kern_tokens.mode_and_tonic(token):
            self.stated[track, "mode"] = token
        elif token.startswith(('*I"', "*I:")):
            track.staff.name = track.staff.name or html.unescape(token[3:]).strip("[]").replace("\\n", " ")
        elif re.fullmatch(r"\*I[a-z]+", token):
            track.instrument = track.instrument or token[2:]
        elif token.startswith("*part"):
            track.part = token[5:]
        elif token in kern_tokens.LINES:
            tag, placement, attributes = kern_tokens.LINES[token]
            sign = signs.direction(tag, None, placement, **attributes)
            if token.startswith("*X"):
                (self.unclosed or self.measures[-1]).marks.append(DraftMark(track.staff, self.now, sign))
            else:
                self.waiting.append((track, sign))

    def _signatures(self) -> Iterator[tuple[KernTrack, _Element]]:
        for (track, kind), token in self.stated.items():
            if kind == "clef" and (clef := kern_tokens.clef(token)) is not None:
                track.unpitched = token.startswith("*clefX")
                yield track, clef
            elif kind == "k[":
                track.key = kern_tokens.key_alters(token)
                mode, tonic = kern_tokens.mode_and_tonic(self.stated.get((track, "mode"), "")) or (None, None)
                yield track, signs.key(sum(track.key.values()), mode, tonic)
            elif kind == "M" and (meter := kern_tokens.meter(token)):
                count = sum(map(int, meter[0].split("+")))
                self.bar, self.beat = Fraction(4 * count, meter[1]), longest_beat(count, meter[1])
                yield track, signs.time(*meter, METER_SYMBOLS.get(self.stated.get((track, "met("), "")))

    def _data(self, tokens: list[str]) -> None:
        struck = {
            spine: notes
            for spine, token in zip(self.spines, tokens)
            if token != "." and spine.track.kind == "**kern" and not token.startswith(("=", "*", "!"))
            if (notes := [note for note in map(kern_tokens.token, token.split()) if note])
        }
        if not struck and not (self.unclosed and any(spine.end > self.now for spine in self.spines)):
            self.between.append(list(self._companions(tokens, {})))
            return
        if self.unclosed:
            self._close(self.unclosed, struck)
        self._spread()
        measure = self.measures[-1]
        if self.stated or self.waiting:
            measure.marks += [DraftMark(t.staff, self.now, sign) for t, sign in [*self._signatures(), *self.waiting]]
            self.stated, self.waiting = {}, []
        if self.label:
            self.labels[len(self.measures) - 1], self.label = self.label, ""
        events = {spine: self._chord(spine, notes) for spine, notes in struck.items()}
        sung = {spine.track: event for spine, event in reversed(events.items()) if event.heads}
        measure.marks += [DraftMark(staff, self.now, sign) for staff, sign in self._companions(tokens, sung)]
        self.before = self.now
        if not events or any(event.length for event in events.values()):
            self.now = min((spine.end for spine in self.spines if spine.end > self.now), default=self.now)
        check_divisions(self.now.denominator)
        check_beats(int(self.beats + float(self.before) / self.beat))

    def _spread(self) -> None:
        """Lines with no notes share out the time between those around them."""
        for index, marks in enumerate(self.between, 1):
            onset = self.before + (self.now - self.before) * index / (len(self.between) + 1)
            onset = ZERO if self.unclosed else onset if len(self.between) < 9 else self.before
            self.measures[-1].marks += [DraftMark(staff, onset, sign) for staff, sign in marks]
        self.between.clear()

    def _close(self, closed: DraftMeasure, struck: dict[Spine, list[KernToken]]) -> None:
        """The measure lasts as long as its notes do, save that a note held over the barline is split and tied."""
        self._spread()
        closed.length = max([closed.length, *(spine.end for spine in struck)])
        for spine in self.spines:
            spine.end = spine.end - closed.length if spine.end > closed.length else ZERO
            if spine.end and (held := spine.last) and held.onset < closed.length:
                heads = [replace(head, tied_from=True, accidental=None) for head in held.heads]
                spine.last = replace(held, onset=ZERO, length=spine.end, value=value_of(spine.end), heads=heads)
                spine.last.notations, spine.last.slurs, spine.last.lyrics = [], [], []
                held.length = closed.length - held.onset
                held.value = value_of(held.length)
                for head in held.heads:
                    head.tied_on = True
                if "ossia" not in spine.modes:
                    self.measures[-1].events.append(spine.last)
        self.now, self.before, self.unclosed = ZERO, ZERO, None

    def _companions(self, tokens: list[str], sung: dict[KernTrack, DraftEvent]) -> Iterator[tuple[Staff, _Element]]:
        """Lyrics and marks belong to the nearest kern spine on their left."""
        owner = next((spine.track for spine in self.spines if spine.track.kind == "**kern"), None)
        verse = 0
        for spine, token in zip(self.spines, tokens):
            if spine.track.kind == "**kern":
                owner, verse = spine.track, 0
                continue
            verse += spine.track.kind in LYRICS
            if owner and token != ".":
                syllabic, text = kern_tokens.syllable(token)
                if spine.track.kind in LYRICS and owner in sung and text:
                    sung[owner].lyrics.append((verse, syllabic, text))
                yield from ((owner.staff, sign) for sign in kern_tokens.marks(spine.track.kind, token))

    def _chord(self, spine: Spine, notes: list[KernToken]) -> DraftEvent:
        """The first note's value times the spine. Notes of another value or kind make a voice of their own."""
        grace = notes[0].grace
        value = notes[0].value or DraftValue(ONE / 2 if grace else ONE)
        by_value: dict[tuple[DraftValue, bool], list[KernToken]] = {}
        for note in notes:
            by_value.setdefault((note.value or value, note.unpitched), []).append(note)
        event, *others = [
            self._event(spine, spine.voice + 1000 * index, value, grace, alike)
            for index, ((value, _), alike) in enumerate(by_value.items())
        ]
        if "ossia" not in spine.modes:
            self.measures[-1].events += event, *others
            self._connect(spine, event, notes)
        if not (event.heads or event.onset or event.notations) and event.length == self.bar:
            event.value = None
        if not grace:
            spine.last, spine.end = event, self.now + event.length
        return event

    def _event(self, spine: Spine, voice: int, value: DraftValue, grace: bool, notes: list[KernToken]) -> DraftEvent:
        track, text = spine.track, notes[0].text
        event = DraftEvent(track.staff, voice, self.now, ZERO if grace else length_of(value), value)
        event.hidden = all("yy" in note.text or not (note.pitch or "r" in note.text) for note in notes)
        event.cue, event.unpitched = "cue" in spine.modes, track.unpitched or notes[0].unpitched
        event.slashed = grace and text.count("q") == 1
        event.stem = "up" if "/" in text else "down" if "\\" in text else ""
        for note in notes:
            event.notations += note.notations
            if note.pitch:
                head, text = DraftHead(*note.pitch), note.text
                head.tied_from, head.tied_on = "]" in text or "_" in text, "[" in text or "_" in text
                event.heads.append(head)
                if not head.tied_from and "ossia" not in spine.modes:
                    head.accidental = self._accidental(track, *note.pitch, text)
        return event

    def _accidental(self, track: KernTrack, step: str, octave: int, alter: int, text: str) -> int | None:
        """Kern spells every note in full, and leaves it to the printer to see which need a sign."""
        needed = alter != self.accidentals.get((track, step, octave), track.key.get(step, 0))
        self.accidentals[track, step, octave] = alter
        return alter if (needed or "n" in text or "X" in text) and not re.search("[-#n]y", text) else None

    def _connect(self, spine: Spine, event: DraftEvent, notes: list[KernToken]) -> None:
        """Slurs, tremolos and beams."""
        text = " ".join(note.text for note in notes)
        if ")" in text or "(" in text:
            for elision in re.findall(r"(&{0,9})\)", text):
                if begun := spine.track.slurs.get(elision):
                    slur(begun.pop(), event)
            for elision in re.findall(r"(&{0,9})\(", text):
                spine.track.slurs.setdefault(elision, []).append(event)
        if (last := spine.last) and last.tremolo and last.tremolo[0] == "start" and event.length:
            _alternate(last, event, last.tremolo[1])
        elif (tremolo := notes[0].tremolo) and event.value:
            event.tremolo = tremolo[0], strokes(event.value.base, tremolo[1])
        if not event.length:
            event.beam = event.onset  # grace notes before one note share a beam
        elif spine.beams or "L" in text:
            spine.beamed.append(event)
            event.beam = spine.beamed[0]
            spine.beams = max(spine.beams + text.count("L") - text.count("J"), 0)
            if not spine.beams:
                if "tremolo" in spine.modes:
                    self._abbreviate(spine.beamed)
                spine.beamed = []

    def _abbreviate(self, beamed: list[DraftEvent]) -> None:
        """Under *tremolo, a beam of two chords in turn is printed as a two-note tremolo."""
        chords = [(event.length, *((head.step, head.octave, head.alter) for head in event.heads)) for event in beamed]
        first, count = beamed[0], len(beamed)
        if count < 4 or chords != chords[:2] * (count // 2) or chords[0] == chords[1] or not first.value:
            return
        half: Fraction = first.length * count / 2
        if beamed[-1].onset == first.onset + 2 * half - first.length:
            beamed[1].onset, first.length, beamed[1].length = first.onset + half, half, half
            _alternate(first, beamed[1], strokes(ONE, first.value.base))
            self.absorbed.update(beamed[2:])


def _alternate(first: DraftEvent, second: DraftEvent, count: int) -> None:
    """Each note of a two-note tremolo is drawn with the value of both."""
    for event, kind in (first, "start"), (second, "stop"):
        value = value_of(2 * event.length)
        event.value, event.tremolo, event.beam = value._replace(ratio=value.ratio / 2), (kind, count), None
