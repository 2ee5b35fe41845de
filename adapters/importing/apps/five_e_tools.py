"""A monster in the JSON of 5etools, whose prose has tags such as `{@hit 5}`."""

import re
from collections.abc import Iterator
from typing import Any

from adapters.importing.apps.model import Export, Part, at
from adapters.importing.stat_blocks.printed import bonuses, phrases, rating
from adapters.importing.stat_blocks.prose import ABILITIES, SCORES
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from domain.refusal import Refusal

_SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}
_WORDS = {
    "h": "Hit: ",
    "hom": "Hit or Miss: ",
    "m": "Miss: ",
    "dc": "DC {}",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
}


def _shown(tag: re.Match[str]) -> str:
    name, (text, *more) = tag[1], tag[2].strip().split("|")
    if name in ("atk", "atkr"):
        reach = " or ".join(word for word in ("Melee", "Ranged") if word[0].lower() in text)
        return f"{reach} {'Attack Roll' if name == 'atkr' else 'Spell Attack' if 's' in text else 'Weapon Attack'}:"
    if name == "hit":
        return text if text.startswith(("-", "+")) else f"+{text}"
    if name == "recharge":
        return f"(Recharge {text}-6)" if text not in ("", "6") else "(Recharge 6)"
    if name == "actSave":
        return f"{next((each for each in ABILITIES if each[:3] == text), text).title()} Saving Throw:"
    return _WORDS[name].format(text) if name in _WORDS else more[1] if len(more) > 1 and more[1] else text


def _prose(entry: Any) -> str:
    """The text of an entry, which may be a list of entries, or an object with a name and more entries."""
    if isinstance(entry, dict):
        name = f"\n{_prose(entry['name'])}. " if "name" in entry else ""
        return name + _prose([entry[key] for key in ("entry", "entries", "items") if key in entry])
    if isinstance(entry, list):
        return " ".join(map(_prose, entry)).replace(" \n", "\n")
    for _ in range(3):
        entry = re.sub(r"\{@(\w++)([^{}]*+)\}", _shown, entry)
    return str(entry)


class Ability(Part):
    name: str = ""
    entries: list[Any] = at("entries", "headerEntries", default=[])
    will: list[Any] = []
    daily: dict[str, list[Any]] = {}
    spells: dict[int, dict[str, Any]] = {}

    def read(self) -> Feature:
        """A caster's lists follow the text, as a stat block prints them."""
        lists = [("At will", self.will)] if self.will else []
        lists += [(f"{times[:1]}/day each", spells) for times, spells in self.daily.items()]
        for level, held in self.spells.items():
            slots = f"{held['slots']} slots" if "slots" in held else "at will"
            lists.append((f"{level}th level ({slots})" if level else "Cantrips", list(held.get("spells", ()))))
        lines = (f"{heading}: {', '.join(map(_prose, spells))}" for heading, spells in lists)
        return Feature(_prose(self.name), "\n".join((_prose(self.entries), *lines)))


class FiveEToolsMonster(Export):
    title = "a 5etools monster"
    marks = (*({"source", "str", "hp", key} for key in ("action", "trait", "passive")), {"source", "_copy"})

    copied: str = at("_copy.name")
    hp: str = at("hp.average", "hp.special")
    ac: str = at("ac.0.ac", "ac.0.special", "ac.0", "ac")
    size: str = at("size.0", "size")
    kind: str = at("type.type.choose.0", "type.type", "type")
    tags: list[Any] = at("type.tags", default=[])
    challenge: str = at("cr.cr", "cr")
    strength: int = at("str", default=10)
    dexterity: int = at("dex", default=10)
    constitution: int = at("con", default=10)
    intelligence: int = at("int", default=10)
    wisdom: int = at("wis", default=10)
    charisma: int = at("cha", default=10)
    save: dict[str, Any] = {}
    skill: dict[str, Any] = {}
    resist: list[Any] = []
    immune: list[Any] = []
    condition_immune: list[Any] = []
    vulnerable: list[Any] = []
    trait: list[Ability] = []
    spellcasting: list[Ability] = []
    action: list[Ability] = []
    bonus: list[Ability] = []
    reaction: list[Ability] = []
    legendary: list[Ability] = []

    def read(self) -> StatBlock:
        if self.copied or not (self.hp.isdecimal() and self.ac.isdecimal()):
            lack = f"only says how it differs from {self.copied[:60]}" if self.copied else "has no fixed hp and AC"
            raise Refusal("bad-value", "This 5etools monster {lack}; export it with all its figures.", lack=lack)
        saves, skills = (bonuses(", ".join(f"{k} {v}" for k, v in each.items())) for each in (self.save, self.skill))
        defences = {"resist": self.resist, "immune": self.immune + self.condition_immune, "vulnerable": self.vulnerable}
        sections = {"traits": self.trait + self.spellcasting, "actions": self.action, "bonus actions": self.bonus}
        sections |= {"reactions": self.reaction, "legendary actions": self.legendary}
        return StatBlock(
            name="",
            hp=int(self.hp),
            ac=int(self.ac),
            size=_SIZES.get(self.size, self.size),
            kind=f"{self.kind} {_prose(self.tags)}",
            challenge=rating(self.challenge),
            scores={ability[:3]: getattr(self, ability) for ability in ABILITIES},
            saves={ability: bonus for ability, bonus in saves.items() if ability in SCORES},
            skills=skills,
            defences={key: phrases(_defences(listed)) for key, listed in defences.items()},
            sections={key: [each.read() for each in listed] for key, listed in sections.items()},
        )


def _defences(listed: list[Any]) -> Iterator[str]:
    """An object among the words has a list of its own, and a note of when that holds."""
    for each in listed:
        if isinstance(each, dict):
            inner = next((value for value in each.values() if isinstance(value, list)), [])
            words = ", ".join(_defences(inner)).replace("piercing, slashing", "piercing, and slashing")
            yield _prose([each.get("preNote", ""), words, each.get("note", each.get("special", ""))])
        else:
            yield _prose(each)
