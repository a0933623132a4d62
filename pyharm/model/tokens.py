"""The words of the language of harmony."""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import index
from pathlib import PurePath
from typing import Any, NamedTuple

from pyharm.analysis.reading import Beat, Reading
from pyharm.score.metre import Meter


class Harmony(NamedTuple):
    """A root in semitones above the tonic and a chord type, or the bare tones of a harmony left unconverted."""

    root: int | None
    chord_type: str | None
    tones: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return f"{self.root}:{self.chord_type}" if self.chord_type else "+".join(map(str, self.tones))

    @classmethod
    def parse(cls, text: str) -> "Harmony":
        """
        >>> Harmony.parse("7:major").root, Harmony.parse("0+2+7").tones
        (7, (0, 2, 7))
        """
        numbers, _, chord_type = text.partition(":")
        semitones = tuple(map(int, numbers.split("+")))
        if not all(0 <= semitone < 12 for semitone in semitones):
            raise ValueError(f"{text!r} is not a harmony")
        return cls(semitones[0], chord_type) if chord_type else cls(None, None, semitones)

    @classmethod
    def of(cls, beat: Beat, normal_form: str) -> "Harmony":
        if beat.root is None:
            return cls(None, None, beat.tones or ())
        return _named(beat.root, (beat.chord_type if normal_form == "sevenths" else None) or beat.quality)


_named = cache(Harmony)
_parsed = cache(Harmony.parse)


@lru_cache(maxsize=1 << 16)
def _shared(bar: tuple[Harmony, ...]) -> tuple[Harmony, ...]:
    """Most bars recur, and a large corpus holds one copy of each."""
    return bar


@lru_cache(maxsize=1 << 16)
def _parsed_bar(words: tuple[str, ...]) -> tuple[Harmony, ...]:
    return tuple(map(_parsed, words))


@lru_cache(maxsize=1 << 12)
def _words(bar: tuple[Harmony, ...]) -> tuple[str, ...]:
    return tuple(map(repr, bar))


class Progression(NamedTuple):
    """What a model keeps of a piece."""

    file: str | None
    """Without its folder."""
    mode: str
    meter: str
    pickup: tuple[Harmony, ...]
    bars: tuple[tuple[Harmony, ...], ...]
    closes: tuple[int, ...] = ()
    """The bars, counting from 1, in which a cadence ends a phrase before the last."""

    @classmethod
    def of(cls, reading: Reading, normal_form: str) -> "Progression":
        bars = [_shared(tuple([Harmony.of(beat, normal_form) for beat in bar])) for bar in reading.bars()]
        pickup = bars.pop(0) if reading.beats[0].bar == 0 and len(bars) > 1 else ()
        closes = sorted(reading.closing_bars())
        file = reading.file and PurePath(reading.file).name
        return cls(file, reading.mode, reading.meter, pickup, tuple(bars), tuple(closes))

    @classmethod
    def barred(cls, harmonies: Sequence[Harmony], mode: str, meter: Meter) -> "Progression":
        """A harmony a beat, from a downbeat on."""
        bars = (tuple(harmonies[start : start + meter.beats]) for start in range(0, len(harmonies), meter.beats))
        return cls(None, mode, str(meter), (), tuple(bars))

    @classmethod
    def parse(cls, stored: dict[str, Any]) -> "Progression":
        bars = tuple(map(_parsed_bar, map(tuple, stored["bars"])))
        if not bars or not all(bars):
            raise ValueError("a piece is empty")
        file, meter = None if stored["file"] is None else str(stored["file"]), str(Meter.parse(stored["meter"]))
        pickup, closes = _parsed_bar(tuple(stored["pickup"])), tuple(map(index, stored["closes"]))
        return cls(file, str(stored["mode"]), meter, pickup, bars, closes)

    def stored(self) -> dict[str, Any]:
        """As a model's file holds it."""
        return self._asdict() | {"pickup": _words(self.pickup), "bars": list(map(_words, self.bars))}

    def beats(self) -> int:
        return len(self.pickup) + sum(map(len, self.bars))

    def harmonies(self) -> list[Harmony]:
        return [harmony for bar in (self.pickup, *self.bars) for harmony in bar]
