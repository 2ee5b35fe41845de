"""The forecast for a correction: the fight is played out from just after the change, without it and with it."""

from functools import partial

from adapters.application.context import Context
from adapters.application.corrections.rewinding import Correction, Plan
from adapters.application.what_if.forecasts import forecasts
from adapters.application.what_if.setups import setup_of
from domain.aggregates.streams import Overlay
from domain.forecast.battle import Setup
from projections.forecast_views import StakesView


def stakes(context: Context, correction: Correction) -> StakesView:
    before, after = forecasts(context, partial(_both_ways, correction))
    return StakesView(before=before, after=after)


def _both_ways(correction: Correction, context: Context) -> tuple[list[Setup], str]:
    """The preview's digest is the seed, so that the same preview has the same forecast."""
    setups = []
    with context.campaign.planning() as operation:
        plan = Plan(operation, correction)
        for takes in plan.through_the_changes():
            world = Overlay(plan.old)
            world.evolve(event for played in takes for event in played.events)
            setups.append(setup_of(operation.reading, world, plan.old.tail[0].position - 1, takes))
    return setups, plan.digest
