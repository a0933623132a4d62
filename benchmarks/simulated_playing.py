"""Performances with known beats, made from scores and from the habits of pop songs, for beats.py to learn from."""

import csv
import re
from itertools import pairwise

import numpy as np

from pyharm.score.beats import Beats
from pyharm.score.clock import Clock
from pyharm.score.fitting.performances import Example
from pyharm.score.notes import QUARTER
from pyharm.score.performance import Performance
from pyharm.score.reading import read_score

KICK, SNARE, CYMBAL = 36, 38, 49
SCALE = np.array([0, 2, 4, 5, 7, 9, 11])
BROKEN = ((0, 4, 7, 9, 7, 4, 7, 4), (-7, -3, 0, 2), (-7, -5, -3, 0, 2, 0, -3, -5), (0, 4, 2, 4), (-7, -3, 0, -3))
"""Figures, in steps of the scale from a chord's root."""
PERFORMED = re.compile("(mozart|beethoven)_piano_sonatas")
"""Sources that share works with the real performances, and would leak into their cross-validation."""


def play(notes, places, period, looseness, rng, drums=()):
    """Notes are (pitch, onset, offset) and drums (key, onset), in beats. `places` counts each bar's beats from 1."""
    pitch, onset, offset = np.array(notes, dtype=float).T
    count = len(places) + 1
    drift = np.convolve(rng.normal(size=count + 12), np.hanning(12) / 2, "same")[:count]
    times = np.cumsum(period * np.exp(looseness * (0.1 * drift + 0.05 * rng.normal(size=count))))

    def seconds(beats, jitter=0.002 + 0.012 * looseness):
        return np.interp(beats, np.arange(count), times) + rng.normal(0, jitter, len(beats))

    gate = rng.uniform(0.6, 1) + rng.normal(0, 0.15 * looseness, len(pitch))
    start = seconds(onset)
    stop = start + np.maximum((seconds(offset, 0) - seconds(onset, 0)) * gate, 0.03)
    touch = rng.normal(0, 6, len(pitch)) + 3 * (onset % 1 == 0) + 0.4 * (pitch - 60)
    velocity = (64 + (rng.random() < 0.6) * touch).astype(int)
    clock, (keys, strokes) = Clock(np.array([0, QUARTER]), np.array([0, 0.5])), np.reshape(drums, (-1, 2)).T
    on, off = clock.ticks_at([start, stop])
    hits = np.column_stack([keys, clock.ticks_at(seconds(strokes))]).astype(int)
    played = Performance(pitch.astype(int), on, off, off, velocity, np.zeros_like(on), 1, clock, hits)
    return Example(played, Beats(times[:-1], np.flatnonzero(places == 1)), 0.25)


def openings(shared, rng):
    """Of some of the scores and folk tunes. Busier beats are slower, as they are in real playing."""
    for table in [*sorted(shared.glob("music/*/pieces.csv")), *shared.glob("folk/pieces.csv")]:
        kind = table.parent.name
        for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines()):
            if PERFORMED.search(row.get("source", "")) or rng.random() > {"folk": 0.05, "chorales": 0.12}.get(
                kind, 0.4
            ):
                continue
            score = read_score(table.parent / row["file"])
            notes = score.notes.sounding[: int(rng.choice([200, 500, 900]))]
            grid = score.grid.first(int(score.grid.beat_at(notes.onset[-1])) + 1)
            if len(grid) >= 16 and len(set(grid.length)) == 1 and set(grid.bar_beats) in ({2}, {3}, {4}):
                onset, offset = (np.array([notes.onset, notes.offset]) - grid.onset[0]) / grid.length[0]
                busy = len(set(onset)) / len(grid)
                period = busy**0.45 * np.exp(rng.normal(-0.45 if kind == "chorales" else -0.9, 0.2))
                yield play(np.column_stack([notes.pitch, onset, offset]), grid.beat, period, rng.random(), rng)


def written_song(rng):
    """A bass, chords that change on or just before the bar or half bar, and perhaps a syncopated tune and drums."""
    size, bars = int(rng.choice([4, 4, 4, 4, 3])), int(rng.choice([8, 16, 32]))
    step, fine, halved = rng.choice([1, 1, 0.5, 0.5, 0.25, size]), rng.choice([0.5, 0.25]), rng.choice([0, 0, 0.3, 0.8])
    bass = [[0], [0, 2], [0, 1.5, 2], [0, 1.5, 3], range(size), np.arange(0, size, 0.5)][rng.integers(6)]
    figure = [[up] for up in BROKEN[rng.integers(len(BROKEN))]] if step < 1 and rng.random() < 0.7 else [[0, 2, 4]]
    sung, drummed = rng.random() < 0.7 or step == size, rng.random() < 0.4
    kicks = [[0], [0, 2], [0, 1.5, 2], [0, 2, 2.5], [0, 2.5], range(size)][rng.integers(6)]
    held = len(figure) > 1 and rng.random() < 0.5
    push = 0.5 * (len(figure) == 1 and step >= 1 and rng.random() < 0.35)
    notes, drums, root, tune = [], [], 0, 40
    for bar in range(bars):
        rows = []
        for start, stop in pairwise([0, 2, 4] if size == 4 and rng.random() < halved else [0, size]):
            root = (root + rng.choice([3, 3, 4, 5, 1, 6])) % 7
            rows += [
                (21 + root, *span) for span in pairwise(sorted({start, stop, *(t for t in bass if start < t < stop)}))
            ]
            for place, time in enumerate(np.arange(start, stop, step)):
                end = stop if held else min(time + step, stop)
                span = time - push * (time == start and bar > 0), end - push * (end == stop)
                rows += [(28 + root + up, *span) for up in figure[place % len(figure)]]
        times = [t for t in np.arange(0, 2 if bar % 2 else size, fine) if rng.random() < (0.3 if t % 0.5 else 0.6)]
        for span in pairwise([*times, size] if sung else []):
            tune = np.clip(tune + rng.integers(-2, 3), 40, 50)
            rows.append((tune, *span))
        notes += [
            (SCALE[degree % 7] + 12 * (degree // 7), bar * size + on, bar * size + off) for degree, on, off in rows
        ]
        strokes = [
            *((KICK, t) for t in kicks if t < size),
            (SNARE, 1),
            (SNARE, size - 1),
            *[(CYMBAL, 0)] * (bar % 8 == 0),
        ]
        strokes += [(rng.choice([KICK, SNARE]), t) for t in np.arange(0, size, 0.25) if rng.random() < 0.04]
        drums += [(key, bar * size + time) for key, time in strokes] * drummed
    return np.array(notes), np.arange(bars * size) % size + 1, drums


def song(rng):
    notes, places, drums = written_song(rng)
    period = 60 / rng.uniform(62, 110 if (notes[:, 1] % 0.5).any() else 140)
    return play(notes, places, period, rng.uniform(0, 0.5), rng, drums)._replace(share=0.4)


def simulated(shared, seed=0):
    rng = np.random.default_rng(seed)
    return [*openings(shared, rng), *(song(rng) for _ in range(80))]
