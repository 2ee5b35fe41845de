"""What hangs on a change to the past: the fight played out from just after it, both ways."""

from adapters.application.context import Context
from adapters.application.corrections.rewinding import Correction, Plan
from adapters.application.what_if.forecasts import forecasts
from adapters.application.what_if.setups import setup_of
from domain.aggregates.streams import Overlay
from projections.forecast_views import StakesView


def stakes(context: Context, correction: Correction) -> StakesView:
    """The preview's digest is the seed, so that the same preview has the same forecast."""
    setups = []
    with context.campaign.planning() as operation:
        plan = Plan(operation, correction)
        for takes in plan.through_the_changes():
            world = Overlay(plan.old)
            world.evolve(event for played in takes for event in played.events)
            setups.append(setup_of(operation.reading, world, plan.old.tail[0].position - 1, takes))
    before, after = forecasts(context, setups, plan.digest)
    return StakesView(before=before, after=after)
