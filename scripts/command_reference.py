"""Writes docs/command-reference.md from the declarations of the commands, the games' keys and the limits."""

import inspect
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import mulligan.command  # noqa: F401  It adds `check-game` to the requests.
from adapters.application.lines import SHORT_FORMS, request_grammar
from adapters.application.request import REQUESTS, Topic
from adapters.games.registry import game_called
from adapters.language.actions import action_verbs
from adapters.language.grammar import Grammar, grammar_of
from domain import limits
from domain.engine.command import CommonOptions
from domain.engine.commands import commands_of
from domain.engine.game import Game
from domain.engine.keys import Key
from domain.engine.options import OptionField
from domain.engine.ruleset import TABLE_SETTINGS
from domain.games import GAMES

PAGE = Path(__file__).resolve().parents[1] / "docs" / "command-reference.md"
BUILT_IN = {name: game_called(name) for name in GAMES}


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]]) if lines[1:] else ""


def _option(field: OptionField) -> tuple[str, str]:
    flags = "" if field.option.positional else ", ".join(field.flags)
    value = "" if field.shape == "flag" else field.metavar
    choices = f" One of {', '.join(field.choices)}." if field.choices and field.option.metavar else ""
    return f"`{f'{flags} {value}'.strip()}`", field.option.help + choices


def _options(grammar: Grammar) -> list[tuple[str, str]]:
    return [_option(field) for field in (*grammar.leading, *grammar.options) if not field.option.follows]


def _heading(verb: str) -> str:
    short = next((f" (`{letter}`)" for letter, long in SHORT_FORMS.items() if long == verb), "")
    return f"### `{verb}`{short}"


def _usage(grammar: Grammar) -> str:
    return f"`{grammar.verb} {grammar.usage}".removesuffix(" [OPTIONS]") + "`"


def _shared_options() -> list[tuple[str, str]]:
    """Those that more than five requests have, which are explained once."""
    counts = Counter(_option(field) for kind in REQUESTS.values() for field in request_grammar(kind).options)
    return sorted(option for option, count in counts.items() if count > 5)


def _request(verb: str, shared: Sequence[tuple[str, str]]) -> Iterator[str]:
    grammar = request_grammar(REQUESTS[verb])
    about, _, unwrapped = inspect.cleandoc(str(REQUESTS[verb].__doc__)).partition("\n\n\b\n")
    yield _heading(verb)
    yield _usage(grammar)
    yield about
    if unwrapped:
        yield f"```text\n{unwrapped}\n```"
    yield _table(("Option", "Means"), (option for option in _options(grammar) if option not in shared))
    if its_shared := [option[0] for option in _options(grammar) if option in shared]:
        yield f"[Shared options](#shared-options): {', '.join(its_shared)}."


def _action(verb: str, games: Sequence[Game]) -> Iterator[str]:
    """Whatever the games have in common is given once. The rest is marked with the games that have it."""

    def merged(lines: Mapping[Game, Iterable[tuple[str, str]]]) -> Iterator[tuple[str, str]]:
        owners: dict[tuple[str, str], list[str]] = {}
        for game, its_lines in lines.items():
            for line in its_lines:
                owners.setdefault(line, []).append(game.title)
        for (name, text), titles in owners.items():
            yield name, text if len(titles) == len(games) else f"*{', '.join(titles)}:* {text}"

    models = {game: commands_of(game)[verb] for game in games}
    grammars = {game: grammar_of(verb, (model,)) for game, model in models.items()}
    about = {}
    for game, model in models.items():
        dice = f" Its dice, in order: {', '.join(model.dice)}." if model.dice else ""
        about[game] = [("", _usage(grammars[game])), ("", inspect.cleandoc(str(model.__doc__)) + dice)]
    yield _heading(verb)
    if len(games) < len(BUILT_IN):
        yield f"Only in {' and '.join(game.title for game in games)}."
    yield from (text for _, text in merged(about))
    yield _table(("Option", "Means"), merged({game: _options(grammar) for game, grammar in grammars.items()}))


def _takes(key: Key) -> str:
    if key.choices or key.places:
        return ", ".join(key.choices) or f"Any of {', '.join(key.places)}"
    if key.dice or key.text:
        return "Dice" if key.dice else "Text"
    if type(key).read is not Key.read:
        return "See the note"
    number = "A number" if key.high == limits.AMOUNT else f"{key.low} to {key.high}"
    return f"{number}, or dice" if key.rolled else number


def _keys(title: str, keys: Iterable[Key], marked: bool = False) -> str:
    rows = []
    for key in keys:
        names = ", ".join(f"`{name}`" for name in (key.name, *key.aliases))
        default = "Required" if key.required else "" if key.default is None else f"`{key.default}`"
        rows.append((names, _takes(key), default, f"{key.help} ({key.mark})" if marked else key.help))
    return _table((title, "Takes", "Default", "Notes"), rows)


def _game(game: Game) -> Iterator[str]:
    yield f"### {game.title}"
    yield _keys("Setting", game.settings, marked=True)
    yield _keys("Sheet key", game.sheet_keys)
    if game.innate:
        yield "The keys of its items are in [the feature reference](feature-reference.md#short-keys)."
        return
    for keys in dict.fromkeys(game.item_keys.values()):
        kinds = ", ".join(f"`{kind}`" for kind, own in game.item_keys.items() if own == keys)
        yield _keys(f"Item of type {kinds}", keys)


def _blocks() -> Iterator[str]:
    yield "# Command reference"
    yield (
        "Every command, [key](#keys) and [limit](#limits). `scripts/command_reference.py` writes this page from the\n"
        "code. `mulligan COMMAND --help` says the same for one command, in your campaign's game."
    )
    shared = _shared_options()
    for topic in Topic:
        yield f"## {topic.value}"
        if topic is Topic.ACTIONS:
            yield "Every action also takes these options:"
            yield _table(("Option", "Means"), _options(grammar_of("", (CommonOptions,))))
            for verb, games in sorted(action_verbs(BUILT_IN).items()):
                yield from _action(verb, games)
        for verb in sorted(verb for verb, kind in REQUESTS.items() if kind.topic is topic):
            yield from _request(verb, shared)
    yield "## Shared options"
    yield _table(("Option", "Means"), shared)
    yield "## Keys"
    yield (
        "`rule KEY=VALUE` changes a setting, `add` and `set` take sheet keys, and `equip` takes item keys.\n"
        "Each game's page says what its sheet means. Every game has these settings:"
    )
    yield _keys("Setting", TABLE_SETTINGS)
    for game in BUILT_IN.values():
        yield from _game(game)
    yield "## Limits"
    yield "A command that would pass a limit of size is refused. What is already stored always opens."
    declared = re.findall(r"^[A-Z_]+ = ([\d_]+)  # (.*)\.$", inspect.getsource(limits), re.MULTILINE)
    yield _table(("What", "Limit"), ((what, f"{int(size):,}") for size, what in declared))


def page() -> str:
    return "\n\n".join(filter(None, _blocks())) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
