"""Writing an intent back as a command line, for logs and fight files."""

import re
from collections.abc import Iterable
from typing import Any

from domain import names
from domain.aggregates.event import Namer
from domain.engine.absent import stored_fields
from domain.engine.game import Game
from domain.engine.options import OptionField, leading_fields
from domain.history.take import Intent
from domain.values import as_list

_PLAIN = re.compile(r'[^\s"“”„#\\−–—][^\s"“”„\\−]*')
_OPTION = re.compile(r"--?[A-Za-z]|--$")


def quoted(word: str) -> str:
    """The word as a fight file must have it. Inside quotes, a quote is doubled."""
    if word.isprintable() and _PLAIN.fullmatch(word):
        return word
    return '"' + " ".join(word.replace('"', '""').splitlines()) + '"'


def line(words: Iterable[str]) -> str:
    return " ".join(map(quoted, words))


def spell(game: Game, intent: Intent, name: Namer, ref: Namer = str, *, exact: bool = False) -> list[str]:
    """The command's words, without its dice. `exact` adds what was settled on entry, so it means the same again.

    `name` gives the name of a character's or an item's id, and `ref` the REF for an action's number.
    """
    fields = stored_fields(game, intent.verb, intent.options, intent.names)
    leading = [word for field in leading_fields(fields) for word in _values(field, intent, name, ref, exact)]
    options: list[str] = []
    for field in fields.values():
        if field.name in intent.options and not field.option.positional and (exact or not field.option.follows):
            values = _values(field, intent, name, ref, exact)
            options += [field.flags[0]] * bool(values) if field.shape == "flag" else flagged(field.flags[0], values)
    for who in dict.fromkeys(reaction.who for reaction in intent.reactions):
        features = ",".join(reaction.spelt for reaction in intent.reactions if reaction.who == who)
        options += flagged("--react", [f"{name(who)}={features}"])
    for flag, value in (
        ("--because", intent.because and ref(str(intent.because.action))),
        ("--when", intent.because and intent.because.when),
        ("--source", intent.source),
        ("--anyway", intent.anyway),
        ("--secret", intent.secret),
    ):
        options += [flag] if value is True else flagged(flag, [value]) if value else []
    return command_words(intent.verb, leading, options)


def command_words(verb: str, leading: list[str], options: list[str]) -> list[str]:
    """A name that looks like an option has to come after `--`."""
    return [verb, *options, "--", *leading] if any(map(_OPTION.match, leading)) else [verb, *leading, *options]


def flagged(flag: str, values: Iterable[object]) -> list[str]:
    """The option once for each value. A value that looks like an option is joined to its flag."""
    return [
        word for value in map(str, values) for word in ([f"{flag}={value}"] if _OPTION.match(value) else [flag, value])
    ]


def _values(field: OptionField, intent: Intent, name: Namer, ref: Namer, exact: bool) -> list[str]:
    value: Any = intent.options.get(field.name)
    if value is None:
        return []
    if field.shape == "pairs":
        return [f"{key}={each}" for key, each in value.items()]
    values = [str(each) for each in as_list(value)]
    match field.option.refers:
        case None:
            return values
        case "character" if not exact:
            values = names.ranged(map(name, values))
        case "character" | "item":
            values = [each if each in field.option.keywords else name(each) for each in values]
        case "action" | "wound":
            values = [ref(each) for each in values]
        case "hindrance":
            values = ["#" + ref(each[1:]) if re.fullmatch("#[0-9]+", each) else each for each in values]
    return [",".join(values)]
