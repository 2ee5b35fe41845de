"""Answering an action that has just been made."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.play.reacting import react
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from domain.engine.absent import require_rules
from domain.engine.command import Draft
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.views import ReactionView


class React(Request):
    """Answer the latest action with a move that goes before it: Shield, or an inspiration die.

    The action is decided again with its own dice, and one `undo` takes it all back. Someone can react to what they
    made or were the target of, once for each action, until the turn passes.
    """

    verb = "react"
    topic = Topic.PAST
    needs = Permission.PLAY

    actor: Annotated[str, Option("Who reacts.", "NAME", positional=True)]
    move: Annotated[str, Option("One of their moves, or a spell.", "MOVE", positional=True, book="spells")]
    to: Annotated[str | None, Option("An earlier action of this turn.", "REF")] = None
    level: Annotated[int | None, Option("The level of the slot to spend.", low=1, high=9)] = None
    die: Annotated[dict[str, str], Option("A die that the action comes to need: inspired=4.", "NAME=FACES")] = {}

    def handle(self, context: Context) -> ReactionView:
        game = require_rules(context.game)
        if game.reacts_with is None:
            message = "{game} has no reactions; `insert --before REF` puts an action into the past."
            raise Refusal("other-game", message, game=game.title)
        options = {"actor": self.actor, "move": self.move, "reaction": True}
        draft = Draft(game.reacts_with, options | ({"level": self.level} if self.level else {}))
        return context.asking_for_dice(lambda faces: react(context.campaign, draft, self.to, self.die, faces))
