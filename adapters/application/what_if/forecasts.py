"""Making forecasts, and knowing when to stop."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from math import inf

from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.what_if.runs import Job, endings
from adapters.application.what_if.tally import Tally
from domain import limits
from domain.forecast.battle import Setup
from domain.refusal import Refusal
from projections.forecast_views import ForecastView, Stopped

MARGIN = 0.02
_ENOUGH = 2400
"""The runs that bring any chance within the margin."""
_CHECK_EVERY = 100
_slots = threading.BoundedSemaphore(limits.FORECASTS_AT_ONCE)


def forecasts(context: Context, setups: Sequence[Setup], seed: str, runs: int | None = None) -> list[ForecastView]:
    """One for each setup, all on the same dice. A guest on this machine is held to the time limit even with `runs`."""
    guest = not context.may(Permission.MACHINE)
    deadline = time.time() + limits.FORECAST_SECONDS if guest or runs is None else inf
    job = Job(tuple(setups), seed, range(runs or _ENOUGH), deadline, polite=guest)
    with _forecast_slot(guest), context.front_end.progress("Fighting") as progress, closing(endings(job)) as played:
        tallies = [Tally(setup, seed) for setup in setups]
        stopped: Stopped = "time"
        try:
            for done, each in enumerate(played, start=1):
                for tally, ending in zip(tallies, each, strict=True):
                    tally.add(ending)
                progress(done, len(job.runs))
                if done == runs:
                    stopped = "runs"
                elif not runs and done % _CHECK_EVERY == 0 and all(tally.margin() <= MARGIN for tally in tallies):
                    stopped = "margin"
                    break
        except KeyboardInterrupt:
            if not tallies[-1].runs:
                raise
            stopped = "interrupted"
    if not tallies[-1].runs:
        message = "Not one run of this fight ended in {seconds} seconds; at the command line, --runs 10 has no limit."
        raise Refusal("over-limit", message, seconds=limits.FORECAST_SECONDS)
    return [tally.view(stopped) for tally in tallies]


@contextmanager
def _forecast_slot(guest: bool) -> Iterator[None]:
    """Guests do not queue, since each would hold one of the server's threads."""
    if guest and not _slots.acquire(blocking=False):
        raise Refusal("too-fast", "Other forecasts are using this machine; try again in a few seconds.")
    try:
        yield
    finally:
        if guest:
            _slots.release()
