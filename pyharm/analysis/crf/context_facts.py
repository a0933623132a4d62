"""Plain facts about each row of a stage: what sounds around it, and what has been decided.

prolog/harmony/analysis/facts.pl says what each fact means. Its values are matched with those here by name.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

import numpy as np

from pyharm.analysis.crf.note_facts import LENGTHS, MELODIC, NOTE_FACTS, SEMITONES, YES_NO, Candidates, Feature, Names
from pyharm.analysis.crf.timeline import METRES, RAISED, SILENT, SpanTable, Timeline
from pyharm.analysis.crf.windows import NO_MEMBER, WINDOWS, Assignment, Windows, shared
from pyharm.arrays import Bools, Floats, Ints, kept
from pyharm.score.notes import QUARTER, UNSPELLED
from pyharm.score.pitch import semitone

_WINDOW: Names = tuple(WINDOWS)
_PITCHES: Names = (*SEMITONES, "none")
_GAPS: Names = ("below", "same", "step", "skip", "far", "none")
_GAP_EDGES, _NO_GAP = [0, 1, 3, 8], _GAPS.index("none")
_BARS, _PIECE_BARS = (0, 1, 2, 3, 4, 5, 7, 9), (0, 25, 65)
_CHORD_SHARES, _KEY_SHARES = (3, 8, 14, 20, 28), (5, 15, 30, 50)
_MEMBERS: Names = ("root", "third", "fifth", "seventh", "ninth", "none")


def _band(values: Ints | Floats, limits: Iterable[float]) -> Ints:
    """How many of the limits each value reaches."""
    reached = values >= _stacked(values.dtype, values.ndim, *limits)
    bands: Ints = np.add.reduce(reached.view(np.int8), dtype=np.int8)
    return bands


@cache
def _stacked(kind: np.dtype[Any], dimensions: int, *limits: float) -> Ints | Floats:
    """Along a new first axis, and no more precise than values of this kind."""
    return np.array(limits, np.result_type(kind, *limits)).reshape(-1, *[1] * dimensions)


def _struck_in(line: Timeline, chosen: Bools) -> Ints:
    return np.bincount(line.onset_step[chosen], minlength=len(line))


def _broken(line: Timeline) -> Bools:
    """The notes that no step leads to."""
    broken: Bools = (abs(line.melody[0]) > 2) | (line.melody[0] == 0)
    return broken


def _held_fermatas(line: Timeline) -> Ints:
    note, step = line.slices
    return np.bincount(step[line.notes.fermata[note] > 0], minlength=len(line))


_PER_STEP: dict[str, Callable[[Timeline], Ints]] = {
    "notes": lambda line: np.bincount(line.onset_step, minlength=len(line)),
    "attacks": lambda line: line.attacks,
    "parts": lambda line: line.at_step.voices,
    "broken": lambda line: _struck_in(line, _broken(line)),
    "figured": lambda line: _struck_in(line, _broken(line) & line.in_figure),
    "fermatas": _held_fermatas,
}
_AMOUNTS: Names = ("notes", "attacks", "parts", "chords")


@kept
def _amount_totals(line: Timeline, amount: str) -> Ints:
    return np.append(0, _PER_STEP[amount](line).cumsum())


@kept
def _chord_totals(assignment: Assignment) -> Ints:
    return np.append(0, assignment.chord_runs[0] + 1)


def _count(windows: Windows, amount: str, window: str) -> Ints:
    totals = _chord_totals(windows.assignment) if amount == "chords" else _amount_totals(windows.line, amount)
    return windows.within(totals, window)


@shared
def _steps(windows: Windows, window: str) -> Ints:
    """How many the window has, and at least 1."""
    start, stop = windows.span(window)
    return np.maximum(stop - start, 1)


def _mean(windows: Windows, amount: str, window: str) -> Floats:
    return _count(windows, amount, window) / _steps(windows, window)


@kept
def _usual_attacks(windows: Windows) -> Floats:
    line = windows.line
    usual: Floats = np.add.reduceat(line.attacks, line.piece_edges[:-1]) / line.steps_in
    return usual[line.piece[windows.start]]


def _activity(windows: Windows, window: str) -> Ints:
    """Attacks in the window, against the piece's average."""
    return _band(_mean(windows, "attacks", window) / _usual_attacks(windows), [0.01, 0.6, 0.9, 1.3])


def _contrast(windows: Windows, amount: str, window: str, other: str) -> Ints:
    """How much there is to a step in the window, against the other window."""
    here, there = (_mean(windows, amount, each) + 0.1 for each in (window, other))
    return _band(here / there, [0.45, 0.65, 0.87, 1.15, 1.6])


@shared
def _bass_shares(windows: Windows, window: str) -> Ints:
    shares = windows.within(windows.line.bass_totals, window).astype(np.float32)
    shares /= _steps(windows, window).astype(np.float32)[:, None]
    return _band(shares, [0.01, 0.15, 0.3, 0.6]).T.copy()


def _bass_fills(windows: Windows, window: str, semitones: int) -> Ints:
    """The share of the window's steps in which that pitch is the lowest."""
    return windows.at_anchor(_bass_shares(windows, window), semitones)


@kept
def _outer_motions(line: Timeline, voice: str, way: str) -> Ints:
    note, step = line.slices
    outer = line.pitch[note] == (line.at_step.lowest if voice == "bass" else line.at_step.highest)[step]
    motions = np.full(len(line), MELODIC.index("none"))
    motions[step[outer]] = NOTE_FACTS[way].function(line)[outer]
    return motions


def _outer_motion(windows: Windows, voice: str, way: str) -> Ints:
    """How the voice that is lowest or highest as each row starts came to its note, or leaves it."""
    return _outer_motions(windows.line, voice, way)[windows.start]


@kept
def _top_members(assignment: Assignment) -> tuple[Ints, Ints]:
    """From each step on: the first step in which the top voice has a member of the chord, and that member."""
    line = assignment.line
    step = np.arange(len(line)).repeat(np.diff(line.step_moment, append=len(line.moments) - 1))
    members = assignment.member(line.at_moment.highest[:-1], step)
    reached = members < NO_MEMBER
    first = np.append(0, reached.cumsum())[np.append(line.step_moment, len(step))]
    return np.append(step[reached], len(line))[first], np.append(members[reached], NO_MEMBER)[first]


def _top_member(windows: Windows, window: str) -> Ints:
    """The first member of the chord that the top voice reaches in the window, past any appoggiatura or run."""
    (step, member), (start, stop) = _top_members(windows.assignment), windows.span(window)
    return np.where(step[start] < stop, member[start], NO_MEMBER)


def _pace(windows: Windows) -> Ints:
    line = windows.line
    per_beat = np.add.reduceat(line.attacks, line.piece_edges[:-1]) / line.beats_in
    return _band(per_beat, [1.6, 2.4, 3.5])[line.piece[windows.start]]


@kept
def _struck_on_time(line: Timeline) -> Ints:
    return np.minimum(_struck_in(line, line.notes.onset == line.edges[line.onset_step]), 3)


@kept
def _outer_lengths(line: Timeline, voice: str) -> Ints:
    """The length of the lowest or highest note if it is struck as each step starts, and otherwise 4."""
    step, pitches = line.onset_step, line.at_step.lowest if voice == "bass" else line.at_step.highest
    chosen = (line.notes.onset == line.edges[step]) & (line.pitch == pitches[step])
    lengths = np.full(len(line), 4)
    lengths[step[chosen]] = line.note_lengths[chosen]
    return lengths


def _outer_length(voice: str, windows: Windows) -> Ints:
    return _outer_lengths(windows.line, voice)[windows.start]


@shared
def _bass_motion(windows: Windows) -> Ints:
    now, before = windows.lowest("start"), windows.lowest("previous_step")
    distance = abs(now - before) % 12
    size = np.minimum(distance, 12 - distance)
    held = _outer_length("bass", windows) == 4
    return np.where(held, 0, np.where(before == SILENT, 5, _band(size, [1, 3, 5]) + 1))


def _new_notes(windows: Windows, window: str) -> Ints:
    fresh = windows.classes("start") & ~windows.classes(window)
    return _band(np.bitwise_count(fresh), [1, 2])


@kept
def _falling_classes(line: Timeline) -> SpanTable:
    note, step = line.slices
    falling = ((line.melody[1] == -1) | (line.melody[1] == -2))[note]
    classes = np.zeros(len(line), dtype=np.int64)
    np.bitwise_or.at(classes, step[falling], 1 << line.pitch[note[falling]] % 12)
    return SpanTable(np.bitwise_or, classes, 0)


def _falls(windows: Windows, window: str, semitones: int) -> Ints:
    return windows.holds(_falling_classes(windows.line).over(windows.blocks(window)), semitones)


@kept
def _run_totals(line: Timeline, unit: str) -> Ints:
    """For each step, and for the end: how many beats or bars are over."""
    runs = line.beat if unit == "beat" else line.bar
    return np.append(runs, runs[-1] + 1)


def _beats(windows: Windows, window: str) -> Ints:
    return _band(windows.within(_run_totals(windows.line, "beat"), window), [1, 2, 3, 5, 9, 17])


def _habit(windows: Windows) -> Ints:
    """How often the chord changes at this place in the other bars nearby."""
    line = windows.line
    changes = np.diff(_chord_totals(windows.assignment))
    bar_steps = np.diff(line.bar_edges)[line.bar[windows.start]]
    others = windows.start + bar_steps * np.array([-4, -3, -2, -1, 1, 2, 3, 4])[:, None]
    inside = np.less(*windows.clip(others, others + 1))
    return _band(
        (changes.take(others, mode="clip") * inside).sum(0) / np.maximum(inside.sum(0), 1), [0.1, 0.35, 0.65, 0.9]
    )


def _arrives(windows: Windows) -> Ints:
    last_beat, _ = windows.span("previous_beat")
    return (windows.span("chord")[0] > last_beat).astype(np.int8)


@kept
def _shares(assignment: Assignment, stage: str, kind: int) -> Floats:
    """[piece, root or tonic]: the percentage of the steps that have this kind of chord or key."""
    line, (kinds, pitch) = assignment.line, assignment.parts(stage)
    counts = np.bincount((12 * line.piece + pitch)[kinds == kind], minlength=12 * len(line.pieces))
    shares: Floats = 100 * counts.reshape(-1, 12) / line.steps_in[:, None]
    return shares


def _prevalence(stage: str, limits: Iterable[int], windows: Windows, kind: int, semitones: int) -> Ints:
    """The share of the piece's steps that have this kind of chord or key on that root or tonic."""
    shares = _band(_shares(windows.assignment, stage, kind), limits)
    return windows.at_anchor(shares[windows.line.piece[windows.start]].T, semitones)


def _pitch_of(windows: Windows, stage: str, window: str) -> Ints:
    return windows.above_anchor(windows.first(windows.assignment.parts(stage)[1], window, SILENT))


def _degree(windows: Windows, stage: str) -> Ints:
    below = _pitch_of(windows, stage, "step")
    degree: Ints = (12 - below) * (below > 0)
    return degree


def _member(windows: Windows, pitch: Ints) -> Ints:
    """Which member of each row's chord a pitch is, or NO_MEMBER."""
    return windows.assignment.member(pitch, windows.start)


def _lowest_member(windows: Windows, window: str) -> Ints:
    lowest = windows.assignment.lowest_members[window in ("start", "chord_start")]
    return _member(windows, lowest.over(windows.blocks(window)))


@shared
def _gap(windows: Windows, window: str) -> Ints:
    """How far the lowest note as the row starts lies above the lowest in the window."""
    now, there = windows.lowest("start"), windows.lowest(window)
    return np.where((now == SILENT) | (there == SILENT), _NO_GAP, _band(now - there, _GAP_EDGES))


def _beat_unit(windows: Windows) -> Ints:
    return _band(windows.line.beat_length[windows.line.beat[windows.start]], np.array([1, 1.5, 2]) * QUARTER)


def _heard(windows: Windows, window: str, semitones: int) -> Ints:
    return windows.holds(windows.classes(window), semitones)


def _quality(windows: Windows, window: str) -> Ints:
    return windows.first(windows.assignment.parts("chord")[0], window, -1) + 1


def _form(windows: Windows, window: str) -> Ints:
    return windows.first(windows.assignment["form"], window, -1) + 1


def _inversion(windows: Windows, window: str) -> Ints:
    return windows.first(windows.assignment["inversion"], window, NO_MEMBER)


def _fresh(windows: Windows, window: str, other: str) -> Ints:
    return _band(np.bitwise_count(windows.classes(window) & ~windows.classes(other)), [1, 2, 3])


def _sooner(windows: Windows, direction: str, one: int, other: int) -> Ints:
    """Which of two pitches is heard nearer to the row's start: 0 or 1, and 2 for neither, or both at once."""
    waits = windows.waits[direction == "ahead"]
    first, second = (waits[RAISED[semitones % 12]] for semitones in (one, other))
    return windows.at_anchor((first > second) + 2 * (first == second).view(np.int8))


@shared
def _class_counts(windows: Windows, window: str) -> Floats:
    """[pitch class, row]: how many of the window's steps have it, and a little more."""
    return windows.within(windows.line.class_totals, window).T.astype(np.float32, order="C") + 1.5


def _commoner(windows: Windows, window: str, one: int, other: int) -> Ints:
    """How many more of the window's steps have one pitch than the other."""
    first, second = (_class_counts(windows, window)[RAISED[semitones % 12]] for semitones in (one, other))
    return windows.at_anchor(_band(first / second, [1 / 4, 1 / 1.6, 1.6, 4]))


def _written(windows: Windows, semitones: int) -> Ints:
    """Whether the note so far above the anchor is spelled on its sharp side (1) or its flat side (2) in the step."""
    if (windows.line.notes.spelling == UNSPELLED).all():
        return np.zeros(len(windows), dtype=np.int8)
    spelled = windows.line.spelled[windows.start]
    above = np.roll(spelled, -semitones, axis=1)
    side = np.where((spelled == UNSPELLED) | (above == UNSPELLED), 0, 1 + (above < spelled))
    return windows.at_anchor(side.T)


def _fermata(windows: Windows, window: str) -> Ints:
    return np.minimum(_count(windows, "fermatas", window), 1)


def _signature(windows: Windows) -> Ints:
    """The tonic of the major key that has the written signature. That of a MIDI file is too often wrong."""
    line, tonic = windows.line, np.full(len(windows.line), SILENT)
    for number, piece in enumerate(line.pieces):
        for tick, signature in sorted(piece.key_signatures.items()) if piece.notes.spelling[0] != UNSPELLED else ():
            first, last = line.piece_edges[number : number + 2]
            start = max(line.edges.searchsorted(tick + line.shift[number]), first)
            tonic[start:last] = semitone(signature.sharps) - line.origin[number]
    return windows.above_anchor(tonic[windows.start])


def _fewest_parts(windows: Windows, window: str) -> Ints:
    return np.minimum(windows.line.sound_table(np.minimum, "voices", 4, True).over(windows.blocks(window)), 4)


def _top_gap(windows: Windows, window: str) -> Ints:
    """How far the highest note in the window lies above the highest as the row starts."""
    now, there = windows.highest("start"), windows.highest(window)
    return np.where((now == -SILENT) | (there == -SILENT), _NO_GAP, _band(there - now, _GAP_EDGES))


def _repeats(windows: Windows, window: str) -> Ints:
    """Whether the window starts in new music (0), in a repeat that goes on (1), or in one that begins in that bar."""
    first = windows.line.first_time
    again = first < np.arange(len(first))
    return windows.first((again * (1 + (np.diff(first, prepend=0) != 1)))[windows.line.bar], window, 0)


@kept
def _rhythms(line: Timeline) -> Ints:
    return line.bar_rhythm[line.bar]


def _same_rhythm(windows: Windows, window: str, other: str) -> Ints:
    rhythms = _rhythms(windows.line)
    same: Ints = (windows.first(rhythms, window, -1) == windows.first(rhythms, other, -2)).astype(np.int8)
    return same


def _chord_rate(windows: Windows) -> Ints:
    """How many chords begin in six beats of the piece, on average."""
    line = windows.line
    chords = np.diff(windows.assignment.chord_runs[1].searchsorted(line.piece_edges))
    return _band(6 * chords / line.beats_in, [1, 2, 3, 4])[line.piece[windows.start]]


@shared
def _figuration(windows: Windows, window: str) -> Ints:
    """The share of the notes struck in the window that recur, of those that no step leads to."""
    figured, struck = (_count(windows, amount, window) for amount in ("figured", "broken"))
    return _band(figured / (struck + 0.5), [0.3, 0.55, 0.75])


def _hypermetre(windows: Windows) -> Ints:
    line = windows.line
    start = line.piece_edges[line.piece[windows.start]]
    bars: Ints = line.bar[windows.start] - line.bar[start] - (line.metre[start] > 0)
    return bars % 4


def _piece_bars(windows: Windows) -> Ints:
    line = windows.line
    return _band(np.diff(line.bar_edges.searchsorted(line.piece_edges)), _PIECE_BARS[1:])[line.piece[windows.start]]


def _bars(windows: Windows, window: str) -> Ints:
    return _band(windows.within(_run_totals(windows.line, "bar"), window), _BARS[1:])


PLACE_FACTS = {
    "idiom": Feature(lambda windows: np.full(len(windows), windows.line.idiom), Candidates("idiom")),
    "hypermetre": Feature(_hypermetre, (1, 2, 3, 4)),
    "piece_bars": Feature(_piece_bars, _PIECE_BARS),
    "metre": Feature(lambda windows: windows.line.metre[windows.start], METRES),
    "bar_beats": Feature(lambda windows: np.clip(windows.line.bar_beats[windows.start], 2, 4) - 2, (2, 3, 4)),
    "beat_unit": Feature(_beat_unit, ("quaver", "crotchet", "dotted", "minim")),
    "pace": Feature(_pace, (1, 2, 3, 4)),
    "texture": Feature(lambda windows: np.minimum(windows.line.at_step.voices[windows.start], 4), (0, 1, 2, 3, 4)),
    "pitch_classes": Feature(
        lambda windows: _band(np.bitwise_count(windows.classes("start")), range(1, 7)), (*range(7),)
    ),
    "struck": Feature(lambda windows: _struck_on_time(windows.line)[windows.start], (0, 1, 2, 3)),
    "bass_motion": Feature(_bass_motion, ("held", "same", "step", "third", "fifth", "entry")),
    "bass_length": Feature(partial(_outer_length, "bass"), (*LENGTHS, "none")),
    "top_length": Feature(partial(_outer_length, "top"), (*LENGTHS, "none")),
}
DECISION_FACTS = {
    "contrast": Feature(
        _contrast, ("far_less", "less", "rather_less", "same", "more", "far_more"), (_AMOUNTS, _WINDOW, _WINDOW)
    ),
    "same_rhythm": Feature(_same_rhythm, YES_NO, (_WINDOW, _WINDOW)),
    "moves": Feature(_outer_motion, MELODIC, (("bass", "top"), ("from", "to"))),
    "top_member": Feature(_top_member, _MEMBERS, (_WINDOW,)),
    "cadence": Feature(
        lambda windows, window: windows.first(windows.assignment["cadence"], window, 0),
        Candidates("cadence"),
        (_WINDOW,),
    ),
    "chord_rate": Feature(_chord_rate, (0, 1, 2, 3, 4)),
    "figuration": Feature(_figuration, ("none", "some", "much", "all"), (_WINDOW,)),
    "fresh": Feature(_fresh, (0, 1, 2, 3), (_WINDOW, _WINDOW)),
    "fermata": Feature(_fermata, YES_NO, (_WINDOW,)),
    "fewest_parts": Feature(_fewest_parts, (0, 1, 2, 3, 4), (_WINDOW,)),
    "top_gap": Feature(_top_gap, _GAPS, (_WINDOW,)),
    "repeats": Feature(_repeats, ("no", "goes_on", "begins"), (_WINDOW,)),
    "bars": Feature(_bars, _BARS, (_WINDOW,)),
    "activity": Feature(_activity, ("none", "low", "fair", "usual", "high"), (_WINDOW,)),
    "new_notes": Feature(_new_notes, (0, 1, 2), (_WINDOW,)),
    "bass_gap": Feature(_gap, _GAPS, (_WINDOW,)),
    "beats": Feature(_beats, (0, 1, 2, 3, 5, 9, 17), (_WINDOW,)),
    "quality": Feature(_quality, Candidates("chord", ("none",)), (_WINDOW,)),
    "form": Feature(_form, Candidates("form", ("none",)), (_WINDOW,)),
    "inversion": Feature(_inversion, _MEMBERS, (_WINDOW,)),
    "bass_member": Feature(lambda windows, window: _member(windows, windows.lowest(window)), _MEMBERS, (_WINDOW,)),
    "lowest_member": Feature(_lowest_member, _MEMBERS, (_WINDOW,)),
    "arrives": Feature(_arrives, YES_NO),
    "habit": Feature(_habit, ("never", "seldom", "sometimes", "often", "always")),
    "mode": Feature(lambda windows: windows.assignment["key"][windows.start] // 12, Candidates("key")),
    "home_mode": Feature(lambda windows: windows.assignment["home"][windows.start] // 12, Candidates("home")),
}
PITCH_FACTS = {
    "bass_fills": Feature(_bass_fills, ("none", "little", "some", "much", "most"), (_WINDOW, SEMITONES)),
    "sooner": Feature(_sooner, ("first", "second", "neither"), (("behind", "ahead"), SEMITONES, SEMITONES)),
    "written": Feature(_written, ("none", "sharp", "flat"), (SEMITONES,)),
    "signature": Feature(_signature, _PITCHES),
    "heard": Feature(_heard, YES_NO, (_WINDOW, SEMITONES)),
    "falls": Feature(_falls, YES_NO, (_WINDOW, SEMITONES)),
    "bass": Feature(lambda windows, window: windows.above_anchor(windows.lowest(window)), _PITCHES, (_WINDOW,)),
    "top": Feature(lambda windows, window: windows.above_anchor(windows.highest(window)), _PITCHES, (_WINDOW,)),
    "root": Feature(lambda windows, window: _pitch_of(windows, "chord", window), _PITCHES, (_WINDOW,)),
    "tonic": Feature(lambda windows, window: _pitch_of(windows, "key", window), _PITCHES, (_WINDOW,)),
    "prevalence": Feature(
        partial(_prevalence, "chord", _CHORD_SHARES), (0, *_CHORD_SHARES), (Candidates("chord"), SEMITONES)
    ),
    "key_prevalence": Feature(
        partial(_prevalence, "key", _KEY_SHARES), (0, *_KEY_SHARES), (Candidates("key"), SEMITONES)
    ),
    "commoner": Feature(
        _commoner, ("second", "rather_second", "neither", "rather_first", "first"), (_WINDOW, SEMITONES, SEMITONES)
    ),
    "degree": Feature(lambda windows: _degree(windows, "key"), SEMITONES),
    "home_degree": Feature(lambda windows: _degree(windows, "home"), SEMITONES),
}
ROW_FACTS = PLACE_FACTS | DECISION_FACTS | PITCH_FACTS
