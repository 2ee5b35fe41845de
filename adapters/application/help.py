"""The list of commands, and each one's help. Everyone is shown only what they may use."""

import inspect
import textwrap
from itertools import starmap
from typing import Annotated

from adapters.application.access.player_actions import player_verbs
from adapters.application.context import Context
from adapters.application.lines import SHORT_FORMS, games_own_verb, request_grammar, verb_named
from adapters.application.principal import Permission
from adapters.application.request import REQUESTS, Query, Topic
from adapters.games.registry import playable_games
from adapters.language.actions import action_grammar, action_verbs
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.options import Option
from domain.refusal import Refusal
from projections.views import Receipt

_OPENING = """\
Usage: mulligan [--db FILE|URL] [--campaign NAME] [--json] COMMAND ...

Keeps a tabletop campaign as a record in which any old roll can be corrected.
`mulligan COMMAND --help` explains a command."""
_CLOSING = """\
Options for any command
  --db FILE|URL     The store (MULLIGAN_DB). A postgresql:// URL selects PostgreSQL.
  --campaign NAME   Not the current campaign, but this one (MULLIGAN_CAMPAIGN).
  --json            One line of JSON, for programs.
  --author NAME     Who is acting, for the record: GM, unless given (MULLIGAN_AUTHOR).
  --request-id KEY  Makes a retry safe: the same key is carried out only once.
  --version         The release."""
_FIRST = ("demo", "new", "add", "start", "next", "attack", "damage", "board", "undo", "amend", "shell", "serve")
_VARYING = {
    "attack": "Attack someone, by the rules of the campaign's game.",
    "respond": "Answer an attack that was made with --wait.",
    "check": "Roll outside combat.",
}


class Help(Query):
    """List the commands, or explain one."""

    verb = "help"
    needs = Permission.PLAY

    command: Annotated[str | None, Option("The command to explain.", "COMMAND", positional=True)] = None
    all: Annotated[bool, Option("Describe every command, and not only the first dozen.")] = False

    def handle(self, context: Context) -> Receipt:
        if self.command is None:
            topics = _topics(context)
            return Receipt.of(_overview(context, topics, self.all), topics=topics)
        if own := games_own_verb(context, self.command):
            return Receipt.of(_action_help(context.game, own, titled=False))
        if (verb := verb_named(self.command)) in REQUESTS:
            return Receipt.of(request_grammar(REQUESTS[verb]).help(inspect.cleandoc(str(REQUESTS[verb].__doc__))))
        games = action_verbs(playable_games())[verb]
        models = {commands_of(game)[verb]: game for game in games}
        try:
            shown = [context.game] if context.game in games else list(models.values())
        except Refusal:
            shown = list(models.values())
        return Receipt.of("\n\n".join(_action_help(game, verb, titled=len(models) > 1) for game in shown))


def _overview(context: Context, topics: dict[str, dict[str, str]], whole: bool) -> str:
    if not context.may(Permission.MACHINE):
        return "\n\n".join([*starmap(_listed, topics.items()), "`help COMMAND` says more."])
    if whole:
        return "\n\n".join([_OPENING, *starmap(_listed, topics.items()), _CLOSING])
    summaries = {verb: summary for verbs in topics.values() for verb, summary in verbs.items()}
    first = _listed("To begin with", {verb: summaries[verb] for verb in _FIRST if verb in summaries})
    rest = [_named(topic, [verb for verb in verbs if verb not in _FIRST]) for topic, verbs in topics.items()]
    others = "\n".join(["The rest, which `help --all` describes", *filter(None, rest)])
    return "\n\n".join([_OPENING, first, others, _CLOSING])


def _topics(context: Context) -> dict[str, dict[str, str]]:
    """A line about each command that the asker may use, under its heading."""
    topics: dict[Topic, dict[str, str]] = {topic: {} for topic in Topic}
    for verb, kind in REQUESTS.items():
        if context.may(kind.needs):
            topics[kind.topic][verb] = kind.summary()
    if context.may(Permission.MACHINE):
        topics[Topic.ACTIONS] = dict(_VARYING)
        for verb, games in action_verbs(playable_games()).items():
            only = f" ({games[0].title})" if len(games) == 1 else ""
            topics[Topic.ACTIONS].setdefault(verb, _summary(games[0], verb) + only)
    else:
        verbs = player_verbs(context.game) if context.principal.is_player else commands_of(context.game)
        topics[Topic.ACTIONS] = {verb: _summary(context.game, verb) for verb in verbs}
    return {topic.value: verbs for topic, verbs in topics.items() if verbs}


def _summary(game: Game, verb: str) -> str:
    return _about(game, verb).partition("\n")[0]


def _about(game: Game, verb: str) -> str:
    return inspect.cleandoc(str(commands_of(game)[verb].__doc__))


def _listed(heading: str, summaries: dict[str, str]) -> str:
    short = {verb: f"{verb}, {form}" for form, verb in SHORT_FORMS.items()}
    return "\n".join([heading, *(f"  {short.get(verb, verb):<12} {summary}" for verb, summary in summaries.items())])


def _named(heading: str, verbs: list[str]) -> str:
    indent = f"  {heading:<19}"
    return textwrap.fill(
        " ".join(verbs), 80, initial_indent=indent, subsequent_indent=" " * len(indent), break_on_hyphens=False
    )


def _action_help(game: Game, verb: str, titled: bool) -> str:
    model = commands_of(game)[verb]
    notes = [f"{game.title}: {_about(game, verb)}" if titled else _about(game, verb)]
    if model.dice:
        notes.append(f"Its dice, in order: {', '.join(model.dice)}.")
    if verb in ("add", "set"):
        notes.append(f"{game.title}'s sheet keys: {', '.join(key.name for key in game.sheet_keys)}.")
    if verb == "equip":
        kinds = (f"type={kind} {' '.join(f'{key.name}=' for key in keys)}" for kind, keys in game.item_keys.items())
        notes.append(f"\b\n{game.title}'s items:\n" + "\n".join(kinds))
    return action_grammar(game, verb).help("\n\n".join(notes))
