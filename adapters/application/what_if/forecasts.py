"""Making forecasts, and knowing when to stop."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from adapters.application import heavy_work
from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.what_if.runs import Job, by_workers, here_and_by_workers
from adapters.application.what_if.tally import Tally
from domain import limits
from domain.forecast.battle import Setup
from domain.refusal import Refusal
from projections.forecast_views import ForecastView, Stopped

MARGIN = 0.02
_ENOUGH = 2400
"""The runs that bring any chance within the margin."""
_CHECK_EVERY = 100

SettingUp = Callable[[Context], tuple[Sequence[Setup], str]]
"""Gives the setups to play, and the seed of the dice that they all share."""


def forecasts(context: Context, set_up: SettingUp, runs: int | None = None) -> list[ForecastView]:
    """One for each setup. The time limit includes setting up, and only the host can lift it, by giving `runs`."""
    seconds = inf if runs and context.may(Permission.MACHINE) else limits.FORECAST_SECONDS
    with heavy_work.booked(context, seconds) as booking, context.front_end.progress("Fighting") as progress:
        tallies = heavy_work.carried_out(context, booking, partial(_empty_tallies, set_up))
        job = Job(tuple(tally.setup for tally in tallies), tallies[0].seed, range(runs or _ENOUGH))
        endings = by_workers if context.workers else here_and_by_workers
        stopped: Stopped = "time"
        try:
            for done, each in enumerate(endings(job, booking), start=1):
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


def _empty_tallies(set_up: SettingUp, context: Context) -> list[Tally]:
    setups, seed = set_up(context)
    return [Tally(setup, seed) for setup in setups]
