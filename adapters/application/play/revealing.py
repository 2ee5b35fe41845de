"""Opening an action to the players."""

from dataclasses import replace

from adapters.application.context import Context
from adapters.application.options import Ref
from adapters.application.request import Query, Request, Topic
from adapters.store.operation import WriteOperation
from domain.history.journal import ActionRevealed
from domain.refusal import Refusal
from projections.queries import finding
from projections.reading import Reading
from projections.secrecy.player import Player
from projections.views import Receipt, View


class Reveal(Request):
    """Show the players a secret action, or one by someone who is no longer hidden.

    They also learn of whatever it gave, and can dispute it. An attack is revealed together with its response.
    This cannot be undone.
    """

    verb = "reveal"
    topic = Topic.NOTES

    ref: Ref

    def handle(self, context: Context) -> Receipt:
        with context.campaign.writing() as operation:
            action = operation.reading.in_story(self.ref).take.action
            revision = operation.repeats("reveal", action) or _reveal(operation, action)
        return Receipt.of(f"The players can now see #{action}.", revision, action=action)


class UnseenView(View):
    actions: list[int]


class Unseen(Query):
    """Which of some actions the players cannot see, and so might have revealed."""

    actions: tuple[int, ...]

    def handle(self, context: Context) -> UnseenView:
        with context.reading() as reading:
            seen = replace(reading, viewer=Player()).sight.in_sight(self.actions)
        return UnseenView(actions=[action for action in self.actions if action not in seen])


def _reveal(operation: WriteOperation, action: int) -> int:
    reading = operation.reading
    halves = [
        row.take for row in finding.exchange_from(reading, reading.in_story(reading.in_story(action).take.opener))
    ]
    if _is_in_sight(reading, action) and (action in reading.journal.revealed or not any(t.veiled for t in halves)):
        raise Refusal("already-so", "The players can see #{action} already.", action=action)
    revision = operation.commit(ActionRevealed(actions=tuple(take.action for take in halves)))
    if not _is_in_sight(reading, action):
        # The refusal rolls the entry back.
        message = "#{action} is about someone who is still hidden; first show them with `set NAME --visible`."
        raise Refusal("hidden", message, action=action)
    return revision


def _is_in_sight(reading: Reading, action: int) -> bool:
    return bool(replace(reading, viewer=Player()).sight.in_sight([action]))
