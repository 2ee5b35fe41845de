"""A stand-in for a game that is not installed. Its campaigns can be read, but not played."""

from typing import Any

from domain.aggregates.character.state import Character
from domain.engine import commands
from domain.engine.command import Command
from domain.engine.game import Game
from domain.engine.options import Option, OptionField, fields_of
from domain.engine.ruleset import Figures
from domain.notices import Notice
from domain.refusal import Refusal
from domain.values import as_list

_BASES: dict[str, type[Command]] = {"attack": commands.Attack, "respond": commands.Respond, "check": commands.Check}


class AbsentGame(Game):
    """Stands in for a game, and says `why` it cannot be played."""

    version = 0
    commands = ()
    sheet_keys = ()

    def __init__(self, name: str, why: Notice) -> None:
        vars(self).update(name=name, title=name)
        self._why = why

    def refusal(self) -> Refusal:
        return Refusal("unknown-game", 'The game "{game}" cannot be played: {why}', game=self.name, why=self._why)

    def figures(self, character: Character) -> Figures:
        """The stored figures. Any that is at its default is not stored, and so is missing."""
        return {name.replace("_", "-"): each for name, each in character.own.items() if isinstance(each, int | str)}


def require_rules(game: Game) -> Game:
    if isinstance(game, AbsentGame):
        raise game.refusal()
    return game


def stored_fields(game: Game, verb: str, options: dict[str, Any], named: dict[str, str]) -> dict[str, OptionField]:
    """The fields of a recorded action. If its command is not available, they are inferred from its options.

    `named` has the ids that those options may hold.
    """
    model = commands.commands_of(game).get(verb)
    if model and not isinstance(game, AbsentGame):
        return fields_of(model)
    model = model or _BASES.get(verb)
    known = fields_of(model) if model else {}
    return known | {name: _inferred_field(name, value, named) for name, value in options.items() if name not in known}


def _inferred_field(name: str, value: Any, named: dict[str, str]) -> OptionField:
    ids = [each for each in as_list(value) if isinstance(each, str) and each in named]
    option = Option(
        "",
        positional=name in ("actor", "target"),
        refers=None if not ids else "character" if ids[0].startswith("c") else "item",
    )
    if isinstance(value, bool | dict):
        return OptionField(name, option, type(value))
    return OptionField(name, option, tuple if isinstance(value, list | tuple) else str, required=option.positional)
