"""A given line cut into steps, each of which takes one chord."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pyharm.score.metre import Grid
from pyharm.score.notes import Note
from pyharm.score.voices import Line
from pyharm.theory.theory import Theory

OFF_BEAT = "off_beat"


class ChordStep(NamedTuple):
    """A beat or part of one, or the whole last note of a phrase, with any echo of it. Times are in ticks."""

    onset: int
    offset: int
    notes: tuple[Note, ...]
    """The given note as it starts, or in a rest the one before; then any that follow within it."""
    row: int
    """Of its beat."""
    stress: str
    """As beat_stress/3 has it, or OFF_BEAT."""
    phrase: int
    """From 0."""
    place: int
    """How many steps of its phrase come before it."""
    left: int
    """And how many after."""

    @property
    def pitch(self) -> int:
        return self.notes[0].pitch

    @property
    def struck(self) -> bool:
        return self.notes[0].onset == self.onset


def stress_at(tick: int, grid: Grid, theory: Theory) -> str:
    row = int(grid.beat_at(tick))
    return theory.beat_stress(int(grid.bar_beats[row]), int(grid.beat[row])) if grid.onset[row] == tick else OFF_BEAT


def steps_of(
    line: Line, ends: Collection[int], grid: Grid, theory: Theory, cuts: Iterable[int] = ()
) -> list[ChordStep]:
    """`ends` are the indices of the notes that end phrases. A step also starts at each tick of `cuts`.

    All rest between phrases, unless a cut lies there.
    """
    beats, onsets, extra = grid.onset.tolist(), [note.onset for note in line], sorted(cuts)
    steps = []
    for phrase, (before, last) in enumerate(pairwise([-1, *sorted(ends)])):
        start, stop = onsets[before + 1], line[last].offset
        arrival = onsets[last - (last > before + 2 and _echoes(line[last - 1], line[last], grid, theory))]
        following = onsets[last + 1] if last + 1 < len(line) else grid.end
        if _within(extra, stop, following):
            stop = following
        times = sorted({start, *_within(beats, start, arrival), arrival, *_within(extra, start, stop)})
        for place, (onset, offset) in enumerate(pairwise([*times, stop])):
            notes = tuple(line[bisect_right(onsets, onset) - 1 : bisect_left(onsets, offset)])
            row, left = bisect_right(beats, onset) - 1, len(times) - 1 - place
            steps.append(ChordStep(onset, offset, notes, row, stress_at(onset, grid, theory), phrase, place, left))
    return steps


def _echoes(first: Note, last: Note, grid: Grid, theory: Theory) -> bool:
    """Whether a phrase's last note only repeats the one on which it has arrived."""
    return (
        (first.pitch, first.offset, False) == (last.pitch, last.onset, last.fermata)
        and first.offset - first.onset >= last.offset - last.onset
        and theory.echoes_close(stress_at(first.onset, grid, theory), stress_at(last.onset, grid, theory))
    )


def _within(ticks: Sequence[int], start: int, stop: int) -> Sequence[int]:
    return ticks[bisect_left(ticks, start) : bisect_left(ticks, stop)]
