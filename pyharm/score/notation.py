"""What the readers of notated formats return, and the work that they share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pyharm.errors import PyharmError
from pyharm.piece import KeySignature
from pyharm.score.limits import LONGEST_BEAT, check_beats, check_notes
from pyharm.score.metre import Meter
from pyharm.score.notes import NO_NOTES, QUARTER, Note, Notes


@dataclass(frozen=True, slots=True, eq=False)
class Notation:
    """A piece before its bars are laid. The fields are those of `Piece`."""

    notes: Notes
    time_signatures: dict[int, Meter]
    title: str | None
    composer: str | None
    key_signatures: Mapping[int, KeySignature] = field(default_factory=dict)
    chord_symbols: Mapping[int, tuple[int, ...]] = field(default_factory=dict)


def join_ties(heads: Iterable[tuple[Note, bool]], across_staves: bool = False) -> Notes:
    """Make one note of each chain of ties, from noteheads and whether a tie leads on from each.

    A tie that leads to no note of its pitch is passed over.
    """
    notes: list[Note] = []
    waiting: dict[tuple[int, int, int], list[int]] = {}
    for head, tied_on in sorted(heads, key=lambda pair: (*pair[0][1:3], pair[0].pitch, pair[0].staff, pair[1])):
        if head.offset <= head.onset or not 0 <= head.pitch < 128:
            continue
        staff = 0 if across_staves else head.staff
        if tied := waiting.get((staff, head.pitch, head.onset)):
            index = tied.pop()
            notes[index] = notes[index]._replace(offset=head.offset, fermata=notes[index].fermata or head.fermata)
        else:
            index = len(notes)
            notes.append(head)
        if tied_on:
            waiting.setdefault((staff, head.pitch, head.offset), []).append(index)
    if not notes:
        raise PyharmError(NO_NOTES)
    check_notes(len(notes))
    check_beats(max(max(note.offset, -note.onset) for note in notes) // (LONGEST_BEAT * QUARTER))
    return Notes.of(*zip(*notes))
