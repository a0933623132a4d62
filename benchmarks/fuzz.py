"""Feed pyharm.analyse MIDI files with mutated bytes, under a cap of 1 GB. Each must be analysed or refused.

python benchmarks/fuzz.py SECONDS FOLDER...
"""

import random
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

import pyharm

MEMORY = 10**9
PATIENCE = 30
"""Seconds of CPU time after which one file counts as a hang."""
TELLING_BYTES = b"\x00\x01\x2f\x40\x58\x7f\x80\x90\x99\xb0\xf0\xf7\xff"


class Hang(BaseException):
    pass


def mutate(data: bytes, rng: random.Random) -> bytes:
    mutant = bytearray(data)
    for _ in range(rng.choice([1, 1, 1, 2, 4, 16])):
        at = rng.randrange(min(len(mutant), rng.choice([32, 128, len(mutant), len(mutant)])) + 1)
        size = rng.choice([1, 1, 2, 4, 32])
        match rng.randrange(8):
            case 0:
                del mutant[at : at + size]
            case 1:
                mutant[at:at] = rng.randbytes(size)
            case 2:
                mutant[at:at] = mutant[at : at + size] * rng.choice([1, 50])
            case 3:
                mutant[at : at + size] = bytes([rng.choice(TELLING_BYTES)]) * size
            case 4 if rng.random() < 0.2:
                del mutant[at:]
            case _:
                mutant[at : at + 1] = rng.randbytes(1)
    return bytes(mutant)


def outcome(path: Path) -> str:
    try:
        pyharm.analyse(path)
    except pyharm.PyharmError as error:
        if "\n" in str(error) or not str(error).startswith(f"{path}: "):
            raise
        return "refused"
    return "analysed"


def main(seconds: str, *folders: str) -> bool:
    def hang(*_: object) -> None:
        raise Hang

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, hang)
    seeds = [file.read_bytes() for folder in folders for file in sorted(Path(folder).rglob("*.mid"))]
    rng, counts, slowest = random.Random(0), Counter(), 0.0
    path = Path(tempfile.mkdtemp()) / "mutant.mid"
    stop = time.monotonic() + float(seconds)
    while time.monotonic() < stop:
        path.write_bytes(mutate(rng.choice(seeds), rng))
        start = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, PATIENCE)
        try:
            counts[outcome(path)] += 1
        except (Exception, Hang):
            counts["failed"] += 1
            print(path.rename(path.with_stem(f"failed-{counts['failed']}")), traceback.format_exc(limit=-3))
        slowest = max(slowest, time.process_time() - start)
    signal.setitimer(signal.ITIMER_PROF, 0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{dict(counts)}, slowest {slowest:.1f} s, peak {peak} MB")
    return counts["failed"] > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
