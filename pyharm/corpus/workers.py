"""Run a job's tasks in other processes: joblib's here, or a Dask cluster's in cluster.py."""

import atexit
import gc
import os
import pickle
import signal
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterable
from functools import lru_cache
from itertools import chain
from typing import Any, Protocol

AHEAD = 6
"""How many tasks a worker may be given beyond the result that is being used."""
RARE_COLLECTIONS = 200_000
"""mido makes an object for each event, and collecting them early is wasted work."""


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
        """joblib would run on however slowly its results were used, so its supply ends whenever it is far ahead."""
        from joblib import Parallel, delayed, parallel_config

        tasks, given, used = iter(tasks), 0, 0

        def supply(first: object) -> Iterable[object]:
            nonlocal given
            for task in chain([first], tasks):
                given += 1
                yield delayed(perform)(job, task)
                if given - used >= AHEAD * self.count:
                    return

        for first in tasks:
            with parallel_config("loky", inner_max_num_threads=1, initializer=_serve, initargs=(os.getpid(),)):
                running = Parallel(self.count, return_as="generator", batch_size=1, max_nbytes=None)(supply(first))
            try:
                for result in running:
                    used += 1
                    yield result
            finally:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")  # joblib remarks on the tasks that an early end cancels
                    running.close()


def dismiss() -> None:
    """For a process that is about to be replaced: end joblib's workers, and free what they shared, as an exit would."""
    from joblib.externals.loky import get_reusable_executor

    get_reusable_executor().shutdown()
    atexit._run_exitfuncs()


def _serve(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
