"""Adding a reaction or a die to an action that has been played.

Either is stored as a correction. But it is ordinary play, so it has no preview, and a player may make it.
"""

from collections.abc import Callable

from adapters.application.access.player_actions import rule_refusals_replaced
from adapters.application.corrections.rewinding import Correction, Plan
from adapters.store.campaign import Campaign
from adapters.store.operation import WriteOperation
from domain.history.changes import Change
from domain.history.journal import Rewound
from domain.history.rewind import Terms
from domain.history.take import Take
from projections.queries.actions import action_views
from projections.reading import Reading
from projections.viewer import GM
from projections.views import ActionView, AnswerView


def answer_action(
    campaign: Campaign, make_change: Callable[[Reading, WriteOperation], Change], *fingerprint: object
) -> tuple[Take, AnswerView]:
    """Stores the change, and returns the action's new take with a view of all that changed.

    `make_change` is given the asker's reading, and an operation that reads as the GM.
    """
    with campaign.but(viewer=GM).writing() as operation:
        revision = operation.repeats(*fingerprint)
        if revision is None:
            with campaign.reading() as reading:
                change = make_change(reading, operation)
            with rule_refusals_replaced(campaign.viewer):
                revision = Plan(operation, Correction([change], Terms())).commit(operation, None)
        entry = operation.reading.entry(revision)
        if not isinstance(entry, Rewound):
            raise operation.reused()
    with campaign.reading(revision) as reading:
        was, now = (_views_after(each, entry.keep) for each in (reading.as_of(revision - 1), reading))
    answered = now.pop(entry.takes[0].action, None)
    changed = [
        view
        for view in now.values()
        if view.action not in was or (view.status, view.events) != (was[view.action].status, was[view.action].events)
    ]
    return entry.takes[0], AnswerView(revision=revision, answered=answered, changed=changed)


def _views_after(reading: Reading, position: int) -> dict[int, ActionView]:
    return {view.action: view for view in action_views(reading, list(reading.between(position)))}
