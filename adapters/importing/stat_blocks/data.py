"""A stat block in the data of 5e-bits, Open5e (either version), Improved Initiative or Obsidian's Fantasy Statblocks.

They differ in little but their keys, so one model has the keys of all four. Its leaves are text.
"""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, model_validator

from adapters.importing.stat_blocks.printed import bonuses, phrases, rating
from adapters.importing.stat_blocks.prose import ABILITIES, SCORES, modifier
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock

_LONGEST_ROUTINE = 20
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]{0,300}\)|\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")


def _keyed(value: Any) -> dict[str, Any]:
    """With keys as bare lower-case letters, and without Open5e's `_json`, its wrappers, or empty values."""
    pairs = value.items() if isinstance(value, Mapping) else ()
    keyed = {re.sub("[^a-z]", "", key.lower().removesuffix("_json")): each for key, each in pairs}
    for wrapper in keyed.keys() & {"statblock", "resistancesandimmunities"}:
        keyed |= _keyed(keyed[wrapper])
    return {key: each for key, each in keyed.items() if each not in ("", "null", [])}


def _text(value: Any) -> str:
    """Text without the marks of its links, or the name of a reference. The items of a list are separate phrases."""
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    value = _keyed(value).get("name") if isinstance(value, dict) else value
    return _LINK.sub(r"\1\2", value) if isinstance(value, str) else ""


def _numbers(value: Any) -> dict[str, int]:
    """Bonuses by name: from a mapping, a list of `{name, modifier}` or of single pairs, or `Dex +4, Con +9`."""
    found: dict[str, int] = {}
    for each in value if isinstance(value, list) else [value]:
        keyed = _keyed(each)
        name = _text(keyed.get("name") or keyed.get("proficiency"))
        amount = keyed.get("modifier") or keyed.get("value") or keyed.get("desc")
        pairs = {name: amount} if name else each if isinstance(each, dict) else {}
        whole = {key: number for key, number in pairs.items() if re.fullmatch(r"[+-]?[0-9]{1,3}", _text(number))}
        found |= {re.sub("[_,]", " ", key.lower()): int(_text(number)) for key, number in whole.items()}
        found |= bonuses(each) if isinstance(each, str) else {}
    return found


def _under(*keys: str, default: Any) -> Any:
    return Field(default, validation_alias=AliasChoices(*keys))


Text = Annotated[str, BeforeValidator(_text)]
Numbers = Annotated[dict[str, int], BeforeValidator(_numbers)]


class Action(BaseModel):
    """A trait or an action. Open5e's second version has all actions in one list, and says which `kind` each is."""

    name: Text = ""
    text: Text = _under("desc", "content", "description", "text", default="")
    kind: Text = _under("actiontype", default="action")
    usage: Any = _under("usagelimits", "usage", default="")
    steps: Any = _under("actionoptions", "actions", default=[])

    @model_validator(mode="before")
    @classmethod
    def _with_plain_keys(cls, action: Any) -> Any:
        return {"name": action} if isinstance(action, str) else _keyed(action)

    def read(self) -> Feature:
        """With the limit on its use after the name, as a stat block prints it."""
        match self.usage:
            case {"type": "PER_DAY", "param": times} | {"type": "per day", "times": times}:
                limit = f"{times}/Day"
            case {"type": "RECHARGE" | "RECHARGE_ON_ROLL", "param": least} | {"min_value": least}:
                limit = f"Recharge {least}-6"
            case {"type": "recharge after rest"}:
                limit = "Recharges after a Short or Long Rest"
            case usage:
                limit = usage if isinstance(usage, str) else ""
        return Feature(f"{self.name} ({limit})" if limit else self.name, self.text)

    def routine(self) -> list[str]:
        """The attacks of a multiattack, which only 5e-bits lists. Of a choice, the first. With no fixed count, none."""
        match self.steps:
            case {"from": {"options": [{"items": list(steps)}, *_]}} | list(steps):
                pass
            case {"from": {"options": [first, *_]}}:
                steps = [first]
            case _:
                steps = []
        counted = [(_text(each.get("actionname")), _text(each.get("count"))) for each in map(_keyed, steps)]
        if not all(count.isdecimal() and len(count) < 3 for _, count in counted):
            return []
        return [name for name, count in counted for _ in range(min(int(count), _LONGEST_ROUTINE))]


class MonsterData(BaseModel):
    size: Text = ""
    type: Text = ""
    subtype: Text = ""
    player: Text = ""
    challenge: Text = _under("challengerating", "challenge", "cr", "challengeratingtext", default="")
    abilities: Any = None
    scores: dict[str, int] = {}
    saves: Numbers = _under("saves", "savingthrows", default={})
    skills: Numbers = _under("skills", "skillbonuses", "skillsaves", default={})
    proficiencies: dict[str, int] = {}
    initiative: int | None = _under("initiativemodifier", default=None)
    resistances: Text = _under("damageresistancesdisplay", "damageresistances", "resistances", default="")
    immunities: Text = _under("damageimmunitiesdisplay", "damageimmunities", "immunities", default="")
    conditions: Text = _under("conditionimmunitiesdisplay", "conditionimmunities", default="")
    vulnerabilities: Text = _under(
        "damagevulnerabilitiesdisplay", "damagevulnerabilities", "vulnerabilities", default=""
    )
    traits: list[Action] = _under("specialabilities", "traits", default=[])
    actions: list[Action] = []
    bonus_actions: list[Action] = _under("bonusactions", default=[])
    reactions: list[Action] = []
    legendary_actions: list[Action] = _under("legendaryactions", default=[])

    @model_validator(mode="before")
    @classmethod
    def _with_plain_keys(cls, monster: Any) -> Any:
        """Scores, saves and skills may each have a key of their own. Without senses, `perception` may be passive."""
        data = _keyed(monster)
        apart = {f"saving throw: {each}": data.get(f"{each}save", data.get(f"savingthrow{each}")) for each in ABILITIES}
        apart |= {"skill: perception": data.get("perception") if "senses" in data else None}
        return data | {"scores": _scores(data), "proficiencies": _numbers(apart) | _numbers(data.get("proficiencies"))}

    def read(self, name: str) -> StatBlock:
        listed = [(*key.partition(": ")[::2], bonus) for key, bonus in self.proficiencies.items()]
        saves = self.saves | {ability: bonus for kind, ability, bonus in listed if kind == "saving throw"}
        immunities = f"{self.immunities}; {self.conditions}"
        defences = {"resist": self.resistances, "immune": immunities, "vulnerable": self.vulnerabilities}
        sections = {"traits": [*self.traits], "actions": [], "bonus actions": [*self.bonus_actions]}
        sections |= {"reactions": [*self.reactions], "legendary actions": [*self.legendary_actions]}
        for action in self.actions:
            sections.get(f"{action.kind.lower().replace('_', ' ')}s", []).append(action)
        return StatBlock(
            name=name,
            size=self.size or self.type,
            kind=f"{self.type} {self.subtype}",
            challenge="" if self.player == "player" else rating(self.challenge),
            scores=self.scores,
            saves={key[:3]: bonus for key, bonus in saves.items() if key[:3] in SCORES},
            skills={skill: bonus for kind, skill, bonus in listed if kind == "skill"} | self.skills,
            defences={key: _defences(text) for key, text in defences.items()},
            sections={key: [each.read() for each in listed if each.name] for key, listed in sections.items()},
            routine=tuple(name for action in self.actions for name in action.routine()),
        )

    def own_values(self) -> dict[str, str]:
        """Improved Initiative keeps a player's level as their challenge, and only what initiative adds to Dexterity."""
        values = {"level": self.challenge} if self.player == "player" else {}
        if self.initiative is not None and self.abilities:
            total = self.initiative + modifier(self.scores.get("dex", 10))
            values["initiative"] = f"{total:+}" if self.initiative else ""
        return values


def _scores(data: dict[str, Any]) -> dict[str, int]:
    held = data.get("abilityscores") or data.get("abilities") or data.get("stats")
    if isinstance(held, list) and len(held) == len(SCORES):
        held = dict(zip(SCORES, held, strict=True))
    named = {key.removeprefix("abilityscore"): each for key, each in (data | _keyed(held)).items()}
    found = _numbers({key: each for key, each in named.items() if key in (*ABILITIES, *SCORES)})
    return {key[:3]: score for key, score in found.items()}


def _defences(text: str) -> tuple[str, ...]:
    """Some sources cut a phrase at its commas."""
    whole = re.sub(r"(?i)bludgeoning; piercing; (?:and )?(?=slashing \w)", "bludgeoning, piercing, and ", text)
    return phrases([whole])


def is_stat_block(monster: Mapping[str, Any]) -> bool:
    data = _keyed(monster)
    return len(_scores(data)) == len(SCORES) or isinstance(data.get("actions"), list)


def reads_key(key: str) -> bool:
    words = "actions|abilit|proficiencies|immun|resist|vulner|challenge|^cr$|type$|^stats$|sav|skills|traits"
    return bool(re.search(words, key.lower()))
