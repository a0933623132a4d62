"""Carry the user's chords from a drawn progression through to the finished piece."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyharm.compose.plan import RESOLUTION, Plan
from pyharm.piece import Chord, Piece, segments_of_beats
from pyharm.theory.theory import Theory

log = logging.getLogger("pyharm")


class Keep(NamedTuple):
    """What a pin settles about one beat, in semitones above the tonic."""

    sounding: Chord
    """With its bass, if that is settled."""
    needed: frozenset[int]
    """The tones that must be heard. There are none if only the bass is settled."""
    named: Chord | None = None
    """The chord to report, if it is not what sounds."""
    top: int | None = None
    plain: bool = False
    """Passing notes would blur a schema or a cadence."""


Kept = Mapping[int, Keep]
"""By beat."""


def kept_beats(piece: Sequence[Chord], plan: Plan, theory: Theory) -> Kept:
    """The pinned beats, and those over which a pinned chord waits to resolve."""
    kept = {}
    for fixed in plan.fixed:
        six_four, bass = len(fixed.triads) > 1, fixed.chord.bass
        keep = Keep(
            fixed.sounding,
            fixed.needed,
            None if fixed.chord == fixed.sounding else fixed.chord,
            fixed.top,
            fixed.in_pattern,
        )
        kept.update(dict.fromkeys(fixed.beats, keep))
        if not (fixed.goals and plan.request.obeys(RESOLUTION)):
            continue
        start = stop = fixed.beats.stop
        while _free_triad(piece, stop, plan, theory) == fixed.triads[0]:
            stop += 1
        keep = keep._replace(top=None)
        if not six_four and any(phrase.closes and phrase.arrival == stop for phrase in plan.phrases):
            keep = keep._replace(sounding=keep.sounding._replace(bass=None))  # the cadence may want another bass
        kept.update(dict.fromkeys(range(start, stop), keep))
        if six_four and _free_triad(piece, stop, plan, theory) == fixed.triads[1]:
            kept[stop] = Keep(theory.chord(bass or 0, piece[stop].chord_type or "", bass), frozenset())
    return kept


def _free_triad(piece: Sequence[Chord], beat: int, plan: Plan, theory: Theory) -> Chord | None:
    if beat in plan.pinned or beat >= len(piece):
        return None
    return Chord(piece[beat].root, theory.chord_types[piece[beat].chord_type or ""].quality)


def renamed(piece: Piece, kept: Kept, theory: Theory) -> Piece:
    """V(64) is voiced as the tonic's six-four, and reported as the dominant that it delays."""
    named = {n: keep.named for n, keep in kept.items() if keep.named}
    if not named:
        return piece
    beats, cadences = piece.beat_segments(), piece.beat_cadences()
    for n, chord in named.items():
        chord = chord.transposed(piece.home.semitone)
        (alone,) = theory.named([beats[n]._replace(chord=chord._replace(bass=None))])
        beats[n] = alone._replace(chord=alone.chord._replace(bass=beats[n].chord.bass))
    keys, chords, numerals = zip(*((beat.key, beat.chord, beat.numeral) for beat in beats))
    return replace(piece, segments=segments_of_beats(piece.grid, keys, chords, cadences, numerals))


def tell_other_names(pieces: Sequence[Piece], plan: Plan, upbeat: int = 0) -> None:
    """A pin is typed in the home key, and shown in the local one. The pieces have so many beats before bar 1."""
    lines = (
        f"Bar {beat.bar}: {fixed.numeral} in {plan.key} is {beat.numeral} in {beat.local_key}."
        for fixed in plan.fixed
        if not fixed.in_pattern
        for piece in pieces
        for beat in piece.beats[upbeat:][fixed.beats.start : fixed.beats.stop]
        if beat.local_key != str(plan.key) and beat.numeral != fixed.numeral
    )
    for line in dict.fromkeys(lines):
        log.info(line)
