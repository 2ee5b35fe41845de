"""The grammar of each game's actions."""

from collections.abc import Mapping, Sequence
from typing import Any

from adapters.games.registry import playable_games
from adapters.language.grammar import Grammar, UnknownOption, grammar_of
from domain import names
from domain.engine.absent import require_rules
from domain.engine.command import CommonOptions
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.refusal import Refusal


def action_verbs(games: Mapping[str, Game]) -> dict[str, list[Game]]:
    """Every action's verb, with the games that have it."""
    verbs: dict[str, list[Game]] = {}
    for game in games.values():
        for verb in commands_of(game):
            verbs.setdefault(verb, []).append(game)
    return verbs


def _games_with(verb: str) -> list[Game]:
    return action_verbs(playable_games()).get(verb, [])


def action_grammar(game: Game, verb: str, amending: bool = False) -> Grammar:
    if verb not in commands_of(require_rules(game)):
        owners = names.listed(each.title for each in _games_with(verb)) or "another game"
        message = "`{verb}` belongs to {owners}, and this campaign plays {game}."
        raise Refusal("other-game", message, verb=verb, owners=owners, game=game.title)
    return grammar_of(verb, (commands_of(game)[verb], CommonOptions), amending)


def action_options(game: Game, verb: str, words: Sequence[str], amending: bool = False) -> dict[str, Any]:
    try:
        return action_grammar(game, verb, amending).parse(words)
    except UnknownOption as unknown:
        flag = unknown.flag
        if owners := names.listed(g.title for g in _games_with(verb) if flag in action_grammar(g, verb).flags):
            message = "{flag} belongs to {owners}; `{verb} --help` has the options of {game}."
            raise Refusal("other-game", message, flag=flag, owners=owners, verb=verb, game=game.title) from None
        if amending:
            message = "An action keeps its command, and {refusal}"
            raise Refusal("unknown-option", message, refusal=unknown.notice) from None
        raise
