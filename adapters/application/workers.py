"""The pool of processes that does heavy work, so that none of it holds up a server's other requests.

A request books the pool, and hands it tasks. The booking has a ticket, which is an empty temporary file. A worker goes
on with a task only while its ticket exists, so one deletion stops all of a request's tasks, running or queued: at its
deadline, when its client leaves, or when it has all the results that it needs.
"""

import _thread
import gc
import os
import signal
import tempfile
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from domain import limits
from domain.refusal import Refusal

T = TypeVar("T")

_CHECK_SECONDS = 0.1
_NICENESS = 10


class OutOfTime(Refusal):
    """A booking's deadline has passed."""

    def __init__(self, seconds: float) -> None:
        message = "That was not worked out within {seconds} seconds; ask for less at once, or try again later."
        super().__init__("over-limit", message, seconds=int(seconds))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """The processes start with the first task, and import the modules of `preloaded` before they take one."""

    def __init__(self, count: int, niceness: int = 0, preloaded: Sequence[str] = ("domain.forecast.battle",)) -> None:
        self.count = count
        self._start_with = (os.getpid(), niceness, preloaded)
        self._executor: Any = None
        self._lock = threading.Lock()
        self._booked: Counter[Hashable] = Counter()
        self._turns: WeakValueDictionary[Hashable, threading.Semaphore] = WeakValueDictionary()

    @classmethod
    def for_a_server(cls) -> "Workers":
        """Workers of low priority. There are at least two, so that one asker cannot occupy them all."""
        preloaded = ("adapters.application.reports.questions", "adapters.application.reports.recaps", "domain.odds")
        return cls(min(max(cores(), 2), limits.SERVER_WORKERS), _NICENESS, preloaded)

    @contextmanager
    def booked(
        self, seconds: float, asker: Hashable = None, has_left: Callable[[], bool] = bool
    ) -> Iterator["Booking"]:
        """Each asker's bookings take turns. The time spent waiting for that turn counts towards the `seconds`."""
        with self._place_in_line(asker) as turn, tempfile.NamedTemporaryFile(prefix="mulligan-ticket-") as ticket:
            booking = Booking(self, Path(ticket.name), seconds, time.monotonic() + seconds, has_left)
            while not turn.acquire(timeout=_CHECK_SECONDS):
                booking.check()
            try:
                yield booking
            finally:
                turn.release()

    @contextmanager
    def _place_in_line(self, asker: Hashable) -> Iterator[threading.Semaphore]:
        """The line is short, because everyone in it holds one of the server's threads."""
        with self._lock:
            if self._booked[asker] >= limits.HEAVY_REQUESTS_EACH or self._booked.total() >= limits.HEAVY_REQUESTS:
                raise Refusal("too-fast", "Too much is being worked out already; try again in a few seconds.")
            self._booked += Counter([asker])
            turn = self._turns.setdefault(asker, threading.Semaphore())
        try:
            yield turn
        finally:
            with self._lock:
                self._booked -= Counter([asker])

    def submit(self, ticket: Path, task: Callable[[], T]) -> "Future[T]":
        """Queues a task. If the pool has lost a process, as when memory ran out, it is replaced first."""
        from loky import ProcessPoolExecutor

        with self._lock:
            if self._executor:
                try:
                    return self._executor.submit(_do, ticket, task)  # type: ignore[no-any-return]
                except BrokenExecutor:
                    self._executor.shutdown(kill_workers=True)
            self._executor = ProcessPoolExecutor(self.count, initializer=_start, initargs=self._start_with)
            return self._executor.submit(_do, ticket, task)  # type: ignore[no-any-return]

    def close(self) -> None:
        with self._lock:
            if self._executor:
                self._executor.shutdown(kill_workers=True)
            self._executor = None


@dataclass(frozen=True)
class Booking:
    """One request's use of the workers. `deadline` is by `time.monotonic`."""

    workers: Workers
    ticket: Path
    seconds: float
    deadline: float
    has_left: Callable[[], bool]

    def check(self) -> None:
        if time.monotonic() >= self.deadline:
            raise OutOfTime(self.seconds)
        if self.has_left():
            raise Refusal("abandoned", "Nobody is waiting for this answer any more.")

    def result(self, task: Callable[[], T]) -> T:
        return next(self.results([task]))

    def results(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Yields the results in order. Only a few tasks are queued at once, so that other bookings get a turn."""
        submitted = (self.workers.submit(self.ticket, task) for task in tasks)
        pending = deque(islice(submitted, self.workers.count + 1))
        while pending:
            self.check()
            if wait([pending[0]], _CHECK_SECONDS).done:
                yield pending.popleft().result()
                pending.extend(islice(submitted, 1))


# The rest runs in a worker.

_ticket: Path | None = None


class _Stopped(BaseException):
    """Not an Exception, so that no task can take it for a failure of its own and carry on."""


def _start(parent: int, niceness: int, preloaded: Sequence[str]) -> None:
    """Ctrl-C, which reaches every process of a terminal, only makes a worker look at its ticket."""
    signal.signal(signal.SIGINT, _stop_without_ticket)
    threading.Thread(target=_watch, args=[parent], daemon=True).start()
    for module in preloaded:
        import_module(module)
    if hasattr(os, "nice"):
        os.nice(niceness)
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


def _watch(parent: int) -> None:
    """Has the main thread look at its ticket now and then, and ends the process if its parent is killed."""
    while os.name == "nt" or os.getppid() == parent:
        time.sleep(_CHECK_SECONDS)
        _thread.interrupt_main()
    os._exit(1)


def _stop_without_ticket(*_: object) -> None:
    global _ticket
    if _ticket and not _ticket.exists():
        _ticket = None
        raise _Stopped


def _do(ticket: Path, task: Callable[[], T]) -> T:
    global _ticket
    try:
        _ticket = ticket
        _stop_without_ticket()
        return task()
    finally:
        _ticket = None
