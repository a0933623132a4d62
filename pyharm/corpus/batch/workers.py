"""Run a job's tasks in other processes: joblib's here, or a Dask cluster's in cluster.py."""

import atexit
import gc
import hashlib
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path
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
    usual = gc.get_threshold()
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
        supervisor = _idle.pop((os.getpid(), self.count, path), None)
        if not supervisor or supervisor.process.poll() is not None:
            stop_idle_workers()
            supervisor = _Supervisor(self.count, path)
        tasks, waiting = iter(tasks), 0
        try:
            while True:
                for task in islice(tasks, AHEAD * self.count - waiting):
                    supervisor.send(folder, job, pickle.dumps(task))
                    waiting += 1
                if not waiting:
                    break
                waiting -= 1
                yield pickle.loads(supervisor.receive())
        except BaseException:
            supervisor.close()
            raise
        if _idle.setdefault((os.getpid(), self.count, path), supervisor) is not supervisor:
            supervisor.close()


class _Supervisor:
    """A process that starts joblib's, from a folder with no modules.

    Each of those puts the folder that it starts in first on its path, and Python 3.10 cannot be told not to.
    """

    def __init__(self, count: int, path: str) -> None:
        from multiprocessing import Pipe

        self._pipe, far = Pipe()
        with far:
            self.process = subprocess.Popen(
                [sys.executable, "-c", f"from {__name__} import supervise; supervise({far.fileno()}, {count})"],
                cwd=NO_MODULES,
                env=os.environ | ONE_THREAD | {"PYTHONPATH": path},
                stdin=subprocess.DEVNULL,
                pass_fds=[far.fileno()],
                start_new_session=True,  # leaves Ctrl-C to this process
            )

    def send(self, folder: str, job: bytes, task: bytes) -> None:
        with suppress(OSError):  # `receive` reports it
            self._pipe.send((folder, job, task))

    def receive(self) -> bytes:
        try:
            answer: bytes | BaseException = self._pipe.recv()
        except (EOFError, OSError) as cause:
            raise BrokenExecutor from cause
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def close(self) -> None:
        with suppress(OSError):
            self._pipe.send(None)  # a fork of this process would hold the pipe open
        self._pipe.close()
        self.process.wait()


_idle: dict[tuple[int, int, str], _Supervisor] = {}
"""By the process that started it, its number of workers and its path."""


@atexit.register
def stop_idle_workers() -> None:
    """End the workers that wait for another run."""
    for key in list(_idle):
        if key[0] == os.getpid() and (supervisor := _idle.pop(key, None)):
            supervisor.close()


def supervise(descriptor: int, count: int) -> None:
    """What the supervisor does: hand out tasks, and send back their results in order, until the pipe is closed."""
    from multiprocessing.connection import Connection

    from joblib.externals.loky import ProcessPoolExecutor

    def answer(future: "Future[bytes]") -> None:
        pipe.send(future.exception() or future.result())

    pipe = Connection(descriptor)
    workers = ProcessPoolExecutor(count, timeout=IDLE_SECONDS, initializer=_serve, initargs=(os.getpid(),))
    sender = ThreadPoolExecutor(1)
    with suppress(EOFError, OSError):
        while work := pipe.recv():
            try:
                sender.submit(answer, workers.submit(_perform_in, *work))
            except BrokenExecutor as death:
                sender.submit(pipe.send, death)
    workers.shutdown(kill_workers=True)


def _perform_in(folder: str, job: bytes, task: bytes) -> bytes:
    """A user's rule may open a file by a relative path."""
    with suppress(OSError):
        os.chdir(folder)
    return pickle.dumps(perform(job, pickle.loads(task)))


def _serve(parent: int) -> None:
    """Do not outlive the parent."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@cache
def build() -> str:
    """The release, with a digest of the code and the built-in theory, which tells two checkouts apart."""
    digest = hashlib.sha256()
    for folder, pattern in ((Path(__file__).parents[2], "*.py"), (DATA / "prolog", "*.pl")):
        for file in sorted(folder.rglob(pattern)):
            digest.update(file.read_bytes() if file.is_file() else b"")
    return f"{version('pyharm')}+{digest.hexdigest()[:8]}"
