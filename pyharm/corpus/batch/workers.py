"""Run a job's tasks in other processes: this machine's here, or a Dask cluster's in cluster.py."""

import atexit
import gc
import hashlib
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Protocol

from pyharm.corpus import RARE_COLLECTIONS
from pyharm.files import DATA, NO_MODULES, python_path

AHEAD = 6
"""How many tasks a worker may be given beyond the result that is being used."""
IDLE_SECONDS = 300
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}


class Pool(Protocol):
    """A job is a pickled function, and a task is its argument. Results come in order."""

    def __len__(self) -> int: ...

    def results(self, job: bytes, tasks: Iterable[object]) -> Generator[Any, None, None]:
        """Raises BrokenExecutor if a worker's death lost a task."""


def perform(job: bytes, task: object) -> Any:
    """What a worker does. The job, with its theory and tables, stays loaded from one task to the next."""
    usual = gc.get_threshold()  # a Dask worker may have other work
    gc.set_threshold(RARE_COLLECTIONS)
    try:
        return _loaded(job)(task)
    finally:
        gc.set_threshold(*usual)


@lru_cache(maxsize=1)
def _loaded(job: bytes) -> Callable[[object], Any]:
    function: Callable[[object], Any] = pickle.loads(job)
    return function


class Processes:
    def __init__(self, count: int) -> None:
        self.count = count

    def __len__(self) -> int:
        return self.count

    def results(self, job: bytes, tasks: Iterable[object]) -> Generator[Any, None, None]:
        """The workers stay for another run, unless this one ends early."""
        path, folder = python_path(), os.path.realpath(os.curdir)
        workers = _idle.pop(key := (os.getpid(), self.count, path), [])
        workers = [worker for worker in workers if worker.process.poll() is None]
        orders: SimpleQueue[_Order | None] = SimpleQueue()
        replies: deque[SimpleQueue[bytes]] = deque()
        tasks = iter(tasks)
        stop_idle_workers()
        try:
            workers += (_Worker(path) for _ in range(self.count - len(workers)))
            for worker in workers:
                threading.Thread(target=worker.take, args=[orders], daemon=True).start()
            while True:
                for task in islice(tasks, AHEAD * self.count - len(replies)):
                    replies.append(SimpleQueue())
                    orders.put((pickle.dumps((folder, job, task)), replies[-1]))
                if not replies:
                    break
                result, error = pickle.loads(replies.popleft().get())
                if error:
                    raise error
                yield result
        except BaseException:
            _stop(workers)
            raise
        finally:
            for _ in workers:
                orders.put(None)
        if _idle.setdefault(key, workers) is not workers:
            _stop(workers)


_Order = tuple[bytes, SimpleQueue[bytes]]
"""A pickled task, and where to put the reply."""


class _Worker:
    """A Python that starts in a folder with no modules.

    Those of multiprocessing and joblib start in the current folder, and Python 3.10 always imports from there.
    """

    def __init__(self, path: str) -> None:
        from multiprocessing import Pipe

        self._pipe, far = Pipe()
        with far:
            self.process = subprocess.Popen(
                [sys.executable, "-c", f"from {__name__} import serve; serve({far.fileno()}, {os.getpid()})"],
                cwd=NO_MODULES,
                env=os.environ | ONE_THREAD | {"PYTHONPATH": path},
                stdin=subprocess.DEVNULL,
                pass_fds=[far.fileno()],
                start_new_session=True,  # leaves Ctrl-C to this process
            )

    def take(self, orders: SimpleQueue[_Order | None]) -> None:
        """Pass on one order at a time, until None comes."""
        for task, reply in iter(orders.get, None):
            try:
                self._pipe.send_bytes(task)
                reply.put(self._pipe.recv_bytes())
            except (EOFError, OSError):
                reply.put(pickle.dumps((None, BrokenExecutor())))


_idle: dict[tuple[int, int, str], list[_Worker]] = {}
"""By the process that started them, their number and their path."""


@atexit.register
def stop_idle_workers() -> None:
    """End the workers that wait for another run."""
    for key in list(_idle):
        if key[0] == os.getpid():
            _stop(_idle.pop(key, []))


def _stop(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.process.kill()
    for worker in workers:
        worker.process.wait()


def serve(descriptor: int, parent: int) -> None:
    """A worker's life: reply to each task with a result or an error, until it is left idle or its parent ends."""
    from multiprocessing.connection import Connection

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    gc.set_threshold(RARE_COLLECTIONS)
    sys.path[:] = filter(None, sys.path)  # "" would follow it into the user's folder
    os.set_inheritable(descriptor, False)  # or a program that a rule starts would hide this one's death
    with Connection(descriptor) as pipe, suppress(EOFError, OSError):
        while pipe.poll(IDLE_SECONDS):
            order = pipe.recv_bytes()
            try:
                folder, job, task = pickle.loads(order)
                with suppress(OSError):
                    os.chdir(folder)  # a user's rule may open a file by a relative path
                pipe.send((perform(job, task), None))
            except Exception as error:
                pipe.send((None, error))


@cache
def build() -> str:
    """The release, with a digest of the code and the built-in theory, which tells two checkouts apart."""
    from importlib.metadata import version  # it is slow to import, and most runs do without it

    digest = hashlib.sha256()
    for folder, pattern in ((Path(__file__).parents[2], "*.py"), (DATA / "prolog", "*.pl")):
        for file in sorted(folder.rglob(pattern)):
            digest.update(file.read_bytes() if file.is_file() else b"")
    return f"{version('pyharm')}+{digest.hexdigest()[:8]}"
