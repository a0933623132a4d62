"""Set a user's melody or bass in four parts."""

import logging
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

from pyharm.compose.accompanying import Stretch, choose_chords
from pyharm.compose.checking import find_faults
from pyharm.compose.chords import as_part, in_order_of_parts, spelled_chords
from pyharm.compose.realising import Given, set_in_parts
from pyharm.errors import check_choice, check_range, in_file
from pyharm.piece import Piece, segments_of_beats
from pyharm.plurals import counted
from pyharm.score.lines import Line, single_line, sounding
from pyharm.score.metre import Grid
from pyharm.theory.client.voices import VOICES
from pyharm.theory.theory import Theory

PARTS = {"melody": 3, "bass": 0}
MAX_BEATS = 4_000
log = logging.getLogger("pyharm")


def harmonise(score: Piece, theory: Theory, part: str | None, key: str | None, plain: bool) -> Piece:
    with in_file(score.file):
        line = single_line(score.notes, score.grid)
    if part is None:
        part = theory.given_part(median_low(note.pitch for note in line))
    check_choice("part", part, PARTS)
    grid = score.grid.first(int(score.grid.onset.searchsorted(line[-1].offset)))
    check_range(f"{score.file}: the number of beats", len(grid), 1, MAX_BEATS)
    given = _given(PARTS[part], line, grid.onset.tolist())
    starts, stretches = _stretches(grid, given, theory)
    home, choices = choose_chords(stretches, part == "bass", None if key is None else theory.key(key), theory)
    keys, chords = zip(*(choices[bisect_right(starts, n) - 1] for n in range(len(grid))))
    sketch = replace(score, grid=grid, home=home, segments=segments_of_beats(grid, keys, chords), source=None)
    spelled, cadences = spelled_chords(sketch, theory), sketch.beat_cadences()
    if (arrival := starts[-1]) > 0:
        before, last = spelled[arrival - 1 : arrival + 1]
        top = theory.spell_tone(last, line[-1].pitch) if part == "melody" else last.tones[0]
        cadences[arrival] = theory.closing_cadence(before, last, top)
    piece = set_in_parts(
        replace(sketch, segments=segments_of_beats(grid, keys, chords, cadences)), theory, plain, given
    )
    notes = in_order_of_parts([*piece.notes, *as_part(given.part, line, spelled, grid, theory)])
    piece = replace(piece, notes=notes, method="harmonise", theory=theory.record, made_with=theory)
    _warn(piece, VOICES[given.part], theory)
    return piece


def _given(part: int, line: Line, onsets: Sequence[int]) -> Given:
    """A beat of rest goes on with the note before it."""
    within: list[list[int]] = [[] for _ in onsets]
    for note in line:
        within[bisect_right(onsets, note.onset) - 1].append(note.pitch)
    pitches: list[tuple[int, ...]] = []
    for onset, new in zip(onsets, within):
        held = sounding(line, onset)
        pitches.append((held.pitch, *new) if held and held.onset < onset else tuple(new) or pitches[-1][-1:])
    return Given(part, pitches, list(map(bool, within)), line[-1].offset)


def _stretches(grid: Grid, given: Given, theory: Theory) -> tuple[list[int], list[Stretch]]:
    """A chord may begin on any beat in which a note does, or to which a new note is held over."""
    pitches = given.pitches
    starts = [n for n, struck in enumerate(given.struck) if struck or pitches[n][0] != pitches[n - 1][0]]
    usual = median_low(stop - start for start, stop in pairwise([*starts, len(grid)]))
    stretches = []
    for index, (start, stop) in enumerate(pairwise([*starts, len(grid)])):
        left = len(starts) - index
        facts = {"first": index == 0, "last": left == 1, "last_but_one": left == 2, "long": stop - start > usual}
        stress = theory.beat_stress(int(grid.bar_beats[start]), int(grid.beat[start]))
        places = "anywhere", *(place for place, holds in facts.items() if holds)
        stretches.append(Stretch(pitches[start], stress, places))
    return starts, stretches


def _warn(piece: Piece, given: str, theory: Theory) -> None:
    """Some lines leave no way to keep every hard rule. How the line itself lies and ends is the user's choice."""
    parts = [list(piece.notes[piece.notes.part == part]) for part in range(len(VOICES))]
    faults = [
        fault
        for fault in find_faults(parts, piece, theory)
        if fault.hard and fault.voices != (given,) and fault.rule != "final_cadence"
    ]
    if faults:
        first = faults[0]
        log.warning(
            f"{piece.file}: the setting breaks a hard rule {counted(len(faults), 'time')}, first with "
            f"{first.rule} in bar {first.bar}, beat {first.beat}. The {given} may lie too high or too low."
        )
