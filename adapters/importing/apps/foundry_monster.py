"""A monster from Foundry, whose items are put back into the words of a printed stat block."""

import html
import re

from adapters.importing.apps.foundry import SIZES, SKILL_KEYS, FoundryActor
from adapters.importing.apps.foundry_items import FoundryItem
from adapters.importing.apps.hero import SKILLS, modifier
from adapters.importing.apps.model import Text, at
from adapters.importing.stat_blocks.printed import rating
from adapters.importing.stat_blocks.prose import ABILITIES, SCORES
from adapters.importing.stat_blocks.stat_block import Feature, StatBlock
from domain import limits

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
        sections: dict[str, list[Feature]] = {key: [] for key in ("", "action", "bonus", "reaction", "legendary")}
        for item in (each for each in self.items if each.type in ("weapon", "feat")):
            takes = "action" if item.name == "Multiattack" else item.main.takes
            takes = "" if "spellcasting" in item.name.lower() else takes or ("action" if item.main.attacks else "")
            sections.get(takes, sections[""]).append(Feature(item.name + _limit(item), self._text(item)))
        if not any("spellcasting" in each.name.lower() for each in self.items):
            sections[""] += (Feature(each.name, "") for each in self._of_type("spell"))
        trained = {
            SKILL_KEYS[key]: skill.value for key, skill in self.skills.items() if skill.value and key in SKILL_KEYS
        }
        return StatBlock(
            name="",
            hp=self.hp or self.hits or 1,
            ac=self._ac(),
            size=SIZES.get(self.size, ""),
            kind=self.kind,
            challenge=rating(self.challenge),
            scores=scores,
            saves={each: modifier(scores[each]) + bonus for each in SCORES if self.abilities[each].proficient},
            skills={skill: modifier(scores[SKILLS[skill]]) + int(rank * bonus) for skill, rank in trained.items()},
            resistances=tuple(self._defences("resist")),
            immunities=tuple(self._defences("immune")),
            vulnerabilities=tuple(self._defences("vulnerable")),
            traits=tuple(sections[""]),
            actions=tuple(sections["action"]),
            bonus_actions=tuple(sections["bonus"]),
            initiative=modifier(scores["dex"]) + extra if (extra := self._number(self.initiative)) else None,
            reactions=tuple(sections["reaction"]),
            legendary_actions=tuple(sections["legendary"]),
        )

    def _text(self, item: FoundryItem) -> str:
        """The description as a stat block prints it. Figures that are left to Foundry's buttons are filled in."""
        roll, names = item.main, {f".{each.id}": each.name for each in self.items}
        text = re.sub(
            r"\[\[/item ([^\[\]]*+)\]\]", lambda found: names.get(found[1], found[1]), _seen(item.description)
        ).removeprefix(f"{item.name.partition('. ')[0]}. ")
        mod, magic = modifier(self._scores[self._ability_for(item, roll)]), self._number(item.magic)
        dealt = [(self._written(each, mod + magic), each.type) for each in item.damage_of(roll)]
        damage = " plus ".join(f"{dice} {type} damage" for dice, type in dealt if dice)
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
            rider = (
                re.sub(r"^.*?\[\[/damage[^\[\]]*+\]\](?: damage)?", "", text) if "[[/damage" in text else f". {text}"
            )
            text = f"{'Ranged' if item.is_ranged else 'Melee'} Weapon Attack: {to_hit:+} to hit. Hit: {damage}{rider}"
            damage = " plus ".join(
                f"{self._written(each)} {each.type} damage" for each in (saving.parts if saving else ())
            )
        return re.sub(r"\[\[/damage[^\[\]]*+\]\](?: damage)?", lambda _: damage, text).strip()


def _limit(item: FoundryItem) -> str:
    """The limit on an action's use, as a stat block prints it after the name."""
    if "(" in item.name:
        return ""
    if item.recharge.isdecimal() and item.period in ("", "recharge"):
        return f" (Recharge {item.recharge}-6)"
    limits = {
        "day": f" ({item.uses}/Day)",
        "lr": f" ({item.uses}/Day)",
        "sr": " (Recharges after a Short or Long Rest)",
    }
    return limits.get(item.period, "") if item.uses.isdecimal() else ""


def _seen(description: str) -> str:
    """The words of a description. If it has a section that only the GM sees, that is the stat block's own text."""
    text = description[: limits.TEXT_LENGTH]
    if "secret" in text.partition(">")[0]:
        text = text.partition("</section>")[0]
    for pattern, replacement in _MARKS:
        text = re.sub(pattern, replacement, text)
    return html.unescape(text).replace("\xa0", " ").strip()
