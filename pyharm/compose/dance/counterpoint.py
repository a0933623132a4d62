"""What each note of a dance's part costs, against the chords and the other parts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pyharm.arrays import Bools, Floats, Ints
from pyharm.compose.dance.harmony import Harmony
from pyharm.compose.dance.line_rules import EXCUSED, LineRules
from pyharm.compose.dance.rhythm import Stroke
from pyharm.model.part_counts import BEAT
from pyharm.score.pitch import midi_pitch
from pyharm.theory.client.dances import BASS, TUNE
from pyharm.theory.theory import Theory

DISTANCES = np.array([-1, 0, 1, 4, 7, 14, 21])
"""In steps: the widest of each value of the fact `distance`."""


class PartLine(NamedTuple):
    """A finished part, with a row for each note."""

    part: int
    start: Ints
    stop: Ints
    place: Ints
    tone: Ints
    role: Ints

    def sounding(self, times: Ints) -> Ints:
        """The last note to start by each time, or -1."""
        return self.start.searchsorted(times, "right") - 1


class Scales:
    """What the theory says of each letter on each beat of a piece."""

    def __init__(self, harmony: Harmony, theory: Theory) -> None:
        rules, chords = theory.derived(LineRules), list(harmony.chords.values())
        self.first, rows, coming = min(harmony.chords), [], chords[-1]
        for chord, following in zip(chords[::-1], [coming, *chords[::-1]]):
            coming = following if following.tones != chord.tones else coming
            rows.append(rules.scale(chord, coming))
        self.tone, self.role = np.array(rows[::-1])[..., :2], np.array(rows[::-1])[..., 2]
        """[beat, letter, whether the line goes up] and [beat, letter]"""
        self.chord = np.cumsum([0, *(a.tones != b.tones for a, b in pairwise(chords))])
        """Each beat's, numbered in order."""
        self.seventh = rules.code("role", "seventh")
        self.change = np.array([beat in harmony.changes for beat in harmony.chords])

    def fixed_tune(self, strokes: Sequence[Stroke], middle: int) -> PartLine:
        """The notes that are known before the bass is drawn. One that may be in any octave is put near the `middle`."""
        known = np.array([(*each[:3], each.tone is None) for each in strokes if each.place is not None]).reshape(-1, 4)
        start, stop, place, free = known.astype(np.int64).T
        place, at = np.where(free, middle + (place - middle + 3) % 7 - 3, place), (self.row(start), place % 7)
        return PartLine(TUNE, start, stop, place, self.tone[at][:, 1], self.role[at])

    def row(self, times: Ints) -> Ints:
        return times // BEAT - self.first


class Counterpoint:
    """One part's costs against the chords and the other parts. A note takes one of the `places`, or then a rest."""

    def __init__(
        self,
        part: int,
        strokes: Sequence[Stroke],
        places: Ints,
        scales: Scales,
        others: Sequence[PartLine],
        theory: Theory,
    ) -> None:
        self.part, self.places, self.others, self._scales = part, places, others, scales
        self.marking_time = theory.keyboard_parts()[part].marking_time
        self._rules = rules = theory.derived(LineRules)
        self.start, self.stop = np.array([stroke[:2] for stroke in strokes]).T
        self.fixed = np.array([stroke.place is not None or stroke.step is not None for stroke in strokes])
        self.given = np.array([stroke.tone is not None for stroke in strokes])
        self._formula = (self.fixed & ~self.given).astype(int)
        self.row, self.last_row = scales.row(self.start), scales.row(self.stop - 1)
        self.tone, self.role = (table[self.row][:, places % 7] for table in (scales.tone, scales.role))
        """[note, place, whether the line goes up] and [note, place]"""
        for note in np.flatnonzero(self.given).tolist():
            self.tone[note, places == strokes[note].place] = strokes[note].tone
        self.pitch = midi_pitch(places, self.tone[..., 0])
        self.on_beat = self.start % BEAT == 0
        self.change = self.on_beat & scales.change[self.row]
        self._foreign: Bools = self.role == rules.code("role", "foreign")
        self._steps = places - places[:, None]

    def triples(self) -> Floats:
        """[note, place before, its own, place after]"""
        rules, size, notes = self._rules, len(self.places), np.arange(len(self.start))
        moves = np.full((len(notes) + 1, size + 1, size + 1), rules.code("after", "rest"))
        moves[1:-1][self.stop[:-1] == self.start[1:], :-1, :-1] = rules.move(self._steps)
        note, place = np.nonzero(np.diff(self.tone[..., 0], axis=0) * (self.stop[:-1] == self.start[1:])[:, None])
        moves[note + 1, place, place] = rules.code("after", "chromatic")
        new = np.append(self._scales.chord[self.last_row[:-1]] != self._scales.chord[self.row[1:]], True)
        coming = np.full((len(notes), size + 1), rules.code("next", "new_chord"))
        coming[:-1, :-1] = rules.first("next", "same_chord", unsettled=self._unsettled()[1:], new_chord=new[:-1, None])
        own, sounds = self._own(), self._sounds()
        own[self.fixed], sounds[self.given] = (
            np.minimum(own[self.fixed], EXCUSED),
            np.minimum(sounds[self.given], EXCUSED),
        )
        table = (own + sounds[:, :, None]).reshape(len(notes), size, -1)
        moves_kinds, coming_kinds = own.shape[3:]
        cell = (moves[:-1, :, :-1, None] * moves_kinds + moves[1:, None, :-1]) * coming_kinds + coming[:, None, None]
        cell += (notes[:, None] * size + np.arange(size))[:, None, :, None] * table.shape[2]
        costs = np.zeros((len(notes), size + 1, size + 1, size + 1), dtype=np.float32)
        costs[:, :, :-1] = table.take(cell)
        melody = self._melody()
        costs[1:, :-1, :-1, :] += np.where(np.pad(self._steps > 0, ((0, 0), (0, 1))), melody[..., 1:], melody[..., :1])
        return costs

    def _unsettled(self) -> Bools:
        """[note, place]: whether it is outside the chord or, in the tune, starts as a dissonance with the bass."""
        if self.part != TUNE:
            return self._foreign
        (bass,) = self.others
        intervals = self._rules.interval(self.tone - bass.tone[bass.sounding(self.start), None, None])
        unsettled: Bools = self._foreign | np.isin(intervals, self._rules.dissonances).any(axis=2)
        return unsettled

    def _own(self) -> Floats:
        """[note, place, before, after, next]"""
        rules, scales = self._rules, self._scales
        held, lost = np.zeros((2, *self.role.shape), dtype=bool)
        for note in np.flatnonzero(scales.chord[self.row] != scales.chord[self.last_row]):
            later = slice(self.row[note] + 1, self.last_row[note] + 1)
            outside = scales.role[later] == rules.code("role", "foreign")
            outside |= scales.role[later] == scales.seventh
            held[note], lost[note] = True, outside.any(axis=0)[self.places % 7]
            altered = (scales.tone[later, :, 0] != scales.tone[self.row[note], :, 0]).any(axis=0)[self.places % 7]
            self.role[note, altered] = rules.code("role", "foreign")
        thirds = [rules.code("role", name) for name in ("third", "leading_note")]
        leads = (scales.role[self.row] == thirds[1]).any(axis=1, keepdims=True)
        doubled, third = np.zeros_like(held), np.isin(self.role, thirds)
        for other in self.others:
            heard = other.sounding(self.start)
            sounds = ((heard >= 0) & (other.stop[heard] > self.start))[:, None]
            doubled |= sounds & (self.tone[..., 0] == other.tone[heard, None])
            third |= sounds & np.isin(other.role[heard, None], thirds)
        return rules.cost(
            "note",
            part=self.part,
            role=self.role,
            stress=rules.first("stress", "off_beat", change=self.change, beat=self.on_beat)[:, None],
            long=(self.stop - self.start >= BEAT).astype(int)[:, None],
            formula=self._formula[:, None],
            tie=rules.first("tie", "none", suspended=lost, common=held),
            doubled=doubled.astype(int),
            third=rules.first("third", "missing", heard=third, no_leading_note=leads),
        )

    def _melody(self) -> Floats:
        """[note from the second on, place before, its own, whether it goes on up]"""
        left = np.where(self._steps > 0, self.tone[:-1, :, 1:], self.tone[:-1, :, :1])
        fifths = (self.tone[1:, None] - left[..., None]) * np.where(self._steps < 0, -1, 1)[..., None]
        costs = self._rules.cost("melody", part=self.part, interval=self._rules.interval(fifths))
        costs[self.given[1:] & self.given[:-1]] = 0
        return costs

    def _sounds(self) -> Floats:
        """[note, place, after, next]"""
        rules, total = self._rules, np.zeros((*self.role.shape, 1, 1), dtype=np.float32)
        for other in self.others:
            note, heard = np.nonzero((self.start[:, None] < other.stop) & (other.start < self.stop[:, None]))
            late, on_beat = other.start[heard] > self.start[note], other.start[heard] % BEAT == 0
            foreign = other.role == rules.code("role", "foreign")
            resolving = np.append(False, foreign & (other.start % BEAT == 0))
            moment = rules.first(
                "moment",
                "alone",
                resolution=resolving[heard] & (other.start[heard] >= self.start[note]),
                held=late & on_beat & ~foreign[heard],
                passing=late,
                change=self.change[note],
                beat=self.on_beat[note],
                together=other.start[heard] == self.start[note],
            )[:, None]
            side, facts = (
                1 if self.part > other.part else -1,
                {"part": self.part, "other": other.part, "moment": moment},
            )
            interval = rules.interval(side * (self.tone[note] - other.tone[heard, None, None]))
            sound = facts | {"against": foreign[heard, None].astype(int), "role": self.role[note]}
            down, up = (rules.cost("sound", **sound, interval=interval[..., n]) for n in (0, 1))
            rising = np.isin(np.arange(down.shape[2]), rules.move(np.arange(1, 4)))
            distance = DISTANCES.searchsorted(side * (self.places - other.place[heard, None]))
            costs = (
                np.where(rising[:, None], up, down) + rules.cost("spacing", **facts, distance=distance)[..., None, None]
            )
            total = np.broadcast_to(total, (len(total), *costs.shape[1:])).copy()
            firsts = np.flatnonzero(np.diff(note, prepend=-1))
            if len(note):
                total[note[firsts]] += np.add.reduceat(costs, firsts)
        return total

    def motions(self) -> Iterator[tuple[int, int, Floats]]:
        """Two notes, and [the earlier's place, the later's] for how they move with another part."""
        rules, beats = self._rules, np.arange(self.start[0] // BEAT, self.stop[-1] // BEAT + 1) * BEAT
        for other in self.others:
            pulses = [np.union1d(self.start, other.start), beats]
            pulses += [self.start, other.start] if {self.part, other.part} == {BASS, TUNE} else []
            found, rests = [], np.append(0, other.start[1:] > other.stop[:-1]).cumsum()
            for gap, times in enumerate(pulses):
                own, heard = self.start.searchsorted(times, "right") - 1, other.sounding(times)
                moving: Bools = (own[:-1] >= 0) & (heard[:-1] >= 0) & (np.diff(own) > 0)
                moving &= (np.diff(other.place[heard]) != 0) | (np.diff(other.tone[heard]) != 0)
                if self.part != TUNE:  # the outer parts make no parallels even across a rest
                    moving &= (other.stop[heard] > times)[:-1] & (self.stop[own] > times)[:-1]
                    moving &= np.diff(rests[heard]) == 0
                columns = (
                    own[:-1],
                    own[1:],
                    other.place[heard[:-1]],
                    other.place[heard[1:]],
                    np.full(len(moving), gap > 0),
                )
                found.append(np.stack(columns, axis=1)[moving])
            rows = np.unique(np.concatenate(found), axis=0)
            rows = rows[~(self.given[rows[:, 0]] & self.given[rows[:, 1]])]
            earlier, later, was, now, gap = rows.T[..., None, None]
            side = 1 if self.part > other.part else -1
            costs = np.zeros((len(rows), len(self.places) + 1, len(self.places) + 1), dtype=np.float32)
            costs[:, :-1, :-1] = np.where(
                (self._steps == 0) & (self.tone[rows[:, 0], :, :1] == self.tone[rows[:, 1], :, :1]),
                0,
                rules.cost(
                    "motion",
                    part=self.part,
                    other=other.part,
                    gap=gap,
                    was=side * (self.places[:, None] - was) % 7,
                    now=side * (self.places - now) % 7,
                    direction=rules.first("direction", "contrary", similar=self._steps * (now - was) > 0),
                    leap=(abs(self._steps if side > 0 else now - was) > 1).astype(int),
                ),
            )
            yield from zip(earlier.ravel().tolist(), later.ravel().tolist(), costs)

    def in_sequence(self, note: int) -> Floats:
        """[place]: how a note of the tune moves with the bass, if both come again some steps away."""
        (bass,), rules = self.others, self._rules
        interval = (self.places - bass.place[bass.sounding(self.start[note])]) % 7
        facts = {"gap": rules.code("gap", "bar"), "direction": rules.code("direction", "similar"), "leap": 0}
        return rules.cost("motion", part=self.part, other=bass.part, was=interval, now=interval, **facts)

    def line(self, chosen: Ints, ties: Bools) -> PartLine:
        """From the number of each note's place. A note that stays is tied if it is suspended, or if `ties` says so."""
        notes = np.flatnonzero(chosen < len(self.places))
        rises = np.append((np.diff(chosen) > 0) & (chosen[1:] < len(self.places)), False)[notes].astype(int)
        own, start, stop = chosen[notes], self.start[notes], self.stop[notes]
        tone, role = self.tone[notes, own, rises], self.role[notes, own]
        tied = (ties[notes] | (self._foreign[notes, own] & (self.part not in (BASS, TUNE))))[1:]
        tied &= (np.diff(own) == 0) & (np.diff(tone) == 0) & (start[1:] == stop[:-1])
        first, last = np.append(True, ~tied)[: len(notes)], np.append(~tied, True)[: len(notes)]
        return PartLine(self.part, start[first], stop[last], self.places[own[first]], tone[first], role[first])
