"""The words of the language of harmony."""

from typing import NamedTuple

from pyharm.analysis.reading import Beat, Reading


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
        return cls(beat.root, (beat.chord_type if normal_form == "sevenths" else None) or beat.quality)


class Progression(NamedTuple):
    """What a model keeps of a piece."""

    name: str | None
    mode: str
    meter: str
    pickup: tuple[Harmony, ...]
    bars: tuple[tuple[Harmony, ...], ...]

    @classmethod
    def of(cls, reading: Reading, normal_form: str) -> "Progression":
        bars = [tuple(Harmony.of(beat, normal_form) for beat in bar) for bar in reading.bars()]
        pickup = bars.pop(0) if reading.beats[0].bar == 0 and len(bars) > 1 else ()
        return cls(reading.title or reading.file, reading.mode, reading.meter, pickup, tuple(bars))
