"""An item of a Foundry actor: a weapon, a spell, a feature or a class.

Since version 4 of the dnd5e system an item's rolls are its `activities`. Before that they were the item's own fields,
which an `Activity` reads too.
"""

import re
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from adapters.importing.apps.model import Part, Text, at
from domain import limits


def _listed(value: Any) -> Any:
    """A set was once an object of flags, and a list of advancements is now an object by id."""
    if not isinstance(value, dict):
        return value
    return [key if each == "yes" else each for key, each in value.items() if each != "no"]


Words = Annotated[list[str], BeforeValidator(_listed)]


class Document(Part):
    @model_validator(mode="before")
    @classmethod
    def _with_system(cls, document: Any) -> Any:
        """Before version 10 of Foundry, `system` was called `data`."""
        return {"system": document.get("data", {})} | document if isinstance(document, dict) else document


class Change(Part):
    key: str = ""
    mode: Text = at("mode", "type")
    value: Any = ""

    @property
    def adds(self) -> bool:
        return self.mode in ("2", "add")


class Effect(Part):
    name: Text = at("name", "label")
    type: Text = ""
    origin: str = ""
    disabled: bool = False
    transfer: bool = False
    duration: dict[str, Any] = {}
    changes: list[Change] = at("changes", "system.changes", default=[])

    @property
    def is_lasting(self) -> bool:
        is_timed = any(self.duration.get(unit, "0") != "0" for unit in ("seconds", "rounds", "turns", "value"))
        return not (self.disabled or is_timed)


class Damage(Part):
    number: int = 0
    denomination: int = 0
    bonus: str = ""
    type: Text = at("types.0")
    is_custom: bool = at("custom.enabled", default=False)
    custom: Text = at("custom.formula")
    scales: Text = at("scaling.mode")
    scaling: int = at("scaling.number", default=1)

    @model_validator(mode="before")
    @classmethod
    def _from_a_pair(cls, part: Any) -> Any:
        if not isinstance(part, list):
            return part
        return {"custom": {"enabled": "yes", "formula": next(iter(part), "")}, "types": part[1:]}

    @property
    def formula(self) -> str:
        dice = f"{self.number or 1}d{self.denomination}" if self.denomination else ""
        return self.custom if self.is_custom else " + ".join(filter(None, (dice, self.bonus)))


class Activity(Part):
    type: Text = at("actionType", "type")
    reach: Text = at("attack.type.value")
    takes: Text = at("activation.type")
    ability: Text = at("attack.ability", "ability")
    to_hit: Text = at("attack.bonus", "attackBonus")
    is_flat: bool = at("attack.flat", default=False)
    parts: list[Damage] = at("damage.parts", default=[])
    has_base: bool = at("damage.includeBase", default=True)
    healing: Damage | None = None
    save: Text = at("save.ability.0", "save.ability")
    dc_from: Text = at("save.dc.calculation", "save.scaling")
    dc: Text = at("save.dc.formula", "save.dc")
    on_save: Text = at("damage.onSave")
    upcast: Text = at("scaling.formula")

    @property
    def attacks(self) -> bool:
        return self.type in ("attack", "mwak", "rwak", "msak", "rsak")


class FoundryItem(Document):
    id: Text = at("_id")
    name: str = ""
    type: str = ""
    effects: list[Effect] = []
    own: Activity = at("system", default=Activity())
    activities: dict[str, Activity] = at("system.activities", default={})
    description: Text = at("system.description.value")
    kind: Text = at("system.type.value", "system.weaponType", "system.armor.type")
    base: Text = at("system.type.baseItem", "system.baseItem")
    equipped: bool = at("system.equipped", default=False)
    attunement: Text = at("system.attunement")
    attuned: bool = at("system.attuned", default=False)
    proficient: Text = at("system.proficient")
    properties: Words = at("system.properties", "system.components", default=[])
    magic: Text = at("system.magicalBonus", "system.armor.magicalBonus")
    ac: int = at("system.armor.value", default=0)
    most_dex: int = at("system.armor.dex", default=2)
    is_noisy: bool = at("system.stealth", default=False)
    damage: Damage = at("system.damage.base", default=Damage())
    uses: Text = at("system.uses.max")
    spent: int = at("system.uses.spent", "system.hd.spent", "system.hitDiceUsed", default=0)
    uses_left: Text = at("system.uses.value")
    requirements: Text = at("system.requirements")
    period: Text = at("system.uses.recovery.0.period", "system.uses.per")
    recharge: Text = at("system.recharge.value", "system.uses.recovery.0.formula")
    level: int = at("system.levels", "system.level", default=0)
    prepared: Text = at("system.prepared", "system.preparation.prepared")
    method: Text = at("system.method", "system.preparation.mode")
    identifier: Text = at("system.identifier")
    of_class: Text = at("system.classIdentifier", "system.sourceClass", "system.sourceItem")
    subclass: Text = at("system.subclass")
    hit_die: Text = at("system.hd.denomination", "system.hitDice")
    casting: Text = at("system.spellcasting.progression", "system.spellcasting")
    caster: Text = at("system.spellcasting.ability")
    rules: Text = at("system.source.rules")
    advancement: Annotated[list[dict[str, Any]], BeforeValidator(_listed)] = at("system.advancement", default=[])

    @model_validator(mode="after")
    def _enchanted(self) -> Self:
        """A magic weapon or armour of 2024 is an ordinary one, with an effect that came from another item."""
        applied = (each for each in self.effects if each.type == "enchantment" and each.origin and each.is_lasting)
        for change in (change for each in applied if self.id not in each.origin for change in each.changes):
            value = str(change.value)[: limits.NAME_LENGTH]
            match change.key.removeprefix("system."):
                case "name":
                    name = self.name + value if change.adds else value.replace("{}", self.name)
                    self.name = name[: limits.NAME_LENGTH]
                case "magicalBonus" | "armor.magicalBonus":
                    self.magic = f"{self.magic}+{value}" if change.adds else value
                case "properties":
                    self.properties.append(value)
                case "attunement":
                    self.attunement = value
        return self

    @property
    def slug(self) -> str:
        return self.identifier or re.sub(r"\W+", "-", self.name.lower())

    @property
    def owner(self) -> str:
        """The class whose spell it is, if the file says."""
        kind, _, name = self.of_class.rpartition(":")
        return name if kind in ("", "class") else ""

    @property
    def is_attuned(self) -> bool:
        """Or needs no attunement."""
        return self.attuned or self.attunement not in ("required", "1")

    @property
    def is_active(self) -> bool:
        return self.type in ("feat", "race", "class", "subclass", "background") or (self.equipped and self.is_attuned)

    @property
    def is_magic_in_use(self) -> bool:
        is_magic = self.attuned or self.attunement == "2" or "mgc" in self.properties
        return is_magic and self.type in ("weapon", "equipment") and self.is_active

    @cached_property
    def rolls(self) -> list[Activity]:
        return list(self.activities.values()) or [self.own]

    @cached_property
    def main(self) -> Activity:
        """Its attack or, failing that, its first roll."""
        rolling = (each for each in self.rolls if each.save or each.parts or each.healing)
        return next((each for each in self.rolls if each.attacks), None) or next(rolling, self.rolls[0])

    @property
    def is_ranged(self) -> bool:
        return self.main.type in ("rwak", "rsak") or self.main.reach == "ranged" or self.kind.endswith("R")

    def damage_of(self, roll: Activity) -> list[Damage]:
        """A weapon's own damage adds the ability, which only the older layout says."""
        if not (self.type == "weapon" and self.activities and roll.attacks and roll.has_base):
            return roll.parts
        formula = self.damage.formula
        formula += " + @mod" if "@mod" not in formula and not formula.isdecimal() else ""
        return [self.damage.model_copy(update={"is_custom": True, "custom": formula}), *roll.parts]
