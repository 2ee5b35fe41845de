"""The bodies and query strings of routes, made from the fields of commands and requests."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, TypeVar

import pydantic
from fastapi import Query
from pydantic import BaseModel, ConfigDict, create_model

from adapters.application.request import Request
from adapters.games.registry import playable_games
from adapters.language.actions import action_verbs
from domain import names
from domain.engine.command import CommonOptions
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.options import OptionField, fields_of
from domain.games import GAMES

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

Pairs = dict[str, str | int | list[int]]
Options = Annotated[
    dict[str, bool | int | str | list[str] | Pairs],
    pydantic.Field(description="Options of the action's command, named as in its own route."),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class _Parameters(Body):
    model_config = ConfigDict(strict=False)


def _json_type(field: OptionField) -> Any:
    """The option's own type, and the other ways that JSON has of writing it."""
    if field.shape == "pairs":
        return Pairs
    if field.shape == "many" or field.or_dice:
        return field.value_type | str
    if field.or_group:
        return field.value_type | list[str]
    if field.metavar in ("N", "REF") and not (field.numeric and field.option.refers is None):
        return field.value_type | int
    return field.value_type


def _definition(kind: Any, required: bool, description: str, alias: str | None = None) -> tuple[Any, Any]:
    if required:
        return kind, pydantic.Field(description=description, alias=alias)
    return kind | None, pydantic.Field(None, description=description, alias=alias)


def request_body(request: type[Request], offered: Iterable[str], aliases: Mapping[str, str] = {}) -> Any:
    """A body with these of the request's options. One that is about an action also takes that action's `options`."""
    fields, definitions = fields_of(request), dict[str, Any]()
    for name in offered:
        if name == "options":
            definitions[name] = Options, {}
        else:
            field = fields[name]
            definitions[name] = _definition(_json_type(field), field.required, field.option.help, aliases.get(name))
    return create_model(f"{request.__name__}Request", __base__=Body, **definitions)


def request_query(request: type[Request], offered: Iterable[str]) -> Any:
    """These of the request's options as parameters of the URL, where everything arrives as text."""
    fields, definitions = fields_of(request), dict[str, Any]()
    for field in (fields[name] for name in offered):
        about = pydantic.Field(
            ... if field.required else None, description=field.option.help, alias=field.name.rstrip("_")
        )
        definitions[field.name] = (list[str] if field.shape == "pairs" else field.value_type), about
    return Annotated[create_model(f"{request.__name__}Query", __base__=_Parameters, **definitions), Query()]


def action_body(verb: str) -> Any:
    """For the verb in any game. The built-in games share one schema, and an installed game's own stands beside it."""
    games = action_verbs(playable_games())[verb]
    built_in = tuple(game for game in games if game.name in GAMES)
    own = [game_body(game, verb) for game in games if game not in built_in and commands_of(game)[verb] in game.commands]
    return reduce(or_, [_action_model("", verb, built_in), *own] if built_in else own)


def game_body(game: Game, verb: str) -> type[Body]:
    """An underscore keeps the game's name from running into the verb, and so into another game's schema."""
    return _action_model(f"{game.name.title()}_", verb, (game,))


@cache
def _action_model(prefix: str, verb: str, games: tuple[Game, ...]) -> type[Body]:
    """It takes whatever any of the games takes. The campaign's own game then holds each option to its limits."""
    by_option: dict[str, dict[str, OptionField]] = {}
    for game in games:
        for name, field in (fields_of(commands_of(game)[verb]) | fields_of(CommonOptions)).items():
            if not field.option.follows:
                by_option.setdefault(name, {})[game.title] = field
    definitions: dict[str, Any] = {}
    for name, by_game in by_option.items():
        fields, in_all = list(by_game.values()), len(by_game) == len(games)
        about = fields[0].option.help + ("" if in_all else f" Only in {names.listed(by_game)}.")
        required = in_all and all(field.required for field in fields)
        definitions[name] = _definition(reduce(or_, map(_json_type, fields)), required, about)
    return create_model(f"{prefix}{verb.capitalize()}Action", __base__=Body, **definitions)


def with_types(endpoint: Endpoint, **types: Any) -> Endpoint:
    """The endpoint, with types that are made at run time for some of its parameters."""
    endpoint.__annotations__ |= types
    return endpoint
