"""The commands that every game has, by subject. A game subclasses one to add options, or to replace it."""

from functools import cache

from domain.engine.command import Command
from domain.engine.commands.attack import Attack, Respond, ResponseMod, Wait
from domain.engine.commands.characters import Add, Remove, Set, SheetCommand
from domain.engine.commands.check import Check
from domain.engine.commands.counters import Regain, SetCounter, Spend
from domain.engine.commands.fights import Capture, Delay, End, Flee, Join, Next, Start, Surrender
from domain.engine.commands.harm import Damage, Flaw, Heal, SetStatus, Spare, Temp, WoundRef
from domain.engine.commands.kit import Drop, Equip, Give, Loot, Ready, Repair, Stow
from domain.engine.commands.rest import PassTime, Rest
from domain.engine.commands.table import Roll, Rule
from domain.engine.game import Game

__all__ = [
    "Add",
    "Attack",
    "Check",
    "Damage",
    "End",
    "Equip",
    "Heal",
    "Respond",
    "ResponseMod",
    "Rest",
    "Set",
    "SetStatus",
    "SheetCommand",
    "Start",
    "Temp",
    "Wait",
    "WoundRef",
]

SHARED: tuple[type[Command], ...] = (
    *(Add, Set, Remove),
    *(Equip, Ready, Stow, Drop, Repair, Give, Loot),
    *(Damage, Heal, Temp, Rest, PassTime, Spare, SetStatus, Flaw),
    *(SetCounter, Spend, Regain),
    *(Start, Next, Delay, Join, Flee, Surrender, End, Capture),
    *(Rule, Roll),
)


@cache
def commands_of(game: Game) -> dict[str, type[Command]]:
    """A game's commands by verb: the shared ones, and its own in their place or beside them."""
    return {command.verb: command for command in (*SHARED, *game.commands)}
