"""What an option is called in the page and in Python, where nobody types a flag."""

import re
from functools import cache

from adapters.application.request import REQUESTS
from adapters.games.registry import playable_games
from domain.engine.command import CommonOptions
from domain.engine.commands import commands_of
from domain.engine.options import OptionField, fields_of

_LABELS = {
    "actor": "Who",
    "target": "Whom",
    "mod": "Modifier",
    "expression": "Dice",
    "ability": "Abilities",
    "skill": "Skills",
    "describe": "Description",
    "armor": "Armour counts",
    "wait": "Wait for a response",
    "usual": "Usual weapon",
    "count": "How many",
    "dc": "DC",
    "ally_near": "Ally nearby",
    "die": "Dice rolled at the table",
    "keep_later": "Let the later story stand",
    "accept_new_rules": "Accept today's rules",
}


def label(name: str) -> str:
    """The label of the page's control for a field."""
    if name.startswith("foe_"):
        return f"Foe {label(name.removeprefix('foe_')).lower()}"
    return _LABELS.get(name) or _in_full(name).replace("_", " ").strip().capitalize()


def _in_full(name: str) -> str:
    """A field with a short name, such as `adv`, is called by the flag that spells it out, if it has one."""
    field = _fields().get(f"--{name}")
    spellings = (flag.removeprefix("--") for flag in (field.flags if field else ()))
    return max((each for each in spellings if each.startswith(name)), key=len, default=name)


def as_label(flag: str) -> str:
    """A flag as the page's label. A whole command is named by its form and controls: “Status” with “Remove”."""
    if flag.startswith("`"):
        verb, *rest = flag.strip("`").removeprefix("mulligan ").split() or [""]
        if "--help" in rest:
            return f"the form of “{verb.capitalize()}”"
        controls = [as_label(word) if word.startswith("--") else word for word in rest if re.search("^--|=", word)]
        return f"“{verb.capitalize()}”" + (f" with {' and '.join(controls)}" if controls else "")
    return f"“{label(field_name(flag))}”"


def as_keyword(flag: str) -> str:
    """A flag as a Python keyword argument."""
    if flag.startswith("`"):
        return flag
    field = _fields().get(flag)
    return "location" if flag == "--db" else field_name(flag) + "=True" * bool(field and field.shape == "flag")


def field_name(flag: str) -> str:
    return _fields()[flag].name if flag in _fields() else flag.removeprefix("--").replace("-", "_")


@cache
def _fields() -> dict[str, OptionField]:
    commands = (command for game in playable_games().values() for command in commands_of(game).values())
    models = [*REQUESTS.values(), *commands, CommonOptions]
    return {field.flags[0]: field for model in models for field in fields_of(model).values()}
