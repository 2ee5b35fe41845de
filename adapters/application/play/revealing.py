"""Opening an action to the players."""

from collections.abc import Sequence
from dataclasses import replace

from adapters.application.context import Context
from adapters.application.options import Ref
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic, lookup
from adapters.store.operation import WriteOperation
from domain.history.journal import ActionRevealed
from domain.refusal import Refusal
from projections.queries import finding
from projections.reading import Reading
from projections.secrecy.player import Player
from projections.views import Receipt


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


@lookup(Permission.GM)
def unseen_by_players(reading: Reading, actions: Sequence[int]) -> list[int]:
    """Those of the actions that the players cannot see, and that the GM could therefore reveal."""
    seen = replace(reading, viewer=Player()).sight.in_sight(actions)
    return [action for action in actions if action not in seen]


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
