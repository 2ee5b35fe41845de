"""Checking a game's declarations when it is loaded."""

import re
from collections.abc import Iterator

from domain.aggregates.character.own import GAME_NAME
from domain.engine import commands
from domain.engine.command import Command, CommonOptions
from domain.engine.game import SDK_VERSION, Game
from domain.engine.options import fields_of
from domain.engine.ruleset import TABLE_SETTINGS

_VERB = re.compile(r"[a-z]+(?:-[a-z]+)*")
_BASES: dict[str, type[Command]] = {"attack": commands.Attack, "respond": commands.Respond}
"""Odds and exchanges rely on these commands' fields."""


def faults(game: Game) -> Iterator[str]:
    """What is wrong, each as a sentence for the game's author."""
    if game.sdk > SDK_VERSION:
        yield f"It needs version {game.sdk} of the SDK, and this Mulligan has {SDK_VERSION}."
        return
    if missing := [name for name in ("name", "title", "commands", "sheet_keys") if not hasattr(game, name)]:
        yield f"It does not declare {', '.join(missing)}."
        return
    if not GAME_NAME.fullmatch(game.name):
        yield f'Its name, "{game.name}", must be lower-case letters and digits, with dashes between words.'
    for method in ("vitality", "conditions"):
        if getattr(type(game), method) is getattr(Game, method):
            yield f"It does not define {method}."
    for key in {key.name for key in game.settings} & {key.name for key in TABLE_SETTINGS}:
        yield f"Every game has the setting {key} already."
    for name, field in game.state.model_fields.items():
        if field.is_required():
            yield f"{game.state.__name__}.{name} needs a default."
    verbs = [getattr(command, "verb", "") for command in game.commands]
    for verb, command in zip(verbs, game.commands, strict=True):
        yield from _command_faults(verb, command, verbs.count(verb) > 1)


def _command_faults(verb: str, command: type[Command], repeated: bool) -> Iterator[str]:
    title = command.__name__
    if repeated or not _VERB.fullmatch(verb):
        yield f"{title} needs a verb of its own, in lower-case letters."
    if not command.__doc__:
        yield f"{title} needs a docstring, which is its help."
    if not issubclass(command, _BASES.get(verb, Command)):
        yield f"{title} must be a subclass of commands.{_BASES[verb].__name__}."
    for name in sorted(fields_of(command).keys() & fields_of(CommonOptions).keys()):
        yield f"{title} cannot have an option {name}, because every action has one."
