"""A Dask cluster as a pool of workers. Tasks carry all that they need, so a lost one is simply run elsewhere.

## Dask clusters

A theory travels with the files that it includes or loads. Prolog libraries, and files that a rule opens by itself, must
be on the workers. A worker does one task at a time, however many threads it has, and is refused if its pyharm differs.
The run stops if the scheduler is lost, or has had no worker for 30 seconds.
"""

import logging
import pickle
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from pyharm.corpus.batch.workers import AHEAD, build, perform
from pyharm.errors import PyharmError

PATIENCE = 5
"""Seconds to wait for the scheduler, and for a first worker."""
PATIENCE_IN_A_RUN = 30
"""Seconds to wait for another worker after the last has gone."""

_one_thread = ThreadPoolExecutor(1)
"""Each thread would have a Prolog engine of its own, so all of a worker's threads hand their tasks to this one."""


def perform_in_turn(job: bytes, task: bytes) -> bytes:
    """Only bytes cross, so the scheduler needs no pyharm."""
    try:
        return pickle.dumps(_one_thread.submit(perform, job, pickle.loads(task)).result())
    except PyharmError as error:
        return pickle.dumps(error)


def _entrance(wanted: str) -> Callable[..., bytes | str]:
    """A local function is sent whole, so it can say what is wrong on a worker with another pyharm, or none."""

    def pyharm_task(*work: bytes) -> bytes | str:
        try:
            from pyharm.corpus.batch.workers import build
        except ImportError:
            return "no pyharm that can be used"
        if build() != wanted:
            return f"pyharm {build()}"
        return perform_in_turn(*work) if work else b""

    return pyharm_task


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address, self._enter = client, address, _entrance(build())
        with self._in_touch():
            self._await_worker(PATIENCE)
            for worker, answer in client.run(self._enter).items():
                self._checked(answer, f"the worker at {worker}")

    def __len__(self) -> int:
        with self._in_touch():
            return max(1, len(self._client.nthreads()))

    def results(self, job: bytes, tasks: Iterable[object]) -> Generator[Any, None, None]:
        tasks, waiting = iter(tasks), deque[Any]()
        while True:
            for task in islice(tasks, max(0, AHEAD * len(self) - len(waiting))):
                with self._in_touch():
                    waiting.append(self._client.submit(self._enter, job, pickle.dumps(task), pure=False))
            if not waiting:
                return
            result = pickle.loads(self._checked(self._answer(waiting.popleft()), "a worker"))
            if isinstance(result, PyharmError):
                raise result
            yield result

    def _answer(self, future: Any) -> Any:
        from distributed import KilledWorker, TimeoutError

        with self._in_touch():
            while True:
                try:
                    return future.result(timeout=PATIENCE)
                except TimeoutError:
                    self._await_worker(PATIENCE_IN_A_RUN)
                except KilledWorker as cause:
                    raise BrokenExecutor from cause

    def _await_worker(self, seconds: int) -> None:
        from distributed import TimeoutError

        try:
            self._client.wait_for_workers(1, timeout=seconds)
        except TimeoutError as cause:
            raise PyharmError(
                f"{self._address}: the cluster has no workers. Start some with `dask worker {self._address}`."
            ) from cause

    def _checked(self, answer: bytes | str, worker: str) -> bytes:
        if isinstance(answer, str):
            raise PyharmError(
                f"{self._address}: {worker} has {answer}, and this is pyharm {build()}. "
                "Install the same one there, and restart the worker."
            )
        return answer

    @contextmanager
    def _in_touch(self) -> Iterator[None]:
        try:
            yield
        except Exception as cause:
            if isinstance(cause, OSError | CancelledError) or self._client.status != "running":
                raise PyharmError(
                    f"{self._address}: the connection to the cluster was lost. Check it, and run this again."
                ) from cause
            raise


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError as cause:
        raise PyharmError('A cluster needs the dask extra. Run `pip install ".[dask]"` in pyharm\'s folder.') from cause
    with _unlogged("distributed"), _unlogged("distributed.client"):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # a table of the versions of packages that pyharm may not use
                client = Client(address, timeout=PATIENCE, set_as_default=False)
        except Exception as cause:  # a bad address raises many types
            raise PyharmError(
                f"{address}: no Dask scheduler answers there. Give its address, as in tcp://host:8786."
            ) from cause
        try:
            yield Cluster(client, address)
        finally:
            with suppress(OSError, CancelledError):
                client.close()


@contextmanager
def _unlogged(name: str) -> Iterator[None]:
    """Dask logs a traceback for each fault that is reported here in a line."""
    log = logging.getLogger(name)
    level = log.level
    log.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        log.setLevel(level)
