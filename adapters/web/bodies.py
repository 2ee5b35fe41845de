"""The typed bodies of requests. Those of commands are made from the commands' own fields."""

from collections.abc import Callable, Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal, TypeVar

import pydantic
from fastapi import Query
from pydantic import BaseModel, ConfigDict, create_model

from adapters.application.request import Request
from adapters.application.tabular import Saveable, Tabular
from adapters.games.registry import playable_games
from adapters.language.actions import action_verbs
from domain import limits, names
from domain.engine.command import CommonOptions
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.options import Field, fields_of
from domain.games import GAMES, ON_DEMAND

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

Ref = Annotated[int | str, pydantic.Field(description="An action's number or label.")]
Reason = Annotated[str | None, pydantic.Field(description="Why, for the record.", max_length=limits.PHRASE_LENGTH)]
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


def _type(field: Field, choices: tuple[str, ...]) -> Any:
    if field.shape != "one":
        return {"flag": bool, "many": list[str] | str, "pairs": Pairs}[field.shape]
    if choices:
        return Literal[choices]
    if field.numeric and not field.option.refers:
        low, high = field.option.low, field.option.high or limits.AMOUNT
        number = Annotated[int, pydantic.Field(ge=-limits.AMOUNT if low is None else low, le=high)]
        return number | str if field.or_dice else number
    return str | int if field.metavar in ("N", "REF") else str


def _model(name: str, variants: Mapping[str, Mapping[str, Field]]) -> type[Body]:
    """One body for a command that each of several games, by title, has in its own way."""
    definitions: dict[str, Any] = {}
    for option in dict.fromkeys(option for fields in variants.values() for option in fields):
        owners = {title: fields[option] for title, fields in variants.items() if option in fields}
        field = next(iter(owners.values()))
        if field.option.follows:
            continue
        choices = tuple(dict.fromkeys(choice for each in owners.values() for choice in each.choices))
        kind = _type(field, choices if all(each.choices for each in owners.values()) else ())
        about = field.option.help + ("" if len(owners) == len(variants) else f" Only in {names.listed(owners)}.")
        if len(owners) == len(variants) and all(each.required for each in owners.values()):
            definitions[option] = kind, pydantic.Field(description=about)
        else:
            definitions[option] = kind | None, pydantic.Field(None, description=about)
    return create_model(name, __base__=Body, **definitions)


def action_body(verb: str) -> Any:
    """For the verb in any game. The built-in games share one schema, and an installed game's own stands beside it."""
    games = action_verbs(playable_games())[verb]
    built_in = tuple(game for game in games if game.name in GAMES | ON_DEMAND)
    own = [game_body(game, verb) for game in games if game not in built_in and commands_of(game)[verb] in game.commands]
    return reduce(or_, [_action_model("", verb, built_in), *own] if built_in else own)


def game_body(game: Game, verb: str) -> type[Body]:
    """An underscore keeps the game's name from running into the verb, and so into another game's schema."""
    return _action_model(f"{game.name.title()}_", verb, (game,))


@cache
def _action_model(prefix: str, verb: str, games: tuple[Game, ...]) -> type[Body]:
    variants = {game.title: fields_of(commands_of(game)[verb]) | fields_of(CommonOptions) for game in games}
    return _model(f"{prefix}{verb.capitalize()}Action", variants)


def request_body(request: type[Request]) -> type[Body]:
    """Nobody is asked anything over HTTP, so there is no `yes`."""
    fields = {name: field for name, field in fields_of(request).items() if name != "yes"}
    return _model(f"{request.__name__}Request", {"": fields})


def query_of(request: type[Request], in_path: str = "") -> Any:
    """A query's options as parameters of the URL, where all is text. None gives CSV or names a file."""
    definitions: dict[str, Any] = {}
    for name, field in fields_of(request).items():
        if name in (in_path, *fields_of(Saveable)) or (issubclass(request, Tabular) and name in fields_of(Tabular)):
            continue
        kind = _type(field, field.choices) if field.numeric or field.choices or field.shape == "flag" else str
        about = pydantic.Field(... if field.required else None, description=field.option.help, alias=name.rstrip("_"))
        definitions[name] = (list[str] if field.shape in ("many", "pairs") else kind), about
    return Annotated[create_model(f"{request.__name__}Query", __base__=_Parameters, **definitions), Query()]


def with_model(endpoint: Endpoint, model: Any) -> Endpoint:
    """The endpoint, with a model that is made at run time in place of its `Body`."""
    endpoint.__annotations__ |= {name: model for name, kind in endpoint.__annotations__.items() if kind is Body}
    return endpoint
