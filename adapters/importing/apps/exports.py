"""Telling which program some nested data came from."""

from typing import Any

from pydantic import ValidationError

from adapters.importing.apps.beyond import BeyondCharacter
from adapters.importing.apps.five_e_tools import FiveEToolsMonster
from adapters.importing.apps.foundry_hero import FoundryHero
from adapters.importing.apps.foundry_monster import FoundryMonster
from adapters.importing.apps.hero import Hero
from adapters.importing.apps.model import Export
from adapters.importing.stat_blocks.stat_block import StatBlock
from domain.refusal import Refusal

_UNREAD = {
    "a character from Roll20": ({"attribs"}, {"schema_version", "character"}, {"schema_version", "characters"}),
    "a character from Pathbuilder": ({"success", "build"},),
    "a character from DiceCloud": ({"creatures", "creatureProperties"},),
    "D&D Beyond's refusal to show a character who is not public": ({"success", "message", "data"},),
}


def refuse_unread(tree: Any, file: str) -> None:
    keys = set(tree) if isinstance(tree, dict) and (tree.get("success") != "yes" or "build" in tree) else set()
    for kind, marks in _UNREAD.items():
        if any(each <= keys for each in marks):
            message = "{file} is {kind}, which is not read. D&D Beyond's characters and Foundry's are."
            raise Refusal("bad-file", message, file=file, kind=kind)


def roster_in(tree: Any, notes: list[str]) -> Any:
    """Of the settings of Obsidian's Initiative Tracker, only the players. Its encounters are fights in progress."""
    match tree:
        case {"players": list(players), "encounters": dict(encounters)}:
            notes += [f"The saved encounter {name[:60]} is left out." for name in encounters]
            listed = (each for each in players if isinstance(each, dict))
            return {"players": [{"init" if key == "modifier" else key: each[key] for key in each} for each in listed]}
    return tree


def model_of(node: dict[str, Any]) -> type[Export] | None:
    models = (BeyondCharacter, FoundryMonster if node.get("type") == "npc" else FoundryHero, FiveEToolsMonster)
    return next((model for model in models if any(each <= node.keys() for each in model.marks)), None)


def read(model: type[Export], node: dict[str, Any]) -> Hero | StatBlock:
    try:
        return model.model_validate(_without_nulls(node)).read()
    except ValidationError as error:
        raise misshapen(model.title, error) from None


def misshapen(title: str, error: ValidationError) -> Refusal:
    first = error.errors()[0]
    message = "This looks like {title}, but its {field} cannot be read: {cause}."
    return Refusal("bad-value", message, title=title, field=".".join(map(str, first["loc"]))[:99], cause=first["msg"])


def _without_nulls(node: Any) -> Any:
    if isinstance(node, str):
        return "too large a number" if len(node) > 18 and node.lstrip("+-").isdecimal() else node
    if isinstance(node, dict):
        return {key: _without_nulls(value) for key, value in node.items() if value not in ("", "null")}
    return [_without_nulls(each) for each in node if each != ""]
