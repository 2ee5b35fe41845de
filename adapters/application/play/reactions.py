"""Answering an action that has just been made."""

from typing import Annotated

from adapters.application.context import Context
from adapters.application.play.reacting import Reaction, react
from adapters.application.principal import Permission
from adapters.application.request import Request, Topic
from domain.engine.options import Option
from projections.views import ReactionView


class ReactToAction(Request):
    """Answer an action of this turn with a feature: Shield, Counterspell, a smite, an inspiration die.

    It answers the latest action in which the feature's moment came. That action is decided again with its own dice,
    and one `undo` takes it back. If a correction later takes the moment away, the feature costs nothing.
    """

    verb = "react"
    topic = Topic.PAST
    needs = Permission.PLAY

    actor: Annotated[str, Option("Who reacts.", "NAME", positional=True)]
    move: Annotated[str, Option("One of their features, or a spell.", "FEATURE", positional=True, book="spells")]
    to: Annotated[str | None, Option("An earlier action of this turn.", "REF")] = None
    level: Annotated[int | None, Option("The level of the slot to spend.", low=1, high=9)] = None
    die: Annotated[dict[str, str], Option("A die that the action comes to need: inspired=4.", "NAME=FACES")] = {}

    def handle(self, context: Context) -> ReactionView:
        return react(context.campaign, Reaction(self.actor, self.move, self.to, self.level, self.die))
