"""From MIDI files to chords on one core, start-up included: pyharm beside chorder.

Usage: python analysis.py FOLDER
Each tool runs as a fresh process. Times are the best of three, in CPU time.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path

import mido

CHORDER = """
import sys
from pathlib import Path
from chorder import Dechorder
from miditoolkit import MidiFile
for path in sorted(Path(sys.argv[1]).glob("*.mid")):
    print([str(chord) for chord in Dechorder.dechord(MidiFile(path))])
"""


def cpu_seconds(*arguments: object) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, check=True, env=environment)
    return used() - before


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    tracks = (track for path in folder.glob("*.mid") for track in mido.MidiFile(path).tracks)
    notes = sum(event.type == "note_on" and event.velocity > 0 for track in tracks for event in track)
    jobs = {"pyharm": ["-m", "pyharm", "analyse", folder, "--format", "json"], "chorder": ["-c", CHORDER, folder]}
    rounds = [{name: cpu_seconds(*job) for name, job in jobs.items()} for _ in range(3)]
    best = {name: min(times[name] for times in rounds) for name in jobs}
    print(f"{folder.name}: {notes:,} notes")
    for name, seconds in best.items():
        print(f"  {name:8} {seconds:6.2f} s  {notes / seconds:8,.0f} notes a second")
    print(f"  pyharm is {best['chorder'] / best['pyharm']:.1f}x as fast")
