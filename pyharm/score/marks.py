"""What a file says of its keys and chords, apart from its notes."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Marks:
    """By tick. Each holds until the next."""

    keys: Mapping[int, tuple[int, str | None]] = field(default_factory=dict)
    """A key signature's sharps, negative for flats, and its mode if it names one."""
    chords: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """The MIDI pitches of a chord symbol, from the root up. "No chord" has none."""
