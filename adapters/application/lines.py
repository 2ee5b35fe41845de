"""From a typed line to its request, wherever it was typed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from adapters.application.context import Context
from adapters.application.execute import Play, authorise, execute
from adapters.application.principal import ONE_CAMPAIGN, Permission
from adapters.application.request import REQUESTS, Request
from adapters.games.registry import playable_games
from adapters.language import words as typed_words
from adapters.language.actions import action_options, action_verbs
from adapters.language.grammar import Grammar, grammar_of
from domain import limits, names
from domain.engine.absent import AbsentGame
from domain.engine.command import Draft
from domain.engine.commands import SHARED, Attack, Check, Respond, commands_of
from domain.engine.game import Game
from domain.notices import phrase
from domain.refusal import NotUnderstood, Refusal
from projections.views import View

SHORT_FORMS = {
    "a": "attack",
    "b": "board",
    "d": "damage",
    "h": "heal",
    "l": "log",
    "n": "next",
    "r": "respond",
    "s": "show",
    "u": "undo",
}
_HELP = {"--help", "-h"}
_USUAL_ACTIONS = {Attack.verb, Check.verb, Respond.verb, *(command.verb for command in SHARED)}
"""Verbs that are known to be actions without searching the requests or importing any game."""


def verb_named(typed: str) -> str:
    """The verb that a word means, of a request or of any game's action. It may be short, or begin `mulligan:`."""
    verb = typed.lower().removeprefix("mulligan:")
    verb = "help" if typed in _HELP else SHORT_FORMS.get(verb, verb)
    if verb in _USUAL_ACTIONS or verb in REQUESTS or verb in (actions := action_verbs(playable_games())):
        return verb
    models = {verb: commands_of(games[0])[verb] for verb, games in actions.items()} | dict(REQUESTS)
    near = names.nearest(typed, models, 0.7) or _described_by(verb, models) or names.nearest(typed, models)
    hint = phrase("did you mean {near}?", near=near) if near else "`help` lists them."
    raise NotUnderstood('There is no command "{typed}"; {hint}', typed=typed, hint=hint)


def _described_by(word: str, models: Mapping[str, type]) -> str | None:
    """The first command whose line of help has this word, as that of `start` has `initiative`."""
    summaries = {verb: str(model.__doc__).lower().partition("\n")[0] for verb, model in models.items()}
    return next((verb for verb, summary in summaries.items() if word in re.findall(r"[a-z]{5,}", summary)), None)


def games_own_verb(context: Context, typed: str) -> str | None:
    """The verb, if the campaign's game has it. A game's verb wins over any command that Mulligan adds later.

    A command that needs no campaign, such as `new`, stays Mulligan's unless it has the game's prefix: `pips:new`.
    """
    usual = SHORT_FORMS.get(typed := typed.lower(), typed)
    kind = None if usual in _USUAL_ACTIONS else REQUESTS.get(usual)
    if typed in ("help", *_HELP) or (kind and kind.needs not in ONE_CAMPAIGN):
        return None
    try:
        game = context.game
    except Refusal:
        return None
    verb = typed.removeprefix(f"{game.name}:")
    if isinstance(game, AbsentGame) and not names.nearest(usual.removeprefix("mulligan:"), REQUESTS, 0.8):
        raise game.refusal()
    return verb if verb in commands_of(game) else None


def request_grammar(kind: type[Request]) -> Grammar:
    return grammar_of(kind.verb, (kind,))


def typed_request(kind: type[Request], words: Sequence[str]) -> Any:
    return kind.of(**request_grammar(kind).parse(words, kind.passes_on))


def typed_draft(game: Game, words: Sequence[str]) -> Draft:
    if not words:
        raise NotUnderstood("Say which action, as you would type it.")
    verb = words[0].lower().removeprefix(f"{game.name}:")
    verb = verb if verb in commands_of(game) else verb_named(words[0])
    if verb not in commands_of(game) and verb in REQUESTS:
        raise Refusal("not-an-action", "`{verb}` is not an action of the story.", verb=verb)
    return Draft(verb, action_options(game, verb, words[1:]))


def parse(context: Context, words: Sequence[str]) -> Request:
    """The request that the words make. Permission is checked first, so nobody mends a command that they cannot use."""
    if not words:
        raise NotUnderstood("The line has no command; `help` lists them.")
    own, rest = games_own_verb(context, words[0]), words[1:]
    verb = own or verb_named(words[0])
    if _HELP & set(rest[: rest.index("--")] if "--" in rest else rest):
        return REQUESTS["help"].of(command=words[0])
    if own or verb in _USUAL_ACTIONS or verb not in REQUESTS:
        return Play(draft=typed_draft(context.game, words))
    authorise(context, REQUESTS[verb])
    request: Request = typed_request(REQUESTS[verb], rest)
    return request


def parse_line(context: Context, line: str | Sequence[str]) -> tuple[Context, Request]:
    """Parses one line of a shell, a file or a chat. Its --author and --request-id go in a context of its own."""
    if isinstance(line, str):
        line = typed_words.split(limits.checked_text("a line", line, limits.LINE_LENGTH))
    given, words = typed_words.take_globals(line)
    for flag in given.keys() & {"--db", "--campaign"}:
        raise Refusal("out-of-reach", "{flag} goes on the command line, not on a line of its own.", flag=flag)
    own = context.but(request_id=given.get("--request-id", context.request_id))
    if "--author" in given:
        context.require(Permission.SCRIPT, "--author")
        own.principal = own.principal.called(given["--author"])
    return own, parse(own, words)


def run_line(context: Context, line: str | Sequence[str]) -> View | None:
    """Carries out a line. If it makes or chooses a campaign, the context's later lines go to that one."""
    own, request = parse_line(context, line)
    view = execute(own, request)
    context.chosen = own.chosen
    return view
