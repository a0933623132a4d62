"""Notes as a MIDI file holds them, before their timing is tidied."""

from dataclasses import dataclass, field

from pyharm.arrays import Ints
from pyharm.piece import KeySignature


@dataclass(frozen=True, slots=True, eq=False)
class Performance:
    """A row for each note, in no order. Times are in pyharm's ticks."""

    pitch: Ints
    onset: Ints
    offset: Ints
    """When the key came up."""
    damped: Ints
    """When the sustain pedal let the note go: the offset, if the pedal was up."""
    part: Ints
    """Numbers each pair of track and channel, from 0."""
    grain: int
    """The length of one of the file's own ticks."""
    key_signatures: dict[int, KeySignature] = field(default_factory=dict)
