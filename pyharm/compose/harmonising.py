"""Set a user's melody or bass in four parts."""

import logging
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

from pyharm.analysis.reading import Beat, Reading
from pyharm.compose.accompanying import Stretch, choose_chords
from pyharm.compose.checking import find_faults
from pyharm.compose.chords import chords_of
from pyharm.compose.marking import named_notes
from pyharm.compose.realising import Given, set_in_parts
from pyharm.compose.voice_rules import VOICES
from pyharm.errors import check_choice, check_range
from pyharm.plurals import counted
from pyharm.score.lines import Line, Sung, single_line, sounding
from pyharm.score.notes import QUARTER, in_ticks
from pyharm.score.score import Score
from pyharm.theory.theory import Theory

PARTS = {"melody": 3, "bass": 0}
MAX_BEATS = 4_000
log = logging.getLogger("pyharm")


def harmonise(score: Score, theory: Theory, part: str | None, key: str | None, plain: bool) -> Reading:
    line, grid = single_line(score), score.grid
    if part is None:
        part = theory.ask("given_part", median_low(note.pitch for note in line))
    check_choice("part", part, PARTS)
    onsets = [onset for onset in grid.onset.tolist() if onset < line[-1].offset]
    check_range(f"{score.file}: the number of beats", len(onsets), 1, MAX_BEATS)
    given = _given(PARTS[part], line, onsets)
    starts, stretches = _stretches(score, line, onsets, given, theory)
    home, choices = choose_chords(stretches, part == "bass", None if key is None else theory.key(key), theory)

    beats = []
    for n, onset in enumerate(onsets):
        choice = choices[bisect_right(starts, n) - 1]
        root, quality = (choice.key + choice.root) % 12, theory.chord_types[choice.type].quality
        local, place = theory.local_key(home, choice.key, choice.mode), (int(grid.bar[n]), int(grid.beat[n]))
        beats.append(Beat(*place, onset / QUARTER, "", root, quality, None, str(local), chord_type=choice.type))
    chords = chords_of(beats, home.semitone, theory)
    if (arrival := starts[-1]) > 0:
        before, last = chords[arrival - 1], chords[arrival]
        top = last.spell(line[-1].pitch, theory) - last.tonic if part == "melody" else last.fields()[0]
        cadence = theory.ask("closing_cadence_or_null", before.fields(last.tonic), last.fields(), top)
        beats[arrival] = beats[arrival]._replace(cadence=cadence)

    sketch = Reading(score.file, home.tonic, home.mode, str(grid.meter), tuple(beats), "harmonise", theory.record)
    piece = set_in_parts(replace(sketch, title=score.title, composer=score.composer), theory, plain, given)
    notes = [*piece.notes, *named_notes(given.part, line, chords, onsets, theory)]
    piece = replace(piece, notes=tuple(sorted(notes, key=lambda note: (note.onset_quarters, note.part))))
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
    return Given(part, pitches, list(map(bool, within)), line[-1].offset / QUARTER)


def _stretches(
    score: Score, line: Line, onsets: Sequence[int], given: Given, theory: Theory
) -> tuple[list[int], list[Stretch]]:
    """A chord may begin on any beat in which a note does, or to which a new note is held over."""
    grid, pitches = score.grid, given.pitches
    starts = [n for n, struck in enumerate(given.struck) if struck or pitches[n][0] != pitches[n - 1][0]]
    usual = median_low(stop - start for start, stop in pairwise([*starts, len(onsets)]))
    stretches = []
    for index, (start, stop) in enumerate(pairwise([*starts, len(onsets)])):
        left = len(starts) - index
        facts = {"first": index == 0, "last": left == 1, "last_but_one": left == 2, "long": stop - start > usual}
        (stress,) = theory.ask_each("beat_stress", [(int(grid.bar_beats[start]), int(grid.beat[start]))])
        places = "anywhere", *(place for place, holds in facts.items() if holds)
        stretches.append(Stretch(pitches[start], stress, places))
    return starts, stretches


def _warn(piece: Reading, given: str, theory: Theory) -> None:
    """Some lines leave no way to keep every hard rule. How the line itself lies and ends is the user's choice."""
    parts: list[Line] = [[] for _ in VOICES]
    for part, pitch, _, onset, length in piece.notes:
        parts[part].append(Sung(in_ticks(onset), in_ticks(onset + length), pitch))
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
