"""The games that are installed, and the tools of a game's author."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from adapters.application.context import Context
from adapters.application.lines import SHORT_FORMS
from adapters.application.principal import Permission
from adapters.application.request import REQUESTS, Query, Request, Topic
from adapters.application.simulation.fault import Fault
from adapters.application.simulation.invariants import CheckedTable
from adapters.application.simulation.simulate import shortened, simulate
from adapters.games import registry
from adapters.games.scaffold import write_game
from adapters.store.store import scratch_store
from domain.engine.absent import AbsentGame
from domain.engine.game import Game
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
    """`untried` are the game's own commands of which no random line was accepted."""

    game: str
    ok: bool
    campaigns: int
    operations: int
    rewinds: int
    untried: list[str]
    fault: FaultView | None

    def failed(self) -> bool:
        return not self.ok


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
        game, seen, verbs = registry.find_game(self.name), Counter[str](), set[str]()
        fault = _shadowing(game)
        with context.front_end.progress("Playing") as progress:
            while not fault and (played := seen["campaigns"]) < self.campaigns:
                table, fault = self._play(game, self.seed + played)
                seen.update(table.seen, campaigns=1)
                verbs |= table.words
                progress(played + 1, self.campaigns)
        return GameCheckView(
            game=game.name,
            ok=not fault,
            campaigns=seen["campaigns"],
            operations=seen["operations"],
            rewinds=seen["rewinds"],
            untried=[] if fault else [command.verb for command in game.commands if command.verb not in verbs],
            fault=fault,
        )

    def _play(self, game: Game, seed: int) -> tuple[CheckedTable, FaultView | None]:
        with scratch_store() as store:
            table = CheckedTable(store, game.name, seed)
            try:
                simulate(table, seed, self.operations)
            except Fault as found:
                lines, fault = shortened(game.name, seed, table.lines, found)
                return table, FaultView(kind=fault.kind, message=str(fault), fight="".join(f"{x}\n" for x in lines))
        return table, None


def _shadowing(game: Game) -> FaultView | None:
    """Such a game can be played, so that no later command of Mulligan's breaks it, but its author should know."""
    for verb in (command.verb for command in game.commands if command.verb in REQUESTS.keys() | SHORT_FORMS):
        message = f"`{verb}` is also a command of Mulligan's, so one of them must be typed with a prefix. Rename it."
        return FaultView(kind="verb-taken", message=message, fight="")
    return None
