"""What came of a reaction or a supplied die: the action that it was for, and whatever changed with it."""

from domain.history.journal import Rewound
from projections.queries.actions import action_views
from projections.reading import Reading
from projections.views import ActionView, AnswerView


def answer_view(reading: Reading, entry: Rewound) -> AnswerView:
    """`reading` is as of the entry's revision."""
    revision = reading.journal.revision
    was, now = (_in_sight(each, entry.keep) for each in (reading.as_of(revision - 1), reading))
    answered = now.pop(entry.takes[0].action, None)
    changed = [
        view
        for view in now.values()
        if view.action not in was or (view.status, view.events) != (was[view.action].status, was[view.action].events)
    ]
    return AnswerView(revision=revision, answered=answered, changed=changed)


def _in_sight(reading: Reading, after: int) -> dict[int, ActionView]:
    return {view.action: view for view in action_views(reading, list(reading.between(after)))}
