"""Measure the reading of MIDI files on the labelled music.

    python benchmarks/reading.py speed|grids|barlines|meters|timing|chords|fit [SHARED]

SHARED holds music/, folk/ and agreement.py. `fit` prints the weights for prolog/harmony/core/hearing.pl.
"""

import csv
import io
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import compress
from pathlib import Path

import mido
import numpy as np
from simulated_playing import written_song

from pyharm.analysis.accuracy import works
from pyharm.io.midi import read_midi
from pyharm.io.scores import usual_priors
from pyharm.score import metre_estimation
from pyharm.score.barring import Overrides, bar_midi
from pyharm.score.clock import Clock
from pyharm.score.fitting.pickups import barline_weights
from pyharm.score.hearing import hear
from pyharm.score.metre import Meter, lay_grid
from pyharm.score.notes import QUARTER, Notes
from pyharm.score.performance import as_written
from pyharm.score.reading import read_score
from pyharm.score.tracking.cues import matched

SHARED = Path(sys.argv[2] if len(sys.argv) > 2 else "../shared")
TICK = QUARTER // 480
MARKED = Clock(np.array([0, 120 * QUARTER]), np.array([0, 60]))
PRIORS = usual_priors()


def pieces(folder):
    """Each piece's row, performance and time signatures."""
    for table in sorted((SHARED / folder).glob("*/pieces.csv" if folder == "music" else "pieces.csv")):
        for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines()):
            yield row, *read_midi((table.parent / row["file"]).read_bytes())


def cut(notes, signatures):
    """The piece without its leading silence."""
    start = int(notes.onset[0])
    moved = {max(tick - start, 0): meter for tick, meter in sorted(signatures.items())}
    return Notes.of(notes.pitch, notes.onset - start, notes.offset - start), moved


def barred_rightly(notes, signatures, shift=0):
    """Whether the metre and the barlines under the first time signature are those of the uncut file."""
    grid = bar_midi(notes, signatures, Overrides(), PRIORS, played=False)
    meter = signatures[0]
    return grid.meter == meter and (grid.onset[grid.beat == 1][0] + shift) % meter.bar_ticks == 0


def show(results):
    for name, outcomes in results.items():
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}, {100 * np.mean(outcomes):.1f}%")


def speed():
    files = sorted(SHARED.glob("music/baroque/*.mid"))
    for name, read in (
        ("mido alone", lambda file: mido.MidiFile(file=io.BytesIO(file.read_bytes()))),
        ("pyharm", read_score),
    ):
        times = []
        for _ in range(5):
            start = time.process_time()
            for file in files:
                read(file)
            times.append(time.process_time() - start)
        print(f"{name}: {min(times):.2f} s")


def barring(corpus):
    kept, found = [], []
    for row, notes, signatures in corpus:
        kept.append(barred_rightly(notes, signatures))
        if float(row["pickup_quarters"]):
            found.append(barred_rightly(*cut(notes, signatures), int(notes.onset[0])))
    return kept, found


def written(folder):
    return [(row, as_written(performance, PRIORS)[0], signatures) for row, performance, signatures in pieces(folder)]


def heard(performance, signatures):
    """The seconds at which the bars start, and what was guessed."""
    found = hear(performance, signatures, Overrides(), PRIORS)
    return found.clock.seconds_at(found.grid.onset[found.grid.beat == 1]), found.guessed


def own_bars(performance, signatures):
    grid = bar_midi(as_written(performance, PRIORS)[0].sounding, signatures, Overrides(), PRIORS, played=False)
    return performance.clock.seconds_at(grid.onset[grid.beat == 1])


def grids():
    """Is a true grid kept, and a false one given up? A piece is right if its barlines have an F1 of 90%."""
    results = defaultdict(list)
    for number, (_, clean, signatures) in enumerate(pieces("music")):
        true = own_bars(clean, signatures)
        found, guessed = heard(clean, signatures)
        results["as they are, grid kept"].append("beats" not in guessed and np.array_equal(found, true))
        if number % 4 or len(signatures) > 1:
            continue
        faults = {f"played at {tempo}, marked 120": (120 / tempo, 0) for tempo in (80, 90, 100, 117)}
        faults |= {f"late by {late} of a quarter": (1, round(480 * late) * TICK) for late in (0.37, 0.5, 0.625)}
        for name, (stretch, late) in faults.items():
            times = {key: getattr(clean, key) for key in ("onset", "offset", "damped")}
            moved = {key: np.rint(ticks * stretch / TICK).astype(int) * TICK + late for key, ticks in times.items()}
            found, _ = heard(replace(clean, clock=MARKED, **moved), signatures)
            meant = MARKED.seconds_at(clean.clock.ticks_at(true) * stretch + late)
            results[name].append(2 * matched(found, meant, 0.07).sum() >= 0.9 * (len(found) + len(meant)))
    show(results)


def barlines():
    for folder in "music", "folk":
        show(dict(zip((f"{folder} untouched", f"{folder} pickups cut"), barring(written(folder)))))


def fitted(corpus):
    """Tunes, songs, and pieces that open with a rest count for less."""

    def share(row, notes):
        return 0.1 if "source" not in row else 1 if notes.onset[0] == 0 or float(row["pickup_quarters"]) else 0.3

    scores = [
        (notes, lay_grid(signatures, int(notes.onset[0]), int(notes.offset.max())), share(row, notes))
        for row, notes, signatures in corpus
    ]
    return barline_weights(scores, {})


def songs():
    rng = np.random.default_rng(0)
    for notes, places, _ in (written_song(rng) for _ in range(100)):
        pitch, onset, offset = notes.T
        yield {}, Notes.of(pitch, onset * QUARTER, offset * QUARTER).sounding, {0: Meter(int(places.max()), 4)}


def fit():
    music, others = written("music"), [*written("folk"), *songs()]
    for cue, weight in fitted(music + others).items():
        print(f"barline_weight({cue}, {weight:.2f}).")
    folds = np.array(works([row["file"] for row, *_ in music])) % 5
    kept, found = [], []
    for fold in range(5):
        PRIORS.barline_weights.update(fitted([*compress(music, folds != fold), *others]))
        results = barring(compress(music, folds == fold))
        kept += results[0]
        found += results[1]
    show({"held out, untouched": kept, "held out, pickups cut": found})


def meters():
    """Count a metre as right if it groups the beats alike, as 4/4 does for 2/4, 2/2 and 4/2."""
    alike = {"4/4": "2/4 2/2 4/2 2/8 8/4 2/1", "6/8": "3/8 12/8 12/16", "3/4": "6/4", "3/2": "3/1", "9/8": ""}
    for folder in "music", "folk":
        found = [
            (row["meter"], str(metre_estimation.find_meter(notes, PRIORS.meters))) for row, notes, _ in written(folder)
        ]
        exact = [true == guess for true, guess in found]
        show({f"{folder} exact": exact, f"{folder} alike": [t == g or t in alike[g].split() for t, g in found]})


def timing():
    rng = np.random.default_rng(0)

    def jitter(times, most):
        return times + TICK * rng.integers(-most, most + 1, len(times))

    def gate(on, off, share):
        return on + ((off - on) * share).astype(int) // TICK * TICK

    styles = {
        "exact": lambda on, off: (on, off),
        "jitter of a 64th": lambda on, off: (jitter(on, 30), jitter(off, 30)),
        "late by a 64th": lambda on, off: (on + 30 * TICK, off + 30 * TICK),
        "legato, with jitter": lambda on, off: (jitter(on, 20), jitter(off + 48 * TICK, 20)),
        "held for 50%": lambda on, off: (on, gate(on, off, 0.5)),
        "held for 80%": lambda on, off: (on, gate(on, off, 0.8)),
        "held for 60 to 100%, with jitter": lambda on, off: (
            jitter(on, 15),
            gate(on, off, rng.uniform(0.6, 1, len(on))),
        ),
    }
    corpus = [performance for _, performance, _ in pieces("music")]
    for name, play in [*styles.items(), ("pedal changed on each quarter", styles["exact"])]:
        counts = Counter()
        for clean in corpus:
            onset, offset = np.maximum(play(clean.onset, clean.offset), 0)
            damped = offset = np.maximum(offset, onset + TICK)
            if "pedal" in name:
                damped = np.where(offset % QUARTER, offset // QUARTER * QUARTER + QUARTER + 20 * TICK, offset)
            notes, _ = as_written(replace(clean, onset=onset, offset=offset, damped=damped), PRIORS)
            meant = rows(Notes.of(clean.pitch, clean.onset, clean.offset))
            counts.update(notes=len(meant), restored=len(meant & rows(notes)))
        restored = 100 * counts["restored"] / max(counts["notes"], 1)
        print(f"{name}: {restored:.1f}% of notes restored")


def rows(notes):
    return set(zip(notes.pitch.tolist(), notes.onset.tolist(), notes.offset.tolist()))


def jittered(path, rng):
    """Move every note-on and note-off by up to a 64th note, keeping each note's on before its off."""
    midi = mido.MidiFile(path)
    most = midi.ticks_per_beat // 16
    for track in midi.tracks:
        timed, began = [], {}
        for tick, event in zip(np.cumsum([event.time for event in track]).tolist(), track):
            if event.type in ("note_on", "note_off"):
                tick = max(tick + int(rng.integers(-most, most + 1)), 0)
                if event.type == "note_on" and event.velocity:
                    began[event.channel, event.note] = tick
                else:
                    tick = max(tick, began[event.channel, event.note] + 1)
            timed.append((tick, event))
        timed.sort(key=lambda pair: pair[0])
        deltas = np.diff([tick for tick, _ in timed], prepend=0).tolist()
        track[:] = [event.copy(time=delta) for delta, (_, event) in zip(deltas, timed)]
    return midi


def chords():
    folder = SHARED / "music" / "sarabandes"

    def accuracy(scores):
        command = [sys.executable, "-m", "pyharm", "analyse", scores, "--format", "json"]
        analyses = subprocess.check_output(command)
        return json.loads(subprocess.check_output([sys.executable, SHARED / "agreement.py", folder], input=analyses))

    print("clean:", accuracy(folder)["chord"])
    for seed in range(3):
        rng = np.random.default_rng(seed)
        with tempfile.TemporaryDirectory() as scratch:
            for path in sorted(folder.glob("*.mid")):
                jittered(path, rng).save(Path(scratch) / path.name)
            print(f"jittered, seed {seed}:", accuracy(scratch)["chord"])


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (speed, grids, barlines, meters, timing, chords, fit)}
    sys.exit(jobs[sys.argv[1]]() if sys.argv[1:] and sys.argv[1] in jobs else __doc__)
