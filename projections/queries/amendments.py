"""Why an action is no longer as it was first played, and what it was before."""

from collections.abc import Sequence
from functools import cache, partial

from domain.history.journal import Rewound
from projections.placed import Placed
from projections.queries.actions import look_different
from projections.queries.changes import edits_of
from projections.queries.corrections import correction
from projections.queries.differences import ActionDifference, action_difference
from projections.reading import Reading
from projections.views import View


class AmendmentsView(View):
    """By action, how the latest correction to change it did so, and that correction's reason if it gave one.

    For an action that only followed from others, `because` has the correction's edits.
    """

    differences: dict[int, ActionDifference]
    reasons: dict[int, str | None]


def amendments(reading: Reading, actions: Sequence[int]) -> AmendmentsView:
    """For each of the actions that a correction has changed, what it was before and why."""
    differences, reasons, explained = {}, {}, cache(partial(_explained, reading))
    for action in actions:
        if last := _last_change(reading, action):
            was, now = last
            edits, reasons[action] = explained(now.revision)
            causes = [] if action in edits else list(edits)
            differences[action] = action_difference(reading, was, now, edits.get(action), causes)
    return AmendmentsView(differences=differences, reasons=reasons)


def _last_change(reading: Reading, action: int) -> Sequence[Placed] | None:
    """The action's takes before and after the last correction that visibly changed it.

    A rewind also stores takes that did not change. A reaction or a supplied die is stored as one, but is ordinary play.
    """
    now = reading.standing(action)
    while now and isinstance(entry := reading.entry(now.revision), Rewound):
        was = reading.as_of(now.revision - 1).standing(action)
        if was and not entry.is_only("react", "supply"):
            seen = reading.sight.seen([was, now])
            if look_different(reading, *seen):
                return seen
        now = was
    return None


def _explained(reading: Reading, revision: int) -> tuple[dict[int, str], str | None]:
    """A correction's edits by action, and its reason, as far as the viewer may know them."""
    if reading.viewer.sees_all:
        entry = reading.entry(revision)
        return {edit.action: edit.how for edit in edits_of(reading, entry)}, entry.reason
    seen = correction(reading, revision)
    return ({each.action: each.how for each in seen.differences if each.how}, seen.reason) if seen else ({}, None)
