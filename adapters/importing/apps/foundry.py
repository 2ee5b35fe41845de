"""An actor of Foundry's dnd5e system. The file has no totals, so they are worked out as Foundry does."""

import re
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator

from adapters.importing.apps.foundry_items import Activity, Damage, Document, Effect, FoundryItem, Words
from adapters.importing.apps.hero import SKILLS, Armour, worn_ac
from adapters.importing.apps.model import Export, Listed, Part, Text, at
from adapters.importing.stat_blocks.printed import rating
from adapters.importing.stat_blocks.prose import SCORES, modifier, proficiency

_SHORT_SKILLS = "ath acr slt ste arc his inv nat rel ani ins med prc sur dec itm prf per"
SKILL_KEYS = dict(zip(_SHORT_SKILLS.split(), SKILLS, strict=True))
SIZES = {"tiny": "tiny", "sm": "small", "lg": "large", "huge": "huge", "grg": "gargantuan", "med": "medium"}
_UNARMOURED = {"mage": "13", "draconic": "13", "unarmoredMonk": "10 + @abilities.wis.mod"}
_UNARMOURED |= {"unarmoredBarb": "10 + @abilities.con.mod", "unarmoredBard": "10 + @abilities.cha.mod"}
DEFENCES = {"resist": ("dr",), "immune": ("di", "ci"), "vulnerable": ("dv",)}
_MODES = {"multiply": "1", "add": "2", "subtract": "2", "downgrade": "3", "upgrade": "4", "override": "5"}
"""The ways of changing a figure, which were once numbered, in the order in which they apply."""
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_TERM = re.compile(r"([-+]?)([0-9]{1,3}d[0-9]{1,3}|[0-9]{1,4}|@[\w.-]+?(?=$|[-+][@0-9]|\[))(?:\[\w+\])?")


class Score(Part):
    """An ability, a level of slots, or a skill, whose value is how many times the proficiency bonus counts."""

    value: float = 0
    proficient: float = 0
    save: Text = at("bonuses.save")
    check: Text = at("bonuses.check")
    ability: Text = ""


class Defence(Part):
    value: Words = []
    bypasses: Words = []


def _with_all_six(abilities: dict[str, Score]) -> dict[str, Score]:
    if not abilities.keys() >= set(SCORES):
        raise ValueError("it needs all six scores")
    return abilities


class FoundryActor(Document, Export):
    title = "an actor of Foundry's dnd5e system"
    marks = ({"type", "items", "system"}, {"type", "items", "data"})

    abilities: Annotated[dict[str, Score], AfterValidator(_with_all_six)] = at("system.abilities", default=...)
    skills: dict[str, Score] = at("system.skills", default={})
    hits: int | None = at("system.attributes.hp.value", default=None)
    hp: int = at("system.attributes.hp.max", default=0)
    ac_from: Text = at("system.attributes.ac.calc")
    flat_ac: int = at("system.attributes.ac.flat", "system.attributes.ac.value", default=0)
    ac_formula: Text = at("system.attributes.ac.formula")
    initiative: Text = at("system.attributes.init.bonus", "system.attributes.init.value")
    caster: Text = at("system.attributes.spellcasting")
    challenge: Text = at("system.details.cr")
    size: Text = at("system.traits.size")
    dr: Defence = at("system.traits.dr", default=Defence())
    di: Defence = at("system.traits.di", default=Defence())
    dv: Defence = at("system.traits.dv", default=Defence())
    ci: Defence = at("system.traits.ci", default=Defence())
    items: Listed[FoundryItem]
    effects: Listed[Effect] = []
    _unread: set[str] = set()

    def _of_type(self, type: str) -> list[FoundryItem]:
        return [item for item in self.items if item.type == type]

    @cached_property
    def _changes(self) -> dict[str, list[tuple[str, str, str]]]:
        """By key, the source, mode and value of what always applies. An older actor copies its items' effects."""
        items = {item.id: item for item in self.items}
        applied = [(each.origin.rpartition(".")[2], each) for each in self.effects]
        copied = {(origin, each.name.partition(" (")[0]) for origin, each in applied}
        own = ((item.id, each) for item in self.items for each in item.effects if each.transfer)
        applied += [(origin, each) for origin, each in own if (origin, each.name.partition(" (")[0]) not in copied]
        changes: dict[str, list[tuple[str, str, str]]] = {}
        for origin, effect in applied:
            item = items.get(origin)
            for each in effect.changes if effect.is_lasting and (item is None or item.is_active) else ():
                change = item.name if item else effect.name, each.mode, str(each.value)
                changes.setdefault(each.key.partition(".")[2], []).append(change)
        return changes

    def _changed(self, key: str, value: int) -> int:
        for _, mode, formula in sorted(self._changes.get(key, ()), key=lambda each: _MODES.get(each[1], each[1])):
            amount = self._number(formula)
            if formula in self._unread:
                continue
            ways = {"3": min(value, amount), "4": max(value, amount), "5": amount, "1": value * amount}
            value = ways.get(_MODES.get(mode, mode), value - amount if mode == "subtract" else value + amount)
        return value

    @cached_property
    def _figures(self) -> dict[str, int]:
        """What a formula can name. Scores are added once they are known, since their own changes may be formulas."""
        levels = {f"classes.{item.slug}.levels": item.level for item in self._of_type("class")}
        level = sum(levels.values()) or int(rating(self.challenge).partition("/")[0] or 0)
        return levels | {"details.level": level} | dict.fromkeys(("prof", "attributes.prof"), proficiency(level))

    @cached_property
    def _scores(self) -> dict[str, int]:
        scores = {each: self._changed(f"abilities.{each}.value", int(self.abilities[each].value)) for each in SCORES}
        self._figures.update({f"abilities.{each}.mod": modifier(score) for each, score in scores.items()})
        self._figures["attributes.spell.mod"] = modifier(scores.get(self.caster, 10))
        return scores

    def _sum(self, formula: str, **more: int) -> tuple[list[str], int]:
        """A formula's dice, and the sum of the rest. Anything but a sum of known figures is noted as unread."""
        dice, total, text = list[str](), 0, formula[:200].replace(" ", "").replace("+-", "-")
        for sign, term in _TERM.findall(text):
            known = int(term) if term.isdecimal() else (self._figures | more).get(term[1:])
            if known is not None:
                total += -known if sign == "-" else known
            elif term[0] != "@" and sign != "-":
                dice.append(term)
            else:
                self._unread.add(formula)
        if _TERM.sub("", text).strip("+"):
            self._unread.add(formula)
            return [], 0
        return dice, total

    def _number(self, formula: str, **more: int) -> int:
        return self._sum(formula, **more)[1]

    @cached_property
    def _armour(self) -> list[Armour]:
        worn = (each for each in self.items if each.equipped and each.kind in ("light", "medium", "heavy", "shield"))
        found = []
        for each in worn:
            is_noisy = each.is_noisy or "stealthDisadvantage" in each.properties
            found.append(Armour(each.name, each.kind, each.ac, self._number(each.magic) * each.is_attuned, is_noisy))
        return list({each.weight == "shield": each for each in reversed(found)}.values())

    def _ac(self) -> int:
        dexterity = modifier(self._scores["dex"])
        given = {key: self._changes.get(f"attributes.ac.{key}", [("", "", "")])[-1][2] for key in ("calc", "formula")}
        way = given["calc"] or self.ac_from or ("flat" if self.flat_ac else "default")
        body = next((each for each in self._armour if each.weight != "shield"), Armour("", "light", 10, 0))
        base = worn_ac(body, dexterity, next((each.most_dex for each in self.items if each.name == body.name), 2))
        if way == "flat":
            return self.flat_ac
        if way == "natural":
            base = self.flat_ac
        elif way == "custom":
            armour = body.ac + body.magic
            parts = {"attributes.ac.armor": armour, "attributes.ac.dex": base - armour, "attributes.ac.base": base}
            base = self._number(given["formula"] or self.ac_formula, **parts) or base
        elif way in _UNARMOURED:
            base = self._number(_UNARMOURED[way]) + dexterity
        shield = sum(each.ac + each.magic for each in self._armour if each.weight == "shield")
        return base + shield + self._changed("attributes.ac.bonus", 0)

    def _defences(self, key: str) -> list[str]:
        found = []
        for name in DEFENCES[key]:
            defence: Defence = getattr(self, name)
            words = [*defence.value, *(value for _, _, value in self._changes.get(f"traits.{name}.value", ()))]
            if "physical" in words or (defence.bypasses and set(words) >= set(_PHYSICAL)):
                metals = [metal for metal in ("silvered", "adamantine") if metal[:3] in defence.bypasses]
                but = f" that aren't {metals[0]}" if metals else ""
                words = [word for word in words if word not in (*_PHYSICAL, "physical")]
                words.append(f"bludgeoning, piercing, and slashing from nonmagical attacks{but}")
            found += words
        return found

    def _ability_for(self, item: FoundryItem, roll: Activity) -> str:
        if roll.ability in SCORES or (roll.ability == "spellcasting" and self.caster in SCORES):
            return self.caster if roll.ability == "spellcasting" else roll.ability
        if item.type != "weapon" and self.caster in SCORES:
            return self.caster
        if "fin" in item.properties or (item.kind == "natural" and item.activities):
            return max(("str", "dex"), key=self._scores.__getitem__)
        return "dex" if item.is_ranged else "str"

    def _written(self, damage: Damage, mod: int = 0, level: int = 0) -> str:
        dice, flat = self._sum(damage.formula, **{"mod": mod, "item.level": level})
        return ("+".join(dice) + (f"{flat:+}" if flat else "")).removeprefix("+")
