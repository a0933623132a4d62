"""Plain facts about each note in each step where it sounds.

prolog/harmony/analysis/facts.pl says what each fact means. Its values are matched with those here by name.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.timeline import OFFBEAT, SILENT, Spans, Timeline
from pyharm.arrays import Ints, kept

Names = tuple[str | int, ...]
YES_NO: Names = ("no", "yes")
SEMITONES: Names = tuple(range(12))
LENGTHS: Names = ("short", "step", "beat", "long")
_IN_STEP: Names = ("before", "with", "after")
MELODIC: Names = (*range(-5, 6), "none")


class Candidates(NamedTuple):
    """Names that the theory supplies: those in `first`, and then its candidates for a stage."""

    stage: str
    first: Names = ()


class Feature(NamedTuple):
    """How a fact is measured. `function` gives each value as its place in `values`."""

    function: Callable[..., Ints]
    values: Names | Candidates
    parameters: tuple[Names | Candidates, ...] = ()
    """What each of the fact's other arguments may be. `function` takes a candidate by number, and others as named."""


def _in_step(line: Timeline, times: Ints, edge: int) -> Ints:
    note, step = line.slices
    order: Ints = np.sign(times[note] - line.edges[step + edge]) + 1
    return order


def _place(line: Timeline) -> Ints:
    sound, moment, pitch = line.at_moment, line.slice_moment, line.pitch[line.slices[0]]
    place: Ints = np.array([2, 1, 3, 0])[(pitch == sound.lowest[moment]) + 2 * (pitch == sound.highest[moment])]
    return place


def _matches(line: Timeline, pitches: Iterable[Ints]) -> Ints:
    """How many of these, which have an entry for each step, are the note's own pitch."""
    note, step = line.slices
    own = line.pitch[note]
    matches: Ints = reduce(np.add, ((own == each[step]).view(np.int8) for each in pitches))
    return matches


def _depth(line: Timeline) -> Ints:
    steps, lowest = np.arange(len(line)), line.within_step.lowest
    beat = np.minimum.reduceat(lowest, line.beat_edges[:-1])[line.beat]
    around = Spans.of(*line.clip(steps, steps - 2, steps + 3), len(line))
    near = np.minimum(beat, line.sound_table(np.minimum, "lowest", SILENT, False).over(around))
    return _matches(line, (lowest, beat, near))


@kept
def _melodic(line: Timeline, side: int) -> Ints:
    semitones = line.melody[side]
    return np.where(semitones == SILENT, 11, np.clip(semitones, -5, 5) + 5).astype(np.int8)[line.slices[0]]


def _stress(line: Timeline) -> Ints:
    """The end of a piece counts as a downbeat, whatever piece follows it on the timeline."""
    end = line.edges[line.piece_edges[line.note_piece + 1]]

    def weakness(ticks: Ints) -> Ints:
        step = np.minimum(np.searchsorted(line.edges, ticks, side="right") - 1, len(line) - 1)
        past, size = ticks - line.edges[step], np.diff(line.edges)[step]
        within = np.where(past == 0, line.metre[step], OFFBEAT + 1 + (2 * past != size))
        return np.where(ticks == end, 0, within)

    return (weakness(line.notes.onset) < weakness(line.notes.offset)).astype(np.int8)[line.slices[0]]


def _clash(line: Timeline) -> Ints:
    classes = line.at_moment.classes[line.slice_moment]
    above = (classes | classes << 12) >> line.pitch[line.slices[0]] % 12
    clash: Ints = (above & 0b110 != 0) + 2 * (above & 0b110000000000 != 0)
    return clash


def _above_bass(line: Timeline) -> Ints:
    semitones: Ints = (line.pitch[line.slices[0]] - line.at_moment.lowest[line.slice_moment]) % 12
    return semitones


def _lowest_in(line: Timeline) -> Ints:
    runs = line.half_bars, (line.bar, line.bar_edges)
    return _matches(line, (np.minimum.reduceat(line.within_step.lowest, edges[:-1])[run] for run, edges in runs))


def _doubled(line: Timeline) -> Ints:
    note, step = line.slices
    place = 12 * step + line.pitch[note] % 12
    lowest = np.full(12 * len(line), SILENT)
    np.minimum.at(lowest, place, line.pitch[note])
    doubles: Ints = (line.pitch[note] > lowest[place]).astype(np.int8)
    return doubles


NOTE_FACTS = {
    "lowest_in": Feature(_lowest_in, ("none", "half_bar", "bar")),
    "recurs": Feature(lambda line: line.in_figure[line.slices[0]], YES_NO),
    "doubles": Feature(_doubled, YES_NO),
    "starts": Feature(lambda line: _in_step(line, line.notes.onset, 0), _IN_STEP),
    "ends": Feature(lambda line: _in_step(line, line.notes.offset, 1), _IN_STEP),
    "place": Feature(_place, ("alone", "bass", "inner", "top")),
    "depth": Feature(_depth, ("none", "step", "beat", "near")),
    "from": Feature(lambda line: _melodic(line, 0), MELODIC),
    "to": Feature(lambda line: _melodic(line, 1), MELODIC),
    "length": Feature(lambda line: line.note_lengths[line.slices[0]], LENGTHS),
    "stressed": Feature(_stress, YES_NO),
    "clash": Feature(_clash, ("none", "above", "below", "both")),
    "above_bass": Feature(_above_bass, SEMITONES),
}
