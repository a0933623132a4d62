"""What each bar shows: its voices' chords and rests, with their ties, beams and accidentals."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pyharm.io.transcription.sheet import Sheet
from pyharm.io.transcription.values import Value, WrittenBar, note_values
from pyharm.score.notes import QUARTER, Note


class WrittenChord(NamedTuple):
    """A chord or, with no notes, a rest. A note that outlasts the value is tied."""

    value: Value
    notes: Sequence[Note]
    beams: Sequence[str] = ()


class Voice(NamedTuple):
    part: int
    events: Sequence[WrittenChord]
    alone: bool
    """Whether it has the staff to itself."""


class WrittenMeasure(NamedTuple):
    bar: WrittenBar
    voices: Sequence[Voice]
    """From the top down. Each fills the bar, and each staff has at least one."""
    accidentals: set[Note]
    """The notes that need one."""


def cut_into_measures(sheet: Sheet) -> Iterator[WrittenMeasure]:
    starts = [bar.start for bar in sheet.bars]
    held: list[list[Note]] = [[] for _ in starts]
    for note in sheet.notes:
        for index in range(bisect_right(starts, note.onset) - 1, bisect_left(starts, note.offset)):
            held[index].append(note)
    signature = sheet.theory.signature_letters(sheet.signature)
    for bar, notes in zip(sheet.bars, held):
        voices, accidentals = [], set()
        for staff in ((3, 2), (1, 0)):
            own = [note for note in notes if note.part in staff]
            used = sorted({note.part for note in own}, reverse=True) or [staff[0]]
            voices += [Voice(part, _events(bar, [n for n in own if n.part == part]), len(used) == 1) for part in used]
            accidentals |= set(_accidentals(bar, own, signature))
        yield WrittenMeasure(bar, voices, accidentals)


def _accidentals(bar: WrittenBar, notes: Sequence[Note], signature: dict[str, int]) -> Iterator[Note]:
    """An accidental holds for its line of the staff until the barline. One tied into the bar is written again."""
    in_force: dict[tuple[str, int], set[int]] = {}
    place = attrgetter("onset", "letter", "octave")
    for (start, *_), together in groupby(sorted(notes, key=place), place):
        group = list(together)
        line, struck = (group[0].letter, group[0].octave), {note.sharps for note in group}
        before = in_force.get(line, {signature[line[0]]})
        if start < bar.start:
            struck |= before
        elif len(struck | before) > 1:
            yield from group
        in_force[line] = struck


def _events(bar: WrittenBar, notes: Sequence[Note]) -> list[WrittenChord]:
    edges = {time for note in notes for time in (note.onset, note.offset) if bar.start < time < bar.stop}
    events = [
        WrittenChord(
            value, sorted((n for n in notes if n.onset <= value.start < n.offset), key=lambda note: note.pitch)
        )
        for value in note_values(bar, edges)
    ]
    meter = bar.meter
    span = meter.beat_ticks
    if span < QUARTER and not meter.compound:
        span = meter.bar_ticks if meter.count == 3 else QUARTER

    def beam(event: WrittenChord) -> object:
        value = event.value
        return ((value.start - bar.origin) // span, value.tuplet) if event.notes and value.flags else value

    return [event for _, group in groupby(events, beam) for event in _beamed(list(group))]


def _beamed(group: Sequence[WrittenChord]) -> Iterator[WrittenChord]:
    if len(group) == 1:
        yield group[0]
        return
    flags = [0, *(event.value.flags for event in group), 0]
    for before, event, after in zip(flags, group, flags[2:]):
        hook = "backward hook" if before else "forward hook"
        kinds = {(True, True): "continue", (True, False): "end", (False, True): "begin", (False, False): hook}
        yield event._replace(beams=[kinds[before > level, after > level] for level in range(event.value.flags)])
