"""A forecast's runs, in order. Each has dice of its own, so it does not matter which process plays it.

A worker reads a job, and writes each run's endings until it is stopped. Workers are plain
subprocesses, because forking is unsafe in a threaded server, and `multiprocessing` runs a caller's script again.
"""

import gc
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle
from math import inf
from random import Random
from typing import IO, NamedTuple, cast

from adapters.games.books import entries_of
from domain.forecast.battle import Abandoned, Ending, Forecaster, Setup
from domain.forecast.fresh_dice import Luck

HEAD_START = 0.3
"""Seconds of playing in this process, which is about what it takes to start a worker."""
_NICENESS = 10


class Job(NamedTuple):
    """Every setup is played with the same dice. `deadline` is by `time.time`, which all processes share.

    A `polite` job gives way to whatever else the machine is doing.
    """

    setups: tuple[Setup, ...]
    seed: str
    runs: range
    deadline: float = inf
    polite: bool = False


def luck_of(seed: str, run: int) -> Luck:
    return lambda purpose: Random(f"{seed}/{run}/{purpose}").random


def forecaster_of(setup: Setup) -> Forecaster:
    return Forecaster(setup, partial(entries_of, setup.game))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def endings(job: Job) -> Generator[list[Ending], None, None]:
    """Until the deadline. Whatever the workers fail to play is played here, where any fault of the rules can rise."""
    for play in (_here_at_first, partial(by_workers, count=cores()), here):
        if job.runs and time.time() < job.deadline:
            for each in play(job):
                yield each
                job = job._replace(runs=job.runs[1:])


def _here_at_first(job: Job) -> Iterator[list[Ending]]:
    return here(job._replace(deadline=min(job.deadline, time.time() + HEAD_START)))


def here(job: Job) -> Iterator[list[Ending]]:
    forecasters = [forecaster_of(setup) for setup in job.setups]

    def is_late() -> bool:
        return time.time() >= job.deadline

    with suppress(Abandoned):
        for run in job.runs:
            if is_late():
                return
            yield [forecaster.run(luck_of(job.seed, run), is_late) for forecaster in forecasters]


def by_workers(job: Job, count: int) -> Iterator[list[Ending]]:
    """The workers take runs in turn. It ends at the first run that one of them does not deliver."""
    with ExitStack() as stack, suppress(OSError, EOFError, pickle.PickleError, AttributeError):
        shares = [pickle.dumps(job._replace(runs=job.runs[n::count])) for n in range(min(count, len(job.runs)))]
        pipes = [_start_worker(stack) for _ in shares]
        for (inward, _), share in zip(pipes, shares, strict=True):
            with inward:
                inward.write(share)
        for _, (_, outward) in zip(job.runs, cycle(pipes)):
            yield pickle.load(outward)


def _start_worker(stack: ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    """It has a session of its own, so that Ctrl-C reaches only this process. If this one dies, its pipe ends it."""
    worker = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import work; work()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        start_new_session=True,
    )
    stack.enter_context(worker)
    stack.callback(worker.kill)
    return cast("IO[bytes]", worker.stdin), cast("IO[bytes]", worker.stdout)


def work() -> None:
    outward, sys.stdout = sys.stdout.buffer, sys.stderr
    gc.disable()
    job: Job = pickle.load(sys.stdin.buffer)
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    gc.enable()
    if job.polite and hasattr(os, "nice"):
        os.nice(_NICENESS)
    for each in here(job):
        outward.write(pickle.dumps(each))
        outward.flush()
