"""Agreement on the whole numeral at every moment, as published work on Roman numeral analysis counts it.

Pitches are compared by sound. The conventions are RomanText's: a cadential six-four is the tonic triad that it
sounds, an augmented sixth has the root of its stack of thirds, and a ninth has the quality of its seventh chord.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pyharm.piece import Chord, Key, Piece, Segment
from pyharm.theory.theory import Theory


class WholeNumeral(NamedTuple):
    """A field for each measure. What a label leaves open is None."""

    key_by_duration: tuple[int, str] | None
    root: int
    quality: str | None
    inversion_by_duration: int | None
    bass: int | None
    tones: frozenset[int] | None


BY_DURATION = (*WholeNumeral._fields, "full")
FULL = ("key_by_duration", "root", "tones", "bass")

Reading = tuple[Key, Chord, str]


def _sound(key: Key, chord: Chord, numeral: str, theory: Theory) -> WholeNumeral | None:
    if chord.root is None:
        return None
    kind = chord.form or chord.chord_type or chord.quality or "other"
    shift, quality, six_four = theory.romantext_sound(theory.romantext_key(key).mode if key else "major", numeral, kind)
    root = (chord.root + shift) % 12
    if six_four and chord.tones:  # a label's own notes show which triad it is
        triads = (name for name in theory.tonic_modes if theory.chord_types[name].tones(root)[1] in chord.tones)
        quality = next(triads, quality)
    tones = chord.tones or (theory.chord_types[quality].tones(root) if six_four else theory.chord_tones(chord))
    return WholeNumeral(
        (key.semitone, key.mode) if key else None,
        root,
        quality,
        None if chord.bass is None else theory.romantext_inversion((chord.bass - root) % 12),
        chord.bass,
        frozenset(tones) or None,
    )


def _reading(segment: Segment) -> Reading:
    return segment.key, segment.chord, segment.numeral


def differing_parts(first: Segment, second: Segment, theory: Theory) -> tuple[str, ...]:
    """What keeps two chords from counting as the same whole numeral."""
    ours, theirs = (_sound(*_reading(each), theory) for each in (first, second))
    if not ours or not theirs:
        return ("chord",) * (ours != theirs)
    parts = {"key": "key_by_duration", "root": "root", "quality": "quality", "bass": "bass"}
    return tuple(name for name, part in parts.items() if getattr(ours, part) != getattr(theirs, part))


def _overlaps(labelled: Piece, analysed: Piece) -> Counter[tuple[Reading, Reading | None]]:
    """For how many ticks each label lies over each chord that was found, or over none."""
    ticks: Counter[tuple[Reading, Reading | None]] = Counter()
    segments, ends = analysed.segments, [segment.offset for segment in analysed.segments]
    for label in labelled.segments:
        left, index = label.offset - label.onset, bisect_right(ends, label.onset)
        while left > 0 and index < len(segments) and (found := segments[index]).onset < label.offset:
            shared = min(found.offset, label.offset) - max(found.onset, label.onset)
            ticks[_reading(label), _reading(found)] += shared
            left, index = left - shared, index + 1
        if left > 0:
            ticks[_reading(label), None] += left
    return ticks


def compare_by_duration(labelled: Piece, analysed: Piece, theory: Theory) -> Iterator[tuple[str, bool, int]]:
    """Each measure that a label can judge, whether the analysis has it right, and for how many ticks."""
    for (label, found), ticks in _overlaps(labelled, analysed).items():
        if not (wanted := _sound(*label, theory)):
            continue
        given = _sound(*found, theory) if found else None
        right = {
            name: getattr(given, name, None) == part
            for name, part in zip(WholeNumeral._fields, wanted)
            if part is not None
        }
        if right.keys() >= set(FULL):
            right["full"] = all(right[name] for name in FULL)
        yield from ((name, agrees, ticks) for name, agrees in right.items())
