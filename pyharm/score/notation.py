"""What the readers of notated formats return, and the work that they share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pyharm.errors import PyharmError
from pyharm.score.limits import LONGEST_BEAT, check_beats, check_notes
from pyharm.score.marks import Marks
from pyharm.score.metre import Meter
from pyharm.score.notes import NO_NOTES, QUARTER, VOICES_A_STAFF, Notes


@dataclass(frozen=True, slots=True, eq=False)
class Notation:
    notes: Notes
    signatures: dict[int, Meter]
    title: str | None
    composer: str | None
    marks: Marks = field(default_factory=Marks)


class Head(NamedTuple):
    """One written note. Times are in ticks."""

    onset: int
    offset: int
    pitch: int
    staff: int
    tied_on: bool
    """A tie leads from it to the next note."""
    voice: int = 0
    """Within the staff."""


def join_ties(heads: Iterable[Head]) -> Notes:
    """Make one note of each chain of ties. A tie that leads to no note of its pitch is passed over."""
    rows: list[list[int]] = []
    waiting: dict[tuple[int, int, int], list[list[int]]] = {}
    for onset, offset, pitch, staff, tied_on, voice in sorted(heads):
        if offset <= onset or not 0 <= pitch < 128:
            continue
        if tied := waiting.get((staff, pitch, onset)):
            row = tied.pop()
            row[2] = offset
        else:
            rows.append(row := [pitch, onset, offset, staff * VOICES_A_STAFF + voice % VOICES_A_STAFF])
        if tied_on:
            waiting.setdefault((staff, pitch, offset), []).append(row)
    if not rows:
        raise PyharmError(NO_NOTES)
    check_notes(len(rows))
    check_beats(max(max(offset, -onset) for _, onset, offset, _ in rows) // (LONGEST_BEAT * QUARTER))
    return Notes.of(*zip(*rows))
