"""A stat block in the data of 5e-bits, Open5e (either version), Improved Initiative or Obsidian's Fantasy Statblocks.

They differ in little but their keys. Any value may have any shape, and one that has the wrong shape is passed over.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from adapters.importing.stat_blocks.printed import bonuses, phrases, rating
from adapters.importing.stat_blocks.prose import ABILITIES, SCORES
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock

Keyed = dict[str, Any]

_LONGEST_ROUTINE = 20
_WRAPPERS = ("fields", "statblock", "resistancesandimmunities")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]{0,300}\)|\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")


def stat_block(name: str, monster: Mapping[str, Any]) -> StatBlock | None:
    """None if it has neither actions nor a set of scores. Its leaves are text."""
    data = _unwrapped(monster)
    scores = _scores(data)
    if len(scores) < len(SCORES) and not _features(data, "actions"):
        return None
    listed = _numbers(data.get("proficiencies"))
    saves = _numbers({ability: data.get(f"{ability}save") for ability in ABILITIES})
    saves |= _numbers(_first(data, "saves", "savingthrows")) | _under("saving throw: ", listed)
    # With no senses to give the passive score, `perception` may be that score.
    skills = _numbers({"perception": "senses" in data and data.get("perception")}) | _under("skill: ", listed)
    actions = _features(data, "actions", "action") + _features(data, "actions", "bonus_action")
    challenge = _text(_first(data, "challengerating", "challenge", "cr", "challengeratingtext"))
    kind = f"{_text(data.get('type'))} {_text(data.get('subtype'))}"
    return StatBlock(
        name=name,
        size=_text(data.get("size")) or kind,
        kind=kind,
        challenge="" if is_player(monster) else rating(challenge),
        scores=scores,
        saves={key[:3]: bonus for key, bonus in saves.items() if key[:3] in SCORES},
        skills=skills | _numbers(_first(data, "skills", "skillbonuses", "skillsaves")),
        resistances=_defences(data, "damageresistances"),
        immunities=_defences(data, "damageimmunities") + _defences(data, "conditionimmunities"),
        vulnerabilities=_defences(data, "damagevulnerabilities"),
        traits=_features(data, "specialabilities") + _features(data, "traits"),
        actions=actions + _features(data, "bonusactions"),
        reactions=_features(data, "reactions") + _features(data, "actions", "reaction"),
        legendary_actions=_features(data, "legendaryactions") + _features(data, "actions", "legendary_action"),
        routine=_routine(data),
    )


def is_player(monster: Mapping[str, Any]) -> bool:
    """As Improved Initiative marks one."""
    return _unwrapped(monster).get("player") == "player"


def own_values(monster: Mapping[str, Any], block: StatBlock) -> dict[str, str]:
    """Improved Initiative keeps a player's level as their challenge, and only what initiative adds to Dexterity."""
    data = _unwrapped(monster)
    values = {"level": _text(data.get("challenge"))} if is_player(monster) else {}
    if isinstance(data.get("hp"), dict) and "initiativemodifier" in data:
        extra = _numbers({"extra": data["initiativemodifier"]}).get("extra")
        values["initiative"] = f"{extra + (block.scores.get('dex', 10) - 10) // 2:+}" if extra else ""
    return values


def _keyed(value: Any) -> Keyed:
    """With keys as bare lower-case letters, and without Open5e's `_json`."""
    pairs = value.items() if isinstance(value, Mapping) else ()
    return {re.sub("[^a-z]", "", key.lower().removesuffix("_json")): each for key, each in pairs}


def _unwrapped(monster: Mapping[str, Any]) -> Keyed:
    data = _keyed(monster)
    for wrapper in _WRAPPERS:
        data |= _keyed(data.get(wrapper))
    return data


def _first(data: Keyed, *keys: str) -> Any:
    return next((data[key] for key in keys if data.get(key)), "")


def _text(value: Any) -> str:
    """Text without the marks of its links, or the name of a reference."""
    value = _keyed(value).get("name") if isinstance(value, dict) else value
    return _LINK.sub(r"\1\2", value) if isinstance(value, str) else ""


def _numbers(value: Any) -> dict[str, int]:
    """Bonuses by name: from a mapping, a list of `{name, modifier}` or of single pairs, or `Dex +4, Con +9`."""
    if isinstance(value, str):
        return bonuses(value)
    found: dict[str, int] = {}
    for each in value if isinstance(value, list) else [value]:
        keyed = _keyed(each)
        name = _text(_first(keyed, "name", "proficiency"))
        pairs = {name: _first(keyed, "modifier", "value", "desc")} if name else each if isinstance(each, dict) else {}
        whole = {key: number for key, number in pairs.items() if re.fullmatch(r"[+-]?[0-9]{1,3}", _text(number))}
        found |= {re.sub("[_,]", " ", key.lower()): int(_text(number)) for key, number in whole.items()}
    return found


def _under(heading: str, listed: Mapping[str, int]) -> dict[str, int]:
    return {name.removeprefix(heading): bonus for name, bonus in listed.items() if name.startswith(heading)}


def _scores(data: Keyed) -> dict[str, int]:
    held = _first(data, "abilityscores", "abilities", "stats")
    if isinstance(held, list) and len(held) == len(SCORES):
        held = dict(zip(SCORES, held, strict=True))
    found = _numbers({key: each for key, each in (data | _keyed(held)).items() if key in (*ABILITIES, *SCORES)})
    return {key[:3]: score for key, score in found.items()}


def _defences(data: Keyed, key: str) -> tuple[str, ...]:
    """Open5e's second version has their conditions only in the text for display. Some cut a phrase at its commas."""
    value = _first(data, f"{key}display", key)
    listed = "; ".join(map(_text, value)) if isinstance(value, list) else _text(value)
    return phrases(
        [re.sub(r"(?i)bludgeoning; piercing; (?:and )?(?=slashing \w)", "bludgeoning, piercing, and ", listed)]
    )


def _features(data: Keyed, key: str, kind: str | None = None) -> tuple[Feature, ...]:
    """`kind` picks among the actions of Open5e's second version, which are all in one list."""
    listed = data.get(key)
    features = [_keyed(each) for each in listed] if isinstance(listed, list) else []
    return tuple(
        Feature(_text(each["name"]) + _usage(each), _text(_first(each, "desc", "content", "description", "text")))
        for each in features
        if _text(each.get("name")) and kind in (None, (_text(each.get("actiontype")) or "action").lower())
    )


def _usage(feature: Keyed) -> str:
    """The limit on a feature's use, as a stat block prints it after the name."""
    match _keyed(feature.get("usagelimits")), feature.get("usage"):
        case ({"type": "PER_DAY", "param": str(times)}, _) | (_, {"type": "per day", "times": times}):
            return f" ({times}/Day)"
        case {"type": "RECHARGE" | "RECHARGE_ON_ROLL", "param": str(least)}, _:
            return f" (Recharge {least}-6)"
        case _, {"type": "recharge on roll", "min_value": least}:
            return f" (Recharge {least}-6)"
        case _, {"type": "recharge after rest"}:
            return " (Recharges after a Short or Long Rest)"
        case _, str(usage) if usage:
            return f" ({usage})"
    return ""


def _routine(data: Keyed) -> tuple[str, ...]:
    """The attacks of a multiattack, which only 5e-bits lists."""
    with suppress(AttributeError, LookupError, TypeError, ValueError):
        return tuple(_text(name) for action in data["actions"] for name in _steps(action))
    return ()


def _steps(action: Keyed) -> Iterator[Any]:
    """Of a choice of routines, the first. One with no fixed count is none."""
    steps = action.get("actions", ())
    if "action_options" in action:
        first = action["action_options"]["from"]["options"][0]
        steps = first.get("items", [first])
    if all(str(step["count"]).isdecimal() for step in steps):
        for step in steps:
            yield from [step["action_name"]] * min(int(step["count"]), _LONGEST_ROUTINE)
