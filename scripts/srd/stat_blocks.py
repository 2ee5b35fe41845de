"""Each edition's monsters as stat blocks: from the JSON of 5e-bits for 2014, and from that of Open5e for 2024."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from adapters.importing.stat_blocks.data import MonsterData
from adapters.importing.stat_blocks.printed import rating
from adapters.importing.stat_blocks.prose import ABILITIES
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock

_LEFT_BY_MARKUP = (
    (r" \[Area of Effect\]\|XPHB\|\w+|\w+(?: Rest)?\|XPHB\|", ""),
    (r"(?i)\bhitom", "Hit or Miss: "),
    (r"((?:First|Second) Failure):? ", r"\1: "),
    (r"(?<=ft\. )(?=The target has)", "Hit: "),
)


def blocks_of_2014(folder: Path) -> Iterator[StatBlock]:
    """A shield is a second entry under `armor_class`. The others there hold only under a spell or a condition."""
    for monster in _read(folder / "monsters.json"):
        worn = (each for each in monster["armor_class"] if each["type"] not in ("spell", "condition"))
        block = MonsterData.model_validate(monster).read(monster["name"])
        yield replace(block, hp=int(monster["hit_points"]), ac=max(int(each["value"]) for each in worn))


def blocks_of_2024(folder: Path) -> Iterator[StatBlock]:
    features = defaultdict[tuple[str, str], list[Feature]](list)
    rows = [row["fields"] for kind in ("trait", "action") for row in _read(folder / f"open5e-creature-{kind}.json")]
    for row in sorted(rows, key=lambda row: int(row.get("order_in_statblock") or 0)):
        features[row["parent"], row.get("action_type", "TRAIT")].append(_feature(row))
    for row in _read(folder / "open5e-creature.json"):
        monster, key = row["fields"], row["pk"]
        scores = {ability[:3]: int(monster[f"ability_score_{ability}"]) for ability in ABILITIES}
        saves = {name[:3]: bonus for name, bonus in _under("saving_throw_", monster).items()}
        yield StatBlock(
            name=monster["name"],
            hp=int(monster["hit_points"]),
            ac=int(monster["armor_class"]),
            initiative=monster["initiative_bonus"] and int(monster["initiative_bonus"]),
            size=monster["size"],
            kind=monster["type"],
            challenge=rating(monster["challenge_rating"]),
            scores=scores,
            saves={ability: bonus for ability, bonus in saves.items() if bonus != (scores[ability] - 10) // 2},
            skills=_under("skill_bonus_", monster),
            defences={
                "resist": monster["damage_resistances"],
                "immune": [*monster["damage_immunities"], *monster["condition_immunities"]],
                "vulnerable": monster["damage_vulnerabilities"],
            },
            sections={
                f"{kind.lower().replace('_', ' ')}s": features[key, kind]
                for kind in ("TRAIT", "ACTION", "BONUS_ACTION", "REACTION", "LEGENDARY_ACTION")
            },
        )


def _feature(row: dict[str, Any]) -> Feature:
    """An action that casts one spell has a stray list after it."""
    text = row["desc"] if row["name"] == "Spellcasting" else re.split(r"\s+- \W*At Will", row["desc"])[0]
    for pattern, replacement in _LEFT_BY_MARKUP:
        text = re.sub(pattern, replacement, text)
    limit = "({}/Day)" if row.get("uses_type") == "PER_DAY" else "(Recharge {}-6)"
    return Feature(f"{row['name']} {limit.format(row['uses_param'])}" if row.get("uses_param") else row["name"], text)


def _under(prefix: str, monster: dict[str, Any]) -> dict[str, int]:
    given = {key: value for key, value in monster.items() if key.startswith(prefix) and value is not None}
    return {key.removeprefix(prefix).replace("_", " "): int(value) for key, value in given.items()}


def _read(file: Path) -> list[dict[str, Any]]:
    """With numbers as text, as the reader of stat blocks takes them."""
    return list(json.loads(file.read_text(encoding="utf-8"), parse_int=str, parse_float=str))
