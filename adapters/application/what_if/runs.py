"""A forecast's runs, in order. Each has dice of its own, so it does not matter which process plays it."""

import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import chain
from math import inf
from random import Random
from typing import Any, NamedTuple

from adapters.application.workers import Booking, OutOfTime
from adapters.games.books import entries_of
from domain.aggregates.settings import SETTINGS
from domain.engine.books import Book, Shelf
from domain.forecast.battle import Abandoned, Ending, Forecaster, Setup
from domain.forecast.fresh_dice import Luck

HEAD_START = 0.3
"""Seconds of playing in this process, which is about what it takes to start a worker."""
_LARGEST_BATCH = 100


class Job(NamedTuple):
    """Every setup is played with the same dice."""

    setups: tuple[Setup, ...]
    seed: str
    runs: range


def luck_of(seed: str, run: int) -> Luck:
    return lambda purpose: Random(f"{seed}/{run}/{purpose}").random


def forecaster_of(setup: Setup) -> Forecaster:
    settings: Any = setup.states[SETTINGS]

    @cache
    def entries(book: Book) -> Shelf:
        return entries_of(setup.game, book, settings.values).extended(setup.homebrew.get(book.name, ()))

    return Forecaster(setup, entries)


def here_and_by_workers(job: Job, booking: Booking) -> Iterator[list[Ending]]:
    """A short job needs no worker. Whatever workers fail to play, as when they cannot be started, is played here."""
    stages: tuple[Callable[[Job], Iterator[list[Ending]]], ...] = (
        lambda job: here(job, min(booking.deadline, time.monotonic() + HEAD_START)),
        lambda job: _unless_broken(by_workers(job, booking)),
        lambda job: here(job, booking.deadline),
    )
    for play in stages:
        if job.runs and time.monotonic() < booking.deadline:
            for each in play(job):
                yield each
                job = job._replace(runs=job.runs[1:])


def _unless_broken(endings: Iterator[list[Ending]]) -> Iterator[list[Ending]]:
    with suppress(BrokenExecutor, OSError, pickle.PickleError, AttributeError):
        yield from endings


def here(job: Job, deadline: float = inf) -> Iterator[list[Ending]]:
    forecasters = [forecaster_of(setup) for setup in job.setups]

    def is_late() -> bool:
        return time.monotonic() >= deadline

    with suppress(Abandoned):
        for run in job.runs:
            if is_late():
                return
            yield [forecaster.run(luck_of(job.seed, run), is_late) for forecaster in forecasters]


def by_workers(job: Job, booking: Booking) -> Iterator[list[Ending]]:
    """Until the booking's deadline."""
    with suppress(OutOfTime):
        yield from chain.from_iterable(booking.results(_batches(job)))


def _batches(job: Job) -> Iterator[Callable[[], list[list[Ending]]]]:
    """They grow with the number played, so that they stay short even where each run is slow."""
    setups, start = pickle.dumps(job.setups), 0
    while start < len(job.runs):
        size = min(1 + start // 20, _LARGEST_BATCH)
        yield partial(_play, setups, job.seed, job.runs[start : start + size])
        start += size


def _play(setups: bytes, seed: str, runs: range) -> list[list[Ending]]:
    return [[forecaster.run(luck_of(seed, run)) for forecaster in _forecasters(setups)] for run in runs]


@lru_cache(maxsize=2)
def _forecasters(setups: bytes) -> list[Forecaster]:
    """A worker keeps them from batch to batch, since their tactics work out each character's moves only once."""
    return [forecaster_of(setup) for setup in pickle.loads(setups)]
