"""Time jobs side by side, in CPU time, and print a row for each."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache

BUDGET = 2.0
"""A job is repeated until it has used this many seconds, within these numbers of runs. Its best time counts."""
FEWEST_RUNS, MOST_RUNS = 3, 15

_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""

Job = Callable[[], object]


class Process:
    """A job that is a fresh process, start-up included."""

    def __init__(self, *arguments: object, typed: str = "") -> None:
        self.command, self.typed = list(map(str, arguments)), typed

    def __call__(self) -> None:
        done = subprocess.run(
            self.command, input=self.typed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
        if done.returncode or "ERROR" in done.stderr:
            raise RuntimeError(f"{' '.join(self.command)}\n{done.stderr}")

    def megabytes(self) -> float:
        """Its peak memory. A small process starts it, since it would otherwise inherit this one's peak."""
        peak = int(subprocess.check_output([sys.executable, "-c", _PEAK, *self.command]))
        return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


class Sampled:
    """A slow peer's job on a share of the input. Its time is scaled up, and marked with a tilde."""

    def __init__(self, job: Job, share: float) -> None:
        self.job, self.share = job, share


def command(*words: object, typed: str = "") -> Process:
    return Process(sys.executable, "-m", "pyharm", *words, typed=typed)


def _used() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


@cache  # several rows may share a peer's job
def seconds(job: Job | Sampled) -> float:
    if isinstance(job, Sampled):
        return seconds(job.job) / job.share
    times: list[float] = []
    while len(times) < FEWEST_RUNS or (len(times) < MOST_RUNS and sum(times) < BUDGET):
        start = _used()
        job()
        times.append(_used() - start)
    return min(times)


def shown(taken: float) -> str:
    return f"{taken:.3g} s" if taken >= 1 else f"{1000 * taken:.3g} ms"


def heading(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)


def row(job: str, size: str, interface: str, ours: Job, **peers: Job | Sampled) -> None:
    """The last cell is how many times as fast as the fastest peer pyharm is."""
    own, theirs = seconds(ours), {name: seconds(peer) for name, peer in peers.items()}
    rough = {name: "~" * (isinstance(peer, Sampled) and peer.share < 1) for name, peer in peers.items()}
    others = ", ".join(f"{name.replace('_', ' + ')} {rough[name]}{shown(taken)}" for name, taken in theirs.items())
    ratio = f"{min(theirs.values()) / own:,.1f}x" if peers else ""
    print(f"| {job} | {size} | {interface} | {shown(own)} | {others} | {ratio} |", flush=True)
