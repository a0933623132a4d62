"""Carry the user's chords from a drawn progression through to the finished piece."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pyharm.analysis.naming import numerals
from pyharm.analysis.reading import Reading
from pyharm.compose.request import RESOLUTION, Plan
from pyharm.model.tokens import Harmony
from pyharm.theory.theory import Theory

log = logging.getLogger("pyharm")


class Keep(NamedTuple):
    """What a pin settles about one beat, in semitones above the tonic."""

    sounding: tuple[int, str]
    bass: int | None
    needed: frozenset[int]
    """The tones that must be heard. There are none if only the bass is settled."""
    named: tuple[int, str] | None = None
    """The root and form to report, if they are not what sounds."""


Kept = Mapping[int, Keep]
"""By beat."""


def kept_beats(piece: Sequence[Harmony], plan: Plan, theory: Theory) -> Kept:
    """The pinned beats, and those over which a pinned chord waits to resolve."""
    kept = {}
    for fixed in plan.fixed:
        six_four, named = len(fixed.triads) > 1, (fixed.root, fixed.form)
        keep = Keep(fixed.sounding, fixed.bass, fixed.needed, None if named == fixed.sounding else named)
        kept.update(dict.fromkeys(fixed.beats, keep))
        if not (fixed.goals and plan.request.obeys(RESOLUTION)):
            continue
        start = stop = fixed.beats.stop
        while _free_triad(piece, stop, plan, theory) == fixed.triads[0]:
            stop += 1
        if not six_four and any(phrase.closes and phrase.arrival == stop for phrase in plan.phrases):
            keep = keep._replace(bass=None)  # the cadence may want another bass
        kept.update(dict.fromkeys(range(start, stop), keep))
        if six_four and _free_triad(piece, stop, plan, theory) == fixed.triads[1]:
            kept[stop] = Keep((fixed.bass, piece[stop].chord_type or ""), fixed.bass, frozenset())
    return kept


def _free_triad(piece: Sequence[Harmony], beat: int, plan: Plan, theory: Theory) -> tuple[int | None, str] | None:
    if beat in plan.pinned or beat >= len(piece):
        return None
    return piece[beat].root, theory.chord_types[piece[beat].chord_type or ""].quality


def renamed(piece: Reading, kept: Kept, theory: Theory) -> Reading:
    """V(64) is voiced as the tonic's six-four, and reported as the dominant that it delays."""
    named = {n: keep.named for n, keep in kept.items() if keep.named}
    if not named:
        return piece
    beats, home = list(piece.beats), theory.key(piece.key)
    for n, (root, form) in named.items():
        key = theory.key(beats[n].local_key)
        (kind,) = theory.ask_each("chord_form", [(form,)])
        (numeral,) = numerals(theory, [((key.semitone - home.semitone) % 12, key.mode)], [(root, form, root)])
        beats[n] = beats[n]._replace(numeral=numeral, root=root, quality=kind, chord_type=kind)
    return replace(piece, beats=tuple(beats))


def tell_other_names(pieces: Sequence[Reading], plan: Plan) -> None:
    """A pin is typed in the home key, and shown in the local one."""
    lines = (
        f"Bar {beat.bar}: {fixed.numeral} in {plan.key} is {beat.numeral} in {beat.local_key}."
        for fixed in plan.fixed
        for piece in pieces
        for beat in piece.beats[fixed.beats.start : fixed.beats.stop]
        if beat.local_key != str(plan.key) and beat.numeral != fixed.numeral
    )
    for line in dict.fromkeys(lines):
        log.info(line)
