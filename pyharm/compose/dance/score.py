"""Make a dance's lines into a piece: its notes, chords, repeats, trills and motives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from pyharm.compose.dance.counterpoint import PartLine
from pyharm.compose.dance.given import KeptBars
from pyharm.compose.dance.layout import Layout
from pyharm.compose.dance.lines import Groundwork
from pyharm.compose.pins import renamed
from pyharm.model.part_counts import BEAT
from pyharm.piece import MOTIVE, PHRASE, REPEAT, Chord, Piece, Segment, Span, segments_of_beats, trill_spans
from pyharm.score.clock import Clock
from pyharm.score.metre import Grid
from pyharm.score.notes import Note, Notes
from pyharm.score.pitch import midi_pitch, semitone
from pyharm.theory.client.dances import BASS, TUNE

METHOD = "exact"
QUICK = 0.25
"""This share of a piece's notes are its quick ones."""
Timed = TypeVar("Timed", Note, Segment, Span)


def as_piece(groundwork: Groundwork, lines: Sequence[PartLine], kept: KeptBars) -> Piece:
    """Tick 0 is a barline, so an upbeat comes after silence."""
    layout, theory = groundwork.layout, groundwork.theory
    dance, home, beats = layout.dance, layout.plan.key, layout.beats
    length = dance.meter.beat_ticks
    origin = dance.meter.bar_ticks * (beats.start < 0)
    grid = Grid.regular(dance.meter, len(beats), beats.start % dance.meter.beats, origin + beats.start * length)
    moved = (
        note._replace(onset=note.onset + origin, offset=note.offset + origin) for note in _notes(layout, lines, kept)
    )
    notes = Notes.listed(sorted(moved, key=lambda note: (note.onset, note.pitch)))
    cadences: dict[int, str | None] = {
        each.arrival: theory.cadence_kind(each.close.name) for each in layout.phrases if each.close
    }
    cadences |= {beat: segment.cadence for beat, segment in kept.beats.items()}
    chords = dict(zip(beats, _chords(groundwork, lines))) | {beat: each.chord for beat, each in kept.beats.items()}
    keys = (groundwork.harmony.chords[beat].key for beat in beats)
    segments = theory.named(segments_of_beats(grid, keys, map(chords.__getitem__, beats), map(cadences.get, beats)))

    def span(kind: str, number: int, bars: range, name: str = "", lead: float = 0) -> Span:
        edges = layout.bars[bars[0]].beats.start, layout.bars[bars[-1]].beats.stop
        onset, offset = (origin + round((beat - lead) * length) for beat in edges)
        return Span(kind, number, onset, offset, name)

    phrases = [span(PHRASE, number, phrase.bars) for number, phrase in enumerate(layout.phrases, 1)]
    phrases[0] = phrases[0]._replace(onset=int(grid.onset[0]))
    repeats = (span(REPEAT, n, bars, lead=dance.upbeat % 1) for n, bars in enumerate(layout.repeats, 1))
    motives = (span(MOTIVE, n, range(bar, bar + 1), name) for n, (bar, name) in enumerate(_motives(layout), 1))
    trilled = {origin + stroke.start * length // BEAT for stroke in groundwork.strokes[TUNE] if stroke.trill}
    trilled |= {origin + tick for tick in kept.trills}
    trills = trill_spans(note for note in notes if note.part == TUNE and note.onset in trilled)
    quick = np.quantile(notes.offset - notes.onset, QUICK, method="lower") / length
    seconds = 60 / min(dance.tempo or theory.tempo(is_tune=False), round(theory.quickest_notes() * quick))
    piece = Piece(
        grid,
        notes,
        home,
        segments,
        (*phrases, *repeats, *motives, *trills),
        title=kept.title or f"{dance.name.replace('_', ' ').capitalize()} in {home}",
        method=METHOD,
        theory=theory.record,
        made_with=theory,
        clock=Clock(np.array([0, length]), np.array([0, seconds])),
    )
    pins = {beat - beats.start: keep for beat, keep in groundwork.harmony.pins.items() if beat in beats}
    return renamed(piece, pins, theory)


def _notes(layout: Layout, lines: Sequence[PartLine], kept: KeptBars) -> Iterator[Note]:
    """In ticks from the first barline. No note is held across a repeat sign, or between a new bar and a kept one."""
    length = layout.dance.meter.beat_ticks
    stays = [number in kept.bars for number in range(len(layout.bars))]
    seams = [bar.beats.start * length for bar, before, now in zip(layout.bars[1:], stays, stays[1:]) if before != now]
    seams += [layout.bars[bars[-1]].beats.stop * length for bars in layout.repeats]
    stays_at = {layout.bars[number] for number in kept.bars}
    drawn = (
        Note(pitch, start * length // BEAT, stop * length // BEAT, tone, line.part)
        for line in lines
        for pitch, start, stop, tone in np.stack([midi_pitch(line.place, line.tone), *line[1:3], line.tone], 1).tolist()
        if layout.bar_at(start // BEAT) not in stays_at
    )
    for note in (*drawn, *kept.notes):
        yield note._replace(offset=min([note.offset, *(seam for seam in seams if seam > note.onset)]))


def _chords(groundwork: Groundwork, lines: Sequence[PartLine]) -> Iterator[Chord]:
    """Each beat's, over the bass that it started with. It has a seventh if some part strikes that on a beat."""
    harmony, theory = groundwork.harmony, groundwork.theory
    bass = next(line for line in lines if line.part == BASS)
    on_beats: dict[int, set[int]] = {}
    for line in lines:
        for start, tone, role in zip(line.start.tolist(), line.tone.tolist(), line.role.tolist()):
            if start % BEAT == 0 and role == groundwork.scales.seventh:
                on_beats.setdefault(start // BEAT, set()).add(semitone(tone))
    chord = Chord()
    for beat, spelled in harmony.chords.items():
        kind = theory.chord_types[spelled.chord_type]
        sounding = {*kind.tones(spelled.root), *on_beats.get(beat, ())}
        kind = (
            next((each for each in theory.chord_types.values() if {*each.tones(spelled.root)} == sounding), kind)
            if beat in on_beats and beat not in harmony.pins
            else kind
        )
        if beat in harmony.changes or len(kind.semitones) > len(theory.chord_tones(chord)):
            lowest = (
                semitone(int(bass.tone[note])) if (note := int(bass.sounding(np.array(beat * BEAT)))) >= 0 else None
            )
            usual = spelled.root if beat in harmony.changes else chord.bass
            pinned = beat in harmony.pins and harmony.pins[beat].sounding.bass is not None
            chord = theory.chord(spelled.root, kind.name, lowest if lowest in sounding or pinned else usual)
        yield chord


def _motives(layout: Layout) -> list[tuple[int, str]]:
    """Each bar that states or restates a motive, and a letter for that."""
    passages = enumerate([source, *targets] for source, targets in layout.passages().items())
    return sorted(
        (bar, chr(ord("a") + number % 26) + "'" * (number // 26)) for number, bars in passages for bar in bars
    )


def with_repeats_played(piece: Piece) -> Piece:
    """Each repeated strain is written out twice."""
    repeats = [span for span in piece.spans if span.kind == REPEAT]

    def shifts(tick: int) -> list[int]:
        """How much later what starts here is played, each time that it is."""
        first = sum(span.offset - span.onset for span in repeats if span.offset <= tick)
        return [first, *(first + span.offset - span.onset for span in repeats if span.onset <= tick < span.offset)]

    def played(items: Iterable[Timed]) -> list[Timed]:
        moved = (
            each._replace(onset=each.onset + by, offset=each.offset + by) for each in items for by in shifts(each.onset)
        )
        return sorted(moved, key=lambda each: each.onset)

    old, rows = piece.grid, zip(piece.beat_segments(), piece.beat_cadences(), piece.grid.onset.tolist())
    beats = played(segment._replace(onset=tick, cadence=cadence) for segment, cadence, tick in rows)
    grid = Grid.regular(old.meter, len(beats), int(old.beat[0]) - 1, int(old.onset[0]))
    _, _, keys, chords, cadences, numerals = zip(*beats)
    numbers: Counter[str] = Counter()
    spans = []
    for span in played(span for span in piece.spans if span.kind != REPEAT):
        numbers[span.kind] += 1
        spans.append(span._replace(number=numbers[span.kind]))
    segments = segments_of_beats(grid, keys, chords, cadences, numerals)
    return replace(piece, grid=grid, notes=Notes.listed(played(piece.notes)), segments=segments, spans=tuple(spans))
