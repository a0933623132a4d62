"""Fit and measure the beat tracker.

    python benchmarks/beats.py fit|validate|speed [FOLDER [SHARED]]

FOLDER holds performances NAME.mid, each with its NAME.beats.csv. The scores in SHARED are played by simulation and
learned from too. `fit` prints prolog/harmony/core/cue_curves.pl, which --theory also takes. `validate` fits five times,
each without some works, and has SHARED/played.py score the analyses of those. `speed` times the whole analysis.
"""

import csv
import json
import resource
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path

import mido
import numpy as np
from curve_fitting import choice, joined, logistic, passages, paths
from simulated_playing import Example, simulated

import pyharm
from pyharm.io.beat_times import read_beats
from pyharm.io.midi import read_midi
from pyharm.io.scores import usual_priors
from pyharm.score.tracking.bars import Pulse, chord_shares
from pyharm.score.tracking.moments import Moments
from pyharm.score.tracking.tracker import free_readings, lattice_of, reading_table

FOLDER = Path(sys.argv[2] if len(sys.argv) > 2 else "../shared/played")
SHARED = Path(sys.argv[3] if len(sys.argv) > 3 else "../shared")
FOLDS = 5
HEADING = """/*  Curves written by `benchmarks/beats.py fit`, from {} performances and {} simulated ones.

    core/tracking.pl says what they mean. Edit them freely.
*/
:- retractall(cue_curve(_, _, _)).
"""


def performances():
    tables = sorted(FOLDER.glob("*.beats.csv")) or sys.exit(f"{FOLDER} has no NAME.beats.csv.")
    files = {table.with_name(table.name.removesuffix(".beats.csv") + ".mid"): table for table in tables}
    found = {file: Example(read_midi(file.read_bytes())[0], read_beats(table)) for file, table in files.items()}
    if unbarred := [file for file, each in found.items() if not each.beats.bar_size]:
        sys.exit(f"{files[unbarred[0]]} marks no bars. Number the beats of each bar from 1.")
    return found


def nearest(times, true, within=0.05):
    """Whether each time is the nearest to one of the true ones."""
    place = np.searchsorted((times[1:] + times[:-1]) / 2, true)
    return np.isin(np.arange(len(times)), place[np.abs(times[place] - true) < within])


def f1(found, true):
    return 2 * nearest(found, true, 0.07).sum() / (len(found) + len(true))


def merit(reading, beats):
    """Beats and barlines count, and a beat that is too slow hides chords."""
    times, true = reading.pulse.time, beats.seconds
    slowness = max(np.log2(len(true) / len(times)), 0)
    return 10 * (f1(times, true) + 0.6 * f1(times[reading.downbeats], true[beats.downbeats]) - 0.05 * slowness)


def with_pulse(examples, tracking, rng):
    """Fit the curves that find beats, and return each example's lattice."""
    moments = [Moments.of(each.played, tracking) for each in examples]
    beats = [nearest(own.time, each.beats.seconds) for own, each in zip(moments, examples)]
    bars = [nearest(own.time, each.beats.seconds[each.beats.downbeats]) for own, each in zip(moments, examples)]
    counts = [np.full(len(own), each.share * (1200 / len(own)) ** 0.5) for own, each in zip(beats, examples)]
    table = joined([dict(own.cues()) for own in moments])
    fitted = logistic(table, map(np.concatenate, (beats, bars)), np.concatenate(counts), 5)
    tracking.curves.update(zip(("beat", "stress"), fitted))
    lattices = [lattice_of(own, tracking) for own in moments]
    chosen = [(own, each.beats.seconds) for own, each in zip(lattices, examples) if rng.random() < 1.3 * each.share]
    tracking.curves["pulse"] = paths([passage for pair in chosen for passage in passages(*pair, rng)], rng)
    return lattices


def with_barlines(examples, lattices, tracking):
    tables, starts, counts = [], [], []
    for lattice, (_, beats, share) in zip(lattices, examples):
        pulse, rows = Pulse(lattice, beats.seconds, chord_shares(tracking.chords)), np.arange(len(beats.seconds))
        tables.append(dict(pulse.cues()) | dict(pulse.bar_cues(beats.bar_size)))
        starts.append(np.isin(rows, beats.downbeats))
        counts.append(np.full(len(rows), (share * 300 / len(rows)) ** 0.5))
    (tracking.curves["barline"],) = logistic(joined(tables), [np.concatenate(starts)], np.concatenate(counts), 5)


def fitted_text(real, others):
    examples, tracking = [*real, *others], usual_priors().tracking()
    lattices = with_pulse(examples, tracking, np.random.default_rng(0))
    with_barlines(examples, lattices, tracking)
    tables, merits = [], []
    for lattice, each in zip(lattices, examples):
        tried = free_readings(lattice, list(tracking.bar_sizes), tracking)
        tables.append(reading_table(tried))
        merits.append([merit(reading, each.beats) for reading in tried])
    tracking.curves["reading"] = choice(tables, merits, [each.share for each in examples])
    lines = [HEADING.format(len(real), len(others))]
    for question, curves in tracking.curves.items():
        for cue, curve in curves.items():
            points = ", ".join(
                f"{value:g}-({weight:g})" if weight < 0 else f"{value:g}-{weight:g}" for value, weight in zip(*curve)
            )
            clause = f"cue_curve({question}, {cue}, [{points}])."
            lines += textwrap.wrap(clause, 120, subsequent_indent=" " * 10, break_on_hyphens=False)
        lines.append("")
    return "\n".join(lines)


def fit():
    sys.stdout.write(fitted_text(list(performances().values()), simulated(SHARED)))


def analysed(*arguments):
    return subprocess.check_output([sys.executable, "-m", "pyharm", "analyse", *arguments, "--format", "json"])


def validate():
    rows = list(csv.DictReader((FOLDER / "pieces.csv").read_text(encoding="utf-8").splitlines()))
    work = {FOLDER / row["file"]: (row["composer"], row["title"]) for row in rows}
    works, real, others = sorted(set(work.values())), performances(), simulated(SHARED)
    analyses = analysed(*FOLDER.glob("*.score.mid"))
    for fold in range(FOLDS):
        held = [file for file in real if works.index(work[file]) % FOLDS == fold]
        with tempfile.TemporaryDirectory() as scratch:
            curves = Path(scratch) / "curves.pl"
            curves.write_text(fitted_text([each for file, each in real.items() if file not in held], others))
            analyses += analysed(*held, "--theory", curves)
    print(json.loads(subprocess.check_output([sys.executable, SHARED / "played.py", FOLDER], input=analyses)))


def speed():
    """Each performance alone, and then the command on an hour of them joined end to end."""
    files = list(performances())
    pyharm.analyse(files[0])
    start = time.process_time()
    notes = sum(len(pyharm.analyse(file).notes) for file in files)
    print(f"{notes / (time.process_time() - start):,.0f} notes a second")
    hour, seconds = mido.MidiFile(ticks_per_beat=500, tracks=[mido.MidiTrack()]), 0
    for event in (event for file in reversed(files) for event in mido.MidiFile(file)):
        before, seconds = seconds, seconds + event.time
        kept = mido.MetaMessage("text") if event.is_meta else event
        hour.tracks[0].append(kept.copy(time=round(1000 * seconds) - round(1000 * before)))
        if seconds > 3600:
            break
    with tempfile.TemporaryDirectory() as scratch:
        hour.save(path := Path(scratch) / "hour.mid")
        analysed(path)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"an hour: {used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (fit, validate, speed)}
    sys.exit(jobs[sys.argv[1]]() if sys.argv[1:] and sys.argv[1] in jobs else __doc__)
