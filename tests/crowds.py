"""Folders of many small scores, a theory in several files, and commands that run while a test acts on them."""

import os
import random
import subprocess
import sys
import time
from contextlib import contextmanager

from making import chords, write_midi

HARMONIES = ["C3+E4+G4", "F3+A3+C4", "G2+B3+D4+F4", "A2+C4+E4", "D3+F4+A4", "C3+F4+G4"]


def crowd(folder, count):
    """Names repeat from one subfolder to the next."""
    rng = random.Random(0)
    for number in range(count):
        path = folder / f"{number // 10:02}" / f"tune{number % 10}.mid"
        path.parent.mkdir(parents=True, exist_ok=True)
        notes = chords(" ".join(rng.choices(HARMONIES, k=3 * rng.randint(4, 12))))
        write_midi(path, [(pitch + number % 7, *times) for pitch, *times in notes])
    return folder


def split_theory(folder, kind="sus4"):
    """It includes files by a relative and an absolute path, and loads a module named after the test."""
    (folder / "parts").mkdir(parents=True, exist_ok=True)
    (folder / "rules.pl").write_text(":- include(parts/first).\n")
    (folder / "parts" / "first.pl").write_text(f":- include('{folder}/second.pl').\n")
    (folder / "second.pl").write_text(
        f":- use_module('{folder}/parts/names').\nchord_type(Name, [perfect(4), perfect(5)]) :- my_name(Name).\n"
    )
    (folder / "parts" / "names.pl").write_text(f":- module('{folder.parent.name}', [my_name/1]).\nmy_name({kind}).\n")
    return folder / "rules.pl"


def deadly_name(piece):
    """For a worker, which one piece kills."""
    return os._exit(1) if piece.file.endswith("tune2.mid") else piece.file


@contextmanager
def started(*words, module="pyharm", **options):
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL} | options
    with subprocess.Popen([sys.executable, "-m", module, *map(str, words)], text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def until(condition, seconds=120):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.01)


def journal(output):
    return output.with_name(f".{output.name}.partial") / "journal"


def files_done(output):
    return max(0, journal(output).read_bytes().count(b"\n") - 1) if journal(output).exists() else 0
