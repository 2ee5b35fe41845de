"""A monster from Foundry, whose items are put back into the words of a printed stat block."""

import html
import re

from adapters.importing.apps.foundry import DEFENCES, SIZES, SKILL_KEYS, FoundryActor
from adapters.importing.apps.foundry_items import Damage, FoundryItem
from adapters.importing.apps.hero import SKILLS
from adapters.importing.apps.model import Text, at
from adapters.importing.stat_blocks.printed import rating
from adapters.importing.stat_blocks.prose import ABILITIES, SCORES, modifier
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from domain import limits

_DAMAGE_BUTTON = r"\[\[/damage[^\[\]]*+\]\](?: damage)?"
_SECTIONS = {"action": "actions", "bonus": "bonus actions", "reaction": "reactions", "legendary": "legendary actions"}
_MARKS = (
    (r"</(?:p|li)>|<br ?/?>", "\n"),
    (r"<[^<>]*+>", ""),
    (r":(?=[+0-9])", ": "),
    (r"(?:[@&][\w;]{1,20}\[[^\[\]]*+\]|\[\[[^\[\]]*+\]\])\{([^{}]*+)\}", r"\1"),
    (r"(?i)&(?:amp;)?Reference\[(?:\w++=)?(\w++)[^\[\]]*+\]", r"\1"),
    (r"\[\[/r(?:oll)? ([^\[\]]*+)\]\]", r"\1"),
    (r"\[\[/damage ([-+ 0-9d]{1,30}) (?:type=)?(?!average)([a-z]{4,})[^\[\]]*+\]\](?: damage)?", r"\1 \2 damage"),
    (r"\[\[lookup @name[^\[\]]*+\]\]", "creature"),
)
"""HTML, and those of Foundry's links and buttons that say what they show."""


class FoundryMonster(FoundryActor):
    kind: Text = at("system.details.type.value", "system.details.type.custom")

    def read(self) -> StatBlock:
        scores, bonus = self._scores, self._figures["prof"]
        sections = {section: list[Feature]() for section in ("traits", *_SECTIONS.values())}
        for item in (each for each in self.items if each.type in ("weapon", "feat")):
            takes = "action" if item.name == "Multiattack" else item.main.takes
            takes = "" if "spellcasting" in item.name.lower() else takes or ("action" if item.main.attacks else "")
            sections[_SECTIONS.get(takes, "traits")].append(Feature(item.name + _limit(item), self._text(item)))
        if not any("spellcasting" in each.name.lower() for each in self.items):
            sections["traits"] += (Feature(each.name, "") for each in self._of_type("spell"))
        ranks = {SKILL_KEYS[key]: skill.value for key, skill in self.skills.items() if key in SKILL_KEYS}
        return StatBlock(
            name="",
            hp=self.hp or self.hits or 1,
            ac=self._ac(),
            size=SIZES.get(self.size, ""),
            kind=self.kind,
            challenge=rating(self.challenge),
            scores=scores,
            saves={each: modifier(scores[each]) + bonus for each in SCORES if self.abilities[each].proficient},
            skills={name: modifier(scores[SKILLS[name]]) + int(rank * bonus) for name, rank in ranks.items() if rank},
            defences={key: self._defences(key) for key in DEFENCES},
            sections=sections,
            initiative=modifier(scores["dex"]) + extra if (extra := self._number(self.initiative)) else None,
        )

    def _text(self, item: FoundryItem) -> str:
        """The description as a stat block prints it. Figures that are left to Foundry's buttons are filled in."""
        roll, names = item.main, {f".{each.id}": each.name for each in self.items}
        text = _seen(item.description).removeprefix(f"{item.name.partition('. ')[0]}. ")
        text = re.sub(r"\[\[/item ([^\[\]]*+)\]\]", lambda found: names.get(found[1], found[1]), text)
        mod, magic = modifier(self._scores[self._ability_for(item, roll)]), self._number(item.magic)
        damage = self._dealt(item.damage_of(roll), mod + magic)
        saving = next((each for each in item.rolls if each.save in SCORES), None)
        if saving and ("[[" in text or "DC" not in text):
            ability = saving.dc_from if saving.dc_from in SCORES else self.caster if self.caster in SCORES else "con"
            worked_out = 8 + self._figures["prof"] + modifier(self._scores[ability])
            dc = worked_out if saving.dc_from not in ("", "flat") else self._number(saving.dc)
            save = f"DC {dc} {ABILITIES[SCORES.index(saving.save)].title()} saving throw"
            text = re.sub(r"\[\[/save[^\[\]]*+\]\](?: saving throw)?", save, text)
            text = re.sub(r"\[\[lookup @save\.dc[^\[\]]*+\]\]", str(dc), text)
            if not roll.attacks and damage and "DC" not in text:
                half = ", or half as much damage on a successful one" if saving.on_save == "half" else ""
                text = f"Each creature must make a {save}, taking {damage} on a failed save{half}."
        if roll.attacks and not re.search(r"[+-] ?[0-9]+ to hit|Attack Roll: [+-]", text):
            to_hit = self._number(roll.to_hit) + (0 if roll.is_flat else mod + magic + self._figures["prof"])
            rider = re.sub(f"^.*?{_DAMAGE_BUTTON}", "", text) if "[[/damage" in text else f". {text}"
            text = f"{'Ranged' if item.is_ranged else 'Melee'} Weapon Attack: {to_hit:+} to hit. Hit: {damage}{rider}"
            damage = self._dealt(saving.parts if saving else [])
        return re.sub(_DAMAGE_BUTTON, lambda _: damage, text).strip()

    def _dealt(self, parts: list[Damage], mod: int = 0) -> str:
        return " plus ".join(f"{dice} {each.type} damage" for each in parts if (dice := self._written(each, mod)))


def _limit(item: FoundryItem) -> str:
    """The limit on an action's use, as a stat block prints it after the name."""
    if "(" in item.name:
        return ""
    if item.recharge.isdecimal() and item.period in ("", "recharge"):
        return f" (Recharge {item.recharge}-6)"
    if not item.uses.isdecimal() or item.period not in ("day", "lr", "sr"):
        return ""
    return " (Recharges after a Short or Long Rest)" if item.period == "sr" else f" ({item.uses}/Day)"


def _seen(description: str) -> str:
    """The words of a description. If it has a section that only the GM sees, that is the stat block's own text."""
    text = description[: limits.TEXT_LENGTH]
    if "secret" in text.partition(">")[0]:
        text = text.partition("</section>")[0]
    for pattern, replacement in _MARKS:
        text = re.sub(pattern, replacement, text)
    return html.unescape(text).replace("\xa0", " ").strip()
