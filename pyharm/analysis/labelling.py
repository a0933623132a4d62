"""Labels as an analysis: on a score's bars, with no gaps, and with the phrases and schemata that they imply."""

import logging
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from pyharm.analysis.phrases import phrase_starts
from pyharm.analysis.schemata import with_schemata
from pyharm.arrays import distinct
from pyharm.errors import PyharmError
from pyharm.piece import (
    LABELS,
    NO_CADENCE,
    NO_CHORD,
    NO_NUMERAL,
    PHRASE,
    SCHEMA,
    Chord,
    Key,
    Piece,
    Segment,
    Span,
    joined_segments,
)
from pyharm.score.metre import Grid
from pyharm.score.numbered_bars import bars_of, matched_bars
from pyharm.text import counted
from pyharm.theory.theory import Theory

MISFITS = 0.1
"""The share of an analysis's bars that may differ from a score's."""


def implied_home(segments: Sequence[Segment]) -> Key:
    """The key of a file that states none: of its first key and its last, the one that lasts longer.

    Writers leave the key out where this gives it. So it is part of the formats, and no theory may change it.
    """
    ticks: Counter[Key] = Counter()
    for segment in segments:
        ticks[segment.key] += segment.offset - segment.onset
    return max(segments[0].key, segments[-1].key, key=ticks.__getitem__)


def within(segments: Sequence[Segment], start: int, stop: int) -> Iterator[Segment]:
    """What lies between two ticks. A cadence is kept only if it arrives there."""
    first = bisect_right(segments, start, key=lambda segment: segment.offset)
    for each in (
        segments[first : bisect_left(segments, stop, key=lambda segment: segment.onset)] if start < stop else ()
    ):
        cadence = each.cadence if each.onset >= start else None
        yield each._replace(onset=max(each.onset, start), offset=min(each.offset, stop), cadence=cadence)


def on_bars_of(labelled: Piece, other: Piece, exactly: bool = False) -> tuple[Segment, ...]:
    """One piece's segments, in the same places of the same bars of another.

    A few bars may be missing or of another length, and any may have other beats. To fit `exactly`, the two must
    start together and have the same beats throughout.
    """
    if labelled.grid == other.grid:
        return labelled.segments
    ours, theirs = bars_of(labelled.grid), bars_of(other.grid)
    moved, misfits, ends = list[Segment](), list[int](), (theirs[0].number, theirs[-1].number)
    matches = matched_bars(ours, theirs)
    if exactly and matches[0] not in (None, *theirs[:2]):
        misfits.append(ours[0].number)
    for bar, same in zip(ours, matches):
        if not same:
            misfits += [bar.number] * (not ends[0] <= bar.number <= ends[1])
            continue
        shift = same.origin - bar.origin
        own = within(labelled.segments, max(bar.start, same.start - shift), min(bar.stop, same.stop - shift))
        moved += (each._replace(onset=each.onset + shift, offset=each.offset + shift) for each in own)
        ending = bar is ours[0] or bar is ours[-1]
        unlike = bar.meter.bar_ticks != same.meter.bar_ticks and not ending
        if exactly:
            unlike = bar.meter.beat_ticks != same.meter.beat_ticks or (
                bar is not ours[-1] and bar.stop + shift != same.stop
            )
        misfits += [bar.number] * unlike
    if misfits or not moved:
        cause = (
            f"{labelled.file}: it does not fit {other.file} in {counted(len(misfits) or len(ours), 'bar')}, "
            f"from bar {misfits[0] if misfits else ours[0].number}."
        )
        if exactly:
            raise PyharmError(f"{cause} To use that score all the same, give it with --score.")
        if len(misfits) > MISFITS * len(ours) or not moved:
            raise PyharmError(f"{cause} Make their bars agree, or repeat any --meter or --beats that made it.")
        logging.getLogger("pyharm").warning(cause)
    return tuple(sorted(moved, key=lambda each: each.onset))


def with_labels(score: Piece, labelled: Piece, segments: tuple[Segment, ...]) -> Piece:
    """The score's notes, under the names and the key that the labels give."""
    return replace(
        score,
        home=labelled.home,
        segments=segments,
        title=labelled.title or score.title,
        composer=labelled.composer or score.composer,
        analyst=labelled.analyst,
    )


def as_analysis(labelled: Piece, theory: Theory) -> Piece:
    """A label that ends within a beat holds for the rest of it, and a longer gap has no chord."""
    grid, key, filled = labelled.grid, labelled.home, list[Segment]()
    edges = grid.edges.tolist()
    labels = list(within(sorted(labelled.segments, key=lambda label: label.onset), edges[0], edges[-1]))
    if not any(label.chord != NO_CHORD for label in labels):
        raise PyharmError(f"{labelled.file}: no chord is labelled. Add a numeral.")
    if labels[0].onset < edges[1]:
        labels[0] = labels[0]._replace(onset=edges[0])
    else:
        labels.insert(0, Segment(edges[0], edges[1], labels[0].key))
    if labels[-1].offset > edges[grid.bar_rows[-1].start] + 1:
        labels[-1] = labels[-1]._replace(offset=edges[-1])
    for label, following in zip(labels, [*(label.onset for label in labels[1:]), edges[-1]]):
        key, end = label.key or key, edges[bisect_left(edges, label.offset)]
        filled += [label._replace(key=key)] * (label.onset < following) + [Segment(end, end, key)] * (end < following)
    segments = joined_segments(map(_row, _with_numerals(filled, theory)), grid.end)
    spans = labelled.unlabelled().spans + _phrases(segments, grid, theory)
    piece = replace(labelled, segments=segments, spans=spans, method=LABELS, theory=theory.record, made_with=theory)
    (marked,) = with_schemata([piece], theory)
    if piece.notes:
        return marked
    # Most schemata need notes, so a list of the rest would mislead. A cadence's chords may well settle its subtype.
    return replace(marked, spans=tuple(span for span in marked.spans if span.kind != SCHEMA), schemata_sought=False)


def _row(segment: Segment) -> tuple[int, Key, Chord, str | None, str]:
    return segment.onset, segment.key, segment.chord, segment.cadence, segment.numeral


def _with_numerals(segments: Sequence[Segment], theory: Theory) -> Iterator[Segment]:
    """A label that gives only a root, a type and a bass is named as the analyser would name it."""
    chords = [each for each in segments if each.chord.chord_type]
    named = iter(theory.named(chords) if not all(each.numeral for each in chords) else chords)
    for each in segments:
        fresh = next(named) if each.chord.chord_type else each
        if each.numeral and each.chord.root is None:
            yield each
        elif read := theory.read_label(each.numeral or fresh.numeral or NO_NUMERAL, each.key):
            yield each._replace(chord=read.chord, numeral=read.numeral)
        else:
            yield fresh


def _phrases(segments: Sequence[Segment], grid: Grid, theory: Theory) -> tuple[Span, ...]:
    """An analysis that marks no cadences has no phrases."""
    if not any(segment.cadence for segment in segments):
        return ()
    edges, endings = grid.edges, theory.phrase_endings()
    arrivals = np.array([segment.onset for segment in segments if segment.cadence in endings])
    chords = np.array([*(now.onset for before, now in pairwise(segments) if _triad(before) != _triad(now)), edges[-1]])
    bars, ends = edges[[rows.stop for rows in grid.bar_rows]], edges[[0, -1]]
    starts = distinct(ends, edges[edges.searchsorted(phrase_starts(arrivals, chords, bars, ends, theory))]).tolist()
    return tuple(Span(PHRASE, number, *span) for number, span in enumerate(pairwise(starts), 1))


def _triad(segment: Segment) -> tuple[int | None, str | None]:
    return segment.chord.root, segment.chord.quality


def overlaid(analysed: Piece, pins: Sequence[Segment]) -> Piece:
    """Show what the analyser obeyed as nearly as it could: a cadence between beats, or a chord that it lacks."""
    if not pins:
        return analysed
    grid, segments = analysed.grid, list(analysed.segments)
    for pin in (pin for pin in pins if pin.numeral or pin.cadence):
        beat = int(grid.beat_at(pin.onset))
        start, stop = int(grid.onset[beat]), max(pin.offset, pin.onset + 1)
        first = bisect_right(segments, start, key=lambda segment: segment.offset)
        last = bisect_left(segments, stop, key=lambda segment: segment.onset)
        old = segments[first:last]
        before, inside = list(within(old, old[0].onset, pin.onset)), list(within(old, pin.onset, stop))
        if pin.numeral:
            inside = [each._replace(key=pin.key, chord=pin.chord, numeral=pin.numeral) for each in inside]
        if pin.cadence:
            before = [each._replace(cadence=None) if each.onset >= start else each for each in before]
            inside = [each._replace(cadence=None) for each in inside]
            inside[0] = inside[0]._replace(cadence=None if pin.cadence == NO_CADENCE else pin.cadence)
        segments[first:last] = [*before, *inside, *within(old, stop, old[-1].offset)]
    return replace(analysed, segments=joined_segments(map(_row, segments), grid.end))
