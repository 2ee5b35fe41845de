"""The commands that every game has, by subject."""

from functools import cache

from domain.commands import fights, harm, kit, roster, table
from domain.play.command import Command
from domain.play.game import Game

SHARED: tuple[type[Command], ...] = (
    *(roster.Add, roster.Set, roster.Remove),
    *(kit.Equip, kit.Ready, kit.Stow, kit.Drop, kit.Repair, kit.Give, kit.Loot),
    *(harm.Damage, harm.Heal, harm.Rest, harm.Spare, harm.SetStatus, harm.Flaw),
    *(fights.Start, fights.Next, fights.Delay, fights.Join, fights.Flee, fights.Surrender, fights.End),
    *(fights.Capture, table.Rule, table.Roll),
)


@cache
def commands_of(game: Game) -> dict[str, type[Command]]:
    """A game's commands by verb: the shared ones, and its own in their place or beside them."""
    return {command.verb: command for command in (*SHARED, *game.commands)}
