"""The command `check-game`, which runs the simulator on a game."""

from collections import Counter
from typing import Annotated

from adapters.application.campaigns.games import FaultView, GameCheckView
from adapters.application.context import Context
from adapters.application.lines import SHORT_FORMS
from adapters.application.principal import Permission
from adapters.application.request import REQUESTS, Request, Topic
from adapters.games import registry
from domain.engine.game import Game
from domain.engine.options import Option


class CheckGame(Request):
    """Play random campaigns in a game, with rewinds, and check that every one comes out true.

    It catches a rule that reads outside its scene, rolls outside the cup, refuses after rolling, or raises an error.
    A failure is printed as a short fight file.
    """

    verb = "check-game"
    topic = Topic.GAMES
    needs = Permission.MACHINE

    name: Annotated[str, Option("The game.", "GAME", positional=True)]
    campaigns: Annotated[int, Option("How many to play: 3, unless given.", low=1, high=10_000)] = 3
    operations: Annotated[int, Option("How long each is: 200, unless given.", low=1, high=10_000)] = 200
    seed: Annotated[int, Option("That of the first campaign. Each later one has the next.", low=0)] = 0

    def handle(self, context: Context) -> GameCheckView:
        from mulligan.testing.simulate import checked_campaign

        game, seen, verbs = registry.find_game(self.name), Counter[str](), set[str]()
        fault = _shadowing(game)
        with context.front_end.progress("Playing") as progress:
            while not fault and (played := seen["campaigns"]) < self.campaigns:
                table, fault = checked_campaign(game.name, self.seed + played, self.operations)
                seen.update(table.seen, campaigns=1)
                verbs |= table.words
                progress(played + 1, self.campaigns)
        return GameCheckView(
            game=game.name,
            ok=not fault,
            campaigns=seen["campaigns"],
            operations=seen["operations"],
            rewinds=seen["rewinds"],
            features=seen["features"],
            untried=[] if fault else [command.verb for command in game.commands if command.verb not in verbs],
            fault=fault,
        )


def _shadowing(game: Game) -> FaultView | None:
    """Such a game can be played, so that no later command of Mulligan's breaks it, but its author should know."""
    for verb in (command.verb for command in game.commands if command.verb in REQUESTS.keys() | SHORT_FORMS):
        message = f"`{verb}` is also a command of Mulligan's, so one of them must be typed with a prefix. Rename it."
        return FaultView(kind="verb-taken", message=message, fight="")
    return None
