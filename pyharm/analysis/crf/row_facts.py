"""Plain facts about each row of a view: what sounds around it, and what has been decided.

prolog/harmony/analysis/facts.pl says what each fact means. Its values are matched with those here by name.
"""

import numpy as np
from numpy.typing import ArrayLike

from pyharm.analysis.crf.note_facts import LENGTHS, SEMITONES, YES_NO, Candidates, Measure, Names, note_lengths
from pyharm.analysis.crf.timeline import METRES, SILENT, over_spans
from pyharm.analysis.crf.windows import NO_MEMBER, WINDOWS, View
from pyharm.arrays import Floats, Ints
from pyharm.score.notes import QUARTER

_WINDOW: Names = tuple(WINDOWS)
_PITCHES: Names = (*SEMITONES, "none")
_MEMBERS: Names = ("root", "third", "fifth", "seventh", "ninth", "none")


def _band(values: Ints | Floats, limits: ArrayLike) -> Ints:
    """How many of the limits each value reaches."""
    return np.asarray(np.searchsorted(limits, values, side="right"))


def _count(view: View, per_step: Ints, window: str) -> Ints:
    start, stop = view.span(window)
    sums = np.concatenate([[0], np.cumsum(per_step)])
    count: Ints = sums[stop] - sums[start]
    return count


def _attacks(view: View) -> Ints:
    """How many times in each step something is struck."""
    line = view.line
    return np.bincount(line.onset_step[np.diff(line.notes.onset, prepend=-1) > 0], minlength=len(line))


def _activity(view: View, window: str) -> Ints:
    """Attacks in the window, against the piece's average."""
    line, attacks = view.line, _attacks(view)
    start, stop = view.span(window)
    usual = (np.add.reduceat(attacks, line.piece_edges[:-1]) / line.steps_in)[line.piece[view.start]]
    return _band(_count(view, attacks, window) / np.maximum(stop - start, 1) / usual, [0.01, 0.6, 0.9, 1.3])


def _pace(view: View) -> Ints:
    line = view.line
    per_beat = np.add.reduceat(_attacks(view), line.piece_edges[:-1]) / line.beats_in
    return _band(per_beat, [1.6, 2.4, 3.5])[line.piece[view.start]]


def _struck(view: View) -> Ints:
    line = view.line
    on_time = line.onset_step[line.notes.onset == line.edges[line.onset_step]]
    return np.minimum(np.bincount(on_time, minlength=len(line)), 3)[view.start]


def _outer_length(view: View, pitches: Ints) -> Ints:
    """The length of the note with that pitch that is struck as each row starts; 4 if there is none."""
    line = view.line
    step = line.onset_step
    chosen = (line.notes.onset == line.edges[step]) & (line.pitch == pitches[step])
    lengths = np.full(len(line), 4)
    lengths[step[chosen]] = note_lengths(line)[chosen]
    return lengths[view.start]


def _bass_motion(view: View) -> Ints:
    now, before = view.lowest("start"), view.lowest("previous_step")
    distance = abs(now - before)
    size = np.minimum(distance % 12, -distance % 12)
    held = _outer_length(view, view.line.at_step.lowest) == 4
    return np.where(held, 0, np.where(before == SILENT, 5, _band(size, [1, 3, 5]) + 1))


def _new_notes(view: View, window: str) -> Ints:
    fresh = view.classes("start") & ~view.classes(window)
    return _band(np.bitwise_count(fresh), [1, 2])


def _falls(view: View, window: str, semitones: int) -> Ints:
    line = view.line
    note, step = line.slices
    falling = np.isin(line.melody[1], (-1, -2))[note]
    classes = np.zeros(len(line), dtype=np.int64)
    np.bitwise_or.at(classes, step[falling], 1 << line.pitch[note[falling]] % 12)
    return view.holds(over_spans(np.bitwise_or, classes, *view.span(window), 0), semitones)


def _beats(view: View, window: str) -> Ints:
    start, stop = view.span(window)
    beats = np.append(view.line.beat, view.line.beat[-1] + 1)
    return _band(beats[stop] - beats[start], [1, 2, 3, 5, 9, 17])


def _habit(view: View) -> Ints:
    """How often the chord changes at this place in the other bars nearby."""
    line = view.line
    changes = np.diff(view.draft.chord_runs[0], prepend=-1)
    bar_steps = np.diff(line.bar_edges)[line.bar[view.start]]
    others = view.start + bar_steps * np.array([-4, -3, -2, -1, 1, 2, 3, 4])[:, None]
    inside = np.less(*line.clip(view.start, others, others + 1))
    return _band(
        (changes.take(others, mode="clip") * inside).sum(0) / np.maximum(inside.sum(0), 1), [0.1, 0.35, 0.65, 0.9]
    )


def _arrives(view: View) -> Ints:
    last_beat, _ = view.span("previous_beat")
    return (view.span("chord")[0] > last_beat).astype(np.int8)


def _prevalence(view: View, kind: int, semitones: int) -> Ints:
    """The share of the piece's steps that have this quality of chord on that root."""
    line, chord = view.line, view.draft["chord"]
    wanted = chord // 12 == kind
    counts = np.bincount((12 * line.piece + (chord - semitones) % 12)[wanted], minlength=12 * len(line.pieces))
    shares = _band(counts.reshape(-1, 12) / line.steps_in[:, None], [0.03, 0.08, 0.14, 0.2, 0.28])
    rows = line.piece[view.start]
    return shares[rows] if view.anchor is None else shares[rows, view.anchor, None]


def _pitch_of(view: View, question: str, window: str) -> Ints:
    return view.above_anchor(view.first(view.draft[question] % 12, window, SILENT))


def _degree(view: View, question: str) -> Ints:
    return -_pitch_of(view, question, "step") % 12


def _member(view: View, pitch: Ints) -> Ints:
    """Which member of each row's chord a pitch is, or NO_MEMBER."""
    return np.where(abs(pitch) == SILENT, NO_MEMBER, view.draft.member(pitch, view.start))


def _lowest_member(view: View, window: str) -> Ints:
    lowest = view.draft.lowest_members[window in ("start", "chord_start")]
    return _member(view, over_spans(np.minimum, lowest, *view.span(window), SILENT))


def _gap(view: View, window: str) -> Ints:
    """How far the lowest note as the row starts lies above the lowest in the window."""
    now, there = view.lowest("start"), view.lowest(window)
    return np.where((now == SILENT) | (there == SILENT), 5, _band(now - there, [0, 1, 3, 8]))


def _beat_unit(view: View) -> Ints:
    return _band(view.line.beat_length[view.line.beat[view.start]], np.array([1, 1.5, 2]) * QUARTER)


def _heard(view: View, window: str, semitones: int) -> Ints:
    return view.holds(view.classes(window), semitones)


def _quality(view: View, window: str) -> Ints:
    return view.first(view.draft["chord"] // 12 + 1, window, 0)


def _form(view: View, window: str) -> Ints:
    return view.first(view.draft["form"] + 1, window, 0)


def _inversion(view: View, window: str) -> Ints:
    return view.first(view.draft["inversion"], window, NO_MEMBER)


PLACE_FACTS = {
    "metre": Measure(lambda view: view.line.metre[view.start], METRES),
    "bar_beats": Measure(lambda view: np.clip(view.line.bar_beats[view.start], 2, 4) - 2, (2, 3, 4)),
    "beat_unit": Measure(_beat_unit, ("quaver", "crotchet", "dotted", "minim")),
    "pace": Measure(_pace, (1, 2, 3, 4)),
    "texture": Measure(lambda view: np.minimum(view.line.at_step.voices[view.start], 4), (0, 1, 2, 3, 4)),
    "pitch_classes": Measure(lambda view: _band(np.bitwise_count(view.classes("start")), range(1, 7)), (*range(7),)),
    "struck": Measure(_struck, (0, 1, 2, 3)),
    "bass_motion": Measure(_bass_motion, ("held", "same", "step", "third", "fifth", "entry")),
    "bass_length": Measure(lambda view: _outer_length(view, view.line.at_step.lowest), (*LENGTHS, "none")),
    "top_length": Measure(lambda view: _outer_length(view, view.line.at_step.highest), (*LENGTHS, "none")),
}
DECISION_FACTS = {
    "activity": Measure(_activity, ("none", "low", "fair", "usual", "high"), (_WINDOW,)),
    "new_notes": Measure(_new_notes, (0, 1, 2), (_WINDOW,)),
    "bass_gap": Measure(_gap, ("below", "same", "step", "skip", "far", "none"), (_WINDOW,)),
    "beats": Measure(_beats, (0, 1, 2, 3, 5, 9, 17), (_WINDOW,)),
    "quality": Measure(_quality, Candidates("chord", ("none",)), (_WINDOW,)),
    "form": Measure(_form, Candidates("form", ("none",)), (_WINDOW,)),
    "inversion": Measure(_inversion, _MEMBERS, (_WINDOW,)),
    "bass_member": Measure(lambda view, window: _member(view, view.lowest(window)), _MEMBERS, (_WINDOW,)),
    "lowest_member": Measure(_lowest_member, _MEMBERS, (_WINDOW,)),
    "arrives": Measure(_arrives, YES_NO),
    "habit": Measure(_habit, ("never", "seldom", "sometimes", "often", "always")),
    "mode": Measure(lambda view: view.draft["key"][view.start] // 12, Candidates("key")),
    "home_mode": Measure(lambda view: view.draft["home"][view.start] // 12, Candidates("home")),
}
PITCH_FACTS = {
    "heard": Measure(_heard, YES_NO, (_WINDOW, SEMITONES)),
    "falls": Measure(_falls, YES_NO, (_WINDOW, SEMITONES)),
    "bass": Measure(lambda view, window: view.above_anchor(view.lowest(window)), _PITCHES, (_WINDOW,)),
    "top": Measure(lambda view, window: view.above_anchor(view.highest(window)), _PITCHES, (_WINDOW,)),
    "root": Measure(lambda view, window: _pitch_of(view, "chord", window), _PITCHES, (_WINDOW,)),
    "tonic": Measure(lambda view, window: _pitch_of(view, "key", window), _PITCHES, (_WINDOW,)),
    "prevalence": Measure(_prevalence, (0, 3, 8, 14, 20, 28), (Candidates("chord"), SEMITONES)),
    "degree": Measure(lambda view: _degree(view, "key"), SEMITONES),
    "home_degree": Measure(lambda view: _degree(view, "home"), SEMITONES),
}
ROW_FACTS = PLACE_FACTS | DECISION_FACTS | PITCH_FACTS
