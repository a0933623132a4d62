"""The plan of phrases and pins that follows from what a user asks of a new piece."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from pyharm.analysis.pins import Pin
from pyharm.compose.schemata import cadence_chords, schema_chords, split_schemata
from pyharm.errors import PyharmError, check_choice
from pyharm.io.progression_text import HELD, chord_words
from pyharm.model.tokens import token
from pyharm.options import CompositionOptions
from pyharm.piece import Chord, Key
from pyharm.score.metre import Meter, lay_grid
from pyharm.theory.client.composition import Cadence, LocalKey, SetChord
from pyharm.theory.client.voices import VOICES
from pyharm.theory.theory import Theory

STYLES = ("rules", "paper")
RESOLUTION = "pinned_chords_resolve"


class Fixed(NamedTuple):
    """A chord that the user put on some beats. Pitches are semitones above the tonic."""

    name: str
    beats: range
    numeral: str
    chord: Chord
    sounding: Chord
    """The same, except in V(64), where the tonic's six-four sounds."""
    needed: frozenset[int]
    """The tones that must be heard."""
    triads: tuple[Chord, ...]
    """What the rules read: its own triad or, for a cadential six-four, that or else the dominant."""
    goals: tuple[Chord, ...]
    """Where it tends, if anywhere."""
    top: int | None = None
    """The note of the tune, if a schema or a cadence asks for one."""
    in_pattern: bool = False


class Phrase(NamedTuple):
    name: str
    start: int
    arrival: int
    """The beat on which its cadence arrives, in its last bar."""
    closes: tuple[Cadence, ...]
    """The model chooses among them. With none, the phrase may end in any way."""
    final: bool


class Limit(NamedTuple):
    """Some beats, and the only triads that they may have."""

    name: str
    beats: range
    triads: frozenset[Chord]


class Moves(NamedTuple):
    """How the chord may go on to one beat."""

    changes: bool
    """Whether it must."""
    refused: frozenset[tuple[Chord, Chord]]
    """Each triad, and one that may not follow it."""


Outline = Sequence[tuple[int, Sequence[Cadence]]]
"""For each phrase, its bars and the ways in which it ends unless the user asks for another."""


def usual_outline(key: Key, meter: Meter, bars: int, phrase_bars: int, theory: Theory) -> Outline:
    lengths = theory.phrase_lengths(bars, meter.beats, phrase_bars)
    return [(each, theory.phrase_cadences(key.mode, n, len(lengths))) for n, each in enumerate(lengths, 1)]


@dataclass(frozen=True)
class Plan:
    key: Key
    meter: Meter
    bars: int
    request: CompositionOptions
    """Without its seed and count, so that equal plans can share their constraints."""
    fixed: tuple[Fixed, ...]
    banned: tuple[tuple[str, Chord], ...]
    phrases: tuple[Phrase, ...]
    limits: tuple[Limit, ...] = ()
    moves: tuple[Moves, ...] = ()
    """For each beat, if there are any."""

    @classmethod
    def of(cls, request: CompositionOptions, key: Key, meter: Meter, outline: Outline, theory: Theory) -> "Plan":
        bars = sum(length for length, _ in outline)
        check_choice("style", request.style, STYLES)
        closes, schemata = split_schemata(request.phrases, theory)
        phrases = _phrases(replace(request, phrases=tuple(closes)), key, meter, outline, theory)
        pins = [_pin(text, key, meter, phrases, theory) for text in request.pins]
        closing = [list(_cadence(number, phrase, meter, theory)) for number, phrase in enumerate(phrases, 1)]
        for number, name in schemata.items():
            pins += _schema(name, number, key, meter, phrases, closing, theory)
        pins += chain(*closing)
        fixed = (*_opening(request.opening, key, bars * meter.beats, theory), *pins)
        _check_overlaps(fixed, meter)
        words = (word for ban in request.bans for word in chord_words(ban))
        banned = tuple((f"the ban on {word}", token(_chord(word, key, theory), 0, "triads")) for word in words)
        return cls(key, meter, bars, replace(request, seed=None, count=1), fixed, banned, phrases)

    @property
    def beats(self) -> range:
        return range(self.bars * self.meter.beats)

    @cached_property
    def pinned(self) -> dict[int, Fixed]:
        """By beat."""
        return {beat: fixed for fixed in self.fixed for beat in fixed.beats}

    def phrase_at(self, beat: int) -> Phrase:
        return next(phrase for phrase in reversed(self.phrases) if phrase.start <= beat)


def _chord(numeral: str, key: Key, theory: Theory) -> Chord:
    chord = theory.read_numeral(numeral, Key.on_c(key.mode))
    if not chord:
        raise PyharmError(f"{numeral!r} is not a numeral. Write one like V65/V, N6, Ger65 or V(64).")
    return chord


def _fixed(name: str, beats: range, numeral: str, key: Key, theory: Theory) -> Fixed:
    chord, (goals, six_four, tones) = _chord(numeral, key, theory), theory.pin_needs(key.mode, numeral)
    if len(needed := frozenset({chord.bass or 0, *tones})) > len(VOICES):
        raise PyharmError(f"{numeral} has {len(needed)} notes to sound, in four voices. Choose another inversion.")
    triads = six_four or (token(chord, 0, "triads"),)
    root, chord_type, *_ = triads[0] if six_four else chord
    return Fixed(
        name, beats, numeral, chord, theory.chord(root or 0, chord_type or "", chord.bass), needed, triads, goals
    )


def _pin(text: str, key: Key, meter: Meter, phrases: Sequence[Phrase], theory: Theory) -> Fixed:
    pin = Pin.split(text, "Write BAR:BEAT=NUMERAL, as in 7:2=V7.")
    ends, value = [phrase.arrival // meter.beats + 1 for phrase in phrases], pin.numeral or ""
    beats = pin.beats(lay_grid({0: meter}, 0, ends[-1] * meter.bar_ticks), "The new piece")
    if not theory.read_numeral(value, Key.on_c(key.mode)) and _is_close(value, key, theory):
        raise PyharmError(
            f"The pin {text!r} names no chord, but a key or cadence. {_phrase_of(pin.last[0], value, ends)}"
        )
    return _fixed(f"the pin {text}", range(beats[0], beats[-1] + 1), value, key, theory)


def _schema(
    name: str,
    number: int,
    key: Key,
    meter: Meter,
    phrases: Sequence[Phrase],
    closing: Sequence[Sequence[Fixed]],
    theory: Theory,
) -> Iterator[Fixed]:
    if not 1 <= number <= len(phrases):
        raise PyharmError(f"'{number}={name}' names none of the {len(phrases)} phrases. Write one like \"1={name}\".")
    phrase = phrases[number - 1]
    stop = min([phrase.arrival - theory.schema_gap(), *(fixed.beats.start for fixed in closing[number - 1])])
    for beats, chord in schema_chords(name, range(phrase.start, stop), key, meter, theory):
        yield set_chord(f"the {name} of phrase {number}", beats, chord, key.mode, 0, theory)


def _cadence(number: int, phrase: Phrase, meter: Meter, theory: Theory) -> Iterator[Fixed]:
    """Where the model chooses among closes, it is held only to their triads."""
    if len(phrase.closes) == 1 and not phrase.final:
        (close,) = phrase.closes
        for beats, chord in cadence_chords(close, range(phrase.start, phrase.arrival), meter, theory):
            fixed = set_chord(f"the {close.name} of phrase {number}", beats, chord, close.mode, close.tonic, theory)
            yield fixed._replace(goals=())


def set_chord(name: str, beats: range, chord: SetChord, mode: str, tonic: int, theory: Theory) -> Fixed:
    """A chord of a pattern, in the key whose `tonic` is so many semitones above the piece's."""
    fixed = _fixed(name, beats, chord.numeral, Key.on_c(mode), theory)
    if chord.bass is None:
        fixed = fixed._replace(sounding=fixed.sounding._replace(bass=None), needed=frozenset())
        fixed = fixed if len(fixed.triads) > 1 else fixed._replace(chord=fixed.sounding)
    elif chord.bass != fixed.chord.bass:  # a pedal
        pedal, needed = fixed.sounding._replace(bass=chord.bass), fixed.needed - {fixed.chord.bass} | {chord.bass}
        fixed = fixed._replace(chord=pedal, sounding=pedal, needed=needed)
    return fixed._replace(
        chord=fixed.chord.transposed(tonic),
        sounding=fixed.sounding.transposed(tonic),
        needed=frozenset((tone + tonic) % 12 for tone in fixed.needed),
        triads=tuple(triad.transposed(tonic) for triad in fixed.triads),
        goals=tuple(goal.transposed(tonic) for goal in fixed.goals),
        top=None if chord.top is None else (chord.top + tonic) % 12,
        in_pattern=True,
    )


def _opening(text: str | None, key: Key, beats: int, theory: Theory) -> list[Fixed]:
    words = chord_words(text or "")
    if words[:1] == [HELD] or len(words) > beats:
        raise PyharmError(f"The opening must start with a chord, and last at most the piece's {beats} beats.")
    starts = [beat for beat, word in enumerate(words) if word != HELD]
    return [
        _fixed("the opening", range(*span), words[span[0]], key, theory) for span in pairwise([*starts, len(words)])
    ]


def _check_overlaps(fixed: Sequence[Fixed], meter: Meter) -> None:
    first: dict[int, Fixed] = {}
    for chord in fixed:
        for beat in chord.beats:
            other = first.setdefault(beat, chord)
            if other.sounding != chord.sounding:
                raise PyharmError(
                    f"At bar {beat // meter.beats + 1}, {other.name} and {chord.name} cannot both hold. "
                    "Give each beat one chord."
                )


def _phrases(
    request: CompositionOptions, key: Key, meter: Meter, outline: Outline, theory: Theory
) -> tuple[Phrase, ...]:
    ends, room = list(accumulate(length for length, _ in outline)), theory.cadence_room()
    asked: dict[int, list[str]] = {}
    for number, close in (_numbered(text, ends) for text in request.phrases):
        asked.setdefault(number, []).append(close)
    phrases = []
    for number, (before, end, (_, usual)) in enumerate(zip([0, *ends], ends, outline), 1):
        final, arrival = number == len(ends), (end - 1) * meter.beats + theory.cadence_beat(meter.beats) - 1
        rule = "final_cadence" if final else "phrase_cadences"
        if number in asked:
            close = ":".join(asked[number])
            name, (local, cadence) = f"the phrase {number}={close}", _close(close, key, theory)
            closes = _narrowed(usual, local, cadence, (0, key.mode), theory)
            final &= closes == tuple(usual)
        else:
            name = f"the rule {rule}"
            closes = tuple(usual) if request.obeys(rule) and arrival >= room else ()
        phrases.append(Phrase(name, before * meter.beats, arrival, closes, final))
    return tuple(phrases)


def _narrowed(
    usual: Sequence[Cadence], key: LocalKey | None, cadence: str | None, home: LocalKey, theory: Theory
) -> tuple[Cadence, ...]:
    """The usual closes that fit what was asked, or else just what was asked."""
    fitting = tuple(close for close in usual if key in (None, close[:2]) and cadence in (None, close.name))
    return fitting or (
        Cadence(*(key or home), cadence or (usual[-1].name if key == home and usual else theory.default_cadence())),
    )


def _numbered(text: str, ends: Sequence[int]) -> tuple[int, str]:
    """Split NUMBER=CLOSE. `ends` has each phrase's last bar."""
    found = re.fullmatch(r"\s*(\d{1,9})\s*=\s*(\S.*)", text)
    if not found or not 1 <= int(found[1]) <= len(ends):
        advice = 'Write one like "1=HC" or "1=F major:PAC".'
        if found and 1 <= int(found[1]) <= ends[-1]:
            advice = _phrase_of(int(found[1]), found[2], ends)
        raise PyharmError(f"{text!r} names none of the {len(ends)} phrases. {advice}")
    return int(found[1]), found[2]


def _phrase_of(bar: int, close: str, ends: Sequence[int]) -> str:
    before = bisect_left(ends, bar)
    first = [0, *ends][before] + 1
    return f'Phrase {before + 1} is bars {first}-{ends[before]}: write --phrase "{before + 1}={close}".'


def _is_close(text: str, home: Key, theory: Theory) -> bool:
    with suppress(PyharmError):
        return any(_close(text, home, theory))
    return False


def _close(text: str, home: Key, theory: Theory) -> tuple[LocalKey | None, str | None]:
    """Read KEY, CADENCE or KEY:CADENCE. The key may be a numeral."""
    known = {name.lower(): name for name in theory.composable_cadences()}
    keys, cadences = set[LocalKey](), set[str]()
    for part in map(str.strip, re.split("[:,]", text)):
        chord = theory.read_numeral(part, Key.on_c(home.mode))
        if part.lower() in known:
            cadences.add(known[part.lower()])
        elif chord and chord.quality in theory.tonic_modes:
            keys.add((chord.root or 0, theory.tonic_modes[chord.quality]))
        else:
            try:
                named = theory.key(part)
            except PyharmError as cause:
                raise PyharmError(
                    f"{part!r} is no key and no cadence. The cadences are {', '.join(known.values())}. "
                    f"The schemata are {', '.join(theory.schema_names())}."
                ) from cause
            keys.add(local_key(named, home))
    if len(keys) > 1 or len(cadences) > 1:
        raise PyharmError(f"A phrase cannot end in all of {text!r}. Give it one key and one cadence at most.")
    return min(keys, default=None), min(cadences, default=None)


def local_key(key: Key, home: Key) -> LocalKey:
    return (key.semitone - home.semitone) % 12, key.mode
