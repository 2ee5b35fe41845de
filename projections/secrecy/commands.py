"""An action's command as a player is shown it."""

from collections.abc import Callable, Iterator

from domain.engine.absent import stored_fields
from domain.engine.game import Game
from domain.engine.options import OptionField
from domain.history.take import Intent, Take
from domain.values import as_list
from projections.secrecy.hidden_actions import HiddenActions
from projections.secrecy.names import SecretNames

SETTING_UP = ("add", "set", "equip", "counter", "spend", "regain")
"""The commands whose options are figures on a sheet."""


def shown(game: Game, take: Take, hidden: set[str], actions: HiddenActions, is_ally: Callable[[str], bool]) -> Intent:
    """The command without the hidden, the actions out of sight, or the values given to another side."""
    intent, fields, options = take.intent, _fields(game, take.intent), {}
    for name, value in intent.options.items():
        match name in fields and fields[name].option.refers:
            case "character" if isinstance(value, str):
                is_shown = value not in hidden
            case "character":
                value = [who for who in value if who not in hidden]
                is_shown = bool(value)
            case "action" | "wound":
                is_shown = actions[value].in_sight
            case "item" | "ability" | "hindrance":
                is_shown = hidden.isdisjoint(as_list(intent.options.get(fields[name].option.of)))
            case _:
                is_shown = True
        if is_shown:
            options[name] = value
    if intent.verb in SETTING_UP:
        subjects = as_list(options.get("target")) or [who for who in take.involved if who not in hidden]
        if not (subjects and all(map(is_ally, subjects))):
            options = {name: options[name] for name in ("name", "target") if name in options}
    if intent.verb == "add" and take.asks:
        options = {}  # Until they arrive, nothing says whether they will be hidden.
    tie = intent.because if intent.because and actions[intent.because.action].in_sight else None
    return intent.but(options=options, because=tie, secret=False)


def blanked(game: Game, intent: Intent, names: SecretNames) -> Intent:
    """The command, and what it calls its items and dice, without the names of secret holdings."""
    options, fields = dict(intent.options), _fields(game, intent)
    subject = next(iter(as_list(options.get("actor") or options.get("target"))), None)
    for name in options.keys() & fields.keys() - {"values"}:  # Figures, such as resist=fire, name no holding.
        if subject and fields[name].option.refers not in ("character", "item"):
            options[name] = names.blanked(options[name], subject)
    # Only a character's id has no colon in it.
    called = {
        names.in_id(key, subject): names.blanked(name, subject) if ":" in key else name
        for key, name in intent.names.items()
    }
    return intent.but(options=options, names=called)


def free_text(game: Game, intent: Intent) -> list[str]:
    """The words that a player may have typed, since blanking those would confirm a guess, or the GM's for `damage`."""
    fields = _fields(game, intent) if "actor" in intent.options or intent.verb == "damage" else {}
    values = (intent.options.get(name) for name, field in fields.items() if not field.option.refers)
    return [each for value in values for each in as_list(value) if isinstance(each, str)]


def people(game: Game, intent: Intent) -> Iterator[str]:
    """The ids of the characters that it names."""
    for name, field in _fields(game, intent).items():
        if field.option.refers == "character" and not field.option.follows:
            yield from as_list(intent.options.get(name))


def _fields(game: Game, intent: Intent) -> dict[str, OptionField]:
    return stored_fields(game, intent.verb, intent.options, intent.names)
