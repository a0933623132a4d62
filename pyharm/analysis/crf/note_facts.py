"""Plain facts about each note in each step where it sounds.

prolog/harmony/analysis/facts.pl says what each fact means. Its values are matched with those here by name.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pyharm.analysis.crf.timeline import OFFBEAT, SILENT, Timeline, over_spans
from pyharm.arrays import Ints

Names = tuple[str | int, ...]
YES_NO: Names = ("no", "yes")
SEMITONES: Names = tuple(range(12))
LENGTHS: Names = ("short", "step", "beat", "long")
_IN_STEP: Names = ("before", "with", "after")
_MELODIC: Names = (*range(-5, 6), "none")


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


def _moment(line: Timeline) -> Ints:
    """The moment at which each slice of a note begins."""
    note, step = line.slices
    return np.maximum(np.searchsorted(line.moments, line.notes.onset)[note], line.step_moment[step])


def _place(line: Timeline) -> Ints:
    sound, pitch = line.at_moment.at(_moment(line)), line.pitch[line.slices[0]]
    lowest, highest = pitch == sound.lowest, pitch == sound.highest
    return np.select([lowest & highest, lowest, highest], [0, 1, 3], 2)


def _depth(line: Timeline) -> Ints:
    note, step = line.slices
    steps, lowest = np.arange(len(line)), line.within_step.lowest
    beat = np.minimum.reduceat(lowest, line.beat_edges[:-1])[line.beat]
    near = np.minimum(beat, over_spans(np.minimum, lowest, *line.clip(steps, steps - 2, steps + 3), SILENT))
    depth: Ints = (line.pitch[note] == np.array([lowest[step], beat[step], near[step]])).sum(axis=0)
    return depth


def _melodic(line: Timeline, side: int) -> Ints:
    semitones = line.melody[side]
    return np.where(semitones == SILENT, 11, np.clip(semitones, -5, 5) + 5)[line.slices[0]]


def note_lengths(line: Timeline) -> Ints:
    """For each note: shorter than a step, than a beat, than two beats, or none of these."""
    step, ticks = line.onset_step, line.notes.offset - line.notes.onset
    beat = line.beat_length[line.beat[step]]
    lengths: Ints = (ticks >= np.array([np.diff(line.edges)[step], beat, 2 * beat])).sum(axis=0)
    return lengths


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
    classes = line.at_moment.classes[_moment(line)]
    above = (classes | classes << 12) >> line.pitch[line.slices[0]] % 12
    clash: Ints = (above & 0b110 != 0) + 2 * (above & 0b110000000000 != 0)
    return clash


def _above_bass(line: Timeline) -> Ints:
    semitones: Ints = (line.pitch[line.slices[0]] - line.at_moment.lowest[_moment(line)]) % 12
    return semitones


NOTE_FACTS = {
    "starts": Feature(lambda line: _in_step(line, line.notes.onset, 0), _IN_STEP),
    "ends": Feature(lambda line: _in_step(line, line.notes.offset, 1), _IN_STEP),
    "place": Feature(_place, ("alone", "bass", "inner", "top")),
    "depth": Feature(_depth, ("none", "step", "beat", "near")),
    "from": Feature(lambda line: _melodic(line, 0), _MELODIC),
    "to": Feature(lambda line: _melodic(line, 1), _MELODIC),
    "length": Feature(lambda line: note_lengths(line)[line.slices[0]], LENGTHS),
    "stressed": Feature(_stress, YES_NO),
    "clash": Feature(_clash, ("none", "above", "below", "both")),
    "above_bass": Feature(_above_bass, SEMITONES),
}
