"""The games that Mulligan plays. A new one is a folder beside these, and a line here."""

from domain.engine.game import Game
from domain.games.dear_darkness import DearDarkness
from domain.games.generic import Generic
from domain.games.rainwall import Rainwall
from domain.games.ydin import Ydin

GAMES: dict[str, Game] = {game.name: game for game in (DearDarkness(), Rainwall(), Ydin(), Generic())}

ON_DEMAND = {"5e": "domain.games.fifth_edition:FifthEdition"}
"""Games so large that only a campaign which plays one imports it, as it would an installed game."""
