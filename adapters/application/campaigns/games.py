"""The games that are installed, and the tools of a game's author."""

from pathlib import Path
from typing import Annotated

from adapters.application.context import Context
from adapters.application.principal import Permission
from adapters.application.request import Query, Request, Topic
from adapters.games import registry
from adapters.games.scaffold import write_game
from domain.engine.absent import AbsentGame
from domain.engine.options import Option
from projections.views import Receipt, View


class GameView(View):
    """`version` is that of its rules."""

    name: str
    title: str
    version: int
    package: str


class BrokenGameView(View):
    name: str
    package: str
    message: str


class GamesView(View):
    """`broken` are installed, and cannot be played. Only the host is told of them."""

    games: list[GameView]
    broken: list[BrokenGameView]


class Games(Query):
    """List the games that can be played."""

    verb = "games"
    topic = Topic.GAMES
    needs = Permission.LIST

    def handle(self, context: Context) -> GamesView:
        view = GamesView(games=[], broken=[])
        for name in registry.game_names():
            game, package = registry.game_called(name), registry.package_of(name)
            if not isinstance(game, AbsentGame):
                view.games.append(GameView(name=name, title=game.title, version=game.version, package=package))
            elif context.may(Permission.STORE):
                view.broken.append(BrokenGameView(name=name, package=package, message=game.refusal().message))
        return view


class NewGame(Request):
    """Write a folder with a small game of your own to start from."""

    verb = "new-game"
    topic = Topic.GAMES
    needs = Permission.MACHINE

    name: Annotated[str, Option("The game's name, which is also the folder's.", "NAME", positional=True)]

    def handle(self, context: Context) -> Receipt:
        folder = Path(self.name).expanduser()
        files = [str(file) for file in write_game(folder)]
        message = "\n  ".join([f"Wrote a game called {folder.name}:", *files])
        message += f"\nInstall it beside Mulligan with `pip install -e {folder.absolute()}`, and then try"
        message += f" `mulligan check-game {folder.name}`."
        return Receipt.of(message, game=folder.name, folder=str(folder), files=files)


class FaultView(View):
    """`fight` is a fight file that leads to it."""

    kind: str
    message: str
    fight: str


class GameCheckView(View):
    """`features` is how many operations used one. `untried` are the game's commands that were never accepted."""

    game: str
    ok: bool
    campaigns: int
    operations: int
    rewinds: int
    features: int
    untried: list[str]
    fault: FaultView | None

    def failed(self) -> bool:
        return not self.ok
