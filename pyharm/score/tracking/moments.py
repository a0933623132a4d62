"""The moments at which notes are struck, and the cues to how accented each is."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from pyharm.arrays import Floats, Ints
from pyharm.score.performance import Performance
from pyharm.score.priors import Tracking
from pyharm.score.tracking.cues import Cues, compared, likeness

DRUMS = ("kick", "snare", "cymbal")
_FRAME = 0.04
"""Seconds between the times at which sounding pitches are counted."""


@dataclass(frozen=True, eq=False)
class Moments:
    """A field has a row for each note, in order of onset, and a property for each moment. Times are in seconds."""

    pitch: Ints
    velocity: Ints
    onset: Floats
    offset: Floats
    damped: Floats
    drum: Ints
    """0 for a pitched note, and otherwise the drum's place in DRUMS, from 1."""
    together: float
    """Notes this close are one chord, of up to three times this spread."""
    chords: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, played: Performance, tracking: Tracking) -> "Moments":
        """A stroke of a drum that the theory knows is a short note of middling pitch and loudness."""
        kinds = np.array([DRUMS.index(tracking.drums[key]) + 1 if key in tracking.drums else 0 for key in range(128)])
        keys, ticks = played.drums[kinds[played.drums[:, 0]] > 0].T
        strokes = played.clock.seconds_at(ticks) + np.array([[0], [0.05], [0.05]])
        times = np.hstack([played.seconds, strokes])
        pitch, velocity = (
            np.append(each, np.full(len(keys), int(np.median(each)))) for each in (played.pitch, played.velocity)
        )
        drum, order = np.append(np.zeros_like(played.pitch), kinds[keys]), np.argsort(times[0], kind="stable")
        onset, offset, damped = times[:, order]
        chords = tuple(map(tuple, tracking.chords))
        return cls(pitch[order], velocity[order], onset, offset, damped, drum[order], tracking.together, chords)

    @cached_property
    def first(self) -> Ints:
        """The row of its first note."""
        new = np.diff(self.onset, prepend=-np.inf) > self.together
        share = (self.onset - self.onset[new][new.cumsum() - 1]) // (3 * self.together)
        return np.flatnonzero(new | (np.diff(share, prepend=0) > 0))

    @cached_property
    def size(self) -> Ints:
        return np.diff(self.first, append=len(self.onset))

    @cached_property
    def time(self) -> Floats:
        return np.asarray(np.add.reduceat(self.onset, self.first) / self.size)

    @cached_property
    def gap(self) -> Floats:
        """Until the next."""
        return np.diff(self.time, append=self.time[-1] + 1)

    @cached_property
    def _by_pitch(self) -> Ints:
        return np.argsort(np.repeat(128 * self.first, self.size) + self.pitch, kind="stable")

    @cached_property
    def low(self) -> Ints:
        """The row of its lowest note."""
        return self._by_pitch[self.first]

    @cached_property
    def high(self) -> Ints:
        return self._by_pitch[self.first + self.size - 1]

    @cached_property
    def length(self) -> Floats:
        """Of its longest note."""
        return np.asarray(np.maximum.reduceat(self.offset - self.onset, self.first) + 0.03)

    @cached_property
    def bass_lasts(self) -> Floats:
        """How long it is until a note comes that is about as low as its lowest, or lower."""
        return self._until_as_low(1)

    def _until_as_low(self, way: int) -> Floats:
        pitch, time = self.pitch[self.low][::way], self.time[::way]
        wait = np.full(len(time), 4.0)
        for step in range(min(16, len(time) - 1), 0, -1):
            np.copyto(wait[:-step], np.abs(time[step:] - time[:-step]), where=pitch[step:] <= pitch[:-step] + 2)
        return wait[::way].clip(max=4)

    @cached_property
    def _sounded(self) -> Floats:
        """[frame, pitch class]: for how many frames it has sounded before this one."""
        start = ((self.onset - self.onset[0]) / _FRAME + 1).astype(int)
        stop = start + np.clip((self.offset - self.onset) / _FRAME, 3, 50).astype(int)
        size = 12 * (stop.max() + 2)
        ons, offs = (np.bincount(12 * (frame + 1) + self.pitch % 12, self.drum == 0, size) for frame in (start, stop))
        return np.asarray((ons - offs).reshape(-1, 12).cumsum(axis=0).cumsum(axis=0), dtype=np.float32)

    def sounded(self, times: Floats) -> Floats:
        """How much each pitch class has sounded before each time."""
        frames = ((times - self.onset[0]) / _FRAME + 0.7).astype(int)
        return np.asarray(self._sounded.take(frames, axis=0, mode="clip"))

    def change(self, times: Floats, span: Floats | float) -> Floats:
        """How unlike the pitches in the span before each time are to those in the span after it."""
        now = self.sounded(times)
        return np.asarray(1 - likeness(now - self.sounded(times - span), self.sounded(times + span) - now))

    def nearest(self, times: Floats) -> Ints:
        return np.asarray(np.searchsorted(self.time + np.append(self.gap[:-1] / 2, np.inf), times))

    def cues(self) -> Cues:
        time, gap, first, low, high = self.time, self.gap, self.first, self.low, self.high
        length = np.minimum(self.offset - self.onset, 4) + 0.03
        bass = self.pitch[low].astype(float)
        lifts = np.append(np.unique(self.damped[self.damped > self.offset + 1e-6]), np.inf)
        ends = np.sort(self.offset)
        absolute = {
            "notes": np.log(self.size),
            "gap_after": np.log(gap),
            "longest": np.log(self.length),
            "bass_length": np.log(length[low]),
            "bass_lasts": np.log(self.bass_lasts),
            "bass_awaited": np.log(self._until_as_low(-1)),
            "moments_held": np.log(time.searchsorted(time + self.length - 0.06).clip(1) - np.arange(len(time)) + 2),
            "change_short": self.change(time, 0.3),
            "change_medium": self.change(time, 0.7),
        }
        relative = {
            "top_length": np.log(length[high]),
            "total_length": np.log(np.add.reduceat(length, first)),
            "depth": -bass,
            "height": self.pitch[high].astype(float),
            "loudness": np.maximum.reduceat(self.velocity, first).astype(float),
        }
        yield from absolute.items()
        for name, values in (absolute | relative).items():
            yield from compared(name, values, 6)
        yield "held_over", np.minimum(first - ends.searchsorted(time + 0.08).clip(max=first), 4)
        yield "change_long", self.change(time, 1.6)
        yield "legato", (legato := np.log(self.length / gap))
        yield "legato_before", np.roll(legato, 1)
        yield "notes_before", np.minimum(np.roll(self.size, 1), 4)
        yield "depth/next_but_one", np.roll(bass, -2) - bass
        yield "gap_after/previous_but_one", np.log(gap / np.roll(gap, 2))
        yield "gap_before", np.log(np.roll(gap, 1))
        yield "gap_before/previous", np.log(np.roll(gap, 1) / np.roll(gap, 2))
        for kind, name in enumerate(DRUMS, 1):
            yield name, np.logical_or.reduceat(self.drum == kind, first)
        classes = np.bitwise_or.reduceat((self.drum == 0) << self.pitch % 12, first)
        lately, soon = (np.bitwise_or.reduce([np.roll(classes, by * way) for by in range(1, 7)]) for way in (1, -1))
        yield "new_pitches", np.minimum(np.bitwise_count(classes & ~lately), 2)
        yield "pitches_stay", np.bitwise_count(classes & soon & ~lately) > 0
        yield "pitches_left", np.bitwise_count(np.roll(classes, 1) & ~(soon | classes)) > 0
        yield "span", self.pitch[high] - bass
        yield "pedal_lifts", np.minimum(lifts[lifts.searchsorted(time - 0.05)] - time, 0.6)
        yield from _contour("top", self.pitch[high])
        yield from _contour("bass", self.pitch[low])
        yield from self._harmony(classes)

    def _harmony(self, classes: Ints) -> Cues:
        """For how many moments one chord holds every pitch: from each on, and before it. A bit is a pitch class."""
        outside = _outside(self.chords)
        yield "dissonance", outside[classes]
        for name, steps in ("chord_holds", range(0, -9, -1)), ("chord_held", range(1, 10)):
            gathered = np.bitwise_or.accumulate([np.roll(classes, step) for step in steps])
            yield name, (run := (outside[gathered] == 0).sum(axis=0))
            yield f"{name}/previous", run - np.roll(run, 1)
            yield f"{name}/next", run - np.roll(run, -1)


def _contour(name: str, pitch: Ints) -> Cues:
    arrives = pitch - np.roll(pitch, 1)
    leaves = np.roll(arrives, -1)
    yield f"{name}_arrives", arrives.clip(-12, 12)
    yield f"{name}_leaves", leaves.clip(-12, 12)
    yield f"{name}_goes_on", np.sign(arrives * leaves) * np.minimum(np.abs(arrives), np.abs(leaves)).clip(max=3)
    yield f"{name}_leap/next", (np.abs(arrives) - np.abs(leaves)).clip(-6, 6)


@cache
def _outside(chords: tuple[tuple[int, ...], ...]) -> Ints:
    """For each set of pitch classes, how many are outside the chord that holds most of them."""
    masks = [0, *(sum({1 << (root + tone) % 12 for tone in chord}) for chord in chords for root in range(12))]
    return np.asarray(np.bitwise_count(np.arange(4096)[:, None] & ~np.array(masks)).min(axis=1))
