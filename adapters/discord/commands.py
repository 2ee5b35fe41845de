"""Declaring a slash command for each request and action, and turning its options back into the words of a line."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType as OptionType

from adapters.application.chat.requests import Bind, NewHere, Seat, Unbind
from adapters.application.lines import request_grammar
from adapters.application.play.completion import has_candidates
from adapters.application.principal import ONE_CAMPAIGN
from adapters.application.request import REQUESTS, Request
from adapters.discord.message import shortened
from adapters.games.registry import game_names, playable_games
from adapters.language import words
from adapters.language.actions import action_grammar
from adapters.language.grammar import Grammar
from domain.engine.commands import commands_of
from domain.engine.options import Option, OptionField
from domain.history import spelling
from domain.refusal import NotUnderstood

Payload = dict[str, Any]
Values = Mapping[str, str | bool]

MOST_COMMANDS, MOST_OPTIONS, MOST_CHOICES, SHORT_TEXT = 100, 25, 25, 100
"""Discord's limits. `SHORT_TEXT` is the length of a description, a choice or a placeholder."""
SETTING_UP: dict[str, type[Request]] = {"new": NewHere, "bind": Bind, "seat": Seat, "unbind": Unbind}
ANY_LINE = "m"

_LINE = OptionField("line", Option("As it is typed: attack Ana Orc --mod 2.", positional=True), required=True)
_ABOUT_FILES = ("csv", "bom", "format", "file", "output", "column", "split")
_SET_BY_THE_BOT = ("preview", "shown", "base", "ask_later")
_NOT_FOR_A_CHAT = (*_ABOUT_FILES, *_SET_BY_THE_BOT, "source")
_IN_SERVERS_ONLY = {"contexts": [0], "integration_types": [0]}


def everywhere() -> list[Payload]:
    """The commands that a server has before any campaign is played in it."""
    own = [_command(verb, kind.summary(), [request_grammar(kind)]) for verb, kind in SETTING_UP.items()]
    any_line = {"name": ANY_LINE, "description": "Any line of Mulligan's.", "options": [_option(_LINE, True)]}
    return [command | _IN_SERVERS_ONLY for command in (*own, any_line)]


def for_games(played: Container[str]) -> list[Payload]:
    """The commands of a server that plays these games. Any that Discord has no room for can be sent with /m."""
    declared: dict[str, tuple[str, list[Grammar]]] = {}
    for game in (game for name, game in playable_games().items() if name in played):
        for verb, model in commands_of(game).items():
            declared.setdefault(verb, (str(model.__doc__), []))[1].append(action_grammar(game, verb))
    for verb, kind in REQUESTS.items():
        if kind.needs in ONE_CAMPAIGN:
            declared.setdefault(verb, (kind.summary(), [request_grammar(kind)]))
    own = (*SETTING_UP, ANY_LINE)
    return [_command(verb, *declared[verb]) for verb in declared if verb not in own and len(verb) <= 32][:MOST_COMMANDS]


def _command(verb: str, summary: str, grammars: Sequence[Grammar]) -> Payload:
    offered = [fields_by_name(grammar) for grammar in grammars]
    options: dict[str, Payload] = {}
    for name, field in (pair for fields in offered for pair in fields.items()):
        options.setdefault(name, _option(field, all(name in each and each[name].required for each in offered)))
    ordered = sorted(options.values(), key=lambda option: not option["required"])
    # Whatever else is left out, the GM can still keep an action secret, describe it and enter its dice.
    spare = [option for option in ordered if option["name"] not in ("secret", "describe", "die", "total")]
    dropped = spare[len(spare) - max(len(ordered) - MOST_OPTIONS, 0) :]
    return {"name": verb, "description": _phrase(summary), "options": [each for each in ordered if each not in dropped]}


def _option(field: OptionField, required: bool) -> Payload:
    """Even a number is text, since it may be dice and the application reads it anyway."""
    kind = OptionType.boolean if field.shape == "flag" else OptionType.string
    kind = OptionType.user if field.metavar == "PERSON" else kind
    option = {"name": _name(field), "description": _phrase(field.option.help), "type": kind.value, "required": required}
    if field.metavar == "GAME":
        return option | {"choices": [{"name": name, "value": name} for name in game_names()][:MOST_CHOICES]}
    return option | ({"autocomplete": True} if kind is OptionType.string and has_candidates(field) else {})


def _phrase(text: str) -> str:
    return shortened(text.strip().partition("\n")[0] or "…", SHORT_TEXT)


def _name(field: OptionField) -> str:
    name = field.metavar if _is_quoted(field) else field.name if field.option.positional else field.flags[0]
    return name.replace("_", "-").strip("-").lower()[:32]


def _is_quoted(field: OptionField) -> bool:
    """Whether it takes the words of another command."""
    return field.shape == "many" and field.option.verbatim and field.option.positional


def fields_by_name(grammar: Grammar) -> dict[str, OptionField]:
    options = (field for field in grammar.options if not field.option.follows and field.name not in _NOT_FOR_A_CHAT)
    return {_name(field): field for field in (*grammar.leading, *options)}


def as_option(flag: str) -> str:
    """What a refusal calls a flag, for someone who used a slash command."""
    return f"{flag[2:]}:" if flag.startswith("--") else flag


def typed(grammar: Grammar, values: Values) -> list[str]:
    """The line that a slash command stands for. An option of another game is kept, so that the parser refuses it."""
    fields, leading, options = fields_by_name(grammar), list[str](), list[str]()
    for field in grammar.leading:
        if _name(field) in values:
            leading += _texts(field, str(values[_name(field)]))
        elif field.required:
            raise NotUnderstood("/{verb} needs {option}.", verb=grammar.verb, option=_name(field))
    for name, value in values.items():
        given = fields.get(name)
        if isinstance(value, bool):
            options += [f"--{name}"] * value
        elif not (given and given.option.positional):
            options += spelling.flagged(f"--{name}", _texts(given, value) if given else [value])
    if any(map(_is_quoted, grammar.leading)):
        return [grammar.verb, *leading, *options]
    return spelling.command_words(grammar.verb, leading, options)


def _texts(field: OptionField, text: str) -> Iterator[str]:
    """Splits an option's text: KEY=VALUE pairs and a quoted command into words, and any other list at its commas."""
    if field.shape == "pairs" or _is_quoted(field):
        yield from words.split(text)
    elif field.shape == "many" and not (field.option.refers or field.option.verbatim or "[" in text):
        yield from filter(None, map(str.strip, text.split(",")))
    else:
        yield text
