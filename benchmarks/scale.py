"""Time and memory on a large folder. FOLDER is made from the MIDI files in SOURCE, and must be outside this project.

python benchmarks/scale.py build FOLDER COUNT SOURCE...   transposed and altered copies, mostly of the smaller files
python benchmarks/scale.py speed FOLDER [ROUNDS]          analyse with one job and with two
python benchmarks/scale.py memory FOLDER [JOBS]           analyse, train from scores and from that, compose, evaluate
"""

import filecmp
import io
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import mido
import numpy as np

MEASURED = """
import atexit, json, resource, sys
from pyharm.cli.main import main
from pyharm.corpus.batch.workers import stop_idle_workers

def report():
    stop_idle_workers()  # only processes that have ended are counted
    own, workers = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    print(json.dumps([(use.ru_utime + use.ru_stime, use.ru_maxrss / 1024) for use in (own, workers)]))

atexit.register(report)
main()
"""


def _encoded(midi):
    file = io.BytesIO()
    midi.save(file=file)
    return np.frombuffer(file.getvalue(), dtype=np.uint8)


def _with_pitches(path):
    """A file's bytes, and which of them are pitches."""
    midi = mido.MidiFile(path)
    before = _encoded(midi)
    for message in (message for track in midi.tracks for message in track if message.type.startswith("note_")):
        message.note ^= 1
    return before, before != _encoded(midi)


def build(folder, count, *sources):
    """Each copy is transposed, and has all its notes of two pitches moved, so that copies differ in their chords."""
    paths = sorted(path for source in sources for path in Path(source).rglob("*.mid"))
    pieces, rng = list(map(_with_pitches, paths)), np.random.default_rng(0)
    chances = np.array([1 / len(data) for data, _ in pieces]) ** 0.5
    for number, n in enumerate(rng.choice(len(pieces), int(count), p=chances / chances.sum())):
        data, pitches = pieces[n][0].copy(), pieces[n][1]
        moved = np.arange(128) + rng.integers(-6, 7)
        moved[rng.choice(data[pitches], 2)] += rng.choice([-2, -1, 1, 2], 2)
        data[pitches] = moved.clip(0, 127)[data[pitches]]
        path = Path(folder, f"{number // 1000:03}", f"{number:06}-{paths[n].name}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.tobytes())


def measured(name, *words):
    """Run a command, print its figures, and return its seconds by the clock."""
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", MEASURED, *map(str, words)], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    (parent, parent_peak), (workers, worker_peak) = json.loads(done.stdout.splitlines()[-1])
    print(
        f"{name:24} {seconds:6.2f} s   parent {parent:6.1f} s CPU, {parent_peak:3.0f} MB   "
        f"workers {workers:6.1f} s CPU, {worker_peak:3.0f} MB",
        *done.stderr.splitlines()[-1:] * bool(done.returncode),
        flush=True,
    )
    return seconds


def speed(folder, rounds=2):
    with tempfile.TemporaryDirectory() as scratch:
        outputs = {jobs: Path(scratch, f"{jobs}.jsonl") for jobs in (1, 2)}

        def afresh(jobs):
            outputs[jobs].unlink(missing_ok=True)  # or only the first round would be spared checking an old output
            return measured(f"analyse --jobs {jobs}", "analyse", folder, "-j", jobs, "-o", outputs[jobs])

        times = [list(map(afresh, outputs)) for _ in range(int(rounds))]
        one, two = map(min, zip(*times))
        same = filecmp.cmp(*outputs.values(), shallow=False)
    print(f"Two jobs are {one / two:.2f} times as fast as one. The outputs are {'identical' if same else 'DIFFERENT'}.")


def memory(folder, jobs=2):
    with tempfile.TemporaryDirectory() as scratch:
        saved, model, again = (Path(scratch, name) for name in ("saved.jsonl", "model.json", "again.json"))
        measured("analyse", "analyse", folder, "-j", jobs, "-o", saved)
        measured("train from the analysis", "train", saved, "-o", again)
        measured("compose", "compose", again, "--key", "D major", "--seed", 1, "-o", Path(scratch, "new.mid"))
        measured("evaluate", "evaluate", again, Path(folder, "000"))
        measured("train from the scores", "train", folder, "-j", jobs, "-o", model)
        pieces, from_saved = (json.loads(file.read_bytes())["pieces"] for file in (model, again))
        beats = sum(len(bar) for piece in pieces for bar in (piece["pickup"], *piece["bars"]))
        print(f"{len(pieces):,} pieces, {beats:,} beats; the analysis has {saved.stat().st_size / 1e6:.0f} MB.")
        print(f"The chords of the two models are {'identical' if pieces == from_saved else 'DIFFERENT'}.")


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (build, speed, memory)}
    sys.exit(tasks[sys.argv[1]](*sys.argv[2:]) if sys.argv[2:] and sys.argv[1] in tasks else __doc__)
