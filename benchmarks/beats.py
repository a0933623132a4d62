"""Fit and measure the beat tracker.

    python benchmarks/beats.py fit|validate|speed [FOLDER [SHARED]]

FOLDER holds performances NAME.mid, each with its NAME.beats.csv. The scores in SHARED are played by simulation and
learned from too. `fit` prints prolog/harmony/core/cue_curves.pl, which --theory also takes. `validate` fits five times,
each without some works, and scores the analyses of those by SHARED's script. `speed` times the whole analysis.
"""

import csv
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import mido
from simulated_playing import simulated

import pyharm
from pyharm.corpus.known_beats import curve_clauses, header, performances
from pyharm.io.scores import usual_priors
from pyharm.score.fitting.performances import fitted_curves
from pyharm.score.priors import QUESTIONS

FOLDER = Path(sys.argv[2] if len(sys.argv) > 2 else "../shared/played")
SHARED = Path(sys.argv[3] if len(sys.argv) > 3 else "../shared")
FOLDS = 5
REAL = performances(sorted(FOLDER.glob("*.mid")))


def fitted_text(real, others):
    """As `pyharm fit --beats --from-scratch` does it, but with simulated playing too."""
    blank = usual_priors().tracking()._replace(curves={question: {} for question in QUESTIONS})
    curves = fitted_curves([*real, *others], blank, lambda _: None)
    return header(f"{len(real)} performances and {len(others)} simulated ones") + "".join(curve_clauses(curves))


def fit():
    sys.stdout.write(fitted_text(list(REAL.values()), simulated(SHARED)))


def analysed(*arguments):
    return subprocess.check_output([sys.executable, "-m", "pyharm", "analyse", *arguments, "--format", "json"])


def work_of(row):
    """A sonata's movements are one work. So are a prelude and its fugue, and the pieces of one opus."""
    title = re.sub(r"^(prelude|fugue) |(-\d|( no)? \d| 3rd)$", "", row["title"].lower())
    return row["composer"], title


def validate():
    rows = list(csv.DictReader((FOLDER / "pieces.csv").read_text(encoding="utf-8").splitlines()))
    work = {FOLDER / row["file"]: work_of(row) for row in rows}
    works, others = sorted(set(work.values())), simulated(SHARED)
    analyses = analysed(*FOLDER.glob("*.score.mid"))
    for fold in range(FOLDS):
        held = [file for file in REAL if works.index(work[file]) % FOLDS == fold]
        with tempfile.TemporaryDirectory() as scratch:
            curves = Path(scratch) / "curves.pl"
            curves.write_text(fitted_text([each for file, each in REAL.items() if file not in held], others))
            analyses += analysed(*held, "--theory", curves)
    print(json.loads(subprocess.check_output([sys.executable, SHARED / "played.py", FOLDER], input=analyses)))


def speed():
    """The performances alone and together, and then the command on an hour of them joined end to end."""
    files = list(REAL)
    pyharm.analyse(files[0])
    for name, analyse in {"alone": lambda files: map(pyharm.analyse, files), "together": pyharm.analyse_all}.items():
        start = time.process_time()
        notes = sum(len(piece.notes) for piece in analyse(files))
        print(f"{name}: {notes / (time.process_time() - start):,.0f} notes a second")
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
