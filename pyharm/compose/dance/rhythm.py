"""Give each part of a dance its rhythm, and the notes that a formula, a pin or the user fixes."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyharm.arrays import weighted
from pyharm.compose.dance.given import KeptBars, Motive
from pyharm.compose.dance.harmony import Harmony
from pyharm.compose.dance.layout import Layout, PlannedBar, PlannedPhrase
from pyharm.compose.dance.manner import Manner, Rhythms
from pyharm.model.part_counts import BEAT, BarRhythm, Rhythm
from pyharm.score.notes import Note
from pyharm.score.pitch import letter_step, staff_place
from pyharm.theory.client.dances import ALTO, BASS, PARTS, TENOR, TUNE, FormulaNote
from pyharm.theory.theory import Theory

INNER_PARTS = ALTO, TENOR
"""In the order in which they join."""
USED_UP = 0.15
"""A rhythm keeps this share of its weight, once it has been drawn as often as it was learned."""


class Stroke(NamedTuple):
    """A note that has no pitch yet. Times are in 24ths of a beat, from the first barline."""

    start: int = 0
    stop: int = 0
    place: int | None = None
    """Its `staff_place`, if that is fixed. Any octave will do, unless it has a `tone`."""
    step: int | None = None
    """From the note before, if that is fixed."""
    tone: int | None = None
    """The spelling of a note that the user gave."""
    trill: bool = False
    ties: bool = False
    """Whether it is tied to the note before, should it have the same pitch."""


FREE, OPTIONAL = Stroke(), Stroke(ties=True)
Strokes = dict[int, Stroke | None]
"""By time, each note and each rest."""


def draw_rhythms(
    layout: Layout,
    harmony: Harmony,
    manner: Manner,
    motive: Motive | None,
    kept: KeptBars,
    theory: Theory,
    rng: np.random.Generator,
) -> list[list[Stroke]]:
    """For each part, from the bass up."""
    parts = _Parts(layout, harmony, theory, rng)
    drawn: dict[Hashable, BarRhythm] = {}
    arrivals = {phrase.bars[-1] for phrase in layout.phrases if phrase.close}
    recurring = {
        bar.motive for n, bar in enumerate(layout.bars) if any(bar.motive == b.motive for b in layout.bars[:n])
    }
    dance, known = layout.dance, manner.rhythms._replace(weight=manner.rhythms.weight.copy())
    odds = theory.rhythm_odds()
    odds["new_division"] = odds.get("new_division", 1) ** min(manner.monotony, 1)  # a varied piece minds them less
    inner_parts = int(min(max(manner.inner_parts, dance.least_inner), dance.most_inner) + rng.random())
    for phrase in layout.phrases:
        for number in phrase.bars:
            bar = layout.bars[number]
            if bar.motive not in drawn:
                thematic = bar.motive in recurring or number == phrase.bars[0]
                faults = _faults(bar, harmony, known, number in arrivals, thematic, [*drawn.values()], theory)
                drawn[bar.motive] = _draw(known, faults, odds, rng)
            parts.fill(bar, drawn[bar.motive]._replace(inner_parts=inner_parts))
    for phrase in layout.phrases:
        parts.close(phrase)
    parts.lead_in()
    parts.obey_pins()
    parts.give(motive.notes if motive else kept.notes, motive.end if motive else None)
    return parts.strokes()


def _faults(
    bar: PlannedBar,
    harmony: Harmony,
    known: Rhythms,
    arrival: bool,
    thematic: bool,
    earlier: Sequence[BarRhythm],
    theory: Theory,
) -> dict[str, NDArray[Any]]:
    """By each fault of rhythm_odds/2 that can arise in this bar, how often each known rhythm would have it."""
    beats = len(bar.beats)
    changes = [beat % beats for beat in bar.beats if beat in harmony.changes]
    faults = {
        "bass_misses_change": (~known.bass_strikes[:, changes]).sum(axis=1),
        "tune_misses_change": (~known.tune_strikes[:, changes]).sum(axis=1),
        "misplaced_cadence": known.cadence != arrival,
    }
    if earlier and not known.tuplets[known.rhythms.index(earlier[0])]:
        faults["stray_tuplet"] = known.tuplets
    if len(earlier) >= theory.opening_bars():
        heard = set().union(*(each.divisions for each in earlier))
        faults["new_division"] = np.array([len(own - heard) for own in known.divisions])
    if thematic:
        faults["late_motive"] = ~known.tune_strikes[:, bar.beats.start % beats]
        faults["thin_motive"] = known.tune_notes < theory.motive_notes()
    return faults


def _draw(
    known: Rhythms, faults: Mapping[str, NDArray[Any]], odds: Mapping[str, float], rng: np.random.Generator
) -> BarRhythm:
    """The rhythm that is drawn loses weight in `known`."""
    suited = np.prod([float(odds.get(fault, 1)) ** count for fault, count in faults.items()], axis=0)
    chosen = weighted(range(len(suited)), known.weight * suited, rng)
    known.weight[chosen] = max(known.weight[chosen] - 1, known.weight[chosen] * USED_UP)
    return known.rhythms[chosen]


class _Parts:
    def __init__(self, layout: Layout, harmony: Harmony, theory: Theory, rng: np.random.Generator) -> None:
        self.layout, self.harmony, self.theory, self.rng = layout, harmony, theory, rng
        self.events: list[Strokes] = [{} for _ in PARTS]
        self.lead = round(layout.dance.upbeat % 1 * BEAT)
        """The length of an upbeat that is less than a beat."""

    def fill(self, bar: PlannedBar, rhythm: BarRhythm) -> None:
        """The lower parts also move with each change of chord."""
        start, length = bar.beats.start * BEAT, len(bar.beats) * BEAT
        changes: Strokes = {beat * BEAT: FREE for beat in bar.beats if beat in self.harmony.changes}

        def placed(line: Rhythm) -> Strokes:
            return {start + (max(time, ~time) - start) % length: FREE if time >= 0 else None for time in line}

        tune, bass = placed(rhythm.tune), placed(rhythm.bass)
        meter, notes = self.layout.dance.meter, Counter(time // BEAT for time in tune)
        rests = [range(a, b) for a, b in pairwise([*sorted(bass), start + length]) if not bass[a]]
        for rest in rests:
            walk = {
                beat: self.theory.bass_walk(meter, len(rest) / BEAT, rhythm.inner_parts, notes[beat])
                for beat in range(rest[0] // BEAT, rest[-1] // BEAT + 1)
            }
            if all(walk.values()):
                del bass[rest.start]
                bass |= {time: FREE for time in rest if time * walk[time // BEAT] % BEAT == 0}
        self.events[TUNE] |= tune
        self.events[BASS] |= bass | changes
        inner: Strokes = {
            time: OPTIONAL if time % BEAT else FREE for time, each in placed(rhythm.inner).items() if each
        }
        long = self.theory.stressed_length() * BEAT
        stressed = (a for a, b in pairwise([*sorted(tune), start + length]) if tune[a] and b - a > long)
        chords: Strokes = {time: FREE for time in inner or stressed if not time % BEAT} | changes
        for number, (part, own) in enumerate(zip(INNER_PARTS, (self._resolutions(chords) | inner | chords, chords))):
            self.events[part] |= {start: OPTIONAL} | own if number < rhythm.inner_parts else {start: None}

    def _resolutions(self, chords: Strokes) -> Strokes:
        """Where an inner part may move within each new chord, and so resolve a suspension."""
        changes, meter = self.harmony.changes, self.layout.dance.meter
        return {
            time + round(self.theory.resolution_delay(meter, time // BEAT + 1 in changes) * BEAT): OPTIONAL
            for time in chords
            if time // BEAT in changes
        }

    def _replace(self, part: int, start: int, stop: int, events: Strokes) -> None:
        """An inner part that sounded at `stop` goes on from there."""
        own = self.events[part]
        after = {} if part in (BASS, TUNE) else {stop: own[max(time for time in own if time <= stop)] and OPTIONAL}
        self.events[part] = after | {time: each for time, each in own.items() if not start <= time < stop} | events

    def close(self, phrase: PlannedPhrase) -> None:
        """Its formula, perhaps an inner part with it, and at the end of a strain the last chord's own bass."""
        arrival, end = phrase.arrival * BEAT, self.layout.bars[phrase.bars[-1]].beats.stop * BEAT
        opening = self.layout.bars[phrase.bars[0]].beats.start * BEAT
        self.events[TUNE][opening] = FREE
        self.events[BASS].setdefault(opening, FREE)
        if not (phrase.close or phrase.ends_strain):
            return
        formula, first = phrase.formula, arrival - BEAT
        tonic = letter_step(self.harmony.chords[phrase.arrival].key.tonic)
        for part, (approach, arriving) in zip((TUNE, BASS), formula[2:] if formula else [((), ())] * 2):
            start = arrival - sum(round((note.beats or 0) * BEAT) for note in approach)
            notes = dict(_formula(approach, start, tonic)) | (
                dict(_formula(arriving, arrival, tonic)) or {arrival: FREE}
            )
            held = end if phrase.ends_strain else min(max(notes) + BEAT if part == TUNE else max(notes) + 1, end)
            self._replace(part, start, held, {time: note for time, note in notes.items() if time < end})
            first = min(first, start - start % BEAT)
        self._link(arrival, end)
        name = phrase.close.name if phrase.close else ""
        filled = phrase.ends_strain or self.theory.cadence_kind(name) in self.theory.filled_cadences()
        beats = range(first // BEAT, phrase.arrival + 1)
        chords: Strokes = {beat * BEAT: FREE for beat in beats if beat in self.harmony.changes or beat == beats[0]}
        for part in INNER_PARTS[: self.layout.dance.most_inner]:
            plays = self.events[part][max(time for time in self.events[part] if time <= arrival)]
            if plays or (part == ALTO and filled):
                late = self._resolutions(chords) if part == ALTO else {}
                own = chords | {time: each for time, each in late.items() if time < arrival}
                self._replace(part, first, end if phrase.ends_strain else arrival + BEAT, own)
        if phrase.ends_strain:
            self._end_strain(arrival, end - self.lead)

    def _link(self, arrival: int, end: int) -> None:
        """After a cadence the tune is held, up to any short notes that lead on."""
        tune = self.events[TUNE]
        times = [*sorted(time for time in tune if arrival < time < end), end]
        held = [
            a
            for a, b in pairwise(times)
            if tune[a] == FREE and self.theory.is_held_after_cadence((b - a) / BEAT, (end - a) / BEAT)
        ]
        for time in times[: times.index(held[-1]) + 1] if held else ():
            if tune[time] == FREE:
                del tune[time]

    def _end_strain(self, arrival: int, end: int) -> None:
        """The bass has one of its closing figures, and all parts make way for the next upbeat."""
        approach = self.events[BASS][max(time for time in self.events[BASS] if time < arrival)]
        formulas = self.theory.closing_basses(self.layout.dance.meter, (approach and approach.step) or 0)
        figures = [(weight, dict(_formula(notes, arrival, 0))) for weight, notes in formulas]
        if figures := [(weight, notes) for weight, notes in figures if max(notes) < end]:
            _, notes = weighted(figures, [weight for weight, _ in figures], self.rng)
            self.events[BASS] |= {time: note._replace(place=None) for time, note in notes.items() if time > arrival}
        if self.lead:
            for events in self.events:
                events[end] = None

    def lead_in(self) -> None:
        """An upbeat of less than a beat is one note of the tune, before each strain."""
        strains = [0, *(phrase.bars.stop for phrase in self.layout.phrases[:-1] if phrase.ends_strain)]
        for bar in strains if self.lead else ():
            self.events[TUNE][self.layout.bars[bar].beats.start * BEAT - self.lead] = FREE

    def obey_pins(self) -> None:
        """A pinned chord is struck with its own bass, and by as many parts as its tones need. Those then resolve."""
        home, starts = self.layout.plan.key.semitone, {fixed.beats.start for fixed in self.layout.plan.fixed}
        for beat, keep in self.harmony.pins.items():
            time, chord = beat * BEAT, self.harmony.chords.get(beat)
            if chord is None or not (beat in starts or beat in self.harmony.changes or not keep.plain):
                continue
            struck = beat in starts or beat in self.harmony.changes
            for part, semitones in (BASS, keep.sounding.bass), (TUNE, keep.top if beat in starts else None):
                if semitones is not None and (struck or self.events[part].get(time)):
                    self.events[part][time] = Stroke(place=letter_step(self.theory.spell_tone(chord, home + semitones)))
                    self._loosen(part, time)
            if struck and keep.needed:
                self.events[TUNE][time] = self.events[TUNE].get(time) or FREE
                for part in INNER_PARTS[: max(len(keep.needed) - 2 + (keep.top is not None), 0)]:
                    stop = min([b for b in self.harmony.changes if b > beat], default=self.layout.beats.stop) * BEAT
                    self._replace(part, time, stop + BEAT, {time: FREE, stop: FREE})

    def _loosen(self, part: int, time: int) -> None:
        """The next note of a formula no longer knows its step."""
        later = min((each for each in self.events[part] if each > time), default=time)
        if stroke := self.events[part][later]:
            self.events[part][later] = stroke._replace(step=None)

    def give(self, notes: Sequence[Note], motive_end: int | None) -> None:
        """The outer parts take the user's notes, and a bar that restates one of theirs takes its rhythm.

        A cadence formula stays all the same. Until `motive_end`, the tune has no notes but those.
        """
        beat, layout = self.layout.dance.meter.beat_ticks, self.layout
        for part, side in (BASS, -1), (TUNE, 1):
            given: Strokes = {}
            own = sorted(
                (note for note in notes if note.part == part), key=lambda note: (note.onset, side * note.pitch)
            )
            for note in own:
                start, stop = (round(tick * BEAT / beat) for tick in note[1:3])
                given |= {stop: None, start: Stroke(place=staff_place(note.pitch, note.spelling), tone=note.spelling)}
            bars = {layout.bar_at(time // BEAT) for time, stroke in given.items() if stroke}
            if part == TUNE and motive_end is not None:
                given[end := round(motive_end * BEAT / beat)] = None
                bars |= {bar for bar in layout.bars if bar.beats.start * BEAT < end}
            for bar in bars:
                start = min(bar.beats.start * BEAT, min(given)) if bar is layout.bars[0] else bar.beats.start * BEAT
                self._replace(part, start, min(bar.beats.stop * BEAT, max(given)), {})
            for time, stroke in given.items():
                if stroke or (time < max(given) and layout.bar_at(time // BEAT) in bars):
                    self.events[part][time] = stroke
                else:
                    self.events[part][time] = (self.events[part].get(time) or FREE)._replace(step=None)
            for bar in layout.bars:
                restates = bar.restates is not None and bar not in bars and layout.bars[bar.restates] in bars
                if restates and not self._has_formula(part, bar):
                    self._copy(part, layout.bars[bar.restates or 0].beats, bar.beats)

    def _has_formula(self, part: int, bar: PlannedBar) -> bool:
        strokes = (stroke for time, stroke in self.events[part].items() if time // BEAT in bar.beats)
        return any(stroke and stroke.place is not None for stroke in strokes)

    def _copy(self, part: int, source: range, target: range) -> None:
        shift = (target.start - source.start) * BEAT
        copied = {time + shift: each and FREE for time, each in self.events[part].items() if time // BEAT in source}
        self._replace(part, target.start * BEAT, target.stop * BEAT, copied)

    def strokes(self) -> list[list[Stroke]]:
        """An inner part sounds only while both outer ones do."""
        end = self.layout.beats.stop * BEAT
        lines = [
            [
                each._replace(start=start, stop=stop)
                for start, stop in pairwise([*sorted(t for t in own if t < end), end])
                if (each := own[start])
            ]
            for own in self.events
        ]
        rests = [(a.stop, b.start) for part in (BASS, TUNE) for a, b in pairwise(lines[part]) if a.stop < b.start]
        for part in INNER_PARTS:
            cut = (
                each._replace(stop=min([each.stop, *(start for start, stop in rests if stop > each.start)]))
                for each in lines[part]
            )
            lines[part] = [each for each in cut if each.stop > each.start]
        return lines


def _formula(notes: Sequence[FormulaNote], time: int, tonic: int) -> Iterator[tuple[int, Stroke]]:
    for before, note in zip([None, *notes], notes):
        yield (
            time,
            Stroke(place=tonic + note.degree - 1, step=before and note.degree - before.degree, trill=bool(note.trill)),
        )
        time += round((note.beats or 1) * BEAT)
