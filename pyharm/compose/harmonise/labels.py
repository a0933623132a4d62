"""A setting's numerals and figures, put right where its voices sing something other than the chord that was meant.

That happens where a tune clashes with its chord symbol, or where figures ask for notes that make no plain chord.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pyharm.compose.harmonise.choices import ChordChoice
from pyharm.compose.voices.faults import Finding
from pyharm.compose.voices.moments import Exercise, Sonority
from pyharm.compose.voices.student_labels import LabelChecker, StudentLabels
from pyharm.piece import SUBTYPE, Piece, Segment, joined_segments, subtype_spans
from pyharm.score.pitch import semitone
from pyharm.theory.theory import Theory


def truly_labelled(piece: Piece, exercise: Exercise) -> tuple[Piece, list[Finding]]:
    """With what `check`, which reads the notes as this exercise, would still find wrong in the labels."""
    theory, labels = exercise.theory, StudentLabels.written_for(piece)
    checker = LabelChecker(labels, exercise, None)
    if misfigured := list(checker.figured_bass()):
        for each in misfigured:
            tones = _sung(checker.span(each.time, [])[0])
            labels.figures[each.time] = theory.bass_figures(theory.sharps(piece.home), tones[0], tones) or "5 3"
        piece = replace(piece, written_figures=labels.figures)
    if misnamed := list(checker.numerals(piece.home)):
        segments = _renamed(piece.segments, {each.time for each in misnamed}, checker)
        spans = [span for span in piece.spans if span.kind != SUBTYPE]
        piece = replace(piece, segments=segments, spans=(*spans, *subtype_spans(segments, piece.cadence_subtypes)))
    return piece, list(LabelChecker(StudentLabels.written_for(piece), exercise, None)) if misfigured or misnamed else []


def _sung(now: Sonority) -> tuple[int, ...]:
    """From the bass up, each once."""
    return tuple(dict.fromkeys(note.spelling for note in now.notes if note))


def _renamed(segments: Sequence[Segment], wrong: set[int], checker: LabelChecker) -> tuple[Segment, ...]:
    """A numeral that is wrong at its tick gives way to one for the notes there, until it is true."""
    starts, ticks = [each.onset for each in segments], [each.tick for each in checker.labels.numerals]
    names = dict(zip(starts, segments))

    def is_true(name: Segment, start: int, moments: Sequence[Sonority]) -> bool:
        return not checker.numeral_faults(start, name.numeral, name.key, moments)

    for tick in sorted(wrong):
        meant, span = names[tick], checker.span(tick, ticks)
        new = next((each for each in _names(meant, span[0], checker.theory) if is_true(each, tick, span[:1])), meant)
        end = next((each for each in ticks if each > tick), segments[-1].offset)
        back = next((now.time for n, now in enumerate(span) if n and is_true(meant, now.time, span[n:])), end)
        if back < end:
            names.setdefault(back, segments[bisect_right(starts, back) - 1]._replace(cadence=None))
        for start in (start for start in starts if tick <= start < back):
            names[start] = names[start]._replace(chord=new.chord, numeral=new.numeral)
    rows = ((tick, each.key, each.chord, each.cadence, each.numeral) for tick, each in sorted(names.items()))
    return joined_segments(rows, segments[-1].offset)


def _names(meant: Segment, now: Sonority, theory: Theory) -> Iterator[Segment]:
    """For the notes of a moment: on the root that was meant, if it is sung, and then on the others."""
    key, tones, kind = meant.key, _sung(now), meant.chord.chord_type or ""
    own = theory.spell_chord(key, meant.chord.root or 0, kind)
    spelled = theory.chord_as_spelled(key, tones)
    chords = [
        *([spelled] if spelled and spelled.root == own.root else []),
        own,
        *([spelled] if spelled else []),
        *sorted((chord for chord, _ in theory.setting_chords(key)), key=lambda chord: len({*chord.tones} ^ {*tones})),
        *(theory.spell_chord(key, semitone(tone), kind) for tone in tones),
    ]
    for chord in dict.fromkeys(chords):
        for root in (tone for tone in tones if semitone(tone) == chord.root):
            (near,) = theory.named([Segment(0, 0, key, ChordChoice.of(chord, tones[0], theory).chord)])
            yield near._replace(numeral=theory.changed_numeral(near, [root, *tones], tones[0]))
