"""A fight told again."""

from collections.abc import Iterable

from adapters.documents.blocks import GAP, Document, Heading, Section, Table
from adapters.documents.layout import layout
from adapters.documents.text import Health, hint, joined, quiet, strong, warn
from adapters.presenting.layouts.log import entry
from projections.queries.replay import HealthView, ReplayRound, ReplayView
from projections.queries.unseen import unseen_harm


@layout.register
def _replay(view: ReplayView) -> Document:
    yield Heading(2, view.fight or "The story so far")
    if view.earlier:
        yield hint("Earlier actions: --limit 0")
    if not view.rounds:
        yield "Nothing has happened yet."
    for each in view.rounds:
        yield from _round(each)
    if view.afterwards:
        yield from (GAP, Heading(3, "Afterwards"), _standing(view.afterwards))


@layout.register
def _round(view: ReplayRound) -> Document:
    """Those whom an action changed are shown after it, and everyone at the round's end."""
    yield GAP
    if view.round is not None:
        yield Heading(3, f"Round {view.round}" if view.round else "Opening")
    for step in view.steps:
        events = [event for event in step.action.events if event.type != "RoundStarted"]
        if [event.type for event in events] == ["TurnStarted"]:
            yield quiet(f"#{step.action.action} {events[0].text}")
            continue
        yield entry(step.action.model_copy(update={"events": events}))
        if step is not view.steps[-1]:
            yield Section("", [_standing(each for each in step.characters if each.name in step.changed)])
    yield _standing(view.steps[-1].characters)


def _standing(cast: Iterable[HealthView]) -> Table:
    return Table(
        [
            (
                strong(each.name),
                Health(each.hits, each.health),
                warn(joined(", ", [*each.statuses, each.unseen and unseen_harm(each.unseen)])),
            )
            for each in cast
        ]
    )
