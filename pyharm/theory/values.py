"""What a theory says of keys and chord types, as plain values."""

from typing import NamedTuple


class Key(NamedTuple):
    tonic: str
    """Such as "F#" or "Bb"."""
    mode: str
    semitone: int
    """The tonic's distance above C."""
    sharps: int
    """The key signature; negative for flats."""

    def __str__(self) -> str:
        return f"{self.tonic} {self.mode}"


class ChordType(NamedTuple):
    name: str
    quality: str
    """The triad under any seventh; otherwise the type's own name."""
    semitones: tuple[int, ...]
    """Above the root: the root itself, the third, the fifth and so on."""

    def tones(self, root: int) -> tuple[int, ...]:
        return tuple((root + semitone) % 12 for semitone in self.semitones)
