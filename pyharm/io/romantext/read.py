"""Read RomanText. Where the specification is silent, music21 is followed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from pyharm.analysis.labelling import implied_home
from pyharm.errors import PyharmError, TheoryError, in_file
from pyharm.io.label_track import KEY_WORD, LabelTrack, label_words, written_key
from pyharm.piece import NO_KEY, Key, Piece, Segment
from pyharm.score.limits import MAX_TEXT_BYTES, read_at_most
from pyharm.score.metre import Meter
from pyharm.score.notes import in_ticks
from pyharm.score.numbered_bars import NumberedBar, add_bar, grid_of
from pyharm.text import decoded
from pyharm.theory.client.labels import TYPED
from pyharm.theory.theory import Theory

_BAR = ":"
_BARS = r"m ?(\d{1,9})([a-h]*)(?: ?[-–] ?m?(\d{1,9})([a-h]*))?"
_MEASURE = re.compile(rf"(?i:m){_BARS[1:]}(?:[:.](?= ))? ?(.*)")
_BEAT = r"b(\d{1,3})(?:[.,](\d{1,20})(?:\.(\d{1,9}))?)?"
_PLACE = rf"m(\d{{1,9}})(?: {_BEAT})?"
_SIGNS = {"c": "4/4", "common": "4/4", "cut": "2/2", "c|": "2/2", "allabreve": "2/2", "¢": "2/2"}
_MINOR_RULES = ("quality", "cautionary", "flat", "sharp")
_DIVISIONS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 7, 9, 18, 20, 32, 48)


class TaggedLine(NamedTuple):
    number: int
    tag: str
    """In small letters with no spaces. A bar has `_BAR`."""
    text: str


class BarChord(NamedTuple):
    """A numeral in a bar, as a later bar would copy it."""

    within: int
    word: str
    key: Key
    stated: bool
    """Whether a key is written with it. Otherwise a copy takes the key that is then in force."""
    pivot: Key = NO_KEY


def read_romantext(path: Path, theory: Theory, key: Key = NO_KEY) -> Iterator[tuple[Piece, str]]:
    """Each movement, and the name that it gives its score. `key` serves until the file states one."""
    with in_file(path):
        lines = list(_lines(decoded(read_at_most(path, MAX_TEXT_BYTES))))
    starts = [place for place, line in enumerate(lines) if line.tag == "movement"]
    movements = [lines[: starts[0]] + lines[a:b] for a, b in pairwise([*starts, len(lines)])] if starts[1:] else [lines]
    if not (movements := [own for own in movements if any(line.tag == _BAR for line in own)]):
        raise PyharmError(f"{path}: the file has no bars. Write a line for each, like `m1 C: I b3 V`.")
    for number, own in enumerate(movements, 1):
        reader = _Movement(own, LabelTrack(path, theory), key)
        yield replace(reader.piece(), number=number if movements[1:] else None), reader.tags.get("score", "")


def _lines(text: str) -> Iterator[TaggedLine]:
    for number, line in enumerate(text.splitlines(), 1):
        line = " ".join(line.replace("\u200b", "").split())
        if _MEASURE.fullmatch(line):
            yield TaggedLine(number, _BAR, line)
        elif line:
            tag, colon, value = line.partition(":")
            yield TaggedLine(number, re.sub(r"[ _-]", "", tag.lower()) * bool(colon), value.strip() if colon else line)


def beats_before(whole: str | None, part: str | None = None, subpart: str | None = None) -> Fraction:
    """From the digits of a beat. Thirds are rounded, and a third number divides what the second does.

    >>> str(beats_before("2", "66")), str(beats_before("1", "66", "5"))
    ('5/3', '5/6')
    """
    fraction = Fraction(f"0.{part or 0}")
    if part and len(part) > 1:
        near = (Fraction(round(fraction * parts), parts) for parts in _DIVISIONS)
        fraction = next(
            (each for each in near if abs(each - fraction) < Fraction(1, 10 ** min(len(part), 6))), fraction
        )
    return int(whole or 1) - 1 + fraction + Fraction(f"0.{subpart or 0}") / fraction.denominator


class _Movement:
    def __init__(self, lines: Sequence[TaggedLine], track: LabelTrack, key: Key) -> None:
        self.lines, self.track, self.theory, self.key = lines, track, track.theory, key
        self.tags: dict[str, str] = {}
        self.bars: list[NumberedBar] = []
        self.entries: dict[int, list[tuple[str, Meter, list[BarChord]]]] = {}
        """By a bar's number, each ending's letter, metre and numerals."""
        self.meter, self.beat = Meter(4, 4), Meter(4, 4).beat_ticks
        self.beats: dict[Meter, int] = {}
        self.minor = {"sixthminor": "cautionary", "seventhminor": "cautionary"}
        self.last: BarChord | None = None
        self.stated, self.where = False, ""
        self.start: tuple[int, int, int] | None = None
        self.marks: list[tuple[TaggedLine, int]] = []
        """The tags that name a place, each with the number of bars before it."""

    def piece(self) -> Piece:
        for place, line in enumerate(self.lines):
            self.where = f"line {line.number}"
            try:
                self._line(line, place)
            except TheoryError:
                raise
            except (PyharmError, ValueError) as cause:
                remedy = ". Correct the bar numbers or the Start lines." * isinstance(cause, ValueError)
                raise PyharmError(f"{self.track.path}, {self.where}: {cause}{remedy}") from cause
        for line, bars_before in self.marks:
            self._mark(line, bars_before)
        segments, tags = self.track.segments(self.bars[-1].stop if self.bars else 0), self.tags
        with in_file(self.track.path):
            grid, home = grid_of(self.bars), self.theory.key(tags["homekey"]) if "homekey" in tags else NO_KEY
        return Piece(
            grid,
            home=home or implied_home(segments),
            segments=segments,
            file=str(self.track.path),
            title=next(filter(None, map(tags.get, ("title", "piece", "work", "madrigal"))), None),
            composer=tags.get("composer"),
            analyst=tags.get("analyst"),
        )

    def _line(self, line: TaggedLine, place: int) -> None:
        if line.tag == _BAR:
            self._measure(line.text)
        elif line.tag == "timesignature":
            self._time_signature(line.text, place)
        elif line.tag in self.minor:
            rule = line.text.lower()
            harmonic = "flat" if line.tag == "sixthminor" else "sharp"
            synonyms = {"courtesy": "cautionary", "raised": "sharp", "lowered": "flat", "harmonic": harmonic}
            rule = synonyms.get(rule, rule)
            if rule not in _MINOR_RULES:
                raise PyharmError(f"{line.text!r} is no rule for minor. Choose from {', '.join(_MINOR_RULES)}.")
            self.minor[line.tag] = rule
        elif line.tag in ("cadence", "exactly"):
            self.marks.append((line, len(self.bars)))
        elif line.tag == "start" and (found := re.fullmatch(rf"{_PLACE} at (-?\d{{1,9}}(?:\.\d+)?)", line.text)):
            within = round(beats_before(*found.groups()[1:4]) * self.beat)
            self.start = int(found[1]), in_ticks(float(found[5])) - within, within
        elif not line.tag and re.match(rf"{_BEAT} |\d+ ", line.text) and self.bars:
            self.track.warn(self.where, "this line names no bar, and is passed over. Start it like `m12`.")
        elif line.text:
            self.tags[line.tag] = line.text

    def _time_signature(self, text: str, place: int) -> None:
        """A bar of 3/8 is one beat and 6/8 is two, unless they are `slow`, or the beats that follow show that."""
        signature = text.lower().replace(" ", "")
        pace, signature = (signature[:4], signature[4:]) if signature.startswith(("slow", "fast")) else ("", signature)
        signature = _SIGNS.get(signature, signature)
        if re.fullmatch(r"\d{1,3}(\+\d{1,3})+/\d+", signature):
            counts, unit = signature.split("/")
            signature = f"{sum(map(int, counts.split('+')))}/{unit}"
        self.meter = meter = Meter.parse(signature)
        lines = takewhile(lambda line: line.tag != "timesignature", self.lines[place + 1 :])
        beats = (int(beat[0]) for line in lines if line.tag == _BAR for beat in re.findall(f" {_BEAT}", line.text))
        grouped = meter.compound or (meter.count == 3 and (meter.unit >= 8 or pace == "fast"))
        if grouped and not pace and max(beats, default=0) > meter.count // 3 + meter.compound:
            pace = "slow"
        self.beat = self.beats[meter] = meter.bar_ticks // meter.count * (3 if grouped and pace != "slow" else 1)

    def _measure(self, text: str) -> None:
        first, letter, last, _, body = _MEASURE.fullmatch(text).groups()  # type: ignore[union-attr]
        if body.lower().startswith("var"):
            return
        if not body.startswith("="):
            if last:
                raise PyharmError("a range of bars can only repeat another. Write it like `m5-8 = m1-4`.")
            self._bar(int(first), letter, self.meter, list(self._entries(body.partition(" = ")[0])))
            return
        if not (source := re.match(rf"= ?m?{_BARS[1:]}", body)):
            raise PyharmError("the bars to repeat are not named. Write it like `m5-8 = m1-4`.")
        count = int(last or first) - int(first) + 1
        if count < 1 or count != int(source[3] or source[1]) - int(source[1]) + 1:
            raise PyharmError("the two ranges have different lengths. Correct one.")
        for place in range(count):
            self._copy(int(first) + place, letter, int(source[1]) + place, source[2] or source[4] or "")

    def _entries(self, body: str) -> Iterator[BarChord]:
        """A pivot is read in the key that it leaves. A later numeral on the same beat adds nothing else."""
        within, waiting, after = 0, None, -1
        for word in label_words(body):
            if beat := re.fullmatch(f"{_BEAT}[:.]?", word):
                within = round(beats_before(*beat.groups()) * self.beat)
            elif re.fullmatch(f"{KEY_WORD}:", word):
                self.key, self.stated = written_key(word[:-1], self.theory), True
            elif waiting and waiting.within == within and self._reads(waiting.word):
                if not self.stated and word != waiting.word:
                    self.track.warn(
                        self.where, f"{word!r} has no beat of its own, and is passed over. Add one, like b3."
                    )
                waiting, self.stated = waiting._replace(pivot=self.key), False
            elif not max(after, 0) <= within < self.meter.bar_ticks:
                self.track.warn(
                    self.where, f"{word!r} is on a beat outside the bar or out of order, and is passed over."
                )
            else:
                if not self.key:
                    self.key = Key.on_c("major")
                    self.track.warn(self.where, "no key is given, so C major is assumed. Write one like `G:`.")
                if waiting:
                    yield waiting
                waiting, self.stated, after = BarChord(within, word, self.key, self.stated), False, within
        if waiting:
            yield waiting

    @property
    def _notations(self) -> tuple[tuple[str, ...], ...]:
        return ("romantext", *self.minor.values()), TYPED

    def _reads(self, word: str) -> bool:
        return bool(self.theory.read_label(word, self.key, *self._notations))

    def _copy(self, number: int, letter: str, source: int, ending: str) -> None:
        self._skip_to(number)
        if not (endings := self.entries.get(source)):
            raise PyharmError(f"bar {source} has not come yet, so it cannot be repeated. Correct the number.")
        _, meter, entries = next((each for each in endings if each[0] == ending), endings[0])
        copies = []
        for entry in entries:
            copies.append(entry if entry.stated or entry.pivot else entry._replace(key=self.key))
            self.key = entry.pivot or copies[-1].key
        self._bar(number, letter, meter, copies)

    def _skip_to(self, number: int) -> None:
        """The last chord goes on through any bars that are not written."""
        while self.bars and not self.start and (last := self.bars[-1]).number + 1 < number:
            self._bar(last.number + 1, "", last.meter, [])

    def _bar(self, number: int, letter: str, meter: Meter, entries: list[BarChord]) -> None:
        """A line that takes up its bar again, from a later beat, is the rest of that bar."""
        if not entries and not self.last:
            return
        self._skip_to(number)
        earlier = self.entries.setdefault(number, [])
        same = bool(earlier and entries) and (self.bars[-1].number, earlier[-1][0]) == (number, letter)
        if same and not self.start and entries[0].within > earlier[-1][2][-1].within:
            earlier[-1][2].extend(entries)
        else:
            if self.start and self.start[0] == number:
                add_bar(self.bars, number, meter, *self.start[1:])
            elif not self.bars:
                add_bar(self.bars, number, meter, -entries[0].within if number == 0 else 0, entries[0].within)
            else:
                add_bar(self.bars, number, meter)
            held = [self.last._replace(within=0)] if self.last and not (entries and entries[0].within == 0) else []
            earlier.append((letter, meter, held + entries))
        self.start, self.last = None, earlier[-1][2][-1]
        for entry in entries:
            self.track.add(self.bars[-1].origin + entry.within, entry.word, entry.key, self.where, *self._notations)

    def _mark(self, line: TaggedLine, bars_before: int) -> None:
        """Of bars that share a number, a tag means the last before it."""
        where, found = f"line {line.number}", re.fullmatch(rf"(.+?),? (?:at )?{_PLACE}", line.text)
        order = [*reversed(self.bars[:bars_before]), *self.bars[bars_before:]]
        if not found or not (bar := next((each for each in order if each.number == int(found[2])), None)):
            self.track.warn(where, f"this names no place in the piece. Write it like `{line.tag.title()}: … m8 b1`.")
            return
        tick = bar.origin + round(beats_before(*found.groups()[2:]) * self.beats.get(bar.meter, bar.meter.beat_ticks))
        if line.tag == "exactly":
            self._exactly(tick, *found[1].partition(" in ")[::2])
        elif cadence := self.theory.label_cadence(found[1]):
            self.track.cadences[max(tick, bar.start)] = cadence
        else:
            self.track.warn(where, f"there is no cadence {found[1]!r}. Correct it, or add --theory.")

    def _exactly(self, tick: int, numeral: str, key_name: str) -> None:
        """It counts only while the bar still has what pyharm wrote for it, and the theory knows its mode."""
        theory, written = self.theory, self.track.chords.get(tick)
        if not written or key_name.partition(" ")[2] not in theory.modes:
            return
        key = theory.key(key_name)
        if (named := theory.read_label(numeral, key, TYPED)) and theory.romantext_key(key) == written[0]:
            word = theory.romantext_word(Segment(0, 0, key, named.chord, None, named.numeral))
            if theory.read_label(word, written[0], *self._notations) == written[1]:
                self.track.chords[tick] = key, named
