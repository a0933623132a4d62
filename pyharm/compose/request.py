"""What a user asks of a new piece, and the plan of phrases and pins that follows from it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pyharm.analysis.naming import read_numeral
from pyharm.analysis.pins import Pin
from pyharm.corpus.typed import HELD, chord_words
from pyharm.errors import PyharmError, check_choice
from pyharm.score.metre import Meter, lay_grid
from pyharm.theory.theory import Theory
from pyharm.theory.values import Key

STYLES = ("rules", "paper")
Triad = tuple[int, str]
"""Semitones above the tonic, and a quality."""


@dataclass(frozen=True)
class Request:
    """Each field has the meaning of the command's option of that name."""

    style: str = "rules"
    pins: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    opening: str | None = None
    without: tuple[str, ...] = ()
    max_copy: int | None = None


class Fixed(NamedTuple):
    """A chord that the user put on some beats."""

    name: str
    beats: tuple[int, ...]
    root: int
    quality: str
    form: str
    bass: int


class Close(NamedTuple):
    tonic: int
    """Semitones above the piece's."""
    mode: str
    cadence: str


class Phrase(NamedTuple):
    name: str
    start: int
    arrival: int
    """The beat on which its cadence arrives: the last downbeat."""
    closes: tuple[Close, ...]
    """The model chooses among them. With none, the phrase may end in any way."""
    final: bool


@dataclass(frozen=True)
class Plan:
    key: Key
    meter: Meter
    bars: int
    request: Request
    fixed: tuple[Fixed, ...]
    banned: tuple[tuple[str, Triad], ...]
    phrases: tuple[Phrase, ...]

    @classmethod
    def of(cls, request: Request, key: Key, meter: Meter, bars: int, phrase_bars: int, theory: Theory) -> "Plan":
        check_choice("style", request.style, STYLES)
        fixed = (*_opening(request.opening, key, bars * meter.beats, theory), *_pins(request, key, meter, bars, theory))
        words = (word for ban in request.bans for word in chord_words(ban))
        banned = tuple((f"the ban on {word}", _chord(word, key, theory)[:2]) for word in words)
        return cls(key, meter, bars, request, fixed, banned, _phrases(request, key, meter, bars, phrase_bars, theory))


def _chord(numeral: str, key: Key, theory: Theory) -> tuple[int, str, str, int]:
    chord = read_numeral(theory, numeral, 0, key.mode)
    if not chord:
        raise PyharmError(f"{numeral!r} is not a numeral. Write one like V65/V.")
    return chord


def _pins(request: Request, key: Key, meter: Meter, bars: int, theory: Theory) -> list[Fixed]:
    fixed = []
    for text in request.pins:
        pin = Pin.parse(text, theory)
        if not pin.numeral:
            raise PyharmError(
                f'The pin {text!r} names a key. Choose the key of a phrase, as in --phrase "2={pin.key}".'
            )
        beats = pin.beats(lay_grid({0: meter}, 0, bars * meter.bar_ticks), "The new piece")
        fixed.append(Fixed(f"the pin {text}", tuple(beats.tolist()), *_chord(pin.numeral, key, theory)))
    return fixed


def _opening(text: str | None, key: Key, beats: int, theory: Theory) -> list[Fixed]:
    words = chord_words(text or "")
    if words[:1] == [HELD] or len(words) > beats:
        raise PyharmError(f"The opening must start with a chord, and last at most the piece's {beats} beats.")
    fixed: list[Fixed] = []
    for beat, word in enumerate(words):
        chord = fixed[-1][2:] if word == HELD else _chord(word, key, theory)
        fixed.append(Fixed("the opening", (beat,), *chord))
    return fixed


def _phrases(request: Request, key: Key, meter: Meter, bars: int, length: int, theory: Theory) -> tuple[Phrase, ...]:
    """A last phrase with no room for a cadence before its last downbeat joins the one before."""
    ends, room = [*range(length, bars, length), bars], theory.ask("cadence_room")
    if len(ends) > 1 and (ends[-1] - ends[-2] - 1) * meter.beats < room:
        del ends[-2]
    asked = dict(_asked(text, key, len(ends), theory) for text in request.phrases)
    phrases = []
    for number, (before, end) in enumerate(zip([0, *ends], ends), 1):
        final, arrival = number == len(ends), (end - 1) * meter.beats
        rule = "final_cadence" if final else "phrase_cadences"
        usual = [Close(*close) for close in theory.ask_each("all_phrase_closes", [(key.mode, number, len(ends))])[0]]
        if number in asked:
            name, local, cadence = asked[number]
            closes = _narrowed(usual, local, cadence, (0, key.mode), theory)
            final &= closes == tuple(usual)
        else:
            name = f"the rule {rule}"
            closes = () if request.style == "paper" or rule in request.without or arrival < room else tuple(usual)
        phrases.append(Phrase(name, before * meter.beats, arrival, closes, final))
    return tuple(phrases)


def _narrowed(
    usual: Sequence[Close], key: tuple[int, str] | None, cadence: str | None, home: tuple[int, str], theory: Theory
) -> tuple[Close, ...]:
    """The usual closes that fit what was asked, or else just what was asked."""
    fitting = tuple(close for close in usual if key in (None, close[:2]) and cadence in (None, close.cadence))
    return fitting or (
        Close(*(key or home), cadence or (usual[-1].cadence if key == home else theory.ask("default_cadence"))),
    )


def _asked(
    text: str, home: Key, phrases: int, theory: Theory
) -> tuple[int, tuple[str, tuple[int, str] | None, str | None]]:
    """Read NUMBER=KEY, NUMBER=CADENCE or NUMBER=KEY:CADENCE. The key may be a numeral."""
    found = re.fullmatch(r"\s*(\d{1,9})\s*=\s*(\S.*)", text)
    if not found or not 1 <= int(found[1]) <= phrases:
        raise PyharmError(f'{text!r} names none of the {phrases} phrases. Write one like "1=HC" or "1=F major:PAC".')
    cadences = {name.lower(): name for name in theory.ask("all_close_names")}
    key = cadence = None
    for part in map(str.strip, re.split("[:,]", found[2])):
        chord = read_numeral(theory, part, 0, home.mode)
        if part.lower() in cadences:
            cadence = cadences[part.lower()]
        elif chord and chord[1] in theory.tonic_modes:
            key = chord[0], theory.tonic_modes[chord[1]]
        else:
            try:
                named = theory.key(part)
            except PyharmError as cause:
                raise PyharmError(
                    f"{part!r} is no key and no cadence. The cadences are {', '.join(cadences.values())}."
                ) from cause
            key = (named.semitone - home.semitone) % 12, named.mode
    return int(found[1]), (f"the phrase {text}", key, cadence)
