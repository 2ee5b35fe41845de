"""Checks an edition's classes against the SRD's tables, by making a hero of each class at each level."""

from collections.abc import Iterator, Mapping
from typing import Any

import mulligan

Row = Mapping[str, Any]

_COUNTERS = {
    "action_surges": "Action Surge",
    "channel_divinity_charges": "Channel Divinity",
    "focus_points": "Focus Points",
    "indomitable_uses": "Indomitable",
    "ki_points": "ki",
    "rage_count": "Rage",
    "second_wind_uses": "Second Wind",
    "sorcery_points": "Sorcery Points",
    "wild_shape_uses": "Wild Shape",
}
"""The counter for each column of a class's table."""
_UNLIMITED = 9999


def check(classes: list[Row], levels: list[Row], edition: str) -> list[str]:
    """Each figure in which the books differ from the SRD."""
    with mulligan.open(":memory:") as store:
        campaign = store.new("Tables", rules="5e")
        campaign.run(f"rule edition={edition}")
        return [
            difference
            for each in classes
            for row in levels
            if row["class"]["index"] == each["index"] and "subclass" not in row
            for difference in _differences(campaign, each, row)
        ]


def _differences(campaign: mulligan.Campaign, described: Row, row: Row) -> Iterator[str]:
    campaign.run(f"add {row['index']} class={described['index']} level={row['level']}")
    hero = campaign.show(row["index"])
    found = {counter.name: counter.max for counter in hero.counters} | hero.stats
    found["saves"] = set(str(found["saves"]).split(","))
    if "pact" in found:
        found[f"slot{found['pact-level']}"] = found["pact"]
    for name, wanted in _figures(described, row).items():
        if found.get(name, 0) != wanted:
            yield f"{row['index']}: {name} is {found.get(name, 0)}, and should be {wanted}"


def _figures(described: Row, row: Row) -> dict[str, Any]:
    figures = {"hit-die": described["hit_die"]}
    if row["level"] == 1:  # Features add more later.
        figures["saves"] = {each["index"] for each in described["saving_throws"]}
    if "spellcasting" in described:
        figures["caster"] = described["spellcasting"]["spellcasting_ability"]["index"]
    figures |= {
        f"slot{level}": row.get("spellcasting", {}).get(f"spell_slots_level_{level}", 0) for level in range(1, 10)
    }
    columns = row.get("class_specific", {}).items()
    return figures | {_COUNTERS[column]: most for column, most in columns if column in _COUNTERS and most != _UNLIMITED}
