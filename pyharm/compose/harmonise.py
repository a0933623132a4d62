"""Set a user's melody or bass in four parts.

Its keys and chords are chosen as a tagger chooses parts of speech for words (§11.7).
"""

import logging
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from statistics import median_low
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Floats
from pyharm.compose.voices.check import find_faults
from pyharm.compose.voices.chords import as_part, in_order_of_parts, spelled_chords
from pyharm.compose.voices.realise import Given, set_in_parts
from pyharm.errors import check_choice, check_range, in_file
from pyharm.lm.trellis import Trellis
from pyharm.model.chord_statistics import BassModel, embedded_successions
from pyharm.model.tokens import token
from pyharm.piece import Chord, Key, Piece, segments_of_beats
from pyharm.score.metre import Grid
from pyharm.score.voices import Line, single_line, sounding
from pyharm.text import counted
from pyharm.theory.client.voices import VOICES
from pyharm.theory.theory import Theory

PARTS = {"melody": 3, "bass": 0}
MAX_BEATS = 4_000
log = logging.getLogger("pyharm")


class Stretch(NamedTuple):
    """The notes that one chord must go with."""

    pitches: tuple[int, ...]
    stress: str
    places: tuple[str, ...]
    """As placing_cost/4 takes them."""


Choices = Sequence[tuple[Key, Chord]]
"""Chords in keys, for a line on C. Each chord counts from its own key."""


def set_line(score: Piece, theory: Theory, part: str | None, key: str | None, plain: bool) -> Piece:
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
    piece = replace(piece, clock=None, played=None)  # it is played as any composed piece is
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


def choose_chords(
    stretches: Sequence[Stretch], is_bass: bool, key: Key | None, theory: Theory
) -> tuple[Key, list[tuple[Key, Chord]]]:
    """The home key, and a key and a chord for each stretch. With no key given, the likeliest of all wins."""
    modes = [key.mode] if key else [mode for mode in theory.modes if mode in embedded_successions().counts]
    stresses = sorted({stretch.stress for stretch in stretches})
    table, rows = np.array([stresses.index(stretch.stress) for stretch in stretches]), np.arange(len(stretches))
    settings = []
    for mode in modes:
        choices = theory.setting_chords(mode)
        moves, costs = -_move_costs(choices, stresses, theory), _costs(stretches, choices, is_bass, theory)
        for tonic in [key.semitone] if key else range(12):
            trellis = Trellis(np.array([len(rows)]), -costs[:, :, tonic], moves, table, np.zeros(len(rows)))
            settings.append((trellis.score(rows, trellis.viterbi()), tonic, mode, choices, trellis))
    _, tonic, mode, choices, trellis = max(settings, key=lambda setting: setting[0])
    triads = [token(chord, -local.semitone, "triads") for local, chord in choices]
    support = trellis.marginals() @ np.array([[a == b for a in triads] for b in triads], float)
    path, home = (
        replace(trellis, scores=trellis.scores + theory.triad_support() * support).viterbi(),
        key or theory.heard_key(tonic, mode),
    )
    return home, [
        (theory.local_key(home, local.semitone, local.mode), chord.transposed(tonic + local.semitone))
        for local, chord in (choices[n] for n in path)
    ]


def _move_costs(choices: Choices, stresses: Sequence[str], theory: Theory) -> Floats:
    """[stress, from, to]. At a change of key, the old chord is heard in the new key."""
    corpus, sizes = embedded_successions(), [len(theory.chord_tones(chord)) for _, chord in choices]
    # A mode that the corpus lacks borrows the counts of the one named like its tonic chord.
    tonics = {key.mode: str(chord.quality) for key, chord in reversed(choices) if chord.root == 0}
    changing, same = np.zeros((len(choices),) * 2), np.zeros((len(choices),) * 2, bool)
    for (i, (old_key, old)), (j, (key, new)) in product(enumerate(choices), repeat=2):
        triads = token(old, key.semitone - old_key.semitone, "triads"), token(new, 0, "triads")
        same[i, j] = triads[0] == triads[1] and sizes[i] <= sizes[j]
        changing[i, j] = corpus.cost(key.mode if key.mode in corpus.counts else tonics.get(key.mode, ""), *triads)
    keys = np.array([key.semitone for key, _ in choices])
    return np.array(
        [
            np.where(same, theory.staying_cost(stress), changing)
            + theory.leaving_cost(stress) * (keys[:, None] != keys)
            for stress in stresses
        ]
    )


def _costs(stretches: Sequence[Stretch], choices: Choices, is_bass: bool, theory: Theory) -> Floats:
    """[stretch, choice, the home tonic's semitones above C]"""
    start = np.array([theory.setting_costs(key.mode, chord, "start") for key, chord in choices], float)
    later = np.array([theory.setting_costs(key.mode, chord, "later") for key, chord in choices], float)
    if is_bass:
        for row, (key, chord) in zip(start, choices):
            spelled = theory.spell_chord(Key.on_c(key.mode), chord.root or 0, chord.chord_type or "")
            row += np.roll(theory.derived(BassModel).inversion(spelled), spelled.root)
    placing = {
        place: np.array([[theory.placing_cost(place, not key.semitone, chord)] for key, chord in choices])
        for place in {place for stretch in stretches for place in stretch.places}
    }
    each, tonics = np.arange(len(choices))[:, None], np.array([[key.semitone] for key, _ in choices]) + np.arange(12)
    costs = np.zeros((len(stretches), len(choices), 12))
    for cost, (pitches, _, places) in zip(costs, stretches):
        for n, pitch in enumerate(pitches):
            cost += (later if n else start)[each, (pitch - tonics) % 12]
        for place in places:
            cost += placing[place]
    return costs
