"""The fields and the music of one tune, read into voices."""

import re
from fractions import Fraction

from pyharm.errors import PyharmError
from pyharm.io.abc import fields
from pyharm.io.abc.fields import Setting
from pyharm.io.abc.music import Head, ParsedTune
from pyharm.io.abc.signs import DECORATIONS, SHORTHANDS, Sign, annotation, tempo
from pyharm.io.abc.text import as_xml
from pyharm.io.abc.tunes import MUSIC, SourceLine
from pyharm.io.abc.values import multiplier
from pyharm.io.abc.voice import VoiceReader
from pyharm.io.chord_symbols import harmony_xml
from pyharm.score.limits import check_notes

LENGTH = r"[0-9]{0,9}(?:/[0-9]{0,9}){0,6}"
NOTE = re.compile(rf"(__|\^\^|=|[_^](?:[0-9]?/[0-9]{{0,2}})?|)([A-Ga-g])([,']*)({LENGTH})([,']*)(-?)")
NUMBERS = r"[1-9][0-9]?(?:[,-][1-9][0-9]?){0,20}"
TOKENS = {
    "note": NOTE.pattern,
    "space": r"\s+",
    "inline_field": r"\[[A-Za-z]:[^][]*\]",
    "barline": rf"(?:\[\|\]|\.\||(?::{{1,3}} ?)?\[?\|[|\]]*:*|:\]|::+)(?:{NUMBERS})?|\[{NUMBERS}",
    "rest": rf"[zxZX]{LENGTH}",
    "quoted": r'"(?:\\"[AEIOUYaeiouy](?=[^"|]*")|[^"])*"',
    "decoration": r'![^!|\s"]+!|!(?=[^!|"]{0,30}[i-t])[^!|"]{1,30}!|\+[^+|"]{1,30}\+',
    "chord": r'\[(?!"[^"]*" )',  # ["Coda" is a bracket over the staff
    "chord_end": rf"\]{LENGTH}",
    "tuplet": r"\([2-9][0-9]?(?::[0-9]{0,2}){0,2}|\(1[0-9](?::[0-9]{0,2}){0,2}",
    "long_overlay": r"\(&|&&",
    "slur": r"\.?\(|\)",
    "tie": r"\.?-",
    "broken": r">{1,3}|<{1,3}",
    "grace": r"\{/?|\}",
    "overlay": "&",
    "other": ".",
}
"""Each is read by the parser's method of that name."""
TOKEN = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in TOKENS.items()))
STYLES = {"[|]": "none", ".|": "dotted", "|]": "light-heavy", "[|": "heavy-light", "||": "light-light"}
LETTERS_OF_PROSE = 3
"""A line with this many different small letters that mean nothing in ABC is words."""
LARGEST_CHORD = 100


def parse(lines: list[SourceLine]) -> ParsedTune:
    parser = Parser()
    for line in _joined(lines):
        try:
            if line.kind == MUSIC:
                parser.music(line.text)
            else:
                parser.field(line.kind, line.text)
            if line.kind != MUSIC or line.number == lines[-1].number:
                parser.check_closed()
        except PyharmError as cause:
            raise PyharmError(f"at line {line.number}, {cause}") from cause
    parser.tune.voices = {name: bars for name, voice in parser.voices.items() if (bars := voice.finished())}
    return parser.tune


def _joined(lines: list[SourceLine]) -> list[SourceLine]:
    """A field goes on in a +: line, and lyrics also after a backslash."""
    groups: list[list[SourceLine]] = []
    for line in lines:
        last = groups[-1][-1] if groups else line._replace(kind=MUSIC)
        if last.kind != MUSIC and (line.kind == "+" or (line.kind == last.kind == "w" and last.text.endswith("\\"))):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [group[0]._replace(text=" ".join(line.text for line in group)) for group in groups]


class Parser:
    """A sign that stands where it means nothing is passed over, as abc2midi does. One that hides notes is refused."""

    def __init__(self) -> None:
        self.tune = ParsedTune()
        self.default = Setting()
        """What each voice starts with."""
        self.in_header = True
        self.declared: dict[str, list[tuple[str, str]]] = {}
        """The fields that the header gives to each voice."""
        self.voices: dict[str, VoiceReader] = {}
        self.current: VoiceReader | None = None
        self.opening: list[Sign] = []
        self.first_number: int | None = None
        self.shorthands = {letter: f"!{name}!" for letter, name in SHORTHANDS.items()}
        self.heads: list[tuple[Head, Fraction]] | None = None
        """Those of the open chord, with their lengths."""
        self.grace_tag = ""
        self.strays: set[str] = set()
        self.size = 0
        self.readers = {name: getattr(self, name) for name in TOKENS}

    @property
    def voice(self) -> VoiceReader:
        """Music before any V: line is the first voice's."""
        return self.current or self._enter(next(iter(self.declared), "1"))

    def _enter(self, name: str) -> VoiceReader:
        if name not in self.voices:
            setting = self.default
            for letter, text in self.declared.get(name, []):
                setting = fields.with_field(setting, letter, text)
            self.voices[name] = VoiceReader(setting)
            self.voices[name].signs, self.opening = self.opening, []
            self.voices[name].bars[0].number = self.first_number
        self.current = self.voices[name]
        return self.current

    def _grow(self, count: int) -> None:
        self.size += count
        check_notes(self.size)

    def field(self, letter: str, text: str) -> None:
        waiting = self.current.signs if self.current else self.opening
        if letter == "V" and text:
            self._voice_field(*re.split(r"\s+|$", text, maxsplit=1))
        elif letter in "TC" and self.in_header and text:
            (self.tune.titles if letter == "T" else self.tune.composers).append(as_xml(text))
        elif letter == "w" and self.current:
            self.current.sing(text)
        elif letter == "U" and (found := re.match(r"([~H-Wh-w])\s*=\s*(.+)", text)):
            self.shorthands[found[1]] = found[2]
        elif letter == "Q":
            waiting.extend(tempo(text))
        elif letter == "P" and text and not self.in_header:
            waiting.append(Sign("above", f"<rehearsal>{as_xml(text)}</rehearsal>"))
        elif letter == "I" and (found := re.match(r"(?:score|staves)\b(.*)", text)):
            self.tune.score = self.tune.score or found[1]
        elif letter == "I" and (found := re.match(r"(?:measurefirst|setbarnb)[\s=]+([0-9]{1,6})\b", text)):
            self._number_bar(int(found[1]))
        elif letter in "IKLM":
            self._setting_field(letter, text)

    def _number_bar(self, number: int) -> None:
        if self.current:
            self.current.start_due_bar()
            self.current.bars[-1].number = number
        else:
            self.first_number = number

    def _voice_field(self, name: str, text: str) -> None:
        self.tune.options.setdefault(name, {}).update(fields.options(text))
        if self.in_header:
            self.declared.setdefault(name, []).append(("V", text))
        else:
            voice = self._enter(name)
            voice.setting = fields.with_clef(voice.setting, text) if text else voice.setting

    def _setting_field(self, letter: str, text: str) -> None:
        if self.current:
            self.current.setting = fields.with_field(self.current.setting, letter, text)
            if letter == "K":
                self.current.accidentals = {}
        elif self.in_header and self.declared and text.startswith("MIDI"):
            self.declared[next(reversed(self.declared))].append((letter, text))
        else:
            self.default = fields.with_field(self.default, letter, text)
        if letter == "K" and self.in_header:
            self.in_header = False
            self.default = self.default._replace(unit=self.default.unit or fields.default_unit(self.default.time))

    def music(self, text: str) -> None:
        self.strays = set()
        for token in TOKEN.finditer(text):
            self.readers[token.lastgroup or "other"](token[0])
        if self.current and not text.endswith("\\"):
            self.current.end_line()

    def check_closed(self) -> None:
        if self.grace_tag:
            raise PyharmError("grace notes open with { and do not close. Add the }.")
        if self.heads:
            raise PyharmError("a chord opens with [ and does not close. Add the ].")
        self.heads = None

    def note(self, text: str) -> None:
        accidental, letter, marks, length, late_marks, tie = NOTE.findall(text)[0]
        head = self.voice.head(accidental, letter, marks + late_marks)
        head.tie_start = bool(tie) and not self.grace_tag
        if self.heads is None:
            self._add([head], multiplier(length))
        elif len(self.heads) < LARGEST_CHORD:
            self.heads.append((head, multiplier(length)))
        else:
            self.check_closed()

    def _add(self, heads: list[Head], units: Fraction) -> None:
        voice = self.voice
        if self.grace_tag:
            voice.add_grace(heads, min(units / 2, Fraction(4)), self.grace_tag)
        else:
            voice.add(heads, units * voice.setting.unit)

    def chord(self, _: str) -> None:
        self.heads = self.heads or []

    def chord_end(self, text: str) -> None:
        """A chord lasts as long as its first note."""
        heads, self.heads = self.heads, None
        if heads:
            self._add([head for head, _ in heads], heads[0][1] * multiplier(text[1:]))

    def rest(self, text: str) -> None:
        """A Z among the notes of a bar is a slip for z."""
        if self.heads is not None or self.grace_tag:
            return
        voice, hidden, length = self.voice, text[0] in "xX", multiplier(text[1:])
        if text[0] in "ZX" and (voice.now == voice.bars[-1].start or voice.bar_is_due or voice.bar_is_full()):
            voice.bar_is_due = voice.now > voice.bars[-1].start
            for _ in range(max(int(length), 1)):
                self._grow(1)
                voice.add_bar_rest(hidden)
        else:
            self._grow(1)
            voice.add([], length * voice.setting.unit, hidden)

    def space(self, _: str) -> None:
        if self.current and self.heads is None:
            self.current.beamed = False

    def inline_field(self, text: str) -> None:
        self.check_closed()
        self.field(text[1], text[3:-1].strip())

    def barline(self, text: str) -> None:
        self.check_closed()
        voice, line = self.voice, text.rstrip("0123456789,-")
        voice.place_signs()
        voice.end_bar()
        if len(voice.bars) > 1:
            ended = voice.bars[-2]
            ended.backward |= line.startswith(":")
            ended.style = next((STYLES[each] for each in STYLES if each in line), ended.style)
        voice.bars[-1].forward |= line.endswith(":")
        voice.bars[-1].ending = text[len(line) :] or voice.bars[-1].ending

    def quoted(self, text: str) -> None:
        """Of several chord symbols on one note, the first is the chord."""
        if text := text[1:-1].strip():
            signs = self.voice.signs
            first = not any(sign.place == "harmony" for sign in signs[-10:])
            harmony = first and harmony_xml(text)
            signs.append(Sign("harmony", harmony) if harmony else annotation(text))

    def decoration(self, text: str) -> None:
        """Before it marked decorations, +CEG+ was a chord."""
        name = text[1:-1].replace(" ", "")
        notes = [note[0] for note in NOTE.finditer(name)]
        if text[0] == "+" and name not in DECORATIONS and notes and "".join(notes) == name:
            self.chord("[")
            for note in notes:
                self.note(note)
            self.chord_end("]")
        elif sign := DECORATIONS.get(name.lower()):
            self.voice.signs.append(sign)

    def tuplet(self, text: str) -> None:
        notes, in_time_of, count = (int(number or 0) for number in f"{text[1:]}::".split(":")[:3])
        self.voice.start_tuplet(notes, in_time_of, count)

    def slur(self, text: str) -> None:
        if text == ")":
            self.voice.end_slur()
        else:
            self.voice.start_slur()

    def tie(self, _: str) -> None:
        if self.heads:
            self.heads[-1][0].tie_start = True
        elif not self.grace_tag:
            self.voice.tie()

    def broken(self, text: str) -> None:
        if not self.grace_tag and self.heads is None:
            self.voice.arrows = text

    def grace(self, text: str) -> None:
        self.grace_tag = {"{": "<grace/>", "{/": '<grace slash="yes"/>', "}": ""}[text]

    def overlay(self, _: str) -> None:
        self.check_closed()
        self.voice.overlay()

    def long_overlay(self, text: str) -> None:
        raise PyharmError(f"{text} overlays several bars, which pyharm does not read. Use & in each bar, or a V: line.")

    def other(self, text: str) -> None:
        if meaning := self.shorthands.get(text):
            (self.quoted if meaning[0] == '"' else self.decoration)(meaning)
        elif text == "y":
            self._grow(1)
            self.voice.add_spacer()
        elif text == '"':
            raise PyharmError('a chord symbol or annotation opens with " and does not close. Add the other ".')
        elif text.islower():
            self.strays.add(text)
            if len(self.strays) == LETTERS_OF_PROSE:
                raise PyharmError("there are words among the notes. Put them in quotes, or after a %.")
