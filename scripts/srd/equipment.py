"""Writes an edition's weapons and armour. A weapon's bonuses follow its wielder, and an armour's AC its wearer."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

BOOKS = Path(__file__).parents[2] / "domain" / "games" / "fifth_edition" / "books"

Item = Mapping[str, Any]

_SPECIAL = {
    ("2014", "Lance"): "has: {on: attack, when: [this-move, near], do: disadvantage}",
    ("2014", "Net"): "inflicts: restrained, up-to: large, escape: 10",
}
_MISCOPIED: dict[tuple[str, str], Item] = {
    ("2024", "Sling"): {"damage": {"damage_dice": "1d4", "damage_type": {"index": "bludgeoning"}}},
    ("2024", "Trident"): {
        "damage": {"damage_dice": "1d8", "damage_type": {"index": "piercing"}},
        "two_handed_damage": {"damage_dice": "1d10", "damage_type": {"index": "piercing"}},
    },
    ("2024", "Hide Armor"): {"equipment_categories": [{"index": "medium-armor"}]},
    ("2024", "Half-Plate Armor"): {"name": "Half Plate Armor"},
}
"""Where the JSON differs from the SRD's own tables."""
_NOISY = "has: {on: check, when: stealth, do: disadvantage}"


def write(items: list[Item], edition: str) -> None:
    heading = "# Written by scripts/srd, from the System Reference Document. NOTICE.txt has its licence."
    items = [{**item, **_MISCOPIED.get((edition, item["name"]), {})} for item in items]
    weapons = [_weapon(item, edition) for item in items if _category(item, "simple", "martial")]
    armour = [_armour(item) for item in items if "armor_class" in item]
    for name, entries in (("weapons", weapons), ("armour", armour)):
        lines = [heading, *(f"- {{{', '.join(fields)}}}" for fields in entries), ""]
        (BOOKS / edition / "equipment" / f"{name}.yaml").write_text("\n".join(lines), encoding="utf-8", newline="\n")


def _category(item: Item, *words: str) -> str:
    """Whichever of these words is in the name of one of the item's categories."""
    names = [str(item.get(key, "")).lower() for key in ("weapon_category", "weapon_range", "armor_category")]
    names += [each["index"].partition("-")[0].removesuffix("s") for each in item.get("equipment_categories", ())]
    return next((word for word in words if word in names), "")


def _weapon(item: Item, edition: str) -> Iterator[str]:
    """`Crossbow, light` is named as it is said."""
    name = " ".join(reversed(item["name"].split(", "))).title()
    is_ranged, training = bool(_category(item, "ranged")), _category(item, "simple", "martial")
    properties = [training, *(each["index"] for each in item["properties"] if each["index"] != "special")]
    if edition == "2024" and not is_ranged and (training == "simple" or "light" in properties):
        properties.append("monk")
    if "mastery" in item:
        properties.append(item["mastery"]["index"])
    yield f"name: {name}"
    yield f"attack: {'finesse' if 'finesse' in properties else 'dex' if is_ranged else 'str'}"
    for key, field in (("damage", "damage"), ("two-handed-damage", "two_handed_damage")):
        if field in item:
            yield f"{key}: " + json.dumps(f"{item[field]['damage_dice']}[{item[field]['damage_type']['index']}]")
    if is_ranged:
        yield "ranged: yes"
    yield f"properties: [{', '.join(properties)}]"
    if "mastery" in item:
        yield f"base: {name}"
    if edition == "2024" and "heavy" in properties:
        yield f"has: {{on: attack, when: [this-move, {'dex' if is_ranged else 'str'}-score < 13], do: disadvantage}}"
    if (edition, name) in _SPECIAL:
        yield _SPECIAL[edition, name]


def _armour(item: Item) -> Iterator[str]:
    armour, weight = item["armor_class"], _category(item, "light", "medium", "heavy")
    yield f"name: {item['name']}, type: armor"
    if not weight:
        yield f"properties: shield, ac-bonus: {armour['base']}"
        return
    yield f"properties: {weight}-armor"
    yield f"ac: {armour['base']} + dex" if armour["dex_bonus"] else f"ac: {armour['base']}"
    if armour.get("max_bonus"):
        yield f"most-dex: {armour['max_bonus']}"
    if item["stealth_disadvantage"]:
        yield _NOISY
