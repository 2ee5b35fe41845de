"""Every game that can be played here: the built-in ones, and those of the entry-point group `mulligan.games`.

A game is imported only when it is wanted, and installed packages are looked at only for one that is not built in.
Nothing that a store or an export says is ever imported: it can only name an entry point.
"""

import sys
from contextlib import redirect_stdout
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points

from adapters.games.books import entries_of
from domain import names
from domain.aggregates.event import EVENT_TYPES
from domain.engine.absent import AbsentGame, require_rules
from domain.engine.declarations import faults
from domain.engine.game import Game
from domain.games import GAMES
from domain.notices import phrase

GROUP = "mulligan.games"
LOADED: dict[str, Game] = {}


def game_names() -> list[str]:
    """The name of every game that is built in or installed, including any that would fail to load."""
    return list(GAMES | _declared())


def playable_games() -> dict[str, Game]:
    return {name: game for name in game_names() if not isinstance(game := game_called(name), AbsentGame)}


def game_called(name: str) -> Game:
    """The game of just that name or, if it cannot be played, an `AbsentGame` that says why."""
    return LOADED.get(name) or LOADED.setdefault(name, _load(name))


def find_game(typed: str) -> Game:
    """The game that someone means by a name or its beginning, or a refusal."""
    name = names.term(typed)
    if name not in GAMES:
        name = names.find(name, {each: each for each in game_names()}, "There is no game")
    return require_rules(game_called(name))


def package_of(name: str) -> str:
    """The name of the distribution that a game comes from."""
    if name in GAMES:
        return "mulligan"
    return names.listed(sorted(point.dist.name if point.dist else point.module for point in _declared()[name]))


@cache
def _declared() -> dict[str, list[EntryPoint]]:
    found: dict[str, list[EntryPoint]] = {}
    for point in sorted(entry_points(group=GROUP), key=lambda point: point.name):
        found.setdefault(point.name, []).append(point)
    return found


def _load(name: str) -> Game:
    points = [EntryPoint(name, GAMES[name], GROUP)] if name in GAMES else _declared().get(name)
    if not points:
        return AbsentGame(name, phrase("it is not installed. Install its package, or upgrade Mulligan."))
    if len(points) > 1:
        return AbsentGame(name, phrase("{packages} each have one. Uninstall all but one.", packages=package_of(name)))
    known = set(EVENT_TYPES)
    try:
        game = _imported(points[0])
        fault = " ".join(faults(game))
        if not fault and game.name != name:
            fault = f'Its entry point is called "{name}", and its game "{game.name}"; they must be the same.'
    except (Exception, SystemExit) as error:
        needs_newer = isinstance(error, ImportError) and (error.name or "").startswith("mulligan.sdk")
        fault = f"{type(error).__name__}: {error}" + ". It may need a newer Mulligan." * needs_newer
    if not fault:
        return game
    for topic in EVENT_TYPES.keys() - known:
        if topic.startswith(f"{name}."):
            del EVENT_TYPES[topic]  # Its campaigns are read without it.
    return AbsentGame(name, phrase("the package {package} is at fault. {fault}", package=package_of(name), fault=fault))


def _imported(point: EntryPoint) -> Game:
    with redirect_stdout(sys.stderr):  # Standard output may be someone's JSON.
        found = point.load()
        game = found() if isinstance(found, type) and issubclass(found, Game) else found
    if not isinstance(game, Game):
        raise TypeError(f"{point.value} is not a subclass of mulligan.sdk.Game.")
    game.book = partial(entries_of, game)
    return game
