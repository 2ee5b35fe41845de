"""A weapon of the SRD's equipment, as a move whose bonuses follow its wielder."""

from collections.abc import Mapping
from typing import Any

from domain.engine.books import Entry

_SPECIAL = {
    "Lance": {"unplayed": "disadvantage from near"},
    "Net": {"inflicts": "restrained", "up-to": "large", "escape": "10"},
}


def weapon_entry(item: Mapping[str, Any]) -> Entry:
    """`Crossbow, light` is named as it is said."""
    name = " ".join(reversed(item["name"].split(", "))).title()
    ranged = item["weapon_range"] == "Ranged"
    finesse = any(each["index"] == "finesse" for each in item.get("properties", ()))
    values = {"attack": "finesse" if finesse else "dex" if ranged else "str"}
    if "damage" in item:
        values["damage"] = _typed(item["damage"])
    values |= ({"ranged": "yes"} if ranged else {}) | _SPECIAL.get(name, {})
    if "two_handed_damage" in item:
        values["two-handed-damage"] = _typed(item["two_handed_damage"])
    return Entry(name=name, values=values)


def _typed(damage: Mapping[str, Any]) -> str:
    return f"{damage['damage_dice']}[{damage['damage_type']['index']}]"
