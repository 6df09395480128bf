"""Where jobs run: in this process, or in others on this machine. cluster.py adds Dask."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent import futures
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, suppress
from contextvars import ContextVar
from functools import cache, partial
from importlib import import_module
from itertools import islice
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, TypeVar

from threadpoolctl import threadpool_limits

from dresseur.i18n.messages import Text

MOST_JOBS: Final = 61 if os.name == "nt" else 256
JOBS_AHEAD: Final = 4  # for each worker: enough to keep it busy, and memory stays flat
TRIES_ALONE: Final = 2
_WAKE_SECONDS: Final = 0.2  # on Windows, Ctrl-C does not end a wait

Job = TypeVar("Job")
Result = TypeVar("Result")

# Within a job: where its copy of each carried file is.
CARRIED: Final[ContextVar[Mapping[str, str]]] = ContextVar("carried")


class WorkerDiedError(Exception):
    """The job may be run again."""


class StoppedError(Exception):
    """No more jobs can be run."""

    def __init__(self, message: Text) -> None:
        super().__init__(str(message))
        self.message = message


def all_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(MOST_JOBS, len(affinity(0)) if affinity else os.cpu_count() or 1)


def carried(name: str) -> str:
    """Within a job: where to open a file given to `Workers.carry`. Any other name is unchanged."""
    return CARRIED.get({}).get(name, name)


@cache
def keep_to_one_core() -> None:
    """Each core has its worker, so the threads of BLAS would only hinder each other."""
    import_module("numpy")  # only a library that is loaded can be limited
    threadpool_limits(1, "blas")


class Workers:
    """Runs jobs in this process alone; its subclasses run them elsewhere.

    A job is a module's function and one argument. Both are pickled, and so is its result or error.
    """

    def map(
        self,
        function: Callable[[Job], Result],
        jobs: Iterable[Job],
        fatal: Callable[[Job], Result] | None = None,
    ) -> Iterator[Result]:
        """The results, in the order of the jobs, which are taken only a few ahead.

        The jobs of a worker that dies are run again. One that kills its worker twice when run
        alone gives `fatal(job)`, or else raises WorkerDiedError.
        """
        coming = iter(jobs)
        waiting: deque[tuple[Job, Any]] = deque()
        while True:
            for job in islice(coming, max(0, self.room() - len(waiting))):
                waiting.append((job, self.submit(function, job)))
            if not waiting:
                return
            job, ticket = waiting.popleft()
            try:
                result: Result = self.result(ticket)
            except WorkerDiedError:
                result = self._alone(function, job, fatal)
                waiting = deque((other, self.submit(function, other)) for other, _lost in waiting)
            yield result

    def _alone(
        self, function: Callable[[Job], Result], job: Job, fatal: Callable[[Job], Result] | None
    ) -> Result:
        for _try in range(TRIES_ALONE):
            with suppress(WorkerDiedError):
                result: Result = self.result(self.submit(function, job))
                return result
        if fatal is None:
            raise WorkerDiedError
        return fatal(job)

    def room(self) -> int:
        """How many jobs may be under way."""
        return 1

    def carry(self, name: str, data: bytes) -> None:
        """Lets later jobs in other processes open a file of these bytes, at `carried(name)`."""

    def submit(self, function: Callable[[Job], object], job: Job) -> Any:
        """A ticket, which `result` waits for."""
        return partial(function, job)

    def result(self, ticket: Any) -> Any:
        return ticket()

    def close(self) -> None:
        """Abandons whatever is under way."""


class Processes(Workers):
    """Runs jobs in other processes of this machine. What they print goes to standard error.

    In the `background`, they yield to all else, and are safe to start beside threads.
    """

    def __init__(self, jobs: int, *, background: bool = False) -> None:
        self._jobs = jobs
        self._background = background
        self._pool: ProcessPoolExecutor | None = None
        self._stopped: Text | None = None
        self._lock = threading.Lock()
        self._copies: dict[str, str] = {}
        self._folders = ExitStack()

    def room(self) -> int:
        return self._jobs * JOBS_AHEAD

    def carry(self, name: str, data: bytes) -> None:
        copy = Path(self._folders.enter_context(TemporaryDirectory()), "carried")
        copy.write_bytes(data)
        self._copies[name] = str(copy)

    def submit(
        self, function: Callable[[Job], object], job: Job
    ) -> tuple[ProcessPoolExecutor, Future[object]]:
        with self._lock:
            if self._stopped is not None:
                raise StoppedError(self._stopped)
            pool = self._pool = self._pool or self._start()
            try:
                return pool, pool.submit(_with_copies, self._copies, function, job)
            except BrokenExecutor as error:
                lost: Future[object] = Future()
                lost.set_exception(error)
                return pool, lost

    def result(self, ticket: tuple[ProcessPoolExecutor, Future[object]]) -> Any:
        pool, future = ticket
        while not future.done():
            futures.wait([future], _WAKE_SECONDS)
        try:
            return future.result()
        except BrokenExecutor:
            if pool is self._pool:
                self._end_pool()
            raise WorkerDiedError from None

    def stop(self, why: Text) -> None:
        """From any thread: whoever is running jobs gets a StoppedError."""
        with self._lock:
            self._stopped = self._stopped or why
            if self._pool is not None:
                _kill(self._pool)

    def close(self) -> None:
        with self._folders:
            self._end_pool()

    def _end_pool(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool is not None:
            _kill(pool)
            pool.shutdown()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn" if self._background else None)
        return ProcessPoolExecutor(self._jobs, context, _prepare, (self._background,))


def _with_copies(copies: Mapping[str, str], function: Callable[[Job], object], job: Job) -> object:
    CARRIED.set(copies)
    return function(job)


def _kill(pool: Any) -> None:
    """A process stuck in native code heeds nothing less. Before 3.14, a pool cannot be asked to."""
    for process in list(pool._processes.values()):
        process.kill()
    # Or the pool would wait for ever for the end of a result that was being sent.
    pool._result_queue._writer.close()


def _prepare(background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    with suppress(OSError):  # there may be no console
        os.dup2(2, 1)
    sys.stdout = sys.stderr
    keep_to_one_core()
    if background and hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    os._exit(0)
