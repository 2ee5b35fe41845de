"""A fight told again."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from adapters.presenting.text import log
from adapters.presenting.text.style import ACCENT, QUIET, STRONG, WARN, grid, health, text
from projections.queries.replay import HealthView, ReplayRound, ReplayView
from projections.queries.unseen import unseen_harm
from projections.views import CharacterView


def replay(view: ReplayView) -> Iterator[RenderableType]:
    yield text((view.fight or "The story so far", f"{STRONG} {ACCENT}"))
    if view.earlier:
        yield text(("Earlier actions: --limit 0", QUIET))
    if not view.rounds:
        yield text("Nothing has happened yet.")
    for each in view.rounds:
        yield from one_round(each)
    if view.afterwards:
        yield text("\n", ("Afterwards", f"{STRONG} underline"))
        yield _standing(view.afterwards)


def one_round(view: ReplayRound) -> Iterator[RenderableType]:
    """Those whom an action changed are shown after it, and everyone at the round's end."""
    yield text()
    if view.round is not None:
        yield text((f"Round {view.round}" if view.round else "Opening", f"{STRONG} underline"))
    for step in view.steps:
        events = [event for event in step.action.events if event.type != "RoundStarted"]
        if [event.type for event in events] == ["TurnStarted"]:
            yield text((f"#{step.action.action} {events[0].text}", QUIET))
            continue
        yield log.heading(step.action)
        yield from log.outcome(step.action.model_copy(update={"events": events}))
        if step.changed and step is not view.steps[-1]:
            yield log.indented(_standing([each for each in step.characters if each.name in step.changed]))
    if view.steps[-1].characters:
        yield _standing(view.steps[-1].characters)


def _standing(cast: Sequence[HealthView]) -> RenderableType:
    table = grid(3)
    for each in cast:
        bar = health(CharacterView.model_construct(hits=each.hits, health=each.health))
        notes = [*each.statuses, *[unseen_harm(each.unseen or 0)] * bool(each.unseen)]
        table.add_row(text((each.name, STRONG)), bar, text((", ".join(notes), WARN)))
    return table
