"""The values of the fields that say how notes are read: K:, M:, L: and the clefs of K: and V:."""

import re
from fractions import Fraction
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.score.pitch import MODE_SHARPS, signature_alters, spelling

STEPS = "CDEFGAB"
ALTERS = {"__": -2, "_": -1, "=": 0, "^": 1, "^^": 2}
CLEFS = {
    "treble": ("G", 2),
    "soprano": ("C", 1),
    "mezzosoprano": ("C", 2),
    "mezzo": ("C", 2),
    "alto": ("C", 3),
    "tenor": ("C", 4),
    "baritone": ("F", 3),
    "bass": ("F", 4),
    "perc": ("percussion", 3),
    "none": ("none", 2),
    "g": ("G", 2),
    "c": ("C", 3),
    "f": ("F", 4),
}
CLEF_PITCHES = {"G": 32, "C": 28, "F": 24}
"""In steps above C0."""
CLEF = re.compile(rf"({'|'.join(CLEFS)})(?:ussion)?([1-5])?([+-]8|[+-]15)?", re.I)
TONIC = re.compile(r"(?!bass|baritone|clef|cue|alto|exp)([A-Ha-g])([#♯b♭]?)\s*(m(?![a-z=])|[a-z]{3}[a-z]*\b)?", re.I)
OPTION = re.compile(r'([^\s="]+)(?:\s*=\s*("[^"]*"|\S+))?')


class KeyField(NamedTuple):
    sharps: int = 0
    mode: str | None = None
    alters: tuple[int, ...] = (0,) * 7
    """Of each of STEPS. Explicit accidentals make them differ from what `sharps` gives."""


class Time(NamedTuple):
    beats: str
    """Such as 3 or 2+3."""
    beat_type: int
    symbol: str = ""

    @property
    def total(self) -> int:
        return sum(map(int, self.beats.split("+")))

    @property
    def quarters(self) -> Fraction:
        return Fraction(4 * self.total, self.beat_type)


class Clef(NamedTuple):
    sign: str
    line: int
    octaves: int = 0


class Setting(NamedTuple):
    """What is in force at a place in a voice."""

    key: KeyField = KeyField()
    time: Time | None = None
    unit: Fraction = Fraction(0)
    """In quarters. It is 0 until the header gives or implies it."""
    clef: Clef | None = None
    octave: int = 0
    middle: int = 0
    """The octaves by which `middle=` moves the notes on the staff."""
    transpose: int = 0
    midi_transpose: int = 0
    drums: bool = False
    cue: bool = False
    carry: str = "pitch"
    """How far an accidental reaches in its bar: not, octave, or pitch for every octave."""

    @property
    def shift(self) -> int:
        """In octaves, from the typed note to the printed one."""
        return self.octave + self.middle + (self.clef.octaves if self.clef else 0)

    @property
    def transposition(self) -> int:
        """In semitones, from the printed note to its sound. `middle=d transpose=-24` says one thing twice."""
        semitones = self.transpose + self.midi_transpose
        return semitones and semitones - 12 * self.middle

    @property
    def unpitched(self) -> bool:
        return self.drums or (self.clef is not None and self.clef.sign == "percussion")


def signature(sharps: int) -> tuple[int, ...]:
    return tuple(map(signature_alters(sharps).__getitem__, STEPS))


def octave_of(letter: str, marks: str) -> int:
    return 4 + letter.islower() + marks.count("'") - marks.count(",")


def read_time(text: str) -> Time | None:
    """None is free metre."""
    if found := re.search(r"([1-9][0-9]{0,2}(?:\+[0-9]{1,3}){0,20})\)?/([1-9][0-9]{0,2})", text.replace(" ", "")):
        return Time(found[1], int(found[2]))
    return {"C": Time("4", 4, "common"), "C|": Time("2", 2, "cut")}.get(text.upper())


def read_unit(text: str) -> Fraction:
    if not (found := re.match(r"([1-9][0-9]{0,3})(?: */ *([1-9][0-9]{0,3})|$)", text)):
        raise PyharmError(f"{text[:20]!r} is not a note length. Write one such as L:1/8.")
    return Fraction(4 * int(found[1]), int(found[2] or 1))


def default_unit(time: Time | None) -> Fraction:
    return Fraction(1, 4 if time and time.quarters < 3 else 2)


def with_key(setting: Setting, text: str) -> Setting:
    """Apply a K: field, which may give only a clef."""
    key, rest = setting.key, text
    if text[:4].lower() == "none":
        key, rest = KeyField(), text[4:]
    elif text[:2] in ("HP", "Hp"):  # the pipes play F and C sharp, whether or not they are printed
        key, rest = KeyField(2, "mixolydian", signature(2)), text[2:]
    elif found := TONIC.match(text):
        word = (found[3] or "maj").lower()
        mode = next((mode for mode in MODE_SHARPS if mode.startswith("min" if word == "m" else word[:3])), None)
        accidental = {"#": 1, "♯": 1, "": 0}.get(found[2], -1)
        sharps = spelling(found[1].upper().replace("H", "B"), accidental) + MODE_SHARPS[mode or "major"]
        key, rest = KeyField(sharps, mode or "major", signature(sharps)), text[found.end(0 if mode else 2) :]
    elif text and not (CLEF.match(text) or re.search("[=^_]", text)):
        raise PyharmError(f"{text[:20]!r} is not a key. Write one such as K:G, K:F#m or K:Ddor.")
    alters = dict(zip(STEPS, signature(0) if "exp" in rest else key.alters))
    accidentals = re.sub(r"(?<![\w=^])[a-z]\w*\s*=\s*\S+", "", rest)
    for sign, letter in re.findall(r"(__?|=|\^\^?)([A-Ga-g])", accidentals):
        alters[letter.upper()] = ALTERS[sign]
    if (explicit := tuple(alters.values())) != key.alters:
        key = KeyField(sum(explicit), None, explicit)
    return with_clef(setting._replace(key=key), rest)


def options(text: str) -> dict[str, str]:
    """A word with no value has an empty one."""
    return {name.lower(): value.strip('"') for name, value in OPTION.findall(text)}


def with_clef(setting: Setting, text: str) -> Setting:
    """Apply the clef, the transpositions and `cue=` of a K: or V: field."""
    given = options(text)
    for name, value in given.items():
        if found := CLEF.fullmatch(value if name == "clef" else name if len(name) > 3 else ""):
            sign, line = CLEFS[found[1].lower()]
            setting = setting._replace(clef=Clef(sign, int(found[2] or line), int(int(found[3] or 0) / 7)), middle=0)
        elif name == "cue":
            setting = setting._replace(cue=value.lower() in ("on", "1", "true", "yes"))
        elif name in ("octave", "transpose", "t") and re.fullmatch("[+-]?[0-9]{1,2}", value):
            number = int(value)
            setting = setting._replace(octave=number) if name == "octave" else setting._replace(transpose=number)
    if found := re.fullmatch("([A-Ga-g])([,']*)", given.get("middle") or given.get("m", "")):
        return _with_middle(setting, STEPS.index(found[1].upper()) + 7 * octave_of(found[1], found[2]))
    return setting


def _with_middle(setting: Setting, middle: int) -> Setting:
    """Find the clef that has this step on its middle line, trying the voice's own sign first."""
    clef = setting.clef or Clef("", 0)
    if clef.sign in ("percussion", "none"):
        return setting
    usual = [("G", 2), ("F", 4), ("C", 3), ("C", 4), ("C", 1), ("C", 2), ("F", 3), ("G", 1), ("C", 5)]
    for sign, line in sorted(usual, key=lambda each: each[0] != clef.sign):
        octaves, steps = divmod(CLEF_PITCHES[sign] + 2 * (3 - line) - middle, 7)
        if not steps:
            break
    return setting._replace(clef=Clef(sign, line, clef.octaves), middle=octaves)


def with_directive(setting: Setting, text: str) -> Setting:
    """Apply an I: field or a `%%` line, if it bears on pitch."""
    match text.replace("=", " ").split():
        case ["propagate-accidentals", ("not" | "octave" | "pitch") as carry]:
            return setting._replace(carry=carry)
        case ["MIDI", "nobarlines"]:
            return setting._replace(carry="not")
        case ["MIDI", "channel", channel]:
            return setting._replace(drums=channel == "10")
        case ["MIDI", "transpose", semitones] if re.fullmatch("[+-]?[0-9]{1,2}", semitones):
            return setting._replace(midi_transpose=int(semitones))
        case [("clef" | "octave") as name, value]:
            return with_clef(setting, f"{name}={value}")
    return setting


def with_field(setting: Setting, letter: str, text: str) -> Setting:
    """Apply an I:, K:, L:, M: or V: field."""
    if letter == "K":
        return with_key(setting, text)
    if letter == "L":
        return setting._replace(unit=read_unit(text))
    if letter == "M":
        return setting._replace(time=read_time(text))
    return with_clef(setting, text) if letter == "V" else with_directive(setting, text)
