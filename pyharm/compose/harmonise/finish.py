"""A setting as a piece: its notes, numerals, cadences and figures, with all that was written on the given line."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise

from pyharm.compose.harmonise.parts import Parts
from pyharm.compose.harmonise.progression import ChoiceLattice
from pyharm.compose.harmonise.steps import ChordStep
from pyharm.compose.voices.chords import in_order_of_parts
from pyharm.piece import PHRASE, Piece, Span, joined_segments, subtype_spans
from pyharm.score.notes import UNSPELLED, Note
from pyharm.score.voices import Line
from pyharm.theory.theory import Theory


def finished(
    score: Piece,
    line: Line,
    steps: Sequence[ChordStep],
    parts: Parts,
    given: int,
    lattice: ChoiceLattice,
    theory: Theory,
) -> Piece:
    """The score has its home key."""
    grid, kinds = score.grid, theory.subtype_kinds()
    own = [_as_part(note, given, parts, theory) for note in line]
    notes = in_order_of_parts([*parts.notes(), *own])
    ids = {note.onset: note.id for note in notes if note.part == given}

    cadences = {
        step.onset: name for step, name in zip(steps, lattice.cadences(parts.choices[::2], parts.choices[1::2])) if name
    }
    rows = [
        (tick, choice.key, choice.chord, kinds.get(name := cadences.get(tick, ""), name) or None, choice.numeral)
        for tick, choice in zip([int(grid.onset[0]), *parts.times[1:]], parts.choices)
    ]
    starts = [int(grid.onset[0]), *(step.onset for step in steps[1:] if not step.place), grid.end]
    bare = joined_segments(rows, grid.end)
    by_phrase = [list(some) for _, some in groupby(bare, lambda segment: bisect_right(starts, segment.onset))]
    named = chain.from_iterable(theory.all_named(by_phrase))  # a phrase's last chord leads to nothing
    segments = tuple(new._replace(numeral=old.numeral or new.numeral) for old, new in zip(bare, named))
    subtypes = subtype_spans(segments, {tick: name for tick, name in cadences.items() if name in kinds})

    phrases = [Span(PHRASE, number, *span) for number, span in enumerate(pairwise(starts), 1)]
    figures = _figures(parts, theory.sharps(score.home), theory)
    on_beats = [parts.moment_at(tick) for tick in grid.onset.tolist()]
    return replace(
        score,
        notes=notes,
        segments=segments,
        spans=(*score.spans, *phrases, *subtypes),
        source=None,
        clock=None,
        played=None,
        key_signatures={},
        lyrics={ids[note.onset]: score.lyrics[note.id] for note in line if note.id in score.lyrics},
        written_figures=_changes(parts, figures, notes.onset[notes.part == 0].tolist()),
        voices=tuple(tuple(parts.pitches[moment]) for moment in on_beats),
        figures=tuple(figures[moment] for moment in on_beats),
        method="harmonise",
        theory=theory.record,
        made_with=theory,
    )


def _as_part(note: Note, part: int, parts: Parts, theory: Theory) -> Note:
    """A note that has no spelling takes that of its chord."""
    spelling = note.spelling
    if spelling == UNSPELLED:
        spelling = theory.writable(theory.spell_tone(parts.choices[parts.moment_at(note.onset)].sounding, note.pitch))
    return note._replace(part=part, staff=0, voice=0, spelling=spelling)


def _figures(parts: Parts, sharps: int, theory: Theory) -> list[str]:
    """For each moment, over the bass that its chord starts with."""
    return [
        theory.bass_figures(sharps, parts.bass_tone(moment), parts.heard(moment)) for moment in range(len(parts.times))
    ]


def _changes(parts: Parts, figures: Sequence[str], struck: Sequence[int]) -> dict[int, str]:
    """By tick, what a score shows: nothing under a passing note, and 5 3 where a held bass returns to a plain chord."""
    shown, basses = {}, set(struck)
    for moment, (tick, text) in enumerate(zip(parts.times, figures)):
        changes = not moment or (parts.heard(moment), text) != (parts.heard(moment - 1), figures[moment - 1])
        if tick in basses and (changes or not moment % 2):
            shown[tick] = text or "5 3" * (moment % 2)
        elif changes:
            shown[tick] = text or "5 3"
    return {tick: text for tick, text in shown.items() if text}
