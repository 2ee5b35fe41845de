"""A spell's figures: what the JSON has in its fields, and over that what spell_figures.txt has from its prose."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from adapters.games.books import read_book
from domain.engine.books import Entry

EFFECTS = {"attack", "damage", "heal", "temp", "save", "inflicts", "cures"}

_FIGURES = Path(__file__).with_name("spell_figures.txt")
_READ = read_book(_FIGURES.read_text(encoding="utf-8"), _FIGURES.name)
_ROUNDS = {"round": 1, "minute": 10, "hour": 600}


def spell_entry(spell: Mapping[str, Any]) -> Entry:
    """One that spell_figures.txt does not list has only its level, its concentration and how long that lasts."""
    values = {"level": str(spell["level"])} | ({"concentration": "yes"} if spell["concentration"] else {})
    read = _READ.get(spell["name"])
    if spell["concentration"] or (read and "inflicts" in read.values and "until" not in read.values):
        values |= _duration(spell["duration"])
    values |= _from_fields(spell) | read.values if read else {"unplayed": "its effect"}
    return Entry(name=spell["name"], values={key: value for key, value in values.items() if value != "-"})


def _duration(text: str) -> dict[str, str]:
    found = re.search(r"(\d+) (round|minute|hour|day)", text)
    if not found:
        return {}
    count, unit = int(found[1]), found[2]
    days = count if unit == "day" else count // 24 * (unit == "hour")
    return {"days": str(days)} if days else {"rounds": str(count * _ROUNDS[unit])}


def _from_fields(spell: Mapping[str, Any]) -> dict[str, str]:
    values: dict[str, str] = {}
    if "attack_type" in spell:
        values |= {"attack": "spell"} | ({"ranged": "yes"} if spell["attack_type"] == "ranged" else {})
    damage = spell.get("damage", {})
    table = damage.get("damage_at_slot_level") or damage.get("damage_at_character_level") or {}
    key, label = ("damage", f"[{damage['damage_type']['index']}]" if "damage_type" in damage else "")
    if not table:
        key, table = "heal", spell.get("heal_at_slot_level", {})
    if steps := [text.replace(" ", "") for text in table.values()]:
        values[key] = steps[0].removesuffix("+MOD") + label
        values |= {"adds-mod": "yes"} if steps[0].endswith("+MOD") else {}
        values |= {"grows": "dice"} if not spell["level"] else _upcast(steps)
    if "dc" in spell:
        values["save"] = spell["dc"]["dc_type"]["index"]
        values |= {"half": "yes"} if spell["dc"]["dc_success"] == "half" else {}
    return values


def _upcast(steps: list[str]) -> dict[str, str]:
    """The dice that the second level has over the first."""
    first, second, *_ = (*(re.match(r"(\d+)(d\d+)?", step) for step in steps), None)
    more = int(second[1]) - int(first[1]) if first and second else 0
    return {"upcast": f"{more}{first[2] or ''}"} if first and more else {}
